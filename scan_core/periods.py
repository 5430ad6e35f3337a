"""The time axis of equal periods, by which all other modules bin dates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, Self

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.days import MEAN_YEAR, MONDAY, YEAR, Dates, first_day_of_month, month_of
from scan_core.errors import InputError
from scan_core.spans import Span

MAX_PERIODS = 1000
# A period begins on a multiple of its width, so one that holds the year -9999 may begin almost twice as early.
EARLIEST_START = -19_999
USUAL_COUNT = 16
_MOST_DECADES = 25  # by default, since they are what readers expect of a century or two
_FEWEST_PERIODS = 8  # by default. With fewer years, months, or weeks than this, the next finer unit is taken.
_ROUND_YEARS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000)
_LONGEST_YEARS = 10_000
_MOSTLY = 0.9  # of a period's days. If the text covers fewer, the period is partial.
_INTERVAL = re.compile(r"\s*(\d{1,7})\s*([ymwd])\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Interval:
    """The length of a period: some months, or else some days."""

    months: int = 0
    days: int = 0

    @classmethod
    def of(cls, value: "Interval | str | int") -> "Interval":
        """The interval that `20y`, `3m`, `1w` or `1d` means. A bare number is one of years."""
        if isinstance(value, Interval):
            return value
        match = _INTERVAL.fullmatch(f"{value}y" if str(value).isdecimal() else str(value))
        if not match or not int(match[1]):
            raise InputError(f"{str(value)[:40]!r} is no length of a period. Write it as 20y, 3m, 1w or 1d.")
        count = int(match[1])
        units = {"y": cls(months=12 * count), "m": cls(months=count), "w": cls(days=7 * count), "d": cls(days=count)}
        interval = units[match[2].lower()]
        if interval.mean_days > _LONGEST_YEARS * YEAR:
            raise InputError(f"A period can have at most {_LONGEST_YEARS:,} years. Choose a shorter one.")
        return interval

    def __str__(self) -> str:
        if self.months:
            return f"{self.years}y" if self.years else f"{self.months}m"
        return f"{self.days}d" if self.days % 7 else f"{self.days // 7}w"

    @property
    def years(self) -> int | None:
        """How many years it is, if those are whole."""
        return self.months // 12 if self.months and not self.months % 12 else None

    @property
    def mean_days(self) -> float:
        return self.days + self.months * MEAN_YEAR / 12

    def round_day(self, day: int) -> int:
        """The last day up to this one on which such a period begins by itself: a quarter's first, say, or a Monday."""
        return self.numbered(self.numbers(day)).first_day

    def after(self, day: int, steps: Any) -> Any:
        """The day that lies some intervals after one, or an array of them. Months go from the first of a month."""
        if self.months:
            return first_day_of_month(month_of(day) + self.months * steps)
        return day + self.days * steps

    def steps(self, origin: int, day: int) -> int:
        """How many whole intervals lie between two days. It is negative if `day` is the earlier."""
        if self.months:
            return int(month_of(day) - month_of(origin)) // self.months
        return (day - origin) // self.days

    def numbers(self, days: Any) -> Any:
        """The number of the round period that has a day, or each of an array. A year's number is the year."""
        return month_of(days) // self.months if self.months else (days - MONDAY) // self.days

    def numbered(self, number: int) -> Span:
        """The round period that has a number."""
        origin = int(first_day_of_month(0)) if self.months else MONDAY
        return Span.of_days(self.after(origin, number), self.after(origin, number + 1) - 1)

    def fits(self, dates: Dates) -> Bools:
        """(N,) the dates that are no longer than such a period can be."""
        return dates.lengths <= self.days + 31 * self.months


ONE_YEAR = Interval(months=12)


