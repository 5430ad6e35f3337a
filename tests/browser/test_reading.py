"""Every page opens from its address, fits the screen and suits a screen reader; and its numbers open rightly."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import corpora
from tests.browser.steps import SCRIPT, choose, confirm, dialog, fill, follow, press, see, settle, visit
from tests.client import Corpus, ok, result
from tests.editing import Editor

AXE = Path(__file__).parents[2] / "workbench/node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(found => ["serious", "critical"].includes(found.impact))
    .map(found => `${found.id}: ${found.nodes[0].html}`)"""
BUTTONS_OFF_SCREEN = """() => [...document.querySelectorAll("button")]
    .filter(button => button.getBoundingClientRect().right > innerWidth).map(button => button.textContent)"""
ABOUT_THE_API = re.compile(
    r"/v1/|`|\b(GET|POST|PUT) |undefined|NaN|\[object|\b[se]\d\b|\b[0-9a-f]{20}\b(?!, (?:from|read))|\d\.\.\d"
)
PAGES = {
    "": "Text over time",
    "/words/query?chart=lines&reference=1970..1979&focus=2000..2009": "died since",
    "/words/query?chart=per_million&sense=s1&before=1975": "Likely uses before 1975",
    "/words/query?list=teaching&where=category:storage": "Only documents with",
    "/words/query?list=moved": "What the last retraining changed",
    "/words/query?list=excluded": "1 excluded use",
    "/words/query?edit=1": "1 use of edit 1",
    "/words/pixel?reference=1970..1979&focus=2000..2009&near=mesh": "Within, in words",
    "/words/query?view=collocates": "logDice",
    "/words/query?view=groups&by=category": "Uses, and their part of the group’s",
    "/words/query?view=dictionary": "a question",
    "/words/query?view=entry": "To cite it",
    "/words/query?view=history": "Excluded 1 use",
    "/words/query?view=model": "Its models",
    "/words/pixel": "Find its senses",
    "/words/unicorn": "does not occur",
    "/changes": "The word itself appeared: 0 uses",
    "/surveys": "All surveys of this corpus",
    "/surveys/{survey}": "Changed words",
    "/alerts": "Words are refreshed when you ask",
    "/keywords": "Earlier uses",
    "/dictionary": "1 recorded sense",
    "/dating?text=A query for the database&force=true": "In the 80% interval",
    "/tagging": "Which sense does each trained word have",
    "/trends?terms=database": "all its forms",
    "/replacements": "data base → database",
    "/replacements?kind=acronyms": "overtook in",
    "/replacements?kind=tacit": "neural network, implied by",
    "/search?q=neural network&group=true": "Now tacit",
    "/documents": "1–50 of 320",
    "/documents/1970-0": "Correct…",
    "/upload": "Leave out rejected rows",
    "/categories": "By cross-validation",
    "/jobs": "Added 320 documents",
}


@pytest.fixture(scope="module")
def papers(service):
    """A corpus with one of everything. Tests must not change it."""
    corpus = Corpus.create(service)
    corpus.upload(corpora.papers())
    corpus.train("query", "database", senses=2)
    corpus.train("query", senses=2, seed=1)
    editor = Editor(corpus, "query")
    editor.edit("exclude", uses=editor.uses(count=1))
    question = {"id": "1", "definition": "a question", "examples": [{"text": "An incomprehensibilities query. " * 3}]}
    ok(corpus.request("PUT", "/words/query/inventory", json={"senses": [question]}))
    result(service, corpus.post("/dater", top=5))
    result(service, corpus.post("/classifiers", algorithm="naive_bayes", folds=2))
    corpus.survey = result(
        service, corpus.post("/surveys", reference="1970..1989", focus="1990..2009", train=0, context="window")
    )["id"]
    return corpus


