"""Tables: find the header, whatever the separator and whatever stands above it."""

import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from scan_core.corpus.documents import MAX_TEXT_LENGTH, is_blank
from scan_core.corpus.readers.concordances import is_from_coca, numbered, row_reader
from scan_core.corpus.readers.limits import CELL_BYTES, MAX_COLUMNS
from scan_core.corpus.readers.records import Columns, Record
from scan_core.corpus.readers.source import SourceFile
from scan_core.corpus.readers.workbooks import Cells, sheets
from scan_core.errors import InputError

HEADER_WITHIN = 30
_WIDE, _LONGEST_NAME = 200, 1000
csv.field_size_limit(MAX_TEXT_LENGTH)


def find_header(source: SourceFile, fitness_of: Callable[[Cells], int] | None = None) -> tuple[int, str] | None:
    """How many lines stand above the header, and the separator. By default the header is that of a corpus."""
    found = []
    for above, line in enumerate(source.head[:HEADER_WITHIN]):
        for separator in "\t,;|":
            cells = _split(line[:20_000], separator)
            if fitness := fitness_of(cells) if fitness_of else _fitness(cells, source):
                found.append((-fitness, above, -len(cells), separator))
    return (min(found)[1], min(found)[3]) if found else None


def delimited_rows(source: SourceFile, above: int, separator: str) -> Iterator[Cells]:
    """The rows from the header on."""
    literal = separator == "\t" and _is_unquoted(source.head[above:])
    quoting: Any = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    with closing(source.lines()) as lines:
        rows = csv.reader(
            islice(lines, above, None), delimiter=separator, quoting=quoting, strict=True, skipinitialspace=not literal
        )
        try:
            for cells in rows:
                source.room.content.spend(CELL_BYTES * len(cells))
                yield cells
        except csv.Error as error:
            raise InputError(
                f"Line {above + rows.line_num} is not valid CSV ({error}). Check the quotes up to there."
            ) from error


def has_header(source: SourceFile) -> bool:
    """In a file that is named as a text, one word such as *Content* is no header."""
    header = find_header(source)
    return header is not None and (source.suffix not in ("txt", "text") or header[1] in source.head[header[0]].strip())


def is_meant_as_table(source: SourceFile) -> bool:
    return source.suffix in ("csv", "tsv") or bool(source.options.columns)


def read_delimited(source: SourceFile) -> Iterator[Record]:
    header = find_header(source)
    if header is None:
        raise no_header(source, next((line for line in source.head if line.strip()), ""))
    yield from _records(delimited_rows(source, *header), header[0] + 1, source, "tsv" if header[1] == "\t" else "csv")


def read_workbook(source: SourceFile) -> Iterator[Record]:
    """Every sheet that has a header. If some have a date column, only those."""
    tables, first = [], ""
    for title, rows in sheets(source):
        head = list(islice(rows, HEADER_WITHIN))
        fitness = [_fitness(cells, source) for cells in head]
        first = first or next((str(cells) for cells in head if any(cells)), "")
        if any(fitness):
            above = fitness.index(max(fitness))
            tables.append((max(fitness), title, chain(head[above:], rows), above))
    if not tables:
        raise no_header(source, first)
    best = max(table[0] for table in tables)
    tables = [table for table in tables if table[0] == best]
    for _, title, rows, above in tables:
        yield from (replace(own, member=title * (len(tables) > 1)) for own in _records(rows, above + 1, source, "xlsx"))


def no_header(source: SourceFile, first_line: str) -> InputError:
    return InputError(
        f"{source.title} has no header with a text column and a date column. It begins {first_line.strip()[:80]!r}. "
        "Call them `text` and `date`, or name them with the options text_column and date_column."
    )


def names_of(cells: Cells) -> list[str]:
    """A header's names, made distinct. Of too many, there are just enough for `Columns` to refuse."""
    names: dict[str, None] = {}
    for at, cell in enumerate(cells[: MAX_COLUMNS + 1], 1):
        name = "" if cell is None else str(cell).strip()
        names[name if name and name not in names else f"{name or 'column'} {at}"] = None
    return list(names)


def abridged(cells: Cells) -> Cells:
    """Enough of a row to tell whether it is a header: the start of each cell, and in a wide row no cell twice."""
    distinct = dict.fromkeys(cells) if len(cells) > _WIDE else cells
    return [cell[:_LONGEST_NAME] if isinstance(cell, str) else cell for cell in distinct]


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line.rstrip("\r\n")], delimiter=separator, skipinitialspace=True), [])


def _fitness(cells: Cells, source: SourceFile) -> int:
    """0 unless these cells are a header, and more if they name a date too."""
    columns = Columns(names_of(abridged(cells)), source.options)
    return 0 if row_reader(columns, source.options) is None else 1 + ("date" in columns.mapping)


def _is_unquoted(lines: list[str]) -> bool:
    """Spreadsheets quote the cells of a TSV file. Linguists' tools do not, so there a quote is part of the text."""
    lines = [line for line in lines[: -1 if len(lines) > 200 else None] if line.strip()]
    if "indexes_target_token\t" in lines[0] and '"' not in lines[0]:
        return not any('\t"' in line and '""' in line for line in lines)
    if len({line.count("\t") for line in lines[:-1]}) > 1:
        return False
    try:
        return len(list(csv.reader(lines, delimiter="\t", strict=True))) != len(lines)
    except csv.Error:
        return True


def _records(rows: Iterable[Cells], first: int, source: SourceFile, format: str) -> Iterator[Record]:
    numbers, options = enumerate(rows, first), source.options
    header = list(next(numbers)[1])
    columns = Columns(names_of(header), options)
    if missing := [name for key, name in options.columns.items() if key not in columns.mapping]:
        raise InputError(f"{source.title} has no column {missing[0]!r}. Choose among {', '.join(columns.names)}.")
    sample = list(islice(numbers, HEADER_WITHIN))
    texts = [dict(zip(columns.names, cells, strict=False)).get(columns.mapping.get("text", "")) for _, cells in sample]
    kind, read = row_reader(columns, options, is_from_coca(texts)) or ("", columns.record)
    count = 0
    for number, cells in chain(sample, numbers):
        if all(map(is_blank, cells)) or list(cells) == header:
            continue
        if format != "xlsx" and not all(map(is_blank, cells[len(header) :])):
            yield Record(number, fault="The row has more cells than the header. Put quotes around its text.")
            continue
        values = dict(zip(columns.names, cells, strict=False))
        if isinstance(values.get(columns.mapping.get("text", "")), int | float):
            values[columns.mapping["text"]] = str(values[columns.mapping["text"]])
        record, count = replace(read(number, values), format=kind or format), count + 1
        yield numbered(record, count) if "target" in record.fields else record
