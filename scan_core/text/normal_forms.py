"""Unicode's normal forms, in time that grows with the length of a text and not with its square."""

import unicodedata
from functools import partial
from itertools import groupby
from typing import Literal

import regex

Form = Literal["NFC", "NFD", "NFKC", "NFKD"]

# No language puts so many marks on one letter (Unicode Standard Annex 15, "Stream-Safe Text Format").
_MANY = 30
_MANY_MARKS = regex.compile(rf"[\p{{M}}\uff9e\uff9f]{{{_MANY},}}")  # the last two are letters that decompose to marks


def normalised(form: Form, text: str) -> str:
    """What `unicodedata.normalize` gives. That orders a letter's marks by insertion, so long runs are sorted first."""
    if len(text) >= _MANY:
        decomposition: Form = "NFKD" if form in ("NFKC", "NFKD") else "NFD"
        text = _MANY_MARKS.sub(lambda run: _in_order(run[0], decomposition), text)
    return unicodedata.normalize(form, text)


def _in_order(marks: str, decomposition: Form) -> str:
    """Marks decomposed, and in canonical order. One of combining class 0 keeps its place, and none may pass it."""
    decomposed = "".join(map(partial(unicodedata.normalize, decomposition), marks))
    stretches = groupby(decomposed, lambda mark: unicodedata.combining(mark) == 0)
    return "".join("".join(sorted(stretch, key=unicodedata.combining)) for _, stretch in stretches)
