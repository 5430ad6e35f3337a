"""The documents of a corpus whose text disagrees with their stated date."""

from typing import NamedTuple

import numpy as np

from scan_core.dating.calibration import Calibrator, Estimates
from scan_core.dating.pooling import Evidence, Strengths

LISTED = 2  # the disagreement from which a document is listed,
SUSPECT = 4  # and that from which its quotations are flagged
_MOST_LISTED = 1000
_BATCH = 5000  # documents


class Disagreement(NamedTuple):
    """A document's date by its text alone, from tables that had seen neither it nor its fold."""

    document: int
    lower: int  # steps
    median: int
    upper: int
    size: float  # how many times as far from the median its stated date is as the interval's end on that side


def disagreements(calibrator: Calibrator, evidence: Evidence, strengths: Strengths) -> list[Disagreement]:
    """The greatest first."""
    axis = calibrator.axis
    firsts, counts = calibrator.runs
    pooled = strengths.pooled(evidence, counts)
    batches = (pooled[start : start + _BATCH] for start in range(0, len(firsts), _BATCH))
    parts = [calibrator.estimates(batch, strengths.sharpness) for batch in batches]
    places = Estimates(*np.concatenate(parts, axis=1))
    off = calibrator.truth[firsts] - places.median
    reach = np.where(off < 0, places.median - places.lower, places.upper - places.median)
    # An interval is narrow at an end of the axis only because it is cut off, and no date is told within a period.
    least = max(np.median(reach) + 0.5, axis.steps_in(axis.periods) / axis.steps_in(axis.grid))
    sizes = np.abs(off) / np.maximum(reach + 0.5, least)
    worst = np.argsort(-sizes, kind="stable")[:_MOST_LISTED]
    steps = np.transpose(places.in_steps(axis.steps_in(axis.grid)))
    return [
        Disagreement._make([int(calibrator.documents[firsts[at]]), *steps[at].tolist(), float(sizes[at].round(2))])
        for at in worst[sizes[worst] >= LISTED]
    ]
