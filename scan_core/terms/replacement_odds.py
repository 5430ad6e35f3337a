"""The logistic model that weighs the evidence for one term having replaced another, and what leaves that in doubt."""

from dataclasses import dataclass, replace

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.terms.change_points import PASSING, Histories
from scan_core.terms.lexicon import NO_FORM, Lexicon
from scan_core.terms.spellings import Spellings
from scan_core.terms.synonyms import Synonyms
from scan_core.terms.transitions import Transitions

# Of the log odds. They are rounded from a logistic fit to the tuning half of `benchmarks/known_replacements.py`, and to
# the model-labelled candidates for 140 other terms that fell in the same corpora.
WEIGHTS = {
    "contexts": 3.6,
    "fit": 9.4,
    "substitution": 3.6,
    "spelling": 7.4,
    "synonymy": 7.8,
    "sources": 3.6,
    "order": 5.4,
    "takeover": 2.7,
    "shortfall": -1.2,
    "gap": -8.3,
}
BIAS = -13.7
# These stand in where there is no encoder.
_USUAL_FIT = 0.8
_USUAL_SUBSTITUTION = 0.1
_LEAST_LIKENESS = 0.01  # is added to each, so that its logarithm is finite
_LAST = 0.1  # the part of the periods in which a term must occur to have lasted


@dataclass(frozen=True)
class Candidates:
    """P pairs of an old and a new unit, with what is known of how they are used."""

    olds: Ints
    news: Ints
    likeness: Floats  # see `Profiles.likeness`
    sources: Floats  # see `Profiles.shared_sources`
    fits: Floats | None = None  # of the encoder's vectors
    substitution: Floats | None = None  # from 0 to 1: how well the encoder finds the new one to stand for the old

    def __len__(self) -> int:
        return len(self.olds)

    def take(self, pairs: Ints | Bools | slice) -> "Candidates":
        return replace(self, **{name: column[pairs] for name, column in vars(self).items() if column is not None})


def replacement_odds(pairs: Candidates, histories: Histories, spellings: Spellings, synonyms: Synonyms) -> Floats:
    """(P,) the odds that each new unit replaced its old one. They are 0 where it cannot have."""
    transitions = Transitions.of(histories, pairs.olds, pairs.news)
    spelling = spellings.likeness(pairs.olds, pairs.news)
    synonymy = synonyms.likeness(pairs.olds, pairs.news)
    are_other_words = synonyms.are_apart(pairs.olds, pairs.news)
    spelling = np.where(are_other_words & (spelling < 1), 0, spelling)  # as *Iran* and *Iraq* are
    measures = {
        "contexts": np.log(pairs.likeness + _LEAST_LIKENESS),
        "fit": np.full(len(pairs), _USUAL_FIT) if pairs.fits is None else pairs.fits,
        "spelling": spelling,
        "synonymy": synonymy,
        "substitution": np.full(len(pairs), _USUAL_SUBSTITUTION) if pairs.substitution is None else pairs.substitution,
        "sources": pairs.sources,
        "order": np.maximum(transitions.order, spelling),  # two spellings may take turns for a long time
        "takeover": transitions.takeover,
        "shortfall": transitions.shortfall,
        "gap": transitions.gaps,
    }
    log_odds = BIAS + sum(WEIGHTS[name] * values for name, values in measures.items())
    is_possible = transitions.is_possible(spelling == 1) & ~_only_adds_a_word(pairs, histories.lexicon)
    return np.where(is_possible, np.exp(log_odds), 0)


def is_doubtful(pairs: Candidates, histories: Histories, spellings: Spellings, synonyms: Synonyms) -> Bools:
    """(P,) the pairs that are never sure, since a mere successor or a change of topic would look the same.

    The old term never led for long; or neither spelling nor WordNet joins the two, and the new one passed in its turn;
    or they are two phrases of one pattern, as *Great Depression* and *Great Recession* are.
    """
    transitions = Transitions.of(histories, pairs.olds, pairs.news)
    periods = histories.periods.count
    has_led = (transitions.share_before_change < 0.5) & (transitions.change_points >= PASSING * periods)
    are_synonyms = synonyms.likeness(pairs.olds, pairs.news) > 0
    is_joined = are_synonyms | (spellings.likeness(pairs.olds, pairs.news) > 0)
    holding = histories.holding[:, pairs.news]
    has_passed = holding[-1] == holding[int((1 - _LAST) * periods)]
    is_pattern = _fill_one_slot(pairs, histories.lexicon, spellings, synonyms)
    return ~has_led | (has_passed & ~is_joined) | (is_pattern & ~are_synonyms)


def _fill_one_slot(pairs: Candidates, lexicon: Lexicon, spellings: Spellings, synonyms: Synonyms) -> Bools:
    """Whether two phrases share a word, and either that is common or their other words mean different things."""
    olds, news = lexicon.word_units(pairs.olds), lexicon.word_units(pairs.news)
    share_one = ((olds == news) & (olds >= 0)).sum(axis=1) == 1
    are_apart = (synonyms.are_apart(olds.ravel(), news.ravel()).reshape(-1, 2) & (olds >= 0) & (news >= 0)).any(axis=1)
    return share_one & (spellings.common_words(pairs.olds, pairs.news).any(axis=1) | are_apart)


def _only_adds_a_word(pairs: Candidates, lexicon: Lexicon) -> Bools:
    """Whether each new unit holds the single word that the old one is, as *naval militia* holds *militia*."""
    old_firsts, old_seconds = lexicon.parts[pairs.olds].T
    holds_old = (lexicon.parts[pairs.news] == old_firsts[:, None]).any(axis=1)
    return (old_seconds == NO_FORM) & holds_old
