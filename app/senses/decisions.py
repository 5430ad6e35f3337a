"""What an editor has decided about a word: the log of edits, played through.

A change is `{"action", ...}` with the fields of the request. Its `uses` are [document number, start, end].
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from app.corpora.service import Corpus
from app.db import Row
from app.senses.tables import edits
from scan_core.arrays import Ints
from scan_core.corpus.snippets import Place, Snippets, spot_of
from scan_core.senses.editing import Changes

LEAST_ANCHORS = 3  # fewer confirmed uses are exceptions, which should not steer a fit


def edit_log(corpus: Corpus, word: str) -> list[Row]:
    return corpus.db.all(edits.select().filter_by(corpus_id=corpus.id, word=word).order_by(edits.c.version))


def standing(changes: Iterable[Mapping[str, Any]]) -> dict[int, Mapping[str, Any]]:
    """The changes that have not been undone, by version."""
    kept: dict[int, Mapping[str, Any]] = {}
    for version, change in enumerate(changes, 1):
        if change["action"] == "undo":
            kept.popitem()
        else:
            kept[version] = change
    return kept


@dataclass
class Decisions:
    version: int = 0
    names: dict[str, str | None] = field(default_factory=dict)
    definitions: dict[str, str | None] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)  # a sense -> the one that it went into
    rejected: set[str] = field(default_factory=set)
    made: list[str] = field(default_factory=list)  # by splitting
    moves: dict[Place, str] = field(default_factory=dict)  # confirmed uses too
    excluded: set[Place] = field(default_factory=set)
    years: dict[Place, int] = field(default_factory=dict)
    reviewed: set[str] = field(default_factory=set)  # models

    @classmethod
    def of(cls, changes: Sequence[Mapping[str, Any]]) -> Self:
        found = cls(len(changes))
        for change in standing(changes).values():
            found._play(change, change.get("sense", ""), [tuple(place) for place in change.get("uses", ())])
        return found

    def _play(self, change: Mapping[str, Any], sense: str, uses: list[Any]) -> None:
        for name, known in (("name", self.names), ("definition", self.definitions)):
            if name in change:
                known[sense] = change[name] or None
        match change["action"]:
            case "merge":
                for other in change["senses"]:
                    self.merged[other] = sense
                    for known in (self.names, self.definitions):
                        known[sense] = known.get(sense) or known.get(other)
            case "reject":
                self.rejected.add(sense)
            case "move" | "split":
                self.made += [sense] * (change["action"] == "split")
                self.moves |= dict.fromkeys(uses, sense)
                self.excluded -= set(uses)
            case "exclude":
                self.excluded |= set(uses)
            case "redate":
                self.years |= dict.fromkeys(uses, change["year"])
            case "review":
                self.reviewed.add(change["model"])

    @property
    def senses(self) -> set[str]:
        """Every sense that an edit speaks of."""
        written = (sense for known in (self.names, self.definitions) for sense in known if known[sense])
        return {*written, *self.merged, *self.merged.values(), *self.rejected, *self.moves.values()}

    @property
    def reshapes(self) -> bool:
        return bool(self.merged or self.rejected or self.moves or self.excluded or self.years)

    def resolved(self, sense: str, lineage: Mapping[str, str] | None = None) -> str:
        """The editor's sense that a model's belongs to. A new offshoot of a merged or rejected sense follows it."""
        if lineage and sense in lineage and sense not in self.senses:
            parent = self.resolved(lineage[sense])
            sense = parent if parent in self.rejected or parent in self.merged.values() else sense
        while sense in self.merged:
            sense = self.merged[sense]
        return sense

    def applied(
        self, snippets: Snippets, sense_ids: Sequence[str], lineage: Mapping[str, str]
    ) -> tuple[list[str], Changes]:
        """The ids of the senses as edited, and the changes that make them."""
        owners, moves = [self.resolved(sense, lineage) for sense in sense_ids], self._moves(snippets)
        ids = [sense for sense in dict.fromkeys([*owners, *moves.values()]) if sense not in self.rejected]
        places = {sense: at for at, sense in enumerate(ids)}
        given, excluded, years = np.full(len(snippets), -1), np.zeros(len(snippets), bool), snippets.years.copy()
        given[list(moves)] = [places.get(sense, -1) for sense in moves.values()]
        excluded[
            [*rows_in(snippets, self.excluded).values(), *(use for use in moves if moves[use] in self.rejected)]
        ] = True
        for place, use in rows_in(snippets, self.years).items():
            years[use] = self.years[place]
        return ids, Changes(len(ids), np.array([places.get(sense, -1) for sense in owners]), given, excluded, years)

    def anchors(self, snippets: Snippets) -> tuple[list[str], Ints]:
        """The senses that have enough confirmed uses to anchor a fit, and (N,) each use's place among them or -1."""
        given = np.full(len(snippets), "", object)
        for use, sense in self._moves(snippets).items():
            given[use] = sense
        ids = [sense for sense in sorted(set(given) - {""}) if (given == sense).sum() >= LEAST_ANCHORS]
        return ids, np.array([ids.index(sense) if sense in ids else -1 for sense in given])

    def _moves(self, snippets: Snippets) -> dict[int, str]:
        found = rows_in(snippets, (place for place in self.moves if place not in self.excluded))
        return {use: self.resolved(self.moves[place]) for place, use in found.items()}


def rows_in(snippets: Snippets, places: Iterable[Place]) -> dict[Place, int]:
    """Which of a model's uses each of some places is, for those that it has."""
    wanted = {spot_of(place[0], place[1]): place for place in places}
    spots = snippets.spots
    found = {int(spots[use]): int(use) for use in np.flatnonzero(np.isin(spots, list(wanted)))}
    return {place: found[spot] for spot, place in wanted.items() if spot in found}
