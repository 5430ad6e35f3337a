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
from pathlib import PurePosixPath
from typing import IO, Any

from scan_core.corpus.documents import is_blank
from scan_core.corpus.readers.records import Columns, Record, dated_by_name
from scan_core.corpus.readers.source import Source, room_for, too_large
from scan_core.corpus.readers.tables import HEADER_WITHIN, Cells, delimited_rows, names_of, sheets
from scan_core.errors import InputError

Members = dict[str, Callable[[], Any]]  # each path, and how to open it
MAX_MEMBERS = 1_000_000
_CLUTTER = re.compile(
    r"(^|/)(\.|__MACOSX/|~\$|(readme|licen[cs]e|copying|thumbs|desktop)(\.\w+)?$)|\.(png|jpe?g|gif|dtd|rng|xsd|css)$",
    re.I,
)


def zip_members(source: Source) -> Members:
    room, archive = room_for(source.file), zipfile.ZipFile(source.file)
    items = [item for item in archive.infolist() if not item.is_dir() and not stat.S_ISLNK(item.external_attr >> 16)]
    if sum(item.file_size for item in items) > room:
        raise too_large()
    if any(item.flag_bits & 1 for item in items):
        raise InputError(f"{source.title} is protected by a password. Zip it without one.")
    return {item.filename.replace("\\", "/"): partial(archive.open, item) for item in items}


def tar_members(source: Source) -> Members:
    archive = tarfile.TarFile(fileobj=source.file)
    items = islice((item for item in archive if item.isfile() and not item.issparse()), MAX_MEMBERS + 1)
    return {item.name.removeprefix("./"): partial(archive.extractfile, item) for item in items}


def read_archive(source: Source, members: Members, read: Callable[[Source], Iterator[Record]]) -> Iterator[Record]:
    """Nothing is unpacked by its own name, so a path in the archive cannot reach the disk."""

    @contextmanager
    def opened(path: str) -> Iterator[Source]:
        copy: IO[bytes]
        with tempfile.SpooledTemporaryFile(1 << 24) as copy:
            shutil.copyfileobj(members[path](), copy)
            copy.seek(0)
            yield replace(source, file=copy, name=path, options=replace(source.options, columns=columns))

    if len(members) > MAX_MEMBERS:
        raise InputError(f"{source.title} holds over {MAX_MEMBERS:,} files. Split it.")
    paths, columns = [path for path in members if not _CLUTTER.search(path)], source.options.columns
    described: dict[str, Record] = {}
    for path in [
        path for path in paths if path.lower().endswith((".csv", ".tsv", ".xlsx")) or "metadata" in path.lower()
    ]:
        with opened(path) as member:
            if table := _metadata(member):
                described |= table
                paths.remove(path)
    number, columns = 0, {} if described else columns
    for path in paths:
        name = PurePosixPath(path.casefold())
        about = next((described[key] for key in (str(name), name.name, name.stem) if key in described), None)
        try:
            with opened(path) as member:
                for record in read(member):
                    number += 1
                    yield replace(_described(record, path, about), number=number, member=path)
        except InputError as error:
            number += 1
            yield Record(number, fault=str(error).replace(f"{path} ", "It ", 1), member=path)


def _described(record: Record, path: str, about: Record | None) -> Record:
    if record.format == "text":
        record.fields["id"] = path
    if about and not record.fault:
        given = {key: value for key, value in about.fields.items() if not is_blank(value)}
        given["meta"] = record.fields.get("meta", {}) | given["meta"]
        if record.format not in ("text", "tei"):  # one id cannot serve several documents
            given.pop("id", None)
        record = replace(record, fields=record.fields | given, columns={**record.columns, **about.columns})
    return (
        dated_by_name(record, path)
        if record.format not in ("csv", "tsv", "xlsx") or "date" not in record.columns
        else record
    )


def _metadata(table: Source) -> dict[str, Record]:
    """The rows of a table that describes files, by the file's name. Empty if it is no such table."""
    candidates: Iterator[Iterator[Cells]] = (
        (rows for _, rows in sheets(table))
        if table.suffix == "xlsx"
        else (
            delimited_rows(table, at, mark)
            for at, line in enumerate(table.head[:HEADER_WITHIN])
            for mark in "\t,;"
            if mark in line and _key_of(line.strip().replace('"', "").split(mark), table)
        )
    )
    for rows in candidates:
        for header in islice(rows, HEADER_WITHIN):
            if key := _key_of(header, table):
                columns = Columns(names_of(header), table.options)
                found = (dict(zip(columns.names, cells, strict=False)) for cells in rows)
                return {
                    str(own[key]).strip().replace("\\", "/").casefold(): columns.record(0, own)
                    for own in found
                    if own.get(key)
                }
    return {}


def _key_of(header: Cells, table: Source) -> str | None:
    columns = Columns(names_of(header), table.options)
    describes = "date" in columns.mapping and "text" not in columns.mapping and not columns.find("left leftcontext")
    return columns.find("file filename filepath path fileid name document id xmlid textid docid") if describes else None
