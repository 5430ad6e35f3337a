"""Change in a corpus of two years, which is told in months or less."""

import datetime

import pytest

from tests import corpora

SPANS = {"reference": "2019-01..2019-06", "focus": "2020-Q4"}
DAYS = [str(datetime.date(2019, 1, 1) + datetime.timedelta(days)) for days in range(0, 730, 2)]


@pytest.fixture
def news(corpus):
    """*mouse* is an animal all along, and a device from Monday 16 March 2020. The two desks take turns."""
    devices = corpora.dated("mouse", [day for day in DAYS if day >= "2020-03-16"], corpora.DEVICE)
    documents = corpora.dated("mouse", DAYS) + [device | {"id": f"device-{device['id']}"} for device in devices]
    corpus.upload([document | {"genre": ["home", "abroad"][at % 2]} for at, document in enumerate(documents)])
    return corpus


@pytest.mark.parametrize(
    ("interval", "date"), [(None, "2020-03"), ("1y", "2020-03"), ("3m", "2020-03"), ("1w", "2020-W12")]
)
def test_a_birth_is_dated_to_the_month_or_as_finely_as_the_periods(news, interval, date):
    news.train("mouse", senses=2, interval=interval)
    found = news.get("/words/mouse/novelty", **SPANS)
    device = found["senses"][1]
    assert (device["status"], device["since"], device["since_date"]) == ("born", 2020, date)
    assert "2020-02" <= device["since_lower_date"] <= date <= device["since_upper_date"]
    assert f"was born about {date}" in found["reason"]["summary"]


def test_two_spans_of_one_year_are_ranked_and_have_keywords_in_either_order(news):
    news.train("mouse", senses=2)
    spans = {"reference": "2020-W40..2020-W50", "focus": "2020-01-01..2020-03-15"}
    [ranked] = news.get("/novelty", **spans)["items"]
    assert [sense["status"] for sense in ranked["senses"]] == ["falling", "born"]
    assert "focus comes before" in ranked["warnings"][0]
    assert {item["word"] for item in news.get("/keywords", only="vanished", **spans)["items"]} <= set(corpora.DEVICE)


def test_a_value_that_only_follows_another_within_a_year_has_no_contemporaries(corpus):
    documents = corpora.dated("mouse", DAYS[:180])
    corpus.upload([document | {"genre": "early" if document["date"] < "2019-07" else "late"} for document in documents])
    corpus.train("mouse", senses=2)
    assert not corpus.get("/words/mouse/contrast", by="genre")["comparable"]


def test_values_are_compared_month_by_month(news):
    news.train("mouse", senses=2)
    found = news.get("/words/mouse/contrast", by="genre")
    assert found["comparable"] and found["p_value"] > 0.05
