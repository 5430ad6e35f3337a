"""Replacements: a term that gave way to another in the same contexts.

Pairs are shortlisted from rough profiles of all terms that rose or fell. A term's respellings, synonyms and
substitutes join them. Each pair is then profiled about its change point and read by the encoder, and a logistic model
weighs the evidence.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, group_sums
from scan_core.senses.synonyms import pooled
from scan_core.spans import Span
from scan_core.targets.snippets import Place
from scan_core.terms.change_points import PASSING, Histories
from scan_core.terms.highest import highest
from scan_core.terms.profiles import Profiler, Profiles
from scan_core.terms.replacement_odds import Candidates, is_doubtful, replacement_odds
from scan_core.terms.spellings import Spellings
from scan_core.terms.synonyms import Synonyms
from scan_core.terms.transitions import Transitions, nearness

LEAST_SCORE = 0.07  # for one term
SURE = 0.8  # for stating a replacement, as a search's heading does
_USUAL_LIKENESS = 0.25  # stands in for a candidate that has no rough profile
_RISEN = 12_000  # terms with a rough profile
_FALLEN = 2500
_ROUGH_USES = 80  # of a term, in a rough profile
_USES = 200  # and in a close one
_HOPELESS = 0.01  # times the odds that a pair needs: rough odds from which a closer look will not lift it
_LEAST_ROUGH_ODDS = 1  # for the list for a whole corpus
_OTHER_USES_WEIGHT = 0.01  # the weight of a new term's other uses, which a rare one needs
_FIRST_USE_WEIGHT = 0.2  # of an old term's first use. Its last weighs 1 more
_EXAMINED_FOR_TERM = 10  # pairs that are looked at closely
_EXAMINED_FOR_CORPUS = 100
_SUBSTITUTES = 8  # of an old term, that are candidates
_PARTNERS = 5  # of each fallen term, in shortlisting for the whole corpus
_FALLEN_AT_ONCE = 250
_RIVAL_SHORTFALL = 1  # a candidate whose `shortfall` exceeds another's by more than this is too rare to be its rival
_LEAST_COHESION = 0.2  # the mean cosine of a unit's examples counts as at least this


class Reader(NamedTuple):
    """What the encoder makes of some uses."""

    vectors: Callable[[Sequence[Place]], Floats]  # of length one
    substitutes: Callable[[Sequence[Place]], list[list[str]]]  # the best first


@dataclass(frozen=True)
class Replacement:
    old: int  # units
    new: int
    score: float
    is_sure: bool
    similarity: float  # of the words around them
    fit: float | None  # of the encoder's vectors
    spelling: float
    synonymy: float  # by WordNet
    substitution: float | None
    period: Span  # the first after the change


@dataclass(frozen=True)
class Replacements:
    """The rough profiles of the units that rose and fell in a corpus, from which its replacements are found."""

    profiler: Profiler
    spellings: Spellings
    synonyms: Synonyms
    risen: Ints
    risen_profiles: Profiles
    fallen: Ints
    fallen_profiles: Profiles

    @classmethod
    def of(cls, histories: Histories, sources: Ints) -> Self:
        """The rough profiles. `sources` (rows,) has a code for whoever wrote each document, or a negative number."""
        profiler = Profiler(histories, sources)
        risen, rises = histories.changed(rising=True, most=_RISEN)
        after_rises = np.sqrt(nearness(histories.periods.count, rises, after=True))
        fallen, _ = histories.changed(rising=False, most=len(histories.lexicon))
        fallen = fallen[histories.lifetimes(fallen) >= PASSING][:_FALLEN]
        spellings = Spellings.of(histories)
        return cls(
            profiler,
            spellings,
            Synonyms.of(spellings, histories.lexicon.index.pipeline.language),
            risen,
            profiler.profiles(risen, after_rises, _ROUGH_USES),
            fallen,
            profiler.profiles(fallen, _lateness(histories, fallen), _ROUGH_USES),
        )

    @property
    def histories(self) -> Histories:
        return self.profiler.histories

    @property
    def nbytes(self) -> int:
        return self.risen_profiles.nbytes + self.fallen_profiles.nbytes + self.spellings.nbytes + self.synonyms.nbytes

    def successors(self, unit: int, read: Reader | None) -> list[Replacement]:
        """What replaced a unit, best first."""
        return [pair for pair in self._scored(self._shortlist(unit, read), read) if pair.score >= LEAST_SCORE]

    def _shortlist(self, unit: int, read: Reader | None) -> Candidates:
        """The candidates for what replaced a unit that deserve a close look."""
        units = np.array([unit])
        profile = self.profiler.profiles(units, _lateness(self.histories, units), _USES)
        substitutes = self._substitutes(profile, read)[0] if read else {}
        news, likeness, sources = self._with_kin(
            unit,
            self.risen,
            profile.likeness(self.risen_profiles),
            profile.shared_sources(self.risen_profiles),
            substitutes,
        )
        substitution = np.array([substitutes.get(new, 0.0) for new in news.tolist()]) if read else None
        rough = Candidates(np.full(len(news), unit), news, likeness, sources, substitution=substitution)
        return self._best(rough, _EXAMINED_FOR_TERM, _HOPELESS * LEAST_SCORE)

    def predecessors(self, unit: int, read: Reader | None) -> list[Replacement]:
        """What a unit surely replaced, also when the other candidates for each old term compete with it."""
        if unit not in self.risen:
            return []
        place = int(np.flatnonzero(self.risen == unit)[0])
        profile = self.risen_profiles.take(slice(place, place + 1))
        olds, likeness, sources = self._with_kin(
            unit, self.fallen, self.fallen_profiles.likeness(profile), self.fallen_profiles.shared_sources(profile)
        )
        rough = Candidates(olds, np.full(len(olds), unit), likeness, sources)
        shortlist = self._best(rough, _EXAMINED_FOR_TERM, _HOPELESS * SURE)
        likely = [pair.old for pair in self._scored(shortlist, read) if pair.is_sure]
        return [pair for old in likely for pair in self.successors(old, read) if pair.new == unit and pair.is_sure]

    def surest(self, read: Reader | None) -> list[Replacement]:
        """The clear replacements of the whole corpus whose terms are each other's best match."""
        partners = self.partners()
        clear = partners.take(Transitions.of(self.histories, partners.olds, partners.news).is_clear)
        pairs = _mutually_best(self._best(clear, len(clear), _LEAST_ROUGH_ODDS))
        shortlist = pairs.take(~self._follows_its_word(pairs)).take(slice(_EXAMINED_FOR_CORPUS))
        return [pair for pair in self._scored(shortlist, read) if pair.is_sure]

    def _with_kin(
        self, unit: int, units: Ints, likeness: Floats, sources: Floats, substitutes: Iterable[int] = ()
    ) -> tuple[Ints, Floats, Floats]:
        """Some units with their likeness and shared sources against one, and then its other kin with theirs.

        Its kin are its respellings, its synonyms and its `substitutes`.
        """
        kin = np.array([*self.spellings.near(unit), *self.synonyms.near(unit), *substitutes], np.int64)
        kin = np.setdiff1d(kin[np.isin(kin, self.spellings.terms)], np.append(units, unit))
        return (
            np.append(units, kin),
            np.append(likeness, np.full(len(kin), _USUAL_LIKENESS)),
            np.append(sources, np.zeros(len(kin))),
        )

    def partners(self) -> Candidates:
        """Each fallen term with the few risen ones that are most like it."""
        tables: list[Floats] = [np.zeros((4, 0))]
        if len(self.risen):
            for first in range(0, len(self.fallen), _FALLEN_AT_ONCE):
                batch = slice(first, first + _FALLEN_AT_ONCE)
                olds = self.fallen[batch]
                profiles = self.fallen_profiles.take(batch)
                likeness = profiles.likeness(self.risen_profiles)
                sources = profiles.shared_sources(self.risen_profiles)
                merits = likeness * (1 + sources) + self.spellings.table(olds, self.risen)
                merits += self.synonyms.table(olds, self.risen)
                best = np.argsort(-merits, axis=1, kind="stable")[:, :_PARTNERS]
                old_places = np.repeat(np.arange(len(olds)), best.shape[1])
                new_places = best.ravel()
                cells = old_places, new_places
                tables.append(np.stack([olds[old_places], self.risen[new_places], likeness[cells], sources[cells]]))
        olds, news, likeness, sources = np.concatenate(tables, axis=1)
        return Candidates(olds.astype(np.int64), news.astype(np.int64), likeness, sources)

    def _follows_its_word(self, pairs: Candidates) -> Bools:
        """Whether each old unit is two words, one of which is among the candidates by itself."""
        lexicon = self.histories.lexicon
        has_listed_word = np.isin(lexicon.word_units(pairs.olds), [pairs.olds, pairs.news]).any(axis=1)
        return lexicon.is_pair(pairs.olds) & has_listed_word

    def _best(self, pairs: Candidates, count: int, least_odds: float) -> Candidates:
        """Up to `count` pairs whose odds lie above a bound, the best first."""
        odds = replacement_odds(pairs, self.histories, self.spellings, self.synonyms)
        return pairs.take(highest(odds, count, above=least_odds))

    def _scored(self, shortlist: Candidates, read: Reader | None) -> list[Replacement]:
        """Some pairs with their scores after a close look, the best first."""
        if not len(shortlist):
            return []
        transitions = Transitions.of(self.histories, shortlist.olds, shortlist.news)
        pairs = self._examined(shortlist, transitions.change_points, read)
        odds = replacement_odds(pairs, self.histories, self.spellings, self.synonyms)
        # The candidates for one term compete, but a much rarer one cannot explain away a common one.
        has_same_old = pairs.olds[:, None] == pairs.olds
        is_common_enough = transitions.shortfall <= transitions.shortfall[:, None] + _RIVAL_SHORTFALL
        scores = odds / (1 + (has_same_old & is_common_enough) @ odds)
        is_sure = (scores >= SURE) & ~is_doubtful(pairs, self.histories, self.spellings, self.synonyms)
        spelling = self.spellings.likeness(pairs.olds, pairs.news)
        synonymy = self.synonyms.likeness(pairs.olds, pairs.news)
        return [
            Replacement(
                old=int(pairs.olds[pair]),
                new=int(pairs.news[pair]),
                score=float(scores[pair]),
                is_sure=bool(is_sure[pair]),
                similarity=float(pairs.likeness[pair]),
                fit=None if pairs.fits is None else float(pairs.fits[pair]),
                spelling=float(spelling[pair]),
                synonymy=float(synonymy[pair]),
                substitution=None if pairs.substitution is None else float(pairs.substitution[pair]),
                period=self.histories.periods[transitions.change_points[pair]],
            )
            for pair in np.argsort(-scores, kind="stable")
        ]

    def _examined(self, rough: Candidates, change_points: Ints, read: Reader | None) -> Candidates:
        """The same pairs, each profiled about its own change point."""
        histories = self.histories
        olds, old_places = np.unique(rough.olds, return_inverse=True)
        news, new_places = np.unique(rough.news, return_inverse=True)
        after_change_points = nearness(histories.periods.count, change_points, after=True)  # (T, pairs)
        new_weights = group_sums(new_places, after_change_points.T, len(news)).T + _OTHER_USES_WEIGHT
        old = self.profiler.profiles(olds, _lateness(histories, olds), _USES)
        new = self.profiler.profiles(news, new_weights, _USES)
        cells = old_places, new_places
        pairs = Candidates(rough.olds, rough.news, old.likeness(new)[cells], old.shared_sources(new)[cells])
        if read is None:
            return pairs
        fits = np.clip(self._centres(old, read) @ self._centres(new, read).T, 0, 1)[cells]
        substitutes = self._substitutes(old, read)
        substitution = [substitutes[at].get(unit, 0.0) for at, unit in zip(old_places, rough.news, strict=True)]
        return replace(pairs, fits=fits, substitution=np.array(substitution))

    def _substitutes(self, profiles: Profiles, read: Reader) -> list[dict[int, float]]:
        """For each unit, those that could best stand in its place, with their scores."""
        lists = read.substitutes(self._examples(profiles))
        by_unit = []
        for place in range(len(profiles.usual_sources)):
            own = [lists[use] for use in np.flatnonzero(profiles.example_units == place)]
            best = list(pooled(own, np.ones(len(own))).items())[:_SUBSTITUTES]
            units = ((self.histories.lexicon.find(word), score) for word, score in reversed(best))
            by_unit.append({unit: score for unit, score in units if unit is not None})
        return by_unit

    def _examples(self, profiles: Profiles) -> list[Place]:
        examples = profiles.examples
        numbers = self.histories.lexicon.index.numbers[examples.rows]
        return list(zip(numbers.tolist(), examples.starts.tolist(), examples.ends.tolist(), strict=True))

    def _centres(self, profiles: Profiles, read: Reader) -> Floats:
        """(S, dimensions) each unit's mean vector, scaled so that a product of two allows for their spread."""
        vectors = read.vectors(self._examples(profiles))
        sums = group_sums(profiles.example_units, vectors, len(profiles.usual_sources))
        counts = np.maximum(np.bincount(profiles.example_units, minlength=len(sums)), 1)
        mean_cosines = ((sums**2).sum(axis=1) - counts) / np.maximum(counts * (counts - 1), 1)  # of two examples
        cohesion = np.where(counts > 1, np.maximum(mean_cosines, _LEAST_COHESION), 1)
        return sums / (counts * np.sqrt(cohesion))[:, None]


def _mutually_best(ranked: Candidates) -> Candidates:
    """The pairs of a ranking that come first both for their old unit and for their new one."""
    _, first_of_old = np.unique(ranked.olds, return_index=True)
    _, first_of_new = np.unique(ranked.news, return_index=True)
    return ranked.take(np.intersect1d(first_of_old, first_of_new))


def _lateness(histories: Histories, units: Ints) -> Floats:
    """(T, units) weights that favour the later uses of each."""
    share_before = histories.holding[:-1, units] / np.maximum(histories.holding[-1, units], 1)
    return _FIRST_USE_WEIGHT + share_before
