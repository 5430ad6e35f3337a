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

from app.api.errors import ConflictError, InvalidError, NotFoundError
from app.categories.tables import classifiers
from app.corpora.tables import corpora, documents, segment_arrays, segments, year_totals
from app.dating.tables import dater_pieces, daters, pins
from app.entries.tables import edits, entries, inventories, ledgers
from app.senses.tables import model_arrays, models, readings
from app.state.db import Database, new_id
from app.surveys.tables import surveys

# Owners come before what they own. Novelties are left out, since they are worked out again on demand.
TABLES = (
    corpora,
    segments,
    segment_arrays,
    documents,
    year_totals,
    models,
    model_arrays,
    readings,
    entries,
    ledgers,
    edits,
    inventories,
    daters,
    dater_pieces,
    pins,
    classifiers,
    surveys,
)


def export_corpus(db: Database, name: str, path: Path) -> None:
    if path.exists():
        raise ConflictError(f"{path} exists. Remove it, or choose another name.")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        with closing(_opened(Path(folder) / "export")) as target:
            _copy(db, name, target, name)
        (Path(folder) / "export").rename(path)


def import_corpus(db: Database, path: Path, name: str | None = None) -> str:
    """All of it arrives in one transaction. The file is not changed."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            source = _opened(Path(shutil.copyfile(path, Path(folder) / "import")))
        except sa.exc.SQLAlchemyError as error:
            raise InvalidError(f"{path} cannot be read as an export: {getattr(error, 'orig', error)}") from error
        with closing(source):
            names = [row.name for row in source.all(sa.select(corpora.c.name))]
            if len(names) != 1:
                raise InvalidError(f"{path} holds {len(names)} corpora. Make an export with `sensescan export`.")
            if db.first(corpora.select().filter_by(name=name or names[0])):
                raise ConflictError(f"The corpus {name or names[0]!r} exists. Give the new one another with --name.")
            _copy(source, names[0], db, name or names[0])
            return name or names[0]


def _opened(path: Path) -> Database:
    db = Database(sa.URL.create("sqlite", database=str(path)).render_as_string())
    db.migrate()
    return db


def _copy(source: Database, name: str, target: Database, new_name: str) -> None:
    """Rows keep their ids unless the target has those already, or numbers its rows itself."""
    ids: dict[str, dict[Any, Any]] = defaultdict(dict)
    with source.snapshot() as reading, target.write() as writing:
        corpus_id = reading.scalar(sa.select(corpora.c.id).filter_by(name=name))
        if corpus_id is None:
            raise NotFoundError(f"There is no corpus {name!r}.")
        for table in TABLES:
            for rows in _rows(reading, table, corpus_id):
                for row in rows:
                    for key in table.foreign_keys:
                        row[key.parent.name] = ids[key.column.table.name][row[key.parent.name]]
                    _repoint(table, row, ids["models"], new_name)
                    if "id" in row:
                        ids[table.name][row["id"]] = _insert(writing, table, dict(row))
                if "id" not in table.c:
                    writing.execute(table.insert(), rows)


def _rows(connection: sa.Connection, table: sa.Table, corpus_id: int) -> Iterator[list[dict[str, Any]]]:
    query = table.select().where(_owned(table, corpus_id)).order_by(*table.primary_key)
    found = connection.execute(query.execution_options(yield_per=200 if table is documents else 5))
    return ([row._asdict() for row in rows] for rows in found.partitions())


def _owned(table: sa.Table, corpus_id: int) -> sa.ColumnElement[bool]:
    """A corpus's rows, less those of uploads that are still staged."""
    if table is corpora:
        return corpora.c.id == corpus_id
    owners = (
        key.parent.in_(sa.select(key.column).where(_owned(key.column.table, corpus_id))) for key in table.foreign_keys
    )
    return sa.and_(*owners, segments.c.version.is_not(None) if table is segments else sa.true())


def _repoint(table: sa.Table, row: dict[str, Any], model_ids: dict[str, str], name: str) -> None:
    """Mend the references that no foreign key declares."""
    if table is corpora:
        row["name"] = name
    for holder in row["words"] if table is daters else [row["change"]] if table is edits else ():
        if "model" in holder:
            holder["model"] = model_ids.get(holder["model"], holder["model"])


def _insert(connection: sa.Connection, table: sa.Table, row: dict[str, Any]) -> Any:
    if table.autoincrement_column is not None:
        del row[table.autoincrement_column.name]
    if "id" in row and connection.scalar(sa.select(table.c.id).filter_by(id=row["id"])):
        row["id"] = new_id()
    return connection.scalar(table.insert().values(row).returning(table.c.id))
