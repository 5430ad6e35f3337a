"""What an editor's confirmed uses would re-sort."""

from collections import Counter

import numpy as np

from app.entries.edited import EditedModel
from app.entries.schemas.edits import Flow
from app.entries.store import SORTED_USE_BYTES
from scan_core.arrays import Ints
from scan_core.entries.assignment import Assignment
from scan_core.entries.sorting import Sorting
from scan_core.entries.teaching import LEAST_EXAMPLES, resorted, resorting

ADVICE = (
    f"Nothing would move. Move or split off at least {LEAST_EXAMPLES} uses that are in the wrong sense, "
    "and confirm as many that are in the right one."
)


def sortings(stored: EditedModel) -> list[Sorting]:
    """The sortings that the edit `resort` would store. There are none without confirmed uses."""
    if not stored.decisions.moves:
        return []
    guarded = frozenset({*stored.decisions.worded_senses, *stored.recorded})
    return stored.cached(
        ("resorting", guarded),
        lambda: resorting(stored.view, stored.outline, stored.points, guarded),
        lambda proposed: SORTED_USE_BYTES * sum(len(sorting.spots) for sorting in proposed),
    )


def proposal(stored: EditedModel) -> Assignment:
    """The uses as they would be once re-sorted. The senses are the timeline's."""
    return resorted(stored.view, sortings(stored))


def moving_uses(stored: EditedModel, proposed: Assignment) -> Ints:
    """The uses that would move, the most doubtful first."""
    moving = np.flatnonzero(proposed.senses != stored.model.likeliest)
    certainties = proposed.timed[moving, proposed.senses[moving]]
    return moving[np.argsort(certainties, kind="stable")]


def flows(stored: EditedModel, proposed: Assignment) -> list[Flow]:
    """How many uses would go from each sense to each other, the most first."""
    ids = stored.sense_ids
    moving = moving_uses(stored, proposed)
    sources = stored.model.likeliest[moving].tolist()
    targets = proposed.senses[moving].tolist()
    pairs = Counter(zip(sources, targets, strict=True))
    return [Flow(source=ids[source], target=ids[target], uses=uses) for (source, target), uses in pairs.most_common()]
