"""Small inputs that would cost far more than their size. Each is refused under a stated limit, or read rightly."""

import gzip
import io
import json
import tarfile
import unicodedata
import zipfile

import ijson
import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Document, InputError, ReadOptions, read_file
from scan_core.dates.names import date_in_name
from scan_core.entries.dictionaries import read_dictionary
from scan_core.readers import limits, treebanks
from scan_core.readers.json_stream import values_at
from scan_core.readers.source import SourceFile
from scan_core.text.normal_forms import normalised
from scan_core.text.pipeline import Pipeline
from scan_core.text.tags import universal_tag

TEI = "<TEI><teiHeader>{}</teiHeader><text>{}</text></TEI>"
CREATION = '<creation><date when="1900"/></creation>'
TOKEN = "{}\t{}\t_\tX\t_\t_\t0\t_\t_\t_\n"
SHEET = "xl/worksheets/sheet1.xml"


def rows(content, name=""):
    return list(read_file(io.BytesIO(content.encode() if isinstance(content, str) else content), name))


def nested(depth):
    return "[" * depth + "]" * depth


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def tarred(members):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        for name, content in members:
            item = tarfile.TarInfo(name)
            item.size = len(content)
            archive.addfile(item, io.BytesIO(content))
    return file.getvalue()


def workbook(part, before, added):
    """A workbook of one document, with some XML added to one of its parts."""
    book = openpyxl.Workbook()
    file = io.BytesIO()
    book.active.append(["text", "date"])
    book.active.append(["a", 1900])
    book.save(file)
    archive = zipfile.ZipFile(file)
    parts = {name: archive.read(name).decode() for name in archive.namelist()}
    return zipped(parts | {part: parts[part].replace(before, added + before)})


def parquet(options=None, **columns):
    file = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table(columns), file, compression="zstd", **options or {})
    return file.getvalue()


def long_names_without_end():
    header = tarfile.TarInfo("x")
    header.type = tarfile.GNUTYPE_LONGNAME
    return header.tobuf(tarfile.GNU_FORMAT) * 2000 + tarred([("1900.txt", b"a")])


@pytest.fixture
def little_room(monkeypatch):
    monkeypatch.setattr(limits, "FREE_BYTES", 1 << 20)


REFUSED = {
    "nested arrays": (lambda: nested(40_000), "a.json", "nested over 100 deep"),
    "nesting beside the documents": (lambda: f'{{"data": [{{}}], "a": {nested(40_000)}}}', "a.json", "over 100 deep"),
    "nested elements": (lambda: TEI.format(CREATION, "<p>" * 300 + "</p>" * 300), "", "depth"),
    "columns": (lambda: "text,date" + "," * 30_000 + "\na,1900\n", "", "over 20,000 columns"),
    "a path": (lambda: zipped({"a/" * 600 + "1900.txt": "a"}), "", "over 1,024 characters"),
    "headers of a tar": (long_names_without_end, "", "damaged"),
    "a missing string": (lambda: workbook(SHEET, "</sheetData>", '<row><c t="s"><v>9</v></c></row>'), "", "damaged"),
    "sheets": (lambda: workbook("xl/workbook.xml", "</sheets>", "<sheet />" * 99), "", "more sheets than it holds"),
    "a token's number": (lambda: TOKEN.format(1, "a") + TOKEN.format("9" * 5000, "b"), "1900", "not valid CoNLL-U"),
}
UNFOLDING = {
    "a column's name": lambda: "text,date," + "k" * 19_000 + "\n" + "a,1900,x\n" * 5000,
    "blank lines": lambda: gzip.compress(b"text,date\na,1900\n" + b"\n" * 500_000),
    "empty arrays": lambda: gzip.compress(b'[{"a": [' + b"[]," * 200_000 + b"[]]}]"),
    "a sparse frame": lambda: json.dumps({"text": {"0": "a"}} | {f"c{at}": {str(at): 1} for at in range(2000)}),
    "a catalogue's cell": lambda: zipped(
        {"a.jsonl": '{"text": "a"}\n' * 1000, "meta.csv": "file,date,note\na.jsonl,1900," + "x" * 100_000}
    ),
    "a far row": lambda: workbook(SHEET, "</sheetData>", '<row r="2000000000"/>'),
    "a far column": lambda: workbook(SHEET, "</sheetData>", '<row><c r="XFD1"/></row>' * 1000),
    "a shared value": lambda: parquet(text=["a b " * 25_000] * 100, date=[1900] * 100),
    "a long list": lambda: parquet(text=["a"], date=[1900], flags=[[True] * 1_000_000]),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_beyond_a_limit_is_refused(case):
    make, name, cause = REFUSED[case]
    with pytest.raises(InputError, match=cause):
        rows(make(), name)


@pytest.mark.parametrize("case", UNFOLDING)
def test_a_file_may_not_unfold_without_bound(case, little_room):
    with pytest.raises(InputError, match="over 1,000 times its size"):
        rows(UNFOLDING[case]())


def lists_of(values):
    """A list of all values but the last, and a list of that."""
    return pyarrow.ListArray.from_arrays([0, len(values) - 1, len(values)], values)


REFERENCES = pyarrow.DictionaryArray.from_arrays([0] * 1000 + [1], ["a" * 500_000, "b"])
PREFIXES = {"notes.list.element": "DELTA_BYTE_ARRAY"}
NESTED_REFERENCES = {
    "a list": lists_of(REFERENCES),
    "objects": lists_of(pyarrow.StructArray.from_arrays([REFERENCES], ["name"])),
    "lists": lists_of(pyarrow.ListArray.from_arrays(range(1002), REFERENCES)),
    "a map": pyarrow.MapArray.from_arrays([0, 1000, 1001], ["key"] * 1001, REFERENCES),
}


@pytest.mark.parametrize("store_schema", [False, True])
@pytest.mark.parametrize("case", NESTED_REFERENCES)
def test_a_parquet_row_is_measured_before_its_references_are_written_out(case, store_schema):
    file = parquet({"store_schema": store_schema}, text=["a", "b"], date=[1900] * 2, notes=NESTED_REFERENCES[case])
    large, small = rows(file)  # written out, it would exceed the file's room, and the whole would be refused
    assert "over 40,000,000 characters" in large.reason
    assert '"b"' in json.dumps(small.document.meta)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (pyarrow.binary(50_000), {}),
        (pyarrow.binary(), {"use_dictionary": False, "column_encoding": PREFIXES}),
    ],
    ids=["fixed length", "shared prefixes"],
)
def test_parquet_lists_that_cannot_be_measured_are_bounded(kind, options):
    notes = pyarrow.array([[b"a" * 50_000] * 1000], pyarrow.list_(kind))
    with pytest.raises(InputError, match="lists that may come to over"):
        rows(parquet(options, text=["a"], date=[1900], notes=notes))


