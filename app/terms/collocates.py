"""The collocates and fixed phrases of a word, or of one of its senses."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

import numpy as np

from app.api.schemas import Page, PageRequest
from app.corpora.lines import stream_of, uses_of
from app.corpora.service import Corpus
from app.entries import uses as model_uses
from app.entries.edited import EditedModel
from app.senses.store import trained_words
from app.state.cache import kept_property
from app.terms.counted import Asked
from app.terms.schemas import Collocate, Collocates, PeriodCollocate, PeriodCollocates, PeriodScore, Phrase
from app.terms.scope import Scope
from scan_core.arrays import Bools, Ints
from scan_core.corpus.index import content_terms
from scan_core.corpus.surroundings import Lines, Sides
from scan_core.corpus.targets import Target
from scan_core.periods import Periods
from scan_core.terms.collocates import Cooccurrences, fixed_phrases, log_dice, strongest


@dataclass(frozen=True)
class Node:
    """The uses whose company is counted."""

    scope: Scope
    target: Target
    key: Hashable
    lines: Lines
    years: Ints

    @classmethod
    def of_word(cls, asked: Asked, scope: Scope) -> Self:
        lines = Lines.of_uses(stream_of(scope.corpus), asked.uses).take(scope.rows[asked.uses.rows])
        key = asked.target, asked.source, scope.key
        return cls(scope, asked.target, key, lines, scope.corpus.index.years[lines.rows])

    @classmethod
    def of_sense(cls, stored: EditedModel, sense: str, scope: Scope) -> Self:
        """`stored` is the model for the whole corpus."""
        chosen = model_uses.select(stored, sense, scope.years, among=model_uses.inside(stored, scope.corpus))
        key = stored.key, sense, scope.key
        return cls(scope, stored.target, key, model_uses.lines_of(stored, chosen), stored.model.snippets.years[chosen])


@dataclass(frozen=True)
class Company:
    node: Node
    periods: Periods
    side: Sides
    within: int
    function_words: bool
    min_count: int

    def overall(self, paging: PageRequest) -> Collocates:
        found, frequencies = self._cooccurrences, self._frequencies
        together = found.counts.sum(axis=0)
        ranked = strongest(together, len(self.node.lines), frequencies.sum(axis=0), self._allowed, self.min_count)
        terms = ranked[paging.slice]
        by_period = found.counts[:, terms].toarray().T
        items = [
            Collocate(
                word=self._corpus.index.vocabulary[term],
                log_dice=log_dice(together[term], len(self.node.lines), frequencies[:, term].sum()).round(3),
                count=together[term],
                left=found.left[term],
                right=found.right[term],
                frequency=frequencies[:, term].sum(),
                periods=self._curve(counts, frequencies[:, term]),
            )
            for term, counts in zip(terms.tolist(), by_period, strict=True)
        ]
        return Collocates(**dict(paging.page(items, len(ranked))), term=self.node.target.key, uses=len(self.node.lines))

    def by_period(self, count: int) -> list[PeriodCollocates]:
        """The `count` strongest collocates of each period."""
        periods = []
        for period, span in enumerate(self.periods):
            together = self._cooccurrences.counts[[period]].toarray()[0]
            uses = int(self._cooccurrences.uses[period])
            terms = strongest(together, uses, self._frequencies[period], self._allowed, self.min_count)[:count]
            scores = log_dice(together[terms], uses, self._frequencies[period, terms]).round(3)
            collocates = [
                PeriodCollocate(word=word, count=times, log_dice=score)
                for word, times, score in zip(
                    self._corpus.index.vocabulary.take(terms), together[terms], scores, strict=True
                )
            ]
            periods.append(PeriodCollocates(**vars(span), uses=uses, collocates=collocates))
        return periods

    @property
    def _corpus(self) -> Corpus:
        return self.node.scope.corpus

    @kept_property
    def _cooccurrences(self) -> Cooccurrences:
        def load() -> Cooccurrences:
            periods = self.periods.of(self.node.years)
            return Cooccurrences.of(self.node.lines, periods, self.periods.count, self.side, self.within)

        key = "cooccurrences", self.node.key, self.periods, self.side, self.within
        return self._corpus.cached(key, load, lambda found: found.nbytes)

    @kept_property
    def _frequencies(self) -> Ints:
        """(T, vocabulary) how often each term occurs in the scope."""
        index, scope = self._corpus.index, self.node.scope

        def load() -> Ints:
            rows = (scope.rows & span.holds(index.years) for span in self.periods)
            return np.stack([index.term_counts(chosen, content_only=False).astype(np.int32) for chosen in rows])

        return self._corpus.cached(("frequencies", scope.key, self.periods), load, lambda table: table.nbytes)

    @kept_property
    def _allowed(self) -> Bools:
        index = self._corpus.index
        allowed = content_terms(index) | self.function_words
        own = index.vocabulary.find_all(self.node.target.terms)
        allowed[own[own >= 0]] = False
        return allowed

    def _curve(self, counts: Ints, frequencies: Ints) -> list[PeriodScore]:
        scores = log_dice(counts, self._cooccurrences.uses, frequencies).round(3)
        return [
            PeriodScore(**vars(span), count=count, log_dice=score if count else None)
            for span, count, score in zip(self.periods, counts, scores, strict=True)
        ]


def phrases(node: Node, paging: PageRequest) -> Page[Phrase]:
    """A word's fixed phrases. Each is counted as its own concordance counts it."""
    corpus, rows = node.scope.corpus, node.scope.rows

    def load() -> list[Phrase]:
        listed = {}
        for phrase in fixed_phrases(node.lines, corpus.index.term_counts(rows, content_only=False)):
            target = Target.of(phrase.written, corpus.whole.index)
            uses = uses_of(corpus, target).by_document.among(rows)
            listed[target.key] = Phrase(
                phrase=phrase.written,
                term=target.key,
                count=uses.counts.sum(),
                documents=len(uses.rows),
                log_dice=round(phrase.log_dice, 3),
                trained=False,
            )
        return sorted(listed.values(), key=lambda phrase: -phrase.count)

    found = corpus.cached(("phrases", node.key), load, lambda listed: 500 * len(listed))
    trained = trained_words(corpus)
    items = [phrase.model_copy(update={"trained": phrase.term in trained}) for phrase in found[paging.slice]]
    return paging.page(items, len(found))
