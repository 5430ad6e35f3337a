"""A date that may be a mistake needs the user's say-so, and never sets the default periods."""

import pytest

from tests import corpora
from tests.client import Corpus, ended, ok, refusal, result
from tests.core.test_formats import tei

CENTURY = corpora.dated("mouse", range(1900, 2000))
STRAY = {"id": "stray", "text": "A mouse ate the cheese.", "date": 195}


def table(*documents):
    return "date,text\n" + "".join(f"{document['date']},{document['text']}\n" for document in documents)


def preview(corpus, content, path="/files/preview", **options):
    return corpus.request("POST", path, files={"file": ("a", content)}, data=options)


@pytest.mark.parametrize(("year", "cause"), [(195, "far from the corpus's 1900..1999"), (98, "far"), (2195, "future")])
def test_a_mistyped_year_is_refused_until_the_user_insists(corpus, year, cause):
    documents = [*CENTURY, STRAY | {"date": year}]
    assert cause in refusal(corpus.post("/documents", documents=documents), 422)
    assert corpus.get()["documents"] == 0
    assert corpus.upload(documents, insist=True)["outliers"] == [{"year": year, "documents": 1, "rows": [101]}]
    assert corpus.upload(documents)["duplicates"] == 101


def test_a_file_its_preview_and_its_rejections_agree(corpus):
    content = table(STRAY, *CENTURY)
    assert "Row 2: The year 195" in refusal(corpus.send("a.csv", content), 422)
    rejected = ok(preview(corpus, content))["rejected"]
    assert "`insist`" in rejected[0]["reason"]
    assert '2,"The year 195' in preview(corpus, content, "/files/rejections").text
    assert ok(preview(corpus, content, insist=True))["rejected"] == []
    assert result(corpus.client, corpus.send("a.csv", content, skip_invalid=True))["rejected"] == rejected
    assert (corpus.get()["first_year"], corpus.get()["documents"]) == (1900, 100)


def test_a_far_year_late_in_a_large_file_fails_the_job(corpus, monkeypatch):
    monkeypatch.setattr("app.corpora.screening.in_batches", lambda rows, size: ([row] for row in rows))
    job = ended(corpus.client, ok(corpus.send("a.csv", table(*CENTURY[::10], STRAY))))
    assert "The year 195" in job["error"]
    assert corpus.get()["documents"] == 0


def test_a_year_with_its_era_is_no_typo(corpus):
    assert "first century" in refusal(corpus.post("/documents", documents=[STRAY | {"date": 98}]), 422)
    ancient = [{"text": "Mus.", "date": date} for date in ("98 AD", "430 BC", -200)]
    assert corpus.upload([*CENTURY, *ancient])["added"] == 103


def test_a_correction_to_a_far_year_needs_insistence_once(corpus):
    corpus.upload([*CENTURY, STRAY | {"date": 1998}])
    wrong = STRAY | {"date": "98"}
    assert "`insist`" in refusal(corpus.request("PUT", "/documents/stray", json=wrong), 422)
    assert ok(corpus.request("PUT", "/documents/stray", json=wrong | {"insist": True}))["meta"] == {}
    assert ok(corpus.request("PUT", "/documents/stray", json=wrong | {"title": "New"}))["year"] == 98
    assert ok(corpus.request("PUT", "/documents/stray?insist=true", json=STRAY))["year"] == 195


def test_far_years_change_no_default_periods(client):
    def answers(documents):
        corpus = Corpus.create(client)
        corpus.upload(documents, insist=True)
        corpus.train("mouse", senses=1)
        result(client, corpus.post("/dater", top=3))
        return corpus, [
            corpus.get()["usual_years"],
            corpus.get("/words/mouse/timeline")["periods"],
            corpus.get("/frequency", term="mouse")["periods"],
            {item["word"]: item["periods"] for item in corpus.get("/words/mouse/collocates")["items"]},
            *(corpus.get(path) for path in ("/statistics", "/trends/periods")),
            corpus.get("/dater")["settings"]["interval_years"],
        ]

    corpus, with_strays = answers([*CENTURY, STRAY, STRAY | {"id": "late", "text": "A mouse.", "date": 2950}])
    assert with_strays == answers(CENTURY)[1]
    assert "far years are left out (2)" in corpus.get("/frequency", term="mouse")["warnings"][0]
    assert "far years were left out (2)" in corpus.get("/words/mouse/timeline")["warnings"][0]
    assert corpus.get("/frequency", term="mouse", years="195..2950")["count"] == 102
    [cheese] = (item for item in corpus.get("/words/mouse/collocates")["items"] if item["word"] == "cheese")
    assert cheese["count"] == corpus.get("/words/mouse/concordance", near="cheese")["total"] == 56
    assert sum(period["count"] for period in cheese["periods"]) == 55


def test_the_date_of_a_digital_edition_is_taken_only_when_accepted(corpus):
    assert "accept_edition_date" in refusal(corpus.send("a.xml", tei(source="")), 422)
    assert ok(preview(corpus, tei(source=""), date="1700"))["first_year"] == 1700
    assert result(corpus.client, corpus.send("a.xml", tei(source=""), accept_edition_date=True))["first_year"] == 2020


def test_a_readers_doubts_reach_the_report_with_their_rows(corpus):
    content = 'text,update_date,author\nRain.,2010,NA\n"Snow,2011,Ann\nHail.,2012,Bo\n'
    report = result(corpus.client, corpus.send("a.csv", content, skip_invalid=True))
    assert (report["added"], [item["row"] for item in report["rejected"]]) == (2, [3])
    assert "'update_date' (row 2 and 1 more)" in report["warnings"][0]
    assert "'NA' was taken for a missing value (row 2)" in report["warnings"][1]
