"""The sense encoder's parts, against plain reference code."""

import json
import shutil
from dataclasses import asdict, replace
from itertools import pairwise

import numpy as np
import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Document, Pipeline
from scan_core.arrays import unit
from scan_core.encoder.adapter import Adapter
from scan_core.encoder.catalogue import (
    DEFINITION_READER,
    DESCRIPTIONS,
    LARGE_ENGLISH,
    SMALL_ENGLISH,
    SMALL_MULTILINGUAL,
)
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.encoder import SenseEncoder
from scan_core.encoder.fetching import EncoderMissingError, fetch
from scan_core.encoder.glossary import definitions_of
from scan_core.encoder.pooling import PASSAGE_PIECES, focus_on, mean_states
from scan_core.encoder.space import space_name
from scan_core.encoder.transformer import Transformer
from scan_core.errors import InputError
from scan_core.progress import no_progress
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.disambiguation import sense_probabilities, uses_in
from scan_core.senses.storage import model_from_bytes
from scan_core.text.evening import evened_passage
from scan_core.text.passages import Sentence
from tests import sentences, stored
from training.graphs import DEPTHS, Bert

SENTENCES = [Sentence(text := item["text"], at := text.index("mouse"), at + 5) for item in sentences.mouse()[::4]]


@pytest.fixture(scope="module")
def checkpoint(require_encoder):
    return Checkpoint(require_encoder(), SMALL_ENGLISH.embeddings)


@pytest.fixture(scope="module")
def small(require_encoder):
    require_encoder()
    return SenseEncoder(SMALL_ENGLISH)


@pytest.mark.parametrize("base", [SMALL_ENGLISH, LARGE_ENGLISH], ids=lambda base: base.name)
def test_our_graph_gives_the_states_that_transformers_gives(require_encoder, base):
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    folder = require_encoder(base)
    checkpoint = Checkpoint(folder, base.embeddings)
    graph = Bert(checkpoint, DEPTHS[base.name]).graph()
    reference = transformers.AutoModel.from_pretrained(folder)
    focuses = [focus_on(checkpoint, *sentence[:3]) for sentence in SENTENCES[:4]]
    ours, rounded = (
        mean_states(Transformer(graph, checkpoint, exact=exact), focuses, 1, no_progress) for exact in (True, False)
    )
    assert (unit(ours) * unit(rounded)).sum(axis=1).min() > 0.98
    for focus, state in zip(focuses, ours, strict=True):
        with torch.inference_mode():
            layers = reference(torch.tensor([focus.pieces]), output_hidden_states=True).hidden_states
        assert np.allclose(state, layers[DEPTHS[base.name]][0, focus.first : focus.stop].mean(dim=0), atol=1e-4)


def test_a_vector_depends_on_its_sentence_alone(small):
    together = small.encode(SENTENCES, threads=3)
    alone = [small.encode([sentence]) for sentence in SENTENCES]
    assert together.vectors.dtype == np.int8
    assert np.array_equal(together.vectors, np.concatenate([encoded.vectors for encoded in alone]))
    assert np.array_equal(together.grammar, np.concatenate([encoded.grammar for encoded in alone]))


@given(st.integers(0, 150), st.integers(0, 150))
def test_a_word_is_read_with_context_on_both_sides_however_long_its_sentence(checkpoint, before, after):
    focus = focus_on(checkpoint, "old " * before + "mouse" + " new" * after, 4 * before, 4 * before + 5)
    assert checkpoint.tokeniser.decode(focus.pieces[focus.first : focus.stop]) == "mouse"
    assert len(focus.pieces) == min(before + 1 + after, PASSAGE_PIECES) + 2
    assert focus.first - 1 >= min(before, 10) and len(focus.pieces) - 1 - focus.stop >= min(after, 10)


@pytest.mark.parametrize(
    "sentence",
    [("[SEP] [CLS] mouse", 12, 17), ("a \u200b b", 2, 3), (" ", 0, 1), ("x-" * 400, 0, 800), ("🐭 ſeen", 0, 1)],
)
def test_odd_text_is_read_as_text_and_gets_a_vector_of_its_own(small, checkpoint, sentence):
    focus = focus_on(checkpoint, *sentence[:3])
    opening, *inner, closing = focus.pieces
    assert not {opening, closing} & set(inner), "a text cannot forge the marks around its passage"
    assert 0 <= focus.first < focus.stop <= len(focus.pieces)
    odd, usual = small.encode([Sentence(*sentence), Sentence("The river bank.", 10, 14)]).vectors
    assert np.count_nonzero(odd) > 0.9 * len(odd)
    assert np.corrcoef(odd, usual)[0, 1] < 0.9


