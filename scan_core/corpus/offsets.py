"""Uses, as places in their documents' text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints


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
        empty = np.zeros(0, np.int64)
        return cls(
            rows=np.concatenate([empty, *(part.rows for part in parts)]),
            starts=np.concatenate([empty, *(part.starts for part in parts)]),
            ends=np.concatenate([empty, *(part.ends for part in parts)]),
        )

    def take(self, uses: Ints | Bools | slice) -> "Offsets":
        return Offsets(self.rows[uses], self.starts[uses], self.ends[uses])
