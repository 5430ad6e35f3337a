"""Every count says what it is made of, and opens onto exactly that."""

import csv
import datetime
import io
import random
from urllib.parse import quote

import openpyxl
import pytest

from tests import corpora
from tests.client import Corpus, ok, refusal, result
from tests.core.test_formats import tei
from tests.core.test_words import WORDS


def dated(*texts):
    return [{"text": text, "date": 1900 + at} for at, text in enumerate(texts)]


def forms(found):
    return {written["form"]: written["count"] for written in found["forms"]}


def total(corpus, word, **query):
    return corpus.get(f"/words/{quote(word, safe='')}/concordance", limit=1, **query)["total"]


def test_a_count_lists_its_forms_and_one_can_be_left_out(corpus):
    corpus.upload(dated("Bush hid in a bush.", "Two bushes, one bush.", "Ice creams or ice-cream"))
    assert forms(corpus.get("/frequency", term="bush")) == {"bush": 2, "Bush": 1, "bushes": 1}
    assert forms(corpus.get("/words/bush/concordance", years="1900")) == {"Bush": 1, "bush": 1}
    assert forms(corpus.get("/search", q='"ice cream"')["terms"][0]) == {"Ice creams": 1, "ice-cream": 1}
    fewer = corpus.get("/frequency", term="bush", without=["Bush", "bushes"])
    assert (fewer["count"], forms(fewer), fewer["left_out"]) == (2, {"bush": 2}, ["Bush", "bushes"])
    assert total(corpus, "bush", without="Bush") == 3
    assert "bush, Bush, bushes" in refusal(corpus.request("GET", "/frequency?term=bush&without=BUSH"), 422)


def test_a_model_without_a_form_is_counted_so_everywhere_until_it_is_asked_for_again(corpus):
    corpus.upload([*corpora.mouse()[::4], {"text": "Mickey Mouse waves.", "date": 1950}])
    corpus.train({"word": "mice", "without": ["Mouse"]}, senses=1)
    corpus.train("mouse", senses=1)
    timeline = corpus.get("/words/mouse/timeline")
    [model] = corpus.get("/words/mouse/models")["items"]
    assert (forms(timeline), timeline["left_out"]) == (forms(model), model["left_out"]) == ({"mouse": 100}, ["Mouse"])
    assert total(corpus, "mice") == corpus.get("/words", prefix="mouse")["items"][0]["count"] == 100
    corpus.train({"word": "mouse"}, senses=1)
    assert total(corpus, "mice") == 101


def test_other_spellings_are_suggested_and_a_lost_sign_is_named(corpus):
    corpus.upload(dated("The program and two programmes.", "Income may come in. In come C++ and C."))
    assert corpus.get("/frequency", term="program")["suggestions"] == [{"word": "programme", "count": 1}]
    assert corpus.get("/frequency", term="income")["suggestions"] == []
    for found in corpus.get("/frequency", term="C++"), corpus.get("/search", q="C++ program"):
        assert "+ in 'C++' is not looked for" in found["warnings"][0]


@pytest.mark.parametrize(("language", "is_tagged"), [("en", False), ("en", True), ("de", False)])
def test_the_word_that_a_view_shows_opens_exactly_the_count_shown(client, language, is_tagged):
    rng = random.Random(0)
    corpus = Corpus.create(client, language=language)
    words = [
        *WORDS.split(),
        "can",
        "can",
        "can",
        "cans",
        "being",
        "beings",
        "under",
        "leaves",
        "times",
        "found",
        "under-bank",
    ]
    documents = []
    for year in range(1900, 1960):
        tokens = rng.choices(words, [1 + (at % 3) * (year - 1900) / 10 for at in range(len(words))], k=60)
        layers = {"tokens": tokens, "lemmas": [rng.choice([token, token[:4]]) for token in tokens]}
        layers["pos"] = rng.choices(["NOUN", "VERB", "ADP"], k=60)
        documents.append({"text": " ".join(tokens), "date": year, **(layers if is_tagged else {})})
    corpus.upload(documents)
    listed = corpus.every("/words")
    assert {item["word"]: total(corpus, item["word"]) for item in listed} == {
        item["word"]: item["count"] for item in listed
    }
    trends = corpus.get("/trends", limit=60)["items"]
    assert len(listed) > 20 and len(trends) > 20
    assert [trend for trend in trends if total(corpus, trend["term"], exact=True) != trend["count"]] == []
    for word in words[::3]:
        if word != "&amp;":
            found = corpus.get("/frequency", term=word)
            assert total(corpus, found["term"]) == found["count"] == sum(forms(found).values()), word


