"""Recorded senses that are an entry's own, as when its export comes back as its inventory.

Such a sense keeps its id, so all that an editor did to it still holds, and it is not shown a second time.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints, led_by
from scan_core.entries.identity import Succession
from scan_core.entries.inventory import RecordedSense, digests
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions


@dataclass(frozen=True)
class Ties:
    entry: Succession
    ids: Sequence[str | None]  # (R,) the entry's sense that each recorded one is, where that is known before training

    @classmethod
    def of(cls, senses: Sequence[RecordedSense], entry: Succession) -> Self:
        """A recorded sense is the one that it names, or else one that an editor defined or named in the same words."""
        decisions = entry.decisions
        known = {*entry.ledger.senses, *entry.ledger.recorded.values(), *decisions.senses, *decisions.created_senses}
        ids: list[str | None] = []
        for sense in senses:
            ids.append(sense.sense if sense.sense in known and sense.sense not in ids else None)
        for at, (sense, digest) in enumerate(zip(senses, digests(senses), strict=True)):
            alike = [
                other
                for wording, text in ((decisions.definitions, sense.definition), (decisions.names, sense.name))
                for other in wording
                if text and wording[other] == text and other not in decisions.merged
            ]
            free = (other for other in alike if other not in ids and entry.ledger.recorded.get(digest, other) == other)
            ids[at] = ids[at] or next(free, None)
        return cls(entry, ids)

    def covered(self, spots: Ints) -> Bools:
        """(N,) which of some uses the entry has in these senses."""
        tied = {sense for sense in self.ids if sense}
        tied |= {self._undivided(sense) for sense in tied}
        members = [sense for sense in self.entry.ledger.senses if tied & set(self.entry.decisions.merge_path(sense))]
        had, _ = self.entry.ledger.uses_of(members, spots)
        return had

    def applied(self, model: SenseModel, options: FitOptions) -> tuple[SenseModel, list[str | None]]:
        """A model that follows the inventory, and (K,) the ids that are settled.

        The uses of the parts of an editor's division go to the divided sense, so that the division still sorts them.
        """
        ids = [*self.ids, *[None] * (model.senses - len(self.ids))]
        wholes = {column: whole for column, part in enumerate(ids) if part and (whole := self._undivided(part)) != part}
        if not wholes:
            return model, ids
        ids += sorted(set(wholes.values()).difference(ids))
        owners = np.array([ids.index(wholes[at]) if at in wholes else at for at in range(model.senses)])
        gathering = np.eye(len(ids))[owners]
        timed = led_by(model.probabilities @ gathering, owners[model.likeliest])
        return with_senses(model, timed, model.undated @ gathering, options), ids

    def _undivided(self, sense: str) -> str:
        """The sense from which a part was divided, in one step or several. Any other sense is itself."""
        for edit in reversed(self.entry.decisions.sorted_by):
            if edit.action == "divide" and sense in edit.change["senses"]:
                sense = edit.sense
        return sense
