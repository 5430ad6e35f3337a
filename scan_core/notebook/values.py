"""Plain values on their way in, and data frames on their way out."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, get_args

from scan_core.errors import InputError
from scan_core.index.index import Index

if TYPE_CHECKING:
    from pandas import DataFrame as Frame
else:
    Frame = "pandas.DataFrame"

_WHOLE_WITH_GAPS = ("year", "since", "since_lower", "since_upper", "overtook", "count")  # or 1900 would show as 1900.0


def frame_of(rows: Iterable[Mapping[str, Any]], columns: str) -> Frame:
    """A frame with some fields of some rows. `columns` has their names, with spaces between."""
    import pandas as pd  # it takes a while, and the service's processes seldom need it

    frame = pd.DataFrame(list(rows), columns=columns.split())
    return frame.astype({name: "Int64" for name in frame if name in _WHOLE_WITH_GAPS})


def document_values(index: Index, values: Iterable[Any]) -> list[str | None]:
    """A text for each document of an index, from a column that has a value for each. A gap becomes None."""
    import pandas as pd

    column = pd.Series(list(values), dtype=object).convert_dtypes()  # 1.0 is 1, where a gap made it a float
    if isinstance(values, str) or len(column) != len(index.keys):
        raise InputError(f"Give a column with one value for each of the {len(index.keys):,} documents, in their order.")
    return [None if pd.isna(value) else str(value).strip() or None for value in column]


def require_choice(name: str, value: object, choices: Any) -> None:
    """Refuse a value that is not among those of a `Literal`."""
    if value not in get_args(choices):
        raise InputError(f"{name} cannot be {value!r}. Choose one of {', '.join(map(repr, get_args(choices)))}.")


def require_positive(**numbers: int) -> None:
    for name, number in numbers.items():
        if number < 1:
            raise InputError(f"{name} must be at least 1.")