@dataclass(frozen=True, init=False, repr=False)
class Periods:
    """`count` consecutive periods of one `width`, the first beginning at `start`.

    `Periods(1800, 10, 20)` is twenty decades, and `Periods("2020-01", "1m", 6)` six months.
    """

    first_day: int
    interval: Interval
    count: int

    def __init__(self, start: int | str, width: Interval | str | int, count: int) -> None:
        self._set(Span(start, start).first_day, Interval.of(width), count)

    def _set(self, first_day: int, interval: Interval, count: int) -> None:
        if count < 1:
            raise InputError("A time axis needs at least one period.")
        if count > MAX_PERIODS:
            raise InputError(
                f"That makes {count:,} periods, and the limit is {MAX_PERIODS:,}. "
                "Choose a longer interval, or narrow the years."
            )
        object.__setattr__(self, "first_day", int(interval.after(first_day, 0)))
        object.__setattr__(self, "interval", interval)
        object.__setattr__(self, "count", int(count))

    @classmethod
    def from_day(cls, first_day: int, interval: Interval, count: int) -> Self:
        periods = cls.__new__(cls)
        periods._set(first_day, interval, count)
        return periods

    @classmethod
    @lru_cache(maxsize=256)
    def covering(
        cls,
        span: Span,
        width: Interval | str | int | None = None,
        start: int | str | None = None,
        about: int = USUAL_COUNT,
        precision: int = YEAR,
    ) -> Self:
        """Periods that cover a span. They begin on a multiple of the width, unless `start` is given.

        Without a width, take the fewest round years that make at most `about` periods. A span of few years gets months,
        weeks or days instead, if the dates are that fine: `precision` is how many days they may have.
        """

        def first_day(interval: Interval) -> int:
            return interval.round_day(span.first_day) if start is None else Span(start, start).first_day

        def count(interval: Interval) -> int:
            return interval.steps(first_day(interval), span.last_day) + 1

        def is_few(interval: Interval) -> bool:
            return count(interval) <= (_MOST_DECADES if interval.years == 10 and about == USUAL_COUNT else about)

        if width is not None:
            interval = Interval.of(width)
        else:
            round_years = [Interval.of(years) for years in _ROUND_YEARS]
            interval = next(filter(is_few, round_years), round_years[-1])
            for finer, longest_date in ((Interval(months=1), 31), (Interval(days=7), 7), (Interval(days=1), 1)):
                if count(interval) < min(_FEWEST_PERIODS, about // 2) and precision <= longest_date:
                    interval = finer
        return cls.from_day(first_day(interval), interval, count(interval))

    def to_dict(self) -> dict[str, Any]:
        """The arguments that make it again, as they are stored."""
        return {"start": self.span.ends[0], "width": str(self.interval), "count": self.count}

    def __repr__(self) -> str:
        return f"Periods{tuple(self.to_dict().values())!r}"

    @cached_property
    def edges(self) -> Ints:
        """(T + 1,) each period's first day, and then the day after the last."""
        return self.interval.after(self.first_day, np.arange(self.count + 1))

    @property
    def middles(self) -> Ints:
        """(T,) each period's middle day."""
        return self.edges[:-1] + (np.diff(self.edges) - 1) // 2

    @property
    def span(self) -> Span:
        return Span.of_days(self.edges[0], self.edges[-1] - 1)

    def __getitem__(self, period: int) -> Span:
        period = range(self.count)[period]
        return Span.of_days(self.edges[period], self.edges[period + 1] - 1)

    def __iter__(self) -> Iterator[Span]:
        return (Span.of_days(first, stop - 1) for first, stop in pairwise(self.edges.tolist()))

    def of_days(self, days: Ints) -> Ints:
        """The period of each day. Those off the axis go to its nearest end."""
        return np.searchsorted(self.edges[1:-1], days, "right")

    def of(self, dates: Dates) -> Ints:
        """The period that has the middle of each date, or else the nearest."""
        return self.of_days(dates.days)

    def holds(self, dates: Dates) -> Bools:
        """(N,) the dates that some period holds. A bare year lies in none of its months, since none is known."""
        is_held = self.span.holds(dates)
        lengths = np.diff(self.edges)
        if len(dates) and dates.lengths.max() > lengths.min():
            is_held &= dates.lengths <= lengths[self.of(dates)]
        return is_held

    def too_coarse(self, dates: Dates) -> Bools:
        """(N,) the dates that overlap the axis, but that are longer than its periods and so count in none."""
        overlap = (dates.last_days >= self.edges[0]) & (dates.first_days < self.edges[-1])
        return overlap & (dates.lengths > np.diff(self.edges)[self.of(dates)])

    def of_or_beyond(self, dates: Dates) -> Ints:
        """The same as `of`, but T for a date that is too coarse."""
        if not len(dates) or dates.lengths.max() <= np.diff(self.edges).min():
            return self.of(dates)
        return np.where(self.too_coarse(dates), self.count, self.of(dates))

    def tally(self, dates: Dates, weights: Ints | None = None) -> Ints:
        """The number of dates (or the sum of their weights) that each period holds."""
        inside = self.holds(dates)
        weights_inside = None if weights is None else weights[inside]
        return np.bincount(self.of_days(dates.days[inside]), weights_inside, self.count).astype(np.int64)

    def partial(self, covered: Span) -> Bools:
        """(T,) the periods of which a span, such as a corpus's, misses more than a tenth."""
        covered_edges: Ints = self.edges.clip(covered.first_day, covered.last_day + 1)
        return np.diff(covered_edges) < _MOSTLY * np.diff(self.edges)

    def lengthened(self, span: Span) -> "Periods":
        """The same periods, with as many more at each end as it takes to cover a span."""
        first = min(self.interval.steps(self.first_day, span.first_day), 0)
        last = max(self.interval.steps(self.first_day, span.last_day), self.count - 1)
        return Periods.from_day(int(self.interval.after(self.first_day, first)), self.interval, last - first + 1)
