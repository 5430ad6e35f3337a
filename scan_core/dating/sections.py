"""A long text in passages, and in the stretches that seem to be of one date."""

import re
from itertools import pairwise

import numpy as np

from scan_core.arrays import Floats, Ints

LONGEST_WHOLE = 1500  # characters of a text that is one passage
MOST_SECTIONS = 50  # of even length, that are dated along a text
_PASSAGE = 450  # characters
_LONGEST_WORD = 50  # characters by which a cut may move, to fall on a space
_SPACE = re.compile(r"\s")
# In log likelihood. A passage on another topic leans to another date, and so do its neighbours. So only what
_LEANING = 3  # lies beyond this counts against a date,
_CONTRADICTION = 5  # and no more than this,
_CHANGE_OF_DATE = 10  # and a change of date must make up for this.


def cut_near(text: str, offset: int) -> int:
    """The offset after the next space, if one is near."""
    space = _SPACE.search(text, offset, offset + _LONGEST_WORD)
    return space.end() if space else offset


def passage_bounds(text: str) -> list[tuple[int, int]]:
    """The start and end of each of a text's passages, which are of about one length."""
    count = 1 if len(text) <= LONGEST_WHOLE else len(text) // _PASSAGE
    cuts = [cut_near(text, len(text) * number // count) for number in range(1, count)]
    return list(pairwise([0, *cuts, len(text)]))


def stretch_bounds(logits: Floats) -> Ints:
    """The passages at which the date changes, from 0 to N, by Viterbi's algorithm on their evidence (N, G)."""
    costs = np.clip(logits.max(axis=1, keepdims=True) - logits - _LEANING, 0, _CONTRADICTION)
    totals = np.zeros(logits.shape[1])  # of the best path to each date,
    starts = np.zeros(logits.shape[1], int)  # and where its last stretch began
    best_starts = []
    for passage, cost in enumerate(costs):
        changed = totals.min() + _CHANGE_OF_DATE
        starts[changed < totals] = passage
        totals = np.minimum(totals, changed) + cost
        best_starts.append(starts[totals.argmin()])
    bounds = [len(logits)]
    while bounds[-1]:
        bounds.append(best_starts[bounds[-1] - 1])
    return np.array(bounds[::-1])


def section_bounds(stretches: Ints) -> Ints:
    """The same bounds, with more between them."""
    length = -(-stretches[-1] // MOST_SECTIONS)
    cuts = [np.linspace(first, stop, 1 + max((stop - first) // length, 1)) for first, stop in pairwise(stretches)]
    return np.unique(np.concatenate(cuts).round().astype(int))
