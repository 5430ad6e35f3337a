"""Vega-Lite specifications. Users' text appears only in their data, never in an expression."""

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
_INK, _RULE = "#55524c", "#e4e0d7"


@dataclass(frozen=True)
class Curve:
    term: str  # as it was typed
    exact: bool
    frequency: Frequency


def timeline_chart(timeline: Timeline, kind: Kind, last_year: int) -> Spec:
    """A word's senses up to `last_year`. Periods without uses are left empty, although the model has a share."""
    names, rows = [f"{at}. {sense.label}" for at, sense in enumerate(timeline.senses, 1)], []
    years = [_years(period.start, period.end, last_year) for period in timeline.periods]
    for at, period in enumerate(timeline.periods):
        base, scale = 0.0, 1e6 * period.uses / max(period.tokens, 1) if kind == "per_million" else 1
        for name, sense in zip(names, timeline.senses, strict=True):
            values = {"value": sense.share[at], "lower": sense.lower[at], "upper": sense.upper[at], "base": base}
            base += sense.share[at]
            shown = period.uses or (kind == "per_million" and period.tokens)
            numbers = {
                key: round(value * scale, 5) if shown else None for key, value in (values | {"top": base}).items()
            }
            rows.append({**years[at], "sense": sense.id, "name": name, "uses": sense.uses[at], **numbers})
    number = ",.0f" if kind == "per_million" else ".0%"
    vertical = {
        "title": "Uses per million words" if kind == "per_million" else "Share of uses",
        "axis": {"format": number, "tickCount": 5},
    }
    vertical |= {} if kind == "per_million" else {"scale": {"domain": [0, 1]}}
    tips = [
        {"field": "name", "title": "Sense"},
        {"field": "years", "title": "Years"},
        {"field": "uses", "title": "Uses"},
    ]
    tips += [
        {"field": key, "title": title, "format": number}
        for key, title in (("value", "Estimate"), ("lower", "90% from"), ("upper", "to"))
    ]
    layers = _bars(vertical) if kind == "stacked" else _lines(vertical)
    counts = {
        "data": {"values": [{**years[at], "uses": period.uses} for at, period in enumerate(timeline.periods)]},
        "mark": {
            "type": "text",
            "baseline": "top",
            "dy": 26,
            "color": _INK,
            "fontSize": {"expr": f"min(11, width / {2.4 * len(timeline.periods)})"},
        },
        "encoding": {"x": _quantity("middle"), "y": {"value": "height"}, "text": {"field": "uses"}},
    }
    senses = {"data": {"values": rows}, "encoding": {"color": _colours(names), "tooltip": tips}, "layer": layers}
    span = years[0]["start"], years[-1]["stop"]
    return _chart(f"The senses of {timeline.word}", span, [senses, counts], "Year, and the uses in each period", 28)


def frequency_chart(curves: Sequence[Curve], last_year: int) -> Spec:
    """Terms go by their names as typed. Where both kinds are drawn, exact forms stand in quotation marks."""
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
    tips = [
        {"field": "name", "title": "Term"},
        {"field": "years", "title": "Years"},
        {"field": "uses", "title": "Uses"},
    ]
    layer = {
        "data": {"values": rows},
        "encoding": {"color": _colours(names), "tooltip": tips},
        "layer": _lines({"title": "Uses per million words"}),
    }
    return _chart(f"The frequency of {', '.join(names)}", (rows[0]["start"], rows[-1]["stop"]), [layer], "Year")


def date_chart(dated: Mapping[str, Any]) -> Spec:
    rows: list[Spec] = [
        {**_years(own["start"], own["end"]), "base": 0, "top": own["probability"]}
        | {
            "name": "In the 80% interval"
            if own["start"] <= dated["upper"] and dated["lower"] <= own["end"]
            else "Outside it"
        }
        for own in dated["distribution"]
    ]
    colours = _colours(["In the 80% interval", "Outside it"], [COLOURS[0], "#9aa5ad"])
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
    line, gaps = {"x": middle, "y": _quantity("value", **vertical)}, {"invalid": "break-paths-filter-domains"}
    no_tip = {"tooltip": {"value": None}}  # it would tell of the first period wherever the pointer is
    return [
        {"mark": {"type": "area", "opacity": 0.15, **gaps}, "encoding": band | no_tip},
        {"mark": {"type": "line", "strokeWidth": 2, **gaps}, "encoding": line | no_tip},
        {"mark": {"type": "circle", "size": 55, "opacity": 1, "cursor": "pointer"}, "encoding": line},
    ]


def _chart(description: str, span: tuple[int, int], layers: list[Spec], title: str, padding: int = 8) -> Spec:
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