def test_a_search_in_one_sense_needs_its_phrase(corpus):
    extra = ["The cat ate a grey mouse with cheese in a trap.", "Click the cursor: grey mouse, screen, computer."]
    corpus.upload([*corpora.mouse(), *({"id": text[:3], "text": text, "date": 1990} for text in extra)])
    corpus.train("mouse", senses=2, interval_years=10)
    sense = next(use["sense"] for use in corpus.every("/words/mouse/uses") if use["document"] == "The")
    for query in ({"q": '"grey mouse"'}, {"q": '"grey mouse" mouse'}, {"q": '"ate a grey"', "word": "mouse"}):
        assert [match["document"] for match in corpus.get("/search", sense=sense, **query)["items"]] == ["The"]


@pytest.mark.parametrize("path", ["/words/mouse/concordance?category=x", "/words/mouse/timeline?year=1", "?limit=1"])
def test_an_unknown_query_parameter_is_refused(mouse, path):
    assert f"no query parameter {path.split('?')[1].split('=')[0]!r}" in refusal(mouse.request("GET", path), 422)


def saved(rows, date_of):
    file = io.StringIO()
    csv.writer(file).writerows([list(rows[0]), *([*(row | {"date": date_of(row["date"])}).values()] for row in rows)])
    return file.getvalue()


def as_workbook(rows):
    book = openpyxl.Workbook()
    file = io.BytesIO()
    for cells in (rows[0], *(row.values() for row in rows)):
        book.active.append(list(cells))
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("with_ids", [False, True])
@pytest.mark.parametrize("days", [12, 28])
def test_rows_that_a_spreadsheet_saved_again_are_not_doubled(corpus, days, with_ids):
    rows = [
        {"date": datetime.date(2001, 1 + at % 12, 1 + at % days), "text": f"Text\n{at}", "page": at, "checked": True}
        | ({"id": at} if with_ids else {})
        for at in range(100)
    ]
    files = [saved(rows, str), saved(rows, lambda day: f"{day.month}/{day.day}/{day.year}"), as_workbook(rows)]
    files.append(saved(rows, lambda day: f"{day:%d.%m.%Y}").replace("True", "TRUE").replace("Text\n", "Text\r\n"))
    reports = [result(corpus.client, corpus.send("a", file)) for file in files]
    assert [(report["added"], report["duplicates"]) for report in reports] == [(100, 0), (0, 100), (0, 100), (0, 100)]


def test_a_text_that_comes_again_on_another_day_is_added_and_reported(corpus):
    corpus.upload([{"text": "Hear, hear.", "date": "1900-05-03"}])
    report = corpus.upload([{"text": "Hear, hear.", "date": "1900-05-04"}])
    assert (report["added"], report["known_texts"]) == (1, 1) and "already has the text" in report["warnings"][0]


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("year,text\n1900,It’s £5 at the café\n".encode("cp1252"), "windows-1252"),
        ("year,text\n1900,我今天去银行。\n", "segmented"),
        (tei(), "source edition"),
    ],
    ids=range(3),
)
def test_a_preview_warns_of_what_may_be_wrong(corpus, content, warning):
    [found] = ok(corpus.request("POST", "/files/preview", files={"file": ("a", content)}))["warnings"]
    assert warning in found


def test_a_language_is_given_by_name(client):
    assert Corpus.create(client, language="German").get()["language"] == "de"
    assert "unknown" in refusal(client.post("/v1/corpora", json={"name": "x", "language": "Elvish"}), 422)


def test_infinity_in_a_document_is_stored_as_null(corpus):
    result(corpus.client, corpus.send("a.jsonl", '{"text": "a", "year": 1900, "meta": {"x": [1e999]}}'))
    assert corpus.get("/documents")["items"][0]["meta"] == {"x": [None]}
