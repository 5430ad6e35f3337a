"""The context `meanings` through the API, with the real encoders."""

import io

import numpy as np
import pytest

from scan_core.encoder.catalogue import LARGE_ENGLISH, SMALL_MULTILINGUAL
from scan_core.encoder.transformer import Transformer
from tests import sentences
from tests.client import Corpus, ok, refusal, result

pytestmark = pytest.mark.usefixtures("encoder")
SPANS = {"reference": "1900..1949", "focus": "1970..1999"}


def train(corpus, *words, **options):
    """Training with the service's own defaults."""
    return result(corpus.client, corpus.post("/models", words=words, **options))


def kinds(corpus, word="mouse"):
    """Under each sense's id, the kinds of document that its uses are from."""
    found = {}
    for use in corpus.every(f"/words/{word}/uses"):
        found.setdefault(use["sense"], set()).add(use["document"].partition("-")[0])
    return found


@pytest.fixture
def mice(corpus):
    corpus.upload(sentences.mouse())
    return corpus


@pytest.fixture
def passages(monkeypatch):
    """A list that grows by each passage in which the encoder reads a use."""
    read = []
    real = Transformer.states

    def states(self, pieces, wanted):
        if len(wanted) < pieces.size:  # of a definition, all pieces are wanted
            read.extend(map(tuple, pieces.tolist()))
        return real(self, pieces, wanted)

    monkeypatch.setattr(Transformer, "states", states)
    return read


def test_by_default_a_word_gets_its_meanings_and_their_dates(mice):
    [trained] = train(mice, "mouse")["models"]
    timeline = mice.get("/words/mouse/timeline")
    info = mice.get(f"/models/{trained['id']}")
    animal, device = timeline["senses"]
    assert (timeline["context"], timeline["caveat"], info["settings"]["encoder"]) == ("meanings", None, "small")
    assert info["diagnostics"]["encoder"].startswith("small-en@")
    assert kinds(mice) == {animal["id"]: {"animal"}, device["id"]: {"device"}}
    assert device["earliest_year"] == 1970 <= device["first_year"] < 1975
    lower, share, upper = np.array([device["lower"], device["share"], device["upper"]])
    assert share.max() > 0.3 and (lower <= share).all() and (share <= upper).all()

    novelty = mice.get("/words/mouse/novelty", **SPANS)
    assert (novelty["senses"][1]["status"], novelty["senses"][1]["since"]) == ("born", 1970)
    assert (
        novelty["change"] > 2 * mice.get("/words/mouse/novelty", reference="1900..1929", focus="1930..1969")["change"]
    )


def test_psi_is_over_window_words_so_all_that_reads_it_still_works(mice):
    [trained] = train(mice, "mouse")["models"]
    animal, device = mice.get("/words/mouse/timeline", words=30)["senses"]
    assert "cheese" in {item["word"] for item in animal["words"]} - {item["word"] for item in device["words"]}
    old, new = mice.get("/words/mouse/novelty", **SPANS)["senses"]
    assert new["relevance"] > old["relevance"]
    parameters = np.load(io.BytesIO(mice.get(f"/models/{trained['id']}/parameters", format="npz").content))
    assert np.allclose(parameters["psi"].sum(axis=2), 1, atol=1e-3) and "keyboard" in parameters["vocabulary"]


def test_a_new_sentence_is_read_for_its_meaning_although_its_words_are_new(mice):
    train(mice, "mouse")
    texts = ["A mouse gnawed through the sack of oats.", "My mouse needs a new battery to connect to the PC.", "None."]
    answers = ok(mice.post("/words/mouse/disambiguations", snippets=[{"text": text} for text in texts]))["items"]
    assert [answer["sense"] for answer in answers] == ["s1", "s2", None]


def test_real_text_gives_the_factory_and_the_organism_but_one_january(corpus):
    corpus.upload(sentences.addresses(r"\b[Pp]lants\b") + sentences.addresses(r"\bJanuary\b")[::4])
    train(corpus, "plant", "january")
    senses = {use["document"]: use["sense"] for use in corpus.every("/words/plant/uses")}
    factories, organisms = (
        [senses[document["id"]] for document in sentences.addresses(pattern)]
        for pattern in (r"\b(power|industrial|manufacturing) plants\b", r"\b(seeds|animals) and plants\b")
    )
    assert len(set(factories)) == len(set(organisms)) == 1 and factories[0] != organisms[0]
    suggested = {sense["id"]: sense["suggestion"] for sense in corpus.get("/words/plant/timeline")["senses"]}
    assert "industrial" in suggested[factories[0]]["definition"] and "organism" in suggested[organisms[0]]["definition"]
    synsets = {sense["id"]: sense["synset"] for sense in corpus.get("/words/plant/wordnet")["senses"]}
    assert (synsets[factories[0]], synsets[organisms[0]]) == ("plant.n.01", "plant.n.02")
    spans = {"reference": "1790..1909", "focus": "1910..2026"}
    assert [sense["status"] for sense in corpus.get("/words/january/novelty", **spans)["senses"]] == ["stable"]


def test_change_does_not_depend_on_the_number_of_senses(mice):
    changes = set()
    for senses in (1, 2, 3, "auto"):
        train(mice, "mouse", senses=senses)
        novelty = mice.get("/words/mouse/novelty", **SPANS)
        assert len(novelty["senses"]) == (2 if senses == "auto" else senses)
        changes.add(novelty["change"])
    assert len(changes) == 1 and changes.pop() > 0


