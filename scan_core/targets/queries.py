"""What a typed or copied word or phrase means in one index."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

import regex

from scan_core.index.counting import count_of
from scan_core.index.index import Index
from scan_core.targets.wildcards import WILDCARD
from scan_core.text.characters import RAISED_NUMBER
from scan_core.text.homographs import headword_meant
from scan_core.text.tokens import HYPHEN, SENTENCE, SPACE

_MOST_CUTS = 256  # ways of cutting one query into tokens that are searched for
_PATTERN_WORD = regex.compile(r"[\p{L}\p{N}\p{M}*]+")
_SIGNS = regex.compile(rf"(?V1)[\p{{S}}#%@*§†‡]|{RAISED_NUMBER}")


class Phrase(NamedTuple):
    """Words in a row. `gaps` has what stands between each two; if it is empty, that is a space or a hyphen."""

    words: tuple[str, ...]
    gaps: tuple[int, ...] = ()


@dataclass(frozen=True)
class TermQuery:
    """The phrases that count as uses of a typed word or phrase."""

    name: str  # asked for in turn, it gives the same uses
    forms: tuple[Phrase, ...]  # of terms; empty if the text holds no word
    copies: tuple[Phrase, ...] = ()  # of spellings, where the index may have them under other terms
    has_wildcards: bool = False

    @property
    def patterns(self) -> tuple[set[Phrase], set[Phrase]]:
        return set(self.forms), set(self.copies)


class _Piece(NamedTuple):
    """A stretch of a query that may be one token."""

    start: int
    end: int
    gap: int  # before it


def read_query(text: str, index: Index) -> TermQuery:
    """What a text means. It is named by its terms, unless that name would mean something else."""
    text = text.strip()
    if is_pattern(text, index):
        return _read_pattern(text, index)
    if index.pipeline.verbatim:
        return _read_verbatim(text, index)
    query = _read(text, index)
    if query.name == text or _read(query.name, index).patterns == query.patterns:
        return query
    return TermQuery(text, query.forms, query.copies)


def as_headword(text: str, query: TermQuery, tag: str | None, index: Index) -> TermQuery:
    """What a query for one word means where sentences tell words apart: *saw* is then no longer *see*."""
    if index.pipeline.verbatim or query != _of_term(query.name):
        return query
    return _of_term(headword_meant(text.strip(), query.name, tag, index.pipeline.language))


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
    analysed, _ = index.pipeline.analyse(spelling)
    filed_under = _terms_spelled(spelling, index)
    if analysed in filed_under:
        return analysed
    if filed_under:
        return max(sorted(filed_under), key=lambda term: count_of(index, term))
    folded = index.pipeline.casefold(spelling)
    recased = _terms_in_other_case(spelling, index)
    candidates = [*recased, analysed, folded] if spelling.islower() else [analysed, folded, *recased]
    return next((term for term in candidates if term in index.term_ids), analysed)


def _terms_in_other_case(spelling: str, index: Index) -> list[str]:
    """The terms that a spelling would have as a name, in capitals, and as the plural of an acronym such as *GPUs*."""
    others = spelling.capitalize(), spelling.upper(), spelling[:-1].upper() + spelling[-1]
    return [index.pipeline.analyse(other)[0] for other in others if len(other) == len(spelling)]  # ß is not SS


def lost_characters(text: str, index: Index) -> str | None:
    """A warning if a query holds signs that are not searched for, as *C++* does."""
    pipeline = index.pipeline
    if pipeline.verbatim or pipeline.casefold(text.strip()) in index.term_ids:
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
    """A query whose words with wildcards stay patterns, while the others become terms. A hyphen counts as a space."""
    if index.pipeline.verbatim:
        words = text.split()
    else:
        casefold = index.pipeline.casefold
        words = [casefold(word) if WILDCARD in word else term_of(word, index) for word in _PATTERN_WORD.findall(text)]
    return TermQuery(" ".join(words), (Phrase(tuple(words)),), has_wildcards=True)


def _read_verbatim(text: str, index: Index) -> TermQuery:
    """A query for words as they are written, or in lower case if the corpus has them only so."""
    pipeline = index.pipeline
    terms = [
        pipeline.casefold(word) if word not in index.term_ids and pipeline.casefold(word) in index.term_ids else word
        for word in pipeline.forms(text)
    ]
    return TermQuery(" ".join(terms), (Phrase(tuple(terms)),) if terms else ())


def _terms_spelled(spelling: str, index: Index) -> set[str]:
    """The terms under which the corpus has a spelling, letter for letter."""
    return {pack.terms[kind] for pack in index.packs for kind in pack.spellings.items_named(spelling)}


def _read(text: str, index: Index) -> TermQuery:
    """What a text without wildcards means."""
    pieces = _pieces(text, index)
    if len(pieces) <= 1 and text in index.term_ids:
        return _of_term(text)
    if not pieces:
        return TermQuery(text, ())
    if len(pieces) > 1:
        return _read_phrase(text, pieces, index)
    folded = index.pipeline.casefold(text)
    if _SIGNS.search(text) and folded in index.term_ids:  # a file has supplied it as a token, with its signs
        return _of_term(folded)
    [word] = pieces
    return _of_term(term_of(text[word.start : word.end], index))


def _of_term(term: str) -> TermQuery:
    return TermQuery(term, (Phrase((term,)),))


def _pieces(text: str, index: Index) -> list[_Piece]:
    """The smallest tokens that a text can have."""
    tokens = index.pipeline.rules.pieces(text)
    pieces = []
    for start, kind, gap in zip(tokens.starts.tolist(), tokens.types.tolist(), tokens.gaps.tolist(), strict=True):
        pieces.append(_Piece(start, start + len(tokens.forms[kind]), gap))
    return pieces


def _read_phrase(text: str, pieces: list[_Piece], index: Index) -> TermQuery:
    """A query for several pieces, in each way that the corpus may have cut them into tokens."""
    cuts = [pieces, *islice(_cuts(text, pieces, index), _MOST_CUTS)]
    spelled = [_spelled(text, cut) for cut in cuts]
    words = {word for phrase in spelled for word in phrase.words}
    terms = {word: term_of(word, index) for word in words}
    forms = [Phrase(tuple(terms[word] for word in phrase.words), phrase.gaps) for phrase in spelled]
    name = _name(text, pieces, forms[0].words)

    # A file may supply a whole phrase as one token.
    wholes = [name, name.replace(" ", "-"), index.pipeline.casefold(text), text]
    forms += [Phrase((whole,)) for whole in wholes if whole in index.term_ids]

    # Where the corpus also has a spelling under another term, the phrase is sought letter for letter too.
    ambiguous = {word for word, term in terms.items() if _terms_spelled(word, index) - {term}}
    copies = [phrase for phrase in spelled if ambiguous.intersection(phrase.words)]
    return TermQuery(name, tuple(dict.fromkeys(forms)), tuple(dict.fromkeys(copies)))


def _cuts(text: str, pieces: list[_Piece], index: Index) -> Iterator[list[_Piece]]:
    """The ways of joining pieces into tokens that the corpus has: a file's *ice-cream*, or a word of Chinese."""
    stops_from: dict[int, list[int]] = {len(pieces): []}  # a piece -> where a token that begins there may stop
    for first in reversed(range(len(pieces))):
        stops = []
        for stop in range(first + 1, len(pieces) + 1):
            spelling = text[pieces[first].start : pieces[stop - 1].end]
            if not any(pack.spellings.names.beginning_with(spelling) for pack in index.packs):
                break
            if stop in stops_from and _terms_spelled(spelling, index):
                stops.append(stop)
        if stops:
            stops_from[first] = stops[::-1]  # the longest token first

    def cuts_from(first: int) -> Iterator[list[_Piece]]:
        if first == len(pieces):
            yield []
        for stop in stops_from.get(first, ()):
            token = pieces[first]._replace(end=pieces[stop - 1].end)
            yield from ([token, *rest] for rest in cuts_from(stop))

    return cuts_from(0)


def _spelled(text: str, pieces: list[_Piece]) -> Phrase:
    """Some pieces as a phrase of their spellings. A hyphen between them counts as a space."""
    gaps = tuple(SPACE if piece.gap == HYPHEN else piece.gap for piece in pieces[1:])
    spellings = tuple(text[piece.start : piece.end] for piece in pieces)
    if all(gap == SPACE for gap in gaps):
        return Phrase(spellings)
    return Phrase(spellings, gaps)


def _name(text: str, pieces: list[_Piece], terms: tuple[str, ...]) -> str:
    """The terms, with the punctuation that was typed between them."""
    name = terms[0]
    for (before, piece), term in zip(pairwise(pieces), terms[1:], strict=True):
        between = text[before.end : piece.start]
        if between and piece.gap in (SPACE, HYPHEN):
            name += " " + term
        else:
            name += re.sub(r"\s+", " ", between) + term
    after = text[pieces[-1].end :]
    if pieces[-1].gap == SENTENCE and between == "." and after == ".":  # an abbreviation, such as U.S.
        name += "."
    return name
