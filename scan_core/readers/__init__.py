"""Streaming readers for corpus files. The format is told from the content: see `formats`."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import IO, Any

from scan_core.dates import parse_date
from scan_core.dates.columns import DateColumn, is_small_year, needs_column
from scan_core.dates.numbers import DateCell, is_number
from scan_core.documents import is_blank
from scan_core.errors import InputError
from scan_core.readers import archives, formats
from scan_core.readers.limits import MAX_ROW, ROW_TOO_LARGE, Bounded, Room, is_hopeless
from scan_core.readers.placeholders import without_placeholders
from scan_core.readers.records import ReadOptions, Record, Row, dated_by_name, is_date, row_of
from scan_core.readers.source import SourceFile
from scan_core.readers.tei_dates import DIGITAL_EDITIONS

_COMPRESSED: dict[bytes, Any] = {rb"\x1f\x8b": gzip.open, rb"BZh[1-9]1AY&SY": bz2.open, rb"\xfd7zXZ": lzma.open}
_MAGIC_LENGTH = 10  # bytes that tell those apart
_BUFFER_BYTES = 1 << 20
DAMAGE = (
    EOFError,
    zlib.error,
    lzma.LZMAError,
    gzip.BadGzipFile,
    zipfile.BadZipFile,
    tarfile.TarError,
    NotImplementedError,
)
# Programs write these, so a small number or *NA* there is meant as it stands.
_TYPED = ("json", "jsonl", "parquet", "arrow", "stata")
_FIRST_DATES = 1000  # that show what a column's bare numbers count
_ONLY_EDITION = (
    "It has only the date of its digital edition, and the text may be far older. "
    "Give the date of writing with the option `date` or in a metadata table, or set accept_edition_date."
)
Records = Generator[Record, None, None]


def read_file(file: IO[bytes], name: str = "", options: ReadOptions | None = None) -> Generator[Row, None, None]:
    """The documents of a seekable file, or for each row the reason why it is none."""
    read = partial(read_records, file, name, options or ReadOptions())
    yield from map(row_of, _with_settled_dates(read))


def read_records(file: IO[bytes], name: str, options: ReadOptions, dated: bool = True) -> Records:
    """The records of a seekable file, not yet checked. If they must be `dated`, a file with no date is refused."""
    _check(options)
    room = Room.of(file)
    source = SourceFile(file, name, options, room, dated)
    for count, record in enumerate(_read(source)):
        record = without_placeholders(record, record.format in _TYPED).noted(*source.notes)
        source.notes.clear()
        size = record.size
        room.content.spend(size)
        if size > MAX_ROW:
            record = replace(record, fields={}, tokens=(), fault=ROW_TOO_LARGE)
        if options.date:
            record = record.dated(parse_date(options.date), "the option `date`")
        elif "date" not in record.columns and not record.member and not _is_table(record):
            record = dated_by_name(record, name)
        elif dated and record.columns.get("date") in DIGITAL_EDITIONS and not options.accept_edition_date:
            record = replace(record, fault=record.fault or _ONLY_EDITION)
        if dated and count == 0 and _shows_file_has_no_date(record):
            raise InputError(
                f"{name or 'The file'} has no date: no field or column names one. Give one date for the whole file "
                "with the option `date`, or name the field with date_column."
            )
        yield record


def _check(options: ReadOptions) -> None:
    """Refuse an encoding or a date that cannot be used, before anything is read."""
    try:
        "".encode(codecs.lookup(options.encoding or "utf-8").name)  # some codecs, such as hex, are not for text
    except (LookupError, ValueError) as error:
        raise InputError(f"There is no encoding {options.encoding!r}. Try utf-8, utf-16 or windows-1252.") from error
    if options.date:
        parse_date(options.date)


def _is_table(record: Record) -> bool:
    """Whether a record is a table's row. The kinds of concordance are tables too, though `FORMATS` lacks them."""
    return record.format not in formats.FORMATS or formats.FORMATS[record.format].is_table


def _shows_file_has_no_date(first: Record) -> bool:
    """Whether a file's first record shows that none has a date. JSON objects and an archive's members may differ."""
    if first.fault or first.member or first.format in ("json", "jsonl"):
        return False
    return "date" not in first.columns


def _with_settled_dates(read: Callable[[], Records]) -> Iterator[Record]:
    """The records of a file. At a date that needs more of its column than is known, the file is read again for that."""
    column = DateColumn()
    known = done = 0
    while True:
        with closing(read()) as records:
            for record in islice(records, done, None):
                needed = _dates_needed(record)
                if needed > known:
                    break
                done += 1
                yield _settled(record, column) if needed else record
            else:
                return
        known = needed
        with closing(read()) as records:
            column = DateColumn.of(islice(_dates_in(records), known))


def _settled(record: Record, column: DateColumn) -> Record:
    written = record.fields["date"]
    try:
        record.fields["date"] = column.read(written, record.format in _TYPED)
    except InputError as error:
        return replace(record, fault=str(error))
    doubt = column.numbers.doubt_about(written)
    return record.noted(doubt) if doubt else record


def _dates_in(records: Records) -> Iterator[Any]:
    """The records' dates, up to where an upload would give up if nothing settled them."""
    invalid = 0
    for count, record in enumerate(records, 1):
        date = record.fields.get("date")
        yield date
        is_usable = not record.fault and not is_blank(record.fields.get("text"))
        if not is_usable or not (is_date(date) or needs_column(date)):
            invalid += 1
        if is_hopeless(invalid, count - invalid):
            return


def _dates_needed(record: Record) -> int:
    """How many of a file's dates are looked at in order to read that of a record."""
    date = record.fields.get("date")
    if record.fault or not isinstance(date, str | int | float):
        return 0
    if needs_column(date) or isinstance(date, DateCell) or (is_small_year(date) and record.format not in _TYPED):
        return sys.maxsize
    return _FIRST_DATES if is_number(date) and _is_table(record) and record.format != "scan" else 0


def _read(source: SourceFile, in_archive: bool = False) -> Iterator[Record]:
    """The records of a file of any format, which may be compressed or an archive."""
    try:
        source = decompressed(source)
        binary = formats.binary_format(source)
        members = None if binary else archives.members_of(source)
        if members is None:
            format = binary or formats.text_format(source)
            encoding = "" if binary else source.encoding.lower().replace("_", "-").removesuffix("-sig")
            for record in format.read(source):
                yield replace(record, format=record.format or format.name, encoding=encoding)
        elif in_archive:
            raise InputError(f"{source.title} is an archive inside an archive. Unpack it.")
        else:
            yield from archives.read_archive(source, members, lambda member: _read(member, in_archive=True))
    except UnicodeError as error:
        raise source.not_text() from error
    except DAMAGE as error:
        raise InputError(f"{source.title} is a damaged archive or gzip file ({error}). Compress it again.") from error


def decompressed(source: SourceFile) -> SourceFile:
    """A file unpacked as it is read, if it is compressed. Reading it may then raise one of `DAMAGE`."""
    for magic, opener in _COMPRESSED.items():
        if re.match(magic, source.start(_MAGIC_LENGTH)):
            stream = io.BufferedReader(Bounded(opener(source.file, "rb"), source.room), _BUFFER_BYTES)
            return replace(source, file=stream, name=re.sub(r"\.(gz|bz2|xz)$", "", source.name))
    return source
