"""Long work, as it runs and afterwards. Here a job runs only while the test keeps a worker going."""

import re

import pytest
from playwright.sync_api import expect

from tests import corpora, planted
from tests.browser.steps import attach, button, choose, downloaded, fill, follow, press, see, visit
from tests.client import Corpus, ok, process, server, until


@pytest.fixture(scope="module")
def waiting(browser, tmp_path_factory):
    """A corpus on a service that has no worker, and a way to start one."""
    url = f"sqlite:///{tmp_path_factory.mktemp('waiting')}/a.db"
    with server(url, "--no-worker") as client:
        corpus = Corpus.create(client)
        corpus.worker = lambda: process(url, "worker", SENSESCAN_THREADS="1")
        yield corpus


def tray(page):
    return page.get_by_role("complementary")


def test_a_dater_is_followed_by_all_through_a_reload_and_a_lost_network(open_page, waiting):
    page = open_page(waiting.client)
    other = open_page(waiting.client)
    with waiting.worker():
        waiting.upload(corpora.papers())
    visit(page, waiting, "/dating")
    page.get_by_text("Options").first.click()
    fill(page, "Words for those", 5)
    button(page, "Train the dater").dblclick(delay=150)
    see(tray(page), "waiting for a worker")
    assert ok(waiting.client.get("/v1/jobs?kind=dater"))["total"] == 1

    page.reload()
    see(tray(page), "Training the dater")
    page.context.set_offline(True)
    see(tray(page), "Trying again")
    expect(button(tray(page), "Cancel")).to_be_visible()
    page.context.set_offline(False)
    visit(other, waiting, "/dating")
    see(tray(other), "Training the dater")
    expect(button(other, "Train the dater")).to_have_count(0)

    with waiting.worker():
        expect(tray(page)).to_contain_text("The dater is ready.", timeout=120_000)
    see(other, "Mean error")


def test_a_cancelled_training_says_what_it_stored(page, corpus):
    corpus.upload(corpora.papers())
    words = [item["word"] for item in corpus.get("/words", limit=40)["items"]]
    corpus.train(words[0])
    visit(page, corpus)
    fill(page, "Words, with commas between", ", ".join(words))
    page.get_by_text("Options").click()
    page.get_by_label("Engine").select_option("gibbs")
    press(page, "Train")
    until(lambda: corpus.get(f"/words/{words[0]}/models")["total"] == 2)
    expect(tray(page)).to_contain_text(f"{words[0]} (replaced)")
    press(tray(page), "Cancel")
    see(tray(page), "Cancelled.")
    stored = corpus.get("/words", trained=True)["total"]
    expect(tray(page)).to_contain_text(f"Stored {stored} of 40 words")
    expect(tray(page)).to_contain_text("replaced")
    expect(page.locator(".tiles li")).to_have_count(min(stored, 24))


def test_a_training_says_how_long_it_takes_before_it_starts_and_while_it_waits(open_page, waiting):
    page = open_page(waiting.client)
    corpus = Corpus.create(waiting.client)
    with waiting.worker():
        corpus.upload(corpora.mouse())
    visit(page, corpus)
    fill(page, "Words, with commas between", "mouse")
    see(page, "A word needs about 100 uses")
    expect(page.locator("output")).to_have_text(
        re.compile(r"Training 1 word will take .+, for up to 400 uses, 400 to read.$")
    )
    fill(page, "From date", "1995")
    see(page, "Too few uses to trust their senses: mouse (40).")
    fill(page, "From date", "1950")
    press(page, "Train")
    expect(tray(page)).to_contain_text("waiting for a worker · 250 uses, 250 to read")
    press(tray(page), "Cancel")


def test_a_skipped_word_leaves_a_trace(page, corpus):
    corpus.upload(corpora.mouse())
    visit(page, corpus)
    fill(page, "Words, with commas between", "mouse, unicorn")
    follow(page, "Jobs")
    page.go_back()
    choose(page, "Context", "window")
    press(page, "Train")
    see(tray(page), "Skipped unicorn")
    press(page, "Dismiss")
    visit(page, corpus, "/jobs")
    page.reload()
    see(page, "Training: mouse, unicorn")
    see(page, "Skipped unicorn")


def test_a_survey_is_started_read_and_exported(page, corpus):
    corpus.upload(planted.chronicle())
    visit(page, corpus, "/surveys")
    page.get_by_text("Options").click()
    choose(page, "Context", "window")
    press(page, "Start the survey")
    expect(tray(page)).to_contain_text("Open the survey", timeout=120_000)
    see(page, "moved further than all but 1 in 200")
    [survey] = corpus.get("/surveys")["items"]
    best = corpus.get(f"/surveys/{survey['id']}/words")["items"][0]
    see(page, f"since {best['since']} (90% interval")
    assert best["word"] in downloaded(page, "CSV").splitlines()[1]
    later = page.locator("li.panel").first.get_by_role("link", name="uses").last
    count = later.text_content()
    later.click()
    see(page, f"{count} in {best['focus']['years'].replace('..', '–')}")
    page.go_back()
    follow(page, best["word"])
    see(page, f"From 1900–{best['since'] - 1} to {best['since']}–1999")


def test_a_file_of_snippets_is_dated_and_categories_are_learned(page, corpus):
    corpus.upload([*corpora.papers(), {"id": "new", "text": "A pixel shader for each polygon.", "date": 2009}])
    visit(page, corpus, "/dating")
    fill(page, "Text", corpora.papers()[0]["text"])
    press(page, "Date it")
    expect(page.locator(".verdict")).to_contain_text("80% interval", timeout=120_000)  # once a dater is trained
    attach(page, "undated.csv", "id,text\nfirst,A query for the database\n", "File of snippets")
    press(page, "Date the file")
    assert "first" in downloaded(page, "Download the dates")
    visit(page, corpus, "/categories")
    page.get_by_label("Method").select_option("naive_bayes")
    press(page, "Learn")
    press(page, "Guess the missing categories")
    see(tray(page), "Guessed the category of 1 document")
    visit(page, corpus, "/documents?years=2009")
    expect(page.get_by_role("row").last).to_contain_text("graphics (guessed)")
