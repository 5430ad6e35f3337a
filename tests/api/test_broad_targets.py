"""A target with very many uses is refused under a stated limit, wherever it would be held in memory."""

from urllib.parse import quote

import pytest

from tests import corpora
from tests.client import refusal


@pytest.fixture
def mice(corpus, monkeypatch):
    corpus.upload(corpora.dated("mouse", range(1900, 2000)))
    for name in ("scan_core.targets.uses.MAX_USES", "app.terms.concordance.MAX_USES", "app.senses.limits.MAX_USES"):
        monkeypatch.setattr(name, 150)
    monkeypatch.setattr("app.senses.limits.MAX_TRAINED_USES", 150)
    return corpus


@pytest.mark.parametrize(
    "path",
    [
        "/words/*e*/concordance",
        "/words/the|a/concordance",
        "/words/*e*/collocates",
        "/words/mouse/concordance?near=*e*",
        "/frequency?term=*e*",
        "/search?q=*e*",
    ],
)
def test_a_pattern_may_not_have_too_many_uses(mice, path):
    assert "over 150 uses" in refusal(mice.request("GET", path), 422)


def test_a_plain_word_is_always_listed_but_only_so_many_lines_are_sorted(mice):
    assert mice.get("/words/the/concordance")["total"] == 200
    assert "limit for sorting is 150" in refusal(mice.request("GET", "/words/the/concordance?order=left"), 422)
    assert mice.get("/words/the/concordance", order="left", years="1900..1949")["total"] == 100


def test_a_word_with_too_many_uses_is_not_trained(mice):
    assert "limit for training" in refusal(mice.post("/models", words=["*e*"], context="window"), 422)
    assert [skipped["word"] for skipped in mice.train("the", "mouse")["skipped"]] == ["the"]
    assert len(mice.train("the", end_year=1949)["models"]) == 1


def test_a_job_may_not_read_the_corpus_many_times_over(mice):
    words = [f"mouse|rat{letter}" for letter in "abcdefghijklmnopqrst"]
    assert "several jobs" in refusal(mice.post("/models", words=words, context="window"), 422)


def test_patterns_are_limited_in_number_and_in_the_places_that_they_try(mice, monkeypatch):
    patterns = [f"mo{number}*" for number in range(201)]
    for words in (patterns, [{"forms": patterns}]):
        assert "over 200 words with" in refusal(mice.post("/models", words=words, context="window"), 422)
    monkeypatch.setattr("scan_core.targets.targets._FEW_CANDIDATES", 0)
    phrases = quote("|".join(f"*e* *{letter}*" for letter in "eath"))
    assert "more places" in refusal(mice.request("GET", f"/words/{phrases}/concordance"), 422)
