"""The rows of a pandas DataFrame."""

from typing import Any


def rows_of(frame: Any) -> list[dict[str, Any]]:
    """A frame's rows, with None for a gap. A named index that is no column, such as the date, is a field too."""
    if all(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    frame = frame.convert_dtypes().astype(object)  # a column of years with a gap would otherwise hold 1900.0
    return frame.where(frame.notna(), None).to_dict("records")
