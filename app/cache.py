"""One cache with one memory limit. Every key names something immutable, so nothing is ever invalidated."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

Value = TypeVar("Value")


class Cache:
    def __init__(self, max_bytes: int) -> None:
        self._entries: LRUCache[Hashable, tuple[Any, int]] = LRUCache(max_bytes, getsizeof=lambda entry: entry[1])
        self._loading: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        self._slots: LRUCache[Hashable, Hashable] = LRUCache(10_000)
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return int(self._entries.currsize)

    def peek(self, key: Hashable) -> Any:
        """The value under a key, or None."""
        with self._lock:
            return self._entries.get(key, (None,))[0]

    def supersede(self, slot: Hashable, key: Hashable) -> None:
        """Drop the entry that last filled a slot. Nothing will ask for it now that `key` has taken its place."""
        with self._lock:
            if (last := self._slots.get(slot, key)) != key:
                self._entries.pop(last, None)
            self._slots[slot] = key

    def get(self, key: Hashable, load: Callable[[], Value], size: Callable[[Value], int] | int) -> Value:
        """The value under a key. When several threads miss at once, one loads and the others wait."""
        with self._lock:
            if entry := self._entries.get(key):
                return entry[0]
            loading = self._loading.setdefault(key, threading.RLock())
        with loading:
            with self._lock:
                if entry := self._entries.get(key):
                    return entry[0]
            value = load()
            with self._lock, suppress(ValueError):  # raised for a value larger than the whole cache
                self._entries[key] = value, (size if isinstance(size, int) else size(value)) + 500
            return value
