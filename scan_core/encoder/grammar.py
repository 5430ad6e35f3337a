"""A use's grammar: its part of speech, and whether its form is an inflection of another word.

A small network reads both from the word's state, its capitals and its ending. `training/grammar.py` trains it.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np
import regex
import safetensors.numpy
from scipy.special import expit, softmax

from scan_core.arrays import Floats, Ints
from scan_core.text.passages import Sentence
from scan_core.text.tags import UNIVERSAL

PARTS_OF_SPEECH = tuple(sorted(UNIVERSAL))
COLUMNS = (*PARTS_OF_SPEECH, "inflected")  # of a use's grammar. Each holds a probability, times `CERTAIN`
INFLECTED = COLUMNS.index("inflected")
CERTAIN = 255
CUES = 8192  # how many numbers a use's cues are hashed to
_ENDINGS = (1, 2, 3, 4)  # their lengths
_HEADLINE_SHARE = 0.75  # the part of a sentence's longer words with a capital, from which a capital tells little
_HEADLINE_WORDS = 4  # likewise the number of them in a row at its start
_IN_CAPITALS = regex.compile(r"\b\p{Lu}{2,}(?:\W+\p{Lu}+\b)+")  # several words
_LONGER_WORD = regex.compile(r"\p{L}{4,}")
_OPENING = regex.compile(r"(?r)(?:^|[.!?:\n\"“«])[^\p{L}\p{N}]*$")  # searched from the end


@dataclass(frozen=True)
class GrammarHead:
    """One hidden layer over the state and the cues, which also have a direct say."""

    weights: dict[str, Any]

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        return cls({name: array.astype(np.float64) for name, array in safetensors.numpy.load(blob).items()})

    def to_bytes(self) -> bytes:
        return safetensors.numpy.save(
            {name: np.ascontiguousarray(array, np.float16) for name, array in self.weights.items()}
        )

    def read(self, states: Floats, uses: Sequence[Sentence]) -> Ints:
        """(N, G) each use's `COLUMNS`, in 8 bits. Double precision keeps them independent of the other uses."""
        weights = self.weights
        cues = weights["cues"][np.array([cues_of(use) for use in uses])].sum(axis=1)
        inputs = np.hstack([states, cues])
        hidden = np.maximum(inputs @ weights["hidden.weight"] + weights["hidden.bias"], 0)
        logits = np.hstack([inputs, hidden]) @ weights["output.weight"] + weights["output.bias"]
        probabilities = np.hstack([softmax(logits[:, :INFLECTED], axis=1), expit(logits[:, INFLECTED:])])
        return np.rint(CERTAIN * probabilities).astype(np.uint8)


def cues_of(use: Sentence) -> tuple[int, ...]:
    """What a state may not tell, as numbers below `CUES`: the word's capitals, and then its form and its endings."""
    return _hashed(_capitals(use.written or use.text, use.start, use.end), use.text[use.start : use.end].lower())


@lru_cache(maxsize=1 << 14)
def _hashed(capitals: str, form: str) -> tuple[int, ...]:
    cues = [capitals, f"={form}", *(f"{length}{form[-length:]}" for length in _ENDINGS)]
    return tuple(zlib.crc32(cue.encode(errors="replace")) % CUES for cue in cues)


def _capitals(text: str, start: int, end: int) -> str:
    """How the word `text[start:end]` is written, and whether its place explains that."""
    form = text[start:end]
    if form == form.lower():
        return "small"
    if start < _headline_end(text) or any(run.start() <= start < run.end() for run in _IN_CAPITALS.finditer(text)):
        return "in a headline"
    if form[1:] != form[1:].lower():
        return "capitals within"
    return "opening" if _OPENING.search(text, endpos=start) else "capital"


@lru_cache(maxsize=64)  # the words of a passage come one after another
def _headline_end(text: str) -> int:
    """Where the Title Case stops with which a text opens. A headline may run into the sentence after it."""
    words = list(_LONGER_WORD.finditer(text))
    capitals = [word[0][0].isupper() for word in words]
    if len(words) > 1 and sum(capitals[1:]) > _HEADLINE_SHARE * (len(words) - 1):
        return len(text)
    leading = [*capitals, False].index(False)
    return words[leading - 1].end() if leading >= _HEADLINE_WORDS else 0
