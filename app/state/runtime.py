"""What a process holds while it runs. Routes and jobs reach all state through it."""

import hashlib
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

import pydantic
import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer
from fastapi import Depends, Request
from platformdirs import user_cache_path

from app.api.errors import driver_error
from app.state.cache import Cache
from app.state.db import Database
from app.state.privacy import make_private
from app.state.settings import Settings
from app.state.shelf import Shelf

# Pinned, so that an upgrade does not strand pending jobs. The one workflow takes only a job's id and a number.
ENGINE_VERSION = "1"
ENGINE_NAME = "sensescan"
WORKFLOW = "run_part"
_DIGEST = re.compile("[0-9a-f]{16}")  # the name of one database's folder among others


@dataclass
class Runtime:
    settings: Settings
    db: Database
    cache: Cache
    shelf: Shelf
    queue: DBOSClient
    wake: Callable[[str], None] | None = None  # tells a worker in this process that a queue has work

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """The runtime for some settings, with the tables of its database brought up to date."""
        db = Database(settings.database_url)
        db.migrate()
        db.use_write_ahead_log()
        DBOS.migrate(db.url.render_as_string(hide_password=False))
        queue = DBOSClient(
            system_database_engine=db.engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=ENGINE_NAME,
        )
        cache = Cache(settings.cache_mb << 20)
        shelf = Shelf(_index_folder(settings, db))
        _claim_folder(shelf.folder)
        return cls(settings, db, cache, shelf, queue)

    def enqueue(self, connection: sa.Connection, queue: str, job_id: str, part: int) -> None:
        """Queue a part of a job, in the transaction of `connection`."""
        self.queue.enqueue_in_transaction(
            connection,
            {
                "workflow_name": WORKFLOW,
                "queue_name": queue,
                "workflow_id": f"{job_id}/{part}",
                "app_version": ENGINE_VERSION,
                "priority": part + 1,  # batches take turns
            },
            job_id,
            part,
        )

    def limit_pack_pages(self) -> None:
        """Keep the pages of packs to what the cache leaves free, from a quarter to half of its limit."""
        limit = self.cache.limit
        self.shelf.limit_pages(min(max(limit - self.cache.size, limit // 4), limit // 2))

    def close(self) -> None:
        self.queue.destroy()
        self.db.close()


def _index_folder(settings: Settings, db: Database) -> Path:
    """The folder for a database's packs. Each has its own: by default beside its file, or else in the user's cache."""
    if db.is_sqlite and not settings.index_folder:
        return Path(f"{db.url.database}-index").resolve()
    root = settings.index_folder or user_cache_path("sensescan", appauthor=False) / "index"
    url_digest = hashlib.sha256(db.url.render_as_string().encode()).hexdigest()
    return Path(root, url_digest[:16]).resolve()


def _claim_folder(folder: Path) -> None:
    """Make an index folder its owner's alone. So is the one around it, unless that has other uses, as /tmp does."""
    with suppress(OSError):  # the index is then held in memory
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        make_private([folder, *folder.rglob("*")])
        is_for_all = folder.parent.stat().st_mode & stat.S_IWOTH
        if not is_for_all and all(_DIGEST.fullmatch(path.name) for path in folder.parent.iterdir()):
            make_private([folder.parent])


def open_runtime(**overrides: Any) -> Runtime:
    """The runtime of a command, which exits with a message if the settings or the database are wrong."""
    try:
        return Runtime.open(Settings(**overrides))
    except pydantic.ValidationError as error:
        causes = (f"SENSESCAN_{str(item['loc'][0]).upper()}: {item['msg']}" for item in error.errors())
        raise SystemExit("; ".join(causes)) from error
    except (sa.exc.SQLAlchemyError, OSError) as error:
        cause = driver_error(error)
        raise SystemExit(f"The database cannot be opened: {cause}\nCheck SENSESCAN_DATABASE_URL.") from error


async def _runtime(request: Request) -> Runtime:
    return request.app.state.runtime


CurrentRuntime = Annotated[Runtime, Depends(_runtime)]
