"""A dictionary's own senses, with the real encoder."""

import json

import pytest

from scan_core.encoder.catalogue import SMALL_MULTILINGUAL
from tests import corpora, sentences
from tests.client import Corpus, ok, refusal, result
from tests.editing import Editor
from tests.tour import SPANS

RODENT = {"id": "1", "definition": "a small rodent with a pointed snout and a long thin tail"}
DEVICE = {"id": "2", "definition": "a small handheld device that is moved to control the cursor on a computer screen"}
BRUISE = {"id": "3", "definition": "a swollen bruise caused by a blow to the eye"}


def put(corpus, word, *senses, **body):
    return corpus.request("PUT", f"/words/{word}/inventory", json=body or {"senses": senses})


def by_inventory(editor):
    kinds = editor.kinds()
    return {sense["inventory_id"]: dict(kinds.get(name, {})) for name, sense in editor.senses().items()}


def disambiguated(corpus, *texts):
    return ok(corpus.post("/words/mouse/disambiguations", snippets=[{"text": text} for text in texts]))["items"]


@pytest.fixture
def mice(corpus, encoder):
    corpus.upload(sentences.mouse())
    return Editor(corpus)


def test_training_follows_the_inventory_and_an_empty_sense_has_a_timeline(mice):
    assert not ok(put(mice.corpus, "mice", BRUISE, DEVICE, RODENT))["followed"]
    mice.train(context="auto")
    assert by_inventory(mice) == {"3": {}, "2": {"device": 30}, "1": {"animal": 50}}
    bruise, device, _ = mice.senses().values()
    assert max(bruise["share"]) < 0.1 and bruise["first_year"] is None and device["definition"] == DEVICE["definition"]
    assert mice.get("/inventory")["followed"] and device["first_year"] >= 1970
    statuses = [sense["status"] for sense in mice.get("/novelty", **SPANS)["senses"]]
    assert statuses == ["stable", "born", "falling"]

    ids = list(mice.senses())
    ok(
        put(
            mice.corpus,
            "mouse",
            RODENT | {"id": "a"},
            BRUISE | {"id": "b"},
            DEVICE | {"definition": "a computer's pointing device"},
        )
    )
    assert not mice.get("/inventory")["followed"]
    mice.train(context="auto")
    assert list(mice.senses()) == [ids[2], ids[0], ids[1]], "renumbering and rewording change no id"


def test_a_reworded_sense_shows_at_once_but_not_in_an_earlier_model(mice):
    def definitions(**query):
        return [sense["definition"] for sense in mice.senses(**query).values()]

    ok(put(mice.corpus, "mouse", RODENT, DEVICE))
    first = mice.train(context="auto")
    assert mice.get("/novelty", **SPANS)["senses"][0]["label"].startswith("a small rodent")
    ok(put(mice.corpus, "mouse", RODENT | {"definition": "vermin"}, DEVICE))
    ok(put(mice.corpus, "mouse", RODENT | {"definition": "vermin"}, DEVICE | {"definition": "a pointer"}))
    assert definitions() == ["vermin", "a pointer"]
    assert mice.get("/novelty", **SPANS)["senses"][0]["label"] == "vermin"
    assert b"a pointer" in mice.export(format="tei")
    assert "worded as on" in mice.get("/citation")["text"]
    mice.train(context="auto")
    assert definitions(model=first) == [RODENT["definition"], DEVICE["definition"]]


def test_what_the_dictionary_lacks_is_an_unrecorded_sense_that_tops_the_list(mice):
    ok(put(mice.corpus, "cat", {"id": 1, "definition": "a small furry animal with claws that is kept as a pet"}))
    ok(put(mice.corpus, "mouse", RODENT, BRUISE))
    ok(put(mice.corpus, "zebra", {"id": 1, "definition": "a striped horse"}))
    trained = result(mice.corpus.client, mice.corpus.post("/inventories/models"))
    assert [word["word"] for word in trained["skipped"]] == ["zebra"]
    assert by_inventory(mice) == {"1": {"animal": 50}, "3": {}, None: {"device": 30}}
    mouse, cat, zebra = mice.corpus.every("/inventories")
    [unrecorded] = mouse["unrecorded"]
    assert 0.25 < mouse["evidence"] < 30 / 80 and unrecorded["quotation"]["document"].startswith("device")
    assert [sense["inventory_id"] for sense in mouse["unattested"]] == ["3"]
    assert (cat["word"], cat["evidence"], zebra["evidence"]) == ("cat", 0, None)
    mice.edit("reject", sense=unrecorded["sense"])
    assert mice.corpus.every("/inventories")[0]["evidence"] == 0 and list(by_inventory(mice)) == ["1", "3"]


