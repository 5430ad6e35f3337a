"""A sense id keeps its meaning, and an editor's work is never mislaid."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.upkeep import pruning, transfer
from scan_core.entries.decisions import Decisions
from tests import corpora
from tests.client import ok, refusal, result
from tests.editing import Editor, three_kinds
from tests.tour import SPANS

MEANINGS = {"s1": {"animal": 300}, "s2": {"device": 100}, "s3": {"shy": 60}}


def test_a_dater_has_no_editors_names(editor):
    editor.edit("name", sense="s1", name="rodent")
    editor.edit("reject", sense="s2")
    result(editor.corpus.client, editor.corpus.post("/dater", words=["mouse"], senses=2))
    [pinned] = [model["id"] for model in editor.corpus.every("/models") if model["role"] == "dater"]
    timeline = editor.get("/timeline", model=pinned)
    assert (
        timeline["version"] == 0 and "rodent" not in str(timeline) and sum(editor.sizes(model=pinned).values()) == 460
    )
    assert "dater" in refusal(editor.corpus.request("GET", "/words/mouse/diff", params={"against": pinned}), 422)


def test_a_rejection_that_would_hide_everything_is_an_item_to_review(editor):
    editor.corpus.train("cat", senses=2)
    editor.edit("reject", sense="s1")
    editor.train(senses=1)
    assert editor.sizes() == {"s1": 460} and editor.review() == [("edit_conflict", None)]
    editor.edit("review")
    assert editor.corpus.get("/novelty", **SPANS)["total"] == 2 and editor.corpus.get("/words/cat/novelty", **SPANS)
    editor.train(senses=3)
    assert sorted(editor.sizes().values()) == [60, 100] and editor.review() == []


def test_exclusions_and_years_that_a_new_model_cannot_take_are_items_to_review(editor):
    editor.edit("redate", uses=editor.uses("s2", 1), year=900, insist=True)
    assert editor.uses("s2", 1)[0]["year"] == 900
    editor.train(senses=2, interval_years=1)
    assert ("edit_conflict", None) in editor.review() and editor.uses(count=1)[0]["year"] == 1900
    editor.edit("exclude", uses=editor.uses(years="1900..1905"))
    editor.train(senses=1, end_year=1905)
    assert sum(editor.sizes().values()) == 18 and ("edit_conflict", None) in editor.review()


def test_two_trainings_at_once_give_one_id_to_one_meaning(corpus):
    corpus.upload(corpora.mouse())
    editor = Editor(corpus)
    stretches = [{"end_year": 1950}, {"start_year": 1990}] * 2
    with ThreadPoolExecutor(4) as pool:
        models = list(pool.map(lambda years: editor.train(senses=1, **years), stretches))
    early, late, early_again, late_again = (set(editor.sizes(model=model)) for model in models)
    assert early and late and (early | early_again).isdisjoint(late | late_again)


def test_an_id_outlives_the_deletion_of_every_model(editor):
    ok(editor.corpus.request("DELETE", f"/models/{editor.get('/timeline')['model']}"))
    editor.add("device", 400)
    editor.train(senses=3)
    assert editor.kinds() == MEANINGS | {"s2": {"device": 500}}


def test_an_id_does_not_drift_through_a_model_of_one_sense(editor):
    editor.edit("name", sense="s1", name="animal")
    editor.train(senses=1)
    editor.add("device", 400)
    editor.train(senses=1)
    editor.train(senses=3)
    assert editor.kinds()["s1"] == {"animal": 300} and not {"s2", "s3"} & set(editor.sizes())


def test_an_imported_corpus_is_not_read_from_the_deleted_ones_cache(editor, runtime, tmp_path):
    transfer.export_corpus(runtime.db, editor.corpus.name, tmp_path / "export")
    editor.edit("reject", sense="s2")
    assert list(editor.sizes()) == ["s1", "s3"]
    ok(editor.corpus.request("DELETE"))
    transfer.import_corpus(runtime.db, tmp_path / "export")
    editor.edit("reject", sense="s3")
    assert list(editor.sizes()) == ["s1", "s2"]


@pytest.mark.parametrize("action", ["merge", "reject"])
def test_an_offshoot_with_a_card_of_its_own_stays_apart_from_its_parent(editor, action):
    editor.train(senses=1)
    editor.edit("name", sense="s1", name="any mouse")
    editor.train(senses=3)
    _, device, shy = editor.sizes()
    editor.edit(action, **({"senses": ["s1", shy]} if action == "merge" else {"sense": "s1"}))
    expected = {"s1": 360, device: 100} if action == "merge" else {device: 100, shy: 60}
    assert editor.sizes() == expected
    editor.train(senses=3, seed=1)
    assert editor.sizes() == expected


def test_an_offshoot_of_a_rejected_sense_stays_out_until_the_rejection_is_undone(editor):
    rejection = editor.edit("reject", sense="s1")
    editor.edit("split", uses=editor.uses("s2", 4))
    for seed in (0, 1):
        editor.train(senses=6, seed=seed)
        assert not editor.uses(kind="animal") and ("rejection_changed", "s1") not in editor.review()
    editor.edit("undo", edit=rejection["version"])
    assert len(editor.uses(kind="animal")) == 300


def test_review_says_so_when_rejected_uses_come_back(editor):
    editor.edit("reject", sense="s3")
    editor.train(senses=1)
    [item] = editor.get("/entry")["review"]
    assert (item["kind"], item["sense"]) == ("rejection_changed", "s3") and "60 of its uses" in item["detail"]


def test_an_edit_of_a_model_that_was_replaced_is_refused(editor):
    seen = editor.get("/timeline")["model"]
    newer = editor.train(senses=3, seed=1)
    refused = editor.attempt("reject", sense="s2", model=seen)
    assert "retrained" in refusal(refused, 409) and refused.json()["model"] == newer
    assert editor.edit("reject", sense="s2", model=newer)["model"] == newer


def test_names_return_or_can_be_put_back(editor):
    for sense, [kind] in MEANINGS.items():
        editor.edit("name", sense=sense, name=kind, definition=f"A {kind} thing.")
    editor.train(senses=1)
    absent = editor.get("/entry")["absent"]
    assert [(sense["name"], sense["definition"]) for sense in absent] == [
        ("device", "A device thing."),
        ("shy", "A shy thing."),
    ]
    editor.edit("name", sense="s3", definition="A timid person.")
    editor.train(senses=3)
    assert editor.kinds() == MEANINGS and editor.senses()["s3"]["definition"] == "A timid person."

    editor.train(senses=1)
    editor.edit("merge", senses=["s2", "s1"])
    assert [sense["label"] for sense in editor.senses().values()] == ["device"]


def test_a_warning_outlives_the_pruning_of_the_model_that_the_editor_saw(editor, runtime):
    editor.add("device", 200)
    editor.train(senses=1)
    editor.edit("name", sense="s1", name="any mouse")
    editor.train(senses=3)
    editor.train(senses=3, seed=1)
    before = editor.review()
    assert pruning.prune_models(runtime.db, 1, editor.corpus.name) == 3
    assert editor.review() == before == [("sense_changed", "s1")]


def test_a_model_and_a_version_name_one_state_for_good(editor):
    editor.edit("name", sense="s1", name="animal")
    editor.edit("merge", senses=["s1", "s3"])
    cited = editor.get("/timeline")
    state = {"model": cited["model"], "version": cited["version"]}
    table = editor.export()
    editor.edit("undo", edit=1)
    editor.edit("reject", sense="s2")
    editor.train(senses=5)
    assert editor.get("/timeline", **state) == cited and editor.export(**state) == table
    assert "latest is 4" in refusal(editor.corpus.request("GET", "/words/mouse/timeline", params={"version": 5}), 404)


def test_naming_a_sense_loads_no_model_and_no_earlier_edit(editor, monkeypatch):
    editor.edit("split", uses=editor.uses("s2", 5))
    editor.edit("name", sense="s1", name="first")
    monkeypatch.setattr("app.senses.store.StoredModel.fitted", property(lambda _: pytest.fail("loaded the model")))
    played = []
    play = Decisions._play

    def record_and_play(decisions, edit):
        played.append(edit.version)
        play(decisions, edit)

    monkeypatch.setattr(Decisions, "_play", record_and_play)
    assert editor.edit("name", sense="e1", name="second")["summary"] == "Named e1 “second”."
    assert played == [2]  # the state before that edit is still at hand


def test_an_edit_on_a_narrow_model_lets_no_name_pass_to_a_meaning_outside_its_years(corpus):
    corpus.upload(three_kinds()[::3])
    editor = Editor(corpus)
    editor.train(senses=3)
    editor.train(senses=5, end_year=1975, seed=5)
    editor.edit("name", sense="s3", name="shy person")
    editor.train(senses=2, start_year=1950, seed=7)
    [(mostly_devices, kinds)] = [(sense, kinds) for sense, kinds in editor.kinds().items() if kinds["device"]]
    assert kinds["device"] > 2 * kinds["shy"] > 0
    assert mostly_devices != "s3"
