"""A pack: some consecutive segments, merged into flat arrays with postings.

Segments are what is stored, and packs are what is searched. No answer depends on how segments are put into packs.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scan_core.arrays import Bools, Ints, bounds_of, end_to_end, kernel
from scan_core.days import Dates
from scan_core.index.names import Column, Strings, as_arrow, coded, grouped, read_only
from scan_core.index.segment import SegmentBody, SegmentHead, spellings_of
from scan_core.progress import checkpoint

FULL_WEIGHT = 8_000_000  # in tokens. Making such a pack takes about a second and 200 MB.
_STRING_WEIGHT = 4  # a type or a document takes about as much memory as this many tokens
_SEGMENT_WEIGHT = 2000  # loading a segment takes about as long as packing this many tokens
_TYPE_FIELDS = "spellings", "terms", "forms", "tags"  # the strings that tell types apart
Derived = TypeVar("Derived")


class _Kept(NamedTuple):
    variant: str
    value: Any


class Annex:
    """Keeps what has been worked out from one pack. This one keeps it in memory."""

    def __init__(self) -> None:
        self._kept: dict[str, _Kept] = {}

    def get(self, name: str, kind: type[Derived], make: Callable[[], Derived], variant: str = "") -> Derived:
        """What `make` gives, now or from an earlier call. Of the variants under one name, only the last is kept.

        `kind` is a dataclass of flat arrays, or of such dataclasses.
        """
        checkpoint()
        kept = self._kept.get(name)
        if kept is None or kept.variant != variant:
            kept = _Kept(variant, self._obtain(name, kind, make, variant))
            self._kept[name] = kept
        return kept.value

    def _obtain(self, name: str, kind: type[Derived], make: Callable[[], Derived], variant: str) -> Derived:
        return make()


@dataclass(frozen=True, eq=False)
class Pack:
    """D documents with N tokens of T types. A type is a spelling with its term, word form and part of speech."""

    weights: Ints  # (segments,) see `FULL_WEIGHT`

    numbers: Ints  # (D,) rising
    keys: Strings
    dates: Dates
    genres: Column  # "" where unknown
    authors: Column
    mark_words: Column  # "" where the document is no marked use
    mark_starts: Ints
    mark_ends: Ints
    order: Ints  # (D,) the documents by first day, then by id
    ranks: Ints  # (D,) each document's place in `order`
    bounds: Ints  # (D + 1,) into the tokens

    spellings: Column  # (T,)
    terms: Column
    forms: Column  # see `Pipeline.word_form`
    tags: Column  # "" where unknown
    content: Bools
    lengths: Ints  # of the spelling
    posting_bounds: Ints  # (T + 1,) into `postings`

    types: Ints  # (N,)
    starts: Ints  # (N,) offset in the document
    gaps: Ints  # (N,) the separator before the token
    postings: Ints  # (N,) the tokens, grouped by type

    annex: Annex = field(default_factory=Annex)

    def __len__(self) -> int:
        return len(self.numbers)

    def documents_of(self, tokens: Ints) -> Ints:
        """The document that holds each token."""
        return np.searchsorted(self.bounds, tokens, "right") - 1

    def frequencies(self, types: Ints) -> Ints:
        """How many tokens each of some types has, in all documents."""
        return self.posting_bounds[types + 1] - self.posting_bounds[types]

    def tokens_of(self, types: Ints) -> tuple[Ints, Ints]:
        """The tokens of some types in the order of the text, and the type of each."""
        runs = [self.postings[self.posting_bounds[kind] : self.posting_bounds[kind + 1]] for kind in types.tolist()]
        tokens = end_to_end(runs)
        order = np.argsort(tokens, kind="stable")
        return tokens[order], np.repeat(types, [len(run) for run in runs])[order]

    def type_counts(self, is_counted: Bools) -> Ints:
        """(T,) how often each type occurs in some documents. At most half of the documents are read."""
        if 2 * np.count_nonzero(is_counted) > len(self):
            return np.diff(self.posting_bounds) - self.type_counts(~is_counted)
        return _count_types(self.types, self.bounds, np.flatnonzero(is_counted), len(self.content))


def packs_of(segments: Iterable[tuple[int, SegmentHead, SegmentBody]]) -> Iterator[Pack]:
    """Packs of consecutive segments, each given with the number of its first document. All but the last are full."""
    pieces: list[dict[str, Any]] = []
    weight = 0
    for number, head, body in segments:
        pieces.append(_piece(number, head, body))
        weight += pieces[-1]["weight"]
        if weight >= FULL_WEIGHT:
            yield _joined(pieces)
            weight = 0
    if pieces:
        yield _joined(pieces)


def distinct_rows(columns: Iterable[Ints]) -> tuple[Ints, Ints]:
    """For a table of numbers below 2³², one place of each distinct row, and each row's place among those."""
    codes: Any = np.int64(0)  # of each row, by the columns so far
    for column in columns:
        pairs = codes << 32 | column.astype(np.int64)
        _, firsts, codes = np.unique(pairs, return_index=True, return_inverse=True)
    return firsts, codes


