"""Who began each sense of a word: the onsets of some groups, their leader if there is one, and a sentence on that."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Ints
from scan_core.change.leaders import came_late, leader
from scan_core.change.onsets import LEAST_DOCUMENTS, Census, Record, Start
from scan_core.senses.tree import families
from scan_core.spans import Span

_QUOTED = 3  # documents of an onset
_NAMED = 3  # groups in a sentence


@dataclass(frozen=True)
class Onset:
    """When a group took up a sense."""

    date: Span  # of its first document, apart from strays
    lower: Span  # a 90% interval
    upper: Span
    documents: int  # with the sense, from `date` on
    uses: Ints  # one from each of the first few of those


@dataclass(frozen=True)
class Origin:
    """The beginning of a sense, with its sub-senses, in G groups."""

    onsets: list[Onset | None]  # None if it has too few documents, or may have had the sense in its first text
    leader: int | None
    summary: str


def origins(census: Census, names: Sequence[str]) -> list[Origin]:
    """One for each sense of the census's model. `names` are those of the groups."""
    model = census.model
    members = families(model.tree)
    merits = model.undated @ members + model.snippets.is_read[:, None]
    return [
        _origin(census, census.record(members[model.likeliest, sense], merits[:, sense]), names)
        for sense in range(model.senses)
    ]


def _origin(census: Census, record: Record, names: Sequence[str]) -> Origin:
    """A sense that is as old as the text has an onset only in a group that clearly came to it late."""
    overall = record.start_of(np.arange(len(names)))
    if overall is None:
        return Origin([None] * len(names), None, f"It is in under {LEAST_DOCUMENTS} documents, too few to be dated.")
    starts = record.starts(overall)
    onsets = [
        _onset(census, record, group, start)
        if start and start.is_onset and (overall.is_onset or came_late(record, group, start.time))
        else None
        for group, start in enumerate(starts)
    ]
    by_time = sorted((start.time, group) for group, start in enumerate(starts) if start)
    dated = [f"{names[group]} in {onset.date.label}" for _, group in by_time if (onset := onsets[group])]
    if not overall.is_onset:
        latecomers = f" It was taken up later by {_listed(dated)}." if dated else ""
        return Origin(onsets, None, f"It may be as old as the text, so nobody is seen to begin it.{latecomers}")
    first = leader(record, starts, census.model.snippets.authors)
    if first is None:
        return Origin(onsets, None, _why_no_leader(record, names, by_time, onsets))
    followers = f" Then came {_listed(dated[1:])}." if dated[1:] else ""
    return Origin(onsets, first, f"It was begun by {dated[0]}.{followers}")


def _onset(census: Census, record: Record, group: int, start: Start) -> Onset:
    """Its interval reaches back over the time in which the group has no text."""
    times = record.times
    date, lower, upper = map(census.unit.span, (times[start.time], times[start.lower] + 1, times[start.upper]))
    uses = record.uses_of(group, start.time)
    return Onset(date, lower, upper, len(uses), uses[:_QUOTED])


def _why_no_leader(
    record: Record, names: Sequence[str], by_time: Sequence[tuple[int, int]], onsets: Sequence[Onset | None]
) -> str:
    """`by_time` has the time and the group of each start."""
    if not by_time:
        return f"It is new, but no group has it in {LEAST_DOCUMENTS} documents."
    time, first = by_time[0]
    if not (onset := onsets[first]):
        return f"{names[first]} may have had it before its first text, so nobody is seen to begin it."
    if len(by_time) == 1:
        return f"Only {names[first]} has it in {LEAST_DOCUMENTS} documents or more, from {onset.date.label}."
    if time < by_time[1][0] and not record.overlap(first, time, by_time[1][0]):
        return "It is new, but the groups took turns to have text, so who was first cannot be told."
    return "It is new, but the evidence does not tell who was first."


def _listed(items: Sequence[str]) -> str:
    if len(items) > _NAMED:
        items = [*items[:_NAMED], f"{len(items) - _NAMED} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
