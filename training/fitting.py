"""Training an adapter's weights: a use's vector learns to point at the definition of its sense."""

import logging
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scan_core.arrays import Floats
from scan_core.encoder.checkpoint import Weights
from training.examples import Example, Examples
from training.graphs import Bert
from training.network import Network
from training.sources import Sources

DIMENSIONS = 192  # of the space of senses
LEARNING_RATE = 1e-3
SCALE = 15.0  # of cosines, before the softmax
OTHER_WORDS_WEIGHT = 0.15  # of the choice among all senses in the batch
NEARNESS_WEIGHT = 1.0  # of 1 - the cosine to the right sense
_WARM_UP = 20  # steps in which the learning rate rises. It also falls to 0 over the whole training
_ADAM_BETAS = (0.9, 0.98)  # the decay of the gradient's running mean, and of its square's
_LONGEST_GRADIENT = 1.0  # a longer one is scaled down to this
_USE_HEAD_SCALE = 0.2  # of the head `use` at the start, against the head `definition`
_IMPOSSIBLE = -1e4  # the logit of a sense that is no candidate
_LOG_EVERY = 100  # steps
_log = logging.getLogger("training")


class Heads(nn.Module):
    """The linear maps of a use's state, and of a definition's sentence vector, into the space of senses.

    Both start as the principal components of the definitions, which is where a sentence encoder puts a use.
    """

    def __init__(self, width: int, sources: Sources, sentence_vectors: Floats) -> None:
        super().__init__()
        self.sources = sources
        self.rows = {synset: row for row, synset in enumerate(sources.definitions)}
        self.mean = torch.from_numpy(sentence_vectors.mean(axis=0))
        self.centred = torch.from_numpy(sentence_vectors) - self.mean
        components = torch.linalg.svd(self.centred, full_matrices=False).Vh[:DIMENSIONS].T.contiguous()
        self.definition = nn.Parameter(components.clone())
        self.use = nn.Parameter(_USE_HEAD_SCALE * functional.pad(components, (0, 0, 0, width - len(components))))
        self.use_bias = nn.Parameter(torch.zeros(DIMENSIONS))

    def loss(self, states: Tensor, batch: list[Example]) -> Tensor:
        """The weighted mean of three terms: the choice among the word's senses, that among all, and the distance."""
        candidates = [[example.synset, *self.sources.rivals(example.word, example.synset)] for example in batch]
        synsets = dict.fromkeys(chain.from_iterable(candidates))
        columns = {synset: column for column, synset in enumerate(synsets)}
        allowed = np.zeros((len(batch), len(columns)), bool)
        for row, example_candidates in enumerate(candidates):
            allowed[row, [columns[synset] for synset in example_candidates]] = True
        right_columns = torch.tensor([columns[example.synset] for example in batch])

        uses = functional.normalize(states @ self.use + self.use_bias)
        definitions = functional.normalize(self.centred[[self.rows[synset] for synset in synsets]] @ self.definition)
        cosines = uses @ definitions.T
        logits = SCALE * cosines
        candidate_logits = logits.masked_fill(torch.tensor(~allowed), _IMPOSSIBLE)
        among_candidates = functional.cross_entropy(candidate_logits, right_columns, reduction="none")
        among_all = functional.cross_entropy(logits, right_columns, reduction="none")
        distance = 1 - cosines[torch.arange(len(batch)), right_columns]
        weights = torch.tensor([example.weight for example in batch])
        losses = among_candidates + OTHER_WORDS_WEIGHT * among_all + NEARNESS_WEIGHT * distance
        return losses @ weights / weights.sum()

    def weights(self) -> dict[str, Tensor]:
        return {
            "use.weight": self.use,
            "use.bias": self.use_bias,
            "definition.weight": self.definition,
            "definition.bias": -self.mean @ self.definition,
        }


def train_weights(
    bert: Bert, sources: Sources, sentence_vectors: Floats, pieces: int, frozen: int, bfloat16: bool = False
) -> Weights:
    """An adapter's weights after this many pieces. `sentence_vectors` has a row for each of `sources.definitions`."""
    torch.manual_seed(0)
    network = Network(bert, frozen, torch.bfloat16 if bfloat16 else torch.float32)
    heads = Heads(network.width, sources, sentence_vectors)
    batches = Examples(sources, bert.checkpoint).batches(pieces)
    parameters = [*network.parameters(), *heads.parameters()]
    optimiser = torch.optim.AdamW(parameters, LEARNING_RATE, betas=_ADAM_BETAS, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1) * (1 - step / len(batches))
    )
    losses = []
    for step, batch in enumerate(batches, 1):
        loss = heads.loss(network([example.focus for example in batch]), batch)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(parameters, _LONGEST_GRADIENT)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % _LOG_EVERY == 0:
            _log.info("Step %d of %d: loss %.3f", step, len(batches), np.mean(losses[-_LOG_EVERY:]))
    return {name: tensor.detach().numpy() for name, tensor in (network.updates() | heads.weights()).items()}
