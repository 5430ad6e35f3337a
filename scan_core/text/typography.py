"""Characters whose part depends on their neighbours: HTML, hyphens at the ends of lines, and scripts without spaces.

The text itself never changes, so offsets stay true. Only the classes of its characters do.
"""

import html
import re
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import regex

from scan_core.arrays import Bools, Ints
from scan_core.text.characters import (
    APOSTROPHES,
    BLANK,
    DASH,
    DASHES,
    IGNORED,
    LETTER,
    LOWER,
    MARK,
    NEWLINE,
    UNSPACED,
    WORDS,
    classes,
)
from scan_core.text.tokens import JoinedTexts

ENTITY = re.compile(r"&(?:amp;)*#?\w{2,31};")  # posts are often escaped twice
TAG = re.compile(
    r"</?(?:a|b|blockquote|br|code|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|s|span|strong|su[bp]|table|t[dhr]|u|ul)"
    r"""(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?>""",
    re.I,
)
_LINE_START = re.compile(r"\n[^\S\n]*")
_BROKEN_END = regex.compile(rf"(?r)([\p{{L}}\p{{M}}]+)([{DASHES}\u00ad])[^\S\n]*")
_LETTERS_BEFORE = regex.compile(r"(?r)[\p{L}\p{M}]+")  # (?r) matches backwards, from the end of a stretch
_LETTERS_AFTER = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_LONGEST_PART = 60  # characters before a break that are searched for the first part of a word
_MOST_BLANKS = 10  # between a hyphen and the end of its line
_SURE_BREAKS = "\u00ac\u00ad"  # these are never the hyphen of a compound
# Signs that are letters of a word: the apostrophe in Ukrainian and Belarusian, and the dot of Catalan's l·l.
_INNER_SIGNS = {
    "uk": regex.compile(rf"[{APOSTROPHES}](?<=\p{{L}}.)(?=\p{{Cyrillic}})"),
    "be": regex.compile(rf"[{APOSTROPHES}](?<=\p{{L}}.)(?=\p{{Cyrillic}})"),
    "ca": regex.compile(r"(?i)·(?<=l.)(?=l)"),
}
# Text that was split into words has a space at least this often. Words are seldom half as long.
_HAN_RUN = 4
_LETTER_RUN = 10
_SAMPLE_LENGTH = 500  # characters at the start of a text that show its script
_BEYOND_ALPHABETS = re.compile("[\u0e00-\u1aff\u3000-\U0003ffff]")  # a quick test: all scripts without spaces lie here
_FIRST_HAN = 0x3400
_FIRST_WIDTH_FORM = 0xFF00  # the half-width kana lie from here to U+FFFF, between the blocks of Han


def read_typography(joined: JoinedTexts, language: str, is_one_word: Callable[[str, str], bool]) -> None:
    """Settle the classes of the characters. `is_one_word` judges the two parts of a word that may be broken."""
    _read_html(joined)
    _join_across_lines(joined, is_one_word)
    _join_across_zero_width_spaces(joined, is_one_word)
    if language in _INNER_SIGNS:
        joined.kinds[[sign.start() for sign in _INNER_SIGNS[language].finditer(joined.text)]] = IGNORED


def keep_spaced_words_whole(joined: JoinedTexts) -> None:
    """Make words of the letters of a script without spaces, in each text that has been split into words.

    In any other text, each such letter stays a token of its own.
    """
    if (joined.kinds == UNSPACED).any():
        for start, stop in pairwise(joined.edges.tolist()):
            kinds = joined.kinds[start:stop]
            spaces, needed = _spacing(joined.points[start:stop], kinds)
            if spaces >= needed:
                kinds[kinds == UNSPACED] = LETTER


def is_unsegmented(text: str) -> bool:
    """Whether a text begins in a script without spaces, and has not been split into words."""
    if not _BEYOND_ALPHABETS.search(text, 0, _SAMPLE_LENGTH):
        return False
    joined = JoinedTexts([text[:_SAMPLE_LENGTH]], WORDS)
    spaces, needed = _spacing(joined.points, joined.kinds)
    is_its_script = (joined.kinds == UNSPACED).sum() > _are_letters(joined.kinds).sum() / 3
    return bool(is_its_script and needed >= max(1, spaces + 0.5))


