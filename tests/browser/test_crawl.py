"""On the demo, a monthly corpus and a subcorpus, counts open as many lines, and agree with their percentages."""

import pytest

from app.processes.demo import documents
from tests import corpora
from tests.browser.crawl import Crawl, pages_of
from tests.client import Corpus, result, server
from tests.corpora import ANIMAL, DEVICE
from tests.editing import Editor

MOST = 3  # links of a kind


def edit_and_train_again(editor, date, **settings):
    """Leave a word with a sub-sense, a rejected sense, excluded and redated uses, and a second model."""
    largest, *_, smallest = sorted(sizes := editor.sizes(), key=sizes.get, reverse=True)
    uses = editor.uses(largest, 24, order="random")
    editor.edit("redate", uses=uses[20:23], date=date)
    editor.edit("exclude", uses=uses[22:])
    editor.train(seed=1, **settings)
    editor.edit("split", uses=uses[:20], parent=largest, name="a part")
    if len(editor.sizes()) > 3 and smallest in editor.sizes():
        editor.edit("reject", sense=smallest)


@pytest.fixture(scope="module")
def demo(browser, require_encoder, tmp_path_factory):
    """The demo's text, with a word whose sentences decide which tokens are its uses."""
    require_encoder()
    with server(f"sqlite:///{tmp_path_factory.mktemp('demo')}/a.db", SENSESCAN_ENCODER_FOLDER="") as client:
        corpus = Corpus.create(client)
        corpus.upload(list(documents()))
        corpus.train("plant", context="meanings")
        edit_and_train_again(Editor(corpus, "plant"), 1850, context="meanings")
        parties = {"reference": {"category": "Democratic"}, "focus": {"category": "Republican"}, "years": "1900..2020"}
        result(client, corpus.post("/surveys", **parties, context="window", train=0, min_uses=500), 600)
        yield corpus


@pytest.mark.parametrize("where", [None, "genre:written"], ids=["whole", "subcorpus"])
def test_the_demo(open_page, demo, where):
    pages = pages_of(demo, ["plant"], "category", reference="1790..1885", focus="1925..2015")
    crawl = Crawl(open_page(demo.client), MOST).through(demo, pages, where)
    assert crawl.faults == []
    assert crawl.followed > 100
    assert crawl.percentages > 50


def test_a_monthly_corpus_with_a_far_date_and_a_coarse_one(page, corpus):
    def in_sections(documents):
        return [each | {"genre": ("World", "Science")[at % 3 == 0]} for at, each in enumerate(documents)]

    strays = [{"text": "The cheese and a mouse.", "date": date, "genre": "World"} for date in (1820, 2020)]
    year = corpora.news("mouse", ANIMAL, 0, 52) + corpora.news("laptop", DEVICE, 0, 52)
    corpus.upload([*in_sections(year), *strays], insist=True)
    corpus.train("mouse")
    corpus.upload(in_sections(corpora.news("mouse", ANIMAL, 52, 8) + corpora.news("mouse", DEVICE, 52, 8, a_week=6)))
    result(corpus.client, corpus.post("/refresh"))
    edit_and_train_again(Editor(corpus), "2020-06-15", senses=2)
    result(corpus.client, corpus.post("/surveys", context="window", train=0))
    assert corpus.get("/alerts")["total"]
    pages = pages_of(corpus, ["mouse"], "genre", reference="2020-01..2020-05", focus="2020-11-20..2021-02-10")
    crawl = Crawl(page, MOST).through(corpus, pages)
    assert crawl.faults == []
    assert crawl.followed > 80
    assert crawl.percentages > 30
