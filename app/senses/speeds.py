"""How quickly the workers read and fit, learned from the trainings that they have done.

Work is counted in costs: uses of a fit on window words. A speed is the cost that one thread gets through in a second.
"""

import statistics
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import sqlalchemy as sa

from app.corpora.corpus import Corpus
from app.senses.schemas import ModelSettings
from app.senses.tables import speeds
from app.state.db import upsert

_USUAL_SPEED = 7000  # until one has been measured
_HALFWAY_COST = 15_000  # so much work moves a speed halfway to what it showed
_MOST_CHANGE = 4  # the factor by which one measurement can differ, as one that has had to compile its kernels does
_busy_threads: Counter[int] = Counter()  # that each measured thread of this process keeps busy
_BUSY_LOCK = threading.Lock()


def reading(settings: ModelSettings) -> str:
    """The name under which the speed of reading with some settings is kept."""
    return f"reading with {settings.encoder or settings.language_model}"


def fitting(settings: ModelSettings) -> str:
    return f"fitting {settings.context} with {settings.engine}"


def speed_of(connection: sa.Connection, corpus_id: int, work: str) -> float:
    """The speed of some work on a corpus. If it has not been done there, the other corpora's stands in."""
    by_corpus = {row.corpus_id: row.speed for row in connection.execute(speeds.select().filter_by(work=work))}
    return by_corpus.get(corpus_id) or statistics.median(by_corpus.values() or [_USUAL_SPEED])


@dataclass
class Stopwatch:
    """The costs and the times of what one part of a job does."""

    corpus: Corpus
    costs: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    seconds: dict[str, float] = field(default_factory=lambda: defaultdict(float))  # of one core
    _nested_seconds: float = 0  # on the clock, of all blocks that have ended

    @contextmanager
    def timing(self, work: str, cost: float = 0, threads: int = 1) -> Iterator[None]:
        """Time some work, less the work that is timed inside it. It counts only its own share of busy cores."""
        start = time.monotonic() - self._nested_seconds
        thread = threading.get_ident()
        outer_threads = _busy_threads[thread]
        before = self._cores(thread, threads)
        try:
            yield
            cores = (before + self._cores(thread, threads)) / 2
        finally:
            self._cores(thread, outer_threads)
        seconds = time.monotonic() - self._nested_seconds - start
        self._nested_seconds += seconds
        self.costs[work] += cost
        self.seconds[work] += seconds * cores

    def forget(self, work: str) -> None:
        del self.costs[work], self.seconds[work]

    def _cores(self, thread: int, threads: int) -> float:
        """Note how many threads one keeps busy, and give how many cores those get."""
        with _BUSY_LOCK:
            _busy_threads[thread] = threads
            if not threads:
                del _busy_threads[thread]
            return threads * min(self.corpus.runtime.settings.threads / max(_busy_threads.total(), 1), 1)

    def save(self, connection: sa.Connection) -> None:
        for work, cost in sorted(self.costs.items()):
            speed = speed_of(connection, self.corpus.id, work)
            factor = min(max(cost / (self.seconds[work] + 1e-9) / speed, 1 / _MOST_CHANGE), _MOST_CHANGE)
            speed *= factor ** (cost / (cost + _HALFWAY_COST))
            insert = upsert(connection, speeds).values(corpus_id=self.corpus.id, work=work, speed=speed)
            connection.execute(
                insert.on_conflict_do_update(index_elements=["corpus_id", "work"], set_={"speed": speed})
            )
