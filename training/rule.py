"""Learning how to read an encoder's distances, from SemCor's labelled words."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_curve

from scan_core.arrays import Floats, Ints, normalise, unit
from scan_core.encoder.adapter import Adapter
from scan_core.encoder.encoder import StateReader
from scan_core.encoder.space import Rule
from scan_core.senses.engines.merging import merged, pair_features, small_clusters
from scan_core.senses.likeness import directions
from scan_core.text.passages import Sentence
from training.sources import Sources, Word

WORDS = {"n": 50, "v": 10, "a": 8}  # of each part of speech; most words that people study are nouns
LEAST_USES = 40  # that a word must have in SemCor
MOST_USES = 90  # that are taken of a word
PSEUDO_WORDS = 20  # nouns that come again, each with uses of another noun written as it
STRANGERS = 20  # how many such uses
_STAGES = range(2, 7)  # the numbers of clusters at which a word's pairs of clusters become examples
_BY_DISTANCE = Rule(distinctness=(-1e3, 1, 0, 0, 0), sharpness=0, fitting=0)  # merges the nearest clusters, without end
_LEAST_IN_SENSE = 5  # uses. A smaller sense has no centroid to learn from
_SAME_MEANING = 0.5  # two clusters whose senses overlap less than this differ in meaning
_INVERSE_PENALTY = 10  # scikit-learn's C, for the regression of whether they do
_SHARPNESS_RANGE = (1, 100)  # that is searched


class _LabelledUse(NamedTuple):
    sentence: Sentence
    synset: str
    field: str  # the synset's broad class


class _ClusterPair(NamedTuple):
    features: Floats  # see `pair_features`
    differ: bool  # in meaning, by SemCor's labels
    weight: float  # so that each stage of each word counts alike


@dataclass(frozen=True)
class LabelledWord:
    word: Word
    points: Floats  # (N, S)
    synsets: list[str]
    senses: Ints  # (N,) with the synsets of one broad class as one sense


def encode_words(reader: StateReader, adapter: Adapter, sources: Sources, threads: int) -> list[LabelledWord]:
    """A sample of SemCor's words, and pseudo-words whose second sense is in no dictionary."""
    samples = _sample_uses(sources)
    groups = [*samples.items(), *_pseudo_words(samples)]
    vectors = adapter.project("use", reader.read([use.sentence for _, uses in groups for use in uses], threads))
    ends = np.cumsum([len(uses) for _, uses in groups])
    words = []
    for (word, uses), points in zip(groups, np.split(directions(vectors), ends[:-1]), strict=True):
        _, senses = np.unique([use.field for use in uses], return_inverse=True)
        words.append(LabelledWord(word, points, [use.synset for use in uses], senses))
    return words


def _sample_uses(sources: Sources) -> dict[Word, list[_LabelledUse]]:
    """A random sample of the uses of a random sample of SemCor's frequent words, the nouns first."""
    uses = defaultdict(list)
    for sentence in sources.semcor:
        for use in sentence.uses:
            in_sentence = Sentence(sentence.text, use.start, use.end)
            uses[use.word].append(_LabelledUse(in_sentence, use.synset, sources.fields[use.synset]))
    rng = random.Random(0)
    words = []
    for pos, count in WORDS.items():
        frequent = [word for word in uses if word.pos == pos and len(uses[word]) >= LEAST_USES]
        words += rng.sample(frequent, count)
    return {word: rng.sample(uses[word], min(len(uses[word]), MOST_USES)) for word in words}


def _pseudo_words(samples: dict[Word, list[_LabelledUse]]) -> Iterator[tuple[Word, list[_LabelledUse]]]:
    """Each of the first words again, with some uses of a later word written as it."""
    words = list(samples)
    for host, donor in zip(words[:PSEUDO_WORDS], words[PSEUDO_WORDS:], strict=False):
        strangers = [
            _LabelledUse(_rewritten(use.sentence, host.lemma), use.synset, "stranger")
            for use in samples[donor][:STRANGERS]
        ]
        yield host, samples[host] + strangers


