"""The documents that a read is about."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends

from app.api.periods import OptionalSpanText, period_fields
from app.corpora.corpus import Corpus
from app.corpora.subcorpora import CurrentSubcorpus
from scan_core.arrays import Bools
from scan_core.periods import USUAL_COUNT, Interval, Periods
from scan_core.spans import Span


@dataclass(frozen=True)
class Scope:
    """The living documents of a span and a genre, in a corpus or a subcorpus."""

    corpus: Corpus
    years: Span | None = None
    genre: str | None = None

    @property
    def key(self) -> tuple[Span | None, str | None]:
        return self.years, self.genre

    @property
    def rows(self) -> Bools:
        index = self.corpus.index
        if self.key == (None, None):
            return index.alive
        return self.corpus.cached(("rows", self.key), lambda: index.select(self.years, self.genre), len)

    def period_fields(self, periods: Periods) -> list[dict[str, Any]]:
        """The fields of each `Period`. One is partial if the corpus or these years cover only a part of it.

        Its label ends where these years do, so that it opens no more than was counted.
        """
        years = self.years
        span = self.corpus.whole.index.date_totals().span_in(periods)
        fields = period_fields(periods, years.within(span) if years and years.overlaps(span) else span)
        for of_period, period in zip(fields, periods, strict=True):
            if years and years.overlaps(period):
                of_period["label"] = period.within(years).label
        return fields

    def periods(self, interval: Interval | None, about: int = USUAL_COUNT) -> Periods:
        """The corpus's periods. Months, weeks and days cover only the scope, and follow its length by default."""
        index = self.corpus.index
        if self.years and self.years.overlaps(index.usual_span):
            own = index.periods(interval, self.years.within(index.usual_span), about=about)
            if not own.interval.years:
                return own
        return index.periods(interval, about=about)

    def coarse_notice(self, periods: Periods) -> list[str]:
        """A warning, if some of its documents are dated too coarsely for some periods. Most corpora have none."""
        index = self.corpus.index
        return index.coarse_notice(periods) and index.coarse_notice(periods, self.rows)


def _scope(corpus: CurrentSubcorpus, years: OptionalSpanText = None, genre: str | None = None) -> Scope:
    return Scope(corpus, corpus.span(years), genre)


CurrentScope = Annotated[Scope, Depends(_scope)]
