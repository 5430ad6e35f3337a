"""The time that a training covers, and how its settings record that."""

from typing import Any, NamedTuple

from scan_core.arrays import Bools
from scan_core.days import Dates, day_of
from scan_core.periods import Periods
from scan_core.spans import Span

# Each setting of the axis has a second name, which takes only years.
NAMES = ("interval", "interval_years"), ("start", "start_year"), ("end", "end_year")


class TimeAxis(NamedTuple):
    span: Span  # of the text. The periods cover it, and may reach beyond it
    periods: Periods

    def holds(self, dates: Dates) -> Bools:
        """(N,) the dates that a training takes."""
        return self.span.holds(dates) & self.periods.holds(dates)

    def settings(self, has_start: bool) -> dict[str, Any]:
        """The settings that give these periods again. Unless a start was asked for, it is that of the first period."""
        span = self.span if has_start else Span.of_days(self.periods.first_day, self.span.last_day)
        # With its other end on a year's edge, a span writes this one as briefly as it can.
        start, _ = Span.of_days(span.first_day, day_of(span.end + 1) - 1).ends
        _, end = Span.of_days(day_of(span.start), span.last_day).ends
        interval = self.periods.interval
        in_years = {"interval_years": interval.years, "start_year": span.start, "end_year": span.end}
        return {"interval": str(interval), "start": str(start), "end": str(end), **in_years}


def under_both_names(settings: dict[str, Any]) -> dict[str, Any]:
    """A model's settings. Those that an earlier release stored have only the names for years."""
    if settings.get("interval"):
        return settings
    start, end = settings["start_year"], settings["end_year"]
    return settings | {"interval": f"{settings['interval_years']}y", "start": str(start), "end": str(end)}
