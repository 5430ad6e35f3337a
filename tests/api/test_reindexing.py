"""A corpus from before the present rules answers as it did, until it is indexed again."""

import pytest

from app.corpora import uploads
from app.corpora.corpus import open_corpus
from tests import corpora
from tests.api.test_counting import dated, total
from tests.client import Corpus, ok, result
from tests.editing import Editor
from tests.stored import under_first_rules


@pytest.fixture
def old(corpus, runtime):
    under_first_rules(corpus, runtime)
    return corpus


def reindex(corpus):
    return result(corpus.client, corpus.post("/reindex"))


def test_an_old_corpus_keeps_its_rules_and_says_that_newer_ones_exist(old):
    report = old.upload(dated("We meet at a meeting.", "Two meetings¹ of the well-\nknown."))
    assert old.get()["rules"] == 1 and "/reindex" in old.get()["newer_rules"] == report["warnings"][0]
    assert (total(old, "meet"), old.get()["tokens"]) == (2, 10)

    assert reindex(old) == {"rules": 2, "reindexed": True}
    assert (old.get()["rules"], old.get()["newer_rules"], old.get()["tokens"]) == (2, None, 11)
    assert (total(old, "meet"), total(old, "meeting")) == (1, 2)
    version = old.get()["version"]
    assert reindex(old) == {"rules": 2, "reindexed": False} and old.get()["version"] == version


def test_a_reindexed_corpus_counts_as_a_new_one_and_keeps_what_files_supplied(old, client):
    tagged = {
        "text": "I saw saws",
        "tokens": "I saw saws",
        "lemmas": "I see saw",
        "pos": "PRON VERB NOUN",
        "date": 1900,
    }
    lemmatised = {"text": "Olde shoppes", "tokens": "Olde shoppes", "lemmas": "old shop", "date": 1900}
    marked = {"text": "A span.", "date": 1900, "target": {"word": "span_nn", "start": 2, "end": 6}}
    new = Corpus.create(client)
    for corpus in (old, new):
        corpus.upload([tagged, lemmatised, marked, *dated("The US spans R&amp;D.")])
        corpus.upload([{"id": "gone", "text": "Wheels spin.", "date": 1900}])
        ok(corpus.request("DELETE", "/documents/gone"))
    reindex(old)
    assert old.every("/words") == new.every("/words") and old.every("/documents") == new.every("/documents")
    assert (total(old, "shop"), total(old, "see", pos="VERB"), total(old, "spin")) == (1, 1, 0)


def test_models_and_edits_are_kept_and_go_on(old):
    old.upload([document | {"text": document["text"].replace("cable", "meeting")} for document in corpora.mouse()])
    editor = Editor(old)
    editor.train(senses=2, interval_years=10)
    editor.edit("name", sense="s2", name="device")
    editor.edit("split", uses=editor.uses(count=3))
    before = editor.get("/timeline")
    uses = old.every("/words/mouse/uses")
    spans = {"reference": "1900..1949", "focus": "1980..1999"}
    novelty = editor.get("/novelty", **spans)
    reindex(old)
    assert editor.get("/novelty", **spans) | {"warnings": []} == novelty | {"warnings": []}
    assert editor.get("/timeline") == before | {"out_of_date": True} and old.every("/words/mouse/uses") == uses
    editor.train(senses=2, interval_years=10)
    assert editor.senses()["s2"]["label"] == "device" and not editor.get("/timeline")["out_of_date"]


def renamed(word):
    return [document | {"text": document["text"].replace("mouse", word)} for document in corpora.mouse()[::2]]


def test_a_model_that_was_filed_under_another_word_is_still_found(old):
    old.upload(renamed("embedding"))
    model = Editor(old, "embedding").train(senses=2)
    Editor(old, "embedding").edit("name", sense="s1", name="first")
    reindex(old)
    for word in ("embedding", "embed"):
        assert Editor(old, word).senses()["s1"]["label"] == "first"
        assert [listed["id"] for listed in old.every(f"/words/{word}/models")] == [model]
    assert old.train("embedding", senses=2)["models"][0]["word"] == "embedding"
    assert old.get("/words/embed/timeline")["model"] == old.get("/words/embedding/timeline", model=model)["model"]


def test_a_word_whose_key_is_now_spelled_otherwise_keeps_its_entry(corpus, runtime):
    under_first_rules(corpus, runtime, language="rus")
    corpus.upload(renamed("ёжик"))
    Editor(corpus, "Ёжик").train(senses=2)
    Editor(corpus, "Ёжик").edit("name", sense="s1", name="first")
    reindex(corpus)
    assert corpus.get()["language"] == "ru" and corpus.train("Ёжик", senses=2)["models"][0]["word"] == "ёжик"
    assert Editor(corpus, "Ёжик").senses()["s1"]["label"] == "first"


def test_an_upload_that_reindexing_overtakes_starts_again(old, runtime, monkeypatch):
    old.upload(dated("A meeting."))
    stale = [open_corpus(runtime, old.name)]
    opened = uploads.corpus_of
    reindex(old)
    monkeypatch.setattr(uploads, "corpus_of", lambda *arguments: stale.pop() if stale else opened(*arguments))
    old.upload(dated("Another meeting."))
    assert not stale and total(old, "meeting") == 2
