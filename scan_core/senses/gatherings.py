"""Gatherings: recent uses that are like each other, and unlike all that came before them.

Around each recent use lie its nearest documents, which are chosen without regard to their dates. If nothing has
changed, those dates are like any others. A topic in the news also crowds into a few days, but the encoder was trained
to ignore topics, so a gathering must lie some way off too.
"""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, Ints, unit
from scan_core.senses.engines.histories import LEAST_DOCUMENTS, LEAST_EVIDENCE, two_shares
from scan_core.senses.engines.rare import thinned
from scan_core.senses.likeness import directions
from scan_core.senses.support import originals
from scan_core.targets.snippets import Snippets

_MOST_SEEDS = 300  # recent uses around which one is sought
_SIZES = LEAST_DOCUMENTS, 8, 11, 16, 23, 32, 45, 64, 90  # of the neighbourhoods that are tried, in documents
_TRIED_A_SIZE = 3
_NEAREST = 10  # earlier uses, by which its distance is measured
_CLEAR_DISTANCE = 0.2  # from which `LEAST_EVIDENCE` will do. At half of it, four times as much is needed
_LEAST_DISTANCE = 0.12
_LEAST_SPREAD = 0.03  # uses that lie closer together are one sentence, reworded


@dataclass(frozen=True)
class Gathering:
    uses: Ints  # in order of date, without reprints
    evidence: float  # the log of the likelihood ratio that they came late, and not at any time


def gatherings(snippets: Snippets, earliest: int) -> list[Gathering]:
    """Those among a word's read uses that began on the day `earliest` or later, the clearest first."""
    assert snippets.vectors is not None
    read = snippets.read_uses
    kept = np.unique(originals(snippets)[read], return_index=True)[1]
    kept = kept[np.lexsort((snippets.documents[read[kept]], snippets.dates.days[read[kept]]))]
    rows = read[kept]
    points, days, documents = directions(snippets.vectors[kept]), snippets.dates.days[rows], snippets.documents[rows]
    if np.count_nonzero(days < earliest) < _NEAREST or np.count_nonzero(days >= earliest) < LEAST_DOCUMENTS:
        return []

    weighed = []
    for members, evidence in _late_neighbourhoods(points, days, documents, earliest):
        later = np.searchsorted(days, days[members].min())
        nearness = points @ unit(points[members].sum(axis=0))
        spread = 1 - nearness[members].mean()
        distance = 1 - np.sort(nearness[:later])[-_NEAREST:].mean()
        clearness = evidence * (distance / _CLEAR_DISTANCE) ** 2
        if _LEAST_SPREAD <= spread < distance and distance >= _LEAST_DISTANCE and clearness >= LEAST_EVIDENCE:
            alike = later + np.flatnonzero(1 - nearness[later:] <= (spread + distance) / 2)
            weighed.append((clearness, Gathering(rows[np.union1d(members, alike)], evidence)))
    found: list[Gathering] = []
    for _, gathering in sorted(weighed, key=lambda pair: -pair[0]):
        if not any(np.isin(gathering.uses, other.uses).any() for other in found):
            found.append(gathering)
    return found


def _late_neighbourhoods(points: Floats, days: Ints, documents: Ints, earliest: int) -> list[tuple[Ints, float]]:
    """The neighbourhoods whose documents crowd most into the latest days: a use of each late one, and the evidence."""
    bounds = np.append(np.flatnonzero(np.diff(documents, prepend=-1)), len(documents))
    document_days = days[bounds[:-1]]
    count = len(document_days)
    seeds = points[thinned(np.flatnonzero(days >= earliest), _MOST_SEEDS)]
    centres = unit(points[np.argpartition(-seeds @ points.T, _SIZES[0], axis=1)[:, : _SIZES[0]]].sum(axis=1))
    likeness = centres @ points.T
    nearest_first = np.argsort(-np.maximum.reduceat(likeness, bounds[:-1], axis=1), axis=1)

    found = []
    for size in (size for size in _SIZES if size < count):
        latest_first = -np.sort(-nearest_first[:, :size], axis=1)
        cuts = document_days[latest_first]
        hits = np.arange(1, size + 1)
        late = count - np.searchsorted(document_days, cuts)
        evidence = two_shares(hits, late, size - hits, count - late)
        evidence *= (hits * count > size * late) & (hits >= LEAST_DOCUMENTS) & (cuts >= earliest)
        evidence[:, :-1] *= cuts[:, :-1] != cuts[:, 1:]  # a date's documents are all early or all late
        for seed in np.argsort(-evidence.max(axis=1), kind="stable")[:_TRIED_A_SIZE]:
            last = int(evidence[seed].argmax())
            if evidence[seed, last] >= LEAST_EVIDENCE:
                stretches = ((bounds[at], bounds[at + 1]) for at in latest_first[seed, : last + 1])
                members = [first + likeness[seed, first:stop].argmax() for first, stop in stretches]
                found.append((np.array(members), float(evidence[seed, last])))
    return found
