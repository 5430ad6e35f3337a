"""A corpus with one of everything that users store, and what must be read back from it.

`python -m tests.stored` records a database of the present format in `tests/promises`. Do that once for each format
version, and never again for one that is released.
"""

import gzip
import json
import sqlite3
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path

from fastapi.testclient import TestClient

from app.jobs.tables import ACTIVE, jobs
from app.jobs.tasks import run_part
from app.main import JOB_KINDS, create_app, upkeep
from app.state.runtime import Runtime
from app.state.settings import Settings
from tests import annotated, corpora, planted, sentences
from tests.client import Corpus, ok, result
from tests.editing import Editor

PROMISES = Path(__file__).with_name("promises")


def fill(corpus):
    corpus.upload([document | {"category": document["id"][:6]} for document in corpora.mouse()[::4]])
    ok(
        corpus.request(
            "PUT", "/documents/animal-1900-0", json={"text": "A corrected cat and mouse.", "date": "c. 1900"}
        )
    )
    corpus.train("mouse", senses=2, seed=1)
    corpus.train("mouse", senses=2, interval_years=25, by_genre=True)
    uses = corpus.get("/words/mouse/uses", limit=3)["items"]
    edits = [
        {"action": "name", "sense": "s2", "name": "device"},
        {"action": "split", "uses": uses},
        {"action": "review"},
    ]
    for version, edit in enumerate(edits):
        ok(corpus.post("/words/mouse/edits", version=version, **edit))
    result(corpus.client, corpus.post("/dater", top=3, interval_years=25))
    result(corpus.client, corpus.post("/classifiers", algorithm="naive_bayes", time="both", folds=2))


def fill_entry(corpus):
    """What format 0002 added: an inventory that a model follows, sub-senses and a re-sorting. It needs the encoder."""
    corpus.upload([document | {"text": document["text"].replace("mouse", "rat")} for document in sentences.mouse()])
    senses = [{"id": "1", "definition": "a rodent", "examples": [{"text": "A rat bit him."}]}]
    ok(corpus.request("PUT", "/words/rat/inventory", json={"senses": senses}))
    editor = Editor(corpus, "rat")
    editor.train(context="meanings", senses=1)
    editor.edit("split", uses=editor.uses(count=5, kind="device"))
    editor.edit("move", uses=editor.uses(count=5, kind="animal"), sense="s1")
    editor.edit("resort")
    editor.edit("divide", sense="s1")


def fill_survey(corpus):
    """What format 0005 added."""
    corpus.upload(planted.chronicle()[::5])
    result(corpus.client, corpus.post("/surveys", **planted.SPANS, hold="genre", min_uses=4, train=0, context="window"))


def survey_readings(corpus):
    [survey] = corpus.every("/surveys")
    path = f"/surveys/{survey['id']}"
    lists = [corpus.get(f"{path}/{name}", limit=3)["items"] for name in ("words", "new", "vanished")]
    return {
        "report": [survey[name] for name in ("status", "held", "screened", "cut_off")],
        "rows": [
            [row["word"], row.get("score"), row["focus"]["uses"], (row["focus"]["quotation"] or {}).get("left")]
            for rows in lists
            for row in rows
        ],
    }


def reindexed_readings(corpus):
    """Of a corpus that the formats 0003 to 0006 indexed under their first rules, and then again."""
    return {
        "counts": [corpus.get("/frequency", term=term)["count"] for term in ("meeting", "meet", "mouse")],
        "models": [[model[name] for name in ("word", "forms", "left_out")] for model in corpus.every("/models")],
        # It was recorded for *meeting*, which those rules read as *meet*. The model has no use of *meeting* itself.
        "earlier": [
            {name: period[name] for name in ("start", "end", "uses", "tokens")}
            for period in corpus.get("/words/meet/timeline")["periods"]
        ],
    }


def unpacked(name, folder):
    """The URL of a copy of a stored database."""
    (folder / "a.db").write_bytes(gzip.decompress((PROMISES / f"{name}.db.gz").read_bytes()))
    return f"sqlite:///{folder}/a.db"


@contextmanager
def opened(name, folder):
    """The corpus in a stored database, which is migrated in a copy. Its service has no worker: see `run_jobs`."""
    with served(unpacked(name, folder)) as corpus:
        yield corpus


@contextmanager
def served(database_url):
    with closing(Runtime.open(Settings(database_url=database_url))) as runtime:
        yield Corpus(TestClient(create_app(runtime, with_worker=False), base_url="http://127.0.0.1"), "stored")


