"""The logistic model that weighs the evidence for one term having replaced another."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.terms.change_points import Histories
from scan_core.terms.lexicon import NO_FORM, Lexicon
from scan_core.terms.spellings import Spellings
from scan_core.terms.transitions import Transitions

# Of the log odds. They are rounded from a logistic fit to the tuning half of `benchmarks/known_replacements.py`.
WEIGHTS = {
    "contexts": 3.5,
    "fit": 9.0,
    "spelling": 5.5,
    "sources": 6.0,
    "order": 5.5,
    "takeover": 4.5,
    "shortfall": -1.3,
    "gap": -9.0,
}
BIAS = -13.7
_USUAL_FIT = 0.8  # stands in where there is no encoder
_LEAST_LIKENESS = 0.01  # is added to each, so that its logarithm is finite


@dataclass(frozen=True)
class Candidates:
    """P pairs of an old and a new unit, with what is known of how they are used."""

    olds: Ints
    news: Ints
    likeness: Floats  # see `Profiles.likeness`
    sources: Floats  # see `Profiles.shared_sources`
    fits: Floats | None = None  # of the encoder's vectors

    def __len__(self) -> int:
        return len(self.olds)

    def take(self, pairs: Ints | Bools | slice) -> "Candidates":
        fits = None if self.fits is None else self.fits[pairs]
        return Candidates(self.olds[pairs], self.news[pairs], self.likeness[pairs], self.sources[pairs], fits)


def replacement_odds(pairs: Candidates, histories: Histories, spellings: Spellings) -> Floats:
    """(P,) the odds that each new unit replaced its old one. They are 0 where it cannot have."""
    transitions = Transitions.of(histories, pairs.olds, pairs.news)
    spelling = spellings.likeness(pairs.olds, pairs.news)
    measures = {
        "contexts": np.log(pairs.likeness + _LEAST_LIKENESS),
        "fit": np.full(len(pairs), _USUAL_FIT) if pairs.fits is None else pairs.fits,
        "spelling": spelling,
        "sources": pairs.sources,
        "order": np.maximum(transitions.order, spelling),  # two spellings may take turns for a long time
        "takeover": transitions.takeover,
        "shortfall": transitions.shortfall,
        "gap": transitions.gaps,
    }
    log_odds = BIAS + sum(WEIGHTS[name] * values for name, values in measures.items())
    is_possible = transitions.is_possible(spelling == 1) & ~_only_adds_a_word(pairs, histories.lexicon)
    return np.where(is_possible, np.exp(log_odds), 0)


def _only_adds_a_word(pairs: Candidates, lexicon: Lexicon) -> Bools:
    """Whether each new unit holds the single word that the old one is, as *naval militia* holds *militia*."""
    old_firsts, old_seconds = lexicon.parts[pairs.olds].T
    holds_old = (lexicon.parts[pairs.news] == old_firsts[:, None]).any(axis=1)
    return (old_seconds == NO_FORM) & holds_old
