"""Random edits, undos, corrections, inventories, retrainings and prunings, against a record of what the editor did."""

import os
import random
from collections import Counter, defaultdict

import pytest
from lxml import etree

from app.upkeep import transfer
from app.upkeep.pruning import erase_texts, prune_models
from tests import sentences
from tests.api.test_inventories import BRUISE, DEVICE, RODENT
from tests.client import Corpus, ok, result
from tests.editing import Editor, kind_of, three_kinds
from tests.tour import SPANS

pytestmark = pytest.mark.slow

STEPS = 40


class Record:
    """What must hold after the edits that stand, worked out with none of the service's code."""

    def __init__(self, history):
        self.merged = {}
        self.names = {}
        self.confirmed = {}
        self.parents = {}
        self.excluded = set()
        self.edited = set()  # every sense that an edit makes or is about
        self.sub_senses = set()
        for edit in _standing(history):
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
            self.edited |= {*_senses(edit), details.get("parent")}
            if edit["action"] == "divide" or details.get("parent"):
                self.sub_senses |= set(details.get("senses", [sense]))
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
    def __init__(self, editor, runtime, folder, context, seed):
        self.editor = editor
        self.runtime = runtime
        self.folder = folder
        self.context = context
        self.rng = random.Random(seed)
        self.meanings = {}  # the kinds that each id has had in an unedited model
        self.recorded = {}  # the id of each definition that an inventory has had
        self.cited = []

    def step(self):
        weights = {self.edit: 14, self.retrain: 3, self.regret: 3, self.correct: 2, self.delete: 1, self.prune: 1}
        if self.context == "meanings":
            weights[self.record] = 3
        self.rng.choices(list(weights), weights.values())[0]()

    def edit(self, actions=None):
        """Try a random edit, and give it if it is accepted."""
        rng = self.rng
        editor = self.editor
        entry = editor.get("/entry", quotations=0)
        senses = [sense["id"] for sense in entry["senses"] + entry["parents"] + entry["absent"]]
        uses = editor.uses(rng.choice(entry["senses"])["id"], rng.randint(1, 8), order="random", seed=rng.randrange(99))
        name = f"name {entry['version']}"
        choices = [
            ("name", {"sense": rng.choice(senses), "name": name}),
            ("merge", {"senses": rng.choices(senses, k=2)}),
            ("split", {"uses": uses, "name": name}),
            ("split", {"uses": uses, "parent": rng.choice(senses)}),
            ("divide", {"sense": rng.choice(senses)}),
            ("reject", {"sense": rng.choice(senses)}),
            ("restore", {"sense": rng.choice(entry["rejected"] or senses)}),
            ("move", {"uses": uses, "sense": rng.choice(senses)}),
            ("exclude", {"uses": uses}),
            ("redate", {"uses": uses, "year": rng.randint(1860, 2020)}),
            ("resort", {}),
            ("review", {}),
            ("undo", {}),
            ("undo", {"edit": rng.randint(1, entry["version"] + 1)}),
        ]
        action, fields = rng.choice([choice for choice in choices if not actions or choice[0] in actions])
        answer = editor.attempt(action, **fields)
        assert answer.status_code in (201, 404, 422)
        return answer.json() if answer.is_success else None

    def settings(self):
        years = self.rng.choice([{}, {}, {}, {"start_year": 1950}, {"end_year": 1975}])
        return {"context": self.context, "senses": self.rng.randint(1, 5), "seed": self.rng.randrange(9), **years}

    def retrain(self, settings=None):
        self.check_meanings(self.editor.train(**settings or self.settings()))
        assert self.editor.get("/timeline")["needs_training"] is None

    def regret(self):
        """Make an edit, perhaps retrain, and undo it. The word must read as in a copy where it was never made."""
        editor = self.editor
        editor.edit("review")  # so that the ids mean the same uses, whichever senses are edited
        file = self.folder / f"copy-{len(self.cited)}"
        transfer.export_corpus(self.runtime.db, editor.corpus.name, file)
        name = transfer.import_corpus(self.runtime.db, file, f"{editor.corpus.name}-{file.name}")
        copy = Editor(Corpus(editor.corpus.client, name))
        if made := self.edit(["name", "merge", "split", "divide", "reject", "move", "exclude", "redate", "resort"]):
            if self.rng.random() < 0.8:
                self.retrain(settings := self.settings())
                copy.train(**settings)
            if need := editor.edit("undo", edit=made["version"])["needs_training"]:
                for trained in (editor, copy):
                    result(editor.corpus.client, trained.corpus.post("/models", **need["request"]))
            assert editor.get("/timeline")["needs_training"] is None
            declines_a_lesson = need and made["action"] == "resort"  # which the copy goes on learning
            assert declines_a_lesson or _reading(editor) == _reading(copy), made["summary"]
        ok(copy.corpus.request("DELETE"))

    def correct(self):
        """Correct some documents around their use: those of an edit, or else any."""
        edited = [edit["uses"] for edit in self.editor.corpus.every("/words/mouse/edits") if edit["uses"]]
        for use in self.rng.choice(edited or [self.editor.uses(count=3)])[:3]:
            changes = [lambda text: {"text": f"Well. {text}"}, lambda text: {"text": f"{text} So."}]
            self.editor.correct(use["document"], self.rng.choice([*changes, lambda text: {"title": text[:9]}]))

    def record(self):
        """Give the word other recorded senses, or none."""
        senses = self.rng.sample([RODENT, DEVICE, BRUISE], self.rng.randint(0, 3))
        method, body = ("PUT", {"senses": senses}) if senses else ("DELETE", None)
        assert self.editor.corpus.request(method, "/words/mouse/inventory", json=body).status_code in (200, 204, 404)

    def delete(self):
        models = self.editor.get("/models")["items"]
        ok(self.editor.corpus.request("DELETE", f"/models/{self.rng.choice(models)['id']}"))
        if len(models) == 1:
            self.retrain()

    def prune(self):
        prune_models(self.runtime.db, self.rng.randint(1, 2), self.editor.corpus.name)
        erase_texts(self.runtime, self.editor.corpus.name)

    def check_meanings(self, model):
        """Most of the uses of an id are of kinds that it had before, or that an editor gave it."""
        edits = self.editor.corpus.every("/words/mouse/edits")
        arranged = {sense for edit in edits if edit["action"] in ("merge", "resort") for sense in _senses(edit)}
        for sense, fields in self.editor.senses(model=model, edits=False).items():
            if fields["inventory_id"]:
                assert self.recorded.setdefault(fields["definition"], sense) == sense, "a recorded sense has a new id"
        arranged |= set(self.recorded.values())
        for sense, kinds in self.editor.kinds(model=model, edits=False).items():
            given = {kind_of(use) for edit in edits if edit["sense"] == sense for use in edit["uses"]}
            if sense in self.meanings and sense not in arranged:
                assert 2 * sum(kinds[kind] for kind in self.meanings[sense] | given) > kinds.total(), sense
            self.meanings.setdefault(sense, set()).update(kind for kind in kinds if 3 * kinds[kind] >= kinds.total())

    def check(self):
        editor = self.editor
        history = editor.corpus.every("/words/mouse/edits")
        record = Record(history[::-1])
        timeline = editor.get("/timeline")
        entry = editor.get("/entry", quotations=1)
        uses = editor.uses()
        assert editor.corpus.get("/novelty", **SPANS)["total"] == 1
        assert editor.get("/excluded", limit=1)["total"] == len(record.excluded)
        assert editor.get("/resorting", limit=1)["version"] == len(history)

        sizes = {sense["id"]: sum(sense["uses"]) for sense in timeline["senses"]}
        assert Counter(sizes) == Counter(use["sense"] for use in uses)
        for shares in zip(*(sense["share"] for sense in timeline["senses"]), strict=True):
            assert sum(shares) == pytest.approx(1, abs=1e-4)
        for use in uses:
            if use["document"] in record.confirmed and use["document"] not in record.excluded:
                assert use["sense"] in record.homes(record.confirmed[use["document"]]), "a confirmed use moved"
                assert use["confirmed"], "a confirmation was lost"
        if "edit_conflict" not in [item["kind"] for item in entry["review"]]:
            assert record.excluded.isdisjoint(use["document"] for use in uses), "an excluded use came back"

        listed = entry["senses"] + entry["parents"] + entry["absent"] + entry["rejected_senses"]
        names = {sense["id"]: sense["name"] for sense in listed}
        for sense, name in record.names.items():
            may_be_rejected = entry["rejected"] and sense in record.sub_senses and sense not in names
            assert sense in record.merged or may_be_rejected or names.get(sense) == name, "a name was lost"
        tei = etree.fromstring(editor.export(format="tei"))
        exported = {sense.xpath("@xml:id")[0].removeprefix("en.mouse.") for sense in tei.iter("{*}sense")}
        ghosts = {sense for sense in {*names, *exported} if sense.startswith("e")} - record.edited
        assert not ghosts or timeline["needs_training"], "an undone edit left a sense behind"
        self.check_history(history, uses)
        self.cited.append(timeline)

    def check_history(self, history, uses):
        """The uses of an edit show their present senses, and a retraining's count is that of its list."""
        editor = self.editor
        present = {(use["document"], use["sense"]) for use in uses}
        for edit in [*history[:1], *history[len(history) // 2 :][:1]]:
            listed = editor.get("/edited", edit=edit["version"], limit=20)["items"]
            assert {(use["document"], use["sense"]) for use in listed if use["sense"]} <= present
            assert edit["has_uses"] or not listed
        if editor.get("/models")["total"] > 1:
            moved = editor.get("/moved", limit=20)
            assert moved["total"] == editor.get("/diff")["moved_uses"]
            assert all(use["former_sense"] != use["given_sense"] for use in moved["items"])

    def check_citations(self):
        kept = {model["id"] for model in self.editor.get("/models")["items"]}
        for timeline in self.cited:
            if timeline["model"] in kept:
                again = self.editor.get("/timeline", model=timeline["model"], version=timeline["version"])
                assert again | {"out_of_date": timeline["out_of_date"]} == timeline


def _standing(history):
    """The edits that are not undone. Where one of them names a sense that an undo removed later, it has its parent."""
    edits = {edit["version"]: edit for edit in history}
    for undo in (edit for edit in history if edit["action"] == "undo"):
        for version in reversed([undo["details"]["edit"], *undo["details"]["dependents"]]):
            taken = edits.pop(version)
            parent = taken["sense"] if taken["action"] == "divide" else taken["details"].get("parent")
            gone = taken["details"].get("senses", [taken["sense"]]) if taken["action"] in ("divide", "split") else []
            for edit in (edit for edit in edits.values() if edit["version"] < undo["version"]):
                details = edit["details"]
                if edit["sense"] in gone:
                    edit["sense"] = parent
                if details.get("parent") in gone:
                    details["parent"] = parent
                if edit["action"] == "merge":
                    details["senses"] = [sense for sense in details["senses"] if sense not in gone]
    standing = [edit for edit in edits.values() if edit["action"] != "undo"]
    assert standing == [edit for edit in history if not edit["undone"] and edit["action"] != "undo"]
    return standing


def _reading(editor):
    """Each sense's wording and dated uses. Ids are left out, since none is handed out twice."""
    uses = defaultdict(set)
    for use in editor.uses():
        uses[use["sense"]].add((use["document"], use["year"]))
    senses = editor.get("/entry", quotations=0)["senses"]
    return {(sense["name"], sense["definition"], frozenset(uses[sense["id"]])) for sense in senses}


def _senses(edit):
    flows = [sense for flow in edit["details"].get("flows", ()) for sense in (flow["source"], flow["target"])]
    return [edit["sense"], *edit["details"].get("senses", ()), *flows]


@pytest.mark.parametrize("seed", range(int(os.environ.get("TEST_EDITING_SEEDS", "2"))))
@pytest.mark.parametrize("context", ["window", "meanings"])
def test_no_id_changes_its_meaning_no_work_is_lost_and_no_read_fails(corpus, runtime, tmp_path, request, context, seed):
    if context == "meanings":
        request.getfixturevalue("encoder")
        corpus.upload(sentences.composed("animal", sentences.ANIMAL, range(1900, 2000)))
        corpus.upload(sentences.composed("device", sentences.DEVICE, range(1970, 2000)))
    else:
        corpus.upload(three_kinds()[::3])
    session = Session(Editor(corpus), runtime, tmp_path, context, f"{seed} {runtime.db.is_sqlite}")
    session.retrain({"context": context, "senses": 3})
    for _ in range(STEPS):
        session.step()
        session.check()
    session.check_citations()
    assert session.editor.get("/edits", limit=1)["total"] >= STEPS // 5, "too few edits were accepted to show anything"
