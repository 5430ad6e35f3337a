"""One immutable piece of the token index: a small head, and a body that is loaded on demand."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self, TypeVar

import numpy as np

from scan_core import archive
from scan_core.arrays import Bools, Ints, bounds_of
from scan_core.dates.date import as_array
from scan_core.days import Dates
from scan_core.documents import Document, Mark
from scan_core.index.neighbours import with_settled_lemmas
from scan_core.index.supplied import with_supplied, word_types_of
from scan_core.progress import checkpoint
from scan_core.text.annotation import Token
from scan_core.text.pipeline import Pipeline

# Raise it with any change to what a segment holds, or to the rules for words. Each corpus is then indexed again.
INDEX_VERSION = 4
SEGMENT_CHARACTERS = 6_000_000  # about a million tokens, whose types nearly always fit 16 bits
SEGMENT_DOCUMENTS = 20_000
_FORMAT = 1
_LISTS = "terms", "forms", "tags", "keys", "genres", "authors"
_BLANK = "…"
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class SegmentHead:
    """The types and documents of a segment. A type is a spelling with its term and part of speech."""

    terms: list[str]  # (types,)
    forms: list[str]  # (types,) see `Pipeline.word_form`
    tags: list[str]  # (types,) universal part of speech, or "" where unknown
    content: Bools  # (types,)
    lengths: Ints  # (types,) of the spelling
    keys: list[str]  # (documents,)
    dates: Dates  # (documents,)
    genres: list[str]  # (documents,) "" where unknown
    authors: list[str]  # (documents,) "" where unknown
    marks: list[Mark | None]  # (documents,)
    bounds: Ints  # (documents + 1,) into the body

    def to_bytes(self) -> bytes:
        lists = {name: getattr(self, name) for name in (*_LISTS, "marks")}
        arrays = {name: getattr(self, name) for name in ("content", "lengths", "bounds")}
        arrays |= {"days": self.dates.days, "date_lengths": self.dates.lengths}
        return archive.pack("segment head", _FORMAT, lists, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        meta, arrays = archive.unpack(blob, "segment head", _FORMAT)
        fields: dict[str, Any] = {name: meta[name] for name in _LISTS}
        fields["dates"] = Dates(arrays.pop("days"), arrays.pop("date_lengths"))
        marks = [Mark(**mark) if mark else None for mark in meta["marks"]]
        fields.update(arrays)
        return cls(marks=marks, **fields)

    def has_words_of(self, blob: bytes) -> bool:
        """Whether a stored head, of any version, has the same terms and word forms, and as many tokens."""
        meta, arrays = archive.unpack(blob, "segment head", sys.maxsize)
        words = set(zip(meta["terms"], meta["forms"], strict=True))
        return words == set(zip(self.terms, self.forms, strict=True)) and np.array_equal(arrays["bounds"], self.bounds)


@dataclass(frozen=True)
class SegmentBody:
    """Every token of a segment, function words included."""

    types: Ints  # (tokens,)
    starts: Ints  # (tokens,) offset in the document
    gaps: Ints  # (tokens,) the separator before the token
    spellings: str  # the spellings of all types, end to end

    @property
    def nbytes(self) -> int:
        return self.types.nbytes + self.starts.nbytes + self.gaps.nbytes + 2 * len(self.spellings)

    def to_bytes(self) -> bytes:
        steps = np.diff(self.starts, prepend=0).astype("<i4")
        arrays = {"types": _planes(self.types), "steps": _planes(steps), "gaps": self.gaps}
        return archive.pack("segment body", _FORMAT, {"spellings": self.spellings}, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        meta, arrays = archive.unpack(blob, "segment body", _FORMAT)
        starts = np.cumsum(_from_planes(arrays["steps"]), dtype=np.int32)
        return cls(_from_planes(arrays["types"]), starts, arrays["gaps"], meta["spellings"])


def build_segment(documents: Sequence[Document], pipeline: Pipeline) -> tuple[SegmentHead, SegmentBody]:
    """The segment of some documents. The pipeline's rules find the tokens of those that bring none."""
    texts = [document.text for document in documents]
    supplied = [() if pipeline.verbatim else document.tokens for document in documents]
    untokenised = ["" if given else text for text, given in zip(texts, supplied, strict=True)]
    tokens = pipeline.tokenise(untokenised)
    if any(supplied):
        tokens, word_types = with_supplied(tokens, texts, supplied, pipeline)
    else:
        word_types = word_types_of(tokens)
    if not pipeline.verbatim:
        tokens, word_types = with_settled_lemmas(tokens, word_types, texts, pipeline.language)
    analyses = pipeline.analyse_types(word_types)
    head = SegmentHead(
        terms=[analysis.term for analysis in analyses],
        forms=[analysis.word_form for analysis in analyses],
        tags=[tag for _, _, tag, _ in word_types],
        content=np.array([analysis.is_content for analysis in analyses], bool),
        lengths=np.array([len(form) for form in tokens.forms], np.int32),
        keys=[document.key for document in documents],
        dates=as_array(document.date for document in documents),
        genres=[document.genre or "" for document in documents],
        authors=[document.author or "" for document in documents],
        marks=[document.target for document in documents],
        bounds=tokens.bounds,
    )
    types = tokens.types.astype(np.uint16) if len(analyses) <= 1 << 16 else tokens.types
    return head, SegmentBody(types, tokens.starts, tokens.gaps, "".join(tokens.forms))


