from typing import Annotated

from fastapi import APIRouter, Depends, Query

from app.api import policy
from app.api.errors import InvalidError
from app.api.schemas import IntervalYears, Page, Paging
from app.corpora.lines import REACH, NearSide, Reach
from app.corpora.service import PREFIX
from app.entries.edited import open_model
from app.terms import collocates
from app.terms.collocates import Company, Node
from app.terms.counted import Asked
from app.terms.routes import Exact, Pos, Sources, Without
from app.terms.schemas import Collocates, PeriodCollocates, Phrase
from app.terms.scope import CurrentScope
from scan_core.periods import Periods

router = APIRouter(prefix=PREFIX + "/words/{word:path}", tags=["Terms"])


def _word(
    word: str, scope: CurrentScope, without: Without, pos: Pos = None, exact: Exact = False, source: Sources = "auto"
) -> Node:
    return Node.of_word(Asked.of(scope.corpus, word, pos, exact, without, source), scope)


def _company(
    word: str,
    scope: CurrentScope,
    without: Without,
    pos: Pos = None,
    exact: Exact = False,
    source: Sources = "auto",
    sense: Annotated[str | None, Query(description="Only the uses of this sense of a trained word.")] = None,
    model: Annotated[str | None, Query(description="That sense's model. By default, the word's newest.")] = None,
    side: NearSide = "both",
    within: Reach = REACH,
    interval_years: IntervalYears = None,
    function_words: Annotated[bool, Query(description="List prepositions and the like too.")] = False,
    min_count: Annotated[int, Query(ge=1, description="The fewest uses that a collocate must be near.")] = 3,
) -> Company:
    corpus = scope.corpus
    if sense is None and model is not None:
        raise InvalidError("`model` only says whose `sense` is meant. Give a sense too, or leave it out.")
    if sense is None:
        node = _word(word, scope, without, pos, exact, source)
    elif without or pos or exact or source != "auto" or scope.genre:
        raise InvalidError("A sense's uses are those of its model. Narrow them with `years` and `where` only.")
    else:
        node = Node.of_sense(open_model(corpus.whole, word, model), sense, scope)
    periods = Periods.covering(scope.years or corpus.index.span, interval_years)
    return Company(node, periods, side, within, function_words, min_count)


CurrentCompany = Annotated[Company, Depends(_company)]


@router.get("/collocates", summary="List the collocates of a word or sense, by logDice")
@policy.HEAVY_READ
def list_collocates(company: CurrentCompany, paging: Paging) -> Collocates:
    """With a collocate as `near`, and the same other parameters, `concordance` or `uses` gives `count` lines."""
    return company.overall(paging)


@router.get("/collocates/periods", summary="List the strongest collocates of each period")
@policy.HEAVY_READ
def period_collocates(
    company: CurrentCompany, paging: Paging, words: Annotated[int, Query(ge=1, le=200)] = 10
) -> Page[PeriodCollocates]:
    return paging.cut(company.by_period(words))


@router.get("/phrases", summary="List the fixed phrases in which a word stands")
@policy.HEAVY_READ
def list_phrases(node: Annotated[Node, Depends(_word)], paging: Paging) -> Page[Phrase]:
    """The commonest first. Each can be counted, quoted and trained as a word of its own."""
    return collocates.phrases(node, paging)
