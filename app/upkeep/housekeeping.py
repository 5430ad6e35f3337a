"""What every process does for itself in the background: keeping its memory level and its folder of packs tidy."""

import mmap
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.corpora.service import clear_shelf
from app.errors import log
from app.runtime import Runtime

_LOOK_SECONDS = 0.1  # a pass over a corpus maps about 100 MB in this time
_TIDY_SECONDS = 60
_MEMORY = Path("/proc/self/statm")


@contextmanager
def keeping_house(runtime: Runtime) -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_keep_house, args=(runtime, stopping), name="housekeeping", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(5)


def _keep_house(runtime: Runtime, stopping: threading.Event) -> None:
    """The pages of packs may take the part of the cache's limit that its values leave free, and at least a quarter."""
    cache = runtime.cache
    libraries = _mapped_bytes()
    tidy_at = time.monotonic()
    while not stopping.wait(_LOOK_SECONDS):
        cache.trim()
        if _mapped_bytes() - libraries > max(cache.limit - cache.size, cache.limit // 4):
            runtime.shelf.release_pages()
            libraries = _mapped_bytes()
        if time.monotonic() >= tidy_at:
            tidy_at = time.monotonic() + _TIDY_SECONDS
            try:
                clear_shelf(runtime)
            except Exception as error:
                log.warning("The index folder could not be tidied: %s", error)


def _mapped_bytes() -> int:
    """How much of the process's resident memory is pages of files. Only Linux tells."""
    return int(_MEMORY.read_bytes().split()[2]) * mmap.PAGESIZE if _MEMORY.exists() else 0