def run_jobs(corpus, **filters):
    """Do in this thread what a worker would do once it has started, for jobs of one part."""
    runtime = corpus.client.app.state.runtime
    upkeep(runtime)
    for job in runtime.db.all(jobs.select().where(jobs.c.status.in_(ACTIVE)).filter_by(**filters)):
        run_part(runtime, JOB_KINDS, job.id, 0, threading.Event())


def promised(name):
    """What was recorded with a stored database, with the changes that today's rules for words make to it."""
    recorded = json.loads((PROMISES / f"{name}.json").read_text())
    if name == "annotated-0001":
        recorded["tagged"][1] += 1  # its rules read the query *saw* as *see*, and so missed the noun
    return recorded


def entry_work(corpus):
    editor = Editor(corpus, "rat")
    return {
        "inventory": editor.get("/inventory")["senses"],
        "senses": [
            [sense[name] for name in ("id", "parent", "inventory_id", "uses")] for sense in editor.senses().values()
        ],
        "history": [edit["summary"] for edit in editor.get("/edits")["items"]],
    }


def readings(corpus):
    """What is stored, rather than worked out from it, as the API gives it back."""
    text = {"text": "Click the mouse on the screen.", "date": 1990}
    classifier = corpus.get("/classifiers")["items"][0]
    plain, edited = (corpus.get("/words/mouse/timeline", edits=edits)["senses"] for edits in (False, True))
    return {
        "documents": [
            [document[name] for name in ("id", "date", "author", "meta")] for document in corpus.every("/documents")
        ][::10],
        "text": corpus.get("/documents/animal-1900-0")["text"],
        "count": corpus.get("/frequency", term="cheese")["count"],
        "shares": {sense["id"]: sense["share"] for sense in plain},
        "edited": {sense["id"]: sense["uses"] for sense in edited} | {"name": edited[1]["label"]},
        "uses": [[use[name] for name in ("document", "start", "sense")] for use in corpus.every("/words/mouse/uses")][
            ::10
        ],
        "edits": [[edit["action"], edit["uses"]] for edit in corpus.every("/words/mouse/edits")],
        "years": [
            ok(corpus.post("/dates", snippets=[text], method=method, force=True))["items"][0]["year"]
            for method in ("scan", "svm", "ensemble")
        ],
        "category": ok(corpus.post(f"/classifiers/{classifier['id']}/predictions", documents=[text]))["items"][0][
            "category"
        ],
    }


def entry_readings(corpus):
    """Each word's senses in each of its models, with its edits and what is left to review."""

    def senses(word, model):
        timeline = corpus.get(f"/words/{word}/timeline", model=model["id"])
        return {sense["id"]: [sense["definition"], sense["label"], sense["uses"]] for sense in timeline["senses"]}

    return {
        word: {
            "models": [senses(word, model) for model in corpus.every(f"/words/{word}/models")],
            "shares": [sense["share"] for sense in corpus.get(f"/words/{word}/timeline")["senses"]],
            "edits": [
                [edit["action"], edit["undone"], edit["details"]] for edit in corpus.every(f"/words/{word}/edits")
            ],
            "review": [[item["kind"], item["sense"]] for item in corpus.get(f"/words/{word}/entry")["review"]],
        }
        for word in ("mouse", "cat", "trap")
    }


def record():
    with tempfile.TemporaryDirectory() as folder:
        with (
            closing(Runtime.open(Settings(database_url=f"sqlite:///{folder}/a.db"))) as runtime,
            TestClient(create_app(runtime), base_url="http://127.0.0.1") as client,
        ):
            fill(corpus := Corpus.create(client, "stored"))
            fill_entry(other := Corpus.create(client, "entry"))
            annotated.fill(third := Corpus.create(client, "annotated"))
            expected = {"": readings(corpus), "-entry": entry_work(other), "-annotated": annotated.readings(third)}
            fill_survey(surveyed := Corpus.create(client, "surveyed"))
            expected["-surveyed"] = survey_readings(surveyed)
        with closing(sqlite3.connect(f"{folder}/a.db")) as connection:
            [(version,)] = connection.execute("SELECT version_num FROM alembic_version")
            connection.execute("VACUUM INTO ?", [f"{folder}/b.db"])
        (PROMISES / f"format-{version}.db.gz").write_bytes(gzip.compress(Path(folder, "b.db").read_bytes(), mtime=0))
        for part, values in expected.items():
            (PROMISES / f"format-{version}{part}.json").write_text(json.dumps(values) + "\n")


if __name__ == "__main__":
    record()
