"""Versions, conflicts, history and undo of a word's recorded senses."""

from app.upkeep.transfer import export_corpus, import_corpus
from tests.client import Corpus, ok, refusal

RODENT = {"id": "1", "definition": "a rodent"}
DEVICE = {"id": "2", "definition": "a device"}
PATH = "/words/mouse/inventory"


def put(corpus, *senses, word="mouse", **fields):
    return corpus.request("PUT", f"/words/{word}/inventory", json={"senses": senses, **fields})


def undo(corpus, change, **fields):
    return corpus.post(f"{PATH}/undo", change=change, **fields)


def definitions(corpus, **query):
    return [sense["definition"] for sense in corpus.get(PATH, **query)["senses"]]


def history(corpus, *fields, word="mouse"):
    return [tuple(change[field] for field in fields) for change in corpus.every(f"/words/{word}/inventory/history")]


def upload(corpus, text, **options):
    return ok(corpus.request("POST", "/inventories/files", files={"file": ("words.csv", text)}, data=options))


def test_the_second_of_two_editors_is_refused_and_told_what_the_first_did(corpus):
    seen = ok(put(corpus, RODENT, version=0))["version"]
    ok(put(corpus, RODENT | {"definition": "a small rodent"}, version=seen, editor="Ann"))
    for _ in range(2):
        refused = put(corpus, RODENT | {"name": "animal"}, version=seen)
        assert "Ann: Changed the definition of “a small rodent” (1)." in refusal(refused, 409)
    assert [change["version"] for change in refused.json()["changes"]] == [refused.json()["version"]] == [2]
    refusal(corpus.request("DELETE", PATH, params={"version": seen}), 409)
    refusal(undo(corpus, 2, version=seen), 409)
    refusal(put(corpus, DEVICE, version=0), 409)
    assert definitions(corpus) == ["a small rodent"]


def test_a_request_that_is_sent_again_changes_nothing_more(corpus):
    assert ok(put(corpus, RODENT, version=0)) == ok(put(corpus, RODENT, version=0))
    ok(put(corpus, RODENT, DEVICE))
    assert ok(undo(corpus, 2, version=2)) == ok(undo(corpus, 2, version=2))
    assert corpus.get(PATH)["version"] == 3


def test_every_way_of_overwriting_is_kept_and_can_be_undone(corpus):
    ok(put(corpus, RODENT | {"examples": [{"text": "A mouse ran.", "start": 2, "end": 7}]}))
    first = corpus.get(PATH)["senses"]
    overwritings = [
        lambda: ok(put(corpus, DEVICE, word="Mice")),
        lambda: upload(corpus, "word,definition\nmouse,a shy person\n", editor="Bo"),
        lambda: ok(corpus.request("PUT", PATH, json={"source": "wordnet"})),
        lambda: ok(corpus.request("DELETE", PATH)),
    ]
    for number, overwrite in enumerate(overwritings, 1):
        overwrite()
        assert corpus.get(PATH, version=2 * number)["senses"] != first
        ok(undo(corpus, 2 * number))
        assert corpus.get(PATH)["senses"] == first
    undone = history(corpus, "action", "editor", "undone")[1::2]
    assert undone == [("delete", None, True), ("wordnet", None, True), ("upload", "Bo", True), ("put", None, True)]


def test_an_undo_keeps_later_changes_and_refuses_to_overwrite_one(corpus):
    ok(put(corpus, RODENT))
    ok(put(corpus, RODENT | {"definition": "vermin"}))
    ok(put(corpus, RODENT | {"definition": "vermin", "name": "animal"}, DEVICE))
    assert ok(undo(corpus, 2))["summary"] == "Took back change 2. Changed the definition of “animal” (1)."
    assert definitions(corpus) == ["a rodent", "a device"]
    assert "“animal” (1) was changed again" in refusal(undo(corpus, 1), 422)
    ok(undo(corpus, 4))
    assert definitions(corpus) == ["vermin", "a device"]
    assert history(corpus, "version", "undone") == [(5, False), (4, True), (3, False), (2, False), (1, False)]
    refusal(undo(corpus, 6), 404)
    refusal(corpus.request("GET", PATH, params={"version": 6}), 404)


def test_a_deleted_inventory_goes_on_counting_its_versions(corpus):
    assert corpus.request("GET", PATH).json()["version"] == 0
    ok(put(corpus, RODENT))
    ok(corpus.request("DELETE", PATH))
    assert corpus.request("GET", PATH).json()["version"] == 2
    assert corpus.get("/inventories")["total"] == 0
    refusal(put(corpus, DEVICE, version=1), 409)
    assert ok(put(corpus, DEVICE, version=2))["version"] == 3


def test_an_upload_makes_a_version_only_of_the_words_that_it_changes(corpus):
    upload(corpus, "word,definition\nmouse,a rodent\ncat,a feline\n")
    assert upload(corpus, "word,definition\nmouse,a device\ncat,a feline\n")["replaced"] == 2
    assert [corpus.get(f"/words/{word}/inventory")["version"] for word in ("mouse", "cat")] == [2, 1]


def test_the_history_follows_a_headword_that_becomes_a_marked_word(corpus):
    ok(put(corpus, RODENT, word="mice"))
    corpus.upload([{"text": "Two mice ran.", "date": 1900, "target": {"word": "mice", "start": 4, "end": 8}}])
    assert ok(put(corpus, DEVICE, word="mice", version=1))["word"] == "mice"
    assert history(corpus, "version", word="mice") == [(2,), (1,)]
    assert history(corpus, "version") == []


def test_a_model_follows_the_inventory_again_once_a_change_is_undone(corpus, encoder):
    corpus.upload([{"text": "The cat caught a mouse.", "date": 1900}])
    ok(put(corpus, RODENT))
    corpus.train("mouse", context="auto")
    assert ok(put(corpus, RODENT))["followed"]
    assert not ok(put(corpus, RODENT, DEVICE))["followed"]
    ok(undo(corpus, 2))
    assert corpus.get(PATH)["followed"]
    assert corpus.get("/inventories")["items"][0]["followed"]


def test_the_history_moves_with_its_corpus(corpus, runtime, tmp_path):
    ok(put(corpus, RODENT, editor="Ann"))
    ok(put(corpus, DEVICE))
    export_corpus(runtime.db, corpus.name, tmp_path / "export")
    copy = Corpus(corpus.client, import_corpus(runtime.db, tmp_path / "export", f"{corpus.name}-copy"))
    assert copy.every(f"{PATH}/history") == corpus.every(f"{PATH}/history")
    ok(undo(copy, 2))
    assert (definitions(copy), definitions(corpus)) == (["a rodent"], ["a device"])
