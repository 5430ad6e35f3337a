"""Files of objects with named fields: JSON and JSON Lines."""

import datetime
import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import ijson

from scan_core.documents import MAX_DEPTH, is_too_deep, too_deep
from scan_core.errors import InputError
from scan_core.readers.json_stream import Path, values_at
from scan_core.readers.limits import ITEM_BYTES
from scan_core.readers.nesting import Nesting
from scan_core.readers.records import Columns, Record
from scan_core.readers.source import SourceFile

_WRAPPER = re.compile(
    r'\s*\{(?:[^\[\]{}]|\{[^\[\]{}]*\})*?"(documents|snippets|data|items|records|rows|texts|results)"\s*:\s*\[\s*\{'
)
_FRAME = re.compile(r'\s*\{\s*(?:"[^"]*"\s*:\s*\{\s*"|"columns"\s*:\s*\[)')
_WRAPPER_WITHIN = 4000  # characters at the start of a file in which the key of its list is sought


def is_json_lines(source: SourceFile) -> bool:
    """Whether a file is JSON of any kind."""
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', source.opening)) or source.suffix in ("json", "jsonl", "ndjson")


def is_json(source: SourceFile) -> bool:
    """Whether a file is one JSON value, or indented values, rather than one object a line."""
    if not is_json_lines(source):
        return False
    opening = source.opening
    is_list_or_indented = re.match(r"\s*(\[|\{\s*\n)", opening)
    is_frame = len(source.filled_lines) == 1 and _FRAME.match(opening)
    return bool(is_list_or_indented or _wrapper(opening) or is_frame)


def objects_in(source: SourceFile) -> Iterator[tuple[int, Any]]:
    """The values of a JSON file of any kind, each with its number."""
    return _values(source) if is_json(source) else _lines(source)


def read_json_lines(source: SourceFile) -> Iterator[Record]:
    documents = Nesting(source.options).documents
    return records_of(((number, found) for number, value in _lines(source) for found in documents(value)), source)


def read_json(source: SourceFile) -> Iterator[Record]:
    """A list of objects, an object that holds such a list, objects one after another, or a frame of pandas."""
    documents = Nesting(source.options).documents
    return records_of(enumerate((found for _, value in _values(source) for found in documents(value)), 1), source)


def _lines(source: SourceFile) -> Iterator[tuple[int, Any]]:
    """The number and value of each line that is no comment. A line that cannot be read has an `InputError` instead."""
    for number, written in enumerate(source.lines(), 1):
        line = written.strip().lstrip("\ufeff")
        if not line or line.startswith(("//", "#", "```")):
            continue
        brackets = line.count("[") + line.count("{")
        source.room.content.spend(ITEM_BYTES * brackets)
        value = _parsed(line.rstrip(","))
        if brackets > MAX_DEPTH and is_too_deep(value):
            value = too_deep()
        yield number, value


def _parsed(line: str) -> Any:
    """The value on a line, or the `InputError` that says why there is none."""
    try:
        return json.loads(line, parse_constant=lambda _: None, strict=False)
    except RecursionError:
        return too_deep()
    except ValueError as error:
        return InputError(f"The line is not JSON ({error}). Write one object a line.")


def _values(source: SourceFile) -> Iterator[tuple[int, Any]]:
    """Each value of a file that is not read by lines, with its number."""
    path = _path_of_documents(source.opening)
    try:
        values = values_at(source, path)
        if not path:
            values = (row for value in values for row in _rows_of(value, source))
        yield from enumerate(values, 1)
    except ijson.JSONError as error:
        raise InputError(f"{source.title} is not valid JSON: {str(error).splitlines()[0]}") from error


def _path_of_documents(opening: str) -> Path:
    """Where a file's documents lie: in a list, in a list under some key, or at the top."""
    if opening.lstrip().startswith("["):
        return [None]
    if key := _wrapper(opening):
        return [key, None]
    return []


def _rows_of(value: Any, source: SourceFile) -> Iterable[Any]:
    """The rows of a frame that pandas wrote by column, by index, split or as a table. Any other value is one row."""
    if not isinstance(value, dict) or not value:
        return [value]
    has_lists = isinstance(value.get("columns"), list) and isinstance(value.get("data"), list)
    if has_lists and value.keys() <= {"columns", "index", "data"}:  # split
        names = list(map(str, value["columns"]))
        return (dict(zip(names, row, strict=False)) if isinstance(row, list) else row for row in value["data"])
    if value.keys() == {"schema", "data"} and isinstance(value["data"], list):  # as a table
        return value["data"]
    if not all(isinstance(inner, dict) for inner in value.values()):
        return [value]
    if "text" in Columns(value, source.options).mapping:
        return _rows_by_column(value, source)
    counts = Counter(name for inner in value.values() for name in inner)
    common = [name for name, count in counts.items() if count > len(value) / 2]
    is_by_index = len(common) == len(counts) or "text" in Columns(common, source.options).mapping
    return value.values() if is_by_index else [value]


def _rows_by_column(frame: dict[str, dict[str, Any]], source: SourceFile) -> Iterable[Any]:
    """The rows of a frame in which each column maps the rows' labels to their values."""
    labels = dict.fromkeys(label for column in frame.values() for label in column)
    gaps = sum(len(labels) - len(column) for column in frame.values())  # pandas leaves none
    source.room.content.spend(ITEM_BYTES * gaps)
    return ({name: column.get(label) for name, column in frame.items()} for label in labels)


def cell_value(value: Any) -> Any:
    """A typed cell as JSON can hold it."""
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, float) and math.isnan(value):
        return None
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, list | tuple):
        return [cell_value(item) for item in value]
    if isinstance(value, dict):
        return {name: cell_value(item) for name, item in value.items()}
    return value if isinstance(value, str | int | float | None) else str(value)


def _wrapper(opening: str) -> str | None:
    """The key under which the object that opens a file lists documents. An object with a text is a document itself."""
    match = _WRAPPER.match(opening[:_WRAPPER_WITHIN])
    return match[1] if match and '"text"' not in match[0] else None


def records_of(objects: Iterable[tuple[int, Any]], source: SourceFile) -> Iterator[Record]:
    nesting = Nesting(source.options)
    for number, value in objects:
        if isinstance(value, InputError):
            yield Record(number, fault=str(value))
        elif not isinstance(value, dict):
            yield Record(number, fault="A document must be an object with `text` and `date`.")
        else:
            flat, paths = nesting.flat(value)
            record = _with_mark(nesting.columns(*flat).record(number, flat))
            if paths:
                record = replace(record, columns={key: paths.get(name, name) for key, name in record.columns.items()})
            yield record


def _with_mark(record: Record) -> Record:
    """The record with a `target`, if it marks a use by the flat fields `lemma`, `start` and `end`."""
    meta = record.fields["meta"]
    if "target" not in record.fields and {"lemma", "start", "end"} <= meta.keys() and type(meta["start"]) is int:
        record.fields["target"] = {"word": meta.pop("lemma"), "start": meta.pop("start"), "end": meta.pop("end")}
    return record
