"""What the English pipeline knows beyond simplemma's dictionary."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files

# Closed classes only. Ready-made stop lists also drop words such as *computer*, *state* and *man*.
FUNCTION_WORDS = """
a an the this that these those some any each every either neither no all both such another other others
much many more most few fewer less least several enough own same
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her
hers herself it its itself they them their theirs themselves one ones oneself thou thee thy thine thyself ye
who whom whose which what whoever whomever whichever whatever whatsoever somebody someone something anybody
anyone anything everybody everyone everything nobody none nothing
about above across after against along amid amidst among amongst around as at before behind below beneath
beside besides between beyond by despite down during except for from in inside into like near of off on onto
out outside over per since than through throughout till to toward towards under underneath unlike until unto
up upon versus via with within without notwithstanding
and or but nor so yet if unless because although though while whilst whereas whether lest
when whenever where wherever why how however whence wherein whereby whereof whereupon
be am is are was were been being have has had having hath hast do does did doing done doth dost
will would shall should can could may might must ought cannot shalt wilt
not never ever also too very just only even still already again once then there here now thus hence thence
therefore thereby therein thereof thereto thereon therefrom therewith thereafter hereby herein hereof hereto
herewith heretofore hereafter moreover furthermore nevertheless otherwise else rather quite almost perhaps
indeed always often sometimes yes etc viz
ll ve re em tis twas st nd rd th
ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mightn't mustn't needn't shan't
shouldn't wasn't weren't won't wouldn't n't
"""
CLOSED = frozenset(FUNCTION_WORDS.split())

# Acronyms that are spelled as function words, and that the dictionary lacks.
ACRONYMS = ("IT", "WHO")

# Forms that the dictionary sends to an obsolete spelling, or to a word that they rarely belong to.
_OVERRIDES = """
united:united growing:grow developed:develop fixed:fix fixing:fix gone:go determining:determine
guarded:guard guarding:guard thinking:think deposited:deposit masses:mass preferred:prefer mixed:mix
mixing:mix playing:play annexed:annex assailed:assail skies:sky greed:greed wicked:wicked outlay:outlay
capita:capita pending:pending media:media sales:sale lives:life neighborhood:neighborhood laden:laden
indies:indies nam:nam auspices:auspices tired:tired unwilling:unwilling singing:sing swinging:swing
morals:moral crosses:cross lenses:lens diagnoses:diagnosis
halves:half shelves:shelf wives:wife thieves:thief loaves:loaf calves:calf sheaves:sheaf
"""

# Numbers in words and in Roman figures. They date a text, but are no terms: *fifty* is not replaced by *sixty*.
_ROMAN_TENS = "", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"
_ROMAN_UNITS = "", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"
_STEMS = "twen", "thir", "for", "four", "fif", "six", "seven", "eigh", "nine"
NUMERALS = frozenset(
    ["two", "three", "five", "nine", "twelve", "first", "second", "third", "fifth", "eighth", "ninth", "twelfth"]
    + [stem + ending for stem in ("four", "six", "seven", "eight", "ten", "eleven") for ending in ("", "th")]
    + [stem + ending for stem in _STEMS for ending in ("teen", "teenth", "ty", "tieth", "ties")]
    + [tens + units for tens in _ROMAN_TENS for units in _ROMAN_UNITS if len(tens + units) > 1]
)

# Endings of plurals, each with that of the singular. The first that fits counts.
_PLURALS = (
    (re.compile(r"(?<=[a-z]{3}[^aeiou])ies$"), "y"),
    (re.compile(r"(?<=[a-z]{2}(?:ss|ch|sh|.x))es$"), ""),
    (re.compile(r"(?<=[a-z]{2}[^aiosu\d])(?<!ic)s$"), ""),
)


def singular(word: str, is_known: Callable[[str], bool]) -> str:
    """The singular of a word that the dictionary lacks, such as *tokenizers*. *Habermas* and *genomics* have none."""
    if not word.endswith("s"):
        return word
    if len(word) > 3 and word[-2] in "aeiou" and is_known(word[:-1]):
        return word[:-1]
    for plural_ending, singular_ending in _PLURALS:
        if plural_ending.search(word):
            return plural_ending.sub(singular_ending, word)
    return word


@cache
def verb_forms() -> frozenset[str]:
    """Forms that have a plural, but are nearly always their verb in SemCor: *making*, *saw*. See `training`."""
    return frozenset(files(__package__).joinpath("verb_forms.txt").read_text("utf-8").split())


@cache
def overrides() -> dict[str, str]:
    """`_OVERRIDES`, and plurals that the dictionary files under an old spelling: *crosses* under *crosse*."""
    plurals = files(__package__).joinpath("plurals.txt").read_text("utf-8").split()
    return dict(pair.split(":") for pair in (*plurals, *_OVERRIDES.split()))
