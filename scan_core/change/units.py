"""The calendar unit in which a model's changes are dated, and within which two uses are contemporaries."""

from dataclasses import dataclass
from typing import Any, Self

from scan_core.days import MONDAY, YEAR, month_of
from scan_core.periods import Interval
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

_LONGEST_DAYS = {"1d": 1, "1w": 7, "1m": 31, "3m": 92, "1y": YEAR}  # of each unit, the finest first
_MANY_YEARS = 30  # a shorter time axis is told in months, whatever its periods


@dataclass(frozen=True)
class Unit:
    """Days, weeks, months, quarters or years, each with a number."""

    interval: Interval

    @classmethod
    def of(cls, model: SenseModel) -> Self:
        """The unit of a model's periods, or a longer one if the date of some use needs it."""
        interval = model.periods.interval
        if interval.days:
            wanted = "1d" if interval.days % 7 else "1w"
        else:
            wanted = "1y" if interval.years and model.periods.span.length > _MANY_YEARS * YEAR else "1m"
        needed_days = max(_LONGEST_DAYS[wanted], model.snippets.dates.lengths.max())
        return cls(Interval.of(next(unit for unit, days in _LONGEST_DAYS.items() if days >= needed_days)))

    def numbers(self, days: Any) -> Any:
        """The number of the unit that has a day, or each of an array."""
        if self.interval.months:
            return month_of(days) // self.interval.months
        return (days - MONDAY) // self.interval.days

    def span(self, number: int) -> Span:
        origin = self.interval.round_day(MONDAY)
        steps = number - self.numbers(origin)
        return Span.of_days(self.interval.after(origin, steps), self.interval.after(origin, steps + 1) - 1)

    def around(self, day: int) -> Span:
        """The unit that has a day."""
        return self.span(self.numbers(day))
