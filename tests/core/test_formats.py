"""Files as editions, corpus projects and other programs save them."""

import bz2
import json

import pyarrow
import pyarrow.parquet
import pytest

from scan_core import Index, InputError
from tests.core.test_readers import documents, rows, written, zipped


def tei(body="<p>a</p>", source="<date>1700</date>", header="", beside=""):
    return (
        "<TEI xmlns='http://www.tei-c.org/ns/1.0'><teiHeader><fileDesc><publicationStmt><date>2020</date>"
        f"</publicationStmt><sourceDesc>{source}</sourceDesc></fileDesc>{header}</teiHeader>{beside}"
        f"<text><body>{body}</body></text></TEI>"
    )


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<p>A <app><rdg>red</rdg><rdg>read</rdg></app> <app><rdg>c</rdg><lem>cap</lem></app></p>", "A red cap"),
        ("<u>So<kinesic><desc>laughs</desc></kinesic>we go <gap><desc>Greek</desc></gap> on</u>", "So we go on"),
        ("<p>har-\n<lb break='no'/>\n bour ri<g ref='char:EOLhyphen'/>ver</p>", "harbour river"),
        (
            "<p><pc join='right'>(</pc> <w>do</w> <w join='left'>n't</w>\n<w join='right'>go</w>\n<pc>)</pc></p>",
            "(don't go)",
        ),
        ("<signed>Ann</signed><postscript>Come</postscript><div1>soon</div1>", "Ann\n\nCome\n\nsoon"),
        ("<p>&AElig;sop &amp; c&oelig;ur&nbsp;x</p>", "Æsop & cœur x"),
        ("<p>" + "&eacute; " * 20_000 + "</p>", " ".join("é" * 20_000)),
    ],
    ids=range(7),
)
def test_tei_has_one_reading_and_no_editorial_words(body, text):
    assert documents(tei(body))[0].text == text


@pytest.mark.parametrize(
    ("content", "year"),
    [
        (
            tei(beside="<standOff><event type='print' when='1623'/><event type='premiere' when='1611'/></standOff>"),
            1611,
        ),
        (
            tei(header="<settingDesc><setting><date when='1650-05-03'/></setting></settingDesc>"),
            1650,
        ),
        (tei(source="<date value='1650'/>"), 1650),
        (tei(source="<date>May 1650</date><date>1720</date><date>990</date>"), 990),
        (tei(source="<note><date>1500</date></note><date>1650</date>"), 1650),
        (
            tei(
                source="<date>1650</date>",
                header="<profileDesc><creation><date>unknown</date></creation></profileDesc>",
            ),
            1650,
        ),
        (f"<teiCorpus><teiHeader><creation><date>1650</date></creation></teiHeader>{tei(source='')}</teiCorpus>", 1650),
    ],
    ids=range(7),
)
def test_tei_is_dated_by_its_text_and_not_its_file(content, year):
    assert documents(content)[0].date.year == year


def test_a_date_that_cannot_be_read_is_not_replaced_by_the_digital_editions():
    assert "'in Lent'" in rows(tei(source="<date>in Lent</date>"))[0].reason


@pytest.mark.parametrize("dates", ["<date>1900s</date>", "<date>1900s</date><date>2005</date>"])
def test_a_date_of_writing_that_cannot_be_read_is_not_replaced_by_a_later_one(dates):
    assert "'1900s'" in rows(tei(header=f"<creation>{dates}</creation>"))[0].reason


@pytest.mark.parametrize("creation", ["Typed from the first printing.", "<date/>", "<date>n.d.</date>"])
def test_a_creation_without_a_date_gives_way_to_the_source(creation):
    assert documents(tei(header=f"<creation>{creation}</creation>"))[0].date.year == 1700


def vertical(*lines, head=""):
    return f"{head}<text year='1900'>\n" + "\n".join(lines).replace(" ", "\t") + "\n</text>\n"


