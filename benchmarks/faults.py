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
from typing import NamedTuple

import httpx

from app.processes import demo
from benchmarks.measure import Table
from tests.client import Corpus, ended, free_port, ok, process, server, until

QUICK = {"SENSESCAN_WORKER_TIMEOUT_SECONDS": "2", "SENSESCAN_THREADS": "1", "SENSESCAN_LOG_LEVEL": "error"}
WORDS = 30  # that each training has
_KILLS = 20


@contextmanager
def postgres() -> Iterator[tuple[str, Callable[..., None]]]:
    """A scratch server's URL, and its `pg_ctl`."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    port = free_port()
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


class Survival(NamedTuple):
    """What became of the jobs of a trial."""

    accepted: int
    succeeded: int
    failed: dict[str, int] | int  # how many with each error, or else 0
    half_visible: int  # how often a corpus was seen with only a part of an upload
    lost: int  # models and uploads that a job which succeeded should have stored
    doubled: int  # models that one job stored again


class Trial:
    """An API and a worker that upload and train, round after round, while something goes wrong."""

    def __init__(self, stack: ExitStack, url: str) -> None:
        self.stack = stack
        self.url = url
        self.documents = list(demo.documents())[:150]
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
        """Start an upload and a training. One that is refused, or whose answer never comes, is not counted."""
        with suppress(AssertionError, httpx.TransportError):
            upload = Corpus.create(self.client).post("/documents", documents=self.documents)
            self.jobs.append(ok(upload))
            training = Corpus(self.client, self.trained.name).post(
                "/models", top=WORDS, senses=2, context="window", seed=len(self.jobs)
            )
            self.jobs.append(ok(training))

    def count_half_visible(self) -> None:
        for corpus in ok(self.client.get("/v1/corpora"))["items"]:
            if corpus["documents"] not in (0, len(self.documents)):
                self.half_visible += 1

    def outcome(self) -> Survival:
        """Wait for all jobs, and compare what they stored with what they should have."""
        jobs = [ended(self.client, job, seconds=300, pause=0.2) for job in self.jobs]
        self.count_half_visible()
        models = Corpus(self.client, self.trained.name).every("/models", limit=1000)
        distinct_models = {(model["job"], model["word"]) for model in models}
        words_by_job = Counter(job_id for job_id, _ in distinct_models)
        succeeded = [job for job in jobs if job["status"] == "succeeded"]
        lost = 0
        for job in succeeded:
            if job["kind"] == "train":
                lost += WORDS - words_by_job[job["id"]]
            if not Corpus(self.client, job["corpus"]).get()["documents"]:
                lost += 1
        errors = Counter(job["error"] for job in jobs if job["status"] != "succeeded")
        doubled = len(models) - len(distinct_models)
        return Survival(len(jobs), len(succeeded), dict(errors) or 0, self.half_visible, lost, doubled)


def _killed(url: str) -> Survival:
    """A trial in which the worker and the API are killed in turn, at random moments."""
    rng = random.Random(0)
    with ExitStack() as stack:
        trial = Trial(stack, url)
        for turn in range(_KILLS):
            trial.submit()
            time.sleep(rng.uniform(0, 1.5))
            trial.count_half_visible()
            if turn % 2:
                trial.client.process.kill()
                trial.start_api()
            else:
                trial.worker.kill()
                trial.start_worker()
        return trial.outcome()


def _disturbed(url: str, disturb: Callable[[Trial], None]) -> Survival:
    """A trial with one disturbance, which comes while jobs are under way."""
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
    """Fill the disk with a file, go on submitting jobs for a few seconds, and free it again."""
    with suppress(OSError), filler.open("wb", 0) as file:
        while file.write(bytes(1 << 16)):
            pass
    for _ in range(4):
        trial.submit()
        time.sleep(1)
    filler.unlink()


def survival() -> Table:
    """What becomes of jobs under each kind of fault."""
    yield "fault", "jobs accepted", "succeeded", "failed", "half-visible uploads", "lost", "doubled"
    with tempfile.TemporaryDirectory() as folder:
        yield f"{_KILLS} kills, SQLite", *_killed(f"sqlite:///{folder}/a.db")
    with postgres() as (url, control):
        yield f"{_KILLS} kills, Postgres", *_killed(url)
        yield "a worker frozen for good", *_disturbed(url, lambda trial: trial.worker.send_signal(signal.SIGSTOP))
        yield "Postgres restarted", *_disturbed(url, lambda trial: control("restart", "-m", "immediate"))
    with _small_disk() as disk:
        yield (
            "disk full for a while, SQLite",
            *_disturbed(f"sqlite:///{disk}/a.db", lambda trial: _fill(trial, disk / "filler")),
        )


TABLES = [survival]
