"""Version 1 of the rules, by which older corpora go on answering. What it gives may not change, not even mistakes."""

import re
from collections.abc import Sequence
from functools import lru_cache

import regex
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from scan_core.text import characters
from scan_core.text.dictionary import lemmatised
from scan_core.text.english import OVERRIDES
from scan_core.text.languages import function_words
from scan_core.text.normal_forms import normalised
from scan_core.text.rules import Rules
from scan_core.text.tags import UNIVERSAL
from scan_core.text.tokens import HYPHEN, PUNCTUATION, SENTENCE, SPACE, JoinedTexts, Tokens

_CHARACTERS: characters.Patterns = (
    (characters.LETTER, r"[\p{L}\p{N}]+"),
    (characters.LOWER, r"\p{Ll}+"),
    (characters.MARK, r"[\p{M}\u00ad\u200c\u200d]+"),
    (characters.UNSPACED, r"\p{Ideographic}+"),
    (characters.BLANK, r"[\s\x00]+"),
    (characters.NEWLINE, r"\n"),
    (characters.DASH, r"[-\u2010\u2011\u00ac\u2e17]"),
    (characters.APOSTROPHE, r"['\u2019]"),
    (characters.STOP, r"\p{Sentence_Terminal}"),
)
_TAG_SETS = {
    "PROPN": r"NNPS?$|NP|NE$",
    "NOUN": r"NN|ND1|N$|SUBST",
    "AUX": r"MD$|VM|VA(FIN|INF|PP|IMP)",
    "VERB": r"V",
    "ADJ": r"JJ|ADJ|AJ",
    "ADP": r"IN$|I[IOFW]|APP[RO]|APZR|PRF|PREP",
    "PART": r"TO|RP$|POS$|PTK|XX|GE$",
    "ADV": r"R|AV|WRB|PAV|PROAV",
    "DET": r"W?DT|PDT|AT|ART|D[ABDP]",
    "CCONJ": r"CC|CJC|KON|CONJ",
    "SCONJ": r"CS|CJ|KO|IN/",
    "NUM": r"CD|CARD|MC|CRD",
    "PRON": r"P|WP|EX|APPGE",
    "INTJ": r"UH|ITJ",
}
_INVISIBLE = regex.compile(r"[-\u2010\u2011\u00ac\u2e17]\s+|\u00ad|(?<=i)\u0307")
_HAS_LETTER = regex.compile(r"\p{L}")
_SEPARATOR = regex.compile(r"[\p{P}\s]")


class FirstRules(Rules):
    def tokenise(self, texts: Sequence[str]) -> Tokens:
        return JoinedTexts(texts, _CHARACTERS).tokens(join_lines=True)

    def word_in(self, token: str) -> tuple[int, int] | None:
        if any(map(str.isalnum, token)):
            return 0, len(token)
        return None

    def gap(self, between: str) -> int:
        return _gap(between)

    def casefold(self, form: str) -> str:
        return _fold(form)

    def tag(self, supplied: str, form: str) -> str:
        return _tag(supplied)

    def analyse(self, form: str, lemma: str, tag: str, setting: int) -> tuple[str, bool]:
        term, is_content = _analyse(form, self.language)
        return _fold(lemma) or term, is_content

    def english_form(self, spelling: str, term: str) -> str:
        folded = _fold(spelling)
        if spelling.endswith("s") and spelling[:-1].isupper() and len(spelling) > 2:  # LLMs
            return folded[:-1]
        return term if folded.endswith(("s", "men", "children")) else folded


@lru_cache(maxsize=4096)
def _gap(between: str) -> int:
    kinds = JoinedTexts([between], _CHARACTERS).kinds.tolist()
    if characters.STOP in kinds or kinds.count(characters.NEWLINE) > 1:
        return SENTENCE
    if kinds == [characters.DASH]:
        return HYPHEN
    return SPACE if set(kinds) <= {characters.BLANK, characters.NEWLINE, characters.APOSTROPHE} else PUNCTUATION


def _fold(form: str) -> str:
    if form.isascii() and form.isalnum():
        return form.lower()
    return _INVISIBLE.sub("", normalised("NFKC", form).lower()).replace("’", "'")


@lru_cache(maxsize=4096)
def _tag(tag: str) -> str:
    tag = tag.strip().upper()
    if tag in UNIVERSAL:
        return tag
    return next((name for name, pattern in _TAG_SETS.items() if re.match(pattern, tag)), tag.strip("_"))


@lru_cache(maxsize=1 << 18)
def _analyse(form: str, language: str) -> tuple[str, bool]:
    """The term of a spelling, and whether it is a content word."""
    folded = _fold(form) or form
    if language in ("en", "enm", "la"):
        folded = folded.replace("æ", "ae").replace("œ", "oe")
    if language == "en":
        lemma = OVERRIDES.get(folded) or _lemma(folded, language)
        is_function_word = folded in function_words(language)
    else:
        lemma = _lemma(folded, language)
        is_function_word = folded in function_words(language) or lemma in function_words(language)
    is_word = _HAS_LETTER.search(folded) is not None and (len(folded) > 1 or folded == folded.upper())
    return lemma, is_word and not is_function_word


def _lemma(folded: str, language: str) -> str:
    if language not in SUPPORTED_LANGUAGES:
        return folded
    lemma = lemmatised(folded, language).lower()
    if lemma == folded:
        lemma = lemmatised(folded.capitalize(), language).lower()
    return folded if _SEPARATOR.search(lemma) else _fold(lemma)
