"""A word's uses are those that its sentences give it, in every view."""

import csv
import io

import pytest

from scan_core.encoder.catalogue import SMALL_MULTILINGUAL
from tests import sentences
from tests.client import Corpus, ok, refusal, result

pytestmark = pytest.mark.usefixtures("encoder")

WHO = ["He", "She", "The soldiers", "My father", "The guests"]
PLACES = ["the room", "the city", "the house", "the harbour"]
KINDS = {
    "leave": ([f"{who} will" for who in WHO], ["leave"], [f"{place} tomorrow." for place in PLACES]),
    "left": (WHO, ["left"], [f"{place} at dawn." for place in PLACES]),
    "side": ([f"{who} pointed to the" for who in WHO], ["left"], ["side.", "bank of the river.", "wing."]),
    "leaves": (
        ["The green", "The dry", "The yellow"],
        ["leaves"],
        ["of the oak fell.", "were on the tree.", "rustled."],
    ),
}
COUNTS = {"leave": 12, "left": 14, "side": 6, "leaves": 5}


def documents():
    composed = (sentences.composed(kind, KINDS[kind], range(1900, 1900 + count)) for kind, count in COUNTS.items())
    return [each | {"genre": "odd" if each["date"] % 2 else "even"} for kind in composed for each in kind]


def train(corpus, *words, **options):
    return result(corpus.client, corpus.post("/models", words=words, **options))


def counts(items):
    return {item["form"]: item["count"] for item in items}


def set_aside(answer):
    return {(item["form"], item["word"] or item["pos"]): item["count"] for item in answer["set_aside"]}


def totals(corpus, word, **query):
    """The number of a word's uses in each view."""
    timeline = corpus.get(f"/words/{word}/timeline", **query)
    listed = {item["word"]: item["count"] for item in corpus.every("/words", trained=True, **query)}
    return {
        "timeline": sum(period["uses"] for period in timeline["periods"]),
        "forms": sum(counts(timeline["forms"]).values()),
        "uses": corpus.get(f"/words/{word}/uses", **query)["total"],
        "export": len(corpus.get(f"/words/{word}/export", **query).text.splitlines()) - 1,
        "concordance": corpus.get(f"/words/{word}/concordance", **query)["total"],
        "frequency": corpus.get("/frequency", term=word, **query)["count"],
        "search": corpus.get("/search", q=word, **query)["total"],
        "collocates": corpus.get(f"/words/{word}/collocates", **query)["uses"],
        "words": listed[word],
    }


def tagged(corpus, word, *texts):
    snippets = [text if isinstance(text, dict) else {"text": text} for text in texts]
    return ok(corpus.post(f"/words/{word}/disambiguations", snippets=snippets))["items"]


@pytest.fixture
def departures(corpus):
    corpus.upload(documents())
    return corpus


def test_an_untrained_word_is_counted_by_spelling_and_shows_what_it_shares(departures):
    frequency = departures.get("/frequency", term="leave")
    assert counts(frequency["forms"]) == {"leave": 12, "leaves": 5}
    assert frequency["set_aside"] == []
    assert frequency["shared"] == [
        {"form": "left", "count": 20, "words": ["left"], "counted": False},
        {"form": "leaves", "count": 5, "words": ["leaf"], "counted": True},
    ]


def test_a_trained_word_has_the_same_uses_in_every_view(departures):
    departures.get("/words/leave/concordance")  # so that any stale cache would show
    [model] = train(departures, "leave")["models"]
    for answer in departures.get("/words/leave/timeline"), departures.get("/words/leave/concordance"):
        assert counts(answer["forms"]) == {"left": 14, "leave": 12}
        assert set_aside(answer) == {("left", "left"): 6, ("leaves", "leaf"): 5}
    assert departures.get(f"/models/{model['id']}")["uses"] == 26
    assert set(totals(departures, "leave").values()) == {26}
    assert set(totals(departures, "leave", where="genre:odd").values()) == {13}
    odd = departures.get("/words/leave/timeline", where="genre:odd")
    assert set_aside(odd) == {("left", "left"): 3, ("leaves", "leaf"): 2}
    assert departures.get("/frequency", term="leave", without="left")["count"] == 12

    departures.train("leave", min_count=1)
    assert set(totals(departures, "leave").values()) == {17}


