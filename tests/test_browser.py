"""The workbench, in a real Chromium."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import corpora
from tests.client import COMMAND, Corpus, result, server, until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
SCRIPT = "<script>window.hacked = 1</script><img src=x onerror='window.hacked = 1'>"
pytestmark = pytest.mark.skipif(not CHROMIUM and "CI" not in os.environ, reason="needs Chromium")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('browser')}/a.db"
    with server(url) as client, sync_playwright() as driver:
        client.database_url = url
        yield client, driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(service):
    """A page that fails its test on an error in the console, or a request to another host."""
    client, browser = service
    opened, base = browser.new_page(base_url=str(client.base_url)), str(client.base_url)
    opened.faults = []
    opened.on("console", lambda message: message.type in ("error", "warning") and opened.faults.append(message.text))
    opened.on("pageerror", lambda error: opened.faults.append(str(error)))
    opened.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(base) or opened.faults.append(sent.url))
    yield opened
    assert opened.faults == [] and opened.evaluate("window.hacked") is None
    opened.close()


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def test_from_an_upload_to_an_exported_entry(page):
    hostile = {
        "text": f"A cat {SCRIPT} mouse in the barn.",
        "date": 1900,
        "title": SCRIPT,
        "url": "javascript:alert(1)",
    }
    documents = [
        hostile,
        *corpora.mouse(),
        *corpora.dated("mouse", range(1930, 1990), ["shy", "quiet", "blush", "guest"]),
    ]
    content = "\n".join(map(json.dumps, documents)).encode()
    page.goto("/")
    page.get_by_role("link", name="New corpus").click()
    page.get_by_label("Name").fill("stories")
    page.get_by_label("File", exact=True).set_input_files(
        {"name": "a.jsonl", "mimeType": "text/plain", "buffer": content}
    )
    press(page, "Preview")
    expect(page.get_by_text("461 new documents")).to_be_visible()
    press(page, "Upload")
    page.get_by_label("Words, with commas between").fill("mice")
    page.get_by_label("Senses").fill("3")
    page.keyboard.press("Enter")

    page.locator(".chart .mark-rect path").first.click()
    assert "sense=s1&years=1900..1909" in page.url
    expect(page.locator(".concordance h2")).to_contain_text("31 uses")
    page.get_by_label("Order").select_option("doubtful")
    quotation = page.locator(".uses li", has_text="window.hacked")
    expect(quotation.locator("cite")).to_have_text(SCRIPT)
    expect(quotation.locator("a")).to_have_count(1)
    quotation.get_by_role("checkbox").check()
    press(page, "Confirm")
    page.get_by_label("Order").select_option("earliest")
    expect(quotation).to_contain_text("confirmed")

    cards = page.locator(".card")
    press(cards.first, "Rename")
    page.get_by_label("Name", exact=True).fill(f"animal {SCRIPT}")
    page.keyboard.press("Enter")
    expect(cards.first).to_contain_text(f"animal {SCRIPT}")
    press(cards.last, "Merge")
    press(page.get_by_role("dialog"), "Merge")
    expect(cards).to_have_count(2)
    page.get_by_label("Seed").fill("5")
    press(page, "Train")
    page.get_by_text("What the last retraining changed").click()
    expect(page.get_by_text("0 uses moved")).to_be_visible()
    expect(cards).to_have_count(2)
    expect(cards.first).to_contain_text(f"animal {SCRIPT}")
    expect(cards.first).to_contain_text("361 uses")

    with page.expect_download() as download:
        press(page, "TEI Lex-0")
    assert download.value.suggested_filename == "mouse.xml"
    assert "<gloss>animal &lt;script&gt;" in Path(download.value.path()).read_text()
    page.get_by_label("Order").select_option("earliest")
    quotation.get_by_role("link").click()
    expect(page.locator(".document")).to_have_text(hostile["text"])


def test_a_page_that_was_open_during_a_retraining_edits_nothing(page, service):
    corpus = Corpus.create(service[0])
    corpus.upload(corpora.mouse())
    corpus.train("mouse", senses=2)
    page.goto(f"/#/corpora/{corpus.name}/words/mouse")
    expect(page.locator(".card")).to_have_count(2)
    corpus.train("mouse", senses=2, seed=1)
    press(page.locator(".card").last, "Reject")
    expect(page.get_by_text("edited or retrained this word")).to_be_visible()
    assert corpus.get("/words/mouse/edits")["total"] == 0
    assert ["409" in fault for fault in page.faults] == [True]
    page.faults.clear()


@pytest.mark.parametrize("width", [1280, 380])
def test_every_view_opens_from_its_address_and_fits_the_screen(page, service, width):
    corpus = Corpus.create(service[0])
    corpus.upload(corpora.papers())
    corpus.train("query", "database")
    result(corpus.client, corpus.post("/dater", top=5))
    page.set_viewport_size({"width": width, "height": 800})
    for address, shown in {
        "": "Text over time",
        "/words/query?chart=lines": "Uses",
        "/words/query?chart=per_million&sense=s1&before=1975": "Likely uses before 1975",
        "/words/pixel": "Find its senses",
        "/words/unicorn": "does not occur",
        "/changes": "The word itself appeared: 0 uses",
        "/dating?text=A query for the database": "In the 80% interval",
        "/trends?terms=database": "Uses per million words",
        "/replacements": "data base → database",
        "/replacements?kind=acronyms": "overtook in",
        "/replacements?kind=tacit": "neural network, implied by",
        "/search?q=neural network&group=true": "Now tacit",
    }.items():
        page.goto(f"/#/corpora/{corpus.name}{address}")
        expect(page.get_by_text(shown).locator("visible=true").first).to_be_visible()
        expect(page.locator("[aria-busy], .failure")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address


def test_a_written_form_is_left_out_of_a_count_and_a_model(page, service):
    corpus = Corpus.create(service[0])
    corpus.upload([*corpora.mouse(), {"text": "Mickey Mouse waves.", "date": 1950}])
    page.goto(f"/#/corpora/{corpus.name}/words/mice")
    expect(page.get_by_text("401 uses")).to_be_visible()
    press(page, "Leave out Mouse")
    expect(page.get_by_text("400 uses")).to_be_visible()
    press(page, "Train")
    expect(page.get_by_text("in 400 uses")).to_be_visible()
    expect(page.get_by_label("Written forms").locator("s")).to_have_text("Mouse")


def test_the_workbench_signs_in_with_a_key(page, service):
    environment = os.environ | {"SENSESCAN_DATABASE_URL": service[0].database_url}
    key = subprocess.check_output([COMMAND, "keys", "create", "reader"], env=environment, text=True)
    until(lambda: service[0].get("/v1/corpora").status_code == 401)
    page.goto("/")
    page.get_by_label("API key").fill(key)
    press(page, "Sign in")
    expect(page.get_by_role("heading", level=1)).to_have_text("How words changed their meanings")
    assert len(page.faults) == 1 and "401" in page.faults.pop()
