from typing import Annotated, Literal

from fastapi import APIRouter, Query

from app.api import policy
from app.api.errors import InvalidError
from app.api.periods import AskedInterval
from app.api.schemas import Page, Paging, Width
from app.corpora.corpus import PREFIX
from app.corpora.documents import QUOTATION_WIDTH
from app.corpora.lines import CurrentNear
from app.corpora.subcorpora import CurrentSubcorpus
from app.terms import findings, prepared, words
from app.terms.concordance import Order, page_of_uses
from app.terms.frequency import frequency_of
from app.terms.parameters import Exact, Pos, Sources, Without
from app.terms.queries import WordQuery
from app.terms.schemas import (
    Acronyms,
    Concordance,
    Frequency,
    Matches,
    PeriodTerms,
    Replacements,
    TacitTerms,
    TermsByPeriod,
    Trend,
    Trends,
    TypicalTerm,
    WordCount,
)
from app.terms.scope import CurrentScope
from app.terms.search import Search
from scan_core.terms import trends
from scan_core.terms.search import Weighting

router = APIRouter(prefix=PREFIX, tags=["Terms"])
Term = Annotated[
    str | None, Query(min_length=1, max_length=200, description="By default, the whole corpus is surveyed.")
]
Ngram = Annotated[int | None, Query(ge=1, le=2, description="Words in a term. By default, both.")]
MinDocuments = Annotated[
    int | None, Query(ge=1, description="A term must be in this many documents. By default, up to 5.")
]


@router.get("/words", summary="List words with their counts, the most frequent first")
@policy.READ
def list_words(
    corpus: CurrentSubcorpus, paging: Paging, prefix: str = "", trained: bool | None = None
) -> Page[WordCount]:
    return words.list_words(corpus, prefix, trained, paging)


@router.get("/words/{word:path}/concordance", summary="List any word's uses, trained or not")
@policy.READ
def concordance(
    corpus: CurrentSubcorpus,
    word: str,
    paging: Paging,
    scope: CurrentScope,
    without: Without,
    near: CurrentNear,
    order: Annotated[Order, Query(description="`left` and `right` sort by the words on that side.")] = "earliest",
    pos: Pos = None,
    exact: Exact = False,
    source: Sources = "auto",
    width: Width = QUOTATION_WIDTH,
) -> Concordance:
    query = WordQuery.of(corpus, word, pos, exact, without, source, near)
    return page_of_uses(query, scope, order, width, paging)


@router.get("/frequency", summary="Count a word or phrase by period")
@policy.READ
def frequency(
    corpus: CurrentSubcorpus,
    term: Annotated[str, Query(max_length=200, description="`|` joins variant forms, and `*` stands for any letters.")],
    scope: CurrentScope,
    without: Without,
    interval: AskedInterval,
    start: Annotated[
        str | None, Query(max_length=20, description="The year, month, week or day that begins the first period.")
    ] = None,
    start_year: Annotated[int | None, Query(ge=-9999, le=9999, description="The same as `start`, as a year.")] = None,
    pos: Pos = None,
    exact: Exact = False,
    source: Sources = "auto",
) -> Frequency:
    if start is not None and start_year is not None and start != str(start_year):
        raise InvalidError("`start` and `start_year` differ. Give only one of them.")
    query = WordQuery.of(corpus, term, pos, exact, without, source)
    return frequency_of(query, scope, interval, start_year if start is None else start)


@router.get("/trends", summary="List rising or falling terms")
@policy.HEAVY_READ
def list_trends(
    corpus: CurrentSubcorpus,
    paging: Paging,
    interval: AskedInterval,
    scope: CurrentScope,
    direction: Literal["rising", "falling"] = "rising",
    ngram: Ngram = None,
    fit: trends.Fit = "least_squares",
    min_documents: MinDocuments = None,
) -> Trends:
    """The top 1,000. By default rates are taken by year, or by month, week or day where the years are few."""
    lexicon = prepared.lexicon(corpus)
    periods = scope.periods(interval, about=trends.TREND_PERIODS)
    min_documents = min_documents or trends.usual_min_documents(scope.rows, trends.TREND_DOCUMENTS)
    listed = trends.trends(lexicon, periods, scope.rows, direction == "rising", ngram, fit, min_documents)
    items = [Trend(term=lexicon.name(trend.unit), **vars(trend)) for trend in listed[paging.slice]]
    page = paging.page(items, len(listed))
    return Trends(**dict(page), interval=str(periods.interval), warnings=scope.coarse_notice(periods))


@router.get("/trends/periods", summary="List the terms most characteristic of each period")
@policy.HEAVY_READ
def period_terms(
    corpus: CurrentSubcorpus,
    paging: Paging,
    interval: AskedInterval,
    scope: CurrentScope,
    ngram: Ngram = None,
    min_documents: MinDocuments = None,
    terms: Annotated[int, Query(ge=1, le=200)] = 15,
) -> TermsByPeriod:
    lexicon = prepared.lexicon(corpus)
    periods = scope.periods(interval)
    min_documents = min_documents or trends.usual_min_documents(scope.rows, trends.PERIOD_DOCUMENTS)
    by_period = trends.characteristic(lexicon, periods, scope.rows, ngram, min_documents, terms)
    items = []
    for period, typical in zip(scope.period_fields(periods), by_period, strict=True):
        named = [
            TypicalTerm(term=lexicon.name(term.unit), score=term.score, documents=term.documents) for term in typical
        ]
        items.append(PeriodTerms(**period, terms=named))
    return TermsByPeriod(**dict(paging.cut(items)), warnings=scope.coarse_notice(periods))


@router.get("/search", summary="Search documents")
@policy.READ
def search(
    corpus: CurrentSubcorpus,
    q: Annotated[str, Query(max_length=1000, description='Words and "quoted phrases". A match holds any of them.')],
    paging: Paging,
    interval: AskedInterval,
    scope: CurrentScope,
    weighting: Weighting = "ttw",
    sense: Annotated[
        str | None, Query(description="Count only this sense of a word. Each phrase must then occur.")
    ] = None,
    word: Annotated[str | None, Query(description="That word, if the query holds several trained ones.")] = None,
    group: Annotated[bool, Query(description="Also search for what the query is called now.")] = False,
) -> Matches:
    return Search(corpus, weighting, interval, scope.rows).run(q, paging, word, sense, group)


@router.get("/acronyms", summary="List acronyms with their expansions")
@policy.HEAVY_READ
def acronyms(
    corpus: CurrentSubcorpus,
    paging: Paging,
    interval: AskedInterval,
    term: Term = None,
    overtook: Annotated[bool | None, Query(description="Only those that did, or did not.")] = None,
) -> Acronyms:
    """Those that overtook their expansion come first."""
    return findings.acronyms(corpus, term, overtook, interval, paging)


@router.get("/replacements", summary="List terms that replaced others")
@policy.HEAVY_READ
def replacements(corpus: CurrentSubcorpus, paging: Paging, term: Term = None) -> Replacements:
    """With a `term` of one or two words: the candidates for what replaced it, and for what it replaced."""
    return findings.replacements(corpus, term, paging)


@router.get("/tacit", summary="List terms that came to go unsaid")
@policy.HEAVY_READ
def tacit(corpus: CurrentSubcorpus, paging: Paging, term: Term = None) -> TacitTerms:
    """They can be told from dropped topics only in short documents, such as abstracts. Long ones give none."""
    return findings.tacit(corpus, term, paging)
