"""Each chart, saved in each format."""

import base64
import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests import corpora
from tests.browser.steps import button, fill, follow, press, visit
from tests.client import Corpus, result

# The size of a PNG as the browser decodes it, and the number of its pixels that are neither white nor grey.
MEASURE = """async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const coloured = data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 40).length;
    return { width: image.width, height: image.height, coloured };
}"""


@pytest.fixture(scope="module")
def stories(service):
    corpus = Corpus.create(service)
    corpus.upload(corpora.mouse())
    corpus.train("mouse", senses=2, interval_years=10)
    return corpus


def saved(page, format, suffix):
    with page.expect_download() as download:
        button(page, format).first.click()
    assert download.value.suggested_filename.endswith(suffix)
    return download.value.path().read_bytes()


def saved_chart(page):
    """The rows of the chart's data and the texts of its drawing, once its three files are found to agree."""
    spec = json.loads(saved(page, "Vega-Lite", ".json"))
    expect(page.get_by_role("img", name=spec["description"], exact=True)).to_be_visible()

    drawing = ElementTree.fromstring(saved(page, "SVG", ".svg"))
    texts = " ".join("".join(text.itertext()) for text in drawing.findall(".//{*}text"))
    assert spec["description"] in texts

    picture = saved(page, "PNG", ".png")
    assert picture.startswith(b"\x89PNG")
    measured = page.evaluate(MEASURE, base64.b64encode(picture).decode())
    assert measured["width"] == pytest.approx(2 * float(drawing.get("width")), abs=2)
    assert measured["height"] == pytest.approx(2 * float(drawing.get("height")), abs=2)
    assert measured["coloured"] > 1000
    return spec["layer"][0]["data"]["values"], texts


def test_a_words_chart_is_saved_with_its_senses_and_its_subcorpus(page, stories):
    visit(page, stories, "/words/mouse?where=genre:news")
    rows, texts = saved_chart(page)
    senses = stories.get("/words/mouse/timeline", where="genre:news")["senses"]
    assert "news" in texts
    for sense in senses:
        assert sense["label"] in texts
        uses = {row["years"]: row["uses"] for row in rows if row["sense"] == sense["id"]}
        assert sum(uses.values()) == sum(sense["uses"])


def test_the_kind_of_chart_that_is_chosen_is_the_one_saved(page, stories):
    visit(page, stories, "/words/mouse")
    follow(page, "Per million")
    expect(page.get_by_role("img", name="The senses of mouse")).to_contain_text("million")
    rows, _ = saved_chart(page)
    assert max(row["value"] for row in rows) > 1000


def test_a_chart_of_frequencies_is_saved_with_each_term(page, stories):
    visit(page, stories, "/trends?terms=mouse,cat")
    rows, texts = saved_chart(page)
    for term in ("mouse", "cat"):
        assert term in texts
        uses = {row["years"]: row["uses"] for row in rows if row["term"] == term}
        assert sum(uses.values()) == stories.get("/frequency", term=term)["count"]


def test_the_chart_of_a_date_is_saved(page, corpus):
    corpus.upload(corpora.papers())
    result(corpus.client, corpus.post("/dater"))
    visit(page, corpus, "/dating")
    fill(page, "Text", corpora.papers()[0]["text"])
    press(page, "Date it")
    rows, _ = saved_chart(page)
    assert sum(row["top"] for row in rows) == pytest.approx(1, abs=0.01)
