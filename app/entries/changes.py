"""From a request to a line of the log: each action's checks, and what it must record."""

from collections import Counter
from itertools import compress
from typing import Any

import numpy as np

from app.api.errors import ConflictError, InvalidError, NotFoundError
from app.corpora.documents import key_of
from app.entries import teaching
from app.entries.edited import EditedModel
from app.entries.schemas import edits as schemas
from app.entries.uses import rows_at
from app.senses.schemas import fit_options
from scan_core.dates import parse_date
from scan_core.dates.outliers import is_future
from scan_core.days import Dates
from scan_core.entries.decisions import Edit, rows_in
from scan_core.entries.dividing import division
from scan_core.entries.reshaping import reach
from scan_core.entries.sorting import Sorting
from scan_core.spans import Span
from scan_core.targets.snippets import Place

FAR_YEARS = 50  # a year that lies further than this outside the corpus is taken for a typo
_NOT_LOGGED = {"version", "editor", "insist", "source"}
Change = dict[str, Any]


def checked_edit(stored: EditedModel, request: schemas.AnyEdit) -> Edit:
    """The edit that a request means. Naming a sense needs none of the model's arrays."""
    version = stored.version + 1
    change = request.model_dump(exclude=_NOT_LOGGED, exclude_unset=True) | {"model": stored.row.id}
    sortings: list[Sorting] = []
    match request:
        case schemas.NameSense():
            change["sense"] = _known_sense(stored, _unmerged(stored, request.sense))
        case schemas.PlaceSense():
            change |= _placing(stored, request)
        case schemas.MergeSenses():
            change |= _merge(stored, request.senses)
        case schemas.SplitOff():
            change |= _places_and_origins(stored, request.uses) | {"sense": f"e{version}"}
            if request.parent:
                change["parent"] = _living_sense(stored, request.parent)
        case schemas.DivideSense():
            sense = stored.sense_ids[stored.sense(_unmerged(stored, request.sense))]
            parts = [f"e{version}.{number}" for number in range(1, request.parts + 1)]
            change |= {"sense": sense, "senses": parts}
            sortings = [division(stored.view, sense, parts, fit_options(stored.settings))]
        case schemas.RejectSense():
            use_count = int(stored.uses_under(_unmerged(stored, request.sense)).sum())
            change |= {"sense": stored.outline.resolved(request.sense), "count": use_count}
        case schemas.MoveUses():
            change |= _places_and_origins(stored, request.uses) | {"sense": _destination(stored, request.sense)}
            if request.source:
                _require_source(stored, request.uses, request.source)
        case schemas.ExcludeUses():
            change |= _places_and_origins(stored, request.uses)
        case schemas.RedateUses():
            change = {"action": "redate", "model": stored.row.id, **_new_date(stored, request)}
            change["uses"] = _places_and_origins(stored, request.uses)["uses"]
        case schemas.Restore():
            change = _restoration(stored, request) | {"action": "restore", "model": stored.row.id}
        case schemas.Resort():
            change["flows"] = _flows(stored)
            sortings = teaching.sortings(stored)
        case schemas.Undo(action="undo"):
            change["edit"] = _version_to_undo(stored, request.edit)
            change["dependents"] = stored.decisions.dependents(change["edit"])
        case schemas.Undo(edit=int()):
            raise InvalidError("Only `undo` takes an `edit`. Leave it out.")
    return Edit(version, change, sortings)


def _known_sense(stored: EditedModel, sense_id: str) -> str:
    """The id under which a sense is shown. It may be rejected, or absent from this model."""
    if not stored.outline.knows(sense_id):
        stored.sense(sense_id)  # raises the error that names those that there are
    return stored.outline.resolved(sense_id)


def _unmerged(stored: EditedModel, sense_id: str) -> str:
    """A sense that is to be edited as a whole. One that was merged is refused, or the edit would fall on another."""
    into = stored.outline.resolved(sense_id)
    if into != sense_id:
        raise InvalidError(
            f"That sense ({sense_id}) has been merged into {stored.title(into)}. Edit that one, or undo the merge."
        )
    return sense_id


def _living_sense(stored: EditedModel, sense_id: str) -> str:
    """The id under which a sense is shown. A rejected one is refused."""
    sense = _known_sense(stored, sense_id)
    if stored.outline.is_rejected(sense) and sense not in stored.sense_ids:
        raise NotFoundError(f"{stored.row.word!r} has no sense {sense_id!r}. It is rejected: restore it first.")
    return sense


def _destination(stored: EditedModel, sense_id: str) -> str:
    """The id of a sense into which uses can be moved."""
    sense = _living_sense(stored, sense_id)
    if sense in stored.decisions.divided:
        raise InvalidError(f"The sense {stored.title(sense)} is divided. Choose one of its sub-senses.")
    return sense


def _placing(stored: EditedModel, request: schemas.PlaceSense) -> Change:
    """A sense and its new parent, which is None at the top."""
    sense = _living_sense(stored, _unmerged(stored, request.sense))
    parent = _living_sense(stored, request.parent) if request.parent else None
    if parent and sense in stored.outline.family_line(parent):
        raise InvalidError("A sense cannot stand under itself, or under its own sub-sense. Lift that one first.")
    if request.kind == "usage" and not parent:
        raise InvalidError("A usage stands under a meaning. Give its `parent`.")
    return {"sense": sense, "parent": parent}


