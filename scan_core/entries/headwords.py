"""Headwords as dictionaries print them, with homograph numbers and grammar, and whether a corpus has them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

import regex

from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.targets.queries import lost_characters
from scan_core.targets.targets import Target, find
from scan_core.text.tags import POS_NAMES

# What dictionaries write for each part of speech. A gender or an article tells a noun.
_LABELS = {
    "NOUN": "n nn noun s sb subst substantive substantiv substantif sustantivo sostantivo nom nomen nombre znw zn "
    "сущ существительное m f nm nf sm sf masc fem neut nt der die das de het м ж ср",
    "VERB": "v vb vv verb verbe verbo verbum vt vi vtr vintr ww гл глаг глагол",
    "ADJ": "a adj jj adjective adjectif adjektiv adjetivo aggettivo agg bn прил прилагательное",
    "ADV": "adv adverb adverbe adverbio avverbio avv bw нар нареч наречие",
    "PROPN": "propn proper propre name",
    "ADP": "adp prep preposition postp postposition",
    "CCONJ": "conj conjunction",
    "DET": "det determiner art article",
    "INTJ": "int intj interj interjection",
    "NUM": "num numeral",
    "PRON": "pron pronoun",
}
_POS = {tag.lower(): tag for tag in POS_NAMES} | {"particle": "PART"}
_POS |= {label: tag for tag, labels in _LABELS.items() for label in labels.split()}
_QUALIFIERS = "t i tr intr trans intrans transitive intransitive refl phrasal pl plural sg sing c u and or"
_GRAMMAR = {*_POS, *_QUALIFIERS.split()}
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
_PIECES = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_RAISED = "[⁰¹²³⁴-⁹]+"
_ROMAN = "I{1,3}|IV|VI{0,3}"
# Grammar follows a comma or a bracket, ends with a stop, stands between stops as in bank.n.01, or is no word.
_GRAMMAR_START = re.compile(
    r"\s*[,(\[]|\s+(?=[^\s.]+\.)|(?<=\w{3})(\.(?=[a-z]+(\.\d+)?$)|[ -](?=(n[fm]?|v[bti]?|ad[jv]|[fm])\d?$))"
)
_SURE_NUMBER = re.compile(rf"^{_RAISED}\s*|(?<=\w\w)\s*({_RAISED}|[(\[](\d\d?|{_ROMAN})\.?[)\]]|[#,]\s*\d\d?)$")
_BARE_NUMBER = re.compile(rf"(?P<word>.*[^\W\d_])(?:[ _.]?(?P<number>[1-9])| (?P<roman>{_ROMAN}))\.?")
_BARE_NUMBER_FIRST = re.compile(r"(?P<number>[1-9])\.? ?(?P<word>[^\W\d_]{3,})(?P<roman>)")
_LEAST_LETTERS = 3  # of a word whose lone number is a homograph's, unlike that of mp3
LONGEST_HEADWORD = 200


class Parsed(NamedTuple):
    word: str
    pos: str | None = None
    lost_bare_number: bool = False  # which might have been part of the word


def pos_of(label: str) -> str | None:
    """The universal part of speech in a label such as `n.`, `v. tr.` or `Proper Noun`, if it names just one."""
    words = _LETTERS.findall(label.lower())
    tags = {_POS[word] for word in words if word in _POS}
    if "PROPN" in tags:
        tags.discard("NOUN")
    return tags.pop() if len(tags) == 1 else None


def parse_headwords(written: Iterable[str], is_in_corpus: Callable[[str], bool]) -> dict[str, Parsed]:
    """Each of a file's headwords without its number and grammar.

    A bare number may belong to the word, as in *B12* and *World War II*. The corpus and the other headwords tell.
    """
    parsed = {headword: _without_sure_marks(headword) for headword in written}
    series: dict[str, dict[str, re.Match[str]]] = defaultdict(dict)
    for headword, (word, *_) in parsed.items():
        if len(word) <= LONGEST_HEADWORD and (
            match := _BARE_NUMBER.fullmatch(word) or _BARE_NUMBER_FIRST.fullmatch(word)
        ):
            series[match["word"]][headword] = match
    for word, members in series.items():
        numbered = {match[0] for match in members.values()}
        if len(numbered) > 1:
            are_homographs = (word.islower() and len(word) > 1) or not all(map(is_in_corpus, numbered))
        else:
            is_roman = any(match["roman"] for match in members.values())
            is_plain = word.islower() if is_roman else not word.isupper()
            are_homographs = is_plain and len(word) >= _LEAST_LETTERS and not is_in_corpus(*numbered)
        if are_homographs:
            parsed |= {headword: Parsed(word, parsed[headword].pos, True) for headword in members}
    return parsed


def _without_sure_marks(headword: str) -> Parsed:
    word = " ".join(unicodedata.normalize("NFC", headword).split())
    pos = None
    for start in _GRAMMAR_START.finditer(word[:LONGEST_HEADWORD], 1):
        tail = word[start.start() :]
        labels = _LETTERS.findall(tail)
        is_initial = tail[0] == " " and tail.strip()[0].isalpha() and tail.isupper()  # as in vitamin A.
        if labels and not is_initial and _GRAMMAR.issuperset(map(str.lower, labels)):
            word, pos = word[: start.start()], pos_of(tail)
            break
    return Parsed(_SURE_NUMBER.sub("", word) or word, pos)


class Vocabulary:
    """The words and phrases of a corpus. It is quick to deny one, since most of a large dictionary's are not there."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @cached_property
    def _written(self) -> set[str]:
        return set(self._index.term_ids).union(*(pack.spellings.names for pack in self._index.packs))

    @cached_property
    def _pieces(self) -> set[str]:
        return {piece for word in self._written for piece in _PIECES.findall(self._index.pipeline.casefold(word))}

    def has(self, headword: str) -> bool:
        """Whether a headword has a use."""
        if headword in self._written or headword in self._index.marks:
            return True
        pieces = _PIECES.findall(self._index.pipeline.casefold(headword))
        try:
            return self._pieces.issuperset(pieces) and any(find(self._index, Target.of(headword, self._index)))
        except InputError:
            return False

    def has_as_spelled(self, headword: str) -> bool:
        """The same, but *CAT*, *cat-* and *cat++* are not taken for *cat*."""
        if headword in self._written:
            return True
        pieces = _PIECES.findall(headword)
        if len(pieces) == 1 and (pieces != [headword] or headword[1:] != headword[1:].lower()):
            return False
        return not {"*", "|"} & set(headword) and self.has(headword) and not lost_characters(headword, self._index)
