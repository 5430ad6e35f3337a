"""Learning how to read an encoder's distances, from SemCor's labelled words."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_curve

from scan_core.arrays import Floats, Ints, normalise, unit
from scan_core.encoder.encoder import SenseEncoder
from scan_core.encoder.space import Rule
from scan_core.senses.engines.merging import merged, pair_features, small_clusters
from scan_core.senses.likeness import directions
from scan_core.text.passages import Sentence
from training.sources import Sources, Word

WORDS = {"n": 50, "v": 10, "a": 8}  # of each part of speech; most words that people study are nouns
LEAST_USES, MOST_USES = 40, 90  # of a word
PSEUDO_WORDS, STRANGERS = 20, 20  # nouns that come again, each with that many uses of another noun written as it
_STAGES = range(2, 7)  # the numbers of clusters at which a word's pairs of clusters become examples
_BY_DISTANCE = Rule((-1e3, 1, 0, 0, 0), 0, 0)  # merges the nearest clusters, without end
_LEAST_IN_SENSE = 5


@dataclass(frozen=True)
class LabelledWord:
    word: Word
    points: Floats  # (N, S)
    synsets: list[str]
    senses: Ints  # (N,) with the synsets of one broad class as one sense


def encode_words(encoder: SenseEncoder, sources: Sources, threads: int) -> list[LabelledWord]:
    """A sample of SemCor's words, and pseudo-words whose second sense is in no dictionary."""
    rng, uses = random.Random(0), defaultdict(list)
    for sentence in sources.semcor:
        for use in sentence.uses:
            uses[use.word].append((Sentence(sentence.text, use.start, use.end), use.synset))
    frequent = [word for word in uses if len(uses[word]) >= LEAST_USES]
    words = [word for pos, count in WORDS.items() for word in rng.sample([w for w in frequent if w[1] == pos], count)]
    sampled = {word: rng.sample(uses[word], min(len(uses[word]), MOST_USES)) for word in words}

    groups = [
        (word, [(sentence, synset, sources.fields[synset]) for sentence, synset in sampled[word]]) for word in words
    ]
    for (host, own), donor in zip(groups[:PSEUDO_WORDS], words[PSEUDO_WORDS:], strict=False):
        rewritten = [
            (_rewritten(sentence, host[0]), synset, "stranger") for sentence, synset in sampled[donor][:STRANGERS]
        ]
        groups.append((host, own + rewritten))

    vectors = encoder.encode([sentence for _, group in groups for sentence, _, _ in group], threads)
    parts = np.split(directions(vectors), np.cumsum([len(group) for _, group in groups])[:-1])
    return [
        LabelledWord(
            word, points, [use[1] for use in group], np.unique([use[2] for use in group], return_inverse=True)[1]
        )
        for (word, group), points in zip(groups, parts, strict=True)
    ]


def learn_rule(words: list[LabelledWord], sources: Sources, definitions: Floats) -> Rule:
    """`definitions` has the vector of each of `sources.definitions`, in the encoder's space."""
    vectors = dict(zip(sources.definitions, unit(definitions), strict=True))
    return Rule(_distinctness(words), _sharpness(words), _fitting(words, sources, vectors))


def _rewritten(sentence: Sentence, lemma: str) -> Sentence:
    text, start, end = sentence
    return Sentence(text[:start] + lemma + text[end:], start, start + len(lemma))


def _cluster_pairs(word: LabelledWord) -> Iterator[tuple[Floats, bool, float]]:
    """Pairs of a word's clusters: their features, whether under half of their labels are shared, and a weight."""
    labels, nobody = small_clusters(word.points), np.full(len(word.points), -1)
    for count in reversed(_STAGES):
        labels = merged(word.points, labels, _BY_DISTANCE, count, nobody)
        features = pair_features(word.points, labels)
        senses = normalise(np.eye(len(features))[labels].T @ np.eye(word.senses.max() + 1)[word.senses])
        pairs = np.transpose(np.triu_indices(len(features), 1))
        for first, second in pairs:
            yield features[first, second], np.minimum(senses[first], senses[second]).sum() < 0.5, 1 / len(pairs)


def _distinctness(words: list[LabelledWord]) -> list[float]:
    """The weights of a logistic regression of whether two clusters differ in meaning."""
    features, differ, weights = map(
        np.array, zip(*(pair for word in words for pair in _cluster_pairs(word)), strict=True)
    )
    regression = LogisticRegression(C=10).fit(features[:, 1:], differ, weights)
    return np.round([*regression.intercept_, *regression.coef_[0]], 3).tolist()


def _sharpness(words: list[LabelledWord]) -> float:
    """The factor that best predicts a use's sense from its cosines to the centroids of the other uses."""
    cases = []
    for word in words:
        sizes = np.bincount(word.senses)
        kept = sizes[word.senses] >= _LEAST_IN_SENSE
        points, members = word.points[kept], np.eye(len(sizes))[word.senses[kept]][:, sizes >= _LEAST_IN_SENSE]
        without_itself = unit(members.T @ points - members[:, :, None] * points[:, None])
        cases.append((np.einsum("nks,ns->nk", without_itself, points), members))

    def surprise(sharpness: float) -> float:
        logits = ((sharpness * cosines + np.log(members.sum(axis=0)), members) for cosines, members in cases)
        return -sum((log_softmax(own, axis=1) * members).sum() for own, members in logits)

    return round(float(minimize_scalar(surprise, bounds=(1, 100)).x), 1)


def _fitting(words: list[LabelledWord], sources: Sources, vectors: dict[str, Floats]) -> float:
    """The cosine that best tells a sense's own definition from the best of another class, were its own missing."""
    cosines, right = [], []
    for word in words[:-PSEUDO_WORDS]:
        for synset in sorted(set(word.synsets)):
            points = word.points[np.array(word.synsets) == synset]
            rivals = [other for other in sources.senses[word.word] if sources.fields[other] != sources.fields[synset]]
            if len(points) >= _LEAST_IN_SENSE and rivals:
                centroid = unit(points.sum(axis=0))
                cosines += [centroid @ vectors[synset], max(centroid @ vectors[other] for other in rivals)]
                right += [True, False]
    false_rates, true_rates, thresholds = roc_curve(right, cosines)
    return round(float(thresholds[np.argmax(true_rates - false_rates)]), 3)
