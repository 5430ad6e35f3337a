"""Pages of acronyms, replacements and tacit terms, each with its counts and quotations."""

from app.api.schemas import PageRequest
from app.corpora.corpus import Corpus
from app.corpora.documents import quote
from app.terms import schemas
from app.terms.frequency import curve
from app.terms.prepared import lexical_changes
from app.terms.scope import Scope
from scan_core.periods import Interval
from scan_core.terms.acronyms import spellings_of
from scan_core.terms.change_points import change_periods
from scan_core.terms.illustrations import Illustrator

_DECIMALS = 4


def acronyms(
    corpus: Corpus, term: str | None, overtook: bool | None, interval: Interval | None, paging: PageRequest
) -> schemas.Acronyms:
    listed = lexical_changes(corpus).acronyms(term)
    if overtook is not None:
        listed = [acronym for acronym in listed if (acronym.overtook is not None) == overtook]
    periods = corpus.index.periods(interval)
    items = [
        schemas.Acronym(
            acronym=acronym.acronym,
            acronym_term=f'"{spellings_of(acronym.acronym, corpus.index)}"',
            expansion=acronym.expansion,
            overtook=acronym.overtook.start if acronym.overtook else None,
            overtook_date=acronym.overtook.label if acronym.overtook else None,
            acronym_count=acronym.acronym_uses.counts.sum(),
            expansion_count=acronym.expansion_uses.counts.sum(),
            acronym_periods=curve(acronym.acronym_uses, periods, Scope(corpus)),
            expansion_periods=curve(acronym.expansion_uses, periods, Scope(corpus)),
            quotations=quote(corpus, acronym.places, sentences=True),
        )
        for acronym in listed[paging.slice]
    ]
    return schemas.Acronyms(**dict(paging.page(items, len(listed))), warnings=corpus.index.coarse_notice(periods))


def replacements(corpus: Corpus, term: str | None, paging: PageRequest) -> schemas.Replacements:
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
            synonymy=round(pair.synonymy, _DECIMALS),
            substitution=None if pair.substitution is None else round(pair.substitution, _DECIMALS),
            year=pair.period.start,
            date=pair.period.label,
            old_counts=schemas.BeforeAndAfter(**vars(illustrator.counts_around(pair.old, pair.period))),
            new_counts=schemas.BeforeAndAfter(**vars(illustrator.counts_around(pair.new, pair.period))),
            quotations=quote(corpus, illustrator.places_of_replacement(pair), sentences=True),
        )
        for pair in page
    ]
    return schemas.Replacements(**dict(paging.page(items, len(listed))), warnings=_warnings(corpus))


def tacit(corpus: Corpus, term: str | None, paging: PageRequest) -> schemas.TacitTerms:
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
                year=faded.period.start,
                date=faded.period.label,
                counts=schemas.BeforeAndAfter(**vars(illustrator.counts_around(faded.unit, faded.period))),
                signs=signs,
                quotations=quote(corpus, illustrator.places_of_tacit(faded), sentences=True),
            )
        )
    return schemas.TacitTerms(**dict(paging.page(items, len(listed))), warnings=_warnings(corpus))


def _warnings(corpus: Corpus) -> list[str]:
    return corpus.index.coarse_notice(change_periods(corpus.index))
