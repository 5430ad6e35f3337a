"""Uses, as places in their documents' text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from scan_core.arrays import Bools, Ints, end_to_end


def spot_of(document: Any, start: Any) -> Any:
    """One number for a document's number and an offset in it, or an array of them for two arrays."""
    return document << 32 | start


@dataclass(frozen=True)
class Offsets:
    """N uses, each as a row of the index and the characters from `start` up to `end` in its text."""

    rows: Ints
    starts: Ints
    ends: Ints

    def __len__(self) -> int:
        return len(self.rows)

    @classmethod
    def joined(cls, parts: Sequence["Offsets"]) -> Self:
        return cls(
            rows=end_to_end(part.rows for part in parts),
            starts=end_to_end(part.starts for part in parts),
            ends=end_to_end(part.ends for part in parts),
        )

    def take(self, uses: Ints | Bools | slice) -> "Offsets":
        return Offsets(self.rows[uses], self.starts[uses], self.ends[uses])
