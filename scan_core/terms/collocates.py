"""The words that a word keeps company with, and the fixed phrases that it stands in."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints
from scan_core.corpus.index import content_terms
from scan_core.corpus.stream import NOTHING
from scan_core.corpus.surroundings import Lines, Sides
from scan_core.text.tokens import HYPHEN

_PHRASE_REACH = 3  # words that a phrase may add to its target
_LEAST_PHRASE_USES, _LEAST_PHRASE_DOCUMENTS = 5, 3
_LEAST_PHRASE_DICE = 7  # one use in 128 of the two words
_LEAST_PHRASE_LIFT = 10  # times as often as chance would put the two words there
_SUBSUMED = 0.8  # a phrase with this part of its uses inside a longer one is only a piece of that


def log_dice(together: Ints, uses: int | Ints, others: Ints) -> Floats:
    """Rychlý's logDice. It is 14 if two words never occur apart, and one less for each halving of their meetings."""
    return 14 + np.log2(np.maximum(2 * together, 1e-9) / np.maximum(uses + others, 1))


@dataclass(frozen=True)
class Cooccurrences:
    """How many of a word's uses have each term of the vocabulary nearby, in T periods."""

    uses: Ints  # (T,)
    counts: csr_array  # (T, vocabulary) on the sides that were asked for
    left: Ints  # (vocabulary,) on the left, over all periods
    right: Ints

    @classmethod
    def of(cls, lines: Lines, periods: Ints, period_count: int, sides: Sides, reach: int) -> Self:
        """`periods` gives each line's."""
        stream = lines.stream
        vocabulary = len(stream.index.vocabulary)
        counts = csr_array((period_count, vocabulary), dtype=np.int64)
        by_side = np.zeros((2, vocabulary), np.int64)
        first = 0
        for batch in lines.in_batches():
            terms = stream.terms[stream.types_at(batch.around("both", reach))]
            terms[:, :reach] = terms[:, :reach] if sides != "right" else NOTHING
            terms[:, reach:] = terms[:, reach:] if sides != "left" else NOTHING
            for side, half in enumerate(np.split(terms, 2, axis=1)):
                by_side[side] += np.bincount(_distinct_in_rows(half)[1], minlength=vocabulary)
            owners, present = _distinct_in_rows(terms)
            counts += csr_array((np.ones(len(owners), np.int64), (periods[first + owners], present)), counts.shape)
            first += len(batch)
        return cls(np.bincount(periods, minlength=period_count), counts, *by_side)

    @property
    def nbytes(self) -> int:
        return 16 * (self.counts.nnz + len(self.left))


def strongest(together: Ints, uses: int, frequencies: Ints, allowed: Bools, least: int) -> Ints:
    """The `allowed` terms that are near at least `least` of some uses, the highest logDice first."""
    terms = np.flatnonzero(allowed & (together >= least))
    return terms[np.argsort(-log_dice(together[terms], uses, frequencies[terms]), kind="stable")]


def _distinct_in_rows(terms: Ints) -> tuple[Ints, Ints]:
    """Each row with each term that it has, once."""
    ordered = np.sort(terms, axis=1)
    rows, columns = np.nonzero(np.diff(ordered, axis=1, prepend=NOTHING))
    return rows, ordered[rows, columns]


@dataclass(frozen=True)
class FixedPhrase:
    written: str  # its commonest spelling
    log_dice: float  # of the target and the word at the phrase's other end


def fixed_phrases(lines: Lines, frequencies: Ints) -> list[FixedPhrase]:
    """The phrases that begin or end with a target far more often than chance would have it, the commonest first.

    The other end is a content word, and no punctuation lies between. `frequencies` counts the terms in the same text.
    """
    phrases = [*_phrases_on(lines, "left", frequencies), *_phrases_on(lines, "right", frequencies)]
    return [phrase for _, phrase in sorted(phrases, key=lambda item: (-item[0], item[1].written))]


def _phrases_on(lines: Lines, side: Sides, frequencies: Ints) -> list[tuple[int, FixedPhrase]]:
    """The phrases that reach out to one side, each with its count."""
    stream = lines.stream
    terms = np.concatenate([_unbroken_terms(batch, side) for batch in lines.in_batches()])
    is_content = np.append(content_terms(stream.index), False)
    phrases = []
    in_longer = Counter[tuple[int, ...]]()
    for length in range(_PHRASE_REACH, 0, -1):
        uses = np.flatnonzero(is_content[terms[:, length - 1]])
        runs, codes, counts = np.unique(terms[uses, :length], axis=0, return_inverse=True, return_counts=True)
        strengths = log_dice(counts, len(lines), frequencies[runs[:, -1]])
        by_chance = len(lines) * frequencies[runs[:, -1]] / max(frequencies.sum(), 1)
        is_fixed = (strengths >= _LEAST_PHRASE_DICE) & (counts >= _LEAST_PHRASE_LIFT * by_chance)
        for run in np.flatnonzero(is_fixed & (counts >= _LEAST_PHRASE_USES)).tolist():
            members = lines.take(uses[codes.ravel() == run])
            words = tuple(runs[run].tolist())
            if len(np.unique(members.rows)) < _LEAST_PHRASE_DOCUMENTS or in_longer[words] >= _SUBSUMED * len(members):
                continue
            phrases.append((len(members), FixedPhrase(_written(members, side, length), float(strengths[run]))))
            for shorter in range(1, length):
                in_longer[words[:shorter]] = max(in_longer[words[:shorter]], len(members))
    return phrases


def _unbroken_terms(lines: Lines, side: Sides) -> Ints:
    """(N, reach) the terms on one side, the nearest first, as far as only spaces and hyphens lie between."""
    stream = lines.stream
    positions = lines.around(side, _PHRASE_REACH)
    gaps = stream.gaps_at(np.where(positions == NOTHING, NOTHING, positions + (side == "left")))
    return np.where(np.logical_or.accumulate(gaps > HYPHEN, axis=1), NOTHING, stream.terms[stream.types_at(positions)])


def _written(members: Lines, side: Sides, length: int) -> str:
    """The commonest spelling of some uses with `length` more words on one side."""
    stream = members.stream
    members = members.take(slice(None, None, len(members) // 200 + 1))
    firsts = members.firsts - length * (side == "left")
    stops = members.stops + length * (side == "right")
    spellings = Counter[str]()
    for first, stop in zip(firsts.tolist(), stops.tolist(), strict=True):
        positions = np.arange(first, stop)
        words = stream.spellings(stream.types_at(positions))
        joints = ["", *("-" if gap == HYPHEN else " " for gap in stream.gaps_at(positions[1:]))]
        spellings["".join(joint + word for joint, word in zip(joints, words, strict=True))] += 1
    return max(sorted(spellings), key=spellings.__getitem__)
