import csv
import io
import random
import threading

import pytest
import sqlalchemy as sa

from app.corpora.tables import corpora
from app.senses.tables import readings
from app.surveys import job
from app.surveys.tables import survey_pieces
from app.upkeep.pruning import erase_texts, prune_readings
from app.upkeep.transfer import export_corpus, import_corpus
from tests import planted, sentences
from tests.client import Corpus, ended, ok, refusal, result, until
from tests.planted import SPANS


def surveyed(corpus, **settings):
    asked = SPANS | {"train": 0, "context": "window"} | settings
    return f"/surveys/{result(corpus.client, corpus.post('/surveys', **asked))['id']}"


def passing(corpus, path, **query):
    return [item["word"] for item in corpus.every(f"{path}/words", passes=True, **query)]


@pytest.fixture(scope="module")
def chronicle(client):
    corpus = Corpus.create(client)
    corpus.upload(planted.chronicle())
    return corpus


@pytest.fixture(scope="module")
def survey(chronicle):
    return surveyed(chronicle, train=1)


def test_every_word_is_screened_and_the_changed_one_leads(chronicle, survey):
    words = chronicle.every(f"{survey}/words", limit=25)
    assert {item["word"] for item in words} == {*planted.STEADY, "mouse", "union", "post"}
    changes = [item["score"] for item in words]
    assert changes == sorted(changes, reverse=True)
    assert passing(chronicle, survey)[:2] == ["mouse", "post"]
    assert "union" not in passing(chronicle, survey)
    assert "too little to tell from chance" in words[-1]["summary"]
    report = chronicle.get(survey)
    assert (report["status"], report["screened"], report["provisional"]) == ("complete", 63, False)
    assert report["passing"] == sum(change > report["cut_off"] for change in changes)
    assert (report["reference"]["documents"], report["settings"]["context"]) == (200, "window")
    assert "a shift of topic counts as a change" in report["warnings"][0]


def test_a_row_says_what_happened_and_opens_onto_its_quotations(chronicle, survey):
    [mouse] = chronicle.get(f"{survey}/words", limit=1)["items"]
    assert "0% of the sample in 1900..1949 and 100% in 1950..1999" in mouse["summary"]
    for topic, side in enumerate(("reference", "focus")):
        usage = mouse[side]
        assert usage["words"] and set(usage["words"]) <= set(planted.topic_words(topic))
        assert usage["uses"] == chronicle.get("/words/mouse/concordance", years=SPANS[side])["total"]
        quotation = usage["quotation"]
        text = chronicle.get(f"/documents/{quotation['document']}")["text"]
        assert text[quotation["start"] : quotation["end"]] == "mouse"
        assert (quotation["year"] >= 1950) == (side == "focus")


@pytest.fixture(scope="module")
def along_time(chronicle):
    return surveyed(chronicle, reference=None, focus=None)


def test_without_spans_each_word_gets_its_turning_point(chronicle, along_time):
    report = chronicle.get(along_time)
    assert (report["years"], report["interval"], report["settings"]["focus"]) == ("1900..1999", "1y", None)
    words = chronicle.every(f"{along_time}/words")
    assert passing(chronicle, along_time)[:2] == ["mouse", "post"]
    assert all(word["since_lower"] <= word["since"] <= word["since_upper"] for word in words)
    mouse = words[0]
    assert mouse["since_lower"] <= 1950 <= mouse["since_upper"] <= mouse["since_lower"] + 4
    assert mouse["since_date"] == str(mouse["since"])
    assert mouse["reference"]["quotation"]["year"] < 1950 <= mouse["focus"]["quotation"]["year"]
    assert mouse["focus"]["years"] == f"{mouse['since']}..1999" and mouse["focus"]["years"] in mouse["summary"]
    for usage in (mouse["reference"], mouse["focus"]):
        assert usage["uses"] == chronicle.get("/words/mouse/concordance", years=usage["years"])["total"]
    unchanged = {word for topic in range(7, planted.TOPIC_COUNT) for word in planted.topic_words(topic)}
    assert min(word["since_upper"] - word["since_lower"] for word in words if word["word"] in unchanged) > 20
    first = next(csv.DictReader(io.StringIO(chronicle.get(f"{along_time}/export").content.decode("utf-8-sig"))))
    assert (first["word"], first["since_date"]) == ("mouse", mouse["since_date"])


