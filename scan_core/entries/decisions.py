"""What an editor has decided about a word: the log of edits, played through."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from scan_core.corpus.snippets import Place, Snippets, spot_of
from scan_core.entries.sorting import Sorting

WORDING = ("name", "review")  # the actions that leave every use where it is


@dataclass(frozen=True)
class Edit:
    """One line of the log.

    Its `change` holds the `action` and the fields of the request, with each of `uses` as a place. It may also hold the
    `model` that the editor saw and, under `origins`, how many of the uses each sense had.
    """

    version: int
    change: Mapping[str, Any]
    sortings: Sequence[Sorting] = ()  # of `divide` and `resort`

    @property
    def action(self) -> str:
        return self.change["action"]

    @property
    def sense(self) -> str:
        return self.change.get("sense", "")

    @property
    def places(self) -> list[Place]:
        return [tuple(place) for place in self.change.get("uses", ())]

    @property
    def senses(self) -> set[str]:
        """Every sense whose wording or uses it concerns."""
        named = [self.sense, *self.change.get("senses", ()), *self.change.get("origins", ())]
        for sorting in self.sortings:
            named += [sorting.sense, *sorting.parts]
        return set(named) - {""}


@dataclass
class Decisions:
    """The state after `version` edits. Nothing changes it once it is made."""

    version: int = 0
    shape: int = 0  # the last edit that may have moved a use. States with the same one differ only in wording
    standing: dict[int, Edit] = field(default_factory=dict)  # the edits that are not undone, by version
    names: dict[str, str | None] = field(default_factory=dict)
    definitions: dict[str, str | None] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)  # a sense -> the one that it went into
    rejected: set[str] = field(default_factory=set)
    created_senses: set[str] = field(default_factory=set)  # the senses that splitting or dividing made
    parents: dict[str, str] = field(default_factory=dict)  # a sub-sense -> its parent
    divided: set[str] = field(default_factory=set)  # senses that gave all their uses to sub-senses
    sorted_by: list[Edit] = field(default_factory=list)  # the edits that have sortings
    moves: dict[Place, str] = field(default_factory=dict)  # a use that was moved or confirmed -> its sense
    excluded: set[Place] = field(default_factory=set)
    years: dict[Place, int] = field(default_factory=dict)  # a use that was redated -> its year
    reviewed: set[str] = field(default_factory=set)  # the ids of the models that the editor has reviewed

    def after(self, edits: Sequence[Edit]) -> "Decisions":
        """The state once some further edits are made. Only an undo makes it play the earlier ones again."""
        if not edits:
            return self
        if any(edit.action == "undo" for edit in edits):
            state = Decisions()
            to_play = standing([*self.standing.values(), *edits])
        else:
            state = Decisions(**{name: copy(value) for name, value in vars(self).items()})
            to_play = list(edits)
        for edit in to_play:
            state._play(edit)
        state.version = edits[-1].version
        state.shape = max((edit.version for edit in edits if edit.action not in WORDING), default=self.shape)
        return state

    def as_of(self, version: int) -> "Decisions":
        """What the edits up to a version decide, less those that have since been undone."""
        if version >= self.version:
            return self
        return Decisions().after([edit for edit in self.standing.values() if edit.version <= version])

    def _play(self, edit: Edit) -> None:
        """Apply one edit, which is no undo, to a state that is still being made."""
        self.standing[edit.version] = edit
        change = edit.change
        sense = edit.sense
        places = edit.places
        if "name" in change:
            self.names[sense] = change["name"] or None
        if "definition" in change:
            self.definitions[sense] = change["definition"] or None
        if edit.sortings:
            self.sorted_by.append(edit)
        match edit.action:
            case "merge":
                self._merge(change["senses"], self.resolved(sense))
            case "reject":
                self.rejected.add(sense)
            case "restore":
                self.rejected.discard(sense)
                self.excluded.difference_update(places)
            case "move" | "split":
                self.moves |= dict.fromkeys(places, sense)
                self.excluded.difference_update(places)
                if edit.action == "split":
                    self._add_senses([sense], change.get("parent"))
            case "divide":
                self.divided.add(sense)
                self._add_senses(change["senses"], sense)
            case "exclude":
                self.excluded.update(places)
            case "redate":
                self.years |= dict.fromkeys(places, change["year"])
            case "review":
                self.reviewed.add(change["model"])

    def _merge(self, others: Iterable[str], into: str) -> None:
        """Merge some senses into one. It takes a name or a definition from them if it has none."""
        for other in map(self.resolved, others):
            if other != into:
                self.merged[other] = into
                for wording in (self.names, self.definitions):
                    wording[into] = wording.get(into) or wording.get(other)

    def _add_senses(self, senses: Sequence[str], parent: str | None) -> None:
        self.created_senses.update(senses)
        if parent:
            self.parents |= dict.fromkeys(senses, parent)

    @property
    def worded_senses(self) -> set[str]:
        """The senses that have a name or a definition."""
        return {sense for sense, text in (*self.names.items(), *self.definitions.items()) if text}

    @property
    def senses(self) -> set[str]:
        """Every sense that a decision rests on."""
        arranged = {*self.merged, *self.merged.values(), *self.parents.values(), *self.rejected}
        return {*self.worded_senses, *arranged, *self.moves.values()}

    @property
    def reshapes(self) -> bool:
        """Whether any decision changes the uses that the senses have, or their years."""
        return bool(self.merged or self.rejected or self.moves or self.excluded or self.years or self.sorted_by)

    def merge_path(self, sense: str) -> list[str]:
        """A sense, the one that it was merged into, and so on."""
        path = [sense]
        while path[-1] in self.merged:
            path.append(self.merged[path[-1]])
        return path

    def resolved(self, sense: str) -> str:
        """The sense under which this one is shown."""
        return self.merge_path(sense)[-1]

    def confirmed(self, snippets: Snippets) -> dict[int, str]:
        """The uses that an editor gave a sense and has not excluded, each with that sense as it was named then."""
        rows = rows_in(snippets, (place for place in self.moves if place not in self.excluded))
        return {use: self.moves[place] for place, use in rows.items()}


def standing(edits: Iterable[Edit]) -> list[Edit]:
    """The edits that no later one has undone. An undo that names no `edit` takes back the last that stands."""
    kept: dict[int, Edit] = {}
    for edit in edits:
        if edit.action != "undo":
            kept[edit.version] = edit
        elif "edit" in edit.change:
            del kept[edit.change["edit"]]
        else:
            kept.popitem()
    return list(kept.values())


def rows_in(snippets: Snippets, places: Iterable[Place]) -> dict[Place, int]:
    """The row of each of some places among a model's uses. A place that the model lacks is left out."""
    wanted = {spot_of(*place[:2]): place for place in places}
    spots = snippets.spots
    rows = {int(spots[use]): int(use) for use in np.flatnonzero(np.isin(spots, list(wanted)))}
    return {place: rows[spot] for spot, place in wanted.items() if spot in rows}
