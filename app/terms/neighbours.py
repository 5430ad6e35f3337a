"""The words that could stand in the place of a word or a sense, in some span."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from app.api.schemas import PageRequest
from app.corpora.corpus import Corpus
from app.corpora.documents import quote
from app.entries import uses as model_uses
from app.entries.edited import EditedModel
from app.senses.contexts import substitutes_at
from app.terms.queries import WordQuery
from app.terms.schemas import Neighbour, Neighbours
from app.terms.scope import Scope
from scan_core.arrays import Ints
from scan_core.encoder.catalogue import Size
from scan_core.index.rows import numbers_of
from scan_core.senses.synonyms import pooled
from scan_core.targets.snippets import Place

SAMPLE = 32  # uses that are read for one answer
_MOST_NEIGHBOURS = 30
_QUOTATIONS = 3  # of each
_LIST_BYTES = 2000  # that the substitutes of one use take
_DECIMALS = 3


class _Ranked(NamedTuple):
    rank: int  # of a substitute among those of a use
    place: Place


@dataclass(frozen=True)
class Sample:
    """Some uses that are spread evenly over all that a request asks about."""

    corpus: Corpus
    term: str
    uses: int  # from which they were drawn
    places: Sequence[Place]
    tags: Sequence[str | None]
    encoder: Size = "small"

    @classmethod
    def of_word(cls, query: WordQuery, scope: Scope) -> Self:
        index = scope.corpus.index
        uses = np.flatnonzero(scope.rows[query.uses.rows])
        drawn = query.uses.in_text(index, _spread(uses))
        places = zip(numbers_of(index, drawn.rows).tolist(), drawn.starts.tolist(), drawn.ends.tolist(), strict=True)
        return cls(scope.corpus, query.target.key, len(uses), list(places), [query.target.pos] * len(drawn))

    @classmethod
    def of_sense(cls, stored: EditedModel, sense: str, scope: Scope) -> Self:
        """`stored` is the model for the whole corpus."""
        uses = model_uses.select(stored, sense, scope.years, among=model_uses.inside(stored, scope.corpus))
        drawn = _spread(uses)
        places = stored.model.snippets.places(drawn)
        tags = [stored.pos(stored.outline.resolved(sense))] * len(drawn)
        return cls(scope.corpus, stored.target.key, len(uses), places, tags, stored.settings.encoder or "small")

    @property
    def key(self) -> Hashable:
        return "substitutes", tuple(self.places), tuple(self.tags), self.encoder


def neighbours(sample: Sample, paging: PageRequest) -> Neighbours:
    corpus = sample.corpus

    def load() -> list[list[str]]:
        return substitutes_at(corpus, sample.encoder, sample.places, sample.tags) if sample.places else []

    lists = corpus.cached(sample.key, load, lambda lists: _LIST_BYTES * (1 + len(lists)))
    scores = list(pooled(lists, np.ones(len(lists))).items())[:_MOST_NEIGHBOURS]
    quotations = dict(zip(sample.places, quote(corpus, sample.places, sentences=True), strict=True))
    items = []
    for word, score in scores[paging.slice]:
        uses = zip(lists, sample.places, strict=True)
        best = sorted(_Ranked(words.index(word), place) for words, place in uses if word in words)[:_QUOTATIONS]
        shown = [quotations[use.place] for use in best]
        items.append(Neighbour(word=word, score=round(score, _DECIMALS), quotations=shown))
    page = paging.page(items, len(scores))
    return Neighbours(**dict(page), term=sample.term, uses=sample.uses, sampled=len(sample.places))


def _spread(uses: Ints) -> Ints:
    return uses[np.linspace(0, len(uses) - 1, min(len(uses), SAMPLE)).astype(int)]
