"""The function words of each language, and what they tell about a text.

`function_words.txt` has a line a language. Only closed classes are listed, so a word is dropped if its spelling or
its lemma is there.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from babel import Locale, localedata
from babel.core import get_global

from scan_core.text import english

_ALIASES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs", "sh": "hbs", "fil": "tl"}
_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8})*")


def language_code(written: str) -> str | None:
    """`de` for `DE-at`, `ger`, `German` or `Deutsch`: the code under which lemmas and function words are kept.

    Any other code of two or three letters stands as it is. None for a name that is unknown.
    """
    name = written.strip().lower()
    if found := _CODE.fullmatch(name):
        is_long = len(found[1]) == 3 and found[1] not in _lists()
        code = get_global("language_aliases").get(found[1], found[1]).partition("_")[0] if is_long else found[1]
    elif (code := _codes_by_name().get(name)) is None:
        return None
    return _ALIASES.get(code, code)


@cache
def _codes_by_name() -> dict[str, str]:
    """The names of languages in English, and in themselves."""
    in_english = {str(code): name for code, name in Locale("en").languages.items()}
    own = {Locale(code).language_name: code for code in in_english if len(code) == 2 and localedata.exists(code)}
    names = own | {name: code for code, name in in_english.items()}
    return {name.lower(): code.partition("_")[0] for name, code in names.items() if name}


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
