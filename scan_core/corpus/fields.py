"""The fields of documents, such as author or country, by which a subcorpus is chosen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow.compute as pc

from scan_core.arrays import Bools, Ints, ranges
from scan_core.corpus.index import Index
from scan_core.corpus.names import Column, Names, united
from scan_core.errors import InputError

NAMED_FIELDS = "author", "genre", "category", "title"
Condition = tuple[str, tuple[str, ...]]  # a field, and the values of which a document must have one
Where = tuple[Condition, ...]  # all of them must hold
NO_VALUE, SEVERAL_VALUES = -1, -2
_LONGEST_VALUE = 200  # characters that are compared
_SHOWN = 20  # names in a message
_LEAST_SOURCES = 10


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
    renamed = ((f"meta.{field}" if field in NAMED_FIELDS else field, held) for field, held in meta.items())
    for field, held in (*named.items(), *renamed):
        values = (
            value for value in (held if isinstance(held, list) else [held]) if isinstance(value, str | int | float)
        )
        yield from ((field, text) for text in dict.fromkeys(map(value_text, values)) if text and "\0" not in field)


@dataclass(frozen=True)
class PackFields:
    """The E values that a pack's documents have."""

    entries: Column  # (E,) the field, a NUL and the value
    documents: Ints  # (E,)

    @classmethod
    def of(cls, values: Iterable[tuple[int, str, str]]) -> Self:
        """From a document's place in the pack, a field and a value."""
        documents = []
        entries = []
        for document, field, value in values:
            documents.append(document)
            entries.append(f"{field}\0{value}")
        return cls(Column.of(entries), np.array(documents, np.int32))

    def fields(self) -> Iterator[str]:
        names = self.entries.names
        at = 0
        while at < len(names):
            field = names[at].partition("\0")[0]
            yield field
            at = names.beginning_with(f"{field}\0").stop

    def holders(self, field: str) -> tuple[Names, Ints, Ints]:
        """A field's values, and for each time that a document has one: that document, and the value's place."""
        entries = self.entries
        stretch = entries.names.beginning_with(f"{field}\0")
        values = pc.utf8_slice_codeunits(entries.names.arrow[stretch.start : stretch.stop], len(field) + 1)
        bounds = entries.bounds[stretch.start : stretch.stop + 1]
        documents = self.documents[entries.holders[ranges(bounds[:-1], np.diff(bounds))]]
        return Names.of(values), documents, np.repeat(np.arange(len(stretch)), np.diff(bounds))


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
        chosen = np.zeros(self.row_count, bool)
        chosen[self.rows[np.isin(self.codes, self.values.find_all(values))]] = True
        return chosen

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
        """The value that a user means or, failing that, all that differ from it in letter case. None is refused."""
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
    best, longest = np.full(len(index.alive), NO_VALUE), 0.0
    for field in fields:
        living = index.alive[field.rows]
        codes, years = field.codes[living], index.years[field.rows[living]]
        if len(np.unique(codes)) >= _LEAST_SOURCES:
            means = np.bincount(codes, years) / np.maximum(np.bincount(codes), 1)
            if (spread := float(np.std(years - means[codes])) * len(np.unique(field.rows[living]))) > longest:
                best, longest = field.of_rows(), spread
    return best


@dataclass(frozen=True)
class Fields:
    index: Index
    packs: Sequence[PackFields]

    @property
    def names(self) -> list[str]:
        """The document's own fields first, then those of `meta` in alphabetical order."""
        present = {field for pack in self.packs for field in pack.fields()}
        return [field for field in NAMED_FIELDS if field in present] + sorted(present.difference(NAMED_FIELDS))

    def find(self, typed: str) -> str | None:
        """The name of the field that a user means, whatever its letter case, with or without `meta.`"""
        spellings = typed, typed.strip(), typed.strip().removeprefix("meta.")
        for name in spellings:
            if any(pack.entries.names.beginning_with(f"{name}\0") for pack in self.packs):
                return name
        return next((name for name in self.names if name.casefold() == spellings[-1].casefold()), None)

    def require(self, typed: str) -> str:
        if (name := self.find(typed)) is None:
            known = ", ".join(self.names[:_SHOWN]) or "none"
            raise InputError(f"No document has the field {typed[:50]!r}. The corpus's fields are: {known}.")
        return name

    def field(self, name: str) -> Field:
        holders = [pack.holders(name) for pack in self.packs]
        values, new_codes = united([values for values, _, _ in holders])
        rows = [first + documents for first, (_, documents, _) in zip(self.index.firsts, holders, strict=False)]
        codes = [new[codes] for new, (_, _, codes) in zip(new_codes, holders, strict=True)]
        empty = np.zeros(0, np.int64)
        return Field(
            name, values, np.concatenate([empty, *rows]), np.concatenate([empty, *codes]), len(self.index.keys)
        )
