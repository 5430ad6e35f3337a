"""What a survey compares: two sides, with the same mix of whatever is held constant, and the words that they share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Ints
from scan_core.errors import TooLittleDataError
from scan_core.index.fields import SEVERAL_VALUES, Field
from scan_core.periods import Interval, Periods
from scan_core.surveys.pool import LEAST_DOCUMENTS, Counts, Pool, usual_least_uses, words_to_screen
from scan_core.surveys.sides import Sides

TIME = "time"
_LEAST_OVERLAP = 0.05  # of the sides' make-up, for holding it constant
_THIN_OVERLAP = 0.3  # below which holding it gets a warning
_NOTABLE_OVERLAP = 0.6  # below which a field that is not held gets a warning
_MOST_KINDS = 30  # a field with more values, such as titles, says nothing of a corpus's make-up
_DOCUMENTS_A_PERIOD = 10  # of the smaller side, where time is held constant
_FEWEST_PERIODS = 4
_MOST_PERIODS = 100
# The periods that are tried before whole years, each with the most days that a date in it may have.
_PARTS_OF_A_YEAR = (Interval(days=1), 1), (Interval(days=7), 7), (Interval(months=1), 31), (Interval(months=3), 92)


@dataclass(frozen=True)
class Comparison:
    labels: tuple[str, str]  # of the reference and the focus
    held_constant: list[str]  # a field's name, and `TIME`
    warnings: list[str]
    whole: Counts  # before any thinning, so that a concordance gives the same numbers
    counts: Counts
    least_uses: Ints  # (2,)
    pool: Pool

    @classmethod
    def of(
        cls,
        sides: Sides,
        labels: tuple[str, str],
        hold_field: Field | None = None,
        hold_time: bool = False,
        other_fields: Iterable[Field] = (),
        min_uses: int | None = None,
        seed: int = 0,
    ) -> Self:
        """The comparison of two sides. Those of `other_fields` whose mix differs much between them get a warning."""
        for label, documents in zip(labels, sides.documents, strict=True):
            if documents < LEAST_DOCUMENTS:
                raise TooLittleDataError(
                    f"A survey needs {LEAST_DOCUMENTS} documents a side, and {label} has {documents} of its own."
                )
        to_hold = []
        if hold_field:
            to_hold.append((hold_field.name, _value_codes(hold_field)))
        if hold_time:
            to_hold.append((TIME, _period_codes(sides)))
        thinned, held_constant, warnings = _hold_constant(sides, to_hold)
        warnings += _shifted_field_warnings(thinned, other_fields)

        whole = Counts.of(sides, seed)
        counts = Counts.of(thinned, seed) if held_constant else whole
        least_uses = np.full(2, min_uses) if min_uses else usual_least_uses(thinned)
        pool = Pool.of(counts, words_to_screen(counts, least_uses), seed)
        return cls(labels, held_constant, warnings, whole, counts, least_uses, pool)

    @property
    def nbytes(self) -> int:
        return self.pool.nbytes + 4 * self.counts.uses.nbytes


def _value_codes(field: Field) -> Ints:
    """(rows,) a code from 0 on for each document's value. Having none, or several, counts as a value of its own."""
    return field.of_rows() - SEVERAL_VALUES


def _period_codes(sides: Sides) -> Ints:
    """(rows,) each document's period. Periods are as short as the number of documents and their dates allow.

    A date that is too coarse for any of them, as a bare year among months is, shares a code with those of its year.
    """
    dates = sides.index.dates
    compared = sides.index.date_totals(sides.chances > 0)
    count = np.clip(sides.documents.min() // _DOCUMENTS_A_PERIOD, _FEWEST_PERIODS, _MOST_PERIODS)
    span = compared.usual_span
    fitting = (
        interval
        for interval, longest_date in _PARTS_OF_A_YEAR
        if compared.precision <= longest_date and span.length <= count * interval.mean_days
    )
    periods = Periods.covering(span, next(fitting, None), about=count)
    _, years = np.unique(dates.years, return_inverse=True)
    return np.where(periods.too_coarse(dates), periods.count + years, periods.of(dates))


def _hold_constant(sides: Sides, to_hold: list[tuple[str, Ints]]) -> tuple[Sides, list[str], list[str]]:
    """The sides with the same mix of all that can be held, the names of that, and warnings of the rest.

    `to_hold` has a name, and a code for each document. Each is held together with those before it.
    """
    thinned = sides
    strata = np.zeros(len(sides.of_rows), np.int64)
    names = []
    warnings = []
    for name, codes in to_hold:
        _, finer_strata = np.unique(strata * (codes.max() + 1) + codes, return_inverse=True)
        overlap = sides.overlap(finer_strata)
        if overlap < _LEAST_OVERLAP or sides.holding(finer_strata).documents.min() < LEAST_DOCUMENTS:
            warnings.append(
                f"It could not hold {name} constant, since the sides have too little of it in common. "
                f"What is listed may be a difference of {name}."
            )
            continue
        if overlap < _THIN_OVERLAP:
            warnings.append(f"The sides share only {overlap:.0%} of their mix of {name}, and only that is compared.")
        strata = finer_strata
        thinned = sides.holding(strata)
        names.append(name)
    return thinned, names, warnings


def _shifted_field_warnings(sides: Sides, fields: Iterable[Field]) -> Iterator[str]:
    """A warning for each field, such as genre, whose mix differs much between the sides."""
    for field in fields:
        if len(field.values) > _MOST_KINDS:
            continue
        overlap = sides.overlap(_value_codes(field))
        if overlap >= _NOTABLE_OVERLAP:
            continue
        advice = f'Set hold to "{field.name}" to allow for it.' if overlap >= _LEAST_OVERLAP else "It cannot be held."
        yield (
            f"The sides share {overlap:.0%} of their mix of {field.name}, so some of what is listed may be a "
            f"difference of {field.name}. {advice}"
        )
