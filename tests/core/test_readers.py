import bz2
import datetime
import gzip
import io
import json
import tarfile
import zipfile

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Index, InputError, ReadOptions, Target, extract_snippets, read_file
from scan_core.readers import limits

TEXTS = ['"Go," he said; so we went', "The banks broke."]
ROWS = [{"text": TEXTS[0], "year": 1843}, {"text": TEXTS[1], "year": 1901}]
CSV = 'text,year\n"""Go,"" he said; so we went",1843\nThe banks broke.,1901\n'
TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Floods</title><author>Anon. (1800-1870)</author></titleStmt>
<publicationStmt><date when="2021-04-09"/></publicationStmt>
<sourceDesc><bibl type="printSource"><date>1889</date></bibl>
<bibl type="firstEdition"><date>1887</date></bibl></sourceDesc>
</fileDesc></teiHeader><text><front>1890</front><body>{}</body></text></TEI>"""
CONLLU = """# newdoc id = a
# meta::dateCollected = 2021-09-03
# meta::dateCreated = 1947-08-14
1-2|We're|_|_|_|_|_|_|_|_
1|We|we|PRON|_|_|0|_|_|_
2|'re|be|AUX|_|_|0|_|_|_
3|banking|bank|VERB|_|_|0|_|_|SpaceAfter=No
4|.|.|PUNCT|_|_|0|_|_|_

