"""Packs as Arrow files that are mapped into memory, so that only the pages which an answer needs are ever read.

These files are a cache. Their layout follows the dataclasses, and may change with any release.
"""

import ctypes
import mmap
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
import pyarrow as pa

from scan_core.index.pack import Annex, Derived, Pack

_IS_MASK = {b"mask": b"true"}  # Arrow's own booleans are bits, which NumPy cannot use where they lie


class FileAnnex(Annex):
    """Keeps what is worked out from a pack in files beside the pack's own, or in memory if they cannot be written."""

    def __init__(self, path: Path, mapping: pa.Buffer) -> None:
        super().__init__()
        self._path = path
        self._mappings = {"": mapping}
        self._lock = threading.RLock()

    def release_pages(self) -> None:
        """Stop counting the files' pages as this process's. The system keeps them for as long as it has room."""
        if sys.platform == "linux":
            for mapping in list(self._mappings.values()):
                ctypes.CDLL(None).madvise(
                    ctypes.c_void_p(mapping.address), ctypes.c_size_t(mapping.size), mmap.MADV_DONTNEED
                )

    def _obtain(self, name: str, kind: type[Derived], make: Callable[[], Derived], variant: str) -> Derived:
        """The value in the file of this name and variant. If there is no such file, it is made and saved first."""
        path = self._path.with_suffix(f".{name}-{variant}")
        with self._lock:
            mapped = _read(path, kind)
            if mapped is None:
                value = make()
                with suppress(OSError):
                    for other_variant in path.parent.glob(f"{path.stem}.{name}-*"):
                        other_variant.unlink()
                    save(path, value)
                mapped = _read(path, kind)
                if mapped is None:
                    return value
            value, mapping = mapped
            self._mappings[name] = mapping
            return value


def open_pack(path: Path) -> Pack | None:
    """The pack in a file, or None if the file is missing or cut short."""
    mapped = _read(path, Pack)
    if mapped is None:
        return None
    pack, mapping = mapped
    return replace(pack, annex=FileAnnex(path, mapping))


def bytes_in_memory(pack: Pack) -> int:
    """The size of a pack's arrays, or 0 if they are in a file."""
    if isinstance(pack.annex, FileAnnex):
        return 0
    return sum(array.nbytes for _, array in _arrays(pack))


def save(path: Path, value: Any) -> None:
    """Write a dataclass as a table of one row, with a column for each array. The file appears whole or not at all."""
    schema = []
    columns = []
    for name, array in _arrays(value):
        is_mask = array.dtype == bool
        values = pa.array(array.view(np.uint8) if is_mask else array)
        columns.append(pa.LargeListArray.from_arrays([0, len(values)], values))
        schema.append(pa.field(name, columns[-1].type, metadata=_IS_MASK if is_mask else None))
    batch = pa.record_batch(columns, schema=pa.schema(schema))
    for parent in (path.parent.parent, path.parent):  # the folder of all corpora may be deleted at any time too
        parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with pa.ipc.new_file(file, batch.schema) as writer:
                writer.write_batch(batch)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def _read(path: Path, kind: type[Derived]) -> tuple[Derived, pa.Buffer] | None:
    """What a file holds, and the mapping in which its arrays lie."""
    try:
        with pa.memory_map(str(path)) as file:
            mapping = file.read_buffer()
        batch = pa.ipc.open_file(mapping).get_batch(0)
    except (OSError, pa.ArrowInvalid):
        return None
    arrays = {}
    for field, column in zip(batch.schema, batch.columns, strict=True):
        array = column.values.to_numpy()
        arrays[field.name] = array.view(bool) if field.metadata == _IS_MASK else array
    return _assembled(kind, arrays), mapping


def _arrays(value: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each array of a dataclass under its dotted name."""
    for field in fields(value):
        member = getattr(value, field.name)
        if is_dataclass(member):
            yield from _arrays(member, f"{prefix}{field.name}.")
        elif isinstance(member, np.ndarray):
            yield prefix + field.name, member


def _assembled(kind: Any, arrays: dict[str, Any], prefix: str = "") -> Any:
    """A dataclass of some `kind`, made of arrays under their dotted names. It is the inverse of `_arrays`."""
    values = {}
    for name, field_type in _field_types(kind).items():
        if is_dataclass(field_type):
            values[name] = _assembled(field_type, arrays, f"{prefix}{name}.")
        elif prefix + name in arrays:
            values[name] = arrays[prefix + name]
    return kind(**values)


_field_types = cache(get_type_hints)
