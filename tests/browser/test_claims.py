"""What a page says holds for what it shows, whatever way the reader came by."""

import re

import pytest
from playwright.sync_api import expect

from tests import corpora, sentences
from tests.browser.steps import choose, confirm, dialog, fill, follow, press, see, settle, visit
from tests.client import Corpus, ok, result, server
from tests.editing import Editor


@pytest.fixture(scope="module")
def mice(service):
    """*mouse* with two senses. Tests must not change it."""
    corpus = Corpus.create(service)
    tale = {"text": "The Agency for International Development (AID) gave aid, and AID arms. AID is an arm, with arms."}
    corpus.upload([*corpora.mouse(), tale | {"date": 2003, "genre": "tale"}])
    corpus.train("mouse", "arm|agency|aid", senses=2)
    return corpus


def total(page):
    return page.locator(".concordance h3")


def test_a_comparison_has_the_percentages_of_its_sentence(page, mice):
    visit(page, mice, "/words/mouse?reference=1975..1980&focus=1981..1984")
    expect(page.get_by_role("row").nth(2)).to_contain_text("5 uses 22%20 uses 63%")


def test_a_subcorpus_has_only_its_own_words_and_counts(page, mice):
    visit(page, mice, "?where=genre:tale")
    expect(page.locator(".tiles li")).to_have_count(1)
    expect(page.locator(".tiles li")).to_contain_text("8 uses")


def test_one_form_is_drawn_without_its_plural_and_an_acronym_without_its_word(page, mice):
    def counts():
        page.get_by_text("As a table").click()
        return page.get_by_role("table").first.get_by_role("row").last.get_by_role("link")

    visit(page, mice, '/trends?terms="arm", "arms", arm')
    expect(counts()).to_have_text(["1", "2", "3"])
    visit(page, mice, "/replacements?kind=acronyms")
    follow(page, "agency for international development → AID")
    expect(counts()).to_have_text(["1", "3"])


def test_a_search_has_the_senses_of_a_phrase_and_counts_only_the_chosen_one(page, mice):
    visit(page, mice, '/search?q="mouse with"')
    forms = page.get_by_role("list", name="Written forms")
    expect(forms).to_have_text("mouse with 400")
    choose(page, "Sense of mouse", "s2")
    expect(forms).to_have_text("mouse with 100")
    see(page, "100 documents")


def test_the_reach_of_a_collocate_can_be_seen_and_changed(page, mice):
    visit(page, mice, "/words/mouse?view=collocates&sense=s1&side=left&within=3")
    page.get_by_role("table").first.get_by_role("link").first.click()
    expect(page.get_by_label("Within, in words")).to_have_value("3")
    fill(page, "Near the word", "with")
    press(page, "Show")
    expect(total(page)).to_have_text("0 uses")
    choose(page, "Side", "right")
    expect(total(page)).to_have_text("300 uses")


def test_a_word_from_the_keywords_keeps_their_spans(page, mice):
    visit(page, mice, "/keywords?reference=1900..1949&focus=1980..1989")
    follow(page, "cursor")
    see(page, "1900–1949: 0 uses")
    see(page, f"1980–1989: {mice.get('/words/cursor/concordance', years='1980..1989')['total']} uses")


def test_a_word_from_a_survey_of_groups_keeps_their_years(page, corpus):
    corpus.upload(corpora.two_desks())
    corpus.train("mouse", senses=2)
    sides = {"reference": {"genre": "Home"}, "focus": {"genre": "Science"}, "years": "1975..1984"}
    survey = result(corpus.client, corpus.post("/surveys", **sides, context="window", train=0))["id"]
    visit(page, corpus, f"/surveys/{survey}")
    expect(page.locator("h1")).to_have_text("Science against Home, in 1975–1984")
    follow(page, "mouse")
    expect(page.get_by_label("Dates", exact=True)).to_have_value("1975..1984")
    expect(page.get_by_role("row", name="Home").first.get_by_role("link")).to_have_text(["20", "20", "0"])


def test_empty_years_are_named(page, corpus):
    corpus.upload(corpora.dated("mouse", [year for year in range(1800, 2000) if year not in (1850, 1933, 1934)]))
    visit(page, corpus)
    see(page, "No text in 1850, 1933–1934.")


def test_a_sense_opens_alone_and_with_its_sub_senses(page, editor):
    editor.edit("split", uses=editor.uses("s1", 20), parent="s1")
    visit(page, editor.corpus, "/words/mouse")
    follow(page, "300 with its sub-senses")
    expect(total(page)).to_have_text("300 uses")
    page.get_by_label("With its sub-senses").uncheck()
    expect(total(page)).to_have_text("280 uses")


