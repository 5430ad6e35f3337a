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

from scan_core.corpus.documents import is_blank
from scan_core.corpus.readers.catalogues import Catalogues, keys_of, may_be_catalogue
from scan_core.corpus.readers.records import Record, dated_by_name
from scan_core.corpus.readers.source import SourceFile
from scan_core.dates.names import serial_slots
from scan_core.errors import InputError

Members = dict[str, Callable[[IO[bytes]], None]]  # each path, and how to copy its content into a file
MAX_MEMBERS, MAX_PATH_LENGTH = 1_000_000, 1024
_BLOCK, _SMALL_BLOCK = 1 << 16, 64
_CLUTTER = re.compile(
    r"(^|/)(\.|__MACOSX/|~\$|(\d*readme|licen[cs]e|copying|thumbs|desktop)(\.\w+)?$)|\.(png|jpe?g|gif|dtd|rng|xsd|css)$",
    re.I,
)


def members_of(source: SourceFile) -> Members | None:
    """The files of an archive, or None if the source is none."""
    if source.is_zip:
        return _zip_members(source)
    return _tar_members(source) if source.start(262)[257:] == b"ustar" else None


def _zip_members(source: SourceFile) -> Members:
    archive = zipfile.ZipFile(source.file)
    items = [item for item in archive.infolist() if not item.is_dir() and not stat.S_ISLNK(item.external_attr >> 16)]
    source.room.unpacked.spend(sum(item.file_size for item in items))
    if any(item.flag_bits & 1 for item in items):
        raise InputError(f"{source.title} is protected by a password. Zip it without one.")
    return {item.filename.replace("\\", "/"): partial(_unzip, archive, item) for item in items}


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
    return {path: partial(_untar, archive, latest[path]) for path in sorted(latest, key=lambda own: latest[own].offset)}


def _untar(archive: tarfile.TarFile, item: tarfile.TarInfo, copy: IO[bytes]) -> None:
    member: Any = archive.extractfile(item)
    shutil.copyfileobj(member, copy)


def read_archive(
    source: SourceFile, members: Members, read: Callable[[SourceFile], Iterator[Record]]
) -> Iterator[Record]:
    """Nothing is unpacked by its own name, so a path in the archive cannot reach the disk."""

    @contextmanager
    def opened(path: str) -> Iterator[SourceFile]:
        copy: IO[bytes]
        with tempfile.SpooledTemporaryFile(1 << 24) as copy:
            members[path](copy)
            copy.seek(0)
            yield replace(source, file=copy, name=path, options=replace(source.options, columns=columns))

    if len(members) > MAX_MEMBERS:
        raise InputError(f"{source.title} holds over {MAX_MEMBERS:,} files. Split it.")
    if any(len(path) > MAX_PATH_LENGTH for path in members):
        raise InputError(f"{source.title} holds a path of over {MAX_PATH_LENGTH:,} characters. Shorten it.")
    paths, columns = [path for path in members if not _CLUTTER.search(path)], source.options.columns
    catalogues = Catalogues(paths)
    joined = set()
    for path in filter(may_be_catalogue, paths):
        with opened(path) as member:
            if catalogues.add(member):
                joined.add(path)
    paths = [path for path in paths if path not in joined]
    number, columns, serial = 0, {} if catalogues else columns, serial_slots(paths)
    for path in paths:
        try:
            with opened(path) as member:
                for record in (part for whole in read(member) for part in _parts(whole, path, catalogues)):
                    record = _described(record, path, catalogues)
                    if record.format not in ("csv", "tsv", "xlsx") or "date" not in record.columns:
                        record = dated_by_name(record, path, serial=serial)
                    number += 1
                    yield replace(record, number=number, member=path)
        except InputError as error:
            number += 1
            yield Record(number, fault=str(error).replace(f"{path} ", "It ", 1), member=path)


def _parts(record: Record, path: str, catalogues: Catalogues) -> list[Record]:
    """A text whose lines are each an id from a catalogue, a tab and a speech is several documents, as in ParlaMint."""
    text = record.fields.get("text", "") if record.format == "text" and catalogues else ""
    key, tab, _ = text[:500].partition("\t")
    if not tab or not catalogues.find(path, [key.strip().casefold()]):
        return [record]
    lines = (line.partition("\t") for line in text.split("\n") if line.strip())
    return [replace(record, fields={"id": key.strip(), "text": speech.strip()}) for key, _, speech in lines]


def _described(record: Record, path: str, catalogues: Catalogues) -> Record:
    """A record with what a catalogue says of its id, or else of its file."""
    key = record.fields.get("id")
    is_whole_file = record.format == "tei" or (record.format == "text" and not key)
    about = None
    if catalogues and not record.fault:
        about = catalogues.find(path, [str(key).casefold()] if key else []) or catalogues.find(path, keys_of(path))
    if record.format == "text" and not key:
        record.fields["id"] = path
    if about is None:
        return record
    given = {name: value for name, value in about.fields.items() if not is_blank(value)}
    given["meta"] = record.fields.get("meta", {}) | given["meta"]
    if not is_whole_file:  # one id cannot serve several documents
        given.pop("id", None)
    return replace(record, fields=record.fields | given, columns={**record.columns, **about.columns}, fault=about.fault)
