"""Spellings that are one word are counted together, and those that are not are kept apart."""

from dataclasses import asdict

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core import Document, Index, Pipeline, Target, parse_date
from scan_core.targets.queries import lost_characters
from scan_core.targets.respellings import respellings
from scan_core.targets.targets import locate
from scan_core.targets.uses import count_forms
from scan_core.text.annotation import joined
from scan_core.text.dictionary import dictionary
from scan_core.text.languages import language_code
from scan_core.text.tags import universal_tag
from scan_core.text.typography import is_unsegmented


def index_of(*texts, language="en", **options):
    return Index.build([Document(text, parse_date(1900)) for text in texts], Pipeline(language=language, **options))


def matches(word, *texts, **options):
    index = index_of(*texts, **options)
    return [texts[row][start:end] for row, start, end in places_of(index, Target.of(word, index))]


def places_of(index, target):
    uses = locate(index, target)
    return list(zip(uses.rows.tolist(), uses.starts.tolist(), uses.ends.tolist(), strict=True))


@pytest.mark.parametrize(
    ("language", "word", "spellings"),
    [
        ("en", "building", ["building", "Buildings"]),
        ("en", "prefix", ["prefix", "prefixes"]),
        ("en", "wife", ["wife", "wives"]),
        ("en", "ranking", ["ranking", "rankings"]),
        ("en", "detokenizer", ["detokenizer", "detokenizers", "Detokenizers"]),
        ("en", "gpus", ["GPU", "GPUs"]),
        ("en", "make", ["makes", "making", "made"]),
        ("en", "harbour", ["har\u2060bour", "har\u00adbour", "har\u200bbour", "har\u00ad\nbour", "HAR-\r\nBOUR"]),
        ("en", "café", ["caf&eacute;", "caf&#233;", "cafe\u0301"]),
        ("de", "Macht", ["Macht", "Mächte", "MACHT", "Ma\u0364chten"]),
        ("de", "häuser", ["Haus", "Häusern"]),
        ("de", "Größe", ["Größe", "GRÖSSE", "Gꝛöſſe", "Grössen"]),
        ("de", "Fluss", ["Fluß", "Fluss", "Flüsse"]),
        ("de", "fuß", ["Fuß", "FUSS", "Füße"]),
        ("fr", "école", ["école", "Ecole", "ECOLES", "ÉCOLE"]),
        ("el", "πόλεμος", ["πόλεμος", "ΠΟΛΕΜΟΣ", "ΠΟΛΕΜΟΥ"]),
        ("tr", "ırmak", ["Irmak", "IRMAK", "ırmaklar"]),
        ("tr", "insan", ["İnsan", "İNSAN"]),
        ("ru", "берёза", ["берёза", "береза", "берёзы", "бере\u0301за"]),
        ("uk", "пам'ять", ["пам'ять", "пам’ять", "памʼять"]),
        ("fa", "کشور", ["کشور", "كشور", "کشـور"]),
        ("ar", "كتاب", ["كتاب", "كِتَاب"]),
        ("la", "vita", ["vita", "uita", "vītam", "vitaque"]),
    ],
)
def test_these_spellings_are_one_word(language, word, spellings):
    assert matches(word, "1 " + " 1 ".join(spellings), language=language) == spellings


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "They meet at meetings. A meeting met.", {"meetings": ["meetings", "meeting"], "meet": ["meet", "met"]}),
        ("en", "Wheels spin over a span of spans.", {"span": ["span", "spans"], "spin": ["spin"]}),
        ("en", "The US told us of HIV/AIDS aids.", {"US": ["US"], "we": ["us"], "AIDS": ["AIDS"], "aid": ["aids"]}),
        ("en", "LET US GO. Ask the WHO who came.", {"we": ["US"], "WHO": ["WHO"], "who": ["who"]}),
        ("en", "The BANKS did NOT fail.", {"bank": ["BANKS"], "not": ["NOT"]}),
        ("en", "He says old sayings.", {"sayings": ["sayings"], "say": ["says"]}),
        ("en", "A well-\nknown river² and the riverʼs bed", {"known": ["known"], "river": ["river", "river"]}),
        ("en", "Rock &amp; roll<br/>tonight", {"amp": [], "br": [], "rock & roll": ["Rock &amp; roll"]}),
        ("de", "Er macht es mit Macht.", {"macht": ["Macht"], "machen": ["macht"]}),
        ("de", "Würde er die Würde achten?", {"Würde": ["Würde"], "werden": ["Würde"]}),
        ("de", "Wir leben das Leben.", {"Leben": ["Leben"], "leben": ["leben"]}),
        ("de", "Die Masse und die Maße der Busse.", {"Masse": ["Masse"], "Maße": ["Maße"], "Buße": []}),
        ("zh", "银行 利率 很 高 。 步行 银河", {"银行": ["银行"], "行": []}),
    ],
)
def test_these_words_stay_apart(language, text, expected):
    assert {word: matches(word, text, language=language) for word in expected} == expected


def test_a_german_noun_that_is_spelled_as_a_function_word_is_a_content_word():
    assert Pipeline(language="de").analyse("Würde") == ("würde", True)
    assert not Pipeline(language="de").analyse("würde")[1]


