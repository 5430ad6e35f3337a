"""A word's senses, compared between the values of a field."""

from collections.abc import Sequence

from app.change.schemas import Contrast, ContrastValue, ValueShare
from app.entries.edited import EditedModel
from app.entries.schemas.timelines import SenseTitle
from app.entries.timelines import sense_title
from scan_core.change.field_contrast import ValueSenses, field_contrast
from scan_core.senses.contexts.window import TOPIC_CAVEAT

_DECIMALS = 6


def contrast(stored: EditedModel, by: str) -> Contrast:
    field = stored.corpus.typed_field(by)
    compared = field_contrast(stored.model, field.name, field.values, field.of_rows()[stored.rows])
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
        senses=[SenseTitle(**sense_title(stored, sense)) for sense in stored.sense_ids],
        values=[_contrast_value(value, stored.sense_ids) for value in compared.values],
        warnings=compared.warnings + caveats,
    )


def _contrast_value(value: ValueSenses, sense_ids: Sequence[str]) -> ContrastValue:
    shares = value.shares.round(_DECIMALS)
    adjusted = [None] * len(sense_ids) if value.adjusted is None else value.adjusted.round(_DECIMALS)
    senses = [
        ValueShare(id=sense_id, uses=value.counts[sense], share=shares[sense], adjusted=adjusted[sense])
        for sense, sense_id in enumerate(sense_ids)
    ]
    return ContrastValue(
        value=value.value, uses=value.uses, documents=value.documents, compared_uses=value.compared_uses, senses=senses
    )
