"""The Dating page, for long texts, foreign ones, and the corpus's own documents."""

import random

import pytest
from playwright.sync_api import expect

from tests import corpora
from tests.browser.steps import fill, follow, press, see, visit
from tests.client import Corpus, result


@pytest.fixture(scope="module")
def chronicles(service):
    corpus = Corpus.create(service)
    corpus.upload([each | {"date": 1799} if each["id"] == "1870" else each for each in corpora.chronicles(words=600)])
    result(service, corpus.post("/dater"))
    return corpus


def test_a_long_text_is_dated_along_its_length_and_its_evidence_opens(page, chronicles):
    rng = random.Random(0)
    visit(page, chronicles, "/dating")
    fill(page, "Text", f"{corpora.drifting_text(rng, 1815, 900)} {corpora.drifting_text(rng, 1880, 2500)}")
    press(page, "Date it")
    see(page, "Parts of the text seem to be of different dates.")
    sections = page.locator("section", has_text="Along the text").last.get_by_role("row")
    assert int(sections.nth(1).get_by_role("cell").nth(-2).inner_text()) < 1830
    assert int(sections.last.get_by_role("cell").nth(-2).inner_text()) > 1865
    page.get_by_role("table").first.get_by_role("link").first.click()
    expect(page.locator(".uses mark, .kwic mark").first).to_be_visible()


def test_a_foreign_text_gets_a_date_only_as_a_guess(page, chronicles):
    rng = random.Random(0)
    visit(page, chronicles, "/dating")
    fill(page, "Text", f"{corpora.drifting_text(rng, 1850)} {corpora.drifting_text(rng, 1850, vocabulary='x')}")
    press(page, "Date it")
    see(page, "No date. The text is too unlike the corpus")
    follow(page, "Guess anyway")
    expect(page.locator(".verdict")).to_contain_text("80% interval")
    see(page, "The text is too unlike the corpus")


def test_a_misdated_document_is_listed_and_flagged_in_an_entry(page, chronicles):
    visit(page, chronicles, "/dating")
    expect(page.get_by_role("row").filter(has_text="suspect")).to_contain_text("1799")
    chronicles.train("mouse", senses=1)
    visit(page, chronicles, "/words/mouse?view=entry")
    see(page, "misdated? reads like 18")
