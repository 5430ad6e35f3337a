"""Moving a corpus between databases.

An export is a SQLite database that holds one corpus. The migrations that open old databases therefore open old exports.
"""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.api.errors import ConflictError, InvalidError, NotFoundError, driver_error
from app.categories.tables import classifiers
from app.corpora.tables import alignments, corpora, documents, segment_arrays, segments, year_totals
from app.dating.tables import dater_pieces, daters, pins
from app.entries.tables import drafts, edits, entries, inventory_versions, ledgers
from app.senses.tables import former_keys, inventories, model_arrays, models, readings
from app.state.db import Database, new_id
from app.surveys.tables import surveys
from app.upkeep.erasing import erase
from app.upkeep.pruning import prune_readings
from app.watching.tables import alerts

# Owners come before what they own. Novelties and speeds are left out, since they are worked out again.
TABLES = (
    corpora,
    segments,
    segment_arrays,
    documents,
    alignments,
    year_totals,
    models,
    model_arrays,
    former_keys,
    readings,
    entries,
    ledgers,
    edits,
    drafts,
    inventories,
    inventory_versions,
    daters,
    dater_pieces,
    pins,
    classifiers,
    surveys,
    alerts,
)
_DOCUMENTS_AT_ONCE = 200
_OTHER_ROWS_AT_ONCE = 5  # they may hold large arrays


def export_corpus(db: Database, name: str, path: Path) -> None:
    """Write a corpus, less what `prune` would erase, to a new file, which appears only once it is complete."""
    if path.exists():
        raise ConflictError(f"{path} exists. Remove it, or choose another name.")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "export"
        with closing(_open_file(draft)) as target:
            _copy(db, name, target, name)
            [copy] = target.all(sa.select(corpora.c.id))
            if erase(target, copy.id) + prune_readings(target):
                target.vacuum()
        draft.rename(path)


def import_corpus(db: Database, path: Path, name: str | None = None) -> str:
    """Add an exported corpus in one transaction, and give the name that it now has. The file is not changed."""
    with tempfile.TemporaryDirectory() as folder:
        working_copy = Path(folder) / "import"  # opening it migrates it
        shutil.copyfile(path, working_copy)
        try:
            source = _open_file(working_copy)
        except sa.exc.SQLAlchemyError as error:
            raise InvalidError(f"{path} cannot be read as an export: {driver_error(error)}") from error
        with closing(source):
            names = [row.name for row in source.all(sa.select(corpora.c.name))]
            if len(names) != 1:
                raise InvalidError(f"{path} holds {len(names)} corpora. Make an export with `sensescan export`.")
            [old_name] = names
            new_name = name or old_name
            if db.first(corpora.select().filter_by(name=new_name)):
                raise ConflictError(f"The corpus {new_name!r} exists. Give the new one another with --name.")
            _copy(source, old_name, db, new_name)
            return new_name


def _open_file(path: Path) -> Database:
    db = Database(sa.URL.create("sqlite", database=str(path)).render_as_string())
    db.migrate()
    return db


def _copy(source: Database, name: str, target: Database, new_name: str) -> None:
    """Copy all rows of a corpus. They keep their ids unless the target has those already, or numbers rows itself."""
    new_ids: dict[str, dict[Any, Any]] = defaultdict(dict)  # by table and old id
    with source.snapshot() as reader, target.write() as writer:
        corpus_id = reader.scalar(sa.select(corpora.c.id).filter_by(name=name))
        if corpus_id is None:
            raise NotFoundError(f"There is no corpus {name!r}.")
        for table in TABLES:
            for rows in _row_batches(reader, table, corpus_id):
                for row in rows:
                    _repoint(table, row, new_ids, new_name)
                    if "id" in table.c:
                        new_ids[table.name][row["id"]] = _insert(writer, table, dict(row))
                if "id" not in table.c:
                    writer.execute(table.insert(), rows)


def _row_batches(connection: sa.Connection, table: sa.Table, corpus_id: int) -> Iterator[list[dict[str, Any]]]:
    """A corpus's rows of a table, a few at a time."""
    query = table.select().where(_belongs_to(table, corpus_id)).order_by(*table.primary_key)
    at_once = _DOCUMENTS_AT_ONCE if table is documents else _OTHER_ROWS_AT_ONCE
    for rows in connection.execute(query.execution_options(yield_per=at_once)).partitions():
        yield [row._asdict() for row in rows]


def _belongs_to(table: sa.Table, corpus_id: int) -> sa.ColumnElement[bool]:
    """The condition that selects a corpus's rows of a table, less those of uploads that are still staged."""
    if table is corpora:
        return corpora.c.id == corpus_id
    conditions = []
    for key in table.foreign_keys:
        owner_ids = sa.select(key.column).where(_belongs_to(key.column.table, corpus_id))
        conditions.append(key.parent.in_(owner_ids))
    if table is segments:
        conditions.append(segments.c.version.is_not(None))
    return sa.and_(*conditions)


def _repoint(table: sa.Table, row: dict[str, Any], new_ids: dict[str, dict[Any, Any]], corpus_name: str) -> None:
    """Have a row refer to the copies of other rows: by its foreign keys, and in JSON that names a model."""
    for key in table.foreign_keys:
        column = key.parent.name
        row[column] = new_ids[key.column.table.name][row[column]]
    if table is corpora:
        row["name"] = corpus_name
    elif table is daters:
        for word in row["words"]:
            _repoint_model(word, new_ids["models"])
    elif table is edits:
        _repoint_model(row["change"], new_ids["models"])


def _repoint_model(fields: dict[str, Any], model_ids: dict[str, str]) -> None:
    if fields.get("model") in model_ids:  # otherwise it names none, or one that was deleted
        fields["model"] = model_ids[fields["model"]]


def _insert(connection: sa.Connection, table: sa.Table, row: dict[str, Any]) -> Any:
    """Insert a row, and give the id that it gets."""
    if table.autoincrement_column is not None:
        del row[table.autoincrement_column.name]
    if "id" in row and connection.scalar(sa.select(table.c.id).filter_by(id=row["id"])):
        row["id"] = new_id()
    return connection.scalar(table.insert().values(row).returning(table.c.id))
