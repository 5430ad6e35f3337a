"""How like its corpus a text is. A dater is calibrated on the corpus's own text, and knows nothing of any other kind.

A passage is measured by how rare its distinct words are in the corpus, by the same for its word pairs, and by its share
of capitalised words, which tells headlines and lists from prose. Each is set against the corpus's held-out passages.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of
from scan_core.dating.grams import WORD_BUCKETS, Features, word_buckets
from scan_core.dating.texts import FULL_LENGTH, Texts

LEAST_FAMILIARITY = 0.05  # under which a text gets no date
_MEASURES = 3
_HALF_RARE = 3  # a word or pair that is in so many passages is half as rare as one that is in none
_NOISE_POWER = 0.35  # a share's noise falls as this power of the length. It would be a half for independent words
_LEAST_DEVIATION = 0.15  # of a share in one word, for a corpus whose passages are all alike
_KEPT_DISTANCES = 2000


@dataclass(frozen=True)
class Wording:
    """The distinct words and pairs of N passages."""

    features: Features  # their hashes
    lengths: Ints  # (N,) in words
    capitals: Floats  # (N,) the share of the words that begin with a capital

    @classmethod
    def of(cls, texts: Texts) -> Self:
        buckets = word_buckets(texts)
        keys = np.unique((texts.owners[:, None] * WORD_BUCKETS + buckets)[buckets >= 0])
        owners, distinct = np.divmod(keys, WORD_BUCKETS)
        features = Features(distinct.astype(np.int32), bounds_of(np.bincount(owners, minlength=len(texts))))
        is_capital = np.array([form[0].isupper() for form in texts.forms], bool)[texts.types]
        is_letter = np.array([form[0].isalpha() for form in texts.forms], bool)[texts.types]
        return cls(features, texts.lengths, texts.counts(is_capital) / np.maximum(texts.counts(is_letter), 1))

    @classmethod
    def joined(cls, parts: Sequence["Wording"]) -> Self:
        features, lengths, capitals = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(Features.joined(features), np.concatenate(lengths), np.concatenate(capitals))

    def take(self, passages: Ints) -> "Wording":
        return Wording(self.features.take(passages), self.lengths[passages], self.capitals[passages])

    def measures(self, counts: Ints) -> Floats:
        """(N, 3) `counts` has the number of the corpus's passages with each hash."""
        count, buckets = len(self.lengths), self.features.columns
        cells = 2 * np.repeat(np.arange(count), np.diff(self.features.bounds)) + (buckets >= WORD_BUCKETS // 2)
        rarities = _HALF_RARE / (counts[buckets] + float(_HALF_RARE))
        means = np.bincount(cells, rarities, 2 * count) / np.maximum(np.bincount(cells, minlength=2 * count), 1)
        return np.column_stack([means.reshape(count, 2), np.sqrt(self.capitals)])


@dataclass(frozen=True)
class Familiarity:
    """What a corpus's own passages are like."""

    counts: Ints  # of the passages with each hash of a word or a pair, in a byte
    means: Floats  # (3,) of the measures
    deviations: Floats  # (3,) of those, as they would be in one word
    own_distances: Floats  # those of held-out passages, sorted

    @classmethod
    def learn(cls, wording: Wording, folds: Ints) -> tuple[Self, Floats]:
        """That of some passages, and (N,) the distance of each from those of the other folds."""

        def counts_in(is_counted: Bools) -> Ints:
            return np.minimum(wording.features.counts(np.flatnonzero(is_counted), WORD_BUCKETS), 255).astype(np.uint8)

        measures = np.zeros((len(folds), _MEASURES))
        for fold in np.unique(folds):
            measures[folds == fold] = wording.take(np.flatnonzero(folds == fold)).measures(counts_in(folds != fold))
        precisions = _precisions(wording.lengths)
        means = np.average(measures, axis=0, weights=precisions[:, 0] ** 2)
        deviations = np.maximum(((measures - means) * precisions).std(axis=0), _LEAST_DEVIATION)
        distances = np.linalg.norm(_excesses(measures, means, deviations / precisions), axis=1)
        kept = np.quantile(distances, np.linspace(0, 1, min(len(distances), _KEPT_DISTANCES)))
        return cls(counts_in(folds >= 0), means, deviations, kept), distances

    def departures(self, texts: Texts) -> Floats:
        """(N, 3) by how many deviations each measure of some passages is amiss. Their norm is its distance."""
        measures = Wording.of(texts).measures(self.counts)
        return _excesses(measures, self.means, self.deviations / _precisions(texts.lengths))

    def of(self, distances: Floats) -> Floats:
        """The share of the corpus's own passages that are at least as far from it as each of some texts."""
        return 1 - np.searchsorted(self.own_distances, distances) / len(self.own_distances)


def cause_of(departures: Floats) -> str:
    """What most sets a text apart from the corpus."""
    return (
        "Many of its words are hardly in the corpus.",
        "It puts words together as the corpus does not.",
        "It uses capitals as the corpus does not.",
    )[departures.argmax()]


def _precisions(lengths: Ints) -> Floats:
    return np.clip(lengths, 1, FULL_LENGTH)[:, None] ** _NOISE_POWER


def _excesses(measures: Floats, means: Floats, deviations: Floats) -> Floats:
    """A text cannot have too few rare words or pairs. It can have too few capitals, unless it is all in lower case."""
    scores = (measures - means) / deviations
    return np.column_stack([np.maximum(scores[:, :-1], 0), np.abs(scores[:, -1]) * (measures[:, -1] > 0)])