def test_unread_documents_follow_their_forms_and_corrected_ones_keep_their_decisions(departures):
    train(departures, "leave")
    side = departures.get("/documents/side-1900")
    ok(departures.request("PUT", "/documents/side-1900", json={"text": f"Look. {side['text']}", "date": 1900}))
    assert departures.get("/frequency", term="leave")["warnings"] == []
    departures.upload([{"text": "They left the farm, and leave the leaves to rot.", "date": 1910}])
    ok(departures.request("DELETE", "/documents/leaves-1900"))
    frequency = departures.get("/frequency", term="leave")
    assert counts(frequency["forms"]) == {"left": 15, "leave": 13}
    assert set_aside(frequency) == {("left", "left"): 6, ("leaves", "leaf"): 5}
    assert "has not read 2 of these" in frequency["warnings"][0]
    assert set_aside(departures.get("/words/leave/timeline")) == {("left", "left"): 6, ("leaves", "leaf"): 4}


def test_new_sentences_are_told_apart_in_the_same_way(departures):
    train(departures, "leave")
    verb, second, plant, marked = tagged(
        departures,
        "leave",
        "He left the room.",
        "She raised her left hand and left the hall.",
        "The leaves of the tree were green.",
        {"text": "The leaves of the tree were green.", "start": 4, "end": 10},
    )
    assert (verb["start"], verb["pos"]) == (3, "VERB")
    assert second["start"] == 29
    assert plant["sense"] is None
    assert "belong to 'leaf'" in plant["reason"]
    assert (marked["start"], marked["pos"], marked["none_of_these"]) == (4, "NOUN", True)


def test_one_part_of_speech_is_trained_on_plain_text(corpus):
    nouns = (["She went to", "He robbed", "They work at", "We own"], ["the bank", "a bank"], ["in town.", "today."])
    verbs = (["They", "We", "Farmers"], ["bank"], ["their money here.", "on a good harvest."])
    corpus.upload(sentences.composed("n", nouns, range(1900, 1914)) + sentences.composed("v", verbs, range(1900, 1904)))
    noun = {"word": "bank", "pos": "NOUN"}
    assert '"meanings"' in refusal(corpus.post("/models", words=[noun], context="window"), 422)
    assert "NOUN, NUM" in refusal(corpus.post("/models", words=[noun | {"pos": "thing"}]), 422)

    train(corpus, noun, "bank")
    assert set(totals(corpus, "bank_noun").values()) == {14}
    assert set_aside(corpus.get("/words/bank_noun/timeline")) == {("bank", "VERB"): 4}
    assert "part of speech VERB" in tagged(corpus, "bank_noun", "We bank our wages.")[0]["reason"]
    assert '"meanings"' in refusal(corpus.post("/models", words=["bank_noun"], context="window"), 422)

    verb_uses = corpus.every("/words/bank/uses", pos="verb")
    assert [(use["document"][0], use["pos"]) for use in verb_uses] == [("v", "VERB")] * 4
    assert corpus.get("/words/bank/concordance", pos="VERB")["total"] == 4
    rows = csv.DictReader(io.StringIO(corpus.get("/words/bank/export", pos="VERB").text))
    assert [row["pos"] for row in rows] == ["VERB"] * 4
    assert "NOUN" in [sense["pos"] for sense in corpus.get("/words/bank/timeline")["senses"]]
    assert 'norm="NOUN"' in corpus.get("/words/bank/export", format="tei").text
    assert "no part of speech" in refusal(corpus.request("GET", "/words/bank/uses", params={"pos": "thing"}), 422)


