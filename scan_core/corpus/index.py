"""The token index of a corpus: its packs, under one vocabulary and one table of documents."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import Any, Self

import numpy as np
import pyarrow as pa

from scan_core.arrays import Bools, Ints, bounds_of, end_to_end, kernel
from scan_core.corpus.documents import Document, documents_of
from scan_core.corpus.names import Names
from scan_core.corpus.pack import Pack, by_year_and_id, packs_of
from scan_core.corpus.segment import SegmentBody, SegmentHead, build_segment, in_batches
from scan_core.corpus.views import Keys, Marks, Numbering
from scan_core.corpus.years import YearTotals
from scan_core.errors import InputError, TooLittleDataError
from scan_core.periods import Span
from scan_core.text.pipeline import Pipeline
from scan_core.text.tags import universal_tag

SegmentSource = tuple[int, SegmentHead, Callable[[], SegmentBody]]
# How many of the corpus's own a message lists.
_SHOWN_TAGS = 20
_SHOWN_GENRES = 30


class Index:
    """Tokens by document, and the tokens of each word. A row is a document's place in the order of numbers.

    Each source is a pack, or else a segment: the number of its first document, its head, and a function that loads
    its body. Sources come in order of number. Documents whose numbers are `removed` keep their rows but are not alive.

    Opening packs costs almost nothing. What spans the corpus, such as `vocabulary` or `years`, is made on first use,
    and finding a word needs none of it.
    """

    def __init__(
        self, pipeline: Pipeline, sources: Iterable[Pack | SegmentSource], removed: Collection[int] = ()
    ) -> None:
        self.pipeline = pipeline
        self.packs = list(_packed(sources))
        self.firsts = bounds_of([len(pack) for pack in self.packs])  # (packs + 1,) each pack's first row
        self.keys = Keys(self.packs, self.firsts)
        self.term_ids = Numbering([pack.terms for pack in self.packs])
        self.alive = np.ones(len(self.keys), bool)
        self.alive[self._rows_among(np.fromiter(removed, np.int64))] = False
        self.marks = Marks(self.packs, self.firsts, self.alive)

    @classmethod
    def build(cls, documents: Iterable[Document | Mapping[str, Any]], pipeline: Pipeline | None = None) -> Self:
        """The index of some documents, mappings or a DataFrame, in memory. They are numbered from 0, in order."""
        pipeline = pipeline or Pipeline()
        return cls(pipeline, packs_of(_segments(documents_of(documents), pipeline)))

    @property
    def vocabulary(self) -> Names:
        return self.term_ids.names

    @cached_property
    def form_ids(self) -> Numbering:
        return Numbering([pack.forms for pack in self.packs])

    @property
    def forms(self) -> Names:
        return self.form_ids.names

    @cached_property
    def tags(self) -> list[str]:
        return sorted({tag for pack in self.packs for tag in pack.tags.names})

    @cached_property
    def numbers(self) -> Ints:
        return end_to_end(pack.numbers for pack in self.packs)

    @cached_property
    def years(self) -> Ints:
        return end_to_end(pack.years for pack in self.packs)

    @cached_property
    def sizes(self) -> Ints:
        """(rows,) the tokens in each document."""
        return end_to_end(np.diff(pack.bounds) for pack in self.packs)

    @cached_property
    def genres(self) -> Ints:
        """(rows,) into `genre_names`."""
        return end_to_end(map(self._genre_ids.of_items, range(len(self.packs))))

    @cached_property
    def genre_names(self) -> list[str]:
        return list(self._genre_ids.names)

    @cached_property
    def authors(self) -> Ints:
        """(rows,) into `author_names`."""
        return end_to_end(map(self._author_ids.of_items, range(len(self.packs))))

    @property
    def author_names(self) -> Names:
        return self._author_ids.names

    @cached_property
    def span(self) -> Span:
        if not len(self._year_totals.years):
            raise TooLittleDataError("The corpus has no documents yet. Upload some first.")
        return self._year_totals.span

    @cached_property
    def ranks(self) -> Ints:
        """(rows,) each document's place when sorted by year, then by id."""
        return np.argsort(by_date(self, np.arange(len(self.keys))))

    @cached_property
    def sources(self) -> Ints:
        """(rows,) a negative code for each document's author or, where none is named, the document's own rank."""
        return np.where(self.authors == self.author_names.find(""), self.ranks, -1 - self.authors)

    def rows_of(self, numbers: Ints) -> Ints:
        """The row of each document, given its number."""
        return np.searchsorted(self.numbers, numbers)

    def require(self, span: Span) -> Span:
        """The same span. One that misses the corpus altogether is refused."""
        if not span.overlaps(self.span):
            raise InputError(f"The span {span} misses the corpus. Choose years within {self.span}.")
        return span

    def require_tags(self, written: Sequence[str]) -> list[str]:
        """Parts of speech in their universal form. One that the corpus lacks is refused."""
        tags = [universal_tag(tag) for tag in written]
        known = [tag for tag in self.tags if tag]
        if not known:
            raise InputError("The corpus has no parts of speech. Upload tagged files, or use the pipeline spacy.")
        if unknown := [tag for tag in tags if tag not in known]:
            choices = ", ".join(known[:_SHOWN_TAGS])
            raise InputError(f"The corpus has no part of speech {unknown[0]!r}. Choose among {choices}.")
        return tags

    def years_between(self, start: int | None, end: int | None) -> Span:
        """The span between two years, either of which defaults to the corpus's end."""
        if start is None:
            start = self.span.start if end is None else min(self.span.start, end)
        if end is None:
            end = max(self.span.end, start)
        return self.require(Span(start, end))

    def during(self, span: Span | None) -> Bools:
        """(rows,) the living documents of a span."""
        if span is None or span.holds(self._year_totals.years).all():
            return self.alive
        return self.alive & span.holds(self.years)

    def select(self, span: Span | None = None, genre: str | None = None) -> Bools:
        """(rows,) the living documents of a span and a genre."""
        if genre is None:
            return self.during(span)
        wanted = [at for at, name in enumerate(self.genre_names) if name.casefold() == genre.casefold()]
        if not wanted:
            known = ", ".join(filter(None, self.genre_names[:_SHOWN_GENRES])) or "none"
            raise InputError(f"The corpus has no genre {genre!r}. Its genres are: {known}.")
        return self.during(span) & np.isin(self.genres, wanted)

    def term_counts(self, rows: Bools, content_only: bool = True) -> Ints:
        """(vocabulary,) how often each term occurs in some documents."""
        counts = np.zeros(len(self.vocabulary), np.int64)
        for part in parts_of(self):
            by_type = part.pack.type_counts(rows[part.rows])
            if content_only:
                by_type = np.where(part.pack.content, by_type, 0)
            np.add.at(counts, part.terms, by_type)
        return counts

    def document_counts(self, rows: Bools) -> Ints:
        """(vocabulary,) how many of some documents hold each content term."""
        counts = np.zeros(len(self.vocabulary), np.int64)
        for part in parts_of(self):
            _count_documents(part.pack.types, part.pack.bounds, np.flatnonzero(rows[part.rows]), part.words, counts)
        return counts

    @cached_property
    def counts(self) -> Ints:
        """(vocabulary,) how often each term occurs in the whole corpus."""
        return self.term_counts(self.alive, content_only=False)

    def most_frequent(self, count: int, span: Span | None = None) -> list[str]:
        """The `count` commonest content terms of a span, the commonest first."""
        counts = self.term_counts(self.during(span))
        if self.pipeline.rules > 1:
            counts[~content_terms(self)] = 0
        return [self.vocabulary[term] for term in commonest(counts, count)]

    @cached_property
    def _genre_ids(self) -> Numbering:
        return Numbering([pack.genres for pack in self.packs])

    @cached_property
    def _author_ids(self) -> Numbering:
        return Numbering([pack.authors for pack in self.packs])

    @cached_property
    def _year_totals(self) -> YearTotals:
        """The totals of each pack, which are kept with it, less those of the documents that are not alive."""
        of_packs = [pack.annex.get("years", YearTotals, partial(_totals_of, pack)) for pack in self.packs]
        removed = np.flatnonzero(~self.alive)
        less_removed = YearTotals.of(years_of(self, removed), sizes_of(self, removed), sign=-1)
        return YearTotals.summed([*of_packs, less_removed])

    @cached_property
    def _content_terms(self) -> Bools:
        return self._mostly_content(self.term_ids)

    @cached_property
    def _content_forms(self) -> Bools:
        return self._mostly_content(self.form_ids)

    def _mostly_content(self, ids: Numbering) -> Bools:
        leads = np.zeros(len(ids), np.int64)
        for part in parts_of(self):
            counts = part.pack.type_counts(self.alive[part.rows])
            np.add.at(leads, ids.of_items(part.place), np.where(part.pack.content, counts, -counts))
        return leads > 0

    def _rows_among(self, numbers: Ints) -> Ints:
        """The rows of those of some numbers that the index has."""
        rows = []
        for part in parts_of(self):
            present = part.pack.numbers
            inside = numbers[(numbers >= present[0]) & (numbers <= present[-1])]
            places = np.searchsorted(present, inside)
            rows.append(part.first + places[present[places] == inside])
        return end_to_end(rows)


