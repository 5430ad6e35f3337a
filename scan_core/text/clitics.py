"""Pronouns that are written as one word with their verb: Spanish *dárselo*, Italian *farlo*."""

import re
from collections.abc import Iterator

from scan_core.text.casefolding import unaccented

_PRONOUNS = {
    "es": r"(?:se)?(?:te|os)?(?:me|nos)?(?:l[aeo]s?)?",
    "gl": r"(?:se)?(?:me|te|che|nos|vos|lles?|(?:m|ch|ll|nol|vol|llel)[ao]s?)?",
    "it": r"(?:[mtscv]i|gli){0,2}|(?:[mtscv]e|glie)?(?:l[aeio]|ne)",
}
_LONGEST = 8  # letters of pronouns
_SHORTEST_VERB = 2


def hosts(word: str, language: str) -> Iterator[str]:
    """What may be left of a word without its pronouns, the longest first, spelled as it would be alone."""
    if language not in _PRONOUNS:
        return
    for cut in reversed(range(max(_SHORTEST_VERB, len(word) - _LONGEST), len(word))):
        if re.fullmatch(_PRONOUNS[language], word[cut:]):
            host = word[:cut]
            if language == "it" and host.endswith("r"):  # an infinitive loses its ending
                yield from (host + "e", host + "re")
            elif host.endswith(("r", "ndo")) or (language != "it" and unaccented(host) != host):
                yield from (host, re.sub("[áéíóú]", lambda vowel: unaccented(vowel[0]), host))
