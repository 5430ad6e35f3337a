"""The whole dictionary against the corpus: which words have a sense that it lacks, and which of its senses are gone."""

import math

import sqlalchemy as sa

from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.entries.edited import EditedModel, newest_edited
from app.entries.uses import quotations_of, select
from app.inventories.schemas import Coverage, UnrecordedSense, UnusedSense
from app.inventories.store import is_followed
from app.senses.tables import inventories
from app.state.db import Row
from scan_core.entries.coverage import evidence_for, last_in_use


def ranking(corpus: Corpus, paging: PageRequest) -> Page[Coverage]:
    """Every word with an inventory, by its evidence for an unrecorded sense. Untrained ones come last."""
    models = {stored.row.word: stored for stored in newest_edited(corpus) if stored.recorded}

    def model_of(inventory: Row) -> EditedModel | None:
        return models.get(inventory.headword) or models.get(inventory.word)

    def rank(inventory: Row) -> tuple[float, str]:
        stored = model_of(inventory)
        evidence = max(_evidence(stored).values(), default=0) if stored else -math.inf
        return -evidence, inventory.word

    sizes = sa.func.json_array_length(inventories.c.senses).label("size")
    query = sa.select(inventories.c.word, inventories.c.headword, sizes)
    ranked = sorted(corpus.db.all(query.filter_by(corpus_id=corpus.id)), key=rank)
    return paging.page([_coverage(inventory, model_of(inventory)) for inventory in ranked[paging.slice]], len(ranked))


def _evidence(stored: EditedModel) -> dict[str, float]:
    """The evidence for each unrecorded sense, by its id, the greatest first."""

    def load() -> dict[str, float]:
        unrecorded = [sense for sense in stored.sense_ids if stored.inventory_id(sense) is None]
        evidence = {sense: round(evidence_for(stored.model, stored.uses_of(sense)), 4) for sense in unrecorded}
        return dict(sorted(evidence.items(), key=lambda item: -item[1]))

    return stored.cached("evidence", load)


def _coverage(inventory: Row, stored: EditedModel | None) -> Coverage:
    """How well an inventory covers its word, as far as a model that follows an inventory tells."""
    if stored is None:
        return Coverage(word=inventory.word, recorded_senses=inventory.size, followed=False)
    evidence = _evidence(stored)
    recorded = [_recorded(stored, sense) for sense in stored.recorded if stored.shows(sense)]
    return Coverage(
        word=stored.row.word,
        recorded_senses=inventory.size,
        followed=is_followed(stored.corpus, inventory.word, None, stored.row),
        model=stored.row.id,
        uses=len(stored.model.snippets),
        evidence=max(evidence.values(), default=0),
        unrecorded=[_unrecorded(stored, sense, strength) for sense, strength in evidence.items() if strength],
        out_of_use=[sense for sense in recorded if sense.last_year is not None],
        unattested=[sense for sense in recorded if not sense.uses],
    )


def _unrecorded(stored: EditedModel, sense: str, evidence: float) -> UnrecordedSense:
    """A sense that the inventory lacks, with its most typical use."""
    place = stored.sense(sense)
    uses = select(stored, sense, order="typical")
    first = stored.attestations[place].first
    suggestion = stored.suggestion(sense)
    return UnrecordedSense(
        sense=sense,
        label=stored.label(sense),
        uses=len(uses),
        evidence=evidence,
        first_year=None if first is None else stored.model.snippets.dates.years[first],
        first_date=None if first is None else stored.model.date_of(first).label,
        suggestion=suggestion.definition if suggestion else None,
        quotation=quotations_of(stored, uses[:1])[0],
    )


def _recorded(stored: EditedModel, sense: str) -> UnusedSense:
    """A recorded sense with its sub-senses. It has a last year only if it fell out of use."""
    uses = stored.uses_under(sense)
    last = last_in_use(stored.model, uses)
    return UnusedSense(
        inventory_id=stored.recorded[sense].id,
        sense=sense,
        label=stored.label(sense),
        uses=uses.sum(),
        last_year=last.end if last else None,
        last_date=last.label if last else None,
    )
