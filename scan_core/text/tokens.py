"""Tokens with offsets in code points, found by a compiled scan.

A word is a run of letters, digits and combining marks; an ideograph is a word of its own. Hyphens and
apostrophes separate words, except for a hyphen at the end of a line and the apostrophe of *n't*.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import regex

from scan_core.arrays import Ints, bounds_of, kernel

# What stands between a token and the one before it. The strongest separator counts.
SPACE, HYPHEN, PUNCTUATION, SENTENCE = 0, 1, 2, 3

_OTHER, _LOWER, _LETTER, _MARK, _IDEOGRAPH, _BLANK, _NEWLINE, _DASH, _APOSTROPHE, _STOP = range(10)
_PATTERNS = (
    (_LETTER, r"[\p{L}\p{N}]+"),
    (_LOWER, r"\p{Ll}+"),
    (_MARK, r"[\p{M}\u00ad\u200c\u200d]+"),
    (_IDEOGRAPH, r"\p{Ideographic}+"),
    (_BLANK, r"[\s\x00]+"),
    (_NEWLINE, r"\n"),
    (_DASH, r"[-\u2010\u2011\u00ac\u2e17]"),
    (_APOSTROPHE, r"['\u2019]"),
    (_STOP, r"\p{Sentence_Terminal}"),
)


@dataclass(frozen=True)
class Tokens:
    """The tokens of several texts. Text d holds tokens `bounds[d]` to `bounds[d + 1]`."""

    forms: list[str]  # each distinct spelling, as written
    types: Ints  # (N,) into `forms`
    starts: Ints  # (N,) offset in the token's own text
    gaps: Ints  # (N,) SPACE, HYPHEN, PUNCTUATION or SENTENCE
    bounds: Ints  # (D + 1,)


def tokenise(texts: Sequence[str], at_spaces: bool = False) -> Tokens:
    """Split texts into words, or only at white space."""
    joined = "".join(texts)
    points = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32)
    edges = bounds_of([len(text) for text in texts])
    starts, ends, gaps, bounds = _scan(points, edges, _classes(at_spaces))
    types, firsts = _intern(points, starts, ends)
    forms = [joined[a:b] for a, b in zip(starts[firsts].tolist(), ends[firsts].tolist(), strict=True)]
    own_starts = (starts - np.repeat(edges[:-1], np.diff(bounds))).astype(np.int32)
    return Tokens(forms, types, own_starts, gaps, bounds)


@lru_cache(maxsize=4096)
def gap_of(between: str) -> int:
    """The separator that some characters make, between tokens that somebody else found."""
    kinds = _classes(False)[[ord(character) for character in between]].tolist()
    if _STOP in kinds or kinds.count(_NEWLINE) > 1:
        return SENTENCE
    if kinds == [_DASH]:
        return HYPHEN
    return SPACE if all(kind in (_BLANK, _NEWLINE, _APOSTROPHE) for kind in kinds) else PUNCTUATION


@cache
def _classes(at_spaces: bool) -> Ints:
    """The class of every code point."""
    everything = np.arange(sys.maxunicode + 1, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")
    classes = np.full(len(everything), _LETTER if at_spaces else _OTHER, np.uint8)
    for kind, pattern in _PATTERNS:
        if not at_spaces or kind in (_BLANK, _NEWLINE):
            for match in regex.finditer(pattern, everything):
                classes[match.start() : match.end()] = kind
    return classes


@kernel
def _word_end(points: Ints, classes: Ints, at: int, limit: int) -> int:
    ideograph = classes[points[at]] == _IDEOGRAPH
    at += 1
    while at < limit:
        kind = classes[points[at]]
        if kind == _MARK or (_LOWER <= kind <= _LETTER and not ideograph):
            at += 1
        elif kind == _APOSTROPHE and at + 1 < limit and points[at - 1] | 32 == 110 and points[at + 1] | 32 == 116:
            if at + 2 < limit and _LOWER <= classes[points[at + 2]] <= _MARK:
                break
            return at + 2  # n't
        elif kind == _DASH and classes[points[at - 1]] == _LOWER:
            after, lines = at + 1, 0
            while after < limit and _BLANK <= classes[points[after]] <= _NEWLINE:
                lines += classes[points[after]] == _NEWLINE
                after += 1
            if lines != 1 or after == limit or classes[points[after]] != _LOWER:
                break
            at = after
        else:
            break
    return at


@kernel
def _scan(points: Ints, edges: Ints, classes: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    starts = np.empty(len(points), np.int32)
    ends = np.empty(len(points), np.int32)
    gaps = np.empty(len(points), np.uint8)
    bounds = np.zeros(len(edges), np.int64)
    count = 0
    for text in range(len(edges) - 1):
        at, limit = edges[text], edges[text + 1]
        gap, lines, last_end = SENTENCE, 0, at
        while at < limit:
            kind = classes[points[at]]
            if kind in (_LOWER, _LETTER, _IDEOGRAPH):
                if gap == HYPHEN and at - last_end > 1 and lines == 0:
                    gap = PUNCTUATION  # a dash, not a hyphen
                last_end = _word_end(points, classes, at, limit)
                starts[count], ends[count], gaps[count] = at, last_end, gap
                count += 1
                at, gap, lines = last_end, SPACE, 0
                continue
            lines += kind == _NEWLINE
            if kind == _STOP or lines > 1:
                gap = SENTENCE
            elif kind == _DASH:
                gap = max(gap, HYPHEN)
            elif kind == _OTHER:
                gap = max(gap, PUNCTUATION)
            at += 1
        bounds[text + 1] = count
    return starts[:count], ends[:count], gaps[:count], bounds


@kernel
def _intern(points: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Number the distinct spellings in order of appearance; also give the first token of each."""
    size = 16
    while size < 2 * len(starts):
        size *= 2
    table = np.full(size, -1, np.int32)
    types = np.empty(len(starts), np.int32)
    firsts = np.empty(len(starts), np.int32)
    count = 0
    for token in range(len(starts)):
        start, length = starts[token], ends[token] - starts[token]
        digest = np.int64(0)
        for at in range(start, start + length):
            digest = ((digest ^ np.int64(points[at])) * 16777619) & 0xFFFFFFFFF
        slot = (digest ^ (digest >> 17)) & (size - 1)
        while table[slot] >= 0:
            first = firsts[table[slot]]
            same = ends[first] - starts[first] == length
            offset = 0
            while same and offset < length:
                same = points[start + offset] == points[starts[first] + offset]
                offset += 1
            if same:
                break
            slot = (slot + 1) & (size - 1)
        if table[slot] < 0:
            table[slot], firsts[count] = count, token
            count += 1
        types[token] = table[slot]
    return types, firsts[:count]
