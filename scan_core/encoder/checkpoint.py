"""The weights and the tokeniser of a pretrained BERT or DistilBERT."""

import json
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer, normalizers

from scan_core.arrays import Floats, Ints

LINEAR_PARTS = ("attention", "mix", "expand", "contract")  # the linear maps of one layer, in order
Weights = dict[str, Floats]

# Where each part of a layer stands in the file. `attention` is the query, key and value maps side by side.
_PARTS = {
    "attention": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "mix_norm": ["attention.output.LayerNorm"],
    "expand": ["intermediate.dense"],
    "contract": ["output.dense"],
    "contract_norm": ["output.LayerNorm"],
}
# DistilBERT's names for the same tensors, and the older names for norms that BERT's own file has.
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
    ".gamma": ".weight",
    ".beta": ".bias",
}
_SEGMENTS = "embeddings.token_type_embeddings.weight"


class Checkpoint:
    """A pretrained transformer, in the folder that `fetch` gives. Only its lowest `depth` layers are used.

    Weights are read from the file when asked for, and are not kept.
    """

    def __init__(self, folder: Path, depth: int) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._path = folder / "model.safetensors"
        self._file = safe_open(self._path, "numpy")
        self._names = {_current_name(name): name for name in self._file.keys()}  # noqa: SIM118 (it is no mapping)
        self.depth = depth
        self.heads: int = config.get("num_attention_heads") or config["n_heads"]
        self.tokeniser = _tokeniser(folder / "tokenizer.json")
        self.opening, self.closing = self.tokeniser.encode("").ids  # the pieces around every passage
        first_segment = self._tensor(_SEGMENTS)[0] if _SEGMENTS in self._names else 0
        self._positions = self._tensor("embeddings.position_embeddings.weight") + first_segment

    def embed(self, pieces: Ints) -> Floats:
        """(B, L, D) the input of the first layer norm, for the piece ids (B, L) of B passages."""
        table = self._file.get_slice(self._names["embeddings.word_embeddings.weight"])
        distinct, places = np.unique(pieces, return_inverse=True)
        rows = np.concatenate([table[piece : piece + 1] for piece in distinct.tolist()])
        return rows[places.reshape(pieces.shape)] + self._positions[: pieces.shape[1]]

    def weights(self) -> Weights:
        """All weights but the embeddings, named like `3.expand.weight`. A linear map's weight is (inputs, outputs)."""
        weights = {}
        for kind in ("weight", "bias"):
            weights[f"embedding_norm.{kind}"] = self._tensor(f"embeddings.LayerNorm.{kind}")
            for layer in range(self.depth):
                for part, sources in _PARTS.items():
                    tensors = [self._tensor(f"encoder.layer.{layer}.{source}.{kind}") for source in sources]
                    weights[f"{layer}.{part}.{kind}"] = np.ascontiguousarray(np.concatenate(tensors).T)
        return weights

    def _tensor(self, name: str) -> Floats:
        with safe_open(self._path, "numpy") as file:  # pages that were read stay in memory while a file is open
            return file.get_tensor(self._names[name])


def _tokeniser(file: Path) -> Tokenizer:
    """The checkpoint's tokeniser, set up to cut any text whole and as it is."""
    tokeniser = Tokenizer.from_file(str(file))
    tokeniser.no_padding()
    tokeniser.no_truncation()
    tokeniser.encode_special_tokens = True  # "[SEP]" in a user's text stays text
    steps: list[normalizers.Normalizer] = [normalizers.NFKC()]  # for the long s and ligatures
    if tokeniser.normalizer:
        steps.append(tokeniser.normalizer)
    tokeniser.normalizer = normalizers.Sequence(steps)
    return tokeniser


def _current_name(name: str) -> str:
    """A tensor's name as a bare BERT encoder is saved today."""
    for other, current in _OTHER_NAMES.items():
        name = name.replace(other, current)
    return name.removeprefix("bert.").removeprefix("distilbert.")
