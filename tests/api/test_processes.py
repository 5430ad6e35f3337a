"""Tests with real `sensescan` processes."""

from tests import corpora
from tests.client import Corpus, server
from tests.tour import SPANS


def test_a_model_outlives_a_restart_and_does_not_depend_on_process_or_upload_order(database_url):
    def reading(corpus):
        model = corpus.get("/words/mouse/timeline")["model"]
        novelty = corpus.get("/words/mouse/novelty", **SPANS)
        return (
            corpus.get(f"/models/{model}/parameters", format="json"),
            corpus.get("/words/mouse/uses"),
            novelty["change"],
        )

    documents = corpora.mouse()
    with server(database_url, PYTHONHASHSEED="1", SENSESCAN_THREADS="1") as client:
        first = Corpus.create(client, "first")
        first.upload(documents)
        first.train("mouse", senses=4)
        expected = reading(first)
    with server(database_url, PYTHONHASHSEED="2", SENSESCAN_THREADS="3") as client:
        assert reading(Corpus(client, "first")) == expected
        second = Corpus.create(client, "second")
        second.upload(documents[:150:-1])
        second.upload(documents[150::-1])
        second.train("cat", "mouse", senses=4)
        assert reading(second) == expected
