"""The sense encoder, put together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scan_core.arrays import Floats, Ints, unit
from scan_core.encoder.adapter import Adapter
from scan_core.encoder.catalogue import DESCRIPTIONS, Description
from scan_core.encoder.checkpoint import Checkpoint, Weights
from scan_core.encoder.fetching import fetch
from scan_core.encoder.glossary import definitions_of
from scan_core.encoder.grammar import GrammarHead
from scan_core.encoder.identity import identity_of
from scan_core.encoder.pooling import Focus, focus_on, focus_on_whole, focuses_in, mean_states
from scan_core.encoder.space import Definitions, Prototypes, SenseSpace
from scan_core.encoder.transformer import Transformer
from scan_core.progress import Progress, checkpoint, no_progress
from scan_core.text.evening import EncoderPassage
from scan_core.text.passages import Sentence

_DEFINITION_CHARACTERS = 100  # about as many as a passage holds
_VECTOR_STEPS = 127  # in the largest number of a stored vector


class Encoded(NamedTuple):
    """What the encoder makes of N uses, in 8 bits a number."""

    vectors: Ints  # (N, S) only their directions have meaning
    grammar: Ints  # (N, G) probabilities; see `grammar.COLUMNS`


class DefinitionReader:
    """Sentence vectors of English definitions, from a sentence encoder as it came."""

    def __init__(self, description: Description, files: Path) -> None:
        self._checkpoint = Checkpoint(files, description.embeddings)
        self._transformer = Transformer(description.graph().read_bytes(), self._checkpoint, exact=True)

    def read(self, definitions: Sequence[str], threads: int = 1) -> Floats:
        focuses = [focus_on_whole(self._checkpoint, definition) for definition in definitions]
        return unit(mean_states(self._transformer, focuses, threads, no_progress))


class StateReader:
    """The states of words in their sentences, on which an encoder's heads stand."""

    def __init__(self, graph: bytes, checkpoint: Checkpoint, adapter: Weights | None = None) -> None:
        self._checkpoint = checkpoint
        self._transformer = Transformer(graph, checkpoint, adapter)

    def read(self, sentences: Sequence[Sentence], threads: int = 1, progress: Progress = no_progress) -> Floats:
        """(N, D) the state of each sentence's word. It does not depend on the others, nor on the number of threads."""
        focuses = []
        for sentence in sentences:
            checkpoint()
            focuses.append(self.focus(sentence))
        return self.pooled(focuses, threads, progress)

    def read_passages(
        self, passages: Sequence[EncoderPassage], threads: int = 1, progress: Progress = no_progress
    ) -> Floats:
        """(N, D) the states of all words of some passages, in order. Each passage is read once."""
        focuses = [focus for passage in passages for focus in focuses_in(self._checkpoint, passage)]
        return self.pooled(focuses, threads, progress)

    def focus(self, sentence: Sentence) -> Focus:
        """Where a word is read. Those with the same `pieces` share one pass."""
        return focus_on(self._checkpoint, sentence.text, sentence.start, sentence.end)

    def pooled(self, focuses: Sequence[Focus], threads: int = 1, progress: Progress = no_progress) -> Floats:
        return mean_states(self._transformer, focuses, threads, progress)


class SenseEncoder:
    """The encoder of a description. Raises `EncoderMissingError` if its checkpoint cannot be had.

    Stored readings are keyed by its `identity`, which names its space of senses and then its way of reading.
    """

    def __init__(self, description: Description, folder: str | None = None) -> None:
        self.description = description
        self.adapter = Adapter.from_bytes(description.adapter.read_bytes())
        self.rule = replace(self.adapter.rule, **description.rule)  # type: ignore[arg-type]
        self.identity = identity_of(description)
        self._grammar = GrammarHead.from_bytes(description.grammar.read_bytes())
        pretrained = Checkpoint(fetch(description, folder), description.embeddings)
        self._definitions = DESCRIPTIONS[description.definitions] if description.definitions else None
        self._definition_files = self._definitions and fetch(self._definitions, folder)
        self.states = StateReader(description.graph().read_bytes(), pretrained, self.adapter.weights)

    def encode(self, sentences: Sequence[Sentence], threads: int = 1, progress: Progress = no_progress) -> Encoded:
        """The vector and the grammar of each sentence's word. They depend on that sentence alone."""
        return self.from_states(self.states.read(sentences, threads, progress), sentences)

    def encode_passages(
        self, passages: Sequence[EncoderPassage], threads: int = 1, progress: Progress = no_progress
    ) -> Encoded:
        """The same for all words of some passages, in order. Each passage is read once."""
        return self.from_states(self.states.read_passages(passages, threads, progress), uses_of(passages))

    def from_states(self, states: Floats, uses: Sequence[Sentence]) -> Encoded:
        """What the heads make of some uses and their `states`."""
        return Encoded(_quantised(self.adapter.project("use", states)), self._grammar.read(states, uses))

    def space(self, words: Sequence[str], threads: int = 1) -> SenseSpace:
        """What a fit must know of this encoder. In English it holds WordNet's definitions of the words."""
        definitions = definitions_of(words) if self._definition_files else []
        if not definitions:
            return SenseSpace(self.rule)
        states = self._definition_reader.read([definition.as_read for definition in definitions], threads)
        vectors = _quantised(self.adapter.project("definition", states))
        synsets = [definition.synset for definition in definitions]
        texts = [definition.text for definition in definitions]
        return SenseSpace(self.rule, Definitions(synsets, texts, vectors))

    def prototypes(
        self,
        word: str,
        definitions: Sequence[str | None],
        examples: Sequence[Ints],
        threads: int = 1,
    ) -> Prototypes:
        """The vectors of a dictionary's senses of a word. Each is the mean of its definition and its examples' vectors.

        A sense may lack either, but not both.
        """
        counts = [len(sense_examples) for sense_examples in examples]
        defined = [number for number, definition in enumerate(definitions) if definition]
        sums = np.zeros((len(definitions), len(self.adapter.weights["use.bias"])), np.float32)
        for sense in np.flatnonzero(counts).tolist():
            sums[sense] = unit(examples[sense].astype(np.float32)).sum(axis=0)
        if defined:
            texts = [f"{word}: {definitions[number]}" for number in defined]
            sums[defined] += self._definition_vectors(texts, threads)
        return Prototypes(_quantised(sums), counts, [self.description.example_lead if count else 0 for count in counts])

    def _definition_vectors(self, definitions: Sequence[str], threads: int) -> Floats:
        """(N, S) the definitions' unit vectors. Outside English they have no reader, so each is read as a use is."""
        if self._definition_files:
            return unit(self.adapter.project("definition", self._definition_reader.read(definitions, threads)))
        openings = [Sentence(text, 0, min(len(text), _DEFINITION_CHARACTERS)) for text in definitions]
        return unit(self.encode(openings, threads).vectors.astype(np.float32))

    @cached_property
    def _definition_reader(self) -> DefinitionReader:
        assert self._definitions and self._definition_files
        return DefinitionReader(self._definitions, self._definition_files)


def uses_of(passages: Sequence[EncoderPassage]) -> list[Sentence]:
    """Each word of some passages, in order."""
    return [Sentence(passage.text, *word, passage.written) for passage in passages for word in passage.words]


def _quantised(vectors: Floats) -> Ints:
    """The vectors in 8 bits a number, each on a scale of its own."""
    return np.rint(_VECTOR_STEPS * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