class Subindex(Index):
    """An index in which only some documents are alive. It shares the whole's rows, vocabulary and span."""

    _OF_THE_LIVING = "counts", "_year_totals"  # the cached values that depend on which documents are alive

    def __init__(self, whole: Index, rows: Bools) -> None:
        for name, value in list(vars(whole).items()):  # a copy, since another thread may cache a value meanwhile
            if name not in self._OF_THE_LIVING:
                vars(self)[name] = value
        self.whole = whole
        self.alive = whole.alive & rows
        self.marks = Marks(self.packs, self.firsts, self.alive)

    @cached_property
    def span(self) -> Span:
        return self.whole.span

    @cached_property
    def _content_terms(self) -> Bools:
        return self.whole._content_terms

    @cached_property
    def _content_forms(self) -> Bools:
        return self.whole._content_forms


# These are not methods, so that they stay out of the class's public surface.


@dataclass(frozen=True)
class PlacedPack:
    """A pack in its index."""

    index: Index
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


def whole_of(index: Index) -> Index:
    """The index of the whole corpus, which decides what a word means in any part of it."""
    return index.whole if isinstance(index, Subindex) else index


def parts_of(index: Index) -> Iterator[PlacedPack]:
    for place, (pack, first) in enumerate(zip(index.packs, index.firsts.tolist(), strict=False)):
        yield PlacedPack(index, place, pack, first)


