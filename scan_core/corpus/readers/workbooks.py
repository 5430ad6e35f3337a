"""The cells of Excel's workbooks."""

import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from scan_core.corpus.readers.objects import cell_value
from scan_core.corpus.readers.source import FREE_BYTES, Source, room_for, too_large
from scan_core.errors import InputError

Cells = Sequence[Any]


def is_workbook(source: Source) -> bool:
    return source.is_zip and "xl/workbook.xml" in zipfile.ZipFile(source.file).namelist()


def sheets(source: Source) -> Iterator[tuple[str, Iterator[Cells]]]:
    import openpyxl

    room = room_for(source.file)
    try:
        parts = zipfile.ZipFile(source.file).infolist()
        if sum(part.file_size for part in parts) > room:
            raise too_large()
        if any("sheets/" not in part.filename and part.file_size > 5 * FREE_BYTES for part in parts):
            raise InputError(f"{source.title} holds too much text for a workbook. Save it as CSV.")
        for sheet in openpyxl.load_workbook(source.file, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some writers state a wrong size
            yield sheet.title, ([cell_value(value) for value in row] for row in sheet.values)
    except (KeyError, TypeError, SyntaxError) as error:
        raise InputError(f"{source.title} is a damaged workbook ({error}). Save it again as xlsx.") from error