def test_a_recorded_sense_that_fell_out_of_use_is_named(corpus, encoder):
    corpus.upload(
        sentences.composed("animal", sentences.ANIMAL, range(1900, 1930))
        + sentences.composed("device", sentences.DEVICE, range(1970, 2000))
    )
    ok(put(corpus, "mouse", RODENT, DEVICE))
    Editor(corpus).train(context="auto")
    [gone] = corpus.every("/inventories")[0]["out_of_use"]
    assert gone["inventory_id"] == "1" and 1925 <= gone["last_year"] <= 1929


def test_a_single_use_is_enough_and_every_view_of_it_opens(corpus, encoder):
    ok(put(corpus, "mouse", RODENT, DEVICE))
    corpus.upload([{"id": "device-1", "text": "Click the left button of the mouse to open the file.", "date": 1990}])
    editor = Editor(corpus)
    editor.train(context="auto")
    assert by_inventory(editor) == {"1": {}, "2": {"device": 1}}
    for path in ("/entry", "/chart", "/export", "/resorting", "/senses/s1/words", "/wordnet"):
        assert editor.get(path)
    assert editor.export(format="tei") and editor.get("/novelty", reference="1990", focus="1990")


def test_examples_alone_will_do_in_another_language(client, encoder, require_encoder):
    require_encoder(SMALL_MULTILINGUAL)
    corpus = Corpus.create(client, language="de")
    corpus.upload(sentences.german_bank())
    seat = {"id": "I", "examples": [{"text": "Er saß im Garten auf einer Bank."}, {"text": "Kein Wort davon."}]}
    lender = {
        "id": "II",
        "definition": "Geldinstitut",
        "examples": [{"text": "Banken geben Kredit.", "start": 0, "end": 6}],
    }
    ok(put(corpus, "Bank", seat, lender))
    editor = Editor(corpus, "Bank")
    editor.train(context="auto")
    assert by_inventory(editor) == {"I": {"seat": 30}, "II": {"lender": 30}}
    assert "examples of the senses I" in editor.get("/timeline")["warnings"][0]


def test_disambiguation_knows_an_unattested_sense_and_may_answer_none(corpus, encoder):
    corpus.upload(sentences.composed("animal", sentences.ANIMAL, range(1900, 1950)))
    texts = "The cat chased a mouse into its hole.", "Click the left button of the mouse to open the file."
    for senses, expected in (([RODENT, DEVICE], ["1", "2"]), ([RODENT], ["1", None])):
        ok(put(corpus, "mouse", *senses))
        Editor(corpus).train(context="auto")
        answers = disambiguated(corpus, *texts)
        assert [answer["inventory_id"] for answer in answers] == expected
    assert answers[1]["none_of_these"] and answers[1]["sense"] is None and not answers[0]["none_of_these"]


def test_an_editors_names_and_examples_carry_over_to_the_inventorys_senses(mice):
    mice.train(context="auto")
    mice.edit("name", sense="s2", name="pointer")
    ok(put(mice.corpus, "mouse", source="wordnet", pos="NOUN"))
    mice.train(context="auto")
    named = mice.senses()["s2"]
    assert (named["label"], named["inventory_id"], len(mice.senses())) == ("pointer", "mouse.n.04", 4)
    mice.train(context="auto", inventory=False)
    assert mice.sizes() == {"s1": 50, "s2": 30} and not mice.get("/timeline")["follows_inventory"]


def test_window_words_cannot_follow_an_inventory_and_say_so(corpus):
    corpus.upload(corpora.mouse())
    ok(put(corpus, "mouse", RODENT))
    Editor(corpus).train(senses=2)
    assert any("inventory was not followed" in text for text in corpus.get("/words/mouse/timeline")["warnings"])
    ok(corpus.request("DELETE", "/words/mouse/inventory"))
    assert "no inventory" in refusal(corpus.request("GET", "/words/mouse/inventory"), 404)


@pytest.mark.parametrize(
    ("senses", "cause"),
    [
        ([RODENT, RODENT], "Two senses have the id"),
        ([{"id": "1", "definition": " "}], "neither a definition nor an example"),
        ([RODENT | {"parent": "2"}, DEVICE], "parent"),
        ([{"id": "1", "examples": [{"text": "a mouse", "start": 2, "end": 9}]}], "7 characters"),
        ([{"id": "1", "examples": [{"text": "a mouse", "start": 2}]}], "both"),
    ],
)
def test_an_inventory_that_cannot_be_followed_is_refused(corpus, senses, cause):
    assert cause in refusal(put(corpus, "mouse", *senses), 422)