def test_history_opens_the_state_of_that_time_and_a_retraining_keeps_its_count(page, editor):
    editor.edit("name", sense="s3", name="shy")
    editor.train(senses=2, interval_years=10)
    moved = editor.get("/moved")["total"]
    editor.edit("divide", sense="s1")
    editor.edit("move", uses=editor.get("/moved")["items"][:5], sense="e2.1")
    visit(page, editor.corpus, "/words/mouse?view=history")
    see(page, f"The last retraining moved {moved} uses")
    follow(page, "Edit 1")
    see(page, "This is the word as it was after edit 1.")
    expect(page.get_by_role("article")).to_have_count(3)
    expect(page.get_by_role("article").last).to_contain_text("60 uses")
    visit(page, editor.corpus, "/words/mouse?version=0")
    see(page, "The word never looked like this.")


def test_history_opens_the_uses_of_an_edit_and_a_use_that_is_left_out_keeps_its_new_year(page, editor):
    uses = editor.uses("s2", 2)
    editor.edit("redate", uses=uses, date=1950)
    editor.edit("exclude", uses=uses[:1])
    visit(page, editor.corpus, "/words/mouse?view=history")
    follow(page.get_by_role("row", name="Redated 2 uses"), "Its uses")
    expect(page.locator(".concordance .source b")).to_have_text(["Now left out", re.compile("Now in “2")])
    follow(page, "1 excluded use")
    expect(page.locator(".concordance .year")).to_have_text("1950")


def test_the_collocates_of_a_daters_sense_are_its_own(page, corpus):
    corpus.upload(corpora.papers())
    result(corpus.client, corpus.post("/dater", top=5))
    model = next(model for model in corpus.every("/models") if model["role"] == "dater")
    corpus.train(model["word"], senses=1)
    uses = corpus.get(f"/words/{model['word']}/uses", model=model["id"], sense="s2")["total"]
    visit(page, corpus, f"/words/{model['word']}?model={model['id']}")
    follow(page, "Collocates")
    choose(page, "Sense", "s2")
    see(page, f"In {uses} uses.")


def test_a_link_from_a_search_marks_nothing_once_the_words_have_moved(page, editor):
    visit(page, editor.corpus, "/search?q=mouse")
    page.locator(".uses cite").first.click()
    expect(page.locator(".document mark")).to_have_text("mouse")
    editor.correct(re.search(r"documents/(.+)\?", page.url)[1], lambda text: {"text": f"Once more: {text}"})
    page.reload()
    see(page, "its place is not marked")
    expect(page.locator(".document mark")).to_have_count(0)


def test_a_date_stands_only_under_its_own_text(page, corpus):
    corpus.upload(corpora.mouse())
    result(corpus.client, corpus.post("/dater"))
    visit(page, corpus, "/dating")
    fill(page, "Text", "Not sent yet.")
    text = corpora.mouse()[-1]["text"]
    visit(page, corpus, f"/dating?text={text}&force=true")
    expect(page.get_by_label("Text", exact=True)).to_have_value(text)
    expect(page.locator(".evidence")).to_have_text(text)
    fill(page, "Text", "Another.")
    expect(page.locator(".evidence")).to_have_count(0)
    page.go_back()
    expect(page.get_by_label("Text", exact=True)).to_have_value("Not sent yet.")


def test_a_recorded_definition_that_is_changed_shows_in_the_entry(open_page, require_encoder, tmp_path):
    require_encoder()
    with server(f"sqlite:///{tmp_path}/a.db", SENSESCAN_ENCODER_FOLDER="") as client:
        corpus = Corpus.create(client)
        corpus.upload(sentences.mouse())
        senses = [
            {"id": "1", "definition": "a small rodnet"},
            {"id": "2", "definition": "a computer's pointing device"},
        ]
        ok(corpus.request("PUT", "/words/mouse/inventory", json={"senses": senses}))
        Editor(corpus).train(context="meanings")
        page = open_page(client)
        visit(page, corpus, "/words/mouse?view=dictionary")
        press(page.get_by_role("row", name="rodnet").first, "Change…")
        fill(dialog(page), "Definition", "a small rodent")
        confirm(page, "Save")
        follow(page, "Entry and export")
        expect(page.locator(".entry h3").first).to_have_text("a small rodent")
        see(page, "The recorded senses have changed since the uses were sorted by them.")
        settle(page)
        page.goto("about:blank")
