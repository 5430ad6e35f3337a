"""A model as it reads with an editor's work. This never fails: an edit that cannot be applied becomes a conflict."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.days import Dates
from scan_core.entries.assignment import Assignment, assignment_after, sortings_for
from scan_core.entries.decisions import Decisions, rows_in
from scan_core.entries.outline import Outline
from scan_core.entries.reshaping import Changes, reach, reshaped
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

# The edits that a view had to leave aside.
Conflict = Literal["rejections", "exclusions", "far_dates", "coarse_dates"]


@dataclass(frozen=True)
class View:
    ids: Sequence[str]  # (E,)
    model: SenseModel
    hidden: dict[str, Ints] = field(default_factory=dict)  # each rejected sense's uses, as rows of the fitted model
    conflicts: Sequence[Conflict] = ()


def view_of(fitted: SenseModel, outline: Outline, options: FitOptions, lasting: Sequence[str] = ()) -> View:
    """The model with its edits. A sense that they leave without uses is not shown, unless it is `lasting`."""
    decisions = outline.decisions
    if not decisions.reshapes:
        return View(outline.naming.ids, fitted)
    sortings = sortings_for(outline)
    assignment = assignment_after(fitted, outline, sortings)
    owners = [decisions.resolved(sense) for sense in assignment.ids]  # the sense under which each is shown
    is_rejected = np.array([outline.is_rejected(sense) for sense in owners])
    excluded = np.zeros(len(fitted.snippets), bool)
    excluded[list(rows_in(fitted.snippets, decisions.excluded).values())] = True

    conflicts: list[Conflict] = []
    if excluded.all():
        conflicts.append("exclusions")
        excluded[:] = False
    if (is_rejected[assignment.senses] | excluded).all():
        conflicts.append("rejections")
        is_rejected[:] = False
    dates, date_conflicts = _use_dates(fitted, decisions, len(owners))
    conflicts += date_conflicts

    ids = _shown_ids(assignment, outline, is_rejected, excluded, lasting)
    columns = np.array([ids.index(owner) if owner in ids else -1 for owner in owners])
    if sortings:
        base = assignment.as_model(options)  # it has the moves already
        moves = np.full(len(dates), -1)
    else:
        base = fitted
        moves = np.where(assignment.confirmed, columns[assignment.senses], -1)
    left_out = excluded | is_rejected[assignment.senses]
    changes = Changes(senses=len(ids), owners=columns[: base.senses], moves=moves, excluded=left_out, dates=dates)
    return View(ids, reshaped(base, changes), _hidden_uses(assignment.senses, owners, is_rejected, outline), conflicts)


def _use_dates(fitted: SenseModel, decisions: Decisions, senses: int) -> tuple[Dates, list[Conflict]]:
    """(N,) each use's date, and why the time axis cannot hold some of those that an editor gave."""
    dates = fitted.snippets.dates
    rows = rows_in(fitted.snippets, decisions.dates)
    if not rows:
        return dates, []
    uses = np.array(list(rows.values()))
    spans = [decisions.dates[place] for place in rows]
    given = Dates.between([span.first_day for span in spans], [span.last_day for span in spans])
    periods = reach(fitted, senses)
    is_held = periods.holds(given)
    is_coarse = periods.too_coarse(given)
    # A year among months is no conflict if the document's own month lies in it.
    agrees = (given.first_days <= dates.days[uses]) & (dates.days[uses] <= given.last_days)
    conflicts: list[Conflict] = []
    if (~is_held & ~is_coarse).any():
        conflicts.append("far_dates")
    if (is_coarse & ~agrees).any():
        conflicts.append("coarse_dates")
    days, lengths = dates.days.copy(), dates.lengths.copy()
    days[uses[is_held]] = given.days[is_held]
    lengths[uses[is_held]] = given.lengths[is_held]
    return Dates(days, lengths), conflicts


def _shown_ids(
    assignment: Assignment, outline: Outline, is_rejected: Bools, excluded: Bools, lasting: Sequence[str]
) -> list[str]:
    """The senses that a view shows, in their order.

    They are those that are not rejected and have a use. One without uses is shown if it is `lasting`, or if the model
    gave it none, unless it was divided.
    """
    decisions = outline.decisions
    owners = [decisions.resolved(sense) for sense in assignment.ids]
    inhabited = {owners[column] for column in np.unique(assignment.senses[~excluded])}
    fitted_sizes = assignment.model.counts.sum(axis=0)
    never_used = [sense for sense, size in zip(outline.columns, fitted_sizes, strict=False) if not size]
    kept_empty = {*lasting, *never_used} - decisions.divided
    candidates = list(dict.fromkeys(owners[column] for column in np.flatnonzero(~is_rejected)))
    shown = [sense for sense in candidates if sense in inhabited or sense in kept_empty]
    return _in_family_order(shown, candidates, outline)


def _in_family_order(shown: list[str], order: list[str], outline: Outline) -> list[str]:
    """The senses in `order`, but with sub-senses straight after their parent, or in its place."""
    ranks = {sense: rank for rank, sense in enumerate(order)}

    def ranks_from_the_top(sense: str) -> list[int]:
        return [ranks.get(ancestor, len(ranks)) for ancestor in reversed(outline.family_line(sense))]

    return sorted(shown, key=ranks_from_the_top)


def _hidden_uses(use_senses: Ints, owners: list[str], is_rejected: Bools, outline: Outline) -> dict[str, Ints]:
    """The uses that each rejected sense hides, with those of its sub-senses."""
    family_lines = [outline.family_line(owner) for owner in owners]
    hidden: dict[str, Ints] = {}
    for sense in sorted(outline.decisions.rejected):
        is_under_sense = np.array([sense in line for line in family_lines])
        hidden[sense] = np.flatnonzero((is_rejected & is_under_sense)[use_senses])
    return hidden
