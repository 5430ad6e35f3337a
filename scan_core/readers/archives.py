"""A zip or tar of files, dated by their own content, by a metadata table beside them, or by their names."""

import re
import shutil
import stat
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import IO, Any

from scan_core.dates.names import Slot, serial_slots
from scan_core.documents import is_blank
from scan_core.errors import InputError
from scan_core.readers.catalogues import Catalogues, keys_of, may_be_catalogue
from scan_core.readers.records import Record, dated_by_name
from scan_core.readers.source import SourceFile

Members = dict[str, Callable[[IO[bytes]], None]]  # each path, and how to copy its content into a file
MAX_MEMBERS = 1_000_000
MAX_PATH_LENGTH = 1024
_BLOCK = 1 << 16  # bytes that are copied at once
_SMALL_BLOCK = 64
_MOST_IN_MEMORY = 1 << 24  # bytes; a larger member is copied to a temporary file
_TAR_MAGIC = b"ustar"
_TAR_MAGIC_OFFSET = 257
_ENCRYPTED = 0x1  # among a zip member's flags
_LONGEST_ID = 500  # characters at the start of a text in which an id and its tab are sought
_CLUTTER = re.compile(
    r"(^|/)(\.|__MACOSX/|~\$|(\d*readme|licen[cs]e|copying|thumbs|desktop)(\.\w+)?$)|\.(png|jpe?g|gif|dtd|rng|xsd|css)$",
    re.I,
)


def members_of(source: SourceFile) -> Members | None:
    """The files of an archive, or None if the source is none."""
    if source.is_zip:
        return _zip_members(source)
    header = source.start(_TAR_MAGIC_OFFSET + len(_TAR_MAGIC))
    if header[_TAR_MAGIC_OFFSET:] == _TAR_MAGIC:
        return _tar_members(source)
    return None


def _zip_members(source: SourceFile) -> Members:
    archive = zipfile.ZipFile(source.file)
    items = [item for item in archive.infolist() if not item.is_dir() and not _is_link(item)]
    source.room.unpacked.spend(sum(item.file_size for item in items))
    if any(item.flag_bits & _ENCRYPTED for item in items):
        raise InputError(f"{source.title} is protected by a password. Zip it without one.")
    return {item.filename.replace("\\", "/"): partial(_unzip, archive, item) for item in items}


def _is_link(item: zipfile.ZipInfo) -> bool:
    unix_mode = item.external_attr >> 16
    return stat.S_ISLNK(unix_mode)


def _unzip(archive: zipfile.ZipFile, item: zipfile.ZipInfo, copy: IO[bytes]) -> None:
    """Copy a member. `zipfile` expands all the bzip2 or LZMA that it reads, so those are read in small blocks."""
    is_bounded = item.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    member: Any
    with archive.open(item) as member:
        member.MIN_READ_SIZE = _SMALL_BLOCK
        shutil.copyfileobj(member, copy, _BLOCK if is_bounded else _SMALL_BLOCK)


def _tar_members(source: SourceFile) -> Members:
    """The files in the order of their last copies, since going back in a compressed file is slow."""
    try:
        archive = tarfile.TarFile(fileobj=source.file)
        items = islice((item for item in archive if item.isfile() and not item.issparse()), MAX_MEMBERS + 1)
        latest = {item.name.removeprefix("./"): item for item in items}
    except RecursionError as error:
        raise tarfile.ReadError("its headers lead to no file") from error
    paths = sorted(latest, key=lambda path: latest[path].offset)
    return {path: partial(_untar, archive, latest[path]) for path in paths}


def _untar(archive: tarfile.TarFile, item: tarfile.TarInfo, copy: IO[bytes]) -> None:
    member: Any = archive.extractfile(item)
    shutil.copyfileobj(member, copy)


