"""The quick model: what the encoder would have made of an unread use, judged by the words around it.

It is a ridge regression from a use's words to whatever is known of the R read uses. Each of those is also predicted
from all the others, which costs nothing more, and shows how far a prediction can be trusted.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import linalg, optimize
from scipy.sparse import csr_array, hstack
from scipy.special import log_softmax, softmax

from scan_core.arrays import Floats, Ints, group_sums, normalise
from scan_core.progress import checkpoint
from scan_core.senses.likeness import centroids, directions
from scan_core.targets.snippets import WINDOW, Snippets

# What each counts for beside a window word: the spelling, four neighbours, and the spelling with each nearest one.
_NEIGHBOUR_WEIGHTS = np.array([2, 1.5, 1.5, 0.7, 0.7, 0.9, 0.9], np.float32)
_HASHES = 1 << 16  # of a neighbour
_RIDGE = 8.0
_INTERCEPT_VARIANCE = 4.0  # of its prior, as a weight's is 1
_MOST_LEARNED = 2500  # read uses. Only a word with over a thousand confirmed ones has more
_LEAST_MASS = 0.5  # a class with a lower sum of probabilities among the read uses is given to no other use
_LEAST_DEVIATION = 0.05  # by which a score is divided
_SHARED_PENALTY = 0.02  # on the square of a slope that all classes share, and of a class's level
_OWN_PENALTY = 1.0  # on that of a class's departure from the slope
_LEAST_FAIR = 10  # read uses that no editor picked. With fewer, the picked ones calibrate too
_PERIOD_PULL = 10  # uses that draw a period's shares towards the overall ones
_CALIBRATIONS = 2  # times that the probabilities are calibrated, each under the shares that the last one gave
_SHARE_ROUNDS = 4  # of expectation maximisation after each


def word_features(snippets: Snippets) -> csr_array:
    """(N, F) each use's window words, its spelling, and the tokens next to it."""
    window = snippets.origin.window if snippets.origin else WINDOW
    words = snippets.bags.matrix * np.float32(np.sqrt(WINDOW / window))
    if snippets.neighbours is None:
        return words
    hashes = snippets.neighbours.astype(np.int32)
    codes = np.hstack([hashes, hashes[:, 1:3] ^ hashes[:, :1]])
    uses, width = codes.shape
    codes += _HASHES * np.arange(width, dtype=np.int32)
    bounds = width * np.arange(uses + 1)
    neighbours = csr_array((np.tile(_NEIGHBOUR_WEIGHTS, uses), codes.ravel(), bounds), (uses, width * _HASHES))
    return hstack([words, neighbours], "csr")


@dataclass(frozen=True)
class QuickModel:
    snippets: Snippets
    features: csr_array  # (N, F) those that a read use has
    learned: Ints  # (L,) among the read uses
    inverse: Floats  # (L, L) of their kernel matrix, with the ridge added

    @classmethod
    def of(cls, snippets: Snippets, features: csr_array | None = None) -> Self:
        """The model of some snippets, of which one must be read. Their `word_features` may be at hand."""
        checkpoint()
        features = word_features(snippets) if features is None else features
        read = snippets.read_uses
        learned = np.linspace(0, len(read) - 1, min(len(read), _MOST_LEARNED)).astype(int)
        features = features[:, np.unique(features[read[learned]].indices)]
        known = features[read[learned]]
        kernel = (known @ known.T).toarray() + np.float32(_INTERCEPT_VARIANCE)
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        factor, _ = linalg.cho_factor(kernel, lower=True, overwrite_a=True)
        lower = np.tril(linalg.get_lapack_funcs("potri", [factor])(factor, lower=True)[0])
        return cls(snippets, features, learned, lower + np.tril(lower, -1).T)

    def predicted(self, values: Floats) -> Floats:
        """(N, M) the prediction of `values` (R, M) for each use. That of a read use leaves out its own."""
        checkpoint()
        uses = self.snippets.read_uses[self.learned]
        known = values[self.learned].astype(np.float32)
        mean = known.mean(axis=0)
        duals = self.inverse @ (known - mean)
        predictions = self.features @ (self.features[uses].T @ duals)
        predictions += mean + np.float32(_INTERCEPT_VARIANCE) * duals.sum(axis=0)
        predictions[uses] = known - duals / self.inverse.diagonal()[:, None]
        return predictions

    def probabilities(self, of_read: Floats, use_periods: Ints | None = None) -> tuple[Floats, Floats]:
        """(N, K) each use's probabilities of some classes, with and without its date, given those of the read (R, K).

        Predictions become probabilities by a logistic regression on the read uses. That allows for the shares in each
        one's period, so it does not matter that some periods, and some words, were read more than others.
        """
        snippets = self.snippets
        read = snippets.read_uses
        is_present = of_read.sum(axis=0) >= min(_LEAST_MASS, of_read.sum(axis=0).max())
        timed, undated = np.zeros((2, len(snippets), of_read.shape[1]))
        if is_present.sum() == 1:
            timed[:, is_present] = undated[:, is_present] = 1
        else:
            periods = np.zeros(len(snippets), np.int64) if use_periods is None else use_periods
            labels = normalise(of_read[:, is_present] + 1e-9)
            timed[:, is_present], undated[:, is_present] = self._calibrated(labels, periods)
        timed[read] = undated[read] = of_read
        return timed, undated

    def _calibrated(self, labels: Floats, use_periods: Ints) -> tuple[Floats, Floats]:
        read = self.snippets.read_uses
        scores = self._scores(labels)
        weights = np.ones(len(read)) if self.snippets.weights is None else self.snippets.weights[read] > 0
        lifts = _lifts(labels * weights[:, None], use_periods[read], use_periods.max() + 1)
        # An editor picks uses by their sense, and not by their words, so those would make it seem commoner.
        is_fair = np.ones(len(read), bool) if self.snippets.picked is None else ~self.snippets.picked[read]
        is_fair |= is_fair.sum() < _LEAST_FAIR
        fair = read[is_fair]
        for _ in range(_CALIBRATIONS):
            checkpoint()
            slopes, levels = _logistic_regression(scores[:, fair], np.log(lifts[use_periods[fair]]), labels[is_fair])
            undated = softmax((slopes[:, None] * scores).sum(axis=0) + levels, axis=1)
            for _ in range(_SHARE_ROUNDS):
                timed = normalise(undated * lifts[use_periods])
                timed[read] = labels
                lifts = _lifts(timed, use_periods, len(lifts))
        return timed, undated

    def _scores(self, labels: Floats) -> Floats:
        """(2, N, K) two predictions for each class: of its probability, and of the cosine to its centre.

        A cosine tells more than a label does, since it also says how near a use of another class came.
        """
        vectors = self.snippets.vectors
        assert vectors is not None
        cosines = directions(vectors) @ centroids(vectors, labels).T
        cosines -= cosines.mean(axis=1, keepdims=True)
        values = np.hstack([labels, cosines])
        scaled = (values - values.mean(axis=0)) / np.maximum(values.std(axis=0), _LEAST_DEVIATION)
        return np.stack(np.hsplit(self.predicted(scaled), 2))


