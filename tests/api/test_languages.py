import pytest
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from scan_core.text import korean
from scan_core.text.languages import function_words
from tests import corpora
from tests.client import Corpus, ended, ok


def words(client, text, **options):
    corpus = Corpus.create(client, **options)
    corpus.upload([{"text": text, "date": 1900}])
    return {item["word"] for item in corpus.every("/words")}


def test_every_language_with_lemmas_has_function_words():
    assert [code for code in SUPPORTED_LANGUAGES if len(function_words(code)) < 50] == []


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de-AT", "Die Häuser wurden an den Flüssen gebaut.", {"haus", "fluss", "bauen"}),
        ("fra", "L'eau était dans les rivières.", {"eau", "rivière"}),
        ("yo", "Omi àti ilẹ̀", {"omi", "àti", "ilẹ̀"}),
        ("en", "The Congreſs of Cæsar's ﬁsh-\neries", {"congress", "caesar", "fishery"}),
    ],
)
def test_content_lemmas(client, language, text, expected):
    assert words(client, text, language=language) == expected


def test_a_language_without_lemmas_says_so_unless_its_files_bring_them(client):
    plain, tagged = Corpus.create(client, language="ta"), Corpus.create(client, language="ta")
    [warning] = plain.get()["warnings"]
    assert "CoNLL-U" in warning
    document = {"text": "வீட்டில்", "date": 1900}
    assert warning in plain.upload([document])["warnings"]
    assert plain.get()["warnings"] == [warning]
    assert tagged.upload([document | {"tokens": ["வீட்டில்"], "lemmas": ["வீடு"]}])["warnings"] == []
    assert tagged.get()["warnings"] == []
    assert Corpus.create(client, language="ru").get()["warnings"] == []


def test_a_corpus_that_was_made_with_kiwi_takes_no_text_without_it(client, monkeypatch):
    monkeypatch.setattr(korean, "is_installed", lambda: True)
    with monkeypatch.context() as installed:
        installed.setattr(korean, "analyser", lambda: None)
        corpus = Corpus.create(client, language="ko")
    assert corpus.get()["pipeline"] == "kiwi"
    monkeypatch.setattr(korean, "is_installed", lambda: False)
    korean.analyser.cache_clear()
    job = ended(client, ok(corpus.post("/documents", documents=[{"text": "학교가 크다", "date": 1900}])))
    assert job["status"] == "failed"
    assert ".[korean]" in str(job["error"])
    assert corpus.get()["documents"] == 0


def test_a_users_stop_words_and_spellings(client):
    options = {"stop_words": ["Sir"], "variants": {"Warre": "war", "vpon": "upon"}}
    assert words(client, "Sirs, warre vpon wars and peace", **options) == {"war", "peace"}


def test_spacy_tells_the_noun_from_the_verb(client):
    pytest.importorskip("en_core_web_sm")
    corpus = Corpus.create(client, pipeline="spacy")
    texts = ["The old bank lends money.", "They will bank the money today."]
    corpus.upload(
        [{"id": f"{at}-{year}", "text": texts[at], "date": year} for at in (0, 1) for year in range(1900, 1908)]
    )
    corpus.train({"word": "bank", "pos": "NOUN"}, context_pos=["ADJ"])
    assert {use["document"][0] for use in corpus.every("/words/bank_noun/uses")} == {"0"}
    assert [item["word"] for item in corpus.get("/words/bank_noun/timeline")["senses"][0]["words"]] == ["old"]


def test_a_preview_shows_the_reading_and_stores_nothing(corpus):
    content = "Scanned year,First published,Body\n2020,1843,One\n2020,1843,One\n2020,03/05/43,Two\n"
    found = ok(corpus.request("POST", "/files/preview", files={"file": ("a.csv", content)}))
    assert (found["added"], found["duplicates"], found["date_fields"]) == (1, 1, {"First published": 2})
    assert found["rejected"][0]["row"] == 4 and found["documents"][0]["text"] == "One" and found["complete"]
    assert corpus.get()["documents"] == 0


def test_statistics_show_gaps_and_near_reprints(corpus):
    article = " ".join(document["text"] for document in corpora.dated("stoat", range(20)))
    copies = [
        {"id": "old", "text": article, "date": 1801},
        {"id": "new", "text": f"From the Gazette: {article}", "date": 1850},
    ]
    corpus.upload(corpora.dated("mouse", [1800, 1855], seed=5) + [copy | {"genre": "news"} for copy in copies])
    found = corpus.get("/statistics", interval_years=10)
    assert [(gap["start"], gap["end"]) for gap in found["gaps"]] == [(1810, 1849)]
    assert found["reprints"][0]["documents"] == ["old", "new"]
    assert [(amount["genre"], amount["documents"]) for amount in found["genres"]] == [("news", 2), (None, 2)]
    assert sum(period["tokens"] for period in found["periods"]) == corpus.get()["tokens"]
