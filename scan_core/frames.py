"""The rows of a data frame: pandas's, or any that speaks Arrow, such as polars's or DuckDB's."""

from typing import Any


def is_frame(data: Any) -> bool:
    """Whether something is a table, or one column of one. No library is imported to tell."""
    return hasattr(type(data), "convert_dtypes") or hasattr(type(data), "__arrow_c_stream__")


def rows_of(frame: Any) -> list[Any]:
    """A frame's rows, or a column's values, with None for a gap."""
    if not hasattr(type(frame), "convert_dtypes"):
        import pyarrow as pa

        return [_plain(row) for row in pa.chunked_array(frame).to_pylist()]
    if frame.ndim == 1:
        return [row["value"] for row in rows_of(frame.reset_index(drop=True).to_frame("value"))]
    if all(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()  # a named index that is no column, such as the date, is a field too
    frame = frame.convert_dtypes().astype(object)  # a column of years with a gap would otherwise hold 1900.0
    return frame.where(frame.notna(), None).to_dict("records")


def _plain(value: Any) -> Any:
    """A row or value as pandas would give it: NaN is a gap, and a whole number is an integer."""
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, float):
        return None if value != value else int(value) if value.is_integer() and abs(value) < 2**53 else value
    return value
