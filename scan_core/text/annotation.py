"""Tokens, lemmas and parts of speech that a file supplies, or that spaCy finds."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any, NamedTuple

from scan_core.errors import InputError
from scan_core.extras import advice

CLOSED_CLASSES = frozenset(("ADP", "AUX", "CCONJ", "DET", "NUM", "PART", "PRON", "PUNCT", "SCONJ", "SYM"))
UNIVERSAL = CLOSED_CLASSES | {"ADJ", "ADV", "INTJ", "NOUN", "PROPN", "VERB", "X"}
# How the tags of Penn, TreeTagger, CLAWS and STTS begin. The first match counts.
_TAG_SETS = {
    "PROPN": r"NNPS?$|NP|NE$",
    "NOUN": r"NN|ND1|N$|SUBST",
    "AUX": r"MD$|VM|VA(FIN|INF|PP|IMP)",
    "VERB": r"V",
    "ADJ": r"JJ|ADJ|AJ",
    "ADP": r"IN$|I[IOFW]|APP[RO]|APZR|PRF|PREP",
    "PART": r"TO|RP$|POS$|PTK|XX|GE$",
    "ADV": r"R|AV|WRB|PAV|PROAV",
    "DET": r"W?DT|PDT|AT|ART|D[ABDP]",
    "CCONJ": r"CC|CJC|KON|CONJ",
    "SCONJ": r"CS|CJ|KO|IN/",
    "NUM": r"CD|CARD|MC|CRD",
    "PRON": r"P|WP|EX|APPGE",
    "INTJ": r"UH|ITJ",
}
_SPACY_CHARACTERS = 20_000


class Token(NamedTuple):
    start: int
    end: int
    lemma: str = ""  # "" where unknown, like the tag
    tag: str = ""


@lru_cache(maxsize=4096)
def universal_tag(tag: str) -> str:
    """A tag as a universal part of speech. One of an unknown tag set stays as it is, in capitals."""
    tag = tag.strip().upper()
    if tag in UNIVERSAL:
        return tag
    return next((name for name, pattern in _TAG_SETS.items() if re.match(pattern, tag)), tag.strip("_"))


def aligned(text: str, forms: Sequence[str], lemmas: Sequence[str], tags: Sequence[str]) -> list[Token]:
    """Find tokens in their text, in order. Empty if they do not belong to it."""
    tokens, at = [], 0
    for place, form in enumerate(forms):
        start = text.find(form, at, at + len(form) + 30)
        if form and start >= 0:
            at = start + len(form)
            tokens.append(Token(start, at, *(own[place] if len(own) == len(forms) else "" for own in (lemmas, tags))))
    covered = sum(token.end - token.start for token in tokens)
    return tokens if covered >= 0.95 * sum(map(str.isalnum, text)) else []


def joined(words: Iterable[tuple[str, str, str, str]]) -> tuple[str, list[Token]]:
    """The text and tokens of words, each given as the white space before it, its form, its lemma and its tag."""
    parts, tokens, at = [], [], 0
    for space, form, lemma, tag in words:
        parts.append(space + form if at else form)
        at += len(parts[-1])
        tokens.append(Token(at - len(form), at, lemma, tag))
    return "".join(parts), tokens


def spacy_tokens(text: str, language: str, tick: Callable[[], None]) -> list[Token]:
    tokens, start = [], 0
    while start < len(text):
        tick()
        stop = start + _SPACY_CHARACTERS
        if stop < len(text):
            stop = max(text.rfind(". ", start, stop), text.rfind("\n", start, stop)) + 1 or stop
        parsed = spacy_model(language)(text[start:stop])
        tokens += [Token(start + word.idx, start + word.idx + len(word), word.lemma_, word.pos_) for word in parsed]
        start = stop
    return tokens


@cache
def spacy_model(language: str) -> Any:
    if not find_spec("spacy"):
        raise InputError(f"The pipeline spacy needs an extra. {advice('spacy')}")
    import spacy

    names = sorted(name for name in spacy.util.get_installed_models() if name.startswith(f"{language}_"))
    if not names:
        example = f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_sm"
        raise InputError(f"spaCy has no model for {language!r}. Install one with: python -m spacy download {example}")
    return spacy.load(names[0], exclude=["parser", "ner"])
