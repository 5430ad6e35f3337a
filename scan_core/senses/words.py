"""The words that show what a sense means."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from scan_core.arrays import Floats, Ints, normalise
from scan_core.senses.engines.smoothing import word_counts
from scan_core.senses.model import SenseModel

WordOrder = Literal["distinctiveness", "probability"]


@dataclass(frozen=True)
class SenseWord:
    word: str
    probability: float
    count: int  # how often it is attested with the sense


def sense_words(model: SenseModel, count: int = 10, order: WordOrder = "distinctiveness") -> list[list[SenseWord]]:
    """The top words of each sense over all time.

    `probability` is the order of the paper's Figure 4: ψ averaged over the periods. `distinctiveness` ranks by
    p log(p / q), with q the word's probability under the other senses, so common words sink.
    """
    attested = _attested(model, np.zeros(len(model.snippets), np.int64), 1)[:, 0]
    if order == "probability":
        psi = scores = model.psi.mean(axis=0)
    else:
        psi = np.einsum("tk,tkv->kv", normalise(model.counts + 1e-9, axis=0).astype(np.float32), model.psi)
        scores = _distinctiveness(psi, model.counts.sum(axis=0))
    return [_top(model.vocabulary, *rows, count) for rows in zip(scores, psi, attested, strict=True)]


def words_by_period(
    model: SenseModel, sense: int, count: int = 10, order: WordOrder = "distinctiveness"
) -> list[list[SenseWord]]:
    """The top words of a sense in each period (the paper's Figure 5), among those attested there."""
    attested = _attested(model, model.use_periods, model.periods.count)[sense]
    tops = []
    for psi, sizes, seen in zip(model.psi, model.counts, attested, strict=True):
        scores = psi if order == "probability" else _distinctiveness(psi, sizes)
        tops.append(_top(model.vocabulary, scores[sense], psi[sense], seen, count))
    return tops


def context_words(model: SenseModel, count: int = 10) -> list[list[SenseWord]] | None:
    """The most distinctive words around each sense's uses. None if those are the model's own vocabulary."""
    if (windows := model.snippets.windows) is None:
        return None
    attested = (windows.matrix.T @ np.eye(model.senses)[model.likeliest]).T
    shares = normalise(attested + 0.1)
    scores = _distinctiveness(shares, model.counts.sum(axis=0))
    return [_top(windows.vocabulary, *rows, count) for rows in zip(scores, shares, attested, strict=True)]


def labels(model: SenseModel) -> list[str]:
    """A short name for each sense: its three most distinctive words."""
    tops = zip(sense_words(model, 3), model.counts.sum(axis=0), strict=True)
    return [", ".join(word.word for word in top) or ("(no words)" if uses else "(no uses)") for top, uses in tops]


def _attested(model: SenseModel, groups: Ints, group_count: int) -> Floats:
    return word_counts(model.snippets.bags, groups, group_count, np.eye(model.senses)[model.likeliest])


def _distinctiveness(psi: Floats, sizes: Ints) -> Floats:
    if len(psi) == 1:
        return psi
    others = normalise((1 - np.eye(len(psi))) * (sizes + 1)) @ psi
    return psi * np.log(psi / others)


def _top(vocabulary: Sequence[str], scores: Floats, psi: Floats, attested: Floats, count: int) -> list[SenseWord]:
    seen = np.flatnonzero(attested)
    best = seen[np.argsort(-scores[seen], kind="stable")[:count]].tolist()
    return [SenseWord(vocabulary[word], float(psi[word]), int(attested[word])) for word in best]
