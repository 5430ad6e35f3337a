"""The uses that edits were about, some of which the entry no longer shows."""

from itertools import compress

import numpy as np

from app.api.errors import NotFoundError
from app.api.schemas import Page, PageRequest
from app.corpora.alignments import corrections_of
from app.corpora.documents import quotable, quote
from app.entries.edited import EditedModel
from app.entries.schemas.timelines import EditedUse
from app.entries.store import edit_of
from app.entries.tables import edits
from app.senses.store import models_of
from scan_core.days import Dates
from scan_core.entries.decisions import rows_in
from scan_core.entries.differences import changed_places
from scan_core.targets.snippets import Place


def left_out(stored: EditedModel, sense_id: str | None, paging: PageRequest) -> Page[EditedUse]:
    """The excluded uses in the order of their documents, or a rejected sense's by date."""
    if sense_id is None:
        return _page(stored, excluded_places(stored), paging)
    uses = stored.whole.view.hidden.get(stored.outline.resolved(sense_id))
    if uses is None:
        raise NotFoundError(f"{stored.row.word!r} has no rejected sense {sense_id!r}. Its entry lists them.")
    return _page(stored, _in_subcorpus(stored, stored.fitted.snippets.places(uses)), paging)


def excluded_places(stored: EditedModel) -> list[Place]:
    """The places of the excluded uses whose text is still there, in the order of their documents."""
    return _in_subcorpus(stored, quotable(stored.corpus, sorted(stored.decisions.excluded)))


def uses_of_edit(stored: EditedModel, version: int, paging: PageRequest) -> Page[EditedUse]:
    """The uses that an edit named, or else those that it changed in the model on which it was made."""
    corpus = stored.corpus
    if version > stored.version:
        raise NotFoundError(f"{stored.row.word!r} has no edit {version}. Its latest is {stored.version}.")
    [row] = corpus.db.all(edits.select().filter_by(corpus_id=corpus.id, word=stored.row.word, version=version))
    edit = edit_of(row)
    places = edit.places
    if not places and not edit.is_wording:
        made_on = corpus.db.first(models_of(corpus).filter_by(id=edit.change.get("model"))) or stored.row
        before, after = (EditedModel(corpus, made_on, at).view for at in (version - 1, version))
        places = changed_places(before, after)
    places = corrections_of(corpus).places(places, stored.row.corpus_version)
    return _page(stored, quotable(corpus, places), paging)


def _page(stored: EditedModel, places: list[Place], paging: PageRequest) -> Page[EditedUse]:
    """A page of some uses, each with the sense and the date that it has now."""
    shown = places[paging.slice]
    whole = stored.whole  # a subcorpus may have no use but these
    rows = rows_in(whole.model.snippets, shown)
    items = []
    for place, quotation in zip(shown, quote(stored.corpus, shown, sentences=True), strict=True):
        date = stored.decisions.dates.get(place)
        if date:
            quotation = quotation.model_copy(
                update={"year": int(Dates.between([date.first_day], [date.last_day]).years[0])}
            )
        sense = whole.sense_ids[whole.model.likeliest[rows[place]]] if place in rows else None
        items.append(EditedUse(**dict(quotation), sense=sense, redated=bool(date), redated_to=date and date.label))
    return paging.page(items, len(places))


def _in_subcorpus(stored: EditedModel, places: list[Place]) -> list[Place]:
    """Those of some places that lie in the subcorpus, if there is one."""
    if not stored.corpus.where:
        return places
    rows = stored.corpus.index.rows_of(np.array([number for number, _, _ in places], np.int64))
    return list(compress(places, stored.corpus.members[rows]))
