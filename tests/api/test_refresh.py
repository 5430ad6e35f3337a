"""Keeping words up to date while their corpus grows."""

import datetime

import pytest

from app.upkeep.pruning import erase_texts
from app.watching import refresh
from scan_core.encoder.encoder import SenseEncoder
from tests import sentences
from tests.client import Corpus, ok, result, until
from tests.corpora import ANIMAL, DEVICE, dated, news
from tests.editing import Editor


def refreshed(corpus):
    return result(corpus.client, corpus.post("/refresh"))


def out_of_date(corpus):
    return [word for word in ("mouse", "rat") if corpus.get(f"/words/{word}/timeline")["out_of_date"]]


def model_ids(corpus, word="mouse"):
    return [model["id"] for model in corpus.every(f"/words/{word}/models")]


@pytest.fixture
def rodents(corpus):
    corpus.upload(news("mouse", ANIMAL, 0, 20) + news("mouse", DEVICE, 0, 20) + news("rat", ANIMAL, 0, 20))
    corpus.train("mouse", senses=2, interval="1m", seed=7)
    corpus.train("rat", senses=1)
    return corpus


def test_only_a_word_whose_uses_changed_is_out_of_date_and_is_trained_with_its_own_settings(rodents):
    rodents.upload(dated("vole", ["2020-06-01"]))
    assert out_of_date(rodents) == []
    assert refreshed(rodents) == {"models": [], "replaced": [], "unchanged": [], "skipped": [], "alerts": 0}

    rodents.upload(news("mouse", ANIMAL, 25, 1))
    assert out_of_date(rodents) == ["mouse"]
    [made] = refreshed(rodents)["models"]
    model, before = rodents.every("/words/mouse/models")
    assert (model["id"], model["uses"], model["routine"]) == (made["id"], 123, True)
    assert model["asked"] == before["asked"]
    assert (model["settings"]["seed"], model["settings"]["interval"]) == (7, "1m")
    assert out_of_date(rodents) == []


def test_a_deleted_or_corrected_use_makes_its_word_out_of_date_also_once_it_is_erased(rodents, runtime):
    ok(rodents.request("DELETE", f"/documents/{news('rat', ANIMAL, 0, 20)[0]['id']}"))
    assert out_of_date(rodents) == ["rat"]
    erase_texts(runtime, rodents.name)
    assert out_of_date(rodents) == ["rat"]
    assert refreshed(rodents)["replaced"] == ["rat"]

    corrected = news("mouse", ANIMAL, 0, 20)[0]
    ok(rodents.request("PUT", f"/documents/{corrected['id']}", json={"text": "A vole.", "date": corrected["date"]}))
    assert out_of_date(rodents) == ["mouse"]


def test_uses_outside_a_words_subcorpus_or_dates_leave_it_up_to_date(corpus):
    corpus.upload([use | {"genre": "news"} for word in ("mouse", "rat") for use in news(word, ANIMAL, 0, 20)])
    corpus.train("mouse", where={"genre": "news"})
    corpus.train("rat", end="2020-05")
    corpus.upload([use | {"genre": "fiction"} for word in ("mouse", "rat") for use in news(word, ANIMAL, 30, 1)])
    assert out_of_date(corpus) == []
    corpus.upload([use | {"genre": "news"} for word in ("mouse", "rat") for use in news(word, DEVICE, 3, 1)])
    assert out_of_date(corpus) == ["mouse", "rat"]


def test_routine_models_go_unless_they_were_cited_exported_edited_or_pinned(rodents):
    keepings = [
        lambda: rodents.get("/words/mouse/citation"),
        lambda: None,
        lambda: rodents.get("/words/mouse/export", format="tei"),
        lambda: Editor(rodents).edit("name", sense="s1", name="animal"),
        lambda: ok(rodents.request("PATCH", f"/models/{model_ids(rodents)[0]}", json={"pinned": True})),
        *[lambda: None] * 3,
    ]
    made = model_ids(rodents)
    for week, keep in enumerate(keepings, 20):
        rodents.upload(news("mouse", ANIMAL, week, 1))
        made += [model["id"] for model in refreshed(rodents)["models"]]
        keep()
    assert model_ids(rodents) == [made[at] for at in (8, 7, 5, 4, 3, 1, 0)]

    ok(rodents.request("PATCH", f"/models/{made[5]}", json={"pinned": False}))
    rodents.upload(news("mouse", ANIMAL, 30, 1))
    refreshed(rodents)
    assert model_ids(rodents)[1:] == [made[at] for at in (8, 4, 3, 1, 0)]


def test_a_run_of_uploads_makes_one_refresh_by_itself(rodents, runtime, monkeypatch):
    def refreshes():
        return ok(rodents.client.get("/v1/jobs", params={"corpus": rodents.name, "kind": "refresh"}))["items"]

    monkeypatch.setattr(refresh, "_QUIET", datetime.timedelta(hours=1))
    assert ok(rodents.request("PATCH", json={"auto_refresh": True}))["auto_refresh"]
    for week in range(20, 23):
        rodents.upload(news("mouse", ANIMAL, week, 1))
        refresh.queue_due_refreshes(runtime)
    assert refreshes() == []

    monkeypatch.setattr(refresh, "_QUIET", datetime.timedelta(0))
    refresh.queue_due_refreshes(runtime)
    until(lambda: [job["status"] for job in refreshes()] == ["succeeded"])
    refresh.queue_due_refreshes(runtime)
    assert [job["subject"]["words"] for job in refreshes()] == [["mouse"]]
    assert rodents.get("/words/mouse/models")["items"][0]["uses"] == 129


def test_a_corpus_refreshes_by_itself_only_if_it_is_set_to(client, runtime, monkeypatch):
    monkeypatch.setattr(refresh, "_QUIET", datetime.timedelta(0))
    corpus = Corpus.create(client)
    corpus.upload(news("mouse", ANIMAL, 0, 1))
    refresh.queue_due_refreshes(runtime)
    assert ok(client.get("/v1/jobs", params={"corpus": corpus.name, "kind": "refresh"}))["total"] == 0


def test_an_empty_corpus_can_be_refreshed(corpus):
    assert refreshed(corpus)["alerts"] == 0


def test_a_refresh_of_meanings_reads_only_the_new_uses_and_then_finds_a_new_sense(corpus, encoder, monkeypatch):
    animals = sentences.composed("animal", sentences.ANIMAL, range(1940, 2000))
    corpus.upload(animals[:45])
    corpus.train("mouse", context="meanings")
    read = []
    encode = SenseEncoder.from_states
    monkeypatch.setattr(SenseEncoder, "from_states", lambda *given: read.extend(given[2]) or encode(*given))

    corpus.upload(animals[45:48])
    assert refreshed(corpus)["alerts"] == 0
    assert len(read) == 3
    assert corpus.get("/words/mouse/models")["items"][0]["diagnostics"]["uses_added"] == 3
    assert corpus.train("mouse", context="meanings")["unchanged"] == ["mouse"]

    devices = sentences.composed("device", sentences.DEVICE, range(15))
    corpus.upload(animals[48:] + [use | {"date": 1997 + use["date"] % 3} for use in devices])
    assert refreshed(corpus)["alerts"] == 1
    assert len(read) == 30
    [alert] = corpus.every("/alerts")
    assert (alert["kind"], alert["date"], alert["uses"]) == ("born", "1997", 15)
    assert sum(sum(sense["uses"]) for sense in corpus.get("/words/mouse/timeline")["senses"]) == 75
