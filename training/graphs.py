"""The graph of a checkpoint of BERT's family: BERT, DistilBERT, RoBERTa or XLM-R.

The service only runs graphs, so another architecture needs another writer here, and nothing there.
"""

import json
from collections.abc import Collection, Sequence

import numpy as np
from onnx import TensorProto, helper

from scan_core.arrays import Floats
from scan_core.encoder.checkpoint import Checkpoint, Weights
from scan_core.encoder.transformer import FUSED, GraphBuilder

# How many layers of each encoder's checkpoint are used. The last of a BERT serve its own task of guessing words.
DEPTHS = {"small-en": 5, "small-multilingual": 8, "large-en": 10, "definitions": 6}
LINEAR_PARTS = ("attention", "mix", "expand", "contract")  # the linear maps of one layer, in order

# Where each part of a layer stands in the file. `attention` is the query, key and value maps side by side.
_PARTS = {
    "attention": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "mix_norm": ["attention.output.LayerNorm"],
    "expand": ["intermediate.dense"],
    "contract": ["output.dense"],
    "contract_norm": ["output.LayerNorm"],
}
_LONE_PARTS = {
    "embedding_norm": "embeddings.LayerNorm",
    "guess": "cls.predictions.transform.dense",
    "guess_norm": "cls.predictions.transform.LayerNorm",
}
# DistilBERT's and RoBERTa's names for the same tensors, and the older names for norms that BERT's own file has.
_OTHER_NAMES = {
    "transformer.layer": "encoder.layer",
    "q_lin": "self.query",
    "k_lin": "self.key",
    "v_lin": "self.value",
    "out_lin": "output.dense",
    "sa_layer_norm": "attention.output.LayerNorm",
    "ffn.lin1": "intermediate.dense",
    "ffn.lin2": "output.dense",
    "output_layer_norm": "output.LayerNorm",
    "vocab_transform": "cls.predictions.transform.dense",
    "vocab_layer_norm": "cls.predictions.transform.LayerNorm",
    "lm_head.dense": "cls.predictions.transform.dense",
    "lm_head.layer_norm": "cls.predictions.transform.LayerNorm",
    ".gamma": ".weight",
    ".beta": ".bias",
}
_POSITIONS = "embeddings.position_embeddings.weight"
_SEGMENTS = "embeddings.token_type_embeddings.weight"


class Bert:
    """A checkpoint, or its lowest `depth` layers. Parts are named like `3.expand`, whatever the file calls them."""

    def __init__(self, checkpoint: Checkpoint, depth: int | None = None) -> None:
        config = json.loads((checkpoint.folder / "config.json").read_text(encoding="utf-8"))
        self.checkpoint = checkpoint
        self.depth: int = depth or config.get("num_hidden_layers") or config["n_layers"]
        self.width: int = config.get("hidden_size") or config["dim"]
        self.heads: int = config.get("num_attention_heads") or config["n_heads"]
        self.epsilon: float = config.get("layer_norm_eps", 1e-12)
        self.first_position: int = config["pad_token_id"] + 1 if "roberta" in config["model_type"] else 0
        self.names = {_current_name(name): name for name in checkpoint.tensor_names}

    def tensors(self, part: str, kind: str) -> list[str]:
        """The file's names for the weight or the bias of a part."""
        if part in _LONE_PARTS:
            return [self.names[f"{_LONE_PARTS[part]}.{kind}"]]
        layer, name = part.split(".")
        return [self.names[f"encoder.layer.{layer}.{source}.{kind}"] for source in _PARTS[name]]

    def weights(self) -> Weights:
        """All weights but the embeddings, named like `3.expand.weight`. A linear map's weight is (inputs, outputs)."""
        parts = ["embedding_norm", *(f"{layer}.{name}" for layer in range(self.depth) for name in _PARTS)]
        return {
            f"{part}.{kind}": np.concatenate([*map(self.checkpoint.tensor, self.tensors(part, kind))]).T.copy()
            for part in parts
            for kind in ("weight", "bias")
        }

    def positions(self) -> Floats:
        """What is added to the embedding of the piece in each place."""
        first_segment = self.checkpoint.tensor(self.names[_SEGMENTS])[0] if _SEGMENTS in self.names else 0
        return self.checkpoint.tensor(self.names[_POSITIONS])[self.first_position :] + first_segment

    def graph(self, adapter: Collection[str] = (), also_at: Sequence[int] = ()) -> bytes:
        """The graph from the embedded pieces to the last layer's states of the wanted ones.

        `adapter` has the names of low-rank updates, like `3.expand.down` and `3.expand.up`. The states at the depths
        `also_at` are put before those of the last layer.
        """
        graph = _BertGraph(self, adapter)
        return graph.ending_in(graph.layers(also_at))

    def guesses_graph(self) -> bytes:
        """The graph through the head for masked words. A row times a piece's embedding is that piece's logit."""
        graph = _BertGraph(self, ())
        guesses = graph.expanded(graph.layers(), "guess")
        normed = graph.node("LayerNormalization", guesses, *graph.norm("guess_norm"), epsilon=self.epsilon)
        return graph.ending_in(normed)


