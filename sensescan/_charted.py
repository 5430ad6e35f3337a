"""The answers that show as a chart."""

import base64
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sensescan import _fields
from sensescan.results import Record, frame_of, notes_html, warnings_with_caveat

if TYPE_CHECKING:
    import pandas as pd

_CHART_FORMATS = {".svg": "svg", ".png": "png", ".json": "vega-lite"}


class _Charted(Record):
    """An answer that has a chart. `draw` gives that in a format of the API. Without it, a table is shown."""

    def __init__(self, fields: dict[str, Any], draw: Callable[[str], bytes] | None) -> None:
        super().__init__(fields)
        self._draw = cache(draw) if draw else None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self), None)  # the connection that draws it cannot be pickled

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write its chart to a file.

        Args:
            path: The path to write to. Its name ends in .svg, .png, or .json for Vega-Lite.
        """
        suffix = Path(path).suffix.lower()
        if self._draw is None:
            raise ValueError("This answer has no chart. Plot its `to_frame()` instead.")
        if suffix not in _CHART_FORMATS:
            raise ValueError(f"A chart is saved as {', '.join(_CHART_FORMATS)}, and not as {suffix or path!r}.")
        Path(path).write_bytes(self._draw(_CHART_FORMATS[suffix]))

    def _cautions(self) -> list[str]:
        return list(self["warnings"])

    def _repr_svg_(self) -> str | None:
        return self._draw("svg").decode() if self._draw else None

    def _repr_html_(self) -> str:
        if self._draw is None:
            return self.to_frame().to_html(index=False) + notes_html(self._cautions())
        image = base64.b64encode(self._draw("svg")).decode()  # a notebook that is opened again drops inline SVG
        return f'<img alt="A chart over time" src="data:image/svg+xml;base64,{image}">{notes_html(self._cautions())}'


class Timeline(_Charted, _fields.Timeline):
    """A word's senses over time."""

    def to_frame(self) -> "pd.DataFrame":
        """A row for each sense and period, with the `share` and its 90% interval from `lower` to `upper`.

        Where `estimated` is true, the share is only what the model expects: the period has no uses, or comes before
        the sense's first.
        """
        rows = [
            {
                "word": self["word"],
                "sense": sense["id"],
                "label": sense["label"],
                "start": period["start"],
                "end": period["end"],
                "period": period["label"],
                **{name: period[name] for name in ("from", "to", "partial")},
                **{name: sense[name][place] for name in ("share", "lower", "upper", "estimated", "uses")},
                "period_uses": period["uses"],
                **{name: sense[name] for name in ("number", "kind", "parent")},
            }
            for sense in self["senses"]
            for place, period in enumerate(self["periods"])
        ]
        return frame_of(rows)

    def _cautions(self) -> list[str]:
        cautions = warnings_with_caveat(self)
        if self["needs_training"]:
            cautions.append(self["needs_training"]["detail"])
        if self["uses_changed"]:
            cautions.append("The rules for words have changed since this model was trained, and give it other uses.")
        elif self["out_of_date"]:
            cautions.append("The word has gained or lost uses since this model was trained. `refresh()` mends that.")
        return cautions


class Frequency(_Charted, _fields.Frequency):
    """A term's count and rate in each period."""

    def to_frame(self) -> "pd.DataFrame":
        """A row for each period."""
        return frame_of([{"term": self["term"], **period} for period in self["periods"]])
