"""Models and entries whose periods are months, weeks or days."""

import csv
import io
from dataclasses import replace

import pytest
from lxml import etree

from app.senses.store import StoredModel
from scan_core.days import Dates
from tests import corpora
from tests.client import Corpus, ok, refusal
from tests.editing import Editor

TEI = {"t": "http://www.tei-c.org/ns/1.0"}
MONTHS = [f"2020-{month:02}" for month in range(1, 13)]


def one_year():
    """*mouse* is an animal in all of 2020, up to 20 December, and a device from 5 July."""
    documents = []
    for kind, context, months in (("animal", corpora.ANIMAL, MONTHS), ("device", corpora.DEVICE, MONTHS[6:])):
        first = 1 if kind == "animal" else 5
        days = [f"{month}-{day:02}" for month in months for day in range(first, 21)]
        documents += [use | {"id": f"{kind}-{use['date']}"} for use in corpora.dated("mouse", days, context)]
    return documents


def trained(corpus, *further, **options):
    corpus.upload([*one_year(), *further])
    corpus.train("mouse", senses=2, **options)
    return Editor(corpus)


@pytest.fixture(scope="module")
def monthly(client):
    """Tests must not change it."""
    return trained(Corpus.create(client))


def labels(editor):
    return [period["label"] for period in editor.get("/timeline")["periods"]]


def table(editor, **query):
    return list(csv.DictReader(io.StringIO(editor.export(**query).decode("utf-8-sig"))))


def newest(editor):
    return editor.get("/models")["items"][0]


def test_one_year_is_cut_into_months_and_its_last_is_partial(monthly):
    periods = monthly.get("/timeline")["periods"]
    assert [period["label"] for period in periods] == MONTHS
    assert [period["partial"] for period in periods] == [False] * 11 + [True]
    assert periods[1].items() >= {"start": 2020, "end": 2020, "from": "2020-02-01", "to": "2020-02-29"}.items()
    axis = {"interval": "1m", "start": "2020", "end": "2020-12-20", "interval_years": None, "end_year": 2020}
    assert newest(monthly)["settings"].items() >= axis.items()
    assert [period["label"] for period in monthly.get("/senses/s2/words")["periods"]] == MONTHS


def test_a_cell_counts_the_uses_that_its_label_lists(monthly):
    for sense, curve in monthly.senses().items():
        assert [len(monthly.uses(sense, years=month)) for month in MONTHS] == curve["uses"]
    assert [use["date"] for use in monthly.uses("s2", years="2020-W28")] == [f"2020-07-{n:02}" for n in range(6, 13)]


def test_a_sense_has_its_first_day(monthly):
    device = monthly.senses()["s2"]
    assert (device["earliest_year"], device["earliest_date"]) == (2020, "2020-07-05")
    assert device["first_date"] == monthly.get("/entry")["senses"][1]["first_attestation"]["date"]
    earlier = monthly.get("/senses/s2/antedatings", before="2020-07-07")["items"]
    assert [use["date"] for use in earlier] == ["2020-07-05", "2020-07-06"]


def test_quotations_are_spread_over_the_months(monthly):
    assert len({use["date"][:7] for use in monthly.uses("s1", 8, order="spread")}) == 8


def test_a_share_before_the_first_use_is_an_estimate_everywhere(monthly):
    before_july = [True] * 6 + [False] * 6
    assert monthly.senses()["s2"]["estimated"] == before_july
    assert not any(monthly.senses()["s1"]["estimated"])
    rows = table(monthly, table="timeline", sense="s2")
    assert [row["period"] for row in rows] == MONTHS
    assert [row["estimated"] == "True" for row in rows] == before_july
    arrays = monthly.corpus.get(f"/models/{newest(monthly)['id']}/parameters", format="json")
    assert arrays["period_labels"] == MONTHS
    assert [device for _, device in arrays["estimated"]] == before_july
    shares = etree.fromstring(monthly.export(format="tei", sense="s2")).findtext(".//t:note[@type='share']", None, TEI)
    assert [month in shares for month in MONTHS] == [False] * 6 + [True] * 6


def test_a_doubtful_stray_does_not_vouch_for_the_months_after_it(corpus):
    editor = trained(corpus, {"id": "stray", "text": "A mouse, a cat, a cursor.", "date": "2020-12-20"})
    [stray] = editor.uses(kind="stray")
    editor.edit("redate", uses=[stray], date="2019-10")
    sense = editor.senses()["s2"]
    assert sense["earliest_date"] == "2019-10"
    assert sense["first_year"] == 2020
    assert sense["estimated"] == [uses == 0 for uses in sense["uses"]]


def test_a_parent_has_an_interval_for_its_estimates(corpus):
    editor = trained(corpus)
    whole = editor.senses()["s2"]
    editor.edit("split", uses=editor.uses("s2", 30, order="latest"), parent="s2")
    [parent] = editor.get("/timeline")["parents"]
    assert parent["estimated"] == whole["estimated"]
    assert parent["lower"] == pytest.approx(whole["lower"], abs=0.06)
    assert parent["upper"] == pytest.approx(whole["upper"], abs=0.06)


