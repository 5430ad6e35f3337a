from typing import Annotated, Literal

from fastapi import APIRouter, Depends

from app.change import service
from app.change.schemas import Novelty
from app.corpora.service import PREFIX, CurrentCorpus
from app.schemas import Page, Paging, SpanText
from app.senses.store import CurrentModel
from scan_core.periods import Span

router = APIRouter(prefix=PREFIX, tags=["Change"])


def _spans(corpus: CurrentCorpus, reference: SpanText, focus: SpanText) -> tuple[Span, Span]:
    return corpus.index.require(Span.parse(reference)), corpus.index.require(Span.parse(focus))


Spans = Annotated[tuple[Span, Span], Depends(_spans)]


@router.get("/words/{word:path}/novelty", summary="Score how a word changed between two spans")
def word_novelty(stored: CurrentModel, spans: Spans) -> Novelty:
    return service.novelty(stored, *spans)


@router.get("/novelty", summary="Rank the trained words by change")
def rank_words(
    corpus: CurrentCorpus, spans: Spans, window: Paging, order: Literal["change", "relevance"] = "change"
) -> Page[Novelty]:
    return window.cut(service.ranking(corpus, *spans, order))
