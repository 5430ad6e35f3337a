"""From texts to the mean state of some of their pieces, with each passage sent through the transformer once."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, bounds_of
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.transformer import Transformer
from scan_core.progress import Progress
from scan_core.text.evening import EncoderPassage

PASSAGE_PIECES = 34  # a longer sentence is read in overlapping passages
STRIDE = 12  # between two such passages, so a word has about 11 pieces or more on each side
DEFINITION_PIECES = 24  # the rest of a longer definition is not read
_LONGEST_PIECES = 64  # of a passage that is read whole
_BATCH_PIECES = 256  # the most that go through the transformer together

Pieces = tuple[int, ...]


@dataclass(frozen=True)
class Focus:
    """A passage as piece ids, with its opening and closing marks, and the run `pieces[first:stop]` that is pooled."""

    pieces: Pieces
    first: int
    stop: int


def focus_on(checkpoint: Checkpoint, sentence: str, start: int, end: int) -> Focus:
    """The passage in which the word `sentence[start:end]` is read.

    A sentence is cut in the same places whatever the word, so words that stand together share a passage.
    """
    encoded = checkpoint.tokeniser.encode(sentence, add_special_tokens=False)
    first, stop = pieces_of(encoded.offsets, start, end)
    centred_cut = (first + stop - PASSAGE_PIECES) / 2
    last_cut = max(len(encoded) - PASSAGE_PIECES, 0)
    cut = min(max(STRIDE * round(centred_cut / STRIDE), 0), last_cut)
    pieces = encoded.ids[cut : cut + PASSAGE_PIECES]
    first = max(first - cut, 0)
    stop = min(stop - cut, len(pieces))
    return _focus(with_marks(checkpoint, pieces), first, stop)


def focuses_in(checkpoint: Checkpoint, passage: EncoderPassage) -> list[Focus]:
    """A focus for each word of a short passage. They all share it, unless it has too many pieces for one pass."""
    encoded = checkpoint.tokeniser.encode(passage.text, add_special_tokens=False)
    if len(encoded.ids) > _LONGEST_PIECES:
        return [focus_on(checkpoint, passage.text, start, end) for start, end in passage.words]
    pieces = with_marks(checkpoint, encoded.ids)
    piece_starts = [start for start, _ in encoded.offsets]
    piece_ends = [end for _, end in encoded.offsets]
    return [
        _focus(pieces, bisect_right(piece_ends, start), bisect_left(piece_starts, end)) for start, end in passage.words
    ]


def focus_on_whole(checkpoint: Checkpoint, definition: str) -> Focus:
    """A definition as a passage of which every piece is pooled."""
    pieces = checkpoint.tokeniser.encode(definition, add_special_tokens=False).ids[:DEFINITION_PIECES]
    marked = with_marks(checkpoint, pieces)
    return Focus(marked, 0, len(marked))


def with_marks(checkpoint: Checkpoint, pieces: Sequence[int]) -> Pieces:
    """Some pieces between the opening and the closing mark."""
    return (checkpoint.opening, *pieces, checkpoint.closing)


def pieces_of(offsets: Sequence[tuple[int, int]], start: int, end: int) -> tuple[int, int]:
    """The `first` and `stop` of the run of pieces that overlap the characters from `start` to `end`."""
    first = sum(piece_end <= start for _, piece_end in offsets)
    stop = sum(piece_start < end for piece_start, _ in offsets)
    return first, stop


def _focus(marked: Pieces, first: int, stop: int) -> Focus:
    """The focus on a run of a passage, where `first` and `stop` do not count the opening mark.

    A span in which the tokeniser keeps nothing, such as a space, is read at the piece after it.
    """
    stop = max(stop, first + 1)
    return Focus(marked, first + 1, stop + 1)


def mean_states(transformer: Transformer, focuses: Sequence[Focus], threads: int, progress: Progress) -> Floats:
    """(N, D) the mean state of each focus's run."""
    focuses_by_passage: dict[Pieces, list[int]] = defaultdict(list)
    for number, focus in enumerate(focuses):
        focuses_by_passage[focus.pieces].append(number)

    def read(batch: list[Pieces]) -> dict[int, Floats]:
        """The mean state of each focus in some passages, by its number."""
        runs = {}  # counted along all the pieces of the batch
        for row, passage in enumerate(batch):
            for number in focuses_by_passage[passage]:
                runs[number] = row * len(passage) + np.arange(focuses[number].first, focuses[number].stop)
        states = transformer.states(np.array(batch), np.concatenate(list(runs.values())))
        parts = np.split(states, bounds_of([len(run) for run in runs.values()])[1:-1])
        return {number: part.mean(axis=0) for number, part in zip(runs, parts, strict=True)}

    means: dict[int, Floats] = {}
    pool = ThreadPoolExecutor(threads)
    try:
        for batch_means in pool.map(read, _batches(list(focuses_by_passage))):
            means |= batch_means
            progress(len(means) / len(focuses))
    finally:
        pool.shutdown(cancel_futures=True)
    return np.stack([means[number] for number in range(len(focuses))])


def _batches(passages: list[Pieces]) -> Iterator[list[Pieces]]:
    """Groups of passages of one length, the longest first."""
    by_length = defaultdict(list)
    for passage in passages:
        by_length[len(passage)].append(passage)
    for length in sorted(by_length, reverse=True):
        size = _BATCH_PIECES // length
        for first in range(0, len(by_length[length]), size):
            yield by_length[length][first : first + size]
