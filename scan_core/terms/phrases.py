"""The fixed phrases in which a word stands, such as *social security*."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.index.index import Index
from scan_core.targets.stream import NOTHING
from scan_core.targets.surroundings import Lines, Side
from scan_core.targets.targets import Target
from scan_core.targets.uses import Uses
from scan_core.terms.collocates import log_dice
from scan_core.text.tokens import HYPHEN

_REACH = 3  # words that a phrase may add to its target
_LEAST_USES = 5
_LEAST_DOCUMENTS = 3
_LEAST_DICE = 7  # one use in 128 of the two words
_LEAST_LIFT = 10  # times as often as chance would put the two words there
_SUBSUMED = 0.8  # a phrase with this part of its uses inside a longer one is only a piece of that
_SPELLINGS_READ = 200  # of a phrase's uses, to find its commonest spelling


@dataclass(frozen=True)
class FixedPhrase:
    written: str  # its commonest spelling
    term: str  # the key that it has as a target
    count: int  # as its own concordance counts it
    documents: int
    log_dice: float  # of the target and the word at the phrase's other end


@dataclass(frozen=True)
class _Candidate:
    written: str
    uses: int  # among those of the target
    log_dice: float


def fixed_phrases(index: Index, lines: Lines, rows: Bools) -> list[FixedPhrase]:
    """The phrases that begin or end with a target far more often than chance would have it, the commonest first.

    The other end is a content word, and no punctuation lies between. `lines` are the target's uses in `rows`.
    """
    frequencies = index.term_counts(rows, content_only=False)
    candidates = _candidates(lines, "left", frequencies) + _candidates(lines, "right", frequencies)
    phrases = {}
    for candidate in sorted(candidates, key=lambda candidate: (-candidate.uses, candidate.written)):
        target = Target.of(candidate.written, index.whole)
        uses = Uses.of(index, target).by_document.among(rows)
        count = int(uses.counts.sum())
        phrases[target.key] = FixedPhrase(candidate.written, target.key, count, len(uses.rows), candidate.log_dice)
    return sorted(phrases.values(), key=lambda phrase: -phrase.count)


def _candidates(lines: Lines, side: Side, frequencies: Ints) -> list[_Candidate]:
    """The phrases that reach out to one side. The longest are found first, so that their pieces can be left out."""
    terms = np.concatenate([_unbroken_terms(batch, side) for batch in lines.in_batches()])
    is_content = np.append(lines.stream.index.content_terms, False)  # the last entry serves for `NOTHING`
    candidates = []
    uses_in_longer = Counter[tuple[int, ...]]()
    for length in range(_REACH, 0, -1):
        uses = np.flatnonzero(is_content[terms[:, length - 1]])
        runs, run_of_use, counts = np.unique(terms[uses, :length], axis=0, return_inverse=True, return_counts=True)
        of_far_end = frequencies[runs[:, -1]]
        strengths = log_dice(counts, len(lines), of_far_end)
        by_chance = len(lines) * of_far_end / max(frequencies.sum(), 1)
        is_fixed = (counts >= _LEAST_USES) & (strengths >= _LEAST_DICE) & (counts >= _LEAST_LIFT * by_chance)
        for run in np.flatnonzero(is_fixed).tolist():
            members = lines.take(uses[run_of_use.ravel() == run])
            words = tuple(runs[run].tolist())
            is_piece = uses_in_longer[words] >= _SUBSUMED * len(members)
            if is_piece or len(np.unique(members.rows)) < _LEAST_DOCUMENTS:
                continue
            candidates.append(_Candidate(_spelling(members, side, length), len(members), float(strengths[run])))
            for shorter in range(1, length):
                uses_in_longer[words[:shorter]] = max(uses_in_longer[words[:shorter]], len(members))
    return candidates


def _unbroken_terms(lines: Lines, side: Side) -> Ints:
    """(N, reach) the terms on one side, the nearest first, as far as only spaces and hyphens lie between."""
    stream = lines.stream
    positions = lines.around(side, _REACH)
    after_gaps = positions  # a gap belongs to the token after it
    if side == "left":
        after_gaps = np.where(positions == NOTHING, NOTHING, positions + 1)
    is_cut_off = np.logical_or.accumulate(stream.gaps_at(after_gaps) > HYPHEN, axis=1)
    return np.where(is_cut_off, NOTHING, stream.terms[stream.types_at(positions)])


def _spelling(members: Lines, side: Side, length: int) -> str:
    """The commonest spelling of some uses with `length` more words on one side."""
    stream = members.stream
    sample = members.take(slice(None, None, len(members) // _SPELLINGS_READ + 1))
    firsts = sample.firsts - length if side == "left" else sample.firsts
    stops = sample.stops + length if side == "right" else sample.stops
    spellings = Counter[str]()
    for first, stop in zip(firsts.tolist(), stops.tolist(), strict=True):
        positions = np.arange(first, stop)
        words = stream.spellings(stream.types_at(positions))
        joints = ["", *("-" if gap == HYPHEN else " " for gap in stream.gaps_at(positions[1:]))]
        spellings["".join(joint + word for joint, word in zip(joints, words, strict=True))] += 1
    return max(sorted(spellings), key=spellings.__getitem__)