@pytest.mark.parametrize(
    ("content", "options", "chosen"),
    [
        (vertical("Mice mice NNS mouse", "ran ran VVD run"), {}, ("column 1", "column 4", "column 3")),
        ("Mice\tNNS\tmouse\nran\tVVD\trun\n", {}, ("column 1", "column 3", "column 2")),
        (vertical("1 Mice mouse NOUN", "2 ran run VERB"), {}, ("column 2", "column 3", "column 4")),
        (
            vertical("x NNS Mice mouse", "y VVD ran run"),
            {"token_columns": "ref,pos,word,lemma"},
            ("column 3", "column 4", "column 2"),
        ),
        (
            vertical(
                "|mouse| Mice NNS", "|run|rin| ran VVD", head="<!-- #vrt positional-attributes: lemma/ word pos -->\n"
            ),
            {},
            ("column 2", "column 1", "column 3"),
        ),
        (
            "7 1 @@7 @@7 fo\n7 2 Mice mouse nn2\n7 3 ran run vvd\n".replace(" ", "\t"),
            {},
            ("column 3", "column 4", "column 5"),
        ),
    ],
    ids=range(6),
)
def test_the_columns_of_a_vertical_file_are_found_and_shown(content, options, chosen):
    [row] = rows(content, "fic_1900_7.txt", **options)
    assert tuple(row.columns[name] for name in ("word", "lemma", "pos")) == chosen
    index = Index.build([row.document])
    assert (row.document.text, index.vocabulary, index.tags) == ("Mice ran", ["mouse", "run"], ["NOUN", "VERB"])


def test_conllu_is_quoted_as_it_was_written():
    lines = ["1-2 Zum _ _", "1 Zu zu ADP", "2 dem der DET", "3 Haus Haus NOUN", "4 ! ! PUNCT"]
    content = "# date = 1900\n# text = Zum Haus!\n" + "".join(
        line.replace(" ", "\t") + "\t_" * 6 + "\n" for line in lines
    )
    assert documents(content)[0].text == "Zum Haus!"


@pytest.mark.parametrize(
    "table",
    [
        ("list.csv", "Text,Year,Author\nb,1901,Bo\na,1900,Ann\n"),
        ("x/about.tsv", "My sources\n\nBody\tFile\tDate\tAuthor\nSenate\ta.txt\t1900\tAnn\nHouse\tB.TXT\t1901\tBo\n"),
        (
            "metadata.json",
            json.dumps([{"id": "a", "year": 1900, "author": "Ann"}, {"id": "b", "year": 1901, "author": "Bo"}]),
        ),
    ],
    ids=range(3),
)
def test_a_table_beside_texts_describes_them(table):
    found = documents(zipped(dict([table, ("x/a.txt", "One."), ("x/b.txt", "Two.")])))
    assert [(document.text, document.date.year, document.author) for document in found] == [
        ("One.", 1900, "Ann"),
        ("Two.", 1901, "Bo"),
    ]


def test_tables_that_hold_their_own_texts_are_documents():
    found = documents(zipped({"1.csv": "id,year,text\n1,1900,One.\n", "2.csv": "id,year,text\n2,1901,Two.\n"}))
    assert [document.text for document in found] == ["One.", "Two."]


def test_a_file_of_speeches_is_split_by_its_table():
    table = "Text_ID\tID\tDate\tBody\tSpeaker_name\ns\ts.1\t1900\tSenate\tAnn\ns\ts.2\t1900\tSenate\tBo\n"
    found = documents(zipped({"s.txt": "s.1\tAye.\ns.2\tNo.\n", "s-meta.tsv": table}))
    assert [(document.id, document.text, document.author) for document in found] == [
        ("s.1", "Aye.", "Ann"),
        ("s.2", "No.", "Bo"),
    ]


def test_an_ebook_loses_its_licence_and_its_number_is_no_year():
    book = (
        "The Project Gutenberg eBook of Tales\nTitle: Tales\nAuthor: Anon\nRelease date: March 1, 1999 [eBook #1661]\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK TALES ***\n\nOnce.\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK TALES ***\nTerms"
    )
    [found] = documents(book, "1661.txt", date="1892")
    assert (found.text, found.title, found.author) == ("Once.", "Tales", "Anon")
    with pytest.raises(InputError, match="no date"):
        rows(book, "1661.txt")


def test_a_file_of_coha_may_hold_several_texts():
    found = documents("@@1 It rained . <p> It stopped .\n@@2 It snowed .\n", "w_fic_1990.txt")
    assert [(document.id, document.text) for document in found] == [
        ("1", "It rained .\n\nIt stopped ."),
        ("2", "It snowed ."),
    ]


def test_one_indented_row_is_no_concordance_line():
    found = documents("year,text\n1900,A cat.\n1901,A dog.\n1902,\xa0\xa0Said Mr.\xa0Cat.\n")
    assert [document.target for document in found] == [None] * 3


