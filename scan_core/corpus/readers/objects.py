"""Files of objects with named fields: JSON, JSON Lines and Parquet."""

import datetime
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import ijson

from scan_core.corpus.readers.records import Columns, Record
from scan_core.corpus.readers.source import Source, room_for, too_large
from scan_core.errors import InputError

_WRAPPER = re.compile(
    r'\s*\{(?:[^\[\]{}]|\{[^\[\]{}]*\})*?"(documents|snippets|data|items|records|rows|texts|results)"\s*:\s*\[\s*\{'
)


def is_whole_json(head: str) -> bool:
    """Whether JSON is one value, or indented values, rather than one object a line."""
    return bool(re.match(r"\s*(\[|\{\s*\n)", head) or _wrapper(head))


def read_json_lines(source: Source) -> Iterator[Record]:
    def parsed() -> Iterator[tuple[int, Any]]:
        for number, line in enumerate(source.lines(), 1):
            if (line := line.strip().lstrip("\ufeff")) and not line.startswith(("//", "#", "```")):
                try:
                    yield number, json.loads(line.rstrip(","), parse_constant=lambda _: None, strict=False)
                except (ValueError, RecursionError) as error:
                    yield number, InputError(f"The line is not JSON ({error}). Write one object a line.")

    return _records(parsed(), source)


def read_json(source: Source) -> Iterator[Record]:
    """A list of objects, an object that holds such a list, or objects one after another."""
    head = "".join(source.head)
    path = "item" if head.lstrip().startswith("[") else f"{key}.item" if (key := _wrapper(head)) else ""
    source.file.seek(3 if source.start(3) == b"\xef\xbb\xbf" else 0)
    try:
        yield from _records(enumerate(ijson.items(source.file, path, multiple_values=True, use_float=True), 1), source)
    except ijson.JSONError as error:
        raise InputError(f"{source.title} is not valid UTF-8 JSON: {str(error).splitlines()[0]}") from error


def read_parquet(source: Source) -> Iterator[Record]:
    import pyarrow
    import pyarrow.parquet

    try:
        room, table = room_for(source.file), pyarrow.parquet.ParquetFile(source.file)
        if sum(table.metadata.row_group(at).total_byte_size for at in range(table.num_row_groups)) > room:
            raise too_large()
        rows = (row for batch in table.iter_batches(200, use_threads=False) for row in batch.to_pylist())
        yield from _records(
            enumerate(({name: cell_value(value) for name, value in row.items()} for row in rows), 1), source
        )
    except pyarrow.ArrowException as error:
        raise InputError(f"{source.title} is a damaged Parquet file ({error}). Export it again.") from error


def cell_value(value: Any) -> Any:
    """A typed cell as JSON can hold it."""
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, float) and value != value:
        return None
    return value if isinstance(value, str | int | float | list | dict | None) else str(value)


def _wrapper(head: str) -> str | None:
    found = _WRAPPER.match(head[:4000])
    return found[1] if found and '"text"' not in found[0] else None


def _records(objects: Iterable[tuple[int, Any]], source: Source) -> Iterator[Record]:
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
