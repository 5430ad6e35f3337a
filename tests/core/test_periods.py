"""Days, spans and periods, against Python's own calendar."""

import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Index, InputError, Periods, Span
from scan_core.days import Dates, day_of, iso, week_of
from scan_core.periods import Interval

DAYS = st.dates(datetime.date(1000, 1, 1), datetime.date(2999, 12, 31))
INTERVALS = st.sampled_from(["1d", "3d", "1w", "2w", "1m", "3m", "18m", "1y", "20y"])


def day(date):
    return (date - datetime.date(1970, 1, 1)).days


def dates(*texts):
    spans = [Span.parse(text) for text in texts]
    return Dates.between([span.first_day for span in spans], [span.last_day for span in spans])


@given(DAYS)
def test_days_and_weeks_are_the_calendars(date):
    assert day_of(date.year, date.month, date.day) == day(date)
    assert iso(day(date)) == date.isoformat()
    assert week_of(day(date)) == date.isocalendar()[:2]


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2020-07", "2020-07-01", "2020-07-31"),
        ("2020-01..2020-02", "2020-01-01", "2020-02-29"),
        (" 2020-03-16 .. 2021 ", "2020-03-16", "2021-12-31"),
        ("2020-w53", "2020-12-28", "2021-01-03"),
        ("2020Q2–2020-Q3", "2020-04-01", "2020-09-30"),
        ("1900-1919", "1900-01-01", "1919-12-31"),
        ("-120..-110", "-0120-01-01", "-0110-12-31"),
        ("-0043-03-15", "-0043-03-15", "-0043-03-15"),
    ],
)
def test_a_spans_ends_may_be_of_any_precision(text, first, last):
    span = Span.parse(text)
    assert (iso(span.first_day), iso(span.last_day)) == (first, last)


@pytest.mark.parametrize(
    "text", ["2020-13", "2021-02-29", "2021-W53", "2020-Q5", "2020-03..2020-02", "2020-01..", "May"]
)
def test_a_span_that_the_calendar_lacks_is_refused(text):
    with pytest.raises(InputError):
        Span.parse(text)


@given(DAYS, st.integers(0, 900), INTERVALS)
def test_each_day_lies_in_the_one_period_whose_label_names_it(first, more_days, interval):
    span = Span.of_days(day(first), day(first) + more_days)
    periods = Periods.covering(span, interval)
    days = np.arange(span.first_day, span.last_day + 1)
    every_day = Dates.between(days, days)
    counts = periods.tally(every_day)
    assert counts.sum() == len(days)
    assert counts.all()
    for period in (0, -1):
        assert Span.parse(periods[period].label) == periods[period]
        assert periods[period].holds(every_day).sum() == counts[period]
    assert Periods(**periods.to_dict()) == periods


@pytest.mark.parametrize(
    ("first", "last", "interval"),
    [
        ("1800-03-01", "1999-03-01", "10y"),
        ("1970-03-01", "2020-03-01", "5y"),
        ("2010-03-01", "2020-03-01", "1y"),
        ("2018-03-01", "2020-12-01", "1m"),
        ("2020-01-01", "2020-12-31", "1m"),
        ("2020-01-01", "2020-03-31", "1w"),
        ("2020-01-01", "2020-01-20", "1d"),
        ("2020-01", "2020-03", "1m"),
        ("2018", "2020", "1y"),
        ("2020", "2020", "1y"),
    ],
)
def test_default_periods_follow_the_corpus(first, last, interval):
    index = Index.build([{"text": "A mouse.", "date": date} for date in (first, last)])
    assert index.periods().interval == Interval.of(interval)


def test_a_date_counts_only_in_periods_that_are_as_long():
    written = dates("2020", "2020-Q2", "2020-02", "2020-W14", "2020-02-29")
    assert Periods(2020, "1m", 12).tally(written).tolist() == [0, 2, 0, 1] + [0] * 8
    assert Periods(2020, "1m", 3).too_coarse(written).tolist() == [True, False, False, False, False]
    assert Periods(2020, "3m", 4).tally(written).tolist() == [2, 2, 0, 0]
    assert Periods(2020, 1, 1).tally(written).tolist() == [5]
    assert not Span.parse("2020-06..2020-08").holds(written).any()


def test_a_period_that_the_text_only_partly_covers_is_marked():
    assert Periods(2020, "1m", 3).partial(Span("2020-01-02", "2020-03-10")).tolist() == [False, False, True]