def test_new_and_vanished_words_are_dated(chronicle, along_time):
    [new], [vanished] = (chronicle.every(f"{along_time}/{name}") for name in ("new", "vanished"))
    assert (new["word"], vanished["word"]) == ("radio", "buggy")
    assert all(word["since_lower"] <= 1950 <= word["since_upper"] <= 1955 for word in (new, vanished))
    assert new["reference"]["uses"] == vanished["focus"]["uses"] == 0


def test_the_axis_is_that_of_a_subcorpus_and_a_span(chronicle):
    path = surveyed(chronicle, reference=None, focus=None, where={"genre": "letter"}, years="1910..1979")
    assert chronicle.get(path)["years"] == "1910..1979"
    mouse = chronicle.get(f"{path}/words")["items"][0]
    assert mouse["since_lower"] <= 1950 <= mouse["since_upper"] and "post" not in passing(chronicle, path)
    letters = chronicle.get("/words/mouse/concordance", years=mouse["focus"]["years"], where="genre:letter")
    assert mouse["focus"]["uses"] == letters["total"]


def test_the_best_words_are_trained_and_a_trained_one_is_left_alone(chronicle, survey):
    model = chronicle.get("/words/mouse/timeline")["model"]
    assert [item["model"] for item in chronicle.get(f"{survey}/words", limit=2)["items"]] == [model, None]
    again = result(chronicle.client, chronicle.post("/surveys", **SPANS, train=1, context="window"))
    assert (again["models"], again["skipped"]) == ([], [{"word": "mouse", "reason": "It is trained already."}])
    assert chronicle.get("/words/mouse/timeline")["model"] == model


def test_new_and_vanished_words_have_their_own_lists(chronicle, survey):
    [new], [vanished] = (chronicle.every(f"{survey}/{name}") for name in ("new", "vanished"))
    assert (new["word"], new["reference"]["quotation"], new["focus"]["quotation"]["match"]) == ("radio", None, "radio")
    assert vanished["word"] == "buggy" and "no use in 1950..1999" in vanished["summary"]


def test_an_export_has_every_row(chronicle, survey):
    rows = list(csv.DictReader(io.StringIO(chronicle.get(f"{survey}/export").content.decode("utf-8-sig"))))
    words = chronicle.every(f"{survey}/words")
    assert [(row["word"], float(row["score"])) for row in rows] == [
        (screened["word"], screened["score"]) for screened in words
    ]
    assert rows[0]["focus_left"] == words[0]["focus"]["quotation"]["left"]
    assert chronicle.get(f"{survey}/export", table="new", format="xlsx").content[:2] == b"PK"


def test_the_order_of_uploading_does_not_matter(chronicle, survey, corpus):
    documents = planted.chronicle()
    corpus.upload(documents[:150:-1])
    corpus.upload(documents[:151])

    def rows(surveyed, path):
        return [item | {"model": None} for item in surveyed.every(f"{path}/words")]

    assert rows(corpus, surveyed(corpus)) == rows(chronicle, survey)


def test_no_word_passes_once_dates_are_shuffled(corpus):
    documents = planted.chronicle()
    years = random.Random(0).sample([document["date"] for document in documents], len(documents))
    corpus.upload([document | {"date": year} for document, year in zip(documents, years, strict=True)])
    assert passing(corpus, surveyed(corpus)) == []
    assert passing(corpus, surveyed(corpus, reference=None, focus=None)) == []


def test_a_shift_of_genre_is_warned_of_and_can_be_held_constant(chronicle, survey):
    assert any('Set hold to "genre"' in warning for warning in chronicle.get(survey)["warnings"])
    held = surveyed(chronicle, hold="Genre")
    assert chronicle.get(held)["held"] == ["genre"]
    assert passing(chronicle, held)[0] == "mouse" and "post" not in passing(chronicle, held)
    for row in (chronicle.get(f"{held}/{name}")["items"][0] for name in ("words", "new")):
        assert row["focus"]["uses"] == chronicle.get(f"/words/{row['word']}/concordance", years=SPANS["focus"])["total"]
    impossible = chronicle.get(surveyed(chronicle, hold="era"))
    assert impossible["held"] == [] and any("could not hold era" in warning for warning in impossible["warnings"])


