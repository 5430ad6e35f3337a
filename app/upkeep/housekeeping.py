"""What every process does for itself in the background: keeping its memory level and its folder of packs tidy."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from app.api.errors import log
from app.corpora.deletion import clear_shelf
from app.state.memory import resident, return_freed
from app.state.runtime import Runtime

_LOOK_SECONDS = 0.1  # a pass over a corpus maps about 100 MB in this time
_TIDY_SECONDS = 60
_GROWTH_BYTES = 32 << 20  # after which freed memory is given back
_STOP_SECONDS = 5  # how long the thread is given to end


@contextmanager
def keeping_house(runtime: Runtime) -> Iterator[None]:
    """Look after this process in a thread until the block ends."""
    stopping = threading.Event()
    thread = threading.Thread(target=_keep_house, args=(runtime, stopping), name="housekeeping", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(_STOP_SECONDS)


def _keep_house(runtime: Runtime, stopping: threading.Event) -> None:
    """Again and again: trim the cache, release the pages of packs, give back freed memory, and tidy the shelf."""
    least_allocated = resident().allocated
    tidy_at = time.monotonic()
    while not stopping.wait(_LOOK_SECONDS):
        runtime.cache.trim()
        runtime.limit_pack_pages()
        memory = resident()
        least_allocated = min(least_allocated, memory.allocated)
        if memory.allocated - least_allocated > _GROWTH_BYTES:
            return_freed()
            least_allocated = resident().allocated
        if time.monotonic() >= tidy_at:
            tidy_at = time.monotonic() + _TIDY_SECONDS
            try:
                clear_shelf(runtime)
            except Exception as error:
                log.warning("The index folder could not be tidied: %s", error)
