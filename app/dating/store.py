"""A corpus's stored dater."""

from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any, TypedDict

import sqlalchemy as sa

from app.api.errors import NotFoundError
from app.api.periods import span_fields
from app.corpora.corpus import Corpus
from app.corpora.staging import touch
from app.dating.schemas import DaterInfo
from app.dating.tables import dater_pieces, daters
from app.senses.store import StoredModel
from scan_core.dating.dater import Dater
from scan_core.senses.labels import labels
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

PIECE_BYTES = 64 << 20
_UNGUARDED = "An earlier release trained this dater, so it cannot tell text that is unlike the corpus. Train it again."


class DaterWord(TypedDict):
    """What the evidence says of a modelled word. It is stored as JSON."""

    model: str
    senses: list[str]  # their ids
    labels: list[str]


@dataclass(frozen=True)
class LoadedDater:
    dater: Dater
    words: list[DaterWord]  # in the order of its sense table
    best: str  # the method of a request that names none


def dater_word(stored: StoredModel, model: SenseModel) -> DaterWord:
    return {"model": stored.row.id, "senses": stored.row.sense_ids, "labels": labels(model)}


def list_daters(corpus: Corpus) -> list[DaterInfo]:
    columns = daters.c.id, daters.c.corpus_version, daters.c.created_at, daters.c.report
    rows = corpus.db.all(sa.select(*columns).filter_by(corpus_id=corpus.id))
    return [
        DaterInfo(**row._asdict(), **_completed(row.report), out_of_date=row.corpus_version != corpus.version)
        for row in rows
    ]


def _completed(report: dict[str, Any]) -> dict[str, Any]:
    """A stored report, with all the fields of its periods' spans, and with those that an earlier release left out."""
    methods = [
        method | {"periods": [{**row, **span_fields(Span(row["start"], row["end"]))} for row in method["periods"]]}
        for method in report["methods"]
    ]
    settings = report["settings"]
    return report | {
        "warnings": [*report.get("warnings", ()), *([] if "checked" in report else [_UNGUARDED])],
        "methods": methods,
        "settings": {"interval": f"{settings['interval_years']}y", "paper": True} | settings,
    }


def get_dater(corpus: Corpus) -> DaterInfo:
    if not (trained := list_daters(corpus)):
        raise _untrained(corpus)
    return trained[0]


def delete_dater(corpus: Corpus) -> None:
    with corpus.db.write() as connection:
        touch(connection, corpus)  # since entries flag the quotations that it suspects
        if not connection.execute(daters.delete().filter_by(corpus_id=corpus.id)).rowcount:
            raise _untrained(corpus)


def load_dater(corpus: Corpus) -> LoadedDater | None:
    row = corpus.db.first(sa.select(daters.c.id).filter_by(corpus_id=corpus.id))
    if row is None:
        return None
    key = "dater", row.id, corpus.erasures
    corpus.runtime.cache.supersede(("dater", corpus.id), key)
    return corpus.runtime.cache.get(key, lambda: _trained(corpus), lambda loaded: loaded.dater.nbytes)


def insert_pieces(connection: sa.Connection, dater_id: str, data: bytes) -> None:
    for number, start in enumerate(range(0, len(data), PIECE_BYTES)):
        piece = data[start : start + PIECE_BYTES]
        connection.execute(dater_pieces.insert(), {"dater_id": dater_id, "number": number, "data": piece})


def joined_pieces(connection: sa.Connection, dater_id: str) -> bytes:
    query = sa.select(dater_pieces.c.data).filter_by(dater_id=dater_id)
    pieces = (connection.scalar(query.filter_by(number=number)) for number in count())
    return b"".join(takewhile(bool, pieces))


def _trained(corpus: Corpus) -> LoadedDater:
    with corpus.db.snapshot() as connection:
        row = connection.execute(daters.select().filter_by(corpus_id=corpus.id)).first()
        if row is None:
            raise _untrained(corpus)
        blob = joined_pieces(connection, row.id)
    return LoadedDater(Dater.from_bytes(blob, corpus.pipeline), row.words, row.report["best"])


def _untrained(corpus: Corpus) -> NotFoundError:
    return NotFoundError(f"The corpus has no dater. POST /v1/corpora/{corpus.name}/dater trains one.")
