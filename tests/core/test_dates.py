"""Dates as catalogues and programs write them, and numbers that are no dates."""

import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Document, InputError, parse_date
from scan_core.dates import Date
from scan_core.dates.names import date_in_name
from scan_core.dates.outliers import usual_span
from scan_core.dates.parsing import read_again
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


SPELLINGS = {
    "2020-W14": "2020-W14|2020W14|W14 2020|week 14, 2020|KW 14/2020|2020-03-30..2020-04-05|30 March - 5 April 2020",
    "2020-W01": "2020-W01|2019-12-30/2020-01-05",
    "2020-Q2": "2020-Q2|2020q2|Q2 2020|2Q2020|T2 2020|2nd quarter 2020|2. Quartal 2020|April-June 2020|2020-04/2020-06",
    "2020-01..2020-06": "2020-H1|H1 2020|between January and June 2020",
    "2020-03": "2020M03|mars 2020|März 2020|2020年3月|early March 2020|2020-03-01 - 2020-03-31",
    "2020-03-03": "3 mars 2020|mardi 3 mars 2020|3. März 2020|3 de marzo de 2020|3 марта 2020 г.|3 marca 2020 r.|"
    "2020年3月3日|2020년 3월 3일|2020. március 3.|3 Martii 2020|3-mars-2020|2020-W10-2|London, 3 March 2020|"
    "Tue, 03 Mar 2020 14:30:00 -0500|2020-03-03 UTC",
    "2020-04-07": "mar 7 abr 2020|mar. 7 avril 2020|7 d'abril de 2020",
    "2020-03-03..2020-03-05": "3-5 March 2020|March 3-5, 2020|du 3 au 5 mars 2020|3.-5. März 2020|"
    "2020-03-03T10:00:00Z/2020-03-05T10:00:00Z",
    "2019-12..2020-01": "Dec 2019 - Jan 2020",
    "2020": "2020-01-01..2020-12-31|Dec/Jan 2020|3 listopada 2020|Tue 5/3/2020|London: Murray and May, 2020",
    "2001": "2001-21|2001-24",
    "2020..2021": "2020-21|2020-01-01..2021-01-01",
    "2019..2020": "2019-07..2020-06",  # 366 days would fit in no period of 2019
}


@pytest.mark.parametrize(
    ("written", "label"), [(written, label) for label, texts in SPELLINGS.items() for written in texts.split("|")]
)
def test_a_date_keeps_its_precision(written, label):
    assert parse_date(written).extent.label == label


def test_a_week_counts_in_its_iso_year():
    assert [parse_date(week).year for week in ("2020-W01", "2020-W53")] == [2020, 2020]


@pytest.mark.parametrize("written", ["2021-W53", "2020-W00", "2020-Q5", "31 février 2020", "2020-05..2020-03"])
def test_a_date_that_the_calendar_lacks_is_refused(written):
    with pytest.raises(InputError):
        parse_date(written)


@pytest.mark.parametrize(
    ("cells", "labels"), [("2015-21 2001-22", ["2015", "2001"]), ("2015-21 2001-05", ["2015..2021", "2001-05"])]
)
def test_a_column_tells_seasons_from_ranges(cells, labels):
    found = documents("date,text\n" + "".join(f"{cell},a\n" for cell in cells.split()))
    assert [document.date.extent.label for document in found] == labels


@pytest.mark.parametrize(
    ("header", "cells", "label"),
    [
        ("year,month,day", "2020,3,4", "2020-03-04"),
        ("Year,Month,Date", "2020,Mar,04", "2020-03-04"),
        ("pubYear,pubMonth,month", "2020.0,3.0,7", "2020-03"),
        ("Jahr,Monat,Tag", "2020,März,", "2020-03"),
        ("year,quarter", "2020,Q2", "2020-Q2"),
        ("year,month,day", "2020,0,4", "2020"),
        ("year,month,day", "2020,21,4", "2020"),
        ("year,month,day", "2020,2,31", "2020-02"),
        ("year,birth_month", "2020,2", "2020"),
        ("start_year,start_month,end_year,end_month", "2020,4,2020,6", "2020-Q2"),
    ],
)
def test_year_month_and_day_may_have_columns_of_their_own(header, cells, label):
    assert documents(f"{header},text\n{cells},Some words.\n")[0].date.extent.label == label


def test_a_record_may_have_year_month_and_day():
    assert Document.from_record({"text": "a", "year": 2020, "month": 3, "day": 4}).date.written == "2020-03-04"


@pytest.mark.parametrize(
    ("stored", "label"),
    [
        (Date(2020, 2020, written="2020-W14"), "2020-W14"),
        (Date(2001, 2021, written="2001-21"), "2001"),
        (Date(2001, 2001, 3, 5, written="5/3/2001"), "2001-03-05"),
        (Date(2021, 2021, written="2021-W53"), "2021"),
    ],
)
def test_a_stored_date_gains_precision_and_loses_none(stored, label):
    assert read_again(stored).extent.label == label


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
        ("report_2020_Q2.txt", "2020-Q2"),
        ("2020-W14/a.txt", "2020-W14"),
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
