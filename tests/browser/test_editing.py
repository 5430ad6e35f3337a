"""An editor's work on a word's page, alone and beside a colleague."""

import re

from playwright.sync_api import expect

from tests.browser.steps import (
    SCRIPT,
    button,
    choose,
    confirm,
    dialog,
    downloaded,
    fill,
    follow,
    press,
    see,
    settle,
    ticks,
    visit,
)
from tests.client import ok


def cards(page):
    return page.get_by_role("article")


def test_users_text_stays_text_from_a_document_to_an_entry(page, colleague):
    text = f"A cat {SCRIPT} mouse in the barn."
    colleague.corpus.upload([{"text": text, "date": 1899, "title": SCRIPT, "url": "javascript:alert(1)"}])
    colleague.train(senses=3)
    visit(page, colleague.corpus, "/words/mice?order=earliest")
    quotation = page.locator(".uses li").first
    expect(quotation.locator("cite")).to_have_text(SCRIPT)
    expect(quotation.get_by_role("link", name="Source")).to_have_count(0)
    press(cards(page).first, "Rename…")
    fill(dialog(page), "Name", f"animal {SCRIPT}")
    confirm(page, "Save")
    expect(cards(page).first).to_contain_text(f"animal {SCRIPT}")
    follow(page, "Entry and export")
    assert "<gloss>animal &lt;script&gt;" in downloaded(page, "TEI Lex-0")
    page.go_back()
    quotation.locator("cite").click()
    expect(page.locator(".document")).to_have_text(text)


def test_typing_and_ticks_outlive_a_colleagues_edit(page, colleague):
    visit(page, colleague.corpus, "/words/mouse")
    ticks(page).first.check()
    press(cards(page).first, "Rename…")
    fill(dialog(page), "Name", "animal")
    colleague.edit("name", sense="s1", definition="a small rodent", editor="night desk")
    press(dialog(page), "Save")
    expect(dialog(page).get_by_role("alert")).to_contain_text("night desk has just edited this word: Defined sense 1")
    expect(dialog(page).get_by_label("Name")).to_have_value("animal")
    assert colleague.get("/edits")["total"] == 1
    confirm(page, "Save")
    expect(ticks(page).first).to_be_checked()
    sense = colleague.senses()["s1"]
    assert (sense["label"], sense["definition"]) == ("animal", "a small rodent")


def test_a_page_that_was_open_during_a_retraining_edits_nothing(page, colleague):
    page.route("**/v1/jobs?*", lambda route: route.fulfill(json={"items": []}))  # so the page cannot hear of it
    visit(page, colleague.corpus, "/words/mouse")
    ticks(page).first.check()
    colleague.train(senses=3, seed=1)
    press(page, "Exclude")
    see(page, "Somebody has just retrained this word")
    see(page, "1 ticked")
    assert colleague.get("/edits")["total"] == 0


def test_undo_says_what_it_will_undo(page, colleague):
    colleague.edit("merge", senses=["s1", "s3"])
    visit(page, colleague.corpus, "/words/mouse")
    colleague.edit("name", sense="s2", definition="a pointing device", editor="night desk")
    button(page, "Undo…").dblclick()
    for told in ("Defined sense 2: “a pointing device”", "night desk", "after this page was loaded"):
        see(dialog(page), told)
    confirm(page, "Cancel")
    follow(page, "History")
    press(page.get_by_role("row").filter(has_text=re.compile("Merged “.+” into “")), "Undo…")
    press(dialog(page), "Undo")
    see(dialog(page), "night desk has just edited")
    button(dialog(page), "Undo").dblclick()
    see(page, "(undone)")
    assert colleague.senses()["s2"]["definition"] == "a pointing device" and len(colleague.senses()) == 3
    assert colleague.get("/edits")["total"] == 3


