"""The collocates and fixed phrases of a word, or of one of its senses."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.corpora.lines import stream_of
from app.corpora.subcorpora import checked_where
from app.entries import uses as model_uses
from app.entries.edited import EditedModel
from app.senses.store import trained_words
from app.terms.queries import WordQuery
from app.terms.schemas import (
    Collocate,
    Collocates,
    CollocatesByPeriod,
    ComparedCollocate,
    ComparedCollocates,
    Group,
    InGroup,
    PeriodCollocate,
    PeriodCollocates,
    PeriodScore,
    Phrase,
)
from app.terms.scope import Scope
from scan_core.days import Dates
from scan_core.periods import Periods
from scan_core.targets.surroundings import Lines, Sides
from scan_core.targets.targets import Target
from scan_core.terms.collocates import (
    CollocateTable,
    Comparison,
    ComparisonOrder,
    Cooccurrences,
    Strength,
    period_frequencies,
)
from scan_core.terms.phrases import FixedPhrase, fixed_phrases

_DECIMALS = 3  # of a logDice
_PHRASE_BYTES = 500


@dataclass(frozen=True)
class Node:
    """The uses whose collocates are counted."""

    scope: Scope
    target: Target
    key: Hashable
    lines: Lines
    dates: Dates

    @classmethod
    def of_word(cls, query: WordQuery, scope: Scope) -> Self:
        lines = Lines.of_uses(stream_of(scope.corpus), query.uses, scope.rows[query.uses.rows])
        key = query.key, scope.key
        return cls(scope, query.target, key, lines, scope.corpus.index.dates[lines.rows])

    @classmethod
    def of_sense(cls, stored: EditedModel, sense: str, scope: Scope) -> Self:
        """The uses of one sense in a scope. `stored` is the model for the whole corpus."""
        uses = model_uses.select(stored, sense, scope.years, among=model_uses.inside(stored, scope.corpus))
        key = stored.key, sense, scope.key
        return cls(scope, stored.target, key, model_uses.lines_of(stored, uses), stored.model.snippets.dates[uses])


@dataclass(frozen=True)
class CollocateQuery:
    """Which collocates a request asks for."""

    node: Node
    periods: Periods
    side: Sides
    within: int
    function_words: bool
    min_count: int

    def overall(self, paging: PageRequest) -> Collocates:
        table = self.table()
        periods = self.node.scope.period_fields(self.periods)
        items = [
            Collocate(
                word=collocate.word,
                log_dice=_rounded(collocate.overall),
                count=collocate.overall.count,
                left=collocate.left,
                right=collocate.right,
                frequency=collocate.frequency,
                periods=_curve(periods, collocate.by_period),
            )
            for collocate in table.overall(paging.slice)
        ]
        page = paging.page(items, len(table.ranked_terms))
        return Collocates(**dict(page), term=self.node.target.key, uses=table.uses, warnings=self._warnings)

    def by_period(self, count: int, paging: PageRequest) -> CollocatesByPeriod:
        """The `count` strongest collocates of each period."""
        periods = []
        all_fields = self.node.scope.period_fields(self.periods)
        for fields, period in zip(all_fields, self.table().by_period(count), strict=True):
            collocates = [
                PeriodCollocate(word=word, count=strength.count, log_dice=_rounded(strength))
                for word, strength in period.collocates.items()
            ]
            periods.append(PeriodCollocates(**fields, uses=period.uses, collocates=collocates))
        return CollocatesByPeriod(**dict(paging.cut(periods)), warnings=self._warnings)

    @property
    def _warnings(self) -> list[str]:
        return [f"{notice} The totals have all." for notice in self.node.scope.coarse_notice(self.periods)]

    def table(self) -> CollocateTable:
        node = self.node
        scope = node.scope
        corpus = scope.corpus
        cooccurrences = corpus.cached(
            ("cooccurrences", node.key, self.periods, self.side, self.within),
            lambda: Cooccurrences.of(node.lines, node.dates, self.periods, self.side, self.within),
            lambda counted: counted.nbytes,
        )
        frequencies = corpus.cached(
            ("frequencies", scope.key, self.periods),
            lambda: period_frequencies(corpus.index, scope.rows, self.periods),
            lambda table: table.nbytes,
        )
        return CollocateTable(
            corpus.index, node.target, cooccurrences, frequencies, self.function_words, self.min_count
        )


QueryIn = Callable[[Corpus], CollocateQuery]  # the same request, of any subcorpus


def compared(
    corpus: Corpus, query_in: QueryIn, by: str, values: tuple[str, str], order: ComparisonOrder, paging: PageRequest
) -> ComparedCollocates:
    """The collocates in two values of a field. Each takes the place of any condition on that field in `where`."""
    field = corpus.typed_field(by).name
    outer = corpus.whole.within(tuple(condition for condition in corpus.where if condition[0] != field))
    parts = [outer.within(checked_where(corpus, [(field, [value])])) for value in values]
    if parts[0].where == parts[1].where:
        raise InvalidError(f"`first` and `second` are the same {field}. Choose two different values.")
    tables = [query_in(part).table() for part in parts]
    comparison = Comparison.of(tables[0], tables[1], order)

    def in_group(group: int, place: int) -> InGroup:
        strength = Strength(int(comparison.counts[group, place]), comparison.log_dice[group, place])
        return InGroup(count=strength.count, log_dice=_rounded(strength) if strength.count else None)

    items = [
        ComparedCollocate(
            word=corpus.index.vocabulary[int(comparison.terms[place])],
            first=in_group(0, place),
            second=in_group(1, place),
            keyness=round(comparison.keyness[place], _DECIMALS),
        )
        for place in range(len(comparison.terms))[paging.slice]
    ]
    first, second = (
        Group(value=value, where=[f"{name}:{text}" for name, texts in part.where for text in texts], uses=table.uses)
        for value, part, table in zip(values, parts, tables, strict=True)
    )
    page = paging.page(items, len(comparison.terms))
    return ComparedCollocates(**dict(page), term=tables[0].target.key, by=field, first=first, second=second)


def _curve(periods: list[dict[str, Any]], strengths: list[Strength]) -> list[PeriodScore]:
    return [
        PeriodScore(**period, count=strength.count, log_dice=_rounded(strength) if strength.count else None)
        for period, strength in zip(periods, strengths, strict=True)
    ]


def phrases(node: Node, paging: PageRequest) -> Page[Phrase]:
    """A page of a word's fixed phrases."""
    corpus = node.scope.corpus

    def load() -> list[FixedPhrase]:
        return fixed_phrases(corpus.index, node.lines, node.scope.rows)

    listed = corpus.cached(("phrases", node.key), load, lambda listed: _PHRASE_BYTES * len(listed))
    trained = trained_words(corpus)
    items = [
        Phrase(
            phrase=phrase.written,
            term=phrase.term,
            count=phrase.count,
            documents=phrase.documents,
            log_dice=round(phrase.log_dice, _DECIMALS),
            trained=phrase.term in trained,
        )
        for phrase in listed[paging.slice]
    ]
    return paging.page(items, len(listed))


def _rounded(strength: Strength) -> float:
    return float(np.round(strength.log_dice, _DECIMALS))
