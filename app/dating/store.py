"""A corpus's dater: the trained one, or else one made of its words' newest models."""

from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any

import sqlalchemy as sa

from app.api.errors import ConflictError, NotFoundError
from app.corpora.service import Corpus
from app.dating.schemas import DaterInfo
from app.dating.tables import dater_pieces, daters
from app.senses.store import StoredModel, load_models, newest_models
from scan_core.dating.calibration import Axis
from scan_core.dating.dater import Dater
from scan_core.dating.scan import WordTable
from scan_core.periods import Periods
from scan_core.senses.model import SenseModel
from scan_core.senses.words import labels

PIECE_BYTES = 64 << 20
_PLAIN_WORDS, _PLAIN_PERIODS = 1000, 50
_OF_WINDOW_WORDS = ("window", "meanings")  # the contexts whose ψ can read a snippet


@dataclass(frozen=True)
class Loaded:
    dater: Dater
    words: list[dict[str, Any]]  # see `described`
    best: str | None  # None if it is not trained


def described(stored: StoredModel, model: SenseModel) -> dict[str, Any]:
    return {"model": stored.row.id, "senses": stored.row.sense_ids, "labels": labels(model)}


def list_daters(corpus: Corpus) -> list[DaterInfo]:
    columns = daters.c.id, daters.c.corpus_version, daters.c.created_at, daters.c.report
    rows = corpus.db.all(sa.select(*columns).filter_by(corpus_id=corpus.id))
    return [DaterInfo(**row._asdict(), **row.report, out_of_date=row.corpus_version != corpus.version) for row in rows]


def get_dater(corpus: Corpus) -> DaterInfo:
    if not (found := list_daters(corpus)):
        raise _untrained(corpus)
    return found[0]


def delete_dater(corpus: Corpus) -> None:
    if not corpus.db.execute(daters.delete().filter_by(corpus_id=corpus.id)):
        raise _untrained(corpus)


def load_dater(corpus: Corpus) -> Loaded:
    def trained() -> Loaded:
        with corpus.db.snapshot() as connection:
            row = connection.execute(daters.select().where(own)).first()
            if row is None:
                raise _untrained(corpus)
            data = _joined_pieces(connection, row.id)
        return Loaded(Dater.from_bytes(data, corpus.at(row.corpus_version).pipeline), row.words, row.report["best"])

    own, cache = daters.c.corpus_id == corpus.id, corpus.runtime.cache
    if found := corpus.db.first(sa.select(daters.c.id).where(own)):
        cache.supersede(("dater", corpus.id), ("dater", found.id))
        return cache.get(("dater", found.id), trained, lambda loaded: loaded.dater.nbytes)
    stored = [item for item in newest_models(corpus, contexts=_OF_WINDOW_WORDS) if item.target.terms]
    stored = sorted(stored, key=lambda item: -item.row.uses)[:_PLAIN_WORDS]
    if not stored:
        raise ConflictError(f"Nothing is trained for dating yet. POST /v1/corpora/{corpus.name}/dater first.")
    key = "plain dater", corpus.version, *(item.row.id for item in stored)
    cache.supersede(("plain dater", corpus.id), key)
    return cache.get(key, lambda: _plain(corpus, stored), lambda loaded: loaded.dater.nbytes)


def insert_pieces(connection: sa.Connection, dater_id: str, data: bytes) -> None:
    for number, start in enumerate(range(0, len(data), PIECE_BYTES)):
        piece = data[start : start + PIECE_BYTES]
        connection.execute(dater_pieces.insert(), {"dater_id": dater_id, "number": number, "data": piece})


def _joined_pieces(connection: sa.Connection, dater_id: str) -> bytes:
    query = sa.select(dater_pieces.c.data).filter_by(dater_id=dater_id)
    pieces = (connection.scalar(query.filter_by(number=number)) for number in count())
    return b"".join(takewhile(bool, pieces))


def _plain(corpus: Corpus, stored: list[StoredModel]) -> Loaded:
    span, finest = corpus.index.span, min((item.row.settings for item in stored), key=lambda s: s["interval_years"])
    width = max(finest["interval_years"], Periods.covering(span, about=_PLAIN_PERIODS).width)
    periods, tables, words = (
        Periods.covering(span, width, span.start - (span.start - finest["start_year"]) % width),
        [],
        [],
    )
    for item, model in load_models(stored):
        tables.append(WordTable.of(item.target.terms[0], item.row.settings["window"], model, periods))
        words.append(described(item, model))
    return Loaded(Dater.plain(corpus.pipeline, Axis.of(span, periods), tables), words, None)


def _untrained(corpus: Corpus) -> NotFoundError:
    return NotFoundError(f"The corpus has no dater. POST /v1/corpora/{corpus.name}/dater trains one.")
