"""How well a sentence would serve as a dictionary's example, in the manner of GDEX.

It goes by kinds of character alone, so it knows no language. A fault that a whole corpus has, such as no capitals or no
stops, lowers all its scores alike.
"""

import regex

from scan_core.text.passages import Sentence

_SHORTEST, _LONGEST = 60, 200  # characters of a sentence of a readable length: about 10 to 35 words of English
_WIDE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_WIDE_LENGTH = 3  # what such a character counts for
_FAULTS = [
    regex.compile(pattern)
    for pattern in (
        r"^(?![\p{Pi}\p{Pf}\"'„¿¡]*[\p{Lu}\p{Lt}\p{Lo}])",  # it does not begin as a sentence does
        r"(?<!(?<!\.)\p{Sentence_Terminal}[\p{Pi}\p{Pf}\p{Pe}\"']*)$",  # or end so
        r"\n\s*[^\s\p{Ll}\p{Lo}]",  # a heading or a list runs into it
        r"[\t|<>{}=_@\\•�]|\.{4}|://",  # a table, markup or an address
        r"\p{Lu}{2,}\W+\p{Lu}{2,}\W+\p{Lu}{2,}",  # a heading in capitals
    )
]
_FAULT = 0.3  # what each leaves of the score
_PAIRS = ("(", ")"), ("[", "]"), ("（", "）"), ("「", "」"), ("«", "»")
_DOUBLE_QUOTE = regex.compile('["“”„]')
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")
_CLUTTER = regex.compile(r"\b\p{Lu}|\p{N}+|[,;:()\[\]/—，、；：]")  # of names, titles, figures and lists
_USUAL_CLUTTER = 0.15  # a word, which costs nothing
_CLUTTER_HALVING = 0.2  # so much more halves the score


def readability(sentence: Sentence) -> float:
    """From 0 to 1. It is 1 for a whole sentence of running prose and of a readable length."""
    text = sentence.text.strip()
    wide = len(_WIDE.findall(text))
    length = max(len(text) + (_WIDE_LENGTH - 1) * wide, 1)
    faults = sum(bool(fault.search(text)) for fault in _FAULTS) + (not _is_balanced(text))
    around = f"{sentence.text[: sentence.start].lstrip()[1:]}x{sentence.text[sentence.end :]}"  # less its own capitals
    clutter = len(_CLUTTER.findall(around)) / (len(_WORD.findall(around)) + wide / 2)
    fit = min(length / _SHORTEST, _LONGEST / length, 1) ** 2
    return fit * _FAULT**faults * 0.5 ** (max(clutter - _USUAL_CLUTTER, 0) / _CLUTTER_HALVING)


def _is_balanced(text: str) -> bool:
    """Whether every bracket and quotation that opens in it also closes."""
    are_paired = all(text.count(opening) == text.count(closing) for opening, closing in _PAIRS)
    return are_paired and len(_DOUBLE_QUOTE.findall(text)) % 2 == 0
