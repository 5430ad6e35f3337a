"""One spelling for the ways in which a word can be typed or printed.

Unicode's compatibility forms settle the long s, ligatures and wide letters. The rest depends on the language.
"""

import regex

from scan_core.text.characters import APOSTROPHES, DASHES
from scan_core.text.normal_forms import normalised
from scan_core.text.typography import ENTITY, unescaped

NON_JOINER = "\u200c"  # invisible, but part of the spelling in Persian's dictionary
_UNSEEN = regex.compile(rf"(?V1)[{DASHES}\u00ad]\s+|[\p{{Default_Ignorable_Code_Point}}--{NON_JOINER}]")
_APOSTROPHE = regex.compile(f"[{APOSTROPHES}]")
_MARKS = regex.compile(r"\p{Mn}")

# These apply to decomposed text. Marks of stress and of vowels are optional, and so is the Arabic stretching stroke.
_OPTIONAL = (
    r"(?<=[аеёиоуыэюяіїєъАЕЁИОУЫЭЮЯІЇЄЪ]\u0308?)\u0301|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0640]"
)
_OPTIONAL_IN = {
    "ru": r"(?<=[еЕ])\u0308|(?<=\p{Cyrillic})\u0300",  # ё is mostly printed as е
    "la": r"\p{Mn}",
    "grc": r"[\u0304\u0306]",
}
_DROPPED = regex.compile(_OPTIONAL)
_DROPPED_IN = {language: regex.compile(f"{_OPTIONAL}|{marks}") for language, marks in _OPTIONAL_IN.items()}

_OLD_LETTERS = {"ꝛ": "r", "Ꝛ": "R", "\u0364": "\u0308"}  # r rotunda, and a small e above for an umlaut
_LIGATURES = {"æ": "ae", "œ": "oe", "Æ": "AE", "Œ": "OE"}  # in other languages they are letters
_PERSIAN = {"ك": "ک", "ى": "ی"}
_LETTERS_IN: dict[str, dict[str, str]] = {
    "en": _LIGATURES,
    "enm": _LIGATURES,
    "la": _LIGATURES,
    "de": {"\u0366": ""},  # a small o above u
    "fa": _PERSIAN,
    "ur": _PERSIAN,
    "ar": {"ک": "ك", "ی": "ي"},
    "ro": {"\u0327": "\u0326"},  # a cedilla for the comma below
    "grc": {"\u0300": "\u0301"},  # an acute accent turns grave before another word
}
_TRANSLATION = str.maketrans(_OLD_LETTERS)
_TRANSLATION_IN = {language: str.maketrans(_OLD_LETTERS | letters) for language, letters in _LETTERS_IN.items()}
_WITH_DOTLESS_I = ("tr", "az", "crh", "tt")


def standardised(form: str, language: str) -> str:
    """A spelling in its standard letters, with its capitals kept."""
    if form.isascii() and form.isalnum():
        return form
    form = ENTITY.sub(lambda entity: unescaped(entity[0]), form)
    form = _UNSEEN.sub("", form)
    form = _APOSTROPHE.sub("'", form)
    form = normalised("NFKD", form)
    form = form.translate(_TRANSLATION_IN.get(language, _TRANSLATION))
    form = _DROPPED_IN.get(language, _DROPPED).sub("", form)
    form = normalised("NFC", form)
    if language in ("fa", "ur"):
        return form.replace("ي", "ی")  # only now, since it is part of the decomposed ئ
    return form.replace(NON_JOINER, "")


def lower(word: str, language: str) -> str:
    """A word in lower case, with the dotted and the dotless i as its language has them."""
    if language in _WITH_DOTLESS_I:
        word = word.replace("I", "ı")
    return word.replace("İ", "i").lower()


def casefold(form: str, language: str) -> str:
    """A spelling in its standard letters, in lower case."""
    return lower(standardised(form, language), language).replace(NON_JOINER, "")


def unaccented(word: str) -> str:
    """A word without any marks on its letters."""
    return word if word.isascii() else _MARKS.sub("", normalised("NFD", word))
