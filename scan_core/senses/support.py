"""Whether a sense rests on too narrow a base to be trusted."""

from typing import Literal

import numpy as np

from scan_core.arrays import Ints
from scan_core.corpus.index import Index
from scan_core.corpus.ordering import sources_of
from scan_core.corpus.snippets import Snippets
from scan_core.senses.model import SenseModel

Flag = Literal["one_source", "one_genre", "reprints"]
_TELLING = 4  # context words that two uses must share before one counts as a copy of the other


def originals(snippets: Snippets) -> Ints:
    """(N,) for each use, the earliest one with the same words around it in the same order: mostly itself."""
    bags = snippets.around
    places = np.arange(len(bags.words)) - bags.bounds[:-1][bags.owners]
    rng = np.random.default_rng(0)
    codes = rng.integers(1 << 62, size=len(bags.vocabulary))[bags.words] * (2 * places + 1) ** 5
    prints = np.diff(np.concatenate([[0], codes.cumsum()])[bags.bounds])
    _, firsts, groups = np.unique(prints, return_index=True, return_inverse=True)
    return np.where(bags.lengths >= _TELLING, firsts[groups], np.arange(len(bags)))


def flags(model: SenseModel, index: Index) -> list[list[Flag]]:
    """For each sense, which of these hold.

    `one_source`: over half of its uses come from one author, or one document and its reprints.
    `one_genre`: nine in ten come from a genre that gives under 70% of the word's uses.
    `reprints`: over 30% repeat the context of an earlier use in another document.
    """
    snippets, firsts = model.snippets, originals(model.snippets)
    sources = sources_of(index, snippets.documents)[firsts]
    mix = np.bincount(snippets.genres) / len(snippets)
    found: list[list[Flag]] = [[] for _ in range(model.senses)]
    for sense in np.unique(model.likeliest):
        own = model.likeliest == sense
        genres = np.bincount(snippets.genres[own]) / own.sum()
        holds: dict[Flag, bool] = {
            "one_source": np.unique(sources[own], return_counts=True)[1].max() > own.sum() / 2,
            "one_genre": genres.max() >= 0.9 and mix[genres.argmax()] < 0.7,
            "reprints": np.mean(snippets.documents[firsts[own]] != snippets.documents[own]) > 0.3,
        }
        found[sense] = [flag for flag, true in holds.items() if true]
    return found
