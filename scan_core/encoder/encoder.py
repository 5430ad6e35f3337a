"""The sense encoder, put together."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from scan_core.arrays import Floats, Ints, unit
from scan_core.encoder.adapter import DATA, Adapter
from scan_core.encoder.catalogue import DEFINITION_READER, SMALL_MULTILINGUAL, Base
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.fetching import fetch
from scan_core.encoder.glossary import definitions_of
from scan_core.encoder.pooling import Focus, focus_on, focus_on_whole, focuses_in, mean_states
from scan_core.encoder.space import Definitions, Prototypes, SenseSpace
from scan_core.encoder.transformer import Transformer
from scan_core.progress import Progress, checkpoint, no_progress
from scan_core.text.evening import EncoderPassage
from scan_core.text.passages import Sentence

_EXAMPLE_LEAD = 0.15  # by which any use of a word lies nearer to an example of it than to an English definition
_DEFINITION_CHARACTERS = 100  # about as many as a passage holds
_VECTOR_STEPS = 127  # in the largest number of a stored vector


class DefinitionReader:
    """Sentence vectors of English definitions, from a sentence encoder as it came."""

    def __init__(self, files: Path) -> None:
        self._checkpoint = Checkpoint(files, DEFINITION_READER.depth)
        self._transformer = Transformer(self._checkpoint, self._checkpoint.weights(), exact=True)

    def read(self, definitions: Sequence[str], threads: int = 1) -> Floats:
        focuses = [focus_on_whole(self._checkpoint, definition) for definition in definitions]
        return unit(mean_states(self._transformer, focuses, threads, no_progress))


class SenseEncoder:
    """A checkpoint under an adapter, by default ours. Raises `EncoderMissingError` if the checkpoint cannot be had.

    Stored readings are keyed by its `identity`.
    """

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
        focuses = []
        for sentence in sentences:
            checkpoint()
            focuses.append(focus_on(self._checkpoint, sentence.text, sentence.start, sentence.end))
        return self._vectors(focuses, threads, progress)

    def encode_passages(
        self, passages: Sequence[EncoderPassage], threads: int = 1, progress: Progress = no_progress
    ) -> Ints:
        """(N, S) the vectors of all words of some passages, in order and in 8 bits. Each passage is read once."""
        focuses = [focus for passage in passages for focus in focuses_in(self._checkpoint, passage)]
        return self._vectors(focuses, threads, progress)

    def space(self, words: Sequence[str], threads: int = 1) -> SenseSpace:
        """What a fit must know of this encoder. In English it holds WordNet's definitions of the words."""
        definitions = definitions_of(words) if self._definition_files else []
        if not definitions:
            return SenseSpace(self.adapter.rule)
        states = self._definition_reader.read([definition.as_read for definition in definitions], threads)
        vectors = _quantised(self.adapter.project("definition", states))
        synsets = [definition.synset for definition in definitions]
        texts = [definition.text for definition in definitions]
        return SenseSpace(self.adapter.rule, Definitions(synsets, texts, vectors))

    def prototypes(
        self,
        word: str,
        definitions: Sequence[str | None],
        examples: Sequence[Sequence[Sentence]],
        threads: int = 1,
        progress: Progress = no_progress,
    ) -> Prototypes:
        """The vectors of a dictionary's senses of a word. Each is the mean of its definition and its examples.

        A sense may lack either, but not both.
        """
        sentences = list(chain.from_iterable(examples))
        counts = [len(sense_examples) for sense_examples in examples]
        defined = [number for number, definition in enumerate(definitions) if definition]
        sums = np.zeros((len(definitions), len(self.adapter.weights["use.bias"])), np.float32)
        if sentences:
            sentence_senses = np.repeat(np.arange(len(counts)), counts)
            np.add.at(sums, sentence_senses, unit(self.encode(sentences, threads, progress).astype(np.float32)))
        if defined:
            texts = [f"{word}: {definitions[number]}" for number in defined]
            sums[defined] += self._definition_vectors(texts, threads)
        lead = _EXAMPLE_LEAD if self._definition_files else 0
        return Prototypes(_quantised(sums), counts, [lead if count else 0 for count in counts])

    def _vectors(self, focuses: Sequence[Focus], threads: int, progress: Progress) -> Ints:
        return _quantised(self.adapter.project("use", mean_states(self._transformer, focuses, threads, progress)))

    def _definition_vectors(self, definitions: Sequence[str], threads: int) -> Floats:
        """(N, S) the definitions' unit vectors. Outside English they have no reader, so each is read as a use is."""
        if self._definition_files:
            return unit(self.adapter.project("definition", self._definition_reader.read(definitions, threads)))
        openings = [Sentence(text, 0, min(len(text), _DEFINITION_CHARACTERS)) for text in definitions]
        return unit(self.encode(openings, threads).astype(np.float32))

    @cached_property
    def _definition_reader(self) -> DefinitionReader:
        assert self._definition_files
        return DefinitionReader(self._definition_files)


def _quantised(vectors: Floats) -> Ints:
    """The vectors in 8 bits a number, each on a scale of its own."""
    return np.rint(_VECTOR_STEPS * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
