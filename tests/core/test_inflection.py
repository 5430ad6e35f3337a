"""Which forms count as one word outside English, by the rules and by what a file supplies."""

import io

import pytest

from scan_core import Document, Index, Pipeline, Target
from scan_core.errors import InputError
from scan_core.readers import read_file
from scan_core.readers.records import ReadOptions
from scan_core.targets.targets import locate
from scan_core.text import korean
from scan_core.text.annotation import joined
from scan_core.text.homographs import headword_of
from scan_core.text.shortfalls import shortfalls


def found(word, documents, language, pipeline="lemmas"):
    documents = [Document(each, 1900) if isinstance(each, str) else each for each in documents]
    index = Index.build(documents, Pipeline(pipeline, language))
    uses = locate(index, Target.of(word, index))
    return [documents[row].text[start:end] for row, start, end in zip(uses.rows, uses.starts, uses.ends, strict=True)]


def read(name, content, **options):
    return list(read_file(io.BytesIO(content.encode()), name, ReadOptions(**options)))


@pytest.mark.parametrize(
    ("language", "word", "forms", "others"),
    [
        ("ru", "год", "год года году годы лет", "годный"),
        ("ru", "мир", "мир мира миру мире", "мирный"),
        ("ru", "слово", "слова слову словами", "словарь"),
        ("nl", "huis", "huis huizen", "gehuisd"),
        ("nl", "stad", "stad steden", "staat"),
        ("nl", "lopen", "lopen liep gelopen", "loop"),
        ("es", "ver", "ver verlo verse viéndola", "verde verso"),
        ("es", "dar", "darnos dármelo dáselo", "dardo Carlos"),
        pytest.param("it", "dire", "dire dirlo dirglielo dirci", "diritto", marks=pytest.mark.slow),
        pytest.param("sv", "slut", "slut slutet", "sluten slutade", marks=pytest.mark.slow),
        pytest.param("nb", "stat", "stat staten statens statenes", "status", marks=pytest.mark.slow),
        pytest.param("hu", "név", "név neve nevét", "nevel", marks=pytest.mark.slow),
    ],
)
def test_a_word_has_its_inflected_forms(language, word, forms, others):
    assert found(word, [f"{forms} {others}"], language) == forms.split()


def test_a_sentence_can_give_a_spelling_back_to_the_rarer_word():
    assert Pipeline(language="nl").analyse("landen")[0] == "land"
    assert headword_of("landen", "land", "VERB", False, "nl") == "landen"
    assert headword_of("landen", "land", "NOUN", True, "nl") == "land"


def test_a_noun_is_not_swamped_by_the_auxiliary_that_is_spelled_like_it():
    texts = ["Il a été malade cet été.", "Elle est à l'est, et il l'est aussi."]
    assert found("été", texts, "fr") == ["été"]
    assert found("est", texts, "fr") == ["est"]
    assert found("être", texts, "fr") == ["été", "est", "est"]


@pytest.mark.parametrize(
    ("language", "text", "counts"),
    [
        ("de", "Sie hört um acht auf. Er hört Musik. Hör auf!", {"aufhören": 2, "hören": 1}),
        ("de", "Er kam und nahm die gestellte Aufgabe an.", {"annehmen": 1, "ankommen": 0, "anstellen": 0}),
        ("de", "Sie schlug vor, dass er an den Fluss geht.", {"vorschlagen": 1, "angehen": 0, "gehen": 1}),
        (
            "de",
            "Er kommt ab und zu. Es geht mit und ohne Hut. Sie hört auf „Anna“.",
            {"kommen": 1, "gehen": 1, "hören": 1},
        ),
        ("nl", "Hij belt zijn moeder op. Zij belde vaak.", {"opbellen": 1, "bellen": 1}),
        ("nl", "Zij nam deel aan de reis. Daar kijk ik niet op.", {"deelnemen": 1, "opkijken": 0}),
    ],
)
def test_a_separable_verb_is_joined_with_its_particle(language, text, counts):
    assert {word: len(found(word, ["Ja", text], language)) for word in counts} == counts


def test_a_joined_verb_stays_joined_when_its_sentence_is_read():
    assert headword_of("Hört", "aufhören", "VERB", True, "de") == "aufhören"


@pytest.mark.parametrize("lemma", ["richten", "op_richten"])
def test_a_parse_joins_a_verb_with_a_particle_wherever_that_stands(lemma):
    rows = [("Zij", "zij", "PRON", 2, "nsubj"), ("richtte", lemma, "VERB", 0, "root")]
    rows += [("op", "op", "ADP", 2, "compound:prt"), ("scholen", "school", "NOUN", 2, "obj")]
    lines = [f"{at}\t{row[0]}\t{row[1]}\t{row[2]}\t_\t_\t{row[3]}\t{row[4]}\t_\t_\n" for at, row in enumerate(rows, 1)]
    [row] = read("a.conllu", "# date = 1900\n" + "".join(lines), language="nl")
    assert found("oprichten", [row.document], "nl") == ["richtte"]


