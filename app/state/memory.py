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
    mapped: int  # bytes of files whose pages are in memory


def resident() -> Resident:
    """The memory that the process has now. Both amounts are 0 except on Linux."""
    if not _STATUS.exists():
        return Resident(0, 0)
    _, resident_pages, mapped_pages, *_ = map(int, _STATUS.read_bytes().split())
    return Resident((resident_pages - mapped_pages) * mmap.PAGESIZE, mapped_pages * mmap.PAGESIZE)


def return_freed() -> None:
    """Give back what glibc and Arrow keep of the memory that each thread has freed. It may be hundreds of megabytes."""
    pa.default_memory_pool().release_unused()
    if _HAS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)
