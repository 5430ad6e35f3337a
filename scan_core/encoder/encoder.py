"""The sense encoder, put together."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from scan_core.arrays import Floats, Ints, unit
from scan_core.encoder.adapter import DATA, Adapter
from scan_core.encoder.catalogue import DEFINITION_READER, SMALL_MULTILINGUAL, Base
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.fetching import fetch
from scan_core.encoder.glossary import definitions_of
from scan_core.encoder.pooling import Focus, focus_on, focuses_in, mean_states, whole
from scan_core.encoder.space import Definitions, Prototypes, SenseSpace
from scan_core.encoder.transformer import Transformer
from scan_core.progress import Progress, no_progress
from scan_core.text.passages import EncoderPassage, Sentence

_EXAMPLE_LEAD = 0.15  # by which any use of a word lies nearer to an example of it than to an English definition
_DEFINITION_CHARACTERS = 100  # about as many as a passage holds


class DefinitionReader:
    """Sentence vectors of English definitions, from a sentence encoder as it came."""

    def __init__(self, files: Path) -> None:
        self._checkpoint = Checkpoint(files, DEFINITION_READER.depth)
        self._transformer = Transformer(self._checkpoint, self._checkpoint.weights(), exact=True)

    def read(self, definitions: Sequence[str], threads: int = 1) -> Floats:
        focuses = [whole(self._checkpoint, definition) for definition in definitions]
        return unit(mean_states(self._transformer, focuses, threads, no_progress))


class SenseEncoder:
    """A checkpoint under an adapter, by default ours. Raises `EncoderMissingError` if the checkpoint cannot be had."""

    def __init__(self, base: Base, folder: str | None = None, adapter: Adapter | None = None) -> None:
        self.adapter = adapter or Adapter.from_bytes((DATA / f"{base.name}.safetensors").read_bytes())
        self.identity = f"{base.name}@{base.revision[:8]}+{self.adapter.checksum[:12]}"
        self._checkpoint = Checkpoint(fetch(base, folder), base.depth)
        self._definition_files = None if base is SMALL_MULTILINGUAL else fetch(DEFINITION_READER, folder)
        self._transformer = Transformer(self._checkpoint, self.adapter.applied_to(self._checkpoint.weights()))

    def encode(self, sentences: Sequence[Sentence], threads: int = 1, progress: Progress = no_progress) -> Ints:
        """(N, S) the vector of each sentence's word, in 8 bits a number. Only its direction has meaning.

        It depends on that sentence alone: not on the others, nor on the number of threads.
        """
        return self._vectors([focus_on(self._checkpoint, *sentence) for sentence in sentences], threads, progress)

    def encode_passages(
        self, passages: Sequence[EncoderPassage], threads: int = 1, progress: Progress = no_progress
    ) -> Ints:
        """(N, S) likewise the vectors of all words of some passages, in order. Each passage is read once."""
        focuses = [focus for passage in passages for focus in focuses_in(self._checkpoint, passage)]
        return self._vectors(focuses, threads, progress)

    def space(self, words: Sequence[str], threads: int = 1) -> SenseSpace:
        """What a fit must know of this encoder. In English it holds WordNet's definitions of the words."""
        found = definitions_of(words) if self._definition_files else []
        if not found:
            return SenseSpace(self.adapter.rule)
        states = self._definition_reader.read([definition.as_read for definition in found], threads)
        vectors = _quantised(self.adapter.project("definition", states))
        synsets, texts = [item.synset for item in found], [item.text for item in found]
        return SenseSpace(self.adapter.rule, Definitions(synsets, texts, vectors))

    def prototypes(
        self, word: str, definitions: Sequence[str | None], examples: Sequence[Sequence[Sentence]], threads: int = 1
    ) -> Prototypes:
        """A dictionary's senses of a word. Each has a definition or examples, and is the mean of what it has."""
        sentences = [sentence for own in examples for sentence in own]
        counts = [len(own) for own in examples]
        defined = [number for number, definition in enumerate(definitions) if definition]
        sums = np.zeros((len(definitions), len(self.adapter.weights["use.bias"])), np.float32)
        if sentences:
            owners = np.repeat(np.arange(len(counts)), counts)
            np.add.at(sums, owners, unit(self.encode(sentences, threads).astype(np.float32)))
        if defined:
            sums[defined] += self._defined([f"{word}: {definitions[number]}" for number in defined], threads)
        lead = _EXAMPLE_LEAD if self._definition_files else 0
        return Prototypes(_quantised(sums), counts, [lead if count else 0 for count in counts])

    def _vectors(self, focuses: Sequence[Focus], threads: int, progress: Progress) -> Ints:
        return _quantised(self.adapter.project("use", mean_states(self._transformer, focuses, threads, progress)))

    def _defined(self, definitions: Sequence[str], threads: int) -> Floats:
        """(N, S) unit vectors. Outside English there is no reader of definitions, so each is read as a use is."""
        if self._definition_files:
            return unit(self.adapter.project("definition", self._definition_reader.read(definitions, threads)))
        openings = [Sentence(text, 0, min(len(text), _DEFINITION_CHARACTERS)) for text in definitions]
        return unit(self.encode(openings, threads).astype(np.float32))

    @cached_property
    def _definition_reader(self) -> DefinitionReader:
        assert self._definition_files
        return DefinitionReader(self._definition_files)


def _quantised(vectors: Floats) -> Ints:
    return np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
