"""Another architecture is a folder of files. These tests make tiny random ones, and use no other code than ours do."""

import hashlib
import json
import re

import numpy as np
import pytest
import safetensors.numpy
from onnx import TensorProto, helper
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from scan_core import Document, FitOptions, Index, Periods, Target, extract_snippets, fit
from scan_core.encoder.adapter import Adapter
from scan_core.encoder.catalogue import DESCRIPTIONS, SMALL_ENGLISH, Description, description_for
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.encoder import SenseEncoder
from scan_core.encoder.grammar import COLUMNS, CUES, GrammarHead
from scan_core.encoder.transformer import GraphBuilder
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import UseInText, in_context
from scan_core.senses.contexts.meanings import Meanings
from scan_core.text.passages import Sentence
from tests import sentences
from training.graphs import Bert

WIDTH = 32
RECORDS = sentences.mouse()
USES = [Sentence(text := record["text"].lower(), at := text.index("mouse"), at + 5) for record in RECORDS]
WORDS = sorted({word for use in USES for word in re.findall(r"\w+", use.text)})
PIECES = ["<s>", "<pad>", "</s>", "<unk>", *(f"▁{word}" for word in WORDS)]


def random(*shape):
    return np.random.default_rng(shape).normal(size=shape).astype(np.float32)


def write_tokeniser(folder):
    tokeniser = Tokenizer(models.Unigram([(piece, -1.0) for piece in PIECES], unk_id=3))
    tokeniser.pre_tokenizer = pre_tokenizers.Metaspace()
    tokeniser.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    tokeniser.save(str(folder / "tokenizer.json"))


def encoder_of(checkpoint, embeddings, graph):
    """The encoder of a checkpoint's folder, with a description and random heads beside it."""
    folder = checkpoint.with_name("large-xx")
    folder.mkdir()
    checksums = [f'"{file.name}" = "{hashlib.sha256(file.read_bytes()).hexdigest()}"' for file in checkpoint.iterdir()]
    facts = {"size": "large", "languages": ["xx"], "repository": f"tests/{checkpoint.name}", "revision": "a" * 40}
    lines = [f"{name} = {json.dumps(value)}" for name, value in (facts | {"embeddings": embeddings}).items()]
    (folder / "encoder.toml").write_text("\n".join([*lines, "[rule]", "fitting = 0.9", "[checksums]", *checksums]))
    description = Description.read(folder)
    description.graph().write_bytes(graph)
    rule = Adapter.from_bytes(SMALL_ENGLISH.adapter.read_bytes()).rule
    description.adapter.write_bytes(Adapter({"use.weight": random(WIDTH, 16), "use.bias": random(16)}, rule).to_bytes())
    head = {
        "cues": random(CUES, 2),
        "hidden.weight": random(WIDTH + 2, 4),
        "hidden.bias": random(4),
        "output.weight": random(WIDTH + 6, len(COLUMNS)),
        "output.bias": random(len(COLUMNS)),
    }
    description.grammar.write_bytes(GrammarHead(head).to_bytes())
    return SenseEncoder(description, str(checkpoint.parent))


@pytest.fixture
def averager(tmp_path):
    """No transformer at all: a piece's state is a linear map of its embedding plus its passage's mean."""
    checkpoint = tmp_path / "averager"
    checkpoint.mkdir()
    write_tokeniser(checkpoint)
    tensors = {"table": random(len(PIECES), WIDTH), "map": random(WIDTH, WIDTH)}
    safetensors.numpy.save_file(tensors, checkpoint / "model.safetensors")
    graph = GraphBuilder("value")
    mixed = graph.node("Add", "embedded", graph.node("ReduceMean", "embedded", axes=[1]))
    rows = graph.node("Reshape", graph.node("MatMul", mixed, "map"), graph.constant(np.array([-1, WIDTH])))
    output = graph.node("Gather", rows, "wanted")
    types = {"embedded": TensorProto.FLOAT, "wanted": TensorProto.INT64, "map": TensorProto.FLOAT}
    inputs = [helper.make_tensor_value_info(name, kind, None) for name, kind in types.items()]
    blob = graph.to_bytes(inputs, helper.make_tensor_value_info(output, TensorProto.FLOAT, None))
    return encoder_of(checkpoint, "table", blob)


def test_any_graph_gives_a_word_its_senses(averager):
    index = Index.build(map(Document.from_record, RECORDS))
    snippets = extract_snippets(index, Target.of("mouse", index))
    context = Meanings(averager, index.pipeline)
    uses = [UseInText.of(RECORDS[document]["text"], start, end) for document, start, end in snippets.places()]
    readings = context.read(uses, no_progress)
    model = fit(in_context(context, snippets, readings), Periods.covering(index.span), FitOptions(2))
    assert readings.grammar.shape == (len(uses), len(COLUMNS))
    assert model.senses == 2
    assert model.diagnostics["encoder"].startswith("large-xx@")
    assert model.snippets.space.rule.fitting == 0.9, "the constants are those of the description"


def test_any_graph_is_rounded_piece_by_piece(averager):
    alone = [averager.encode([use]).vectors for use in USES]
    assert np.array_equal(averager.encode(USES, threads=2).vectors, np.concatenate(alone))


def test_a_description_says_for_which_languages_it_is_chosen(averager, monkeypatch):
    monkeypatch.setitem(DESCRIPTIONS, "large-xx", averager.description)
    assert description_for("large", "xx") == averager.description


def test_xlm_roberta_gives_the_states_that_transformers_gives(tmp_path):
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    torch.manual_seed(0)
    config = transformers.XLMRobertaConfig(len(PIECES), WIDTH, 3, 4, 64, type_vocab_size=1, initializer_range=0.2)
    reference = transformers.XLMRobertaForMaskedLM(config).eval()
    checkpoint = tmp_path / "xlm-roberta"
    reference.save_pretrained(checkpoint)
    write_tokeniser(checkpoint)
    embeddings = "roberta.embeddings.word_embeddings.weight"
    encoder = encoder_of(checkpoint, embeddings, Bert(Checkpoint(checkpoint, embeddings), depth=2).graph())
    focus = encoder.states.focus(USES[0])
    with torch.inference_mode():
        layers = reference(torch.tensor([focus.pieces]), output_hidden_states=True).hidden_states
    expected = layers[2][0, focus.first : focus.stop].mean(dim=0)
    assert np.allclose(encoder.states.read(USES[:1])[0], expected, atol=0.1)
