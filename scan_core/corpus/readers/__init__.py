"""Streaming readers for corpus files. The format is told from the content."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from typing import IO, Any

from scan_core.corpus.readers import archives, concordances, objects, plain, tables, tagged, tei
from scan_core.corpus.readers.records import ReadOptions, Record, Row, dated_by_name, row_of
from scan_core.corpus.readers.source import Bounded, Source, room_for
from scan_core.dates import parse_date
from scan_core.errors import InputError

_READERS: dict[str, Callable[[Source], Iterator[Record]]] = {
    "csv": tables.read_delimited,
    "tsv": tables.read_delimited,
    "xlsx": tables.read_workbook,
    "json": objects.read_json,
    "jsonl": objects.read_json_lines,
    "parquet": objects.read_parquet,
    "conllu": tagged.read_conllu,
    "vertical": tagged.read_vertical,
    "tei": tei.read_tei,
    "scan": plain.read_scan,
    "antconc": concordances.read_antconc,
    "text": plain.read_text,
}
_COMPRESSED: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZh91AY": bz2.open, b"\xfd7zXZ": lzma.open}
_FOREIGN = {b"%PDF": "a PDF", b"\xd0\xcf\x11\xe0": "an old Excel or Word file", b"{\\rtf": "an RTF file"}
_DAMAGE = (
    EOFError,
    zlib.error,
    lzma.LZMAError,
    gzip.BadGzipFile,
    zipfile.BadZipFile,
    tarfile.TarError,
    NotImplementedError,
)


def read_file(file: IO[bytes], name: str = "", options: ReadOptions | None = None) -> Generator[Row, None, None]:
    """The documents of a seekable file, or for each row the reason why it is none."""
    yield from map(row_of, read_records(file, name, options or ReadOptions()))


def read_records(file: IO[bytes], name: str, options: ReadOptions, dated: bool = True) -> Iterator[Record]:
    try:
        "".encode(codecs.lookup(options.encoding).name)
    except (LookupError, ValueError) as error:
        raise InputError(f"There is no encoding {options.encoding!r}. Try utf-8, utf-16 or windows-1252.") from error
    if options.date:
        parse_date(options.date)
    for count, record in enumerate(_read(Source(file, name, options, dated))):
        if options.date:
            record = replace(
                record,
                fields=record.fields | {"date": options.date},
                columns={**record.columns, "date": "the option `date`"},
            )
        elif "date" not in record.columns and record.format in ("text", "tei", "conllu", "vertical"):
            record = dated_by_name(record, name)
        undated = dated and "date" not in record.columns and not (record.fault or record.member)
        if undated and not count and record.format not in ("json", "jsonl"):
            raise InputError(
                f"{name or 'The file'} has no date: no field or column names one. Give one date for the whole file "
                "with the option `date`, or name the field with date_column."
            )
        yield record


def _read(source: Source, in_archive: bool = False) -> Iterator[Record]:
    try:
        for magic, opener in _COMPRESSED.items():
            if source.start(len(magic)) == magic:
                room = room_for(source.file)
                stream = io.BufferedReader(Bounded(opener(source.file, "rb"), room), 1 << 20)
                source = replace(source, file=stream, name=re.sub(r"\.(gz|bz2|xz)$", "", source.name))
                break
        kind = _container(source) or source.options.format or _text_format(source)
        if kind not in ("zip", "tar"):
            yield from (record if record.format else replace(record, format=kind) for record in _READERS[kind](source))
        elif in_archive:
            raise InputError(f"{source.title} is an archive inside an archive. Unpack it.")
        else:
            members = (archives.zip_members if kind == "zip" else archives.tar_members)(source)
            yield from archives.read_archive(source, members, lambda member: _read(member, True))
    except UnicodeError as error:
        raise source.not_text() from error
    except _DAMAGE as error:
        raise InputError(f"{source.title} is a damaged archive or gzip file ({error}). Compress it again.") from error


def _container(source: Source) -> str | None:
    start = source.start(300)
    for magic, what in _FOREIGN.items():
        if start.startswith(magic):
            raise InputError(f"{source.title} is {what}. Save it as text, CSV or xlsx.")
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        names = set(zipfile.ZipFile(source.file).namelist())
        if names & {"word/document.xml", "content.xml"}:
            raise InputError(f"{source.title} is a Word or OpenDocument file. Save it as text, CSV or xlsx.")
        return "xlsx" if "xl/workbook.xml" in names else "zip"
    return "parquet" if start.startswith(b"PAR1") else "tar" if start[257:262] == b"ustar" else None


def _text_format(source: Source) -> str:
    head, lines = "".join(source.head), [line for line in source.head if line.strip()][:200]

    def mostly(pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.fullmatch(line[:20_000])) for line in lines) > len(lines) / 2

    if re.search(r"<(\w+:)?(TEI|teiCorpus)[\s>.]", head[:20_000].replace("\0", "")) and "<" in head.lstrip()[:4]:
        return "tei"
    if head[:1000].count("\0") > 2 or not lines:
        raise source.not_text() if lines else InputError(f"{source.title} is empty: it holds no documents.")
    if re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', head) or source.suffix in ("json", "jsonl", "ndjson"):
        return "json" if objects.is_whole_json(head) else "jsonl"
    if any(re.match(r"1(-\d+)?(\t[^\t]+){9}$", line) for line in lines) and re.match(r"#|1[\t-]", lines[0]):
        return "conllu"
    if head.lstrip().startswith("<") and (tagged.TAG.fullmatch(lines[0].strip()) or lines[0].startswith(("<?", "<!"))):
        words = [line.split("\t")[0].strip() for line in lines if not line.lstrip().startswith("<")]
        if words and sum(" " not in word for word in words) > 0.8 * len(words):
            return "vertical"
        raise InputError(f"{source.title} is XML, but neither TEI nor a vertical file. Convert it to one of those.")
    header = tables.find_header(source)
    if header and (source.suffix not in ("txt", "text") or header[1] in source.head[header[0]].strip()):
        return "csv"
    if mostly(plain.SCAN_LINE) or mostly(concordances.ANTCONC_LINE):
        return "scan" if mostly(plain.SCAN_LINE) else "antconc"
    return "csv" if source.suffix in ("csv", "tsv") or source.options.columns else "text"
