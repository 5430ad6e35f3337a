"""The pages on a corpus of two years, whose documents have days."""

import random

from playwright.sync_api import expect

from tests.browser.steps import fill, follow, press, see, visit
from tests.client import until
from tests.corpora import ANIMAL, DEVICE, sentence


def news():
    """*mouse* is an animal from January 2019 to 10 December 2020, and a device from March 2020."""
    rng = random.Random(0)
    months = [f"{year}-{month:02}" for year in (2019, 2020) for month in range(1, 13)]
    return [
        {"text": sentence(rng, "mouse", context), "date": f"{month}-{day:02}"}
        for context, first in ((ANIMAL, "2019-01"), (DEVICE, "2020-03"))
        for month in months[months.index(first) :]
        for day in range(1, 11)
    ]


def test_a_word_is_read_compared_and_trained_by_months(page, corpus):
    corpus.upload([*news(), {"text": "A mouse.", "date": 2020}])
    corpus.train("mouse", senses=2)
    visit(page, corpus)
    see(page, "1 document is left out")

    visit(page, corpus, "/words/mouse")
    see(page, "in periods of 1 month")
    see(page, "first secure use: 1 Mar 2020")
    see(page.locator(".chart"), "Jan 2020")
    expect(page.locator(".chart .mark-rect path").first).to_be_visible()
    page.get_by_text("As a table").click()
    expect(page.get_by_role("row", name="Feb 2020").last).to_contain_text("from no use")
    expect(page.get_by_role("row", name="Dec 2020").first).to_contain_text("(in part)")
    page.get_by_role("row", name="Mar 2020").get_by_role("link").last.click()
    expect(page.get_by_label("Dates", exact=True)).to_have_value("2020-03")
    expect(page.locator(".uses .quotation")).to_have_count(10)

    follow(page, "Compare two spans")
    expect(page.get_by_label("Earlier span")).to_have_value("2019-01..2019-08")
    see(page, "born since Mar 2020")

    visit(page, corpus, "/words/mouse?view=model")
    fill(page, "Length of a period", "3m")
    fill(page, "From date", "2019-07")
    press(page, "Train")
    until(lambda: corpus.get("/words/mouse/timeline")["interval"] == "3m")
    assert corpus.get("/words/mouse/timeline")["periods"][0]["label"] == "2019-Q3"
