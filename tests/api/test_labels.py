"""Synonyms, labels and neighbours through the API, with the real encoder."""

import pytest

from tests import sentences
from tests.client import Corpus, ok, refusal, result
from tests.editing import Editor

pytestmark = pytest.mark.usefixtures("encoder")
ANIMALS = {"cat", "rat", "rabbit", "squirrel", "rodent"}
DEVICES = {"keyboard", "cursor", "device", "controller", "button", "computer"}


def trained(corpus):
    corpus.upload([each | {"genre": each["id"].partition("-")[0]} for each in sentences.mouse()[::2]])
    result(corpus.client, corpus.post("/models", words=["mouse"], senses=2))
    return Editor(corpus)


def shown(sense):
    return set(sense["synonyms"][:3])


def test_labels_follow_the_uses_through_a_merge_and_a_division(corpus):
    editor = trained(corpus)
    animal, device = editor.senses().values()
    assert shown(animal) & ANIMALS and shown(device) & DEVICES and not shown(animal) & shown(device)
    for sense in (animal, device):
        assert sense["label"].startswith("noun: " + ", ".join(sense["synonyms"][:3]))
        assert not {"mouse", "mice"} & set(sense["synonyms"]) and sense["words"]
    assert (animal["suggestion"]["source"], animal["suggestion"]["synset"]) == ("wordnet", "mouse.n.01")
    assert editor.senses(where="genre:device")["s2"]["label"] == device["label"]

    editor.edit("merge", senses=["s1", "s2"])
    [merged] = editor.senses().values()
    assert ANIMALS & set(merged["synonyms"]) and DEVICES & set(merged["synonyms"])
    editor.edit("divide", sense="s1")
    timeline = editor.get("/timeline")
    assert [shown(part) for part in timeline["senses"]] == [shown(animal), shown(device)]
    [parent] = timeline["parents"]
    assert ANIMALS & set(parent["synonyms"]) and DEVICES & set(parent["synonyms"])


def test_neighbours_tell_then_from_now_and_one_sense_from_another(corpus):
    editor = trained(corpus)

    def neighbours(**query):
        return {item["word"]: item["score"] for item in editor.get("/neighbours", **query)["items"]}

    then, now, device = neighbours(years="1900..1949"), neighbours(years="1970..1999"), neighbours(sense="s2")
    assert list(then.values()) == sorted(then.values(), reverse=True) and 0.5 < max(then.values()) <= 1
    assert next(iter(then)) in ANIMALS and next(iter(device)) in DEVICES
    assert then.get("keyboard", 0) < now["keyboard"] < device["keyboard"]
    assert neighbours(sense="s2", years="1900..1949") == {}
    assert neighbours(where="genre:animal", sense="s2") == {}
    assert "no sense" in refusal(corpus.request("GET", "/words/mouse/neighbours", params={"sense": "s9"}), 404)


def test_an_untrained_word_has_neighbours_with_quotations(client):
    corpus = Corpus.create(client)
    corpus.upload(sentences.addresses(r"\brailroads?\b")[:6])
    found = ok(corpus.request("GET", "/words/railroad/neighbours"))
    assert found["items"][0]["word"] == "railway" and len(found["items"][0]["quotations"]) == 3
