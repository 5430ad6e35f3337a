"""Files as spreadsheets, statistics programs and social media export them."""

import datetime
import io
import json
import zipfile

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.feather
import pytest

from app.api.spreadsheets import write_xlsx
from scan_core import InputError
from scan_core.dates import parse_date
from scan_core.readers import limits
from tests.core.test_dictionaries import dictionary, outline
from tests.core.test_readers import documents, rows, written, zipped

DAY_MS = 86_400_000


def days(found):
    return [(item.date.year, item.date.month, item.date.day) for item in found]


def lines(*objects):
    return "\n".join(map(json.dumps, objects))


def column(*dates):
    return lines(*({"text": "a", "date": date} for date in dates))


def book(*cells, prepare=lambda sheet: None):
    made = openpyxl.Workbook()
    for row in cells:
        made.active.append(row)
    prepare(made.active)
    return written(made.save)


def with_replaced(workbook, old, new):
    archive = zipfile.ZipFile(io.BytesIO(workbook))
    members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in members.values())
    return zipped({name: content.replace(old, new) for name, content in members.items()})


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Mon, 4 Jun 2001 6:39:00 -0700", (2001, 6, 4)),
        ("Tue, 3 Mar 2020 23:00:00 -0500 EST", (2020, 3, 3)),
        ("3 Mar 2020 9:00 -0330", (2020, 3, 3)),
        ("1871. 07. 09.", (1871, 7, 9)),
        ("1871. 7.", (1871, 7, None)),
        ("2020. 5. 3. 오후 3:00", (2020, 5, 3)),
    ],
)
def test_dates_of_mail_and_with_stops(text, day):
    date = parse_date(text)
    assert (date.year, date.month, date.day) == day


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        ([20 * DAY_MS, 0, DAY_MS, -365 * DAY_MS, 3652 * DAY_MS], "1970-1-21 1970-1-1 1970-1-2 1969-1-1 1980-1-1"),
        ([20 * DAY_MS, 1_600_000_000_000], "1970-1-21 2020-9-13"),
        ([20 * DAY_MS + 5, -200 * DAY_MS + 5, -3652 * DAY_MS], "1970-1-21 1969-6-15 1960-1-2"),
        ([20 * DAY_MS, 30 * DAY_MS], "1970-1-21 1970-1-31"),
        ([1_600_000_000, 40_000_000, 200_000_000], "2020-9-13 1971-4-8 1976-5-3"),
    ],
)
def test_a_column_settles_the_unit_of_its_unix_times(dates, expected):
    assert ["-".join(map(str, day)) for day in days(documents(column(*dates)))] == expected.split()


@pytest.mark.parametrize("odd", [1_400_000_000, 0])
def test_a_time_that_does_not_fit_its_column_is_rejected(odd):
    first, second = rows(column(odd, 1_600_000_000_000))
    assert "ambiguous" in first.reason
    assert second.document.date.year == 2020


def test_day_numbers_are_no_years_but_one_typo_spoils_no_column():
    assert all("day numbers" in row.reason for row in rows("text,date\na,1500\nb,1900\nc,3654\nd,18386\n"))
    assert [bool(row.document) for row in rows("text,date\na,1500\nb,1900\nc,18386\n")] == [True, True, False]


def in_date_cells(*numbers):
    def as_dates(sheet):
        for cell in sheet["B"][1:]:
            cell.number_format = "dd/mm/yyyy"

    return rows(book(["text", "date"], *(["a", number] for number in numbers), prepare=as_dates))


@pytest.mark.parametrize(
    ("numbers", "years", "note"),
    [
        ((1850, 1999, 20_000), [1850, 1999, 1954], "read as the years"),
        ((1850, 20_000), [1905, 1954], "may be the year 1850"),
        ((1850, 1999, 2500), [1905, 1905, 1906], None),
    ],
)
def test_years_typed_into_date_cells(numbers, years, note):
    found = in_date_cells(*numbers)
    assert [row.document.date.year for row in found] == years
    assert note in found[0].notes[0] if note else not found[0].notes


@pytest.mark.parametrize("write", ["to_parquet", "to_feather"])
@pytest.mark.parametrize(
    ("frequency", "date"),
    [("Y", "1811"), ("Q", "1811Q2"), ("M", "1811-05"), ("D", "1811-05-07"), ("Q-JAN", "1811-05-01..1811-07-31")],
)
def test_periods_of_pandas(write, frequency, date):
    frame = pd.DataFrame({"text": ["a", "b"], "date": pd.PeriodIndex(["1811-05-07", None], freq=frequency)})
    first, second = rows(written(getattr(frame, write)))
    assert (first.document.date.written, first.document.date.year) == (date, 1811)
    assert "missing" in second.reason


