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
_TAG = re.compile(
    r"</?(?:a|b|blockquote|br|code|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|s|span|strong|su[bp]|table|t[dhr]|u|ul)"
    r"""(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?>""",
    re.I,
)
_LINE_START = re.compile(r"\n[^\S\n]*")
_BROKEN_END = regex.compile(rf"(?r)([\p{{L}}\p{{M}}]+)([{DASHES}\u00ad])[^\S\n]*")
_BEFORE, _AFTER = regex.compile(r"(?r)[\p{L}\p{M}]+"), regex.compile(r"\p{L}[\p{L}\p{M}]*")
_LONGEST_PART, _MOST_BLANKS = 60, 10
_SURE_BREAKS = "\u00ac\u00ad"  # these are never the hyphen of a compound
# Signs that are letters of a word: the apostrophe in Ukrainian and Belarusian, and the dot of Catalan's l·l.
_INNER_SIGNS = {
    "uk": regex.compile(rf"[{APOSTROPHES}](?<=\p{{L}}.)(?=\p{{Cyrillic}})"),
    "be": regex.compile(rf"[{APOSTROPHES}](?<=\p{{L}}.)(?=\p{{Cyrillic}})"),
    "ca": regex.compile(r"(?i)·(?<=l.)(?=l)"),
}
# Text that was split into words has a space at least this often. Words are seldom half as long.
_HAN_RUN, _LETTER_RUN = 4, 10
_BEYOND_ALPHABETS = re.compile("[\u0e00-\u1aff\u3000-\U0003ffff]")  # a quick test: all scripts without spaces lie here
_FIRST_HAN = 0x3400


def read_typography(page: JoinedTexts, language: str, is_one_word: Callable[[str, str], bool]) -> None:
    """Settle the classes of a page's characters. `is_one_word` judges the two parts of a word that may be broken."""
    _read_html(page)
    _join_broken_words(page, is_one_word)
    if language in _INNER_SIGNS:
        page.kinds[[sign.start() for sign in _INNER_SIGNS[language].finditer(page.text)]] = IGNORED


def keep_spaced_words_whole(page: JoinedTexts) -> None:
    """In a script without spaces each letter is a token, unless a text has been split into words."""
    if (page.kinds == UNSPACED).any():
        for start, stop in pairwise(page.edges.tolist()):
            kinds = page.kinds[start:stop]
            spaces, needed = _spacing(page.points[start:stop], kinds)
            if spaces >= needed:
                kinds[kinds == UNSPACED] = LETTER


def is_unsegmented(text: str) -> bool:
    """Whether a text begins in a script without spaces, and has not been split into words."""
    if not _BEYOND_ALPHABETS.search(text, 0, 500):
        return False
    page = JoinedTexts([text[:500]], WORDS)
    spaces, needed = _spacing(page.points, page.kinds)
    is_its_script = (page.kinds == UNSPACED).sum() > _are_letters(page.kinds).sum() / 3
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
    points, kinds = points[kinds != MARK], kinds[kinds != MARK]
    is_unspaced = kinds == UNSPACED
    han = np.count_nonzero(is_unspaced & (points >= _FIRST_HAN) & ((points < 0xFF00) | (points > 0xFFFF)))
    spaces = np.count_nonzero(is_unspaced[:-1] & (kinds[1:] == BLANK))
    return int(spaces), float(han / _HAN_RUN + (is_unspaced.sum() - han) / _LETTER_RUN)


def _read_html(page: JoinedTexts) -> None:
    for tag in _TAG.finditer(page.text):
        page.kinds[tag.start() : tag.end()] = BLANK
    for entity in ENTITY.finditer(page.text):
        if len(character := unescaped(entity[0])) == 1:
            kind = classes(WORDS)[ord(character)]
            page.kinds[entity.start() : entity.end()] = kind if LOWER <= kind <= MARK else IGNORED
            page.kinds[entity.start()] = BLANK if kind == NEWLINE else kind


def _breaks_after_hyphens(page: JoinedTexts) -> list[int]:
    """Where a line ends in a hyphen, or in a character that may be a soft one."""
    breaks = np.flatnonzero(page.kinds[1:] == NEWLINE) + 1
    lasts = breaks - 1
    for _ in range(_MOST_BLANKS):
        lasts -= (page.kinds[lasts] == BLANK) & (lasts > 0)
    return breaks[np.isin(page.kinds[lasts], [DASH, IGNORED])].tolist()


def _join_broken_words(page: JoinedTexts, is_one_word: Callable[[str, str], bool]) -> None:
    text = page.text
    for line in filter(None, (_LINE_START.match(text, at) for at in _breaks_after_hyphens(page))):
        left = _BROKEN_END.match(text, max(line.start() - _LONGEST_PART, 0), line.start())
        if left and (right := _AFTER.match(text, line.end())):
            is_same_case = right[0].isupper() if left[1].isupper() and len(left[1]) > 1 else not right[0][0].isupper()
            if is_same_case and (left[2] in _SURE_BREAKS or is_one_word(left[1], right[0])):
                page.kinds[left.end(1) : line.end()] = IGNORED
    for space in re.finditer("\u200b", text):  # it has no width, but parts words in Thai and on web pages
        at = space.start()
        left, right = _BEFORE.match(text, max(at - _LONGEST_PART, 0), at), _AFTER.match(text, at + 1)
        if left and right and page.kinds[at + 1] == LOWER and is_one_word(left[0], right[0]):
            page.kinds[at] = IGNORED
