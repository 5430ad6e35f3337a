import gzip
import json

import pytest
import sqlalchemy as sa

from app.corpora.tables import documents, segments
from app.jobs.tables import file_chunks
from scan_core.index import segment
from tests import corpora
from tests.client import ended, ok, refusal, result, until

ROWS = [
    {"id": "a", "date": "1891-06-02", "text": 'He said, "go";\nthen left'},
    {"id": "b", "date": -430, "text": "λόγος"},
]
CSV = 'id,date,text\na,1891-06-02,"He said, ""go"";\nthen left"\nb,-430,λόγος\n'
JSONL = "\n".join(map(json.dumps, ROWS))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV.encode()),
        ("a.csv.gz", gzip.compress(CSV.encode())),
        ("a.jsonl", JSONL.encode()),
        ("a.jsonl.gz", gzip.compress(JSONL.replace('"date"', '"Year"').encode())),
        (
            "a.csv",
            "\ufeffMy corpus\r\n\r\n".encode()
            + 'ID;Year; Text\r\na;1891-06-02;"He said, ""go"";\nthen left"\r\n;;\r\nb;-430;λόγος'.encode(),
        ),
    ],
    ids=["csv", "csv.gz", "jsonl", "jsonl.gz", "spreadsheet"],
)
def test_a_file_gives_the_same_documents_as_json(corpus, name, content):
    assert result(corpus.client, corpus.send(name, content))["added"] == 2
    report = corpus.upload(ROWS)
    assert (report["added"], report["duplicates"]) == (0, 2)
    assert {"documents": 2, "tokens": 6, "first_year": -430, "last_year": 1891}.items() <= corpus.get().items()


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"text": " ", "date": 1900}, "empty"),
        ({"text": "a", "date": "spring"}, "'spring' is not a date"),
        ({"text": "a"}, "date is missing"),
        ({"text": "a", "date": 1900, "target": {"word": "a", "start": 0, "end": 5}}, "outside the text"),
        ({"text": "a", "date": 1900, "title": "\0"}, "NUL"),
        ("text", "must be an object"),
    ],
)
def test_a_bad_document_stores_nothing_unless_it_may_be_skipped(corpus, bad, cause):
    detail = refusal(corpus.post("/documents", documents=[*ROWS, bad]), 422)
    assert "Row 3" in detail and cause in detail
    assert corpus.get()["documents"] == 0
    report = corpus.upload([*ROWS, bad], skip_invalid=True)
    assert (report["added"], [item["row"] for item in report["rejected"]]) == (2, [3])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,b\n1,2\n", "header"),
        (b"text,date\n", "no documents"),
        ("text,date\né,1900".encode("utf-16-be"), "encoding"),
        (gzip.compress(CSV.encode())[:-12], "damaged"),
    ],
    ids=["no header", "no rows", "no byte order mark", "cut short"],
)
def test_a_bad_file_is_refused(corpus, content, cause):
    assert cause in refusal(corpus.send("a.csv", content), 422)


def test_a_bad_row_late_in_a_file_fails_the_job_and_leaves_nothing(corpus, runtime, monkeypatch):
    monkeypatch.setattr(segment, "SEGMENT_DOCUMENTS", 2)
    job = ended(corpus.client, ok(corpus.send("a.csv", CSV + "c,1900,fine\nd,1900,too\ne,never,bad\n")))
    assert job["status"] == "failed" and job["result"]["rejected"][0]["row"] == 6
    assert corpus.get()["documents"] == 0
    until(lambda: not runtime.db.all(sa.select(file_chunks.c.number).filter_by(file_id=job["id"])))
    assert not runtime.db.all(sa.select(segments.c.id).where(segments.c.batch.startswith(job["id"])))


def test_an_id_keeps_its_content_until_it_is_put(corpus):
    corpus.upload([{"id": "x/1", "text": "old", "date": 1900, "page": 7}])
    changed = {"id": "x/1", "text": "new words", "date": 1901}
    assert "PUT" in refusal(corpus.post("/documents", documents=[changed]), 409)
    assert corpus.get("/documents/x/1")["meta"] == {"page": 7}
    ok(corpus.request("PUT", "/documents/x/1", json=changed))
    assert corpus.get("/documents/x/1")["text"] == "new words"
    assert {"documents": 1, "tokens": 2, "first_year": 1901}.items() <= corpus.get().items()
    ok(corpus.request("DELETE", "/documents/x/1"))
    assert corpus.get("/documents")["total"] == 0
    refusal(corpus.request("DELETE", "/documents/x/1"), 404)


def test_uploads_at_the_same_time_do_not_double_documents(corpus):
    jobs = [corpus.post("/documents", documents=corpora.mouse()) for _ in range(4)]
    assert sorted(result(corpus.client, job)["added"] for job in jobs) == [0, 0, 0, 400]
    assert corpus.get()["documents"] == 400


def test_a_deleted_corpus_is_gone_and_its_name_is_free(corpus, runtime):
    corpus.upload(corpora.dated("gone", range(1900, 1920)))
    corpus.train("gone")
    first_document = sa.select(documents.c.key).filter_by(key="gone-0")
    assert runtime.db.all(first_document)
    refusal(corpus.client.post("/v1/corpora", json={"name": corpus.name}), 409)
    ok(corpus.request("DELETE"))
    assert "POST /v1/corpora" in refusal(corpus.request("GET"), 404)
    assert not runtime.db.all(first_document)
    assert type(corpus).create(corpus.client, corpus.name).get("/models")["total"] == 0
