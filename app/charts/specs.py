"""Vega-Lite specifications. Users' text appears only in their data, never in an expression."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any, Literal

from app.api.periods import Period
from app.charts.axes import Spec, TimeAxis
from app.entries.schemas.timelines import Section, Timeline
from app.terms.schemas import Frequency
from scan_core.spans import Span
from scan_core.text.tags import POS_NAMES

Kind = Literal["stacked", "lines", "per_million"]
# Okabe and Ito's colours, then Tol's: each set stays distinct for the colour-blind. The workbench repeats them.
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
    "#aa4499",
    "#117733",
    "#cc6677",
    "#88ccee",
    "#663333",
    "#ee8866",
    "#225555",
    "#bbcc33",
]
_INK = "#55524c"  # of text
_RULE = "#e4e0d7"  # of axes and grid lines
_MUTED = "#9aa5ad"  # of the dates outside an interval
_COUNT_WIDTH = 2.4  # the room that a period's count needs, in units of its font's size
_PADDING = 8  # pixels between the axis and its title
_PADDING_FOR_COUNTS = 28  # where the counts stand between them
_CAVEAT_CHARACTERS = 50  # in a line, so that it fits a phone
_DEFINITION_CHARACTERS = 80  # in a legend
_TREE_LEGEND = {"orient": "right", "direction": "vertical", "columns": 1, "labelLimit": 420, "rowPadding": 4}
# A legend's label, indented if it has a sub-sense's number. The zero-width space keeps the indent from being trimmed.
_INDENTED = r"test(/^\d+\.\d/, datum.label) ? '\u200b\u2003' + datum.label : datum.label"
_MOST_ROOMY_PERIODS = 36  # with more, there is no room for counts, large dots or gaps between bars
_PALE = 0.35  # the opacity of a share from before its sense's first use, and of a partial period's dot
_VISIBLE_SHARE = 0.005
_PALE_MEANS = "A pale share is an estimate, from before the sense is attested."
_IN_INTERVAL = "In the 80% interval"
_OUTSIDE_INTERVAL = "Outside it"


@dataclass(frozen=True)
class Curve:
    term: str  # as it was typed
    exact: bool
    frequency: Frequency


def timeline_chart(timeline: Timeline, kind: Kind, last_day: int, scope: str | None) -> Spec:
    """A word's senses up to `last_day`. Periods without uses are left empty, although the model has a share.

    `scope` says which documents it is about, if not all.
    """
    names = _sense_names(timeline)
    time = TimeAxis.of([period.label for period in timeline.periods], last_day)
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
    rows = _sense_rows(timeline, names, time, kind)
    senses = {
        "data": {"values": rows},
        "encoding": {"color": _legend(timeline, names), "tooltip": tips},
        "layer": _bars(time, vertical) if kind == "stacked" else _lines(time, vertical),
    }
    description = f"The senses of {timeline.word}" + (", per million words" if kind == "per_million" else "")
    if _is_roomy(time):
        title = f"{time.title}, and the uses in each period"
        chart = _chart(description, [senses, _period_counts(timeline, time)], time.encoding(title, _PADDING_FOR_COUNTS))
    else:
        chart = _chart(description, [senses], time.encoding(time.title, _PADDING))
    if timeline.parents or len(timeline.sections) > 1:
        chart["config"]["legend"] |= _TREE_LEGEND
    has_pale_share = any(row["estimated"] and (row["value"] or 0) >= _VISIBLE_SHARE for row in rows)
    caveats = (
        scope,
        timeline.caveat,
        timeline.needs_training.detail if timeline.needs_training else None,
        _PALE_MEANS if has_pale_share else None,
    )
    return _with_caveats(chart, caveats)


def _sense_names(timeline: Timeline) -> dict[str, str]:
    """Each sense's number and label, by its id. A parent has the beginning of its definition too."""
    headings = {sense: _heading(timeline, section) for section in timeline.sections for sense in section.senses}
    names = {}
    for sense in (*timeline.senses, *timeline.parents):
        label = sense.name or sense.label.removeprefix(f"{headings[sense.id]}: ")
        names[sense.id] = f"{sense.number}{'' if sense.parent else '.'} {label}"
    for parent in timeline.parents:
        if parent.definition and not parent.definition.startswith(parent.label.removesuffix("…")):
            names[parent.id] += f" — {textwrap.shorten(parent.definition, _DEFINITION_CHARACTERS, placeholder='…')}"
    return names


