"""A count is that of the lines which it opens, a share is that of its count, and a label is today's."""

import pytest

from tests import corpora
from tests.client import Corpus, ok, refusal, result

ARMS = ["An arm.", "Arms and arms.", "They armed the ARMS.", "The Agency for International Development (AID) gave aid."]


@pytest.fixture(scope="module")
def arms(client):
    corpus = Corpus.create(client)
    texts = [*ARMS, "Aid came from AID.", "Two AIDs aided AID.", "AID ENDS AS FUNDS RUN OUT"]
    corpus.upload([{"text": text, "date": 1960 + at} for at, text in enumerate(texts)])
    return corpus


def total(corpus, word, **query):
    return corpus.get(f"/words/{word}/concordance", limit=1, **query)["total"]


@pytest.mark.parametrize(
    ("term", "count"), [("arm", 5), ('"arm"', 1), ("“arms”", 3), ('"Arms"', 1), ('"arm|armed"', 2), ('"AID"', 4)]
)
def test_a_word_in_quotation_marks_is_one_written_form(arms, term, count):
    assert total(arms, term) == count
    assert arms.get("/frequency", term=term)["count"] == count


def test_a_chart_draws_a_singular_and_its_plural_apart(arms):
    rows = arms.get("/frequency/chart", term='"arm"', form="arms")["layer"][0]["data"]["values"]
    counts = {term: sum(row["uses"] or 0 for row in rows if row["term"] == term) for term in ('"arm"', '"arms"')}
    assert counts == {'"arm"': 1, '"arms"': 3}


def test_an_acronym_is_counted_without_the_word_that_it_spells(arms):
    [acronym] = arms.get("/acronyms")["items"]
    assert acronym["acronym_term"] == '"AID|AIDs"'
    assert acronym["acronym_count"] == total(arms, acronym["acronym_term"]) == 5
    [group] = arms.get("/search", q="Agency for International Development", group=True)["groups"]
    assert sum(match["counts"]["AID"] for match in group["items"]) == 5


def test_an_expansion_has_a_word_for_each_letter_if_it_can(corpus):
    corpus.upload([{"text": "The Equal Employment Opportunity Commission (EEOC), or EEOC, is EEOC.", "date": 1979}])
    assert corpus.get("/acronyms")["items"][0]["expansion"] == "equal employment opportunity commission"


def test_the_shares_of_a_comparison_are_those_of_its_counts(mouse):
    senses = mouse.get("/words/mouse/novelty", reference="1975..1981", focus="1982..1984")["senses"]
    assert [sense["reference"]["uses"] for sense in senses] == [21, 10]
    assert [sense["reference"]["share"] for sense in senses] == pytest.approx([21 / 31, 10 / 31])


def test_a_subcorpus_lists_only_the_trained_words_that_it_has(corpus):
    stoats = [each | {"genre": "tale"} for each in corpora.dated("stoat", range(1900, 1910))]
    corpus.upload([*corpora.mouse(), *stoats, {"text": "With the mouse trap.", "date": 1900, "genre": "tale"}])
    corpus.train("mouse", "cursor", "stoat", "with the", senses=1)
    listed = corpus.get("/words", trained=True, where="genre:tale")
    assert {item["word"]: item["count"] for item in listed["items"]} == {"with the": 11, "stoat": 10, "mouse": 1}
    assert listed["total"] == 3


def test_a_search_in_one_sense_counts_the_forms_of_that_sense(corpus):
    both = f"{' '.join(corpora.ANIMAL)} mice {' '.join(corpora.ANIMAL)}. {' '.join(corpora.DEVICE)} mouse pointer."
    corpus.upload([*corpora.mouse(), {"text": both, "date": 1990}])
    corpus.train("mouse", senses=2)
    [term] = corpus.get("/search", q="mouse", sense="s2")["terms"]
    assert term["forms"] == [{"form": "mouse", "count": 101}]
    assert corpus.get("/search", q='"mouse pointer" cheese')["trained_words"] == ["mouse"]


def test_totals_take_in_far_years_and_a_period_ends_with_the_span(corpus):
    far = {"text": "The cheese and a mouse.", "date": 1066}
    corpus.upload([*corpora.mouse(), far], insist=True)
    cheese = next(item for item in corpus.get("/words/mouse/collocates")["items"] if item["word"] == "cheese")
    assert cheese["count"] == total(corpus, "mouse", near="cheese")
    trend = next(item for item in corpus.get("/trends", direction="falling")["items"] if item["term"] == "cheese")
    assert trend["count"] == total(corpus, "cheese", exact=True)
    periods = corpus.get("/words/mouse/collocates/periods", years="1955..1982", interval="10y")["items"]
    assert [period["label"] for period in periods] == ["1955..1959", "1960..1969", "1970..1979", "1980..1982"]
    assert [period["uses"] for period in periods] == [total(corpus, "mouse", years=each["label"]) for each in periods]