def by_part(index: Index, rows: Ints) -> Iterator[tuple[Pack, slice, Ints]]:
    """For rising rows: each pack that has some, which of them those are, and their places in the pack."""
    edges = np.searchsorted(rows, index.firsts.astype(rows.dtype))
    for place in np.flatnonzero(np.diff(edges)).tolist():
        stretch = slice(edges[place], edges[place + 1])
        yield index.packs[place], stretch, rows[stretch] - index.firsts[place]


def years_of(index: Index, rows: Ints) -> Ints:
    """`index.years[rows]` for rising rows, at a cost that does not grow with the corpus."""
    return end_to_end(pack.years[documents] for pack, _, documents in by_part(index, rows))


def sizes_of(index: Index, rows: Ints) -> Ints:
    """`index.sizes[rows]` for rising rows, at a cost that does not grow with the corpus."""
    return end_to_end(
        pack.bounds[documents + 1] - pack.bounds[documents] for pack, _, documents in by_part(index, rows)
    )


def numbers_of(index: Index, rows: Ints) -> Ints:
    """`index.numbers[rows]` for rows in any order, at a cost that does not grow with the corpus."""
    distinct, places = np.unique(rows, return_inverse=True)
    return end_to_end(pack.numbers[documents] for pack, _, documents in by_part(index, distinct))[places]


def by_date(index: Index, rows: Ints) -> Ints:
    """The order of some rising rows by year, then by id."""
    keys = [pack.keys.arrow.take(documents) for pack, _, documents in by_part(index, rows)]
    if not keys:
        return np.zeros(0, np.int64)
    return by_year_and_id(years_of(index, rows), pa.concat_arrays(keys))


def year_totals(index: Index, rows: Bools | None = None) -> YearTotals:
    """The text of each year in some documents: by default, in all that are alive."""
    if rows is None or rows is index.alive:
        return index._year_totals
    return YearTotals.of(index.years[rows], index.sizes[rows])


def count_of(index: Index, term: str) -> int:
    """How often one term occurs in the whole corpus."""
    count = 0
    for part in parts_of(index):
        types = part.pack.terms.items_named(term)
        if not len(types):
            continue
        if index.alive[part.rows].all():
            count += int(part.pack.frequencies(types).sum())
        else:
            tokens, _ = part.pack.tokens_of(types)
            count += int(index.alive[part.rows_of(tokens)].sum())
    return count


def content_terms(index: Index) -> Bools:
    """(vocabulary,) whether most of each term's uses are content words. A few *cans* do not make *can* one."""
    return index._content_terms


def content_forms(index: Index) -> Bools:
    """(forms,) whether most of each word form's uses are content words."""
    return index._content_forms


def commonest(counts: Ints, limit: int, least: int = 1) -> Ints:
    """The places of up to `limit` counts of at least `least`, the highest first. Of equal ones, the earliest."""
    places = np.flatnonzero(counts >= least)
    if len(places) > limit > 0:
        cutoff = np.partition(counts[places], -limit)[-limit]
        places = places[counts[places] >= cutoff]
    return places[np.argsort(-counts[places], kind="stable")[:limit]]


def footprint(index: Index) -> int:
    """The bytes that an index holds by now, beside its packs."""
    return sum(getattr(value, "nbytes", 0) for value in list(vars(index).values()))


def _segments(documents: Iterable[Document], pipeline: Pipeline) -> Iterator[tuple[int, SegmentHead, SegmentBody]]:
    """The segments of some documents, each with the number of its first."""
    number = 0
    for batch in in_batches(documents, lambda document: len(document.text)):
        head, body = build_segment(batch, pipeline)
        yield number, head, body
        number += len(batch)


def _packed(sources: Iterable[Any]) -> Iterator[Pack]:
    """The packs among some sources, with each run of segments between them loaded and packed."""
    for is_packed, run in groupby(sources, lambda source: isinstance(source, Pack)):
        if is_packed:
            yield from run
        else:
            yield from packs_of((number, head, load_body()) for number, head, load_body in run)


def _totals_of(pack: Pack) -> YearTotals:
    return YearTotals.of(pack.years, np.diff(pack.bounds))


@kernel
def _count_documents(types: Ints, bounds: Ints, documents: Ints, words: Ints, counts: Ints) -> None:
    seen_in = np.full(len(counts), -1, np.int32)
    for document in documents:
        for at in range(bounds[document], bounds[document + 1]):
            word = words[types[at]]
            if word >= 0 and seen_in[word] != document:
                seen_in[word] = document
                counts[word] += 1