@pytest.fixture(scope="module")
def stories(service):
    """*mouse* with two senses, in a corpus that ends in the middle of a period. Tests must not change it."""
    corpus = Corpus.create(service)
    others = {1905: "They made it for the United States.", 2003: "We make a mouse for the screen."}
    corpus.upload([*corpora.mouse(), *({"text": text, "date": year} for year, text in others.items())])
    corpus.train("mouse", senses=2, interval_years=20)
    return corpus


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (380, "dark")])
def test_every_page_opens_fits_and_passes_axe(open_page, service, papers, width, scheme):
    if not AXE.exists() and "CI" not in os.environ:
        pytest.skip("needs `make workbench` once, for axe-core")
    page = open_page(service, viewport={"width": width, "height": 800}, color_scheme=scheme)
    page.add_init_script(path=AXE)
    faults = []

    def check(name):
        settle(page)
        faults.extend((name, fault) for fault in page.evaluate(SERIOUS))
        faults.extend((name, fault) for fault in page.locator(".failure").all_text_contents())
        faults.extend((name, found[0]) for found in ABOUT_THE_API.finditer(page.locator("main").inner_text()))
        faults.extend((name, f"{text} is off the screen") for text in page.evaluate(BUTTONS_OFF_SCREEN))
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append((name, "too wide"))

    addresses = {f"/corpora/{papers.name}{path.format(survey=papers.survey)}": text for path, text in PAGES.items()}
    for address, text in (addresses | {"/": "New corpus", "/upload": "Language"}).items():
        page.goto(f"/#{address}")
        see(page, text)
        check(address)
    visit(page, papers, "/words/query")
    press(page.get_by_role("article").first, "Rename…")
    check("a dialog")
    assert faults == []


@pytest.mark.parametrize("years", ["1940..1959", "1960..1979"])
def test_a_click_on_a_line_or_a_band_opens_its_period(page, stories, years):
    visit(page, stories, "/words/mouse?chart=lines")
    page.locator(".chart").scroll_into_view_if_needed()
    box = page.locator(f".chart .mark-symbol.role-mark path[aria-label*='Period: {years}']").first.bounding_box()
    page.mouse.click(box["x"] - 30, box["y"] + box["height"] / 2)
    expect(page).to_have_url(re.compile(f"sense=s1&years={years}"))


def test_the_time_axis_ends_with_the_text(page, stories):
    visit(page, stories, "/words/mouse")
    page.locator(".chart .mark-rect path[aria-label*='Period: 2000..2003']").last.click()
    expect(page.locator(".concordance h3")).to_have_text("1 use")
    assert "2020" not in page.locator(".chart .role-axis-label").first.text_content()
    page.get_by_text("As a table").click()
    expect(page.get_by_role("row").last).to_contain_text("2000–2019 (in part)")


def test_a_form_is_drawn_beside_its_lemma_and_a_zero_opens_as_no_uses(page, stories):
    visit(page, stories, "/trends?terms=“made”")
    field = page.get_by_label("Draw terms")
    field.fill(field.input_value() + ", make, United States")
    press(page, "Show")
    expect(page.locator(".role-legend-label text")).to_have_text(["“made”", "make", "United States"])
    page.get_by_text("As a table").click()
    last = page.get_by_role("table").first.get_by_role("row").last
    expect(last.get_by_role("link")).to_have_text(["0", "1", "0"])
    last.get_by_role("link").first.click()
    see(page, "It has no uses in this form only, in 200")
    visit(page, stories, "/trends?terms=a,b,c,d,e,f,g,h,i")
    expect(page.get_by_role("alert")).to_contain_text("A chart takes up to 8 terms, and these are 9.")


def test_a_word_from_the_ranking_keeps_its_spans(page, stories):
    visit(page, stories, "/changes?reference=1900..1949&focus=1980..1999")
    follow(page, "mouse")
    see(page, "From 1900–1949 to 1980–1999")
    see(page, re.compile(r"born since \d{4} \(90% interval \d{4}"))
    expect(page.get_by_label("Dates", exact=True)).to_have_value("1980..1999")


def test_each_use_in_a_text_is_tagged_and_opens_its_sense(page, stories):
    visit(page, stories, "/tagging")
    fill(page, "Text", f"A cat.{SCRIPT}")
    press(page, "Tag it")
    see(page, "This text holds no trained word.")
    fill(
        page, "Text", f"The cat chased a mouse to the cheese. {SCRIPT} {'And then ' * 9}click the mouse on the screen."
    )
    press(page, "Tag it")
    expect(page.locator("blockquote mark")).to_have_text(["mouse", "mouse"])
    expect(page.locator("textarea")).to_have_value(re.compile("^The cat"))
    page.get_by_role("row").last.get_by_role("link").click()
    expect(page.locator(".uses cite").first).to_have_text("On the device")


