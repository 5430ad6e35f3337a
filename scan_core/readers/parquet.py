"""Parquet and Arrow. A value may be stored once for many rows, so those are measured before they are written out."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scan_core.arrays import Ints
from scan_core.errors import InputError
from scan_core.readers.limits import ITEM_BYTES, MAX_ROW, ROW_TOO_LARGE
from scan_core.readers.objects import cell_value, records_of
from scan_core.readers.records import Record
from scan_core.readers.source import SourceFile

_BATCH_ROWS = 200  # the most that are read at once
_BATCH_EXPANSION = 10  # what a batch may come to beyond one row's limit, as a multiple of the file's size
_ARROW_FILE, _ARROW_STREAM = b"ARROW1", b"\xff\xff\xff\xff"
_FRAME_MAGICS = 0x184D2204, 0xFD2FB528  # of LZ4 and Zstandard. In Arrow, the unpacked size stands before each
_NO_SIZE = 1 << 44  # so large a number before one of those is chance
_BLOCK = 1 << 20


def is_parquet(source: SourceFile) -> bool:
    return source.start(4) == b"PAR1"


def read_parquet(source: SourceFile) -> Iterator[Record]:
    try:
        yield from records_of(enumerate(_rows(source), 1), source)
    except pa.ArrowException as error:
        raise InputError(f"{source.title} is a damaged Parquet file ({error}). Export it again.") from error


def is_arrow(source: SourceFile) -> bool:
    return source.start(len(_ARROW_FILE)).startswith((_ARROW_FILE, _ARROW_STREAM))


def read_arrow(source: SourceFile) -> Iterator[Record]:
    """A file of Arrow, which is also called Feather, or a stream, as Hugging Face's data sets are saved."""
    try:
        yield from records_of(enumerate(_arrow_rows(source), 1), source)
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{source.title} is a damaged Arrow file ({error}). Export it again.") from error


def _arrow_rows(source: SourceFile) -> Iterator[Any]:
    source.room.unpacked.spend(_packed_sizes(source))
    if source.start(len(_ARROW_FILE)) == _ARROW_FILE:
        file = pa.ipc.open_file(source.file)
        batches = map(file.get_batch, range(file.num_record_batches))
    else:
        batches = pa.ipc.open_stream(source.file)
    for batch in batches:
        batch.validate(full=True)
        source.room.content.spend(ITEM_BYTES * (len(batch) + sum(map(_nested_items, batch.columns))))
        yield from _written_out(batch)


