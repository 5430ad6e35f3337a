"""The paper's dating rule (Frermann and Lapata 2016, Equation 10)."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import logsumexp

from scan_core.arrays import Floats, Ints
from scan_core.senses.model import SenseModel
from scan_core.text.pipeline import Pipeline


@dataclass(frozen=True)
class Mention:
    word: str
    sense: int
    log_likelihood: Floats  # (years,)


def period_likelihoods(model: SenseModel, context: Iterable[str]) -> Floats:
    """(T, K) log of φ[t, k] times the product of ψ[t, k, w] over the context words that the model knows."""
    known = [model.word_ids[word] for word in context if word in model.word_ids]
    return np.log(model.phi) + np.log(model.psi[:, :, known]).sum(axis=2)


def mentions(
    text: str, pipeline: Pipeline, model_of: Callable[[str], tuple[SenseModel, int] | None], years: Ints
) -> Iterator[Mention]:
    """The evidence of each modelled word in a text. `model_of` gives a word's model and window, if any."""
    terms = [term for term, content in map(pipeline.analyse, pipeline.forms(text)) if content]
    for at, term in enumerate(terms):
        if found := model_of(term):
            model, window = found
            left, right = ([word for word in side if word != term] for side in (terms[:at], terms[at + 1 :]))
            joint = period_likelihoods(model, left[-window:] + right[:window])
            sense = int(logsumexp(joint, axis=0).argmax())
            yield Mention(term, sense, logsumexp(joint, axis=1)[model.periods.of(years)])
