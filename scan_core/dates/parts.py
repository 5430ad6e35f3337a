"""A date whose year, month and day stand in columns of their own."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from scan_core.dates.parsing import parse_date
from scan_core.errors import InputError

# For each name of a year, those of its month, its day and its quarter.
_PART_NAMES = {
    "year|yr": ("month mon mo", "day date", "quarter qtr"),
    "jahr": ("monat", "tag", "quartal"),
    "année|annee": ("mois", "jour", "trimestre"),
    "año|anno": ("mes mese", "día dia giorno", "trimestre"),
}
_YEAR = re.compile(r"(\d{4})(?:\.0)?")
_MOST_DAYS = 31
_NAME = re.compile(r"[^\W\d]+\.?")


class PartColumns(NamedTuple):
    month: str | None = None
    day: str | None = None
    quarter: str | None = None


@lru_cache(maxsize=256)
def part_columns(year: str, names: tuple[str, ...]) -> PartColumns:
    """The columns that go with that of a year: `month` and `day` with `year`, and `pubMonth` with `pubYear`."""
    for year_word, part_words in _PART_NAMES.items():
        if match := re.search(year_word, plain := _letters(year)):
            present = {_letters(name): name for name in names}
            before, after = plain[: match.start()], plain[match.end() :]
            found = ((present.get(before + word + after) for word in words.split()) for words in part_words)
            return PartColumns(*(next(filter(None, columns), None) for columns in found))
    return PartColumns()


def joined_parts(year: str, parts: PartColumns, values: Mapping[str, Any]) -> tuple[Any, list[str]]:
    """A row's date, and the columns that gave it. A month or day that is blank or none, such as 0, is left out."""
    if any(parts) and (match := _YEAR.fullmatch(str(values.get(year)).strip())):
        month, day, quarter = (str(values.get(name) or "").strip().lower() if name else "" for name in parts)
        if date := _finest(match[1], month, day, quarter):
            used = (parts.quarter,) if "Q" in date else parts[: date.count("-")]
            return date, [year, *filter(None, used)]
    return values.get(year), [year]


@lru_cache(maxsize=1 << 16)
def _finest(year: str, month: str, day: str, quarter: str) -> str | None:
    """The finest date that the calendar has, given a year and the cells of its parts."""
    month_number = _number(month) or _named_month(month)
    dates = []
    if month_number and _number(day):
        dates.append(f"{year}-{month_number:02}-{_number(day):02}")
    if month_number:
        dates.append(f"{year}-{month_number:02}")
    if _number(quarter):
        dates.append(f"{year}-Q{_number(quarter)}")
    for date in dates:
        with suppress(InputError):
            if parse_date(date).month:
                return date
    return None


def _number(cell: str) -> int | None:
    """The whole number in a cell such as 3, 03, 3.0 or Q3."""
    with suppress(ValueError):
        if (number := float(cell.removeprefix("q").replace(",", "."))).is_integer() and 0 < number <= _MOST_DAYS:
            return int(number)
    return None


def _named_month(cell: str) -> int | None:
    with suppress(InputError):
        return parse_date(f"{cell} 2000").month if _NAME.fullmatch(cell) else None
    return None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", str(name).lower())
