import gzip
import io
import json

import pytest

from app.api.spreadsheets import write_xlsx
from scan_core.entries.dictionaries import read_dictionary
from scan_core.entries.headwords import parse_headwords
from scan_core.entries.inventory import Example, RecordedSense
from scan_core.errors import InputError
from scan_core.readers.records import ReadOptions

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


def dictionary(content, language="en"):
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return read_dictionary(file, options=ReadOptions(language=language))


def read(content):
    return list(dictionary(content).words.items())


def outline(content, language="en"):
    """Each word's senses, as their id, part of speech, definition and examples."""
    return {
        word: [(sense.id, sense.pos, sense.definition, *(item.text for item in sense.examples)) for sense in senses]
        for word, senses in dictionary(content, language).words.items()
    }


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
    found = dictionary(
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
    assert found.notes.skipped == [
        ("bank", "Its sense II has no definition, translation or example."),
        ("banc", "It has no sense with a definition or an example."),
    ]
    assert found.notes.warnings == ["Left out were translations beside a definition: 1."]
    assert list(found.words) == ["bank"]
    assert found.words["bank"] == [
        RecordedSense("1", "a slope", [Example("The banks fell.", 4, 9)]),
        RecordedSense("1a", "of a river", [], parent="1"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("year,count\n1900,3\n", "no header"),
        ("word,definition\n,a rodent\n", "Row 2 has no headword"),
        ("word,definition\nmouse,a rodent, small\n", "Row 2 has more cells"),
        ("word,id,definition\nbank,1,a row\nbank,2,a slope\nbank,2,a lender\n", "two definitions"),
        ("word,definition 1,definition 2,example\nseal,a stamp,an animal,A seal swam.\n", "whose each example is"),
        ("word,definition,example\nseal,1. a stamp 2. an animal,A seal swam.\n", "several senses in one cell"),
        ('{"word": "seal", "definition": "a stamp"}', "lines without senses: 1"),
        ('{"word": "Robbe", "lang_code": "de", "senses": []}', "other languages: 1"),
        ('{"word": "seal", "senses": []}\n{"word": "se', "Line 2"),
        (gzip.compress(b"word,definition\nseal,a stamp\n", mtime=0)[:-9], "cut short"),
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


@pytest.mark.parametrize(
    "text",
    [
        "word,definition 1,example 1,definition 2,example 2\nseal,a stamp,Its seal broke.,an animal,A seal swam.",
        "word,definition,example,definition,example\nseal,a stamp,Its seal broke.,an animal,A seal swam.",
        "word,def,ex,def.1,ex.1\nseal,a stamp,Its seal broke.,an animal,A seal swam.",
        "word,Sense 1,Sense 2,Sense 3,Example 2,Example 1\nseal,a stamp,an animal,,A seal swam.,Its seal broke.",
        "word,example1,meaning1,example2,meaning2\nseal,Its seal broke.,a stamp,A seal swam.,an animal",
        "word,def 2,ex 1,def 1,ex 2\nseal,an animal,Its seal broke.,a stamp,A seal swam.",
        "word,sense 1,def 1,ex 1,sense 2,def 2,ex 2\nseal,I,a stamp,Its seal broke.,II,an animal,A seal swam.",
        "word,def 1,ex 1,ex 2,def 2,ex 3\nseal,a stamp,,Its seal broke.,an animal,A seal swam.",
        "word,sense_1_gloss,sense_1_quote,sense_2_gloss,sense_2_quote\nseal,a stamp,Its seal broke.,an animal\n"
        ",,,,A seal swam.",
    ],
)
def test_senses_side_by_side_keep_their_own_examples(text):
    assert outline(text) == {
        "seal": [("1", None, "a stamp", "Its seal broke."), ("2", None, "an animal", "A seal swam.")]
    }


def test_senses_that_are_numbered_in_one_cell_are_parted():
    assert outline("word,definition\nseal,1. a stamp; 2. an animal\nduo,a group of 2. Or a pair\n") == {
        "seal": [("1", None, "a stamp"), ("2", None, "an animal")],
        "duo": [("1", None, "a group of 2. Or a pair")],
    }


def test_numbers_may_start_again_for_a_homonym_or_a_part_of_speech():
    rows = "seal,n.,1,a stamp,\nseal,v. tr.,1,to close,\nseal,n.,2,a gasket,\n,,2,,It leaks.\nseal,n.,1,an animal,\n"
    assert outline("word,pos,no,definition,example\n" + rows)["seal"] == [
        ("1", "NOUN", "a stamp"),
        ("2", "NOUN", "a gasket", "It leaks."),
        ("1/2", "VERB", "to close"),
        ("1/3", "NOUN", "an animal"),
    ]


def test_a_column_that_is_not_read_is_named():
    warnings = dictionary("word,definition,Bedeutung,empty\nseal,a stamp,Siegel,\n").notes.warnings
    assert warnings == ["These columns were not read: 'Bedeutung'."]


@pytest.mark.parametrize(
    ("written", "pos"),
    [
        *((written, None) for written in ["seal2", "seal 2", "seal²", "²seal", "seal (2)", "seal II", "seal_2"]),
        *((written, None) for written in ["2. seal", "seal#2", "seal [II]", "seal, n. and v."]),
        *((written, "NOUN") for written in ["seal, n", "seal, n.2", "seal² (noun)", "seal.n.01", "seal1, sb."]),
        *(
            (written, "VERB")
            for written in ["seal v.", "seal-v", "seal(v)", "seal v. tr.", "seal (2), v.", "seal [Verb]"]
        ),
    ],
)
def test_a_headword_loses_its_number_and_grammar(written, pos):
    assert outline(f'word,definition\n"{written}",a stamp\n') == {"seal": [("1", pos, "a stamp")]}


def test_what_only_looks_like_a_number_or_grammar_stays():
    used = ["World War I", "World War II", "omega 3"]
    unused = ["mp3", "CO2", "B12", "catch 22", "Henry V", "vitamin A.", "proper noun", "bread, peace", "a.m.", "m²"]
    parsed = parse_headwords([*used, *unused], used.__contains__)
    assert [headword.word for headword in parsed.values()] == list(parsed)


def test_tei_of_the_freer_kinds():
    text = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
      <superEntry><form><orth norm="seal">séal</orth></form>
        <entry><gramGrp><pos>n.</pos></gramGrp><def>a stamp</def><eg><q>Two <oRef/>s broke.</q></eg></entry>
        <entry>
          <hom><gramGrp><gram type="pos" norm="NOUN"/></gramGrp>
            <sense n="1"><cit type="trans"><quote>Robbe</quote></cit><cit type="trans"><quote>Seehund</quote></cit>
            </sense></hom>
          <hom><form><pron>siːl</pron></form><pos>v.</pos><sense n="1">to hunt <hi>them</hi></sense></hom>
          <re><form><orth><oRef/> oil</orth></form><sense n="1"><dictScrap><def>a fat</def></dictScrap></sense></re>
        </entry>
      </superEntry>
      <entryFree><orth>wax<hi rend="sup">2</hi></orth><sense n="1"><trans><tr>wachsen</tr></trans>
        <cit><quote>Moons <oRef/>.</quote><cit type="trans"><quote>Monde wachsen.</quote></cit></cit>
      </sense></entryFree>
      <entry xml:id="e9"><sense><def>an orphan</def></sense></entry>
    </body></text></TEI>"""
    assert outline(text) == {
        "seal": [
            ("1", "NOUN", "a stamp", "Two seals broke."),
            ("1/2", "NOUN", "Robbe; Seehund"),
            ("1/3", "VERB", "to hunt them"),
        ],
        "seal oil": [("1", None, "a fat")],
        "wax": [("1", None, "wachsen", "Moons wax.")],
    }
    assert dictionary(text).notes.skipped == [("e9", "It has no headword.")]


def test_lift_is_read_in_the_corpus_s_language():
    def form(language, text, tag="form"):
        return f'<{tag} lang="{language}"><text>{text}</text></{tag}>'

    text = f"""<?xml version="1.0"?><lift version="0.13">
      <entry order="1"><lexical-unit>{form("es", "vel")}</lexical-unit>
        <citation>{form("es-fonipa", "bela")}{form("es", "vela")}</citation>
        <sense order="1"><grammatical-info value="Noun"/>{form("fr", "voile", "gloss")}{form("en", "sail", "gloss")}
          <subsense>{form("en", "sailing", "gloss")}</subsense></sense>
        <sense order="0"><definition>{form("en", "candle")}{form("es", "luz de <span>cera</span>")}</definition>
          <example>{form("es", "La vela arde.")}<translation>{form("en", "It burns.")}</translation></example></sense>
        <sense order="2"/></entry>
      <entry><lexical-unit>{form("es", "ito")}</lexical-unit><trait name="morph-type" value="suffix"/></entry>
      <entry id="gone" dateDeleted="2020-01-01"/></lift>"""
    assert outline(text, "es") == {
        "vela": [("1", None, "luz de cera", "La vela arde."), ("2", "NOUN", "sail"), ("2.1", "NOUN", "sailing")]
    }
    assert [word for word, _ in dictionary(text, "es").notes.skipped] == ["vela", "ito"]


def test_wiktionary_keeps_the_senses_of_one_language_without_inflections():
    example = {"text": "A seal swam.", "bold_text_offsets": [[2, 6]]}
    nouns = [
        {"glosses": ["An animal."], "examples": [example, {"ref": "1900"}]},
        {"glosses": ["An animal.", "Its fur."]},
        {"glosses": ["In law:", "A stamp."]},
    ]
    entries = [
        {"title": "Seal ", "redirect": "seal"},
        {"word": "seal", "lang_code": "en", "pos": "noun", "senses": nouns},
        {"word": "seal", "lang_code": "et", "pos": "adv", "senses": [{"glosses": ["there"]}]},
        {"word": "seals", "lang_code": "en", "senses": [{"glosses": ["plural"], "form_of": [{"word": "seal"}]}]},
        {"word": "seal", "lang_code": "en", "pos": "verb", "senses": [{"glosses": ["To close."]}]},
    ]
    assert read(gzip.compress("\n".join(map(json.dumps, entries)).encode())) == [
        (
            "seal",
            [
                RecordedSense("1", "An animal.", [Example("A seal swam.", 2, 6)], pos="NOUN"),
                RecordedSense("2", "Its fur.", [], parent="1", pos="NOUN"),
                RecordedSense("3", "In law: A stamp.", [], pos="NOUN"),
                RecordedSense("4", "To close.", [], pos="VERB"),
            ],
        )
    ]
