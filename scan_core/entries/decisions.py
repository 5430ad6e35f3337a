"""What an editor has decided about a word: the log of edits, played through."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from scan_core.entries.sorting import Sorting
from scan_core.senses.tree import SenseKind
from scan_core.spans import Span
from scan_core.targets.corrections import Corrections
from scan_core.targets.offsets import spot_of
from scan_core.targets.snippets import Place, Snippets

_WAS_LEARNT = "was_learnt"  # marks an undone re-sorting if the word had been trained since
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
    def is_wording(self) -> bool:
        """Whether it leaves the senses their uses and their order, which goes by their parts of speech."""
        return self.action in WORDING and "pos" not in self.change

    @property
    def date(self) -> Span:
        """Of a `redate`. It has a `date` only if that is finer than its `year`."""
        return Span.of(self.change.get("date") or self.change["year"])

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

    @property
    def created_senses(self) -> dict[str, str | None]:
        """The senses that it makes, each with its parent."""
        if self.action == "divide":
            return dict.fromkeys(self.change["senses"], self.sense)
        return {self.sense: self.change.get("parent")} if self.action == "split" else {}

    def changed(self, **fields: Any) -> "Edit":
        return replace(self, change={**self.change, **fields})

    def carried(self, corrections: Corrections, corpus_version: int) -> "Edit":
        """The edit with its uses in the revisions that their documents had at a version of the corpus."""
        edit = self.changed(uses=corrections.places(self.places, corpus_version)) if self.places else self
        sortings = [replace(old, spots=corrections.spots(old.spots, corpus_version)) for old in self.sortings]
        return replace(edit, sortings=sortings)


@dataclass
class Decisions:
    """The state after `version` edits. Nothing changes it once it is made."""

    version: int = 0
    # The last edit that may have moved a use or a sense. States with the same one differ only in wording.
    shape: int = 0
    standing: dict[int, Edit] = field(default_factory=dict)  # the edits that are not undone, by version
    undone: dict[int, Edit] = field(default_factory=dict)  # the others, but for the undos themselves
    names: dict[str, str | None] = field(default_factory=dict)
    definitions: dict[str, str | None] = field(default_factory=dict)
    parts_of_speech: dict[str, str | None] = field(default_factory=dict)
    usage_labels: dict[str, str | None] = field(default_factory=dict)
    kinds: dict[str, SenseKind] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)  # a sense -> the one that it went into
    rejected: set[str] = field(default_factory=set)
    created_senses: set[str] = field(default_factory=set)  # the senses that splitting or dividing made
    parents: dict[str, str | None] = field(default_factory=dict)  # a sense -> its parent, or None if it was lifted
    divided: set[str] = field(default_factory=set)  # senses that gave all their uses to sub-senses
    sorted_by: list[Edit] = field(default_factory=list)  # the edits that have sortings
    moves: dict[Place, str] = field(default_factory=dict)  # a use that was moved or confirmed -> its sense
    excluded: set[Place] = field(default_factory=set)
    dates: dict[Place, Span] = field(default_factory=dict)  # a use that was redated -> its date
    reviewed: set[str] = field(default_factory=set)  # the ids of the models that the editor has reviewed

    def after(self, edits: Sequence[Edit]) -> "Decisions":
        """The state once some further edits are made. Only an undo makes it play the earlier ones again."""
        if not edits:
            return self
        if any(edit.action == "undo" for edit in edits):
            to_play, undone = _standing_and_undone([*self.standing.values(), *edits])
            state = Decisions(undone=self.undone | undone)
        else:
            state = Decisions(**{name: copy(value) for name, value in vars(self).items()})
            to_play = list(edits)
        for edit in to_play:
            state._play(edit)
        state.version = edits[-1].version
        state.shape = max((edit.version for edit in edits if not edit.is_wording), default=self.shape)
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
        if edit.sortings:
            self.sorted_by.append(edit)
        self.created_senses.update(edit.created_senses)
        self.parents |= {part: parent for part, parent in edit.created_senses.items() if parent}
        match edit.action:
            case "merge":
                self._merge(change["senses"], self.resolved(sense))
            case "place":
                self.parents[sense] = change["parent"]
                if change.get("kind"):
                    self.kinds[sense] = change["kind"]
            case "reject":
                self.rejected.add(sense)
            case "restore":
                self.rejected.discard(sense)
                self.excluded.difference_update(places)
            case "move" | "split":
                self.moves |= dict.fromkeys(places, sense)
                self.excluded.difference_update(places)
            case "divide":
                self.divided.add(sense)
            case "exclude":
                self.excluded.update(places)
            case "redate":
                self.dates |= dict.fromkeys(places, edit.date)
            case "review":
                self.reviewed.add(change["model"])
        for name, wording in self._wordings.items():
            if name in change:
                wording[sense] = change[name] or None

    def _merge(self, others: Iterable[str], into: str) -> None:
        """Merge some senses into one. It takes from them a name, a definition or a label that it lacks."""
        for other in map(self.resolved, others):
            if other != into:
                self.merged[other] = into
                for wording in (self.names, self.definitions, self.usage_labels):
                    wording[into] = wording.get(into) or wording.get(other)

    @property
    def _wordings(self) -> dict[str, dict[str, str | None]]:
        """What editors have written of the senses, by the field of an edit that sets it."""
        written = {"name": self.names, "definition": self.definitions}
        return written | {"pos": self.parts_of_speech, "usage_label": self.usage_labels}

    @property
    def worded_senses(self) -> set[str]:
        """The senses that have a name, a definition, a label or a part of speech from an editor."""
        return {sense for wording in self._wordings.values() for sense, text in wording.items() if text}

    @property
    def senses(self) -> set[str]:
        """Every sense that a decision rests on."""
        placed = {*filter(None, self.parents.values()), *(self.parents.keys() - self.created_senses)}
        arranged = {*self.merged, *self.merged.values(), *placed, *self.rejected}
        return {*self.worded_senses, *arranged, *self.moves.values()}

    @property
    def withdrawn_senses(self) -> dict[str, str | None]:
        """The senses that undone edits had made, the latest first, each with the one that most of its uses came from.

        One on which a later decision rests is not withdrawn.
        """
        withdrawn = {}
        for _, edit in sorted(self.undone.items(), reverse=True):
            origins = edit.change.get("origins", {})
            for sense, parent in edit.created_senses.items():
                withdrawn[sense] = max(origins, key=origins.get, default=parent)
        in_use = self.senses
        return {sense: origin for sense, origin in withdrawn.items() if sense not in in_use}

    @property
    def declined_examples(self) -> set[Place]:
        """The confirmed uses that teach no training, since the editor took back what a model had learnt from them.

        They led up to a re-sorting that was undone on a later model. Accepting another lets them teach again.
        """
        accepted = max((edit.version for edit in self.sorted_by if edit.action == "resort"), default=0)
        declined = [edit for edit in self.undone.values() if edit.change.get(_WAS_LEARNT)]
        places: set[Place] = set()
        for edit in self.standing.values():
            if declined and edit.action in ("move", "split"):
                model = edit.change.get("model")
                led_up = any(accepted < edit.version < it.version and it.change["model"] == model for it in declined)
                (places.update if led_up else places.difference_update)(edit.places)
        return places

    def dependents(self, version: int) -> list[int]:
        """The later edits that an undo of one takes along, since they are about a sense that it made."""
        kept = _without(self.standing, version)
        return [other for other in self.standing if other not in kept and other != version]

    @property
    def reshapes(self) -> bool:
        """Whether any decision changes the uses that the senses have, or their dates."""
        return bool(self.merged or self.rejected or self.moves or self.excluded or self.dates or self.sorted_by)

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


def _standing_and_undone(edits: Iterable[Edit]) -> tuple[list[Edit], dict[int, Edit]]:
    """The edits that no later one has undone, and the others. An undo that names none takes back the last that stands.

    An undo from a release that listed no `dependents` left all other edits as they were, and still does.
    """
    kept: dict[int, Edit] = {}
    made = {}
    for edit in edits:
        if edit.action != "undo":
            kept[edit.version] = made[edit.version] = edit
            continue
        taken = kept[edit.change.get("edit") or max(kept)]
        if taken.action == "resort" and taken.change["model"] != edit.change.get("model"):
            made[taken.version] = taken.changed(**{_WAS_LEARNT: True})
        if "dependents" in edit.change:
            kept = _without(kept, taken.version)
        else:
            del kept[taken.version]
    return list(kept.values()), {version: edit for version, edit in made.items() if version not in kept}


def _without(edits: Mapping[int, Edit], version: int) -> dict[int, Edit]:
    """Some edits as they would be if one had never been made, and so had made no senses."""
    heirs: dict[str, str | None] = {}  # each sense that goes, with the nearest one above it that stays
    kept = {}
    for edit in edits.values():
        remainder = None if edit.version == version else _remainder(edit, heirs) if heirs else edit
        if remainder:
            kept[edit.version] = remainder
        else:
            heirs |= {sense: parent and heirs.get(parent, parent) for sense, parent in edit.created_senses.items()}
    return kept


def _remainder(edit: Edit, heirs: Mapping[str, str | None]) -> Edit | None:
    """What is left of an edit when some senses go. Uses and sub-senses that it put under one pass to its heir."""
    match edit.action:
        case "move" if heir := heirs.get(edit.sense):
            return edit.changed(sense=heir)
        case "split" if edit.change.get("parent") in heirs:
            return edit.changed(parent=heirs[edit.change["parent"]])
        case "place" if edit.sense not in heirs and edit.change["parent"] in heirs:
            heir = heirs[edit.change["parent"]]
            return edit.changed(parent=heir) if heir not in (None, edit.sense) else None
        case "merge" if edit.sense not in heirs:
            others = [sense for sense in edit.change["senses"] if sense not in heirs]
            return edit.changed(senses=others) if others else None
        case "resort":
            return edit if edit.senses.isdisjoint(heirs) else None
    return None if edit.sense in heirs else edit


def rows_in(snippets: Snippets, places: Iterable[Place]) -> dict[Place, int]:
    """The row of each of some places among a model's uses. A place that the model lacks is left out."""
    wanted = {spot_of(*place[:2]): place for place in places}
    spots = snippets.spots
    rows = {int(spots[use]): int(use) for use in np.flatnonzero(np.isin(spots, list(wanted)))}
    return {place: rows[spot] for spot, place in wanted.items() if spot in rows}
