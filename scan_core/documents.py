"""A dated text, and how one is made from a record of a file or a request."""

import hashlib
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

import orjson

from scan_core.dates import Date, parse_date
from scan_core.dates.parts import joined_parts, part_columns
from scan_core.errors import InputError
from scan_core.frames import is_frame, rows_of
from scan_core.text.annotation import Token, aligned
from scan_core.text.offset_units import in_code_points

MAX_TEXT_LENGTH = 20_000_000
MAX_LABEL_LENGTH = 2000
MAX_ID_LENGTH = 500
_MAX_WORD_LENGTH = 200  # of the word that a mark names
MAX_DEPTH = 100  # of objects and arrays within one another
LABELS = ("title", "author", "genre", "category")
ANNOTATION = "tokens", "lemmas", "pos"
_CONTAINERS = dict, list
FIELDS = ("id", "text", "date", "meta", "target", *LABELS)
# Both are in hexadecimal digits. They are stored, so they may not change.
_DIGEST_LENGTH = 32
_DERIVED_ID_LENGTH = 20


@dataclass(frozen=True)
class Mark:
    """The statement that `text[start:end]` of a document is one use of `word`."""

    word: str
    start: int
    end: int


@dataclass(frozen=True)
class Document:
    text: str
    date: Date
    id: str = ""
    title: str | None = None
    author: str | None = None
    genre: str | None = None
    category: str | None = None
    meta: Mapping[str, Any] = field(default_factory=dict)
    target: Mark | None = None
    tokens: Sequence[Token] = ()  # if the source supplies them

    def __post_init__(self) -> None:
        """Parse the date, which may also be given as a year, a string or one of Python's dates."""
        object.__setattr__(self, "date", parse_date(self.date))

    @cached_property
    def digest(self) -> str:
        """A fingerprint of all but the id and tokens. It does not depend on how the date was spelled."""
        date = [self.date.first_year, self.date.last_year, self.date.month, self.date.day]
        if self.date.days:
            date.append(self.date.days)
        labels = [getattr(self, name) for name in LABELS]
        digest = hashlib.sha256(orjson.dumps([date, labels, self.meta, self.target], option=orjson.OPT_SORT_KEYS))
        digest.update(self.text.encode())
        return digest.hexdigest()[:_DIGEST_LENGTH]

    @property
    def key(self) -> str:
        """The id, or one derived from the content and date."""
        return self.id or self.digest[:_DERIVED_ID_LENGTH]

    @classmethod
    def from_record(cls, record: Any, tokens: Sequence[Token] = ()) -> "Document":
        """The document in a mapping, which is checked. Fields that a document does not have join `meta`.

        `year` stands in for `date`, with `month` and `day` if there are such.
        `tokens`, `lemmas` and `pos`, as lists or with spaces between, are taken as the text's own, if they match it.
        """
        if not isinstance(record, Mapping):
            raise InputError("A document must be an object with `text` and `date`.")
        if any(isinstance(value, _CONTAINERS) for value in record.values()) and is_too_deep(dict(record)):
            raise too_deep()
        text = _text(record)
        date_field = "year" if is_blank(record.get("date")) else "date"
        if is_blank(record.get(date_field)):
            raise InputError("The date is missing. Give each document a `date`, such as 1891.")
        date = record[date_field]
        if date_field == "year":
            date, _ = joined_parts("year", part_columns("year", tuple(record)), record)
        meta = _meta(record, date_field)
        if not tokens:
            tokens, meta = _split_off_tokens(meta, text)
        document = cls(
            text,
            parse_date(date),
            _label(record.get("id"), "id", MAX_ID_LENGTH) or "",
            meta=meta,
            tokens=tokens,
            target=_mark(record.get("target"), text),
            **{name: _label(record.get(name), name, MAX_LABEL_LENGTH) for name in LABELS},
        )
        try:
            text.encode()
            document.date.written.encode()
            orjson.dumps([document.id, document.meta, document.target, *(record.get(name) for name in LABELS)])
        except (UnicodeEncodeError, TypeError) as error:
            raise InputError(f"The document cannot be stored as UTF-8 JSON: {error}.") from error
        return document


