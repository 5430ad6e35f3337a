"""Teaching by example, and sub-senses."""

import pytest
from lxml import etree

from tests.client import refusal
from tests.editing import kind_of


@pytest.fixture
def lumped(editor):
    """The word as one sense, s1."""
    editor.train(senses=1, interval_years=10)
    return editor


def teach_shy(editor, count=5):
    """Split off some shy uses, and confirm some others. The new sense's id comes back."""
    new = editor.edit("split", uses=editor.uses(count=count, kind="shy"), name="shy person")["sense"]
    editor.edit("move", uses=editor.uses(count=3, kind="animal") + editor.uses(count=2, kind="device"), sense="s1")
    return new


def test_an_editor_sees_what_would_move_and_then_accepts_it(lumped):
    new = teach_shy(lumped)
    preview = lumped.get("/resorting")
    assert preview["flows"] == [{"source": "s1", "target": new, "uses": 55}] and lumped.sizes()[new] == 5
    assert {(kind_of(use), use["sense"], use["target"]) for use in preview["items"]} == {("shy", "s1", new)}

    accepted = lumped.edit("resort", version=preview["version"], model=preview["model"])
    assert "55 from" in accepted["summary"] and lumped.kinds()[new] == {"shy": 60}
    shares = lumped.senses()[new]["share"]
    assert shares[0] < 0.05 and shares[5] == pytest.approx(10 / 40, abs=0.05)
    assert sum(use["confirmed"] for use in lumped.uses(new)) == 5
    assert "Nothing would move" in lumped.get("/resorting")["advice"] == refusal(lumped.attempt("resort"), 422)

    lumped.edit("undo")
    assert lumped.sizes() == {"s1": 455, new: 5}


@pytest.mark.parametrize("count", [4, 26])
@pytest.mark.parametrize("senses", [1, 2, 3, "auto"])
def test_a_split_takes_the_uses_of_its_kind_in_retraining(lumped, count, senses):
    new = teach_shy(lumped, count)
    lumped.train(senses=senses)
    assert lumped.kinds()[new] == {"shy": 60} and all(lumped.sizes().values())
    assert ("sense_changed", new) not in lumped.review()


def test_a_split_takes_over_a_cluster_of_its_kind_and_leaves_no_empty_sense(editor):
    new = teach_shy(editor)
    editor.train(senses=3)
    assert editor.kinds()[new] == {"shy": 60} and "s3" not in editor.sizes()


def test_a_split_that_is_like_the_rest_of_a_named_sense_does_not_swallow_it(editor):
    editor.edit("name", sense="s2", name="device")
    new = editor.edit("split", uses=editor.uses("s2", 6, order="random"), name="trackball")["sense"]
    editor.edit("move", uses=editor.uses("s1", 5), sense="s1")
    editor.train(senses=3)
    assert editor.sizes() == {"s1": 300, "s2": 94, "s3": 60, new: 6}


def test_a_few_exceptions_do_not_drag_their_sense_along(editor):
    editor.edit("move", uses=editor.uses("s1", 5, order="random"), sense="s2")
    editor.edit("move", uses=editor.uses("s1", 5), sense="s1")
    editor.train(senses=3)
    assert editor.sizes()["s1"] >= 280 and editor.kinds()["s2"]["device"] == 100


def test_without_anchors_a_split_keeps_only_its_own_uses(lumped):
    new = teach_shy(lumped)
    lumped.train(senses=1, anchors=False)
    assert lumped.sizes() == {"s1": 455, new: 5}


def test_similar_uses_are_of_the_same_kind(lumped):
    [given] = lumped.uses(count=1, kind="shy")
    similar = lumped.get("/similar", document=given["document"], start=given["start"], limit=40)
    likeness = [use["similarity"] for use in similar["items"]]
    assert {kind_of(use) for use in similar["items"]} == {"shy"} and likeness == sorted(likeness, reverse=True)
    assert similar["total"] == 459


def test_instructive_uses_are_varied_and_not_yet_confirmed(lumped):
    lumped.edit("move", uses=lumped.uses(count=100), sense="s1")
    asked = lumped.uses(count=40, order="instructive")
    assert {kind_of(use) for use in asked} == {"animal", "device", "shy"} and not any(use["confirmed"] for use in asked)


@pytest.mark.parametrize("senses", [1, 3])
def test_antedating_works_for_a_split_sense(editor, senses):
    editor.train(senses=senses)
    new = editor.edit("split", uses=editor.uses(count=8, kind="shy", order="latest"))["sense"]
    earlier = editor.get(f"/senses/{new}/antedatings", before=1950)["items"]
    assert {kind_of(use) for use in earlier} == {"shy"} and len(earlier) >= 10


def test_a_divided_sense_can_be_rejected_and_merged(editor):
    editor.edit("merge", senses=["s2", "s3"])
    device, shy = editor.edit("divide", sense="s2")["details"]["senses"]
    editor.edit("reject", sense="s2")
    assert editor.sizes() == {"s1": 300}
    editor.edit("undo")
    editor.edit("merge", senses=["s1", "s2"])
    assert editor.sizes() == {"s1": 300, device: 100, shy: 60}
    assert [sense["parent"] for sense in editor.get("/timeline")["senses"]] == [None, "s1", "s1"]
    editor.edit("undo")
    editor.edit("merge", senses=["s2", device, shy])
    assert editor.sizes() == {"s1": 300, "s2": 160}


def test_sub_senses_keep_their_parent_through_retraining_and_are_exported_nested(editor):
    editor.edit("merge", senses=["s2", "s3"])
    editor.edit("name", sense="s2", name="not an animal")
    device, shy = editor.edit("divide", sense="s2")["details"]["senses"]
    assert editor.kinds() == {"s1": {"animal": 300}, device: {"device": 100}, shy: {"shy": 60}}
    timeline = editor.get("/timeline")
    [parent] = timeline["parents"]
    assert (parent["label"], sum(parent["uses"])) == ("not an animal", 160) and len(editor.uses("s2")) == 160
    assert [sense["parent"] for sense in timeline["senses"]] == [None, "s2", "s2"]
    assert "sub-senses" in refusal(editor.attempt("move", uses=editor.uses("s1", 1), sense="s2"), 422)

    editor.add("device", 20)
    editor.train(senses=6, seed=2)
    assert editor.kinds()[device] == {"device": 120} and editor.kinds()[shy] == {"shy": 60}
    deeper = editor.edit("split", uses=editor.uses(device, 3), parent=device)["sense"]
    tei = etree.fromstring(editor.export(format="tei", sense="s2"))
    assert [(sense.get("n"), len(list(sense.iterancestors("{*}sense")))) for sense in tei.iter("{*}sense")] == [
        ("2", 0),
        ("2.1", 1),
        ("2.1.1", 2),
        ("2.2", 1),
    ]
    editor.edit("reject", sense="s2")
    assert not {device, shy, deeper} & set(editor.sizes())
