"""Acronyms, replacements and tacit terms, each with its counts and quotations."""

import numpy as np

from app.api.schemas import Page, PageRequest
from app.corpora.documents import quote
from app.corpora.service import Corpus
from app.terms import prepared, schemas
from app.terms.words import curve
from scan_core.arrays import Ints
from scan_core.corpus.index import numbers_of, years_of
from scan_core.corpus.ordering import foremost
from scan_core.corpus.snippets import Place
from scan_core.corpus.targets import Target, find
from scan_core.corpus.uses import DocumentCounts
from scan_core.terms.acronyms import Acronym
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.replacements import Replacement
from scan_core.terms.tacit import Tacit


def acronyms_of(corpus: Corpus, term: str | None) -> list[Acronym]:
    found = prepared.short_forms(corpus)
    if term is None:
        return found
    words = Target.exactly(term, corpus.index).key
    names = {words, term.strip().lower()}
    return [
        item
        for item in found
        if item.acronym.lower() in names
        or (item.expansion[:2] == words[:2] and Target.exactly(item.expansion, corpus.index).key == words)
    ]


def replacements_of(corpus: Corpus, term: str | None) -> list[Replacement]:
    if term is None:
        return prepared.all_replacements(corpus)
    unit = prepared.lexicon(corpus).find(term)
    if unit is None:
        return []
    return sorted(prepared.successors(corpus, unit) + prepared.predecessors(corpus, unit), key=lambda pair: -pair.score)


def tacit_of(corpus: Corpus, term: str | None) -> list[Tacit]:
    """The terms that came to go unsaid, less replaced ones. With a term: those of which it is the term, or a sign."""
    found = prepared.faded(corpus)
    if term is not None:
        unit = prepared.lexicon(corpus).find(term)
        found = [item for item in found if unit in (item.unit, *(sign.unit for sign in item.signs))]
    return [item for item in found if not any(pair.is_sure for pair in prepared.successors(corpus, item.unit))]


def acronyms(
    corpus: Corpus, term: str | None, overtook: bool | None, width: int | None, paging: PageRequest
) -> Page[schemas.Acronym]:
    found = [item for item in acronyms_of(corpus, term) if overtook in (None, item.overtook is not None)]
    periods = corpus.periods(width)
    items = [
        schemas.Acronym(
            acronym=item.acronym,
            expansion=item.expansion,
            overtook=item.overtook,
            acronym_count=item.short[1].sum(),
            expansion_count=item.long[1].sum(),
            acronym_periods=curve(corpus, DocumentCounts(*item.short), periods),
            expansion_periods=curve(corpus, DocumentCounts(*item.long), periods),
            quotations=quote(corpus, item.places, sentences=True),
        )
        for item in found[paging.slice]
    ]
    return paging.page(items, len(found))


def replacements(corpus: Corpus, term: str | None, paging: PageRequest) -> Page[schemas.Replacement]:
    found, lexicon = replacements_of(corpus, term), prepared.lexicon(corpus)
    uses = _Uses(lexicon, [unit for pair in found[paging.slice] for unit in (pair.old, pair.new)])
    items = [
        schemas.Replacement(
            old=lexicon.name(pair.old),
            new=lexicon.name(pair.new),
            score=round(pair.score, 4),
            similarity=round(pair.similarity, 4),
            sure=pair.is_sure,
            fit=pair.fit and round(pair.fit, 4),
            spelling=round(pair.spelling, 4),
            year=pair.year,
            old_counts=uses.turn(pair.old, pair.year),
            new_counts=uses.turn(pair.new, pair.year),
            quotations=quote(
                corpus, uses.near(pair.old, pair.year, False) + uses.near(pair.new, pair.year, True), sentences=True
            ),
        )
        for pair in found[paging.slice]
    ]
    return paging.page(items, len(found))


def tacit(corpus: Corpus, term: str | None, paging: PageRequest) -> Page[schemas.Tacit]:
    found, lexicon, items = tacit_of(corpus, term), prepared.lexicon(corpus), []
    uses = _Uses(lexicon, [unit for item in found[paging.slice] for unit in (item.unit, item.signs[0].unit)])
    for item in found[paging.slice]:
        signs = [schemas.Sign(term=lexicon.name(sign.unit), **vars(sign)) for sign in item.signs]
        places = uses.near(item.unit, item.year, False)
        places += uses.near(item.signs[0].unit, item.year, True, avoided=uses.counts(item.unit).rows)
        items.append(
            schemas.Tacit(
                term=lexicon.name(item.unit),
                implied_by=[sign.term for sign in signs],
                score=round(item.score, 4),
                year=item.year,
                counts=uses.turn(item.unit, item.year),
                signs=signs,
                quotations=quote(corpus, places, sentences=True),
            )
        )
    return paging.page(items, len(found))


class _Uses:
    """The counts by document of the units on one page."""

    def __init__(self, lexicon: Lexicon, units: list[int]) -> None:
        self._lexicon = lexicon
        self._index = lexicon.index
        self._units = sorted(set(units))
        self._columns = lexicon.by_document(np.array(self._units, np.int64))

    def counts(self, unit: int) -> DocumentCounts:
        place = self._units.index(unit)
        entries = slice(*self._columns.indptr[place : place + 2])
        return DocumentCounts(self._columns.indices[entries].astype(np.int64), self._columns.data[entries])

    def turn(self, unit: int, year: int) -> schemas.Turn:
        uses = self.counts(unit)
        is_later = years_of(self._index, uses.rows) >= year
        return schemas.Turn(before=uses.counts[~is_later].sum(), after=uses.counts[is_later].sum())

    def near(self, unit: int, year: int, after: bool, avoided: Ints | tuple[()] = ()) -> list[Place]:
        """A use on one side of a year, from a document near it that has many and is not `avoided`."""
        index = self._index
        uses = self.counts(unit)
        years = years_of(index, uses.rows)
        fits = ((years >= year) == after) & ~np.isin(uses.rows, avoided)
        merits = np.log1p(uses.counts[fits]) / (5 + np.abs(years[fits] - year))
        best = uses.rows[fits][foremost(index, uses.rows[fits], 1, [merits])]
        is_best = np.zeros(len(index.keys), bool)
        is_best[best] = True
        spans = (hits.spans[1:, 0].tolist() for hits in find(index, self._lexicon.target(unit), is_best))
        return [(int(numbers_of(index, best)[0]), start, end) for start, end in spans]
