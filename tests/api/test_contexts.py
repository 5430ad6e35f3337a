"""Which context a request gets when the encoder cannot serve it. None of these tests has an encoder."""

import io

import numpy as np
import openpyxl
import pytest

from tests import corpora, planted
from tests.client import Corpus, ended, ok, refusal, result


@pytest.mark.parametrize(
    ("settings", "asked", "reason"),
    [
        ({}, {"engine": "independent"}, "no use for the setting engine"),
        ({}, {"priors": {"share_concentration": 2}}, "no use for the setting share_concentration"),
        ({"pipeline": "verbatim"}, {}, "The corpus is verbatim"),
        ({"language": "la"}, {}, "does not cover the language 'la'"),
    ],
)
def test_auto_is_windows_where_no_encoder_would_serve_and_says_why(client, settings, asked, reason):
    corpus = Corpus.create(client, **settings)
    corpus.upload(corpora.mouse()[::4])
    [trained] = result(client, corpus.post("/models", words=["mouse"], senses=2, **asked))["models"]
    timeline = corpus.get("/words/mouse/timeline")
    assert timeline["context"] == corpus.get(f"/models/{trained['id']}")["settings"]["context"] == "window"
    assert "may be topics" in timeline["caveat"] and any(reason in warning for warning in timeline["warnings"])


def test_windows_that_were_asked_for_get_the_caveat_and_no_warning(mouse):
    timeline = mouse.get("/words/mouse/timeline")
    assert "may be topics" in timeline["caveat"] and timeline["warnings"] == []
    assert (
        timeline["caveat"] in mouse.get("/words/mouse/novelty", reference="1900..1949", focus="1980..1999")["warnings"]
    )


@pytest.mark.parametrize(
    ("path", "asked"),
    [
        ("/models", {"words": ["mouse"]}),
        ("/models", {"top": 3}),
        ("/models", {"words": ["mouse"], "context": "meanings"}),
        ("/models", {"words": ["mouse"], "encoder": "large"}),
        ("/inventories/models", {}),
        ("/surveys", planted.SPANS | {"min_uses": 4}),
    ],
)
def test_a_job_that_lacks_its_encoder_fails_and_names_the_way_out(corpus, path, asked):
    corpus.upload(corpora.mouse()[::4])
    ok(corpus.request("PUT", "/words/mouse/inventory", json={"senses": [{"id": "1", "definition": "a rodent"}]}))
    job = ended(corpus.client, ok(corpus.post(path, **asked)))
    assert job["status"] == "failed"
    assert "lacks config.json" in job["error"]
    assert 'set context to "window"' in job["error"]
    assert corpus.get("/models")["items"] == []


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("/export", {"format": "csv"}),
        ("/export", {"format": "csv", "table": "timeline"}),
        ("/export", {"format": "dwug"}),
        ("/export", {"format": "tei"}),
        ("/chart", {"format": "vega-lite"}),
        ("/chart", {"format": "svg", "kind": "lines"}),
    ],
)
def test_the_exports_and_charts_of_a_window_model_say_that_its_senses_may_be_topics(mouse, path, query):
    assert "may be topics" in mouse.request("GET", f"/words/mouse{path}", params=query).text


def test_so_do_its_workbook_and_its_parameters(mouse):
    timeline = mouse.get("/words/mouse/timeline")
    book = openpyxl.load_workbook(io.BytesIO(mouse.get("/words/mouse/export", format="xlsx").content))
    header, *rows = book.active.values
    assert {row[header.index("caveat")] for row in rows} == {timeline["caveat"]}
    path = f"/models/{timeline['model']}/parameters"
    assert mouse.get(path, format="json")["caveat"] == timeline["caveat"]
    assert np.load(io.BytesIO(mouse.get(path).content))["caveat"] == timeline["caveat"]


def test_a_survey_in_a_language_without_an_encoder_says_so_in_its_export(client):
    corpus = Corpus.create(client, language="la")
    corpus.upload(planted.chronicle()[::5])
    survey = result(client, corpus.post("/surveys", **planted.SPANS, min_uses=4, train=0))["id"]
    assert "does not cover the language 'la'" in corpus.get(f"/surveys/{survey}")["warnings"][0]
    assert corpus.get(f"/surveys/{survey}/export").text.splitlines()[1].endswith('shift of topic counts as a change."')


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"context": "meanings", "engine": "gibbs"}, "no use for the setting engine"),
        ({"context": "window", "encoder": "large"}, "has an encoder"),
        ({"context": "window", "grain": "fine"}, "has a fine grain"),
        ({"grain": "fine", "engine": "gibbs"}, "no use for the setting engine"),
        ({"context": "meanings", "language_model": "any"}, "has a language model"),
    ],
)
def test_settings_that_do_not_go_with_the_context_are_refused(mouse, asked, reason):
    assert reason in refusal(mouse.post("/models", words=["mouse"], **asked), 422)
