"""The routes that read a word's senses and uses."""

from typing import Annotated

from fastapi import APIRouter, Query

from app.api import policy
from app.api.periods import OptionalSpanText
from app.api.schemas import Page, Paging, Width, unpaged
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.documents import QUOTATION_WIDTH
from app.corpora.lines import CurrentNear
from app.corpora.subcorpora import CurrentSubcorpus
from app.entries import disambiguation, tags, timelines, uses
from app.entries.edited import CurrentModel, ModelInSubcorpus
from app.entries.schemas.tags import Disambiguation, Sentences, TaggedText, TextsToTag
from app.entries.schemas.timelines import (
    Seed,
    SenseWords,
    SimilarUse,
    SubSenses,
    Timeline,
    Use,
    UsePos,
    WholeSentences,
)
from app.entries.uses import Order
from scan_core.senses.words import WordOrder
from scan_core.spans import Span

router = APIRouter(prefix=PREFIX, tags=["Senses"])
WordCount = Annotated[int, Query(ge=1, le=200, description="How many words to show for a sense.")]
_ORDERS = (
    "`spread` begins with the best to quote. `instructive` begins with those whose label would teach most. "
    "`left` and `right` sort by the words on that side."
)


@router.get("/words/{word:path}/timeline", summary="Read a word's senses over time")
@policy.MODEL_READ
def timeline(
    stored: ModelInSubcorpus,
    words: WordCount = 10,
    word_order: WordOrder = "distinctiveness",
    by: Annotated[str | None, Query(max_length=200, description="A field. Its values get `groups`.")] = None,
) -> Timeline:
    return timelines.timeline(stored, words, word_order, by)


@router.get("/words/{word:path}/senses/{sense}/words", summary="Read a sense's words, period by period")
@policy.MODEL_READ
def sense_words(
    stored: ModelInSubcorpus, sense: str, words: WordCount = 10, word_order: WordOrder = "distinctiveness"
) -> SenseWords:
    """Only words that are attested with the sense in a period are shown there."""
    return timelines.sense_words(stored, sense, words, word_order)


@router.get("/words/{word:path}/uses", summary="List a word's uses with their senses")
@policy.MODEL_READ
def list_uses(
    stored: CurrentModel,
    subcorpus: CurrentSubcorpus,
    near: CurrentNear,
    paging: Paging,
    sense: str | None = None,
    sub_senses: SubSenses = False,
    years: OptionalSpanText = None,
    pos: UsePos = None,
    order: Annotated[Order, Query(description=_ORDERS)] = "earliest",
    sentences: WholeSentences = False,
    seed: Seed = 0,
    width: Width = QUOTATION_WIDTH,
) -> Page[Use]:
    """With a sense and a period's `label` as `years`, `total` is the number in that cell of the timeline."""
    span = uses.span_of(stored, years)
    rows = uses.select(stored, sense, span, order, seed, uses.inside(stored, subcorpus, near, pos), sub_senses)
    return paging.page(uses.quotations_of(stored, rows[paging.slice], width, sentences), len(rows))


@router.get("/words/{word:path}/senses/{sense}/antedatings", summary="List likely uses of a sense before a date")
@policy.MODEL_READ
def list_antedatings(
    stored: CurrentModel,
    subcorpus: CurrentSubcorpus,
    sense: str,
    before: Annotated[str, Query(max_length=40, description="A year, month, week or day.", examples=["1900"])],
    paging: Paging,
    min_probability: Annotated[float, Query(gt=0, le=1, description="By the model, or by likeness.")] = 0.3,
) -> Page[Use]:
    """Oldest first, as whole sentences. Some may be counted under another sense."""
    rows = uses.antedatings(stored, sense, Span.parse(before), min_probability)
    is_inside = uses.inside(stored, subcorpus)
    rows = rows[is_inside[rows]]
    return paging.page(uses.quotations_of(stored, rows[paging.slice]), len(rows))


@router.get("/words/{word:path}/similar", summary="List the uses that are most like a given one")
@policy.MODEL_READ
def list_similar_uses(
    stored: CurrentModel,
    subcorpus: CurrentSubcorpus,
    document: Annotated[str, Query(max_length=500, description="The `document` of the given use.")],
    start: Annotated[int, Query(ge=0, description="Its `start`.")],
    paging: Paging,
    sense: str | None = None,
    years: OptionalSpanText = None,
) -> Page[SimilarUse]:
    """The likest first, as whole sentences."""
    among = uses.select(stored, sense, uses.span_of(stored, years), among=uses.inside(stored, subcorpus))
    return uses.similar(stored, document, start, among, paging)


@router.post("/words/{word:path}/disambiguations", summary="Give a sense to new sentences")
@policy.READ
def disambiguate(stored: CurrentModel, asked: Sentences) -> Page[Disambiguation]:
    return unpaged(disambiguation.disambiguate(stored, asked.snippets))


@router.post("/tags", summary="Give a sense to every use of every trained word in new texts")
@policy.READ
def tag_texts(corpus: CurrentCorpus, asked: TextsToTag) -> Page[TaggedText]:
    """The texts of one request may hold 20,000 such uses."""
    return unpaged(tags.tag(corpus, asked.snippets))