def documents_of(rows: Any) -> Iterator[Document]:
    """The documents in a DataFrame, or in some mappings or documents."""
    if is_frame(rows):
        rows = rows_of(rows)
    for number, row in enumerate(rows, 1):
        try:
            yield row if isinstance(row, Document) else Document.from_record(row)
        except InputError as error:
            raise InputError(f"Row {number}: {error}") from error


def levels_of(value: Any) -> Iterator[list[Any]]:
    """A value alone, then the keys and items in it, then those in them, and so on."""
    level = [value]
    while level:
        yield level
        containers = [item for item in level if isinstance(item, _CONTAINERS)]
        level = []
        for container in containers:
            level.extend(container)
            if isinstance(container, dict):
                level.extend(container.values())


def is_too_deep(value: Any) -> bool:
    """Whether anything lies within more than `MAX_DEPTH` objects and arrays."""
    return any(islice(levels_of(value), MAX_DEPTH + 1, None))


def too_deep() -> InputError:
    return InputError(f"Objects and arrays are nested over {MAX_DEPTH} deep. Flatten them.")


def _text(record: Mapping[str, Any]) -> str:
    text = record.get("text")
    if not isinstance(text, str) or not text or text.isspace():
        raise InputError("The text is empty. Give each document a `text`.")
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"The text has over {MAX_TEXT_LENGTH:,} characters. Split it into parts.")
    return text


def _meta(record: Mapping[str, Any], date_field: str) -> dict[str, Any]:
    """A record's `meta`, together with those of its fields that a document does not have."""
    meta = {} if is_blank(record.get("meta")) else record["meta"]
    if not isinstance(meta, Mapping):
        raise InputError("`meta` must be an object.")
    taken = (*FIELDS, date_field)
    others = {name: value for name, value in record.items() if name not in taken and not is_blank(value)}
    return _finite(others | dict(meta))


def _split_off_tokens(meta: dict[str, Any], text: str) -> tuple[Sequence[Token], dict[str, Any]]:
    """The tokens that `meta` gives for a text, and `meta` without the fields that went into them."""
    forms = _strings(meta.get("tokens"))
    if not forms:
        return (), meta
    tokens = aligned(text, forms, _strings(meta.get("lemmas")), _strings(meta.get("pos")))
    if not tokens:
        return tokens, meta
    used = [name for name in ANNOTATION if len(_strings(meta.get(name))) == len(forms)]
    return tokens, {name: value for name, value in meta.items() if name not in used}


def _finite(value: Any) -> Any:
    """A value with null for NaN and infinity, which JSON lacks."""
    if isinstance(value, dict):
        return {name: _finite(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _strings(value: Any) -> list[str]:
    """The strings in a list of them, or between the spaces of one. Any other value has none."""
    if isinstance(value, str):
        return value.split(" ")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return value
    return []


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _label(value: Any, name: str, limit: int) -> str | None:
    """A field such as the id or title as a checked string, or None if it is blank."""
    if is_blank(value):
        return None
    if not isinstance(value, str | int | float):
        raise InputError(f"`{name}` must be a string. Put structured data in `meta`.")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    label = str(value).strip()
    if len(label) > limit or "\0" in label:
        raise InputError(f"`{name}` must have at most {limit:,} characters, and no NUL among them.")
    return label


def _mark(value: Any, text: str) -> Mark | None:
    """The mark in the field `target`, checked against its text, or None if that is blank."""
    if is_blank(value):
        return None
    fields = value if isinstance(value, Mapping) else {}
    word = _label(fields.get("word"), "target.word", _MAX_WORD_LENGTH)
    start = fields.get("start")
    end = fields.get("end")
    if word is None or type(start) is not int or type(end) is not int:
        raise InputError('`target` must look like {"word": "bank", "start": 4, "end": 8}.')
    start, end = in_code_points(text, word, start, end)
    if not 0 <= start < end <= len(text):
        raise InputError(
            f"The target {start}..{end} lies outside the text of {len(text)} characters. "
            "Count code points from 0, with `end` just past the word."
        )
    return Mark(word, start, end)
