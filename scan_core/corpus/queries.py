"""What a typed or copied word or phrase means in one index."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

import regex

from scan_core.corpus.index import Index, count_of
from scan_core.corpus.wildcards import WILDCARD
from scan_core.text.characters import RAISED_NUMBER
from scan_core.text.pipeline import rules_of
from scan_core.text.tokens import HYPHEN, SENTENCE, SPACE

_MOST_CUTS = 256
_PATTERN_WORD = regex.compile(r"[\p{L}\p{N}\p{M}*]+")
_SIGNS = regex.compile(rf"(?V1)[\p{{S}}#%@*§†‡]|{RAISED_NUMBER}")


class Phrase(NamedTuple):
    """Words in a row. `gaps` has what stands between each two; if it is empty, that is a space or a hyphen."""

    words: tuple[str, ...]
    gaps: tuple[int, ...] = ()


@dataclass(frozen=True)
class TermQuery:
    name: str  # asked for in turn, it gives the same uses
    forms: tuple[Phrase, ...]  # of terms; empty if the text holds no word
    copies: tuple[Phrase, ...] = ()  # of spellings, where the index may have them under other terms
    has_wildcards: bool = False

    @property
    def patterns(self) -> tuple[set[Phrase], set[Phrase]]:
        return set(self.forms), set(self.copies)


class _Piece(NamedTuple):
    start: int
    end: int
    gap: int  # before it


def read_query(text: str, index: Index) -> TermQuery:
    text = text.strip()
    if is_pattern(text, index):
        return _read_pattern(text, index)
    if index.pipeline.rules == 1 or index.pipeline.verbatim:
        return _by_first_rules(text, index)
    query = _read(text, index)
    if query.name == text or _read(query.name, index).patterns == query.patterns:
        return query
    return TermQuery(text, query.forms, query.copies)


def is_pattern(text: str, index: Index) -> bool:
    """Whether a text has words with wildcards. One that the corpus has as it stands, as a file may supply, has none."""
    words = text.split()
    if WILDCARD not in text or not any(letter.isalnum() for letter in text):
        return False
    return any(WILDCARD in word and word not in index.term_ids for word in words)


def term_of(spelling: str, index: Index) -> str:
    """The term that one word means. A term means itself, and a spelling what the corpus has it under.

    A spelling that the corpus lacks may be one of its words in other letter case, as *aids* is for *AIDS*.
    """
    if spelling in index.term_ids:
        return spelling
    own, filed = index.pipeline.analyse(spelling)[0], _terms_spelled(spelling, index)
    if filed:
        return own if own in filed else max(sorted(filed), key=lambda term: count_of(index, term))
    folded = rules_of(index.pipeline).casefold(spelling)
    others = spelling.capitalize(), spelling.upper(), spelling[:-1].upper() + spelling[-1]  # the last is for GPUs
    recased = [index.pipeline.analyse(other)[0] for other in others if len(other) == len(spelling)]  # ß is not SS
    candidates = [*recased, own, folded] if spelling.islower() else [own, folded, *recased]
    return next((term for term in candidates if term in index.term_ids), own)


def lost_characters(text: str, index: Index) -> str | None:
    """A warning if a query holds signs that are not searched for, as *C++* does."""
    pipeline = index.pipeline
    if pipeline.verbatim or rules_of(pipeline).casefold(text.strip()) in index.term_ids:
        return None
    words = pipeline.forms(text)
    signs = [sign for sign in _SIGNS.findall(text) if sign not in "|*" and not any(sign in word for word in words)]
    if not signs or not words:
        return None
    return (
        f"Only letters and digits are indexed, so {' '.join(dict.fromkeys(signs))} in {text.strip()!r} is not looked "
        f"for. These are the uses of {read_query(text, index).name!r}."
    )


def _read_pattern(text: str, index: Index) -> TermQuery:
    """Words with wildcards stay patterns, and the others become terms. A hyphen separates words, as a space does."""
    if index.pipeline.verbatim:
        words = text.split()
    else:
        casefold = rules_of(index.pipeline).casefold
        words = [casefold(word) if WILDCARD in word else term_of(word, index) for word in _PATTERN_WORD.findall(text)]
    return TermQuery(" ".join(words), (Phrase(tuple(words)),), has_wildcards=True)


def _terms_spelled(spelling: str, index: Index) -> set[str]:
    """The terms under which the corpus has a spelling, letter for letter."""
    return {pack.terms[kind] for pack in index.packs for kind in pack.spellings.items_named(spelling)}


def _read(text: str, index: Index) -> TermQuery:
    tokens = rules_of(index.pipeline).pieces(text)
    columns = tokens.starts.tolist(), tokens.types.tolist(), tokens.gaps.tolist()
    pieces = [_Piece(start, start + len(tokens.forms[kind]), gap) for start, kind, gap in zip(*columns, strict=True)]
    if len(pieces) <= 1 and text in index.term_ids:
        return TermQuery(text, (Phrase((text,)),))
    if not pieces:
        return TermQuery(text, ())
    typed = rules_of(index.pipeline).casefold(text)
    if len(pieces) == 1:
        term = typed if _SIGNS.search(text) and typed in index.term_ids else term_of(tokens.forms[0], index)
        return TermQuery(term, (Phrase((term,)),))
    cuts = [_spelled(text, cut) for cut in (pieces, *islice(_cuts(text, pieces, index), _MOST_CUTS))]
    terms = {word: term_of(word, index) for word in {word for cut in cuts for word in cut.words}}
    ambiguous = {word for word, term in terms.items() if _terms_spelled(word, index) - {term}}
    forms = [Phrase(tuple(terms[word] for word in cut.words), cut.gaps) for cut in cuts]
    name = _name(text, pieces, forms[0].words)
    wholes = [name, name.replace(" ", "-"), typed, text]  # a file may supply a whole phrase as one token
    forms += [Phrase((whole,)) for whole in wholes if whole in index.term_ids]
    copies = [cut for cut in cuts if ambiguous.intersection(cut.words)]
    return TermQuery(name, tuple(dict.fromkeys(forms)), tuple(dict.fromkeys(copies)))


def _cuts(text: str, pieces: list[_Piece], index: Index) -> Iterator[list[_Piece]]:
    """The ways of joining pieces into tokens that the corpus has: a file's *ice-cream*, or a word of Chinese."""
    ways: dict[int, list[int]] = {len(pieces): []}  # a piece -> where a token that begins there may stop
    for first in reversed(range(len(pieces))):
        stops = []
        for stop in range(first + 1, len(pieces) + 1):
            spelling = text[pieces[first].start : pieces[stop - 1].end]
            if not any(pack.spellings.names.beginning_with(spelling) for pack in index.packs):
                break
            if stop in ways and _terms_spelled(spelling, index):
                stops.append(stop)
        if stops:
            ways[first] = stops[::-1]

    def onward(first: int) -> Iterator[list[_Piece]]:
        if first == len(pieces):
            yield []
        for stop in ways.get(first, ()):
            token = pieces[first]._replace(end=pieces[stop - 1].end)
            yield from ([token, *rest] for rest in onward(stop))

    return onward(0)


