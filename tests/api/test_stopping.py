"""Long jobs report their progress, and give way to a cancel and to SIGTERM."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

import httpx
import pytest

from app.entries import training as entry_training
from app.senses import training
from scan_core.progress import checkpoint
from tests import corpora, sentences
from tests.client import Corpus, client_of, free_port, ok, until

pytestmark = pytest.mark.slow

# A service whose trainings hang, as they may in a download or in a library's own loop.
HANGING = """
import sys, time
from app.processes import server
from app.senses import training
training.fit = lambda *arguments: print("hanging", flush=True) or time.sleep(3600)
server.serve("127.0.0.1", int(sys.argv[1]), False, True, False, None)
"""


def interruption_of(function, module, name, monkeypatch):
    """Put a function in a module, and give an event that is set when an exception leaves it."""
    interrupted = threading.Event()

    def watched(*arguments):
        try:
            return function(*arguments)
        except Exception:
            interrupted.set()
            raise

    monkeypatch.setattr(module, name, watched)
    return interrupted


def test_a_large_inventory_reports_its_progress_and_stops_when_it_is_cancelled(corpus, encoder, monkeypatch):
    def progress():
        return ok(corpus.client.get(f"/v1/jobs/{job['id']}"))["progress"]

    interrupted = interruption_of(entry_training.fit_inventory, entry_training, "fit_inventory", monkeypatch)
    corpus.upload(sentences.mouse()[:5])
    senses = [
        {"id": n, "examples": [{"text": f"Cat {n} gave a mouse {m} bites."} for m in range(100)]} for n in range(200)
    ]
    ok(corpus.request("PUT", "/words/mouse/inventory", json={"senses": senses}))
    job = ok(corpus.post("/inventories/models"))
    until(lambda: 0.06 < progress() < 0.5, pause=0.2)  # its examples are being read
    ok(corpus.client.post(f"/v1/jobs/{job['id']}/cancel"))
    assert interrupted.wait(30)


def test_work_that_reports_nothing_stops_at_a_checkpoint(corpus, monkeypatch):
    started = threading.Event()

    def silent(*arguments):
        started.set()
        for _ in range(6000):
            checkpoint()
            time.sleep(0.01)

    interrupted = interruption_of(silent, training, "fit", monkeypatch)
    corpus.upload(corpora.mouse()[::10])
    job = ok(corpus.post("/models", words=["mouse"], context="window"))
    assert started.wait(60)
    ok(corpus.client.post(f"/v1/jobs/{job['id']}/cancel"))
    assert interrupted.wait(30)


def test_sigterm_ends_a_process_whose_job_cannot_stop(database_url):
    def is_healthy():
        with suppress(httpx.TransportError):
            return client.get("/healthz").is_success

    port = free_port()
    settings = os.environ | {"SENSESCAN_DATABASE_URL": database_url, "SENSESCAN_DRAIN_SECONDS": "0"}
    command = [sys.executable, "-c", HANGING, str(port)]
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as service, client_of(port) as client:
        try:
            until(is_healthy)
            corpus = Corpus.create(client)
            corpus.upload(corpora.mouse()[::10])
            ok(corpus.post("/models", words=["mouse"], context="window"))
            assert b"hanging\n" in service.stdout
            service.terminate()
            assert service.wait(30) == 0
        finally:
            service.kill()
