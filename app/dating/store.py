"""A corpus's dater: the trained one, or else one made of its words' newest models."""

from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any, TypedDict

import sqlalchemy as sa

from app.api.errors import ConflictError, NotFoundError
from app.api.periods import span_fields
from app.corpora.corpus import Corpus
from app.dating.schemas import DaterInfo
from app.dating.tables import dater_pieces, daters
from app.senses.store import StoredModel, load_models, newest_models
from app.senses.time_axis import under_both_names
from scan_core.dating.axis import in_step
from scan_core.dating.dater import Dater
from scan_core.dating.scan import WordTable
from scan_core.dating.training import dater_axis, dater_periods
from scan_core.index.index import Index
from scan_core.periods import Interval, Periods
from scan_core.senses.labels import labels
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

PIECE_BYTES = 64 << 20
_PLAIN_WORDS = 1000  # the most that an untrained dater takes
_OF_WINDOW_WORDS = ("window", "meanings")  # the contexts whose ψ can read a snippet


class DaterWord(TypedDict):
    """What the evidence says of a modelled word. It is stored as JSON."""

    model: str
    senses: list[str]  # their ids
    labels: list[str]


@dataclass(frozen=True)
class LoadedDater:
    dater: Dater
    words: list[DaterWord]  # in the order of its sense table
    best: str | None  # the method of least error; None if it is not trained


def dater_word(stored: StoredModel, model: SenseModel) -> DaterWord:
    return {"model": stored.row.id, "senses": stored.row.sense_ids, "labels": labels(model)}


def list_daters(corpus: Corpus) -> list[DaterInfo]:
    columns = daters.c.id, daters.c.corpus_version, daters.c.created_at, daters.c.report
    rows = corpus.db.all(sa.select(*columns).filter_by(corpus_id=corpus.id))
    return [
        DaterInfo(**row._asdict(), **_with_spans(row.report), out_of_date=row.corpus_version != corpus.version)
        for row in rows
    ]


def _with_spans(report: dict[str, Any]) -> dict[str, Any]:
    """A stored report, whose periods have only their two ends, with all the fields of their spans."""
    methods = [
        method | {"periods": [{**row, **span_fields(Span(row["start"], row["end"]))} for row in method["periods"]]}
        for method in report["methods"]
    ]
    settings = report["settings"]
    return report | {"methods": methods, "settings": {"interval": f"{settings['interval_years']}y"} | settings}


def get_dater(corpus: Corpus) -> DaterInfo:
    if not (trained := list_daters(corpus)):
        raise _untrained(corpus)
    return trained[0]


def delete_dater(corpus: Corpus) -> None:
    if not corpus.db.execute(daters.delete().filter_by(corpus_id=corpus.id)):
        raise _untrained(corpus)


def load_dater(corpus: Corpus) -> LoadedDater:
    """The trained dater, or else one made of the newest models of the most used words."""
    cache = corpus.runtime.cache
    if row := corpus.db.first(sa.select(daters.c.id).filter_by(corpus_id=corpus.id)):
        trained_key = "dater", row.id, corpus.erasures
        cache.supersede(("dater", corpus.id), trained_key)
        return cache.get(trained_key, lambda: _trained(corpus), lambda loaded: loaded.dater.nbytes)

    models = [stored for stored in newest_models(corpus, contexts=_OF_WINDOW_WORDS) if stored.target.terms]
    models = sorted(models, key=lambda stored: -stored.row.uses)[:_PLAIN_WORDS]
    if not models:
        raise ConflictError(f"Nothing is trained for dating yet. POST /v1/corpora/{corpus.name}/dater first.")
    key = "plain dater", corpus.version, corpus.erasures, *(stored.row.id for stored in models)
    cache.supersede(("plain dater", corpus.id), key)
    return cache.get(key, lambda: _plain(corpus, models), lambda loaded: loaded.dater.nbytes)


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


def _plain(corpus: Corpus, models: list[StoredModel]) -> LoadedDater:
    """An uncalibrated dater over some models."""
    periods = _common_periods(corpus.index, models)
    tables = []
    words = []
    for stored, model in load_models(models):
        tables.append(WordTable.of(stored.target.terms[0], stored.row.settings["window"], model, periods))
        words.append(dater_word(stored, model))
    return LoadedDater(Dater.plain(corpus.pipeline, dater_axis(corpus.index, periods), tables), words, None)


def _common_periods(index: Index, models: list[StoredModel]) -> Periods:
    """Periods that cover a corpus, in step with those of the finest model, and not too many."""
    of_models = (under_both_names(stored.row.settings) for stored in models)
    finest = min(of_models, key=lambda settings: Interval.of(settings["interval"]).mean_days)
    lengths = Interval.of(finest["interval"]), dater_periods(index, None).interval
    interval = max(lengths, key=lambda length: length.mean_days)
    start = finest["start_year"] if interval.years else finest["start"]
    return in_step(index.usual_span, interval, Span(start, start).first_day)


def _untrained(corpus: Corpus) -> NotFoundError:
    return NotFoundError(f"The corpus has no dater. POST /v1/corpora/{corpus.name}/dater trains one.")
