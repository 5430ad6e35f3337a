"""Tokens, lemmas and parts of speech that a file supplies, or that a tagger finds."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple

from scan_core.errors import InputError
from scan_core.extras import advice
from scan_core.text import korean

Tagger = Callable[[str], list[tuple[int, int, str, str]]]  # gives each token's start, end, lemma and tag

_TAGGED_CHARACTERS = 20_000  # the most that a tagger is given at once
_MOST_SKIPPED = 30  # characters of a text that may lie between one supplied token and the next
_LEAST_COVERED = 0.95  # the share of a text's letters and digits that its own tokens must cover


class Token(NamedTuple):
    start: int
    end: int
    lemma: str = ""  # "" where unknown, like the tag
    tag: str = ""


def aligned(text: str, forms: Sequence[str], lemmas: Sequence[str], tags: Sequence[str]) -> list[Token]:
    """Some forms as tokens of their text, found in order. There are none if the forms do not belong to the text.

    Lemmas and tags count only if there is one for each form.
    """
    if len(lemmas) != len(forms):
        lemmas = [""] * len(forms)
    if len(tags) != len(forms):
        tags = [""] * len(forms)
    tokens = []
    end = 0
    for form, lemma, tag in zip(forms, lemmas, tags, strict=True):
        start = text.find(form, end, end + len(form) + _MOST_SKIPPED)
        if form and start >= 0:
            end = start + len(form)
            tokens.append(Token(start, end, lemma, tag))
    covered = sum(token.end - token.start for token in tokens)
    letter_count = sum(map(str.isalnum, text))
    return tokens if covered >= _LEAST_COVERED * letter_count else []


def joined(words: Iterable[tuple[str, str, str, str]]) -> tuple[str, list[Token]]:
    """The text and tokens of words, each given as the white space before it, its form, its lemma and its tag."""
    parts = []
    tokens = []
    end = 0
    for space, form, lemma, tag in words:
        parts.append(space + form if end else form)
        end += len(parts[-1])
        tokens.append(Token(end - len(form), end, lemma, tag))
    return "".join(parts), tokens


def tagger(name: str, language: str) -> Tagger:
    """What finds the tokens of a short text for the pipeline spacy or kiwi. One that is not installed is refused."""
    if name == "kiwi":
        korean.analyser()
        return korean.words
    model = spacy_model(language)
    return lambda text: [(word.idx, word.idx + len(word), word.lemma_, word.pos_) for word in model(text)]


def tagged_tokens(text: str, tag: Tagger, tick: Callable[[], None]) -> list[Token]:
    """The tokens that a tagger finds, a stretch of the text at a time. `tick` is called before each stretch."""
    tokens = []
    start = 0
    while start < len(text):
        tick()
        stop = start + _TAGGED_CHARACTERS
        if stop < len(text):
            last_break = max(text.rfind(". ", start, stop), text.rfind("\n", start, stop))
            if last_break >= 0:
                stop = last_break + 1
        tokens += [Token(start + first, start + end, *rest) for first, end, *rest in tag(text[start:stop])]
        start = stop
    return tokens


@cache
def spacy_model(language: str) -> Any:
    """The first of spaCy's installed models for a language, without the parts that are not needed."""
    if not find_spec("spacy"):
        raise InputError(f"The pipeline spacy needs an extra. {advice('spacy')}")
    import spacy

    names = sorted(name for name in spacy.util.get_installed_models() if name.startswith(f"{language}_"))
    if not names:
        example = f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_sm"
        raise InputError(f"spaCy has no model for {language!r}. Install one with: python -m spacy download {example}")
    return spacy.load(names[0], exclude=["parser", "ner"])
