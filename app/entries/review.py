"""What retraining changed, and which edits it puts in doubt."""

from dataclasses import replace
from itertools import compress
from typing import Literal

import numpy as np

from app.api.errors import InvalidError, NotFoundError
from app.api.schemas import Page, PageRequest
from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus
from app.corpora.documents import quotable, quote, revisions
from app.corpora.tables import documents
from app.entries.edited import EditedModel
from app.entries.schemas.entries import Concern, Diff, MovedUse, SenseDiff
from app.entries.schemas.timelines import Use
from app.entries.store import read_ledger
from app.entries.timelines import sense_title
from app.entries.uses import quotations_of
from app.senses.lookup import find_model
from app.senses.tables import models
from scan_core.arrays import Ints
from scan_core.entries import review
from scan_core.entries.decisions import rows_in
from scan_core.entries.differences import Difference
from scan_core.entries.identity import Ledger
from scan_core.targets.snippets import Place

_MOVED_LISTED = 20
_LOST_LISTED = 100
_USE_LOST = "An edited use in “{}” is not in the model: the text around it was rewritten, or lies outside its years."


def diff(stored: EditedModel, against: str | None) -> Diff:
    """How a model's senses and uses differ from those of an earlier one: `against`, or else the one before."""
    old, new = _compared(stored, against)
    difference = _difference(old, new)
    shared_uses = int(difference.shared.sum())
    return Diff(
        word=stored.row.word,
        model=stored.row.id,
        against=old.row.id,
        added_uses=len(new.model.snippets) - shared_uses,
        removed_uses=len(old.model.snippets) - shared_uses,
        moved_uses=len(difference.moved),
        moved=_as_now(stored, new, difference.moved[:_MOVED_LISTED]),
        senses=[_sense_diff(old, new, stored, difference, place) for place in range(len(difference.ids))],
        review=concerns(stored),
    )


def moved_uses(stored: EditedModel, against: str | None, paging: PageRequest) -> Page[MovedUse]:
    """The uses to which a training gave another sense than they had in an earlier model, oldest first."""
    old, new = _compared(stored, against)
    difference = _difference(old, new)
    rows = difference.moved[paging.slice]
    items = []
    for use, row, place in zip(_as_now(stored, new, rows), rows, difference.former[paging.slice], strict=True):
        former, given = difference.ids[place], new.sense_ids[new.model.likeliest[row]]
        senses = {"former_sense": former, "former_label": _naming(former, stored, old).label(former)}
        senses |= {"given_sense": given, "given_label": _naming(given, stored, new).label(given)}
        items.append(MovedUse(**dict(use), **senses))
    return paging.page(items, len(difference.moved))


def concerns(stored: EditedModel) -> list[Concern]:
    """What an editor should look at, until the model is marked as reviewed. It needs no earlier model."""
    corpus = stored.corpus
    decisions = stored.decisions
    if not stored.version or stored.row.id in decisions.reviewed:
        return []
    with corpus.db.read() as connection:
        ledger = read_ledger(connection, corpus, stored.row.word) or Ledger()
    ledger = ledger.carried(corrections_of(corpus), stored.row.corpus_version)
    about_senses = review.concerns(stored.fitted, stored.view, stored.outline, ledger, stored.title)
    edited_places = {*decisions.moves, *decisions.excluded, *decisions.dates}
    lost_places = sorted(edited_places - set(rows_in(stored.fitted.snippets, edited_places)))
    return [*(Concern(**vars(concern)) for concern in about_senses), *_lost_uses(corpus, lost_places)]


def _lost_uses(corpus: Corpus, places: list[Place]) -> list[Concern]:
    """A concern for each of some uses, unless its document was deleted. It has a quotation until the text is erased."""
    columns = documents.c.number, documents.c.key, documents.c.is_deleted
    rows = revisions(corpus, [number for number, _, _ in places], columns)
    keys = {row.number: row.key for row in rows if not row.is_deleted}
    listed = [place for place in places if place[0] in keys][:_LOST_LISTED]
    quoted = quotable(corpus, listed)
    quotations = dict(zip(quoted, quote(corpus, quoted), strict=True))
    return [
        Concern(kind="use_lost", detail=_USE_LOST.format(keys[place[0]]), quotation=quotations.get(place))
        for place in listed
    ]


def _compared(stored: EditedModel, model_id: str | None) -> tuple[EditedModel, EditedModel]:
    """The model with some id, or else the word's one before this; and this one.

    Both are under the edits that there were at the later training, so what editors did since is not laid at its door.
    """
    corpus = stored.corpus
    word = stored.row.word
    query = models.select().filter_by(corpus_id=corpus.id, word=word, role="word")
    previous = query.where(models.c.number < stored.row.number).order_by(models.c.number.desc()).limit(1)
    row = find_model(corpus, word, model_id) if model_id else corpus.db.first(previous)
    if row is None:
        raise NotFoundError(f"{word!r} has no earlier model to compare with. Train it again first.")
    if "dater" in (row.role, stored.row.role):
        raise InvalidError("A dater's model has sense ids of its own, so it cannot be compared. Choose the word's.")
    version = min(stored.version, max(row.edit_version, stored.row.edit_version))
    return EditedModel(corpus, row, version), replace(stored, version=version)


def _as_now(stored: EditedModel, then: EditedModel, rows: Ints) -> list[Use]:
    """Some uses of an earlier version of a model, as they are now. One that was left out since is as it was then."""
    places = then.model.snippets.places(rows)
    present = rows_in(stored.model.snippets, places)
    is_gone = np.array([place not in present for place in places], bool)
    kept = quotations_of(stored, np.array(list(present.values()), np.int64))
    gone = quotations_of(then, rows[is_gone])
    uses = dict(zip([*present, *compress(places, is_gone)], kept + gone, strict=True))
    return [uses[place] for place in places]


def _naming(sense: str, stored: EditedModel, then: EditedModel) -> EditedModel:
    """The state that names a sense: the present one, while that has it."""
    return stored if stored.shows(sense) else then


def _difference(old: EditedModel, new: EditedModel) -> Difference:
    old_spots = corrections_of(new.corpus).spots(old.model.snippets.spots, new.row.corpus_version)
    return Difference.of(old.view, new.view, old_spots)


def _sense_diff(
    old: EditedModel, new: EditedModel, stored: EditedModel, difference: Difference, place: int
) -> SenseDiff:
    """What became of the sense at a place in `difference.ids`."""
    sense = difference.ids[place]
    was_there = sense in old.sense_ids
    is_there = sense in new.sense_ids
    status: Literal["kept", "new", "gone"] = "gone"
    if is_there:
        status = "kept" if was_there else "new"
    sources = zip(difference.ids, difference.shared[:, place], strict=True)
    return SenseDiff(
        **sense_title(_naming(sense, stored, new) if is_there else old, sense),
        status=status,
        uses_before=np.count_nonzero(old.uses_of(sense)) if was_there else 0,
        uses_after=np.count_nonzero(new.uses_of(sense)) if is_there else 0,
        overlap=round(difference.overlaps[place], 3),
        came_from={source: count for source, count in sources if count},
    )
