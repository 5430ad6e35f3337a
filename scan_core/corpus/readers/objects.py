"""Files of objects with named fields: JSON, JSON Lines and Parquet."""

import datetime
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import ijson

from scan_core.corpus.documents import MAX_DEPTH, is_too_deep, too_deep
from scan_core.corpus.readers.json_stream import Path, values_at
from scan_core.corpus.readers.limits import ITEM_BYTES
from scan_core.corpus.readers.records import Columns, Record
from scan_core.corpus.readers.source import SourceFile
from scan_core.errors import InputError

_WRAPPER = re.compile(
    r'\s*\{(?:[^\[\]{}]|\{[^\[\]{}]*\})*?"(documents|snippets|data|items|records|rows|texts|results)"\s*:\s*\[\s*\{'
)
_FRAME = re.compile(r'\s*\{\s*(?:"[^"]*"\s*:\s*\{\s*"|"columns"\s*:\s*\[)')
_BATCH_ROWS = 200


def is_parquet(source: SourceFile) -> bool:
    return source.start(4) == b"PAR1"


def is_json_lines(source: SourceFile) -> bool:
    """Whether a file is JSON of any kind."""
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', source.opening)) or source.suffix in ("json", "jsonl", "ndjson")


def is_json(source: SourceFile) -> bool:
    """Whether a file is one JSON value, or indented values, rather than one object a line."""
    head = source.opening
    is_frame = len(source.filled_lines) == 1 and _FRAME.match(head)
    return is_json_lines(source) and bool(re.match(r"\s*(\[|\{\s*\n)", head) or _wrapper(head) or is_frame)


def objects_in(source: SourceFile) -> Iterator[tuple[int, Any]]:
    return _values(source) if is_json(source) else _lines(source)


def read_json_lines(source: SourceFile) -> Iterator[Record]:
    return _records(_lines(source), source)


def read_json(source: SourceFile) -> Iterator[Record]:
    """A list of objects, an object that holds such a list, objects one after another, or a frame of pandas."""
    return _records(_values(source), source)


def _lines(source: SourceFile) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(source.lines(source.opening_encoding), 1):
        if (line := line.strip().lstrip("\ufeff")) and not line.startswith(("//", "#", "```")):
            brackets = line.count("[") + line.count("{")
            source.room.content.spend(ITEM_BYTES * brackets)
            value = _parsed(line.rstrip(","))
            yield number, too_deep() if brackets > MAX_DEPTH and is_too_deep(value) else value


def _parsed(line: str) -> Any:
    """The value on a line, or the `InputError` that says why there is none."""
    try:
        return json.loads(line, parse_constant=lambda _: None, strict=False)
    except RecursionError:
        return too_deep()
    except ValueError as error:
        return InputError(f"The line is not JSON ({error}). Write one object a line.")


def _values(source: SourceFile) -> Iterator[tuple[int, Any]]:
    head = source.opening
    path: Path = [None] if head.lstrip().startswith("[") else [key, None] if (key := _wrapper(head)) else []
    source.file.seek(3 if source.start(3) == b"\xef\xbb\xbf" else 0)
    try:
        values = values_at(source, path)
        yield from enumerate(values if path else (row for value in values for row in _rows_of(value, source)), 1)
    except ijson.JSONError as error:
        raise InputError(f"{source.title} is not valid UTF-8 JSON: {str(error).splitlines()[0]}") from error


def _rows_of(value: Any, source: SourceFile) -> Iterable[Any]:
    """The rows of a frame that pandas wrote by column, by index, split or as a table. Any other value is one row."""
    if not isinstance(value, dict) or not value:
        return [value]
    if value.keys() <= {"columns", "index", "data"} and all(
        isinstance(value.get(key), list) for key in ("columns", "data")
    ):
        names = list(map(str, value["columns"]))
        return (dict(zip(names, row, strict=False)) if isinstance(row, list) else row for row in value["data"])
    if value.keys() == {"schema", "data"} and isinstance(value["data"], list):
        return value["data"]
    if not all(isinstance(inner, dict) for inner in value.values()):
        return [value]
    if "text" not in Columns(value, source.options).mapping:
        return value.values()
    labels = dict.fromkeys(label for column in value.values() for label in column)
    gaps = sum(len(labels) - len(column) for column in value.values())  # pandas leaves none
    source.room.content.spend(ITEM_BYTES * gaps)
    return ({name: column.get(label) for name, column in value.items()} for label in labels)


def read_parquet(source: SourceFile) -> Iterator[Record]:
    import pyarrow
    import pyarrow.parquet

    try:
        table = pyarrow.parquet.ParquetFile(source.file)
        groups = [table.metadata.row_group(at) for at in range(table.num_row_groups)]
        source.room.unpacked.spend(sum(group.total_byte_size for group in groups))
        source.room.content.spend(ITEM_BYTES * sum(map(_list_items, groups)))
        # A value is stored once for all the rows that have it, so each row may be as large as its whole group.
        largest = max([1, *(group.total_byte_size for group in groups)])
        batch_rows = min(max(source.room.content.left // largest, 1), _BATCH_ROWS)
        rows = (row for batch in table.iter_batches(batch_rows, use_threads=False) for row in batch.to_pylist())
        yield from _records(
            enumerate(({name: cell_value(value) for name, value in row.items()} for row in rows), 1), source
        )
    except pyarrow.ArrowException as error:
        raise InputError(f"{source.title} is a damaged Parquet file ({error}). Export it again.") from error


def _list_items(group: Any) -> int:
    """How many values a Parquet row group has beyond one in each cell."""
    return sum(max(group.column(at).num_values - group.num_rows, 0) for at in range(group.num_columns))


def cell_value(value: Any) -> Any:
    """A typed cell as JSON can hold it."""
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, float) and value != value:
        return None
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, list | tuple):
        return [cell_value(item) for item in value]
    if isinstance(value, dict):
        return {name: cell_value(item) for name, item in value.items()}
    return value if isinstance(value, str | int | float | None) else str(value)


def _wrapper(head: str) -> str | None:
    found = _WRAPPER.match(head[:4000])
    return found[1] if found and '"text"' not in found[0] else None


def _records(objects: Iterable[tuple[int, Any]], source: SourceFile) -> Iterator[Record]:
    columns = Columns((), source.options)
    for number, value in objects:
        if not isinstance(value, dict):
            fault = (
                str(value) if isinstance(value, InputError) else "A document must be an object with `text` and `date`."
            )
            yield Record(number, fault=fault)
            continue
        if list(value) != columns.names:
            columns = Columns(value, source.options)
        yield _with_mark(columns.record(number, value))


def _with_mark(record: Record) -> Record:
    """Flat `lemma`, `start` and `end` mark a use, as `target` does."""
    meta = record.fields["meta"]
    if "target" not in record.fields and {"lemma", "start", "end"} <= meta.keys() and type(meta["start"]) is int:
        record.fields["target"] = {"word": meta.pop("lemma"), "start": meta.pop("start"), "end": meta.pop("end")}
    return record
