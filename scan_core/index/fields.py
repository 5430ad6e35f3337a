"""The fields of documents, such as author or country, by which a subcorpus is chosen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
import pyarrow.compute as pc

from scan_core.arrays import Bools, Ints, end_to_end, ranges
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.index.names import Column, Names, united

NAMED_FIELDS = "author", "genre", "category", "title"
Condition = tuple[str, tuple[str, ...]]  # a field, and the values of which a document must have one
Where = tuple[Condition, ...]  # all of them must hold
NO_VALUE = -1
SEVERAL_VALUES = -2
_LONGEST_VALUE = 200  # characters that are compared
_SHOWN = 20  # names in a message
_LONGEST_SHOWN = 50  # characters of a field's name that a message repeats
_LEAST_SOURCES = 10  # values that a field must have before it can tell who wrote a document


def value_text(value: Any) -> str:
    """A value as it is asked for. A number or a truth value is written as in JSON, and a whole number has no point."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()[:_LONGEST_VALUE].rstrip()


def describe_where(where: Where) -> str:
    return " and ".join(f"{field} is {' or '.join(values)}" for field, values in where)


def fields_of(named: Mapping[str, str | None], meta: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """A document's fields, each with a value. A list gives each of its values, and an object none.

    A field of `meta` that has the name of one of the document's own goes by `meta.` and that name.
    """
    renamed = [(f"meta.{field}" if field in NAMED_FIELDS else field, content) for field, content in meta.items()]
    for field, content in (*named.items(), *renamed):
        if "\0" in field:
            continue
        items = content if isinstance(content, list) else [content]
        texts = [value_text(item) for item in items if isinstance(item, str | int | float)]
        for text in dict.fromkeys(texts):
            if text:
                yield field, text


class _FieldInPack(NamedTuple):
    """One field of a pack. Document `documents[n]` has the value `values[codes[n]]`."""

    values: Names
    documents: Ints
    codes: Ints


@dataclass(frozen=True)
class PackFields:
    """The E values that a pack's documents have."""

    entries: Column  # (E,) the field, a NUL and the value
    documents: Ints  # (E,)

    @classmethod
    def of(cls, values: Iterable[tuple[int, str, str]]) -> Self:
        """The fields of a pack, given each value as a document's place in the pack, a field's name and that value."""
        documents = []
        entries = []
        for document, field, value in values:
            documents.append(document)
            entries.append(f"{field}\0{value}")
        return cls(Column.of(entries), np.array(documents, np.int32))

    def fields(self) -> Iterator[str]:
        """The names of the fields, in order."""
        names = self.entries.names
        at = 0
        while at < len(names):
            field = names[at].partition("\0")[0]
            yield field
            at = names.beginning_with(f"{field}\0").stop

    def field(self, name: str) -> _FieldInPack:
        entries = self.entries
        prefix = f"{name}\0"
        ids = entries.names.beginning_with(prefix)
        values = pc.utf8_slice_codeunits(entries.names.arrow[ids.start : ids.stop], len(prefix))
        bounds = entries.bounds[ids.start : ids.stop + 1]
        counts = np.diff(bounds)
        documents = self.documents[entries.holders[ranges(bounds[:-1], counts)]]
        return _FieldInPack(Names.of(values), documents, np.repeat(np.arange(len(ids)), counts))


@dataclass(frozen=True)
class Field:
    """One field over all rows, removed documents too. Row `rows[n]` has the value `values[codes[n]]`."""

    name: str
    values: Names
    rows: Ints
    codes: Ints
    row_count: int

    @property
    def nbytes(self) -> int:
        return self.values.nbytes + self.rows.nbytes + self.codes.nbytes

    def having(self, values: Sequence[str]) -> Bools:
        """(rows,) the documents that have any of some values."""
        has_value = np.zeros(self.row_count, bool)
        has_value[self.rows[np.isin(self.codes, self.values.find_all(values))]] = True
        return has_value

    def of_rows(self) -> Ints:
        """(rows,) each document's one value, or `NO_VALUE` or `SEVERAL_VALUES`."""
        codes = np.full(self.row_count, NO_VALUE)
        codes[self.rows] = self.codes
        codes[np.bincount(self.rows, minlength=self.row_count) > 1] = SEVERAL_VALUES
        return codes

    def tally(self, weights: Ints | Bools) -> Ints:
        """(values,) the sum of `weights` (rows,) over the documents that have each value."""
        return np.bincount(self.codes, weights[self.rows], len(self.values)).astype(np.int64)

    def spellings_of(self, typed: str) -> list[str]:
        """The value that a user means or, failing that, all that differ from it only in letter case.

        If there is no such value, it is refused.
        """
        text = value_text(typed)
        if text in self.values:
            return [text]
        lowered = pc.utf8_lower(self.values.arrow)
        if alike := self.values.arrow.filter(pc.equal(lowered, text.lower())).to_pylist():
            return alike
        commonest = np.argsort(-np.bincount(self.codes), kind="stable")[:_SHOWN]
        raise InputError(
            f"No document has the {self.name} {text!r}. The commonest are: {', '.join(self.values.take(commonest))}."
        )


def lasting_sources(index: Index, fields: Iterable[Field]) -> Ints:
    """(rows,) a code for who wrote each document, or a negative number.

    It is the value of whichever field has many values that last longest, as countries do in a yearly debate.
    """
    sources = np.full(len(index.alive), NO_VALUE)
    longest = 0.0
    for field in fields:
        duration = _duration(field, index)
        if duration > longest:
            sources = field.of_rows()
            longest = duration
    return sources


def _duration(field: Field, index: Index) -> float:
    """How long a field's values last: the spread of dates around each value's mean, times the documents that have one.

    It is 0 for a field with too few values to be sources.
    """
    is_alive = index.alive[field.rows]
    codes = field.codes[is_alive]
    if len(np.unique(codes)) < _LEAST_SOURCES:
        return 0.0
    rows = field.rows[is_alive]
    days = index.dates.days[rows]
    mean_days = np.bincount(codes, days) / np.maximum(np.bincount(codes), 1)
    return float(np.std(days - mean_days[codes])) * len(np.unique(rows))


@dataclass(frozen=True)
class Fields:
    """All fields of an index's documents."""

    index: Index
    packs: Sequence[PackFields]

    @property
    def names(self) -> list[str]:
        """The document's own fields first, then those of `meta` in alphabetical order."""
        present = {field for pack in self.packs for field in pack.fields()}
        return [field for field in NAMED_FIELDS if field in present] + sorted(present.difference(NAMED_FIELDS))

    def find(self, typed: str) -> str | None:
        """The name of the field that a user means, whatever its letter case, with or without `meta.`"""
        bare = typed.strip().removeprefix("meta.")
        for name in (typed, typed.strip(), bare):
            if any(pack.entries.names.beginning_with(f"{name}\0") for pack in self.packs):
                return name
        return next((name for name in self.names if name.casefold() == bare.casefold()), None)

    def require(self, typed: str) -> str:
        if (name := self.find(typed)) is None:
            known = ", ".join(self.names[:_SHOWN]) or "none"
            raise InputError(f"No document has the field {typed[:_LONGEST_SHOWN]!r}. The corpus's fields are: {known}.")
        return name

    def field(self, name: str) -> Field:
        in_packs = [pack.field(name) for pack in self.packs]
        values, new_codes = united([in_pack.values for in_pack in in_packs])
        rows = []
        codes = []
        for place, in_pack in enumerate(in_packs):
            rows.append(self.index.firsts[place] + in_pack.documents)
            codes.append(new_codes[place][in_pack.codes])
        return Field(name, values, end_to_end(rows), end_to_end(codes), len(self.index.keys))
