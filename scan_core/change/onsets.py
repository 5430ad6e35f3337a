"""When each group of documents took up a sense, with a 90% interval.

The evidence is the documents that have the sense, against all of a group's text at each time. So a group's silence
counts only as far as it had text, and a word that came with its sense is dated too.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints
from scan_core.change.turns import STRAYS, birth_evidence, levels_about
from scan_core.change.units import Unit
from scan_core.senses.engines.shares import TAIL
from scan_core.senses.model import SenseModel
from scan_core.senses.support import originals

LEAST_DOCUMENTS = 4  # with the sense, for a start to be dated, and for a lead
_USUAL_LEVEL = 0.03  # the level of `birth_evidence` that stands for a sense's usual rate
_FAINTNESS = 3  # a rate in the text spans more than a share does, so a living sense may be so many times fainter
_LEAST_PRIOR = 0.1  # that a group had a sense in its first text, however new that is to the others


class Text(NamedTuple):
    """The D documents in which a model's uses were sought."""

    groups: Ints  # a negative number for one that is in none
    days: Ints
    sizes: Ints  # in tokens


@dataclass(frozen=True)
class Start:
    """When some text first has a sense, apart from strays. Times are places in `Record.times`."""

    time: int  # of its first document
    chances: Floats  # (T,) the probability that it had the sense by each time, if it had any text by then
    lower: int  # the last time with text at which it surely lacked the sense, or -1
    upper: int

    @property
    def is_onset(self) -> bool:
        return self.lower >= 0


@dataclass(frozen=True)
class Record:
    """The H documents that have one sense, among G groups at T times. Each counts once, and a reprint not at all."""

    times: Ints  # (T,) rising numbers of a `Unit`
    hits: Floats  # (G, T) documents
    text: Floats  # (G, T) tokens. A document with the sense counts only up to where that is expected to come first
    uses: Ints  # (H,) the best use of each document, in order of date
    groups: Ints  # (H,)
    places: Ints  # (H,) among the times
    census: "Census"

    def parted(self, place: int, groups: Bools) -> "Record":
        """The same with one time made two, of which the second begins with some groups' first document in it."""
        days = self.census.model.snippets.dates.days[self.uses]
        day = days[(self.places == place) & groups[self.groups]].min()
        places = self.places + ((self.places > place) | (days >= day))
        times = np.insert(self.times, place, self.times[place])
        earlier_text = self.text[:, place] * self.census.part_before(place, day)
        text = np.insert(self.text, place, earlier_text, axis=1)
        text[:, place + 1] -= earlier_text
        hits = _table(self.groups, places, np.ones(len(places)), text.shape)
        return replace(self, times=times, hits=hits, text=text, places=places)

    def uses_of(self, group: int, first: int, stop: int | None = None) -> Ints:
        """A use from each of a group's documents in a run of times."""
        return self.uses[(self.groups == group) & (self.places >= first) & (self.places < (stop or len(self.times)))]

    def overlap(self, group: int, first: int, stop: int) -> bool:
        """Whether a group and any other have text at the same time, in a run of times."""
        has_text = self.text[:, first:stop] > 0
        return bool((has_text[group] & (has_text.sum(axis=0) > 1)).any())

    def start_of(self, groups: Bools | Ints, prior: float = 0.5) -> Start | None:
        """The start of some groups together, given the `prior` that their first text had the sense."""
        return _start(self.times, self.hits[groups].sum(axis=0), self.text[groups].sum(axis=0), prior)

    def starts(self, overall: Start) -> list[Start | None]:
        """Each group's start, given that of all. None for one with too few documents.

        A sense that others had before a group's first text is presumed to be in that too, the more firmly the more
        groups there are.
        """
        starts: list[Start | None] = [None] * len(self.hits)
        dated = np.flatnonzero(self.hits.sum(axis=1) >= LEAST_DOCUMENTS)
        for group in dated:
            others_had_it = overall.chances[np.flatnonzero(self.text[group])[0]]
            prior = np.clip(others_had_it, _LEAST_PRIOR, 1 - TAIL / len(dated))
            starts[group] = self.start_of(np.array([group]), prior)
        return starts


