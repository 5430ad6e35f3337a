"""Conversion: a word comes to be used as another part of speech, as *impact* became a verb."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Floats
from scan_core.surveys.evidence import OPEN_CLASSES, ReadUses

LEAST_RISE = 1 / 3  # in the share of a word's uses that a part of speech has. Topics alone move shares by less


@dataclass(frozen=True)
class ClassShares:
    """(C, R) the share of each open class among a word's uses, on each side of R divisions of them."""

    reference: Floats
    focus: Floats
    errors: Floats  # the standard error of their difference, were the sides alike

    @classmethod
    def of(cls, uses: ReadUses, sides: Floats) -> Self:
        """`sides` (N, R) has each use's side in each division. Neither side of one may be empty."""
        members = (np.arange(len(OPEN_CLASSES))[:, None] == uses.classes).astype(np.float32)
        focus = sides.astype(np.float32)
        reference = 1 - focus
        overall = members.mean(axis=1, keepdims=True)
        variances = overall * (1 - overall) * (1 / reference.sum(axis=0) + 1 / focus.sum(axis=0))
        return cls(members @ reference / reference.sum(axis=0), members @ focus / focus.sum(axis=0), np.sqrt(variances))

    @property
    def rises(self) -> Floats:
        return self.focus - self.reference

    @property
    def moves(self) -> Floats:
        """(R,) the part of the uses that passed from one open class to another."""
        return np.minimum(self.rises.max(axis=0), -self.rises.min(axis=0)).clip(0)

    @property
    def certainties(self) -> Floats:
        """(R,) the largest rise, in standard errors."""
        return (self.rises / (self.errors + 1e-9)).max(axis=0)
