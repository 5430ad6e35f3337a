"""The one way in which kernels are compiled, and the cache of their machine code.

A kernel's machine code includes the kernels, intrinsics and constants that it uses, but numba's own cache watches only
the kernel's file. Here the name of a cached file holds a fingerprint of all of them.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

import joblib
import llvmlite
import numba
import numpy as np
from numba.core.caching import CompileResultCacheImpl, FunctionCache, NullCache
from numba.extending import is_jitted

from scan_core.version import source_digest

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy"}
_COMPILER = (sys.version, numba.__version__, llvmlite.__version__, np.__version__, _OPTIONS)
_CONSTANTS = (int, float, complex, str, bytes, type(None), np.generic, np.ndarray)  # numba builds in their values
_SOURCES = source_digest()  # read at import, because an upgrade may replace the files under a running process


def kernel(function: _Function) -> _Function:
    """An array-only function as machine code that releases the GIL.

    It is compiled at its first call, and cached on disk if there is a writable folder.
    """
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = _OptionalCache(function)  # where `cache=True` puts numba's own
    return dispatcher


def _fingerprint(function: FunctionType) -> str:
    """A digest of everything that decides a kernel's machine code, apart from its arguments and the processor."""
    return joblib.hash([repr(_COMPILER), *_function_digests(function, set())])


def _function_digests(function: FunctionType, visited: set[FunctionType]) -> Iterator[str]:
    """Digests of a function's code and of each value that it takes from outside."""
    yield function.__qualname__
    if function in visited:
        return
    visited.add(function)
    enclosed = tuple(cell.cell_contents for cell in function.__closure__ or ())
    for value in (function.__code__, function.__defaults__, enclosed):
        yield from _value_digests(value, function.__globals__, visited)


def _value_digests(value: Any, namespace: dict[str, Any], visited: set[FunctionType]) -> Iterator[str]:
    """Digests that change when a value does. `namespace` holds the globals of the function that uses it."""
    if is_jitted(value):
        yield from _function_digests(value.py_func, visited)
    elif isinstance(value, CodeType):
        yield repr((value.co_code, value.co_names, value.co_varnames))
        used = tuple(namespace[name] for name in value.co_names if name in namespace)
        yield from _value_digests(value.co_consts + used, namespace, visited)
    elif type(value) is tuple:
        yield f"{len(value)} items"
        for item in value:
            yield from _value_digests(item, namespace, visited)
    elif isinstance(value, _CONSTANTS):
        yield joblib.hash(value)
    elif isinstance(value, ModuleType) and not value.__name__.startswith("scan_core"):
        yield value.__name__
    else:
        yield _SOURCES  # an intrinsic, for one, runs Python while compiling, and may depend on any file


class _FingerprintedNames(CompileResultCacheImpl):
    """Names files `module.kernel-fingerprint.py311`, where numba has the line number in the fingerprint's place.

    A stamp inside the index would not do: numba writes the index first, which then points at the old code for a moment.
    """

    def __init__(self, function: FunctionType) -> None:
        self._fingerprint = _fingerprint(function)
        super().__init__(function)

    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        name, _, line_and_python = super().get_filename_base(fullname, abiflags).rpartition("-")
        python = line_and_python.partition(".")[2]
        self.every_version = f"{name}-*.{python}.*"
        return f"{name}-{self._fingerprint}.{python}"


class _FingerprintedCache(FunctionCache):
    """The files of one kernel, in the folder that numba chooses. Saving removes those of its other versions."""

    _impl_class = _FingerprintedNames

    def save_overload(self, signature: Any, compiled: Any) -> None:
        for path in Path(self.cache_path).glob(self._impl.every_version):
            if not path.name.startswith(self._impl.filename_base):
                path.unlink(missing_ok=True)
        super().save_overload(signature, compiled)


class _OptionalCache(NullCache):
    """A cache that does nothing where the disk refuses it, so that the kernel is compiled in each process instead."""

    def __init__(self, function: Any) -> None:
        self._function = function

    @cached_property
    def _files(self) -> Any:
        """The cache on disk, opened at the first call, since a kernel may use names that are defined after it."""
        try:
            return _FingerprintedCache(self._function)
        except RuntimeError:  # numba found no writable folder
            return NullCache()

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(OSError):
            return self._files.load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            self._files.save_overload(signature, compiled)
