"""From the rows of an index to the packs that hold them, so that a question about few documents reads only those."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

from scan_core.arrays import Ints, bounds_of, end_to_end
from scan_core.days import Dates
from scan_core.index.names import Names
from scan_core.index.pack import Pack, by_date_and_id
from scan_core.index.views import Keys, Numbering
from scan_core.progress import checkpoint
from scan_core.text.pipeline import Pipeline

_Value = TypeVar("_Value")


class of_whole(cached_property[_Value]):
    """A cached property that the index of a subcorpus takes from that of the whole."""

    def __get__(self, index: Any, owner: Any = None) -> _Value:  # type: ignore[override]
        whole = getattr(index, "whole", index)
        return super().__get__(whole, owner)


class PackedIndex:
    """Some packs under one vocabulary and one table of documents. A row is a document's place in the order of numbers.

    Documents whose numbers are `removed` keep their rows but are not alive.
    """

    def __init__(self, pipeline: Pipeline, packs: Iterable[Pack], removed: Collection[int] = ()) -> None:
        self.pipeline = pipeline
        self.packs = list(packs)
        self.firsts = bounds_of([len(pack) for pack in self.packs])  # (packs + 1,) each pack's first row
        self.keys = Keys(self.packs, self.firsts)
        self.term_ids = Numbering([pack.terms for pack in self.packs])
        self.alive = np.ones(len(self.keys), bool)
        self.alive[rows_among(self, np.fromiter(removed, np.int64))] = False

    @property
    def vocabulary(self) -> Names:
        return self.term_ids.names

    @of_whole
    def form_ids(self) -> Numbering:
        return Numbering([pack.forms for pack in self.packs])

    @property
    def forms(self) -> Names:
        return self.form_ids.names


@dataclass(frozen=True)
class PlacedPack:
    """A pack in its index."""

    index: PackedIndex
    place: int  # among the index's packs
    pack: Pack
    first: int  # its first row

    @property
    def rows(self) -> slice:
        return slice(self.first, self.first + len(self.pack))

    @cached_property
    def terms(self) -> Ints:
        """(types,) into the index's vocabulary."""
        return self.index.term_ids.of_items(self.place)

    @cached_property
    def forms(self) -> Ints:
        """(types,) into the index's word forms."""
        return self.index.form_ids.of_items(self.place)

    @property
    def words(self) -> Ints:
        """(types,) the term of each content word, and -1 for the others."""
        return np.where(self.pack.content, self.terms, -1).astype(np.int32)

    def rows_of(self, tokens: Ints) -> Ints:
        """The row of the document that holds each token."""
        return self.first + self.pack.documents_of(tokens)


def placed_packs(index: PackedIndex) -> Iterator[PlacedPack]:
    for place, (pack, first) in enumerate(zip(index.packs, index.firsts.tolist(), strict=False)):
        checkpoint()
        yield PlacedPack(index, place, pack, first)


def by_pack(index: PackedIndex, rows: Ints) -> Iterator[tuple[Pack, slice, Ints]]:
    """For rising rows: each pack that has some, which of them those are, and their places in the pack."""
    edges = np.searchsorted(rows, index.firsts.astype(rows.dtype))
    for place in np.flatnonzero(np.diff(edges)).tolist():
        checkpoint()
        stretch = slice(edges[place], edges[place + 1])
        yield index.packs[place], stretch, rows[stretch] - index.firsts[place]


def dates_of(index: PackedIndex, rows: Ints) -> Dates:
    """`index.dates[rows]` for rising rows, at a cost that does not grow with the corpus."""
    return Dates.joined(pack.dates[documents] for pack, _, documents in by_pack(index, rows))


def sizes_of(index: PackedIndex, rows: Ints) -> Ints:
    """`index.sizes[rows]` for rising rows, at a cost that does not grow with the corpus."""
    return end_to_end(
        pack.bounds[documents + 1] - pack.bounds[documents] for pack, _, documents in by_pack(index, rows)
    )


def numbers_of(index: PackedIndex, rows: Ints) -> Ints:
    """`index.numbers[rows]` for rows in any order, at a cost that does not grow with the corpus."""
    distinct, places = np.unique(rows, return_inverse=True)
    return end_to_end(pack.numbers[documents] for pack, _, documents in by_pack(index, distinct))[places]


def by_date(index: PackedIndex, rows: Ints) -> Ints:
    """The order of some rising rows by first day, then by id."""
    keys = [pack.keys.arrow.take(documents) for pack, _, documents in by_pack(index, rows)]
    if not keys:
        return np.zeros(0, np.int64)
    return by_date_and_id(dates_of(index, rows), pa.concat_arrays(keys))


def rows_among(index: PackedIndex, numbers: Ints) -> Ints:
    """The rows of those of some documents' numbers that the index has."""
    rows = []
    for part in placed_packs(index):
        present = part.pack.numbers
        inside = numbers[(numbers >= present[0]) & (numbers <= present[-1])]
        places = np.searchsorted(present, inside)
        rows.append(part.first + places[present[places] == inside])
    return end_to_end(rows)