@pytest.mark.parametrize("kind", [pyarrow.list_, pyarrow.large_list, lambda item: pyarrow.list_(item, 2)])
@pytest.mark.parametrize("options", [{}, {"use_dictionary": False}, {"row_group_size": 150}])
def test_ordinary_lists_in_parquet_are_read_whole(kind, options):
    notes = [[f"note {row}", None] for row in range(450)]
    column = pyarrow.array(notes, kind(pyarrow.large_string()))
    found = rows(parquet(options, text=["a"] * 450, date=[1900] * 450, notes=column))
    assert [row.document.meta["notes"] for row in found] == notes


def test_a_row_of_any_format_is_bounded(monkeypatch):
    monkeypatch.setattr("scan_core.readers.MAX_ROW", 1000)
    large, small = rows(json.dumps([{"text": "a", "date": 1900, "notes": ["a" * size] * 10} for size in (100, 1)]))
    assert "values come to over" in large.reason
    assert small.document


def test_the_members_of_an_archive_share_its_room(little_room):
    member = gzip.compress(b"a b " * 200_000)
    first, *_, last = rows(zipped({f"{year}.txt.gz": member for year in range(1900, 1920)}))
    assert first.document and "expands to over 100 times" in last.reason


@pytest.mark.parametrize("compression", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_other_compressions_of_a_zip_are_read_whole(compression):
    text = " ".join(f"word{number}" for number in range(5000))
    assert rows(zipped({"1900.txt": text}, compression))[0].document.text == text


def test_the_last_copy_in_a_tar_counts():
    content = tarred([("1900.txt", b"old"), ("1901.txt", b"other"), ("1900.txt", b"new")])
    assert [row.document.text for row in rows(gzip.compress(content))] == ["other", "new"]


@pytest.mark.parametrize("field", ["meta", "author", "date", "other"])
@pytest.mark.parametrize("depth", [101, 900, 40_000])
def test_a_deep_line_is_rejected_alone(field, depth):
    deep, good = rows(f'{{"text": "a", "{field}": {nested(depth)}}}\n{{"text": "b", "date": 1900}}')
    assert "nested over 100 deep" in deep.reason and good.document


def test_brackets_in_a_text_are_no_nesting():
    assert rows(json.dumps({"text": nested(500), "date": 1900}))[0].document


def test_a_record_is_held_to_the_same_depth():
    deepest = json.loads(nested(99))
    assert Document.from_record({"text": "a", "date": 1900, "a": deepest}).meta == {"a": deepest}
    with pytest.raises(InputError, match="over 100 deep"):
        Document.from_record({"text": "a", "date": 1900, "a": json.loads(nested(900))})


_KEYS = st.sampled_from(["data", "text"])
_VALUES = st.recursive(st.integers(0, 9) | _KEYS, lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner))


