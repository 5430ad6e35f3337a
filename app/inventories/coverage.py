"""The whole dictionary against the corpus: which words have a sense that it lacks, and which of its senses are gone."""

from typing import Any

import numpy as np
import sqlalchemy as sa

from app.api.schemas import Page, PageRequest
from app.corpora.service import Corpus
from app.entries.edited import EditedModel, newest_edited
from app.entries.tables import inventories
from app.entries.uses import quoted, select
from app.inventories.schemas import Coverage, UnrecordedSense, UnusedSense
from app.inventories.service import is_followed
from app.state.db import Row
from scan_core.entries.coverage import evidence_for, last_year_in_use


def ranking(corpus: Corpus, paging: PageRequest) -> Page[Coverage]:
    """Every word with an inventory, by its evidence for an unrecorded sense. Untrained ones come last."""
    models = {stored.row.word: stored for stored in newest_edited(corpus) if stored.recorded}
    sizes = sa.func.json_array_length(inventories.c.senses).label("size")
    query = sa.select(inventories.c.word, inventories.c.headword, inventories.c.updated_at, sizes)
    rows = sorted(corpus.db.all(query.filter_by(corpus_id=corpus.id)), key=lambda row: row.word)
    words = [(row, models.get(row.headword) or models.get(row.word)) for row in rows]
    words.sort(key=lambda word: -max(_evidence(word[1]).values(), default=0) if word[1] else 1)
    return paging.page([_coverage(*word) for word in words[paging.slice]], len(words))


def _evidence(stored: EditedModel) -> dict[str, float]:
    """That for each unrecorded sense, the greatest first."""

    def load() -> dict[str, float]:
        unrecorded = [sense for sense in stored.sense_ids if stored.inventory_id(sense) is None]
        evidence = {sense: round(evidence_for(stored.model, stored.uses_of(sense)), 4) for sense in unrecorded}
        return dict(sorted(evidence.items(), key=lambda item: -item[1]))

    return stored.cached("evidence", load)


def _coverage(inventory: Row, stored: EditedModel | None) -> Coverage:
    followed = is_followed(inventory, stored.row if stored else None)
    head: dict[str, Any] = {"word": inventory.word, "recorded_senses": inventory.size, "followed": followed}
    if stored is None:
        return Coverage(**head)
    evidence = _evidence(stored)
    recorded = [
        _recorded(stored, sense) for sense in stored.recorded if sense in (*stored.sense_ids, *stored.parent_ids)
    ]
    return Coverage(
        **head | {"word": stored.row.word},
        model=stored.row.id,
        uses=len(stored.model.snippets),
        evidence=max(evidence.values(), default=0),
        unrecorded=[_unrecorded(stored, sense, strength) for sense, strength in evidence.items() if strength],
        out_of_use=[sense for sense in recorded if sense.last_year is not None],
        unattested=[sense for sense in recorded if not sense.uses],
    )


def _unrecorded(stored: EditedModel, sense: str, evidence: float) -> UnrecordedSense:
    place, uses = stored.sense(sense), select(stored, sense, order="typical")
    first, suggestion = stored.attestations[place].first, stored.suggestions[place]
    return UnrecordedSense(
        sense=sense,
        label=stored.label(sense),
        uses=len(uses),
        evidence=evidence,
        first_year=None if first is None else stored.model.snippets.years[first],
        suggestion=suggestion.definition if suggestion else None,
        quotation=quoted(stored, uses[:1])[0],
    )


def _recorded(stored: EditedModel, sense: str) -> UnusedSense:
    """A recorded sense with its sub-senses. It has a last year only if it fell out of use."""
    uses = np.isin(stored.model.likeliest, stored.family(sense))
    return UnusedSense(
        inventory_id=stored.recorded[sense].id,
        sense=sense,
        label=stored.label(sense),
        uses=uses.sum(),
        last_year=last_year_in_use(stored.model, uses),
    )