# newdoc id = b
# date = 1950
1|Banks|bank|NOUN|_|_|0|_|_|_
2|fail|fail|VERB|_|_|0|_|_|_
""".replace("|", "\t")
VERTICAL = """<corpus>
<doc id="a" dateCollected="2020" written="3 May 1947">
<s>
We|PP|we-d
bank|VVP|bank-v
&amp;|CC|&amp;-c
<g/>
co|NN|co-n
.|SENT|.-x
</s>
</doc>
<doc id="b" year="1950">
Banks|NNS|bank-n
fail|VVP|fail-v
</doc>
</corpus>""".replace("|", "\t")


def rows(content, name="", **options):
    return list(
        read_file(io.BytesIO(content.encode() if isinstance(content, str) else content), name, ReadOptions(**options))
    )


def documents(content, name="", **options):
    found = rows(content, name, **options)
    assert [row.reason for row in found if not row.document] == []
    return [row.document for row in found]


def written(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


def workbook(file):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the sources"])
    sheet = book.create_sheet()
    for cells in (
        ["My corpus"],
        [],
        [None, "TEXT", "Date"],
        [None, TEXTS[0], 1843.0],
        [None, TEXTS[1], datetime.date(1901, 5, 3)],
    ):
        sheet.append(cells)
    book.save(file)


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def tarred(file):
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        for row in ROWS:
            member = tarfile.TarInfo(f"./texts/{row['year']}/a.txt")
            member.size = len(row["text"])
            archive.addfile(member, io.BytesIO(row["text"].encode()))


FILES = {
    "csv": CSV,
    "bz2": bz2.compress(CSV.encode()),
    "tsv with bare quotes": "Year\tText\n" + "".join(f"{row['year']}\t{row['text']}\n" for row in ROWS),
    "tsv from a spreadsheet": CSV.replace('",1', '"\t1').replace(".,", ".\t").replace("text,", "text\t"),
    "collected too": CSV.replace("year", "Published,date_collected")
    .replace("1843", "1843,2020")
    .replace("1901", "1901,2020"),
    "scan": "".join(f"{row['year']}\t{row['text']}\r\n" for row in ROWS),
    "json": json.dumps(ROWS, indent=2),
    "wrapped json": json.dumps({"name": "x", "documents": ROWS}),
    "jsonl": "\n\n".join(map(json.dumps, ROWS)),
    "xlsx": written(workbook),
    "parquet": written(lambda file: pyarrow.parquet.write_table(pyarrow.Table.from_pylist(ROWS), file)),
    "tar": written(tarred),
    "zip": zipped({"USA_25_1843.txt": TEXTS[0], "b/19010503a1064.txt": TEXTS[1], "__MACOSX/._a": "", "README.md": "x"}),
    "zip with a table": zipped(
        {"c/1984.txt": TEXTS[0], "c/b.txt": TEXTS[1], "c/list.csv": "File;Year\n1984.txt;1843\nB;1901"}
    ),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_documents_with_no_options(kind):
    assert [{"text": document.text, "year": document.date.year} for document in documents(FILES[kind])] == ROWS


@pytest.mark.parametrize(
    ("content", "text", "field"), [(CONLLU, "We're banking.", "dateCreated"), (VERTICAL, "We bank &co.", "written")]
)
def test_supplied_lemmas_and_tags_are_kept_and_the_date_of_writing_wins(content, text, field):
    found = documents(content)
    assert [(document.id, document.date.year, document.text) for document in found] == [
        ("a", 1947, text),
        ("b", 1950, "Banks fail"),
    ]
    assert rows(content)[0].columns["date"] == field
    index = Index.build(found)
    noun = extract_snippets(index, Target.of("banks", index, "noun"), context_pos=["VERB"])
    assert noun.places() == [(1, 0, 5)] and noun.bags[0] == ["fail"]
    assert len(extract_snippets(index, Target.of("bank", index))) == 2


def test_tei_gives_its_running_text_and_first_edition():
    body = '<p>The <hi>riv</hi>er<note>1999</note> over<lb break="no"/>\n flowed '
    body += "<choice><orig>ye</orig><reg>the</reg></choice>\n bank.</p><p>End</p>"
    [found] = documents(TEI.format(body))
    assert (found.text, found.date.year, found.title) == ("The river overflowed the bank.\n\nEnd", 1887, "Floods")
    [tagged] = documents(TEI.format('<p><w lemma="flood" pos="NN2">Flouds</w><w pos="VVD">came</w><pc>.</pc></p>'))
    assert tagged.text == "Flouds came." and Index.build([tagged]).vocabulary == ["come", "flood"]


def test_tei_cannot_read_other_files(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    with pytest.raises(InputError, match="XML"):
        documents(f'<!DOCTYPE TEI [<!ENTITY a SYSTEM "{secret.as_uri()}">]>' + TEI.format("<p>x &a;</p>"))


@pytest.mark.parametrize(
    "content",
    [
        "1\tby the river \tbanks we sat\t19900129a8.txt\n",
        "File\tLeft Context\tHit\tRight Context\nnews_1990.txt\tby the river\tbanks\twe sat\n",
        '"corpus","x"\n\nReference,Left,KWIC,Right\n"doc#1066,1990",</s><s> by the river,banks,we sat\n',
        "Year,Context\n1990,\xa0\xa0by the river\xa0banks\xa0we sat\n",
        'lemma\tdate\tidentifier\tcontext\tindexes_target_token\nbank\t1990\tx\t"the river banks\t11:16\n',
    ],
    ids=["AntConc 3", "AntConc 4", "Sketch Engine", "COCA", "DWUG"],
)
def test_a_concordance_line_is_a_marked_use(content):
    [found] = documents(content)
    assert (found.target.word, found.text[found.target.start : found.target.end], found.date.year) == (
        "bank",
        "banks",
        1990,
    )


def test_a_repeated_line_of_the_scan_format_is_a_further_use():
    assert len({document.key for document in documents("1990\tmurder battery\n" * 3)}) == 3


def test_options_name_the_columns_the_encoding_and_one_date():
    content = "Zeile;Wortlaut\n1;Grüße\n".encode("utf-16")
    [found] = documents(content, encoding="utf-16", columns={"text": "wortlaut"}, date="c. 1843")
    assert (found.text, found.date.year, found.meta) == ("Grüße", 1843, {"Zeile": "1"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Reference,Left,KWIC,Right\ndoc#0,a,b,c\n", "no date"),
        ("power\nbattery\n", "no date"),
        (CSV.encode("utf-16-le"), "encoding"),
        ('text,year,"note\nopen,1900\n', "quotes"),
        (b"%PDF-1.4", "PDF"),
        ("<html>\n<p>Some running text here.</p>\n</html>", "HTML"),
        (TEI[:-10], "well-formed"),
        (TEI.format("<x:p>a</x:p>"), "well-formed.*'x:p' is undeclared"),
        (FILES["xlsx"][:-40], "damaged"),
        ("", "empty"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_read_says_why(content, cause):
    with pytest.raises(InputError, match=cause):
        rows(content)


def test_a_member_without_a_date_is_named():
    assert "b.txt: The date is missing" in rows(zipped({"1900.txt": "a", "b.txt": "b"}))[1].reason


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"1900.txt": content})])
def test_a_compression_bomb_is_refused(pack, monkeypatch):
    monkeypatch.setattr(limits, "FREE_BYTES", 1000)
    with pytest.raises(InputError, match="expands"):
        rows(pack(CSV.encode() + b"\n" * 5_000_000))


@given(
    st.sampled_from([CSV, CONLLU, VERTICAL, TEI, FILES["json"], FILES["scan"]]),
    st.integers(0, 400),
    st.integers(0, 9),
    st.text(max_size=4),
)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(content, at, cut, inserted):
    try:
        found = rows(content[:at] + inserted + content[at + cut :])
    except InputError as error:
        assert str(error)
    else:
        assert all(bool(row.document) != bool(row.reason) for row in found)
        Index.build(row.document for row in found if row.document)
