"""Stata's data sets."""

import re
import struct
from collections.abc import Iterator
from typing import Any

from scan_core.errors import InputError
from scan_core.frames import rows_of
from scan_core.readers.objects import cell_value, records_of
from scan_core.readers.records import Record
from scan_core.readers.source import SourceFile

_START = re.compile(rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01\x00")  # from Stata 13 on, and before
_DAMAGE = ValueError, LookupError, TypeError, ArithmeticError, OSError, MemoryError, struct.error
_BATCH_ROWS = 1000
# pandas gives the first day for each of these, which is finer than the date.
_SPANS = {"%ty": "{year}", "%th": "{year}-H{half}", "%tq": "{year}-Q{quarter}", "%tm": "{year}-{month:02}"}


def is_stata(source: SourceFile) -> bool:
    return bool(_START.match(source.start(len("<stata_dta>"))))


def read_stata(source: SourceFile) -> Iterator[Record]:
    return records_of(enumerate(_rows(source), 1), source)


def _rows(source: SourceFile) -> Iterator[Any]:
    """The rows, with the label of each value that has one."""
    import pandas as pd

    try:
        with pd.read_stata(source.file, iterator=True, convert_categoricals=False) as reader:
            frame = reader.read()
            labels = reader.value_labels()
            formats, label_names = reader._fmtlist, reader._lbllist  # pandas has no public way to either
    except _DAMAGE as error:
        raise InputError(f"{source.title} is a damaged Stata file ({error}). Export it again.") from error
    for start in range(0, len(frame), _BATCH_ROWS):
        for row in rows_of(frame[start : start + _BATCH_ROWS]):
            for name, format, label_name in zip(frame.columns, formats, label_names, strict=True):
                value = row[name]
                if format[:3] in _SPANS and hasattr(value, "month"):
                    parts = {"half": (value.month + 5) // 6, "quarter": (value.month + 2) // 3}
                    row[name] = _SPANS[format[:3]].format(year=value.year, month=value.month, **parts)
                else:
                    row[name] = labels.get(label_name, {}).get(value, value)
            yield cell_value(row)
