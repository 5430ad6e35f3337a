"""A word's tree on its page: arranged, labelled, drafted and printed."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.steps import SCRIPT, button, choose, confirm, dialog, downloaded, fill, follow, press, see, visit
from tests.chat_server import MODEL, chat_server, saying
from tests.client import Corpus, server
from tests.editing import Editor, three_kinds


def cards(page):
    return page.get_by_role("article")


def test_a_sense_is_placed_and_labelled_and_every_view_has_the_same_numbers(page, colleague):
    for sense, name in (("s1", "animal"), ("s2", "device"), ("s3", "shy")):
        colleague.edit("name", sense=sense, name=name)
    visit(page, colleague.corpus, "/words/mouse")
    expect(button(page, "Draft definitions")).to_have_count(0)
    press(cards(page).last, "Place…")
    choose(dialog(page), "Under", "s1")
    choose(dialog(page), "As", "usage")
    confirm(page, "Place")
    see(page, "2 meanings and 1 usage in 460 uses")
    press(cards(page).first, "Rename…")
    fill(dialog(page), "Definition", "a rodent")
    choose(dialog(page), "Part of speech", "NOUN")
    fill(dialog(page), "Usage label", "Zoology")
    confirm(page, "Save")
    expect(cards(page).get_by_role("heading")).to_have_text(["1 animal Zoology", "1.1 shy usage", "2 device"])
    legend = ["NOUN", "1. animal — a rodent", "1.1 shy", "OTHER", "2. device"]
    expect(page.locator(".role-legend-label text")).to_have_text(legend)

    follow(page, "Entry and export")
    expect(page.locator(".entry .sense-number")).to_have_text(["1", "1.1", "2"])
    expect(page.locator(".entry .sense-head").first).to_contain_text("animal Zoology a rodent")
    choose(page, "Quotations", "0")
    expect(page.locator(".entry q")).to_have_count(3)
    assert 'n="1.1"' in downloaded(page, "TEI Lex-0")
    page.emulate_media(media="print")
    expect(page.locator(":is(h1, nav, button, select, .badge):visible")).to_have_count(0)
    see(page, "To cite it")


def test_placing_asks_before_it_overrules_a_colleague(page, colleague):
    visit(page, colleague.corpus, "/words/mouse")
    press(cards(page).last, "Place…")
    choose(dialog(page), "Under", "s1")
    colleague.edit("place", sense="s3", parent="s2")
    press(dialog(page), "Place")
    see(dialog(page), "Yours would replace the place that it has now: “2.1 ")
    assert colleague.senses()["s3"]["parent"] == "s2"


def test_definitions_are_drafted_accepted_and_discarded(open_page, tmp_path):
    named = SimpleNamespace()
    with chat_server(named) as chat:
        chat.answers = [saying("a rodent"), saying(f"a device {SCRIPT}"), saying("nonsense")]
        settings = {"SENSESCAN_DRAFTING_URL": str(named.drafting_url), "SENSESCAN_DRAFTING_MODEL": MODEL}
        with server(f"sqlite:///{tmp_path}/a.db", **settings) as client:
            editor = Editor(Corpus.create(client))
            editor.corpus.upload(three_kinds())
            editor.train(senses=3, interval_years=10)
            page = open_page(client)
            visit(page, editor.corpus, "/words/mouse")
            press(page, "Draft definitions")
            see(page, "Drafted 3 definitions.")
            see(cards(page).nth(1), f"{MODEL} suggests: a device {SCRIPT}")
            press(cards(page).first, "Use this definition")
            expect(cards(page).first).not_to_contain_text("suggests")
            press(cards(page).last, "Discard")
            expect(cards(page).last).not_to_contain_text("nonsense")
            follow(page, "Entry and export")
            see(page.locator(".entry"), f"a device {SCRIPT} [suggested by {MODEL}]")
            assert [sense["definition"] for sense in editor.senses().values()] == ["a rodent", None, None]
            page.goto("about:blank")
