import io

import pytest

from app.api.spreadsheets import write_xlsx
from scan_core.entries.dictionaries import read_dictionary
from scan_core.entries.inventory import Example, RecordedSense
from scan_core.errors import InputError

EXPECTED = [
    (
        "mouse",
        [
            RecordedSense("1", "a rodent, small", [Example("A mouse ran."), Example("Mice squeak.")]),
            RecordedSense("2", "a device", []),
        ],
    ),
    ("bank", [RecordedSense("1", "a slope", [])]),
]


def read(content, **options):
    return read_dictionary(io.BytesIO(content.encode() if isinstance(content, str) else content), **options)


@pytest.mark.parametrize(
    "text",
    [
        'word,sense,definition,example\nmouse,1,"a rodent, small",A mouse ran.\n'
        "mouse,1,,Mice squeak.\nmouse,2,a device,\nbank,1,a slope,\n",
        "\ufeffMy dictionary\r\n\r\nHeadword;Gloss;Example 1;Example 2\r\n"
        "mouse;a rodent, small;A mouse ran.;Mice squeak.\r\n;;;\r\n;a device\r\nbank;a slope\r\n",
        "LEMMA\tSense No.\tDefinition\tQuotation\n"
        "mouse\t1\ta rodent, small\tA mouse ran.\n\t\t\tMice squeak.\nbank\t1\ta slope\nmouse\t2\ta device\n",
    ],
    ids=["plain", "title and semicolons", "continued rows"],
)
def test_tables_as_people_save_them_read_alike(text):
    assert read(text) == EXPECTED


def test_a_workbook_reads_as_a_table_does():
    rows = [["Word", "No", "Meaning", "Example"], ["mouse", 1, "a rodent, small", "A mouse ran."]]
    rows += [[None, None, None, "Mice squeak."], [None, 2.0, "a device"], ["bank", 1, "a slope"]]
    write_xlsx(file := io.BytesIO(), ["My dictionary"], rows)
    assert read(file.getvalue()) == EXPECTED


def test_lex0_keeps_sub_senses_and_leaves_out_translations_and_headings():
    [(word, senses), (_, none)] = read(
        """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
        <entry><form type="lemma"><orth>bank</orth><pron>baŋk</pron></form>
          <sense n="I">
            <sense n="1"><def>a <hi>slope</hi></def>
              <cit type="example"><quote>The <hi>banks</hi> fell.</quote><bibl>X</bibl></cit>
              <cit type="translationEquivalent"><quote>Ufer</quote></cit>
              <sense n="1a"><gloss>of a river</gloss></sense>
            </sense>
          </sense>
          <sense n="II"><xr><ref>bench</ref></xr></sense>
        </entry>
        <entry><form><orth>banc</orth></form><xr><ref>bank</ref></xr></entry>
        </body></text></TEI>"""
    )
    assert word == "bank" and none == []
    assert senses == [
        RecordedSense("1", "a slope", [Example("The banks fell.", 4, 9)]),
        RecordedSense("1a", "of a river", [], parent="1"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("year,count\n1900,3\n", "no header"),
        ("word,definition\n,a rodent\n", "Row 2 has no headword"),
        ("word,definition\nmouse,a rodent, small\n", "Row 2 has more cells"),
        ("word,id,definition\nbank,1,a slope\nbank,1,a lender\n", "two definitions"),
        ("word,example,start,end\nmouse,A mouse.,2,\n", "whole numbers"),
        ("word,definition\nmouse,a rodent\n".encode("utf-16-le"), "encoding"),
        ("<TEI><entry>", "not well-formed"),
        ("word,definition\n", "no headword"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_sense_without_a_number_gets_one_that_no_other_sense_has():
    [(_, senses)] = read(
        """<TEI><entry><form>bank</form>
        <sense n="#2"><def>a slope</def></sense><sense><def>a lender</def></sense>
        </entry></TEI>"""
    )
    assert [sense.id for sense in senses] == ["#2", "#3"]
