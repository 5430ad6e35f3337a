"""Delimited text: find the header, whatever the separator and whatever stands above it."""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from scan_core.corpus.documents import MAX_TEXT_LENGTH
from scan_core.corpus.readers.records import ReadOptions, Row, map_columns, mapped_row
from scan_core.errors import InputError

HEADER_WITHIN = 30
csv.field_size_limit(MAX_TEXT_LENGTH)


def read_delimited(lines: Iterable[str], options: ReadOptions) -> Iterator[Row]:
    rest = iter(lines)
    head = list(islice(rest, HEADER_WITHIN))
    for above, line in enumerate(head):
        for separator in "\t,;|":
            names = [name.strip() for name in next(csv.reader([line], delimiter=separator), [])]
            mapping = map_columns(names, options)
            if "text" in mapping and "date" in mapping:
                rows = csv.reader(chain(head[above + 1 :], rest), delimiter=separator, strict=True)
                yield from _rows(rows, above + 2, names, mapping)
                return
    raise InputError(
        "No header with a text column and a date column was found. "
        "Call them `text` and `date`, or name them with the options text_column and date_column."
    )


def _rows(rows: Iterator[list[str]], first: int, names: list[str], mapping: dict[str, str]) -> Iterator[Row]:
    number = first - 1
    try:
        for number, cells in enumerate(rows, first):
            if any(cell.strip() for cell in cells[len(names) :]):
                yield Row(number, reason="The row has more cells than the header. Put quotes around its text.")
            elif any(cell.strip() for cell in cells):
                yield mapped_row(number, dict(zip(names, cells, strict=False)), mapping)
    except csv.Error as error:
        raise InputError(f"Row {number + 1} is not valid CSV ({error}). Check its quotes.") from error