def test_a_files_lemmas_and_tags_win(departures):
    tokens = ["The", "leaves", "of", "the", "oak", "fell"]
    lemmatised = {"tokens": tokens, "lemmas": ["the", "leave", "of", "the", "oak", "fall"]}
    only_tagged = {"tokens": tokens, "pos": ["DET", "VERB", "ADP", "DET", "NOUN", "VERB"]}
    plain = {"tokens": tokens, "pos": ["DET", "NOUN", "ADP", "DET", "NOUN", "VERB"]}
    given = {"lemma": lemmatised, "verb": only_tagged, "noun": plain}
    departures.upload(
        [
            {"id": key, "text": " ".join(tokens), "date": date, **fields}
            for date, (key, fields) in enumerate(given.items(), 1900)
        ]
    )
    train(departures, "leave")
    uses = {use["document"]: use["pos"] for use in departures.every("/words/leave/uses") if use["match"] == "leaves"}
    assert uses == {"lemma": "NOUN", "verb": "VERB"}


def test_an_editors_work_survives_a_retraining_that_gains_and_loses_uses(departures):
    departures.train("leave", senses=1, min_count=1)
    [sense] = departures.get("/words/leave/timeline")["senses"]
    foliage = next(use for use in departures.every("/words/leave/uses") if use["match"] == "leaves")
    kept = {"document": foliage["document"], "start": foliage["start"]}
    ok(departures.post("/words/leave/edits", version=0, action="name", sense=sense["id"], name="depart"))
    ok(departures.post("/words/leave/edits", version=1, action="move", sense=sense["id"], uses=[kept]))
    train(departures, "leave", senses=1)
    timeline = departures.get("/words/leave/timeline")
    assert [(each["id"], each["label"]) for each in timeline["senses"]] == [(sense["id"], "depart")]
    assert counts(timeline["forms"]) == {"left": 14, "leave": 12, "leaves": 1}


def test_a_headword_that_the_index_files_under_another_can_be_trained(corpus):
    tools = (
        ["He cut the log with", "She sharpened", "The carpenter bought"],
        ["a saw", "the old saw"],
        [".", "today."],
    )
    sights = (["I", "We", "The child"], ["saw"], ["a bird in the tree.", "him yesterday."])
    corpus.upload(
        sentences.composed("n", tools, range(1900, 1912)) + sentences.composed("v", sights, range(1900, 1902))
    )
    assert [model["word"] for model in train(corpus, "saw")["models"]] == ["saw"]
    assert set(totals(corpus, "saw").values()) == {12}
    assert "belong to 'saw'" in train(corpus, "see")["skipped"][0]["reason"]


def test_a_noun_that_the_dictionary_knows_only_as_a_verbs_form_can_be_trained(corpus):
    scandals = [f"{who} denied any" for who in WHO], ["doping"], [f"in {place}." for place in PLACES]
    corpus.upload(sentences.composed("n", scandals, range(1900, 1912)))
    [model] = train(corpus, "doping")["models"]
    assert model["word"] == "doping"
    assert set(totals(corpus, "doping").values()) == {12}


def test_a_word_opens_under_the_form_by_which_it_was_trained(corpus):
    fields = ["The field", "His garden", "The wall", "Our land"], ["abutted"], [f"{place}." for place in PLACES]
    corpus.upload(sentences.composed("v", fields, range(1900, 1912)))
    [model] = train(corpus, "abutted")["models"]
    assert corpus.get("/words/abutted/timeline")["model"] == model["id"]
    assert corpus.get("/words/abutted/models")["total"] == 1


def test_other_languages_go_by_their_paradigms(client, require_encoder):
    require_encoder(SMALL_MULTILINGUAL)
    corpus = Corpus.create(client, language="fr")
    verbs = (["Il", "Elle", "Mon père", "Le soldat"], ["porte"], ["un chapeau noir.", "une valise.", "des gants."])
    nouns = (["Il ouvre", "Elle ferme"], ["la porte"], ["de la maison.", "du jardin."])
    corpus.upload(sentences.composed("v", verbs, range(1900, 1912)) + sentences.composed("n", nouns, range(1900, 1904)))
    train(corpus, "porter")
    timeline = corpus.get("/words/porter/timeline")
    kinds = [use["document"][0] for use in corpus.every("/words/porter/uses")]
    assert kinds.count("v") >= 10
    assert "n" not in kinds
    assert set_aside(timeline) == {("porte", "porte"): 16 - len(kinds)}
