"""From a request to a line of the log: each action's checks, and what it must record."""

from collections import Counter
from typing import Any

import numpy as np

from app.api.errors import InvalidError, NotFoundError
from app.entries import teaching
from app.entries.edited import EditedModel
from app.entries.schemas import edits as asked_for
from app.entries.uses import rows_at
from app.senses.training import fit_options
from scan_core.corpus.snippets import Place
from scan_core.entries.decisions import Edit, rows_in
from scan_core.entries.dividing import division
from scan_core.entries.sorting import Sorting

FAR_YEARS = 50  # outside the corpus, from which a year is taken for a typo
Change = dict[str, Any]


def checked_edit(stored: EditedModel, asked: asked_for.AnyEdit) -> Edit:
    """The edit that a request means. Naming a sense needs none of the model's arrays."""
    version = stored.version + 1
    change = asked.model_dump(exclude={"version", "editor", "insist"}, exclude_unset=True) | {"model": stored.row.id}
    sortings: list[Sorting] = []
    match asked:
        case asked_for.NameSense():
            change["sense"] = _known(stored, asked.sense)
        case asked_for.MergeSenses():
            change |= _merge(stored, asked.senses)
        case asked_for.SplitOff():
            change |= _uses(stored, asked.uses) | {"sense": f"e{version}"}
            if asked.parent:
                change["parent"] = _living(stored, asked.parent)
        case asked_for.DivideSense():
            sense = stored.sense_ids[stored.sense(asked.sense)]
            parts = [f"e{version}.{number}" for number in range(1, asked.parts + 1)]
            change |= {"sense": sense, "senses": parts}
            sortings = [division(stored.view, sense, parts, fit_options(stored.settings))]
        case asked_for.RejectSense():
            uses = np.isin(stored.model.likeliest, stored.family(asked.sense))
            change |= {"sense": stored.outline.resolved(asked.sense), "count": int(uses.sum())}
        case asked_for.MoveUses():
            change |= _uses(stored, asked.uses) | {"sense": _destination(stored, asked.sense)}
        case asked_for.ExcludeUses():
            change |= _uses(stored, asked.uses)
        case asked_for.RedateUses():
            _check_year(stored, asked.year, asked.insist)
            change["uses"] = _uses(stored, asked.uses)["uses"]
        case asked_for.Restore():
            change = _restoration(stored, asked) | {"action": "restore", "model": stored.row.id}
        case asked_for.Resort():
            change["flows"] = [flow.model_dump() for flow in teaching.flows(stored, teaching.proposal(stored))]
            if not change["flows"]:
                raise InvalidError(teaching.ADVICE)
            sortings = teaching.sortings(stored)
        case asked_for.Undo(action="undo"):
            change["edit"] = _undone(stored, asked.edit)
        case asked_for.Undo(edit=int()):
            raise InvalidError("Only `undo` takes an `edit`. Leave it out.")
    return Edit(version, change, sortings)


def _known(stored: EditedModel, sense_id: str) -> str:
    """A sense as it is shown. It may be rejected, or absent from this model."""
    if not stored.outline.knows(sense_id):
        stored.sense(sense_id)  # it names those that there are
    return stored.outline.resolved(sense_id)


def _living(stored: EditedModel, sense_id: str) -> str:
    sense = _known(stored, sense_id)
    if stored.outline.is_rejected(sense) and sense not in stored.sense_ids:
        raise NotFoundError(f"{stored.row.word!r} has no sense {sense_id!r}. It is rejected: restore it first.")
    return sense


def _destination(stored: EditedModel, sense_id: str) -> str:
    sense = _living(stored, sense_id)
    if sense in stored.decisions.divided:
        raise InvalidError(f"The sense {sense_id!r} is divided. Choose one of its sub-senses.")
    return sense


def _merge(stored: EditedModel, sense_ids: list[str]) -> Change:
    into, *others = dict.fromkeys(_living(stored, sense) for sense in sense_ids)
    if not others:
        raise InvalidError("These are one sense already. Name two different ones.")
    if set(others) & set(stored.outline.family_line(into)):
        raise InvalidError("A sense cannot go into its own sub-sense. Name the parent first.")
    return {"sense": into, "senses": others}


def _uses(stored: EditedModel, references: list[asked_for.UseReference]) -> Change:
    """The places of some uses, and how many of them each sense has now."""
    snippets = stored.fitted.snippets
    rows = rows_at(stored, snippets, list(dict.fromkeys((use.document, use.start) for use in references)))
    places = snippets.places(rows)
    senses = stored.model.likeliest[list(rows_in(stored.model.snippets, places).values())]
    return {"uses": places, "origins": Counter(stored.view.ids[sense] for sense in senses.tolist())}


def _check_year(stored: EditedModel, year: int, insisted: bool) -> None:
    span = stored.text.span
    if not insisted and not span.start - FAR_YEARS <= year <= span.end + FAR_YEARS:
        raise InvalidError(
            f"The year {year} lies over {FAR_YEARS} years outside the corpus's {span}. "
            "Check it for a typo, or set `insist`."
        )


def _restoration(stored: EditedModel, asked: asked_for.Restore) -> Change:
    if asked.sense and not asked.uses:
        sense = _known(stored, asked.sense)
        if sense not in stored.decisions.rejected:
            raise InvalidError(f"The sense {asked.sense!r} is not rejected. The entry lists those that are.")
        return {"sense": sense}
    if asked.sense or not asked.uses:
        raise InvalidError("Give either the `sense` or the `uses` to restore.")
    index = stored.corpus.index
    excluded: dict[tuple[str, int], Place] = {
        (index.keys[int(index.rows_of(np.array(place[0])))], place[1]): place
        for place in sorted(stored.decisions.excluded)
    }
    for use in asked.uses:
        if (use.document, use.start) not in excluded:
            raise InvalidError(
                f"The use at {use.start} in {use.document!r} is not excluded. See `excluded` for those that are."
            )
    return {"uses": [excluded[use.document, use.start] for use in asked.uses]}


def _undone(stored: EditedModel, version: int | None) -> int:
    standing = stored.decisions.standing
    if not standing:
        raise InvalidError("There is no edit to undo.")
    if version is not None and version not in standing:
        raise InvalidError(f"Edit {version} cannot be undone: it is undone already, is an undo, or is not there.")
    return version or max(standing)
