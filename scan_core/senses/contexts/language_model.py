"""A masked language model, asked which words could stand in a use's place. It needs the extra `lm`."""

import os
import platform
import threading
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, NamedTuple, Self

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.errors import InputError
from scan_core.extras import advice
from scan_core.senses.contexts.contract import Readings

CHARACTERS_A_SIDE = 200  # of a use, that are cut into pieces
PIECES_A_SIDE = 10  # that the model reads
CANDIDATES = 60  # pieces that are kept of each pass
_BATCH = 32  # uses that go through the model together
_WEIGHT_STEPS = 127  # on each side of zero, in a quantised weight
_VALUE_STEPS = 63  # likewise in a quantised input, which has 7 bits


class _Input(NamedTuple):
    pieces: list[int]
    is_target: list[bool]  # for each piece


@dataclass(frozen=True)
class MaskedUse:
    """A use as it is written, with the text on each side of it."""

    left: str
    match: str
    right: str

    @classmethod
    def of(cls, text: str, start: int, end: int) -> Self:
        left = text[max(start - CHARACTERS_A_SIDE, 0) : start]
        return cls(left, text[start:end], text[end : end + CHARACTERS_A_SIDE])


def require_extra() -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise InputError(
            f"Substitutes need the extra lm. {advice('lm')}. To do without CUDA's several gigabytes, first run: "
            "pip install 'torch<2.14' --index-url https://download.pytorch.org/whl/cpu"
        )


