"""How far a dater's answers for held-out text are from the truth."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from scan_core.arrays import Floats
from scan_core.dating.answers import date_fields
from scan_core.dating.axis import ONE_YEAR, Axis, longest_date
from scan_core.dating.calibration import Estimates
from scan_core.dating.holdout import Unit
from scan_core.dating.misdating import Disagreement
from scan_core.days import Dates
from scan_core.periods import Periods
from scan_core.spans import Span

Method = Literal["scan", "svm", "ensemble"]  # those that can be asked for


@dataclass(frozen=True)
class PeriodAccuracy:
    """The error on the passages from one span."""

    span: Span
    passages: int
    mean_error: float | None


@dataclass(frozen=True)
class Accuracy:
    """How one method did. Errors and widths are in years."""

    method: str
    mean_error: float
    median_error: float
    coverage: float  # how often the 80% interval held the true date
    mean_width: float  # of that interval
    periods: list[PeriodAccuracy]


@dataclass(frozen=True)
class HeldOut:
    """A dater's answers for N passages that it had not seen."""

    holdout: Unit
    span: Span  # of the corpus
    axis: Axis
    dates: Dates  # (N,) the true ones
    answers: dict[str, Estimates]  # of each method, in steps
    misdated: list[Disagreement]
    checked: int  # the documents among which those were sought

    def dates_by_text(self, found: Disagreement) -> dict[str, Any]:
        """The fields of the date that a document's text alone gives."""
        return date_fields(*map(self.axis.span_of, (found.median, found.lower, found.upper)))

    def accuracy(self, method: str) -> Accuracy:
        """A method's errors, in all and period by period."""
        answers = self.answers[method]
        axis = self.axis
        truth = axis.steps_of(self.dates.days)
        errors = np.abs(answers.median - truth) * axis.step_years
        more_digits = 0 if axis.step == ONE_YEAR else 2
        periods = Periods.covering(self.span, precision=longest_date(axis.step))
        return Accuracy(
            method=method,
            mean_error=float(errors.mean().round(2 + more_digits)),
            median_error=float(np.median(errors).round(2 + more_digits)),
            coverage=float(np.round(answers.coverage(truth), 3)),
            mean_width=float((np.mean(answers.upper - answers.lower + 1) * axis.step_years).round(1 + more_digits)),
            periods=[_in_period(span, errors[span.holds(self.dates)], 2 + more_digits) for span in periods],
        )


def _in_period(span: Span, errors: Floats, digits: int) -> PeriodAccuracy:
    return PeriodAccuracy(span, len(errors), float(errors.mean().round(digits)) if len(errors) else None)
