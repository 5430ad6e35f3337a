"""Replacements: a term that gave way to another in the same contexts.

Pairs are shortlisted from rough profiles of all terms that rose or fell. Each is then profiled about its own turn and
read by the encoder, and a logistic model weighs the evidence.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, group_sums
from scan_core.corpus.snippets import Place
from scan_core.terms.handovers import Handovers, nearness
from scan_core.terms.profiles import Profiler, Profiles
from scan_core.terms.spellings import Spellings
from scan_core.terms.steps import PASSING, Movements

Reader = Callable[[Sequence[Place]], Floats]  # gives the encoder's unit vector for each of some uses
LEAST_SCORE = 0.07  # for one term
SURE = 0.5  # for stating a replacement, as a search's heading does
_LEAST_LISTED = 0.85  # in the list for a whole corpus, which picks from thousands of terms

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
_USUAL_LIKENESS = 0.25  # stands in for a respelling that has no rough profile
_RISEN, _FALLEN = 12_000, 2500  # terms with a rough profile
_HOPELESS = 0.01  # times the odds that a pair needs: rough odds from which a closer look will not lift it
_LEAST_ROUGH_ODDS = 1  # for the list for a whole corpus
_ROUGH_USES, _USES = 80, 200
_ELSEWHEN = 0.01  # the weight of a new term's other uses, which a rare one needs
_WEIGHED, _LISTED = 16, 100  # pairs that are looked at closely, for one term and for the whole corpus
_PARTNERS = 5  # of each fallen term, in shortlisting for the whole corpus
_FALLEN_AT_ONCE = 250


@dataclass(frozen=True)
class Replacement:
    old: int  # units
    new: int
    score: float
    similarity: float  # of the words around them
    fit: float | None  # of the encoder's vectors
    spelling: float
    year: int

    @property
    def is_sure(self) -> bool:
        return self.score >= SURE


@dataclass(frozen=True)
class Candidates:
    """P pairs of units, with what is known of how they are used."""

    olds: Ints
    news: Ints
    likeness: Floats
    sources: Floats
    fits: Floats | None = None

    def take(self, chosen: Ints) -> "Candidates":
        return Candidates(self.olds[chosen], self.news[chosen], self.likeness[chosen], self.sources[chosen])


@dataclass(frozen=True)
class Replacements:
    profiler: Profiler
    spellings: Spellings
    risen: Ints
    risen_profiles: Profiles
    fallen: Ints
    fallen_profiles: Profiles

    @classmethod
    def of(cls, movements: Movements, sources: Ints) -> Self:
        """`sources` (rows,) has a code for whoever wrote each document, or a negative number."""
        profiler, count = Profiler(movements, sources), movements.periods.count
        risen, rises = movements.turned(rising=True, most=_RISEN)
        fallen, _ = movements.turned(rising=False, most=len(movements.lexicon))
        fallen = fallen[movements.lifetimes(fallen) >= PASSING][:_FALLEN]
        return cls(
            profiler,
            Spellings.of(movements),
            risen,
            profiler.profiles(risen, np.sqrt(nearness(count, rises, after=True)), _ROUGH_USES),
            fallen,
            profiler.profiles(fallen, _lateness(movements, fallen), _ROUGH_USES),
        )

    @property
    def movements(self) -> Movements:
        return self.profiler.movements

    @property
    def nbytes(self) -> int:
        return self.risen_profiles.nbytes + self.fallen_profiles.nbytes + self.spellings.nbytes

    def successors(self, unit: int, read: Reader | None) -> list[Replacement]:
        """What replaced a unit, best first."""
        return [pair for pair in self._found(self._shortlisted_successors(unit), read) if pair.score >= LEAST_SCORE]

    def predecessors(self, unit: int, read: Reader | None) -> list[Replacement]:
        """What a unit replaced, best first."""
        if unit not in self.risen:
            return []
        place = int(np.flatnonzero(self.risen == unit)[0])
        own = self.risen_profiles.take(slice(place, place + 1))
        others = self.fallen_profiles
        olds, *measures = self._with_respellings(unit, self.fallen, others.likeness(own), others.shared_sources(own))
        rough = Candidates(olds, np.full(len(olds), unit), *measures)
        return [pair for pair in self._found(self._best(rough, _WEIGHED, _HOPELESS * SURE), read) if pair.is_sure]

    def surest(self, read: Reader | None) -> list[Replacement]:
        """The clear replacements of the whole corpus whose terms are each other's best match."""
        rough = self._partners()
        rough = rough.take(np.flatnonzero(Handovers.of(self.movements, rough.olds, rough.news).is_clear))
        ranked = self._best(rough, len(rough.olds))
        best_of_old, best_of_new = (np.unique(units, return_index=True)[1] for units in (ranked.olds, ranked.news))
        mutual = np.intersect1d(best_of_old, best_of_new)
        pairs = ranked.take(mutual[self._odds(ranked)[mutual] > _LEAST_ROUGH_ODDS])
        lexicon = self.movements.lexicon
        own_words = lexicon.unit_of_form[lexicon.parts[pairs.olds]]
        follows_own_word = (pairs.olds >= len(lexicon.words)) & np.isin(own_words, [pairs.olds, pairs.news]).any(axis=1)
        found = self._found(pairs.take(np.flatnonzero(~follows_own_word)[:_LISTED]), read)
        return [pair for pair in found if pair.score >= _LEAST_LISTED]

    def _shortlisted_successors(self, unit: int) -> Candidates:
        units = np.array([unit])
        own, others = self.profiler.profiles(units, _lateness(self.movements, units), _USES), self.risen_profiles
        news, *measures = self._with_respellings(unit, self.risen, own.likeness(others), own.shared_sources(others))
        return self._best(Candidates(np.full(len(news), unit), news, *measures), _WEIGHED, _HOPELESS * LEAST_SCORE)

    def _examined(self, rough: Candidates, read: Reader | None) -> Candidates:
        """The same pairs, each profiled about its own turn."""
        movements = self.movements
        olds, old_places = np.unique(rough.olds, return_inverse=True)
        news, new_places = np.unique(rough.news, return_inverse=True)
        turns = Handovers.of(movements, rough.olds, rough.news).turns
        after = group_sums(new_places, nearness(movements.periods.count, turns, after=True).T, len(news)).T
        after += _ELSEWHEN
        old = self.profiler.profiles(olds, _lateness(movements, olds), _USES)
        new = self.profiler.profiles(news, after, _USES)
        at = old_places, new_places
        fits = np.clip(self._centres(old, read) @ self._centres(new, read).T, 0, 1)[at] if read else None
        return Candidates(rough.olds, rough.news, old.likeness(new)[at], old.shared_sources(new)[at], fits)

    def _evidence(self, pairs: Candidates) -> tuple[dict[str, Floats], Bools]:
        """(P,) each measure that `WEIGHTS` names, and whether a pair can be a replacement at all."""
        handovers = Handovers.of(self.movements, pairs.olds, pairs.news)
        old, new = self.movements.lexicon.parts[pairs.olds], self.movements.lexicon.parts[pairs.news]
        is_only_longer = (old[:, 1] < 0) & (new == old[:, :1]).any(axis=1)  # as *naval militia* is than *militia*
        spelling = self.spellings.likeness(pairs.olds, pairs.news)
        measures = {
            "contexts": np.log(pairs.likeness + 0.01),
            "fit": np.full(len(pairs.olds), _USUAL_FIT) if pairs.fits is None else pairs.fits,
            "spelling": spelling,
            "sources": pairs.sources,
            "order": np.maximum(handovers.order, spelling),  # two spellings may take turns for a long time
            "takeover": handovers.takeover,
            "shortfall": handovers.shortfall,
            "gap": handovers.gaps,
        }
        return measures, handovers.is_possible(spelling == 1) & ~is_only_longer

    def _partners(self) -> Candidates:
        """Each fallen term with the few risen ones that are most like it."""
        tables: list[Floats] = [np.zeros((4, 0))]
        for first in range(0, len(self.fallen) if len(self.risen) else 0, _FALLEN_AT_ONCE):
            chosen = slice(first, first + _FALLEN_AT_ONCE)
            olds, profiles = self.fallen[chosen], self.fallen_profiles.take(chosen)
            likeness, sources = profiles.likeness(self.risen_profiles), profiles.shared_sources(self.risen_profiles)
            merits = likeness * (1 + sources) + self.spellings.table(olds, self.risen)
            news = np.argsort(-merits, axis=1, kind="stable")[:, :_PARTNERS]
            at = np.repeat(np.arange(len(olds)), news.shape[1]), news.ravel()
            tables.append(np.stack([olds[at[0]], self.risen[at[1]], likeness[at], sources[at]]))
        olds, news, likeness, sources = np.concatenate(tables, axis=1)
        return Candidates(olds.astype(np.int64), news.astype(np.int64), likeness, sources)

    def _odds(self, pairs: Candidates) -> Floats:
        measures, is_possible = self._evidence(pairs)
        return np.exp(BIAS + sum(WEIGHTS[name] * values for name, values in measures.items())) * is_possible

    def _best(self, pairs: Candidates, count: int, least_odds: float = 0) -> Candidates:
        odds = self._odds(pairs)
        return pairs.take(np.argsort(-odds, kind="stable")[: min(count, np.count_nonzero(odds > least_odds))])

    def _found(self, rough: Candidates, read: Reader | None) -> list[Replacement]:
        if not len(rough.olds):
            return []
        pairs = self._examined(rough, read)
        odds, handovers = self._odds(pairs), Handovers.of(self.movements, pairs.olds, pairs.news)
        # The candidates for one term compete, but a much rarer one cannot explain away a common one.
        rivals = (pairs.olds[:, None] == pairs.olds) & (handovers.shortfall <= handovers.shortfall[:, None] + 1)
        scores = odds / (1 + rivals @ odds)
        spelling = self.spellings.likeness(pairs.olds, pairs.news)
        return [
            Replacement(
                old=int(pairs.olds[at]),
                new=int(pairs.news[at]),
                score=float(scores[at]),
                similarity=float(pairs.likeness[at]),
                fit=None if pairs.fits is None else float(pairs.fits[at]),
                spelling=float(spelling[at]),
                year=self.movements.year(handovers.turns[at]),
            )
            for at in np.argsort(-scores, kind="stable")
        ]

    def _with_respellings(
        self, unit: int, units: Ints, likeness: Floats, sources: Floats
    ) -> tuple[Ints, Floats, Floats]:
        """Some units with their measures against one, and then its respellings that are not among them."""
        others = np.setdiff1d(self.spellings.near(unit), units)
        usual = np.full(len(others), _USUAL_LIKENESS)
        return np.append(units, others), np.append(likeness, usual), np.append(sources, 0 * usual)

    def _centres(self, profiles: Profiles, read: Reader) -> Floats:
        """(S, dimensions) each unit's mean vector, scaled so that a product of two allows for their spread."""
        owners, rows, starts, ends = profiles.examples
        numbers = self.movements.lexicon.index.numbers[rows]
        vectors = read(list(zip(numbers.tolist(), starts.tolist(), ends.tolist(), strict=True)))
        sums = group_sums(owners, vectors, len(profiles.usual_sources))
        counts = np.maximum(np.bincount(owners, minlength=len(sums)), 1)
        cohesion = np.where(counts > 1, ((sums**2).sum(axis=1) - counts) / np.maximum(counts * (counts - 1), 1), 1)
        return sums / (counts * np.sqrt(np.maximum(cohesion, 0.2)))[:, None]


def _lateness(movements: Movements, units: Ints) -> Floats:
    """(T, units) weights that favour the later uses of each."""
    return 0.2 + movements.holding[:-1, units] / np.maximum(movements.holding[-1, units], 1)
