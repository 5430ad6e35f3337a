"""JSON Lines: one object a line."""

from collections.abc import Iterable, Iterator

import orjson

from scan_core.corpus.readers.records import ReadOptions, Row, map_columns, mapped_row, row_of


def read_json_lines(lines: Iterable[str], options: ReadOptions) -> Iterator[Row]:
    names: tuple[str, ...] = ()
    mapping: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            record = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            yield Row(number, reason=f"The line is not JSON ({error.msg}). Write one object a line.")
            continue
        if not isinstance(record, dict):
            yield row_of(number, record)
            continue
        if tuple(record) != names:
            names, mapping = tuple(record), map_columns(record, options)
        yield mapped_row(number, record, mapping)
