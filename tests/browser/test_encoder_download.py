"""A first training whose encoder does not arrive, from a stand-in for Hugging Face on this machine."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from scan_core.encoder.catalogue import SMALL_ENGLISH
from tests import corpora
from tests.browser.steps import choose, fill, press, see, visit
from tests.client import Corpus, server


class Hub(BaseHTTPRequestHandler):
    """It describes any file. Then it refuses it, or sends its first bytes and no more."""

    def do_HEAD(self):
        self.send_response(403 if self.server.refuses else 200)
        self.send_header("X-Repo-Commit", SMALL_ENGLISH.revision)
        self.send_header("ETag", "a" * 64)
        self.send_header("Content-Length", 1000)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"start")
        self.server.closing.wait()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as started:
        started.refuses = False
        started.closing = threading.Event()
        threading.Thread(target=started.serve_forever, args=[0.01]).start()
        yield started
        started.closing.set()
        started.shutdown()


@pytest.fixture
def corpus(browser, hub, tmp_path):
    """On a service with an empty cache and one thread, so that a job that holds its thread holds up the next."""
    settings = {
        "SENSESCAN_ENCODER_FOLDER": "",
        "SENSESCAN_THREADS": "1",
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(tmp_path),
        "HF_HUB_CACHE": str(tmp_path / "hub"),
        "HF_HUB_OFFLINE": "0",
        "HF_HUB_DOWNLOAD_TIMEOUT": "3600",
        "no_proxy": "127.0.0.1",
    }
    with server(f"sqlite:///{tmp_path}/a.db", **settings) as client:
        made = Corpus.create(client)
        made.upload(corpora.mouse())
        yield made


@pytest.fixture
def page(corpus, open_page):
    return open_page(corpus.client)


def tray(page):
    return page.get_by_role("complementary")


def train(page, corpus):
    visit(page, corpus)
    fill(page, "Words, with commas between", "mouse")
    press(page, "Train")


def train_on_nearby_words(page):
    fill(page, "Words, with commas between", "mouse")
    choose(page, "Context", "window")
    press(page, "Train")
    see(tray(page), "Trained 1 word: mouse")


def test_a_refused_download_is_explained_and_nearby_words_are_a_way_on(page, corpus, hub):
    hub.refuses = True
    train(page, corpus)
    see(tray(page), "could not be downloaded from Hugging Face: the server refused it")
    said = tray(page).inner_text()
    train_on_nearby_words(page)
    assert "Check the network" in said
    assert "Nearby words" in said


def test_a_download_that_hangs_is_shown_and_once_cancelled_holds_up_no_other_job(page, corpus):
    train(page, corpus)
    see(tray(page), "downloading the sense encoder")
    expect(tray(page)).not_to_contain_text("left")
    press(tray(page), "Cancel")
    see(tray(page), "Cancelled.")
    train_on_nearby_words(page)
