"""What a dictionary now says of the senses that a word's model was trained on."""

import datetime

import orjson
import sqlalchemy as sa
import zstandard

from app.corpora.corpus import Corpus
from app.entries.store import find_inventory
from app.entries.tables import inventory_versions as versions
from app.senses.store import newest_row
from app.state.db import Row
from scan_core.entries.inventory import RecordedSense
from scan_core.entries.inventory_changes import reworded

_SENSE_BYTES = 1000  # in the cache


def senses_in(data: bytes) -> list[RecordedSense]:
    """The senses of a stored version of an inventory."""
    return [RecordedSense.from_dict(fields) for fields in orjson.loads(zstandard.decompress(data))]


def rewordings(corpus: Corpus, model: Row) -> dict[str, RecordedSense]:
    """A model's recorded senses that were reworded since, by their ids then. An earlier model stays as it was."""
    moment = model.diagnostics.get("inventory_updated_at")
    present = moment and find_inventory(corpus, model.word)
    if not present or present.updated_at == (trained_on := datetime.datetime.fromisoformat(moment)):
        return {}
    if (newest := newest_row(corpus, model.word)) is None or newest.id != model.id:
        return {}

    def load() -> dict[str, RecordedSense]:
        query = (
            sa.select(versions.c.data).filter_by(corpus_id=corpus.id, word=present.word).order_by(versions.c.version)
        )
        rows = corpus.db.all(query.where(versions.c.created_at.between(trained_on, present.updated_at)))
        return reworded([senses_in(row.data) for row in rows])

    key = "rewordings", corpus.id, model.id, present.updated_at
    return corpus.runtime.cache.get(key, load, lambda senses: _SENSE_BYTES * (1 + len(senses)))
