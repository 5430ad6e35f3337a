"""Novelty as it is stored. It depends on a model, its edits and two spans, and on no later change to the corpus."""

import datetime
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import TypeVar

import sqlalchemy as sa

from app.api.errors import log
from app.api.work import stop_if_abandoned
from app.change.novelty import novelty, score
from app.change.schemas import Novelty
from app.change.tables import novelties
from app.entries.edited import EditedModel
from app.state.db import Database, Row, now, upsert
from scan_core.change.ranking import Standing
from scan_core.change.spans import Spans
from scan_core.version import source_digest

KEPT = datetime.timedelta(days=90)
_READ_AT_ONCE = 500
_FORGOTTEN_AT_ONCE = 10_000
_SAVED_AT_ONCE = 50  # so a request that is given up loses a few seconds of work at most
_Answer = TypeVar("_Answer")
_Columns = dict[str, object]


def standings(words: Sequence[EditedModel], spans: Spans) -> list[Standing]:
    """Each word's standing. Those that are not stored yet are worked out and stored."""
    rows = _stored(words, spans, novelties.c.change, novelties.c.p_value, novelties.c.relevance)
    known = {model: Standing(row.change, row.p_value, row.relevance) for model, row in rows.items()}
    return _completed(known, words, spans, lambda word: Standing.of(score(word, spans)), asdict)


def accounts(words: Sequence[EditedModel], spans: Spans) -> list[Novelty]:
    """Each word's whole account, less what depends on other words.

    These are stored too, except where the senses' labels follow later changes to a dictionary.
    """
    rows = _stored(words, spans, novelties.c.account)
    known = {model: Novelty.model_validate_json(row.account) for model, row in rows.items() if row.account}
    known |= {word.row.id: novelty(word, spans) for word in words if word.reworded}
    return _completed(known, words, spans, lambda word: novelty(word, spans), _account_columns)


def forget_old(db: Database) -> None:
    """Remove some of the novelties that were worked out long ago, such as those of an earlier release."""
    old = sa.select(*novelties.primary_key).where(novelties.c.created_at < now() - KEPT).limit(_FORGOTTEN_AT_ONCE)
    if db.first(old):
        db.execute(novelties.delete().where(sa.tuple_(*novelties.primary_key).in_(old)))


def _completed(
    known: dict[str, _Answer],
    words: Sequence[EditedModel],
    spans: Spans,
    work_out: Callable[[EditedModel], _Answer],
    columns_of: Callable[[_Answer], _Columns],
) -> list[_Answer]:
    """An answer for each word. Those whose models' ids are not in `known` are worked out and saved in batches."""
    answers = dict(known)
    missing = [word for word in words if word.row.id not in known]
    for start in range(0, len(missing), _SAVED_AT_ONCE):
        batch = missing[start : start + _SAVED_AT_ONCE]
        for word in batch:
            stop_if_abandoned()
            answers[word.row.id] = work_out(word)
        _save(batch, spans, [columns_of(answers[word.row.id]) for word in batch])
    return [answers[word.row.id] for word in words]


def _account_columns(account: Novelty) -> _Columns:
    standing = Standing(account.change, account.p_value, account.relevance)
    return asdict(standing) | {"account": account.model_dump_json().encode()}


def _question(word: EditedModel, spans: Spans) -> str:
    """The key of all that an answer depends on, besides the model and its edits."""
    subcorpus = hashlib.sha256(repr(word.corpus.where).encode()).hexdigest()[:32]
    return f"{spans[0]} {spans[1]} {subcorpus} {word.corpus.erasures} {source_digest()[:16]}"


def _stored(words: Sequence[EditedModel], spans: Spans, *columns: sa.ColumnElement[object]) -> dict[str, Row]:
    """The rows that some words have, by the ids of their models."""
    if not words:
        return {}
    versions = {word.row.id: word.version for word in words}
    ids = list(versions)
    query = sa.select(novelties.c.model_id, novelties.c.edit_version, *columns)
    query = query.filter_by(question=_question(words[0], spans))
    db = words[0].corpus.db
    rows: list[Row] = []
    for start in range(0, len(ids), _READ_AT_ONCE):
        rows += db.all(query.where(novelties.c.model_id.in_(ids[start : start + _READ_AT_ONCE])))
    return {row.model_id: row for row in rows if row.edit_version == versions[row.model_id]}


def _save(words: Sequence[EditedModel], spans: Spans, values: list[_Columns]) -> None:
    """Store what can be stored. A read must not fail because the disk is full, or a model was deleted meanwhile."""
    common = {"question": _question(words[0], spans), "created_at": now()}
    rows = [
        common | {"model_id": word.row.id, "edit_version": word.version} | fields
        for word, fields in zip(words, values, strict=True)
    ]
    try:
        with words[0].corpus.db.write() as connection:
            insert = upsert(connection, novelties)
            replaced = {name: insert.excluded[name] for name in values[0]}
            insert = insert.on_conflict_do_update(index_elements=novelties.primary_key, set_=replaced)
            connection.execute(insert, sorted(rows, key=lambda row: str(row["model_id"])))  # so that none deadlock
    except sa.exc.DBAPIError as error:
        log.warning("Novelty could not be stored: %s", error.orig)