def test_the_daters_own_senses_open_and_cannot_be_edited(page, papers):
    model = next(model for model in papers.every("/models") if model["role"] == "dater")
    visit(page, papers, f"/words/{model['word']}?model={model['id']}&sense=s1")
    see(page, "These are the dater’s own senses")
    expect(page.locator(".uses li").first).to_be_visible()
    expect(page.locator(".toolbar")).to_have_count(0)


def test_back_returns_to_the_same_place(page, stories):
    visit(page, stories, "/words/mouse")
    source = page.locator(".uses cite").nth(15)
    top = source.evaluate("source => { source.scrollIntoView({block: 'center'}); source.click(); return scrollY; }")
    see(page, "Correct…")
    page.reload()  # so the way back has to load everything again
    page.go_back()
    expect(source).to_be_in_viewport()
    settle(page)
    assert top > 1000 and page.evaluate("scrollY") == pytest.approx(top, abs=5)


@pytest.mark.parametrize("late", ["**/vega.js", "**/concordance?*"])
def test_a_page_is_busy_while_a_part_above_the_uses_is_late(page, stories, late):
    held = []
    page.route(late, lambda route: held.append(route))
    page.goto(f"/#/corpora/{stories.name}/words/mouse")
    expect(page.locator(".uses cite").first).to_be_attached()
    expect(page.locator(".chart")).to_be_attached()
    expect(page.locator("[aria-busy=true]")).to_have_count(1)
    with pytest.raises(AssertionError):
        expect(page.locator("[aria-busy=true]")).to_have_count(0, timeout=1000)
    held[0].continue_()
    settle(page)
    expect(page.locator(".chart svg")).to_be_visible()


def test_search_keeps_to_a_sense(page, stories):
    visit(page, stories, "/search?q=mice")
    see(page, "401 documents")
    choose(page, "Sense of mouse", "s2")
    see(page, "101 documents")


def test_a_subcorpus_goes_along_and_a_collocate_opens_its_uses(page, stories):
    visit(page, stories)
    press(page, "Subcorpus…")
    choose(dialog(page), "Field", "genre")
    choose(dialog(page), "Value", "news")
    confirm(page, "Keep to it")
    page.locator(".tiles a").click()
    see(page, f"in {stories.get('/words/mouse/uses', where='genre:news')['total']} uses")
    follow(page, "Collocates")
    choose(page, "Sense", "s2")
    expect(page).to_have_url(re.compile("sense=s2"))
    settle(page)
    uses = page.get_by_role("table").first.get_by_role("link").first
    count = uses.text_content()
    uses.click()
    expect(page.locator(".concordance h3")).to_have_text(f"{count} uses")


def test_an_onset_and_two_groups_collocates_open_their_quotations(page, service):
    corpus = Corpus.create(service)
    corpus.upload(corpora.two_desks())
    corpus.train("mouse", senses=2)
    visit(page, corpus, "/words/mouse?view=groups&by=genre")
    see(page, "It was begun by Science in 1975.")
    page.get_by_text("Home: 1985").click()
    expect(page.locator("details .quotation .year")).to_have_text(["1985", "1985", "1986"])

    follow(page, "Collocates")
    see(page, "Two groups side by side")
    choose(page, "One group", "Science")
    choose(page, "The other", "Home")
    uses = page.get_by_role("table").filter(has_text="Uses in Home").locator("td:nth-child(4) a").first
    count = uses.text_content()
    uses.click()
    see(page, "genre: Home ×")
    expect(page.get_by_role("heading", name=f"{count} uses", exact=True)).to_be_visible()


def test_corpora_are_paged(page, service):
    for number in range(11):
        Corpus.create(service, f"paged-{number}")
    page.goto("/")
    follow(page, "Next →")
    see(page, re.compile(r"^11–\d+ of"))


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("/words/mouse?years=soon", "1900..1919"),
        ("/words/mouse?sense=s9", "no sense"),
        ("/documents/lost", "There is no document 'lost'."),
        ("/search?q=" + "a" * 1001, "The query may have at most 1,000 characters."),
        ("x", "There is no corpus"),
        ("/nowhere", "There is no such page."),
    ],
    ids=["years", "sense", "document", "query", "corpus", "page"],
)
def test_a_wrong_address_is_explained_without_the_api(page, stories, address, message):
    visit(page, stories, address)
    expect(page.get_by_role("alert")).to_contain_text(message)
    advice = re.sub(r"'s9'|\d+\.\.\d+", "", page.get_by_role("alert").text_content())  # these show what to type
    assert not ABOUT_THE_API.search(advice)
