"""A masked language model, asked which words could stand in a use's place. It needs the extra `lm`."""

import os
import platform
import threading
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, Self

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.errors import InputError
from scan_core.extras import advice
from scan_core.senses.contexts.contract import Readings

CHARACTERS_A_SIDE = 200
PIECES_A_SIDE = 10
CANDIDATES = 60
_BATCH = 32


@dataclass(frozen=True)
class MaskedUse:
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
    """`name` is a Hugging Face name or a folder. It runs on a GPU if there is one, and on x86 in 8-bit integers.

    What it says of a use does not depend on the other uses in the batch, so cached readings equal fresh ones.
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
        self._positions: Any = None
        self._vectors: Any = None
        self._model.base_model.register_forward_hook(self._keep_target)

    def read(self, passages: Sequence[MaskedUse]) -> Readings:
        """The candidates `seen` and `masked`, likeliest first, and the vectors under the mask.

        One pass has the word in sight, and one has a single mask in place of all its pieces.
        """
        with self._lock:
            (seen, _), (masked, vectors) = self.propose(passages, False), self.propose(passages, True)
            pieces = np.unique([seen, masked])
            spelled = dict(zip(pieces.tolist(), self._whole_words(pieces.tolist()), strict=True))
        seen_words, masked_words = (
            [[spelled[p] for p in row if spelled[p]] for row in x.tolist()] for x in (seen, masked)
        )
        return Readings(vectors.astype(np.float16), {"seen": seen_words, "masked": masked_words})

    def propose(self, passages: Sequence[MaskedUse], masked: bool) -> tuple[Ints, Floats]:
        """One pass: the likeliest pieces (N, CANDIDATES) in each word's place, and the last layer there (N, D)."""
        import torch

        inputs = [self._encode(passage, masked) for passage in passages]
        lengths, config = np.array([len(ids) for ids, _ in inputs]), self._model.config
        pieces = np.empty((len(inputs), min(CANDIDATES, config.vocab_size)), np.int64)
        vectors = np.empty((len(inputs), config.hidden_size), np.float32)
        for length in np.unique(lengths):  # batches of one length need no padding
            own = np.flatnonzero(lengths == length)
            for batch in np.split(own, range(_BATCH, len(own), _BATCH)):
                ids, self._positions = (
                    torch.tensor([inputs[at][part] for at in batch], device=self._model.device) for part in (0, 1)
                )
                with torch.inference_mode():
                    pieces[batch] = self._model(ids).logits[:, 0].topk(pieces.shape[1]).indices.cpu().numpy()
                vectors[batch] = self._vectors.cpu().numpy()
        return pieces, vectors

    def _encode(self, passage: MaskedUse, masked: bool) -> tuple[list[int], list[bool]]:
        """The input's pieces, and which of them are the target's. A short side leaves its room to the other."""
        tokeniser, start = self._tokeniser, len(passage.left)
        text = passage.left + passage.match + passage.right
        encoded = tokeniser(text, add_special_tokens=False, return_offsets_mapping=True, split_special_tokens=True)
        ids, offsets = encoded["input_ids"], encoded["offset_mapping"]
        first = sum(end <= start for _, end in offsets)
        stop = max(first, sum(begin < start + len(passage.match) for begin, _ in offsets))
        middle = [tokeniser.mask_token_id] if masked or first == stop else ids[first:stop][:PIECES_A_SIDE]
        before = min(first, max(PIECES_A_SIDE, 2 * PIECES_A_SIDE - len(ids) + stop))
        left = [tokeniser.cls_token_id, *ids[first - before : first]]
        right = [*ids[stop : stop + 2 * PIECES_A_SIDE - before], tokeniser.sep_token_id]
        return left + middle + right, [False] * len(left) + [True] * len(middle) + [False] * len(right)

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
        scales = (layer.weight.abs().amax(dim=1).clamp_min(1e-8) / 127).double()
        weight = torch.quantize_per_channel(layer.weight, scales, torch.zeros_like(scales).long(), 0, torch.qint8)
        packed = torch.ops.quantized.linear_prepack(weight, None)

        def forward(values: Any) -> Any:
            largest = values.abs().amax(dim=-1, keepdim=True).clamp_min(1e-8)
            product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
            return torch.addcmul(layer.bias, product(values / largest, 1 / 63, 64, packed), largest)

        return forward

    for layer in model.modules():
        if type(layer) is torch.nn.Linear and layer.bias is not None:
            layer.forward = forward_of(layer)
            layer.weight.data = torch.empty(0)