class _BertGraph(GraphBuilder):
    def __init__(self, bert: Bert, adapter: Collection[str]) -> None:
        super().__init__("value")
        self.bert = bert
        self.adapter = adapter

    def layers(self, also_at: Sequence[int] = ()) -> str:
        """The states of the wanted pieces at the depths `also_at`, and after the last layer."""
        states = self.embedded()
        outputs = []
        for layer in range(self.bert.depth):
            if layer in also_at:
                outputs.append(self.wanted_rows(states))
            attended = self.attended(states, f"{layer}.attention")
            if layer == self.bert.depth - 1:  # three quarters of the last layer are needed for the wanted pieces only
                states = self.wanted_rows(states)
                attended = self.wanted_rows(attended)
            states = self.added_and_normed(states, attended, f"{layer}.mix")
            states = self.added_and_normed(states, self.expanded(states, f"{layer}.expand"), f"{layer}.contract")
        return self.node("Concat", *outputs, states, axis=1) if outputs else states

    def ending_in(self, output: str) -> bytes:
        tensors = dict.fromkeys(name for node in self.nodes for name in node.input if "." in name)
        inputs = [
            helper.make_tensor_value_info("embedded", TensorProto.FLOAT, ["passages", "length", self.bert.width]),
            helper.make_tensor_value_info("wanted", TensorProto.INT64, ["wanted"]),
            *(helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in tensors),
        ]
        return self.to_bytes(inputs, helper.make_tensor_value_info(output, TensorProto.FLOAT, ["wanted", "width"]))

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def embedded(self) -> str:
        """The input of the first layer."""
        names = self.bert.names
        positions = self.node("Slice", names[_POSITIONS], self.integers(self.bert.first_position), self.integers(2**30))
        if _SEGMENTS in names:
            positions = self.node("Add", positions, self.node("Gather", names[_SEGMENTS], self.integers(0)))
        length = self.node("Shape", "embedded", start=1, end=2)
        placed = self.node("Add", "embedded", self.node("Slice", positions, self.integers(0), length))
        return self.node("LayerNormalization", placed, *self.norm("embedding_norm"), epsilon=self.bert.epsilon)

    def norm(self, part: str) -> list[str]:
        return self.bert.tensors(part, "weight") + self.bert.tensors(part, "bias")

    def products(self, states: str, part: str) -> list[str]:
        """The states times each matrix of a part, with the adapter's update added to the matrix."""
        matrices = [self.node("Transpose", name) for name in self.bert.tensors(part, "weight")]
        if f"{part}.down" in self.adapter:
            # In double precision, so that once rounded the update does not depend on the order of its sums.
            down, up = (self.node("Cast", f"{part}.{side}", to=TensorProto.DOUBLE) for side in ("down", "up"))
            for number, matrix in enumerate(matrices):
                bounds = (self.integers(at * self.bert.width) for at in (number, number + 1))
                columns = self.node("Slice", up, *bounds, self.integers(1)) if len(matrices) > 1 else up
                update = self.node("Cast", self.node("MatMul", down, columns), to=TensorProto.FLOAT)
                matrices[number] = self.node("Add", matrix, update)
        return [self.node("MatMul", states, matrix) for matrix in matrices]

    def attended(self, states: str, part: str) -> str:
        """The states after self-attention."""
        inputs = *self.products(states, part), self.node("Concat", *self.bert.tensors(part, "bias"), axis=0)
        return self.node("MultiHeadAttention", *inputs, domain=FUSED, num_heads=self.bert.heads)

    def expanded(self, states: str, part: str) -> str:
        """The states after the first, widening map of the feed-forward block, and its GELU."""
        return self.node("BiasGelu", *self.products(states, part), *self.bert.tensors(part, "bias"), domain=FUSED)

    def added_and_normed(self, states: str, update: str, part: str) -> str:
        """The layer norm of the states plus a linear map of `update`."""
        inputs = *self.products(update, part), states, *self.norm(f"{part}_norm"), *self.bert.tensors(part, "bias")
        return self.node("SkipLayerNormalization", *inputs, domain=FUSED, epsilon=self.bert.epsilon)

    def wanted_rows(self, states: str) -> str:
        """The states of the wanted pieces alone."""
        return self.node("Gather", self.node("Reshape", states, self.integers(-1, self.bert.width)), "wanted")


def _current_name(name: str) -> str:
    """A tensor's name as a bare BERT encoder is saved today."""
    for other, current in _OTHER_NAMES.items():
        name = name.replace(other, current)
    return name.removeprefix("bert.").removeprefix("distilbert.").removeprefix("roberta.")
