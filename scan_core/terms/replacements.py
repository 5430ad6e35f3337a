"""Replacements: a term that fell while another rose in the same contexts."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints, kernel
from scan_core.corpus.index import Index, parts_of, year_totals
from scan_core.terms.steps import Movements, Steps
from scan_core.text.tokens import PUNCTUATION, SENTENCE

LEAST_SCORE, LEAST_LISTED = 0.02, 0.07  # for one term, and in the list for the whole corpus
_USES = 200  # of a unit, sampled from its heyday near the turn
_TOPIC_WORDS = 6  # a side
_SURVEYED = 2500  # falling units, for the whole corpus


@dataclass(frozen=True)
class Replacement:
    old: int  # units
    new: int
    score: float
    similarity: float
    year: int


@dataclass(frozen=True)
class Profile:
    """How the units of some steps were used on their high side."""

    frames: csr_array  # (S, features) the two tokens on each side, by position; rows have length one
    topics: csr_array  # the content words nearby
    moved: Floats  # (S,) the rate that it gained or lost around its turn


@dataclass(frozen=True)
class Replacements:
    movements: Movements
    old: Profile
    new: Profile

    @classmethod
    def of(cls, movements: Movements) -> Self:
        return cls(
            movements, _profile(movements, movements.falling, False), _profile(movements, movements.rising, True)
        )

    @property
    def nbytes(self) -> int:
        return sum(12 * (side.frames.nnz + side.topics.nnz) for side in (self.old, self.new))

    def of_unit(self, unit: int) -> list[Replacement]:
        """What replaced a unit, and what it replaced, best first."""
        falling, rising, found = self.movements.falling.units, self.movements.rising.units, []
        for olds, news in ((falling == unit, rising >= 0), (falling >= 0, rising == unit)):
            olds, news = np.flatnonzero(olds), np.flatnonzero(news)
            scores, alike = self._scores(olds, news)
            found += [
                self._pair(olds[a], news[b], scores[a, b], alike[a, b]) for a, b in np.argwhere(scores >= LEAST_SCORE)
            ]
        return sorted(found, key=lambda pair: -pair.score)[:50]

    def survey(self) -> list[Replacement]:
        """Pairs that are each other's best match, by how far they stand above the runners-up."""
        olds, news = (np.arange(len(steps.units)) for steps in (self.movements.falling, self.movements.rising))
        if not len(olds) or not len(news):
            return []
        parts = [self._scores(part, news) for part in np.array_split(olds[:_SURVEYED], 1 + len(olds) // 500)]
        scores, alike = (np.concatenate(own) for own in zip(*parts, strict=True))
        found = []
        for old, new in enumerate(scores.argmax(axis=1).tolist()):
            if scores[:, new].argmax() == old:
                rivals = np.mean([np.sort(np.append(own, np.zeros(4)))[-4:-1] for own in (scores[old], scores[:, new])])
                if (margin := scores[old, new] - rivals) >= LEAST_LISTED:
                    found.append(self._pair(old, new, margin, alike[old, new]))
        return sorted(found, key=lambda pair: -pair.score)

    def _scores(self, olds: Ints, news: Ints) -> tuple[Floats, Floats]:
        """Likeness of contexts, times how well the two turns agree in time and size, and how complete both are."""
        falling, rising, parts = self.movements.falling, self.movements.rising, self.movements.lexicon.parts
        frames, topics = (
            (a[olds] @ b[news].T).toarray()
            for a, b in ((self.old.frames, self.new.frames), (self.old.topics, self.new.topics))
        )
        alike = np.sqrt(frames * topics)
        (old_first, old_last), (new_first, new_last) = falling.spans[olds].T[:, :, None], rising.spans[news].T
        apart = np.maximum(np.maximum(old_first - new_last, new_first - old_last), 0)
        sizes = self.old.moved[olds, None] / self.new.moved[news]
        scores = alike / (1 + (apart / max(0.08 * self.movements.periods.count, 1.5)) ** 2)
        scores *= (
            np.minimum(sizes, 1 / sizes) ** 0.15 * ((1 - falling.ratios[olds, None]) * (1 - rising.ratios[news])) ** 0.3
        )
        first, second = parts[falling.units[olds], None], parts[rising.units[news]]
        nested = ((first[..., 1] < 0) & (first[..., :1] == second).any(axis=2)) | (
            (second[:, 1] < 0) & (first == second[:, :1]).any(axis=2)
        )
        return (scores * ~nested * (falling.units[olds, None] != rising.units[news])).astype(np.float32), alike

    def _pair(self, old: int, new: int, score: float, similarity: float) -> Replacement:
        falling, rising = self.movements.falling, self.movements.rising
        ends = np.sort([*falling.spans[old], *rising.spans[new]])
        year = self.movements.year((ends[1] + ends[2] + 1) // 2)
        return Replacement(int(falling.units[old]), int(rising.units[new]), float(score), float(similarity), year)


def _profile(movements: Movements, steps: Steps, rising: bool) -> Profile:
    lexicon, periods, count = movements.lexicon, movements.periods, len(steps.units)
    index, size = lexicon.index, len(lexicon.index.forms) + 2
    counts = lexicon.by_period(periods, np.flatnonzero(index.alive), steps.units)
    text = year_totals(index)
    tokens = periods.tally(text.years, text.tokens)
    lags = (np.arange(periods.count)[:, None] - steps.turns + 0.5) * (1 if rising else -1)
    near = np.exp(-np.abs(lags) / max(periods.count / 8, 2))
    high, low = ((counts * near * side).sum(axis=0) / (tokens @ (near * side) + 1e-9) for side in (lags > 0, lags < 0))
    chances = near * (lags > 0)
    chances *= _USES / ((chances * counts).sum(axis=0) + 1e-9)
    found: list[Ints] = [np.zeros((2, 0), np.int32)]
    for part, firsts, places in lexicon.occurrences(steps.units):
        pack = part.pack
        rows = part.rows_of(firsts)
        lots = (index.ranks[rows] * 0.754877666 + pack.starts[firsts] * 0.569840291) % 1  # whatever the upload order
        kept = lots < chances[periods.of(index.years[rows]), places]
        firsts, places, documents = firsts[kept], places[kept], rows[kept] - part.first
        lasts = firsts + (steps.units[places] >= len(lexicon.words))
        spans = np.stack([firsts, lasts, pack.bounds[documents], pack.bounds[documents + 1]])
        found.append(_contexts(pack.types, pack.gaps, part.forms, pack.content, spans, places, size))
    owners, features = np.concatenate(found, axis=1)
    matrix = csr_array((np.ones(len(owners), np.float32), (owners, features)), (count, 5 * size))
    background = np.append(_form_counts(index), [0, 0])
    rarity = np.log(background.sum() / (background + 1)) / 4
    rarity[-2:] = 1
    frames, topics = matrix[:, size:].sqrt() * np.tile(rarity, 4), matrix[:, :size].sqrt() * rarity**2
    return Profile(_unit_rows(frames), _unit_rows(topics), np.maximum(high - low, 0.1 * high) + 1e-12)


def _form_counts(index: Index) -> Ints:
    """(forms,) how often each word form occurs in living documents."""
    counts = np.zeros(len(index.forms), np.int64)
    for part in parts_of(index):
        np.add.at(counts, part.forms, part.pack.type_counts(index.alive[part.rows]))
    return counts


def _unit_rows(matrix: csr_array) -> csr_array:
    return csr_array(matrix * (1 / (np.sqrt(matrix.power(2).sum(axis=1)) + 1e-9))[:, None], dtype=np.float32)


@kernel
def _contexts(types: Ints, gaps: Ints, forms: Ints, content: Bools, spans: Ints, owners: Ints, size: int) -> Ints:
    """(2, entries) a use's owner and one of its features. `spans` has its first and last token, and its text's ends."""
    entries, count = np.empty((2, len(owners) * (4 + 2 * _TOPIC_WORDS)), np.int32), 0
    for use in range(len(owners)):
        first, last, low, high = spans[0, use], spans[1, use], spans[2, use], spans[3, use]
        for side, step, at, limit in ((1, -1, first - 1, low - 1), (3, 1, last + 1, high)):
            for distance in range(2):
                place = at + distance * step
                gap = SENTENCE if place == limit else gaps[place + (step < 0)]
                form = size - 1 - (gap == SENTENCE) if gap >= PUNCTUATION else forms[types[place]]
                entries[0, count], entries[1, count], count = owners[use], (side + distance) * size + form, count + 1
                if gap >= PUNCTUATION:
                    break
            taken = 0
            while at != limit and taken < _TOPIC_WORDS:
                if content[types[at]]:
                    entries[0, count], entries[1, count], count, taken = (
                        owners[use],
                        forms[types[at]],
                        count + 1,
                        taken + 1,
                    )
                at += step
    return entries[:, :count].copy()
