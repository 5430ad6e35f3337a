"""Spans of years, and the time axis of equal periods by which all other modules bin years."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.errors import InputError

MAX_PERIODS = 1000
# A period begins on a multiple of its width, so one that holds the year -9999 may begin almost twice as early.
EARLIEST_START = -19_999
_ROUND_WIDTHS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000)
_SPAN = re.compile(r"\s*(-?\d{1,4}|-1\d{4})\s*(?:(?:\.\.|[-–])\s*(-?\d{1,4}|-1\d{4})\s*)?")


@dataclass(frozen=True)
class Span:
    """The years `start` to `end`, both included. Negative years are BCE."""

    start: int
    end: int

    def __post_init__(self) -> None:
        if self.end < self.start:
            raise InputError(f"The span {self} runs backwards. Write the earlier year first.")

    def __str__(self) -> str:
        return f"{self.start}..{self.end}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `1900..1919`, or a single year."""
        match = _SPAN.fullmatch(text)
        if not match:
            raise InputError(f"{text!r} is not a span of years. Write it as 1900..1919.")
        return cls(int(match[1]), int(match[2] or match[1]))

    @classmethod
    def of(cls, years: "Years") -> "Span":
        """The span that a plain value means: `"1900..1919"`, `(1900, 1919)` or `1900`."""
        if isinstance(years, Span):
            return years
        if isinstance(years, tuple | list):
            return cls.parse("..".join(map(str, years)))
        return cls.parse(str(years))

    def holds(self, years: Ints) -> Bools:
        return (years >= self.start) & (years <= self.end)

    def overlaps(self, other: "Span") -> bool:
        return self.start <= other.end and other.start <= self.end


Years = Span | str | int | tuple[int, int]


@dataclass(frozen=True)
class Periods:
    """`count` consecutive periods of `width` years each, the first beginning in `start`."""

    start: int
    width: int
    count: int

    def __post_init__(self) -> None:
        if self.width < 1 or self.count < 1:
            raise InputError("A time axis needs at least one period of at least one year.")
        if self.count > MAX_PERIODS:
            raise InputError(
                f"That makes {self.count:,} periods, and the limit is {MAX_PERIODS:,}. "
                "Raise interval_years, or narrow the years."
            )

    @classmethod
    def covering(cls, span: Span, width: int | None = None, start: int | None = None, about: int = 16) -> Self:
        """Periods that cover a span.

        They begin on a multiple of the width unless `start` is given. Without a width, take the
        narrowest round one that makes at most `about` periods.
        """

        def first_year(size: int) -> int:
            return span.start // size * size if start is None else start

        def period_count(size: int) -> int:
            return (span.end - first_year(size)) // size + 1

        if width is None:
            width = next((size for size in _ROUND_WIDTHS if period_count(size) <= about), _ROUND_WIDTHS[-1])
        if width < 1:
            raise InputError("A period must be at least one year long.")
        return cls(first_year(width), width, period_count(width))

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + self.width * self.count - 1)

    @property
    def starts(self) -> Ints:
        return self.start + self.width * np.arange(self.count)

    def of(self, years: Ints) -> Ints:
        """The period of each year. Years off the axis go to its nearest end."""
        return np.clip((np.asarray(years, np.int64) - self.start) // self.width, 0, self.count - 1)

    def tally(self, years: Ints, weights: Ints | None = None) -> Ints:
        """The number of years (or the sum of their weights) in each period. Years off the axis are left out."""
        inside = self.span.holds(years)
        weights_inside = None if weights is None else weights[inside]
        return np.bincount(self.of(years[inside]), weights_inside, self.count).astype(np.int64)

    def __iter__(self) -> Iterator[Span]:
        return (Span(int(start), int(start) + self.width - 1) for start in self.starts)
