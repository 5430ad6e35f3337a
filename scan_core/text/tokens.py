"""Tokens with offsets in code points, found by a compiled scan over the classes of the characters.

A word is a run of letters, digits and combining marks. Hyphens and apostrophes separate words, except in *n't*.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from scan_core.arrays import Ints, bounds_of, kernel
from scan_core.text.characters import (
    AMPERSAND,
    APOSTROPHE,
    DASH,
    IGNORED,
    LETTER,
    LOWER,
    MARK,
    NEWLINE,
    OTHER,
    SLASH,
    STOP,
    UNDERSCORE,
    UNSPACED,
    UPPER,
    Patterns,
    classes,
    code_points,
)

# What stands between a token and the one before it. The last three are those characters alone, as in 9/11 and R&D.
SPACE, HYPHEN, PUNCTUATION, SENTENCE, SLASH_GAP, AMPERSAND_GAP, UNDERSCORE_GAP = range(7)
GAP_SIGNS = "", "-", ",", ".", "/", "&", "_"

_USUAL_TYPES = 1 << 16  # a table for so many stays in the processor's cache
_SMALLEST_TABLE = 16
_FNV_PRIME = 16777619
_DIGEST_MASK = (1 << 36) - 1  # so that a digest times the prime fits 64 bits
_HIGH_BITS = 17  # a digest is shifted by so many, so that its high bits also count in a small table
_FREE = -1  # a slot of the table that holds no type


class Setting(IntEnum):
    """Where a word stands, as far as that can explain its capitals."""

    PLAIN = 0  # nothing explains them, or it has none
    OPENING = 1  # it begins a sentence
    HEADLINE = 2  # the words around it are in capitals too


_SETTINGS = tuple(Setting)
_OPENING = Setting.OPENING.value  # kernels take plain numbers
_HEADLINE = Setting.HEADLINE.value


@dataclass(frozen=True)
class Tokens:
    """The tokens of several texts. Text d holds tokens `bounds[d]` to `bounds[d + 1]`."""

    forms: list[str]  # (types,) a spelling, as written
    settings: list[Setting]  # (types,) one spelling is a type of its own in each setting
    types: Ints  # (N,)
    starts: Ints  # (N,) offset in the token's own text
    gaps: Ints  # (N,)
    bounds: Ints  # (D + 1,)


class JoinedTexts:
    """Texts end to end, with the class of each character. Text d runs from `edges[d]` to `edges[d + 1]`."""

    def __init__(self, texts: Sequence[str], patterns: Patterns) -> None:
        self.text = "".join(texts)
        self.edges = bounds_of([len(text) for text in texts])
        self.points = code_points(self.text)
        self.kinds = _looked_up(classes(patterns), self.points)

    def tokens(self) -> Tokens:
        starts, ends, gaps, bounds = _scan(self.points, self.kinds, self.edges)
        settings = _settings(self.kinds, starts, ends, gaps)
        types, firsts = _number_types(self.points, starts, ends, settings, min(len(starts), _USUAL_TYPES))
        if len(types) < len(starts):  # there are more types than usual
            types, firsts = _number_types(self.points, starts, ends, settings, len(starts))
        spans = zip(starts[firsts].tolist(), ends[firsts].tolist(), strict=True)
        forms = [self.text[start:end] for start, end in spans]
        text_starts = np.repeat(self.edges[:-1], np.diff(bounds))
        offsets = (starts - text_starts).astype(np.int32)
        return Tokens(forms, [_SETTINGS[code] for code in settings[firsts].tolist()], types, offsets, gaps, bounds)


@kernel
def _looked_up(table: Ints, points: Ints) -> Ints:
    """`table[points]`, without the 64-bit copy of the points that NumPy would make."""
    kinds = np.empty(len(points), np.uint8)
    for at in range(len(points)):
        kinds[at] = table[points[at]]
    return kinds


@kernel
def _word_end(points: Ints, kinds: Ints, at: int, limit: int) -> int:
    """Where the word that begins at `at` ends. Its text ends at `limit`."""
    stands_alone = kinds[at] == UNSPACED
    at += 1
    end = at
    while at < limit:
        kind = kinds[at]
        if kind == MARK or (LOWER <= kind <= LETTER and not stands_alone):
            at += 1
            end = at
        elif kind == IGNORED:
            at += 1
        elif kind == APOSTROPHE and _is_letter(points[end - 1], ord("n")):
            # The apostrophe belongs to the word only if a last t follows, as in *don't*.
            after = at + 1
            while after < limit and kinds[after] == IGNORED:
                after += 1
            is_t = after < limit and _is_letter(points[after], ord("t"))
            is_last_letter = after + 1 >= limit or not LOWER <= kinds[after + 1] <= MARK
            return after + 1 if is_t and is_last_letter else end
        else:
            break
    return end


@kernel
def _is_letter(point: int, small_letter: int) -> bool:
    """Whether a code point is a letter of ASCII, in either case. The two cases differ in one bit."""
    return point | 0x20 == small_letter


@kernel
def _widened(gap: int, kind: int) -> int:
    """A gap with one more character in it."""
    if kind == STOP or gap == SENTENCE:
        return SENTENCE
    if kind == DASH:
        return HYPHEN if gap <= HYPHEN else PUNCTUATION
    if kind == SLASH:
        return SLASH_GAP if gap == SPACE else PUNCTUATION
    if kind == AMPERSAND:
        return AMPERSAND_GAP if gap == SPACE else PUNCTUATION
    if kind == UNDERSCORE:
        return UNDERSCORE_GAP if gap == SPACE else PUNCTUATION
    return PUNCTUATION if kind == OTHER else gap


@kernel
def _scan(points: Ints, kinds: Ints, edges: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """The start, end and preceding gap of each token in some joined texts, and the bounds of each text's tokens."""
    starts = np.empty(len(points), np.int32)
    ends = np.empty(len(points), np.int32)
    gaps = np.empty(len(points), np.uint8)
    bounds = np.zeros(len(edges), np.int64)
    count = 0
    for text in range(len(edges) - 1):
        at = edges[text]
        limit = edges[text + 1]
        last_end = at
        gap = SENTENCE
        newlines = 0  # in the gap
        while at < limit:
            kind = kinds[at]
            if LOWER <= kind <= LETTER or kind == UNSPACED:
                if gap == HYPHEN and at - last_end > 1 and newlines == 0:
                    gap = PUNCTUATION  # a dash, not a hyphen
                last_end = _word_end(points, kinds, at, limit)
                starts[count] = at
                ends[count] = last_end
                gaps[count] = gap
                count += 1
                at = last_end
                gap = SPACE
                newlines = 0
                continue
            if kind == NEWLINE:
                newlines += 1
            gap = SENTENCE if newlines > 1 else _widened(gap, kind)
            at += 1
        bounds[text + 1] = count
    return starts[:count], ends[:count], gaps[:count], bounds


