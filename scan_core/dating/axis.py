"""A dater's time axis. Its arithmetic is in *steps*: years, or else the quarters, months, weeks or days of its grid."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Floats, Ints, normalise
from scan_core.days import MEAN_YEAR, Dates, month_of, year_of
from scan_core.periods import Interval, Periods
from scan_core.spans import Span

ONE_YEAR = Interval(months=12)
WIDTHS = (0.0, 1.5, 5.0)  # of the blurs, in periods
_GRID_PLACES = 400  # about, at most


def longest_date(interval: Interval) -> int:
    """The most days that a period of some length can have, or a little more."""
    return interval.days or int(np.ceil(interval.mean_days + 0.5))


@cache
def blur(count: int, width: float) -> Floats:
    """(T, T) how near each period is to each other: a Gaussian of height one."""
    steps = np.arange(count)
    if width == 0:
        return np.eye(count, dtype=np.float32)
    return np.exp(-0.5 * ((steps[:, None] - steps) / width) ** 2).astype(np.float32)


def middle_days(periods: Periods) -> Ints:
    """(T,) a day in the middle of each period. For whole years it lies in the middle one, or the later of two."""
    years = periods.interval.years
    return Dates.of_years(year_of(periods.edges[:-1]) + years // 2).days if years else periods.middles


@dataclass(frozen=True)
class Axis:
    """The T periods that signals score, and a grid of G places for answers, which is at least as fine."""

    periods: Periods
    grid: Periods

    @classmethod
    def of(cls, span: Span, periods: Periods, precision: int = 1) -> Self:
        """The axis of a corpus whose dates have up to `precision` days. Its grid has the periods' own unit."""
        interval = periods.interval
        if interval.years:
            return cls(periods, Periods.covering(span, start=span.start, about=_GRID_PLACES))
        unit = Interval(months=1) if interval.months else Interval(days=1 if interval.days % 7 else 7)
        if precision > longest_date(unit) or span.length > _GRID_PLACES * unit.mean_days:
            unit = interval
        return cls(periods, in_step(span, unit, periods.first_day))

    @property
    def step(self) -> Interval:
        """How fine the answers are."""
        return ONE_YEAR if self.grid.interval.years else self.grid.interval

    @property
    def step_years(self) -> float:
        return self.step.months / 12 + self.step.days / MEAN_YEAR

    @cached_property
    def step_edges(self) -> Ints:
        """(steps + 1,) each step's first day, and then the day after the last."""
        return self.step.after(self.grid.first_day, np.arange(self.grid.count * self.steps_in(self.grid) + 1))

    def steps_in(self, periods: Periods) -> int:
        """The length of one of the periods, or of one place on the grid."""
        return (periods.interval.months + periods.interval.days) // (self.step.months + self.step.days)

    def steps_of(self, days: Ints) -> Ints:
        """The step of each day, counted from the grid's first. It is negative for an earlier day."""
        if self.step.months:
            return (month_of(days) - month_of(self.grid.first_day)) // self.step.months
        return (days - self.grid.first_day) // self.step.days

    def span_of(self, step: int) -> Span:
        return Span.of_days(self.step_edges[step], self.step_edges[step + 1] - 1)

    @cached_property
    def period_spans(self) -> list[Span]:
        return list(self.periods)

    @cached_property
    def middle_steps(self) -> Ints:
        """(T,) the step in the middle of each period."""
        return self.steps_of(self.periods.edges[:-1]) + self.steps_in(self.periods) // 2

    @cached_property
    def middle_spans(self) -> list[Span]:
        """The same, as near as the grid has them."""
        return list(map(self.span_of, np.clip(self.middle_steps, 0, len(self.step_edges) - 2)))

    def shares(self, steps: Ints) -> Floats:
        """(N, T) each step, divided between the two periods whose middles are nearest."""
        places = (steps - self.steps_of(self.periods.edges[:1]) + 0.5) / self.steps_in(self.periods) - 0.5
        places = np.clip(places, 0, self.periods.count - 1)
        return np.maximum(1 - np.abs(places[:, None] - np.arange(self.periods.count)), 0).astype(np.float32)

    @cached_property
    def onto_grid(self) -> Floats:
        """(T, G) the matrix that interpolates from the periods to the grid."""
        width = self.steps_in(self.grid)
        return np.ascontiguousarray(self.shares(np.arange(self.grid.count) * width + width // 2).T)

    @cached_property
    def blurs(self) -> Floats:
        """(widths, T, T) the matrices that smooth a signal over time."""
        return np.stack([normalise(blur(self.periods.count, width), axis=0) for width in WIDTHS])


def in_step(span: Span, interval: Interval, origin: int) -> Periods:
    """Periods that cover a span, and that begin a whole number of intervals before or after some day."""
    first_day = int(interval.after(origin, interval.steps(origin, span.first_day)))
    return Periods.from_day(first_day, interval, interval.steps(first_day, span.last_day) + 1)
