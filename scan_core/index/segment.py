"""One immutable piece of the token index: a small head, and a body that is loaded on demand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self, TypeVar

import numpy as np

from scan_core import archive
from scan_core.arrays import Bools, Ints, bounds_of
from scan_core.dates.date import as_array
from scan_core.days import Dates
from scan_core.documents import Document, Mark
from scan_core.index.supplied import with_supplied, word_types_of
from scan_core.progress import checkpoint
from scan_core.text.annotation import Token, spacy_tokens
from scan_core.text.pipeline import Pipeline

SEGMENT_CHARACTERS = 6_000_000  # about a million tokens, whose types nearly always fit 16 bits
SEGMENT_DOCUMENTS = 20_000
_FORMAT = 1
_LISTS = "terms", "forms", "tags", "keys", "genres", "authors"
_ERASED_WORD = "…"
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
    spellings: str  # of the types, with a NUL before and after each. Heads from the first rules may have none.

    def to_bytes(self) -> bytes:
        lists = {name: getattr(self, name) for name in (*_LISTS, "marks", "spellings")}
        arrays = {name: getattr(self, name) for name in ("content", "lengths", "bounds")}
        arrays |= {"days": self.dates.days, "date_lengths": self.dates.lengths}
        return archive.pack("segment head", _FORMAT, lists, arrays)

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        meta, arrays = archive.unpack(blob, "segment head", _FORMAT)
        fields = {name: meta[name] for name in _LISTS}
        if "years" in arrays:
            fields["dates"] = Dates.of_years(arrays.pop("years"))
        else:
            fields["dates"] = Dates(arrays.pop("days"), arrays.pop("date_lengths"))
        fields.update(arrays, spellings=meta.get("spellings", ""))
        marks = [Mark(**mark) if mark else None for mark in meta["marks"]]
        return cls(marks=marks, **fields)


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


def build_segment(
    documents: Sequence[Document], pipeline: Pipeline, tick: Callable[[], None] = lambda: None
) -> tuple[SegmentHead, SegmentBody]:
    """The segment of some documents. `tick` is called often while spaCy works, and may raise to stop it."""
    texts = [document.text for document in documents]
    supplied = [_supplied_tokens(document, pipeline, tick) for document in documents]
    untokenised = ["" if given else text for text, given in zip(texts, supplied, strict=True)]
    tokens = pipeline.tokenise(untokenised)
    if any(supplied):
        tokens, word_types = with_supplied(tokens, texts, supplied, pipeline)
    else:
        word_types = word_types_of(tokens)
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
        spellings=_between_nuls(tokens.forms),
    )
    types = tokens.types.astype(np.uint16) if len(analyses) <= 1 << 16 else tokens.types
    return head, SegmentBody(types, tokens.starts, tokens.gaps, "".join(tokens.forms))


def with_erased(head: SegmentHead, body: SegmentBody, is_erased: Bools) -> tuple[SegmentHead, SegmentBody]:
    """A segment in which some documents have nothing left but their dates and their numbers of tokens."""
    sizes = np.diff(head.bounds)
    is_blank = np.repeat(is_erased, sizes)
    kept, kept_types = np.unique(body.types[~is_blank], return_inverse=True)
    types: Ints = np.full(len(is_blank), len(kept), np.uint16 if len(kept) < 1 << 16 else np.int32)
    types[~is_blank] = kept_types
    places_in_document = np.arange(len(is_blank)) - np.repeat(head.bounds[:-1], sizes)
    starts = np.where(is_blank, places_in_document, body.starts).astype(np.int32)

    def of_types(values: Sequence[str], blank: str = _ERASED_WORD) -> list[str]:
        return [*(values[kind] for kind in kept.tolist()), blank]

    def of_documents(values: Sequence[_Item], blank: _Item) -> list[_Item]:
        return [blank if erased else value for value, erased in zip(values, is_erased.tolist(), strict=True)]

    spellings = of_types(spellings_of(body, head.lengths))
    new_head = replace(
        head,
        terms=of_types(head.terms),
        forms=of_types(head.forms),
        tags=of_types(head.tags, ""),
        content=np.append(head.content[kept], False),
        lengths=np.array([len(spelling) for spelling in spellings], np.int32),
        keys=of_documents(head.keys, ""),
        genres=of_documents(head.genres, ""),
        authors=of_documents(head.authors, ""),
        marks=of_documents(head.marks, None),
        spellings=_between_nuls(spellings),
    )
    return new_head, SegmentBody(types, starts, body.gaps * ~is_blank, "".join(spellings))


def _between_nuls(spellings: Sequence[str]) -> str:
    return "\0".join(["", *(spelling.replace("\0", " ") for spelling in spellings), ""])


def _supplied_tokens(document: Document, pipeline: Pipeline, tick: Callable[[], None]) -> Sequence[Token]:
    """The tokens that a document brings or that spaCy finds. With none, the pipeline's rules find them."""
    if pipeline.verbatim:
        return ()
    if pipeline.name == "spacy" and not any(token.tag for token in document.tokens):
        return spacy_tokens(document.text, pipeline.language, tick)
    return document.tokens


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
