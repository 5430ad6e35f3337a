"""The documents that a read is about."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import Depends

from app.api.periods import OptionalSpanText
from app.corpora.corpus import Corpus
from app.corpora.subcorpora import CurrentSubcorpus
from scan_core.arrays import Bools
from scan_core.spans import Span


@dataclass(frozen=True)
class Scope:
    """The living documents of some years and a genre, in a corpus or a subcorpus."""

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

    def during(self, span: Span) -> "Scope":
        """The part of it in some years, which must overlap its own."""
        years = self.years or self.corpus.index.span
        if span.start <= years.start and years.end <= span.end:
            return self
        return replace(self, years=Span(max(years.start, span.start), min(years.end, span.end)))


def _scope(corpus: CurrentSubcorpus, years: OptionalSpanText = None, genre: str | None = None) -> Scope:
    return Scope(corpus, corpus.span(years), genre)


CurrentScope = Annotated[Scope, Depends(_scope)]
