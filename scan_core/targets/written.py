"""How uses are written, worked out from the index alone."""

import numpy as np

from scan_core.arrays import Ints
from scan_core.index.pack import Pack, distinct_rows
from scan_core.targets.matching import Runs
from scan_core.text.tokens import GAP_SIGNS, SPACE

_LONGEST = 50  # tokens of a marked use that are looked at
_WIDTHS = 3  # that a gap is told by: no character, one, or more


def written_forms(pack: Pack, runs: Runs) -> tuple[list[str], Ints]:
    """The written forms of N runs of tokens, and (N,) which of them each has. A form may be listed twice."""
    sizes = np.minimum(runs.stops - runs.firsts, _LONGEST)
    forms: list[str] = []
    codes = np.zeros(len(runs), np.int64)
    for size in np.flatnonzero(np.bincount(sizes)).tolist():
        uses = np.flatnonzero(sizes == size)
        if size == 0:  # a mark may touch no token
            new_forms = [""]
            new_codes: Ints = np.zeros(len(uses), np.int64)
        elif size == 1:
            types, new_codes = np.unique(runs.first_types[uses], return_inverse=True)
            new_forms = [_spelling(pack, kind) for kind in types.tolist()]
        else:
            new_forms, new_codes = _phrases(pack, runs.firsts[uses], size)
        codes[uses] = len(forms) + new_codes
        forms += new_forms
    return forms, codes


def _phrases(pack: Pack, firsts: Ints, size: int) -> tuple[list[str], Ints]:
    """The written forms of runs of `size` tokens, and which of them each run has."""
    tokens = firsts[:, None] + np.arange(size)
    types = pack.types[tokens]
    gaps = pack.gaps[tokens[:, 1:]]
    widths = np.diff(pack.starts[tokens]) - pack.lengths[types[:, :-1]]
    widths = np.clip(widths, 0, _WIDTHS - 1)
    joint_codes = _WIDTHS * gaps + widths
    examples, codes = distinct_rows([*types.T, *joint_codes.T])
    forms = []
    for use in examples.tolist():
        joints = ["", *map(_joint, gaps[use].tolist(), widths[use].tolist())]
        forms.append("".join(joint + _spelling(pack, kind) for joint, kind in zip(joints, types[use], strict=True)))
    return forms, codes


def _spelling(pack: Pack, kind: int) -> str:
    return " ".join(pack.spellings[kind].split())


def _joint(gap: int, width: int) -> str:
    """What stands between two words, given its kind and whether it is none, one or more characters wide."""
    if gap == SPACE:
        return " " if width else ""
    if width > 1:
        return GAP_SIGNS[gap] + " "
    return GAP_SIGNS[gap]