def arrow_stream(table):
    file = io.BytesIO()
    with pa.ipc.new_stream(file, table.schema) as writer:
        writer.write(table)
    return file.getvalue()


def test_an_arrow_stream_with_views_of_strings():
    text = pa.array(["Short.", "A text that is too long to lie in its view."], pa.string_view())
    content = arrow_stream(pa.table({"text": text, "year": [1900, 1901]}))
    assert [item.text for item in documents(content)] == text.to_pylist()
    with pytest.raises(InputError, match="damaged Arrow"):
        rows(content[:-40])


@pytest.mark.parametrize("compression", ["lz4", "zstd"])
def test_arrow_is_not_unpacked_beyond_its_room(compression, monkeypatch):
    monkeypatch.setattr(limits, "FREE_BYTES", 0)
    table = pa.table({"text": ["a" * 3_000_000], "year": [1900]})
    with pytest.raises(InputError, match="expands"):
        rows(written(lambda file: pyarrow.feather.write_feather(table, file, compression=compression)))


@pytest.mark.parametrize("version", [114, 118])
@pytest.mark.parametrize(("unit", "date"), [("ty", "1911"), ("tq", "1911-Q2"), ("td", "1911-05-07")])
def test_stata_with_its_labels_and_dates(version, unit, date):
    frame = pd.DataFrame({"text": ["Café"], "date": [datetime.datetime(1911, 5, 7)], "genre": pd.Categorical(["news"])})
    content = written(lambda file: frame.to_stata(file, version=version, convert_dates={"date": unit}))
    [found] = documents(content)
    assert (found.text, found.date.written, found.genre) == ("Café", date, "news")
    with pytest.raises(InputError, match="damaged Stata"):
        rows(content[:200])


def test_a_workbook_has_no_escapes_errors_or_hidden_sheets():
    def hide(sheet):
        old = sheet.parent.create_sheet("Old")
        old.append(["text", "year"])
        old.append(["A draft", 1900])
        old.sheet_state = "hidden"

    cells = ["text", "year", "author"], ["One_x000D_\ntwo", 1900, "#REF!"], ["#N/A", 1901, "Ann"]
    first, second = rows(book(*cells, prepare=hide))
    assert (first.document.text, first.document.author) == ("One\r\ntwo", None)
    assert ["'#REF!'" in first.notes[0], "'Old' is hidden" in first.notes[1]] == [True, True]
    assert "'#N/A' only stands in" in second.reason


def test_a_formula_needs_its_value():
    cells = ["text", "date", "year", "length"], ["a", 1900, None, None], ["b", "=1+1", 1950, 1], ["c", 1902, None, "=3"]
    _, second, third = rows(book(*cells))
    assert "'date' has a formula" in second.reason
    assert third.document.meta == {}
    assert "'length' was left blank" in third.notes[0]
    saved = with_replaced(book(*cells), b"<f>1+1</f><v></v>", b"<f>1+1</f><v>1901</v>")
    assert [item.date.year for item in documents(saved)] == [1900, 1901, 1902]


def test_our_own_workbook_holds_any_text():
    texts = ["a\uffffb\ufffec", "=1+1", "snake_x0041_case"]
    content = written(lambda file: write_xlsx(file, ["text", "year"], [[text, 1900] for text in texts]))
    assert [item.text for item in documents(content)] == ["a b c", *texts[1:]]


def test_placeholders_are_no_texts_or_authors():
    first, second = rows("text,year,author,region\nRain.,1900,NA,NA\nNA,1901,Ann,EU\n")
    assert (first.document.author, first.document.meta) == (None, {"region": "NA"})
    assert "missing" in second.reason
    posts = {"body": "NA", "year": 2020, "author": "[deleted]"}, {"body": "[ Removed by Reddit ]", "year": 2020}
    first, second = rows(lines(*posts))
    assert (first.document.text, first.document.author, second.document) == ("NA", None, None)


@pytest.mark.parametrize(
    "content",
    [
        '"text"\t"year"\n"a"\t"Say \\"no\\" now"\t1900\n"b"\t"Rain, then."\t1901\n',
        '"text" "year"\n"1" "Say \\"no\\" now" 1900\n  \n"2" "Rain, then." 1901\n',
        '"text","year"\n"1","Say ""no"" now",1900\n"2","Rain, then.",1901\n',
        'text\tyear\n1\tSay "no" now\t1900\n2\tRain, then.\t1901\n',
        'text\tyear\nSay "no" now\t1900\t\nRain, then.\t1901\t\n',
        'Key,Abstract Note,Date,Date Added\nK1,"Say ""no"" now",1900,2020\nK2,"Rain, then.",1901,2020\n',
        'n,text,year\n1,"Say ""no"" now",1900\n2,"Rain, then.",1901\n## Total hits: 2,,\n',
    ],
    ids=["R", "R with spaces", "R with commas", "R unquoted", "a last tab", "Zotero", "a footer"],
)
def test_layouts_of_tables(content):
    assert [(item.text, item.date.year) for item in documents(content)] == [
        ('Say "no" now', 1900),
        ("Rain, then.", 1901),
    ]


