"""The token index of a corpus: its packs, under one vocabulary and one table of documents.

`rows` finds documents in the packs, and `counting` sums their terms.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, Self

import numpy as np

from scan_core.arrays import Bools, Ints, end_to_end
from scan_core.days import YEAR, Dates
from scan_core.documents import Document, documents_of
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.counting import commonest, count_documents, count_terms, mostly_content
from scan_core.index.names import Names
from scan_core.index.pack import Pack, packs_of
from scan_core.index.rows import PackedIndex, by_date, dates_of, of_whole, sizes_of
from scan_core.index.segment import SegmentBody, SegmentHead, annotated, build_segment, in_batches
from scan_core.index.totals import DateTotals
from scan_core.index.views import Marks, Numbering
from scan_core.periods import MAX_PERIODS, ONE_YEAR, USUAL_COUNT, Interval, Periods
from scan_core.spans import Span
from scan_core.text.pipeline import Pipeline
from scan_core.text.tags import universal_tag

# How many of the corpus's own a message lists.
_SHOWN_TAGS = 20
_SHOWN_GENRES = 30


class Index(PackedIndex):
    """Tokens by document, and the tokens of each word. Its packs come in order of number.

    Opening packs costs almost nothing. What spans the corpus, such as `vocabulary` or `years`, is made on first use,
    and finding a word needs none of it.
    """

    def __init__(self, pipeline: Pipeline, packs: Iterable[Pack], removed: Collection[int] = ()) -> None:
        super().__init__(pipeline, packs, removed)
        self.marks = Marks(self.packs, self.firsts, self.alive)

    @classmethod
    def build(cls, documents: Iterable[Document | Mapping[str, Any]], pipeline: Pipeline | None = None) -> Self:
        """The index of some documents, mappings or a DataFrame, in memory. They are numbered from 0, in order."""
        pipeline = pipeline or Pipeline()
        return cls(pipeline, packs_of(_segments(documents_of(documents), pipeline)))

    @property
    def whole(self) -> "Index":
        """The index of the whole corpus, which decides what a word means in any part of it."""
        return self

    def within(self, rows: Bools) -> "Index":
        """The index of a subcorpus: the same packs, with only some documents alive."""
        return Subindex(self.whole, self.alive & rows)

    @property
    def nbytes(self) -> int:
        """The bytes that it holds by now, beside its packs."""
        values = list(vars(self).values())  # a copy, since another thread may cache a value meanwhile
        return sum(getattr(value, "nbytes", 0) for value in values if value is not self.whole)

    @of_whole
    def tags(self) -> list[str]:
        return sorted({tag for pack in self.packs for tag in pack.tags.names})

    @of_whole
    def numbers(self) -> Ints:
        return end_to_end(pack.numbers for pack in self.packs)

    @of_whole
    def dates(self) -> Dates:
        return Dates.joined(pack.dates for pack in self.packs)

    @of_whole
    def sizes(self) -> Ints:
        """(rows,) the tokens in each document."""
        return end_to_end(np.diff(pack.bounds) for pack in self.packs)

    @of_whole
    def genres(self) -> Ints:
        """(rows,) into `genre_names`."""
        return end_to_end(map(self._genre_ids.of_items, range(len(self.packs))))

    @of_whole
    def genre_names(self) -> list[str]:
        return list(self._genre_ids.names)

    @of_whole
    def authors(self) -> Ints:
        """(rows,) into `author_names`."""
        return end_to_end(map(self._author_ids.of_items, range(len(self.packs))))

    @property
    def author_names(self) -> Names:
        return self._author_ids.names

    @of_whole
    def span(self) -> Span:
        return self._filled_totals().span

    @of_whole
    def usual_span(self) -> Span:
        """The years that default periods cover. A few far or future years lie outside it."""
        return self._filled_totals().usual_span

    @of_whole
    def ranks(self) -> Ints:
        """(rows,) each document's place when sorted by date, then by id."""
        return np.argsort(by_date(self, np.arange(len(self.keys))))

    @of_whole
    def sources(self) -> Ints:
        """(rows,) a negative code for each document's author or, where none is named, the document's own rank."""
        return np.where(self.authors == self.author_names.find(""), self.ranks, -1 - self.authors)

    def rows_of(self, numbers: Ints) -> Ints:
        """The row of each document, given its number."""
        return np.searchsorted(self.numbers, numbers)

    def require(self, span: Span) -> Span:
        """The same span. One that misses the corpus altogether is refused."""
        if not span.overlaps(self.span):
            raise InputError(f"The span {span} misses the corpus. Choose one within {self.span}.")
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

    def years_between(self, start: int | str | None, end: int | str | None) -> Span:
        """The span between two dates, either of which defaults to an end of `usual_span`."""
        usual = self.usual_span
        first = usual.first_day if start is None else Span(start, start).first_day
        last = usual.last_day if end is None else Span(end, end).last_day
        if start is None and last < first:
            first = min(self.span.first_day, last)
        if end is None and last < first:
            last = max(self.span.last_day, first)
        return self.require(Span.of_days(first, last) if start is None or end is None else Span(start, end))

    def periods(
        self,
        interval: Interval | str | int | None = None,
        span: Span | None = None,
        start: int | str | None = None,
        about: int = USUAL_COUNT,
    ) -> Periods:
        """Periods that cover a span, by default `usual_span`. Without an interval they are no finer than the dates.

        A stretch of a longer corpus keeps to years if it has few dates in each, as with one speech a year.
        """
        span = span or self.usual_span
        text = self.whole._date_totals.during(Span(span.start, span.end))
        is_sparse = len(text.dates) < 2 * len(np.unique(text.dates.years))
        precision = YEAR if is_sparse and not span.includes(self.usual_span) else text.precision
        return Periods.covering(span, interval, start, about, precision)

    @of_whole
    def time_unit(self) -> Interval:
        """A year, or the month, week or day by which a corpus of few years goes."""
        interval = self.periods(about=MAX_PERIODS).interval
        return ONE_YEAR if interval.years else interval

    def coarse_notice(self, periods: Periods, rows: Bools | None = None) -> list[str]:
        """A warning, if some documents count in no period because their dates are too coarse."""
        totals = self.date_totals(rows)
        count = int(totals.documents[periods.too_coarse(totals.dates)].sum())
        if not count:
            return []
        documents = "1 document is" if count == 1 else f"{count:,} documents are"
        return [f"{documents} left out, for want of a date as fine as periods of {periods.interval}."]

    def during(self, span: Span | Periods | None) -> Bools:
        """(rows,) the living documents that a span holds, or one of some periods."""
        if span is None or span.holds(self._date_totals.dates).all():
            return self.alive
        return self.alive & span.holds(self.dates)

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
        return count_terms(self, rows, content_only)

    def document_counts(self, rows: Bools) -> Ints:
        """(vocabulary,) how many of some documents hold each content term."""
        return count_documents(self, rows)

    @cached_property
    def counts(self) -> Ints:
        """(vocabulary,) how often each term occurs in the whole corpus."""
        return self.term_counts(self.alive, content_only=False)

    def most_frequent(self, count: int, span: Span | None = None) -> list[str]:
        """The `count` commonest content terms of a span, the commonest first."""
        counts = self.term_counts(self.during(span))
        counts[~self.content_terms] = 0
        return [self.vocabulary[term] for term in commonest(counts, count)]

    def date_totals(self, rows: Bools | None = None) -> DateTotals:
        """The text of each date in some documents: by default, in all that are alive."""
        if rows is None or rows is self.alive:
            return self._date_totals
        return DateTotals.of(self.dates[rows], self.sizes[rows])

    @of_whole
    def content_terms(self) -> Bools:
        """(vocabulary,) whether most of each term's uses are content words. A few *cans* do not make *can* one."""
        return mostly_content(self, self.term_ids)

    @of_whole
    def content_forms(self) -> Bools:
        """(forms,) whether most of each word form's uses are content words."""
        return mostly_content(self, self.form_ids)

    def _filled_totals(self) -> DateTotals:
        if not len(self._date_totals.dates):
            raise TooLittleDataError("The corpus has no documents yet. Upload some first.")
        return self._date_totals

    @of_whole
    def _genre_ids(self) -> Numbering:
        return Numbering([pack.genres for pack in self.packs])

    @of_whole
    def _author_ids(self) -> Numbering:
        return Numbering([pack.authors for pack in self.packs])

    @cached_property
    def _date_totals(self) -> DateTotals:
        """The totals of each pack, which are kept with it, less those of the documents that are not alive."""
        of_packs = [pack.annex.get("dates", DateTotals, partial(_totals_of, pack)) for pack in self.packs]
        removed = np.flatnonzero(~self.alive)
        less_removed = DateTotals.of(dates_of(self, removed), sizes_of(self, removed), sign=-1)
        return DateTotals.summed([*of_packs, less_removed])


class Subindex(Index):
    """An index and a mask: only some of its documents are alive. It has the whole's rows, vocabulary and span."""

    def __init__(self, whole: Index, alive: Bools) -> None:
        self._whole = whole
        self.alive = alive
        self.marks = Marks(whole.packs, whole.firsts, self.alive)

    @property
    def whole(self) -> Index:
        return self._whole

    def __getattr__(self, name: str) -> Any:
        return getattr(self._whole, name)


def _segments(documents: Iterable[Document], pipeline: Pipeline) -> Iterator[tuple[int, SegmentHead, SegmentBody]]:
    """The segments of some documents, each with the number of its first."""
    number = 0
    for batch in in_batches(documents, lambda document: len(document.text)):
        head, body = build_segment(annotated(batch, pipeline), pipeline)
        yield number, head, body
        number += len(batch)


def _totals_of(pack: Pack) -> DateTotals:
    return DateTotals.of(pack.dates, np.diff(pack.bounds))
