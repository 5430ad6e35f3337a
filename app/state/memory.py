"""The process's resident memory, where the system tells of it or takes it back."""

import ctypes
import mmap
import platform
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

_STATUS = Path("/proc/self/statm")
_HAS_GLIBC = platform.libc_ver()[0] == "glibc"


class Resident(NamedTuple):
    allocated: int  # bytes
    mapped: int  # pages of files


def resident() -> Resident:
    """Both are 0 except on Linux."""
    if not _STATUS.exists():
        return Resident(0, 0)
    whole, mapped = (int(pages) * mmap.PAGESIZE for pages in _STATUS.read_bytes().split()[1:3])
    return Resident(whole - mapped, mapped)


def return_freed() -> None:
    """Give back what glibc and Arrow keep of the memory that each thread has freed. It may be hundreds of megabytes."""
    pa.default_memory_pool().release_unused()
    if _HAS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)
