"""Clocks, memory and scratch servers."""

import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx
import numpy as np

from tests.client import client_of, ended, server

Table = Iterator[tuple[Any, ...]]  # a header, then rows


def seconds(work: Callable[[], Any]) -> float:
    """The time on the clock that some work takes."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def p95_ms(times: list[float]) -> int:
    """The 95th percentile of some times in seconds, as milliseconds."""
    return round(1000 * np.percentile(times, 95))


def memory_mb(client: httpx.Client, field: str = "VmHWM") -> int:
    """The most memory that a server has held, or with `VmRSS` what it holds now. Linux only."""
    status = Path(f"/proc/{client.process.pid}/status").read_text()
    _, _, after_field = status.partition(f"{field}:")
    kilobytes = int(after_field.split()[0])
    return kilobytes // 1024


def cap_memory(client: httpx.Client) -> None:
    """Let a server take 1 GB more than it has, so that a runaway request fails instead of the machine. Linux only.

    The cap is on address space, of which Arrow sets a gigabyte aside unused. So a fixed cap could be below the start.
    """
    most_bytes = (memory_mb(client, "VmData") + 1024) << 20
    resource.prlimit(client.process.pid, resource.RLIMIT_DATA, (most_bytes, most_bytes))


def outcome(client: httpx.Client, response: httpx.Response) -> int | str:
    """The status of a response, or how its job ends."""
    if response.status_code != 202:
        return response.status_code
    return f"job {ended(client, response.json(), seconds=600, pause=0.2)['status']}"


def database_mb(client: httpx.Client) -> int:
    return sum(file.stat().st_size for file in client.folder.glob("bench.db*")) >> 20


@contextmanager
def scratch_server(*arguments: str, **environment: Any) -> Iterator[httpx.Client]:
    """A server on a new SQLite database."""
    with (
        tempfile.TemporaryDirectory() as folder,
        server(f"sqlite:///{folder}/bench.db", *arguments, **environment) as client,
    ):
        client.folder = Path(folder)
        yield client


@contextmanager
def other_clients(client: httpx.Client, count: int) -> Iterator[list[httpx.Client]]:
    """Further clients of a server, one for each thread.

    Threads that share a client can lose an answer: its pool may close a connection that one of them has just taken.
    """
    with ExitStack() as stack:
        yield [stack.enter_context(client_of(client.base_url.port)) for _ in range(count)]


def processor_seconds(client: httpx.Client, work: Callable[[], Any]) -> float:
    """The processor time that a server spends, in all its threads, while some work is done. Linux only."""
    clock = (~client.process.pid << 3) | 2  # the id of a process's clock, as clock_getcpuclockid would give it
    start = time.clock_gettime(clock)
    work()
    return time.clock_gettime(clock) - start
