"""What a model does to an editor's work that the editor should look at."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.entries.identity import Ledger, Partition
from scan_core.entries.outline import Outline
from scan_core.entries.view import Conflict, View
from scan_core.senses.model import SenseModel

Kind = Literal["sense_lost", "sense_changed", "use_lost", "rejection_changed", "edit_conflict"]
SAME = 0.5  # the least overlap at which a sense still counts as what the editor saw
_CONFLICTS: dict[Conflict, str] = {
    "rejections": "All of this model's uses are in rejected senses, so they are shown. Restore a sense, or train with "
    "more senses.",
    "exclusions": "All of this model's uses are excluded, so they are shown. Restore some, or train on more text.",
    "years": "A redated use lies too many periods from the others, so it has its document's year. Train with longer "
    "periods, or redate it.",
}


@dataclass(frozen=True)
class Concern:
    kind: Kind
    detail: str
    sense: str | None = None


def absent_senses(view: View, outline: Outline) -> list[str]:
    """The senses that an editor has worked on, and not rejected, of which a view shows nothing."""
    shown = {kin for sense in view.ids for kin in outline.family_line(sense)}
    edited = {outline.resolved(sense) for sense in outline.decisions.senses}
    return sorted(sense for sense in edited - shown if not outline.is_rejected(sense))


def concerns(
    fitted: SenseModel, view: View, outline: Outline, ledger: Ledger, title: Callable[[str], str]
) -> list[Concern]:
    """The conflicts of a view, and the edited senses that it lacks or has changed. `title` names a sense."""
    found = [Concern("edit_conflict", _CONFLICTS[conflict]) for conflict in view.conflicts]
    for sense in absent_senses(view, outline):
        detail = f"The sense {title(sense)} has no counterpart in this model."
        found.append(Concern("sense_lost", detail + _whereabouts(sense, view, outline, ledger, title), sense))
    return [*found, *_changes(fitted, view, outline, ledger, title)]


def _whereabouts(sense: str, view: View, outline: Outline, ledger: Ledger, title: Callable[[str], str]) -> str:
    had, _ = _footprint(view.model.snippets.spots, ledger, outline, sense)
    if not had.any():
        return ""
    heirs = np.bincount(view.model.likeliest[had])
    return f" {heirs.max():,} of its uses are now under {title(view.ids[int(heirs.argmax())])}."


def _changes(
    fitted: SenseModel, view: View, outline: Outline, ledger: Ledger, title: Callable[[str], str]
) -> Iterator[Concern]:
    """Each sense is compared with its footprint. Edits since the last training are left out: the editor saw those."""
    then = replace(outline, decisions=outline.decisions.as_of(ledger.version))
    partition = Partition.as_edited(fitted, then)
    lines = [then.family_line(sense) for sense in partition.named]
    is_shown = np.isin(partition.spots, view.model.snippets.spots)
    shown_senses = {kin for sense in view.ids for kin in outline.family_line(sense)}
    for sense in sorted({then.resolved(sense) for sense in then.decisions.senses}):
        had, known = _footprint(partition.spots, ledger, then, sense)
        has = np.array([sense in line for line in lines])[partition.senses] & known
        kept, taken, lost = (int(uses.sum()) for uses in (had & has, has & ~had, had & ~has))
        if then.is_rejected(sense) and outline.is_rejected(sense):
            back = int((had & ~has & is_shown).sum())
            if (back or taken) and "rejections" not in view.conflicts:
                yield Concern("rejection_changed", _rejection(title(sense), back, taken), sense)
        elif sense in shown_senses:
            is_meant_to_grow = sense in then.decisions.made
            if kept < SAME * (kept + lost + (0 if is_meant_to_grow else taken)):
                detail = f"it kept {kept:,} of its {kept + lost:,} uses, and took {taken:,} from others"
                yield Concern("sense_changed", f"The sense {title(sense)} changed: {detail}.", sense)


def _rejection(title: str, back: int, taken: int) -> str:
    returned = [f"{back:,} of its uses are shown again, under other senses"] if back else []
    swallowed = [f"it hides {taken:,} uses that were shown before"] if taken else []
    return f"The rejected sense {title} changed: {', and '.join(returned + swallowed)}."


def _footprint(spots: Ints, ledger: Ledger, outline: Outline, head: str) -> tuple[Bools, Bools]:
    """(N,) which of some uses a sense and its sub-senses had when the editor saw it, and which existed then."""
    return ledger.uses_of([sense for sense in ledger.senses if head in outline.family_line(sense)], spots)
