"""Tokens, lemmas and parts of speech that a file supplies, or that spaCy finds."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple

from scan_core.errors import InputError
from scan_core.extras import advice

_SPACY_CHARACTERS = 20_000


class Token(NamedTuple):
    start: int
    end: int
    lemma: str = ""  # "" where unknown, like the tag
    tag: str = ""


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