def _heading(timeline: Timeline, section: Section) -> str | None:
    """The name of a section's part of speech, if a legend has several to tell apart."""
    return POS_NAMES.get(section.pos or "", "other") if len(timeline.sections) > 1 else None


def _legend(timeline: Timeline, names: dict[str, str]) -> Spec:
    """The senses' colours, with their tree as the legend. Its headings, and parents without uses, have no colour."""
    drawn = [names[sense.id] for sense in timeline.senses]
    lines = []
    for section in timeline.sections:
        if heading := _heading(timeline, section):
            lines.append(heading.upper())
        lines += [names[sense] for sense in section.senses]
    colour_of = dict(zip(drawn, cycle(COLOURS)))
    colours = _colours(lines, [colour_of.get(line, "transparent") for line in lines])
    return colours | {"legend": {"symbolLimit": 0, "symbolStrokeWidth": 0, "labelExpr": _INDENTED}}


def _with_caveats(chart: Spec, caveats: Iterable[str | None]) -> Spec:
    """A chart with some caveats as its subtitle, which is drawn only under a title."""
    lines = textwrap.wrap(" ".join(dict.fromkeys(filter(None, caveats))), _CAVEAT_CHARACTERS)
    title = {"text": chart["description"], "subtitle": lines, "subtitleColor": _INK}
    return chart | {"title": title} if lines else chart


def _sense_rows(timeline: Timeline, names: dict[str, str], time: TimeAxis, kind: Kind) -> list[Spec]:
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
        for sense in timeline.senses:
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
            facts = {"uses": sense.uses[place], "estimated": sense.estimated[place]}
            rows.append({**_place(time, place, period), "sense": sense.id, "name": names[sense.id], **facts, **numbers})
            base = top
    return rows


def _period_counts(timeline: Timeline, time: TimeAxis) -> Spec:
    """The layer that writes each period's number of uses under the axis."""
    rows = [{**place, "uses": period.uses} for place, period in zip(time.places, timeline.periods, strict=True)]
    font_size = {"expr": f"min(11, width / {_COUNT_WIDTH * len(timeline.periods)})"}
    return {
        "data": {"values": rows},
        "mark": {"type": "text", "baseline": "top", "dy": 26, "color": _INK, "fontSize": font_size},
        "encoding": {"x": time.field("middle"), "y": {"value": "height"}, "text": {"field": "uses"}},
    }


def frequency_chart(curves: Sequence[Curve], last_day: int, caveats: Sequence[str]) -> Spec:
    """A line for each term, under its name as it was typed."""
    names = [curve.term for curve in curves]
    time = TimeAxis.of([period.label for period in curves[0].frequency.periods], last_day)
    rows = [
        {
            **_place(time, place, period),
            "name": name,
            "term": curve.term,
            "exact": curve.exact,
            "uses": period.count,
            "value": period.per_million,
            "lower": period.lower,
            "upper": period.upper,
        }
        for name, curve in zip(names, curves, strict=True)
        for place, period in enumerate(curve.frequency.periods)
    ]
    layer = {
        "data": {"values": rows},
        "encoding": {"color": _colours(names), "tooltip": _tips("Term")},
        "layer": _lines(time, {"title": "Uses per million words"}),
    }
    chart = _chart(f"The frequency of {', '.join(names)}", [layer], time.encoding(time.title, _PADDING))
    return _with_caveats(chart, caveats)


