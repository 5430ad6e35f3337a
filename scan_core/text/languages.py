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
# What it takes to say that some words are in another language. Its function words must be:
_LEAST_VOTES = 2  # so many,
_WORDS_PER_VOTE = 6  # one in so many of the words,
_LEAD = 2  # and over so many times as common as those of the expected language

# The particles that stand apart from their verb in a main clause, and are written as one word with it elsewhere.
_PARTICLES = {
    "de": """ab an auf aus bei bereit bevor dar dazu durch ein empor entgegen fehl fern fest fort frei gegenüber heim
    her herab heran herauf heraus herbei herein herum herunter hervor hin hinab hinauf hinaus hinein hinzu hoch kennen
    los mit nach nahe nieder statt teil überein um unter vor voran voraus vorbei vorüber wahr weg weiter wider zu
    zurecht zurück zusammen""",
    "nl": """aan achter af bij binnen buiten deel dicht door in los mee na neer om onder op open over overeen plaats
    rond samen tegen terecht terug toe uit uiteen vast voor voorbij voort vrij waar weg""",
}
PARTICLES = {language: frozenset(words.split()) for language, words in _PARTICLES.items()}


def language_code(written: str) -> str | None:
    """`de` for `DE-at`, `ger`, `German` or `Deutsch`: the code under which lemmas and function words are kept.

    Any other code of two or three letters stands as it is. None for a name that is unknown.
    """
    name = written.strip().lower()
    if match := _CODE.fullmatch(name):
        code = match[1]
        if len(code) == 3 and code not in _function_words_by_language():
            code = get_global("language_aliases").get(code, code).partition("_")[0]
    elif name in _codes_by_name():
        code = _codes_by_name()[name]
    else:
        return None
    return _ALIASES.get(code, code)


@cache
def _codes_by_name() -> dict[str, str]:
    """The code of each language, under its name in English and its name in itself."""
    in_english = {str(code): name for code, name in Locale("en").languages.items()}
    native = {Locale(code).language_name: code for code in in_english if len(code) == 2 and localedata.exists(code)}
    names = native | {name: code for code, name in in_english.items()}
    return {name.lower(): code.partition("_")[0] for name, code in names.items() if name}


def function_words(language: str) -> frozenset[str]:
    return _function_words_by_language().get(language, frozenset())


def languages_with(function_word: str) -> Sequence[str]:
    return _languages_by_word().get(function_word, ())


def other_language(words: Sequence[str], language: str) -> str | None:
    """A language whose function words are far commoner among these lower-case words than those of `language`."""
    votes = Counter(code for word in words for code in languages_with(word))
    if not votes:
        return None
    leader = max(votes, key=lambda code: (votes[code], code))
    needed = max(_LEAST_VOTES, len(words) / _WORDS_PER_VOTE, _LEAD * votes[language] + 1)
    return leader if votes[leader] >= needed else None


@cache
def _function_words_by_language() -> dict[str, frozenset[str]]:
    text = unicodedata.normalize("NFKC", files(__package__).joinpath("function_words.txt").read_text("utf-8"))
    lists = dict(line.split(":") for line in text.splitlines()) | {"en": english.FUNCTION_WORDS}
    return {code: frozenset(words.split()) for code, words in lists.items()}


@cache
def _languages_by_word() -> dict[str, list[str]]:
    languages = defaultdict(list)
    for code, words in _function_words_by_language().items():
        for word in words:
            languages[word].append(code)
    return dict(languages)