def test_a_comma_in_every_text_is_no_row_name():
    assert "more cells" in rows("id,text,year\n1,Well, no,1900\n")[0].reason


def test_the_id_of_a_text_is_not_that_of_its_hits():
    content = (
        "Text ID\tContext before\tQuery item\tContext after\tYear\nT\ta\tmouse\tran\t1900\nT\tno\tmice\tsat\t1900\n"
    )
    found = documents(content)
    assert len({item.key for item in found}) == 2
    assert [item.meta for item in found] == [{"Text ID": "T"}] * 2


@pytest.mark.parametrize(
    ("bad", "rejected"),
    [('"Open,1901\n', 1), ('"Shut" early,1901\n', 1), ('"A "long\ntext of\nthree lines",1901\n', 3)],
)
@pytest.mark.parametrize("last", ["Last.", '"Last."'])
def test_a_stray_quote_costs_only_its_row(bad, rejected, last):
    found = rows(f"text,year\nFirst.,1900\n{bad}Next.,1902\n{last},1903\n")
    assert [row.document.text for row in found if row.document] == ["First.", "Next.", "Last."]
    assert len(found) == 3 + rejected
    assert "Line 3 " in found[1].reason


def test_conllu_keeps_its_comments_and_spaces():
    comments = "# newdoc id = d\n# date = 1900\n# newspaper = Echo\n# text_type = ad\n# text = 10  000\n# text_en = x\n"
    word = "\t10  000\t10  000\tNUM\t_\t_\t0\t_\t_\t_\n"
    [found] = documents(f"{comments}1{word}\n# newparty = no\n1{word}")
    assert (found.text, found.genre, found.meta) == ("10  000 10  000", "ad", {"newspaper": "Echo"})


WHEN = "2021-03-04T10:00:00Z"
POST = {"author": {"handle": "ann", "createdAt": "2019-01-01"}, "record": {"text": "It rained.", "createdAt": WHEN}}
MESSAGE = {"date": WHEN, "from": "ann", "from_id": "u1", "text": ["It ", {"type": "bold", "text": "rained"}, "."]}
PAPER = {"abstract": "It rained.", "author": "ann"}


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "value",
    [
        {"name": "Chat", "messages": [MESSAGE]},
        {"about": "x", "chats": {"list": [{"name": "Chat", "messages": [MESSAGE]}]}},
        POST,
        {"feed": [{"post": POST, "reply": {"parent": {"record": {"text": "No.", "createdAt": "2020-01-01"}}}}]},
        [{"created_at": WHEN, "text": None, "content": "It rained.", "account": {"username": "ann"}}],
        {
            "orderedItems": [
                {"author": "ann", "published": "2022", "object": {"content": "It rained.", "published": WHEN}}
            ]
        },
        PAPER | {"update_date": "2024-01-01", "versions": [{"created": WHEN}, {"created": "2023-01-01"}]},
        [PAPER | {"issued": {"date-parts": [["2021", 3, 4]]}, "author": [{"family": "ann"}]}],
        PAPER | {"date": {"$date": WHEN}},
    ],
    ids=["Telegram", "all chats", "Bluesky", "a feed", "Mastodon", "an outbox", "arXiv", "CSL", "MongoDB"],
)
def test_nested_texts_and_dates(value, indent):
    [found] = documents(json.dumps(value, indent=indent))
    assert (found.text, found.author, days([found])) == ("It rained.", "ann", [(2021, 3, 4)])


def test_a_nested_date_of_something_else_is_taken_only_when_it_is_named():
    content = lines({"text": "a", "user": {"created_at": WHEN}})
    assert "date is missing" in rows(content)[0].reason
    assert days(documents(content, columns={"date": "user.created_at"})) == [(2021, 3, 4)]
    assert rows(lines(POST))[0].columns["text"] == "record.text"


def test_a_date_of_revision_is_warned_of():
    assert "revision" in rows("text,update_date\na,2010-01-01\n")[0].notes[0]
    assert not rows("text,update_date\na,2010-01-01\n", columns={"date": "update_date"})[0].notes


def test_a_dictionary_has_no_errors_or_hidden_sheets_either():
    def hide(sheet):
        sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"

    cells = ["word", "definition", "example"], ["mouse", "a rodent", "#N/A"], ["mouse", "a device", "=A1"]
    content = book(*cells, prepare=hide)
    assert [sense[2:] for sense in outline(content)["mouse"]] == [("a rodent",), ("a device",)]
    assert "is hidden" in str(dictionary(content))
