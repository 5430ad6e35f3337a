"""The English spellings that WordNet gives to another word than the index does. `word_lists` writes them."""

import re
from collections import Counter, defaultdict
from pathlib import Path

from scan_core.text import english
from scan_core.text.dictionary import dictionary
from scan_core.text.lemmas import analyse

_FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_TAGS_IN_SENSE_KEYS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
# The rules of WordNet's own lemmatiser: an ending, and what takes its place.
_ENDINGS = {
    "NOUN": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "VERB": "s: ies:y es: ed:e ed: ing:e ing:",
    "ADJ": "er: est: er:e est:e",
    "ADV": "er: est: ier:y iest:y er:e est:e",
}
_SHORTEST = 2  # letters of a lemma
_LEAD = 4  # a word takes a spelling from the index's term, in the same part of speech, if it is so many times as common


class WordNet:
    """The words of each part of speech, with their irregular forms and their counts in SemCor. Names are left out."""

    def __init__(self, folder: Path) -> None:
        self.words: dict[str, set[str]] = {}
        self.irregular: dict[str, dict[str, list[str]]] = {}
        for tag, name in _FILES.items():
            lines = (folder / f"data.{name}").read_text("utf-8").splitlines()
            synsets = [line.split() for line in lines if not line.startswith(" ")]
            words = (word.partition("(")[0] for fields in synsets for word in fields[4::2][: int(fields[3], 16)])
            self.words[tag] = {word for word in words if re.fullmatch("[a-z]+", word) and len(word) >= _SHORTEST}
            exceptions = map(str.split, (folder / f"{name}.exc").read_text("utf-8").splitlines())
            self.irregular[tag] = {form: lemmas for form, *lemmas in exceptions}
        self.counts = Counter[tuple[str, str]]()
        for key, _, count in map(str.split, (folder / "cntlist.rev").read_text("utf-8").splitlines()):
            lemma, _, sense = key.partition("%")
            self.counts[lemma, _TAGS_IN_SENSE_KEYS[sense[0]]] += int(count)

    def lemmas(self, form: str, tag: str) -> list[str]:
        """The other words of one part of speech of which a spelling is a form."""
        lemmas = self.irregular[tag].get(form)
        if lemmas is None:
            rules = (rule.split(":") for rule in _ENDINGS[tag].split())
            lemmas = [form.removesuffix(old) + new for old, new in rules if form.endswith(old)]
            # *Hoped* is no form of *hop*, which has *hopped*.
            doubling = [lemma for lemma in lemmas if self._doubles(lemma, form.removeprefix(lemma), tag)]
            lemmas = [lemma for lemma in lemmas if lemma not in doubling or lemma.endswith(("l", "s"))]
        return [lemma for lemma in dict.fromkeys(lemmas) if lemma != form and lemma in self.words[tag]]

    def _doubles(self, lemma: str, ending: str, tag: str) -> bool:
        return lemma in self.irregular[tag].get(lemma + lemma[-1:] + ending, ())


def homographs(folder: Path) -> list[str]:
    """The lines of `homographs.txt`, for each listed spelling that may belong to another word than its term."""
    wordnet = WordNet(folder)
    forms = {*dictionary("en").entries, *(form for forms in wordnet.irregular.values() for form in forms)}
    lines = []
    for form in sorted(form for form in forms if re.fullmatch("[a-z]+", form)):
        term, _ = analyse(form, "en")
        tags_by_word = defaultdict(list)
        for tag in _FILES:
            for word in _words(wordnet, form, term, tag):
                tags_by_word[word].append(tag)
        if set(tags_by_word) - {term}:
            words = [",".join(tags) + ("" if word == form else f":{word}") for word, tags in tags_by_word.items()]
            lines.append(" ".join([form, *words]))
    return lines


def _words(wordnet: WordNet, form: str, term: str, tag: str) -> list[str]:
    """Which words of one part of speech a spelling belongs to: one of which it is a form, and itself, at most."""

    def weight(lemma: str) -> int:
        return (1 + wordnet.counts[lemma, tag]) * (_LEAD if lemma == term else 1)

    lemmas = [lemma for lemma in wordnet.lemmas(form, tag) if lemma == term or form not in english.CLOSED]
    likeliest = [max(lemmas, key=weight)] if lemmas else []
    if tag == "NOUN" and english.overrides().get(form) == form:
        return [form]  # *media* is kept apart from *medium* on purpose
    if form not in wordnet.words[tag]:
        return likeliest
    if tag != "VERB" and term in lemmas:
        return likeliest  # *arms* stays with *arm*, and *greater* with *great*
    if tag in ("ADJ", "ADV") and likeliest and dictionary("en").entries.get(form, form) != form:
        return likeliest  # both dictionaries have *better* as a form
    if form == term and (tag == "NOUN" or not likeliest or _LEAD**2 * weight(likeliest[0]) < weight(form)):
        return [form]  # *data* stays apart from *datum*, and *feed* from *fee*
    return [*likeliest, form]
