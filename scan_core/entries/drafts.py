"""A dictionary's senses while its file is being read."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from scan_core.entries.inventory import MAX_SENSES, MOST_EXAMPLES, Example, RecordedSense, spread
from scan_core.errors import InputError

_MOST_DRAFTS = 5 * MAX_SENSES  # of a headword. Those that only group others are dropped later
_NAMED = 10  # in a warning
HEADWORD_MARK = "\ufffc"  # stands for the headword in a draft's definition, and in an example without offsets


@dataclass
class Draft:
    """A sense while its rows are being read."""

    id: str
    definition: str | None = None
    name: str | None = None
    parent: str | None = None
    pos: str | None = None
    confirmed: list[Example] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    model: str | None = None  # from which it was exported
    sense: str | None = None  # its id there
    number: list[int] = field(default_factory=list)  # and its place in the entry, such as [2, 1]

    @property
    def is_empty(self) -> bool:
        return not (self.definition or self.examples or self.confirmed)

    def finished(self, word: str, own_models: Container[str]) -> RecordedSense:
        """The sense with its confirmed examples, and an even spread of as many others as there is room for."""
        others = spread(self.examples, max(MOST_EXAMPLES - len(self.confirmed), 0))
        examples = [
            Example(example.text.replace(HEADWORD_MARK, word)) if example.start is None else example
            for example in dict.fromkeys([*self.confirmed[:MOST_EXAMPLES], *others])
        ]
        definition = self.definition and self.definition.replace(HEADWORD_MARK, word)
        sense = self.sense if self.model in own_models else None
        return RecordedSense(self.id, definition, examples, self.name, self.parent, sense, self.pos)


class Headword(NamedTuple):
    """One entry or homograph. Its word is as the file has it, perhaps with a number and grammar."""

    word: str
    drafts: list[Draft]


@dataclass
class Notes:
    """What a reader did not take from a file, or took in a way that may be wrong."""

    skipped: list[tuple[str, str]] = field(default_factory=list)  # a headword, and what is left out of it and why
    passed_over: Counter[str] = field(default_factory=Counter)  # kinds of thing that are too common to list
    warnings: list[str] = field(default_factory=list)

    def skip(self, word: str, reason: str) -> None:
        self.skipped.append((word, reason))

    def warn(self, what: str, names: Sequence[str]) -> None:
        """Say something of some headwords or columns, if there are any."""
        if names:
            more = f", and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
            self.warnings.append(f"{what}: {', '.join(repr(name[:60]) for name in names[:_NAMED])}{more}.")


def check_count(senses: int, word: str) -> None:
    """Raise `InputError` if a headword has far too many senses, so that the rest of it need not be read."""
    if senses > _MOST_DRAFTS:
        raise InputError(f"The headword {word[:60]!r} has over {MAX_SENSES} senses. Merge some, or leave them out.")


def finished_senses(word: str, drafts: Sequence[Draft], own_models: Container[str]) -> list[RecordedSense]:
    """The senses, less the headings, which only group others. The sub-senses of those move up."""
    parents = {draft.parent for draft in drafts}
    heading_parents: dict[str | None, str | None] = {}
    senses = []
    for draft in drafts:
        draft.parent = heading_parents.get(draft.parent, draft.parent)
        if draft.id in parents and draft.is_empty:
            heading_parents[draft.id] = draft.parent
        else:
            senses.append(draft.finished(word, own_models))
    return senses


def apart_from(earlier: Sequence[RecordedSense], senses: list[RecordedSense]) -> list[RecordedSense]:
    """A homograph's senses, with a suffix on their ids if the earlier ones have any of those."""
    taken = {sense.id for sense in earlier}
    if taken.isdisjoint(sense.id for sense in senses):
        return senses
    used = {"/" + sense_id.rpartition("/")[2] for sense_id in taken if "/" in sense_id}
    suffix = next(suffix for number in count(2) if (suffix := f"/{number}") not in used)
    return [replace(sense, id=sense.id + suffix, parent=sense.parent and sense.parent + suffix) for sense in senses]
