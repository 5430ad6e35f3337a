"""The time axis of a chart: in years if its periods are whole years, and otherwise a calendar's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from scan_core.spans import Span

Spec = dict[str, Any]
_MILLISECONDS_A_DAY = 86_400_000
_MOST_DAYS_TO_NAME = 500  # on a longer axis the ticks are months apart


@dataclass(frozen=True)
class TimeAxis:
    is_in_years: bool
    places: list[Spec]  # for each period: its `start`, `stop` and `middle`, and its span as `years`

    @classmethod
    def of(cls, labels: Sequence[str], last_day: int | None = None) -> Self:
        """The axis of some periods. The one in which the text ends is cut off after its `last_day`, or that year."""
        spans = [Span.parse(label) for label in labels]
        is_in_years = all(span == Span(span.start, span.end) for span in spans)
        places = []
        for span in spans:
            drawn = span
            if last_day is not None and span.first_day <= last_day < span.last_day:
                drawn = Span.of_days(span.first_day, last_day)
            if is_in_years:
                start, stop, name = drawn.start, drawn.end + 1, f"{drawn.start}..{drawn.end}"
            else:
                start, stop = (_MILLISECONDS_A_DAY * day for day in (drawn.first_day, drawn.last_day + 1))
                name = span.label
            places.append({"start": start, "stop": stop, "middle": (start + stop) / 2, "years": name})
        return cls(is_in_years, places)

    @property
    def title(self) -> str:
        return "Year" if self.is_in_years else "Date"

    def field(self, name: str) -> Spec:
        """The encoding of one of a place's numbers."""
        return {"field": name, "type": "quantitative" if self.is_in_years else "temporal"}

    def encoding(self, title: str, padding: int) -> Spec:
        """The axis itself, with a `title` at `padding` pixels."""
        axis: Spec = {
            "grid": False,
            "titlePadding": padding,
            "labelOverlap": "greedy",
            "labelSeparation": 8,
            "tickCount": {"expr": "ceil(width / 80)"},
        }
        first = min(place["start"] for place in self.places)
        last = max(place["stop"] for place in self.places)
        if self.is_in_years:
            axis |= {"format": "d", "tickMinStep": 1}
            scale = {"domain": [first, last], "nice": False, "zero": False}
            return {"type": "quantitative", "title": title, "axis": axis, "scale": scale}
        axis["format"] = "%-d %b %Y" if last - first <= _MOST_DAYS_TO_NAME * _MILLISECONDS_A_DAY else "%b %Y"
        # A `domain` upsets bars' ends, and the workbench's interpreter of expressions reads a bare number as a year.
        scale = {"type": "utc", "domainMin": {"expr": str(first)}, "domainMax": {"expr": str(last)}, "nice": False}
        return {"type": "temporal", "title": title, "axis": axis, "scale": scale}
