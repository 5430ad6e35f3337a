"""A word's senses as a dictionary would set them out."""

import numpy as np

from app.entries.edited import EditedModel
from app.entries.edited_uses import excluded_places
from app.entries.review import concerns
from app.entries.schemas.entries import Entry, EntrySense, OtherSense
from app.entries.schemas.timelines import Section, Suggestion
from app.entries.timelines import heading
from app.entries.undoing import needs_training
from app.entries.uses import quotations_of, select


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
        excluded_uses=len(excluded_places(stored)),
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
