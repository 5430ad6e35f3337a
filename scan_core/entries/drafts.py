"""A dictionary's senses while its file is being read."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scan_core.entries.inventory import MAX_SENSES, MOST_EXAMPLES, Example, RecordedSense, spread
from scan_core.errors import InputError

_MOST_DRAFTS = 5 * MAX_SENSES  # of a headword. Those that only group others are dropped later


@dataclass
class Draft:
    """A sense while its rows are being read."""

    id: str
    definition: str | None = None
    name: str | None = None
    parent: str | None = None
    confirmed: list[Example] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    model: str | None = None  # from which it was exported
    sense: str | None = None  # its id there
    number: list[int] = field(default_factory=list)  # and its place in the entry, such as [2, 1]

    def finished(self, own_models: Container[str]) -> RecordedSense:
        """The sense with its confirmed examples, and an even spread of as many others as there is room for."""
        others = spread(self.examples, max(MOST_EXAMPLES - len(self.confirmed), 0))
        examples = list(dict.fromkeys([*self.confirmed[:MOST_EXAMPLES], *others]))
        sense = self.sense if self.model in own_models else None
        return RecordedSense(self.id, self.definition, examples, self.name, self.parent, sense)


class Headword(NamedTuple):
    word: str
    drafts: list[Draft]


def check_count(senses: int, word: str) -> None:
    """Raise `InputError` if a headword has far too many senses, so that the rest of it need not be read."""
    if senses > _MOST_DRAFTS:
        raise InputError(f"The headword {word[:60]!r} has over {MAX_SENSES} senses. Merge some, or leave them out.")


def finished_senses(drafts: Sequence[Draft], own_models: Container[str]) -> list[RecordedSense]:
    """The senses, less the headings, which only group others. The sub-senses of those move up."""
    parents = {draft.parent for draft in drafts}
    heading_parents: dict[str | None, str | None] = {}
    senses = []
    for draft in drafts:
        draft.parent = heading_parents.get(draft.parent, draft.parent)
        if draft.id in parents and not (draft.definition or draft.examples or draft.confirmed):
            heading_parents[draft.id] = draft.parent
        else:
            senses.append(draft.finished(own_models))
    return senses
