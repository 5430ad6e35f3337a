"""The uses that a dictionary would quote: sure, readable, unlike each other, and from all their sense's life."""

from collections.abc import Callable, Sequence

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, rank_within_group
from scan_core.entries.citations import by_typicality
from scan_core.senses.model import SenseModel
from scan_core.senses.support import originals
from scan_core.text.passages import Sentence
from scan_core.text.readability import readability

Sentences = Callable[[Ints], Sequence[Sentence]]  # the sentence of each of some uses

_DOUBTFUL = 0.7  # a use whose sense has a lower probability is doubtful
_STRETCHES = 8  # of time, into which the life of a sense is cut
_STRETCH_RANKS = np.argsort([0, 7, 4, 2, 6, 1, 5, 3])  # both ends first, then the widest gap, so any few cover all
_JUDGED = 12 * _STRETCHES  # uses whose sentences are looked at
_POOR = 0.5  # a sentence with under this part of the best one's score does not stand for its stretch
_ALIKE = 0.5  # the part of the words around a use that it shares with a near-duplicate
_LEAST_ALIKE = 3  # and their least number


def spread(model: SenseModel, uses: Ints, sources: Ints, secure: Bools, sentences: Sentences) -> Ints:
    """Some uses in rounds, each of which takes the best remaining one of each stretch of time.

    `sources` (N,) names each use's author or document, which within a stretch is quoted again only after all others.
    The `secure` (N,) uses come first, and set the stretches, so a misread stray does not stand for a sense's beginning.
    Unread uses follow the read, and reprints come last. Among equals, poor sentences and near-duplicates wait.
    """
    if not len(uses):
        return uses
    uses = by_typicality(model, uses)
    tiers = np.ones(len(uses), int)  # the lowest come first
    tiers[~model.snippets.is_read[uses]] = 2
    tiers[model.probabilities[uses, model.likeliest[uses]] < _DOUBTFUL] = 3
    tiers[secure[uses] & model.snippets.is_read[uses]] = 0
    tiers[originals(model.snippets)[uses] != uses] = 4

    steps = model.time_steps[uses]
    lifetime = steps[secure[uses]] if secure[uses].any() else steps
    stretches = np.clip((steps - lifetime.min()) * _STRETCHES // max(np.ptp(lifetime), 1), 0, _STRETCHES - 1)
    order = _in_rounds(tiers, stretches, sources[uses])

    judged = order[:_JUDGED]
    scores = np.array([readability(sentence) for sentence in sentences(uses[judged])])
    scores *= model.probabilities[uses[judged], model.likeliest[uses[judged]]]
    by_score = np.lexsort((judged, -scores.round(1), tiers[judged]))
    judged = judged[by_score]
    waits = _is_poor(scores[by_score], tiers[judged]) | _repeats_an_earlier(model, uses[judged])
    order[:_JUDGED] = judged[_in_rounds(2 * tiers[judged] + waits, stretches[judged], sources[uses[judged]])]
    return uses[order]


def _in_rounds(tiers: Ints, stretches: Ints, sources: Ints) -> Ints:
    """The order of some uses, given best first: tier by tier, and in each round the stretches."""
    by_source = np.lexsort((rank_within_group(sources), tiers))
    tiers, stretches = tiers[by_source], stretches[by_source]
    rounds = rank_within_group(tiers * _STRETCHES + stretches)
    return by_source[np.lexsort((_STRETCH_RANKS[stretches], rounds, tiers))]


def _is_poor(scores: Floats, tiers: Ints) -> Bools:
    best = np.zeros(tiers.max() + 1)
    np.maximum.at(best, tiers, scores)
    return scores < _POOR * best[tiers]


def _repeats_an_earlier(model: SenseModel, uses: Ints) -> Bools:
    """Which of some uses have most of the words around them in common with one that comes before."""
    bags = model.snippets.around.take(uses).matrix
    bags.sum_duplicates()
    shared = (bags.sign() @ bags.sign().T).toarray()
    is_alike = shared >= np.maximum(_ALIKE * np.maximum.outer(shared.diagonal(), shared.diagonal()), _LEAST_ALIKE)
    return np.tril(is_alike, -1).any(axis=1)
