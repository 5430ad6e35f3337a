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
from scan_core.progress import checkpoint

Value = TypeVar("Value")

# A value is large if it takes over a quarter of the limit. Dropping one that is in use would save nothing, since each
# request would make it again. So the few that cost most stay until they fall idle, even beyond the limit.
LARGE_VALUES = 6
IDLE_SECONDS = 60
# Requests that wait for a value hold a thread each. Beyond this many, they give up soon, and leave threads for others.
PATIENT_REQUESTS = 16
PATIENCE_SECONDS = 2.0
_LOOK_SECONDS = 0.1  # how often one that waits looks whether its client is still there
_ENTRY_BYTES = 500  # of an entry itself, beside its value
_MOST_SLOTS = 10_000  # that `supersede` remembers


class kept_property(cached_property[Value]):
    """A `cached_property` without the lock that all instances, and so all requests, share in Python 3.11."""

    def __init__(self, func: Callable[[Any], Value]) -> None:
        super().__init__(func)
        vars(self)["lock"] = nullcontext()


@dataclass
class _Entry:
    value: Any
    size: int
    owner: Hashable  # the key of the entry with which it is dropped, or None
    load_seconds: float  # of processor time
    used_at: float = field(default_factory=time.monotonic)
    dependents: set[Hashable] = field(default_factory=set)  # the keys of the entries that it owns


class _Tier(OrderedDict[Hashable, _Entry]):
    """Entries, the least recently used first."""

    size = 0  # the bytes of all of them

    @property
    def oldest(self) -> Hashable:
        return next(iter(self))


class Cache:
    """Values by key, in two tiers: the small ones, and the few that are large."""

    def __init__(self, max_bytes: int) -> None:
        self.limit = max_bytes
        self._quarter = max_bytes // 4  # a larger value is large, and the small ones may always take this much
        self._small = _Tier()
        self._large = _Tier()
        self._key_locks: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._slots: LRUCache[Hashable, Hashable] = LRUCache(_MOST_SLOTS)
        self._patient_places = threading.Semaphore(PATIENT_REQUESTS)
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
        checkpoint()
        with self._lock:
            if entry := self._use(key):
                return entry.value
            key_lock = self._key_locks.setdefault(key, threading.RLock())
        with self._turn_to_load(key_lock):
            with self._lock:
                if entry := self._use(key):
                    return entry.value
            start = time.thread_time()
            value = load()
            load_seconds = time.thread_time() - start
            value_bytes = size if isinstance(size, int) else size(value)
            with self._lock:
                self._keep(key, _Entry(value, value_bytes + _ENTRY_BYTES, owner, load_seconds))
            return value

    def resize(self, key: Hashable, size: int) -> None:
        """Record that a value has grown since it was loaded."""
        with self._lock:
            if (entry := self._use(key)) and entry.size != size + _ENTRY_BYTES:
                self._remove(key)
                entry.size = size + _ENTRY_BYTES
                self._insert(key, entry)

    def supersede(self, slot: Hashable, key: Hashable) -> None:
        """Drop the entry that last filled a slot. Nothing will ask for it now that `key` has taken its place."""
        with self._lock:
            last_key = self._slots.get(slot, key)
            if last_key != key:
                self._drop(last_key)
            self._slots[slot] = key

    def trim(self) -> None:
        """Drop the large values that have fallen idle, if the cache is over its limit."""
        with self._lock:
            self._make_room()

    @contextmanager
    def _turn_to_load(self, key_lock: Any) -> Iterator[None]:
        """Hold the lock of a key that is being loaded."""
        if not key_lock.acquire(blocking=False):
            self._wait_for(key_lock)
        try:
            yield
        finally:
            key_lock.release()

    def _wait_for(self, key_lock: Any) -> None:
        """Take a lock that another thread has. Jobs and a few requests wait for good, and other requests briefly."""
        if current_work().request_id is None:
            key_lock.acquire()
        elif self._patient_places.acquire(blocking=False):
            try:
                while not key_lock.acquire(timeout=_LOOK_SECONDS):
                    checkpoint()
            finally:
                self._patient_places.release()
        elif not key_lock.acquire(timeout=PATIENCE_SECONDS):
            raise BusyError("Many requests are waiting for data that is still being prepared.")

    def _keep(self, key: Hashable, entry: _Entry) -> None:
        """Put an entry under a key, unless its owner was dropped while it was loading."""
        self._drop(key)
        if entry.owner is not None:
            owning_entry = self._use(entry.owner)
            if owning_entry is None:
                return
            owning_entry.dependents.add(key)
        self._insert(key, entry)

    def _use(self, key: Hashable) -> _Entry | None:
        """The entry under a key, which is marked as just used, or None."""
        for tier in (self._small, self._large):
            if entry := tier.get(key):
                tier.move_to_end(key)
                entry.used_at = time.monotonic()
                return entry
        return None

    def _insert(self, key: Hashable, entry: _Entry) -> None:
        tier = self._large if entry.size > self._quarter else self._small
        tier[key] = entry
        tier.size += entry.size
        self._make_room()

    def _make_room(self) -> None:
        while len(self._large) > LARGE_VALUES:
            self._drop(self._cheapest_large_key())
        while self.size > self.limit:
            tier = self._tier_that_gives_way()
            if tier is None:
                return
            self._drop(tier.oldest)

    def _cheapest_large_key(self) -> Hashable:
        """The large entry that is quickest to load again, apart from the latest. Those that own others go last."""

        def worth(key: Hashable) -> tuple[bool, float]:
            entry = self._large[key]
            return bool(entry.dependents), entry.load_seconds

        *earlier_keys, _ = self._large
        return min(earlier_keys, key=worth)

    def _tier_that_gives_way(self) -> _Tier | None:
        """The tier whose oldest entry should go, or None if neither can spare one.

        A large entry goes only if it is idle, and older than any small one that could go instead.
        """
        can_spare_small = self._small.size > self._quarter
        idle_before = time.monotonic() - IDLE_SECONDS
        if can_spare_small:
            idle_before = min(idle_before, self._small[self._small.oldest].used_at)
        if self._large and self._large[self._large.oldest].used_at < idle_before:
            return self._large
        return self._small if can_spare_small else None

    def _drop(self, key: Hashable) -> None:
        """Remove an entry, if it is there, with its dependents."""
        if entry := self._remove(key):
            if owning_entry := self._small.get(entry.owner) or self._large.get(entry.owner):
                owning_entry.dependents.discard(key)
            for dependent in entry.dependents:
                self._drop(dependent)

    def _remove(self, key: Hashable) -> _Entry | None:
        """Take an entry out of its tier and return it, or None. Its dependents stay."""
        for tier in (self._small, self._large):
            if entry := tier.pop(key, None):
                tier.size -= entry.size
                return entry
        return None
