"""Tokens that a file or spaCy supplies, in place of those that the pipeline would find."""

from collections.abc import Iterator, Sequence

import numpy as np

from scan_core.arrays import bounds_of
from scan_core.text.annotation import Token
from scan_core.text.characters import UNSPACED, WORDS, classes
from scan_core.text.pipeline import Kind, Pipeline, rules_of
from scan_core.text.tags import CLOSED_CLASSES
from scan_core.text.tokens import OPENING, PLAIN, SENTENCE, Tokens

_NO_LEMMA = ("_", "<unknown>", "@card@", "@ord@")


def kinds_of(tokens: Tokens) -> list[Kind]:
    return [(form, "", "", setting) for form, setting in zip(tokens.forms, tokens.settings, strict=True)]


def with_supplied(
    found: Tokens, texts: Sequence[str], supplied: Sequence[Sequence[Token]], pipeline: Pipeline
) -> tuple[Tokens, list[Kind]]:
    """The tokens of some texts, and their types. `found` has those of the texts for which none are supplied."""
    rules, codes, tables = rules_of(pipeline), {kind: at for at, kind in enumerate(kinds_of(found))}, []
    for text, own, first, stop in zip(texts, supplied, found.bounds, found.bounds[1:], strict=False):
        columns = (column[first:stop].tolist() for column in (found.types, found.starts, found.gaps))
        rows, last = list(zip(*columns, strict=True)), 0
        for start, end, lemma, tag in _words(text, own, pipeline):
            gap = rules.gap(text[last:start]) if rows else SENTENCE
            is_opening = gap == SENTENCE and text[start].isupper() and pipeline.rules > 1
            kind = text[start:end], lemma, tag, OPENING if is_opening else PLAIN
            rows.append((codes.setdefault(kind, len(codes)), start, gap))
            last = end
        tables.append(np.array(rows, np.int32).reshape(-1, 3))
    types, starts, gaps = np.concatenate(tables).T.copy()
    forms, settings = [kind[0] for kind in codes], [kind[3] for kind in codes]
    bounds = bounds_of([len(table) for table in tables])
    return Tokens(forms, settings, types, starts, gaps.astype(np.uint8), bounds), list(codes)


def _words(text: str, tokens: Sequence[Token], pipeline: Pipeline) -> Iterator[Token]:
    """The tokens that are words, with universal tags. A clitic is one token with its host, as it is in a query."""
    rules, held = rules_of(pipeline), None
    for start, end, lemma, tag in tokens:
        if (span := rules.word_in(text[start:end])) is None:
            continue
        word = Token(
            start + span[0], start + span[1], "" if lemma in _NO_LEMMA else lemma, rules.tag(tag, text[start:end])
        )
        if held and held.end == word.start and pipeline.rules > 1 and _are_one_word(text, held, word):
            host = word if _is_content(word) else held
            word = host._replace(start=held.start, end=word.end)
        elif held:
            yield held
        held = word
    if held:
        yield held


def _is_content(token: Token) -> bool:
    return bool(token.tag) and token.tag not in CLOSED_CLASSES


def _are_one_word(text: str, left: Token, right: Token) -> bool:
    is_unspaced = any(classes(WORDS)[ord(text[token.start])] == UNSPACED for token in (left, right))
    is_negation = text[right.start : right.end].lower() in ("n't", "n’t")
    return not is_unspaced and (is_negation or not (_is_content(left) and _is_content(right)))
