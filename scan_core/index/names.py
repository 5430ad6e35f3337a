"""Lists of strings as two arrays, so that they can be searched where they lie in a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self, overload

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scan_core.arrays import Ints, bounds_of, kernel

_DECODED_AT_ONCE = 1 << 16
_SHOWN = 10  # strings in a `repr`
_OFFSET_BYTES = 8  # of each bound in Arrow's large strings


@dataclass(frozen=True, eq=False)
class Strings(Sequence[str]):
    """String n is `letters[bounds[n]:bounds[n + 1]]`, in UTF-8. It equals a list of the same strings."""

    letters: Ints
    bounds: Ints

    @classmethod
    def of(cls, strings: Sequence[str] | pa.Array) -> Self:
        array = as_arrow(strings)
        if not len(array):
            return cls(read_only(np.zeros(0, np.uint8)), read_only(np.zeros(1, np.int64)))
        _, bounds, letters = array.buffers()
        edges = np.frombuffer(bounds, np.int64, len(array) + 1, _OFFSET_BYTES * array.offset)
        return cls(read_only(np.frombuffer(letters, np.uint8, edges[-1])), read_only(edges))

    @property
    def arrow(self) -> pa.Array:
        """The same strings, not copied."""
        return pa.LargeStringArray.from_buffers(len(self), pa.py_buffer(self.bounds), pa.py_buffer(self.letters))

    @property
    def nbytes(self) -> int:
        return self.letters.nbytes + self.bounds.nbytes

    def take(self, places: Ints) -> list[str]:
        return self.arrow.take(places).to_pylist()

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @overload
    def __getitem__(self, place: int) -> str: ...
    @overload
    def __getitem__(self, place: slice) -> list[str]: ...
    def __getitem__(self, place: int | slice) -> str | list[str]:
        if isinstance(place, slice):
            return self.take(np.arange(*place.indices(len(self))))
        at = range(len(self))[place]
        return self.letters[self.bounds[at] : self.bounds[at + 1]].tobytes().decode()

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), _DECODED_AT_ONCE):
            yield from self.arrow.slice(start, _DECODED_AT_ONCE).to_pylist()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | Strings) and len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        more = ", ..." if len(self) > _SHOWN else ""
        return f"{type(self).__name__}({self[:_SHOWN]}{more})"


class Names(Strings):
    """Distinct strings in the order of their code points. A name's place is its id."""

    def find(self, name: str) -> int:
        """The id of a name, or -1."""
        return _find(self.letters, self.bounds, _encoded(name))

    def find_all(self, names: Sequence[str]) -> Ints:
        """The id of each name, or -1."""
        wanted = names if isinstance(names, Strings) else Strings.of(names)
        return _find_all(self.letters, self.bounds, wanted.letters, wanted.bounds)

    def beginning_with(self, prefix: str) -> range:
        """The ids of the names that have a prefix."""
        lowest = _encoded(prefix)
        beyond = read_only(np.append(lowest, np.uint8(0xFF)))  # no byte of UTF-8 is so high
        return range(_place(self.letters, self.bounds, lowest), _place(self.letters, self.bounds, beyond))

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.find(name) >= 0


@dataclass(frozen=True)
class Column:
    """A string for each of N items, which can be looked up either way."""

    names: Names
    codes: Ints  # (N,) each item's name
    holders: Ints  # (N,) the items, grouped by name
    bounds: Ints  # (names + 1,) into `holders`

    @classmethod
    def of(cls, strings: Sequence[str] | pa.Array) -> Self:
        names, codes = coded(strings)
        return cls.of_codes(names, codes)

    @classmethod
    def of_codes(cls, names: Names, codes: Ints) -> Self:
        holders, bounds = grouped(codes, len(names))
        return cls(names, read_only(codes), holders, bounds)

    def __getitem__(self, item: int) -> str:
        return self.names[self.codes[item]]

    def items_named(self, name: str) -> Ints:
        """The items that have a name, in order."""
        code = self.names.find(name)
        if code < 0:
            return self.holders[:0]
        return self.holders[self.bounds[code] : self.bounds[code + 1]]


def strings_at(strings: Sequence[str], places: Ints) -> list[str]:
    return strings.take(places) if isinstance(strings, Strings) else [strings[at] for at in places.tolist()]


def as_arrow(strings: Sequence[str] | pa.Array) -> pa.Array:
    return strings if isinstance(strings, pa.Array) else pa.array(strings, pa.large_string())


