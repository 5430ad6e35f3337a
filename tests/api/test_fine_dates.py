"""Documents that are dated by months, weeks and days: what a corpus says of them, and surveys and daters of them."""

import csv
import datetime
import io
import random
import sqlite3
from contextlib import closing

import pytest

from app.upkeep.transfer import export_corpus, import_corpus
from scan_core import documents as documents_module
from scan_core.dates import Date
from scan_core.spans import Span
from tests import planted
from tests.client import Corpus, ended, ok, refusal, result

TABLE = """date,genre,text
2020-W14,news,The same long story about the mouse that ate all the cheese in the larder
3 mars 2020,news,Another story
2020-Q4,essay,The same long story about the mouse that ate all the cheese in the larder
2020-11-02,essay,A last story
"""


def ends(answer):
    return answer["first_date"], answer["last_date"]


def test_first_and_last_dates_are_as_fine_as_their_documents(corpus):
    assert ends(corpus.get()) == (None, None)
    preview = ok(corpus.request("POST", "/files/preview", files={"file": ("a.csv", TABLE)}))
    assert ends(preview) == ("2020-03-03", "2020-Q4")
    assert ends(result(corpus.client, corpus.send("a.csv", TABLE))) == ("2020-03-03", "2020-Q4")
    assert ends(corpus.get()) == ("2020-03-03", "2020-Q4")
    values = {value["value"]: ends(value) for value in corpus.every("/fields/genre")}
    assert values == {"news": ("2020-03-03", "2020-W14"), "essay": ("2020-Q4", "2020-Q4")}
    assert [ends(group) for group in corpus.get("/statistics")["reprints"]] == [("2020-W14", "2020-Q4")]


def test_the_usual_span_leaves_out_a_far_date_and_follows_deletions(corpus):
    days = [{"id": day, "text": "A story.", "date": f"2020-03-{day}"} for day in range(10, 20)]
    corpus.upload([*days, {"text": "An old story.", "date": "May 1720"}], insist=True)
    ok(corpus.request("DELETE", "/documents/19"))
    info = corpus.get()
    assert ends(info) == ("1720-05", "2020-03-18")
    assert ends(info["usual_years"]) == ("2020-03-10", "2020-03-18")
    assert info["usual_years"]["label"] == "2020-03-10..2020-03-18"