def test_two_subcorpora_are_compared_at_the_same_times(chronicle):
    parties = surveyed(chronicle, reference={"party": "left"}, focus={"party": ["Right"]})
    assert passing(chronicle, parties)[0] == "union" and "mouse" not in passing(chronicle, parties)
    genres = surveyed(chronicle, reference={"genre": "letter"}, focus={"genre": "speech"})
    assert chronicle.get(genres)["held"] == ["time"]
    assert passing(chronicle, genres)[0] == "post" and "mouse" not in passing(chronicle, genres)


def test_where_narrows_both_sides(chronicle):
    letters = surveyed(chronicle, where={"genre": "letter"})
    [mouse] = chronicle.every(f"{letters}/words", limit=1000)[:1]
    assert {mouse[side]["quotation"]["genre"] for side in ("reference", "focus")} == {"letter"}
    assert "mouse" in passing(chronicle, letters) and "post" not in passing(chronicle, letters)


def test_names_and_phrases_are_marked_and_can_be_left_out(corpus):
    def rewritten(document):
        text = document["text"].replace("mouse", "Mouse").replace("of post", "of fence post")
        return document | {"text": text} if document["date"] >= 1950 else document

    corpus.upload(list(map(rewritten, planted.chronicle())))
    path = surveyed(corpus)
    rows = {item["word"]: item for item in corpus.every(f"{path}/words")}
    assert (rows["mouse"]["marks"], rows["post"]["marks"], rows["post"]["phrase"]) == (
        ["name"],
        ["phrase"],
        "fence post",
    )
    kept = {item["word"] for item in corpus.every(f"{path}/words", without=["name", "phrase"])}
    assert set(rows) - kept == {"mouse", "post"}


def test_a_survey_outlives_changes_to_its_corpus(corpus):
    corpus.upload(planted.chronicle())
    path = surveyed(corpus)
    before = corpus.get(f"{path}/words", limit=1)
    ok(corpus.request("DELETE", f"/documents/{before['items'][0]['focus']['quotation']['document']}"))
    before["items"][0]["focus"]["quotation"] = None
    assert corpus.get(f"{path}/words", limit=1) == before
    assert corpus.get(path)["out_of_date"]
    ok(corpus.request("DELETE", path))
    assert corpus.get("/surveys")["total"] == 0
    assert "no survey" in refusal(corpus.request("GET", f"{path}/words"), 404)


def test_a_survey_moves_with_its_corpus(chronicle, survey, runtime, tmp_path):
    export_corpus(runtime.db, chronicle.name, tmp_path / "export")
    moved = Corpus(chronicle.client, import_corpus(runtime.db, tmp_path / "export", f"{chronicle.name}-moved"))
    oldest = moved.every("/surveys")[-1]
    assert moved.get(f"/surveys/{oldest['id']}/export").content == chronicle.get(f"{survey}/export").content


