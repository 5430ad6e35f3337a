"""The pages on services that are set up in other ways: with an encoder, a separate worker, or keys."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from app.access.keys import create_key
from app.state.db import Database
from tests import corpora, sentences
from tests.browser.journey import Keyboard, Mouse, entry_from
from tests.browser.steps import attach, button, choose, fill, follow, press, see, settle, visit
from tests.client import Corpus, ok, process, server, until
from tests.conftest import DATABASES, empty_database
from tests.language_model import STAND_INS, write_tiny_model
from tests.stored import unpacked


@pytest.fixture(scope="module")
def full_service(browser, require_encoder, tmp_path_factory, wordnet_folder):
    """A service with the encoder and a language model. It has its worker apart, and Postgres where there is one."""
    require_encoder()
    folder = tmp_path_factory.mktemp("full")
    settings = {
        "SENSESCAN_ENCODER_FOLDER": "",
        "SENSESCAN_WORDNET_FOLDER": wordnet_folder,
        "SENSESCAN_LANGUAGE_MODELS": str(folder),
    }
    with (
        empty_database(DATABASES[-1], folder) as url,
        server(url, "--no-worker", **settings) as client,
        process(url, "worker", **settings),
    ):
        client.model_folder = folder
        yield client


@pytest.mark.parametrize("hand", [Mouse, Keyboard])
def test_one_hand_takes_a_file_to_an_exported_entry(hand, open_page, full_service, tmp_path):
    file = tmp_path / f"{hand.__name__} stories.jsonl"
    file.write_text("\n".join(map(json.dumps, sentences.addresses(r"\bplants?\b"))))
    entry = entry_from(file, "plant", hand(open_page(full_service)))
    edits = Corpus(full_service, f"{hand.__name__}-stories").get("/words/plant/edits")["items"]
    assert f"<def>{edits[0]['details']['definition']}</def>" in entry
    assert [edit["action"] for edit in edits] == ["name", "exclude", "move"]


def test_a_dictionary_shows_what_it_lacks(open_page, full_service):
    corpus = Corpus.create(full_service)
    page = open_page(full_service)
    corpus.upload(sentences.mouse())
    visit(page, corpus, "/dictionary")
    attach(page, "a.csv", "word,definition,example\nmouse,a small rodent,The cat caught a mouse.\n", "Dictionary file")
    press(page, "Upload")
    see(page, "not trained on these senses")
    press(page, "Train")
    see(page, "an unrecorded one in at least")
    page.locator("p", has=page.locator(".badge", has_text="unrecorded")).get_by_role("link").first.click()
    expect(page.locator(".card.chosen")).to_contain_text("unrecorded")
    expect(page.locator(".uses cite").first).to_contain_text("device")


def test_substitutes_are_trained_and_shown(open_page, full_service):
    write_tiny_model(full_service.model_folder)
    corpus = Corpus.create(full_service)
    page = open_page(full_service)
    corpus.upload(corpora.mouse())
    visit(page, corpus, "/words/mouse")
    choose(page, "Context", "substitutes")
    fill(page, "Senses", 2)
    press(page, "Train")
    cards = page.get_by_role("article")
    expect(cards).to_have_count(2, timeout=120_000)
    assert set(cards.last.locator(".words").text_content().split(", ")) <= set(STAND_INS["device"])
    expect(cards.last).to_contain_text("Near: ")


def test_keys_are_asked_for_and_get_only_their_own_controls(open_page, tmp_path):
    url = f"sqlite:///{tmp_path}/a.db"
    with server(url) as client:
        corpus = Corpus.create(client)
        page = open_page(client)
        corpus.upload(corpora.mouse())
        corpus.train("mouse", senses=2)
        ok(corpus.post("/words/mouse/edits", action="name", version=0, sense="s1", name="animal"))
        visit(page, corpus)
        with closing(Database(url)) as db:
            key = create_key(db, "reader", "read")
        until(lambda: client.get("/v1/corpora").status_code == 401)

        for wrong in ("wrong", "ключ"):
            fill(page, "API key", wrong)
            press(page, "Sign in")
            expect(page.get_by_role("alert")).to_have_text("That key is not accepted. It may be mistyped, or revoked.")
        fill(page, "API key", key)
        press(page, "Sign in")
        see(page, "reader (read)")

        offered = set()
        views = [f"/words/mouse?view={view}" for view in ("senses", "dictionary", "history", "model")]
        others = ["/surveys", "/dictionary", "/dating", "/documents", "/documents/animal-1900-0", "/categories"]
        for address in ["", "/words/cat", "/upload", *views, *others]:
            visit(page, corpus, address)
            offered |= set(page.locator("main button:visible").all_text_contents())
            assert not page.locator(".uses input, .counted input, input[type=file]").count(), address
        reading = {"Subcorpus…", "Look up", "Show", "Which sense?", "Date it"}
        assert offered == reading | {"SVG", "PNG", "Vega-Lite", "CSV", "Excel", "NumPy", "JSON"}
        follow(page, "sensescan")
        settle(page)
        expect(page.get_by_role("link", name="New corpus")).to_have_count(0)
        press(page, "Sign out")
        expect(button(page, "Sign in")).to_be_visible()
        page.goto("about:blank")


def test_signing_out_leaves_nothing_in_any_tab(browser, tmp_path):
    url = f"sqlite:///{tmp_path}/a.db"
    with server(url) as client, browser.new_context(base_url=str(client.base_url)) as window:
        corpus = Corpus.create(client, "confidential")
        corpus.upload(corpora.mouse())
        corpus.train("mouse", senses=2)
        with closing(Database(url)) as db:
            first_key, second_key = (create_key(db, name, "edit") for name in ("first", "second"))
        until(lambda: client.get("/v1/corpora").status_code == 401)
        page, other_tab = window.new_page(), window.new_page()
        page.goto(f"/#key={first_key}")
        see(page, "first (edit)")
        assert first_key not in page.url
        visit(page, corpus, "/dating")
        page.locator("textarea").fill("An unsent secret.")
        other_tab.goto("/")
        see(other_tab, "confidential")

        press(page, "Sign out")
        for tab in (page, other_tab):
            expect(button(tab, "Sign in")).to_be_visible()
            assert "confidential" not in tab.content() + tab.url
            kept = tab.evaluate("JSON.stringify([{...sessionStorage}, {...localStorage}])")
            assert "secret" not in kept
            assert first_key not in kept
        fill(page, "API key", second_key)
        press(page, "Sign in")
        see(page, "second (edit)")
        visit(page, corpus, "/dating")
        expect(page.locator("textarea")).to_have_value("")


def test_a_corpus_of_an_earlier_release_opens_once_it_is_indexed(open_page, tmp_path):
    url = unpacked("annotated-0001", tmp_path)
    with server(url, "--no-worker") as client:
        page = open_page(client)
        page.goto("/#/corpora/stored/words/embedding")
        see(page, "This corpus is being indexed again")
        expect(page.get_by_label("Indexing", exact=True)).to_be_visible()
        with process(url, "worker"):
            see(page, "rules for words have changed")


def test_a_word_shows_its_synonyms_and_its_neighbours_then_and_now(open_page, full_service):
    corpus = Corpus.create(full_service)
    page = open_page(full_service)
    corpus.upload(sentences.mouse())
    corpus.train("mouse", context="meanings", senses=2)
    visit(page, corpus, "/words/mouse")
    see(page, "Synonyms: keyboard")
    follow(page, "Neighbours")
    choose(page, "Sense", "s2")
    then, now = (page.locator(".columns > *").nth(side) for side in range(2))
    expect(then).to_contain_text("no use in these dates")
    now.get_by_text("keyboard (").click()
    expect(now.locator("mark").first).to_have_text("mouse")
