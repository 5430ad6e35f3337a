"""Plain Python values, as the service takes them."""

import datetime
import json
import os
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, Literal

Day = int | str | datetime.date  # a year, or a month, week or day such as "2020-03"
Years = Day | tuple[Day, Day]  # "1900..1919", one date, or the first and the last
Where = Mapping[str, Any]  # each field's value, or a list of alternatives
Data = Any  # a data frame of pandas or one that speaks Arrow, dictionaries, or the path of a file or folder
FilePath = str | os.PathLike[str]
FileFormat = Literal[
    "csv", "tsv", "xlsx", "parquet", "arrow", "stata", "json", "jsonl", "tei", "conllu", "vertical",
    "antconc", "scan", "text",
]  # fmt: skip
ChangedRows = Literal["ask", "replace", "add"]
Side = Literal["left", "right", "both"]
Source = Literal["auto", "marked", "all"]
Engine = Literal["fast", "gibbs", "independent"]
UseOrder = Literal["earliest", "latest", "typical", "doubtful", "random", "spread", "instructive", "left", "right"]
_SPANS = ("years", "reference", "focus", "prior")


def given(arguments: Mapping[str, Any], *but: str) -> dict[str, Any]:
    """The arguments that a method was given, `but` for some. Pass it `locals()`, before the method sets any others."""
    return {name: value for name, value in arguments.items() if value is not None and name not in ("self", *but)}


def as_json(value: Any) -> Any:
    """What stands in JSON for a value that it lacks, such as a date or a NumPy number."""
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, set | frozenset | range) else str(value)


def listed(values: Any) -> list[Any]:
    """Some values as a list. A string, a mapping or a number is one value."""
    is_one = isinstance(values, str | Mapping) or not isinstance(values, Iterable)
    return [values] if is_one else list(values)


def _conditions(where: Where) -> dict[str, list[str]]:
    conditions = {field: [str(value) for value in listed(values)] for field, values in where.items()}
    if empty := [field for field, values in conditions.items() if not values]:
        raise ValueError(f"The subcorpus has no value for {empty[0]!r}. Give one, or leave the field out.")
    return conditions


def _end_of_span(value: Any) -> str:
    return as_json(value) if isinstance(value, datetime.date) else str(value)


def body_of(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that are given, with spans and subcorpora as a request's body has them."""
    body: dict[str, Any] = {}
    for name, value in options.items():
        if isinstance(value, Mapping) and name in (*_SPANS, "where"):
            body[name] = _conditions(value)
        elif value is not None:
            body[name] = "..".join(map(_end_of_span, listed(value))) if name in _SPANS else value
    return body


def query_of(options: Mapping[str, Any] | None) -> dict[str, Any]:
    """The same, as a query has them."""
    query = body_of(options or {})
    if isinstance(where := query.get("where"), Mapping):
        query["where"] = [f"{field}:{value}" for field, values in where.items() for value in values]
    return query


def _rows(data: Data) -> list[Any]:
    if isinstance(data, list | tuple):
        return list(data)
    from scan_core.frames import is_frame, rows_of  # the command line never needs them, and must start quickly

    return rows_of(data) if is_frame(data) else listed(data)


def records_of(data: Data, text_field: str | None = None) -> list[dict[str, Any]]:
    """The rows of a DataFrame, or some dictionaries. With `text_field`, a string is a row that has only that field."""
    rows = [{text_field: row} if text_field and isinstance(row, str) else row for row in _rows(data)]
    if strangers := [row for row in rows if not isinstance(row, Mapping)]:
        raise TypeError(f"A row must be a dictionary, and not {type(strangers[0]).__name__}. Or give a DataFrame.")
    return [dict(row) for row in rows]


def snippets_of(data: Data, *fields: str) -> list[dict[str, Any]]:
    """Some texts, or rows with a `text`, as snippets that have an `id`, a `text` and those of `fields` that are given.

    Without ids of their own, they get the labels of a DataFrame's or a Series' index, or else their places.
    """
    is_pandas = hasattr(data, "convert_dtypes")
    if is_pandas and not hasattr(data, "columns"):
        data = data.to_frame("text")
    elif not is_pandas:
        data = [{"text": None} if row is None or row != row else row for row in _rows(data)]  # NaN is a gap too
    rows = records_of(data, "text")
    if rows and not any("text" in row for row in rows):
        raise ValueError(f"The rows have no `text`. Give that name to one of: {', '.join(map(str, rows[0]))}.")
    labels = data.index.tolist() if is_pandas else range(len(rows))
    return [
        {"id": row.get("id", label), "text": "" if row.get("text") is None else str(row["text"])}
        | {name: row[name] for name in fields if row.get(name) is not None}
        for label, row in zip(labels, rows, strict=True)
    ]


@contextmanager
def as_file(data: Data) -> Iterator[tuple[str, IO[bytes]]]:
    """A name and the content to upload: a file as it is, a folder zipped, and rows as JSON lines."""
    path = Path(data).expanduser() if isinstance(data, str | os.PathLike) else None
    if path and not path.is_dir():
        with path.open("rb") as file:
            yield path.name, file
        return
    with tempfile.TemporaryFile() as file:
        if path:
            _zip(path, file)
        else:
            file.writelines(json.dumps(record, default=as_json).encode() + b"\n" for record in records_of(data))
        file.seek(0)
        yield "folder.zip" if path else "rows.jsonl", file


def _zip(folder: Path, file: IO[bytes]) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.write(path, path.relative_to(folder))
