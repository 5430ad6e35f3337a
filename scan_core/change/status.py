"""What happened to each sense between two spans."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scan_core.periods import Span
from scan_core.senses.model import SenseModel

Status = Literal["born", "died", "rising", "falling", "stable"]
ABSENT = 0.02  # a share below this counts as none


@dataclass(frozen=True)
class SenseStatus:
    status: Status
    since: int | None


def sense_statuses(model: SenseModel, reference: Span, focus: Span) -> list[SenseStatus]:
    """A sense moved if the intervals of its two shares are apart. `since` is when it was half way."""
    before, after = model.weights(reference), model.weights(focus)
    statuses = []
    for phi, lower, upper in zip(model.phi.T, model.lower.T, model.upper.T, strict=True):
        status: Status
        if after @ lower > before @ upper:
            status = "born" if before @ phi < ABSENT else "rising"
        elif after @ upper < before @ lower:
            status = "died" if after @ phi < ABSENT else "falling"
        else:
            statuses.append(SenseStatus("stable", None))
            continue
        crossed = (phi - (before + after) @ phi / 2) * ((after - before) @ phi) >= 0
        crossed[: before.argmax()] = False
        statuses.append(SenseStatus(status, int(model.periods.starts[np.argmax(crossed)])))
    return statuses