def test_ticks_stay_across_pages_and_what_is_left_out_comes_back(page, colleague):
    visit(page, colleague.corpus, "/words/mouse?order=earliest")
    ticks(page).first.check()
    follow(page, "Next →")
    see(page, "21–40 of 460")
    settle(page)
    ticks(page).first.check()
    page.reload()
    see(page, "2 ticked, 1 not on this page")
    press(page, "Exclude…")
    see(dialog(page), "This page does not show 1 of the ticked uses")
    button(dialog(page), "Exclude").dblclick(delay=150)
    see(page, "Excluded 2 uses")
    press(cards(page).last, "Reject")
    expect(cards(page)).to_have_count(2)
    assert colleague.get("/edits")["total"] == 2

    follow(page, "2 excluded uses")
    expect(ticks(page)).to_have_count(2)
    press(page, "Tick these")
    press(page.locator(".toolbar"), "Restore")
    see(page, "0 excluded uses")
    left_out = page.get_by_role("region", name="Left out")
    left_out.get_by_role("link").click()
    see(page, "60 uses of the rejected sense")
    press(left_out, "Restore")
    see(page, "3 senses in 460 uses")


def test_the_toolbar_lies_over_the_quotations_on_a_phone(open_page, service, colleague):
    page = open_page(service, viewport={"width": 380, "height": 700})
    visit(page, colleague.corpus, "/words/mouse")
    ticks(page).nth(12).check()
    on_top = """buttons => buttons.every(button => {
        const box = button.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === button;
    })"""
    assert page.locator(".toolbar button").count() == 6 and page.locator(".toolbar button").evaluate_all(on_top)


def test_retraining_keeps_the_years_and_shows_what_moved(page, corpus, colleague):
    colleague.train(senses=1, start_year=1900, end_year=1979, engine="independent")
    visit(page, corpus, "/words/mouse?view=model")
    see(page, "The corpus has text outside these dates")
    fill(page, "Senses", 2)
    press(page, "Train")
    see(page, "2 senses in 290 uses")
    settings = colleague.get("/models")["items"][0]["settings"]
    assert (settings["start_year"], settings["end_year"], settings["engine"]) == (1900, 1979, "independent")
    page.locator("p", has_text="The last retraining moved").get_by_role("link", name="50 uses").click()
    expect(page.locator(".uses li").first).to_contain_text(re.compile("shy-0.*From “.+” to “.+”"))
    see(page, "1–20 of 50")


def test_examples_teach_a_new_sense(page, colleague):
    colleague.edit("merge", senses=["s1", "s3"])
    colleague.edit("move", uses=colleague.uses(count=5, kind="animal"), sense="s1")
    [shy] = colleague.uses(count=1, kind="shy")
    visit(page, colleague.corpus, f"/words/mouse?like={shy['document']}&at={shy['start']}")
    for place in range(5):
        ticks(page).nth(place).check()
    press(page, "Split off…")
    fill(dialog(page), "Name", "shy person")
    confirm(page, "Split off")
    follow(page, "Teach by example")
    see(page, "55 uses would move from")
    press(page, "Move all 55")
    expect(cards(page).filter(has_text="shy person")).to_contain_text("60 uses")


def test_a_sense_is_divided(page, colleague):
    colleague.edit("merge", senses=["s1", "s3"])
    visit(page, colleague.corpus, "/words/mouse")
    press(cards(page).first, "Divide…")
    confirm(page, "Divide")
    expect(cards(page).filter(has_text="A sub-sense of")).to_have_count(2)
    see(page, "with those of its sub-senses")
    see(page, "2 meanings and 2 sub-senses in 460 uses")


def test_uses_are_moved_and_redated(page, colleague):
    visit(page, colleague.corpus, "/words/mouse?sense=s2&order=earliest")
    ticks(page).first.check()
    press(page, "Redate…")
    fill(dialog(page), "Date", 1066)
    press(dialog(page), "Redate")
    expect(dialog(page).get_by_role("alert")).to_contain_text("or set “The year is no typo”")
    fill(dialog(page), "Date", 1950)
    confirm(page, "Redate")
    see(page, "redated from 1980")
    ticks(page).first.check()
    press(page, "Move…")
    choose(dialog(page), "To", "s1")
    confirm(page, "Move")
    expect(cards(page).first).to_contain_text("301 uses")


