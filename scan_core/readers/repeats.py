"""Knowing a document again after a spreadsheet has rewritten its date, its numbers and its line ends."""

import hashlib
import math
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from scan_core.dates import parse_date
from scan_core.errors import InputError
from scan_core.readers.records import plain_name

_DATE_LENGTHS = range(6, 31)  # characters; a value of another length is not tried as a date


def text_hash(text: str) -> int:
    """64 bits that are the same for a text with other line ends. They are stored, so they may not change."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    return int.from_bytes(hashlib.sha256(text.strip().encode()).digest()[:8], signed=True)


def description(labels: Sequence[str | None], meta: Mapping[str, Any], target: Mapping[str, Any] | None) -> Hashable:
    """What a document says of itself beside its text and date, however its cells were typed."""
    fields = frozenset((plain_name(name), _as_typed(value)) for name, value in meta.items() if not _is_row_number(name))
    mark = (target["start"], target["end"]) if target else None
    return tuple(map(_as_typed, labels)), fields, mark


def _is_row_number(name: str) -> bool:
    """Whether a column is the nameless index of pandas or R, which is counted anew each time a table is saved."""
    return plain_name(name) in ("column1", "unnamed0", "indexlevel0")


def _as_typed(value: Any) -> Hashable:
    """One value for 7, "7", "007" and 7.0; for true and "TRUE"; and for a date in any spelling."""
    text = " ".join(str(value).lower().split())
    with suppress(ValueError):
        if math.isfinite(number := float(text.replace(",", "."))):
            return number
    if len(text) in _DATE_LENGTHS and text[0].isdigit():
        with suppress(InputError):
            return "year", parse_date(text).year
    return text
