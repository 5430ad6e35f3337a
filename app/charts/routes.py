import re
import threading
from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Query, Response

from app import policy
from app.charts import specs
from app.corpora.service import PREFIX, CurrentCorpus
from app.corpora.subcorpora import CurrentSubcorpus
from app.dating import service as dating
from app.dating.schemas import DatingRequest
from app.downloads import documented, download
from app.entries.edited import ModelInSubcorpus
from app.entries.reading import timeline
from app.errors import InvalidError
from app.schemas import IntervalYears, Word
from app.terms.routes import Exact, frequency
from app.terms.scope import Scope

router = APIRouter(prefix=PREFIX, tags=["Charts"])
Format = Literal["vega-lite", "svg", "png"]
_IMAGES = documented("json", "svg", "png")
_DRAWING = threading.Lock()


def _drawn(spec: specs.Spec, name: str, format: Format) -> Response:
    if format == "vega-lite":
        return download(orjson.dumps(spec), name, "json")
    import vl_convert

    text = orjson.dumps(spec | {"title": spec["description"]}).decode()
    printable = re.sub(r"(?<!\\)((?:\\\\)*)\\(?:u00[01].|[bf])|[\ufffe\uffff]", r"\1 ", text)  # XML cannot hold these
    with _DRAWING:
        if format == "svg":
            return download(vl_convert.vegalite_to_svg(printable, allowed_base_urls=[]).encode(), name, "svg")
        return download(vl_convert.vegalite_to_png(printable, scale=2, allowed_base_urls=[]), name, "png")


@router.get("/words/{word:path}/chart", summary="Draw a word's senses over time", **_IMAGES)
@policy.MODEL_READ
def timeline_chart(stored: ModelInSubcorpus, kind: specs.Kind = "stacked", format: Format = "vega-lite") -> Response:
    return _drawn(specs.timeline_chart(timeline(stored, 1, "distinctiveness"), kind), stored.row.word, format)


@router.get("/frequency/chart", summary="Draw the frequency of some terms", **_IMAGES)
@policy.READ
def frequency_chart(
    corpus: CurrentSubcorpus,
    term: Annotated[list[Word], Query(min_length=1, max_length=8, description="Repeat it for each term.")],
    interval_years: IntervalYears = None,
    exact: Exact = False,
    format: Format = "vega-lite",
) -> Response:
    width = corpus.periods(interval_years, about=40).width
    found = [frequency(corpus, own, Scope(corpus), [], interval_years=width, exact=exact) for own in term]
    return _drawn(specs.frequency_chart(found), "frequency", format)


@router.post("/dates/chart", summary="Draw the likely dates of one snippet", **_IMAGES)
@policy.READ
def date_chart(corpus: CurrentCorpus, asked: DatingRequest, format: Format = "vega-lite") -> Response:
    """The body is that of `POST ~/dates`. Its first snippet is drawn."""
    [dated] = dating.date_snippets(*dating.chosen(corpus, asked), asked, asked.snippets[:1])
    if dated["abstained"]:
        raise InvalidError(f"There is no date to draw. {dated['reason']}")
    return _drawn(specs.date_chart(dated), "dates", format)
