"""Vega-Lite specifications. Users' text appears only in their data, never in an expression."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from app.entries.schemas.timelines import Timeline
from app.terms.schemas import Frequency

Spec = dict[str, Any]
Kind = Literal["stacked", "lines", "per_million"]
# Okabe and Ito's colours, then Tol's: both sets stay distinct for the colour-blind. The workbench repeats them.
COLOURS = [
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#cc79a7",
    "#56b4e9",
    "#d55e00",
    "#332288",
    "#999933",
    "#882255",
    "#44aa99",
    "#777777",
    "#ddcc77",
]
_INK = "#55524c"  # of text
_RULE = "#e4e0d7"  # of axes and grid lines
_MUTED = "#9aa5ad"  # of the dates outside an interval
_COUNT_WIDTH = 2.4  # the room that a period's count needs, in units of its font's size
_PADDING_FOR_COUNTS = 28  # pixels between the axis and its title, where the counts stand
_CAVEAT_CHARACTERS = 50  # in a line, so that it fits a phone
_IN_INTERVAL = "In the 80% interval"
_OUTSIDE_INTERVAL = "Outside it"


@dataclass(frozen=True)
class Curve:
    term: str  # as it was typed
    exact: bool
    frequency: Frequency


def timeline_chart(timeline: Timeline, kind: Kind, last_year: int) -> Spec:
    """A word's senses up to `last_year`. Periods without uses are left empty, although the model has a share."""
    names = [f"{number}. {sense.label}" for number, sense in enumerate(timeline.senses, 1)]
    years = [_years(period.start, period.end, last_year) for period in timeline.periods]
    vertical: Spec
    if kind == "per_million":
        number_format = ",.0f"
        vertical = {"title": "Uses per million words", "axis": {"format": number_format, "tickCount": 5}}
    else:
        number_format = ".0%"
        axis = {"format": number_format, "tickCount": 5}
        vertical = {"title": "Share of uses", "axis": axis, "scale": {"domain": [0, 1]}}
    tips = [
        *_tips("Sense"),
        {"field": "value", "title": "Estimate", "format": number_format},
        {"field": "lower", "title": "90% from", "format": number_format},
        {"field": "upper", "title": "to", "format": number_format},
    ]
    senses = {
        "data": {"values": _sense_rows(timeline, names, years, kind)},
        "encoding": {"color": _colours(names), "tooltip": tips},
        "layer": _bars(vertical) if kind == "stacked" else _lines(vertical),
    }
    span = years[0]["start"], years[-1]["stop"]
    layers = [senses, _period_counts(timeline, years)]
    title = "Year, and the uses in each period"
    chart = _chart(f"The senses of {timeline.word}", span, layers, title, _PADDING_FOR_COUNTS)
    caveats = timeline.caveat, timeline.needs_training.detail if timeline.needs_training else None
    if lines := textwrap.wrap(" ".join(filter(None, caveats)), _CAVEAT_CHARACTERS):
        chart["title"] = {"text": "", "subtitle": lines, "subtitleColor": _INK}
    return chart


def _sense_rows(timeline: Timeline, names: list[str], years: list[Spec], kind: Kind) -> list[Spec]:
    """A row of data for each period and sense. A stacked bar reaches from its `base` to its `top`."""
    rows = []
    for place, period in enumerate(timeline.periods):
        if kind == "per_million":
            scale = 1e6 * period.uses / max(period.tokens, 1)
            is_shown = period.uses > 0 or period.tokens > 0
        else:
            scale = 1
            is_shown = period.uses > 0
        base = 0.0
        for name, sense in zip(names, timeline.senses, strict=True):
            share = sense.share[place]
            top = base + share
            shares = {
                "value": share,
                "lower": sense.lower[place],
                "upper": sense.upper[place],
                "base": base,
                "top": top,
            }
            numbers = {key: round(value * scale, 5) if is_shown else None for key, value in shares.items()}
            rows.append({**years[place], "sense": sense.id, "name": name, "uses": sense.uses[place], **numbers})
            base = top
    return rows


def _period_counts(timeline: Timeline, years: list[Spec]) -> Spec:
    """The layer that writes each period's number of uses under the axis."""
    rows = [{**place, "uses": period.uses} for place, period in zip(years, timeline.periods, strict=True)]
    font_size = {"expr": f"min(11, width / {_COUNT_WIDTH * len(timeline.periods)})"}
    return {
        "data": {"values": rows},
        "mark": {"type": "text", "baseline": "top", "dy": 26, "color": _INK, "fontSize": font_size},
        "encoding": {"x": _quantity("middle"), "y": {"value": "height"}, "text": {"field": "uses"}},
    }


