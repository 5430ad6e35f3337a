"""A model as it reads with an editor's work. This never fails: an edit that cannot be applied becomes a conflict."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.entries.assignment import assigned, sortings_for
from scan_core.entries.decisions import Decisions, rows_in
from scan_core.entries.outline import Outline
from scan_core.entries.reshaping import Changes, reach, reshaped
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions

Conflict = Literal["rejections", "exclusions", "years"]  # the edits that a view had to leave aside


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
    assignment = assigned(fitted, outline, sortings)
    owners = [decisions.resolved(sense) for sense in assignment.ids]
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
    years, all_redated = _years(fitted, decisions, len(owners))
    if not all_redated:
        conflicts.append("years")

    sizes = np.bincount(assignment.senses[~excluded], minlength=len(owners))
    unused = [sense for sense, size in zip(outline.columns, fitted.counts.sum(axis=0), strict=False) if not size]
    kept_empty = {*lasting, *unused} - decisions.divided
    inhabited = {owner for owner, size in zip(owners, sizes, strict=True) if size} | kept_empty
    candidates = dict.fromkeys(owner for owner, rejected in zip(owners, is_rejected, strict=True) if not rejected)
    ids = _in_family_order([sense for sense in candidates if sense in inhabited], list(candidates), outline)
    columns = np.array([ids.index(owner) if owner in ids else -1 for owner in owners])

    if sortings:
        base, moves = assignment.as_model(options), np.full(len(years), -1)
    else:
        base, moves = fitted, np.where(assignment.confirmed, columns[assignment.senses], -1)
    left_out = excluded | is_rejected[assignment.senses]
    model = reshaped(base, Changes(len(ids), columns[: base.senses], moves, left_out, years))
    return View(ids, model, _hidden(assignment.senses, owners, is_rejected, outline), conflicts)


def _years(fitted: SenseModel, decisions: Decisions, senses: int) -> tuple[Ints, bool]:
    """(N,) each use's year, and whether the time axis can reach all that an editor gave."""
    years = fitted.snippets.years.copy()
    reachable, redated = reach(fitted, senses), rows_in(fitted.snippets, decisions.years)
    within = {
        use: year
        for place, use in redated.items()
        if reachable.start <= (year := decisions.years[place]) <= reachable.end
    }
    years[list(within)] = list(within.values())
    return years, len(within) == len(redated)


def _in_family_order(shown: list[str], order: list[str], outline: Outline) -> list[str]:
    """The senses in `order`, but with sub-senses straight after their parent, or in its place."""
    ranks = {sense: rank for rank, sense in enumerate(order)}
    return sorted(shown, key=lambda sense: [ranks.get(kin, len(ranks)) for kin in outline.family_line(sense)[::-1]])


def _hidden(senses: Ints, owners: list[str], is_rejected: Bools, outline: Outline) -> dict[str, Ints]:
    lines = [outline.family_line(owner) for owner in owners]
    return {
        sense: np.flatnonzero((is_rejected & [sense in line for line in lines])[senses])
        for sense in sorted(outline.decisions.rejected)
    }