@pytest.mark.parametrize(
    ("form", "lemma", "term"),
    [
        ("kirjakaupassa", "kirja#kauppa", "kirjakauppa"),
        ("kirjakaupassa", "kirja|kauppa", "kirjakauppa"),
        ("EU-maissa", "EU#maa", "eu-maa"),
        ("raudteel", "raud_tee", "raudtee"),
        ("Reisen", "Reise|Reisen", "reise"),
        ("fiel", "fallen|fällen", "fallen"),
        ("banken", "|bank|", "bank"),
        ("banken", "|bank..nn.1|", "bank"),
        ("banken", "|", "banken"),
        ("státu", "stát-1_^(země)", "stát"),
        ("est", "sum#1", "sum"),
        ("banks", "bank-n", "bank"),
        ("New York", "New_York", "new york"),
        ("snake_cases", "snake_case", "snake_case"),
        ("MP3s", "MP3", "mp3"),
        ("C", "C++", "c++"),
    ],
)
def test_a_supplied_lemma_loses_its_taggers_marks(form, lemma, term):
    assert Pipeline(language="xx").analyse(form, lemma)[0] == term


def test_of_several_supplied_lemmas_the_usual_one_counts():
    text, tokens = joined([("", "fiel", "fällen|fallen", "VVFIN")])
    assert found("fallen", [Document(text, 1900, tokens=tokens)], "de") == ["fiel"]


@pytest.mark.parametrize("codec", ["utf-32-le", "utf-16-le", "utf-8"])
@pytest.mark.parametrize(
    ("before", "use", "after", "word"),
    [
        ("🌊🌊🌊🌊🌊 by the ", "mill", " pond we sat", "mill_nn"),
        ("🌊🌊 so we ", "went", " homeward", "go"),
        ("Он стоял на ", "берегу", ".", "берег"),
        ("他们今天去了", "银行", "，然后回到家里吃了一顿很好的晚饭再去散步", "银行"),
    ],
)
def test_offsets_are_read_in_their_own_unit(codec, before, use, after, word):
    width = len("a".encode(codec))
    start, end = (len(text.encode(codec)) // width for text in (before, before + use))
    record = {"text": before + use + after, "date": 2020, "target": {"word": word, "start": start, "end": end}}
    mark = Document.from_record(record).target
    assert (mark.start, mark.end) == (len(before), len(before + use))


def test_offsets_that_fit_no_unit_are_refused():
    with pytest.raises(InputError, match="outside the text"):
        Document.from_record({"text": "é mill", "date": 2020, "target": {"word": "mill", "start": 20, "end": 24}})


def test_axolotl_rows_are_marked_uses():
    rows = read(
        "uses.tsv",
        "usage_id\tword\torth\tgloss\texample\tindices_target_token\tdate\n"
        "a\tmill\tmille\ta building\tThe mille and the mille.\t4:9;18:23\t1600\n"
        "b\tmill\tmille\ta building\tAn old mille.\t\t1610\n"
        "c\tmill\tmill\ta building\tIt grinds corn.\t\t1620\n",
    )
    documents = [row.document for row in rows]
    assert [document.id for document in documents] == ["a", "b", "c"]
    marks = [(mark.word, mark.start, mark.end) if (mark := each.target) else None for each in documents]
    assert marks == [("mill", 4, 9), ("mill", 7, 12), None]
    assert documents[0].meta == {"orth": "mille", "gloss": "a building"}


@pytest.mark.slow
def test_kiwi_splits_korean_particles_off():
    pytest.importorskip("kiwipiepy")
    texts = ["🌊 학교가 크다. 나는 학교에서 책을 읽었다.", "그 학교는 회의를 열었다."]
    assert found("학교", texts, "ko", "kiwi") == ["학교가", "학교에서", "학교는"]
    assert found("읽다", texts, "ko", "kiwi") == ["읽었다"]
    assert found("회의", texts, "ko", "kiwi") == ["회의를"]


@pytest.mark.parametrize(("is_installed", "name"), [(True, "kiwi"), (False, "lemmas")])
def test_a_new_korean_corpus_has_kiwi_or_a_warning(monkeypatch, is_installed, name):
    monkeypatch.setattr(korean, "is_installed", lambda: is_installed)
    pipeline = Pipeline(language="Korean").for_new_corpus()
    assert pipeline.name == name
    assert any(".[korean]" in warning for warning in shortfalls(pipeline)) != is_installed