def read_archive(
    source: SourceFile, members: Members, read: Callable[[SourceFile], Iterator[Record]]
) -> Iterator[Record]:
    """The records of an archive's members, numbered through. A member that cannot be read gives one with a fault."""
    if len(members) > MAX_MEMBERS:
        raise InputError(f"{source.title} holds over {MAX_MEMBERS:,} files. Split it.")
    if any(len(path) > MAX_PATH_LENGTH for path in members):
        raise InputError(f"{source.title} holds a path of over {MAX_PATH_LENGTH:,} characters. Shorten it.")
    paths = [path for path in members if not _CLUTTER.search(path)]
    catalogues, text_paths = _split_off_catalogues(source, members, paths)
    if catalogues:  # the columns that the options name are then the catalogue's, and not the texts'
        source = replace(source, options=replace(source.options, columns={}))
    serial = serial_slots(text_paths)
    number = 0
    for path in text_paths:
        try:
            with _opened(source, members, path) as member:
                for record in _completed(read(member), path, catalogues, serial):
                    number += 1
                    yield replace(record, number=number, member=path)
        except InputError as error:
            number += 1
            yield Record(number, fault=str(error).replace(f"{path} ", "It ", 1), member=path)


@contextmanager
def _opened(archive: SourceFile, members: Members, path: str) -> Iterator[SourceFile]:
    """A copy of one member. Nothing is unpacked by its own name, so a path in the archive cannot reach the disk."""
    copy: IO[bytes]
    with tempfile.SpooledTemporaryFile(_MOST_IN_MEMORY) as copy:
        members[path](copy)
        copy.seek(0)
        yield replace(archive, file=copy, name=path)


def _split_off_catalogues(archive: SourceFile, members: Members, paths: list[str]) -> tuple[Catalogues, list[str]]:
    """The catalogues among some members, and the paths of the others."""
    catalogues = Catalogues(paths)
    catalogue_paths = set()
    for path in filter(may_be_catalogue, paths):
        with _opened(archive, members, path) as member:
            if catalogues.add(member):
                catalogue_paths.add(path)
    return catalogues, [path for path in paths if path not in catalogue_paths]


def _completed(records: Iterator[Record], path: str, catalogues: Catalogues, serial: set[Slot]) -> Iterator[Record]:
    """The records of one member, with what the catalogues say of them, and dated by its path where need be."""
    for whole in records:
        for part in _speeches(whole, path, catalogues):
            record = _with_catalogue_fields(part, path, catalogues)
            has_date_column = record.format in ("csv", "tsv", "xlsx") and "date" in record.columns
            yield record if has_date_column else dated_by_name(record, path, serial=serial)


def _speeches(record: Record, path: str, catalogues: Catalogues) -> list[Record]:
    """A record for each line of a text whose lines are an id from a catalogue, a tab and a speech, as in ParlaMint.

    Any other record stays whole.
    """
    if record.format != "text" or not catalogues:
        return [record]
    text = record.fields.get("text", "")
    first_key, tab, _ = text[:_LONGEST_ID].partition("\t")
    if not tab or not catalogues.find(path, [first_key.strip().casefold()]):
        return [record]
    lines = (line.partition("\t") for line in text.split("\n") if line.strip())
    return [replace(record, fields={"id": key.strip(), "text": speech.strip()}) for key, _, speech in lines]


def _with_catalogue_fields(record: Record, path: str, catalogues: Catalogues) -> Record:
    """A record with what a catalogue says of its id, or else of its file."""
    key = record.fields.get("id")
    is_whole_file = record.format == "tei" or (record.format == "text" and not key)
    entry = None
    if catalogues and not record.fault:
        if key:
            entry = catalogues.find(path, [str(key).casefold()])
        if entry is None:
            entry = catalogues.find(path, keys_of(path))
    if record.format == "text" and not key:
        record.fields["id"] = path
    if entry is None:
        return record
    given = {name: value for name, value in entry.fields.items() if not is_blank(value)}
    given["meta"] = record.fields.get("meta", {}) | given["meta"]
    if not is_whole_file:  # one id cannot serve several documents
        given.pop("id", None)
    return replace(record, fields=record.fields | given, columns={**record.columns, **entry.columns}, fault=entry.fault)
