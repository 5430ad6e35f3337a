"""Clocks, memory and scratch servers."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from tests.client import server

Table = Iterator[tuple[Any, ...]]  # a header, then rows


def seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def peak_mb(client: httpx.Client) -> int:
    """The most memory that a server has held. Linux only."""
    status = Path(f"/proc/{client.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) // 1024


def database_mb(client: httpx.Client) -> int:
    return sum(file.stat().st_size for file in client.folder.glob("bench.db*")) >> 20


@contextmanager
def scratch_server(*arguments: str, **environment: str) -> Iterator[httpx.Client]:
    """A server on a new SQLite database."""
    with (
        tempfile.TemporaryDirectory() as folder,
        server(f"sqlite:///{folder}/bench.db", *arguments, **environment) as client,
    ):
        client.folder = Path(folder)
        yield client
