"""What every reader yields, and the options that all of them share."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from scan_core.corpus.documents import Document
from scan_core.errors import InputError

# The names under which files hold each field, best first. Case, spaces and punctuation do not matter.
_NAMES = {
    "text": "text content body fulltext speech abstract sentence snippet context",
    "date": "date year",
    "id": "id identifier docid documentid",
    "title": "title",
    "author": "author speaker writer creator",
    "genre": "genre texttype register",
    "category": "category",
    "meta": "meta",
    "target": "target",
}


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. An ordinary file needs none of these."""

    format: str | None = None
    encoding: str = "utf-8-sig"
    columns: Mapping[str, str] = field(default_factory=dict)  # a document's field -> the file's name for it


@dataclass(frozen=True)
class Row:
    """One record of a file, counted from 1: a document, or the reason why it is none."""

    number: int
    document: Document | None = None
    reason: str = ""


def row_of(number: int, record: Any) -> Row:
    try:
        return Row(number, Document.from_record(record))
    except InputError as error:
        return Row(number, reason=str(error))


def plain(name: object) -> str:
    return re.sub(r"[\W_]+", "", str(name).lower())


def map_columns(names: Iterable[str], options: ReadOptions) -> dict[str, str]:
    """Which of a file's names holds each field of a document."""
    present = {plain(name): name for name in reversed(list(names))}
    mapping = {key: present[plain(name)] for key, name in options.columns.items() if plain(name) in present}
    for key, known in _NAMES.items():
        free = [present[name] for name in known.split() if name in present and present[name] not in mapping.values()]
        if free and key not in options.columns:
            mapping[key] = free[0]
    return mapping


def mapped_row(number: int, record: Mapping[str, Any], mapping: Mapping[str, str]) -> Row:
    """Make a document of a record whose fields go by the file's own names. The others join `meta`."""
    fields = {key: record.get(name) for key, name in mapping.items()}
    extra = {name: value for name, value in record.items() if name not in mapping.values() and value not in (None, "")}
    meta = fields.pop("meta", None)
    if isinstance(meta, Mapping):
        extra |= meta
    elif meta not in (None, ""):
        extra[mapping["meta"]] = meta
    return row_of(number, fields | {"meta": extra})
