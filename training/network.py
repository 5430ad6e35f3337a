"""The transformer in PyTorch, with a low-rank update (LoRA; Hu et al. 2022) to train on each linear map."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scan_core.encoder.pooling import Focus
from training.graphs import LINEAR_PARTS, Bert

RANK = 16  # of each update


class Network(nn.Module):
    """A checkpoint with an update to train on each linear map, except in the lowest `frozen` layers.

    Those stay as they are, which spares their backward pass. It computes in `precision`. The trained factors are kept
    in 32 bits in any case.
    """

    def __init__(self, bert: Bert, frozen: int, precision: torch.dtype = torch.float32) -> None:
        super().__init__()
        self.bert = bert
        self.positions = bert.positions()
        self.precision = precision
        self.weights = {name: torch.from_numpy(array).to(precision) for name, array in bert.weights().items()}
        self.width = bert.width
        self.down = nn.ParameterDict()
        self.up = nn.ParameterDict()
        for layer in range(frozen, bert.depth):
            for part in LINEAR_PARTS:
                inputs, outputs = self.weights[f"{layer}.{part}.weight"].shape
                self.down[f"{layer}/{part}"] = nn.Parameter(torch.randn(inputs, RANK) / inputs**0.5)
                self.up[f"{layer}/{part}"] = nn.Parameter(torch.zeros(RANK, outputs))

    def forward(self, focuses: list[Focus]) -> Tensor:
        """(N, D) the mean state of each focus's run, as `mean_states` gives it."""
        distinct = dict.fromkeys(focus.pieces for focus in focuses)
        passages = {pieces: row for row, pieces in enumerate(distinct)}
        length = max(map(len, passages))
        padded = np.array([pieces + (0,) * (length - len(pieces)) for pieces in passages])
        is_piece = torch.arange(length) < torch.tensor([len(pieces) for pieces in passages])[:, None]
        pooling = torch.zeros(len(focuses), *is_piece.shape)  # each piece's weight in each focus's mean
        for number, focus in enumerate(focuses):
            pooling[number, passages[focus.pieces], focus.first : focus.stop] = 1 / (focus.stop - focus.first)
        pooling = pooling[:, is_piece]
        wanted = pooling.any(dim=0)

        # Padding is left out of `states`, and put back only for attention.
        embedded = torch.from_numpy(self.bert.checkpoint.embed(padded) + self.positions[:length])[is_piece]
        states = self._norm(embedded.to(self.precision), "embedding_norm")
        for layer in range(self.bert.depth):
            attended = self._attend(self._linear(states, layer, "attention"), is_piece)
            if layer == self.bert.depth - 1:
                states = states[wanted]
                attended = attended[wanted]
            states = self._norm(states + self._linear(attended, layer, "mix"), f"{layer}.mix_norm")
            expanded = functional.gelu(self._linear(states, layer, "expand"))
            states = self._norm(states + self._linear(expanded, layer, "contract"), f"{layer}.contract_norm")
        return pooling[:, wanted] @ states.float()

    def updates(self) -> dict[str, Tensor]:
        """The trained factors, named like `3.expand.down` and `3.expand.up`."""
        updates = {}
        for side, factors in (("down", self.down), ("up", self.up)):
            for name, factor in factors.items():
                updates[f"{name.replace('/', '.')}.{side}"] = factor.detach()
        return updates

    def _linear(self, states: Tensor, layer: int, part: str) -> Tensor:
        outputs = torch.addmm(self.weights[f"{layer}.{part}.bias"], states, self.weights[f"{layer}.{part}.weight"])
        if (name := f"{layer}/{part}") in self.down:
            outputs = outputs.addmm_(states @ self.down[name].to(self.precision), self.up[name].to(self.precision))
        return outputs

    def _norm(self, states: Tensor, part: str) -> Tensor:
        weight = self.weights[f"{part}.weight"]
        bias = self.weights[f"{part}.bias"]
        return functional.layer_norm(states, [self.width], weight, bias, self.bert.epsilon)

    def _attend(self, projections: Tensor, is_piece: Tensor) -> Tensor:
        """Self-attention, from the queries, keys and values side by side. `is_piece` (B, L) is false at padding."""
        padded = projections.new_zeros(*is_piece.shape, 3 * self.width).index_put_((is_piece,), projections).float()
        query, key, value = padded.view(*is_piece.shape, 3, self.bert.heads, -1).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, is_piece[:, None, None])
        return attended.transpose(1, 2)[is_piece].flatten(1).to(self.precision)
