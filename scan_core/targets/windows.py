"""The window of a use: the nearest content words on each side of it, within its document.

A sense model learns from such windows, so whatever reads new text with a model must walk them in the same way.
"""

import numpy as np

from scan_core.arrays import Ints, kernel
from scan_core.index.pack import Pack
from scan_core.targets.matching import Runs

NO_WORD = -1  # in place of the word of a type that does not count in a window


def windows_of(pack: Pack, runs: Runs, words: Ints, width: int) -> tuple[Ints, Ints]:
    """The words in the windows of some uses in a pack, end to end, and the length of each window.

    `words` (types,) has the word that each type counts as, or `NO_WORD`.
    """
    lows = pack.bounds[runs.documents]
    highs = pack.bounds[runs.documents + 1]
    return _windows(pack.types, words, runs.firsts, runs.stops, lows, highs, width)


@kernel
def fill_window(
    window: Ints, types: Ints, words: Ints, left_out: int, first: int, stop: int, low: int, high: int, width: int
) -> int:
    """Write the words around one use into `window`, and return how many they are.

    The use has the tokens from `first` to `stop`, and its document those from `low` to `high`. `words` has the word of
    each type; `NO_WORD` and the word `left_out` are passed over. Up to `width` words are taken on the left, the nearest
    first, and then as many on the right.
    """
    count = 0
    for at, step, limit in ((first - 1, -1, low - 1), (stop, 1, high)):
        full = count + width
        while at != limit and count < full:
            word = words[types[at]]
            if word != NO_WORD and word != left_out:
                window[count] = word
                count += 1
            at += step
    return count


@kernel
def _windows(
    types: Ints, words: Ints, firsts: Ints, stops: Ints, lows: Ints, highs: Ints, width: int
) -> tuple[Ints, Ints]:
    windows = np.empty(2 * width * len(firsts), np.int32)
    lengths = np.empty(len(firsts), np.int64)
    count = 0
    for use in range(len(firsts)):
        window = windows[count:]
        lengths[use] = fill_window(window, types, words, NO_WORD, firsts[use], stops[use], lows[use], highs[use], width)
        count += lengths[use]
    return windows[:count], lengths