def test_exports_take_a_month(monthly):
    assert [row["period"] for row in table(monthly, table="timeline", years="2020-08")] == ["2020-08"] * 2
    assert {row["period"] for row in table(monthly, years="2020-Q1")} == set(MONTHS[:3])
    entry = etree.fromstring(monthly.export(format="tei", years="2020-08"))
    assert {day[:8] for day in entry.xpath("//t:cit//t:date/@when", namespaces=TEI)} == {"2020-08-"}
    lines = monthly.export(format="dwug", years="2020-08").decode().splitlines()
    assert {row["grouping"] for row in csv.DictReader(lines, delimiter="\t")} == {"8"}


def test_a_new_sentence_is_judged_by_its_month_and_a_bare_year_by_all_months(monthly):
    sentences = [{"text": "A mouse.", "date": date} for date in ("2020-02", "2020-11-03", 2020, None)]
    answers = ok(monthly.corpus.post("/words/mouse/disambiguations", snippets=sentences))["items"]
    february, november, year, undated = (answer["probabilities"]["s2"] for answer in answers)
    assert february < 0.1 < 0.35 < november
    assert year == pytest.approx(undated)


def test_a_bare_year_among_months_is_left_out_with_a_warning(corpus):
    editor = trained(corpus, *corpora.dated("mouse", [2020] * 3))
    timeline = editor.get("/timeline")
    assert sum(period["uses"] for period in timeline["periods"]) == len(one_year())
    assert timeline["forms"] == [{"form": "mouse", "count": len(one_year())}]
    assert any("3 documents are left out" in warning for warning in timeline["warnings"])


def test_the_axis_is_kept_and_either_name_replaces_it(corpus):
    editor = trained(corpus, interval="1w", start="2020-W10", end="2020-08")
    assert labels(editor) == [f"2020-W{week}" for week in range(10, 37)]
    assert editor.uses(order="latest")[0]["date"] == "2020-08-20"
    editor.train(keep_settings=True, interval="3m", start_year=2020)
    assert labels(editor) == ["2020-Q1", "2020-Q2", "2020-Q3"]
    editor.train(keep_settings=True, interval_years=1, end=None)
    assert labels(editor) == ["2020"]
    assert newest(editor)["uses"] == len(one_year())


def test_a_models_settings_train_it_again(corpus):
    editor = trained(corpus, interval="1w")
    before = editor.get("/timeline")["periods"]
    editor.train(**newest(editor)["settings"])
    assert editor.get("/timeline")["periods"] == before


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"interval": "3m", "interval_years": 1}, "differ"),
        ({"start": "1950-03", "start_year": 1960}, "differ"),
        ({"interval": "monthly"}, "no length"),
        ({"start": "1950-13"}, "calendar"),
        ({"start": 1990, "interval": "1m"}, "No document has a date as fine"),
    ],
)
def test_an_impossible_axis_is_refused(mouse, settings, reason):
    assert reason in refusal(mouse.post("/models", words=["mouse"], context="window", **settings), 422)


def test_a_use_is_redated_to_a_day_which_lengthens_the_axis(corpus):
    editor = trained(corpus)
    use = editor.uses("s2", 1, order="latest")
    assert "longer than the periods" in refusal(editor.attempt("redate", uses=use, year=2019), 422)
    edit = editor.edit("redate", uses=use, date="3 November 2019")
    assert edit["summary"] == "Redated 1 use to 2019-11-03."
    assert labels(editor) == ["2019-11", "2019-12", *MONTHS]
    [first] = editor.uses(years="2019-11")
    assert (first["year"], first["redated_to"], first["date"]) == (2019, "2019-11-03", "2020-12-20")
    assert first["isolated"]
    assert editor.senses()["s2"]["earliest_date"] == "2019-11-03"
    assert table(editor)[0]["redated_to"] == "2019-11-03"


def test_a_year_that_an_editor_gave_is_not_piled_on_a_month(corpus):
    editor = trained(corpus, interval="1y")
    agreeing, differing = editor.uses("s1", 2)
    editor.edit("redate", uses=[agreeing], year=2020)
    editor.train(senses=2)
    assert editor.review() == []
    editor.train(senses=2, interval="1y")
    editor.edit("redate", uses=[differing], year=2019)
    editor.train(senses=2)
    assert editor.review() == [("edit_conflict", None)]
    assert editor.senses()["s1"]["uses"] == [20] * 12


def test_a_model_that_stored_only_years_lists_the_uses_of_a_month(corpus, monkeypatch):
    load = StoredModel.load

    def with_years(stored):
        model = load(stored)
        return replace(model, snippets=replace(model.snippets, dates=Dates.of_years(model.snippets.dates.years)))

    monkeypatch.setattr(StoredModel, "load", with_years)
    editor = trained(corpus, interval="1y")
    assert editor.senses()["s1"]["earliest_date"] == "2020"
    assert len(editor.uses(years="2020-03")) == 20