@pytest.mark.parametrize("language", ["en", "de", "fr", "la", "ru"])
def test_a_lemma_is_its_own_lemma(language):
    pipeline = Pipeline(language=language)
    entries = dictionary(language).entries
    words = [word for at, word in enumerate(entries) if at % (len(entries) // 3000) == 0 and word.isalpha()]
    terms = {pipeline.analyse(word)[0] for word in words}
    assert len(terms) > 1000
    spellings = (str, str.capitalize) if language == "de" else (str,)  # the term of *Macht* is *macht*
    assert [term for term in terms if all(pipeline.analyse(spell(term))[0] != term for spell in spellings)] == []


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("U.S.", ["U.S", "U. S"]),
        ("R&D", ["R&D", "R & D"]),
        ("9/11", ["9/11"]),
        ("plane_nn", ["plane_nn"]),
        ("life, liberty, and", ["Life, liberty, and"]),
        ("end. Start", []),
    ],
)
def test_punctuation_in_a_phrase_is_matched(phrase, expected):
    first = "U.S. or U. S., u s; R&D, R & D, r, d; 9/11, 9, 11; plane_nn, plane nn. Life, liberty, and the end"
    assert matches(phrase, first, "Start") == expected


def test_a_query_that_loses_a_sign_says_so():
    index = index_of("C++ and C# are not C.")
    assert "+" in lost_characters("C++", index) and "#" in lost_characters("C#", index)
    assert [lost_characters(query, index) for query in ("U.S.", "R&D", "a|b", "(bank),")] == [None] * 4


WORDS = """
The bank banks Banks meeting meetings met saw saws US us AIDS aids LLMs U.S. R&D 9/11 plane_nn don't cannot Ann's \
ice-cream C++ 1,000 3.5 naïve Macht macht Würde Leben leben STRASSE Straße \
银行 ウイルス ธนาคาร &amp; I A IT LET GO well-\nknown x²
"""
JOINTS = [" ", " ", " ", ", ", ". ", "; ", " — ", "\n", "\n\n", " (", ") ", "/", '" ']
RUNS = st.lists(st.tuples(st.sampled_from(JOINTS), st.sampled_from(WORDS.strip().split(" "))), min_size=1, max_size=25)


def supplied(run):
    """A document whose file cuts the words its own way, and gives them lemmas that no dictionary would."""
    words = [(joint, word, word[:3].lower(), "NOUN" if at % 2 else "VERB") for at, (joint, word) in enumerate(run)]
    text, tokens = joined(word for word in words if "\n" not in word[1] and "&amp;" not in word[1])
    return Document(text, parse_date(1900), tokens=tokens)


@given(st.lists(RUNS, min_size=1, max_size=3), st.sampled_from(["en", "de", "xx"]), st.booleans(), st.data())
def test_any_run_of_words_that_is_copied_is_found(runs, language, is_tagged, data):
    documents = [supplied(run) for run in runs]
    documents = documents if is_tagged else [Document("".join(map("".join, run)), parse_date(1900)) for run in runs]
    index = Index.build(documents, Pipeline(language=language))
    [pack] = index.packs
    for row, document in enumerate(documents):
        tokens = range(*pack.bounds[row : row + 2])
        if not tokens:
            continue
        first = data.draw(st.sampled_from(tokens))
        last = data.draw(st.sampled_from(range(first, min(first + 6, tokens.stop))))
        copied = document.text[pack.starts[first] : pack.starts[last] + pack.lengths[pack.types[last]]]
        target = Target.of(copied, index)
        rows = locate(index, target).rows
        assert len(rows), copied
        # One word means one term. The corpus may have its spelling under others too, or as a term of its own.
        meanings = {pack.terms[kind] for kind in pack.spellings.items_named(copied)}
        meanings.update(index.term_ids.known([copied]))
        if first < last or len(meanings) == 1:
            assert row in rows, copied
        assert places_of(index, Target.of(target.key, index)) == places_of(index, target)
        assert sum(count_forms(index, target).values()) == len(rows)
        assert Target.from_dict(orjson.loads(orjson.dumps(asdict(target), default=list))) == target


@pytest.mark.parametrize(
    ("word", "text", "expected"),
    [
        ("program", "A programme and a program.", ["programme"]),
        ("colour", "The color of colour, four for.", ["color"]),
        ("naive", "naive and naïve", ["naïve"]),
        ("music", "musick and music", ["musick"]),
        ("plan", "A plan for a plane.", []),
        ("the", "The thing.", []),
        ("meeting", "We meet at a meeting.", ["meet"]),
        ("today", "To-day is today.", ["to-day"]),
    ],
)
def test_spellings_that_were_not_joined_are_suggested(word, text, expected):
    index = index_of(text)
    assert respellings(index, Target.of(word, index)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我今天去银行。", True),
        ("我 今天 去 银行 。", False),
        ("ฉันชอบกินข้าวผัดมาก", True),
        ("A word, 银行, in English.", False),
    ],
)
def test_text_that_needs_segmenting_is_noticed(text, expected):
    assert is_unsegmented(text) is expected


def test_a_language_is_known_by_its_codes_and_names():
    written = ["pol", "ger", "deu", "German", "deutsch", "pt-BR", "Ancient Greek", "grc", "hrv", "xyz", "Elvish"]
    expected = ["pl", "de", "de", "de", "de", "pt", "grc", "grc", "hbs", "xyz", None]
    assert list(map(language_code, written)) == expected


@pytest.mark.parametrize(
    ("tag", "form", "expected"),
    [
        ("Vmip3s", "bere", "VERB"),
        ("Va-r3s-n", "je", "AUX"),
        ("Ncfsn", "banka", "NOUN"),
        ("VMIP3S0", "lee", "VERB"),
        ("VMFIN", "kann", "AUX"),
        ("VM0", "can", "AUX"),
        ("PRP", "of", "ADP"),
        ("PRP", "themselves", "PRON"),
        ("PUN", ",", "PUNCT"),
        ("nn2", "banks", "NOUN"),
    ],
)
def test_a_tag_is_read_in_its_own_tag_set(tag, form, expected):
    assert universal_tag(tag, form) == expected
