"""A deleted text is served nowhere at once, and is off the disk after `prune`."""

import json
import string
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
import pytest
import zstandard
from typer.testing import CliRunner

from app.cli import cli
from app.corpora.tables import corpora as corpora_table
from app.jobs.tables import jobs
from app.main import declared_routes
from app.senses.tables import readings
from app.state.db import Database, metadata
from tests import corpora, sentences
from tests.client import Corpus, ok, refusal, result, server

pytestmark = pytest.mark.slow

SECRET = "zyxwv"
LETTER = {
    "id": "letter",
    "date": 1990,
    "text": f"The {SECRET}a mouse {SECRET}b clicks. " * 40,
    "title": f"To {SECRET}",
    "author": f"Ann {SECRET}",
    "genre": f"{SECRET} letters",
    "category": "late",
    "meta": {"box": SECRET},
    "tokens": " ".join(40 * [f"The {SECRET}a mouse {SECRET}b clicks ."]),
    "lemmas": " ".join(40 * [f"the {SECRET}a mouse {SECRET}d click ."]),
}
EXAMPLES = json.loads((Path(__file__).parents[2] / "app/http/examples.json").read_text())
SPANS = {"reference": "1900..1949", "focus": "1980..1999"}


class Service:
    """A service with a database and an index folder of its own."""

    def __init__(self, db, environment, client):
        self.db = db
        self.environment = environment
        self.corpus = Corpus.create(client)

    def command(self, *arguments):
        return CliRunner().invoke(cli, list(map(str, arguments)), env=self.environment)

    def prune(self, *options):
        pruned = self.command("prune", *options)
        assert pruned.exit_code == 0, pruned.output

    def answers(self, **values):
        """What every route that reads the corpus answers, by its path."""
        known = {"corpus": self.corpus.name, "word": "mouse"} | values
        answers = {}
        for route in declared_routes():
            if "GET" in route.methods and "{corpus}" in route.path and "chart" not in route.path:
                parameters = EXAMPLES.get(route.name, {}).get("parameters", {}) | known
                names = {name for _, name, _, _ in string.Formatter().parse(route.path_format) if name}
                query = {name: value for name, value in parameters.items() if name not in {*names, *known}}
                path = route.path_format.format_map({"id": "letter"} | parameters)
                response = self.corpus.client.get(path, params=query | {"limit": 1000})
                if response.status_code in (400, 422):
                    response = self.corpus.client.get(path, params=query)
                assert response.status_code < 500, path
                answers[route.path_format] = response.text
        return answers

    def holders(self):
        """The tables and files that hold the secret."""
        files = [path for path in Path(self.environment["SENSESCAN_INDEX_FOLDER"]).parent.rglob("*") if path.is_file()]
        return tables_holding(self.db) | {path.name for path in files if SECRET.encode() in path.read_bytes()}


def tables_holding(db):
    def holds(value):
        with suppress(zstandard.ZstdError, TypeError):
            value = zstandard.decompress(value)
        return SECRET in repr(value)

    return {name for name, table in metadata.tables.items() for row in db.all(table.select()) if any(map(holds, row))}


@contextmanager
def served(database_url, folder, **environment):
    environment |= {"SENSESCAN_DATABASE_URL": database_url, "SENSESCAN_INDEX_FOLDER": str(folder / "index")}
    with server(database_url, **environment) as client, closing(Database(database_url)) as db:
        yield Service(db, environment, client)


@pytest.fixture
def service(database_url, tmp_path):
    with served(database_url, tmp_path) as started:
        yield started


@pytest.fixture
def service_with_encoder(require_encoder, database_url, tmp_path):
    require_encoder()
    with served(database_url, tmp_path, SENSESCAN_ENCODER_FOLDER="") as started:
        yield started


