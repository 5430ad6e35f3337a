"""Which context a request gets when the encoder cannot serve it. None of these tests has an encoder."""

import pytest

from tests import corpora
from tests.client import Corpus, ended, ok, refusal, result


@pytest.mark.parametrize(
    ("settings", "asked", "reason"),
    [
        ({}, {}, "hf download distilbert/distilbert-base-uncased"),
        ({}, {"engine": "independent"}, "no use for the setting engine"),
        ({}, {"priors": {"share_concentration": 2}}, "no use for the setting share_concentration"),
        ({"pipeline": "verbatim"}, {}, "The corpus is verbatim"),
        ({"language": "la"}, {}, "does not cover the language 'la'"),
    ],
)
def test_auto_falls_back_to_windows_and_says_why(client, settings, asked, reason):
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


def test_meanings_that_were_asked_for_never_become_windows(corpus):
    corpus.upload(corpora.mouse()[::4])
    for asked in ({"context": "meanings"}, {"encoder": "large"}):
        job = ended(corpus.client, ok(corpus.post("/models", words=["mouse"], **asked)))
        assert job["status"] == "failed" and "lacks config.json" in job["error"]
    assert corpus.get("/models")["items"] == []


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"context": "meanings", "engine": "gibbs"}, "no use for the setting engine"),
        ({"context": "window", "encoder": "large"}, "has an encoder"),
        ({"context": "meanings", "language_model": "any"}, "has a language model"),
    ],
)
def test_settings_that_do_not_go_with_the_context_are_refused(mouse, asked, reason):
    assert reason in refusal(mouse.post("/models", words=["mouse"], **asked), 422)
