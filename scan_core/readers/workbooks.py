"""The cells of Excel's workbooks."""

import re
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from scan_core.errors import InputError
from scan_core.readers.limits import CELL_BYTES, FREE_BYTES, ITEM_BYTES
from scan_core.readers.objects import cell_value
from scan_core.readers.source import SourceFile

Cells = Sequence[Any]
_SHEET = re.compile(rb"<(?:\w+:)?sheet\s")
_DAMAGE = LookupError, TypeError, ValueError, SyntaxError  # what openpyxl raises for a damaged file
_LARGEST_SHARED_PART = 5 * FREE_BYTES  # unlike a sheet, a part such as the shared strings is loaded whole


def is_workbook(source: SourceFile) -> bool:
    return source.is_zip and "xl/workbook.xml" in zipfile.ZipFile(source.file).namelist()


def sheets(source: SourceFile) -> Iterator[tuple[str, Iterator[Cells]]]:
    """The title and the rows of each sheet."""
    import openpyxl

    try:
        _check(zipfile.ZipFile(source.file), source)
        worksheets = openpyxl.load_workbook(source.file, read_only=True, data_only=True).worksheets
    except InputError:
        raise
    except _DAMAGE as error:
        raise _damaged(source, error) from error
    for sheet in worksheets:
        sheet.reset_dimensions()  # some writers state a wrong size
        yield sheet.title, _rows(sheet, source)


def _check(archive: zipfile.ZipFile, source: SourceFile) -> None:
    """Refuse a workbook that would cost too much to open."""
    parts = archive.infolist()
    source.room.unpacked.spend(sum(part.file_size for part in parts))
    if any("sheets/" not in part.filename and part.file_size > _LARGEST_SHARED_PART for part in parts):
        raise InputError(f"{source.title} holds too much text for a workbook. Save it as CSV.")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise _damaged(source, "Excel does not know its compression")
    if len(_SHEET.findall(archive.read("xl/workbook.xml"))) > len(parts):
        raise _damaged(source, "it lists more sheets than it holds")


def _rows(sheet: Any, source: SourceFile) -> Iterator[Cells]:
    """A sheet's rows. The file holds neither its empty cells nor more than one copy of a string, so they count here."""
    try:
        for row in sheet.values:
            characters = sum(len(value) for value in filter(None, row) if isinstance(value, str))
            source.room.content.spend(ITEM_BYTES + CELL_BYTES * len(row) + characters)
            yield [None if value is None else cell_value(value) for value in row]
    except InputError:
        raise
    except _DAMAGE as error:
        raise _damaged(source, error) from error


def _damaged(source: SourceFile, cause: object) -> InputError:
    return InputError(f"{source.title} is a damaged workbook ({cause}). Save it again as xlsx.")
