"""From an upload to an alert, in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.steps import follow, press, see, visit
from tests.corpora import ANIMAL, DEVICE, news


def test_a_word_is_refreshed_and_its_alert_is_read_and_dismissed(page, corpus):
    corpus.upload(news("mouse", ANIMAL, 0, 52) + news("laptop", DEVICE, 0, 52))
    corpus.train("mouse")
    corpus.upload(news("mouse", ANIMAL, 52, 4) + news("mouse", DEVICE, 52, 4, a_week=6))
    visit(page, corpus, "/words/mouse")
    see(page, "has gained or lost uses")
    press(page, "Refresh the words")
    follow(page, "1 new alert")
    see(page, "in 24 documents from 4 Jan 2021 to 25 Jan 2021.")
    expect(page.locator(".uses li")).to_have_count(3)

    follow(page, "All 24 uses")
    see(page, "1–20 of 24")
    follow(page.locator("main h2"), "mouse")
    expect(page).to_have_url(re.compile("/words/mouse[?]sense=s2"))
    expect(page.locator(".concordance h3")).to_have_text("24 uses")

    visit(page, corpus, "/alerts")
    press(page, "Dismiss the alert")
    see(page, "There is no such alert.")
    page.get_by_label("Dismissed ones").check()
    press(page, "Bring back")
    see(page, "There is no such alert.")
    assert corpus.get("/alerts")["total"] == 1

    press(page, "Refresh after each upload")
    see(page, "Words are refreshed after each upload.")
    visit(page, corpus, "/words/mouse?view=model")
    see(page, "routine")
    press(page.get_by_role("row").nth(1), "Pin")
    see(page, "Unpin")
    assert [model["pinned"] for model in corpus.every("/models")] == [True, False]