class LanguageModel:
    """A masked language model, by its Hugging Face name or its folder.

    It runs on a GPU if there is one, and on x86 in 8-bit integers. What it says of a use does not depend on the other
    uses in the batch, so cached readings equal fresh ones.
    """

    def __init__(self, name: str) -> None:
        require_extra()
        self.name = name
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        try:
            self._tokeniser = transformers.AutoTokenizer.from_pretrained(name)
            self._model = transformers.AutoModelForMaskedLM.from_pretrained(name).eval().requires_grad_(False)
        except (OSError, ValueError) as error:
            cause = str(error).splitlines()[0]
            raise InputError(f"The masked language model {name!r} cannot be loaded. Check its name: {cause}") from error
        if torch.cuda.is_available():
            self._model.to("cuda")
        elif _is_x86() and torch.backends.quantized.engine in ("x86", "fbgemm"):
            with warnings.catch_warnings(action="ignore"):  # PyTorch means to move these kernels, so it is pinned
                _quantise(self._model.base_model)
        self._lock = threading.Lock()
        self._positions: Any = None  # (B, L) which pieces of the batch are the targets'; for `_keep_target`
        self._vectors: Any = None  # (B, D) what that made of them
        self._model.base_model.register_forward_hook(self._keep_target)

    def read(self, uses: Sequence[MaskedUse]) -> Readings:
        """The candidates `seen` and `masked`, likeliest first, and the vectors under the mask.

        One pass has the word in sight, and one has a single mask in place of all its pieces.
        """
        with self._lock:
            seen, _ = self.propose(uses, masked=False)
            masked, vectors = self.propose(uses, masked=True)
            pieces = np.unique([seen, masked]).tolist()
            spellings = dict(zip(pieces, self._whole_words(pieces), strict=True))

        def as_words(candidates: list[int]) -> list[str]:
            return [spellings[piece] for piece in candidates if spellings[piece]]

        words = {"seen": list(map(as_words, seen.tolist())), "masked": list(map(as_words, masked.tolist()))}
        return Readings(vectors.astype(np.float16), words)

    def propose(self, uses: Sequence[MaskedUse], masked: bool) -> tuple[Ints, Floats]:
        """One pass: the likeliest pieces (N, CANDIDATES) in each word's place, and the last layer there (N, D)."""
        import torch

        inputs = [self._encode(use, masked) for use in uses]
        lengths = np.array([len(encoded.pieces) for encoded in inputs])
        device = self._model.device
        candidates = min(CANDIDATES, self._model.config.vocab_size)
        pieces = np.empty((len(inputs), candidates), np.int64)
        vectors = np.empty((len(inputs), self._model.config.hidden_size), np.float32)
        for length in np.unique(lengths):  # batches of one length need no padding
            of_length = np.flatnonzero(lengths == length)
            for batch in np.split(of_length, range(_BATCH, len(of_length), _BATCH)):
                ids = torch.tensor([inputs[at].pieces for at in batch], device=device)
                self._positions = torch.tensor([inputs[at].is_target for at in batch], device=device)
                with torch.inference_mode():
                    logits = self._model(ids).logits[:, 0]
                    pieces[batch] = logits.topk(candidates).indices.cpu().numpy()
                vectors[batch] = self._vectors.cpu().numpy()
        return pieces, vectors

    def _encode(self, use: MaskedUse, masked: bool) -> _Input:
        """The model's input for one use. A short side leaves its room to the other."""
        tokeniser = self._tokeniser
        text = use.left + use.match + use.right
        encoded = tokeniser(text, add_special_tokens=False, return_offsets_mapping=True, split_special_tokens=True)
        ids = encoded["input_ids"]

        # The target is `text[start:end]`, and `ids[first:stop]`.
        start = len(use.left)
        end = start + len(use.match)
        first = sum(piece_end <= start for _, piece_end in encoded["offset_mapping"])
        stop = max(first, sum(piece_start < end for piece_start, _ in encoded["offset_mapping"]))
        middle = [tokeniser.mask_token_id] if masked or first == stop else ids[first:stop][:PIECES_A_SIDE]

        spare_on_right = max(PIECES_A_SIDE - (len(ids) - stop), 0)
        left_count = min(first, PIECES_A_SIDE + spare_on_right)
        right_count = 2 * PIECES_A_SIDE - left_count
        left = [tokeniser.cls_token_id, *ids[first - left_count : first]]
        right = [*ids[stop : stop + right_count], tokeniser.sep_token_id]
        return _Input(left + middle + right, [False] * len(left) + [True] * len(middle) + [False] * len(right))

    def _keep_target(self, module: Any, inputs: Any, output: Any) -> Any:
        """Hand the output layer only the mean of the target's pieces. That saves a fifth of the work."""
        weights = self._positions / self._positions.sum(dim=1, keepdim=True)
        self._vectors = (output.last_hidden_state * weights[:, :, None]).sum(dim=1)
        output.last_hidden_state = self._vectors[:, None]
        return output

    def _whole_words(self, pieces: list[int]) -> list[str]:
        """Each piece as a word, or "" if it only continues one: then it joins the word before it when decoded."""
        anchor = self._tokeniser("a", add_special_tokens=False)["input_ids"]
        decoded = (self._tokeniser.decode([*anchor, piece], skip_special_tokens=True).split() for piece in pieces)
        return [words[1] if len(words) == 2 else "" for words in decoded]


def _is_x86() -> bool:
    """PyTorch names its quantised engine "x86" on Arm too, where the kernels are missing."""
    return platform.machine().lower() in ("x86_64", "amd64")


def _quantise(model: Any) -> None:
    """Swap in 8-bit layers that scale each token by itself. PyTorch's own scale a whole batch together."""
    import torch

    def forward_of(layer: Any) -> Any:
        """A stand-in for a linear layer's `forward`."""
        scales = (layer.weight.abs().amax(dim=1).clamp_min(1e-8) / _WEIGHT_STEPS).double()
        weight = torch.quantize_per_channel(layer.weight, scales, torch.zeros_like(scales).long(), 0, torch.qint8)
        packed = torch.ops.quantized.linear_prepack(weight, None)

        def forward(values: Any) -> Any:
            largest = values.abs().amax(dim=-1, keepdim=True).clamp_min(1e-8)
            product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
            return torch.addcmul(
                layer.bias, product(values / largest, 1 / _VALUE_STEPS, _VALUE_STEPS + 1, packed), largest
            )

        return forward

    for layer in model.modules():
        if type(layer) is torch.nn.Linear and layer.bias is not None:
            layer.forward = forward_of(layer)
            layer.weight.data = torch.empty(0)
