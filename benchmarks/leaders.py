"""Who began it: the births that are planted in `nyt`, with its documents dealt among groups by chance.

These are the held-out births. The sense is in a mean of 29 documents in its first six months, over all groups, and that
bounds the power.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from benchmarks import births, data, words
from benchmarks.measure import Table
from scan_core import SenseModel, Span
from scan_core.arrays import Bools
from scan_core.change.onsets import Census, Text
from scan_core.change.origins import Origin, origins
from scan_core.senses.tree import families

PLANTINGS = 3  # dates for each pair of words
DEALS = 8  # of the documents, for each planting and design
LEAD = 183  # days
AMPLE = 10  # documents with the sense in those days
_GROWTH = 548  # days in which a slow sense reaches its full rate


class Design(NamedTuple):
    """A new use is dropped where its group is not to have the sense. The first group is the one that may lead."""

    sizes: tuple[float, ...]  # the groups' parts of the documents
    lags: tuple[int, ...]  # days from the planting until each has the sense
    likings: tuple[float, ...] | None = None  # the part of its new uses that each keeps
    grows: bool = False
    joins: int | None = None  # days from the planting until the last group has any text

    @property
    def leader(self) -> int | None:
        return 0 if self.lags[0] < min(self.lags[1:]) else None


DESIGNS = {
    "a lead, 1:1": Design((1, 1), (0, LEAD)),
    "a lead, 2:1": Design((2, 1), (0, LEAD)),
    "a lead, 1:2": Design((1, 2), (0, LEAD)),
    "a lead, 4:1": Design((4, 1), (0, LEAD)),
    "a lead, 1:4": Design((1, 4), (0, LEAD)),
    "a lead, five equal groups": Design((1,) * 5, (0,) + (LEAD,) * 4),
    "a lead, a fifth against twenty others": Design((5,) + (1,) * 20, (0,) + (LEAD,) * 20),
    "none, 1:1": Design((1, 1), (0, 0)),
    "none, 9:1": Design((9, 1), (0, 0)),
    "none, 4:1, slow growth": Design((4, 1), (0, 0), grows=True),
    "none, one uses it five times as much": Design((1, 1), (0, 0), likings=(1, 0.2)),
    "none, one has no text until six months on": Design((1, 1), (0, 0), joins=LEAD),
    "none, twenty unequal groups": Design(tuple(1 / np.arange(1, 21)), (0,) * 20),
    "two lead together, 4:1, before three": Design((4, 1, 2, 2, 2), (0, 0) + (LEAD,) * 3),
}


class Planting(NamedTuple):
    model: SenseModel
    sense: int
    date: Span
    is_new: Bools  # (N,)


def plantings(host: str) -> Iterator[Planting]:
    texts = data.texts("nyt")
    for model, sense, date in islice(births.planted("nyt", host), PLANTINGS):
        is_new = [texts[number][start:end].lower() != host for number, start, end in model.snippets.places()]
        yield Planting(model, sense, date, np.array(is_new))


def dealt(planting: Planting, design: Design, rng: np.random.Generator) -> tuple[Origin, int]:
    """The planted sense's origin after one deal, and its documents in the first half year. The fit saw all new uses."""
    model = planting.model
    index = data.index("nyt")
    count = len(design.sizes)
    groups = rng.choice(count, len(index.sizes), p=np.array(design.sizes) / sum(design.sizes))
    ages = index.dates.days - planting.date.first_day
    if design.joins:
        groups[(groups == count - 1) & (ages < design.joins)] = -1
    rows = index.rows_of(model.snippets.documents)
    chances = np.array(design.likings or (1,) * count)[groups] * (ages / _GROWTH if design.grows else 1)
    has_sense = (ages >= np.array(design.lags)[groups]) & (rng.random(len(groups)) < chances)
    kept = ~planting.is_new | has_sense[rows]
    model = replace(
        model, snippets=model.snippets.take(kept), probabilities=model.probabilities[kept], undated=model.undated[kept]
    )
    rows = rows[kept]
    census = Census.of(model, groups[rows], index.sizes[rows], Text(groups, index.dates.days, index.sizes), count)
    is_early = families(model.tree)[model.likeliest, planting.sense] & (ages[rows] >= 0) & (ages[rows] < LEAD)
    return origins(census, list(map(str, range(count))))[planting.sense], len(np.unique(rows[is_early]))


def outcome(planting: Planting, design: Design, rng: np.random.Generator) -> list[float]:
    """The measures of `planted_leads` in one deal. One that does not apply is NaN."""
    origin, early = dealt(planting, design, rng)
    holds = [
        onset.lower.first_day <= planting.date.first_day + lag <= onset.upper.last_day
        for onset, lag in zip(origin.onsets, design.lags, strict=True)
        if onset
    ]
    is_right = np.nan if design.leader is None else origin.leader == design.leader
    is_wrong = origin.leader not in (None, design.leader)
    dated = len(holds) / len(design.lags)
    return [is_right, is_right if early >= AMPLE else np.nan, is_wrong, early, dated, np.mean(holds or np.nan)]


def planted_leads() -> Table:
    yield (
        "words",
        "design",
        "deals",
        "leader named",
        f"given {AMPLE} early documents",
        "false leader",
        "mean early documents",
        "groups with an onset",
        "intervals hold",
    )
    for half, hosts in words.chosen_halves(births.pairs("nyt")).items():
        planted = [planting for host in hosts for planting in plantings(host)]
        for name, design in DESIGNS.items():
            rng = np.random.default_rng(0)
            outcomes = np.array([outcome(planting, design, rng) for planting in planted for _ in range(DEALS)], float)
            yield half, name, len(outcomes), *np.ma.masked_invalid(outcomes).mean(axis=0).filled(np.nan)


TABLES = [planted_leads]
