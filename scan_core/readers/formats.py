"""The formats that are read, each with how it is told from the content. A new one is added here alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from scan_core.errors import InputError
from scan_core.readers import (
    concordances,
    foreign,
    objects,
    parquet,
    plain,
    stata,
    tables,
    tei,
    treebanks,
    vertical,
    workbooks,
)
from scan_core.readers.records import Record
from scan_core.readers.source import SourceFile


@dataclass(frozen=True)
class Format:
    name: str
    read: Callable[[SourceFile], Iterator[Record]]
    is_this: Callable[[SourceFile], bool]
    is_binary: bool = False  # then its first bytes overrule the option `format`
    is_table: bool = False  # then its dates are in a column, and otherwise they may be in the file's name


# The first that recognises a file reads it.
_FORMATS = (
    Format("xlsx", tables.read_workbook, workbooks.is_workbook, is_binary=True, is_table=True),
    Format("parquet", parquet.read_parquet, parquet.is_parquet, is_binary=True, is_table=True),
    Format("arrow", parquet.read_arrow, parquet.is_arrow, is_binary=True, is_table=True),
    Format("stata", stata.read_stata, stata.is_stata, is_binary=True, is_table=True),
    Format("tei", tei.read_tei, tei.is_tei),
    Format("json", objects.read_json, objects.is_json, is_table=True),
    Format("jsonl", objects.read_json_lines, objects.is_json_lines, is_table=True),
    Format("conllu", treebanks.read_conllu, treebanks.is_conllu),
    Format("vertical", vertical.read_vertical, vertical.is_vertical),
    Format("csv", tables.read_delimited, tables.has_header, is_table=True),
    Format("scan", plain.read_scan, plain.is_scan, is_table=True),
    Format("antconc", concordances.read_antconc, concordances.is_antconc, is_table=True),
    Format("tsv", tables.read_delimited, tables.is_meant_as_table, is_table=True),
    Format("text", plain.read_text, plain.is_text),
)
FORMATS = {format.name: format for format in _FORMATS}


def binary_format(source: SourceFile) -> Format | None:
    """The binary format of a file, or None if it has none. One that is known but not read is refused."""
    foreign.refuse_binary(source)
    return next((format for format in _FORMATS if format.is_binary and format.is_this(source)), None)


def text_format(source: SourceFile) -> Format:
    """The format that the options name, or else the one that the content shows."""
    if name := source.options.format:
        if name not in FORMATS:
            raise InputError(f"There is no format {name!r}. Choose among {', '.join(FORMATS)}.")
        return FORMATS[name]
    if not source.filled_lines:
        raise InputError(f"{source.title} is empty: it holds no documents.")
    if source.is_binary and not tei.is_tei(source):
        raise source.not_text()
    foreign.refuse_text(source)
    for format in _FORMATS:
        if not format.is_binary and format.is_this(source):
            return format
    raise InputError(f"{source.title} is XML, but neither TEI nor a vertical file. Convert it to one of those.")
