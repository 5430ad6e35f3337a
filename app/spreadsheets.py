"""Tables for spreadsheets, in which users' text stays text."""

import codecs
import csv
from collections.abc import Iterable, Sequence
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

Rows = Iterable[Sequence[Any]]


def write_csv(file: IO[bytes], header: Sequence[str], rows: Rows) -> None:
    """UTF-8 with the mark that Excel needs. Text that would be read as a formula gets a leading apostrophe."""
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace"))
    writer.writerow(map(_inert, header))
    writer.writerows(map(_inert, row) for row in rows)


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

    for row in (header, *rows):
        sheet.append([cell(value) for value in row])
    book.save(file)


def _inert(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
