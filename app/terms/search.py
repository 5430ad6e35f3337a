"""Search: ranked documents with highlighted passages, and what the query is called now."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import PageRequest
from app.corpora.documents import texts_at
from app.corpora.lines import uses_of
from app.corpora.service import Corpus
from app.entries.edited import EditedModel, open_model
from app.senses.store import trained_words
from app.terms import findings, prepared
from app.terms.counted import Asked
from app.terms.schemas import Counted, Match, Matches, MatchGroup, Passage
from scan_core.arrays import Bools, Ints
from scan_core.corpus.index import Index, numbers_of, years_of
from scan_core.corpus.ordering import foremost
from scan_core.corpus.snippets import spot_of
from scan_core.corpus.targets import Target
from scan_core.corpus.uses import DocumentCounts, Uses
from scan_core.terms import search as ranking
from scan_core.text.passages import words_around

_PASSAGE = 120  # characters on each side of its central match
_GROUPED = 10


@dataclass(frozen=True)
class _Term:
    """The uses that count for one term of a query."""

    counts: DocumentCounts
    spans_in: Callable[[Ints], Ints]  # (3, N) the row, start and end of at least those in some rising rows, in order

    @classmethod
    def of_uses(cls, uses: Uses, index: Index) -> Self:
        return cls(uses.by_document, lambda rows: uses.spans(index, uses.within(rows)))

    @classmethod
    def of_spans(cls, spans: Ints) -> Self:
        return cls(DocumentCounts.of(spans[0]), lambda rows: spans)


@dataclass(frozen=True)
class Search:
    corpus: Corpus
    weighting: ranking.Weighting
    interval_years: int | None
    allowed: Bools  # (rows,)

    def run(self, query: str, paging: PageRequest, word: str | None, sense: str | None, grouped: bool) -> Matches:
        corpus = self.corpus
        asked = [Asked.of(corpus, term) for term in ranking.query_terms(query, corpus.index)]
        uses = {own.target.key: _Term.of_uses(own.uses, corpus.index) for own in asked}
        search = self
        if sense is not None:
            search, uses = self._in_sense(asked, word or _trained_word(corpus, asked), sense)
        items, total = search._ranked(uses, paging)
        terms = [Counted(**own.account(search.allowed)) for own in asked]
        return Matches(
            **dict(paging.page(items, total)),
            terms=terms,
            warnings=[warning for term in terms for warning in term.warnings],
            groups=self._groups(query) if grouped else [],
        )

    def _in_sense(self, asked: list[Asked], word: str, sense: str) -> tuple["Search", dict[str, _Term]]:
        """The search among documents that have a word in one sense and every phrase, and the uses that then count.

        A term that holds the word counts only where the word has that sense.
        """
        index = self.corpus.index
        stored = open_model(self.corpus.whole, word)
        in_sense = _uses_in(stored, sense)
        in_any = _uses_in(stored, None)
        allowed = self.allowed & _having(index, in_sense)
        kept = {}
        for own in asked:
            found = own.uses.spans(index, np.arange(len(own.uses)))
            is_the_word = own.target.key == stored.row.word
            kept[own.target.key] = in_sense if is_the_word else found[:, _hold(found, in_sense) | ~_hold(found, in_any)]
            if len(index.pipeline.forms(own.typed)) > 1:
                allowed &= _having(index, kept[own.target.key])
        allowed &= _having(index, *kept.values())
        kept[stored.row.word] = in_sense
        return replace(self, allowed=allowed), {key: _Term.of_spans(spans) for key, spans in kept.items()}

    def _ranked(self, terms: dict[str, _Term], paging: PageRequest) -> tuple[list[Match], int]:
        index = self.corpus.index
        periods = ranking.slices(index, self.interval_years)
        matches = ranking.Matches.of(index, [term.counts for term in terms.values()])
        scores = ranking.scores(index, matches, self.weighting, periods)
        standings = ranking.standings(index, matches, periods)
        wanted = np.flatnonzero(self.allowed[matches.rows])
        merits = scores[wanted].round(9), matches.counts.sum(axis=0)[wanted]
        page = wanted[foremost(index, matches.rows[wanted], paging.slice.stop, merits)[paging.slice]]

        rows = matches.rows[page]
        tables = [term.spans_in(np.sort(rows)) for term in terms.values()]
        shown = dict(zip(numbers_of(index, rows).tolist(), page.tolist(), strict=True))
        found = {}
        for _, document, text in texts_at(self.corpus, [(number, 0, 0) for number in shown]):
            match = shown[document.number]
            row = matches.rows[match]
            spans = [table[1:, slice(*np.searchsorted(table[0], [row, row + 1]))] for table in tables]
            found[document.number] = Match(
                document=document.key,
                score=scores[match],
                counts=dict(zip(terms, matches.counts[:, match].tolist(), strict=True)),
                standing=(None, "seminal", "review")[standings[match]],
                passage=_passage(text, spans),
                **{name: getattr(document, name) for name in ("year", "title", "author", "genre")},
            )
        return [found[number] for number in shown if number in found], len(wanted)

    def _groups(self, query: str) -> list[MatchGroup]:
        corpus, lexicon = self.corpus, prepared.lexicon(self.corpus)
        unit = lexicon.find(query)
        short = [
            item for item in findings.acronyms_of(corpus, query) if item.acronym.lower() != query.strip('" ').lower()
        ]
        pairs = [] if unit is None else [pair for pair in prepared.successors(corpus, unit) if pair.is_sure]
        tacit = [item for item in findings.tacit_of(corpus, query) if item.unit == unit]
        found: list[tuple[Any, int, list[str]]] = [
            ("now abbreviated", item.overtook or int(years_of(corpus.index, item.short[0]).min()), [item.acronym])
            for item in short[:1]
        ]
        abbreviations = {item.acronym.lower() for item in short}
        found += [
            ("now called something else", p.year, [name])
            for p in pairs
            if (name := lexicon.name(p.new)) not in abbreviations
        ]
        found += [("now tacit", item.year, [lexicon.name(sign.unit) for sign in item.signs]) for item in tacit]
        groups = []
        for heading, since, terms in found:
            uses = {
                term: _Term.of_uses(uses_of(corpus, Target.exactly(term, corpus.index)), corpus.index) for term in terms
            }
            later = replace(self, allowed=self.allowed & (corpus.index.years >= since))
            items, total = later._ranked(uses, PageRequest(0, _GROUPED))
            groups.append(MatchGroup(heading=heading, terms=terms, since=since, total=total, items=items))
        return groups


def _trained_word(corpus: Corpus, asked: list[Asked]) -> str:
    """The query's one trained term, or else the one trained word in its phrases."""
    models = trained_words(corpus).keys()
    inner = {term for own in asked for form in own.target.forms[:1] for term in form}
    trained = models & {own.target.key for own in asked} or models & inner
    if len(trained) != 1:
        raise InvalidError(
            f"The query holds {len(trained)} trained words. Name the one whose sense you mean with `word`."
        )
    return trained.pop()


