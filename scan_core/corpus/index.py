"""The token index of a corpus: its segments, under one vocabulary and one table of documents."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints, kernel
from scan_core.corpus.documents import Document, Mark
from scan_core.corpus.segment import SegmentBody, SegmentHead, build_segment, in_batches
from scan_core.errors import InputError, TooLittleDataError
from scan_core.periods import Span
from scan_core.text.pipeline import Pipeline
from scan_core.text.tags import universal_tag


@dataclass(frozen=True)
class Segment:
    """A segment as the index sees it. Its documents are rows `first` onwards of the index."""

    first: int
    bounds: Ints  # (documents + 1,) into the body
    terms: Ints  # (types,) into the index's vocabulary
    forms: Ints  # (types,) into the index's word forms
    tags: Ints  # (types,) into the index's tags
    content: Bools  # (types,)
    lengths: Ints  # (types,)
    spellings: str  # see `SegmentHead`
    body: Callable[[], SegmentBody]

    @property
    def rows(self) -> slice:
        return slice(self.first, self.first + len(self.bounds) - 1)

    @property
    def words(self) -> Ints:
        """(types,) the term of each content word, and -1 for the others."""
        return np.where(self.content, self.terms, -1).astype(np.int32)

    def tagged(self, wanted: Collection[str], names: Sequence[str]) -> Bools:
        """(types,) whether each has one of some parts of speech. `names` are the index's tags."""
        return np.array([name in wanted for name in names])[self.tags]

    def types_spelled(self, spelling: str) -> list[int]:
        wanted, found, kind, counted = f"\0{spelling}\0", [], 0, 0
        at = self.spellings.find(wanted)
        while at >= 0:
            kind += self.spellings.count("\0", counted, at)
            found.append(kind)
            counted, at = at, self.spellings.find(wanted, at + 1)
        return found

    def rows_of(self, positions: Ints) -> Ints:
        """The row of the document that holds each token."""
        return self.first + np.searchsorted(self.bounds, positions, "right") - 1


