"""Tokens that a file or spaCy supplies, in place of those that the pipeline would find."""

from collections.abc import Iterator, Sequence

import numpy as np

from scan_core.arrays import Ints, bounds_of
from scan_core.text.annotation import Token
from scan_core.text.characters import UNSPACED, WORDS, classes
from scan_core.text.pipeline import Pipeline, WordType
from scan_core.text.tags import CLOSED_CLASSES
from scan_core.text.tokens import SENTENCE, Setting, Tokens

_NO_LEMMA = ("_", "<unknown>", "@card@", "@ord@")


def is_lemma(supplied: str) -> bool:
    return bool(supplied) and supplied not in _NO_LEMMA


def word_types_of(tokens: Tokens) -> list[WordType]:
    """The types of tokens for which no lemma or tag is supplied."""
    return [(form, "", "", setting) for form, setting in zip(tokens.forms, tokens.settings, strict=True)]


def with_supplied(
    plain: Tokens, texts: Sequence[str], supplied: Sequence[Sequence[Token]], pipeline: Pipeline
) -> tuple[Tokens, list[WordType]]:
    """The tokens of some texts, and their types. `plain` has those of the texts for which none are supplied."""
    codes = {word_type: code for code, word_type in enumerate(word_types_of(plain))}
    types = []
    starts = []
    gaps = []
    for at, text in enumerate(texts):
        if supplied[at]:
            text_types, text_starts, text_gaps = _coded(text, supplied[at], codes, pipeline)
        else:
            stretch = slice(plain.bounds[at], plain.bounds[at + 1])
            text_types = plain.types[stretch]
            text_starts = plain.starts[stretch]
            text_gaps = plain.gaps[stretch]
        types.append(text_types)
        starts.append(text_starts)
        gaps.append(text_gaps)
    word_types = list(codes)
    tokens = Tokens(
        forms=[spelling for spelling, _, _, _ in word_types],
        settings=[setting for _, _, _, setting in word_types],
        types=np.concatenate(types),
        starts=np.concatenate(starts),
        gaps=np.concatenate(gaps),
        bounds=bounds_of([len(text_types) for text_types in types]),
    )
    return tokens, word_types


def _coded(
    text: str, tokens: Sequence[Token], codes: dict[WordType, int], pipeline: Pipeline
) -> tuple[Ints, Ints, Ints]:
    """The type, start and preceding gap of each word among a text's supplied tokens. New types are added to `codes`."""
    rules = pipeline.rules
    types: list[int] = []
    starts = []
    gaps = []
    last_end = 0
    for start, end, lemma, tag in _words(text, tokens, pipeline):
        gap = rules.gap(text[last_end:start]) if types else SENTENCE
        is_opening = gap == SENTENCE and text[start].isupper()
        setting = Setting.OPENING if is_opening else Setting.PLAIN
        types.append(codes.setdefault((text[start:end], lemma, tag, setting), len(codes)))
        starts.append(start)
        gaps.append(gap)
        last_end = end
    return np.array(types, np.int32), np.array(starts, np.int32), np.array(gaps, np.uint8)


def _words(text: str, tokens: Sequence[Token], pipeline: Pipeline) -> Iterator[Token]:
    """The tokens that are words, with universal tags. A clitic is one token with its host, as it is in a query."""
    rules = pipeline.rules
    pending = None  # the last word, which the next may yet join
    for start, end, lemma, tag in tokens:
        form = text[start:end]
        span = rules.word_in(form)
        if span is None:
            continue
        word_start, word_end = span
        if not is_lemma(lemma):
            lemma = ""
        word = Token(start + word_start, start + word_end, lemma, rules.tag(tag, form))
        if pending and pending.end == word.start and _are_one_word(text, pending, word):
            host = word if _is_content(word) else pending
            word = host._replace(start=pending.start, end=word.end)
        elif pending:
            yield pending
        pending = word
    if pending:
        yield pending


def _is_content(token: Token) -> bool:
    return bool(token.tag) and token.tag not in CLOSED_CLASSES


def _are_one_word(text: str, left: Token, right: Token) -> bool:
    """Whether two tokens with nothing between them are a host and its clitic."""
    is_unspaced = any(classes(WORDS)[ord(text[token.start])] == UNSPACED for token in (left, right))
    is_negation = text[right.start : right.end].lower() in ("n't", "n’t")
    return not is_unspaced and (is_negation or not (_is_content(left) and _is_content(right)))