def coded(strings: Sequence[str] | pa.Array) -> tuple[Names, Ints]:
    """The distinct ones among some strings, and the id of each string."""
    encoded = as_arrow(strings).dictionary_encode()
    order = pc.sort_indices(encoded.dictionary).to_numpy()
    ids = np.empty(len(order), np.int32)
    ids[order] = np.arange(len(order))
    return Names.of(encoded.dictionary.take(order)), ids[encoded.indices.to_numpy()]


def united(lists: Sequence[Names]) -> tuple[Names, list[Ints]]:
    """All names of some lists, and for each list the new ids of its names."""
    if not lists:
        return Names.of([]), []
    if len(lists) == 1:
        return lists[0], [np.arange(len(lists[0]), dtype=np.int32)]
    middle = len(lists) // 2
    first, first_ids = united(lists[:middle])
    second, second_ids = united(lists[middle:])
    letters, bounds, from_first, from_second = _merged(first.letters, first.bounds, second.letters, second.bounds)
    ids = [from_first[old] for old in first_ids] + [from_second[old] for old in second_ids]
    return Names(read_only(letters), read_only(bounds)), ids


def grouped(codes: Ints, count: int) -> tuple[Ints, Ints]:
    """The places of some codes below `count`, grouped by code, and the (count + 1,) bounds of the groups."""
    bounds = bounds_of(np.bincount(codes, minlength=count)).astype(np.int32)
    return read_only(_scattered(read_only(codes), bounds[:-1].copy())), read_only(bounds)


def read_only(array: Any) -> Any:
    """A view that cannot be written to.

    Arrays in files are read-only, and a kernel would be compiled a second time for arrays that are not.
    """
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


def _encoded(name: str) -> Ints:
    return np.frombuffer(name.encode(errors="surrogatepass"), np.uint8)


@kernel
def _compare(one: Ints, other: Ints) -> int:
    """A negative number if `one` sorts before `other`, a positive one if after it, and 0 if they are equal."""
    for at in range(min(len(one), len(other))):
        if one[at] != other[at]:
            return -1 if one[at] < other[at] else 1
    return len(one) - len(other)


@kernel
def _place(letters: Ints, bounds: Ints, name: Ints) -> int:
    """How many names come before one."""
    low = 0
    high = len(bounds) - 1
    while low < high:
        middle = (low + high) // 2
        if _compare(letters[bounds[middle] : bounds[middle + 1]], name) < 0:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def _find(letters: Ints, bounds: Ints, name: Ints) -> int:
    at = _place(letters, bounds, name)
    if at < len(bounds) - 1 and _compare(letters[bounds[at] : bounds[at + 1]], name) == 0:
        return at
    return -1


@kernel
def _find_all(letters: Ints, bounds: Ints, wanted: Ints, wanted_bounds: Ints) -> Ints:
    ids = np.empty(len(wanted_bounds) - 1, np.int64)
    for at in range(len(ids)):
        ids[at] = _find(letters, bounds, wanted[wanted_bounds[at] : wanted_bounds[at + 1]])
    return ids


@kernel
def _merged(one: Ints, one_bounds: Ints, other: Ints, other_bounds: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """The letters and bounds of the union of two sorted lists, and the new ids of each list's names."""
    one_ids = np.empty(len(one_bounds) - 1, np.int32)
    other_ids = np.empty(len(other_bounds) - 1, np.int32)
    letters = np.empty(len(one) + len(other), np.uint8)
    bounds = np.zeros(len(one_ids) + len(other_ids) + 1, np.int64)
    left = 0  # the next name of `one`
    right = 0  # the next name of `other`
    count = 0
    while left < len(one_ids) or right < len(other_ids):
        if left == len(one_ids):
            order = 1
        elif right == len(other_ids):
            order = -1
        else:
            order = _compare(
                one[one_bounds[left] : one_bounds[left + 1]], other[other_bounds[right] : other_bounds[right + 1]]
            )
        if order <= 0:
            name = one[one_bounds[left] : one_bounds[left + 1]]
            one_ids[left] = count
            left += 1
        if order >= 0:
            name = other[other_bounds[right] : other_bounds[right + 1]]
            other_ids[right] = count
            right += 1
        for at in range(len(name)):
            letters[bounds[count] + at] = name[at]
        bounds[count + 1] = bounds[count] + len(name)
        count += 1
    return letters[: bounds[count]].copy(), bounds[: count + 1].copy(), one_ids, other_ids


@kernel
def _scattered(codes: Ints, free: Ints) -> Ints:
    """The places of some codes, by a counting sort. `free` has the next free slot of each code, and is used up."""
    places = np.empty(len(codes), np.int32)
    for at in range(len(codes)):
        places[free[codes[at]]] = at
        free[codes[at]] += 1
    return places
