"""What the API tells a front end, so that it can offer the right controls and word its own messages."""

import csv
import io

from scan_core.index.segment import in_batches
from tests.client import ok, refusal, result


def test_an_open_service_allows_everything(client):
    service = ok(client.get("/v1/service"))
    assert (service["role"], service["key"], service["wordnet"]) == ("admin", None, True)


def test_a_preview_needs_no_corpus_and_all_rejected_rows_can_be_had(client, corpus):
    good = "".join(f"Mouse {row}.,1900\n" for row in range(10))
    file = {"file": ("a.csv", f"text,date\n{good}" + "Undated.,never\n" * 1200)}
    corpora = ok(client.get("/v1/corpora"))["total"]
    preview = ok(client.post("/v1/files/preview", files=file, data={"language": "de"}))
    assert (preview["added"], preview["rejected_count"], len(preview["rejected"])) == (10, 1200, 1000)
    assert ok(client.get("/v1/corpora"))["total"] == corpora
    for response in (
        client.post("/v1/files/rejections", files=file),
        corpus.request("POST", "/files/rejections", files=file),
    ):
        rows = list(csv.DictReader(io.StringIO(ok(response).content.decode("utf-8-sig"))))
        assert [int(row["row"]) for row in rows] == list(range(12, 1212))
    assert "unknown" in refusal(client.post("/v1/files/preview", files=file, data={"language": "Elvish"}), 422)


def test_a_whole_preview_counts_as_the_upload_does(corpus, monkeypatch):
    def one_by_one(rows, size):
        return in_batches(rows, lambda row: 1 << 40)

    monkeypatch.setattr("app.corpora.screening.in_batches", one_by_one)
    rows = [f"{name},1900,A mouse called {name}." for name in "abcdefa"] + ["b,1900,Another text."]
    file = ("a.csv", "\n".join(["id,date,text", *rows]))
    assert not ok(corpus.request("POST", "/files/preview", files={"file": file}))["complete"]
    preview = ok(corpus.request("POST", "/files/preview", files={"file": file}, data={"whole": "true"}))
    job = ok(corpus.send(*file, skip_invalid="true"))
    uploaded = result(corpus.client, corpus.client.get(f"/v1/jobs/{job['id']}"))
    counts = [[report[name] for name in ("added", "duplicates", "rejected_count")] for report in (preview, uploaded)]
    assert preview["complete"] and counts == [[6, 1, 1]] * 2
    assert job["subject"]["file"] == "a.csv"


def test_a_training_names_its_words_and_those_that_it_replaced(editor):
    response = editor.corpus.post("/models", words=["mice", "cat"], context="window")
    assert ok(response)["subject"] == {"words": ["mouse", "cat"], "word_count": 2, "file": None}
    assert result(editor.corpus.client, response)["replaced"] == ["mouse"]


def test_the_uses_that_retraining_moved_are_paged_with_their_former_senses(editor):
    before = {use["document"]: use["sense"] for use in editor.uses()}
    editor.train(senses=1)
    moved = editor.corpus.every("/words/mouse/moved", limit=70)
    assert len(moved) == editor.get("/diff")["moved_uses"] == 160
    assert all(use["former_sense"] == before[use["document"]] != use["sense"] for use in moved)


def test_a_value_of_the_wrong_shape_is_named_in_parts(mouse):
    [fault] = mouse.request("GET", "/search", params={"q": "a" * 1001}).json()["fields"]
    assert (fault["path"], fault["rule"], fault["limit"]) == (["query", "q"], "string_too_long", 1000)


def test_a_chart_counts_a_form_beside_its_lemma(mouse):
    rows = mouse.get("/frequency/chart", term="mice", form="mice")["layer"][0]["data"]["values"]
    totals = {name: sum(row["uses"] for row in rows if row["name"] == name) for name in ("mice", "“mice”")}
    assert totals == {"mice": 400, "“mice”": 0}
    assert "1 to 8 terms" in refusal(mouse.request("GET", "/frequency/chart"), 422)
