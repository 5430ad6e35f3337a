"""Random edits, undos, retrainings, deletions and prunings, against a plain record of what the editor did."""

import os
import random
from collections import Counter

import pytest

from app.upkeep.pruning import prune_models
from tests.client import ok
from tests.editing import Editor, kind_of, three_kinds
from tests.tour import SPANS

pytestmark = pytest.mark.one_database

STEPS = 40


class Record:
    """What must hold after the edits that stand, worked out with none of the service's code."""

    def __init__(self, standing):
        self.merged = {}
        self.names = {}
        self.confirmed = {}
        self.parents = {}
        self.excluded = set()
        for edit in standing:
            sense = edit["sense"]
            details = edit["details"]
            uses = [use["document"] for use in edit["uses"]]
            if details.get("name"):
                self.names[sense] = details["name"]
            if edit["action"] == "merge":
                into = self.shown_as(sense)
                for other in {self.shown_as(other) for other in details["senses"]} - {into}:
                    self.merged[other] = into
            elif edit["action"] == "divide":
                self.parents |= dict.fromkeys(details["senses"], sense)
            elif edit["action"] in ("move", "split"):
                self.confirmed |= dict.fromkeys(uses, sense)
            if edit["action"] == "exclude":
                self.excluded |= set(uses)
            elif edit["action"] != "redate":
                self.excluded -= set(uses)

    def shown_as(self, sense):
        return self.shown_as(self.merged[sense]) if sense in self.merged else sense

    def homes(self, sense):
        """Where a use that was confirmed in a sense may be: there, or in the parts into which it was divided."""
        path = [sense]
        while path[-1] in self.merged:
            path.append(self.merged[path[-1]])
        homes = set()
        waiting = set(path)
        while waiting:
            homes |= waiting
            waiting = {part for part, parent in self.parents.items() if parent in homes}
            waiting = (waiting | {self.merged[sense] for sense in homes if sense in self.merged}) - homes
        return homes


class Session:
    def __init__(self, editor, runtime, seed):
        self.editor = editor
        self.runtime = runtime
        self.rng = random.Random(seed)
        self.meanings = {}  # the kinds that each id has had in an unedited model
        self.cited = []

    def step(self):
        self.rng.choices([self.edit, self.retrain, self.delete, self.prune], [14, 4, 1, 1])[0]()

    def edit(self):
        rng = self.rng
        editor = self.editor
        entry = editor.get("/entry", quotations=0)
        senses = [sense["id"] for sense in entry["senses"] + entry["parents"] + entry["absent"]]
        uses = editor.uses(rng.choice(entry["senses"])["id"], rng.randint(1, 8), order="random", seed=rng.randrange(99))
        name = f"name {entry['version']}"
        action, fields = rng.choice(
            [
                ("name", {"sense": rng.choice(senses), "name": name}),
                ("merge", {"senses": rng.choices(senses, k=2)}),
                ("split", {"uses": uses, "name": name}),
                ("split", {"uses": uses, "parent": rng.choice(senses)}),
                ("divide", {"sense": rng.choice(senses)}),
                ("reject", {"sense": rng.choice(senses)}),
                ("restore", {"sense": rng.choice(entry["rejected"] or senses)}),
                ("move", {"uses": uses, "sense": rng.choice(senses)}),
                ("exclude", {"uses": uses}),
                ("redate", {"uses": uses, "year": rng.randint(1860, 2040)}),
                ("resort", {}),
                ("review", {}),
                ("undo", {}),
                ("undo", {"edit": rng.randint(1, entry["version"] + 1)}),
            ]
        )
        assert editor.attempt(action, **fields).status_code in (201, 404, 422)

    def retrain(self):
        years = self.rng.choice([{}, {}, {}, {"start_year": 1950}, {"end_year": 1975}])
        model = self.editor.train(senses=self.rng.randint(1, 5), seed=self.rng.randrange(9), **years)
        self.check_meanings(model)

    def delete(self):
        models = self.editor.get("/models")["items"]
        ok(self.editor.corpus.request("DELETE", f"/models/{self.rng.choice(models)['id']}"))
        if len(models) == 1:
            self.retrain()

    def prune(self):
        prune_models(self.runtime.db, self.rng.randint(1, 2), self.editor.corpus.name)

    def check_meanings(self, model):
        """Most of the uses of an id are of kinds that it had before, or that an editor gave it."""
        edits = self.editor.corpus.every("/words/mouse/edits")
        arranged = {sense for edit in edits if edit["action"] in ("merge", "resort") for sense in _senses(edit)}
        for sense, kinds in self.editor.kinds(model=model, edits=False).items():
            given = {kind_of(use) for edit in edits if edit["sense"] == sense for use in edit["uses"]}
            if sense in self.meanings and sense not in arranged:
                assert 2 * sum(kinds[kind] for kind in self.meanings[sense] | given) > kinds.total(), sense
            self.meanings.setdefault(sense, set()).update(kind for kind in kinds if 3 * kinds[kind] >= kinds.total())

    def check(self):
        editor = self.editor
        history = editor.corpus.every("/words/mouse/edits")
        record = Record(edit for edit in history[::-1] if not edit["undone"] and edit["action"] != "undo")
        timeline = editor.get("/timeline")
        entry = editor.get("/entry", quotations=1)
        uses = editor.uses()
        assert editor.corpus.get("/novelty", **SPANS)["total"] == 1 and editor.export(format="tei")
        assert editor.get("/resorting", limit=1)["version"] == len(history)

        sizes = {sense["id"]: sum(sense["uses"]) for sense in timeline["senses"]}
        assert Counter(sizes) == Counter(use["sense"] for use in uses)
        for shares in zip(*(sense["share"] for sense in timeline["senses"]), strict=True):
            assert sum(shares) == pytest.approx(1, abs=1e-4)
        for use in uses:
            if use["document"] in record.confirmed and use["document"] not in record.excluded:
                assert use["sense"] in record.homes(record.confirmed[use["document"]]), "a confirmed use moved"

        listed = entry["senses"] + entry["parents"] + entry["absent"] + entry["rejected_senses"]
        names = {sense["id"]: sense["name"] for sense in listed}
        for sense, name in record.names.items():
            assert sense in record.merged or names.get(sense) == name, "a name was lost"
        self.cited.append(timeline)

    def check_citations(self):
        kept = {model["id"] for model in self.editor.get("/models")["items"]}
        for timeline in self.cited:
            if timeline["model"] in kept:
                assert self.editor.get("/timeline", model=timeline["model"], version=timeline["version"]) == timeline


def _senses(edit):
    flows = [sense for flow in edit["details"].get("flows", ()) for sense in (flow["source"], flow["target"])]
    return [edit["sense"], *edit["details"].get("senses", ()), *flows]


@pytest.mark.parametrize("seed", range(int(os.environ.get("TEST_EDITING_SEEDS", "2"))))
def test_no_id_changes_its_meaning_no_work_is_lost_and_no_read_fails(corpus, runtime, seed):
    corpus.upload(three_kinds()[::3])
    session = Session(Editor(corpus), runtime, f"{seed} {runtime.db.is_sqlite}")
    session.check_meanings(session.editor.train(senses=3))
    for _ in range(STEPS):
        session.step()
        session.check()
    session.check_citations()
    assert session.editor.get("/edits", limit=1)["total"] >= STEPS // 5, "too few edits were accepted to show anything"