def test_keywords_and_surveys_count_a_marked_word_as_its_concordance_does(corpus):
    marked = {"text": "A cursor.", "date": 1990, "target": {"word": "cursor", "start": 2, "end": 8}}
    corpus.upload([*corpora.mouse(), marked])
    spans = {"reference": "1900..1949", "focus": "1980..1999"}
    survey = result(corpus.client, corpus.post("/surveys", context="window", train=0, **spans))["id"]
    assert total(corpus, "cursor", years=spans["focus"]) == 1
    assert {item["word"]: item["focus_count"] for item in corpus.every("/keywords", **spans)}["cursor"] == 1
    assert {item["word"]: item["focus"]["uses"] for item in corpus.every(f"/surveys/{survey}/new")}["cursor"] == 1


def test_a_contrast_keeps_to_some_years(mouse):
    values = mouse.get("/words/mouse/contrast", by="genre", years="1980..1984")["values"]
    for value in values:
        lines = mouse.get("/words/mouse/uses", where=f"genre:{value['value']}", years="1980..1984", sense="s2")
        assert value["senses"][1]["uses"] == lines["total"]
    assert sum(value["uses"] for value in values) == 40


@pytest.mark.parametrize(
    ("dates", "gaps"),
    [
        ([year for year in range(1800, 2000) if year not in (1850, 1933, 1934)], ["1850", "1933..1934"]),
        ([*(f"2020-{month:02}-01" for month in (1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12)), 2020], ["2020-07"]),
    ],
    ids=["years", "months"],
)
def test_an_empty_year_or_month_is_a_gap(corpus, dates, gaps):
    corpus.upload(corpora.dated("mouse", dates))
    assert [gap["label"] for gap in corpus.get("/statistics")["gaps"]] == gaps


def test_a_document_without_a_title_has_its_first_words(corpus):
    long = {"text": "\n A mouse\nran " + "far " * 50, "date": 1900}
    corpus.upload([long, {"text": "A cat.", "date": 1901}, {"text": "A dog.", "date": 1902, "title": "Dogs"}])
    openings = [document["opening"] for document in corpus.every("/documents")]
    assert openings == ["A mouse ran " + "far " * 13 + "far…", "A cat.", None]


def test_an_estimate_names_the_words_with_too_few_uses(mouse):
    estimate = ok(mouse.post("/models/estimate", words=["mouse", "cursor"], context="window"))
    assert estimate["scarce"] == {"cursor": total(mouse, "cursor")}


def test_a_sense_opens_with_its_sub_senses(editor):
    editor.edit("split", uses=editor.uses("s1", 20), parent="s1")
    assert editor.get("/uses", sense="s1")["total"] == 280
    assert editor.get("/uses", sense="s1", sub_senses=True)["total"] == 300
    assert len(editor.export(sense="s1", sub_senses=True).splitlines()) == 301


def test_collocates_are_those_of_the_version_that_is_asked_for(editor):
    editor.edit("merge", senses=["s1", "s3"])
    assert editor.get("/collocates", sense="s1")["uses"] == 360
    assert editor.get("/collocates", sense="s1", version=0)["uses"] == 300


def test_later_edits_are_not_laid_to_a_retraining(editor):
    editor.train(senses=2, interval_years=10)
    moved = editor.get("/moved")
    assert moved["total"] in (60, 100)  # two of the three kinds became one sense
    first, second, *_ = moved["items"]
    other = next(sense for sense in editor.senses() if sense != first["sense"])
    editor.edit("move", uses=[first], sense=other)
    editor.edit("exclude", uses=[second])
    editor.edit("divide", sense="s1")
    later = editor.get("/moved")
    assert later["total"] == editor.get("/diff")["moved_uses"] == moved["total"]
    assert [use["document"] for use in later["items"]] == [use["document"] for use in moved["items"]]
    assert later["items"][0]["given_sense"] == first["sense"]
    assert later["items"][0]["confirmed"]


def test_each_edit_opens_its_uses_as_they_are_now(editor):
    uses = editor.uses("s2", 3)
    editor.edit("redate", uses=uses[:1], date=1975)
    editor.edit("exclude", uses=uses[:2])
    editor.edit("merge", senses=["s1", "s3"])
    editor.edit("undo")
    editor.edit("reject", sense="s3")
    editor.edit("name", sense="s1", name="animal")
    editor.train(senses=3, interval_years=10, seed=1)
    opened = [editor.get("/edited", edit=edit) for edit in range(1, 7)]
    assert [page["total"] for page in opened] == [1, 2, 60, 60, 60, 0]
    assert [edit["has_uses"] for edit in editor.get("/edits")["items"]] == [False, *[True] * 5]
    assert [(use["year"], use["sense"]) for use in opened[0]["items"]] == [(1975, None)]
    assert {use["document"].partition("-")[0] for use in opened[2]["items"]} == {"shy"}
    assert sorted(use["year"] for use in editor.get("/excluded")["items"]) == [1975, 1980]
    assert "no edit 7" in refusal(editor.corpus.request("GET", "/words/mouse/edited?edit=7"), 404)


def test_a_merge_says_which_name_it_gives_and_can_give_none(editor):
    editor.edit("name", sense="s3", name="shy", definition="a shy person")
    assert editor.edit("merge", senses=["s1", "s3"])["summary"].endswith("It is now called “shy”.")
    editor.edit("undo")
    editor.edit("merge", senses=["s1", "s3"], name="", definition="")
    assert (editor.senses()["s1"]["name"], editor.senses()["s1"]["definition"]) == (None, None)
