"""A word with sub-senses that its model made: through edits and retraining, and in every answer and export."""

import csv
import io

import pytest
from openpyxl import load_workbook

from app.upkeep.pruning import erase_texts
from scan_core.senses.tree import Branch
from tests import lex0, trees
from tests.client import Corpus, ok, refusal
from tests.editing import Editor

NUMBERS = {"s1": "1", "s2": "2", "s3": "2.1", "s5": "2.2", "s4": "3", "s6": "4"}
SPANS = {"reference": "1900..1949", "focus": "1980..1999"}
FLAT = {"hunt": Branch(), "animal lab game": Branch(), "shy": Branch(), "mickey": Branch()}
FICTION = "genre:fiction"


def trained(corpus, monkeypatch, tree=trees.TREE):
    corpus.upload(trees.documents())
    editor = Editor(corpus)
    retrain(editor, monkeypatch, tree)
    return editor


def retrain(editor, monkeypatch, tree=trees.TREE):
    trees.plant(monkeypatch, tree)
    editor.train(senses=1, interval_years=20)


@pytest.fixture
def word(corpus, monkeypatch):
    return trained(corpus, monkeypatch)


@pytest.fixture(scope="module")
def worded(client):
    """With a name, a definition and a label on the animal, and the shy person divided. Tests must not change it."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        editor = trained(Corpus.create(client), monkeypatch)
    editor.edit("name", sense="s2", name="animal", definition="a small rodent", usage_label="Zoology")
    editor.edit("name", sense="s4", name="shy", definition="a timid person", usage_label="dated")
    editor.edit("divide", sense="s4")
    return editor


def numbers(editor, **query):
    entry = editor.get("/entry", quotations=0, **query)
    listed = {sense["id"]: sense["number"] for sense in entry["senses"] + entry["parents"] + entry["absent"]}
    return {sense: listed[sense] for section in entry["sections"] for sense in section["senses"]}


def places(editor):
    return {name: (sense["kind"], sense["parent"]) for name, sense in editor.senses().items()}


def rows(editor, **query):
    return list(csv.DictReader(io.StringIO(editor.export(**query).decode("utf-8-sig"))))


def test_a_timeline_is_a_tree_that_counts_each_use_once(word):
    timeline = word.get("/timeline")
    assert [(part["pos"], part["senses"]) for part in timeline["sections"]] == [
        ("VERB", ["s1"]),
        ("NOUN", ["s2", "s3", "s5", "s4"]),
        ("PROPN", ["s6"]),
    ]
    assert [(sense["id"], sense["number"]) for sense in timeline["senses"]] == list(NUMBERS.items())
    assert word.sizes() == {"s1": 100, "s2": 60, "s3": 180, "s5": 20, "s4": 50, "s6": 35}
    assert [(parent["id"], sum(parent["uses"])) for parent in timeline["parents"]] == [("s2", 260)]
    assert places(word)["s3"] == ("usage", "s2")
    assert word.senses()["s5"]["label"] == "cat and mouse"
    assert set(word.kinds()["s5"]) == {"game"}


def test_a_meaning_does_not_die_because_its_usage_took_over(word):
    novelty = word.get("/novelty", **SPANS)
    senses = {sense["id"]: sense for sense in novelty["senses"]}
    assert (senses["s3"]["status"], senses["s3"]["since"]) == ("born", 1980)
    assert senses["s2"]["status"] == "rising"
    assert (senses["s2"]["focus"]["uses"], senses["s2"]["focus"]["total_uses"]) == (0, 180)
    assert novelty["reason"]["summary"].startswith("The usage “")
    assert word.corpus.get("/novelty", **SPANS)["items"][0]["senses"] == novelty["senses"]


def test_a_phrase_under_a_meaning_changes_no_score_of_the_word(word):
    spans = {"reference": "1940..1959", "focus": "1960..1979"}
    before = word.get("/novelty", **spans)
    word.edit("merge", senses=["s2", "s5"])
    after = word.get("/novelty", **spans)
    assert before["senses"][3]["status"] == "born"
    assert before["senses"][1]["status"] == "stable"
    assert before["p_value"] > 0.5
    assert before["p_value"] == pytest.approx(after["p_value"], abs=0.002)
    assert before["relevance"] == pytest.approx(after["relevance"], rel=0.02)


def test_a_meaning_keeps_its_id_when_a_usage_takes_most_of_its_uses_and_gives_them_back(corpus, monkeypatch):
    word = trained(corpus, monkeypatch, FLAT)
    word.edit("name", sense="s2", name="animal")
    retrain(
        word,
        monkeypatch,
        {"hunt": Branch(), "lab game": Branch("usage", 2), "animal": Branch(), "shy mickey": Branch()},
    )
    assert set(word.kinds()["s2"]) == {"animal"}
    assert places(word)["s5"] == ("usage", "s2")
    retrain(word, monkeypatch, {"hunt": Branch(), "lab game": Branch(), "animal": Branch(), "shy mickey": Branch()})
    assert set(word.kinds()["s2"]) == {"animal"}, "also when the usage becomes a meaning"
    retrain(
        word,
        monkeypatch,
        {"hunt": Branch(), "lab game": Branch("usage", 2), "animal": Branch(), "shy mickey": Branch()},
    )
    retrain(word, monkeypatch, FLAT)
    assert set(word.kinds()["s2"]) == {"animal", "lab", "game"}
    assert word.review() == []


def test_a_rejection_hides_the_same_uses_whatever_tree_comes_next(word, monkeypatch):
    word.edit("reject", sense="s2")
    assert numbers(word) == {"s1": "1", "s4": "2", "s6": "3"}
    retrain(word, monkeypatch, trees.TREE | {"lab": Branch(), "shy": Branch("meaning", 1)})
    assert numbers(word) == {"s1": "1", "s4": "2", "s6": "3"}
    word.edit("restore", sense="s2")
    assert set(word.sizes()) == set(NUMBERS)


@pytest.mark.slow
def test_sub_senses_follow_a_merge_and_a_new_usage_is_not_swallowed_by_one(corpus, monkeypatch):
    word = trained(corpus, monkeypatch, FLAT)
    word.edit("merge", senses=["s3", "s2"])
    retrain(word, monkeypatch)
    assert places(word) == {
        "s1": ("meaning", None),
        "s3": ("meaning", None),
        "s5": ("usage", "s3"),
        "s6": ("phrase", "s3"),
        "s4": ("name", None),
    }
    word.edit("merge", senses=["s3", "s6"])
    retrain(word, monkeypatch)
    assert word.sizes()["s3"] == 130


@pytest.mark.slow
def test_a_parent_can_be_divided_and_emptied_beside_its_sub_senses(word):
    word.edit("divide", sense="s2")
    assert list(numbers(word).values())[1:6] == ["2", "2.1", "2.2", "2.3", "2.4"]
    assert list(numbers(word))[1:6] == ["s2", "e1.1", "e1.2", "s3", "s5"]
    word.edit("undo")
    word.edit("move", uses=word.uses("s2"), sense="s3")
    assert numbers(word) == NUMBERS
    assert word.get("/novelty", **SPANS)["reason"]["sense"]


def test_an_editor_places_senses_and_that_outlives_retraining(word, monkeypatch):
    assert word.edit("place", sense="s3")["summary"].endswith("at the top of the entry.")
    word.edit("place", sense="s4", parent="s2")
    word.edit("place", sense="s5", parent="s4", kind="meaning")
    expected = {"s3": ("meaning", None), "s4": ("meaning", "s2"), "s5": ("meaning", "s4")}
    assert expected.items() <= places(word).items()
    assert numbers(word)["s5"] == "2.1.1"
    assert word.senses()["s5"]["label"] != "cat and mouse"
    assert "its own sub-sense" in refusal(word.attempt("place", sense="s2", parent="s5"), 422)
    assert "under a meaning" in refusal(word.attempt("place", sense="s3", kind="usage"), 422)
    retrain(word, monkeypatch, trees.TREE | {"animal": Branch("meaning", 3)})
    assert expected.items() <= places(word).items()
    for _ in range(3):
        word.edit("undo")
    assert places(word)["s3"] == ("usage", "s2")


def test_a_part_of_speech_and_a_usage_label_are_set_kept_and_undone(word, monkeypatch):
    made = word.edit("name", sense="s2", pos="VERB", usage_label=" dated ")
    assert "the usage label “dated”" in made["summary"]
    retrain(word, monkeypatch)
    assert word.get("/timeline")["sections"][0] == {"pos": "VERB", "senses": ["s1", "s2", "s3", "s5"]}
    assert [(word.senses()[id]["pos"], word.senses()[id]["usage_label"]) for id in ("s2", "s3")] == [
        ("VERB", "dated"),
        ("VERB", None),
    ]
    word.edit("name", sense="s6", pos="VERB")
    assert list(word.senses()) == ["s1", "s2", "s3", "s5", "s6", "s4"]
    word.edit("name", sense="s6", pos="")
    word.edit("undo", edit=1)
    assert numbers(word) == NUMBERS
    assert word.senses()["s2"]["usage_label"] is None
    refusal(word.attempt("name", sense="s2", pos="noun phrase"), 422)


@pytest.mark.slow
def test_a_name_goes_with_the_documents_that_had_it(word, runtime):
    for use in word.uses("s6"):
        ok(word.corpus.request("DELETE", f"/documents/{use['document']}"))
    assert "Mickey" not in str(word.get("/entry"))
    erase_texts(runtime, word.corpus.name)
    assert "Mickey" not in str(word.get("/entry"))
    assert places(word)["s5"] == ("phrase", "s2")


@pytest.mark.parametrize("where", [{}, {"where": FICTION}])
def test_the_entry_the_chart_the_tables_and_the_tei_have_one_tree(worded, where):
    tree = numbers(worded, **where)
    assert tree == {"s1": "1", "s2": "2", "s3": "2.1", "s5": "2.2", "s4": "3", "e3.1": "3.1", "e3.2": "3.2", "s6": "4"}
    senses = lex0.valid(worded.export(format="tei", **where)).iter(lex0.TEI + "sense")
    assert [(sense.get(lex0.XML + "id"), sense.get("n")) for sense in senses] == [
        (f"en.mouse.{sense}", number) for sense, number in tree.items()
    ]
    assert [(row["sense"], row["number"]) for row in rows(worded, table="senses", **where)] == list(tree.items())
    counts = {row["sense"]: (int(row["uses"]), int(row["total_uses"])) for row in rows(worded, table="senses")}
    assert [counts[sense] for sense in ("s1", "s2", "s4")] == [(100, 100), (60, 260), (0, 50)]
    for table in ("uses", "timeline"):
        listed = {row["sense"]: row for row in rows(worded, table=table, **where)}
        assert {sense: row["number"] for sense, row in listed.items()}.items() <= tree.items()
        assert [listed["e3.1"][f"parent_{name}"] for name in ("number", "label", "definition")] == [
            "3",
            "shy",
            "a timid person",
        ]
    legend = worded.get("/chart", **where)["layer"][0]["encoding"]["color"]["scale"]["domain"]
    assert [line.split()[0].rstrip(".") for line in legend if line[0].isdigit()] == list(tree.values())
    assert "3. shy — a timid person" in legend


def test_the_tei_nests_parts_of_speech_and_marks_phrases_and_labels(worded):
    root = lex0.valid(worded.export(format="tei"))

    def found(path):
        return root.xpath(path, namespaces={"t": lex0.TEI.strip("{}")})

    assert found("//t:entry/t:entry/t:gramGrp/t:gram/@norm") == ["VERB", "NOUN", "PROPN"]
    assert found("//t:sense[@n='2']/t:sense/t:form[@type='phrase']/t:orth/text()") == ["cat and mouse"]
    assert [(label.text, label.get("type")) for label in found("//t:usg")] == [
        ("Zoology", "domain"),
        ("dated", "temporal"),
    ]
    root = lex0.valid(worded.export(format="tei", sense="s5"))
    assert found("//t:sense/@n") == ["2", "2.2"]
    assert found("//t:sense[t:cit]/@n") == ["2.2"]


def test_an_entry_of_a_subcorpus_says_so(worded):
    said = worded.get("/citation", where=FICTION)["subcorpus"]
    assert "fiction" in said
    assert said in worded.get("/citation", where=FICTION)["text"]
    assert worded.get("/citation")["subcorpus"] is None
    for format in ("tei", "csv", "dwug"):
        assert b"are those of the documents whose" in worded.export(format=format, where=FICTION)
        assert b"documents whose" not in worded.export(format=format)
    header, first, *_ = load_workbook(
        io.BytesIO(worded.export(format="xlsx", table="senses", where=FICTION))
    ).active.values
    assert dict(zip(header, first, strict=True))["subcorpus"] == said
    assert "fiction" in str(worded.get("/chart", where=FICTION)["title"])


@pytest.mark.parametrize("query", [{"format": "tei"}, {"order": "latest"}, {"table": "senses"}])
@pytest.mark.slow
def test_an_export_comes_back_with_its_sub_senses(worded, query):
    ok(worded.corpus.request("POST", "/inventories/files", files={"file": ("export", worded.export(**query))}))
    recorded = worded.get("/inventory")["senses"]
    ok(worded.corpus.request("DELETE", "/words/mouse/inventory"))
    parents = {sense["sense"]: sense["parent"] for sense in recorded}
    assert list(parents)[:4] == ["s1", "s2", "s3", "s5"]
    assert parents["s3"] == parents["s5"] == recorded[1]["id"]
