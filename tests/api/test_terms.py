import math

import pytest

from tests import corpora
from tests.client import Corpus, ok, refusal, result


@pytest.fixture(scope="module")
def papers(client):
    corpus = Corpus.create(client)
    corpus.upload(corpora.papers())
    return corpus


def test_a_rate_is_positive_or_zero_or_null(corpus):
    corpus.upload([{"text": text, "date": year} for year, text in ((1900, "a cat"), (1901, "a dog"), (1903, "cats"))])
    periods = corpus.get("/frequency", term="cat", interval_years=1)["periods"]
    assert [period["per_million"] for period in periods] == [500_000, 0, None, 1_000_000]
    assert periods[1]["lower"] == 0 < periods[1]["upper"]


def test_frequency_concordance_and_training_agree_on_a_phrase(corpus):
    spellings = ("ice cream", "ice-cream", "Ice creams")
    corpus.upload(
        [
            document | {"id": None}
            for at, word in enumerate(spellings)
            for document in corpora.dated(word, range(1900, 1910), seed=at)
        ]
    )
    corpus.upload([{"text": "On the ice. Cream was served.", "date": 1905}])
    corpus.train("Ice-Cream")
    assert corpus.get("/frequency", term="ice creams")["count"] == 30
    assert corpus.get("/words/ice cream/concordance")["total"] == corpus.get("/words/ice-cream/uses")["total"] == 30


def test_a_set_of_forms_goes_by_its_name(corpus):
    corpus.upload(corpora.dated("colour", range(1900, 1920)) + corpora.dated("color", range(1920, 1930)))
    corpus.train({"name": "COLOUR", "forms": ["colour", "color"]})
    assert corpus.get("/words/COLOUR/uses")["total"] == corpus.get("/frequency", term="color|colours")["count"] == 30
    assert [item["word"] for item in corpus.every("/words", prefix="Colo")] == ["COLOUR", "colour", "color"]
    noun = {"word": "color", "pos": "NOUN"}
    assert "no parts of speech" in refusal(corpus.post("/models", words=[noun], context="window"), 422)


def test_trends_open_onto_their_quotations(papers):
    rising, falling = (papers.get("/trends", direction=way, limit=3)["items"] for way in ("rising", "falling"))
    assert rising[0]["term"] == "database"
    assert {item["term"] for item in falling} == {"data base", "artificial intelligence", "neural network"}
    assert all(
        papers.get(f"/words/{trend['term']}/concordance", exact=True)["total"] == trend["count"]
        for trend in rising + falling
    )
    last = papers.get("/trends/periods", interval_years=10, terms=5)["items"][-1]
    assert {item["term"] for item in last["terms"]} >= {"database", "ai"}


def test_planted_changes_are_found_with_counts_and_quotations(papers):
    [acronym] = papers.every("/acronyms")
    assert (acronym["acronym"], acronym["expansion"]) == ("AI", "artificial intelligence") and abs(
        acronym["overtook"] - 1990
    ) < 3
    assert sum(period["count"] for period in acronym["acronym_periods"]) == acronym["acronym_count"]
    pair = papers.every("/replacements", term="Data bases")[0]
    assert (
        [quotation["match"] for quotation in pair["quotations"]]
        == [pair["old"], pair["new"]]
        == ["data base", "database"]
    )
    assert pair["old_counts"]["before"] > 10 * pair["old_counts"]["after"] and abs(pair["year"] - 1990) <= 3
    assert {pair["new"] for pair in papers.every("/replacements")} == {"database", "ai"}
    [tacit] = papers.every("/tacit")
    assert tacit["term"] == "neural network" and set() < set(tacit["implied_by"]) < set(
        corpora.TOPICS["learning"].split()
    )


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_found_once_dates_are_shuffled(corpus, seed):
    corpus.upload(corpora.papers(seed, shuffled=True))
    assert corpus.every("/acronyms", overtook=True) == corpus.every("/replacements") == corpus.every("/tacit") == []


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("artificial intelligence", "now abbreviated"),
        ('"data base"', "now called something else"),
        ("neural networks", "now tacit"),
    ],
)
def test_search_groups_what_the_query_is_called_now(papers, query, heading):
    group = {listed["heading"]: listed for listed in papers.get("/search", q=query, group=True)["groups"]}[heading]
    assert group["items"] and all(item["year"] >= group["since"] for item in group["items"])


