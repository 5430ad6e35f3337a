"""A model's uses as quotations."""

import numpy as np

from app.corpora.documents import QUOTATION_WIDTH, quote
from app.senses.reading import rounded
from app.senses.schemas import Use
from app.senses.store import StoredModel
from scan_core.arrays import Ints
from scan_core.periods import Span
from scan_core.senses.citations import UseOrder, ordered


def select(
    stored: StoredModel, sense_id: str | None, years: Span | None = None, order: UseOrder = "earliest", seed: int = 0
) -> Ints:
    model, index = stored.model, stored.corpus.index
    wanted = np.ones(len(model.snippets), bool) if years is None else years.holds(model.snippets.years)
    if sense_id is not None:
        wanted &= model.likeliest == stored.sense(sense_id)
    return ordered(model, np.flatnonzero(wanted), order, index.sources[index.rows_of(model.snippets.documents)], seed)


def span_of(stored: StoredModel, text: str | None) -> Span | None:
    """Redating can put uses outside the corpus's own years."""
    return (
        Span.parse(text) if text and Span.parse(text).overlaps(stored.model.periods.span) else stored.corpus.span(text)
    )


def antedatings(stored: StoredModel, sense_id: str, before: int, least: float) -> Ints:
    """It goes by the words alone as well, since an early date makes the model doubt a late sense."""
    model, sense = stored.model, stored.sense(sense_id)
    likely = np.maximum(model.undated[:, sense], model.probabilities[:, sense]) >= least
    return np.flatnonzero(likely & (model.snippets.years < before))


def quoted(stored: StoredModel, chosen: Ints, width: int = QUOTATION_WIDTH, sentences: bool = True) -> list[Use]:
    model, ids, decisions, isolated = stored.model, stored.sense_ids, stored.decisions, stored.isolated
    places = model.snippets.places(chosen)
    return [
        Use(
            **dict(quotation) | {"year": model.snippets.years[use]},
            sense=ids[model.likeliest[use]],
            probabilities=dict(zip(ids, rounded(model.probabilities[use]), strict=True)),
            confirmed=place in decisions.moves,
            redated=place in decisions.years,
            isolated=isolated[use],
        )
        for use, place, quotation in zip(chosen, places, quote(stored.corpus, places, width, sentences), strict=True)
    ]
