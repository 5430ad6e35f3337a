"""Training a word again with what was asked of it before."""

import pytest

from app.senses.tables import models
from tests import corpora
from tests.client import ok, refusal, result

NARROW = {"start_year": 1905, "end_year": 1989, "interval_years": 15, "senses": 2}


@pytest.fixture
def stories(corpus):
    corpus.upload(corpora.mouse()[::2])
    return corpus


def newest(corpus, word):
    return corpus.get(f"/words/{word}/models")["items"][0]


def again(corpus, *words, **changes):
    chosen = {"words": words} if words else {}
    return result(corpus.client, corpus.post("/models", keep_settings=True, **chosen, **changes))


def test_each_word_of_a_job_keeps_its_own_settings_except_for_those_given(stories):
    stories.train("mouse", **NARROW)
    stories.train("cat", senses=1, engine="independent")
    assert len(again(stories, "mouse", "cat", "barn", seed=3, context="window")["models"]) == 3
    usual = {"context": "window", "seed": 3, "where": {}}
    assert newest(stories, "mouse")["asked"] == usual | NARROW
    assert newest(stories, "mouse")["settings"].items() >= NARROW.items()
    assert newest(stories, "cat")["asked"] == usual | {"senses": 1, "engine": "independent"}
    assert newest(stories, "barn")["asked"] == usual
    again(stories, "mouse", end_year=None)
    assert newest(stories, "mouse")["settings"].items() >= (NARROW | {"end_year": 1999}).items()


@pytest.mark.parametrize("is_from_an_earlier_release", [False, True])
def test_years_that_were_automatic_take_in_a_redated_document(stories, runtime, is_from_an_earlier_release):
    stories.train("mouse", senses=2)
    stories.train("cat", end_year=1979)
    before = newest(stories, "mouse")
    if is_from_an_earlier_release:
        runtime.db.execute(
            models.update().where(models.c.id.in_([before["id"], newest(stories, "cat")["id"]])).values(asked=None)
        )
    moved = stories.get("/documents/animal-1900-0")
    ok(stories.request("PUT", "/documents/animal-1900-0", json={"text": moved["text"], "date": 1885}))
    again(stories, "mouse", "cat")
    assert (newest(stories, "mouse")["uses"], newest(stories, "mouse")["senses"]) == (before["uses"], 2)
    assert newest(stories, "cat")["settings"]["end_year"] == 1979


def test_the_commonest_words_keep_the_forms_that_they_left_out(stories):
    stories.upload([{"text": "Mickey Mouse waves.", "date": 1950}])
    stories.train({"word": "mouse", "without": ["Mouse"]}, senses=1)
    assert again(stories, top=1)["unchanged"] == ["mouse"]
    assert newest(stories, "mouse")["left_out"] == ["Mouse"]


def test_a_word_whose_settings_no_longer_work_is_skipped_with_the_reason(stories):
    stories.train("mouse", senses=1, start_year=1980)
    stories.train("cat", senses=1)
    [skipped] = again(stories, "mouse", "cat", end_year=1950)["skipped"]
    assert skipped["word"] == "mouse"
    assert "1980..1950 runs backwards" in skipped["reason"]
    assert "keeps" in refusal(stories.post("/models", words=["mouse"], end_year=1950, keep_settings=True), 422)


def test_training_the_dictionary_keeps_the_settings_but_not_a_context_that_ignores_it(stories, encoder):
    stories.train("mouse", engine="independent", **NARROW)
    ok(stories.request("PUT", "/words/mouse/inventory", json={"senses": [{"id": "1", "definition": "a rodent"}]}))
    result(stories.client, stories.post("/inventories/models"))
    assert newest(stories, "mouse")["settings"].items() >= (NARROW | {"context": "meanings"}).items()
    assert stories.get("/words/mouse/inventory")["followed"]
