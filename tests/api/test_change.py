import random

from tests import corpora
from tests.client import refusal
from tests.tour import SPANS


def test_a_change_comes_with_its_year_its_reason_and_a_quotation(mouse):
    found = mouse.get("/words/mouse/novelty", **SPANS)
    old, new = found["senses"]
    assert (new["status"], new["since"], new["usage"], new["reference"]["uses"]) == ("born", 1980, "more", 0)
    assert old["status"] == "falling" and found["p_value"] == 0.001
    assert found["reason"]["sense"] == new["id"] and found["reason"]["quotation"]["year"] >= 1980
    assert set() < set(found["reason"]["words"]) <= set(corpora.DEVICE)


def test_a_sense_that_keeps_its_rate_is_only_outgrown(corpus):
    filler = [{"text": f"Rain fell on the hills in {y}. " * 10, "date": y} for y in range(1900, 1980)]
    corpus.upload(corpora.mouse() + filler)
    corpus.train("mouse", senses=2)
    old = corpus.get("/words/mouse/novelty", **SPANS)["senses"][0]
    assert (old["status"], old["usage"], old["outgrown"]) == ("falling", "steady", True)


def test_the_changed_word_heads_the_ranking(corpus):
    rng = random.Random(1)
    steady = ["rat", "vole", "shrew", "mole", "stoat", "ferret"]
    others = [{"text": corpora.sentence(rng, w, corpora.ANIMAL), "date": y} for w in steady for y in range(1900, 2000)]
    corpus.upload(corpora.mouse() + others)
    corpus.train("mouse", "cursor", *steady)
    first, *rest, last = corpus.every("/novelty", **SPANS, limit=3)
    assert first["word"] == "mouse" and first["percentile"] == 100 and first["p_value"] < first["q_value"] < 0.05
    assert {item["word"] for item in rest} == set(steady)
    assert all(item["change"] < first["change"] / 3 and item["q_value"] > 0.05 for item in rest)
    assert (last["word"], last["change"], last["presence"]) == ("cursor", None, "appeared")


def test_keywords_and_words_that_come_and_go(mouse):
    assert {item["word"] for item in mouse.every("/keywords", **SPANS, only="appeared")} == set(corpora.DEVICE)
    assert mouse.every("/keywords", **SPANS, only="vanished") == []
    gone = mouse.every("/keywords", reference=SPANS["focus"], focus=SPANS["reference"], only="vanished")
    assert len(gone) == 10 and all(item["focus_count"] == 0 < item["reference_count"] for item in gone)


def test_a_sense_that_rests_on_one_reprinted_article_says_so(corpus):
    article = "Click the screen button with a mouse, then the cursor menu icon."
    reprints = [{"id": f"copy-{at}", "text": article, "date": 1950 + at} for at in range(50)]
    corpus.upload(corpora.dated("mouse", range(1800, 2000)) + reprints)
    corpus.train("mouse", senses=2)
    assert [sense["flags"] for sense in corpus.get("/words/mouse/timeline")["senses"]] == [
        [],
        ["one_source", "reprints"],
    ]


def test_wordnet_confirms_the_new_sense_or_says_how_to_get_it(mouse, runtime, monkeypatch):
    found = mouse.get("/words/mouse/wordnet", **SPANS)
    assert [sense["synset"] for sense in found["senses"]] == ["mouse.n.01", "mouse.n.02"]
    assert found["confirmed"] and found["novel_sense"] == found["senses"][1]["id"]
    monkeypatch.setattr(runtime.settings, "wordnet_folder", "nowhere")
    assert "wordnet-base" in refusal(mouse.request("GET", "/words/mouse/wordnet"), 422)


def test_a_sense_that_was_in_use_all_along_is_not_novel(mouse, corpus):
    before_the_device = mouse.get("/words/mouse/wordnet", reference="1900..1919", focus="1920..1949")
    corpus.upload(corpora.mouse())
    corpus.train("mouse", senses=1, interval_years=10)
    only_sense = corpus.get("/words/mouse/wordnet", **SPANS)
    for found in (before_the_device, only_sense):
        assert found["senses"][0]["synset"] and (found["novel_sense"], found["confirmed"]) == (None, None)
