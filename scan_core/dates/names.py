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
_WEEK_OR_QUARTER = r"[-_]?(?:[Ww](?:0[1-9]|[1-4]\d|5[0-3])|[Qq][1-4])"
_DATE = re.compile(rf"(?<!\d){_YEAR}(?:{_DAY}|{_WEEK_OR_QUARTER}|-{_YEAR}|(?<=[1-9]0)s(?![a-z]))?(?!\d)")
# A word such as *page* before a number. It is matched backwards, from where the number starts.
_COUNTING_WORD = regex.compile(
    r"(?ri)(?<![a-z])(?:pg|e?book|etext|page|p|mss?|no|nr|id|img|image|scan|item|box|fol)[-_. ]*"
)
_COHA = re.compile(rf"(?:wlp_)?(?:fic|mag|news|nf|acad|tv|mov)_({_YEAR})_\d+\b")
_GUTENBERG = re.compile(r"\d+-[08]\.txt")
_MOST_NON_DATES = 0.1  # a place in like names holds serial numbers if more than this share of them are no years
_LONGEST_SERIAL = 5  # digits; a longer number may be a date with its month or day
_WHOLE_DATE = 8  # characters, as in 18430503

Slot = tuple[str, int]  # the shape of a name, and which of its numbers


def serial_slots(paths: Iterable[str]) -> set[Slot]:
    """The places at which like names count their files, as 84.txt and 2701.txt show of 1342.txt."""
    numbers_by_slot = defaultdict(list)
    for path in paths:
        name = PurePosixPath(path).name
        shape = _shape(name)
        for place, number in enumerate(re.findall(r"\d+", name)):
            numbers_by_slot[shape, place].append(number)
    return {slot for slot, numbers in numbers_by_slot.items() if _are_serial(numbers)}


def _are_serial(numbers: list[str]) -> bool:
    non_dates = [number for number in numbers if len(number) <= _LONGEST_SERIAL and not _is_past_year(number)]
    return len(non_dates) > _MOST_NON_DATES * len(numbers)


def date_in_name(path: str, serial: Collection[Slot] = ()) -> str | None:
    """The date that a file's name holds, or else the nearest folder's. A folder that is just a date must agree."""
    *folders, name = PurePosixPath(path).parts or ("",)
    date = _date_in(name, serial)
    if date is None:
        folder_dates = map(_date_in, reversed(folders))
        return next(filter(None, folder_dates), None)
    if folders and _DATE.fullmatch(folders[-1]) and not _folder_covers(folders[-1], date):
        raise InputError(
            f"The folder {folders[-1]!r} and the name {name!r} give different years. "
            "Take the wrong one out, or give the dates in a metadata table."
        )
    return date


def _folder_covers(folder: str, date: str) -> bool:
    """Whether a date lies in the years that a folder is named for. One named 1850 may hold a decade."""
    folder_date = parse_date(folder.replace("_", "-"))
    last_year = folder_date.last_year
    if len(folder) == 4 and folder.endswith("0"):
        last_year += 9
    return folder_date.first_year <= parse_date(date).year <= last_year


def _date_in(name: str, serial: Collection[Slot] = ()) -> str | None:
    """The date in the name of one file or folder, as text for `parse_date`. A name with several is refused."""
    if coha := _COHA.match(name):
        return coha[1]
    if _GUTENBERG.fullmatch(name):
        return None
    shape = _shape(name)
    places = {number.start(): place for place, number in enumerate(re.finditer(r"\d+", name))}
    whole_dates = set()
    short_dates = set()
    for match in _DATE.finditer(name):
        date = match[0].replace("_", "-")
        if not _is_past_year(date[:4]) or (shape, places[match.start()]) in serial:
            continue
        if len(date) >= _WHOLE_DATE:
            whole_dates.add(date)
        elif not _COUNTING_WORD.match(name, 0, match.start()):
            short_dates.add(date)
    dates = whole_dates or short_dates  # a whole date outweighs a stray number
    if len(dates) > 1:
        raise InputError(f"The name {name!r} holds several years. Give the date in a metadata table.")
    return dates.pop() if dates else None


def _shape(name: str) -> str:
    """A name with 0 for each of its numbers."""
    return re.sub(r"\d+", "0", name)


def _is_past_year(number: str) -> bool:
    return len(number) == 4 and 1000 <= int(number) <= datetime.date.today().year + 1