def test_time_weighting_lifts_the_seminal_paper_and_the_late_review(corpus):
    def paper(name, year, word, times):
        return {"id": name, "date": year, "text": "A study of things. " + f"We use a {word}. " * times}

    boom = [paper(f"boom-{year}-{at}", year, "laser", 3 + at % 2) for year in range(1965, 1975) for at in range(6)]
    others = [paper(f"other-{year}-{at}", year, "lamp", 1) for year in range(1960, 1981) for at in range(6)]
    corpus.upload(
        [
            *boom,
            *others,
            paper("seminal", 1960, "laser", 3),
            paper("review", 1980, "lasers", 3),
            paper("x", 1970, "laser", 1),
        ]
    )
    first, second = corpus.get("/search", q="the laser")["items"][:2]
    assert [(match["document"], match["standing"]) for match in (first, second)] == [
        ("seminal", "seminal"),
        ("review", "review"),
    ]
    assert {second["passage"]["text"][start:end] for start, end in second["passage"]["highlights"]} == {"lasers"}
    for weighting in ("tfidf", "bm25"):
        assert corpus.get("/search", q="laser", weighting=weighting)["items"][1]["document"].startswith("boom")
    assert corpus.get("/search", q="laser", years="1976..1990")["total"] == 1


def test_a_search_can_keep_to_one_sense_and_one_genre(mouse):
    device = mouse.get("/words/mouse/timeline")["senses"][1]["id"]
    found = mouse.every("/search", q="mouse cat", sense=device, genre="News")
    assert found and all(item["document"].startswith("device") and item["genre"] == "news" for item in found)
    assert "fiction" in refusal(mouse.request("GET", "/search", params={"q": "mouse", "genre": "verse"}), 422)


def test_a_search_by_sense_in_a_subcorpus_scores_as_a_plain_search_there(corpus):
    """Every use has the one sense, so asking for it must change nothing."""
    texts = [
        {"id": f"{genre}-{word}-{at}", "text": f"The {word} ate cheese {at}.", "date": 1900, "genre": genre}
        for genre, word, count in (("news", "mouse", 2), ("news", "rat", 4), ("fiction", "mouse", 30))
        for at in range(count)
    ]
    corpus.upload(texts)
    corpus.train("mouse", senses=1)
    plain = corpus.every("/search", q="mouse", where="genre:news")
    assert [item["score"] for item in plain] == pytest.approx([math.log(6 / 2)] * 2)
    assert corpus.every("/search", q="mouse", where="genre:news", sense="s1") == plain


def test_a_classifier_learns_reports_predicts_and_fills(corpus):
    def note(year, word, at):
        return {"id": f"{year}-{word}-{at}", "text": f"A note on the {word}.", "date": year}

    labels = {
        (1990, "web"): "spiders",
        (1990, "net"): "computing",
        (2000, "web"): "computing",
        (2000, "net"): "spiders",
    }
    corpus.upload([note(*key, at) | {"category": label} for key, label in labels.items() for at in range(15)])
    corpus.upload([note(2000, "web", "unlabelled")])
    path = f"/classifiers/{result(corpus.client, corpus.post('/classifiers'))['id']}"
    report = corpus.get(path)
    assert report["accuracy"]["without_time"] < 0.6 and report["accuracy"]["with_modification"] == 1
    assert {
        (item["year"], item["term"]): item["category"] for item in report["modified_terms"]
    }.items() >= labels.items()
    found = ok(corpus.post(f"{path}/predictions", documents=[note(1990, "web", 0), {"id": 7, "text": "web"}]))["items"]
    assert found[0]["category"] == "spiders" and found[1]["id"] == 7 and "date" in found[1]["reason"]
    assert result(corpus.client, corpus.post(f"{path}/fill"))["filled"] == 1
    assert corpus.get("/documents/2000-web-unlabelled")["predicted_category"] == "computing"


@pytest.mark.parametrize("path", ["/trends/periods", "/acronyms", "/replacements", "/tacit", "/statistics", "/words"])
@pytest.mark.parametrize("text", ["Word.", "of the", "..."])
def test_a_tiny_corpus_gives_an_answer_or_a_reason(corpus, path, text):
    assert corpus.request("GET", path).status_code in (200, 422)
    corpus.upload([{"text": text, "date": 1900}])
    assert corpus.request("GET", path).status_code in (200, 422)