@pytest.mark.parametrize("with_id", [False, True])
@pytest.mark.parametrize(
    ("written", "years"), [("2020-W01", (2020, 2020)), ("3 mars 2020", (2020, 2020)), ("2001-21", (2001, 2021))]
)
def test_a_document_that_was_stored_more_coarsely_is_not_doubled(corpus, monkeypatch, written, years, with_id):
    documents = [{"id": "a" if with_id else None, "text": "A story.", "date": written}]
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(documents_module, "parse_date", lambda _: Date(*years, written=written))
        corpus.upload(documents)
    assert corpus.get()["first_date"] == str(sum(years) // 2)
    assert corpus.upload(documents)["duplicates"] == 1


def test_indexing_again_gives_stored_dates_their_precision(corpus, runtime, monkeypatch, tmp_path):
    stored = {
        date.written: date for date in (Date(2020, 2020, written="2020-W14"), Date(2001, 2021, written="2001-21"))
    }
    documents = [{"text": "A story.", "date": written} for written in stored]
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(documents_module, "parse_date", lambda date: stored.get(date, date))
        corpus.upload(documents)
    assert ends(corpus.get()) == ("2011", "2020")
    export_corpus(runtime.db, corpus.name, tmp_path / "export")
    with closing(sqlite3.connect(tmp_path / "export")) as export, export:
        export.execute("update corpora set index_version = 0")
        export.execute("update segment_arrays set index_version = 0")
    corpus = Corpus(corpus.client, import_corpus(runtime.db, tmp_path / "export", f"old-{corpus.name}"))
    ended(corpus.client, {"id": corpus.get()["indexing_job"]})
    assert ends(corpus.get()) == ("2001", "2020-W14")
    assert corpus.get("/words/story/concordance", years="2020-04")["total"] == 1
    assert corpus.upload(documents)["duplicates"] == 2


def test_a_table_whose_month_was_only_a_field_is_not_doubled(corpus):
    corpus.upload([{"text": "A story.", "date": 2020, "meta": {"month": "3"}}])
    assert result(corpus.client, corpus.send("a.csv", "year,month,text\n2020,3,A story.\n"))["duplicates"] == 1


@pytest.fixture(scope="module")
def news(client):
    """One year, in whose second half *mouse* has another topic. The genre *late* is mostly of that half."""
    rng = random.Random(0)
    documents = []
    for number in range(732):
        day = datetime.date(2020, 1, 1) + datetime.timedelta(number // 2)
        is_late = day.month > 6
        uses = [("mouse", int(is_late)), *((word, 2 + at % 3) for at, word in enumerate(planted.STEADY[:20]))]
        sentences = (" ".join([word, *rng.sample(planted.topic_words(topic), 4)]) for word, topic in uses)
        genre = "late" if rng.random() < (0.8 if is_late else 0.2) else "early"
        documents.append({"text": ". ".join(sentences), "date": day.isoformat(), "genre": genre})
    corpus = Corpus.create(client)
    corpus.upload([*documents, {"text": "A mouse of the year.", "date": 2020, "genre": "late"}])
    return corpus


def surveyed(corpus, **settings):
    """A survey's report, and the words that pass."""
    path = f"/surveys/{result(corpus.client, corpus.post('/surveys', train=0, context='window', **settings))['id']}"
    return corpus.get(path), corpus.every(f"{path}/words", passes=True)


def mouse_among(words):
    """Its row. Only the words of its two topics may stand above it, since they lose or gain a kind of use with it."""
    rank = [word["word"] for word in words].index("mouse")
    assert {word["word"] for word in words[:rank]} <= {*planted.topic_words(0), *planted.topic_words(1)}
    return words[rank]


def test_a_survey_compares_months_and_days(news):
    report, words = surveyed(news, reference="2020-01..2020-03", focus="2020-07-16..2020-08")
    assert (report["reference"]["documents"], report["focus"]["documents"]) == (2 * 91, 2 * 47)
    assert "1 document is left out of 2020-Q1, for want of a date as fine as that." in report["warnings"]
    assert "in 2020-Q1 and 100% in 2020-07-16..2020-08-31" in mouse_among(words)["summary"]
    assert "overlap" in refusal(news.post("/surveys", reference="2020-Q1", focus="2020-W13"), 422)


def test_a_survey_without_spans_goes_by_the_periods_of_its_corpus(news):
    report, words = surveyed(news)
    mouse = mouse_among(words)
    assert (report["interval"], mouse["since"], mouse["since_date"]) == ("1m", 2020, "2020-07")
    assert any("1 document is left out" in warning for warning in report["warnings"])


def test_a_change_within_a_year_is_no_difference_of_genre(news):
    report, words = surveyed(news, reference={"genre": ["early"]}, focus={"genre": ["late"]})
    assert report["held"] == ["time"]
    assert "mouse" not in [word["word"] for word in words]


def story(rng, month):
    """A text whose words each have their own months."""
    return " ".join(f"w{int(rng.gauss(month + 10, 2))}" for _ in range(12))


@pytest.fixture(scope="module")
def stories(client):
    """Two years that are dated by months, and one bare year."""
    rng = random.Random(0)
    months = [number % 24 for number in range(720)]
    documents = [{"text": story(rng, month), "date": f"{2020 + month // 12}-{month % 12 + 1:02}"} for month in months]
    corpus = Corpus.create(client)
    corpus.upload([*documents, {"text": story(rng, 0), "date": 2021}])
    result(client, corpus.post("/dater", top=10))
    return corpus


def dated(corpus, **snippet):
    of_march = {"text": "w11 w12 w12 w12 w12 w13 w13 w14 w11 w12"}
    return ok(corpus.post("/dates", snippets=[of_march | snippet]))["items"][0]


def test_a_dater_of_two_years_reports_its_error_by_months(stories):
    report = stories.get("/dater")
    assert (report["resolution"], report["settings"]["interval"], report["passages"]) == ("1m", "1m", 720)
    assert "1 document is left out" in report["warnings"][0]
    methods = {method["method"]: method for method in report["methods"]}
    assert methods["constant"]["mean_error"] == 0.5
    assert methods["ensemble"]["mean_error"] < 1 / 12
    march = methods["ensemble"]["periods"][2]
    assert (march["label"], march["passages"]) == ("2020-03", 30)


def test_an_answer_names_months(stories):
    answer = dated(stories)
    assert (answer["year"], answer["lower"], answer["upper"]) == (2020, 2020, 2020)
    assert Span("2020-02", "2020-05").includes(Span(answer["lower_date"], answer["upper_date"]))
    assert answer["date"] == max(answer["distribution"], key=lambda cell: cell["probability"])["label"]
    assert (answer["distribution"][1]["from"], answer["distribution"][1]["to"]) == ("2020-02-01", "2020-02-29")
    assert Span("2020-01", "2020-07").includes(Span.parse(answer["evidence"][0]["date"]))


def test_a_prior_and_candidates_may_be_finer_than_the_dater(stories):
    assert dated(stories, prior="2020-W30")["date"] == "2020-W30"
    thirds = dated(stories, intervals=[["2020-04-01", "2020-04-10"], ["2020-04-11", "2020-04-30"], [2022, 2023]])
    assert [cell["probability"] for cell in thirds["distribution"]] == pytest.approx([1 / 3, 2 / 3, 0], abs=0.01)
    assert dated(stories, prior="2020-01", intervals=[["2020-02", 2021]])["abstained"]
    assert "no 2020-13" in dated(stories, intervals=[["2020-13", 2021]])["reason"]


def test_a_dated_file_names_months(stories):
    files = {"file": ("a.csv", "text\nw12 w12 w13\n")}
    job = result(stories.client, stories.request("POST", "/dates/files", files=files, data={"prior": "2020-04"}))
    [row] = csv.DictReader(io.StringIO(stories.client.get(job["file"]).content.decode("utf-8-sig")))
    assert (row["year"], row["date"], row["lower_date"], row["upper_date"]) == ("2020", *["2020-04"] * 3)
    assert row["evidence"].endswith("m)")


def test_a_dater_refuses_periods_that_are_finer_than_all_dates(corpus):
    corpus.upload([{"text": f"Story {number}.", "date": 2020 + number % 2} for number in range(20)])
    assert "for want of a date as fine" in refusal(corpus.post("/dater", interval="1m"), 422)
