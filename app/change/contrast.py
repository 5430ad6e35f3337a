"""A word's senses, compared between the values of a field."""

from collections.abc import Mapping, Sequence

import numpy as np

from app.api.errors import NotFoundError
from app.change import schemas
from app.change.schemas import Contrast, ContrastSense, ContrastValue, ValueShare
from app.corpora.corpus import Corpus
from app.corpora.documents import quote
from app.corpora.schemas import Quotation
from app.entries.edited import EditedModel
from app.entries.timelines import sense_title
from app.entries.uses import select
from app.senses.schemas import fit_options
from app.senses.store import trained_rows
from scan_core.change.field_contrast import ValueSenses, field_contrast
from scan_core.change.origins import Onset, Origin
from scan_core.senses.contexts.window import TOPIC_CAVEAT
from scan_core.senses.engines.timing import model_among
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

_DECIMALS = 6


def contrast(stored: EditedModel, by: str, years: Span | None = None) -> Contrast:
    field = stored.corpus.typed_field(by)
    index = stored.corpus.index
    seen = trained_rows(stored.subcorpus, stored.settings, stored.row.corpus_version)
    model = stored.model
    if years:
        uses = select(stored, None, years)
        if not len(uses):
            raise NotFoundError(f"{stored.row.word!r} has no use in {years.label}. Widen the dates.")
        model = model_among(model, np.sort(uses), fit_options(stored.settings))
        seen &= years.holds(index.dates)
    compared = field_contrast(model, index, seen, field.name, field.values, field.of_rows())
    onsets = _onsets(stored.corpus, model, compared.origins)
    test = compared.test
    caveats = [TOPIC_CAVEAT] if stored.row.context == "window" else []
    return Contrast(
        word=stored.row.word,
        model=stored.row.id,
        by=field.name,
        comparable=test is not None,
        difference=round(test.difference, _DECIMALS) if test else None,
        by_chance=round(test.by_chance, _DECIMALS) if test else None,
        p_value=test.p_value if test else None,
        senses=[
            ContrastSense(**sense_title(stored, sense), leader=compared.leader_of(origin), summary=origin.summary)
            for sense, origin in zip(stored.sense_ids, compared.origins, strict=True)
        ],
        values=[
            _contrast_value(value, stored.sense_ids, [of_sense[place] for of_sense in onsets])
            for place, value in enumerate(compared.values)
        ],
        warnings=compared.warnings + caveats,
    )


def _onsets(corpus: Corpus, model: SenseModel, origins: Sequence[Origin]) -> list[list[schemas.Onset | None]]:
    """For each sense, the onset of each value."""
    uses = [use for origin in origins for onset in origin.onsets if onset for use in onset.uses.tolist()]
    quotations = dict(zip(uses, quote(corpus, model.snippets.places(uses), sentences=True), strict=True))
    return [[_onset(onset, quotations) if onset else None for onset in origin.onsets] for origin in origins]


def _onset(onset: Onset, quotations: Mapping[int, Quotation]) -> schemas.Onset:
    return schemas.Onset(
        year=onset.date.start,
        date=onset.date.label,
        lower=onset.lower.label,
        upper=onset.upper.label,
        documents=onset.documents,
        quotations=[quotations[use] for use in onset.uses.tolist()],
    )


def _contrast_value(
    value: ValueSenses, sense_ids: Sequence[str], onsets: Sequence[schemas.Onset | None]
) -> ContrastValue:
    shares = value.shares.round(_DECIMALS)
    adjusted = [None] * len(sense_ids) if value.adjusted is None else value.adjusted.round(_DECIMALS)
    senses = [
        ValueShare(
            id=sense_id, uses=value.counts[sense], share=shares[sense], adjusted=adjusted[sense], onset=onsets[sense]
        )
        for sense, sense_id in enumerate(sense_ids)
    ]
    return ContrastValue(
        value=value.value, uses=value.uses, documents=value.documents, compared_uses=value.compared_uses, senses=senses
    )
