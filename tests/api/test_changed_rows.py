"""A spreadsheet without ids that is mended, and uploaded again."""

import pytest

from tests import corpora
from tests.client import ok, refusal, result
from tests.editing import Editor

SHEET = "text,year\nA mouse ran.,1900\nA cat sat.,1910\nA dog lay.,1920\n"
MENDED = SHEET.replace("1910", "1901")


def upload(corpus, sheet, **options):
    return result(corpus.client, corpus.send("a.csv", sheet, **options))


def years(corpus):
    return {document["id"]: document["year"] for document in corpus.every("/documents")}


@pytest.fixture
def cat(corpus):
    """The id of the document whose year is mended."""
    upload(corpus, SHEET)
    return list(years(corpus))[1]


def test_a_mended_row_is_named_and_replaces_its_document_when_asked(corpus, cat):
    before = years(corpus)
    refused = corpus.send("a.csv", MENDED)
    assert f"Row 3: It has the text of the document {cat!r} of 1910" in refusal(refused, 409)
    assert refused.json()["changed"] == [{"row": 3, "date": "1901", "document": cat, "stored_date": "1910"}]
    asked = {"files": {"file": ("a.csv", MENDED)}, "data": {"changed_rows": "replace"}}
    assert ok(corpus.request("POST", "/files/preview", **asked))["replaced"] == 1 and years(corpus) == before

    report = upload(corpus, MENDED + "A cat sat.,1901\nA hen slept.,1915\n", changed_rows="replace")
    assert (report["added"], report["replaced"], report["duplicates"], report["warnings"]) == (1, 1, 3, [])
    assert years(corpus)[cat] == 1901 and corpus.get("")["documents"] == 4
    assert upload(corpus, MENDED)["duplicates"] == 3

    assert "changed_rows" in refusal(corpus.send("a.csv", SHEET), 409)
    assert upload(corpus, SHEET, changed_rows="replace")["replaced"] == 1 and years(corpus)[cat] == 1910


def test_a_text_may_come_on_two_dates(corpus, cat):
    assert upload(corpus, SHEET + "A cat sat.,1911\n", changed_rows="replace")["added"] == 1
    assert upload(corpus, MENDED, changed_rows="add")["added"] == 1
    report = upload(corpus, "text,year\nA dog lay.,1921\n")
    assert report["added"] == 1 and "Row 2 has that of" in report["warnings"][0]
    assert sorted(years(corpus).values()) == [1900, 1901, 1910, 1911, 1920, 1921]


def test_a_sheet_whose_every_row_has_changed_is_not_doubled(corpus):
    rows = [f"A mouse ran {number} times round the room.,{1900 + number}" for number in range(5)]
    upload(corpus, "\n".join(["text,year", *rows]))
    wider = "\n".join(["text,year,author", *(f"{row},Ann" for row in rows)])
    assert upload(corpus, wider, skip_invalid=True)["rejected_count"] == 5
    assert upload(corpus, wider, changed_rows="replace")["replaced"] == 5
    assert [document["author"] for document in corpus.every("/documents")] == ["Ann"] * 5


def test_a_mended_year_may_be_a_typo_too(corpus, cat):
    assert "insist" in refusal(corpus.send("a.csv", SHEET.replace("1910", "2910"), changed_rows="replace"), 422)


@pytest.mark.slow
def test_an_edit_follows_its_use_into_the_replacement(corpus):
    documents = [{name: value for name, value in row.items() if name != "id"} for row in corpora.mouse()]
    corpus.upload(documents)
    editor = Editor(corpus)
    editor.train()
    [use] = editor.uses("s1", 1)
    editor.edit("exclude", uses=[use])
    stored = corpus.get(f"/documents/{use['document']}")
    mended = [row | {"date": 1955} if row["text"] == stored["text"] else row for row in documents]
    assert corpus.upload(mended, changed_rows="replace")["replaced"] == 1
    editor.train()
    assert [(item["document"], item["year"]) for item in editor.get("/excluded")["items"]] == [(use["document"], 1955)]
