import re
import threading
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Query, Response

from app.api import policy
from app.api.downloads import download, file_responses
from app.api.errors import InvalidError
from app.api.periods import AskedInterval
from app.api.schemas import Word
from app.charts import specs
from app.corpora.corpus import PREFIX, CurrentCorpus
from app.corpora.subcorpora import CurrentSubcorpus
from app.dating import service as dating
from app.dating.schemas import DatingRequest
from app.entries.citation import scope_of
from app.entries.edited import ModelInSubcorpus
from app.entries.timelines import timeline
from app.terms.frequency import frequency_of
from app.terms.parameters import Exact
from app.terms.queries import WordQuery
from app.terms.scope import Scope
from scan_core.spans import Span

router = APIRouter(prefix=PREFIX, tags=["Charts"])
Format = Literal["vega-lite", "svg", "png"]
_IMAGES = file_responses("json", "svg", "png")
_DRAWING = threading.Lock()
_MOST_CURVES = 8
_ABOUT_PERIODS = 40  # of a frequency chart, by default
# In JSON text: a character that XML cannot hold. Most are escapes. The group has any escaped backslashes before one.
_UNPRINTABLE = re.compile(r"(?<!\\)((?:\\\\)*)\\(?:u00[01].|[bf])|[\ufffe\uffff]")


def _terms(description: str) -> Any:
    return Query(default_factory=list, max_length=_MOST_CURVES, description=description)


def _drawn(spec: specs.Spec, name: str, format: Format) -> Response:
    if format == "vega-lite":
        return download(orjson.dumps(spec), name, "json")
    import vl_convert

    title = spec.get("title", {}) | {"text": spec["description"]}
    text = orjson.dumps(spec | {"title": title}).decode()
    printable = _UNPRINTABLE.sub(r"\1 ", text)
    with _DRAWING:
        if format == "svg":
            return download(vl_convert.vegalite_to_svg(printable, allowed_base_urls=[]).encode(), name, "svg")
        return download(vl_convert.vegalite_to_png(printable, scale=2, allowed_base_urls=[]), name, "png")


@router.get("/words/{word:path}/chart", summary="Draw a word's senses over time", **_IMAGES)
@policy.MODEL_READ
def timeline_chart(stored: ModelInSubcorpus, kind: specs.Kind = "stacked", format: Format = "vega-lite") -> Response:
    last_use = Span.around(stored.model.snippets.dates)  # it may have been redated
    last_day = max(stored.date_totals.usual_span.last_day, last_use.last_day)
    spec = specs.timeline_chart(timeline(stored, 1, "distinctiveness"), kind, last_day, scope_of(stored))
    return _drawn(spec, stored.row.word, format)


@router.get("/frequency/chart", summary="Draw the frequency of some terms", **_IMAGES)
@policy.READ
def frequency_chart(
    corpus: CurrentSubcorpus,
    term: Annotated[list[Word], _terms("Repeat it for each term.")],
    form: Annotated[list[Word], _terms("Like a `term` in quotation marks: counted as written.")],
    interval: AskedInterval,
    exact: Exact = False,
    format: Format = "vega-lite",
) -> Response:
    """Each row of the chart's data has its `term` and `exact`, with which a concordance gives its `uses`."""
    distinct = dict.fromkeys([*term, *(f'"{text}"' for text in form)])
    if not 1 <= len(distinct) <= _MOST_CURVES:
        raise InvalidError(f"A chart takes 1 to {_MOST_CURVES} terms, and these are {len(distinct)}.")
    periods = corpus.periods(interval, about=_ABOUT_PERIODS)
    curves = []
    for text in distinct:
        query = WordQuery.of(corpus, text, exact=exact, source="auto")
        curves.append(specs.Curve(text, query.target.exact, frequency_of(query, Scope(corpus), periods.interval)))
    spec = specs.frequency_chart(curves, corpus.index.usual_span.last_day, corpus.index.coarse_notice(periods))
    return _drawn(spec, "frequency", format)


@router.post("/dates/chart", summary="Draw the likely dates of one snippet", **_IMAGES)
@policy.READ
def date_chart(corpus: CurrentCorpus, asked: DatingRequest, format: Format = "vega-lite") -> Response:
    """The body is that of `POST ~/dates`. Its first snippet is drawn."""
    [dated] = dating.date_snippets(*dating.dater_for(corpus, asked), asked, asked.snippets[:1])
    if dated["abstained"]:
        raise InvalidError(f"There is no date to draw. {dated['reason']}")
    return _drawn(specs.date_chart(dated), "dates", format)
