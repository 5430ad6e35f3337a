"""What a reader needs is in view, has a name that they know, and is still there when they come back."""

import re
import secrets

from playwright.sync_api import expect

from tests import corpora
from tests.browser.steps import attach, choose, confirm, dialog, fill, follow, press, see, visit
from tests.client import Corpus, ended, ok, until

LATE_FAULT = "text,date\n" + "".join(f"{'word ' * 2000}{row},1900\n" for row in range(900)) + "The last.,never\n"


def cards(page):
    return page.get_by_role("article")


def test_a_refusal_comes_into_view(open_page, service, corpus):
    page = open_page(service, viewport={"width": 900, "height": 500})
    corpus.upload(corpora.papers())
    visit(page, corpus)
    fill(page, "Words, with commas between", "unicorn")
    press(page, "Train")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    visit(page, corpus, "/upload")
    attach(page, "a.csv", "text,date\nA mouse.,1990\n" + "".join(f"Row {row}.,never\n" for row in range(42)))
    press(page, "Upload")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_a_wrong_field_is_unfolded(page, corpus):
    corpus.upload(corpora.dated("mouse", [1900]))
    visit(page, corpus)
    page.get_by_text("Options", exact=True).click()
    fill(page, "Seed", -1)
    page.get_by_text("Options", exact=True).click()
    press(page, "Train")
    expect(page.get_by_label("Seed")).to_be_visible()


def test_untitled_documents_go_by_their_first_words_and_can_be_paged_back(page, corpus):
    corpus.upload([{"text": f"The mouse of {year} ran.", "date": year} for year in range(1800, 1920)])
    visit(page, corpus, "/documents")
    follow(page, "Next →")
    see(page, "51–100 of 120")
    follow(page, "Next →")
    see(page, "101–120 of 120")
    follow(page, "← Previous")
    follow(page, "The mouse of 1850 ran.")
    expect(page.locator("h1")).to_have_text("The mouse of 1850 ran.")
    visit(page, corpus, "/words/mouse")
    expect(page.locator(".uses cite").first).to_have_text("Untitled")


def test_a_failed_first_upload_leaves_no_corpus_but_its_reason(page, service):
    corpus = Corpus(service, secrets.token_hex(6))
    page.goto("/#/upload")
    fill(page, "Name", corpus.name)
    attach(page, "late.csv", LATE_FAULT)
    press(page, "Upload")
    see(page, "Failed. Row 902")
    until(lambda: corpus.request("GET").status_code == 404)
    page.reload()
    see(page, "Failed. Row 902")


def test_the_name_of_an_upload_that_failed_unseen_can_be_used_again(page, corpus):
    assert ended(corpus.client, ok(corpus.send("late.csv", LATE_FAULT)))["status"] == "failed"
    page.goto("/#/upload")
    fill(page, "Name", corpus.name)
    attach(page, "a.csv", "text,date\nA mouse.,1900\n")
    press(page, "Upload")
    see(page, "Added 1 document.")


def test_a_typed_document_is_refused_without_talk_of_rows(page, corpus):
    visit(page, corpus, "/documents")
    press(page, "Type a document…")
    fill(dialog(page), "Date", "never")
    fill(dialog(page), "Text", "A mouse.")
    press(dialog(page), "Add")
    expect(dialog(page).get_by_role("alert")).to_contain_text("never")
    expect(dialog(page).get_by_role("alert")).not_to_contain_text(re.compile(r"\brows?\b", re.I))


def test_a_merge_keeps_the_larger_senses_wording_unless_the_other_is_chosen(page, editor):
    editor.edit("name", sense="s3", name="shy", definition="a shy person")
    editor.edit("name", sense="s2", name="device")
    visit(page, editor.corpus, "/words/mouse")
    press(cards(page).last, "Merge…")
    expect(dialog(page).get_by_label("name and definition of")).to_contain_text("300 uses · not named yet")
    confirm(page, "Merge")
    assert (editor.senses()["s1"]["name"], editor.senses()["s1"]["definition"]) == (None, None)
    press(cards(page).last, "Merge…")
    choose(dialog(page), "The merged sense has the name and definition of", "other")
    confirm(page, "Merge")
    see(page, "It is now called “device”.")


def test_escape_keeps_a_typed_definition_and_cancel_drops_it(page, editor):
    def definition_in(card):
        press(card, "Rename…")
        return dialog(page).get_by_label("Definition")

    visit(page, editor.corpus, "/words/mouse")
    definition_in(cards(page).first).fill("a small rodent")
    page.keyboard.press("Escape")
    see(page, "Nothing was saved.")
    expect(definition_in(cards(page).last)).to_have_value("")
    page.keyboard.press("Escape")
    expect(definition_in(cards(page).first)).to_have_value("a small rodent")
    confirm(page, "Cancel")
    expect(definition_in(cards(page).first)).to_have_value("")


def test_back_opens_the_table_that_was_open(page, editor):
    visit(page, editor.corpus, "/trends?terms=mouse")
    page.get_by_text("As a table").click()
    row = page.get_by_role("row", name="1980").first
    row.get_by_role("link").click()
    see(page, "As it is counted in the text")
    page.go_back()
    expect(row).to_be_in_viewport()


def test_senses_go_by_their_names_and_numbers(page, editor):
    editor.edit("name", sense="s2", definition="not an s1")
    editor.edit("divide", sense="s1")
    visit(page, editor.corpus, "/words/mouse?view=history")
    see(page, "Defined sense 2: “not an s1”")
    see(page, "” into sense 1.1 and sense 1.2.")
    visit(page, editor.corpus, "/words/mouse?sense=s9")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"Choose one of “[^”]+”, “"))
