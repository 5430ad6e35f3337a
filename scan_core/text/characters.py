"""The part that each character plays when text is cut into words."""

import sys
from functools import cache

import numpy as np
import regex

from scan_core.arrays import Ints

# From LOWER to MARK, characters make up a word. An UNSPACED one is a word alone, and an IGNORED one is not seen.
OTHER, LOWER, UPPER, LETTER, MARK, UNSPACED, BLANK, NEWLINE, DASH, APOSTROPHE, STOP, IGNORED = range(12)
SLASH, AMPERSAND, UNDERSCORE = range(12, 15)

DASHES = r"\-\u2010\u2011\u00ac\u2e17"  # the last two are the hyphens of OCR and of Fraktur
APOSTROPHES = r"'\u2019\u2018\u02bc\u00b4`\u2032\uff07"
RAISED_NUMBER = r"[\p{No}&&\p{Decomposition_Type=Super}]"  # as of a footnote; it needs the flag V1

Patterns = tuple[tuple[int, str], ...]  # classes, each with a pattern for its characters. A later one overrules

AT_SPACES: Patterns = ((LETTER, r"(?s).+"), (BLANK, r"[\s\x00]+"), (NEWLINE, r"\n"))
WORDS: Patterns = (
    (LETTER, r"[\p{L}\p{N}]+"),
    (LOWER, r"\p{Ll}+"),
    (UPPER, r"[\p{Lu}\p{Lt}]+"),
    # Han, kana, Thai, Lao, Khmer and Burmese are written without spaces.
    (UNSPACED, r"(?V1)[[\p{Ideographic}\p{scx=Hira}\p{scx=Kana}\p{Line_Break=SA}]&&[\p{L}\p{Nl}]]+"),
    (MARK, r"\p{M}+"),
    (IGNORED, r"\p{Default_Ignorable_Code_Point}+"),
    (BLANK, r"[\s\x00\u200b]+"),
    (BLANK, f"(?V1){RAISED_NUMBER}+"),
    (NEWLINE, r"\n"),
    (DASH, f"[{DASHES}]"),
    (APOSTROPHE, f"[{APOSTROPHES}]"),
    (STOP, r"\p{Sentence_Terminal}"),
    (SLASH, "/"),
    (AMPERSAND, "&"),
    (UNDERSCORE, "_"),
)


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


@cache
def classes(patterns: Patterns) -> Ints:
    """The class of every code point."""
    everything = np.arange(sys.maxunicode + 1, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")
    table = np.full(len(everything), OTHER, np.uint8)
    for kind, pattern in patterns:
        for match in regex.finditer(pattern, everything):
            table[match.start() : match.end()] = kind
    return table
