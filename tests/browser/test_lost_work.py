"""No press of a button overrules what its editor has not seen, or does a thing twice."""

from playwright.sync_api import expect

from tests import corpora
from tests.browser.steps import confirm, dialog, fill, follow, press, see, settle, ticks, visit
from tests.browser.test_editing import cards

CONSENT = "Do it all the same"


def test_a_conflict_lists_every_edit_and_their_definition_is_replaced_only_on_request(page, colleague):
    visit(page, colleague.corpus, "/words/mouse")
    press(cards(page).first, "Rename…")
    fill(dialog(page), "Definition", "mine")
    colleague.edit("name", sense="s1", definition="a small rodent", editor="night desk")
    for name in ("one", "two", "three"):
        colleague.edit("name", sense="s2", name=name, editor="night desk")
    press(dialog(page), "Save")
    for told in ("Defined sense 1", "“one”", "“two”", "“three”"):
        expect(dialog(page).get_by_role("alert")).to_contain_text(told)
    see(dialog(page), "Yours would replace the definition that it has now: “a small rodent”")
    press(dialog(page), "Save")
    see(dialog(page), "Change it, or tick")
    assert colleague.senses()["s1"]["definition"] == "a small rodent"

    dialog(page).get_by_label(CONSENT).check()
    colleague.edit("name", sense="s1", definition="a very small rodent")
    press(dialog(page), "Save")
    see(dialog(page), "that it has now: “a very small rodent”")
    expect(dialog(page).get_by_label(CONSENT)).not_to_be_checked()
    dialog(page).get_by_label(CONSENT).check()
    confirm(page, "Save")
    assert colleague.senses()["s1"]["definition"] == "mine"


def test_a_sense_that_was_merged_away_gives_its_new_name_to_no_other(page, colleague):
    visit(page, colleague.corpus, "/words/mouse")
    press(cards(page).last, "Rename…")
    fill(dialog(page), "Name", "shy person")
    colleague.edit("merge", senses=["s1", "s3"])
    press(dialog(page), "Save")
    see(dialog(page), "has just edited this word: Merged")
    press(dialog(page), "Save")
    see(dialog(page), "That sense has been merged into")
    assert colleague.get("/edits")["total"] == 1


def test_a_save_whose_answer_is_lost_is_made_once(page, colleague):
    def lose_answer(route):
        response = route.fetch()
        route.abort() if route.request.method == "POST" else route.fulfill(response=response)

    visit(page, colleague.corpus, "/words/mouse")
    ticks(page).first.check()
    press(page, "Split off…")
    fill(dialog(page), "Name", "trackball")
    page.route("**/edits*", lose_answer)
    press(dialog(page), "Split off")
    expect(dialog(page).get_by_role("alert")).to_be_visible()
    page.unroute("**/edits*")
    confirm(page, "Split off")
    expect(cards(page)).to_have_count(4)
    assert colleague.get("/edits")["total"] == 1


def teach(colleague):
    colleague.train(senses=1)
    colleague.edit("split", uses=colleague.uses(count=5, kind="shy"), name="shy person")
    colleague.edit("move", uses=colleague.uses(count=5, kind="animal"), sense="s1")


def test_an_undo_after_retraining_offers_the_training_that_completes_it(page, colleague):
    teach(colleague)
    colleague.train(senses=1)
    colleague.edit("name", sense="e1", definition="a timid person")
    visit(page, colleague.corpus, "/words/mouse")
    follow(page, "History")
    press(page.get_by_role("row").filter(has_text="Split off"), "Undo…")
    see(dialog(page), "are taken back with it")
    see(dialog(page), "a timid person")
    confirm(page, "Undo")
    press(page.get_by_role("region", name="It needs training"), "Train it again")
    expect(page.get_by_role("region", name="It needs training")).to_have_count(0)
    assert colleague.sizes() == {"s1": 460}


def test_confirming_never_moves_a_ticked_use_back(page, colleague):
    teach(colleague)
    visit(page, colleague.corpus, "/words/mouse")
    follow(page, "Teach by example")
    see(page, "55 uses would move from")
    follow(page, "Next →")
    see(page, "21–40 of 55")
    settle(page)
    ticks(page).first.check()
    page.go_back()
    see(page, "1–20 of 55")
    settle(page)
    ticks(page).first.check()
    press(page, "Move all 55")
    expect(cards(page).filter(has_text="shy person")).to_contain_text("60 uses")
    visit(page, colleague.corpus, "/words/mouse?sense=s1&order=latest")
    ticks(page).first.check()
    press(page, "Confirm…")
    confirm(page, "Confirm")
    see(page, "Left 1 use alone")
    assert colleague.sizes() == {"s1": 400, "e1": 60}
    assert len(colleague.get("/edits")["items"][0]["uses"]) == 1


def test_an_edit_that_reaches_beyond_a_subcorpus_asks_first(page, colleague):
    poems = corpora.dated("mouse", range(1900, 2000, 5), seed=1)
    colleague.corpus.upload([document | {"genre": "verse"} for document in poems])
    colleague.train(senses=3)
    visit(page, colleague.corpus, "/words/mouse?where=genre:verse")
    press(cards(page).nth(1), "Reject…")
    see(dialog(page), "the whole corpus, where it has 100 uses. The subcorpus that you see has 0 of them.")
    confirm(page, "Cancel")
    for name in ("Merge…", "Divide…"):
        press(cards(page).nth(1), name)
        see(dialog(page), "the whole corpus, where it has 100 uses")
        confirm(page, "Cancel")
    assert colleague.get("/edits")["total"] == 0
    press(cards(page).nth(1), "Reject…")
    confirm(page, "Reject")
    assert "s2" not in colleague.sizes()
