"""The cells of Excel's workbooks."""

import datetime
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any

from scan_core.dates.numbers import date_cell
from scan_core.errors import InputError
from scan_core.readers.limits import CELL_BYTES, FREE_BYTES, ITEM_BYTES
from scan_core.readers.objects import cell_value
from scan_core.readers.source import SourceFile

Cells = Sequence[Any]
_SHEET = re.compile(rb"<(?:\w+:)?sheet\s")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")  # of a character that XML cannot hold, such as _x000D_
_DAMAGE = LookupError, TypeError, ValueError, SyntaxError  # what openpyxl raises for a damaged file
_LARGEST_SHARED_PART = 5 * FREE_BYTES  # unlike a sheet, a part such as the shared strings is loaded whole


class BareFormula(str):
    """A formula whose value the file does not hold, since no spreadsheet program has worked it out."""


def is_workbook(source: SourceFile) -> bool:
    return source.is_zip and "xl/workbook.xml" in zipfile.ZipFile(source.file).namelist()


def sheets(source: SourceFile) -> Iterator[tuple[str, Iterator[Cells]]]:
    """The title and the rows of each sheet that is not hidden."""
    import openpyxl

    load = partial(openpyxl.load_workbook, source.file, read_only=True)
    try:
        _check(zipfile.ZipFile(source.file), source)
        worksheets = load().worksheets
    except InputError:
        raise
    except _DAMAGE as error:
        raise _damaged(source, error) from error
    with_values = cache(partial(load, data_only=True))  # openpyxl gives formulas or their values, and never both
    for sheet in worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _rows(sheet, with_values, source)
        else:
            source.notes.append(f"The sheet {sheet.title!r} is hidden, and was left out. Unhide it to have it read.")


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


def _rows(sheet: Any, with_values: Callable[[], Any], source: SourceFile) -> Iterator[Cells]:
    """A sheet's rows. The file holds neither its empty cells nor more than one copy of a string, so they count here."""
    try:
        for row in _worked_out(sheet, with_values):
            characters = sum(len(value) for value in filter(None, row) if isinstance(value, str))
            source.room.content.spend(ITEM_BYTES + CELL_BYTES * len(row) + characters)
            yield [None if value is None else _typed(value, sheet.parent.epoch) for value in row]
    except InputError:
        raise
    except _DAMAGE as error:
        raise _damaged(source, error) from error


def _worked_out(sheet: Any, with_values: Callable[[], Any]) -> Iterator[Cells]:
    """A sheet's rows with the values of their formulas. Those are read beside it from its first formula on."""
    sheet.reset_dimensions()  # some writers state a wrong size
    stored = None
    for at, row in enumerate(sheet.values):
        if stored is None and any(map(_may_be_formula, filter(None, row))):
            twin = with_values()[sheet.title]
            twin.reset_dimensions()
            stored = islice(twin.rows, at, None)
        yield list(map(_value_of, row, next(stored))) if stored else row


def _may_be_formula(value: Any) -> bool:
    return value.startswith("=") if isinstance(value, str) else hasattr(value, "ref")  # as one of an array has


def _value_of(written: Any, stored: Any) -> Any:
    if stored.value is None and stored.data_type != "str" and _may_be_formula(written):  # "str" is an empty result
        return BareFormula(getattr(written, "text", written))
    return stored.value


def _typed(value: Any, epoch: datetime.datetime) -> Any:
    if isinstance(value, datetime.datetime):
        return date_cell(cell_value(value), (value - epoch) / datetime.timedelta(days=1))
    if type(value) is str and "_x" in value:
        units = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), value)
        return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return cell_value(value)


def _damaged(source: SourceFile, cause: object) -> InputError:
    return InputError(f"{source.title} is a damaged workbook ({cause}). Save it again as xlsx.")
