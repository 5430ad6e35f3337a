"""The container of every stored array: a zstd frame around a safetensors file.

The tensor `meta` holds UTF-8 JSON with the `kind` and `version` of the content. Nothing is pickled.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import orjson
import safetensors.numpy
import zstandard
from numpy.typing import NDArray

from scan_core.errors import InputError

_ZSTD_LEVEL = 1  # the quickest of zstd's standard levels


def pack(kind: str, version: int, meta: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> bytes:
    """A blob that holds some arrays and the fields of `meta`, and names its kind and the version of its format."""
    header = orjson.dumps({"kind": kind, "version": version, **meta}, option=orjson.OPT_SERIALIZE_NUMPY)
    tensors = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    tensors["meta"] = np.frombuffer(header, np.uint8)
    return zstandard.compress(safetensors.numpy.save(tensors), _ZSTD_LEVEL)


def with_words_blanked(blob: bytes, field: str, is_unwanted: Callable[[str], bool]) -> bytes:
    """A blob of any kind, in which the unwanted words of one of its lists are empty."""
    meta, arrays = _decoded(blob)
    meta[field] = ["" if is_unwanted(word) else word for word in meta[field]]
    return pack(meta["kind"], meta["version"], meta, arrays)


def unpack(blob: bytes, kind: str, version: int) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    """Read what `pack` wrote, provided that it is of this kind and no newer than `version`."""
    try:
        meta, arrays = _decoded(blob)
    except (zstandard.ZstdError, safetensors.SafetensorError, KeyError) as error:
        raise InputError(f"These bytes are not a sensescan {kind}.") from error
    if meta["kind"] != kind:
        raise InputError(f"These bytes hold a {meta['kind']}, not a {kind}.")
    if meta["version"] > version:
        raise InputError(f"This {kind} has format {meta['version']}. Upgrade sensescan to read it.")
    return meta, arrays


def _decoded(blob: bytes) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    arrays = safetensors.numpy.load(zstandard.decompress(blob))
    return orjson.loads(arrays.pop("meta").tobytes()), arrays
