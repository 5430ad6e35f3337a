from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Query

from app.api import policy
from app.api.errors import InvalidError
from app.api.periods import AskedInterval
from app.api.schemas import Page, Paging
from app.corpora.corpus import PREFIX, Corpus
from app.corpora.lines import NearSide, Reach
from app.entries.edited import Version, open_model
from app.terms import collocates
from app.terms.collocates import CollocateQuery, Node, QueryIn
from app.terms.neighbours import Sample, neighbours
from app.terms.parameters import Exact, Pos, Sources, Without
from app.terms.queries import WordQuery
from app.terms.schemas import Collocates, CollocatesByPeriod, ComparedCollocates, Neighbours, Phrase
from app.terms.scope import CurrentScope
from scan_core.targets.surroundings import REACH
from scan_core.terms.collocates import MIN_COUNT, ComparisonOrder

router = APIRouter(prefix=PREFIX + "/words/{word:path}", tags=["Terms"])
Sense = Annotated[str | None, Query(description="Only the uses of this sense of a trained word.")]
SenseModelId = Annotated[str | None, Query(description="That sense's model. By default, the word's newest.")]


def _check_choice(sense: str | None, model: str | None, version: int | None, is_narrowed: bool) -> None:
    """Refuse the parameters that are for a sense without one, and with one those that are for a word."""
    if sense is None and (model, version) != (None, None):
        raise InvalidError(
            "`model` and `version` only say whose `sense` is meant. Give a sense too, or leave them out."
        )
    if sense is not None and is_narrowed:
        raise InvalidError("A sense's uses are those of its model. Narrow them with `years` and `where` only.")


def _node_of_word(
    word: str, scope: CurrentScope, without: Without, pos: Pos = None, exact: Exact = False, source: Sources = "auto"
) -> Node:
    return Node.of_word(WordQuery.of(scope.corpus, word, pos, exact, without, source), scope)


def _collocate_query(
    word: str,
    scope: CurrentScope,
    without: Without,
    interval: AskedInterval,
    pos: Pos = None,
    exact: Exact = False,
    source: Sources = "auto",
    sense: Sense = None,
    model: SenseModelId = None,
    version: Version = None,
    side: NearSide = "both",
    within: Reach = REACH,
    function_words: Annotated[bool, Query(description="List prepositions and the like too.")] = False,
    min_count: Annotated[int, Query(ge=1, description="The fewest uses that a collocate must be near.")] = MIN_COUNT,
) -> QueryIn:
    """What a request's parameters ask for. Those that do not go together are refused."""
    corpus = scope.corpus
    span = scope.years or corpus.index.usual_span
    _check_choice(sense, model, version, is_narrowed=bool(without or pos or exact or source != "auto" or scope.genre))
    periods = corpus.index.periods(interval, span)

    def query_in(part: Corpus) -> CollocateQuery:
        inside = replace(scope, corpus=part)
        if sense is None:
            node = _node_of_word(word, inside, without, pos, exact, source)
        else:
            node = Node.of_sense(open_model(corpus.whole, word, model, version=version), sense, inside)
        return CollocateQuery(node, periods, side, within, function_words, min_count)

    return query_in


CurrentQuery = Annotated[QueryIn, Depends(_collocate_query)]
Value = Annotated[str, Query(max_length=1000, description="A value of that field.")]


@router.get("/collocates", summary="List the collocates of a word or sense, by logDice")
@policy.HEAVY_READ
def list_collocates(query_in: CurrentQuery, scope: CurrentScope, paging: Paging) -> Collocates:
    """With a collocate as `near`, and the same other parameters, `concordance` or `uses` gives `count` lines."""
    return query_in(scope.corpus).overall(paging)


@router.get("/collocates/periods", summary="List the strongest collocates of each period")
@policy.HEAVY_READ
def period_collocates(
    query_in: CurrentQuery, scope: CurrentScope, paging: Paging, words: Annotated[int, Query(ge=1, le=200)] = 10
) -> CollocatesByPeriod:
    return query_in(scope.corpus).by_period(words, paging)


@router.get("/collocates/groups", summary="Compare the collocates in two values of a field")
@policy.HEAVY_READ
def group_collocates(
    query_in: CurrentQuery,
    scope: CurrentScope,
    paging: Paging,
    by: Annotated[str, Query(max_length=200, description="A field, such as `genre`.")],
    first: Value,
    second: Value,
    order: Annotated[ComparisonOrder, Query(description="By `keyness`, or by the higher logDice.")] = "difference",
) -> ComparedCollocates:
    """Time is not allowed for, so give `years` in which both groups have text."""
    return collocates.compared(scope.corpus, query_in, by, (first, second), order, paging)


@router.get("/neighbours", summary="List the words that could stand in the place of a word or sense")
@policy.HEAVY_READ
def list_neighbours(
    word: str,
    scope: CurrentScope,
    without: Without,
    paging: Paging,
    pos: Pos = None,
    exact: Exact = False,
    source: Sources = "auto",
    sense: Sense = None,
    model: SenseModelId = None,
    version: Version = None,
) -> Neighbours:
    """The best first, from a sample of the uses. The word need not be trained."""
    corpus = scope.corpus
    _check_choice(sense, model, version, is_narrowed=bool(without or pos or exact or source != "auto" or scope.genre))
    if sense is None:
        return neighbours(Sample.of_word(WordQuery.of(corpus, word, pos, exact, without, source), scope), paging)
    return neighbours(Sample.of_sense(open_model(corpus.whole, word, model, version=version), sense, scope), paging)


@router.get("/phrases", summary="List the fixed phrases in which a word stands")
@policy.HEAVY_READ
def list_phrases(node: Annotated[Node, Depends(_node_of_word)], paging: Paging) -> Page[Phrase]:
    """The commonest first. Each can be counted, quoted and trained as a word of its own."""
    return collocates.phrases(node, paging)
