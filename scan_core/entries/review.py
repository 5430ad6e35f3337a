"""What a model does to an editor's work that the editor should look at."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.entries.decisions import rows_in
from scan_core.entries.identity import Ledger, Partition
from scan_core.entries.outline import Outline
from scan_core.entries.view import Conflict, View
from scan_core.senses.model import SenseModel

Kind = Literal["sense_lost", "sense_changed", "use_lost", "rejection_changed", "edit_conflict"]
LEAST_OVERLAP = 0.5  # the least overlap at which a sense still counts as what the editor saw
_CONFLICTS: dict[Conflict, str] = {
    "rejections": "All of this model's uses are in rejected senses, so they are shown. Restore a sense, or train with "
    "more senses.",
    "exclusions": "All of this model's uses are excluded, so they are shown. Restore some, or train on more text.",
    "far_dates": "A redated use lies too many periods from the others, so it has its document's date. Train with "
    "longer periods, or redate it.",
    "coarse_dates": "A redated use has a date that is longer than the periods, so it has its document's date. Train "
    "with longer periods, or redate it more finely.",
}


@dataclass(frozen=True)
class Concern:
    kind: Kind
    detail: str
    sense: str | None = None


def absent_senses(view: View, outline: Outline) -> list[str]:
    """The senses that an editor has worked on, and not rejected, of which a view shows nothing."""
    edited = {outline.resolved(sense) for sense in outline.decisions.senses}
    return sorted(sense for sense in edited - _shown_senses(view, outline) if not outline.is_rejected(sense))


def concerns(
    fitted: SenseModel, view: View, outline: Outline, ledger: Ledger, title: Callable[[str], str]
) -> list[Concern]:
    """The conflicts of a view, and the edited senses that it lacks or has changed. `title` names a sense."""
    conflicts = [Concern("edit_conflict", _CONFLICTS[conflict]) for conflict in view.conflicts]
    losses = [_loss(sense, view, outline, ledger, title) for sense in _lost_senses(fitted, view, outline)]
    return [*conflicts, *losses, *_changes(fitted, view, outline, ledger, title)]


def _lost_senses(fitted: SenseModel, view: View, outline: Outline) -> list[str]:
    """The absent senses that the model lacks, and not those from which the editor has taken all uses."""
    decisions = outline.decisions
    had_uses = set(outline.columns)
    for edit in decisions.standing.values():
        sorted_this_model = edit.sortings and edit.change["model"] == outline.naming.model
        if edit.action in ("move", "split") and rows_in(fitted.snippets, edit.places):
            had_uses.add(edit.sense)
        elif sorted_this_model or (edit.action == "divide" and edit.sense in had_uses):
            had_uses |= edit.senses
    emptied = {ancestor for sense in had_uses for ancestor in outline.family_line(sense)}
    return [sense for sense in absent_senses(view, outline) if sense not in emptied]


def _shown_senses(view: View, outline: Outline) -> set[str]:
    """The senses of a view, and those that they are under."""
    return {ancestor for sense in view.ids for ancestor in outline.family_line(sense)}


def _loss(sense: str, view: View, outline: Outline, ledger: Ledger, title: Callable[[str], str]) -> Concern:
    """The concern about a sense that a view lacks. It says where most of its uses went."""
    detail = f"The sense {title(sense)} has no counterpart in this model."
    had, _ = _footprint(view.model.snippets.spots, ledger, outline, sense)
    if had.any():
        counts = np.bincount(view.model.likeliest[had])
        detail += f" {counts.max():,} of its uses are now under {title(view.ids[int(counts.argmax())])}."
    return Concern("sense_lost", detail, sense)


def _changes(
    fitted: SenseModel, view: View, outline: Outline, ledger: Ledger, title: Callable[[str], str]
) -> Iterator[Concern]:
    """A concern for each edited sense whose uses differ too much from those that it had when the editor saw it.

    Edits since the last training are left out: the editor saw those.
    """
    at_training = replace(outline, decisions=outline.decisions.as_of(ledger.version))
    partition = Partition.as_edited(fitted, at_training)
    family_lines = [at_training.family_line(sense) for sense in partition.named]
    is_shown = np.isin(partition.spots, view.model.snippets.spots)
    shown_senses = _shown_senses(view, outline)
    for sense in sorted({at_training.resolved(sense) for sense in at_training.decisions.senses}):
        had, known = _footprint(partition.spots, ledger, at_training, sense)
        is_under_sense = np.array([sense in line for line in family_lines])
        has = is_under_sense[partition.senses] & known
        kept = int((had & has).sum())
        lost = int((had & ~has).sum())
        gained = int((has & ~had).sum())

        if at_training.is_rejected(sense) and outline.is_rejected(sense):
            shown_again = int((had & ~has & is_shown).sum())
            if (shown_again or gained) and "rejections" not in view.conflicts:
                yield Concern("rejection_changed", _rejection_detail(title(sense), shown_again, gained), sense)
        elif sense in shown_senses:
            is_meant_to_grow = sense in at_training.decisions.created_senses
            compared = kept + lost if is_meant_to_grow else kept + lost + gained
            if kept < LEAST_OVERLAP * compared:
                detail = f"it kept {kept:,} of its {kept + lost:,} uses, and took {gained:,} from others"
                yield Concern("sense_changed", f"The sense {title(sense)} changed: {detail}.", sense)


def _rejection_detail(title: str, shown_again: int, newly_hidden: int) -> str:
    clauses = []
    if shown_again:
        clauses.append(f"{shown_again:,} of its uses are shown again, under other senses")
    if newly_hidden:
        clauses.append(f"it hides {newly_hidden:,} uses that were shown before")
    return f"The rejected sense {title} changed: {', and '.join(clauses)}."


def _footprint(spots: Ints, ledger: Ledger, outline: Outline, sense: str) -> tuple[Bools, Bools]:
    """(N,) which of some uses a sense and its sub-senses had when the editor saw it, and which existed then."""
    return ledger.uses_of([member for member in ledger.senses if sense in outline.family_line(member)], spots)
