"""Text as the index reads it, for the encoder: without markup or broken words, and with one spelling for each word.

Otherwise the way in which a word was printed in some years would pass for one of its senses.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import regex

from scan_core.text.casefolding import standardised
from scan_core.text.characters import APOSTROPHES, DASHES, RAISED_NUMBER
from scan_core.text.lemmas import standard_spelling
from scan_core.text.pipeline import Pipeline
from scan_core.text.tokens import Setting
from scan_core.text.typography import ENTITY, TAG, unescaped

# What is replaced between words, in this order. A tokeniser may know only the plain forms of quotes and dashes.
_BETWEEN_WORDS = (
    (regex.compile(rf"(?V1)[{RAISED_NUMBER}#*_\x00\u200b]"), " "),  # footnotes, hashtags and emphasis
    (regex.compile(r"\p{Default_Ignorable_Code_Point}"), ""),
    (regex.compile(f"[{APOSTROPHES}\u201a\u2039\u203a]"), "'"),
    (regex.compile("[\u201c-\u201f\u00ab\u00bb\u2033]"), '"'),
    (regex.compile(rf"[{DASHES}\p{{Pd}}\u2212]"), "-"),
    (regex.compile(r"^-[^\S\n]*\n[^\S\n]*$"), "-"),  # a compound at the end of a line
    (regex.compile(r"\s+"), lambda blank: "\n\n" if blank[0].count("\n") > 1 else " "),
)
# Unicode's compatibility forms take the Thai and Lao vowel *am* apart, which no text does.
_AM = (("\u0e4d\u0e32", "\u0e33"), ("\u0ecd\u0eb2", "\u0eb3"))


class EncoderPassage(NamedTuple):
    """A short stretch of text, with the start and end of several words in it."""

    text: str
    words: Sequence[tuple[int, int]]
    written: str = ""  # the same text with its capitals as they were written, where that is known


def evened_passage(text: str, words: Iterable[Sequence[int]], pipeline: Pipeline) -> EncoderPassage:
    """A text evened out, with the new start and end of some stretches of it. Each grows to whole tokens."""
    tokens = pipeline.rules.tokenise([text])
    spellings = [_spellings(*kind, pipeline) for kind in zip(tokens.forms, tokens.settings, strict=True)]
    edges = [0]  # of the gaps and tokens, which take turns
    pieces: list[tuple[str, str]] = []
    for kind, start in zip(tokens.types.tolist(), tokens.starts.tolist(), strict=True):
        pieces += _gap(text[edges[-1] : start], pipeline.language), spellings[kind]
        edges += start, start + len(tokens.forms[kind])
    pieces.append(_gap(text[edges[-1] :], pipeline.language))
    edges.append(len(text))

    evened, written = zip(*pieces, strict=True)
    new_edges = [0, *accumulate(map(len, evened))]
    stretches = [_pieces_touched(edges, start, end) for start, end in words]
    new_words = [(new_edges[first], new_edges[stop]) for first, stop in stretches]
    return EncoderPassage("".join(evened), new_words, "".join(written))


def _pieces_touched(edges: list[int], start: int, end: int) -> tuple[int, int]:
    """The first piece that some characters touch and the one after the last, less the gaps around their tokens."""
    first = min(bisect_right(edges, start), len(edges) - 1) - 1
    stop = min(max(bisect_left(edges, end), first + 1), len(edges) - 1)
    if stop - first == 1:
        return first, stop
    return first + (first % 2 == 0), stop - (stop % 2 == 1)


def _spellings(form: str, setting: Setting, pipeline: Pipeline) -> tuple[str, str]:
    return _evened_word(pipeline.standard_of(form) or form, setting, pipeline.language)


@lru_cache(maxsize=1 << 16)
def _evened_word(form: str, setting: Setting, language: str) -> tuple[str, str]:
    """A token's standard spelling, and the same with the token's own capitals."""
    word = standard_spelling(form, language, setting)
    for parts, whole in _AM:
        word = word.replace(parts, whole)
    written = standardised(form, language)
    return word, written if len(written) == len(word) else word


@lru_cache(maxsize=4096)
def _gap(between: str, language: str) -> tuple[str, str]:
    """What stands between two tokens, in plain characters. It is given twice, since it has no capitals to keep."""
    between = ENTITY.sub(lambda entity: unescaped(entity[0]), TAG.sub(" ", between))
    for pattern, replacement in _BETWEEN_WORDS:
        between = pattern.sub(replacement, between)
    plain = "".join(sign if sign.isascii() else standardised(sign, language) for sign in between)
    return plain, plain
