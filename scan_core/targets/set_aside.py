"""The candidates of a word that a training read, and found to be something else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

import numpy as np

from scan_core.arrays import Bools, Ints

ReasonName = Literal["another word", "another part of speech", "another language", "part of a word"]


class Reason(NamedTuple):
    """Why a candidate is no use."""

    name: ReasonName
    word: str | None = None  # that it belongs to instead
    pos: str | None = None  # that it has instead

    @property
    def predicate(self) -> str:
        """What follows "found to"."""
        if self.word:
            return f"belong to {self.word!r}"
        return f"have the part of speech {self.pos}" if self.pos else f"be in {self.name}"


@dataclass(frozen=True)
class SetAside:
    """M candidates that are no uses."""

    spots: Ints  # (M,) see `Snippets.spots`
    codes: Ints  # (M,) into `reasons`
    reasons: Sequence[Reason]

    def take(self, chosen: Bools) -> Self:
        """Some of them. A reason that none of those has is forgotten, since it may quote a word of their text."""
        used, codes = np.unique(self.codes[chosen], return_inverse=True)
        reasons = [self.reasons[code] for code in used]
        return replace(self, spots=self.spots[chosen], codes=codes.astype(np.int32), reasons=reasons)

    def joined(self, others: "SetAside") -> Self:
        reasons = list(dict.fromkeys([*self.reasons, *others.reasons]))
        new_codes = np.array([reasons.index(reason) for reason in others.reasons], np.int32)[others.codes]
        return type(self)(np.concatenate([self.spots, others.spots]), np.concatenate([self.codes, new_codes]), reasons)

    def summary(self) -> str:
        """A sentence on the commonest reason, or "" if nothing was set aside."""
        if not len(self.codes):
            return ""
        counts = np.bincount(self.codes)
        reason = self.reasons[int(counts.argmax())]
        return f"Forms that were found to {reason.predicate} were set aside ({counts.max():,})."
