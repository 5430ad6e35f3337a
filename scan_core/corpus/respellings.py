"""Words of a corpus that may be the target in another spelling, and are counted apart from it."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from scan_core.corpus.index import Index
from scan_core.corpus.names import Column, Strings, as_arrow
from scan_core.corpus.pack import Pack, distinct_rows
from scan_core.corpus.targets import Target
from scan_core.text.casefolding import unaccented
from scan_core.text.dictionary import dictionary
from scan_core.text.lemmas import verb_term
from scan_core.text.tokens import HYPHEN

# Each pair is tried both ways. The first pattern says where the exchange may happen.
_STANDARD = {
    "en": (
        (r"(?<=\w{3})(our|or)(?=$|[aifhl])", "our", "or"),
        (r"(?<=\w\w[tb])(re|er)$", "re", "er"),
        (r"(?<=\w{3}[iy])[sz](?=e|ation|ing)", "s", "z"),
        (r"(?<=\w[a-z]en)[cs](?=e$)", "c", "s"),
        (r"(?<=\w{3}am)(me)?$", "me", ""),
        (r"(?<=\w{3}og)(ue)?$", "ue", ""),
        (r"(?<=\w{3}[ei])ll?(?=$|ment|ing|e[dr])", "ll", "l"),
        (r"(?<=\w{2}[gd])e?(?=ment)", "e", ""),
        (r"^[ei](?=n[cdqst]\w{4})", "e", "i"),
    ),
}
_OLD_LETTERS = "u:v i:j i:y c:k c:z s:z f:s th:t ph:f ck:c ss:ß ae:e oe:e ae:ä oe:ö ue:ü"
# These would join different words too, so one of the two must be missing from the dictionary.
_IRREGULAR = (
    *((f"{one}|{other}", one, other) for one, other in (pair.split(":") for pair in _OLD_LETTERS.split())),
    *((f"{letter}{letter}?", letter * 2, letter) for letter in "deflmnoprst"),
    (r"(?<=\w{3})e?$", "e", ""),
)


@dataclass(frozen=True)
class _Variants:
    """A pack's terms that are not in plain small letters, and its pairs of terms with a hyphen between them."""

    bare: Column  # each such term in plain small letters
    terms: Strings
    joined: Column  # each pair without its hyphen
    hyphenated: Strings


def respellings(index: Index, target: Target) -> list[str]:
    """Terms of the corpus, and phrases that it may have."""
    spelled = {" ".join(form) for form in target.forms}
    others = [
        " ".join((*form[:at], other, *form[at + 1 :]))
        for form in target.forms[:10]
        for at, term in enumerate(form)
        for other in _of_term(index, term)
    ]
    others += ["".join(form) for form in target.forms if "".join(form) in index.term_ids]
    others += [pair for term in target.terms if term in index.term_ids for pair in _hyphenated(index, term)[-1:]]
    return [word for word in dict.fromkeys(others) if word not in spelled]


def variants_of(pack: Pack) -> _Variants:
    return pack.annex.get("variants", _Variants, lambda: _variants(pack))


def _of_term(index: Index, term: str) -> list[str]:
    pipeline = index.pipeline
    words = dictionary(pipeline.language)
    bare = _bare(term)
    small = term.lower()
    dressed = {held.terms[at] for held in map(variants_of, index.packs) for at in held.bare.items_named(bare)}
    others = [bare, *sorted(dressed), *_exchanged(small, _STANDARD.get(pipeline.language, ()))]
    if len(term) > 3:
        unlisted = not words.knows(small)
        others += [other for other in _exchanged(small, _IRREGULAR) if unlisted or not words.knows(other)]
    if pipeline.language == "en":  # *meeting* is apart from *meet*, and *sayings* from *saying*
        stems = small, small.removesuffix("e"), small + small[-1:]
        others += [small + "s", *(stem + "ing" for stem in stems if words.listed_lemma(stem + "ing") == small)]
    others += [verb_term(small, pipeline.language), pipeline.analyse(small)[0]]
    return index.term_ids.known([other for other in dict.fromkeys(others) if other != term])


def _hyphenated(index: Index, term: str) -> list[str]:
    """The ways in which the corpus writes a term with a hyphen, as *to-day* for *today*."""
    return sorted(
        {held.hyphenated[at] for held in map(variants_of, index.packs) for at in held.joined.items_named(term)}
    )


def _variants(pack: Pack) -> _Variants:
    terms = pack.terms.names.arrow
    unusual = terms.filter(pc.match_substring_regex(terms, r"[A-Z]|[^\x00-\x7f]")).to_pylist()
    dressed = {term: bare for term in unusual if (bare := _bare(term)) != term}
    seconds = np.flatnonzero(pack.gaps == HYPHEN)
    halves = [pack.terms.codes[pack.types[at]] for at in (seconds - 1, seconds)]
    distinct, _ = distinct_rows(halves)
    pairs = [terms.take(half[distinct]) for half in halves]
    joined, hyphenated = (pc.binary_join_element_wise(*pairs, joint) for joint in as_arrow(["", "-"]))
    return _Variants(
        Column.of(list(dressed.values())), Strings.of(list(dressed)), Column.of(joined), Strings.of(hyphenated)
    )


def _bare(term: str) -> str:
    return unaccented(term.lower()).replace("ı", "i")


def _exchanged(word: str, exchanges: tuple[tuple[str, str, str], ...]) -> list[str]:
    """The word with one exchange made, in one place or in all."""
    found = []
    for pattern, one, other in exchanges:
        places = list(re.finditer(pattern, word))
        found += [word[: at.start()] + (other if at[0] == one else one) + word[at.end() :] for at in places]
        found += [re.sub(pattern, letters, word) for letters in (one, other) if len(places) > 1 and one and other]
    return found
