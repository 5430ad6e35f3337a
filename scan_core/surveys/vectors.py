"""From a sample to a vector for each of its uses."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise

import numpy as np

from scan_core.arrays import Floats, Ints
from scan_core.surveys.sampling import Sample
from scan_core.targets.stream import NOTHING, Stream
from scan_core.text.evening import EncoderPassage, evened_passage

Texts = Callable[[Iterable[int]], Mapping[int, str]]  # gives the text of each of some rows
_CLOSING_MARKS = ".,;:!?"
_WINDOW_DIMENSIONS = 192  # of the random vector that stands for a word
_USES_AT_ONCE = 10_000


def passages_of(sample: Sample, stream: Stream, texts: Texts) -> list[EncoderPassage]:
    """The sample's passages. Their words are its uses, in order."""
    bounds = sample.passage_bounds
    rows = stream.rows_at(sample.firsts[bounds[:-1]]).tolist()
    openings = stream.starts_at(sample.firsts[bounds[:-1]]).tolist()
    closings = stream.ends_at(sample.lasts[bounds[:-1]]).tolist()
    words = np.stack([stream.starts_at(sample.positions), stream.ends_at(sample.positions)], axis=1)
    documents = texts(rows)
    pipeline = stream.index.pipeline
    passages = []
    for row, opening, closing, (first, stop) in zip(rows, openings, closings, pairwise(bounds), strict=True):
        text = documents[row]
        end = closing + 1 if text[closing : closing + 1] in _CLOSING_MARKS else closing
        passages.append(evened_passage(text[opening:end], (words[first:stop] - opening).tolist(), pipeline))
    return passages


def window_vectors(sample: Sample, stream: Stream) -> Ints:
    """(N, S) vectors that need no encoder: each is the sum of random vectors for the other content words of a passage.

    The cosine of two is about the overlap of their words.
    """
    steps = range(0, len(sample), _USES_AT_ONCE)
    return np.concatenate([_summed(sample.take(slice(first, first + _USES_AT_ONCE)), stream) for first in steps])


def _summed(sample: Sample, stream: Stream) -> Ints:
    positions = sample.firsts[:, None] + np.arange((sample.lasts - sample.firsts).max() + 1)
    positions[positions > sample.lasts[:, None]] = NOTHING
    words = stream.words[stream.types_at(positions)]
    targets = stream.words[stream.types_at(sample.positions)]
    words[words == targets[:, None]] = NOTHING
    terms, codes = np.unique(np.append(words, NOTHING), return_inverse=True)  # `NOTHING` sorts first
    names = stream.index.vocabulary.take(terms[1:])
    table = np.array([np.zeros(_WINDOW_DIMENSIONS), *map(_random_vector, names)], np.int8)
    return table[codes[:-1].reshape(words.shape)].sum(axis=1, dtype=np.int8)


@lru_cache(maxsize=20_000)
def _random_vector(word: str) -> Floats:
    rng = np.random.default_rng(zlib.crc32(word.encode()))
    return rng.choice(np.array([-1, 1], np.int8), _WINDOW_DIMENSIONS)
