import pytest

from tests.client import ok, refusal

PLAIN = {"id": "a", "date": 1900, "text": "We saw the saw by the old bank."}
TAGGED = PLAIN | {
    "tokens": ["We", "saw", "the", "saw", "by", "the", "old", "bank", "."],
    "lemmas": ["we", "see", "the", "saw", "by", "the", "elder", "bank", "."],
    "pos": ["PRON", "VERB", "DET", "NOUN", "ADP", "DET", "ADJ", "NOUN", "PUNCT"],
}
MARKED = PLAIN | {"target": {"word": "bank", "start": 26, "end": 30}}


def put(corpus, document, **changes):
    return corpus.request("PUT", "/documents/a", json=document | changes)


def starts(corpus, target, **options):
    return [use["start"] for use in corpus.get(f"/words/{target}/concordance", **options)["items"]]


def test_a_new_title_keeps_the_lemmas_and_tags(corpus):
    corpus.upload([TAGGED])
    assert ok(put(corpus, PLAIN, title="New"))["title"] == "New"
    assert starts(corpus, "saw", pos="NOUN") == [11]
    assert starts(corpus, "elder") == [22]
    assert corpus.upload([TAGGED | {"title": "New"}])["duplicates"] == 1


def test_a_corrected_text_keeps_them_where_it_is_unchanged(corpus):
    corpus.upload([TAGGED])
    ok(put(corpus, PLAIN, text="Then we saw the saw by the old banks."))
    ok(put(corpus, PLAIN, text="Then we saw the saw by the old banks!"))
    assert starts(corpus, "saw", pos="NOUN") == [16]
    assert starts(corpus, "elder") == [27]
    assert starts(corpus, "bank") == [31]
    assert corpus.get()["tokens"] == 9


def test_annotations_that_are_put_take_effect_once(corpus):
    corpus.upload([PLAIN])
    ok(put(corpus, TAGGED))
    assert starts(corpus, "elder") == [22]
    version = corpus.get()["version"]
    ok(put(corpus, TAGGED))
    ok(put(corpus, PLAIN))
    ok(put(corpus, corpus.get("/documents/a")))
    assert corpus.get()["version"] == version
    ok(put(corpus, PLAIN, tokens=[]))
    assert starts(corpus, "elder") == []


@pytest.mark.parametrize("wrong", [{"tokens": ["Other", "words"]}, {"lemmas": ["we"]}, {"tokens": None}])
def test_annotations_that_do_not_fit_are_refused(corpus, wrong):
    corpus.upload([PLAIN])
    assert "does not fit" in refusal(put(corpus, TAGGED | wrong), 422)


@pytest.mark.parametrize("id", ["a", None])
def test_an_upload_with_other_annotations_is_no_duplicate(corpus, id):
    assert "lemmas or tags differ" in refusal(corpus.post("/documents", documents=[PLAIN, TAGGED]), 409)
    corpus.upload([PLAIN])
    assert "lemmas or tags differ" in refusal(corpus.post("/documents", documents=[TAGGED | {"id": id}]), 409)


def test_an_upload_without_annotations_leaves_the_stored_ones(corpus):
    corpus.upload([TAGGED])
    assert corpus.upload([PLAIN, TAGGED])["duplicates"] == 2
    assert starts(corpus, "elder") == [22]


@pytest.mark.parametrize("sent", [PLAIN, MARKED], ids=["left out", "with its old offsets"])
def test_a_mark_follows_its_word(corpus, sent):
    corpus.upload([MARKED])
    moved = ok(put(corpus, sent, text="So we saw the saw by the old bank there."))
    assert moved["target"] == {"word": "bank", "start": 29, "end": 33}


def test_a_mark_is_respelled_and_is_dropped_only_when_asked(corpus):
    corpus.upload([MARKED])
    assert ok(put(corpus, PLAIN, text="We saw the saw by the old banke."))["target"]["end"] == 31
    assert "marked word 'banke'" in refusal(put(corpus, PLAIN, text="We saw the saw."), 422)
    assert ok(put(corpus, PLAIN, text="We saw the saw.", target=None))["target"] is None