@given(st.lists(_VALUES, min_size=1), st.sampled_from([("", []), ("item", [None]), ("data.item", ["data", None])]))
def test_json_is_streamed_as_ijson_streams_it(values, paths):
    prefix, path = paths
    content = " ".join(map(json.dumps, values)).encode()
    file = io.BytesIO(content)
    found = values_at(SourceFile(file, "", ReadOptions(), limits.Room.of(file)), path)
    assert list(found) == list(ijson.items(content, prefix, multiple_values=True))


def test_a_sentence_has_a_limit_that_a_file_has_not(monkeypatch):
    monkeypatch.setattr(treebanks, "MAX_SENTENCE_LINES", 10)
    assert rows((TOKEN.format(1, "a") + "\n") * 11, "1900")[0].document
    with pytest.raises(InputError, match="sentence of over 10 lines"):
        rows(TOKEN.format(1, "a") * 11, "1900")


READ = {
    "a long JSON string": (json.dumps([{"text": "é" * 500_000, "date": 1900}]), "é" * 500_000),
    "spaces in COHA": ("@@1 a" + " " * 200_000 + "b <p> <p> c", "a" + " " * 200_000 + "b\n\n\n\nc"),
    "many breaks": (TEI.format(CREATION, "a" * 300_000 + "-" + '<lb break="no"/>' * 20_000 + "b"), "a" * 300_000 + "b"),
    "many readings": (
        TEI.format(CREATION, "<choice><sic>a</sic>" + "<corr>b</corr><reg/>" * 50_000 + "</choice>"),
        "b",
    ),
    "many ranges": (TOKEN.format("1-2", "a") * 5000 + TOKEN.format(1, "b") * 5000, " ".join("a" * 5000)),
    "a long entity": ("<text>\na\tX\t&#" + "9" * 5000 + ";\n", "a"),
}


@pytest.mark.parametrize("case", READ)
def test_a_lopsided_file_is_read(case):
    content, text = READ[case]
    assert [row.document.text for row in rows(content, "letter-1900")] == [text]


def test_a_large_corpus_header_dates_each_of_its_documents():
    header = f"<teiHeader>{CREATION}{'<p/>' * 20_000}</teiHeader>"
    found = rows(f"<teiCorpus>{header}{TEI.format('', 'a') * 500}</teiCorpus>")
    assert [row.document.date.year for row in found] == [1900] * 500


def test_a_long_name_gives_its_year():
    assert date_in_name("page 1843 " * 10_000 + "1900") == "1900"


@pytest.mark.parametrize(
    "content",
    [
        "word,id,definition\n" + "".join(f"bank,{number},x\n" for number in range(2000)),
        "<entry><form>bank</form>" + "<sense><def>x</def></sense>" * 2000 + "</entry>",
    ],
    ids=["table", "tei"],
)
def test_a_headword_with_too_many_senses_is_refused(content):
    with pytest.raises(InputError, match="'bank' has over 200 senses"):
        read_dictionary(io.BytesIO(content.encode()))


_MARKS = st.text("\u0301\u0316\u0327\u0334\u0344\u0345\u034f\u093e\u09be\u09c7\u0f71\u0f73\uff9e", min_size=25)


@given(st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]), st.lists(_MARKS | st.sampled_from("aệᾷｶ ")).map("".join))
def test_normal_forms_are_those_of_unicodedata(form, text):
    assert normalised(form, text) == unicodedata.normalize(form, text)


def test_very_many_marks_are_put_in_order():
    [term] = Pipeline().terms("a" + "\u0301\u0316" * 40_000)
    assert term == "á" + "\u0316" * 40_000 + "\u0301" * 39_999


@pytest.mark.parametrize(
    ("language", "word"), [("la", "que" * 3000), ("de", "ss" * 100_000), ("fr", "E" * 100_000)], ids=range(3)
)
def test_a_very_long_word_is_its_own_term(language, word):
    assert Pipeline(language=language).terms(word) == [word.lower()]


def test_a_long_word_is_no_pronoun():
    assert universal_tag("PRP", "sel" * 40_000 + "-a") == "ADP"
    assert universal_tag("PRP", "themselves") == "PRON"
