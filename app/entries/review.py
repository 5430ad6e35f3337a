"""What retraining changed, and which edits it puts in doubt."""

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
from app.entries.store import read_ledger
from app.entries.timelines import sense_title
from app.entries.uses import quotations_of
from app.senses.lookup import find_model
from app.senses.tables import models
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
    old = _earlier_model(stored, against)
    difference = _difference(old, stored)
    shared_uses = int(difference.shared.sum())
    return Diff(
        word=stored.row.word,
        model=stored.row.id,
        against=old.row.id,
        added_uses=len(stored.model.snippets) - shared_uses,
        removed_uses=len(old.model.snippets) - shared_uses,
        moved_uses=len(difference.moved),
        moved=quotations_of(stored, difference.moved[:_MOVED_LISTED]),
        senses=[_sense_diff(old, stored, difference, place) for place in range(len(difference.ids))],
        review=concerns(stored),
    )


def moved_uses(stored: EditedModel, against: str | None, paging: PageRequest) -> Page[MovedUse]:
    """The uses that had another sense in an earlier model, oldest first."""
    old = _earlier_model(stored, against)
    difference = _difference(old, stored)
    uses = quotations_of(stored, difference.moved[paging.slice])
    former = [difference.ids[place] for place in difference.former[paging.slice]]
    items = [
        MovedUse(**dict(use), former_sense=sense, former_label=old.label(sense))
        for use, sense in zip(uses, former, strict=True)
    ]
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


def _earlier_model(stored: EditedModel, model_id: str | None) -> EditedModel:
    """The model with some id, or else the word's one before this, under the same edits."""
    corpus = stored.corpus
    word = stored.row.word
    query = models.select().filter_by(corpus_id=corpus.id, word=word, role="word")
    previous = query.where(models.c.number < stored.row.number).order_by(models.c.number.desc()).limit(1)
    row = find_model(corpus, word, model_id) if model_id else corpus.db.first(previous)
    if row is None:
        raise NotFoundError(f"{word!r} has no earlier model to compare with. Train it again first.")
    if "dater" in (row.role, stored.row.role):
        raise InvalidError("A dater's model has sense ids of its own, so it cannot be compared. Choose the word's.")
    return EditedModel(corpus, row, stored.version)


def _difference(old: EditedModel, new: EditedModel) -> Difference:
    old_spots = corrections_of(new.corpus).spots(old.model.snippets.spots, new.row.corpus_version)
    return Difference.of(old.view, new.view, old_spots)


def _sense_diff(old: EditedModel, new: EditedModel, difference: Difference, place: int) -> SenseDiff:
    """What became of the sense at a place in `difference.ids`."""
    sense = difference.ids[place]
    was_there = sense in old.sense_ids
    is_there = sense in new.sense_ids
    status: Literal["kept", "new", "gone"] = "gone"
    if is_there:
        status = "kept" if was_there else "new"
    sources = zip(difference.ids, difference.shared[:, place], strict=True)
    return SenseDiff(
        **sense_title(new if is_there else old, sense),
        status=status,
        uses_before=np.count_nonzero(old.uses_of(sense)) if was_there else 0,
        uses_after=np.count_nonzero(new.uses_of(sense)) if is_there else 0,
        overlap=round(difference.overlaps[place], 3),
        came_from={source: count for source, count in sources if count},
    )