def test_blank_long_and_equal_names_break_nothing(open_page, service, colleague):
    page = open_page(service, viewport={"width": 380, "height": 700})
    long = "w" * 200
    label = colleague.senses()["s3"]["label"]
    for sense, name in (("s1", long), ("s2", long), ("s3", "   ")):
        colleague.edit("name", sense=sense, name=name)
    visit(page, colleague.corpus, "/words/mouse")
    expect(cards(page).last.get_by_role("heading")).to_contain_text(label)
    expect(page.locator(".role-legend-label text")).to_have_text([re.compile(f"^{number}\\. .") for number in "123"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    press(cards(page).first, "Rename…")
    dialog(page).get_by_label("Name").press_sequentially("more")
    press(dialog(page), "Save")
    expect(dialog(page).get_by_role("alert")).to_have_text("Name may have at most 200 characters.")


def test_antedating_shows_only_what_it_uses(page, colleague):
    colleague.corpus.upload([{"id": "early", "text": "The cat, a cursor, mouse, screen and click.", "date": 1910}])
    colleague.train(senses=3)
    colleague.edit("move", uses=colleague.uses(kind="early"), sense="s1")
    visit(page, colleague.corpus, "/words/mouse?sense=s2&before=1980")
    panel = page.get_by_role("region", name="Quotations")
    expect(panel.locator("form label")).to_have_text(["Sense", "Before the date"])
    assert "%" not in panel.locator(".uses").text_content()


def test_senses_are_recorded_by_hand_and_from_wordnet(page, colleague):
    visit(page, colleague.corpus, "/words/mouse?view=dictionary")
    press(page, "Take WordNet’s…")
    confirm(page, "Take them")
    press(page, "Record a sense…")
    fill(dialog(page), "Definition", "a shy person")
    fill(dialog(page), "Examples, one on each line", "She is a mouse.\n\nA timid mouse of a man.")
    confirm(page, "Save")
    press(page.get_by_role("row").filter(has_text="mouse.n.01").first, "Remove…")
    confirm(page, "Remove")
    senses = colleague.get("/inventory")["senses"]
    assert senses[0]["id"] == "mouse.n.03" and senses[-1]["definition"] == "a shy person"
    assert len(senses[-1]["examples"]) == 2


def test_a_written_form_is_left_out_of_a_count_and_a_model(page, corpus, colleague):
    corpus.upload([{"text": "Mickey Mouse waves.", "date": 1950}])
    visit(page, corpus)
    expect(page.locator(".tiles a")).to_contain_text("out of date")
    visit(page, corpus, "/words/mouse?view=model")
    follow(page, "choose its written forms")
    see(page, "461 uses")
    press(page, "Leave out Mouse")
    see(page, "460 uses")
    press(page, "Train")
    expect(page.get_by_label("Written forms").locator("s")).to_have_text("Mouse")
    see(page, "in 460 uses")
    visit(page, corpus, "/words/mouse?forms=true")
    page.get_by_label("Take all its forms again").check()
    press(page, "Train")
    see(page, "in 461 uses")


def test_a_document_is_corrected_and_removed_and_the_corpus_deleted(page, corpus):
    marked = {"word": "mouse", "start": 2, "end": 7}
    first = {"id": "a/1", "text": "A mouse ran.", "date": 1900, "meta": {"page": 3}, "target": marked}
    corpus.upload([first, {"id": "b", "text": "A cat.", "date": 1901}])
    visit(page, corpus, "/documents")
    follow(page, "a/1")
    press(page, "Correct…")
    fill(dialog(page), "Text", "One mouse ran.")
    ok(corpus.request("PUT", "/documents/a/1", json=first | {"date": 1890}))
    confirm(page, "Save")
    expect(page.locator(".document")).to_have_text("One mouse ran.")
    stored = corpus.get("/documents/a/1")
    assert (stored["year"], stored["meta"], stored["target"]["start"]) == (1890, {"page": 3}, 4)
    visit(page, corpus, "/documents/a%2F1?start=2&end=7&match=mouse")
    see(page, "corrected after the quotation was taken")
    press(page, "Remove…")
    confirm(page, "Remove")
    see(page, "The corpus has 1 document")
    expect(page.get_by_role("row")).to_have_count(2)
    press(page, "Delete the corpus…")
    confirm(page, "Delete the corpus")
    see(page, "How words changed their meanings")
    settle(page)
    expect(page.get_by_role("link", name=corpus.name)).to_have_count(0)
    assert corpus.request("GET").status_code == 404