def frequency_chart(curves: Sequence[Curve], last_year: int) -> Spec:
    """A line for each term, under its name as it was typed.

    Where both kinds are drawn, exact forms stand in quotation marks.
    """
    is_mixed = len({curve.exact for curve in curves}) > 1
    names = [f"“{curve.term}”" if curve.exact and is_mixed else curve.term for curve in curves]
    rows = [
        {
            **_years(period.start, period.end, last_year),
            "name": name,
            "term": curve.term,
            "exact": curve.exact,
            "uses": period.count,
            "value": period.per_million,
            "lower": period.lower,
            "upper": period.upper,
        }
        for name, curve in zip(names, curves, strict=True)
        for period in curve.frequency.periods
    ]
    layer = {
        "data": {"values": rows},
        "encoding": {"color": _colours(names), "tooltip": _tips("Term")},
        "layer": _lines({"title": "Uses per million words"}),
    }
    return _chart(f"The frequency of {', '.join(names)}", (rows[0]["start"], rows[-1]["stop"]), [layer], "Year")


def date_chart(dated: Mapping[str, Any]) -> Spec:
    """A bar for the probability of each period, given the answer for one snippet."""
    rows = []
    for period in dated["distribution"]:
        is_inside = period["start"] <= dated["upper"] and dated["lower"] <= period["end"]
        name = _IN_INTERVAL if is_inside else _OUTSIDE_INTERVAL
        rows.append({**_years(period["start"], period["end"]), "base": 0, "top": period["probability"], "name": name})
    colours = _colours([_IN_INTERVAL, _OUTSIDE_INTERVAL], [COLOURS[0], _MUTED])
    tips = [{"field": "years", "title": "Years"}, {"field": "top", "title": "Probability", "format": ".1%"}]
    bars = _bars({"title": "Probability", "axis": {"format": ".0%", "tickCount": 4}})
    span = min(row["start"] for row in rows), max(row["stop"] for row in rows)
    layer = {"data": {"values": rows}, "encoding": {"color": colours, "tooltip": tips}, "layer": bars}
    return _chart(f"Likely dates, with a median of {dated['year']}", span, [layer], "Year") | {"height": 200}


def _years(start: int, end: int, last_year: int | None = None) -> Spec:
    """A period's place on the axis. The one in which the text ends is cut off there."""
    if last_year is not None and start <= last_year < end:
        end = last_year
    return {"start": start, "stop": end + 1, "middle": (start + end + 1) / 2, "years": f"{start}..{end}"}


def _tips(name_title: str) -> list[Spec]:
    """The first lines of a tooltip: whose mark it is, its years and its uses."""
    return [
        {"field": "name", "title": name_title},
        {"field": "years", "title": "Years"},
        {"field": "uses", "title": "Uses"},
    ]


def _quantity(field: str, **options: Any) -> Spec:
    return {"field": field, "type": "quantitative", **options}


def _colours(names: list[str], colours: Sequence[str] = COLOURS) -> Spec:
    scale = {"domain": names, "range": [colours[at % len(colours)] for at in range(len(names))]}
    return {"field": "name", "type": "nominal", "scale": scale, "title": None}


def _bars(vertical: Spec) -> list[Spec]:
    encoding = {
        "x": _quantity("start"),
        "x2": {"field": "stop"},
        "y": _quantity("top", **vertical),
        "y2": {"field": "base"},
    }
    mark = {"type": "rect", "stroke": "white", "strokeWidth": 1, "cursor": "pointer"}
    return [{"transform": [{"filter": {"field": "top", "valid": True}}], "mark": mark, "encoding": encoding}]


def _lines(vertical: Spec) -> list[Spec]:
    middle = _quantity("middle")
    band = {"x": middle, "y": _quantity("lower", **vertical), "y2": {"field": "upper"}}
    line = {"x": middle, "y": _quantity("value", **vertical)}
    gaps = {"invalid": "break-paths-filter-domains"}
    no_tip = {"tooltip": {"value": None}}  # it would tell of the first period wherever the pointer is
    return [
        {"mark": {"type": "area", "opacity": 0.15, **gaps}, "encoding": band | no_tip},
        {"mark": {"type": "line", "strokeWidth": 2, **gaps}, "encoding": line | no_tip},
        {"mark": {"type": "circle", "size": 55, "opacity": 1, "cursor": "pointer"}, "encoding": line},
    ]


def _chart(description: str, span: tuple[int, int], layers: list[Spec], title: str, padding: int = 8) -> Spec:
    """A whole specification: some layers over an axis of years, which has a `title` at `padding` pixels."""
    axis = {
        "format": "d",
        "grid": False,
        "titlePadding": padding,
        "labelOverlap": "greedy",
        "labelSeparation": 8,
        "tickMinStep": 1,
        "tickCount": {"expr": "ceil(width / 80)"},
    }
    text = {
        "labelColor": _INK,
        "titleColor": _INK,
        "labelFontSize": 12,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
    }
    return {
        "$schema": "https://vega.github.io/schema/vega-lite/v6.json",
        "description": description,
        "width": 720,
        "height": 300,
        "encoding": {
            "x": {
                "type": "quantitative",
                "title": title,
                "axis": axis,
                "scale": {"domain": span, "nice": False, "zero": False},
            }
        },
        "layer": layers,
        "config": {
            "view": {"stroke": None},
            "axis": {**text, "gridColor": _RULE, "domainColor": _RULE, "tickColor": _RULE},
            "legend": {**text, "orient": "bottom", "columns": 3, "labelLimit": 230, "symbolOpacity": 1},
        },
    }
