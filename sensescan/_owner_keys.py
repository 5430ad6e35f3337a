"""How a service without keys of its own hands the owner's key to the clients of the same account.

While it listens it keeps a file that only that account can read. The file names its process, so that the key is never
sent to whatever takes the port after a crash.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psutil
from platformdirs import user_state_path


@contextmanager
def announcing(url: str, key: str) -> Iterator[None]:
    """Let this account's clients find the key of this process's service, until the block ends."""
    path = _path_of(url)
    with suppress(OSError):  # without a home folder, the owner is still known by the connection
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(json.dumps({"pid": os.getpid(), "started": psutil.Process().create_time(), "key": key}))
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()


def owner_key_at(url: str) -> str | None:
    """The key of the service that this account is running at a URL, if it is running one."""
    with suppress(OSError, ValueError, psutil.Error):
        record = json.loads(_path_of(url).read_text())
        process = psutil.Process(record["pid"])
        if process.create_time() == record["started"] and process.status() != psutil.STATUS_ZOMBIE:
            return record["key"]
    return None


def link_to(url: str, key: str | None) -> str:
    """The workbench's address with a key. A browser sends what follows the # to no server."""
    return f"{url}/#key={key}" if key else url


def _path_of(url: str) -> Path:
    return user_state_path("sensescan", appauthor=False) / "services" / quote(url, safe="")
