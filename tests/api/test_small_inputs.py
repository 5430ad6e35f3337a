"""Small requests that would cost far more than their size, or that lie at the edge of what is allowed."""

import json

import pytest

from scan_core.readers import limits
from tests import corpora
from tests.client import Corpus, ended, ok, refusal, result

MARKED = "a" + "\u0301\u0316" * 40_000


def nested(depth):
    return "[" * depth + "]" * depth


def send_json(corpus, method, path, body):
    return corpus.request(method, path, content=body, headers={"Content-Type": "application/json"})


@pytest.mark.parametrize("path", ["/files", "/files/preview"])
def test_a_deeply_nested_file_is_refused(corpus, path):
    response = corpus.request("POST", path, files={"file": ("a.json", nested(40_000))})
    assert "nested over 100 deep" in refusal(response, 422)


@pytest.mark.parametrize("depth", [101, 600])
def test_a_deeply_nested_document_is_refused(corpus, depth):
    document = f'{{"text": "a", "date": 1900, "meta": {{"a": {nested(depth)}}}}}'
    assert "over 100 deep" in refusal(send_json(corpus, "PUT", "/documents/a", document), 422)
    assert "over 100 deep" in refusal(send_json(corpus, "POST", "/documents", f'{{"documents": [{document}]}}'), 422)


def test_the_deepest_document_is_quoted_whole(corpus):
    meta = {"a": json.loads(nested(98))}
    corpus.upload([{"text": "The bank", "date": 1900, "meta": meta}])
    assert corpus.get("/words/bank/concordance")["items"][0]["meta"] == meta


def test_a_letter_with_very_many_marks_is_one_token(corpus):
    corpus.upload([{"text": f"The {MARKED} bank", "date": 1900}])
    assert corpus.get()["tokens"] == 3


def test_an_upload_gives_up_on_a_file_of_invalid_rows(corpus, monkeypatch):
    monkeypatch.setattr(limits, "MAX_INVALID_ROWS", 1000)
    response = corpus.post("/documents", documents=[{}] * 50_000)
    assert "Row 1: The text is empty" in refusal(response, 422) and "Reading stopped" in response.text
    assert response.json()["rejected_count"] == 20_000


def test_a_job_gives_up_too_and_stores_nothing(corpus, monkeypatch):
    monkeypatch.setattr(limits, "MAX_INVALID_ROWS", 30_000)
    job = ended(corpus.client, ok(corpus.send("a.csv", "text,date\na,1900\n" + "a,\n" * 50_000, skip_invalid=True)))
    assert job["status"] == "failed" and "Reading stopped" in job["error"]
    assert corpus.get()["documents"] == 0


def test_many_invalid_rows_are_skipped_if_there_are_enough_others(corpus, monkeypatch):
    monkeypatch.setattr(limits, "MAX_INVALID_ROWS", 1000)
    content = "text,date\n" + "a,\n" * 2000 + "a,1900\nb,1900\n"
    report = result(corpus.client, corpus.send("a.csv", content, skip_invalid=True))
    assert (report["added"], report["rejected_count"]) == (2, 2000)


def test_one_text_under_many_ids_is_known_again(corpus):
    corpus.upload([{"id": f"{number:05}", "text": "Applause.", "date": 1900} for number in range(1, 2001)])
    report = corpus.upload([{"id": str(number), "text": "Applause.", "date": 1900} for number in range(1, 2002)])
    assert (report["duplicates"], report["added"]) == (2000, 1)


@pytest.fixture(scope="module")
def ancient(client):
    corpus = Corpus.create(client)
    corpus.upload(corpora.dated("mouse", [-9999, *range(-9900, 3000, 100), 2999]), insist=True)
    return corpus


@pytest.mark.parametrize(("width", "start"), [(None, -10_000), (200, -10_000), (9998, -19_996), (10_000, -10_000)])
def test_the_first_period_may_begin_before_the_earliest_year(ancient, width, start):
    ancient.train("mouse", senses=2, interval_years=width)
    first = ancient.get("/words/mouse/timeline")["periods"][0]
    assert first["start"] == start
    assert (
        ancient.get("/words/mouse/concordance", years=f"{first['start']}..{first['end']}")["items"][0]["year"] == -9999
    )
    assert ancient.get("/statistics", interval_years=width or 1000)["periods"][0]["start"] == start


def test_a_dater_spans_all_the_years_that_a_corpus_may_have(ancient):
    result(ancient.client, ancient.post("/dater", interval_years=200, top=5))
    snippets = [{"text": "A mouse in the barn"}, {"text": MARKED}]
    plain, marked = ok(ancient.post("/dates", snippets=snippets, force=True))["items"]
    assert plain["distribution"][0]["start"] == -10_000 and -9999 <= plain["year"] <= 2999
    assert marked["abstained"]