@pytest.mark.parametrize("query", [{"format": "tei"}, {"format": "csv"}, {"format": "xlsx"}, {"table": "timeline"}])
def test_our_own_export_is_an_inventory(editor, query):
    for sense, definition in (("s1", "=A rodent."), ("s2", "A device."), ("s3", "A shy person.")):
        editor.edit("name", sense=sense, definition=definition)
    editor.edit("move", uses=(confirmed := editor.uses("s1", 1, order="latest")), sense="s1")
    other = Corpus.create(editor.corpus.client)
    report = ok(other.request("POST", "/inventories/files", files={"file": ("export", editor.export(**query))}))
    senses = other.get("/words/mouse/inventory")["senses"]
    assert (report["words"], report["senses"]) == (1, 3)
    assert sorted(sense["definition"] for sense in senses) == ["=A rodent.", "A device.", "A shy person."]
    if "table" not in query:
        examples = senses[0]["examples"]
        assert {example["text"][example["start"] : example["end"]] for example in examples} == {"mouse"}
        assert len(examples) <= 100 and any(example["text"].startswith(confirmed[0]["left"]) for example in examples)


def test_a_file_is_stored_whole_or_not_at_all(corpus):
    def upload(text):
        return corpus.request("POST", "/inventories/files", files={"file": ("words.csv", text)})

    assert "'rat'" in refusal(upload("word,sense,definition\nmouse,1,a rodent\nrat,1,\n"), 422)
    assert corpus.get("/inventories")["total"] == 0
    assert ok(upload("word,sense,definition\nmouse,1,a rodent\nMice,1,a device\n"))["senses"] == 2
    assert [sense["id"] for sense in corpus.get("/words/mouse/inventory")["senses"]] == ["1", "1/2"]
    assert ok(upload("word,definition\nmouse,a rodent\n"))["replaced"] == 1


def test_of_wiktionary_only_the_corpus_s_words_are_kept(corpus):
    corpus.upload([{"text": "Two seals ate ice cream. Their arms were cold.", "date": 1900}])
    words = ["arms", "arm", "seal", "SEAL", "seal-", "seal++", "ice cream", "cream ice", "walrus"]
    entries = [{"word": word, "lang_code": "en", "pos": "noun", "senses": [{"glosses": [word]}]} for word in words]
    entries.append({"word": "cold", "lang_code": "en", "senses": [{"glosses": [str(n)]} for n in range(201)]})
    report = ok(
        corpus.request("POST", "/inventories/files", files={"file": ("w", "\n".join(map(json.dumps, entries)))})
    )
    assert [item["word"] for item in corpus.get("/inventories")["items"]] == ["arm", "ice cream", "seal"]
    assert [item["word"] for item in report["skipped"]] == ["cold"]
    assert report["warnings"] == ["Left out were entries that the corpus has no use of: 5."]
    senses = corpus.get("/words/arm/inventory")["senses"]
    assert [(sense["definition"], sense["pos"]) for sense in senses] == [("arm", "NOUN"), ("arms", "NOUN")]


def test_the_corpus_tells_a_homograph_s_number_from_part_of_a_word(corpus):
    corpus.upload([{"text": "A seal is rich in omega3.", "date": 1900}])
    text = "word,definition\nseal1,an animal\nomega3,a fat\nseal (wax),a stamp\n-ish,somewhat\n"
    report = ok(corpus.request("POST", "/inventories/files", files={"file": ("words.csv", text)}))
    assert [corpus.get(f"/words/{word}/inventory")["headword"] for word in ("seal", "omega3")] == ["seal", "omega3"]
    assert [warning.rpartition(": ")[2] for warning in report["warnings"]] == ["'seal1'.", "'seal (wax)'."]
    assert [item["word"] for item in report["skipped"]] == ["-ish"]


def test_a_recorded_part_of_speech_is_that_of_the_sense_even_without_a_use(mice):
    ok(put(mice.corpus, "mouse", RODENT, DEVICE, {"id": "3", "definition": "to gamble", "pos": "VERB"}))
    mice.train(context="auto")
    assert [sense["pos"] for sense in mice.senses().values()] == ["NOUN", "NOUN", "VERB"]
