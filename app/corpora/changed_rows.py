"""Rows without an id that may be corrections of stored documents, as when a year was mended in a spreadsheet."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_BEYOND_CHANCE = 100  # characters. Shorter texts, such as "Hear, hear.", come again by themselves


class Version(NamedTuple):
    """A row or a stored document, less its text."""

    key: str
    number: int  # of the row, or of the revision
    date: str
    days: tuple[int, int]
    description: Hashable
    text: Hashable  # its hash, and the place of its marked word


@dataclass
class ChangedRows:
    """What the first reading of a file finds out about the texts that the corpus has already."""

    repeated: set[str] = field(default_factory=set)  # the ids of the stored documents that the file has unchanged
    rows: dict[str, tuple[Version, int]] = field(default_factory=dict)  # by their digests, with their texts' lengths
    stored: dict[str, Version] = field(default_factory=dict)  # the documents that have one of those texts

    def pairs(self) -> dict[str, Version]:
        """The document that each row would correct: one with its text, which the file no longer has.

        Those that differ only in the date are paired first.
        """
        free: dict[Hashable, list[Version]] = defaultdict(list)
        for document in sorted(self.stored.values(), key=lambda document: -document.number):
            for likeness in _likenesses(document):
                free[likeness].append(document)
        taken = set(self.repeated)
        pairs = {}
        for rank in range(3):
            for digest, (row, length) in self.rows.items():
                if digest not in pairs and (rank < 2 or length >= _BEYOND_CHANCE):
                    untaken = (old for old in _drained(free[_likenesses(row)[rank]]) if old.key not in taken)
                    if corrected := next(untaken, None):
                        pairs[digest] = corrected
                        taken.add(corrected.key)
        return pairs

    def show_an_edited_file(self, digests: Iterable[str], valid_rows: int) -> bool:
        """Whether the file looks like one that was uploaded before, given which of its rows are paired."""
        lengths = [self.rows[digest][1] for digest in digests]
        return bool(self.repeated) or (2 * len(lengths) > valid_rows and sum(lengths) >= _BEYOND_CHANCE)


def _likenesses(version: Version) -> tuple[Hashable, ...]:
    """What a correction may have kept, from the most to the least."""
    return (version.text, version.description), (version.text, version.days), (version.text,)


def _drained(versions: list[Version]) -> Iterator[Version]:
    while versions:
        yield versions.pop()