def _uses_in(stored: EditedModel, sense: str | None) -> Ints:
    """(3, N) the row, start and end of a model's uses in one sense, or of all, in the order of the index."""
    index = stored.corpus.index
    uses = stored.fitted.snippets if sense is None else stored.model.snippets.take(stored.uses_of(sense))
    table = np.stack([index.rows_of(uses.documents), uses.starts, uses.ends])
    table = table[:, np.lexsort(table[::-1])]
    return table[:, index.alive[table[0]]]


def _having(index: Index, *tables: Ints) -> Bools:
    """(rows,) the documents that have a use in any of some (3, N) tables."""
    having = np.zeros(len(index.keys), bool)
    for rows, _, _ in tables:
        having[rows] = True
    return having


def _hold(outer: Ints, inner: Ints) -> Bools:
    """Whether each of some uses has one of some others inside it."""
    rows, starts, ends = outer.astype(np.int64)
    spots = spot_of(inner[0].astype(np.int64), inner[1])
    return np.searchsorted(spots, spot_of(rows, ends)) > np.searchsorted(spots, spot_of(rows, starts))


def _passage(text: str, spans: list[Ints]) -> Passage:
    """The stretch that holds the most of the query's terms. `spans` has each term's (2, N) starts and ends."""
    matches = np.concatenate(spans, axis=1)
    near = np.stack(
        [np.diff(np.searchsorted(own[0], [matches[0] - _PASSAGE, matches[0] + _PASSAGE]), axis=0)[0] for own in spans]
    )
    first, stop = matches[:, np.argmax(100 * (near > 0).sum(axis=0) + near.sum(axis=0))].tolist()
    start, end = words_around(text, first, stop, _PASSAGE)
    inside = matches[:, (matches[0] >= start) & (matches[1] <= end)] - start
    return Passage(start=start, text=text[start:end], highlights=sorted(map(tuple, inside.T.tolist())))
