"""An editor's work outlives corrections, colleagues and lost answers, and an undo leaves nothing of an edit."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
import zstandard
from lxml import etree

import sensescan
from app.corpora.tables import alignments, documents
from app.state.db import Database
from app.upkeep import pruning, transfer
from tests import stored
from tests.client import ok, refusal, result
from tests.editing import Editor

PREFACE = "Once upon a time, as they say. "
CORRECTIONS = {
    "title": lambda text: {"title": "A new title"},
    "text before": lambda text: {"text": PREFACE + text},
    "another use before": lambda text: {"text": "A tame mouse sleeps all day long. " + text},
    "a typo": lambda text: {"text": text.replace("The", "Thee", 1)},
    "capitals": lambda text: {"text": text.replace("mouse", "Mouse")},
}


def use_in(editor, document, **query):
    """The use that a document had at first, if a model shows it."""
    uses = (use for use in editor.uses(**query) if not use["right"].startswith(" sleeps"))
    return next((use for use in uses if use["document"] == document), None)


def prune(editor, runtime):
    """Delete the old models, and count the revisions that are then erased."""
    pruning.prune_models(runtime.db, 1, editor.corpus.name)
    return pruning.erase_texts(runtime, editor.corpus.name).revisions


@pytest.mark.parametrize("correction", CORRECTIONS)
def test_decisions_about_uses_outlive_a_correction(editor, correction):
    excluded, moved, confirmed, redated = (use["document"] for use in editor.uses("s1", 4))
    editor.edit("exclude", uses=[use_in(editor, excluded)])
    editor.edit("move", uses=[use_in(editor, moved)], sense="s2")
    editor.edit("move", uses=[use_in(editor, confirmed)], sense="s1")
    editor.edit("redate", uses=[use_in(editor, redated)], year=1905)
    cited = editor.get("/timeline")
    for document in (excluded, moved, confirmed, redated):
        editor.correct(document, CORRECTIONS[correction])
    editor.train(senses=3)
    assert use_in(editor, excluded) is None
    assert use_in(editor, moved)["sense"] == "s2"
    assert use_in(editor, confirmed)["confirmed"]
    assert use_in(editor, redated)["year"] == 1905
    assert editor.review() == []
    assert editor.get("/diff")["removed_uses"] == 0
    assert editor.get("/timeline", model=cited["model"])["senses"] == cited["senses"]

    [left_out] = editor.get("/excluded")["items"]
    assert editor.get("/edits")["items"][-1]["uses"] == [{"document": excluded, "start": left_out["start"]}]
    editor.edit("restore", uses=[left_out])
    assert use_in(editor, excluded)["start"] == left_out["start"]
    assert use_in(editor, excluded, model=cited["model"])


def test_an_edit_of_a_text_that_was_corrected_meanwhile_holds_through_an_export(editor, runtime, tmp_path):
    [use] = editor.uses("s1", 1)
    editor.correct(use["document"], CORRECTIONS["text before"])
    editor.edit("exclude", uses=[use])
    editor.correct(use["document"], CORRECTIONS["text before"])
    transfer.export_corpus(runtime.db, editor.corpus.name, tmp_path / "export")
    ok(editor.corpus.request("DELETE"))
    transfer.import_corpus(runtime.db, tmp_path / "export")
    editor.train(senses=3)
    assert [left_out["start"] for left_out in editor.get("/excluded")["items"]] == [use["start"] + 2 * len(PREFACE)]
    assert editor.sizes()["s1"] == 299


@pytest.mark.parametrize("prunes", [False, True])
def test_a_decision_is_not_put_on_a_rewritten_text_and_returns_with_the_old_one(editor, runtime, prunes):
    [use] = editor.uses("s1", 1)
    text = editor.corpus.get(f"/documents/{use['document']}")["text"]
    editor.edit("exclude", uses=[use])
    editor.correct(use["document"], lambda _: {"text": "Nobody has ever seen so large a mouse in our village."})
    editor.train(senses=3)
    if prunes:
        assert prune(editor, runtime) == 1
    assert use_in(editor, use["document"])
    [item] = editor.get("/entry")["review"]
    assert use["document"] in item["detail"]
    assert (item["quotation"] is None) == prunes
    assert editor.get("/excluded")["total"] == editor.get("/entry")["excluded_uses"] == 1 - prunes
    editor.correct(use["document"], lambda _: {"text": text})
    editor.train(senses=3)
    assert use_in(editor, use["document"]) is None
    assert editor.review() == []


def test_a_decision_needs_no_old_text_and_goes_with_its_document(editor, runtime):
    corrected, deleted = editor.uses("s1", 2)
    editor.edit("exclude", uses=[corrected, deleted])
    editor.correct(corrected["document"], CORRECTIONS["text before"])
    ok(editor.corpus.request("DELETE", f"/documents/{deleted['document']}"))
    assert [use["document"] for use in editor.get("/excluded")["items"]] == [corrected["document"]]
    editor.train(senses=3)
    assert prune(editor, runtime) == 2
    editor.train(senses=3)
    assert editor.sizes()["s1"] == 298
    assert editor.review() == []
    [left_out] = editor.get("/excluded")["items"]
    assert editor.get("/edits")["items"][0]["uses"] == [{"document": left_out["document"], "start": left_out["start"]}]


def test_an_upgrade_aligns_the_corrections_that_were_made_before(tmp_path):
    (tmp_path / "a.db").write_bytes(gzip.decompress((stored.PROMISES / "format-0006.db.gz").read_bytes()))
    text = zstandard.compress(f"{PREFACE}A corrected cat and mouse.".encode())
    with closing(Database(f"sqlite:///{tmp_path}/a.db")) as db:
        db.execute(documents.update().where(documents.c.removed_in > 0).values(text=text))
        db.migrate()
        assert [row.stretches for row in db.all(alignments.select())] == [[[len(PREFACE), 0, 25]]]


def test_ids_and_divisions_outlive_the_correction_of_every_document(corpus):
    editor = Editor(corpus)
    for kind in ("animal", "device", "shy"):
        editor.add(kind, 12)
    editor.train(senses=3)
    first, second, third = editor.sizes()
    editor.edit("name", sense=first, name="the first")
    editor.edit("merge", senses=[second, third])
    editor.edit("divide", sense=second)
    before = editor.kinds()
    for use in editor.uses():
        editor.correct(use["document"], lambda text: {"text": f"And so. {text}"})
    editor.train(senses=3)
    assert editor.kinds() == before
    assert editor.review() == []


@pytest.mark.parametrize("action", ["name", "reject", "divide", "merge"])
def test_an_edit_of_a_sense_that_was_merged_away_does_not_fall_on_another(editor, action):
    editor.edit("merge", senses=["s1", "s3"])
    fields = {"name": {"sense": "s3", "name": "shy"}, "merge": {"senses": ["s2", "s3"]}}.get(action, {"sense": "s3"})
    assert "has been merged into" in refusal(editor.attempt(action, **fields), 422)


def test_a_confirmation_does_not_move_a_use_back(editor):
    moved, other = editor.uses("s1", 2)
    editor.edit("move", uses=[moved], sense="s2")
    refused = editor.attempt("move", uses=[moved, other], sense="s1", source="s1")
    assert "no longer have the sense s1" in refusal(refused, 409)
    assert refused.json()["uses"] == [{"document": moved["document"], "start": moved["start"]}]
    assert editor.edit("move", uses=[other], sense="s1", source="s1")["version"] == 2


def test_an_edit_that_is_sent_again_is_made_once(editor):
    split = {"action": "split", "version": 0, "uses": editor.uses("s2", 5), "name": "trackball"}
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: ok(editor.corpus.post("/words/mouse/edits", **split)), range(3)))
    editor.edit("name", sense="s1", name="animal")
    editor.train(senses=3, anchors=False)
    assert answers == [ok(editor.corpus.post("/words/mouse/edits", **split))] * 3
    assert editor.get("/edits")["total"] == 2
    assert editor.corpus.post("/words/mouse/edits", **split, editor="a colleague").status_code == 409
    editor.edit("undo", edit=1)
    assert editor.corpus.post("/words/mouse/edits", **split).status_code == 409


def test_an_idempotency_key_names_one_edit(editor):
    def send(**body):
        headers = {"Idempotency-Key": "k"}
        return editor.corpus.request("POST", "/words/mouse/edits", json={"version": 0, **body}, headers=headers)

    first = ok(send(action="reject", sense="s2"))
    editor.edit("undo")
    assert ok(send(action="reject", sense="s2")) == first | {"undone": True}
    assert "another request" in refusal(send(action="reject", sense="s3"), 422)


@pytest.mark.parametrize("action", ["split", "undo"])
def test_the_client_makes_an_edit_once_however_many_answers_are_lost(editor, in_process, monkeypatch, action):
    editor.edit("name", sense="s1", name="animal")
    editor.edit("name", sense="s2", name="device")
    fields = {"uses": editor.uses("s2", 5)} if action == "split" else {}
    corpus = sensescan.connect("http://127.0.0.1", progress=False).corpus(editor.corpus.name)
    request = type(editor.corpus.client).request

    def losing_answers(client, method, *arguments, **options):
        response = request(client, method, *arguments, **options)
        if method == "POST":
            raise httpx.ReadTimeout("The answer was lost.")
        return response

    with monkeypatch.context() as patch, pytest.raises(sensescan.UnreachableError):
        patch.setattr(type(editor.corpus.client), "request", losing_answers)
        corpus.edit("mouse", action, **fields)
    assert corpus.edit("mouse", action, **fields).version == 3
    assert corpus.edit("mouse", action, **fields).version == 4


@pytest.fixture
def taught(editor):
    """The word as one sense, then split (edit 1), taught (2) and re-sorted (3), and trained again."""
    editor.train(senses=1, interval_years=10)
    editor.edit("split", uses=editor.uses(count=5, kind="shy"), name="shy person")
    editor.edit("move", uses=editor.uses(count=3, kind="animal") + editor.uses(count=2, kind="device"), sense="s1")
    editor.edit("resort")
    editor.train(senses=1, interval_years=10)
    assert editor.sizes() == {"s1": 400, "e1": 60}
    return editor


def train_as_offered(editor):
    need = editor.get("/timeline")["needs_training"]
    assert editor.get("/entry")["needs_training"] == need
    result(editor.corpus.client, editor.corpus.post("/models", **need["request"]))
    assert editor.get("/timeline")["needs_training"] is None


def test_undoing_what_a_model_has_learnt_offers_the_training_that_takes_it_back(taught):
    assert taught.get("/timeline")["needs_training"] is None
    assert taught.edit("undo")["needs_training"]["edits"] == [3]
    train_as_offered(taught)
    assert taught.sizes() == {"s1": 455, "e1": 5}
    taught.train(senses=1)
    assert taught.sizes() == {"s1": 455, "e1": 5}
    assert taught.edit("undo", edit=1)["needs_training"] is None
    assert taught.sizes() == {"s1": 460}


def test_declining_one_lesson_keeps_the_earlier_ones_and_can_be_thought_over(taught):
    new = taught.edit("split", uses=taught.uses(count=5, kind="device", order="latest"))["sense"]
    taught.edit("move", uses=taught.uses(count=2, kind="device"), sense=new)
    taught.edit("resort")
    taught.train(senses=1)
    assert taught.sizes() == {"s1": 300, "e1": 60, new: 100}
    taught.edit("undo")
    train_as_offered(taught)
    assert taught.sizes() == {"s1": 393, "e1": 60, new: 7}
    taught.edit("resort")
    taught.train(senses=1)
    assert taught.sizes() == {"s1": 300, "e1": 60, new: 100}


def test_undoing_a_split_after_retraining_leaves_no_sense_behind(taught):
    cited = taught.get("/timeline")
    assert 1 in taught.edit("undo", edit=1)["needs_training"]["edits"]
    assert "needs training" in taught.get("/citation")["text"]
    for format in ("tei", "csv", "dwug"):
        assert b"needs training" in taught.export(format=format)
    assert "needs training" in " ".join(taught.get("/chart")["title"]["subtitle"])
    train_as_offered(taught)
    assert taught.sizes() == {"s1": 460}
    assert len(taught.get("/timeline")["periods"]) == len(cited["periods"])
    taught.train(senses=3)
    assert "e1" not in taught.sizes()
    assert taught.get("/timeline", model=cited["model"], version=3) == cited


def test_the_client_says_that_a_word_needs_training(taught, in_process):
    corpus = sensescan.connect("http://127.0.0.1", progress=False).corpus(taught.corpus.name)
    with pytest.warns(sensescan.SensescanWarning, match="needs training"):
        undo = corpus.edit("mouse", "undo", edit=1)
    with pytest.warns(sensescan.SensescanWarning, match="needs training"):
        corpus.timeline("mouse")
    corpus.train(**undo.needs_training.request)
    assert [sense.id for sense in corpus.timeline("mouse").senses] == ["s1"]


def test_undoing_what_taught_a_model_nothing_needs_no_training(editor):
    plain = editor.sizes()
    editor.edit("name", sense="s1", name="animal")
    editor.edit("move", uses=editor.uses("s1", 1), sense="s2")
    editor.edit("exclude", uses=editor.uses("s3", 3))
    editor.train(senses=3)
    assert [editor.edit("undo")["needs_training"] for _ in range(3)] == [None] * 3
    assert editor.sizes() == plain


@pytest.mark.parametrize("retrains", [False, True])
def test_undoing_a_division_takes_along_what_was_said_of_its_parts(editor, retrains):
    editor.edit("merge", senses=["s2", "s3"])
    before = editor.sizes()
    part, other = editor.edit("divide", sense="s2")["details"]["senses"]
    editor.edit("name", sense=part, name="device", definition="A thing to point with.")
    editor.edit("reject", sense=other)
    editor.edit("move", uses=editor.uses("s1", 1), sense=part)
    if retrains:
        editor.train(senses=3)
    assert editor.get("/edits")["items"][-2]["dependents"] == [3, 4]
    assert "Took back edit 3: Named" in editor.edit("undo", edit=2)["summary"]
    assert editor.sizes() == {"s1": before["s1"] - 1, "s2": before["s2"] + 1}
    entry = editor.get("/entry")
    assert entry["absent"] + entry["rejected"] + entry["review"] == []
    assert len(list(etree.fromstring(editor.export(format="tei")).iter("{*}sense"))) == 2


def test_a_sense_that_an_editor_emptied_is_no_item_to_review(editor):
    new = editor.edit("split", uses=(uses := editor.uses("s2", 2)), name="trackball")["sense"]
    editor.edit("move", uses=uses, sense="s2")
    assert [sense["id"] for sense in editor.get("/entry")["absent"]] == [new]
    assert editor.review() == []
