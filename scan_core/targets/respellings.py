"""Words of a corpus that may be the target in another spelling, and are counted apart from it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from scan_core.index.index import Index
from scan_core.index.names import Column, Strings, as_arrow
from scan_core.index.pack import Pack, distinct_rows
from scan_core.targets.targets import Target
from scan_core.text.casefolding import unaccented
from scan_core.text.dictionary import dictionary
from scan_core.text.lemmas import verb_term
from scan_core.text.tokens import HYPHEN

_MOST_FORMS = 10  # of a target, whose words are respelled
_SHORTEST_IRREGULAR = 4  # letters; the irregular exchanges are not tried on a shorter term


class _Exchange(NamedTuple):
    """Two spellings of a part of a word. Each is tried in place of the other."""

    pattern: str  # where the exchange may happen
    one: str
    other: str


_STANDARD = {
    "en": (
        _Exchange(r"(?<=\w{3})(our|or)(?=$|[aifhl])", "our", "or"),
        _Exchange(r"(?<=\w\w[tb])(re|er)$", "re", "er"),
        _Exchange(r"(?<=\w{3}[iy])[sz](?=e|ation|ing)", "s", "z"),
        _Exchange(r"(?<=\w[a-z]en)[cs](?=e$)", "c", "s"),
        _Exchange(r"(?<=\w{3}am)(me)?$", "me", ""),
        _Exchange(r"(?<=\w{3}og)(ue)?$", "ue", ""),
        _Exchange(r"(?<=\w{3}[ei])ll?(?=$|ment|ing|e[dr])", "ll", "l"),
        _Exchange(r"(?<=\w{2}[gd])e?(?=ment)", "e", ""),
        _Exchange(r"^[ei](?=n[cdqst]\w{4})", "e", "i"),
    ),
}
_OLD_LETTERS = "u:v i:j i:y c:k c:z s:z f:s th:t ph:f ck:c ss:ß ae:e oe:e ae:ä oe:ö ue:ü"
_OLD_PAIRS = [pair.split(":") for pair in _OLD_LETTERS.split()]
# These would join different words too, so one of the two must be missing from the dictionary.
_IRREGULAR = (
    *(_Exchange(f"{one}|{other}", one, other) for one, other in _OLD_PAIRS),
    *(_Exchange(f"{letter}{letter}?", letter * 2, letter) for letter in "deflmnoprst"),
    _Exchange(r"(?<=\w{3})e?$", "e", ""),
)


@dataclass(frozen=True)
class _Variants:
    """A pack's terms that are not in plain small letters, and its pairs of terms with a hyphen between them."""

    bare: Column  # each such term in plain small letters
    terms: Strings
    joined: Column  # each pair without its hyphen
    hyphenated: Strings


def respellings(index: Index, target: Target) -> list[str]:
    """Other spellings of a target: terms that the corpus has, and phrases that it may have."""
    others = []
    for form in target.forms[:_MOST_FORMS]:
        for at, term in enumerate(form):
            others += [" ".join((*form[:at], other, *form[at + 1 :])) for other in _of_term(index, term)]
    solid = ["".join(form) for form in target.forms]
    others += [word for word in solid if word in index.term_ids]
    for term in target.terms:
        if term in index.term_ids and (hyphenated := _hyphenated(index, term)):
            others.append(hyphenated[-1])
    counted = {" ".join(form) for form in target.forms}
    return [word for word in dict.fromkeys(others) if word not in counted]


def variants_of(pack: Pack) -> _Variants:
    return pack.annex.get("variants", _Variants, lambda: _variants(pack))


def _of_term(index: Index, term: str) -> list[str]:
    """The terms of the corpus that may be another spelling of one."""
    pipeline = index.pipeline
    words = dictionary(pipeline.language)
    bare = _bare(term)
    lowered = term.lower()
    others = [bare, *_with_capitals_or_accents(index, bare), *_exchanged(lowered, _STANDARD.get(pipeline.language, ()))]
    if len(term) >= _SHORTEST_IRREGULAR:
        is_unlisted = not words.knows(lowered)
        others += [other for other in _exchanged(lowered, _IRREGULAR) if is_unlisted or not words.knows(other)]
    if pipeline.language == "en":  # *meeting* is apart from *meet*, and *sayings* from *saying*
        stems = lowered, lowered.removesuffix("e"), lowered + lowered[-1:]
        others += [lowered + "s", *(stem + "ing" for stem in stems if words.listed_lemma(stem + "ing") == lowered)]
    others += [verb_term(lowered, pipeline.language), pipeline.analyse(lowered)[0]]
    return index.term_ids.known([other for other in dict.fromkeys(others) if other != term])


def _with_capitals_or_accents(index: Index, bare: str) -> list[str]:
    """The terms that differ from one in plain small letters only by those."""
    terms: set[str] = set()
    for variants in map(variants_of, index.packs):
        terms.update(variants.terms[at] for at in variants.bare.items_named(bare))
    return sorted(terms)


def _hyphenated(index: Index, term: str) -> list[str]:
    """The ways in which the corpus writes a term with a hyphen, as *to-day* for *today*."""
    spellings: set[str] = set()
    for variants in map(variants_of, index.packs):
        spellings.update(variants.hyphenated[at] for at in variants.joined.items_named(term))
    return sorted(spellings)


def _variants(pack: Pack) -> _Variants:
    """A pack's variants, which take a pass over its tokens to find."""
    terms = pack.terms.names.arrow
    unusual = terms.filter(pc.match_substring_regex(terms, r"[A-Z]|[^\x00-\x7f]")).to_pylist()
    bare_forms = {term: bare for term in unusual if (bare := _bare(term)) != term}

    after_hyphens = np.flatnonzero(pack.gaps == HYPHEN)
    left_codes = pack.terms.codes[pack.types[after_hyphens - 1]]
    right_codes = pack.terms.codes[pack.types[after_hyphens]]
    distinct, _ = distinct_rows([left_codes, right_codes])
    lefts = terms.take(left_codes[distinct])
    rights = terms.take(right_codes[distinct])
    nothing, hyphen = as_arrow(["", "-"])
    return _Variants(
        bare=Column.of(list(bare_forms.values())),
        terms=Strings.of(list(bare_forms)),
        joined=Column.of(pc.binary_join_element_wise(lefts, rights, nothing)),
        hyphenated=Strings.of(pc.binary_join_element_wise(lefts, rights, hyphen)),
    )


def _bare(term: str) -> str:
    return unaccented(term.lower()).replace("ı", "i")


def _exchanged(word: str, exchanges: Sequence[_Exchange]) -> list[str]:
    """The spellings of a word with one exchange made, in one place or in all."""
    spellings = []
    for pattern, one, other in exchanges:
        matches = list(re.finditer(pattern, word))
        for match in matches:
            replacement = other if match[0] == one else one
            spellings.append(word[: match.start()] + replacement + word[match.end() :])
        if len(matches) > 1 and one and other:
            spellings += [re.sub(pattern, one, word), re.sub(pattern, other, word)]
    return spellings
