"""Words of a corpus that may be the target in another spelling, and are counted apart from it."""

import re
from collections import defaultdict

import numpy as np

from scan_core.corpus.index import Index
from scan_core.corpus.targets import Target
from scan_core.text.dictionary import dictionary
from scan_core.text.folding import unaccented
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


class Respellings:
    def __init__(self, index: Index) -> None:
        self._index, self._hyphenated = index, _hyphenated(index)
        self._by_bare_letters = defaultdict(list)
        for term in index.vocabulary:
            if (bare := _bare(term)) != term:
                self._by_bare_letters[bare].append(term)

    @property
    def nbytes(self) -> int:
        return 250 * (len(self._by_bare_letters) + len(self._hyphenated))

    def of(self, target: Target) -> list[str]:
        """Terms of the corpus, and phrases that it may have."""
        own = {" ".join(form) for form in target.forms}
        found = [
            " ".join((*form[:at], other, *form[at + 1 :]))
            for form in target.forms[:10]
            for at, term in enumerate(form)
            for other in self._of_term(term)
        ]
        found += ["".join(form) for form in target.forms if "".join(form) in self._index.term_ids]
        found += [self._hyphenated[term] for term in target.terms if term in self._hyphenated]
        return [word for word in dict.fromkeys(found) if word not in own]

    def _of_term(self, term: str) -> list[str]:
        pipeline, bare = self._index.pipeline, _bare(term)
        words, small = dictionary(pipeline.language), term.lower()
        found = [bare, *self._by_bare_letters.get(bare, ())]
        found += _exchanged(small, _STANDARD.get(pipeline.language, ()))
        if len(term) > 3:
            unlisted = not words.knows(small)
            found += [other for other in _exchanged(small, _IRREGULAR) if unlisted or not words.knows(other)]
        if pipeline.language == "en":  # *meeting* is apart from *meet*, and *sayings* from *saying*
            stems = small, small.removesuffix("e"), small + small[-1:]
            found += [small + "s", *(stem + "ing" for stem in stems if words.listed_lemma(stem + "ing") == small)]
        found += [verb_term(small, pipeline.language), pipeline.analyse(small)[0]]
        return [other for other in found if other != term and other in self._index.term_ids]


def _hyphenated(index: Index) -> dict[str, str]:
    """*to-day* under *today*, for the terms that the corpus also writes with a hyphen."""
    pairs: set[tuple[int, int]] = set()
    for segment in index.segments:
        body = segment.body()
        seconds = np.flatnonzero(body.gaps == HYPHEN)
        pairs.update(zip(*(segment.terms[body.types[at]].tolist() for at in (seconds - 1, seconds)), strict=True))
    halves = sorted((index.vocabulary[first], index.vocabulary[second]) for first, second in pairs)
    return {first + second: f"{first}-{second}" for first, second in halves if first + second in index.term_ids}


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
