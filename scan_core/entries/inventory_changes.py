"""What lies between two versions of an inventory, and how it is taken back. A sense is known by its id."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from textwrap import shorten

from scan_core.entries.inventory import RecordedSense, check_inventory, digests
from scan_core.errors import InputError

Senses = Sequence[RecordedSense]
_FIELDS = "name", "definition", "examples", "parent", "sense", "pos"
_SENSES_NAMED = 5  # in one sentence
_QUOTED_CHARACTERS = 60


def summary(before: Senses, after: Senses) -> str:
    """What a change did, in a few sentences."""
    old = _by_id(before)
    new = _by_id(after)
    changed = [
        f"the {_listed(fields)} of {_title(sense)}"
        for sense in after
        if sense.id in old and (fields := _differences(old[sense.id], sense))
    ]
    clauses = {
        "Added": [_title(sense) for sense in after if sense.id not in old],
        "Changed": changed,
        "Removed": [_title(sense) for sense in before if sense.id not in new],
        "Reordered": ["the senses"] if _order(before, after) != _order(after, before) else [],
    }
    return " ".join(f"{verb} {_listed(objects)}." for verb, objects in clauses.items() if objects)


def reworded(versions: Sequence[Senses]) -> dict[str, RecordedSense]:
    """The senses of the first of some versions that the last words otherwise, each by its first id.

    A sense that was dropped, or whose id passed to another, keeps the wording that it had last.
    """
    first = _by_id(versions[0]) if versions else {}
    latest = dict(first)
    ids = {sense: sense for sense in first}  # from the first id of each sense that is still there, to its present one
    for before, after in pairwise(filter(None, versions)):  # a deleted inventory may be brought back
        successors = _successors(before, after)
        latest |= {sense: successors[now] for sense, now in ids.items() if now in successors}
        ids = {sense: successors[now].id for sense, now in ids.items() if now in successors}
    worded = {
        sense: replace(first[sense], name=now.name, definition=now.definition, pos=now.pos, examples=())
        for sense, now in latest.items()
    }
    return {sense: now for sense, now in worded.items() if now != replace(first[sense], examples=())}


def _successors(before: Senses, after: Senses) -> dict[str, RecordedSense]:
    """What became of each sense, by its id: the one that says the same, or else the new wording of that id.

    If several were replaced and none was kept, this is another dictionary, whose numbers mean other things.
    """
    by_digest = dict(zip(digests(after), after, strict=True))
    same = {
        sense.id: by_digest.pop(digest)
        for sense, digest in zip(before, digests(before), strict=True)
        if digest in by_digest
    }
    is_renumbered = any(sense != now.id for sense, now in same.items())
    if is_renumbered or (not same and max(len(before), len(after)) > 1):
        return same
    return same | {sense.id: sense for sense in by_digest.values() if sense.id not in same}


def taken_back(before: Senses, after: Senses, present: Senses) -> list[RecordedSense]:
    """The `present` senses without the change from `before` to `after`, but with all that was done since.

    Raises `InputError` if something that the change did was changed again.
    """
    old = _by_id(before)
    new = _by_id(after)
    kept = _by_id(present)
    for sense_id in old | new:
        if sense := _sense_taken_back(old.get(sense_id), new.get(sense_id), kept.get(sense_id)):
            kept[sense_id] = sense
        else:
            kept.pop(sense_id, None)

    order = [sense.id for sense in present if sense.id in kept]
    if _order(before, after) != _order(after, before):
        shared = [sense for sense in _order(before, after) if sense in order]
        in_former_order = iter(shared)
        order = [next(in_former_order) if sense in shared else sense for sense in order]
    place = 0  # a sense that comes back follows the one that it followed before
    for sense_id in old:
        if sense_id in kept:
            if sense_id not in order:
                order.insert(place, sense_id)
            place = order.index(sense_id) + 1
    senses = [kept[sense_id] for sense_id in order]
    if senses:
        check_inventory(senses)
    return senses


def _sense_taken_back(
    old: RecordedSense | None, new: RecordedSense | None, present: RecordedSense | None
) -> RecordedSense | None:
    """One sense without the change from `old` to `new`. None stands for its absence."""
    if old == new or present == old:
        return present
    if present == new:
        return old
    if present is None:  # it was reworded, and then removed
        return None
    if old and new:
        fields = _differences(old, new)
        if all(getattr(present, field) in (getattr(old, field), getattr(new, field)) for field in fields):
            return replace(present, **{field: getattr(old, field) for field in fields})
    raise InputError(f"The sense {_title(present)} was changed again since.")


def _by_id(senses: Senses) -> dict[str, RecordedSense]:
    return {sense.id: sense for sense in senses}


def _order(senses: Senses, others: Senses) -> list[str]:
    """The ids of those senses that the others have too."""
    shared = _by_id(others)
    return [sense.id for sense in senses if sense.id in shared]


def _differences(old: RecordedSense, new: RecordedSense) -> list[str]:
    return [field for field in _FIELDS if getattr(old, field) != getattr(new, field)]


def _title(sense: RecordedSense) -> str:
    wording = sense.name or sense.definition or sense.examples[0].text
    return f"“{shorten(wording, _QUOTED_CHARACTERS, placeholder='…')}” ({sense.id})"


def _listed(items: Sequence[str]) -> str:
    if len(items) > _SENSES_NAMED:
        return f"{', '.join(items[: _SENSES_NAMED - 1])} and {len(items) - _SENSES_NAMED + 1} more"
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
