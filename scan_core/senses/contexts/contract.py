"""What every context is: a way from the uses of a word to evidence of their senses.

A context works in two steps. `read` is slow and sees only text, so its readings can be stored and shared between
words and models. `evidence` is quick, and puts one word's readings into its snippets.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from scan_core import archive
from scan_core.progress import Progress
from scan_core.targets.snippets import ContextName, Snippets

_FORMAT = 1
_CHARACTERS_A_SIDE = 1000  # no context reads further from a use


class UseInText(NamedTuple):
    """A use, as `text[start:end]`, with as much text around it as any context reads."""

    text: str
    start: int
    end: int

    @classmethod
    def of(cls, document: str, start: int, end: int) -> "UseInText":
        first = max(start - _CHARACTERS_A_SIDE, 0)
        return cls(document[first : end + _CHARACTERS_A_SIDE], start - first, end - first)


@dataclass(frozen=True)
class Readings:
    """What a context made of N uses."""

    vectors: NDArray[Any]  # (N, D)
    words: dict[str, list[list[str]]] = field(default_factory=dict)  # under each name, a list of words a use
    grammar: NDArray[Any] | None = None  # (N, G) from the encoder alone; see `encoder.grammar.COLUMNS`

    def take(self, uses: Sequence[int]) -> "Readings":
        words = {name: [lists[at] for at in uses] for name, lists in self.words.items()}
        return Readings(self.vectors[list(uses)], words, None if self.grammar is None else self.grammar[list(uses)])

    @classmethod
    def joined(cls, parts: Sequence["Readings"]) -> Self:
        words = {name: list(chain.from_iterable(part.words[name] for part in parts)) for name in parts[0].words}
        grammars = [part.grammar for part in parts if part.grammar is not None]
        grammar = np.concatenate(grammars) if len(grammars) == len(parts) else None
        return cls(np.concatenate([part.vectors for part in parts]), words, grammar)

    def to_bytes(self) -> bytes:
        grammar = {} if self.grammar is None else {"grammar": self.grammar}
        return archive.pack("readings", _FORMAT, self.words, {"vectors": self.vectors, **grammar})

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        meta, arrays = archive.unpack(blob, "readings", _FORMAT)
        words = {name: value for name, value in meta.items() if isinstance(value, list)}
        return cls(arrays["vectors"], words, arrays.get("grammar"))


class Context(Protocol):
    @property
    def name(self) -> ContextName: ...

    @property
    def reader(self) -> str | None:
        """What makes the readings. Those of one reader can stand in for each other. None if nothing is read."""

    def read(self, uses: Sequence[UseInText], progress: Progress) -> Readings:
        """One reading a use. It must not depend on the other uses."""

    def evidence(self, snippets: Snippets, readings: Readings) -> Snippets:
        """The snippets from `extract_snippets`, with whatever a fit should learn from."""


def in_context(context: Context, snippets: Snippets, readings: Readings) -> Snippets:
    """The snippets with a context's evidence, and a record of where it came from."""
    origin = replace(snippets.require_origin(), context=context.name, reader=context.reader)
    return replace(context.evidence(snippets, readings), origin=origin)
