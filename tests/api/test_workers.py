"""How workers share out parts, with real processes whose parts only wait."""

import builtins
import io
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from app.corpora.schemas import NewCorpus
from app.corpora.service import create_corpus
from app.jobs.service import Part, get_job, submit
from app.jobs.tables import workers
from app.state.db import new_id
from app.state.runtime import Runtime
from app.state.settings import Settings
from tests.client import until

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture
def service(database_url):
    """A runtime with no worker of its own."""
    with closing(Runtime.open(Settings(database_url=database_url))) as opened:
        yield opened


@pytest.fixture
def start_worker(database_url, tmp_path):
    def start(name, **settings):
        command = [sys.executable, "-m", "tests.idle_worker", str(tmp_path), name]
        environment = os.environ | {"SENSESCAN_DATABASE_URL": database_url} | settings
        started = stack.enter_context(subprocess.Popen(command, cwd=ROOT, env=environment))
        stack.callback(started.kill)

    with ExitStack() as stack:
        yield start


def waiting_job(service, part_count):
    corpus = create_corpus(service, NewCorpus(name=new_id()))
    return submit(service, "wait", corpus, {}, [Part("batch")] * part_count).id


def job_held_by(service, worker_id):
    """A job whose one part a worker took before it died."""
    job_id = waiting_job(service, 1)
    columns = map(sa.column, ["workflow_uuid", "status", "executor_id"])
    parts = sa.table("workflow_status", *columns, schema=None if service.db.is_sqlite else "dbos")
    taken = parts.update().filter_by(workflow_uuid=f"{job_id}/0").values(status="PENDING", executor_id=worker_id)
    assert service.db.execute(taken) == 1
    return job_id


def test_each_worker_takes_as_many_parts_as_it_has_threads(service, start_worker, tmp_path):
    def taken(name):
        return len(list(tmp_path.glob(f"{name}.*.part")))

    service.queue.register_queue("batch", worker_concurrency=2)  # as an earlier release left it
    start_worker("small", SENSESCAN_THREADS="1")
    start_worker("large", SENSESCAN_THREADS="3")
    until(lambda: len(list(tmp_path.glob("*.ready"))) == 2)
    job_id = waiting_job(service, 8)
    until(lambda: taken("small") >= 1 and taken("large") >= 3, seconds=30)
    assert (taken("small"), taken("large")) == (1, 3)
    assert len(service.queue.list_workflows(status="ENQUEUED")) == 4, "the rest are free for any worker"

    (tmp_path / "finish").touch()
    until(lambda: get_job(service, job_id).status == "succeeded")


def test_a_dead_worker_is_remembered_until_its_parts_have_passed_on(service, start_worker, tmp_path):
    def is_remembered():
        return service.db.first(workers.select().filter_by(id="dead")) is not None

    service.db.execute(workers.insert().values(id="dead", beats=5))
    job_ids = [job_held_by(service, "dead")]
    failures = tmp_path / "failures"
    for name in ("failures", "broken", "finish"):
        (tmp_path / name).touch()
    start_worker("heir", SENSESCAN_WORKER_TIMEOUT_SECONDS="0.5")
    until(lambda: len(failures.read_text()) >= 2 or not is_remembered())
    assert is_remembered()

    job_ids.append(job_held_by(service, "forgotten"))  # it has no row
    (tmp_path / "broken").unlink()
    until(lambda: {get_job(service, job_id).status for job_id in job_ids} == {"succeeded"}, seconds=30)
    until(lambda: not is_remembered())


@pytest.mark.skipif(sys.platform != "linux", reason="control groups are Linux's")
def test_the_threads_fit_a_containers_quota(monkeypatch):
    def open_in_container(path, *arguments, **options):
        return io.StringIO("250000 100000\n") if path == quota else real_open(path, *arguments, **options)

    quota = "/sys/fs/cgroup/cpu.max"
    real_open = open
    real_exists = os.path.exists
    with monkeypatch.context() as patch:
        patch.delenv("SENSESCAN_THREADS", raising=False)
        patch.setattr(os, "cpu_count", lambda: 64)
        patch.setattr(os, "sched_getaffinity", lambda _: set(range(64)))
        patch.setattr(os.path, "exists", lambda path: path == quota or real_exists(path))
        patch.setattr(builtins, "open", open_in_container)
        assert Settings().threads == 3
