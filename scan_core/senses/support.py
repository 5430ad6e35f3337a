"""Whether a sense rests on too narrow a base to be trusted."""

from itertools import pairwise
from typing import Literal

import numpy as np

from scan_core.arrays import Ints
from scan_core.index.index import Index
from scan_core.index.ordering import sources_of
from scan_core.senses.model import SenseModel
from scan_core.targets.snippets import Bags, Snippets

Flag = Literal["one_source", "one_genre", "reprints"]
_LEAST_COPIED_WORDS = 4  # context words that two uses must share before one counts as a copy of the other
_COPIED_PAIRS = 0.75  # the part of its pairs of successive words that an edited copy keeps
_MOST_COMPARED = 200  # uses, for that
_ONE_SOURCE = 0.5  # a sense with more than this part of its uses from one source is flagged
_ONE_GENRE = 0.9  # so is one with this part from one genre
_DOMINANT_GENRE = 0.7  # unless that genre gives this part of all the word's uses
_MANY_REPRINTS = 0.3  # so is one in which more than this part are reprints


def originals(snippets: Snippets) -> Ints:
    """(N,) for each use, the earliest one with the same words around it in the same order: mostly itself."""
    bags = snippets.around
    _, firsts, groups = np.unique(_fingerprints(bags), return_index=True, return_inverse=True)
    return np.where(bags.lengths >= _LEAST_COPIED_WORDS, firsts[groups], np.arange(len(bags)))


def are_mostly_reprints(snippets: Snippets, uses: Ints) -> bool:
    """Whether most of some uses repeat an earlier one of them, perhaps with a word changed."""
    earlier: list[set[tuple[str, str]]] = []
    copies = 0
    for use in uses[:_MOST_COMPARED].tolist():
        pairs = set(pairwise(snippets.around[use]))
        least = max(_COPIED_PAIRS * len(pairs), _LEAST_COPIED_WORDS - 1)
        copies += any(len(pairs & other) >= least for other in earlier)
        earlier.append(pairs)
    return 2 * copies > len(earlier)


def _fingerprints(bags: Bags) -> Ints:
    """(N,) a hash of each bag's words in their order: the sum of a random code for each, weighted by its position."""
    positions = np.arange(len(bags.words)) - bags.bounds[:-1][bags.owners]
    word_codes = np.random.default_rng(0).integers(1 << 62, size=len(bags.vocabulary))
    terms = word_codes[bags.words] * (2 * positions + 1) ** 5  # an odd factor loses no bits when the product wraps
    running_sums = np.concatenate([[0], terms.cumsum()])
    return np.diff(running_sums[bags.bounds])


def flags(model: SenseModel, index: Index) -> list[list[Flag]]:
    """For each sense, which of these hold.

    `one_source`: over half of its uses come from one author, or one document and its reprints.
    `one_genre`: nine in ten come from a genre that gives under 70% of the word's uses.
    `reprints`: over 30% repeat the context of an earlier use in another document.
    """
    snippets = model.snippets
    firsts = originals(snippets)
    sources = sources_of(index, snippets.documents)[firsts]
    is_reprint = snippets.documents[firsts] != snippets.documents
    overall_genre_shares = np.bincount(snippets.genres) / len(snippets)

    flags_by_sense: list[list[Flag]] = [[] for _ in range(model.senses)]
    for sense in np.unique(model.likeliest):
        uses = np.flatnonzero(model.likeliest == sense)
        _, source_counts = np.unique(sources[uses], return_counts=True)
        if source_counts.max() > _ONE_SOURCE * len(uses):
            flags_by_sense[sense].append("one_source")
        genre_shares = np.bincount(snippets.genres[uses]) / len(uses)
        main_genre = genre_shares.argmax()
        if genre_shares[main_genre] >= _ONE_GENRE and overall_genre_shares[main_genre] < _DOMINANT_GENRE:
            flags_by_sense[sense].append("one_genre")
        if is_reprint[uses].mean() > _MANY_REPRINTS:
            flags_by_sense[sense].append("reprints")
    return flags_by_sense
