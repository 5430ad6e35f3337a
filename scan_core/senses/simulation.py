"""Data drawn from SCAN itself, with the truth that made it."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Floats, Ints, bounds_of
from scan_core.periods import Periods
from scan_core.targets.snippets import Bags, Snippets

_SHARE_SPREAD = 0.5  # the deviation of the senses' logits in the first period
_ZIPF_OFFSET = 10.0  # a word's background frequency is one over its rank plus this


@dataclass(frozen=True)
class Simulation:
    snippets: Snippets
    periods: Periods
    phi: Floats  # (T, K)
    psi: Floats  # (T, K, V)
    senses: Ints  # (N,)


def simulate(
    senses: int = 3,
    periods: int = 10,
    uses_per_period: int = 200,
    vocabulary: int = 500,
    length: int = 10,
    share_precision: float = 4.0,
    word_precision: float = 10.0,
    word_spread: float = 1.5,
    seed: int = 0,
) -> Simulation:
    """Uses drawn from a φ and a ψ that are themselves drawn, as random walks over decades from 1800.

    A sense's first logits are a Zipfian background plus normal noise of deviation `word_spread`.
    """
    rng = np.random.default_rng(seed)

    def walk(first: Floats, precision: float) -> Floats:
        steps = rng.normal(0, precision**-0.5, (periods - 1, *first.shape))
        return softmax(np.cumsum(np.concatenate([first[None], steps]), axis=0), axis=-1)

    phi = walk(rng.normal(0, _SHARE_SPREAD, senses), share_precision)
    background = -np.log(np.arange(vocabulary) + _ZIPF_OFFSET)
    psi = walk(background + rng.normal(0, word_spread, (senses, vocabulary)), word_precision)
    use_senses = []
    words = []
    for period in range(periods):
        for sense, uses in enumerate(rng.multinomial(uses_per_period, phi[period])):
            use_senses += [sense] * uses
            words.append(rng.choice(vocabulary, uses * length, p=psi[period, sense]))
    axis = Periods(1800, 10, periods)
    years = np.repeat([span.start for span in axis], uses_per_period) + rng.integers(10, size=len(use_senses))
    names = [f"w{word:05}" for word in range(vocabulary)]
    bags = Bags(names, np.concatenate(words).astype(np.int32), bounds_of([length] * len(use_senses)))
    snippets = replace(Snippets.of([], years.tolist()), bags=bags)
    return Simulation(snippets, axis, phi, psi, np.array(use_senses))
