"""Which uses of a word the encoder reads. It depends on the request and the corpus alone, never on what is stored."""

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, rank_within_group

FIRST_READS = 800  # drawn at random
MOST_READS = 1200  # of one word, besides its confirmed uses. A word with no more is read whole


def expected_reads(uses: int, read_all: bool = False) -> int:
    """About how many of a word's uses a training reads."""
    return uses if read_all or uses <= MOST_READS else (FIRST_READS + MOST_READS) // 2


def first_sample(keys: Ints, use_periods: Ints) -> Bools:
    """(N,) the uses that are read first, given their `sampling_keys` and periods in the order of the text."""
    chosen = np.zeros(len(keys), bool)
    chosen[in_turns(keys, use_periods)[: FIRST_READS if len(keys) > MOST_READS else None]] = True
    return chosen


def in_turns(keys: Ints | Floats, use_periods: Ints) -> Ints:
    """The uses in the order in which they are drawn.

    Periods take turns to give their lowest key, so a thin one is read whole before a flood has had more than its part.
    """
    by_key = np.argsort(keys, kind="stable")
    return by_key[np.argsort(rank_within_group(use_periods[by_key]), kind="stable")]
