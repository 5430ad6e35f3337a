"""What programs write where a value is missing. It is no text, and nobody's name."""

import re
from dataclasses import replace

from scan_core.documents import LABELS
from scan_core.readers.records import Record

_ERROR = r"#(?:N/A|NV|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|ERROR)!|NAME\?|GETTING_DATA)"
_TAKEN_DOWN = r"(?i:\[ ?(?:removed|deleted)(?: by [\w ]{1,30})?\])"
_ANYWHERE = re.compile(rf"\s*(?:{_ERROR}|{_TAKEN_DOWN})\s*")
_WITHOUT_NULL = re.compile(r"\s*(?:NA|<NA>|N/A|NaN|nan|NULL|\\N)\s*")  # in formats that have no null of their own


def is_placeholder(value: object, has_null: bool = False) -> bool:
    """Whether a value is a spreadsheet's error, R's `NA`, Reddit's `[removed]` or the like."""
    if not isinstance(value, str):
        return False
    return bool(_ANYWHERE.fullmatch(value) or (not has_null and _WITHOUT_NULL.fullmatch(value)))


def without_placeholders(record: Record, has_null: bool) -> Record:
    """A record that is rejected if its text is a placeholder. An id or a label that is one is left blank."""
    text = record.fields.get("text")
    if not record.fault and is_placeholder(text, has_null):
        return replace(record, fault=f"The text is missing: {str(text).strip()!r} only stands in for one.")
    for name in ("id", *LABELS):
        if is_placeholder(record.fields.get(name), has_null):
            written = record.fields.pop(name).strip()
            record = record.noted(f"The {name} {written!r} was taken for a missing value ({{rows}}).")
    return record
