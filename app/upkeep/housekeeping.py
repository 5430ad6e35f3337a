"""What every process does for itself in the background: keeping its memory level and its folder of packs tidy."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from app.api.errors import log
from app.corpora.service import clear_shelf
from app.state.memory import resident, return_freed
from app.state.runtime import Runtime

_LOOK_SECONDS = 0.1  # a pass over a corpus maps about 100 MB in this time
_TIDY_SECONDS = 60
_GROWTH_BYTES = 32 << 20  # after which freed memory is given back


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
    """The pages of packs may take what the cache leaves free, from a quarter of its limit up to half."""
    cache = runtime.cache
    allocated, libraries = resident()
    tidy_at = time.monotonic()
    while not stopping.wait(_LOOK_SECONDS):
        cache.trim()
        memory = resident()
        if memory.mapped - libraries > min(max(cache.limit - cache.size, cache.limit // 4), cache.limit // 2):
            runtime.shelf.release_pages()
            libraries = resident().mapped
        allocated = min(allocated, memory.allocated)
        if memory.allocated - allocated > _GROWTH_BYTES:
            return_freed()
            allocated = resident().allocated
        if time.monotonic() >= tidy_at:
            tidy_at = time.monotonic() + _TIDY_SECONDS
            try:
                clear_shelf(runtime)
            except Exception as error:
                log.warning("The index folder could not be tidied: %s", error)
