"""The words that the sense encoder is judged on, and the half of each set that is held out."""

import hashlib
from collections.abc import Iterable

# Model-labelled: words with one meaning in State of the Union addresses. The list was fixed before any was trained.
_ONE_MEANING = """
february november canada cuba japan spain alaska california corn coal tobacco timber farmer teacher lawyer widow
immigrant taxpayer railroad highway hospital university prison island river ocean salary pension tariff poverty
unemployment inflation slavery agriculture disease election century winter murder navy
"""
ONE_MEANING = _ONE_MEANING.split()
# The same for the headlines of `nyt`. Many are words whose topics moved in 2020.
_ONE_MEANING_IN_NYT = """
airport nurse grocery landlord tourist sibling subway chef hurricane wildfire drought diplomat tenant grandmother
employer salad mosque orchestra painter poet soccer tennis refugee hotel lawsuit shortage ballet cancer taxi beer
neighbor breakfast pregnancy skeptic funeral bicycle physician asylum sculpture airline
"""
ONE_MEANING_IN_NYT = _ONE_MEANING_IN_NYT.split()
HALVES = ["tuning", "held out"]


def halves(words: Iterable[str]) -> dict[str, list[str]]:
    """The `tuning` half and the `held out` half, dealt by a hash of each word."""
    dealt = sorted(set(words), key=lambda word: hashlib.sha256(word.encode()).digest())
    return {"tuning": sorted(dealt[0::2]), "held out": sorted(dealt[1::2])}


def chosen_halves(words: Iterable[str]) -> dict[str, list[str]]:
    """The halves that this run reports."""
    return {name: half for name, half in halves(words).items() if name in HALVES}
