"""A word's own export, given back to it as its inventory."""

import re

import pytest

from tests import sentences
from tests.client import Corpus, ok, result
from tests.editing import Editor


@pytest.fixture
def mice(corpus, encoder):
    """*mouse* with a divided sense (s1), a plain one (s2), and one that was split off from that (e2)."""
    corpus.upload(sentences.mouse())
    editor = Editor(corpus)
    editor.train(context="auto")
    editor.edit("divide", sense="s1")
    editor.edit("split", uses=editor.uses("s2", 2))
    return editor


def give(corpus, content):
    ok(corpus.request("POST", "/inventories/files", files={"file": ("export", content)}))
    result(corpus.client, corpus.post("/inventories/models"))


def outline(editor):
    return {name: (sense["parent"], sum(sense["uses"])) for name, sense in editor.senses().items()}


@pytest.mark.parametrize("format", ["tei", "csv"])
@pytest.mark.parametrize("is_defined", [False, True])
def test_the_word_keeps_its_senses_and_all_are_recorded(mice, format, is_defined):
    if is_defined:
        mice.edit("name", sense="s1", definition="a small rodent")
        mice.edit("name", sense="e2", name="odd")
    before = outline(mice)
    for _ in range(2):
        give(mice.corpus, mice.export(format=format))
        assert outline(mice) == before
        assert all(sense["inventory_id"] for sense in mice.senses().values())
        assert mice.review() == []
        assert mice.export(format="tei").count(b"<sense ") == len(before) + 1


def test_so_it_does_after_an_export_of_an_earlier_release_from_a_model_that_is_gone(mice):
    export = re.sub(rb'<note type="model">\w+</note>', b"", mice.export(format="tei"))
    exported = mice.get("/timeline")["model"]
    mice.train(context="auto", seed=1)
    ok(mice.corpus.request("DELETE", f"/models/{exported}"))
    before = outline(mice)
    give(mice.corpus, export)
    assert outline(mice) == before


def test_senses_whose_definitions_fit_none_of_their_uses_are_not_found_again_as_unrecorded(mice):
    for sense, definition in zip(mice.senses(), ["a tax", "a hymn", "a glacier", "an oath"], strict=True):
        mice.edit("name", sense=sense, definition=definition)
    before = set(mice.senses())
    give(mice.corpus, mice.export(table="timeline"))
    assert set(mice.senses()) == before


def test_a_sense_in_an_editors_own_words_is_that_sense(mice):
    mice.edit("name", sense="e2", definition="a trackball")
    give(mice.corpus, "word,definition\nmouse,a small rodent\nmouse,a computer's pointing device\nmouse,a trackball\n")
    assert mice.senses()["e2"]["inventory_id"] == "3"
    assert len(mice.senses()) == 4


def test_the_ids_in_another_corpus_s_export_mean_nothing(mice):
    other = Editor(Corpus.create(mice.corpus.client))
    other.corpus.upload(sentences.mouse()[40:])
    other.train(context="auto")
    kinds = other.kinds()
    assert "device" in kinds["s1"]
    give(mice.corpus, other.export(format="tei"))
    assert set(mice.kinds()["s2"]) == {"device"}
    assert mice.senses()["s2"]["inventory_id"] == "en.mouse.s1"
