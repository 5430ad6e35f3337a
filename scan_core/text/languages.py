"""The function words of each language, and what they tell about a text.

`function_words.txt` has a line a language. Only closed classes are listed, so a word is dropped if its spelling or
its lemma is there.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from scan_core.text import english

_ALIASES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs", "sh": "hbs", "fil": "tl"}
_THREE_LETTERS = "eng:en deu:de ger:de fra:fr fre:fr spa:es ita:it por:pt nld:nl dut:nl lat:la rus:ru swe:sv ell:el"


def language_code(written: str) -> str:
    """`en` for `EN-gb` or `eng`: the code under which lemmas and function words are kept."""
    code = written.lower().replace("_", "-").split("-")[0]
    return (_ALIASES | dict(pair.split(":") for pair in _THREE_LETTERS.split())).get(code, code)


def function_words(language: str) -> frozenset[str]:
    return _lists().get(language, frozenset())


def other_language(words: Sequence[str], language: str) -> str | None:
    """A language whose function words are far commoner among these lower-case words than those of `language`."""
    votes = Counter(code for word in words for code in _languages_of().get(word, ()))
    code, count = max(votes.items(), key=lambda vote: (vote[1], vote[0]), default=("", 0))
    return code if count >= max(2, len(words) / 6, 2 * votes[language] + 1) else None


@cache
def _lists() -> dict[str, frozenset[str]]:
    text = unicodedata.normalize("NFKC", files(__package__).joinpath("function_words.txt").read_text("utf-8"))
    lists = dict(line.split(":") for line in text.splitlines()) | {"en": english.FUNCTION_WORDS}
    return {code: frozenset(words.split()) for code, words in lists.items()}


@cache
def _languages_of() -> dict[str, list[str]]:
    found = defaultdict(list)
    for code, words in _lists().items():
        for word in words:
            found[word].append(code)
    return dict(found)
