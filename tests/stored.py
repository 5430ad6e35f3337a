"""A corpus with one of everything that users store, and what must be read back from it.

`python -m tests.stored` records a database of the present format in `tests/promises`. Do that once for each format
version, and never again for one that is released.
"""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from fastapi.testclient import TestClient

from app.corpora import tables
from app.main import create_app
from app.state.runtime import Runtime
from app.state.settings import Settings
from tests import corpora, planted, sentences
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


def fill_reindexed(corpus, runtime):
    """What format 0003 added: a corpus that was indexed again, with a model from before and one without a form."""
    under_first_rules(corpus, runtime)
    corpus.upload([document | {"text": document["text"] + " Mice meetings meet."} for document in corpora.mouse()[::8]])
    corpus.train("meeting", senses=1)
    result(corpus.client, corpus.post("/reindex"))
    corpus.train({"word": "mouse", "without": ["Mice"]}, senses=1)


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
            [row["word"], row.get("change"), row["focus"]["uses"], (row["focus"]["quotation"] or {}).get("left")]
            for rows in lists
            for row in rows
        ],
    }


def reindexed_readings(corpus):
    return {
        "counts": [corpus.get("/frequency", term=term)["count"] for term in ("meeting", "meet", "mouse")],
        "models": [[model[name] for name in ("word", "forms", "left_out")] for model in corpus.every("/models")],
        "earlier": corpus.get("/words/meeting/timeline")["periods"],
    }


def under_first_rules(corpus, runtime, **fields):
    """Make an empty corpus one that the first release created."""
    pipeline = {"name": "lemmas", "language": "en", "stop_words": [], "variants": {}} | fields
    runtime.db.execute(tables.corpora.update().filter_by(name=corpus.name).values(pipeline=pipeline, version=1))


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
            ok(corpus.post("/dates", snippets=[text], method=method))["items"][0]["year"]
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
            fill_reindexed(third := Corpus.create(client, "reindexed"), runtime)
            expected = {"": readings(corpus), "-entry": entry_work(other), "-reindexed": reindexed_readings(third)}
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
