"""Teaching by example: the uses that an editor confirmed re-sort the others.

Only a contested sense is re-sorted: one in which the model counts uses that the editor gave to another. Those
others are its rivals. It gives way if it loses all its uses to them.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from scan_core.arrays import Bools, Floats, Ints, led_by, normalise, rank_within_group
from scan_core.entries.assignment import Assignment
from scan_core.entries.decisions import Decisions, rows_in
from scan_core.entries.outline import Naming, Outline
from scan_core.entries.sorting import Sorting
from scan_core.entries.view import View
from scan_core.senses.engines.merging import small_clusters
from scan_core.senses.engines.timing import with_senses
from scan_core.senses.exemplars import GRAPH_USES, best_known, propagated, sense_likeness, sorted_by, use_points
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.senses.tree import among
from scan_core.targets.snippets import Snippets

Ids = NDArray[np.object_]
LEAST_EXAMPLES = 3  # of a sense. Fewer confirmed uses are exceptions, which teach nothing
_STRAY_EXAMPLES = 1  # in another sense. So few prove nothing about it
_STAND_INS_AN_EXAMPLE = 2  # uses that stand in for a sense's own examples, for each example of its rivals
_DRAWS = 200  # of random uses, against which examples are found to be special
_UNNAMED = "#"  # begins the label of a sense that has no id yet


@dataclass(frozen=True)
class Lesson:
    """N uses in the senses that they have so far, and the editor's examples among them."""

    points: Floats  # (N, S)
    snippets: Snippets
    senses: Ids  # (N,) for an example, the sense in which it would lie if it were not confirmed
    examples: Mapping[int, str]  # the confirmed sense of some uses
    unknown: Collection[str] = ()  # the senses that no editor has seen
    guarded: Collection[str] = ()  # those that keep their uses, unless examples of their own lie elsewhere

    @cached_property
    def _example_senses(self) -> Ids:
        """(N,) each example's sense, and an empty string for the other uses."""
        example_senses = np.full(len(self.snippets), "", object)
        example_senses[list(self.examples)] = list(self.examples.values())
        return example_senses

    @cached_property
    def _taught(self) -> list[str]:
        """The senses that have enough examples to teach."""
        names, counts = np.unique(list(self.examples.values()), return_counts=True)
        return names[counts >= LEAST_EXAMPLES].tolist()

    @cached_property
    def _established(self) -> set[str]:
        """The senses that have uses besides their examples."""
        return set(self.senses[self._example_senses == ""].tolist())

    @property
    def teaching_examples(self) -> int:
        """How many examples there are of the senses that have enough."""
        return int(np.isin(self._example_senses, self._taught).sum())

    def is_like(self, other: "Lesson") -> bool:
        """Whether another lesson about the same uses is sure to teach the same."""
        same_guards = (set(self.guarded) ^ set(other.guarded)) <= set(self._taught)
        return self.examples == other.examples and np.array_equal(self.senses, other.senses) and same_guards

    def sortings(self) -> Iterator[Sorting]:
        """How the unconfirmed uses of each contested sense divide."""
        for sense in sorted(self._established):
            inside = self.senses == sense
            free = inside & (self._example_senses == "")
            rivals = self._rivals(sense, inside)
            if rivals and (sorting := self._contest(sense, rivals, inside, free)):
                yield sorting

    def _rivals(self, sense: str, inside: Bools) -> list[str]:
        """The other senses with examples here. One that has uses of its own elsewhere needs more than a stray."""
        rivals = []
        for other in self._taught:
            strays = _STRAY_EXAMPLES if other in self._established else 0
            if other != sense and (self._example_senses[inside] == other).sum() > strays:
                rivals.append(other)
        return rivals

    def _contest(self, sense: str, rivals: list[str], inside: Bools, free: Bools) -> Sorting | None:
        """How the `free` uses of a contested sense divide among it and its rivals. None if all stay.

        `inside` (N,) marks all the sense's uses, and `free` those of them that are no examples.
        """
        is_rival_example = np.isin(self._example_senses, rivals)
        rival_points = self.points[is_rival_example]
        rival_labels = np.array([rivals.index(rival) for rival in self._example_senses[is_rival_example]])
        rival_examples_inside = np.flatnonzero(inside & is_rival_example)
        sense_examples = np.flatnonzero(self._example_senses == sense)
        sense_examples_inside = inside[sense_examples].sum()
        known = best_known(self.snippets, free)

        # If nothing sets the rivals' examples apart from the other uses, the sense is not divided: all go, or none.
        if not sense_examples_inside and _is_typical(self.points[rival_examples_inside], self.points[known]):
            if not self._gives_way(sense, rivals, len(rival_examples_inside)):
                return None
            return self._sorting(sense, rivals, free, partial(propagated, examples=rival_points, labels=rival_labels))

        if sense_examples_inside < LEAST_EXAMPLES:
            sense_examples = np.concatenate([sense_examples, self._stand_ins(rival_points, known)])
        sense_label = len(rivals)
        examples = np.concatenate([rival_points, self.points[sense_examples]])
        labels = np.concatenate([rival_labels, np.full(len(sense_examples), sense_label)])
        is_incumbent = self._established.issuperset(rivals) and sense not in self.unknown
        sorter = partial(propagated, examples=examples, labels=labels, incumbent=sense_label if is_incumbent else None)
        return self._sorting(sense, [*rivals, sense], free, sorter)

    def _sorting(self, sense: str, parts: list[str], free: Bools, sorter: Callable[[Floats], Floats]) -> Sorting:
        return Sorting.of(sense, parts, self.snippets.spots[free], sorted_by(sorter, self.snippets, self.points, free))

    def _gives_way(self, sense: str, rivals: list[str], rival_examples: int) -> bool:
        """Whether a sense that is all of a kind with its rivals' examples becomes theirs.

        One that the editor knows does so only for a new sense, and once uses are confirmed on both sides.
        """
        if sense in self.unknown:
            return True
        if sense in self.guarded and sense not in self._taught:
            return False
        has_both_sides = len(self._taught) > len(rivals) or len(rivals) > 1
        rivals_are_new = self._established.isdisjoint(rivals)
        return has_both_sides and rivals_are_new and rival_examples > _STRAY_EXAMPLES

    def _stand_ins(self, rival_points: Floats, free: Bools) -> Ints:
        """Stand-ins for a sense's own examples: a spread of the half of its uses that is least like the rivals'."""
        uses = np.flatnonzero(free)
        likeness = self.points[uses] @ rival_points.mean(axis=0)
        unlike_half = uses[np.argsort(likeness, kind="stable")[: (len(uses) + 1) // 2]]
        positions = np.linspace(0, len(unlike_half) - 1, _STAND_INS_AN_EXAMPLE * len(rival_points)).astype(int)
        return unlike_half[np.unique(positions)]


def _is_typical(examples: Floats, points: Floats) -> bool:
    """Whether the examples' mean is as near to that of `points` as a random choice of as many can be."""
    centre = points.mean(axis=0)
    count = min(len(examples), GRAPH_USES)
    pool = np.concatenate([examples, points])
    draws = np.random.default_rng(0).integers(len(pool), size=(_DRAWS, count))
    farthest_by_chance = max(np.linalg.norm(pool[draw].mean(axis=0) - centre) for draw in draws)
    return bool(np.linalg.norm(examples.mean(axis=0) - centre) <= farthest_by_chance)


def resorting(view: View, outline: Outline, points: Floats, guarded: Collection[str]) -> list[Sorting]:
    """The sortings that the confirmed uses imply for a view. `points` (N, S) are those of its uses."""
    model = view.model
    ids = np.array(view.ids, object)
    senses = ids[model.likeliest]
    confirmed = outline.decisions.confirmed(model.snippets)
    examples = {use: senses[use] for use, sense in confirmed.items() if outline.resolved(sense) == senses[use]}
    others = np.flatnonzero(best_known(model.snippets, np.isin(np.arange(len(senses)), list(confirmed), invert=True)))
    if not examples or not len(others):
        return []
    # Each example is put back among the uses that are nearest to it, since those are the ones that it contests.
    votes = sense_likeness(points[list(examples)], points[others], np.eye(len(ids))[model.likeliest[others]])
    senses[list(examples)] = ids[votes.argmax(axis=1)]
    return list(Lesson(points, model.snippets, senses, examples, guarded=guarded).sortings())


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
    columns = [sense or f"{_UNNAMED}{number}" for number, sense in enumerate(ids)]
    lesson = _lesson(model, columns, decisions, recorded)
    sortings = list(lesson.sortings())
    learnt = {"anchored_uses": lesson.teaching_examples, "anchored_at": decisions.version, "resorted": bool(sortings)}
    model = replace(model, diagnostics={**model.diagnostics, **learnt})
    if not sortings:
        return model, list(ids)

    misplaced = {use: sense for use, sense in lesson.examples.items() if lesson.senses[use] != sense}
    assignment = Assignment.of(model, columns, misplaced)
    assignment.confirmed[list(lesson.examples)] = True
    for sorting in sortings:
        scope = [column for column in columns if decisions.resolved(column) == sorting.sense]
        assignment.sort(sorting, scope, exhaustive=False)
    return _without_empty_senses(assignment, recorded, options)


def _lesson(model: SenseModel, columns: Sequence[str], decisions: Decisions, recorded: int) -> Lesson:
    """What some decisions have to teach a model, whose senses have the ids or labels in `columns` (K,)."""
    outline = Outline(Naming("", ()), decisions)
    declined = set(rows_in(model.snippets, decisions.declined_examples).values())
    confirmed = {
        use: decisions.resolved(sense)
        for use, sense in decisions.confirmed(model.snippets).items()
        if use not in declined and not outline.is_rejected(sense)
    }
    unknown = {column for column in columns[recorded:] if column.startswith(_UNNAMED)}
    shown_as = np.array([decisions.resolved(column) for column in columns], object)
    guarded = {*decisions.worded_senses, *decisions.divided, *decisions.rejected, *shown_as[:recorded]}
    return Lesson(use_points(model), model.snippets, shown_as[model.likeliest], confirmed, unknown, guarded)


def _was_resorted(model: SenseModel) -> bool:
    """Whether confirmed uses re-sorted a model in training. One that does not say so may have been, if it had any."""
    return bool(model.diagnostics.get("resorted", model.diagnostics.get("anchored_uses")))


def would_learn_otherwise(
    model: SenseModel, ids: Sequence[str], decisions: Decisions, others: Decisions, recorded: int = 0
) -> bool:
    """Whether a model that was trained under some decisions may have come out differently under `others`."""
    lesson = _lesson(model, ids, decisions, recorded)
    other = _lesson(model, ids, others, recorded)
    if not _was_resorted(model):
        return not lesson.is_like(other) and any(other.sortings())
    return not lesson.is_like(other) or decisions.merged != others.merged  # also of senses that gave way


def _without_empty_senses(
    assignment: Assignment, recorded: int, options: FitOptions
) -> tuple[SenseModel, list[str | None]]:
    """A model of an assignment's first `recorded` senses and of the others that have a use, with their ids."""
    kept = np.union1d(np.arange(recorded), assignment.senses)
    timed = led_by(assignment.timed[:, kept], np.searchsorted(kept, assignment.senses))
    undated = normalise(assignment.undated[:, kept] + 1e-9)
    labels = [assignment.ids[column] for column in kept]
    ids = [None if label.startswith(_UNNAMED) else label for label in labels]
    return with_senses(assignment.model, timed, undated, options, among(assignment.tree, kept)), ids


def most_instructive(points: Floats, probabilities: Floats, uses: Ints, is_read: Bools) -> Ints:
    """Some uses, in the order in which their labels would teach most.

    The uses are put into small groups of like ones, which take turns, the most doubtful group first. So each answer
    settles many uses, and the next question is about others. Unread uses teach less, and come last.
    """
    unread = uses[~is_read[uses]]
    unread = unread[np.argsort(probabilities[unread].max(axis=1), kind="stable")]
    uses = uses[is_read[uses]]
    if not len(uses):
        return unread
    sample = uses[np.random.default_rng(0).permutation(len(uses))[:GRAPH_USES]]
    clusters = small_clusters(points[sample])
    members = np.eye(clusters.max() + 1)[clusters]
    groups = sense_likeness(points[uses], points[sample], members).argmax(axis=1)
    doubt = 1 - probabilities[uses].max(axis=1)
    group_doubt = np.bincount(groups, doubt)[groups]
    order = np.lexsort((-doubt, groups, -group_doubt))
    return np.append(uses[order][np.argsort(rank_within_group(groups[order]), kind="stable")], unread)
