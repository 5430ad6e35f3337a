"""Dates in the names of files and folders."""

import datetime
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

import regex

from scan_core.dates.parsing import parse_date
from scan_core.errors import InputError

_YEAR = r"(?:1\d|20)\d\d"
_DAY = r"[-_.]?(?:0[1-9]|1[0-2])[-_.]?(?:0[1-9]|[12]\d|3[01])"
_DATE = re.compile(rf"(?<!\d){_YEAR}(?:{_DAY}|-{_YEAR}|(?<=[1-9]0)s(?![a-z]))?(?!\d)")
_COUNTED = regex.compile(r"(?ri)(?<![a-z])(?:pg|e?book|etext|page|p|mss?|no|nr|id|img|image|scan|item|box|fol)[-_. ]*")
_COHA = re.compile(rf"(?:wlp_)?(?:fic|mag|news|nf|acad|tv|mov)_({_YEAR})_\d+\b")
_GUTENBERG = re.compile(r"\d+-[08]\.txt")
_STRAYS = 0.1  # a place in like names holds serial numbers if more than this share of them are no years

Slot = tuple[str, int]  # the shape of a name, and which of its numbers


def serial_slots(paths: Iterable[str]) -> set[Slot]:
    """The places at which like names count their files, as 84.txt and 2701.txt show of 1342.txt."""
    are_dates = defaultdict(list)
    for name in (PurePosixPath(path).name for path in paths):
        shape = _shape(name)
        for place, number in enumerate(re.findall(r"\d+", name)):
            are_dates[shape, place].append(len(number) > 5 or _is_past_year(number))
    return {slot for slot, own in are_dates.items() if own.count(False) > _STRAYS * len(own)}


def date_in_name(path: str, serial: Collection[Slot] = ()) -> str | None:
    """The date that a file's name holds, or else the nearest folder's. A folder that is just a date must agree."""
    *folders, name = PurePosixPath(path).parts or ("",)
    own = _date_in(name, serial)
    if own is None:
        return next(filter(None, map(_date_in, reversed(folders))), None)
    for folder in filter(_DATE.fullmatch, folders[-1:]):
        within = parse_date(folder.replace("_", "-"))
        last = within.last_year + 9 * (len(folder) == 4 and folder.endswith("0"))  # 1850 may hold a decade
        if not within.first_year <= parse_date(own).year <= last:
            raise InputError(
                f"The folder {folder!r} and the name {name!r} give different years. "
                "Take the wrong one out, or give the dates in a metadata table."
            )
    return own


def _date_in(name: str, serial: Collection[Slot] = ()) -> str | None:
    if coha := _COHA.match(name):
        return coha[1]
    if _GUTENBERG.fullmatch(name):
        return None
    shape = _shape(name)
    places = {number.start(): place for place, number in enumerate(re.finditer(r"\d+", name))}
    found = {
        date[0].replace("_", "-")
        for date in _DATE.finditer(name)
        if _is_past_year(date[0][:4])
        and (len(date[0]) >= 8 or not _COUNTED.match(name, 0, date.start()))
        and (shape, places[date.start()]) not in serial
    }
    found = {date for date in found if len(date) >= 8} or found  # a whole date outweighs a stray number
    if len(found) > 1:
        raise InputError(f"The name {name!r} holds several years. Give the date in a metadata table.")
    return found.pop() if found else None


def _shape(name: str) -> str:
    return re.sub(r"\d+", "0", name)


def _is_past_year(number: str) -> bool:
    return len(number) == 4 and 1000 <= int(number) <= datetime.date.today().year + 1
