"""A model as it reads with an editor's work. This never fails: an edit that cannot be applied becomes a conflict."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.days import Dates
from scan_core.entries.assignment import Assignment, assignment_after, sortings_for
from scan_core.entries.decisions import Decisions, rows_in
from scan_core.entries.numbering import sections
from scan_core.entries.outline import Outline
from scan_core.entries.reshaping import Changes, reach, reshaped
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.senses.tree import WORDED, Branch

# The edits that a view had to leave aside.
Conflict = Literal["rejections", "exclusions", "far_dates", "coarse_dates"]


@dataclass(frozen=True)
class View:
    ids: Sequence[str]  # (E,)
    model: SenseModel
    hidden: dict[str, Ints] = field(default_factory=dict)  # each rejected sense's uses, as rows of the fitted model
    conflicts: Sequence[Conflict] = ()


def view_of(fitted: SenseModel, outline: Outline, options: FitOptions) -> View:
    """The model with its edits, and its senses in the entry's order. Of those left empty, it shows the recorded."""
    if outline.decisions.reshapes:
        view, order = _edited(fitted, outline, options)
    else:
        view, order = View(outline.naming.ids, fitted), []
    tree = sections(view.ids, outline, lambda sense: part_of_speech(sense, view, outline), order)
    ids = [sense for section in tree for sense in section.numbers if sense in view.ids]
    model = view.model if ids == list(view.ids) else view.model.reordered(np.array(list(map(view.ids.index, ids))))
    wordings = {sense: branch.wording for sense, branch in zip(outline.naming.ids, fitted.tree, strict=True)}
    branches = tuple(_branch(sense, ids, outline, wordings.get(sense)) for sense in ids)
    return replace(view, ids=ids, model=model if branches == model.tree else replace(model, tree=branches))


def part_of_speech(sense: str, view: View, outline: Outline) -> str | None:
    """An editor's, or else the commonest among a sense's uses or, if it has none, among those of its sub-senses."""
    family = [place for place, member in enumerate(view.ids) if sense in outline.family_line(member)]
    places = [view.ids.index(sense)] if sense in view.ids else family
    return outline.given_pos(sense) or view.model.snippets.commonest_tag(np.isin(view.model.likeliest, places))


def _branch(sense: str, ids: Sequence[str], outline: Outline, wording: str | None) -> Branch:
    """The place of a sense among some that have uses. Its parent there is the nearest of those above it."""
    _, *above = outline.family_line(sense)
    kind = outline.kind(sense)
    parent = next((ids.index(kin) for kin in above if kin in ids), None)
    return Branch(kind, parent, wording if kind in WORDED else None)


def _edited(fitted: SenseModel, outline: Outline, options: FitOptions) -> tuple[View, list[str]]:
    """The model with its edits, and all senses in the model's order, with those that the edits left without uses."""
    decisions = outline.decisions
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

    ids = _shown_ids(assignment, outline, is_rejected, excluded)
    columns = np.array([ids.index(owner) if owner in ids else -1 for owner in owners])
    if sortings:
        base = assignment.as_model(options)  # it has the moves already
        moves = np.full(len(dates), -1)
    else:
        base = fitted
        moves = np.where(assignment.confirmed, columns[assignment.senses], -1)
    left_out = excluded | is_rejected[assignment.senses]
    changes = Changes(senses=len(ids), owners=columns[: base.senses], moves=moves, excluded=left_out, dates=dates)
    hidden = _hidden_uses(assignment.senses, owners, is_rejected, outline)
    return View(ids, reshaped(base, changes), hidden, conflicts), owners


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


def _shown_ids(assignment: Assignment, outline: Outline, is_rejected: Bools, excluded: Bools) -> list[str]:
    """The senses that a view shows.

    They are those that are not rejected and have a use. One without uses is shown if it is recorded, or if the model
    gave it none, unless it was divided.
    """
    decisions = outline.decisions
    owners = [decisions.resolved(sense) for sense in assignment.ids]
    inhabited = {owners[column] for column in np.unique(assignment.senses[~excluded])}
    fitted_sizes = assignment.model.counts.sum(axis=0)
    never_used = [sense for sense, size in zip(outline.columns, fitted_sizes, strict=False) if not size]
    kept_empty = {*outline.naming.recorded, *never_used} - decisions.divided
    candidates = list(dict.fromkeys(owners[column] for column in np.flatnonzero(~is_rejected)))
    return [sense for sense in candidates if sense in inhabited or sense in kept_empty]


def _hidden_uses(use_senses: Ints, owners: list[str], is_rejected: Bools, outline: Outline) -> dict[str, Ints]:
    """The uses that each rejected sense hides, with those of its sub-senses."""
    family_lines = [outline.family_line(owner) for owner in owners]
    hidden: dict[str, Ints] = {}
    for sense in sorted(outline.decisions.rejected):
        is_under_sense = np.array([sense in line for line in family_lines])
        hidden[sense] = np.flatnonzero((is_rejected & is_under_sense)[use_senses])
    return hidden