@pytest.mark.parametrize(
    ("codec", "language", "text", "name"),
    [
        ("cp1252", "en", "It’s £5 at the café", "windows-1252"),
        ("utf-16", "en", "It’s £5 at the café", "utf-16"),
        ("utf-8-sig", "en", "It’s £5 at the café", "utf-8"),
        ("cp1250", "pl", "Żółta łódź płynie", "windows-1250"),
        ("cp1251", "ru", "Старый дом у реки", "windows-1251"),
        ("koi8-r", "ru", "Старый дом у реки", "koi8-u"),  # which has all its letters
        ("utf-16", "ja", "昨日、川の土手を歩きました。", "utf-16"),
        ("shift_jis", "ja", "昨日、川の土手を歩きました。", "cp932"),
        ("utf-8", "en", "It’s £5 at the café", "utf-8"),
    ],
)
@pytest.mark.parametrize("plain_rows", [0, 30_000])
def test_a_table_loads_as_excel_saves_it(codec, language, text, name, plain_rows):
    content = "year;text\r\n" + "1900;plain text\r\n" * plain_rows + f"1901;{text}\r\n"
    last = rows(content.encode(codec), "a.csv", language=language)[-1]
    assert (last.document.text, last.encoding) == (text, name)


def test_the_option_overrides_the_encoding_that_was_found():
    content = "text,year\nЖук,1900\n".encode("cp866")
    assert documents(content, encoding="cp866")[0].text == "Жук"
    with pytest.raises(InputError, match="not utf-8 text"):
        documents(content, encoding="utf-8")


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "cp1251"])
def test_json_is_decoded_as_any_other_text(codec):
    content = json.dumps([{"text": "Старый дом у реки", "year": 1900}], ensure_ascii=False, indent=1)
    assert documents(content.encode(codec))[0].text == "Старый дом у реки"


FRAME = {"date": [-4007750400000, 1388534400000], "text": ["One.", "Two."]}


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({name: dict(enumerate(cells)) for name, cells in FRAME.items()}),
        json.dumps({"columns": list(FRAME), "index": [0, 1], "data": list(zip(*FRAME.values(), strict=True))}),
        json.dumps({"0": {"date": 1843, "text": "One."}, "1": {"date": 2014, "text": "Two."}}, indent=2),
        json.dumps(
            {"schema": {"fields": []}, "data": [{"year": 1843, "text": "One."}, {"year": 2014, "text": "Two."}]}
        ),
        ",date,text\n0,1843-01-01,One.\n1,2014-01-01,Two.\n",
        '"","doc_id","texts","Year"\n"1","a","One.",1843\n"2","b","Two.",2014\n',
        "year,tweet_text\n1843,One.\n2014,Two.\n",
        bz2.compress(b"year,text\n1843,One.\n2014,Two.\n", 1),
    ],
    ids=["pandas", "split", "by index", "table", "pandas CSV", "quanteda", "a compound name", "bzip2 -1"],
)
def test_the_defaults_of_other_programs_load(content):
    assert [(document.date.year, document.text) for document in documents(content)] == [(1843, "One."), (2014, "Two.")]


def test_parquet_may_have_binary_text_and_nan():
    table = pyarrow.Table.from_pylist(
        [{"text": "Café".encode(), "year": 1900, "meta": {"scores": [float("nan"), 1.0]}}]
    )
    [found] = documents(written(lambda file: pyarrow.parquet.write_table(table, file)))
    assert (found.text, found.meta) == ("Café", {"scores": [None, 1.0]})


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("TY  - JOUR\nAB  - On banks.\nPY  - 1999\nER  - \n", "RIS"),
        ("FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\n", "Web of Science"),
        ("PT\tAU\tTI\tAB\tPY\nJ\tAnon\tBanks\tOn banks.\t1999\n", "Web of Science"),
        ("\n   1 of 20 DOCUMENTS\n\nThe Times\nMay 3, 1999\n", "Nexis"),
        ("Banks fail\nBody\nThey did.\nLoad-Date: May 3, 1999\nEnd of Document\n", "Nexis"),
        ('<?xml version="1.0"?>\n<alto xmlns="x">\n<String CONTENT="bank"/>\n</alto>', "ALTO"),
        ("<!DOCTYPE html>\n<html>\n<p>\nbank\n</p>\n</html>", "HTML"),
    ],
)
def test_a_format_that_is_not_read_is_named_even_if_it_has_a_date(content, name):
    with pytest.raises(InputError, match=name) as refusal:
        rows(content, "export_1999.txt", date="1999")
    assert "option" not in str(refusal.value)