@kernel
def _is_in_capitals(kinds: Ints, start: int, end: int) -> bool:
    while start < end and kinds[start] != LOWER:
        start += 1
    return start == end


@kernel
def _settings(kinds: Ints, starts: Ints, ends: Ints, gaps: Ints) -> Ints:
    """(N,) each token's setting. A headline is three words in capitals with spaces between, or two that stand alone.

    So *US AIDS policy* and *HIV, AIDS, TB* are none.
    """
    settings = np.zeros(len(starts), np.uint8)
    first = 0
    while first < len(starts):
        if kinds[starts[first]] != UPPER:
            first += 1
            continue
        # The run of words in capitals that begins here goes up to `stop`, within one sentence.
        stop = first
        spaces = 0
        while stop < len(starts) and kinds[starts[stop]] == UPPER and _is_in_capitals(kinds, starts[stop], ends[stop]):
            if stop > first and gaps[stop] == SENTENCE:
                break
            if stop > first and gaps[stop] == SPACE:
                spaces += 1
            stop += 1
        stands_alone = gaps[first] == SENTENCE and (stop == len(starts) or gaps[stop] == SENTENCE)
        if spaces >= 2 or (spaces == 1 and stands_alone):
            settings[first:stop] = _HEADLINE
        elif gaps[first] == SENTENCE:
            settings[first] = _OPENING
        first = max(stop, first + 1)
    return settings


@kernel
def _number_types(points: Ints, starts: Ints, ends: Ints, settings: Ints, room: int) -> tuple[Ints, Ints]:
    """The type of each token, and the first token of each type. Types are numbered in order of appearance.

    A type is a spelling in one setting. They are kept in a hash table with linear probing. If there are more than
    `room`, only the tokens up to there get a type.
    """
    size = _SMALLEST_TABLE
    while size < 2 * room:
        size *= 2
    table = np.full(size, _FREE, np.int32)
    types = np.empty(len(starts), np.int32)
    firsts = np.empty(len(starts), np.int32)
    count = 0
    for token in range(len(starts)):
        start = starts[token]
        length = ends[token] - start
        digest = np.int64(settings[token])
        for at in range(start, start + length):
            digest = ((digest ^ np.int64(points[at])) * _FNV_PRIME) & _DIGEST_MASK
        slot = (digest ^ (digest >> _HIGH_BITS)) & (size - 1)
        # Go on to the slot that has this token's type, or to a free one.
        while table[slot] != _FREE:
            first = firsts[table[slot]]
            is_same = ends[first] - starts[first] == length and settings[first] == settings[token]
            offset = 0
            while is_same and offset < length:
                is_same = points[start + offset] == points[starts[first] + offset]
                offset += 1
            if is_same:
                break
            slot = (slot + 1) & (size - 1)
        if table[slot] == _FREE:
            if count == room:
                return types[:token], firsts[:count]
            table[slot] = count
            firsts[count] = token
            count += 1
        types[token] = table[slot]
    return types, firsts[:count]
