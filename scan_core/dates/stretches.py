"""Decades and centuries, and their parts."""

import re
from typing import NamedTuple

from scan_core.dates.date import Date
from scan_core.dates.figures import roman_number
from scan_core.errors import InputError


class _Part(NamedTuple):
    """One of the equal parts of a decade or century. The second half is part 2 of 2."""

    number: int
    out_of: int


_THIRDS = {
    r"early|beginning|anfang|frühes|début|inizio|principios": _Part(1, 3),
    r"mid(dle)?|mitte|milieu|metà|mediados": _Part(2, 3),
    r"late|end|ende|spätes|fine?|finales": _Part(3, 3),
}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "erste": 1, "zweite": 2}
_FRACTIONS = {"half": 2, "hälfte": 2, "moitié": 2, "third": 3, "drittel": 3, "quarter": 4, "viertel": 4, "quart": 4}
_OF = r"[- ]+(?:(?:of|the|des|du|del) )*"
_FRACTION = re.compile(
    rf"(?:([1-4])(?:st|nd|rd|th|\.|re|e)|({'|'.join(_ORDINALS)}|last)) ?({'|'.join(_FRACTIONS)}){_OF}"
)
_ORDINAL_WORDS = """
first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
sixteenth seventeenth eighteenth nineteenth twentieth twenty-first
"""
_CENTURY_WORDS = _ORDINAL_WORDS.split()
_DECADE = re.compile(r"(\d{3})(?:0'?s|0er(?: jahre)?|[-x_u*])")
_UNKNOWN_DIGITS = re.compile(r"(\d\d)(?:--|xx|uu|__|\*\*|\.\.)")
_CENTURY = re.compile(rf"(?:(\d\d?)(?:st|nd|rd|th)|({'|'.join(_CENTURY_WORDS)}))[ -]?(?:century|cent\.?|c\.?)")
_NUMBER = r"(\d\d?|[ivx]{1,5})"
_CATALOGUE_CENTURY = re.compile(
    rf"{_NUMBER}(?:\.|e|ème)? ?(?:jh(?:d?ts?|s)?|jahrhunderts?|siècle|s|secolo|sec|eeuw|век[а]?|в|w)\.?"
    rf"|(?:s|saec|sec|secolo|siglo|século)[. ]+{_NUMBER}"
)


def stretch(text: str, backwards: bool = False) -> Date | None:
    """The years of a decade or century, or of a part of one. Before the common era, they run `backwards`."""
    part, rest = _split_off_part(text.removeprefix("the "))
    whole = _decade_or_century(rest, is_part=part is not None)
    if whole is None or part is None:
        return whole
    length = whole.last_year - whole.first_year + 1
    parts_before = part.out_of - part.number if backwards else part.number - 1
    first = whole.first_year + round(length * parts_before / part.out_of)
    stop = whole.first_year + round(length * (parts_before + 1) / part.out_of)
    return Date(first, stop - 1)


def _split_off_part(text: str) -> tuple[_Part | None, str]:
    """The part that a text begins by naming, and the rest of the text."""
    if match := _FRACTION.match(text):
        figure, ordinal, fraction = match.groups()
        out_of = _FRACTIONS[fraction]
        if figure:
            number = int(figure)
        elif ordinal == "last":
            number = out_of
        else:
            number = _ORDINALS[ordinal]
        if number <= out_of:
            return _Part(number, out_of), text[match.end() :]
    for pattern, part in _THIRDS.items():
        if match := re.match(f"(?:{pattern}){_OF}", text):
            return part, text[match.end() :]
    return None, text


def _decade_or_century(text: str, is_part: bool) -> Date | None:
    """The years of a whole decade or century. *1800s* may be either, and is refused."""
    if match := _DECADE.fullmatch(text):
        start = int(match[1]) * 10
        if start % 100 == 0 and text.endswith("s"):
            end = start + 32 if is_part else start + 9  # a third of the century, or the decade
            example = f"{start}..{end}"
            raise InputError(f"{text!r} is ambiguous: a decade or a century. Write it as years, such as {example}.")
        return Date(start, start + 9)
    if match := _UNKNOWN_DIGITS.fullmatch(text):
        return Date(int(match[1]) * 100, int(match[1]) * 100 + 99)
    if match := _CENTURY.fullmatch(text):
        century = int(match[1]) if match[1] else _CENTURY_WORDS.index(match[2]) + 1
        return Date(century * 100 - 99, century * 100)
    if match := _CATALOGUE_CENTURY.fullmatch(text):  # catalogues count it as they do 18--
        number = match[1] or match[2]
        century = int(number) if number.isdigit() else roman_number(number)
        return Date(max(century * 100 - 100, 1), century * 100 - 1) if 1 <= century <= 21 else None
    return None
