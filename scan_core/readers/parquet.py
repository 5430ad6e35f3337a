"""Parquet. A value is stored once however often it occurs, so rows are measured before they are written out."""

from collections.abc import Iterator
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


def is_parquet(source: SourceFile) -> bool:
    return source.start(4) == b"PAR1"


def read_parquet(source: SourceFile) -> Iterator[Record]:
    try:
        yield from records_of(enumerate(_rows(source), 1), source)
    except pa.ArrowException as error:
        raise InputError(f"{source.title} is a damaged Parquet file ({error}). Export it again.") from error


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
            sizes = sum(map(_referenced_bytes, batch.columns), np.zeros(len(batch), np.int64))
            if sizes.sum() <= MAX_ROW:
                yield from map(cell_value, batch.to_pylist())
                continue
            for at, size in enumerate(sizes):
                yield InputError(ROW_TOO_LARGE) if size > MAX_ROW else cell_value(batch[at : at + 1].to_pylist()[0])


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
    if pa.types.is_dictionary(kind) and (pa.types.is_string(kind.value_type) or pa.types.is_binary(kind.value_type)):
        return pc.binary_length(values.dictionary).take(values.indices).fill_null(0).to_numpy().astype(np.int64)
    if pa.types.is_struct(kind):
        return sum(map(_referenced_bytes, values.flatten()), np.zeros(len(values), np.int64))
    if pa.types.is_fixed_size_list(kind):
        return _referenced_bytes(values.cast(pa.list_(kind.value_field)))
    if isinstance(values, pa.ListArray | pa.LargeListArray):  # a map too
        return np.diff(np.append(0, _referenced_bytes(values.values)).cumsum()[values.offsets.to_numpy()])
    return np.zeros(len(values), np.int64)
