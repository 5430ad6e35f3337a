import os
import secrets
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient
from hypothesis import settings

from app.main import create_app
from app.state.db import Database
from app.state.runtime import Runtime
from app.state.settings import Settings
from scan_core.encoder.catalogue import DEFINITION_READER, SMALL_ENGLISH
from scan_core.encoder.fetching import EncoderMissingError, fetch
from tests import corpora
from tests.client import Corpus
from tests.editing import Editor, three_kinds

settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

# Only the tests that ask for the fixture `encoder` use it. The others, and their processes, are like
# users without a network: they ask for `context="window"`, and one that forgets fails at once and is not merely slow.
os.environ["SENSESCAN_ENCODER_FOLDER"] = str(Path(__file__).with_name("no-encoders"))

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
DATABASES = ["sqlite", "postgres"] if POSTGRES else ["sqlite"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        downloads = "require_encoder" in item.fixturenames
        if downloads or item.path.parent.name == "browser" or parameters.get("database_kind") == "postgres":
            item.add_marker("slow")
    # The files of slow tests go first, so that both processes end at about the same time.
    items.sort(key=lambda item: {"browser": 1, "api": 2, "core": 3}.get(item.path.parent.name, 0))


@contextmanager
def empty_database(kind, folder):
    if kind == "sqlite":
        yield f"sqlite:///{folder}/{secrets.token_hex(4)}.db"
        return
    server = Database(POSTGRES)
    name = f"test_{secrets.token_hex(6)}"
    with server.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        connection.execute(sa.text(f"CREATE DATABASE {name}"))
        yield server.url.set(database=name).render_as_string(hide_password=False)
        connection.execute(sa.text(f"DROP DATABASE {name} WITH (FORCE)"))
    server.close()


@pytest.fixture(scope="session", autouse=True)
def index_folder(tmp_path_factory):
    os.environ["SENSESCAN_INDEX_FOLDER"] = str(tmp_path_factory.mktemp("index"))
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))  # where servers leave their owner's key


@pytest.fixture(scope="session", params=DATABASES)
def database_kind(request):
    return request.param


@pytest.fixture
def database_url(database_kind, tmp_path):
    """An empty database of its own, for tests that start processes."""
    with empty_database(database_kind, tmp_path) as url:
        yield url


@pytest.fixture(scope="session")
def wordnet_folder(tmp_path_factory):
    return str(corpora.wordnet(tmp_path_factory.mktemp("wordnet")))


@pytest.fixture(scope="session")
def runtime(database_kind, tmp_path_factory, wordnet_folder):
    with (
        empty_database(database_kind, tmp_path_factory.mktemp("service")) as url,
        closing(Runtime.open(Settings(database_url=url, threads=2, wordnet_folder=wordnet_folder))) as opened,
    ):
        yield opened


@pytest.fixture(scope="session")
def client(runtime):
    with TestClient(create_app(runtime), base_url="http://127.0.0.1") as opened:
        yield opened


@pytest.fixture
def in_process(client, monkeypatch):
    """Has the Python client, and so the command line, reach the tests' service at any URL."""
    monkeypatch.setattr(httpx, "Client", lambda headers, **options: TestClient(client.app, headers=headers))


@pytest.fixture(scope="session")
def require_encoder():
    """A function that skips the test unless a checkpoint can be had. In CI that is a failure."""
    failures = []

    def require(base=SMALL_ENGLISH):
        try:
            if not failures:
                fetch(DEFINITION_READER)
                return fetch(base)
        except EncoderMissingError as error:
            if "CI" in os.environ:
                raise
            failures.append(error)
        pytest.skip(f"needs the network once, to download {base.repository}")

    return require


@pytest.fixture
def encoder(require_encoder, runtime, monkeypatch):
    """Lets the service use the real encoder."""
    require_encoder()
    monkeypatch.setattr(runtime.settings, "encoder_folder", None)


@pytest.fixture
def corpus(client):
    return Corpus.create(client)


@pytest.fixture
def editor(corpus):
    """At work on *mouse* with three senses: animal (s1), device (s2) and shy person (s3)."""
    corpus.upload(three_kinds())
    corpus.train("mouse", senses=3, interval_years=10)
    return Editor(corpus)


@pytest.fixture(scope="session")
def mouse(client):
    """The corpus of `corpora.mouse`, with *mouse* trained. Tests must not change it."""
    made = Corpus.create(client)
    made.upload(corpora.mouse())
    made.train("mouse", senses=2, interval_years=10)
    return made
