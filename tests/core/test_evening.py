"""The encoder is given the same text however a passage was typed or printed."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scan_core.text.evening import evened_passage
from scan_core.text.passages import sentence_of
from scan_core.text.pipeline import Pipeline

# Each has its word between brackets. None has a word that only a capital or an accent on one tells from another.
SENTENCES = {
    "en": 'The first officer said, "It\'s true: the [commerce] of this island suffers from smugglers & their friends."',
    "de": "Der fleißige [König] wohnte an der Straße, wo seine Söhne spielten.",
    "fr": "Le marchand retire ses économies de la [banque] derrière l'école.",
    "es": "El capitán tiene su dinero en el [banco] del país.",
    "el": "Ο έμπορος πήγε στην [τράπεζα] με τους φίλους του.",
    "ru": "Зеленый [ежик] живет под старым деревом.",
    "ro": "Copiii au găsit o [școală] în această țară.",
    "tr": "Bu ılık [ışık] bizim için iyi.",
    "ar": "ذهب الرجل إلى [البنك] في الصباح.",
    "fa": "او یک [کتاب] خرید.",
    "he": "הוא קרא [ספר] בבית.",
}


def _capitals(text, language):
    return text.replace("i", "İ").upper() if language == "tr" else text.upper()


def _bare_capitals(text, language):
    if language not in ("fr", "es", "el"):
        return text
    return re.sub("[\u0300\u0301]", "", unicodedata.normalize("NFD", text.upper()))


def _broken(mark):
    return lambda text, _: re.sub(r"(?<=\[com)(?=merce)|(?<=\[Kö)(?=nig)|(?<=\[ban)(?=que|co)", mark, text)


def _replacing(*pairs, only=None):
    def replaced(text, language):
        for pair in pairs if only in (None, language) else ():
            text = text.replace(*pair)
        return text

    return replaced


# The variations of docs/words.md. Those of one group rule each other out.
CASES = [_capitals, _bare_capitals, lambda text, language: text if language == "tr" else text.title()]
BREAKS = [_broken("-\n"), _broken("\u00ad"), _broken("¬\n  "), _broken("\u200b")]
LETTERS = [
    _replacing(("s", "ſ")),
    _replacing(("or", "oꝛ")),
    _replacing(("ffi", "ﬃ"), ("fi", "ﬁ")),
    _replacing(("ö", "o\u0364"), ("Ö", "O\u0364")),
    _replacing(("ß", "ss")),
    _replacing(("'", "’"), ('"It', "“It"), ('."', ".”")),
    _replacing(("ежик", "ёжи\u0301к"), ("живет", "живёт")),
    _replacing(("ș", "ş"), ("ț", "ţ")),
    _replacing(("ب", "ب\u064e"), ("ס", "ס\u05b5")),
    _replacing(("ک", "ك"), ("ی", "ي"), only="fa"),
    lambda text, _: unicodedata.normalize("NFD", text),
]
MARKUP = [
    _replacing(("& ", "&amp; "), ("é", "&eacute;"), ("'", "&#39;")),
    _replacing((" [", ' <a href="https://example.org/a.b" class="tag">#<span>['), ("] ", "]</span></a> ")),
    _replacing(("] ", "]¹ ")),
    _replacing(("] ", "]\u200e\n  ")),
]


def read(marked, language):
    text = marked.replace("[", "").replace("]", "")
    sentence = sentence_of(text, marked.index("["), marked.index("]") - 1, Pipeline(language=language))
    assert len(sentence.written) == len(sentence.text)
    return sentence[:3]


@pytest.mark.parametrize("language", SENTENCES)
@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(BREAKS), max_size=1),
    st.lists(st.sampled_from(CASES), max_size=1),
    st.lists(st.sampled_from(LETTERS), unique=True),
    st.lists(st.sampled_from(MARKUP), unique=True),
)
def test_no_variation_of_typography_changes_what_the_encoder_reads(language, breaks, cases, letters, markup):
    varied = SENTENCES[language]
    for vary in [*cases, *breaks, *letters, *markup]:
        varied = vary(varied, language)
    assert read(varied, language) == read(SENTENCES[language], language)


@pytest.mark.parametrize(
    ("language", "text", "evened"),
    [
        ("en", "“Well-\nknown” com-\nmerce — in the US…", '"well-known" commerce - in the US...'),
        ("de", "DAS LEBEN DER KÖNIGE. Wir leben.", "das Leben der Könige. wir leben."),
        ("fr", "«L’ETE» à la Banque", '"l\'été" à la banque'),
        ("th", "น้ำ ทำงาน", "น้ำ ทำงาน"),
    ],
)
def test_evened_text(language, text, evened):
    assert evened_passage(text, [], Pipeline(language=language)).text == evened


def test_capitals_are_kept_beside_the_text():
    passage = evened_passage("They met <b>Bush</b>.", [(12, 16)], Pipeline())
    assert passage == ("they met bush .", [(9, 13)], "They met Bush .")


def test_the_variants_of_a_corpus_are_evened_out():
    assert evened_passage("Vpon it", [(0, 4)], Pipeline(variants={"vpon": "upon"})).text == "upon it"


@given(st.text("ab <i>&;-\n\u0301’中", max_size=20), st.data())
@settings(deadline=None, derandomize=True)
def test_any_stretch_stays_inside_the_text(text, data):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, len(text)))
    passage = evened_passage(text, [(start, end)], Pipeline())
    [(new_start, new_end)] = passage.words
    assert 0 <= new_start <= new_end <= len(passage.text)