def test_with_the_encoder_a_new_sense_leads(encoder, corpus):
    corpus.upload(sentences.mouse())
    years = sorted(document["date"] for document in sentences.mouse())
    middle = years[len(years) // 2]
    path = surveyed(
        corpus, reference=f"{years[0]}..{middle - 1}", focus=f"{middle}..{years[-1]}", min_uses=4, context="auto"
    )
    assert corpus.get(path)["settings"]["context"] == "meanings"
    assert passing(corpus, path)[0] == "mouse"
    assert corpus.every(f"{path}/converted") == []


def test_a_later_survey_reads_only_what_is_new(encoder, corpus, runtime, monkeypatch):
    def stored():
        of_corpus = sa.select(corpora.c.id).filter_by(name=corpus.name).scalar_subquery()
        rows = runtime.db.all(sa.select(readings.c.places).filter_by(corpus_id=of_corpus))
        return [tuple(place) for row in rows for place in row.places.tolist()]

    def report(**settings):
        return corpus.get(surveyed(corpus, reference=None, focus=None, min_uses=4, context="auto", **settings))

    *earlier, last = sentences.mouse()
    corpus.upload(earlier)
    first = report()
    assert first["passages_read"] == first["passages"]
    corpus.upload([last])
    prune_readings(runtime.db, corpus.name)
    second = report()
    assert 0 < second["passages_read"] < second["passages"] / 10
    assert report()["passages_read"] == 0
    before = stored()
    assert len(before) == len(set(before))

    ok(corpus.request("DELETE", f"/documents/{last['id']}"))
    erase_texts(runtime, corpus.name)
    assert {place[0] for place in before} - {place[0] for place in stored()} == {max(before)[0]}

    monkeypatch.setattr("app.surveys.readings.MOST_KEPT", 1)
    late = {"years": f"{sorted(document['date'] for document in earlier)[len(earlier) // 2]}..2100"}
    report(**late)
    assert len(stored()) < 0.75 * len(before) and report(**late)["passages_read"] == 0

    for survey in corpus.every("/surveys"):
        ok(corpus.request("DELETE", f"/surveys/{survey['id']}"))
    prune_readings(runtime.db, corpus.name)
    assert stored() == []


def test_a_noun_that_became_a_verb_is_listed_apart(encoder, corpus):
    corpus.upload(sentences.impact())
    path = surveyed(corpus, reference="1900..1949", focus="1950..1999", min_uses=4, train=0, context="auto")
    [word] = corpus.every(f"{path}/converted")
    assert word["word"] == "impact"
    assert (word["reference"]["pos"], word["focus"]["pos"]) == ("NOUN", "VERB")
    assert word["reference"]["share"] == 0
    assert word["focus"]["quotation"]["document"].startswith("verb")
    assert word["summary"].startswith("It is a verb in 0% of the sample in 1900..1949")
    assert "impact" not in passing(corpus, path)


def test_first_results_come_early_and_stay_when_it_is_cancelled(chronicle, runtime, monkeypatch):
    released = threading.Event()
    conclude = job._STEPS["conclude"]
    monkeypatch.setitem(job._STEPS, "conclude", lambda task: released.wait(60) and conclude(task))
    started = ok(chronicle.post("/surveys", **SPANS, context="window"))
    path = f"/surveys/{started['id']}"
    early = until(lambda: (page := chronicle.get(f"{path}/words"))["total"] and page)
    assert early["provisional"] and early["items"][0]["word"] == "mouse"
    assert "Wait for its job" in refusal(chronicle.request("GET", f"{path}/new"), 409)
    ok(chronicle.client.post(f"/v1/jobs/{started['id']}/cancel"))
    released.set()
    assert ended(chronicle.client, started)["status"] == "cancelled"
    assert chronicle.get(path)["status"] == "stopped" and chronicle.get(f"{path}/words")["total"]
    until(lambda: not runtime.db.all(sa.select(survey_pieces.c.name).filter_by(survey_id=started["id"])))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"focus": "1940..1999"}, "overlap"),
        ({"focus": "2100..2200"}, "1900"),
        ({"focus": "late"}, "not a span"),
        ({"focus": {"party": "Left"}}, "two spans or two subcorpora"),
        ({"years": "1900..1910"}, "goes with two subcorpora"),
        ({"reference": {"party": "Left"}, "focus": {"party": "Left"}}, "has 0 of its own"),
        ({"focus": None}, "or neither"),
        ({"reference": None, "focus": None, "years": "1950"}, "of one time"),
        ({"reference": None, "focus": None, "min_uses": 10_000}, "lower min_uses"),
        ({"hold": "colour"}, "fields are"),
        ({"min_uses": 10_000}, "lower min_uses"),
    ],
)
def test_a_survey_that_cannot_be_made_is_refused_with_the_cause(chronicle, settings, cause):
    assert cause in refusal(chronicle.post("/surveys", **SPANS | settings), 422)
