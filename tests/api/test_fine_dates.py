"""Documents that are dated by months, weeks and days: what a corpus says of them, and surveys of one year."""

import datetime
import random

import pytest

from scan_core import documents as documents_module
from scan_core.dates import Date
from tests import planted
from tests.client import Corpus, ok, refusal, result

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


def test_a_survey_compares_months_and_days(news):
    report, words = surveyed(news, reference="2020-01..2020-03", focus="2020-07-16..2020-08")
    assert (report["reference"]["documents"], report["focus"]["documents"]) == (2 * 91, 2 * 47)
    assert "1 document is left out of 2020-Q1, for want of a date as fine as that." in report["warnings"]
    assert words[0]["word"] == "mouse"
    assert "in 2020-Q1 and 100% in 2020-07-16..2020-08-31" in words[0]["summary"]
    assert "overlap" in refusal(news.post("/surveys", reference="2020-Q1", focus="2020-W13"), 422)


def test_a_change_within_a_year_is_no_difference_of_genre(news):
    report, words = surveyed(news, reference={"genre": ["early"]}, focus={"genre": ["late"]})
    assert report["held"] == ["time"]
    assert "mouse" not in [word["word"] for word in words]
