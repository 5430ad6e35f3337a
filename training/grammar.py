"""Training the head that reads a use's part of speech, and whether its form is an inflection."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scan_core.arrays import Floats
from scan_core.encoder.encoder import uses_of
from scan_core.encoder.grammar import COLUMNS, CUES, INFLECTED, PARTS_OF_SPEECH, GrammarHead, cues_of
from training.treebanks import Tagged

_HIDDEN = 192
_CUE_WIDTH = 24
_EPOCHS = 5
_BATCH = 512
_LEARNING_RATE = 4e-3  # at its peak
_WEIGHT_DECAY = 0.05
_DROPOUT = 0.15
_CUE_DROPOUT = 0.4  # so that the head also reads forms and languages whose endings it has not seen
_RARITY = 0.3  # a use weighs by the count of its form and reading to the power of minus this, so rare readings count


class _Head(nn.Module):
    """`GrammarHead` in PyTorch, for standardised states."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.cues = nn.EmbeddingBag.from_pretrained(torch.zeros(CUES, _CUE_WIDTH), freeze=False, mode="sum")
        self.hidden = nn.Linear(width + _CUE_WIDTH, _HIDDEN)
        self.output = nn.Linear(width + _CUE_WIDTH + _HIDDEN, len(COLUMNS))

    def forward(self, states: Tensor, cues: Tensor) -> Tensor:
        kept = functional.dropout(torch.ones(cues.shape), _CUE_DROPOUT)
        kept[:, 0] = 1  # the capitals
        inputs = torch.hstack([functional.dropout(states, _DROPOUT), self.cues(cues, per_sample_weights=kept)])
        return self.output(torch.hstack([inputs, functional.dropout(self.hidden(inputs).relu(), _DROPOUT)]))


def train_grammar(sentences: Sequence[Tagged], states: Floats) -> GrammarHead:
    """The head for some tagged sentences. `states` has a row for each of their words."""
    torch.manual_seed(0)
    words = [(sentence, word) for sentence in sentences for word in sentence.words]
    uses = uses_of([sentence.passage for sentence in sentences])
    cues = torch.tensor([cues_of(use) for use in uses])
    tags = torch.tensor([PARTS_OF_SPEECH.index(word.tag) for _, word in words])
    inflected = torch.tensor([float(sentence.is_inflected(word)) for sentence, word in words])
    readings = [(sentence.form(word), word.tag, word.lemma) for sentence, word in words]
    counts = Counter(readings)
    weights = torch.tensor([counts[reading] ** -_RARITY for reading in readings])
    weights[1:] *= torch.tensor([use != before for before, use in pairwise(uses)])  # *don't* counts as its first word
    mean, deviation = states.mean(axis=0), states.std(axis=0)
    standardised = torch.from_numpy((states - mean) / deviation)

    head = _Head(states.shape[1])
    batches = [batch for _ in range(_EPOCHS) for batch in torch.randperm(len(words)).split(_BATCH)]
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, len(batches))
    for batch in batches:
        logits = head(standardised[batch], cues[batch])
        losses = functional.cross_entropy(logits[:, :INFLECTED], tags[batch], reduction="none")
        losses += functional.binary_cross_entropy_with_logits(logits[:, INFLECTED], inflected[batch], reduction="none")
        optimiser.zero_grad()
        (losses @ weights[batch] / weights[batch].sum()).backward()
        optimiser.step()
        schedule.step()
    return _for_raw_states(head, mean, deviation)


def _for_raw_states(head: _Head, mean: Floats, deviation: Floats) -> GrammarHead:
    """The head with the standardisation folded into its weights."""
    weights = {"cues": head.cues.weight.detach().numpy()}
    for name, layer in (("hidden", head.hidden), ("output", head.output)):
        matrix = np.array(layer.weight.detach().numpy().T)
        matrix[: len(mean)] /= deviation[:, None]
        weights[f"{name}.weight"] = matrix
        weights[f"{name}.bias"] = layer.bias.detach().numpy() - mean @ matrix[: len(mean)]
    return GrammarHead(weights)
