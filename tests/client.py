"""A thin client over the API, and real processes to point it at. The benchmarks use both too."""

import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from sensescan._embedded import free_port

COMMAND = str(Path(sys.executable).with_name("sensescan"))


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if "json" in response.headers.get("content-type", "") and response.content else response


def refusal(response, status):
    """The detail of a problem that has this status."""
    assert response.status_code == status, f"{response.status_code} {response.text}"
    assert response.headers["content-type"] == "application/problem+json"
    return response.json()["detail"]


def until(check, seconds=120, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(pause)
    return found


def ended(client, job, seconds=120, pause=0.02):
    def check():
        now = ok(client.get(f"/v1/jobs/{job['id']}"))
        return now if now["status"] not in ("queued", "running") else None

    return until(check, seconds, pause)


def result(client, response, seconds=120, pause=0.02):
    job = ended(client, ok(response), seconds, pause)
    assert job["status"] == "succeeded", job
    return job["result"]


@dataclass
class Corpus:
    client: httpx.Client
    name: str

    @classmethod
    def create(cls, client, name=None, **options):
        return cls(
            client, ok(client.post("/v1/corpora", json={"name": name or secrets.token_hex(6), **options}))["name"]
        )

    def request(self, method, path="", **options):
        return self.client.request(method, f"/v1/corpora/{self.name}{path}", **options)

    def get(self, path="", **query):
        return ok(self.request("GET", path, params=query))

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def send(self, name, content, **options):
        return self.request("POST", "/files", files={"file": (name, content)}, data=options)

    def every(self, path, **query):
        """All items of a list, page by page."""
        page = self.get(path, **query)
        items = page["items"]
        while page["next"]:
            page = self.get(path, **query, cursor=page["next"])
            items += page["items"]
        return items

    def upload(self, documents, **options):
        return result(self.client, self.post("/documents", documents=documents, **options))

    def train(self, *words, context="window", **options):
        """Most test corpora are bags of words rather than language, so windows are the default here."""
        return result(self.client, self.post("/models", words=words, context=context, **options))


@contextmanager
def process(database_url, *arguments, log=None, **environment):
    started = subprocess.Popen(
        [COMMAND, *arguments],
        env=os.environ | {"SENSESCAN_DATABASE_URL": database_url, "SENSESCAN_LOG_LEVEL": "warning"} | environment,
        stdout=subprocess.DEVNULL,
        stderr=log,
    )
    try:
        yield started
    finally:
        started.kill()
        started.wait()


def client_of(port):
    return httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False)


@contextmanager
def server(database_url, *arguments, **environment):
    """A running `sensescan serve`, as a client whose `process` is the server."""
    port = free_port()
    with (
        process(database_url, "serve", "--port", str(port), *arguments, **environment) as started,
        client_of(port) as client,
    ):

        def healthy():
            assert started.poll() is None, "the server exited"
            with suppress(httpx.TransportError):
                return client.get("/healthz").is_success

        until(healthy)
        client.process = started
        yield client
