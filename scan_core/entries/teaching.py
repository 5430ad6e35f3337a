"""Teaching by example: the uses that an editor confirmed re-sort the others.

Only a contested sense is re-sorted: one in which the model counts uses that the editor gave to another.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from scan_core.arrays import Bools, Floats, Ints, led_by, normalise, turns
from scan_core.entries.assignment import Assignment
from scan_core.entries.outline import Outline
from scan_core.entries.sorting import Sorting
from scan_core.entries.view import View
from scan_core.senses.engines.merging import small_clusters
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.exemplars import GRAPH_USES, propagated, sense_likeness, use_points
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

Ids = NDArray[np.object_]
LEAST_EXAMPLES = 3  # of a sense. Fewer confirmed uses are exceptions, which teach nothing
_DRAWS = 200  # of random uses, against which examples are found to be special


@dataclass(frozen=True)
class Lesson:
    """N uses in the senses that they have so far, and the editor's examples among them."""

    points: Floats  # (N, S)
    spots: Ints  # (N,)
    senses: Ids  # (N,) for an example, the sense in which it would lie if it were not confirmed
    examples: Mapping[int, str]  # the confirmed sense of some uses
    unknown: Collection[str] = ()  # the senses that no editor has seen
    guarded: Collection[str] = ()  # those that keep their uses, unless examples of their own lie elsewhere

    @cached_property
    def _given(self) -> Ids:
        """(N,) each example's sense, and an empty string for the other uses."""
        given = np.full(len(self.spots), "", object)
        given[list(self.examples)] = list(self.examples.values())
        return given

    @cached_property
    def _taught(self) -> list[str]:
        names, counts = np.unique(list(self.examples.values()), return_counts=True)
        return names[counts >= LEAST_EXAMPLES].tolist()

    @cached_property
    def _established(self) -> set[str]:
        """The senses that have uses besides their examples."""
        return set(self.senses[self._given == ""].tolist())

    @property
    def teaching_examples(self) -> int:
        return int(np.isin(self._given, self._taught).sum())

    def sortings(self) -> Iterator[Sorting]:
        """How the unconfirmed uses of each contested sense divide."""
        for sense in sorted(self._established):
            inside = self.senses == sense
            free = inside & (self._given == "")
            if (rivals := self._rivals(sense, inside)) and (outcome := self._contest(sense, rivals, inside, free)):
                parts, probabilities = outcome
                yield Sorting.of(sense, parts, self.spots[free], probabilities)

    def _rivals(self, sense: str, inside: Bools) -> list[str]:
        """The other senses with examples here. One that has uses of its own elsewhere needs more than a stray."""
        held = {rival: (self._given[inside] == rival).sum() for rival in self._taught if rival != sense}
        return [rival for rival, count in held.items() if count > (rival in self._established)]

    def _contest(self, sense: str, rivals: list[str], inside: Bools, free: Bools) -> tuple[list[str], Floats] | None:
        """The senses that share a contested one's uses, and their probabilities. None if all stay."""
        theirs = np.isin(self._given, rivals)
        own = np.flatnonzero(self._given == sense)
        own_here = inside[own].sum()
        labels = np.array([rivals.index(rival) for rival in self._given[theirs]])
        if not own_here and _is_typical(self.points[inside & theirs], self.points[free]):
            if not self._gives_way(sense, rivals, int((inside & theirs).sum())):
                return None
            return rivals, propagated(self.points[free], self.points[theirs], labels)
        if own_here < LEAST_EXAMPLES:
            own = np.concatenate([own, self._least_like(theirs, free)])
        examples = np.concatenate([self.points[theirs], self.points[own]])
        incumbent = len(rivals) if self._established.issuperset(rivals) and sense not in self.unknown else None
        labels = np.concatenate([labels, np.full(len(own), len(rivals))])
        return [*rivals, sense], propagated(self.points[free], examples, labels, incumbent)

    def _gives_way(self, sense: str, rivals: list[str], examples: int) -> bool:
        """Whether a sense that is all of a kind with its rivals' examples becomes theirs.

        One that the editor knows does so only for a new sense, and once uses are confirmed on both sides.
        """
        if sense in self.unknown:
            return True
        is_guarded = sense in self.guarded and sense not in self._taught
        both_sides = len(self._taught) > len(rivals) or len(rivals) > 1
        return both_sides and examples > 1 and not is_guarded and self._established.isdisjoint(rivals)

    def _least_like(self, theirs: Bools, free: Bools) -> Ints:
        """Stand-ins for a sense's own examples: a spread of the half of its uses that is least like the rivals'."""
        uses = np.flatnonzero(free)
        likeness = self.points[uses] @ self.points[theirs].mean(axis=0)
        unlike = uses[np.argsort(likeness, kind="stable")[: (len(uses) + 1) // 2]]
        return unlike[np.unique(np.linspace(0, len(unlike) - 1, 2 * theirs.sum()).astype(int))]


def _is_typical(examples: Floats, points: Floats) -> bool:
    """Whether the examples' mean is as near to that of `points` as a random choice of as many can be."""
    centre, count = points.mean(axis=0), min(len(examples), GRAPH_USES)
    pool = np.concatenate([examples, points])
    draws = np.random.default_rng(0).integers(len(pool), size=(_DRAWS, count))
    chance = max(np.linalg.norm(pool[draw].mean(axis=0) - centre) for draw in draws)
    return bool(np.linalg.norm(examples.mean(axis=0) - centre) <= chance)


def resorting(view: View, outline: Outline, points: Floats, guarded: Collection[str]) -> list[Sorting]:
    """What the confirmed uses teach about a view. `points` (N, S) are those of its uses."""
    model, ids = view.model, np.array(view.ids, object)
    senses, confirmed = ids[model.likeliest], outline.decisions.confirmed(model.snippets)
    examples = {use: senses[use] for use, sense in confirmed.items() if outline.resolved(sense) == senses[use]}
    others = np.setdiff1d(np.arange(len(senses)), list(confirmed))
    if not examples or not len(others):
        return []
    # Each example is put back among the uses that are nearest to it, since those are the ones that it contests.
    votes = sense_likeness(points[list(examples)], points[others], np.eye(len(ids))[model.likeliest[others]])
    senses[list(examples)] = ids[votes.argmax(axis=1)]
    return list(Lesson(points, model.snippets.spots, senses, examples, guarded=guarded).sortings())


def resorted(view: View, sortings: Sequence[Sorting]) -> Assignment:
    """A view's uses as they would be after some sortings."""
    assignment = Assignment.of(view.model, view.ids, {})
    for sorting in sortings:
        assignment.sort(sorting, [sorting.sense], exhaustive=False)
    return assignment


def taught(
    model: SenseModel, ids: Sequence[str | None], outline: Outline, options: FitOptions, recorded: int = 0
) -> tuple[SenseModel, list[str | None]]:
    """A fresh model as the confirmed uses re-sort it, with the id of each sense that has one.

    `ids` (K,) are those that its senses were recognised by. The first `recorded` are an inventory's, and stay even if
    they are left empty.
    """
    decisions = outline.decisions
    confirmed = {
        use: decisions.resolved(sense)
        for use, sense in decisions.confirmed(model.snippets).items()
        if not outline.is_rejected(sense)
    }
    columns = [sense or f"#{number}" for number, sense in enumerate(ids)]
    unknown = {column for column, sense in zip(columns[recorded:], ids[recorded:], strict=True) if sense is None}
    groups = np.array([decisions.resolved(column) for column in columns], object)
    guarded = {*decisions.described, *decisions.divided, *decisions.rejected, *groups[:recorded]}
    lesson = Lesson(use_points(model), model.snippets.spots, groups[model.likeliest], confirmed, unknown, guarded)
    model = replace(model, diagnostics={**model.diagnostics, "anchored_uses": lesson.teaching_examples})
    if not (sortings := list(lesson.sortings())):
        return model, list(ids)

    misplaced = {use: sense for use, sense in confirmed.items() if groups[model.likeliest[use]] != sense}
    assignment = Assignment.of(model, columns, misplaced)
    assignment.confirmed[list(confirmed)] = True
    for sorting in sortings:
        scope = [column for column, group in zip(columns, groups, strict=True) if group == sorting.sense]
        assignment.sort(sorting, scope, exhaustive=False)
    kept = np.union1d(np.arange(recorded), assignment.senses)
    timed = led_by(assignment.timed[:, kept], np.searchsorted(kept, assignment.senses))
    undated = normalise(assignment.undated[:, kept] + 1e-9)
    names = [None if assignment.ids[column].startswith("#") else assignment.ids[column] for column in kept]
    return with_senses(model, timed, undated, options), names


def most_instructive(points: Floats, probabilities: Floats, uses: Ints) -> Ints:
    """Some uses, in the order in which their labels would teach most.

    The uses are put into small groups of like ones, which take turns, the most doubtful group first. So each answer
    settles many uses, and the next question is about others.
    """
    if not len(uses):
        return uses
    sample = uses[np.random.default_rng(0).permutation(len(uses))[:GRAPH_USES]]
    clusters = small_clusters(points[sample])
    groups = sense_likeness(points[uses], points[sample], np.eye(clusters.max() + 1)[clusters]).argmax(axis=1)
    doubt = 1 - probabilities[uses].max(axis=1)
    group_doubt = np.bincount(groups, doubt)[groups]
    order = np.lexsort((-doubt, groups, -group_doubt))
    return uses[order][np.argsort(turns(groups[order]), kind="stable")]
