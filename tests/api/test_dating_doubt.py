"""Dating long texts, foreign ones, those of another time, and a corpus's own documents."""

import random
from functools import partial
from itertools import pairwise

import numpy as np
import pytest

import scan_core
from tests import corpora
from tests.api.test_dating import dates
from tests.client import Corpus, ok, result

MOVED = {"1870": 1805, "1820": 1880}


@pytest.fixture(scope="module")
def chronicles(client):
    corpus = Corpus.create(client)
    corpus.upload([each | {"date": MOVED.get(each["id"], each["date"])} for each in corpora.chronicles()])
    result(client, corpus.post("/dater"))
    return corpus


@pytest.fixture
def written():
    return partial(corpora.drifting_text, random.Random(1))


def test_the_corpuss_own_kind_of_text_is_dated_and_its_familiarity_is_spread_evenly(chronicles, written):
    found = dates(chronicles, *({"text": written(year)} for year in range(1800, 1900) for _ in range(3)))
    assert np.mean([each["abstained"] for each in found]) < 0.08
    assert 0.1 < np.mean([each["familiarity"] < 0.25 for each in found]) < 0.35


def test_an_unfamiliar_text_abstains_unless_it_is_forced_and_is_then_less_sure(chronicles, written):
    own = written(1850)
    foreign = {"text": f"{own} {written(1850, vocabulary='x')}"}
    [refused] = dates(chronicles, foreign)
    assert (refused["abstained"], refused["year"], refused["familiarity"]) == (True, None, 0)
    assert "unlike the corpus" in refused["reason"]
    plain, forced = dates(chronicles, {"text": own}, foreign, force=True)
    assert abs(forced["year"] - 1850) < 10
    assert "unlike the corpus" in forced["warnings"][0]
    assert forced["upper"] - forced["lower"] > 2 * (plain["upper"] - plain["lower"])


def test_a_repetitive_text_is_not_in_another_language(chronicles, written):
    [found] = dates(chronicles, {"text": f"{written(1850, 12)} " * 300})
    assert abs(found["year"] - 1850) < 20


def test_a_text_at_an_edge_may_lie_beyond_it(chronicles, written):
    for year, side, end, edge in (1797, "earlier", "lower", 1800), (1902, "later", "upper", 1899):
        found = dates(chronicles, *({"text": written(year)} for _ in range(40)), force=True)
        assert np.mean([each[end] == edge and side in " ".join(each["warnings"]) for each in found]) >= 0.75
    [middle] = dates(chronicles, {"text": written(1850)}, force=True)
    assert 0 < middle["later"] < 0.1


def test_a_text_that_names_a_later_year_is_taken_for_later(chronicles, written):
    snippet = {"text": f"{written(1880)} 2021", "intervals": [[1800, 1899], [1921, 2020], [2021, 2025]]}
    [refused] = dates(chronicles, snippet)
    assert "names the year 2021, and may be later" in refused["reason"]
    [forced] = dates(chronicles, snippet, force=True)
    inside, before_it, from_it = (each["probability"] for each in forced["distribution"])
    assert 0 < before_it < inside < from_it


def test_all_of_a_long_text_is_read_and_an_insertion_shows(chronicles, written):
    opening, body = written(1815, 2500), written(1880, 25_000)
    text = f"{opening} {body}"
    [found] = dates(chronicles, {"text": text})
    assert abs(found["year"] - 1880) <= 4
    assert found["warnings"] == ["Parts of the text seem to be of different dates."]
    sections = found["sections"]
    assert (sections[0]["start"], sections[-1]["end"]) == (0, len(text))
    assert all(one["end"] == other["start"] for one, other in pairwise(sections))
    for section in sections:
        assert abs(section["year"] - (1815 if section["end"] < len(opening) + 500 else 1880)) < 10
    assert all(text[clue["start"] : clue["end"]] == clue["word"] for clue in found["evidence"])


@pytest.mark.parametrize("words", [300, 600, 900])
def test_the_finished_dater_is_as_good_as_its_report_at_any_size(words, written):
    dater = scan_core.Dater(corpora.chronicles(words=words))
    years = np.arange(1800, 1900)
    errors = np.abs(dater.date([written(year) for year in years], force=True).year - years)
    assert errors.mean() < 1.2 * dater.accuracy().mean_error.iloc[-1]
    assert errors.max() < 20


def test_a_text_of_two_halves_gets_an_interval_that_holds_both(chronicles, written):
    [found] = dates(chronicles, {"text": f"{written(1820, 2000)} {written(1880, 2000)}"})
    assert found["lower"] <= 1822 and found["upper"] >= 1878


def test_a_long_text_is_no_surer_than_its_authors_habits_allow(chronicles):
    unseen = corpora.chronicles(seed=1)
    found = dates(chronicles, *({"text": each["text"]} for each in unseen), force=True)
    holds = [dated["lower"] <= each["date"] <= dated["upper"] for dated, each in zip(found, unseen, strict=True)]
    assert 0.65 < np.mean(holds) < 0.95


def test_misdated_documents_are_listed_and_their_quotations_flagged_until_they_are_corrected(chronicles):
    listed = chronicles.every("/dater/misdated")
    assert chronicles.get("/dater")["checked"] == 100
    assert {each["document"]["id"] for each in listed if each["suspect"]} == set(MOVED)
    assert all(abs(each["by_text"]["year"] - int(each["document"]["id"])) < 10 for each in listed[:2])

    def flagged():
        return {
            use["document"]: use["suspect_date"] for use in chronicles.every("/words/mouse/uses") if use["suspect_date"]
        }

    chronicles.train("mouse", senses=1)
    assert flagged() == {each["document"]["id"]: each["by_text"]["date"] for each in listed[:2]}
    assert "Perhaps misdated" in chronicles.get("/words/mouse/export", format="tei", quotations=100).text
    ok(chronicles.request("PUT", "/documents/1870", json=chronicles.get("/documents/1870") | {"date": 1870}))
    ok(chronicles.request("DELETE", "/documents/1820"))
    assert not set(MOVED) & {each["document"]["id"] for each in chronicles.every("/dater/misdated")}
    chronicles.train("mouse", senses=1)
    assert flagged() == {}
