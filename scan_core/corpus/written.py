"""How uses are written, worked out from the index alone."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Ints, bounds_of
from scan_core.corpus.index import Segment
from scan_core.corpus.segment import SegmentBody
from scan_core.text.tokens import GAP_SIGNS, SPACE

_LONGEST = 50  # tokens of a marked use that are looked at


@dataclass(frozen=True)
class WrittenUses:
    table: Ints  # (3, N) the row, start and end of each use, in the order of the index
    forms: list[str]  # one may be listed twice
    codes: Ints  # (N,) into `forms`

    @property
    def nbytes(self) -> int:
        return self.table.nbytes + self.codes.nbytes + 80 * len(self.forms)

    def counts(self, rows: Bools) -> dict[str, int]:
        """How often each form occurs in some documents, the commonest first."""
        counts = Counter[str]()
        for form, count in zip(self.forms, np.bincount(self.codes[rows[self.table[0]]]).tolist(), strict=False):
            counts[form] += count
        return dict(sorted((+counts).items(), key=lambda item: (-item[1], item[0])))


def written_forms(segment: Segment, body: SegmentBody, firsts: Ints, stops: Ints) -> tuple[list[str], Ints]:
    """The written forms of N runs of tokens, and (N,) which of them each has. A form may be listed twice."""
    edges, sizes = bounds_of(segment.lengths), np.minimum(stops - firsts, _LONGEST)
    forms: list[str] = []
    codes = np.zeros(len(firsts), np.int64)

    def spelling(kind: int) -> str:
        return " ".join(body.spellings[edges[kind] : edges[kind + 1]].split())

    for size in np.unique(sizes).tolist():
        uses = np.flatnonzero(sizes == size)
        tokens = firsts[uses, None] + np.arange(size)
        kinds = body.types[tokens].astype(np.int64)
        widths = np.diff(body.starts[tokens]) - segment.lengths[kinds[:, :-1]]
        patterns = np.hstack([kinds, body.gaps[tokens[:, 1:]], np.minimum(widths, 2)])
        distinct, own = _distinct_rows(patterns)
        codes[uses] = len(forms) + own
        for row in distinct.tolist():
            words, gaps, gap_widths = row[:size], row[size : 2 * size - 1], row[2 * size - 1 :]
            joints = ["", *map(_joint, gaps, gap_widths)]
            forms.append("".join(joint + spelling(word) for joint, word in zip(joints, words, strict=False)))
    return forms, codes


def _distinct_rows(table: Ints) -> tuple[Ints, Ints]:
    """As `np.unique` along axis 0, which is slow on many rows."""
    codes = np.zeros(len(table), np.int64)
    firsts = np.zeros(1, np.int64)
    for column in table.T:
        _, firsts, codes = np.unique(codes << 32 | column, return_index=True, return_inverse=True)
    return table[firsts], codes


def _joint(gap: int, width: int) -> str:
    """What stands between two words, given its kind and whether it is none, one or more characters wide."""
    if gap == SPACE:
        return " " * bool(width)
    return GAP_SIGNS[gap] + " " * (width > 1)