def _packed_sizes(source: SourceFile) -> int:
    """What the compressed buffers of an Arrow file unpack to. pyarrow does not tell before it has unpacked them."""
    source.file.seek(0)
    total, last = 0, bytes(8)
    while block := source.file.read(_BLOCK):
        words = np.frombuffer(last + block, "<u8", count=len(block) // 8 + 1)
        sizes = words[:-1][np.isin(words[1:] & 0xFFFFFFFF, _FRAME_MAGICS)]
        total, last = total + int(sizes[sizes < _NO_SIZE].sum()), block[-8:]
    return total


def _nested_items(values: Any) -> int:
    """How many values an array has within its lists."""
    if isinstance(values, pa.ExtensionArray):
        return _nested_items(values.storage)
    if pa.types.is_struct(values.type):
        return sum(map(_nested_items, values.flatten()))
    return len(values.values) + _nested_items(values.values) if hasattr(values, "values") else 0


def _rows(source: SourceFile) -> Iterator[Any]:
    """The rows of a file, read in batches that fit its room. One that is too large is an `InputError`."""
    import pyarrow.parquet

    metadata = pyarrow.parquet.read_metadata(source.file)
    batch_room = MAX_ROW + _BATCH_EXPANSION * source.file.seek(0, 2)
    groups = [metadata.row_group(at) for at in range(metadata.num_row_groups)]
    source.room.unpacked.spend(sum(group.total_byte_size for group in groups))
    source.room.content.spend(ITEM_BYTES * sum(map(_list_items, groups)))
    in_lists = [at for at in range(metadata.num_columns) if metadata.schema.column(at).max_repetition_level]
    as_references = [at for at in in_lists if all(_has_references(group.column(at)) for group in groups)]
    table = pyarrow.parquet.ParquetFile(source.file, metadata=metadata, read_dictionary=as_references)
    written_out = sorted(set(in_lists) - set(as_references))
    for number, group in enumerate(groups):
        if sum(_most_bytes(group.column(at), metadata.schema.column(at)) for at in written_out) > batch_room:
            raise InputError(
                f"{source.title} has lists that may come to over {batch_room:,} bytes in one row group. "
                "Export it with the default encodings, or as JSON Lines."
            )
        # Outside its lists, each row may be as large as its whole group.
        batch_rows = min(max(batch_room // max(group.total_byte_size, 1), 1), _BATCH_ROWS)
        for batch in table.iter_batches(batch_rows, [number], use_threads=False):
            yield from _written_out(batch, table.schema_arrow)


def _written_out(batch: Any, schema: Any = None) -> Iterator[Any]:
    """The rows of a batch, a few at a time."""
    for name, frequency in _period_columns(schema or batch.schema).items():
        column = batch[name].storage if isinstance(batch[name], pa.ExtensionArray) else batch[name]
        if pa.types.is_int64(column.type):
            periods = pa.array([_period(ordinal, frequency) for ordinal in column.to_pylist()], pa.string())
            batch = batch.set_column(batch.schema.get_field_index(name), name, periods)
    all_sizes = sum(map(_referenced_bytes, batch.columns), np.zeros(len(batch), np.int64))
    for start in range(0, len(batch), _BATCH_ROWS):
        rows, sizes = batch[start : start + _BATCH_ROWS], all_sizes[start : start + _BATCH_ROWS]
        if sizes.sum() <= MAX_ROW:
            yield from map(cell_value, rows.to_pylist())
            continue
        for at, size in enumerate(sizes):
            yield InputError(ROW_TOO_LARGE) if size > MAX_ROW else cell_value(rows[at : at + 1].to_pylist()[0])


def _period_columns(schema: Any) -> dict[str, str]:
    """The columns of pandas's periods, each with its frequency. They are stored as counts from 1970."""
    frequencies = {}
    with suppress(ValueError, LookupError, TypeError):
        for field in schema:
            if getattr(field.type, "extension_name", None) == "pandas.period":
                frequencies[field.name] = field.type.freq
            elif (field.metadata or {}).get(b"ARROW:extension:name") == b"pandas.period":
                frequencies[field.name] = json.loads(field.metadata[b"ARROW:extension:metadata"])["freq"]
        for column in (schema.pandas_metadata or {}).get("columns", ()):
            if column["name"] in schema.names and column["numpy_type"].startswith("period["):
                frequencies.setdefault(column["name"], column["numpy_type"][len("period[") : -1])
    return frequencies


@lru_cache(maxsize=4096)
def _period(ordinal: int | None, frequency: str) -> str | None:
    """A period as a date. One that is no year, quarter or month of the calendar is given by its days."""
    import pandas as pd

    if ordinal is None or ordinal == pd.NaT.value:
        return None
    frequency = re.sub(r"^A\b", "Y", frequency).removesuffix("-DEC")  # pandas once called years A
    try:
        period = pd.Period(ordinal=ordinal, freq=frequency)
        ends = dict.fromkeys(str(period.asfreq("D", how)) for how in ("start", "end"))
    except (ValueError, OverflowError) as error:
        raise InputError(f"A column has periods that cannot be read ({error}). Write them as text.") from error
    return str(period) if frequency in ("Y", "Q", "M") else "..".join(ends)


def _list_items(group: Any) -> int:
    """How many values a row group has beyond one in each cell."""
    return sum(max(group.column(at).num_values - group.num_rows, 0) for at in range(group.num_columns))


def _has_references(chunk: Any) -> bool:
    """Whether Arrow can read a column of a row group as references to its distinct strings."""
    return chunk.physical_type == "BYTE_ARRAY" and not any("DELTA" in name for name in chunk.encodings)


def _most_bytes(chunk: Any, column: Any) -> int:
    """The most that the strings in a column of a row group can come to, once each is written out."""
    if chunk.physical_type == "FIXED_LEN_BYTE_ARRAY":
        return chunk.num_values * column.length
    if chunk.physical_type != "BYTE_ARRAY":
        return 0
    shares_bytes = any(name == "DELTA_BYTE_ARRAY" or "DICTIONARY" in name for name in chunk.encodings)
    return chunk.total_uncompressed_size * (chunk.num_values if shares_bytes else 1)


def _referenced_bytes(values: Any) -> Ints:
    """For each of an array's values, the length of the strings that it refers to."""
    kind = values.type
    if isinstance(values, pa.ExtensionArray):
        return _referenced_bytes(values.storage)
    if pa.types.is_dictionary(kind):
        is_plain = kind.value_type in (pa.string(), pa.binary(), pa.large_string(), pa.large_binary())
        lengths = pc.binary_length(values.dictionary) if is_plain else pa.array(_referenced_bytes(values.dictionary))
        return lengths.take(values.indices).fill_null(0).to_numpy().astype(np.int64)
    if kind in (pa.string_view(), pa.binary_view()) and len(values):  # each view is four numbers, the first its length
        return np.frombuffer(values.buffers()[1], "<u4", 4 * len(values), 16 * values.offset)[::4].astype(np.int64)
    if pa.types.is_struct(kind):
        return sum(map(_referenced_bytes, values.flatten()), np.zeros(len(values), np.int64))
    if pa.types.is_fixed_size_list(kind):
        return _referenced_bytes(values.cast(pa.list_(kind.value_field)))
    if isinstance(values, pa.ListArray | pa.LargeListArray):  # a map too
        return np.diff(np.append(0, _referenced_bytes(values.values)).cumsum()[values.offsets.to_numpy()])
    return np.zeros(len(values), np.int64)
