"""The forms that a lemma may have, beyond those that the dictionary lists under it.

simplemma gives each spelling one lemma, so French *porte* is missing from *porter*. Such gaps are filled by analogy:
a lemma also has the forms that its likest lemmas have, as *apporter* has *apporte*.
"""

from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from rapidfuzz.distance import Postfix, Prefix

from scan_core.text.dictionary import dictionary

# How the lemma of a verb ends. The dictionary has no parts of speech.
_VERB_ENDINGS = """
ca:r,re cs:t,ci da:e de:n el:ω,ώ,μαι es:ar,er,ir,ír et:ma fi:a,ä fr:er,ir,ïr,re gl:ar,er,ir,ír hbs:ti,ći,ти,ћи hy:ել,ալ
is:a,á it:are,ere,ire,rre lb:n lt:ti,tis lv:t,ties nb:e nl:n nn:a,e pl:ć,c pt:ar,er,ir,or,ôr ro:a,e,i,î
ru:ть,ти,чь,ся,сь sk:ť sl:ti,či sv:a tr:mak,mek uk:ти,тися
"""
_VERB_SHARE = 0.3  # a verb has at least this part of the forms of a well-listed lemma with such an ending
_NEIGHBOURS = 40  # on each side of a word, in the order of endings
_SHARPNESS = 6  # the power of its likeness with which a neighbour votes
_LEAST_VOTES = 0.25  # the part of the votes that a form needs
_LEAST_ALIKE = 0.3  # the Jaccard overlap of two paradigms below which one says nothing of the other


class Paradigms:
    """The dictionary's inflected forms, in the order of their lemmas' endings, and in that of their own."""

    def __init__(self, language: str) -> None:
        self._entries = dictionary(language).entries
        endings = dict(item.split(":") for item in _VERB_ENDINGS.split()).get(language)
        self._verb_endings = tuple(endings.split(",")) if endings else ()
        forms = pa.array(iter(self._entries), pa.string())
        lemmas = pa.array(iter(self._entries.values()), pa.string())
        is_inflected = pc.and_(
            pc.not_equal(pc.utf8_lower(forms), pc.utf8_lower(lemmas)),
            pc.equal(pc.utf8_is_lower(forms), pc.utf8_is_lower(lemmas)),
        )
        reversed_lemmas = pc.utf8_reverse(lemmas.filter(is_inflected))
        order = pc.sort_indices(reversed_lemmas)
        runs = pc.run_end_encode(reversed_lemmas.take(order))
        self._reversed_lemmas: list[str] = runs.values.to_pylist()
        self._bounds = np.append(0, runs.run_ends.to_numpy())
        self._forms = forms.filter(is_inflected).take(order)
        self._by_ending = pc.sort_indices(pc.utf8_reverse(self._forms)).to_numpy().astype(np.int32)
        has_ending = [lemma[::-1].endswith(self._verb_endings) for lemma in self._reversed_lemmas]
        sizes = np.diff(self._bounds)[np.array(has_ending, bool)]
        self._least_verb_forms = _VERB_SHARE * float(np.quantile(sizes, 0.9)) if len(sizes) else 0
        self.listed = lru_cache(1 << 12)(self._listed)
        self.forms_of = lru_cache(1 << 12)(self._forms_of)

    @property
    def knows_verbs(self) -> bool:
        return bool(self._verb_endings)

    def is_verb(self, lemma: str) -> bool:
        is_like_one = lemma.islower() and lemma.endswith(self._verb_endings)
        return is_like_one and len(self.listed(lemma)) >= self._least_verb_forms

    def lemmas_of(self, form: str) -> list[str]:
        """The other words of which a spelling may be a form, those with the most forms first."""
        at = bisect_left(self._by_ending, form[::-1], key=lambda place: self._forms[place].as_py()[::-1])
        alike = self._forms.take(self._by_ending[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]).to_pylist()
        guesses = set()
        for other in {form, *alike}:
            lemma = self._entries.get(other, other)
            guesses |= {_by_analogy(other, each, form) for each in (lemma, self._entries.get(lemma, lemma))}
        lemmas = [lemma for lemma in guesses if lemma and lemma != form and form in self.forms_of(lemma)]
        return sorted(lemmas, key=lambda lemma: (-len(self.listed(lemma)), lemma))

    def _listed(self, lemma: str) -> frozenset[str]:
        """The forms that are listed under a lemma, and under those in turn, as a participle's are."""
        forms = self._listed_under(lemma)
        return frozenset(forms).union(*map(self._listed_under, forms))

    def _listed_under(self, lemma: str) -> list[str]:
        at = bisect_left(self._reversed_lemmas, lemma[::-1])
        if self._reversed_lemmas[at : at + 1] != [lemma[::-1]]:
            return []
        return self._forms[self._bounds[at] : self._bounds[at + 1]].to_pylist()

    def _forms_of(self, lemma: str) -> frozenset[str]:
        """The listed forms of a lemma, and those that the lemmas with a like ending and like forms vote for."""
        listed = self.listed(lemma)
        if not listed or not self.knows_verbs:
            return listed
        at = bisect_left(self._reversed_lemmas, lemma[::-1])
        votes = Counter[str]()
        all_votes = 0.0
        for reversed_other in self._reversed_lemmas[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]:
            other = reversed_other[::-1]
            shared = Postfix.similarity(other, lemma)
            stem, other_stem = lemma[: len(lemma) - shared], other[: len(other) - shared]
            forms = {stem + form[len(other_stem) :] for form in self.listed(other) if form.startswith(other_stem)}
            likeness = len(forms & listed) / len(forms | listed)
            if other != lemma and likeness >= _LEAST_ALIKE:
                all_votes += likeness**_SHARPNESS
                votes.update(dict.fromkeys(forms, likeness**_SHARPNESS))
        return listed.union(form for form, count in votes.items() if count >= _LEAST_VOTES * all_votes)


def _by_analogy(form: str, lemma: str, other_form: str) -> str | None:
    """What is to another form as a lemma is to its own, if they end alike."""
    stem = Prefix.similarity(form, lemma)
    ending = form[stem:]
    return other_form.removesuffix(ending) + lemma[stem:] if other_form.endswith(ending) else None


@cache
def paradigms(language: str) -> Paradigms:
    return Paradigms(language)