def _lifts(probabilities: Floats, use_periods: Ints, periods: int) -> Floats:
    """(T, K) how many times commoner each class is in each period than overall."""
    counts = group_sums(use_periods, probabilities, periods)
    overall = normalise(counts.sum(axis=0) + 1)
    return normalise(counts + _PERIOD_PULL * overall) / overall


def _logistic_regression(scores: Floats, offsets: Floats, labels: Floats) -> tuple[Floats, Floats]:
    """The slopes (S, K) and levels (K,) that turn `scores` (S, R, K) plus `offsets` into the logits of `labels`."""
    kinds, _, classes = scores.shape
    penalties = np.repeat([_SHARED_PENALTY, _SHARED_PENALTY, _OWN_PENALTY], [kinds, classes, kinds * classes])

    def unpacked(parameters: Floats) -> tuple[Floats, Floats]:
        shared, levels, own = np.split(parameters, [kinds, kinds + classes])
        return shared[:, None] + own.reshape(kinds, classes), levels

    def loss_and_gradient(parameters: Floats) -> tuple[float, Floats]:
        slopes, levels = unpacked(parameters)
        logs = log_softmax((slopes[:, None] * scores).sum(axis=0) + levels + offsets, axis=1)
        errors = np.exp(logs) - labels
        by_slope = (scores * errors).sum(axis=1)
        gradient = np.concatenate([by_slope.sum(axis=1), errors.sum(axis=0), by_slope.ravel()])
        return penalties @ parameters**2 / 2 - (labels * logs).sum(), gradient + penalties * parameters

    best = optimize.minimize(loss_and_gradient, np.zeros(len(penalties)), jac=True, method="L-BFGS-B", tol=1e-6)
    slopes, levels = unpacked(best.x)
    return slopes.astype(np.float32), levels.astype(np.float32)


def for_all_uses(snippets: Snippets, of_read: Floats, use_periods: Ints | None = None) -> tuple[Floats, Floats]:
    """As `QuickModel.probabilities`, at no cost if every use is read.

    This is how anything that sorts uses by their vectors reaches those that have none.
    """
    if snippets.is_read.all():
        return of_read.copy(), of_read
    return QuickModel.of(snippets).probabilities(of_read, use_periods)


def expected_vectors(snippets: Snippets) -> Floats:
    """(N, S) the direction of each read use, and the mean direction of uses with the words of each other one.

    The less its words tell, the shorter that mean is.
    """
    assert snippets.vectors is not None
    known = directions(snippets.vectors)
    if len(known) == len(snippets):
        return known
    if not len(known):
        return np.zeros((len(snippets), known.shape[1]), np.float32)
    vectors = QuickModel.of(snippets).predicted(known)
    vectors[snippets.read_uses] = known
    return vectors


def sense_centres(snippets: Snippets, memberships: Floats) -> Floats:
    """(K, S) the mean direction of each sense, given the uses' weights (N, K) in each.

    It is that of the read uses, unless an editor has made a sense that has none.
    """
    assert snippets.vectors is not None
    of_read = memberships[snippets.is_read]
    centres = centroids(snippets.vectors, of_read)
    is_unread = (of_read.max(axis=0, initial=0) < _LEAST_MASS) & (memberships.max(axis=0, initial=0) >= _LEAST_MASS)
    if is_unread.any():
        centres[is_unread] = centroids(expected_vectors(snippets), memberships[:, is_unread])
    return centres