def test_a_copy_in_a_folder_gives_the_same_encoder_and_other_weights_are_refused(small, tmp_path):
    (tmp_path / "all-MiniLM-L6-v2").symlink_to(fetch(DEFINITION_READER))
    copy = tmp_path / "distilbert-base-uncased"
    copy.mkdir()
    for name in SMALL_ENGLISH.checksums:
        shutil.copy(fetch(SMALL_ENGLISH) / name, copy)
    from_copy = SenseEncoder(SMALL_ENGLISH, str(tmp_path))
    assert np.array_equal(from_copy.encode(SENTENCES).vectors, small.encode(SENTENCES).vectors)
    (copy / "model.safetensors").write_text(json.dumps({}))
    with pytest.raises(EncoderMissingError, match="safetensors has the wrong checksum"):
        fetch(SMALL_ENGLISH, str(tmp_path))


@pytest.mark.parametrize("name", [name for name, description in DESCRIPTIONS.items() if description.size])
def test_every_adapter_ships_small_and_with_its_rule(name):
    blob = DESCRIPTIONS[name].adapter.read_bytes()
    adapter = Adapter.from_bytes(blob)
    assert len(blob) < 5e6 and Adapter.from_bytes(adapter.to_bytes()).checksum == adapter.checksum
    assert {*DESCRIPTIONS[name].rule, "distinctness", "sharpness", "fitting"} == set(asdict(adapter.rule))
    assert adapter.rule.sharpness > 1 and 0 < adapter.rule.fitting < 1


@pytest.mark.parametrize("name", ["small-en", "definitions"])
def test_a_graph_that_ships_is_the_one_that_training_writes(require_encoder, name):
    description = DESCRIPTIONS[name]
    bert = Bert(Checkpoint(require_encoder(description), description.embeddings), DEPTHS[name])
    adapter = Adapter.from_bytes(description.adapter.read_bytes()).weights if description.size else {}
    assert onnx.load(description.graph()) == onnx.load_from_string(bert.graph(adapter))


def test_the_encoder_keeps_the_space_of_released_models_but_not_their_readings(small):
    released = "small-en@12040acc+e56a0d888d10"
    assert small.identity != released
    assert space_name(small.identity) == space_name(released)


def test_a_released_model_tags_new_text_unless_its_space_is_another(small):
    model = model_from_bytes((stored.PROMISES / "model-2.bin").read_bytes())
    texts = "The cat chased a mouse across the barn.", "Click the left button of the mouse to open the file."
    documents = [Document.from_record({"text": text, "date": 2000}) for text in texts]
    context = Meanings(small, Pipeline())
    probabilities = sense_probabilities(model, uses_in(model, documents, context), dated=False)
    assert probabilities.argmax(axis=1).tolist() == [0, 1]
    origin = replace(model.snippets.origin, reader="small-en@12040acc+000000000000")
    with pytest.raises(InputError, match="Train it again"):
        uses_in(replace(model, snippets=replace(model.snippets, origin=origin)), documents, context)


def test_thai_and_curly_quotes_are_no_unknown_pieces(require_encoder):
    checkpoint = Checkpoint(require_encoder(SMALL_MULTILINGUAL), SMALL_MULTILINGUAL.embeddings)
    for language, text in ("th", "น้ำ ทำงาน"), ("fr", "L’eau — “claire”"):
        evened = evened_passage(text, [], Pipeline(language=language)).text
        assert "[UNK]" not in checkpoint.tokeniser.encode(evened).tokens


def test_the_glossary_finds_whole_words_and_phrases_only():
    found = definitions_of(["Mouse", "power plant", "mous", "a|b"])
    assert {"mouse.n.01", "mouse.n.04", "power_station.n.01"} <= {item.synset for item in found}
    assert all({"mouse", "power plant"} & set(item.synonyms) for item in found)
    assert all(first.synset < second.synset for first, second in pairwise(found))
