from typing import Annotated

from fastapi import APIRouter, Depends, Query

from app.api import policy
from app.api.errors import InvalidError
from app.api.periods import OptionalSpanText, SpanText
from app.api.schemas import Page, Paging
from app.change import contrast, ranking, wordnet
from app.change.keywords import Only, list_keywords
from app.change.schemas import Contrast, Keyword, Novelty, WordNetCheck
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.subcorpora import CurrentSubcorpus
from app.entries.edited import Edits, ModelInSubcorpus
from app.entries.uses import span_of
from scan_core.change.ranking import Order
from scan_core.spans import Span
from scan_core.targets.snippets import ContextName

router = APIRouter(prefix=PREFIX, tags=["Change"])


def _spans(corpus: CurrentCorpus, reference: SpanText, focus: SpanText) -> tuple[Span, Span]:
    return corpus.index.require(Span.parse(reference)), corpus.index.require(Span.parse(focus))


Spans = Annotated[tuple[Span, Span], Depends(_spans)]


@router.get("/words/{word:path}/novelty", summary="Score how a word changed between two spans")
@policy.MODEL_READ
def word_novelty(stored: ModelInSubcorpus, spans: Spans, edits: Edits = True) -> Novelty:
    return ranking.among_peers(stored, spans, edits)


@router.get("/novelty", summary="Rank the trained words by change")
@policy.Policy("read", cached=True, heavy=True)
def rank_words(
    corpus: CurrentSubcorpus,
    spans: Spans,
    paging: Paging,
    order: Order = "change",
    edits: Edits = True,
    context: Annotated[ContextName | None, Query(description="Only the words whose newest model has it.")] = None,
) -> Page[Novelty]:
    """Scores of different contexts or readers cannot be compared, so each has its own section, meanings first."""
    return ranking.ranking(corpus, spans, order, paging, edits, context)


@router.get("/words/{word:path}/contrast", summary="Compare a word's senses between the values of a field")
@policy.MODEL_READ
def word_contrast(
    stored: ModelInSubcorpus,
    by: Annotated[str, Query(max_length=200, description="A field, such as `genre`.")],
    years: OptionalSpanText = None,
) -> Contrast:
    """With each value's onset of a sense, and who began it. To compare only some values, name them in `where`."""
    return contrast.contrast(stored, by, span_of(stored, years))


@router.get("/keywords", summary="List the keywords of one span against another")
@policy.HEAVY_READ
def keywords(corpus: CurrentSubcorpus, spans: Spans, paging: Paging, only: Only | None = None) -> Page[Keyword]:
    """The 1,000 words most typical of `focus`. With `only`, the words that one of the spans all but lacks."""
    return list_keywords(corpus, spans, only, paging)


@router.get("/words/{word:path}/wordnet", summary="Check a word's senses against WordNet")
@policy.READ
def check_wordnet(
    stored: ModelInSubcorpus, reference: OptionalSpanText = None, focus: OptionalSpanText = None
) -> WordNetCheck:
    """Each sense's nearest synset. With two spans, also whether the most novel sense is confirmed as new."""
    if (reference is None) != (focus is None):
        raise InvalidError("Give both `reference` and `focus`, or neither.")
    spans = _spans(stored.corpus, reference, focus) if reference and focus else None
    return wordnet.check(stored, spans)
