"""Answers. Each is the service's own JSON, as a dictionary or a list, and knows how to show itself in a notebook."""

import base64
import html
import os
import reprlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

_ROWS_SHOWN = 20
_CHART_FORMATS = {".svg": "svg", ".png": "png", ".json": "vega-lite"}
_QUOTATION = ("year", "left", "match", "right", "sense")  # the columns that lead a table of uses
_brief = reprlib.Repr()
_brief.maxlevel = 2
_brief.maxstring = 80


def _wrapped(value: Any) -> Any:
    if isinstance(value, list):
        return [_wrapped(item) for item in value]
    return Record(value) if isinstance(value, dict) else value


def _frame(rows: list[Any]) -> "pd.DataFrame":
    import pandas as pd  # it takes a while, and the command line never needs it

    return pd.json_normalize(rows)


def _notes(texts: list[str]) -> str:
    return "".join(f"<p><small>{html.escape(text)}</small></p>" for text in texts)


def warnings_with_caveat(timeline: dict[str, Any]) -> list[str]:
    """A timeline's warnings, and its caveat unless one of them says that already."""
    warnings = list(timeline["warnings"])
    if timeline["caveat"] and timeline["caveat"] not in " ".join(warnings):
        warnings.append(timeline["caveat"])
    return warnings


class Record(dict[str, Any]):
    """One answer. Its fields are those of the API, and can be read as attributes too."""

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__({name: _wrapped(value) for name, value in fields.items()})

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"There is no field {name!r}. There are: {', '.join(self)}.")
        return self[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __repr__(self) -> str:
        fields = (f"{name}={_brief.repr(value)}" for name, value in self.items())
        return f"{type(self).__name__}({', '.join(fields)})"

    def to_frame(self) -> "pd.DataFrame":
        """A row for each of its senses, periods or methods, if it has such a list, and otherwise one row.

        A contrast has a row for each value and sense.
        """
        if "values" in self:
            return _frame([{"value": group["value"], **sense} for group in self["values"] for sense in group["senses"]])
        lists = (self[name] for name in ("senses", "periods", "methods") if isinstance(self.get(name), list))
        return _frame(next(lists, [self]))

    def _repr_html_(self) -> str:
        cells = ((html.escape(name), html.escape(_shown(value))) for name, value in self.items())
        return "<table>" + "".join(f"<tr><th>{name}</th><td>{text}</td></tr>" for name, text in cells) + "</table>"


def _shown(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ".join(value)
    return value if isinstance(value, str) else _brief.repr(value)


class Table(list[Record]):
    """A list of records. `about` has the answer's other fields, such as its `total` and `warnings`."""

    def __init__(self, page: dict[str, Any]) -> None:
        super().__init__(map(Record, page["items"]))
        self.about = Record({name: value for name, value in page.items() if name != "items"})

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} records: {_brief.repr(self[:1])}>"

    def to_frame(self) -> "pd.DataFrame":
        """A row for each record. A nested field is a column such as `reason.summary`."""
        return _frame(list(self))

    def _repr_html_(self) -> str:
        frame = _frame(self[:_ROWS_SHOWN])
        if "match" in frame:
            frame = frame[[name for name in (*_QUOTATION, "document") if name in frame]]
        count = f"{len(frame):,} of {self.about.get('total', len(self)):,} shown."
        return frame.to_html(index=False) + _notes([count, *self.about.get("warnings", ())])


class _Charted(Record):
    """An answer that has a chart. `draw` gives that in a format of the API. Without it, a table is shown."""

    def __init__(self, fields: dict[str, Any], draw: Callable[[str], bytes] | None) -> None:
        super().__init__(fields)
        self._draw = cache(draw) if draw else None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self), None)  # the connection that draws it cannot be pickled

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write its chart as .svg, .png, or .json for Vega-Lite."""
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
            return self.to_frame().to_html(index=False) + _notes(self._cautions())
        image = base64.b64encode(self._draw("svg")).decode()  # a notebook that is opened again drops inline SVG
        return f'<img alt="A chart over time" src="data:image/svg+xml;base64,{image}">{_notes(self._cautions())}'


class Timeline(_Charted):
    """A word's senses over time."""

    def to_frame(self) -> "pd.DataFrame":
        """A row for each sense and period, with the `share` and its 90% interval from `lower` to `upper`.

        Where `period_uses` is 0, the share is only what the model expects.
        """
        rows = [
            {
                "word": self["word"],
                "sense": sense["id"],
                "label": sense["label"],
                "start": period["start"],
                "end": period["end"],
                **{name: sense[name][place] for name in ("share", "lower", "upper", "uses")},
                "period_uses": period["uses"],
            }
            for sense in self["senses"]
            for place, period in enumerate(self["periods"])
        ]
        return _frame(rows)

    def _cautions(self) -> list[str]:
        cautions = warnings_with_caveat(self)
        if self["out_of_date"]:
            cautions.append("The corpus has changed since this model was trained.")
        return cautions


class Frequency(_Charted):
    """A term's count and rate in each period."""

    def to_frame(self) -> "pd.DataFrame":
        """A row for each period."""
        return _frame([{"term": self["term"], **period} for period in self["periods"]])
