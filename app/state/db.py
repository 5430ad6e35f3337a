"""The database: connections, transactions and migration."""

import datetime
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

from app.api.schemas import PageRequest
from app.api.work import current_work
from app.state.privacy import make_private
from scan_core.progress import checkpoint

Row = sa.Row[*tuple[Any, ...]]
metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)
_MIGRATION_LOCK = 0x5CA9  # the number of an advisory lock in Postgres
_POOLED_CONNECTIONS = 10
_SQLITE_OPTIONS = {"max_overflow": -1}  # any number of further connections
_POSTGRES_OPTIONS = {"pool_pre_ping": True, "connect_args": {"connect_timeout": 5}, "max_overflow": 10}
_WRITE_AHEAD_TRIES = 100
_WRITE_AHEAD_PAUSE_SECONDS = 0.1
_SQLITE_PRAGMAS = (
    "busy_timeout=60000",  # milliseconds for which a writer waits for the lock
    "foreign_keys=ON",
    "journal_size_limit=16777216",  # bytes to which the write-ahead log shrinks again
)


class NewerFormatError(sa.exc.SQLAlchemyError):
    """The database was written by a later release. It is left untouched."""


class Timestamp(sa.TypeDecorator[datetime.datetime]):
    """A moment in UTC on both databases."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime.datetime | None, dialect: Any) -> datetime.datetime | None:
        if value is None:
            return None
        if value.tzinfo is None:  # SQLite stores no zone
            return value.replace(tzinfo=datetime.UTC)
        return value.astimezone(datetime.UTC)


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


def new_id() -> str:
    return secrets.token_hex(10)


def owner(column: str, table: str, kind: Any = sa.Integer, **options: Any) -> sa.Column[Any]:
    """A column that ties a row to the row that owns it, and with which it is deleted."""
    return sa.Column(column, kind, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, **options)


def upsert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class Database:
    """A SQLite or Postgres database, behind the same few methods."""

    def __init__(self, url: str) -> None:
        self.url = sa.make_url(url)
        if self.url.drivername in ("postgres", "postgresql"):
            self.url = self.url.set(drivername="postgresql+psycopg")
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            if self.url.database in (None, "", ":memory:"):
                raise sa.exc.ArgumentError("SQLite needs a file, as in sqlite:///sensescan.db.")
            _prepare_file(Path(self.url.database))
        self._peek_connection: sqlite3.Connection | None = None
        options = _SQLITE_OPTIONS if self.is_sqlite else _POSTGRES_OPTIONS
        self.engine = sa.create_engine(self.url, pool_size=_POOLED_CONNECTIONS, hide_parameters=True, **options)
        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", _configure_sqlite)

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        checkpoint()
        with self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction. On SQLite it takes the write lock at once, so that it waits rather than fails."""
        checkpoint()
        current_work().has_written = True
        with self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """A connection on which every query sees the same moment."""
        with self.read() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
                yield connection
            else:
                yield connection.execution_options(isolation_level="REPEATABLE READ")

    def first(self, query: sa.Executable) -> Row | None:
        with self.read() as connection:
            return connection.execute(query).first()

    def peek(self, query: sa.Select[*tuple[Any, ...]], **values: Any) -> tuple[Any, ...] | None:
        """One row of plain values from SQLite, in microseconds. It never waits, so the event loop may call it."""
        if self._peek_connection is None:
            self._peek_connection = sqlite3.connect(self.url.database or "", check_same_thread=False)
        rows = self._peek_connection.execute(_sqlite_text(query), values).fetchall()
        return rows[0] if rows else None

    def close(self) -> None:
        if self._peek_connection:
            self._peek_connection.close()
        self.engine.dispose()

    def all(self, query: sa.Executable) -> list[Row]:
        with self.read() as connection:
            return list(connection.execute(query))

    def page(self, query: sa.Select[*tuple[Any, ...]], paging: PageRequest) -> tuple[list[Row], int]:
        """One page of a query's rows, and how many it has in all."""
        with self.read() as connection:
            total = connection.scalar(sa.select(sa.func.count()).select_from(query.order_by(None).subquery()))
            rows = connection.execute(query.offset(paging.offset).limit(paging.limit))
            return list(rows), total or 0

    def execute(self, statement: sa.Executable) -> int:
        """Run one statement in a transaction of its own, and count the rows that it touched."""
        with self.write() as connection:
            return connection.execute(statement).rowcount

    def migrate(self) -> None:
        """Bring the tables up to date. Of several processes that start together, one does the work."""
        with self.write() as connection:
            if not self.is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = alembic_config(connection)
            revision = MigrationContext.configure(connection).get_current_revision()
            known_revisions = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
            if revision is not None and revision not in known_revisions:
                raise NewerFormatError(f"It has format {revision}, from a newer sensescan. Upgrade to open it.")
            command.upgrade(config, "head")

    def vacuum(self) -> bool:
        """Write the tables anew, so that their files keep nothing of deleted rows. False if a long read prevents it."""
        with self.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            if not self.is_sqlite:
                for table in sa.inspect(connection).get_table_names():
                    if table in metadata.tables:
                        connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {table}")
                return True
            connection.exec_driver_sql("VACUUM")
            is_blocked, _, _ = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()
            return not is_blocked

    def use_write_ahead_log(self) -> None:
        """Give a SQLite file a write-ahead log, which lets it be read during a write. The file keeps the setting."""
        if not self.is_sqlite:
            return
        for tries_left in reversed(range(_WRITE_AHEAD_TRIES)):
            try:
                with self.read() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL").all()
                return
            except sa.exc.OperationalError:  # this pragma does not wait for a process that starts at the same time
                if not tries_left:
                    raise
                time.sleep(_WRITE_AHEAD_PAUSE_SECONDS)


def alembic_config(connection: sa.Connection) -> Config:
    """Alembic's settings for a connection. The migrations lie inside the package in a wheel, and else beside it."""
    package = Path(__file__).parents[1]
    in_wheel = package / "_migrations"
    folder = in_wheel if in_wheel.is_dir() else package.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _prepare_file(path: Path) -> None:
    """Make a SQLite file, or the one that is there, its owner's alone. SQLite gives its logs the file's mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    if path.is_file():
        make_private(Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal"))


@cache
def _sqlite_text(query: sa.Select[*tuple[Any, ...]]) -> str:
    return str(query.compile(dialect=sqlite.dialect(paramstyle="named")))


def _configure_sqlite(connection: Any, _record: Any) -> None:
    connection.isolation_level = "IMMEDIATE"
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
