"""A service of one's own. It runs in a child process, so that it leaves a notebook's signals, log and threads alone."""

import atexit
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sensescan._connection import Connection
from sensescan.errors import SensescanError, UnreachableError

_POLL_SECONDS = 0.05
_STOP_SECONDS = 30


class Embedded:
    """A service on a free port of this machine. It ends with its last handle, or with this process."""

    def __init__(self, database_url: str | None) -> None:
        self.handles: set[object] = set()
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        settings = {"SENSESCAN_LOG_LEVEL": "warning"}
        if database_url:
            settings["SENSESCAN_DATABASE_URL"] = database_url
        command = [sys.executable, "-P", "-m", "app.processes.embedded", str(port)]  # -P: an app.py nearby is not ours
        with tempfile.TemporaryFile() as log:
            self._process = subprocess.Popen(
                command,
                env=os.environ | settings,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,  # Ctrl-C is meant for the caller
            )
            atexit.register(self.stop)
            if not self._starts():
                log.seek(0)
                raise SensescanError(f"The embedded service did not start. {log.read().decode(errors='replace')}")

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def release(self, handle: object) -> None:
        """Let go of a handle, and stop the service if that was the last."""
        self.handles.discard(handle)
        if not self.handles and self.is_running:
            self.stop()

    def stop(self) -> None:
        self._process.terminate()
        try:
            self._process.communicate(timeout=_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
        atexit.unregister(self.stop)

    def _starts(self) -> bool:
        """Whether it comes to answer. This waits until it does, or has ended."""
        with closing(Connection(self.url)) as connection:
            while self.is_running:
                try:
                    connection.call("GET", "/healthz")
                except UnreachableError:
                    time.sleep(_POLL_SECONDS)
                else:
                    break
        return self.is_running


_running: dict[str | None, Embedded] = {}


def embedded_on(database: str | os.PathLike[str] | None) -> Embedded:
    """The embedded service of a database, which is a URL or the path of a SQLite file. It is started only once."""
    url = None if database is None else os.fspath(database)
    if url and "://" not in url:
        url = f"sqlite:///{Path(url).expanduser().resolve()}"
    if url not in _running or not _running[url].is_running:
        _running[url] = Embedded(url)
    return _running[url]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
