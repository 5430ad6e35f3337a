import io
import random

import numpy as np
import pytest

from tests import corpora
from tests.client import Corpus, ended, ok, refusal, until
from tests.tour import SPANS


def test_a_new_sense_is_neither_quoted_nor_attested_before_it_exists(mouse):
    animal, device = mouse.get("/words/Mice/timeline")["senses"]
    assert {word["word"] for word in device["words"]} == set(corpora.DEVICE)
    assert device["uses"] == [0] * 8 + [50, 50]
    assert mouse.get("/words/mouse/uses", sense=device["id"])["items"][0]["year"] == 1980
    for sense in (animal, device):
        fifties = mouse.get(f"/words/mouse/senses/{sense['id']}/words", words=100)["periods"][5]
        assert {word["word"] for word in fifties["words"]} == (set(corpora.ANIMAL) if sense is animal else set())


def test_every_cell_of_a_timeline_opens_onto_its_quotations(mouse):
    timeline = mouse.get("/words/mouse/timeline")
    texts = {item["id"]: item for item in corpora.mouse()}
    assert sum(sum(sense["uses"]) for sense in timeline["senses"]) == len(texts)
    for sense in timeline["senses"]:
        for period, count in zip(timeline["periods"], sense["uses"], strict=True):
            uses = mouse.every(
                "/words/mouse/uses", sense=sense["id"], years="{start}..{end}".format(**period), limit=20
            )
            assert len({use["document"] for use in uses}) == len(uses) == count
            for use in uses:
                source = texts[use["document"]]
                assert source["text"][use["start"] : use["end"]] == use["match"] == "mouse"
                assert use["left"] + use["match"] + use["right"] == source["text"]
                assert (use["author"], use["title"], use["meta"]) == (source["author"], source["title"], source["meta"])


def test_novelty_finds_the_new_sense(mouse):
    found = mouse.get("/words/mouse/novelty", **SPANS)
    assert found["relevance"] > 0.9 and found["change"] > 0.3 and found["p_value"] < 0.01
    assert (found["senses"][1]["status"], found["senses"][1]["since"]) == ("born", 1980)
    assert mouse.get("/novelty", **SPANS)["items"][0]["change"] == found["change"]
    assert mouse.get("/words/mouse/novelty", reference="1900..1929", focus="1940..1969")["p_value"] > 0.05


def test_phi_and_psi_download(mouse):
    timeline = mouse.get("/words/mouse/timeline")
    arrays = np.load(io.BytesIO(mouse.get(f"/models/{timeline['model']}/parameters").content))
    assert arrays["phi"][:, 1] == pytest.approx(timeline["senses"][1]["share"], abs=1e-6)
    assert arrays["psi"].shape == (10, 2, 20) and "cursor" in arrays["vocabulary"]


def test_periods_without_text_have_no_uses_and_no_nan(corpus):
    corpus.upload(corpora.dated("mouse", [*range(1800, 1810), *range(1850, 1860)]))
    corpus.train("mouse", interval_years=10, senses=2)
    timeline = corpus.get("/words/mouse/timeline")
    assert [period["uses"] for period in timeline["periods"]] == [10, 0, 0, 0, 0, 10]
    assert [len(sense["share"]) for sense in timeline["senses"]] == [6, 6]
    for sense in timeline["senses"]:
        assert all(
            0 <= a <= b <= c <= 1 for a, b, c in zip(sense["lower"], sense["share"], sense["upper"], strict=True)
        )


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["-120..-110", "1590..1610", "1893-06", "-5", -5], {-120: 1, -10: 2, 1600: 1, 1890: 1}),
        (["1899-12-31", "1900-01-01", "1900", 1900, "1909-12-31"], {1890: 1, 1900: 4}),
    ],
)
def test_each_use_counts_once(corpus, dates, expected):
    corpus.upload(corpora.dated("mouse", dates))
    corpus.train("mouse", interval_years=10, senses=1)
    periods = corpus.get("/words/mouse/timeline")["periods"]
    assert {period["start"]: period["uses"] for period in periods if period["uses"]} == expected
    whole = f"{periods[0]['start']}..{periods[-1]['end']}"
    assert corpus.get("/words/mouse/uses", years=whole) == corpus.get("/words/mouse/uses")


def test_one_sense_fitted_with_eight_reports_no_new_sense(corpus):
    corpus.upload(corpora.dated("mouse", [*range(1900, 2000)] * 4))
    corpus.train("mouse", senses=8)
    assert {sense["status"] for sense in corpus.get("/words/mouse/novelty", **SPANS)["senses"]} == {"stable"}


