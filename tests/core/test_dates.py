"""Dates as catalogues and programs write them, and numbers that are no dates."""

import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import InputError, parse_date
from scan_core.dates.names import date_in_name
from scan_core.dates.outliers import usual_span
from tests.core.test_readers import documents, rows, zipped

CATALOGUED = """\
1642.|[1642?]|1642]|1641 [i.e. 1642]|[1641, i.e. 1642]|MDCXLII|M. DC. XLII.|mdcxlij|MDCXXXXII|M.DC.XLII. [1642]|\
Printed in the yeare 1642.|Anno Dom. 1642|1642~|1642-XX|1642-21|3 January 1641/2|3.1.1641/42|London, 1642|c1642|\
Q3 1642|1642-W15|1642.75|164205|16420000|'1642|printemps 1642|3 мая 1642 г.|1642年5月3日|\
3 de mayo de 1642|Tuesday, May 3rd 1642 at 4 p.m."""
STRAYS = """\
p. 1900|Box 1850|Route 1066|MS Add. 1862|Smith 1999|accessed May 2019|No. 1234|MD|mix|0000|00/00/0000|\
0001-01-01T00:00:00|s.d.|07|'98|190503|9780306406157|1985/..|#1999"""
YEARS = {
    1642: CATALOGUED.split("|"),
    1968: [-50_000_000_000 // 86_400_000 * 86_400_000, "©1968", "Wed May 01 19:34:16 +0000 1968"],
    1843: [-4_000_000_000, -4_000_000_000_000],
    2017: [1_500_000_000, "1500000000.5", 1_500_000_000_000, 15 * 10**17, "20170714024000", "201707140240"],
}


@pytest.mark.parametrize(
    ("written", "year"), [(spelling, year) for year, spellings in YEARS.items() for spelling in spellings]
)
def test_a_single_year(written, year):
    assert (parse_date(written).first_year, parse_date(written).last_year) == (year, year)


@pytest.mark.parametrize(
    ("written", "first", "last"),
    [
        ("[17--?]", 1700, 1799),
        ("17uu", 1700, 1799),
        ("178X", 1780, 1789),
        ("[178-]", 1780, 1789),
        ("1780/1785", 1780, 1785),
        ("1780-05~/1785-06?", 1780, 1785),
        ("1699/1700", 1699, 1700),
        ("1780/85", 1780, 1785),
        ("[between 1620 and 1630]", 1620, 1630),
        ("[-500, -400]", -500, -400),
        ("mid-18th century", 1734, 1767),
        ("second half of the eighteenth century", 1751, 1800),
        ("early 5th century BC", -500, -468),
        ("early 1780s", 1780, 1782),
        ("Ende 18. Jh.", 1767, 1799),
        ("XVIIIe siècle", 1700, 1799),
        ("s. XIV", 1300, 1399),
    ],
)
def test_a_stretch_of_years(written, first, last):
    assert (parse_date(written).first_year, parse_date(written).last_year) == (first, last)


@pytest.mark.parametrize("written", STRAYS.split("|"))
def test_a_stray_number_is_no_year(written):
    with pytest.raises(InputError):
        parse_date(written)


@given(
    st.dates(datetime.date(1700, 1, 1), datetime.date(2025, 1, 1)), st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%Y%m%d"])
)
def test_one_plain_date_settles_day_and_month_for_its_column(day, pattern):
    cells = [date.strftime(pattern) for date in (day, datetime.date(1900, 1, 31))]
    date = documents("date,text\n" + "".join(f"{cell},a\n" for cell in cells))[0].date
    assert (date.year, date.month, date.day, date.written) == (day.year, day.month, day.day, cells[0])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("5/3/2001 6/3/2001", [(2001, None), (2001, None)]),
        ("5/3/2001 13/3/2001 3/13/2001", [(2001, None), (2001, 3), (2001, 3)]),
        ("200105 199912", [(2001, 5), (1999, 12)]),
        ("200105 991231", [None, None]),
        ("50 -100 0", [(50, None), (-100, None), (0, None)]),
        ("1997 98 0", [(1997, None), None, None]),
    ],
)
def test_a_column_settles_what_it_can_and_no_more(cells, expected):
    found = rows("date,text\n" + "".join(f"{cell},a\n" for cell in cells.split()))
    assert [row.document and (row.document.date.year, row.document.date.month) for row in found] == expected


@pytest.mark.parametrize(
    ("fields", "year"),
    [
        ({"Year": 1900, "Month": 5, "Date": 23}, 1900),
        ({"date_from": 1800, "date_to": 1810}, 1805),
        ({"endYear": 1810, "startYear": 1800}, 1805),
        ({"notBefore": "1800-01-01", "notAfter": "1810-12-31"}, 1805),
        ({"created_utc": 1_500_000_000, "retrieved_utc": 1_700_000_000}, 2017),
    ],
)
def test_the_date_is_taken_from_the_right_fields(fields, year):
    assert documents(json.dumps({"text": "a", **fields}))[0].date.year == year


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("pg1661.txt", None),
        ("1661-0.txt", None),
        ("scans/page_1234.txt", None),
        ("1850/2701.txt", "1850"),
        ("1850s/1853.txt", "1853"),
        ("export_2019/1853.txt", "1853"),
        ("mag_1936_1843.txt", "1936"),
    ],
)
def test_a_name_gives_a_year_only_if_it_is_one(path, expected):
    assert date_in_name(path) == expected


def test_files_that_are_numbered_are_not_dated_by_their_numbers():
    numbered = rows(zipped({"84.txt": "a", "1661.txt": "b", "2701.txt": "c"}))
    assert ["The date is missing" in row.reason for row in numbered] == [True] * 3
    assert "different years" in rows(zipped({"1890/1661.txt": "a"}))[0].reason
    found = documents(zipped({"a_1890_1661.txt": "a", "a_1891_17.txt": "b"}))
    assert [document.date.year for document in found] == [1890, 1891]


@pytest.mark.parametrize(
    ("years", "span"),
    [
        ({198: 1, **dict.fromkeys(range(1980, 2000), 5), 2998: 1}, "1980..1999"),
        ({1898: 1, **dict.fromkeys(range(1990, 2000), 5)}, "1990..1999"),
        ({**dict.fromkeys(range(1900, 2020), 5), 2120: 1}, "1900..2019"),
        ({1906: 1, **dict.fromkeys(range(1975, 1995), 10)}, "1906..1994"),
        ({1650: 20, 1990: 50, 1999: 50}, "1650..1999"),
        ({1625: 1, 1649: 1, 1723: 1, 1849: 1}, "1625..1849"),
        ({1900: 3}, "1900..1900"),
    ],
    ids=["typos", "a century out", "the future", "an early text", "two eras", "sparse", "one year"],
)
def test_a_few_far_years_lie_outside_the_usual_span(years, span):
    assert str(usual_span(years)) == span


@pytest.mark.parametrize(
    "table",
    [
        "written,published\n1900s,2005",
        "written,published\n12,2005",
        "written,published,year\n,1900s,2005",
        "date_from,date_to\n1850,1900s",
    ],
)
def test_an_unreadable_date_is_not_replaced_by_another_column(table):
    header, cells = table.split("\n")
    assert "ambiguous" in rows(f"{header},text\n{cells},Some words.\n")[0].reason


@pytest.mark.parametrize("blank", ["", " ", "NA", "n.d."])
def test_a_blank_date_is_taken_from_another_column(blank):
    assert documents(f"written,published,text\n{blank},2005,Some words.\n")[0].date.year == 2005
    assert documents(f"date_from,date_to,text\n{blank},2005,Some words.\n")[0].date.year == 2005