def _piece(number: int, head: SegmentHead, body: SegmentBody) -> dict[str, Any]:
    """A segment's fields as arrays, which take a fifth of the memory of its lists.

    They are in a dict, so that each can be taken out and freed as soon as it has been joined to the others.
    """
    return {
        "weight": _SEGMENT_WEIGHT + len(body.types) + _STRING_WEIGHT * (len(head.terms) + len(head.keys)),
        # of each document
        "numbers": number + np.arange(len(head.keys)),
        "keys": as_arrow(head.keys),
        "days": head.dates.days,
        "date_lengths": head.dates.lengths,
        "genres": as_arrow(head.genres),
        "authors": as_arrow(head.authors),
        "sizes": np.diff(head.bounds),
        "mark_words": as_arrow([mark.word if mark else "" for mark in head.marks]),
        "mark_starts": np.array([mark.start if mark else 0 for mark in head.marks], np.int32),
        "mark_ends": np.array([mark.end if mark else 0 for mark in head.marks], np.int32),
        # of each type
        "spellings": as_arrow(spellings_of(body, head.lengths)),
        "terms": as_arrow(head.terms),
        "forms": as_arrow(head.forms),
        "tags": as_arrow(head.tags),
        "content": head.content,
        "lengths": head.lengths.astype(np.int32),
        # of each token
        "types": body.types,
        "starts": body.starts.astype(np.int32, copy=False),
        "gaps": body.gaps.astype(np.uint8, copy=False),
    }


def _joined(pieces: list[dict[str, Any]]) -> Pack:
    """One pack of some pieces. The list is emptied on the way, to free their memory."""

    def pop_array(name: str) -> Any:
        return read_only(np.concatenate([piece.pop(name) for piece in pieces]))

    def pop_strings(name: str) -> pa.Array:
        return pa.concat_arrays([piece.pop(name) for piece in pieces])

    # A type that several segments have becomes one type of the pack.
    type_bounds = bounds_of([len(piece["content"]) for piece in pieces])
    names = {}
    codes = {}
    for name in _TYPE_FIELDS:
        names[name], codes[name] = coded(pop_strings(name))
    content = pop_array("content")
    distinct, new_types = distinct_rows([*codes.values(), content])
    for piece, (first, stop) in zip(pieces, pairwise(type_bounds), strict=True):
        piece["types"] = new_types[first:stop].astype(np.int32)[piece["types"]]
    types = pop_array("types")
    postings, posting_bounds = grouped(types, len(distinct))

    def type_column(name: str) -> Column:
        return Column.of_codes(names[name], codes[name][distinct])

    keys = pop_strings("keys")
    dates = Dates(pop_array("days"), pop_array("date_lengths"))
    order = by_date_and_id(dates, keys)
    pack = Pack(
        weights=np.array([piece["weight"] for piece in pieces], np.int64),
        numbers=pop_array("numbers"),
        keys=Strings.of(keys),
        dates=dates,
        genres=Column.of(pop_strings("genres")),
        authors=Column.of(pop_strings("authors")),
        mark_words=Column.of(pop_strings("mark_words")),
        mark_starts=pop_array("mark_starts"),
        mark_ends=pop_array("mark_ends"),
        order=order.astype(np.int32),
        ranks=np.argsort(order).astype(np.int32),
        bounds=read_only(bounds_of(pop_array("sizes"))),
        spellings=type_column("spellings"),
        terms=type_column("terms"),
        forms=type_column("forms"),
        tags=type_column("tags"),
        content=read_only(content[distinct]),
        lengths=read_only(pop_array("lengths")[distinct]),
        posting_bounds=posting_bounds,
        types=types,
        starts=pop_array("starts"),
        gaps=pop_array("gaps"),
        postings=postings,
    )
    pieces.clear()
    return pack


def by_date_and_id(dates: Dates, keys: pa.Array) -> Ints:
    """The order of some documents. Ids go by their code points, and equal documents keep their order."""
    table = pa.table({"day": dates.first_days, "key": keys})
    return pc.sort_indices(table, [("day", "ascending"), ("key", "ascending")]).to_numpy().astype(np.int64)


@kernel
def _count_types(types: Ints, bounds: Ints, documents: Ints, type_count: int) -> Ints:
    counts = np.zeros(type_count, np.int64)
    for document in documents:
        for at in range(bounds[document], bounds[document + 1]):
            counts[types[at]] += 1
    return counts
