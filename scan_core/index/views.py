"""An index's lists and mappings. They hold no copies: each question goes to the packs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress
from typing import overload

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.documents import Mark
from scan_core.index.names import Column, Names, Strings, united
from scan_core.index.pack import Pack


class Numbering(Mapping[str, int]):
    """Ids for the names in one column of all packs. They follow the names' order, so not the order of uploading.

    Asking whether a name is there is cheap. Asking for an id merges the packs' names, once.
    """

    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = columns

    @property
    def names(self) -> Names:
        names, _ = self._union
        return names

    def of_names(self, pack: int) -> Ints:
        """The id of each of a pack's names."""
        _, ids_by_pack = self._union
        return ids_by_pack[pack]

    def of_items(self, pack: int) -> Ints:
        """The id of the name of each of a pack's types or documents."""
        return self.of_names(pack)[self._columns[pack].codes]

    def known(self, names: Sequence[str]) -> list[str]:
        """Those of some names that are there."""
        wanted = Strings.of(names)
        is_known = np.zeros(len(names), bool)
        for column in self._columns:
            is_known |= column.names.find_all(wanted) >= 0
        return list(compress(names, is_known))

    @property
    def nbytes(self) -> int:
        if "_union" not in vars(self):  # the names have not been merged yet
            return 0
        names, ids_by_pack = self._union
        return names.nbytes + sum(ids.nbytes for ids in ids_by_pack)

    @cached_property
    def _union(self) -> tuple[Names, list[Ints]]:
        return united([column.names for column in self._columns])

    def __contains__(self, name: object) -> bool:
        return any(name in column.names for column in self._columns)

    def __getitem__(self, name: str) -> int:
        if (at := self.names.find(name)) < 0:
            raise KeyError(name)
        return at

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


@dataclass(frozen=True, eq=False)
class Keys(Sequence[str]):
    """The id of the document in each row. It equals a list of the same ids."""

    packs: Sequence[Pack]
    firsts: Ints  # (packs + 1,) each pack's first row

    def __len__(self) -> int:
        return int(self.firsts[-1])

    @overload
    def __getitem__(self, row: int) -> str: ...
    @overload
    def __getitem__(self, row: slice) -> list[str]: ...
    def __getitem__(self, row: int | slice) -> str | list[str]:
        if isinstance(row, slice):
            return [self[at] for at in range(len(self))[row]]
        at = range(len(self))[row]
        pack = int(np.searchsorted(self.firsts, at, "right")) - 1
        return self.packs[pack].keys[at - self.firsts[pack]]

    def take(self, rows: Ints) -> list[str]:
        """The ids in some ascending rows."""
        by_pack = np.split(rows, np.searchsorted(rows, self.firsts[1:-1]))
        packs = zip(self.packs, self.firsts, by_pack, strict=False)
        return [key for pack, first, its_rows in packs for key in pack.keys.take(its_rows - first)]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(pack.keys for pack in self.packs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | Keys) and list(self) == list(other)


@dataclass(frozen=True, eq=False)
class Marks(Mapping[str, list[tuple[int, Mark]]]):
    """The rows and marks of each word's marked uses, in living documents."""

    packs: Sequence[Pack]
    firsts: Ints
    alive: Bools

    def count(self, word: str) -> int:
        return sum(len(documents) for _, _, documents in self._marked_documents(word))

    def _marked_documents(self, word: str) -> Iterator[tuple[int, Pack, Ints]]:
        """For each pack that has marks of a word: its first row, the pack, and its living documents with one."""
        if not word:  # "" stands for no mark
            return
        for first, pack in zip(self.firsts.tolist(), self.packs, strict=False):
            documents = pack.mark_words.items_named(word)
            if len(documents):
                yield first, pack, documents[self.alive[first + documents]]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and any(len(documents) for _, _, documents in self._marked_documents(word))

    def __getitem__(self, word: str) -> list[tuple[int, Mark]]:
        if word not in self:
            raise KeyError(word)
        marks = []
        for first, pack, documents in self._marked_documents(word):
            for document in documents.tolist():
                mark = Mark(word, int(pack.mark_starts[document]), int(pack.mark_ends[document]))
                marks.append((first + document, mark))
        return marks

    def __iter__(self) -> Iterator[str]:
        words, _ = united([pack.mark_words.names for pack in self.packs])
        return (word for word in words if word in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
