"""Collocates, fixed phrases, sorted and filtered lines, and wildcards."""

import math
import re

import pytest

from tests import corpora, sentences
from tests.client import Corpus, refusal

TEXTS = [
    "Zebras like electric power daily.",
    "Cheap electricity is power too. Wind is free.",
    "Power corrupts.",
    "The École power plant and Electrical power cuts.",
    "An eden power, wind and more wind.",
    "They elected a colour, a color and a collar.",
]


@pytest.fixture(scope="module")
def small(client):
    corpus = Corpus.create(client)
    corpus.upload([{"id": str(at), "text": text, "date": 1900 + at} for at, text in enumerate(TEXTS)])
    return corpus


@pytest.fixture(scope="module")
def security(client):
    corpus = Corpus.create(client)
    corpus.upload(sentences.addresses(r"(?i)\bsecurity\b|\bpurchasing\b"))
    return corpus


def lines(corpus, word, **query):
    return corpus.every(f"/words/{word}/concordance", **query)


def test_lines_sort_by_the_words_on_either_side(small):
    before = [line["left"].split()[-1:] for line in lines(small, "power", order="left", limit=2)]
    assert before == [[], ["École"], ["eden"], ["electric"], ["Electrical"], ["is"]]
    after = [re.findall(r"\w+", line["right"])[0] for line in lines(small, "power", order="right")]
    assert after == ["corrupts", "cuts", "daily", "plant", "too", "wind"]


def test_lines_keep_to_a_word_nearby_in_the_same_sentence(small):
    def documents(**query):
        return [line["document"] for line in lines(small, "power", **query)]

    assert documents(near="winds") == ["4"]
    assert documents(near="wind", side="left") == []
    assert documents(near="electr*", side="left", within=1) == ["0", "3"]
    assert documents(near="zebra|corrupt") == ["0", "2"]
    assert documents(near="power") == ["3", "3"]
    assert small.get("/words/power/concordance", near="corrupts")["forms"] == [{"form": "Power", "count": 1}]
    assert "holds no word" in refusal(small.request("GET", "/words/power/concordance", params={"near": "?"}), 422)


def test_a_wildcard_matches_what_is_written(small):
    def matches(word, **query):
        return [line["match"] for line in lines(small, word, **query)]

    assert matches("electr*") == matches("ELECTR*", exact=True) == ["electric", "electricity", "Electrical"]
    assert matches("*ed") == ["elected"]
    assert matches("colo*r|zebra") == ["Zebras", "colour", "color"]
    assert matches("electr* power") == ["electric power", "Electrical power"]
    counted = small.get("/frequency", term="electr*")
    assert (counted["count"], counted["warnings"]) == (3, [])
    assert small.get("/search", q="the electr*")["total"] == 3
    assert "holds no word" in refusal(small.request("GET", "/words/*/concordance"), 422)
    assert "without *" in refusal(small.request("GET", "/replacements", params={"term": "electr*"}), 422)


def test_a_wildcard_can_be_trained(corpus):
    corpus.upload(corpora.dated("mouse", range(1900, 1910)) + corpora.dated("mousetrap", range(1910, 1920)))
    corpus.train("mous*", senses=1)
    assert corpus.get("/words/mous*/uses")["total"] == 20
    [answer] = corpus.post("/words/mous*/disambiguations", snippets=[{"text": "A cat and mousie."}]).json()["items"]
    assert (answer["start"], answer["end"]) == (10, 16)


def test_log_dice_by_its_definition(small):
    [wind] = [item for item in small.every("/words/power/collocates", min_count=1) if item["word"] == "wind"]
    assert [wind[name] for name in ("count", "left", "right", "frequency")] == [1, 0, 1, 3]
    assert wind["log_dice"] == pytest.approx(14 + math.log2(2 * 1 / (6 + 3)), abs=1e-3)


@pytest.mark.parametrize("query", [{}, {"side": "left", "within": 1}, {"side": "right", "years": "1950..1999"}])
def test_each_collocate_opens_its_lines(security, query):
    collocates = security.get("/words/security/collocates", **query, limit=8, function_words=True)["items"]
    assert len(collocates) == 8
    for collocate in collocates:
        near = query | {"near": collocate["word"], "limit": 1}
        assert security.get("/words/security/concordance", **near)["total"] == collocate["count"]
        busiest = max(collocate["periods"], key=lambda period: period["count"])
        near["years"] = f"{busiest['start']}..{busiest['end']}"
        assert security.get("/words/security/concordance", **near)["total"] == busiest["count"]


def test_the_collocates_of_a_period(security):
    periods = security.get("/words/security/collocates/periods", side="left", within=1, interval_years=50)["items"]
    leaders = {period["start"]: [item["word"] for item in period["collocates"][:3]] for period in periods}
    assert "social" in leaders[1950] and "homeland" in leaders[2000] and "social" not in leaders[1850]


def test_a_sense_has_its_own_collocates_and_they_open_its_uses(mouse):
    collocates = mouse.get("/words/mouse/collocates", sense="s2")["items"]
    assert {item["word"] for item in collocates} == set(corpora.DEVICE)
    uses = mouse.every("/words/mouse/uses", sense="s2", near=collocates[0]["word"], order="left")
    assert len(uses) == collocates[0]["count"]
    contexts = [use["left"].lower().split()[::-1][:4] for use in uses]
    assert contexts == sorted(contexts)


def test_fixed_phrases_are_offered_as_targets(security):
    phrases = security.get("/words/security/phrases")["items"]
    assert [item["phrase"].lower() for item in phrases[:2]] == ["social security", "national security"]
    assert security.get("/words/power/phrases")["items"][0]["phrase"] == "purchasing power"
    social = phrases[0]
    security.train(social["phrase"], senses=1)
    assert security.get(f"/words/{social['term']}/uses")["total"] == social["count"]
    assert [item["trained"] for item in security.get("/words/security/phrases")["items"][:2]] == [True, False]
