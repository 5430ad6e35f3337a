"""Which sense each use has, as it passes through an editor's moves and sortings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.entries.decisions import Edit
from scan_core.entries.outline import Outline
from scan_core.entries.sorting import Sorting
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.exemplars import sense_likeness, use_points
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions


@dataclass
class Assignment:
    """The N uses of a model among R senses: first the model's own, then those that only the editor has."""

    model: SenseModel
    ids: list[str]  # (R,)
    senses: Ints  # (N,) where each use is counted
    timed: Floats  # (N, R)
    undated: Floats  # (N, R)
    confirmed: Bools  # (N,)
    stability: dict[str, float] = field(default_factory=dict)  # of the parts of divisions

    @classmethod
    def of(cls, model: SenseModel, ids: Sequence[str], confirmed: Mapping[int, str]) -> "Assignment":
        """The model's own, with the confirmed uses where the editor put them."""
        is_confirmed = np.zeros(len(model.snippets), bool)
        is_confirmed[list(confirmed)] = True
        made = cls(
            model, list(ids), model.likeliest.copy(), model.probabilities.copy(), model.undated.copy(), is_confirmed
        )
        made.senses[list(confirmed)] = made.columns(confirmed.values())
        for probabilities in (made.timed, made.undated):
            probabilities[is_confirmed] = np.eye(len(made.ids))[made.senses[is_confirmed]]
        return made

    def columns(self, senses: Iterable[str]) -> list[int]:
        """The first column of each sense. One that has none gets one."""
        wanted = list(senses)
        if new := [sense for sense in dict.fromkeys(wanted) if sense not in self.ids]:
            self.ids += new
            self.timed = np.pad(self.timed, ((0, 0), (0, len(new))))
            self.undated = np.pad(self.undated, ((0, 0), (0, len(new))))
        return [self.ids.index(sense) for sense in wanted]

    def _deal(self, uses: Ints, scope: Bools, sorting: Sorting, shares: Floats) -> None:
        """Give what some uses have of the senses in `scope` (R,) to a sorting's parts, by `shares` (uses, parts).

        What falls to the sorted sense itself stays where it is, so a merge within it can still be undone.
        """
        parts = np.array([self.ids.index(part) if part != sorting.sense else -1 for part in sorting.parts])
        leaves = parts >= 0
        for probabilities in (self.timed, self.undated):
            rows = probabilities[uses]
            held = rows[:, scope].sum(axis=1, keepdims=True)
            rows[:, scope] *= shares[:, ~leaves].sum(axis=1, keepdims=True)
            rows[:, parts[leaves]] += held * shares[:, leaves]
            probabilities[uses] = rows
        chosen = parts[shares.argmax(axis=1)]
        moving = scope[self.senses[uses]] & (chosen >= 0)
        self.senses[uses[moving]] = chosen[moving]

    def sort(self, sorting: Sorting, scope_ids: Iterable[str], exhaustive: bool) -> None:
        """Apply a sorting to the senses in `scope_ids`.

        An `exhaustive` one takes all their uses: confirmed ones too, and those that it never saw, which go by their
        likeness to the others.
        """
        self.columns(part for part in sorting.parts if part != sorting.sense)
        self.stability |= dict(zip(sorting.parts, sorting.stability, strict=False))
        scope = np.isin(self.ids, list(scope_ids))
        _, seen, rows = np.intersect1d(self.model.snippets.spots, sorting.spots, return_indices=True)
        shares = sorting.probabilities[rows]
        if not exhaustive:
            free = ~self.confirmed[seen]
            self._deal(seen[free], scope, sorting, shares[free])
        elif len(seen):
            points = use_points(self.model)
            everywhere = sense_likeness(points, points[seen], shares)
            everywhere[seen] = shares
            self._deal(np.arange(len(points)), scope, sorting, everywhere)

    def as_model(self, options: FitOptions) -> SenseModel:
        """A model with these senses. φ and ψ are fitted afresh, and every use stays where it is counted."""
        model = with_senses(self.model, self.timed, self.undated, options)
        stability = np.minimum(model.stability, [self.stability.get(sense, 1) for sense in self.ids])
        return replace(model, stability=stability, assigned=self.senses)


def sortings_for(outline: Outline) -> list[Edit]:
    """The edits whose sortings hold for a model.

    A division holds for all of them. A re-sorting holds only for the one on which it was accepted, since training
    learns from the same confirmed uses.
    """
    edits = outline.decisions.sorted_by
    return [edit for edit in edits if edit.action == "divide" or edit.change["model"] == outline.naming.model]


def assigned(model: SenseModel, outline: Outline, edits: Sequence[Edit]) -> Assignment:
    """A model's uses after the editor's moves and the sortings of some edits."""
    decisions = outline.decisions
    assignment = Assignment.of(model, outline.columns, decisions.confirmed(model.snippets))
    for edit in edits:
        is_division = edit.action == "divide"
        for sorting in edit.sortings:
            scope = {sense for sense in assignment.ids if sorting.sense in decisions.merge_path(sense)}
            assignment.sort(sorting, scope - set(sorting.parts) if is_division else scope, exhaustive=is_division)
    return assignment