@dataclass(frozen=True)
class Census:
    """The text of G groups at the T times that have any, and where a model's N uses lie in it."""

    model: SenseModel
    unit: Unit
    times: Ints
    tokens: Floats  # (G, T)
    text: Text  # of the groups
    text_places: Ints  # (D,) among the times
    groups: Ints  # (N,) negative for a use that is in no group, or repeats another document's
    places: Ints  # (N,) among the times
    sizes: Ints  # (N,) of each one's document

    @classmethod
    def of(cls, model: SenseModel, groups: Ints, sizes: Ints, text: Text, group_count: int) -> Self:
        """`groups` and `sizes` (N,) are those of each use's document."""
        snippets = model.snippets
        unit = Unit.of(model)
        text = Text(*(column[text.groups >= 0] for column in text))
        days = np.concatenate([snippets.dates.days, text.days])
        distinct_days, day_places = np.unique(days, return_inverse=True)
        times, time_of_day = np.unique(unit.numbers(distinct_days), return_inverse=True)
        use_places, text_places = np.split(time_of_day[day_places], [len(snippets)])
        tokens = _table(text.groups, text_places, text.sizes, (group_count, len(times)))
        is_reprint = snippets.documents[originals(snippets)] != snippets.documents
        groups = np.where(is_reprint, -1, groups)
        return cls(model, unit, times, tokens, text, text_places, groups, use_places, np.maximum(sizes, 1))

    def part_before(self, place: int, day: int) -> Floats:
        """(G,) the part of each group's text at one time that is from before a day."""
        is_before = (self.text_places == place) & (self.text.days < day)
        tokens = np.bincount(self.text.groups[is_before], self.text.sizes[is_before], len(self.tokens))
        return tokens / np.maximum(self.tokens[:, place], 1)

    def record(self, has_sense: Bools, merits: Floats) -> Record:
        """The documents of some uses (N,). The use with the highest of `merits` (N,) stands for each."""
        snippets = self.model.snippets
        uses = np.flatnonzero(has_sense & (self.groups >= 0))
        uses = uses[np.lexsort((-merits[uses], snippets.dates.days[uses]))]
        _, firsts, counts = np.unique(snippets.documents[uses], return_index=True, return_counts=True)
        uses, counts = uses[np.sort(firsts)], counts[np.argsort(firsts)]
        groups, places, sizes = self.groups[uses], self.places[uses], self.sizes[uses]

        def table(weights: Floats | Ints) -> Floats:
            return _table(groups, places, weights, self.tokens.shape)

        text = np.maximum(self.tokens - table(sizes), 0) + table(sizes / (counts + 1))
        return Record(self.times, table(np.ones(len(uses))), text, uses, groups, places, self)


def _table(groups: Ints, places: Ints, weights: Floats | Ints, shape: tuple[int, ...]) -> Floats:
    return np.bincount(groups * shape[1] + places, weights, shape[0] * shape[1]).reshape(shape).astype(float)


def _start(times: Ints, hits: Floats, text: Floats, prior: float) -> Start | None:
    """A birth as in `turns`, of a rate in the text. Step 0 is for a sense that was there before any of it."""
    if hits.sum() < LEAST_DOCUMENTS:
        return None
    places = np.flatnonzero(text)
    hits, text = hits[places], text[places]
    latest, last = np.searchsorted(hits.cumsum(), np.array([STRAYS, 1 - STRAYS]) * hits.sum(), "right")
    usual_rate = hits[latest : last + 1].sum() / text[latest : last + 1].sum()
    levels = levels_about(_USUAL_LEVEL)
    rates = levels / _USUAL_LEVEL * usual_rate
    fits = np.outer(hits, np.log(rates)) - np.outer(text, rates)
    gaps = np.diff(times[places], prepend=times[places[0]]) / max(np.ptp(times[places]), 1)
    priors = np.append(prior, (1 - prior) * gaps[1:])
    evidence = birth_evidence(fits, gaps, levels, _USUAL_LEVEL / _FAINTNESS) + np.log(priors)
    chances = softmax(evidence[: latest + 1]).cumsum()

    lower, median, upper = np.searchsorted(chances, (TAIL, 0.5, 1 - TAIL))
    first = median + np.flatnonzero(hits[median:])[0]
    steps = np.searchsorted(places[1 : latest + 1], np.arange(len(times)), "right")
    return Start(
        time=int(places[first]),
        chances=chances[steps],
        lower=int(places[lower - 1]) if lower else -1,
        upper=int(places[max(upper, first)]),
    )