def test_a_batch_skips_what_it_cannot_train_and_models_never_change(corpus):
    corpus.upload([*corpora.mouse(), {"text": "One unicorn.", "date": 1950}])
    first = corpus.train("unicorn", "Mice", "mouse", "!!", "griffin", "cheese", senses=2)
    assert [model["word"] for model in first["models"]] == ["mouse", "cheese"]
    assert {item["word"] for item in first["skipped"] if item["reason"]} == {"unicorn", "!!", "griffin"}
    before = corpus.get("/words/mouse/uses")
    ok(corpus.request("DELETE", "/documents/animal-1900-0"))
    newest = corpus.train("mouse", senses=3)["models"][0]["id"]
    assert corpus.get("/words/mouse/uses", model=first["models"][0]["id"])["items"][0] == before["items"][1]
    listed = corpus.get("/words/mouse/models")["items"]
    assert [(model["senses"], model["uses"], model["out_of_date"]) for model in listed] == [
        (3, 399, False),
        (2, 399, True),
    ]
    ok(corpus.request("DELETE", f"/models/{newest}"))
    assert len(corpus.get("/words/mouse/timeline")["senses"]) == 2


@pytest.mark.parametrize(
    ("path", "query", "status", "cure"),
    [
        ("/words/griffin/timeline", {}, 404, "does not occur"),
        ("/words/cheese/timeline", {}, 404, "POST"),
        ("/words/mouse/timeline", {"model": "x"}, 404, "lists its models"),
        ("/words/mouse/uses", {"sense": "x"}, 404, "“hole, grain, cheese” (s1), “icon, cable, keyboard” (s2)"),
        ("/words/mouse/uses", {"years": "then"}, 422, "1900..1919"),
        ("/words/mouse/uses", {"limit": 1001}, 422, "1000"),
        ("/words/a%00/timeline", {}, 422, "NUL"),
        ("/novelty", {"reference": "1700..1750", "focus": "1980..1999"}, 422, "within 1900..1999"),
    ],
)
def test_a_bad_read_says_what_to_do(mouse, path, query, status, cure):
    assert cure in refusal(mouse.request("GET", path, params=query), status)


@pytest.mark.parametrize(
    "options",
    [
        {"senses": 0},
        {"words": ["griffin"]},
        {"words": []},
        {"top": 3},
        {"start_year": 2100},
        {"end_year": 1000},
        {"sense": 2},
    ],
)
def test_bad_training_is_refused_before_any_job(mouse, options):
    before = ok(mouse.client.get("/v1/jobs"))["total"]
    refusal(mouse.post("/models", **{"words": ["mouse"]} | options), 422)
    assert ok(mouse.client.get("/v1/jobs"))["total"] == before


def test_a_word_with_50000_uses_reports_progress_and_can_be_cancelled(client, mouse):
    rng = random.Random(0)
    words = [f"w{number}" for number in range(3000)]
    corpus = Corpus.create(client, pipeline="verbatim")
    texts = (" ".join(f"big {' '.join(rng.choices(words, k=10))}" for _ in range(500)) for _ in range(100))
    corpus.upload([{"text": text, "date": 1900 + at} for at, text in enumerate(texts)])
    job = ok(corpus.post("/models", words=["big"], senses=50, window=30))
    until(lambda: 0 < ok(client.get(f"/v1/jobs/{job['id']}"))["progress"] < 1)
    assert mouse.get("/words/mouse/timeline")["word"] == "mouse"
    ok(client.post(f"/v1/jobs/{job['id']}/cancel"))
    assert ended(client, job)["status"] == "cancelled"
    runtime = client.app.state.runtime
    until(lambda: runtime.queue.retrieve_workflow(f"{job['id']}/0").get_status().status == "SUCCESS")
    assert corpus.get("/models")["total"] == 0


def test_new_sentences_get_a_sense_or_a_reason(mouse):
    snippets = [
        {"id": 1, "text": "Two mice ate the cheese in the barn."},
        {"id": 2, "text": "Click the Mouse to move the cursor.", "date": 1990},
        {"id": 3, "text": "No such word."},
        {"id": 4, "text": "A mouse. Click it to move the cursor.", "start": 15, "end": 17},
        {"id": 5, "text": "A mouse.", "date": "soon"},
    ]
    items = ok(mouse.post("/words/mouse/disambiguations", snippets=snippets))["items"]
    assert [(item["id"], item["sense"]) for item in items] == [(1, "s1"), (2, "s2"), (3, None), (4, "s2"), (5, None)]
    assert items[3]["start"] == 15 and "cursor" in items[1]["evidence"] and "not a date" in items[4]["reason"]


def test_engines_priors_and_genres_can_be_asked_for(corpus):
    corpus.upload(corpora.mouse())
    corpus.train("mouse", by_genre=True)
    timeline = corpus.get("/words/mouse/timeline")
    assert [genre["genre"] for genre in timeline["genres"]] == ["fiction", "news"]
    assert [sense["stability"] > 0.9 for sense in timeline["senses"]] == [True, True]
    corpus.train("mouse", engine="gibbs", iterations=50, priors={"word_precision": 3})
    newest = corpus.get("/words/mouse/models")["items"][0]
    assert newest["settings"]["priors"]["word_precision"] == 3 and newest["diagnostics"]["sweeps"] == 50
    assert "fast" in refusal(corpus.post("/models", words=["mouse"], engine="gibbs", by_genre=True), 422)