def unescaped(entity: str) -> str:
    """The character that an HTML entity stands for. One that is unknown stays as it is."""
    once = re.sub(r"^&(?:amp;)+(?=.)", "&", entity)
    character = html.unescape(once)
    return character if len(character) == 1 else entity


def _are_letters(kinds: Ints) -> Bools:
    return (kinds >= LOWER) & (kinds <= LETTER)


def _spacing(points: Ints, kinds: Ints) -> tuple[int, float]:
    """How many spaces follow a letter of a script without them, and how many would if its words were set apart."""
    is_base = kinds != MARK
    points = points[is_base]
    kinds = kinds[is_base]
    is_unspaced = kinds == UNSPACED
    is_width_form = (points >= _FIRST_WIDTH_FORM) & (points <= 0xFFFF)
    han = np.count_nonzero(is_unspaced & (points >= _FIRST_HAN) & ~is_width_form)
    spaces = np.count_nonzero(is_unspaced[:-1] & (kinds[1:] == BLANK))
    return int(spaces), float(han / _HAN_RUN + (is_unspaced.sum() - han) / _LETTER_RUN)


def _read_html(joined: JoinedTexts) -> None:
    """Make each HTML tag blank, and give each entity the class of the character that it stands for."""
    for tag in TAG.finditer(joined.text):
        joined.kinds[tag.start() : tag.end()] = BLANK
    for entity in ENTITY.finditer(joined.text):
        character = unescaped(entity[0])
        if len(character) == 1:
            kind = classes(WORDS)[ord(character)]
            joined.kinds[entity.start() : entity.end()] = kind if LOWER <= kind <= MARK else IGNORED
            joined.kinds[entity.start()] = BLANK if kind == NEWLINE else kind


def _breaks_after_hyphens(joined: JoinedTexts) -> list[int]:
    """Where a line ends in a hyphen, or in a character that may be a soft one."""
    breaks = np.flatnonzero(joined.kinds[1:] == NEWLINE) + 1
    lasts = breaks - 1
    for _ in range(_MOST_BLANKS):
        is_blank = (joined.kinds[lasts] == BLANK) & (lasts > 0)
        lasts[is_blank] -= 1
    return breaks[np.isin(joined.kinds[lasts], [DASH, IGNORED])].tolist()


def _join_across_lines(joined: JoinedTexts, is_one_word: Callable[[str, str], bool]) -> None:
    """Ignore the hyphen and the line break inside each word that a line's end has broken."""
    text = joined.text
    for at in _breaks_after_hyphens(joined):
        line_break = _LINE_START.match(text, at)
        if not line_break:
            continue
        left = _BROKEN_END.match(text, max(at - _LONGEST_PART, 0), at)
        right = _LETTERS_AFTER.match(text, line_break.end())
        if not left or not right:
            continue
        first_part, hyphen = left.groups()
        if _agree_in_case(first_part, right[0]) and (hyphen in _SURE_BREAKS or is_one_word(first_part, right[0])):
            joined.kinds[left.end(1) : line_break.end()] = IGNORED


def _agree_in_case(first_part: str, second_part: str) -> bool:
    """Whether two parts are both in capitals, or else the second begins without one."""
    if first_part.isupper() and len(first_part) > 1:
        return second_part.isupper()
    return not second_part[0].isupper()


def _join_across_zero_width_spaces(joined: JoinedTexts, is_one_word: Callable[[str, str], bool]) -> None:
    """Ignore each space without width that lies inside a word. Others part words, as in Thai and on the web."""
    text = joined.text
    for space in re.finditer("\u200b", text):
        at = space.start()
        left = _LETTERS_BEFORE.match(text, max(at - _LONGEST_PART, 0), at)
        right = _LETTERS_AFTER.match(text, at + 1)
        if left and right and joined.kinds[at + 1] == LOWER and is_one_word(left[0], right[0]):
            joined.kinds[at] = IGNORED
