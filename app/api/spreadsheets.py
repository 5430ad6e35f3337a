"""Tables for spreadsheets, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

PIECE_CHARACTERS = 1 << 18  # a piece of a CSV file is sent once it is this long
FORMULA_STARTS = ("=", "+", "-", "@")  # a spreadsheet takes text that begins so for a formula
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read a file as UTF-8
_NOT_IN_XML = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")  # Excel would show _x0041_ as A
Rows = Iterable[Sequence[Any]]


def table_content(format: str, header: Sequence[str], rows: Rows) -> bytes | Iterator[bytes]:
    """The pieces of a `csv` file, or else a workbook."""
    if format == "csv":
        return csv_pieces(header, rows)
    file = io.BytesIO()
    write_xlsx(file, header, rows)
    return file.getvalue()


def csv_pieces(header: Sequence[str], rows: Rows) -> Iterator[bytes]:
    """A CSV file in UTF-8, piece by piece. Text that would be read as a formula gets a leading apostrophe."""
    piece = io.StringIO(newline="")
    piece.write(_BYTE_ORDER_MARK)
    writer = csv.writer(piece)
    for row in chain([header], rows):
        writer.writerow(map(_not_a_formula, row))
        if piece.tell() >= PIECE_CHARACTERS:
            yield piece.getvalue().encode(errors="replace")
            piece.seek(0)
            piece.truncate()
    yield piece.getvalue().encode(errors="replace")


def write_csv(file: IO[bytes], header: Sequence[str], rows: Rows) -> None:
    file.writelines(csv_pieces(header, rows))


def write_xlsx(file: IO[bytes], header: Sequence[str], rows: Rows) -> None:
    """Write a workbook of one sheet. Its texts are marked as such, so that none is taken for a formula."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"

    def cell(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text_cell = WriteOnlyCell(sheet, _LIKE_AN_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub(" ", value)))
        text_cell.data_type = "s"
        return text_cell

    for row in chain([header], rows):
        sheet.append([cell(value) for value in row])
    book.save(file)


def _not_a_formula(value: Any) -> Any:
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
