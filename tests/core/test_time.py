import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import InputError, Periods, Span, parse_date
from scan_core.days import Dates


@pytest.mark.parametrize(
    ("written", "year"),
    [(1891, 1891), ("1891-06-02", 1891), ("1893-06", 1893), ("1590..1610", 1600), ("-120..-110", -115), (-5, -5)],
)
def test_a_date_counts_in_one_year(written, year):
    assert parse_date(written).year == year


@pytest.mark.parametrize(
    "written",
    ["1843.0", "3 May 1843", "May 3rd, 1843", "03/05/1843", "c. 1843", "[1843?]", "18430503", "1,843", "3. Mai 1843"],
)
def test_a_year_is_read_however_it_is_spelled(written):
    assert (parse_date(written).first_year, parse_date(written).last_year) == (1843, 1843)


@pytest.mark.parametrize(
    ("written", "years"),
    [
        ("1840s", (1840, 1849)),
        ("1590–1610", (1590, 1610)),
        ("1843-44", (1843, 1844)),
        ("430 BC", (-430, -430)),
        ("430-420 B.C.", (-430, -420)),
        ("44 BC - AD 14", (-44, 14)),
        ("5th century BCE", (-500, -401)),
    ],
)
def test_ranges_and_eras(written, years):
    assert (parse_date(written).first_year, parse_date(written).last_year) == years


@pytest.mark.parametrize("written", ["03/05/43", "3-May-43", "May 3, 43", "1900s"])
def test_an_ambiguous_date_says_so(written):
    with pytest.raises(InputError, match="ambiguous"):
        parse_date(written)


@pytest.mark.parametrize(
    "written", ["soon", "before 1843", "1891-13-01", "1891-02-30", "1610..1590", 18910, True, "9999"]
)
def test_a_bad_date_is_named(written):
    with pytest.raises(InputError, match=str(written)):
        parse_date(written)


def test_periods_start_on_multiples_of_their_width_before_the_common_era_too():
    assert list(Periods.covering(Span(-5, 3), 10)) == [Span(-10, -1), Span(0, 9)]
    assert Periods.covering(Span(1811, 1850), 20, start=1810) == Periods(1810, 20, 3)
    assert Periods.covering(Span(1790, 2026)) == Periods(1790, 10, 24)


@given(st.lists(st.integers(-500, 400), min_size=1), st.integers(1, 60))
def test_each_year_falls_in_exactly_one_period(years, width):
    periods = Periods.covering(Span(min(years), max(years)), width)
    expected = [sum(span.start <= year <= span.end for year in years) for span in periods]
    assert periods.tally(Dates.of_years(years)).tolist() == expected
    assert sum(expected) == len(years)


def test_spans():
    assert Span.parse("-120..-110") == Span(-120, -110)
    assert Span.parse("1900") == Span(1900, 1900)
    for bad in ("1919..1900", "1900..", "x"):
        with pytest.raises(InputError):
            Span.parse(bad)
