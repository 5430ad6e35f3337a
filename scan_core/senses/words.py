"""The words that show what a sense means."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from scan_core.arrays import Floats, Ints, normalise
from scan_core.senses.engines.smoothing import overall_word_counts, word_counts
from scan_core.senses.model import SenseModel

WordOrder = Literal["distinctiveness", "probability"]
_PSEUDO_COUNT = 0.1  # of each window word in each sense, so that none has a probability of 0


@dataclass(frozen=True)
class SenseWord:
    word: str
    probability: float
    count: int  # how often it is attested with the sense


def sense_words(model: SenseModel, count: int = 10, order: WordOrder = "distinctiveness") -> list[list[SenseWord]]:
    """The top words of each sense over all time.

    `probability` is the order of Frermann and Lapata's Figure 4: ψ averaged over the periods. `distinctiveness` ranks
    by p log(p / q), with q the word's probability under the other senses, so common words sink.
    """
    attested = overall_word_counts(model.snippets.bags, _members(model))
    if order == "probability":
        psi = model.psi.mean(axis=0)
        scores = psi
    else:
        period_weights = normalise(model.counts + 1e-9, axis=0).astype(np.float32)
        psi = np.einsum("tk,tkv->kv", period_weights, model.psi)
        scores = _distinctiveness(psi, model.counts.sum(axis=0))
    return [_top(model.vocabulary, scores[sense], psi[sense], attested[sense], count) for sense in range(model.senses)]


def words_by_period(
    model: SenseModel, sense: int, count: int = 10, order: WordOrder = "distinctiveness"
) -> list[list[SenseWord]]:
    """The top words of a sense in each period (Frermann and Lapata's Figure 5), among those attested there."""
    attested = word_counts(model.snippets.bags, model.use_periods, model.periods.count, _members(model))[sense]
    tops = []
    for psi, sizes, period_attested in zip(model.psi, model.counts, attested, strict=True):
        scores = psi if order == "probability" else _distinctiveness(psi, sizes)
        tops.append(_top(model.vocabulary, scores[sense], psi[sense], period_attested, count))
    return tops


def context_words(model: SenseModel, count: int = 10) -> list[list[SenseWord]] | None:
    """The most distinctive words around each sense's uses. None if those are the model's own vocabulary."""
    if (windows := model.snippets.windows) is None:
        return None
    attested = (windows.matrix.T @ _members(model)).T
    shares = normalise(attested + _PSEUDO_COUNT)
    scores = _distinctiveness(shares, model.counts.sum(axis=0))
    return [
        _top(windows.vocabulary, scores[sense], shares[sense], attested[sense], count) for sense in range(model.senses)
    ]


def _members(model: SenseModel) -> Floats:
    """(N, K) 1 where a use is counted under a sense."""
    return np.eye(model.senses)[model.likeliest]


def _distinctiveness(psi: Floats, sizes: Ints) -> Floats:
    """(K, V) p log(p / q) for each word, where q is the mean ψ of the other senses, weighted by their `sizes` (K,)."""
    if len(psi) == 1:
        return psi
    other_senses = normalise((1 - np.eye(len(psi))) * (sizes + 1))
    return psi * np.log(psi / (other_senses @ psi))


def _top(vocabulary: Sequence[str], scores: Floats, psi: Floats, attested: Floats, count: int) -> list[SenseWord]:
    """The attested words of one sense that have the highest scores."""
    candidates = np.flatnonzero(attested)
    best = candidates[np.argsort(-scores[candidates], kind="stable")[:count]].tolist()
    return [SenseWord(vocabulary[word], float(psi[word]), int(attested[word])) for word in best]
