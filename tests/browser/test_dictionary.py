"""Two editors at a word's recorded senses, and training words that have settings of their own."""

from playwright.sync_api import expect

from tests import corpora
from tests.browser.steps import confirm, dialog, fill, follow, press, see, visit
from tests.client import ok, until

RODENT = {"id": "1", "definition": "a rodent", "examples": [{"text": "A mouse ran."}]}
DEVICE = {"id": "2", "definition": "a device"}


def record(corpus, *senses):
    ok(corpus.request("PUT", "/words/mouse/inventory", json={"senses": senses, "editor": "Ann"}))


def recorded(corpus):
    senses = corpus.get("/words/mouse/inventory")["senses"]
    return [
        (sense["name"], sense["definition"], [example["text"] for example in sense["examples"]]) for sense in senses
    ]


def row(page, text):
    return page.get_by_role("row").filter(has_text=text).first


def test_a_colleagues_change_is_told_and_kept_and_each_can_be_undone(page, corpus):
    corpus.upload(corpora.mouse()[::20])
    record(corpus, RODENT)
    visit(page, corpus, "/words/mouse?view=dictionary")
    press(page, "Change…")
    fill(dialog(page), "Name", "animal")
    fill(dialog(page), "Examples, one on each line", "A mouse ran.\nThe mouse hid.")
    record(corpus, {"id": "1", "definition": "vermin", "examples": [{"text": "Her mouse ate."}]}, DEVICE)
    press(dialog(page), "Save")
    see(dialog(page), "Ann: Added “a device” (2). Changed the definition and examples of “vermin” (1).")
    confirm(page, "Save")
    merged = [("animal", "vermin", ["The mouse hid.", "Her mouse ate."]), (None, "a device", [])]
    assert recorded(corpus) == merged

    press(page, "Remove all…")
    confirm(page, "Remove all")
    see(page, "None are recorded")
    press(row(page, "Removed"), "Undo…")
    confirm(page, "Undo")
    see(page, "Took back change 4")
    assert recorded(corpus) == merged
    follow(page, "Version 1")
    see(page, "This is version 1")
    expect(page.get_by_role("cell", name="a rodent", exact=True)).to_be_visible()


def test_a_sense_whose_answer_was_lost_is_recorded_once(page, corpus):
    corpus.upload(corpora.mouse()[::20])
    visit(page, corpus, "/words/mouse?view=dictionary")
    press(page, "Record a sense…")
    fill(dialog(page), "Definition", "a rodent")

    def lose_the_answer(route):
        if route.request.method != "PUT":
            return route.continue_()
        route.fetch()
        return route.abort()

    page.route("**/inventory?*", lose_the_answer)
    press(dialog(page), "Save")
    see(dialog(page), "does not answer")
    page.unroute("**/inventory?*")
    confirm(page, "Save")
    assert recorded(corpus) == [(None, "a rodent", [])]


def test_training_from_the_lists_of_words_keeps_what_was_asked_and_what_was_automatic(page, corpus):
    def trained_again(count):
        until(lambda: corpus.get("/words/mouse/models")["total"] == count)
        return corpus.get("/words/mouse/models")["items"][0]

    corpus.upload(corpora.mouse()[::2])
    corpus.train("mouse", senses=2, start_year=1905, interval_years=15)
    corpus.upload([{"text": "A mouse and a cursor.", "date": 2004}])
    visit(page, corpus)
    fill(page, "Words, with commas between", "mouse")
    press(page, "Train")
    model = trained_again(2)
    kept = [model["settings"][name] for name in ("senses", "start_year", "interval_years", "end_year")]
    assert kept == [2, 1905, 15, 2004]

    corpus.upload([{"text": "A mouse and a screen.", "date": 2009}])
    visit(page, corpus, "/words/mouse?view=model")
    expect(page.get_by_label("To date")).to_have_value("")
    press(page, "Train")
    assert trained_again(3)["uses"] == model["uses"] + 1

    record(corpus, RODENT)
    visit(page, corpus, "/dictionary")
    page.get_by_label("Context").select_option("window")
    fill(page, "Senses", 1)
    press(page, "Train")
    settings = trained_again(4)["settings"]
    assert (settings["senses"], settings["start_year"], settings["interval_years"]) == (1, 1905, 15)
