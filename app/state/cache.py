"""One cache with one memory limit. Every key names something immutable, so nothing is ever invalidated."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from app.api.errors import BusyError
from app.api.work import current_work

Value = TypeVar("Value")

# A value is large if it takes over a quarter of the limit. Dropping one that is in use would save nothing, since each
# request would make it again. So the few that cost most stay until they fall idle, even beyond the limit.
LARGE_VALUES = 6
IDLE_SECONDS = 60
# Requests that wait for a value hold a thread each. Beyond this many, they give up soon, and leave threads for others.
PATIENT_REQUESTS = 16
PATIENCE_SECONDS = 2.0
_OVERHEAD = 500  # bytes of an entry itself


class kept_property(cached_property[Value]):
    """A `cached_property` without the lock that all instances, and so all requests, share in Python 3.11."""

    def __init__(self, func: Callable[[Any], Value]) -> None:
        super().__init__(func)
        vars(self)["lock"] = nullcontext()


@dataclass
class _Entry:
    value: Any
    size: int
    owner: Hashable
    seconds: float  # of processor time that loading it took
    used_at: float = field(default_factory=time.monotonic)
    dependents: set[Hashable] = field(default_factory=set)


class _Tier(OrderedDict[Hashable, _Entry]):
    """Entries, the least recently used first."""

    size = 0

    @property
    def oldest(self) -> Hashable:
        return next(iter(self))


class Cache:
    def __init__(self, max_bytes: int) -> None:
        self.limit = max_bytes
        self._small = _Tier()
        self._large = _Tier()
        self._loading: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._slots: LRUCache[Hashable, Hashable] = LRUCache(10_000)
        self._patient = threading.Semaphore(PATIENT_REQUESTS)
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return self._small.size + self._large.size

    def peek(self, key: Hashable) -> Any:
        """The value under a key, or None."""
        with self._lock:
            entry = self._use(key)
            return entry and entry.value

    def get(
        self, key: Hashable, load: Callable[[], Value], size: Callable[[Value], int] | int, owner: Hashable = None
    ) -> Value:
        """The value under a key. When several threads miss at once, one loads and the others wait.

        A value that refers to another entry's names that entry as its `owner`, and is dropped with it.
        """
        with self._lock:
            if entry := self._use(key):
                return entry.value
            loading = self._loading.setdefault(key, threading.RLock())
        with self._turn(loading):
            with self._lock:
                if entry := self._use(key):
                    return entry.value
            start = time.thread_time()
            value = load()
            seconds = time.thread_time() - start
            entry = _Entry(value, (size if isinstance(size, int) else size(value)) + _OVERHEAD, owner, seconds)
            with self._lock:
                self._drop(key)
                if (holder := self._use(owner)) or owner is None:
                    if holder:
                        holder.dependents.add(key)
                    self._insert(key, entry)
            return value

    def resize(self, key: Hashable, size: int) -> None:
        """Record that a value has grown since it was loaded."""
        with self._lock:
            if (entry := self._use(key)) and entry.size != size + _OVERHEAD:
                self._remove(key)
                entry.size = size + _OVERHEAD
                self._insert(key, entry)

    def supersede(self, slot: Hashable, key: Hashable) -> None:
        """Drop the entry that last filled a slot. Nothing will ask for it now that `key` has taken its place."""
        with self._lock:
            if (last := self._slots.get(slot, key)) != key:
                self._drop(last)
            self._slots[slot] = key

    def trim(self) -> None:
        """Drop the large values that have fallen idle, if the cache is over its limit."""
        with self._lock:
            self._make_room()

    @contextmanager
    def _turn(self, loading: Any) -> Iterator[None]:
        """Hold the lock of a key that is being loaded."""
        if not loading.acquire(blocking=False):
            if current_work().request_id is None:
                loading.acquire()
            elif self._patient.acquire(blocking=False):
                loading.acquire()
                self._patient.release()
            elif not loading.acquire(timeout=PATIENCE_SECONDS):
                raise BusyError("Many requests are waiting for data that is still being prepared.")
        try:
            yield
        finally:
            loading.release()

    def _use(self, key: Hashable) -> _Entry | None:
        for tier in (self._small, self._large):
            if entry := tier.get(key):
                tier.move_to_end(key)
                entry.used_at = time.monotonic()
                return entry
        return None

    def _insert(self, key: Hashable, entry: _Entry) -> None:
        tier = self._large if entry.size > self.limit // 4 else self._small
        tier[key] = entry
        tier.size += entry.size
        self._make_room()

    def _make_room(self) -> None:
        small, large = self._small, self._large
        while len(large) > LARGE_VALUES:
            *earlier, _ = large
            self._drop(min(earlier, key=lambda key: (bool(large[key].dependents), large[key].seconds)))
        while self.size > self.limit:
            can_spare_small = small.size > self.limit // 4
            idle_before = time.monotonic() - IDLE_SECONDS
            if can_spare_small:
                idle_before = min(idle_before, small[small.oldest].used_at)
            if large and large[large.oldest].used_at < idle_before:
                self._drop(large.oldest)
            elif can_spare_small:
                self._drop(small.oldest)
            else:
                return

    def _drop(self, key: Hashable) -> None:
        """Remove an entry, if it is there, with its dependents."""
        if entry := self._remove(key):
            if holder := self._small.get(entry.owner) or self._large.get(entry.owner):
                holder.dependents.discard(key)
            for dependent in entry.dependents:
                self._drop(dependent)

    def _remove(self, key: Hashable) -> _Entry | None:
        for tier in (self._small, self._large):
            if entry := tier.pop(key, None):
                tier.size -= entry.size
                return entry
        return None
