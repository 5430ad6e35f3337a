"""Answers. Each is the service's own JSON, as a dictionary or a list, and knows how to show itself in a notebook."""

import html
import reprlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    import pandas as pd

_ROWS_SHOWN = 20
_QUOTATION = ("date", "left", "match", "right", "sense")  # the columns that lead a table of uses
_brief = reprlib.Repr()
_brief.maxlevel = 2
_brief.maxstring = 80


def _wrapped(value: Any) -> Any:
    if isinstance(value, list):
        return [_wrapped(item) for item in value]
    return Record(value) if isinstance(value, dict) else value


def frame_of(rows: list[Any]) -> "pd.DataFrame":
    import pandas as pd  # it takes a while, and the command line never needs it

    return pd.json_normalize(rows)


def notes_html(texts: list[str]) -> str:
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
            return frame_of(
                [{"value": group["value"], **sense} for group in self["values"] for sense in group["senses"]]
            )
        lists = (self[name] for name in ("senses", "periods", "methods") if isinstance(self.get(name), list))
        return frame_of(next(lists, [self]))

    def _repr_html_(self) -> str:
        cells = ((html.escape(name), html.escape(_shown(value))) for name, value in self.items())
        return "<table>" + "".join(f"<tr><th>{name}</th><td>{text}</td></tr>" for name, text in cells) + "</table>"


def _shown(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ".join(value)
    return value if isinstance(value, str) else _brief.repr(value)


Kind = TypeVar("Kind", bound=Record)


class Table(list[Kind]):
    """A list of records. `about` has the answer's other fields, such as its `total` and `warnings`."""

    def __init__(self, page: dict[str, Any], kind: Callable[[Any], Any] = Record, columns: Sequence[str] = ()) -> None:
        """`columns` are those of its frame if it is empty."""
        super().__init__(map(kind, page["items"]))
        self.about = Record({name: value for name, value in page.items() if name != "items"})
        self._columns = list(columns)

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} records: {_brief.repr(self[:1])}>"

    def to_frame(self) -> "pd.DataFrame":
        """A row for each record. A nested field is a column such as `reason.summary`."""
        return frame_of(list(self)) if self else frame_of([]).reindex(columns=self._columns)

    def _repr_html_(self) -> str:
        frame = frame_of(self[:_ROWS_SHOWN])
        if "match" in frame:
            frame = frame[[name for name in (*_QUOTATION, "document") if name in frame]]
        count = f"{len(frame):,} of {self.about.get('total', len(self)):,} shown."
        return frame.to_html(index=False) + notes_html([count, *self.about.get("warnings", ())])
