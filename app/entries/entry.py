"""A word's senses as a dictionary would set them out."""

from itertools import compress

import numpy as np

from app.api.errors import NotFoundError
from app.api.schemas import Page, PageRequest
from app.corpora.documents import quotable, quote
from app.corpora.schemas import Quotation
from app.entries.edited import EditedModel
from app.entries.review import concerns
from app.entries.schemas.entries import Entry, EntrySense, OtherSense
from app.entries.schemas.timelines import Section, Suggestion
from app.entries.timelines import heading
from app.entries.undoing import needs_training
from app.entries.uses import quotations_of, select
from scan_core.targets.snippets import Place


def entry(stored: EditedModel, count: int) -> Entry:
    """A word's entry, with `count` quotations for each sense."""

    def other(sense: str, uses: int) -> OtherSense:
        return OtherSense(**heading(stored, sense), uses=uses)

    decisions = stored.decisions
    sizes = stored.model.counts.sum(axis=0)
    return Entry(
        word=stored.row.word,
        model=stored.row.id,
        version=stored.version,
        senses=[_entry_sense(stored, place, count) for place in range(stored.model.senses)],
        parents=[other(sense, sizes[stored.family(sense)].sum()) for sense in stored.parent_ids],
        absent=[other(sense, 0) for sense in stored.numbers if not stored.shows(sense)],
        sections=[Section(pos=section.pos, senses=list(section.numbers)) for section in stored.sections],
        rejected=sorted(decisions.rejected),
        rejected_senses=[other(sense, len(uses)) for sense, uses in stored.view.hidden.items()],
        excluded_uses=len(_in_subcorpus(stored, _excluded(stored))),
        review=concerns(stored.whole),
        needs_training=needs_training(stored),
        drafting_model=stored.corpus.runtime.settings.drafting_model,
    )


def _entry_sense(stored: EditedModel, place: int, count: int) -> EntrySense:
    """The sense at a place in the timeline. It quotes confirmed uses first, then a spread over years and sources."""
    sense = stored.sense_ids[place]
    attested = stored.attestations[place]
    suggestion = stored.suggestion(sense)
    uses = stored.model.likeliest == place
    spread = select(stored, sense, order="spread") if count else np.flatnonzero(uses)
    confirmed_first = spread[np.argsort(~stored.confirmed[spread], kind="stable")]
    return EntrySense(
        **heading(stored, sense),
        uses=uses.sum(),
        share=round(uses.mean(), 6),
        confirmed_uses=(uses & stored.confirmed).sum(),
        suggestion=suggestion and Suggestion(**vars(suggestion)),
        first_attestation=None if attested.first is None else quotations_of(stored, np.array([attested.first]))[0],
        candidates=quotations_of(stored, attested.candidates),
        quotations=quotations_of(stored, np.sort(confirmed_first[:count])),
    )


def left_out(stored: EditedModel, sense_id: str | None, paging: PageRequest) -> Page[Quotation]:
    """The excluded uses in the order of their documents, or a rejected sense's by date."""
    if sense_id is None:
        places = _excluded(stored)
    else:
        uses = stored.whole.view.hidden.get(stored.outline.resolved(sense_id))
        if uses is None:
            raise NotFoundError(f"{stored.row.word!r} has no rejected sense {sense_id!r}. Its entry lists them.")
        places = stored.fitted.snippets.places(uses)
    places = _in_subcorpus(stored, places)
    return paging.page(quote(stored.corpus, places[paging.slice], sentences=True), len(places))


def _excluded(stored: EditedModel) -> list[Place]:
    """The places of the excluded uses whose text is still there, in the order of their documents."""
    return quotable(stored.corpus, sorted(stored.decisions.excluded))


def _in_subcorpus(stored: EditedModel, places: list[Place]) -> list[Place]:
    """Those of some places that lie in the subcorpus, if there is one."""
    if not stored.corpus.where:
        return places
    rows = stored.corpus.index.rows_of(np.array([number for number, _, _ in places], np.int64))
    return list(compress(places, stored.corpus.members[rows]))