def annotated(
    documents: Iterable[Document], pipeline: Pipeline, tick: Callable[[], None] = checkpoint
) -> list[Document]:
    """The documents, with the tokens of the pipeline's tagger, if it has one. `tick` may raise to stop it."""
    if not pipeline.has_tagger:
        return list(documents)
    return [replace(each, tokens=pipeline.annotated(each.text, each.tokens, tick)) for each in documents]


def indexed_words(documents: Sequence[Document], pipeline: Pipeline) -> list[list[Token]]:
    """The words of each document as the index would have them, each with its term for a lemma."""
    head, body = build_segment(documents, pipeline)
    terms, tags = (np.array(values, object)[body.types] for values in (head.terms, head.tags))
    ends = body.starts + head.lengths[body.types]
    words = list(map(Token, body.starts.tolist(), ends.tolist(), terms, tags))
    return [words[start:stop] for start, stop in pairwise(head.bounds.tolist())]


def with_blanks(head: SegmentHead, body: SegmentBody, sizes: Mapping[int, int]) -> tuple[SegmentHead, SegmentBody]:
    """A segment in which some empty documents, given by their places, have so many blank tokens, and no id."""
    if not sizes:
        return head, body
    counts = np.array([sizes.get(place, 0) for place in range(len(head.keys))])
    before = np.repeat(head.bounds[:-1], counts)
    starts = np.arange(len(before)) - np.repeat(bounds_of(counts)[:-1], counts)
    new_head = replace(
        head,
        terms=[*head.terms, _BLANK],
        forms=[*head.forms, _BLANK],
        tags=[*head.tags, ""],
        content=np.append(head.content, False),
        lengths=np.append(head.lengths, len(_BLANK)),
        keys=["" if place in sizes else key for place, key in enumerate(head.keys)],
        bounds=head.bounds + bounds_of(counts),
    )
    types = np.insert(body.types.astype(np.int32), before, len(head.terms))
    gaps = np.insert(body.gaps, before, 0)
    return new_head, SegmentBody(types, np.insert(body.starts, before, starts), gaps, body.spellings + _BLANK)


def in_batches(items: Iterable[_Item], length_of: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    """Group a stream into the batches that make one segment each, given the length of an item's text."""
    batch: list[_Item] = []
    size = 0
    for item in items:
        checkpoint()
        batch.append(item)
        size += length_of(item)
        if size >= SEGMENT_CHARACTERS or len(batch) >= SEGMENT_DOCUMENTS:
            yield batch
            batch = []
            size = 0
    if batch:
        yield batch


def spellings_of(body: SegmentBody, lengths: Ints) -> list[str]:
    """The spelling of each type, given the length of each."""
    edges = bounds_of(lengths).tolist()
    return [body.spellings[start:end] for start, end in pairwise(edges)]


def _planes(values: Ints) -> Ints:
    """Little-endian bytes, lowest first: (itemsize, N). The high planes compress to almost nothing."""
    return values.astype(values.dtype.newbyteorder("<")).view(np.uint8).reshape(-1, values.itemsize).T


def _from_planes(planes: Ints) -> Ints:
    """The numbers whose bytes `_planes` gave."""
    values = planes[-1].astype(np.uint16 if len(planes) == 2 else np.int32)
    for plane in planes[-2::-1]:
        values <<= 8
        values |= plane
    return values