def _merge(stored: EditedModel, sense_ids: list[str]) -> Change:
    """The sense that the others go into, and those others."""
    into, *others = dict.fromkeys(_living_sense(stored, sense) for sense in sense_ids)
    if not others:
        raise InvalidError("These are one sense already. Name two different ones.")
    for sense in sense_ids:
        _unmerged(stored, sense)
    if set(others) & set(stored.outline.family_line(into)):
        raise InvalidError("A sense cannot go into its own sub-sense. Name the parent first.")
    return {"sense": into, "senses": others}


def _places_and_origins(stored: EditedModel, references: list[schemas.UseReference]) -> Change:
    """The places of some uses, and how many of them each sense has now."""
    snippets = stored.fitted.snippets
    distinct = list(dict.fromkeys((use.document, use.start) for use in references))
    places = snippets.places(rows_at(stored, snippets, distinct))
    shown_rows = list(rows_in(stored.model.snippets, places).values())  # without those that edits have left out
    senses = stored.model.likeliest[shown_rows].tolist()
    return {"uses": places, "origins": Counter(stored.view.ids[sense] for sense in senses)}


def _require_source(stored: EditedModel, references: list[schemas.UseReference], source: str) -> None:
    """Refuse some uses unless the timeline counts all of them under a sense."""
    snippets = stored.fitted.snippets
    spots = snippets.spots[rows_at(stored, snippets, [(use.document, use.start) for use in references])]
    is_under_source = np.array(stored.sense_ids)[stored.model.likeliest] == stored.outline.resolved(source)
    has_left = ~np.isin(spots, stored.model.snippets.spots[is_under_source])
    if has_left.any():
        raise ConflictError(
            f"{has_left.sum():,} of these uses no longer have the sense {source}. Read them again.",
            uses=[use.model_dump() for use in compress(references, has_left)],
        )


def _flows(stored: EditedModel) -> list[dict[str, Any]]:
    """How many uses re-sorting would move between each two senses. It is refused if none would move."""
    flows = teaching.flows(stored, teaching.proposal(stored))
    if not flows:
        raise InvalidError(teaching.ADVICE)
    return [flow.model_dump() for flow in flows]


def _new_date(stored: EditedModel, request: schemas.RedateUses) -> Change:
    """The `year` of a redating, and its `date` if that is finer."""
    given = request.year if request.date is None else request.date
    span = Span(given, given) if isinstance(given, int) else Span.of_days(*parse_date(given).first_and_last_day)
    dates = Dates.between([span.first_day], [span.last_day])
    year = int(dates.years[0])
    _check_year(stored, year, request.insist)
    interval = stored.model.periods.interval
    if reach(stored.fitted, 1).too_coarse(dates).any():
        raise InvalidError(f"The date {span.label} is longer than the periods of {interval}. Give a finer one.")
    return {"year": year} if span == Span(year, year) else {"year": year, "date": span.label}


def _check_year(stored: EditedModel, year: int, insisted: bool) -> None:
    span = stored.date_totals.usual_span
    if not insisted and is_future(year) and year > span.end:
        raise InvalidError(f"The year {year} lies in the future. Check it for a typo, or set `insist`.")
    if not insisted and not span.start - FAR_YEARS <= year <= span.end + FAR_YEARS:
        raise InvalidError(
            f"The year {year} lies over {FAR_YEARS} years outside the corpus's {span}. "
            "Check it for a typo, or set `insist`."
        )


def _restoration(stored: EditedModel, request: schemas.Restore) -> Change:
    """The rejected sense, or the places of the excluded uses, that are to be brought back."""
    if request.sense and not request.uses:
        sense = _known_sense(stored, request.sense)
        if sense not in stored.decisions.rejected:
            raise InvalidError(f"The sense {request.sense!r} is not rejected. The entry lists those that are.")
        return {"sense": sense}
    if request.uses and not request.sense:
        return {"uses": _excluded_places(stored, request.uses)}
    raise InvalidError("Give either the `sense` or the `uses` to restore.")


def _excluded_places(stored: EditedModel, references: list[schemas.UseReference]) -> list[Place]:
    """The places of some uses, all of which must be excluded."""
    excluded: dict[tuple[str, int], Place] = {}
    for number, start, end in sorted(stored.decisions.excluded):
        excluded[key_of(stored.corpus, number), start] = number, start, end
    for use in references:
        if (use.document, use.start) not in excluded:
            raise InvalidError(
                f"The use at {use.start} in {use.document!r} is not excluded. See `excluded` for those that are."
            )
    return [excluded[use.document, use.start] for use in references]


def _version_to_undo(stored: EditedModel, version: int | None) -> int:
    """The edit that an undo takes back: the one that it names, or else the last that stands."""
    standing = stored.decisions.standing
    if not standing:
        raise InvalidError("There is no edit to undo.")
    if version is not None and version not in standing:
        raise InvalidError(f"Edit {version} cannot be undone: it is undone already, is an undo, or is not there.")
    return version or max(standing)
