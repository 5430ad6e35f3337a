"""Which sense each use has, as it passes through an editor's moves and sortings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.entries.decisions import Edit
from scan_core.entries.outline import Outline
from scan_core.entries.sorting import Sorting
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.exemplars import best_known, sense_likeness, sorted_by, use_points
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.senses.tree import Branch, flat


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
        """The model's own assignment, but with the confirmed uses where the editor put them."""
        is_confirmed = np.zeros(len(model.snippets), bool)
        is_confirmed[list(confirmed)] = True
        assignment = cls(
            model=model,
            ids=list(ids),
            senses=model.likeliest.copy(),
            timed=model.probabilities.copy(),
            undated=model.undated.copy(),
            confirmed=is_confirmed,
        )
        assignment.senses[list(confirmed)] = assignment.columns(confirmed.values())
        certainties = np.eye(len(assignment.ids))[assignment.senses[is_confirmed]]
        assignment.timed[is_confirmed] = certainties
        assignment.undated[is_confirmed] = certainties
        return assignment

    def columns(self, senses: Iterable[str]) -> list[int]:
        """The first column of each sense. One that has none gets one."""
        wanted = list(senses)
        if new := [sense for sense in dict.fromkeys(wanted) if sense not in self.ids]:
            self.ids += new
            self.timed = np.pad(self.timed, ((0, 0), (0, len(new))))
            self.undated = np.pad(self.undated, ((0, 0), (0, len(new))))
        return [self.ids.index(sense) for sense in wanted]

    def _redistribute(self, uses: Ints, scope: Bools, sorting: Sorting, shares: Floats) -> None:
        """Give what some uses have of the senses in `scope` (R,) to a sorting's parts, by `shares` (uses, parts).

        What falls to the sorted sense itself stays where it is, so a merge within it can still be undone.
        """
        part_columns = np.array([-1 if part == sorting.sense else self.ids.index(part) for part in sorting.parts])
        is_other_sense = part_columns >= 0
        for probabilities in (self.timed, self.undated):
            rows = probabilities[uses]
            in_scope = rows[:, scope].sum(axis=1, keepdims=True)
            rows[:, scope] *= shares[:, ~is_other_sense].sum(axis=1, keepdims=True)
            rows[:, part_columns[is_other_sense]] += in_scope * shares[:, is_other_sense]
            probabilities[uses] = rows
        destinations = part_columns[shares.argmax(axis=1)]
        moving = scope[self.senses[uses]] & (destinations >= 0)
        self.senses[uses[moving]] = destinations[moving]

    def sort(self, sorting: Sorting, scope_ids: Iterable[str], exhaustive: bool) -> None:
        """Apply a sorting to the senses in `scope_ids`.

        An `exhaustive` one takes all their uses: confirmed ones too, and those that it never saw, which go by their
        likeness to the others.
        """
        self.columns(part for part in sorting.parts if part != sorting.sense)  # new parts get their columns
        self.stability |= dict(zip(sorting.parts, sorting.stability, strict=False))
        scope = np.isin(self.ids, list(scope_ids))
        _, sorted_uses, rows = np.intersect1d(self.model.snippets.spots, sorting.spots, return_indices=True)
        shares = sorting.probabilities[rows]
        if not exhaustive:
            free = ~self.confirmed[sorted_uses]
            self._redistribute(sorted_uses[free], scope, sorting, shares[free])
        elif len(sorted_uses):
            snippets = self.model.snippets
            points = use_points(self.model)
            known = best_known(snippets, np.isin(np.arange(len(points)), sorted_uses))[sorted_uses]
            sorter = partial(sense_likeness, known=points[sorted_uses[known]], shares=shares[known])
            all_shares = sorted_by(sorter, snippets, points, np.ones(len(points), bool))
            all_shares[sorted_uses] = shares
            self._redistribute(np.arange(len(points)), scope, sorting, all_shares)

    @property
    def tree(self) -> list[Branch]:
        """(R,) the model's tree, in which the editor's own senses are meanings."""
        return [*self.model.tree, *flat(len(self.ids) - self.model.senses)]

    def as_model(self, options: FitOptions) -> SenseModel:
        """A model with these senses. φ and ψ are fitted afresh, and every use stays where it is counted."""
        model = with_senses(self.model, self.timed, self.undated, options, self.tree)
        stability = np.minimum(model.stability, [self.stability.get(sense, 1) for sense in self.ids])
        return replace(model, stability=stability, assigned=self.senses)


def sortings_for(outline: Outline) -> list[Edit]:
    """The edits whose sortings hold for a model.

    A division holds for all of them. A re-sorting holds only for the one on which it was accepted, since training
    learns from the same confirmed uses.
    """
    edits = outline.decisions.sorted_by
    return [edit for edit in edits if edit.action == "divide" or edit.change["model"] == outline.naming.model]


def assignment_after(model: SenseModel, outline: Outline, edits: Sequence[Edit]) -> Assignment:
    """A model's uses after the editor's moves and the sortings of some edits."""
    decisions = outline.decisions
    assignment = Assignment.of(model, outline.columns, decisions.confirmed(model.snippets))
    for edit in edits:
        is_division = edit.action == "divide"
        for sorting in edit.sortings:
            scope = {sense for sense in assignment.ids if sorting.sense in decisions.merge_path(sense)}
            if is_division:
                scope -= set(sorting.parts)
            assignment.sort(sorting, scope, exhaustive=is_division)
    return assignment
