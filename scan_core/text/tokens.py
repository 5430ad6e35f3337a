"""Tokens with offsets in code points, found by a compiled scan over the classes of the characters.

A word is a run of letters, digits and combining marks. Hyphens and apostrophes separate words, except in *n't*.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Ints, bounds_of, kernel
from scan_core.text.characters import (
    AMPERSAND,
    APOSTROPHE,
    BLANK,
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


# A word's setting is where it stands, as far as that can explain its capitals.
PLAIN = 0  # nothing explains them, or it has none
OPENING = 1  # it begins a sentence
HEADLINE = 2  # the words around it are in capitals too


@dataclass(frozen=True)
class Tokens:
    """The tokens of several texts. Text d holds tokens `bounds[d]` to `bounds[d + 1]`."""

    forms: list[str]  # (types,) a spelling, as written
    settings: list[int]  # (types,) one spelling is a type of its own in each setting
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

    def tokens(self, join_lines: bool = False) -> Tokens:
        """With `join_lines`, every word in lower case that has a hyphen at the end of a line goes on in the next."""
        starts, ends, gaps, bounds = _scan(self.points, self.kinds, self.edges, join_lines)
        settings = _settings(self.kinds, starts, ends, gaps)
        types, firsts = _intern(self.points, starts, ends, settings, min(len(starts), _USUAL_TYPES))
        if len(types) < len(starts):
            types, firsts = _intern(self.points, starts, ends, settings, len(starts))
        forms = [self.text[a:b] for a, b in zip(starts[firsts].tolist(), ends[firsts].tolist(), strict=True)]
        own_starts = (starts - np.repeat(self.edges[:-1], np.diff(bounds))).astype(np.int32)
        return Tokens(forms, settings[firsts].tolist(), types, own_starts, gaps, bounds)


@kernel
def _looked_up(table: Ints, points: Ints) -> Ints:
    """`table[points]`, without the 64-bit copy of the points that NumPy would make."""
    found = np.empty(len(points), np.uint8)
    for at in range(len(points)):
        found[at] = table[points[at]]
    return found


@kernel
def _word_end(points: Ints, kinds: Ints, at: int, limit: int, join_lines: bool) -> int:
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
        elif kind == APOSTROPHE and points[end - 1] | 32 == ord("n"):
            after = at + 1
            while after < limit and kinds[after] == IGNORED:
                after += 1
            is_last_letter = after + 1 >= limit or not LOWER <= kinds[after + 1] <= MARK
            return after + 1 if after < limit and points[after] | 32 == ord("t") and is_last_letter else end
        elif join_lines and kind == DASH and kinds[at - 1] == LOWER:
            after, lines = at + 1, 0
            while after < limit and BLANK <= kinds[after] <= NEWLINE:
                lines += kinds[after] == NEWLINE
                after += 1
            if lines != 1 or after == limit or kinds[after] != LOWER:
                break
            at = after
        else:
            break
    return end


@kernel
def _widened(gap: int, kind: int) -> int:
    """A gap with one more character in it."""
    if kind == STOP or gap == SENTENCE:
        return SENTENCE
    if kind == DASH:
        return HYPHEN if gap <= HYPHEN else PUNCTUATION
    if gap == SPACE and kind in (SLASH, AMPERSAND, UNDERSCORE):
        return SLASH_GAP + kind - SLASH
    return PUNCTUATION if kind == OTHER or kind >= SLASH else gap


@kernel
def _scan(points: Ints, kinds: Ints, edges: Ints, join_lines: bool) -> tuple[Ints, Ints, Ints, Ints]:
    starts = np.empty(len(points), np.int32)
    ends = np.empty(len(points), np.int32)
    gaps = np.empty(len(points), np.uint8)
    bounds = np.zeros(len(edges), np.int64)
    count = 0
    for text in range(len(edges) - 1):
        at, limit = edges[text], edges[text + 1]
        gap, lines, last_end = SENTENCE, 0, at
        while at < limit:
            kind = kinds[at]
            if LOWER <= kind <= LETTER or kind == UNSPACED:
                if gap == HYPHEN and at - last_end > 1 and lines == 0:
                    gap = PUNCTUATION  # a dash, not a hyphen
                last_end = _word_end(points, kinds, at, limit, join_lines)
                starts[count], ends[count], gaps[count] = at, last_end, gap
                count += 1
                at, gap, lines = last_end, SPACE, 0
                continue
            lines += kind == NEWLINE
            gap = SENTENCE if lines > 1 else _widened(gap, kind)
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
        stop, spaces = first, 0
        while stop < len(starts) and kinds[starts[stop]] == UPPER and _is_in_capitals(kinds, starts[stop], ends[stop]):
            if stop > first and gaps[stop] == SENTENCE:
                break
            spaces += stop > first and gaps[stop] == SPACE
            stop += 1
        stands_alone = gaps[first] == SENTENCE and (stop == len(starts) or gaps[stop] == SENTENCE)
        if spaces >= 2 or (spaces == 1 and stands_alone):
            settings[first:stop] = HEADLINE
        elif gaps[first] == SENTENCE:
            settings[first] = OPENING
        first = max(stop, first + 1)
    return settings


@kernel
def _intern(points: Ints, starts: Ints, ends: Ints, settings: Ints, room: int) -> tuple[Ints, Ints]:
    """Number the distinct pairs of spelling and setting in order of appearance; also give the first token of each.

    It stops short if there are more than `room`.
    """
    size = 16
    while size < 2 * room:
        size *= 2
    table = np.full(size, -1, np.int32)
    types = np.empty(len(starts), np.int32)
    firsts = np.empty(len(starts), np.int32)
    count = 0
    for token in range(len(starts)):
        start, length = starts[token], ends[token] - starts[token]
        digest = np.int64(settings[token])
        for at in range(start, start + length):
            digest = ((digest ^ np.int64(points[at])) * 16777619) & 0xFFFFFFFFF
        slot = (digest ^ (digest >> 17)) & (size - 1)
        while table[slot] >= 0:
            first = firsts[table[slot]]
            same = ends[first] - starts[first] == length and settings[first] == settings[token]
            offset = 0
            while same and offset < length:
                same = points[start + offset] == points[starts[first] + offset]
                offset += 1
            if same:
                break
            slot = (slot + 1) & (size - 1)
        if table[slot] < 0:
            if count == room:
                return types[:token], firsts[:count]
            table[slot], firsts[count] = count, token
            count += 1
        types[token] = table[slot]
    return types, firsts[:count]
