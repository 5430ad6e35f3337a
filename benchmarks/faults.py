"""Killed processes, a restarted Postgres and a full disk. It needs root, and Debian's Postgres."""

import random
import shutil
import signal
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

from app.processes import demo
from benchmarks.measure import Table
from tests.client import Corpus, ended, free_port, ok, process, server, until

QUICK = {"SENSESCAN_WORKER_TIMEOUT_SECONDS": "2", "SENSESCAN_THREADS": "1", "SENSESCAN_LOG_LEVEL": "error"}
WORDS = 30


@contextmanager
def postgres() -> Iterator[tuple[str, Callable[..., None]]]:
    """A scratch server's URL, and its `pg_ctl`."""
    programs, port = max(Path("/usr/lib/postgresql").glob("*/bin")), free_port()
    with tempfile.TemporaryDirectory() as folder:
        shutil.chown(folder, "postgres")

        def control(*arguments: str) -> None:
            command = [programs / "pg_ctl", "-D", f"{folder}/data", "-l", f"{folder}/log", *arguments]
            subprocess.run(command, user="postgres", cwd="/", check=True, stdout=subprocess.DEVNULL)

        control("initdb", "-o", "-U postgres -A trust -E UTF8 --no-locale")
        control("start", "-o", f"-p {port} -k {folder} -c listen_addresses=127.0.0.1")
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres", control
        finally:
            control("stop", "-m", "immediate")


class Trial:
    """An API and a worker that upload and train, round after round, while something goes wrong."""

    def __init__(self, stack: ExitStack, url: str) -> None:
        self.stack, self.url, self.documents = stack, url, list(demo.documents())[:150]
        self.jobs: list[dict] = []
        self.half_visible = 0
        self.start_api()
        self.start_worker()
        self.trained = Corpus.create(self.client)
        self.trained.upload(self.documents)

    def start_api(self) -> None:
        self.client = self.stack.enter_context(server(self.url, **QUICK))

    def start_worker(self) -> None:
        self.worker = self.stack.enter_context(process(self.url, "worker", **QUICK))

    def submit(self) -> None:
        """A job that was refused, or whose answer never came, was not accepted."""
        with suppress(AssertionError, httpx.TransportError):
            self.jobs.append(ok(Corpus.create(self.client).post("/documents", documents=self.documents)))
            self.jobs.append(
                ok(Corpus(self.client, self.trained.name).post("/models", top=WORDS, senses=2, context="window"))
            )

    def look(self) -> None:
        sizes = (own["documents"] for own in ok(self.client.get("/v1/corpora"))["items"])
        self.half_visible += sum(size not in (0, len(self.documents)) for size in sizes)

    def outcome(self) -> tuple:
        jobs = [ended(self.client, job, 300, 0.2) for job in self.jobs]
        self.look()
        stored = Counter(
            (own["job"], own["word"]) for own in Corpus(self.client, self.trained.name).every("/models", limit=1000)
        )
        done = [job for job in jobs if job["status"] == "succeeded"]
        lost = sum(WORDS - sum(key[0] == job["id"] for key in stored) for job in done if job["kind"] == "train")
        lost += sum(not Corpus(self.client, job["corpus"]).get()["documents"] for job in done)
        failures = Counter(job["error"] for job in jobs if job not in done)
        return len(jobs), len(done), dict(failures) or 0, self.half_visible, lost, sum(stored.values()) - len(stored)


def _killed(url: str) -> tuple:
    rng = random.Random(0)
    with ExitStack() as stack:
        trial = Trial(stack, url)
        for turn in range(20):
            trial.submit()
            time.sleep(rng.uniform(0, 1.5))
            trial.look()
            (trial.client.process if turn % 2 else trial.worker).kill()
            (trial.start_api if turn % 2 else trial.start_worker)()
        return trial.outcome()


def _disturbed(url: str, disturb: Callable[[Trial], None]) -> tuple:
    with ExitStack() as stack:
        trial = Trial(stack, url)
        for _ in range(3):
            trial.submit()
        disturb(trial)
        until(lambda: trial.client.get("/readyz").is_success)
        trial.submit()
        return trial.outcome()


@contextmanager
def _small_disk() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


def _fill(trial: Trial, filler: Path) -> None:
    with suppress(OSError), filler.open("wb", 0) as file:
        while file.write(bytes(1 << 16)):
            pass
    for _ in range(4):
        trial.submit()
        time.sleep(1)
    filler.unlink()


def survival() -> Table:
    yield "fault", "jobs accepted", "succeeded", "failed", "half-visible uploads", "lost", "doubled"
    with tempfile.TemporaryDirectory() as folder:
        yield "20 kills, SQLite", *_killed(f"sqlite:///{folder}/a.db")
    with postgres() as (url, control):
        yield "20 kills, Postgres", *_killed(url)
        yield "a worker frozen for good", *_disturbed(url, lambda trial: trial.worker.send_signal(signal.SIGSTOP))
        yield "Postgres restarted", *_disturbed(url, lambda trial: control("restart", "-m", "immediate"))
    with _small_disk() as disk:
        yield (
            "disk full for a while, SQLite",
            *_disturbed(f"sqlite:///{disk}/a.db", lambda trial: _fill(trial, disk / "filler")),
        )


TABLES = [survival]
