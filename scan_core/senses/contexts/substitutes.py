"""Substitutes as a use's bag of words: what a language model would put in the word's place."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from scan_core import archive
from scan_core.arrays import Floats
from scan_core.corpus.snippets import Bags, Snippets
from scan_core.corpus.targets import Target
from scan_core.text.pipeline import Pipeline, fold

SEEN, MASKED = 15, 10  # substitutes taken with the word in sight, and with it masked
WORD_CONCENTRATION = 4.0  # a use's substitutes are not independent, so each must count for less than a window word
CHARACTERS_A_SIDE = 200
_FORMAT = 1


@dataclass(frozen=True)
class Passage:
    left: str
    match: str
    right: str

    @classmethod
    def of(cls, text: str, start: int, end: int) -> Self:
        return cls(
            text[max(start - CHARACTERS_A_SIDE, 0) : start], text[start:end], text[end : end + CHARACTERS_A_SIDE]
        )


@dataclass(frozen=True)
class Readings:
    """What a language model made of N uses. Candidates come likeliest first."""

    seen: list[list[str]]
    masked: list[list[str]]
    vectors: Floats  # (N, D) under the mask

    def take(self, chosen: Sequence[int]) -> "Readings":
        return Readings(
            [self.seen[at] for at in chosen], [self.masked[at] for at in chosen], self.vectors[list(chosen)]
        )

    @classmethod
    def joined(cls, parts: Sequence["Readings"]) -> Self:
        seen, masked = [row for part in parts for row in part.seen], [row for part in parts for row in part.masked]
        return cls(seen, masked, np.concatenate([part.vectors.astype(np.float16) for part in parts]))

    def to_bytes(self) -> bytes:
        words = {"seen": self.seen, "masked": self.masked}
        return archive.pack("readings", _FORMAT, words, {"vectors": self.vectors.astype(np.float16)})

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        meta, arrays = archive.unpack(blob, "readings", _FORMAT)
        return cls(meta["seen"], meta["masked"], arrays["vectors"])


def with_substitutes(snippets: Snippets, readings: Readings, target: Target, pipeline: Pipeline) -> Snippets:
    """The same uses with substitutes for bags: content lemmas other than the target's own."""
    lemmas = replace(pipeline, name="lemmas")
    own = {lemmas.analyse(term)[0] for form in target.forms for word in form for term in (word, fold(word))}
    bags = [
        _lemmas(seen, SEEN, own, lemmas) + _lemmas(masked, MASKED, own, lemmas)
        for seen, masked in zip(readings.seen, readings.masked, strict=True)
    ]
    windows = snippets.bags.pruned(1, len(snippets.bags.vocabulary))
    return replace(snippets, bags=Bags.of(bags), windows=windows, vectors=readings.vectors.astype(np.float16))


def _lemmas(words: Iterable[str], count: int, own: Collection[str], pipeline: Pipeline) -> list[str]:
    terms = (term for term, content in map(pipeline.analyse, words) if content and term not in own)
    return list(dict.fromkeys(terms))[:count]
