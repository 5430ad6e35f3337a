"""The training of adapters, on a few sentences."""

import numpy as np
import pytest

from scan_core.encoder.adapter import Adapter
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.encoder import StateReader
from scan_core.encoder.pooling import focus_on, mean_states
from scan_core.encoder.space import Rule
from scan_core.encoder.transformer import Transformer
from scan_core.progress import no_progress
from scan_core.senses.likeness import directions
from scan_core.text import passages
from tests import sentences
from training.graphs import Bert

pytestmark = pytest.mark.slow
torch = pytest.importorskip("torch")
from training.fitting import train_weights  # noqa: E402
from training.network import Network  # noqa: E402
from training.sources import Sentence, Sources, Use, Word  # noqa: E402

WORD = Word("mouse", "n")
USES = [(text := document["text"], at := text.index("mouse"), at + 5) for document in sentences.mouse()]
LABELS = [document["id"].partition("-")[0] for document in sentences.mouse()]


@pytest.fixture(scope="module")
def bert(require_encoder):
    return Bert(Checkpoint(require_encoder(), SMALL_ENGLISH.embeddings), depth=5)


def test_the_network_that_trains_computes_what_the_service_computes(bert):
    network = Network(bert, frozen=2)
    focuses = [focus_on(bert.checkpoint, *use) for use in USES[::10]]
    for factor in network.up.values():
        torch.nn.init.normal_(factor, std=0.02)
    updates = {name: factor.numpy() for name, factor in network.updates().items()}
    transformer = Transformer(bert.graph(updates), bert.checkpoint, updates, exact=True)
    served = mean_states(transformer, focuses, 1, no_progress)
    assert np.allclose(network(focuses).detach(), served, atol=1e-4)


def test_training_turns_each_use_towards_the_definition_of_its_sense(bert):
    names = ["animal", "device", *(f"other{number}" for number in range(200))]
    labelled = [
        Sentence(text, (Use(WORD, start, end, label),)) for (text, start, end), label in zip(USES, LABELS, strict=True)
    ]
    alone = {name: [name] for name in names}
    own_class = dict(zip(names, names, strict=True))
    sources = Sources(labelled[::2], labelled[::2], {WORD: names[:2]}, own_class, alone, own_class)
    definitions = directions(np.random.default_rng(0).normal(size=(len(names), 384)))  # so nothing is known at first
    adapter = Adapter(train_weights(bert, sources, definitions, 6_000, 4), Rule((), 0, 0))
    held_out = [passages.Sentence(*use) for use in USES[1::2]]
    states = StateReader(bert.graph(adapter.weights), bert.checkpoint, adapter.weights).read(held_out)
    unseen = directions(adapter.project("use", states))
    nearest = (unseen @ directions(adapter.project("definition", definitions)).T).argmax(axis=1)
    assert [names[at] for at in nearest] == LABELS[1::2]
