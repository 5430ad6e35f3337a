import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.client import Corpus, server

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM and "CI" not in os.environ:
        pytest.skip("needs Chromium")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="package")
def service(browser, tmp_path_factory, wordnet_folder):
    url = f"sqlite:///{tmp_path_factory.mktemp('browser')}/a.db"
    with server(url, SENSESCAN_WORDNET_FOLDER=wordnet_folder) as client:
        yield client


@pytest.fixture
def open_page(browser):
    """Opens pages of a service. The test fails on a script's error, a server's, or a request to another host."""
    pages = []
    faults = []

    def note(message):
        is_refusal = message.text.startswith("Failed to load resource") and "status of 500" not in message.text
        if message.type in ("error", "warning") and not is_refusal:
            faults.append(message.text)

    def opened(client, **options):
        base = str(client.base_url)
        page = browser.new_page(base_url=base, **options)
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(base) or faults.append(sent.url))
        pages.append(page)
        return page

    yield opened
    for page in pages:
        assert page.evaluate("window.hacked") is None
        page.close()
    assert faults == [], "\n".join(faults)


@pytest.fixture
def page(open_page, service):
    return open_page(service)


@pytest.fixture
def corpus(service):
    return Corpus.create(service)


@pytest.fixture
def colleague(editor):
    """Another editor of the page's word."""
    return editor