def test_a_deleted_text_is_served_nowhere_and_then_pruned_from_the_disk(service, tmp_path):
    corpus = service.corpus
    others = [document | {"category": "late" if document["date"] > 1950 else "early"} for document in corpora.mouse()]
    corpus.upload([*others, LETTER | {"text": f"A first {SECRET}c mouse."}])
    first_model = corpus.train("mouse", senses=2)["models"][0]["id"]
    ok(corpus.request("PUT", "/documents/letter", json=LETTER))
    corpus.train("mouse", senses=2)
    use = corpus.get("/words/mouse/uses", where=f"author:Ann {SECRET}")["items"][0]
    ok(corpus.post("/words/mouse/edits", action="move", version=0, sense="s1", uses=[use]))
    survey = result(corpus.client, corpus.post("/surveys", **SPANS, context="window", train=0))["id"]
    result(corpus.client, corpus.post("/dater", words=["mouse"]))
    classifier = result(corpus.client, corpus.post("/classifiers", algorithm="naive_bayes", folds=2))["id"]
    assert sum(SECRET in text for text in service.answers(survey=survey).values()) > 8
    assert service.holders() >= {"documents", "segment_arrays", "model_arrays", "dater_pieces", "classifiers"}
    uses = corpus.get("/words/mouse/uses")["total"]

    ok(corpus.request("DELETE", "/documents/letter"))
    answers = service.answers(survey=survey)
    for asked in (answers, service.answers(survey=survey, id=first_model)):
        # The history keeps the labels that its editor saw, until the next prune.
        assert [path.rpartition("/")[2] for path, text in asked.items() if SECRET in text] == ["edits"]
    assert SECRET not in str(corpus.every("/words/mouse/uses", model=first_model))
    assert SECRET not in str(corpus.get("/words", prefix=SECRET[:2]))
    assert {model["uses"] for model in corpus.every("/words/mouse/models")} == {uses - 40}
    assert corpus.get("/words/mouse/uses")["total"] == uses - 40
    timeline = corpus.get("/words/mouse/timeline")
    assert sum(form["count"] for form in timeline["forms"]) == uses - 40

    assert service.command("export", corpus.name, tmp_path / "export").exit_code == 0
    with closing(Database(f"sqlite:///{tmp_path}/export")) as export:
        assert tables_holding(export) == set()
    service.prune()
    assert service.holders() == set()
    after = service.answers(survey=survey)
    for path in ("/statistics", "/documents", "/words/{word}/citation", "/surveys/{survey}/words"):
        assert after[f"/v1/corpora/{{corpus}}{path}"] == answers[f"/v1/corpora/{{corpus}}{path}"]
    pruned = corpus.get("/words/mouse/timeline")
    assert pruned["forms"] == timeline["forms"]
    for sense, before in zip(pruned["senses"], timeline["senses"], strict=True):
        assert sense["uses"] == before["uses"]
        assert np.allclose(sense["share"], before["share"], atol=0.002)
    [dated] = ok(corpus.post("/dates", snippets=[{"text": "Click the mouse on the screen."}], force=True))["items"]
    assert dated["year"] > 1950
    late = {"text": "Click the mouse cursor on the screen.", "date": 1995}
    assert ok(corpus.post(f"/classifiers/{classifier}/predictions", documents=[late]))["items"][0]["category"] == "late"
    assert service.holders() == set()


def test_a_replaced_text_stays_only_while_a_model_quotes_it(service):
    corpus = service.corpus
    corpus.upload([*corpora.mouse(), LETTER, {"id": "note", "date": 1990, "text": "No wvuts here. " * 500}])
    model = corpus.train("mouse", senses=2)["models"][0]["id"]
    paths = "/words/mouse/timeline", "/words/mouse/citation"
    for key in ("letter", "note"):
        ok(corpus.request("PUT", f"/documents/{key}", json={"text": "A mouse.", "date": 1990}))
    before = [corpus.get(path) for path in paths]
    assert "Erased 1 " in service.command("prune").output
    assert [corpus.get(path) for path in paths] == before
    assert SECRET in str(corpus.every("/words/mouse/uses", model=model))

    corpus.train("mouse", senses=2)
    service.prune("--keep-models", 1)
    assert service.holders() == set()


def test_a_model_may_lose_all_its_uses(service):
    corpus = service.corpus
    corpus.upload([*corpora.mouse(), LETTER])
    corpus.train("mouse", f"{SECRET}a", senses=1)
    ok(corpus.post(f"/words/{SECRET}a/edits", action="name", version=0, sense="s1", name="secret"))
    ok(corpus.request("DELETE", "/documents/letter"))
    for _ in range(2):
        assert "deleted" in refusal(corpus.request("GET", f"/words/{SECRET}a/timeline"), 404)
        assert [item["word"] for item in corpus.every("/novelty", **SPANS)] == ["mouse"]
        service.prune()
    corpus.upload([LETTER])
    corpus.train(f"{SECRET}a", senses=1)
    assert corpus.get(f"/words/{SECRET}a/uses")["total"] == 40


def test_vectors_go_with_their_text(service_with_encoder):
    service = service_with_encoder
    corpus = service.corpus
    corpus.upload([*sentences.mouse(), LETTER | {"text": f"The {SECRET} mouse ran."}])
    corpus.train("mouse", context="meanings")
    ok(corpus.request("DELETE", "/documents/letter"))
    service.prune()
    uses = corpus.get("/words/mouse/uses")["total"]
    assert uses == len(sentences.mouse())
    assert sum(len(row.places) for row in service.db.all(readings.select())) == uses
    assert service.holders() == set()
    corpus.train("mouse", context="meanings")
    assert corpus.get("/words/mouse/diff")["moved_uses"] == 0


def test_prune_says_so_if_a_job_may_still_store_a_deleted_text(service):
    corpus = service.corpus
    corpus.upload([*corpora.mouse(), LETTER])
    ok(corpus.request("DELETE", "/documents/letter"))
    service.db.execute(jobs.update().values(status="running"))
    refused = service.command("prune")
    assert refused.exit_code == 1
    assert "jobs are under way" in refused.output


def test_a_deleted_corpus_is_pruned_from_the_disk(service):
    service.corpus.upload([LETTER])
    ok(service.corpus.request("DELETE"))
    service.prune()
    assert service.db.all(corpora_table.select()) == []
    assert service.holders() == set()