def _spelled(text: str, pieces: list[_Piece]) -> Phrase:
    gaps = tuple(SPACE if piece.gap == HYPHEN else piece.gap for piece in pieces[1:])
    return Phrase(tuple(text[piece.start : piece.end] for piece in pieces), gaps if any(gaps) else ())


def _name(text: str, pieces: list[_Piece], terms: tuple[str, ...]) -> str:
    """The terms, with the punctuation that was typed between them."""
    name = terms[0]
    for (before, piece), term in zip(pairwise(pieces), terms[1:], strict=True):
        between = text[before.end : piece.start]
        name += (" " if between and piece.gap <= HYPHEN else re.sub(r"\s+", " ", between)) + term
    is_abbreviation = pieces[-1].gap == SENTENCE and between == "." == text[pieces[-1].end :]
    return name + "." * is_abbreviation


def _by_first_rules(text: str, index: Index) -> TermQuery:
    """A spelling whose lemma the corpus lacks is tried as a term itself. Supplied tokens may hold a whole phrase."""
    casefold, known = rules_of(index.pipeline).casefold, index.term_ids
    spellings = index.pipeline.forms(text)
    lemmas = [index.pipeline.analyse(spelling)[0] for spelling in spellings]
    terms = tuple(
        casefold(spelling) if term not in known and casefold(spelling) in known else term
        for spelling, term in zip(spellings, lemmas, strict=True)
    )
    forms = [Phrase(terms)] if terms else []
    if len(terms) > 1 and not index.pipeline.verbatim:
        wholes = dict.fromkeys(("-".join(terms), " ".join(terms), casefold(text)))
        forms += [Phrase((whole,)) for whole in wholes if whole in known]
    return TermQuery(" ".join(terms), tuple(forms))
