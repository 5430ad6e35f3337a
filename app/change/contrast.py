"""A word's senses, compared between the values of a field."""

import numpy as np

from app.api.errors import InvalidError
from app.change.schemas import Contrast, ContrastSense, ContrastValue, ValueShare
from app.entries.edited import EditedModel
from app.senses.contexts import TOPIC_CAVEAT
from scan_core.arrays import Ints, normalise
from scan_core.change import contrast as contrasts
from scan_core.corpus.fields import NO_VALUE, SEVERAL_VALUES
from scan_core.corpus.index import commonest

MAX_VALUES = 1000
_LITTLE_COMPARED = 0.5  # of the uses that have a value


def contrast(stored: EditedModel, by: str) -> Contrast:
    corpus, model = stored.corpus, stored.model
    field = corpus.typed_field(by)
    codes = field.of_rows()[stored.rows]
    present = commonest(np.bincount(codes[codes >= 0], minlength=len(field.values)), MAX_VALUES + 1)
    if len(present) > MAX_VALUES:
        raise InvalidError(f"The uses have over {MAX_VALUES:,} values of {field.name}. Choose some with `where`.")
    places = np.full(len(field.values) + 2, NO_VALUE)  # the last two entries are for the codes that are no values
    places[present] = np.arange(len(present))
    values = places[codes]
    found = contrasts.contrast(model, values, len(present))

    items = []
    for place, value in enumerate(field.values.take(present)):
        uses = values == place
        counts = np.bincount(model.likeliest[uses], minlength=model.senses)
        adjusted = found.shares[place].round(6) if found and found.compared[place] else [None] * model.senses
        shares = zip(stored.sense_ids, counts, normalise(counts.astype(float)).round(6), adjusted, strict=True)
        items.append(
            ContrastValue(
                value=value,
                uses=counts.sum(),
                documents=len(np.unique(stored.rows[uses])),
                compared_uses=found.compared[place] if found else 0,
                senses=[ValueShare(id=sense, uses=n, share=share, adjusted=fair) for sense, n, share, fair in shares],
            )
        )
    return Contrast(
        word=stored.row.word,
        model=stored.row.id,
        by=field.name,
        comparable=found is not None,
        difference=found and round(found.difference, 6),
        by_chance=found and round(found.by_chance, 6),
        p_value=found and found.p_value,
        senses=[
            ContrastSense(id=sense, label=label) for sense, label in zip(stored.sense_ids, stored.labels, strict=True)
        ],
        values=items,
        warnings=_warnings(stored, field.name, codes, items),
    )


def _warnings(stored: EditedModel, field: str, codes: Ints, values: list[ContrastValue]) -> list[str]:
    valued = sum(value.uses for value in values)
    compared = sum(value.compared_uses for value in values)
    warnings = []
    if len(values) < 2:
        warnings.append(f"The uses have fewer than two values of {field}, so there is nothing to compare.")
    elif not compared:
        warnings.append(
            f"No two values of {field} have uses at the same time, so a difference between them cannot be told from a "
            "change over time."
        )
    elif compared < _LITTLE_COMPARED * valued:
        warnings.append(
            f"Only {compared:,} of {valued:,} uses have contemporaries with another {field} to compare with."
        )
    for code, fault in ((NO_VALUE, f"no {field}"), (SEVERAL_VALUES, f"several values of {field}")):
        if count := np.count_nonzero(codes == code):
            warnings.append(f"Uses in documents with {fault} are left out: {count:,} in all.")
    if stored.row.context == "window":
        warnings.append(TOPIC_CAVEAT)
    return warnings