def learn_rule(words: list[LabelledWord], sources: Sources, definitions: Floats) -> Rule:
    """The rule that best fits some labelled words.

    `definitions` has the vector of each of `sources.definitions`, in the encoder's space.
    """
    vectors = dict(zip(sources.definitions, unit(definitions), strict=True))
    return Rule(_distinctness(words), _sharpness(words), _fitting(words, sources, vectors))


def _rewritten(sentence: Sentence, lemma: str) -> Sentence:
    text, start, end, _ = sentence
    return Sentence(text[:start] + lemma + text[end:], start, start + len(lemma))


def _cluster_pairs(word: LabelledWord) -> Iterator[_ClusterPair]:
    """All pairs of a word's clusters, at each of the last stages of merging them."""
    labels = small_clusters(word.points)
    none_confirmed = np.full(len(word.points), -1)
    sense_members = np.eye(word.senses.max() + 1)[word.senses]
    for count in reversed(_STAGES):
        labels = merged(word.points, labels, _BY_DISTANCE, count, none_confirmed)
        features = pair_features(word.points, labels)
        sense_shares = normalise(np.eye(len(features))[labels].T @ sense_members)
        pairs = list(combinations(range(len(features)), 2))
        for first, second in pairs:
            overlap = np.minimum(sense_shares[first], sense_shares[second]).sum()
            yield _ClusterPair(features[first, second], overlap < _SAME_MEANING, 1 / len(pairs))


def _distinctness(words: list[LabelledWord]) -> list[float]:
    """The weights of a logistic regression of whether two clusters differ in meaning."""
    pairs = [pair for word in words for pair in _cluster_pairs(word)]
    measures = np.array([pair.features[1:] for pair in pairs])  # without the constant, for which the intercept stands
    regression = LogisticRegression(C=_INVERSE_PENALTY)
    regression.fit(measures, [pair.differ for pair in pairs], [pair.weight for pair in pairs])
    return np.round([*regression.intercept_, *regression.coef_[0]], 3).tolist()


def _sharpness(words: list[LabelledWord]) -> float:
    """The factor that best predicts a use's sense from its cosines to the centroids of the other uses."""
    cases = [_held_out_cosines(word) for word in words]

    def negative_log_likelihood(sharpness: float) -> float:
        total = 0.0
        for cosines, members in cases:
            logits = sharpness * cosines + np.log(members.sum(axis=0))
            total -= (log_softmax(logits, axis=1) * members).sum()
        return total

    return round(float(minimize_scalar(negative_log_likelihood, bounds=_SHARPNESS_RANGE).x), 1)


def _held_out_cosines(word: LabelledWord) -> tuple[Floats, Floats]:
    """(N, K) each use's cosine to each sense's centroid without that use, and (N, K) 1 at its own sense.

    Senses with too few uses are left out, with their uses.
    """
    is_large = np.bincount(word.senses) >= _LEAST_IN_SENSE
    kept = is_large[word.senses]
    points = word.points[kept]
    members = np.eye(len(is_large))[word.senses[kept]][:, is_large]
    centroids = unit(members.T @ points - members[:, :, None] * points[:, None])  # (N, K, S)
    return np.einsum("nks,ns->nk", centroids, points), members


def _fitting(words: list[LabelledWord], sources: Sources, vectors: dict[str, Floats]) -> float:
    """The cosine that best tells a sense's own definition from the best of another class, were its own missing."""
    cosines = []
    is_right = []
    for word in words[:-PSEUDO_WORDS]:
        for synset in sorted(set(word.synsets)):
            points = word.points[np.array(word.synsets) == synset]
            rivals = sources.rivals(word.word, synset)
            if len(points) >= _LEAST_IN_SENSE and rivals:
                centroid = unit(points.sum(axis=0))
                cosines += [centroid @ vectors[synset], max(centroid @ vectors[other] for other in rivals)]
                is_right += [True, False]
    false_rates, true_rates, thresholds = roc_curve(is_right, cosines)
    return round(float(thresholds[np.argmax(true_rates - false_rates)]), 3)