def test_retraining_encodes_only_new_and_corrected_uses(mice, passages):
    train(mice, "mouse")
    assert len(passages) == 80
    mice.upload([{"id": "device-new", "text": "He unplugged the mouse from his computer.", "date": 1999}])
    ok(mice.request("PUT", "/documents/animal-1900", json={"text": "A mouse ate the grain.", "date": 1900}))
    train(mice, "mouse", seed=1, window=3)
    assert len(passages) == 82 and kinds(mice) == {"s1": {"animal"}, "s2": {"device"}}


def test_a_retraining_starts_from_the_last_model_unless_more_than_new_text_came_between(mice):
    def started_from(**options):
        return mice.get(f"/models/{train(mice, 'mouse', **options)['models'][0]['id']}")["started_from"]

    def add(number):
        mice.upload([{"id": f"device-new{number}", "text": f"He unplugged mouse {number}.", "date": 2000 + number}])

    first = train(mice, "mouse")["models"][0]["id"]
    add(1)
    assert started_from() == first
    assert train(mice, "mouse")["unchanged"] == ["mouse"]
    add(2)
    assert started_from(fresh=True) is None
    ok(mice.request("DELETE", "/documents/device-new1"))
    assert started_from() is None
    assert started_from(senses=1) is None and len(kinds(mice)) == 1


def test_a_batch_encodes_a_passage_once_for_all_its_words(mice, passages):
    assert len(train(mice, "mouse", "cat", "cheese")["models"]) == 3
    assert len(passages) == 80


def test_a_model_is_the_same_on_any_number_of_threads_and_in_any_batch(client, runtime, monkeypatch):
    found = []
    for threads, words in ((1, ["mouse"]), (3, ["mouse"]), (2, ["cat", "mouse"])):
        monkeypatch.setattr(runtime.settings, "threads", threads)
        corpus = Corpus.create(client)
        corpus.upload(sentences.mouse())
        model = train(corpus, *words)["models"][-1]["id"]
        uses = [use["probabilities"] for use in corpus.every("/words/mouse/uses")]
        assert len(uses) == 80
        parameters = corpus.get(f"/models/{model}/parameters", format="json")
        found.append((uses, parameters["phi"], parameters["psi"]))
    assert found[0] == found[1] == found[2]


def test_confirmed_uses_keep_an_editors_split_and_give_it_a_first_attestation(mice):
    train(mice, "mouse", senses=1)
    uses = mice.every("/words/mouse/uses")
    animals, devices = ([use for use in uses if use["document"].startswith(kind)][:4] for kind in ("animal", "device"))
    ok(mice.post("/words/mouse/edits", version=0, action="split", uses=devices, name="device"))
    ok(mice.post("/words/mouse/edits", version=1, action="move", uses=animals, sense="s1"))
    train(mice, "mouse")
    assert kinds(mice) == {"s1": {"animal"}, "e1": {"device"}}
    device = mice.get("/words/mouse/entry")["senses"][1]
    assert (device["label"], device["first_attestation"]["year"], device["candidates"]) == ("device", 1970, [])


def test_scores_of_different_contexts_are_ranked_apart(mice):
    train(mice, "cat", "owl", context="window")
    train(mice, "mouse", "snake")
    ranked = mice.every("/novelty", **SPANS)
    assert [(item["context"], item["rank"]) for item in ranked] == [
        (context, rank) for context in ("meanings", "window") for rank in (1, 2)
    ]
    assert {item["word"] for item in mice.every("/novelty", **SPANS, context="window")} == {"cat", "owl"}


def test_the_dater_keeps_to_windows(mice, passages):
    result(mice.client, mice.post("/dater", top=3, interval_years=25))
    assert passages == []


def test_the_multilingual_encoder_reads_german(client, require_encoder):
    require_encoder(SMALL_MULTILINGUAL)
    corpus = Corpus.create(client, language="de")
    corpus.upload(sentences.german_bank())
    train(corpus, "Bank")
    assert sorted(map(sorted, kinds(corpus, "Bank").values())) == [["lender"], ["seat"]]
    senses = corpus.get("/words/Bank/timeline")["senses"]
    assert [sense["suggestion"] for sense in senses] == [None, None]
    assert all(sense["label"].startswith(f"noun: {sense['synonyms'][0]}, ") for sense in senses)
    assert all(word.istitle() and word != "Bank" for sense in senses for word in sense["synonyms"])
    assert "does not read the language" in refusal(corpus.post("/models", words=["Bank"], encoder="large"), 422)


def test_the_large_encoder_has_vectors_of_its_own(mice, passages, require_encoder):
    require_encoder(LARGE_ENGLISH)
    train(mice, "mouse")
    train(mice, "mouse", encoder="large")
    assert len(passages) == 160 and kinds(mice) == {"s1": {"animal"}, "s2": {"device"}}
    assert mice.get("/words/mouse/novelty", **SPANS)["reader"].startswith("large-en@")


@pytest.mark.parametrize(
    "printed",
    [
        lambda text: text.replace("Bank", "Ba-\nnk"),
        lambda text: text.replace("Bank", '<a href="https://example.org/tags/bank"><b>Bank</b></a>'),
        lambda text: text.replace("s", "ſ").replace("ü", "u\u0364"),
        str.upper,
    ],
    ids=["broken", "linked", "old letters", "capitals"],
)
def test_typography_changes_no_sense(printed, encoder, client):
    corpus = Corpus.create(client, language="de")
    plain = sentences.german_bank()
    early = [each | {"id": f"early-{each['id']}", "text": printed(each["text"]), "date": 1850} for each in plain]
    corpus.upload(plain + early)
    corpus.train("Bank", context="meanings")
    senses = {use["document"]: use["sense"] for use in corpus.every("/words/Bank/uses")}
    assert len(set(senses.values())) == 2
    assert [senses[each["id"]] for each in early] == [senses[each["id"]] for each in plain]
