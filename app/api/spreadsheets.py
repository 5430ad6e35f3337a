"""Tables for spreadsheets, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

PIECE_CHARACTERS = 1 << 18
Rows = Iterable[Sequence[Any]]


def table_content(format: str, header: Sequence[str], rows: Rows) -> bytes | Iterator[bytes]:
    """The pieces of a `csv` file, or else a workbook."""
    if format == "csv":
        return csv_pieces(header, rows)
    file = io.BytesIO()
    write_xlsx(file, header, rows)
    return file.getvalue()


def csv_pieces(header: Sequence[str], rows: Rows) -> Iterator[bytes]:
    """UTF-8 with the mark that Excel needs. Text that would be read as a formula gets a leading apostrophe."""
    piece = io.StringIO("\ufeff", newline="")
    piece.seek(1)
    writer = csv.writer(piece)
    for row in chain([header], rows):
        writer.writerow(map(_inert, row))
        if piece.tell() >= PIECE_CHARACTERS:
            yield piece.getvalue().encode(errors="replace")
            piece.truncate(piece.seek(0))
    yield piece.getvalue().encode(errors="replace")


def write_csv(file: IO[bytes], header: Sequence[str], rows: Rows) -> None:
    file.writelines(csv_pieces(header, rows))


def write_xlsx(file: IO[bytes], header: Sequence[str], rows: Rows) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"

    def cell(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        made = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", value))
        made.data_type = "s"
        return made

    for row in chain([header], rows):
        sheet.append([cell(value) for value in row])
    book.save(file)


def _inert(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
