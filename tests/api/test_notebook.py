"""`scan_core` alone gives what the service gives for the same documents."""

import pandas as pd
import pytest

import scan_core
from scan_core import FitOptions, Index, InputError, Periods, extract_snippets, fit
from tests import corpora, planted
from tests.client import Corpus, ok, result


class Twins:
    """The same documents in the service and in memory."""

    def __init__(self, client, documents):
        self.corpus = Corpus.create(client)
        self.corpus.upload(documents)
        self.frame = pd.DataFrame(documents)
        self.index = Index.build(self.frame)


@pytest.fixture(scope="module")
def chronicle(client):
    return Twins(client, [document | {"category": document["genre"]} for document in planted.chronicle()])


@pytest.fixture(scope="module")
def model(chronicle):
    chronicle.corpus.train("mouse", senses=2, interval_years=10)
    return fit(extract_snippets(chronicle.index, "mouse"), Periods(1900, 10, 10), FitOptions(senses=2))


def assert_same(frame, items, only_here=(), atol=1e-3):
    """Every column is a field of the items, with the same values up to the API's rounding."""
    assert items
    frame = frame.drop(columns=list(only_here))
    served = pd.DataFrame(items)[frame.columns].astype(frame.dtypes)
    pd.testing.assert_frame_equal(frame, served, atol=atol)


def test_novelty(chronicle, model):
    served = chronicle.corpus.get("/words/mouse/novelty", reference="1900..1949", focus="1980..1999")
    novelty = scan_core.novelty(model, chronicle.index, (1900, 1949), "1980..1999")
    for name in ("change", "p_value", "relevance", "presence", "warnings"):
        assert getattr(novelty, name) == pytest.approx(served[name], abs=1e-3)
    assert novelty.summary == served["reason"]["summary"] and "was born" in novelty.summary
    senses = [
        sense | {"reference_uses": sense["reference"]["uses"], "focus_uses": sense["focus"]["uses"]}
        for sense in served["senses"]
    ]
    assert_same(novelty.senses, senses)
    assert scan_core.novelty(model, chronicle.index, (1900, 1960), (1950, 1999)).change is None


def test_contrast(chronicle, model):
    served = chronicle.corpus.get("/words/mouse/contrast", by="genre")
    contrast = scan_core.contrast(model, chronicle.index, chronicle.frame["genre"])
    for name in ("difference", "by_chance", "p_value", "warnings"):
        assert getattr(contrast, name) == pytest.approx(served[name], abs=1e-3)
    shares = [{"value": group["value"], **sense} for group in served["values"] for sense in group["senses"]]
    assert_same(contrast.shares, shares, only_here=("sense", "label", "onset", "onset_lower", "onset_upper"))
    onsets = [(onset["date"], onset["lower"], onset["upper"]) for share in shares if (onset := share["onset"])]
    dated = contrast.shares.dropna(subset="onset")
    assert onsets and list(zip(dated.onset, dated.onset_lower, dated.onset_upper, strict=True)) == onsets
    assert_same(contrast.senses, served["senses"])


def test_counts_trends_collocates_and_search(chronicle):
    get = chronicle.corpus.get
    index = chronicle.index
    assert_same(
        scan_core.frequency(index, "radios", 20), get("/frequency", term="radios", interval_years=20)["periods"]
    )
    assert_same(scan_core.trends(index, "falling"), get("/trends", direction="falling", limit=1000)["items"])
    assert_same(scan_core.collocates(index, "mice", "left"), get("/words/mice/collocates", side="left")["items"])
    matches = scan_core.search(index, "radio mouse", "bm25")
    assert_same(matches, get("/search", q="radio mouse", weighting="bm25")["items"], only_here=["row"])
    assert chronicle.frame["id"][matches.row].tolist() == matches.document.tolist()


def test_lexical_change(client, chronicle):
    papers = Twins(client, corpora.papers())
    assert_same(scan_core.acronyms(papers.index), papers.corpus.get("/acronyms")["items"])
    assert_same(scan_core.tacit_terms(papers.index), papers.corpus.get("/tacit")["items"])
    assert_same(
        scan_core.replacements(chronicle.index, "buggy"), chronicle.corpus.get("/replacements", term="buggy")["items"]
    )
    assert scan_core.acronyms(chronicle.index).acronym.tolist() == []


def test_dating(chronicle):
    result(chronicle.corpus.client, chronicle.corpus.post("/dater", top=5))
    dater = scan_core.Dater(chronicle.frame, top=5)
    # Stored models are rounded, which can tip one held-out passage.
    assert_same(dater.accuracy(), chronicle.corpus.get("/dater")["methods"], atol=0.005)
    texts = ["The radio and the mouse.", "A buggy.", ""]
    served = ok(chronicle.corpus.post("/dates", snippets=[{"text": text} for text in texts], force=True))["items"]
    assert_same(dater.date(texts, force=True), served, only_here=["evidence"])
    assert dater.date(texts[0], force=True).evidence[0][0] == "radio" and len(repr(dater)) < 100
    assert dater.date(texts).year.dtype == "Int64"
    assert dater.date([]).empty and "empty" in dater.date([None]).reason[0]


def test_categories(chronicle):
    corpus = chronicle.corpus
    trained = result(corpus.client, corpus.post("/classifiers", algorithm="centroid"))["id"]
    classifier = scan_core.Classifier(chronicle.index, chronicle.frame["genre"], "centroid")
    assert_same(classifier.accuracy(), corpus.get(f"/classifiers/{trained}")["trials"])
    documents = chronicle.frame[["text", "date"]][::10]
    served = ok(corpus.post(f"/classifiers/{trained}/predictions", documents=documents.to_dict("records")))["items"]
    assert classifier.predict(documents) == [prediction["category"] for prediction in served]


def test_a_wrong_value_is_named(chronicle, model):
    index = chronicle.index
    with pytest.raises(InputError, match="direction cannot be 'up'"):
        scan_core.trends(index, "up")
    with pytest.raises(InputError, match="within must be at least 1"):
        scan_core.collocates(index, "mouse", within=0)
    with pytest.raises(InputError, match="one value for each of the 400 documents"):
        scan_core.contrast(model, index, "genre")
    for other in (chronicle.frame[:50], chronicle.frame[::-1]):
        with pytest.raises(InputError, match="not from this index"):
            scan_core.novelty(model, Index.build(other), 1900, 1910)
    with pytest.raises(InputError, match="0 documents have a `category`"):
        scan_core.Classifier(index, [None] * 400)
