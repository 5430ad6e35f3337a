"""Pages of acronyms, replacements and tacit terms, each with its counts and quotations."""

from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.corpora.documents import quote
from app.terms import schemas
from app.terms.frequency import curve
from app.terms.prepared import lexical_changes
from scan_core.terms.illustrations import Illustrator

_DECIMALS = 4


def acronyms(
    corpus: Corpus, term: str | None, overtook: bool | None, interval_years: int | None, paging: PageRequest
) -> Page[schemas.Acronym]:
    listed = lexical_changes(corpus).acronyms(term)
    if overtook is not None:
        listed = [acronym for acronym in listed if (acronym.overtook is not None) == overtook]
    periods = corpus.periods(interval_years)
    items = [
        schemas.Acronym(
            acronym=acronym.acronym,
            expansion=acronym.expansion,
            overtook=acronym.overtook,
            acronym_count=acronym.acronym_uses.counts.sum(),
            expansion_count=acronym.expansion_uses.counts.sum(),
            acronym_periods=curve(corpus, acronym.acronym_uses, periods),
            expansion_periods=curve(corpus, acronym.expansion_uses, periods),
            quotations=quote(corpus, acronym.places, sentences=True),
        )
        for acronym in listed[paging.slice]
    ]
    return paging.page(items, len(listed))


def replacements(corpus: Corpus, term: str | None, paging: PageRequest) -> Page[schemas.Replacement]:
    changes = lexical_changes(corpus)
    listed = changes.replacements(term)
    page = listed[paging.slice]
    lexicon = changes.lexicon
    illustrator = Illustrator(lexicon, [pair.old for pair in page] + [pair.new for pair in page])
    items = [
        schemas.Replacement(
            old=lexicon.name(pair.old),
            new=lexicon.name(pair.new),
            score=round(pair.score, _DECIMALS),
            similarity=round(pair.similarity, _DECIMALS),
            sure=pair.is_sure,
            fit=None if pair.fit is None else round(pair.fit, _DECIMALS),
            spelling=round(pair.spelling, _DECIMALS),
            year=pair.year,
            old_counts=schemas.Turn(**vars(illustrator.turn(pair.old, pair.year))),
            new_counts=schemas.Turn(**vars(illustrator.turn(pair.new, pair.year))),
            quotations=quote(corpus, illustrator.places_of_replacement(pair), sentences=True),
        )
        for pair in page
    ]
    return paging.page(items, len(listed))


def tacit(corpus: Corpus, term: str | None, paging: PageRequest) -> Page[schemas.Tacit]:
    changes = lexical_changes(corpus)
    listed = changes.tacit(term)
    page = listed[paging.slice]
    lexicon = changes.lexicon
    illustrator = Illustrator(lexicon, [faded.unit for faded in page] + [faded.signs[0].unit for faded in page])
    items = []
    for faded in page:
        signs = [schemas.Sign(term=lexicon.name(sign.unit), **vars(sign)) for sign in faded.signs]
        items.append(
            schemas.Tacit(
                term=lexicon.name(faded.unit),
                implied_by=[sign.term for sign in signs],
                score=round(faded.score, _DECIMALS),
                year=faded.year,
                counts=schemas.Turn(**vars(illustrator.turn(faded.unit, faded.year))),
                signs=signs,
                quotations=quote(corpus, illustrator.places_of_tacit(faded), sentences=True),
            )
        )
    return paging.page(items, len(listed))
