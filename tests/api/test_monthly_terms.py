"""Terms and categories in a corpus of two years, which is dated by days."""

import random
from collections import Counter

import pytest

import scan_core
from tests.client import Corpus, ok, refusal, result

MONTHS = [f"{year}-{month:02}" for year in (2019, 2020) for month in range(1, 13)]
CHANGE = "2020-03"
UNDATED = {"id": "bare", "date": 2020, "text": "A strict lockdown was announced."}
LEFT_OUT = "1 document is left out, for want of a date as fine as periods of 1m."


def news():
    """From March 2020 there is a lockdown, *UBI* is abbreviated, *advisor* is respelt, and *wireless* unsaid."""
    rng = random.Random(0)
    filler = [f"{first}{second}" for first in ("bal", "cor", "dun", "fen", "gar", "hol") for second in "aeiouy"]
    documents = [{"id": "defined", "date": "2019-01-01", "text": "A universal basic income (UBI) was proposed."}]
    for month in MONTHS:
        is_late = month >= CHANGE
        topics = [
            "A strict lockdown was announced." if is_late else "A strict budget was announced.",
            f"They debated {'UBI' if is_late else 'universal basic income'} again.",
            f"Clerks sent the {'adviser' if is_late else 'advisor'} a memo for the board.",
            f"The gadget is {'here' if is_late else 'wireless'}, with a router, an antenna and a modem.",
            *["It rained."] * 3,
        ]
        for day in range(1, 29):
            text = f"{topics[day % 7]} {', '.join(rng.sample(filler, 4))}."
            documents.append({"id": f"{month}-{day}", "date": f"{month}-{day:02}", "text": text})
    return documents


@pytest.fixture(scope="module")
def dated(client):
    corpus = Corpus.create(client)
    corpus.upload([*news(), UNDATED])
    return corpus


def test_frequency_goes_by_months_and_leaves_a_bare_year_out(dated):
    frequency = dated.get("/frequency", term="lockdown")
    plain = Counter(document["date"][:7] for document in news() if "lockdown" in document["text"])
    assert {period["label"]: period["count"] for period in frequency["periods"]} == {m: plain[m] for m in MONTHS}
    assert frequency["count"] == frequency["forms"][0]["count"] == plain.total()
    assert frequency["warnings"] == [LEFT_OUT]
    assert dated.get("/frequency", term="lockdown", interval="1y")["count"] == plain.total() + 1


@pytest.mark.parametrize("interval", ["1y", "3m", "1w", "1d"])
def test_a_period_opens_as_many_lines_as_it_counts(dated, interval):
    periods = dated.get("/frequency", term="lockdown", interval=interval, years="2020")["periods"]
    for period in [period for period in periods if period["count"]][:3]:
        assert dated.get("/words/lockdown/concordance", years=period["label"])["total"] == period["count"]


@pytest.mark.parametrize(("years", "interval"), [("2020", "1m"), ("2020-Q2", "1w"), ("2020-03", "1d")])
def test_periods_follow_a_shorter_span(dated, years, interval):
    assert dated.get("/frequency", term="lockdown", years=years)["interval"] == interval
    assert dated.get("/trends", years=years)["interval"] == interval


def test_one_speech_a_year_is_counted_by_years(corpus):
    corpus.upload([{"date": f"{year}-12-03", "text": f"The railroad in {year}."} for year in range(1900, 1920)])
    assert corpus.get("/frequency", term="railroad", years="1900..1905")["interval"] == "1y"


def test_a_period_that_the_span_cuts_is_partial(dated):
    periods = dated.get("/frequency", term="lockdown", years="2020-03-16..2020-05", interval="1m")["periods"]
    assert [(period["count"], period["partial"]) for period in periods] == [(2, True), (4, False), (4, False)]


def test_periods_can_start_in_any_month(dated):
    periods = dated.get("/frequency", term="lockdown", start="2019-03", interval="1y")["periods"]
    assert [(period["from"], period["count"]) for period in periods] == [("2019-03-01", 0), ("2020-03-01", 40)]
    both = dated.request("GET", "/frequency?term=lockdown&start=2019-03&start_year=2020")
    assert "differ" in refusal(both, 422)


def test_a_slope_is_for_a_year_whatever_the_periods(dated):
    def slope(interval):
        trends = dated.get("/trends", interval=interval, ngram=1, years="2019-W02..2020-W52")["items"]
        return next(trend["slope"] for trend in trends if trend["term"] == "lockdown")

    assert slope("1w") == pytest.approx(slope("1m"), rel=0.1)
    assert slope("3m") == pytest.approx(slope("1m"), rel=0.1)
    assert dated.get("/trends")["warnings"] == [LEFT_OUT]


