import re
import threading
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Query, Response

from app.api import policy
from app.api.downloads import documented, download
from app.api.errors import InvalidError
from app.api.schemas import IntervalYears, Word
from app.charts import specs
from app.corpora.service import PREFIX, CurrentCorpus
from app.corpora.subcorpora import CurrentSubcorpus
from app.dating import service as dating
from app.dating.schemas import DatingRequest
from app.entries.edited import ModelInSubcorpus
from app.entries.timelines import timeline
from app.terms.routes import Exact, frequency
from app.terms.scope import Scope

router = APIRouter(prefix=PREFIX, tags=["Charts"])
Format = Literal["vega-lite", "svg", "png"]
_IMAGES = documented("json", "svg", "png")
_DRAWING = threading.Lock()
_MOST_CURVES = 8


def _terms(description: str) -> Any:
    return Query(default_factory=list, max_length=_MOST_CURVES, description=description)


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
    last_year = max(stored.text.span.end, int(stored.model.snippets.years.max()))  # a use may have been redated
    spec = specs.timeline_chart(timeline(stored, 1, "distinctiveness"), kind, last_year)
    return _drawn(spec, stored.row.word, format)


@router.get("/frequency/chart", summary="Draw the frequency of some terms", **_IMAGES)
@policy.READ
def frequency_chart(
    corpus: CurrentSubcorpus,
    term: Annotated[list[Word], _terms("Repeat it for each term.")],
    form: Annotated[list[Word], _terms("Like `term`, but always counted as written, without its other forms.")],
    interval_years: IntervalYears = None,
    exact: Exact = False,
    format: Format = "vega-lite",
) -> Response:
    """Each row of the chart's data has the `term` as it was given, and whether it is `exact`."""
    asked = dict.fromkeys([*((text, exact) for text in term), *((text, True) for text in form)])
    if not 1 <= len(asked) <= _MOST_CURVES:
        raise InvalidError(f"A chart takes 1 to {_MOST_CURVES} terms, and these are {len(asked)}.")
    width = corpus.periods(interval_years, about=40).width
    curves = [
        specs.Curve(text, is_exact, frequency(corpus, text, Scope(corpus), [], interval_years=width, exact=is_exact))
        for text, is_exact in asked
    ]
    return _drawn(specs.frequency_chart(curves, corpus.index.span.end), "frequency", format)


@router.post("/dates/chart", summary="Draw the likely dates of one snippet", **_IMAGES)
@policy.READ
def date_chart(corpus: CurrentCorpus, asked: DatingRequest, format: Format = "vega-lite") -> Response:
    """The body is that of `POST ~/dates`. Its first snippet is drawn."""
    [dated] = dating.date_snippets(*dating.chosen(corpus, asked), asked, asked.snippets[:1])
    if dated["abstained"]:
        raise InvalidError(f"There is no date to draw. {dated['reason']}")
    return _drawn(specs.date_chart(dated), "dates", format)
