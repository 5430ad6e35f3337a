"""Surveys that are cancelled, hold a field constant, or are downloaded."""

import csv
import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests import planted
from tests.browser.steps import button, choose, confirm, fill, follow, press, see, visit
from tests.client import Corpus, ok, process, result, server


@pytest.fixture(scope="module")
def chronicle(service):
    corpus = Corpus.create(service)
    corpus.upload(planted.chronicle())
    return corpus


def fill_in_survey(page, corpus):
    visit(page, corpus, "/surveys")
    choose(page, "Compare", "spans")
    fill(page, "Earlier span", planted.SPANS["reference"])
    fill(page, "Later span", planted.SPANS["focus"])
    page.get_by_text("Options").click()
    choose(page, "Context", "window")
    fill(page, "Best words to train", 0)


def listed(page):
    """The links of the words in a survey's list."""
    return page.get_by_role("main").get_by_role("listitem").get_by_role("heading").get_by_role("link")


def keep_to_beyond_chance(page):
    page.get_by_label("Only beyond chance").check()
    expect(page.get_by_text("may be chance")).to_have_count(0)
    expect(listed(page).first).to_be_visible()


def saved_rows(page, format):
    """The rows of the table that a button saves, as dictionaries."""
    with page.expect_download() as download:
        button(page, format).click()
    content = download.value.path().read_bytes()
    if format == "CSV":
        assert download.value.suggested_filename.endswith(".csv")
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert download.value.suggested_filename.endswith(".xlsx")
    headings, *rows = openpyxl.load_workbook(io.BytesIO(content)).active.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_a_cancelled_survey_promises_nothing_more_and_can_be_deleted(open_page, tmp_path):
    url = f"sqlite:///{tmp_path}/a.db"
    with server(url, "--no-worker") as client:
        corpus = Corpus.create(client)
        with process(url, "worker"):
            corpus.upload(planted.chronicle())
        page = open_page(client)
        fill_in_survey(page, corpus)
        press(page, "Start the survey")
        see(page, "No word is listed yet.")
        press(page.get_by_role("complementary"), "Cancel")
        see(page, "This survey was stopped before its end.")
        said = page.get_by_role("main").inner_text()
        assert ok(client.get("/v1/jobs?kind=survey"))["items"][0]["status"] == "cancelled"

        visit(page, corpus, "/surveys")
        expect(page.get_by_role("row").last).to_contain_text("stopped")
        page.get_by_role("row").last.get_by_role("link").click()
        press(page, "Delete…")
        confirm(page, "Delete")
        see(page, "No survey has been made yet.")
        page.goto("about:blank")
    assert "may still change" not in said


def test_holding_a_field_constant_drops_the_word_that_only_follows_it(page, chronicle):
    fill_in_survey(page, chronicle)
    press(page, "Start the survey")
    see(page, "moved further than")
    see(page, "Keep the same mix of")  # the warning that the genres differ names the cure
    keep_to_beyond_chance(page)
    assert "post" in listed(page).all_text_contents()

    fill_in_survey(page, chronicle)
    choose(page, "Keep the same mix of", "genre")
    press(page, "Start the survey")
    see(page, "Both sides have the same mix of genre.")
    keep_to_beyond_chance(page)
    expect(listed(page).first).to_have_text("mouse")
    assert "post" not in [row["word"] for row in saved_rows(page, "CSV")]


@pytest.fixture(scope="module")
def survey(chronicle):
    made = result(chronicle.client, chronicle.post("/surveys", **planted.SPANS, context="window", train=0))
    return f"/surveys/{made['id']}"


@pytest.mark.parametrize("format", ["CSV", "Excel"])
def test_a_download_has_all_of_the_list_that_is_shown(page, chronicle, survey, format):
    visit(page, chronicle, survey)
    words = chronicle.every(f"{survey}/words")
    rows = saved_rows(page, format)
    assert len(rows) > listed(page).count()
    assert [row["word"] for row in rows] == [item["word"] for item in words]
    assert [int(row["focus_uses"]) for row in rows] == [item["focus"]["uses"] for item in words]

    keep_to_beyond_chance(page)
    assert [row["word"] for row in saved_rows(page, format)] == [item["word"] for item in words if item["passes"]]

    follow(page, "New words")
    expect(listed(page)).to_have_text(["radio"])
    assert [row["word"] for row in saved_rows(page, format)] == ["radio"]