def test_typical_terms_are_listed_by_quarter(dated):
    periods = dated.get("/trends/periods", interval="3m", years="2020")["items"]
    assert [period["label"] for period in periods] == ["2020-Q1", "2020-Q2", "2020-Q3", "2020-Q4"]
    assert "strict budget" in [term["term"] for term in periods[0]["terms"]]


def test_a_bare_year_counts_for_a_collocate_but_in_no_month(dated):
    collocates = dated.get("/words/strict/collocates", within=1)
    lockdown = next(item for item in collocates["items"] if item["word"] == "lockdown")
    lines = dated.get("/words/strict/concordance", near="lockdown", within=1)
    assert lockdown["count"] == lockdown["frequency"] == lines["total"] == 41
    assert [period["count"] for period in lockdown["periods"]] == [0] * 14 + [4] * 10
    assert [period["uses"] for period in dated.get("/words/strict/collocates/periods")["items"]] == [4] * 24


def test_search_weighs_a_term_in_its_month_and_a_bare_year_in_the_whole(dated):
    def matches(**options):
        return {match["date"]: match["score"] for match in dated.get("/search", q="lockdown", **options)["items"]}

    scores = matches()
    assert scores["2020-03-07"] == pytest.approx(1.946, abs=0.001)  # log(28 / 4)
    assert scores["2020"] == matches(weighting="tfidf")["2020"]


def test_lexical_changes_are_dated_to_the_month(dated):
    [acronym] = dated.get("/acronyms")["items"]
    assert (acronym["overtook"], acronym["overtook_date"]) == (2020, CHANGE)
    replacement = dated.get("/replacements", term="advisor")["items"][0]
    assert (replacement["new"], replacement["year"], replacement["date"]) == ("adviser", 2020, CHANGE)
    assert replacement["old_counts"] == {"before": 56, "after": 0}
    assert [quotation["date"][:7] for quotation in replacement["quotations"]] == ["2020-02", CHANGE]
    [tacit] = dated.get("/tacit", term="wireless")["items"]
    assert tacit["date"] == CHANGE
    [group] = dated.get("/search", q='"universal basic income"', group=True)["groups"]
    assert (group["since"], group["since_date"], group["total"]) == (2020, CHANGE, 40)


def test_a_notebook_counts_by_months_too():
    index = scan_core.Index.build([*news(), UNDATED])
    with pytest.warns(UserWarning, match="left out"):
        assert scan_core.frequency(index, "lockdown").label.tolist() == MONTHS
    assert scan_core.acronyms(index).overtook_date.tolist() == [CHANGE]


def test_a_classifier_learns_what_changes_within_one_year(corpus):
    def note(date, word, at=0):
        return {"id": f"{date}-{word}-{at}", "text": f"A note on the {word}.", "date": date}

    def guess(classifier, date):
        answer = ok(corpus.post(f"/classifiers/{classifier['id']}/predictions", documents=[note(date, "mask")]))
        return answer["items"][0]["category"]

    def trained(**settings):
        job = corpus.post("/classifiers", algorithm="naive_bayes", folds=2, **settings)
        return corpus.get(f"/classifiers/{result(corpus.client, job)['id']}")

    corpus.upload(
        [
            note(month, word, at) | {"category": "health" if (word == "mask") == (month >= "2020-07") else "arts"}
            for month in MONTHS[12:]
            for word in ("mask", "theatre")
            for at in range(12)
        ]
    )
    classifier = trained()
    assert classifier["accuracy"]["without_time"] < 0.6
    assert classifier["accuracy"]["with_modification"] == 1
    assert {trial["modification"]["interval"] for trial in classifier["trials"][2:]} == {"1m", "3m", "1y"}
    assert [guess(classifier, "2020-06-30"), guess(classifier, "2020-07-01")] == ["arts", "health"]

    assert trained(time="modification", modification={})["chosen"]["modification"]["interval"] == "1m"
    by_quarter = trained(time="both", modification={"interval": "3m"})
    assert {term["date"] for term in by_quarter["modified_terms"]} == {f"2020-Q{number}" for number in range(1, 5)}
    assert "length of a period" in refusal(corpus.post("/classifiers", modification={"interval": "soon"}), 422)
    assert "differ" in refusal(corpus.post("/classifiers", modification={"interval": "3m", "interval_years": 1}), 422)