class Index:
    """Tokens by document, with no postings: finding a word is one compiled pass over 16-bit types.

    Each source is the number of a segment's first document, its head, and a function that loads its body.
    Sources come in order of number. Documents whose numbers are `removed` keep their rows but are not `alive`.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        sources: Iterable[tuple[int, SegmentHead, Callable[[], SegmentBody]]],
        removed: Collection[int] = (),
    ) -> None:
        self.pipeline = pipeline
        self.keys: list[str] = []
        self.marks: dict[str, list[tuple[int, Mark]]] = defaultdict(list)
        self.segments: list[Segment] = []
        terms, forms, tags, genres, authors = (_Coder() for _ in range(5))
        columns = [np.zeros((5, 0), np.int64)]
        dead = set(removed)
        for number, head, body in sources:
            first = len(self.keys)
            self.keys += head.keys
            for at, mark in enumerate(head.marks):
                if mark and number + at not in dead:
                    self.marks[mark.word].append((first + at, mark))
            numbers = number + np.arange(len(head.keys))
            codes = genres.encode(head.genres), authors.encode(head.authors)
            columns.append(np.stack([numbers, head.years, np.diff(head.bounds), *codes]))
            types = (
                terms.encode(head.terms),
                forms.encode(head.forms),
                tags.encode(head.tags),
                head.content,
                head.lengths,
            )
            self.segments.append(Segment(first, head.bounds, *types, head.spellings, body))
        self.marks = dict(self.marks)
        self.numbers, self.years, self.sizes, self.genres, self.authors = np.concatenate(columns, axis=1)
        self.alive = ~np.isin(self.numbers, list(dead))
        # Sorted names make every id independent of the order of uploading.
        self.vocabulary = terms.sort(segment.terms for segment in self.segments)
        self.forms = forms.sort(segment.forms for segment in self.segments)
        self.tags = tags.sort(segment.tags for segment in self.segments)
        self.genre_names = genres.sort([self.genres])
        self.author_names = authors.sort([self.authors])
        self.term_ids = {term: at for at, term in enumerate(self.vocabulary)}

    @classmethod
    def build(cls, documents: Iterable[Document], pipeline: Pipeline | None = None) -> Self:
        """Index documents in memory. They are numbered from 0 in the order given."""
        chosen = pipeline or Pipeline()

        def sources() -> Iterator[tuple[int, SegmentHead, Callable[[], SegmentBody]]]:
            number = 0
            for batch in in_batches(documents, lambda document: len(document.text)):
                head, body = build_segment(batch, chosen)
                yield number, head, lambda body=body: body  # type: ignore[misc]
                number += len(batch)

        return cls(chosen, sources())

    @cached_property
    def span(self) -> Span:
        if not self.alive.any():
            raise TooLittleDataError("The corpus has no documents yet. Upload some first.")
        return Span(int(self.years[self.alive].min()), int(self.years[self.alive].max()))

    @cached_property
    def form_ids(self) -> dict[str, int]:
        return {form: at for at, form in enumerate(self.forms)}

    @cached_property
    def ranks(self) -> Ints:
        """(rows,) each document's place when sorted by year, then by id."""
        years = self.years.tolist()
        order = sorted(range(len(years)), key=lambda row: (years[row], self.keys[row]))
        return np.argsort(np.array(order, np.int64))

    @cached_property
    def sources(self) -> Ints:
        """(rows,) a negative code for each document's author or, where none is named, the document's own rank."""
        return np.where(np.array(self.author_names, bool)[self.authors], -1 - self.authors, self.ranks)

    def rows_of(self, numbers: Ints) -> Ints:
        return np.searchsorted(self.numbers, numbers)

    def require(self, span: Span) -> Span:
        """Refuse a span that misses the corpus altogether."""
        if not span.overlaps(self.span):
            raise InputError(f"The span {span} misses the corpus. Choose years within {self.span}.")
        return span

    def require_tags(self, written: Sequence[str]) -> list[str]:
        """Parts of speech in their universal form. One that the corpus lacks is refused."""
        tags, known = [universal_tag(tag) for tag in written], [tag for tag in self.tags if tag]
        if not known:
            raise InputError("The corpus has no parts of speech. Upload tagged files, or use the pipeline spacy.")
        if unknown := [tag for tag in tags if tag not in known]:
            raise InputError(f"The corpus has no part of speech {unknown[0]!r}. Choose among {', '.join(known[:20])}.")
        return tags

    def years_between(self, start: int | None, end: int | None) -> Span:
        """The span between two years, either of which defaults to the corpus's end."""
        first = min(self.span.start, self.span.start if end is None else end) if start is None else start
        return self.require(Span(first, max(self.span.end, first) if end is None else end))

    def during(self, span: Span | None) -> Bools:
        """(rows,) the living documents of a span."""
        return self.alive if span is None else self.alive & span.holds(self.years)

    def select(self, span: Span | None = None, genre: str | None = None) -> Bools:
        """(rows,) the living documents of a span and a genre."""
        if genre is None:
            return self.during(span)
        wanted = [at for at, name in enumerate(self.genre_names) if name.casefold() == genre.casefold()]
        if not wanted:
            known = ", ".join(filter(None, self.genre_names[:30])) or "none"
            raise InputError(f"The corpus has no genre {genre!r}. Its genres are: {known}.")
        return self.during(span) & np.isin(self.genres, wanted)

    def term_counts(self, rows: Bools, content_only: bool = True) -> Ints:
        """(vocabulary,) how often each term occurs in some documents."""
        counts = np.zeros(len(self.vocabulary), np.int64)
        for segment in self.segments:
            if rows[segment.rows].any():
                own = _count_types(segment.body().types, segment.bounds, rows[segment.rows], len(segment.terms))
                np.add.at(counts, segment.terms, own * segment.content if content_only else own)
        return counts

    def document_counts(self, rows: Bools) -> Ints:
        """(vocabulary,) how many of some documents hold each content term."""
        counts = np.zeros(len(self.vocabulary), np.int64)
        for segment in self.segments:
            if rows[segment.rows].any():
                _count_documents(segment.body().types, segment.bounds, rows[segment.rows], segment.words, counts)
        return counts

    @cached_property
    def counts(self) -> Ints:
        """(vocabulary,) how often each term occurs in the whole corpus."""
        return self.term_counts(self.alive, content_only=False)

    @cached_property
    def _content_leads(self) -> tuple[Ints, Ints]:
        """(vocabulary,) and (forms,) by how many the uses of each as a content word outnumber its others."""
        terms, forms = np.zeros(len(self.vocabulary), np.int64), np.zeros(len(self.forms), np.int64)
        for segment in self.segments:
            own = _count_types(segment.body().types, segment.bounds, self.alive[segment.rows], len(segment.terms))
            np.add.at(terms, segment.terms, np.where(segment.content, own, -own))
            np.add.at(forms, segment.forms, np.where(segment.content, own, -own))
        return terms, forms

    def most_frequent(self, count: int, span: Span | None = None) -> list[str]:
        counts = self.term_counts(self.during(span))
        if self.pipeline.rules > 1:
            counts *= content_terms(self)
        return [self.vocabulary[term] for term in np.argsort(-counts, kind="stable")[:count] if counts[term]]


def content_terms(index: Index) -> Bools:
    """(vocabulary,) whether most of each term's uses are content words. A few *cans* do not make *can* one."""
    return index._content_leads[0] > 0


def content_forms(index: Index) -> Bools:
    """(forms,) the same for word forms."""
    return index._content_leads[1] > 0


class _Coder:
    """Numbers names as they come, and renumbers them in sorted order at the end."""

    def __init__(self) -> None:
        self._codes: dict[str, int] = {}

    def encode(self, names: list[str]) -> Ints:
        codes = self._codes
        return np.array([codes.setdefault(name, len(codes)) for name in names], np.int32)

    def sort(self, coded: Iterable[Ints]) -> list[str]:
        names = sorted(self._codes)
        renumbered = np.argsort(np.array([self._codes[name] for name in names], np.int64))
        for codes in coded:
            codes[:] = renumbered[codes]
        return names


@kernel
def _count_types(types: Ints, bounds: Ints, chosen: Bools, type_count: int) -> Ints:
    counts = np.zeros(type_count, np.int64)
    for document in range(len(chosen)):
        if chosen[document]:
            for at in range(bounds[document], bounds[document + 1]):
                counts[types[at]] += 1
    return counts


@kernel
def _count_documents(types: Ints, bounds: Ints, chosen: Bools, words: Ints, counts: Ints) -> None:
    seen_in = np.full(len(counts), -1, np.int32)
    for document in range(len(chosen)):
        if chosen[document]:
            for at in range(bounds[document], bounds[document + 1]):
                word = words[types[at]]
                if word >= 0 and seen_in[word] != document:
                    seen_in[word] = document
                    counts[word] += 1
