"""Where the words of a text stand in a later revision of it.

Words are paired as in Heckel's diff: first by runs of words that occur once in each text, wherever they have moved, and
then in order between those. So the time is nearly in proportion to the length, however much has changed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Self

import numpy as np
from rapidfuzz.distance import Indel

from scan_core.arrays import Bools, Ints
from scan_core.progress import checkpoint
from scan_core.text.annotation import Token
from scan_core.text.characters import WORDS
from scan_core.text.pipeline import Pipeline
from scan_core.text.tokens import JoinedTexts

_RUN = 5  # words in a row, which two texts seldom share by chance
_WINDOW = 2000  # words of each text that are aligned at once
_AROUND = 40  # characters a side that are compared, for a shorter run
_LEAST_LIKENESS = 0.6  # of those. Unrelated prose has about 0.45.
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)
_UNPAIRED = -1


@dataclass(frozen=True)
class _Words:
    """A text with the place of each word, and a code for its spelling."""

    text: str
    starts: Ints
    ends: Ints
    codes: Ints


@dataclass(frozen=True)
class OffsetMap:
    """Takes places in one text to another, wherever the words there and the text around them are unchanged.

    >>> OffsetMap.between("The old bank lent.", "The very old bank lent.").span(8, 12)
    (13, 17)
    """

    old: _Words
    new: _Words
    pairs: Ints  # (old words,) the new word that each has become, or -1

    @classmethod
    def between(cls, old_text: str, new_text: str) -> Self:
        old, new = _words_of(old_text, new_text)
        pairs = _pairs(old.codes, new.codes)
        _drop_chance_pairs(pairs, old, new)
        return cls(old, new, pairs)

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """Where `old_text[start:end]` now stands, letter for letter. None if it was changed or taken out."""
        shifts, is_kept = self.shifts(np.array([start]), np.array([end]))
        shift = int(shifts[0])
        return (start + shift, end + shift) if is_kept[0] else None

    def shifts(self, starts: Ints, ends: Ints) -> tuple[Ints, Bools]:
        """How far each of many spans has moved, and whether it is still there."""
        old, new = self.old, self.new
        if old.text == new.text or not (len(old.codes) and len(new.codes)):
            return np.zeros(len(starts), np.int64), np.full(len(starts), old.text == new.text)
        firsts = np.minimum(np.searchsorted(old.ends, starts, "right"), len(old.codes) - 1)
        lasts = np.maximum(np.searchsorted(old.starts, ends) - 1, firsts)
        shifts = new.starts[self.pairs[firsts]] - old.starts[firsts]
        is_kept = (self.pairs[firsts] != _UNPAIRED) & (self.pairs[lasts] == self.pairs[firsts] + lasts - firsts)
        is_beyond_a_word = (starts < old.starts[firsts]) | (ends > old.ends[firsts])
        for at in np.flatnonzero(is_kept & is_beyond_a_word):
            moved = starts[at] + shifts[at]
            is_kept[at] = moved >= 0 and new.text.startswith(old.text[starts[at] : ends[at]], moved)
        return shifts, is_kept

    def carried(self, tokens: Sequence[Token], pipeline: Pipeline) -> list[Token]:
        """The new text's tokens: those of the old one where it is unchanged, and the pipeline's own elsewhere."""
        if not tokens:
            return []
        shifts, is_kept = self.shifts(*_spans(tokens))
        moves = compress(zip(tokens, shifts.tolist(), strict=True), is_kept)
        kept = sorted(token._replace(start=token.start + shift, end=token.end + shift) for token, shift in moves)
        if not kept or self.old.text == self.new.text:
            return kept
        own = pipeline.annotated(self.new.text, (), checkpoint) or _plain_tokens(self.new.text, pipeline)
        (kept_starts, kept_ends), (starts, ends) = _spans(kept), _spans(own)
        overlaps_none = np.searchsorted(kept_starts, ends) == np.searchsorted(np.sort(kept_ends), starts, "right")
        return sorted([*kept, *compress(own, overlaps_none)])

    def respelled(self, start: int, end: int) -> tuple[int, int] | None:
        """Where the words of a changed span now stand: between the same neighbours, if they are spelled much alike."""
        first = int(np.searchsorted(self.old.ends, start, "right"))
        stop = int(np.searchsorted(self.old.starts, end))
        before = self.pairs[first - 1] if first else -1
        after = self.pairs[stop] if stop < len(self.pairs) else len(self.new.codes)
        if (first and before == _UNPAIRED) or after <= before + 1:
            return None
        new_start, new_end = int(self.new.starts[before + 1]), int(self.new.ends[after - 1])
        likeness = Indel.normalized_similarity(self.old.text[start:end], self.new.text[new_start:new_end])
        return (new_start, new_end) if likeness >= _LEAST_LIKENESS else None


def _spans(tokens: Sequence[Token]) -> tuple[Ints, Ints]:
    starts, ends = np.array([token[:2] for token in tokens], np.int64).reshape(-1, 2).T
    return starts, ends


def _plain_tokens(text: str, pipeline: Pipeline) -> list[Token]:
    tokens = pipeline.tokenise([text])
    pairs = zip(tokens.starts.tolist(), tokens.types.tolist(), strict=True)
    return [Token(start, start + len(tokens.forms[kind])) for start, kind in pairs]


def _words_of(*texts: str) -> list[_Words]:
    """The words of some texts. A spelling has the same code in all."""
    code_of: dict[str, int] = {}
    words = []
    for text in texts:
        tokens = JoinedTexts([text], WORDS).tokens()
        codes = np.array([code_of.setdefault(form, len(code_of)) for form in tokens.forms], np.int32)
        lengths = np.array([len(form) for form in tokens.forms], np.int32)
        words.append(_Words(text, tokens.starts, tokens.starts + lengths[tokens.types], codes[tokens.types]))
    return words


def _pairs(old: Ints, new: Ints) -> Ints:
    """For each old word, the place of the same word among the new ones, or -1."""
    shorter = min(len(old), len(new))
    head = _common_length(old[:shorter], new[:shorter])
    tail = _common_length(old[::-1][: shorter - head], new[::-1][: shorter - head])
    pairs = np.full(len(old), _UNPAIRED)
    pairs[:head] = np.arange(head)
    pairs[len(old) - tail :] = np.arange(len(new) - tail, len(new))

    old_hashes, old_middles = _unique_runs(old[head : len(old) - tail])
    new_hashes, new_middles = _unique_runs(new[head : len(new) - tail])
    _, in_old, in_new = np.intersect1d(old_hashes, new_hashes, assume_unique=True, return_indices=True)
    pairs[head + old_middles[in_old]] = head + new_middles[in_new]

    is_free = np.ones(len(new), bool)
    is_free[pairs[pairs != _UNPAIRED]] = False
    stop_of = dict(_stretches(is_free))
    start_of = {stop: start for start, stop in stop_of.items()}
    for start, stop in _stretches(pairs == _UNPAIRED):
        # The new words that follow the last pair, and those that lead up to the next. They differ only after a move.
        follows = int(pairs[start - 1]) + 1 if start else 0
        leads_to = int(pairs[stop]) if stop < len(old) else len(new)
        for first in dict.fromkeys([follows, start_of.get(leads_to, follows)]):
            if first in stop_of:
                _pair_in_order(pairs, is_free, old, new, range(start, stop), range(first, stop_of[first]))
    return pairs


def _common_length(one: Ints, other: Ints) -> int:
    """How many words two equally long sequences share at their start."""
    return int(np.argmax(np.append(one != other, True)))


def _unique_runs(codes: Ints) -> tuple[Ints, Ints]:
    """A hash of each run of words that occurs once, and the place of its middle word."""
    count = max(len(codes) - _RUN + 1, 0)
    hashes = np.zeros(count, np.uint64)
    for at in range(_RUN):
        hashes = hashes * _HASH_FACTOR + codes[at : at + count].astype(np.uint64)
    distinct, places, counts = np.unique(hashes, return_index=True, return_counts=True)
    return distinct[counts == 1], places[counts == 1] + _RUN // 2


def _stretches(holds: Bools) -> list[tuple[int, int]]:
    """The start and stop of each stretch in which something holds."""
    edges = np.flatnonzero(np.diff(holds, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _pair_in_order(pairs: Ints, is_free: Bools, old: Ints, new: Ints, olds: range, news: range) -> None:
    """Pair the longest common subsequence of two stretches, a window at a time. Words that have a pair keep it."""
    while olds and news:
        old_window, new_window = olds[:_WINDOW], news[:_WINDOW]
        steps = Indel.editops(
            old[old_window.start : old_window.stop].tolist(), new[new_window.start : new_window.stop].tolist()
        )
        old_done = new_done = 0
        for block in steps.as_matching_blocks()[:-1]:
            old_done, new_done = block.a + block.size, block.b + block.size
            for old_word, new_word in zip(olds[block.a : old_done], news[block.b : new_done], strict=True):
                if pairs[old_word] == _UNPAIRED and is_free[new_word]:
                    pairs[old_word] = new_word
                    is_free[new_word] = False
        if max(old_done, new_done) < _WINDOW // 2:
            old_done = new_done = _WINDOW
        olds, news = olds[old_done:], news[new_done:]


def _drop_chance_pairs(pairs: Ints, old: _Words, new: _Words) -> None:
    """Part the words of each short run around which the two texts are unlike, such as *of the* in another sentence."""

    def around(words: _Words, first: int, last: int) -> str:
        return words.text[max(words.starts[first] - _AROUND, 0) : words.ends[last] + _AROUND]

    paired = np.flatnonzero(pairs != _UNPAIRED)
    is_run_start = (np.diff(paired, prepend=-2) != 1) | (np.diff(pairs[paired], prepend=-2) != 1)
    firsts = paired[is_run_start]
    lasts = paired[np.roll(is_run_start, -1)]
    is_short = lasts - firsts + 1 < _RUN
    for first, last in zip(firsts[is_short].tolist(), lasts[is_short].tolist(), strict=True):
        likeness = Indel.normalized_similarity(around(old, first, last), around(new, pairs[first], pairs[last]))
        if likeness < _LEAST_LIKENESS:
            pairs[first : last + 1] = _UNPAIRED
