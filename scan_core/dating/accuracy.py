"""How far a dater's answers for held-out text are from the truth."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from scan_core.arrays import Ints
from scan_core.dating.calibration import Interval
from scan_core.dating.holdout import Holdout
from scan_core.periods import Periods
from scan_core.spans import Span

Method = Literal["scan", "svm", "ensemble"]  # those that can be asked for


@dataclass(frozen=True)
class PeriodAccuracy:
    """The error on the passages from the years `start` to `end`."""

    start: int
    end: int
    passages: int
    mean_error: float | None


@dataclass(frozen=True)
class Accuracy:
    """How one method did. Errors and widths are in years."""

    method: str
    mean_error: float
    median_error: float
    coverage: float  # how often the 80% interval held the true year
    mean_width: float  # of that interval
    periods: list[PeriodAccuracy]


@dataclass(frozen=True)
class HeldOut:
    """A dater's answers for N passages that it had not seen."""

    holdout: Holdout
    span: Span  # of the corpus
    years: Ints  # (N,) the true ones
    answers: dict[str, Interval]  # of each method

    @property
    def best(self) -> str:
        """The method with the least mean error. Of equals, it is the later in `Method`."""
        return min(reversed(get_args(Method)), key=lambda method: self.accuracy(method).mean_error)

    def accuracy(self, method: str) -> Accuracy:
        """A method's errors, in all and period by period."""
        answers = self.answers[method]
        errors = np.abs(answers.median - self.years)
        return Accuracy(
            method=method,
            mean_error=float(errors.mean().round(2)),
            median_error=float(np.median(errors)),
            coverage=float(np.round(answers.coverage(self.years), 3)),
            mean_width=float(np.mean(answers.upper - answers.lower + 1).round(1)),
            periods=[_in_period(period, errors[period.holds(self.years)]) for period in Periods.covering(self.span)],
        )


def _in_period(period: Span, errors: Ints) -> PeriodAccuracy:
    mean_error = float(errors.mean().round(2)) if len(errors) else None
    return PeriodAccuracy(period.start, period.end, len(errors), mean_error)