def date_chart(dated: Mapping[str, Any]) -> Spec:
    """A bar for the probability of each period, given the answer for one snippet."""
    labels = [period["label"] for period in dated["distribution"]]
    time = TimeAxis.of(labels)
    interval = Span.parse(f"{dated['lower_date']}..{dated['upper_date']}")
    rows = []
    for place, period in zip(time.places, dated["distribution"], strict=True):
        name = _IN_INTERVAL if Span.parse(period["label"]).overlaps(interval) else _OUTSIDE_INTERVAL
        rows.append({**place, "base": 0, "top": period["probability"], "name": name})
    colours = _colours([_IN_INTERVAL, _OUTSIDE_INTERVAL], [COLOURS[0], _MUTED])
    tips = [{"field": "years", "title": "Period"}, {"field": "top", "title": "Probability", "format": ".1%"}]
    bars = _bars(time, {"title": "Probability", "axis": {"format": ".0%", "tickCount": 4}})
    layer = {"data": {"values": rows}, "encoding": {"color": colours, "tooltip": tips}, "layer": bars}
    description = f"Likely dates, with a median of {dated['date']}"
    return _chart(description, [layer], time.encoding(time.title, _PADDING)) | {"height": 200}


def _place(time: TimeAxis, number: int, period: Period) -> Spec:
    """A period's place on the axis, and how a tooltip names it."""
    place = time.places[number]
    return place | {"period": place["years"] + (", in part" if period.partial else ""), "partial": period.partial}


def _is_roomy(time: TimeAxis) -> bool:
    return len(time.places) <= _MOST_ROOMY_PERIODS


def _tips(name_title: str) -> list[Spec]:
    """The first lines of a tooltip: whose mark it is, its period and its uses."""
    return [
        {"field": "name", "title": name_title},
        {"field": "period", "title": "Period"},
        {"field": "uses", "title": "Uses"},
    ]


def _pale_if(test: str) -> Spec:
    return {"opacity": {"condition": {"test": test, "value": _PALE}, "value": 1}}


def _quantity(field: str, **options: Any) -> Spec:
    return {"field": field, "type": "quantitative", **options}


def _colours(names: list[str], colours: Sequence[str] = COLOURS) -> Spec:
    scale = {"domain": names, "range": [colours[at % len(colours)] for at in range(len(names))]}
    return {"field": "name", "type": "nominal", "scale": scale, "title": None}


def _bars(time: TimeAxis, vertical: Spec) -> list[Spec]:
    encoding = {
        "x": time.field("start"),
        "x2": {"field": "stop"},
        "y": _quantity("top", **vertical),
        "y2": {"field": "base"},
        **_pale_if("datum.estimated"),
    }
    mark = {"type": "rect", "stroke": "white", "strokeWidth": 1 if _is_roomy(time) else 0, "cursor": "pointer"}
    return [{"transform": [{"filter": {"field": "top", "valid": True}}], "mark": mark, "encoding": encoding}]


def _lines(time: TimeAxis, vertical: Spec) -> list[Spec]:
    middle = time.field("middle")
    band = {"x": middle, "y": _quantity("lower", **vertical), "y2": {"field": "upper"}}
    line = {"x": middle, "y": _quantity("value", **vertical)}
    gaps = {"invalid": "break-paths-filter-domains"}
    no_tip = {"tooltip": {"value": None}}  # it would tell of the first period wherever the pointer is
    return [
        {"mark": {"type": "area", "opacity": 0.15, **gaps}, "encoding": band | no_tip},
        {"mark": {"type": "line", "strokeWidth": 2, **gaps}, "encoding": line | no_tip},
        {
            "mark": {"type": "circle", "size": 55 if _is_roomy(time) else 20, "cursor": "pointer"},
            "encoding": line | _pale_if("datum.estimated || datum.partial"),
        },
    ]


def _chart(description: str, layers: list[Spec], horizontal: Spec) -> Spec:
    """A whole specification: some layers over an axis of time."""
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
        "encoding": {"x": horizontal},
        "layer": layers,
        "config": {
            "view": {"stroke": None},
            "axis": {**text, "gridColor": _RULE, "domainColor": _RULE, "tickColor": _RULE},
            "legend": {**text, "orient": "bottom", "columns": 3, "labelLimit": 230, "symbolOpacity": 1},
        },
    }
