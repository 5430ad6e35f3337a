"""Tagging new texts, and saying when a use has none of a word's senses."""

import pandas as pd
import pytest

import sensescan
from app.entries import tags
from tests import corpora, sentences
from tests.client import ok, refusal, result
from tests.editing import Editor

ANIMAL = "An owl caught a small mouse in the barn."
DEVICE = "Click the left button of the mouse to open the file."


def tagged(corpus, *texts):
    return ok(corpus.post("/tags", snippets=[{"id": at, "text": text} for at, text in enumerate(texts)]))["items"]


@pytest.fixture
def cats_and_mice(corpus):
    corpus.upload(corpora.mouse())
    corpus.train("mouse", "cat", senses=2)
    return corpus


def test_every_use_is_tagged_or_said_to_have_no_known_sense(corpus, encoder):
    corpus.upload(sentences.composed("animal", sentences.ANIMAL, range(1900, 1940)))
    result(corpus.client, corpus.post("/models", words=["mouse", "barn"]))
    text = f"🐭 {ANIMAL} {DEVICE} The cat chased two mice."
    [answer] = tagged(corpus, text)
    assert [(use["word"], text[use["start"] : use["end"]], use["none_of_these"]) for use in answer["uses"]] == [
        ("mouse", "mouse", False),
        ("barn", "barn", False),
        ("mouse", "mouse", True),
        ("mouse", "mice", False),
    ]
    animal, _, device, _ = answer["uses"]
    assert (animal["sense"], animal["pos"], animal["probability"]) == ("s1", "NOUN", 1)
    assert (device["sense"], device["probability"]) == (None, None)
    snippets = [{"text": ANIMAL}, {"text": DEVICE}]
    one_by_one = ok(corpus.post("/words/mouse/disambiguations", snippets=snippets))["items"]
    assert [(item["sense"], item["none_of_these"]) for item in one_by_one] == [("s1", False), (None, True)]


def test_a_verb_never_gets_the_sense_of_a_noun(corpus, encoder):
    corpus.upload(sentences.addresses(r"\b[Pp]lant(s|ed)\b") + sentences.addresses(r"\bthe harbor\b")[:40])
    result(corpus.client, corpus.post("/models", words=["plant", "harbor"]))
    parts = {sense["id"]: sense["pos"] for sense in corpus.get("/words/plant/timeline")["senses"]}
    [answer] = tagged(
        corpus, "Farmers planted these plants and trees. Ships can harbor there, in the harbor of Boston."
    )
    planted, plants, to_harbor, harbor = answer["uses"]
    assert (parts[planted["sense"]], parts[plants["sense"]]) == ("VERB", "NOUN")
    assert (to_harbor["pos"], to_harbor["none_of_these"], harbor["none_of_these"]) == ("VERB", True, False)


def test_a_use_of_a_rejected_sense_has_none(corpus, encoder):
    corpus.upload(sentences.mouse())
    editor = Editor(corpus)
    editor.train(context="auto")
    assert [item["uses"][0]["sense"] for item in tagged(corpus, ANIMAL, DEVICE)] == ["s1", "s2"]
    editor.edit("reject", sense="s2")
    assert [item["uses"][0]["sense"] for item in tagged(corpus, ANIMAL, DEVICE)] == ["s1", None]


def test_a_bad_snippet_spoils_no_other_and_too_many_uses_are_refused(cats_and_mice, monkeypatch):
    snippets = [{"text": None}, {"text": "A mouse.", "date": "soon"}, {"text": "A cat, a mouse.", "date": 1990}]
    missing, misdated, good = ok(cats_and_mice.post("/tags", snippets=snippets))["items"]
    assert (missing["uses"], missing["reason"]) == ([], None)
    assert "soon" in misdated["reason"]
    assert [use["word"] for use in good["uses"]] == ["cat", "mouse"]
    monkeypatch.setattr(tags, "MOST_USES", 1)
    assert "hold 2 uses" in refusal(cats_and_mice.post("/tags", snippets=snippets), 422)


def test_tagging_needs_a_trained_word(corpus):
    corpus.upload([{"text": "A mouse.", "date": 1900}])
    assert "No word is trained" in refusal(corpus.post("/tags", snippets=[{"text": "A mouse."}]), 404)


def test_the_clients_rows_join_to_a_frame_with_other_columns_and_gaps(cats_and_mice, in_process):
    corpus = sensescan.connect("http://127.0.0.1", progress=False).corpus(cats_and_mice.name)
    frame = pd.DataFrame(
        {"text": ["A cat and a mouse.", None, "Nothing."], "shelf": list("abc"), "date": [1990, None, 1900]},
        index=pd.to_datetime(["2020-01-03", "2020-01-01", "2020-01-02"]),
    )
    joined = frame.join(corpus.tag(frame).to_frame().set_index("id"), how="inner")
    assert list(zip(joined.shelf, joined.word, strict=True)) == [("a", "cat"), ("a", "mouse")]
    assert len(frame.join(corpus.tag(frame[1:]).to_frame().set_index("id")).word.dropna()) == 0
    senses = frame.join(corpus.disambiguate("mouse", frame).to_frame().set_index("id")).sense
    assert senses.notna().tolist() == [True, False, False]
    assert [use.id for use in corpus.tag(frame.assign(id=[7, 8, 9]))] == [7, 7]
    with pytest.raises(ValueError, match="no `text`"):
        corpus.tag(frame.rename(columns={"text": "body"}))
