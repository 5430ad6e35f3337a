import csv
import io
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import openpyxl
import pytest
from lxml import etree

from tests import corpora
from tests.client import Corpus, ok, refusal, result
from tests.editing import Editor
from tests.tour import SPANS

TEI = {"t": "http://www.tei-c.org/ns/1.0"}


def test_edits_reshape_the_timeline_and_each_can_be_undone(editor):
    plain = editor.senses()
    editor.edit("merge", senses=["s1", "s3"])
    merged = editor.senses()["s1"]
    assert merged["share"] == pytest.approx(
        [a + b for a, b in zip(plain["s1"]["share"], plain["s3"]["share"], strict=True)], abs=1e-5
    )
    new = editor.edit("split", uses=editor.uses("s2", 10), name="trackball")["sense"]
    editor.edit("move", uses=editor.uses("s1", 1), sense=new)
    editor.edit("exclude", uses=editor.uses("s1", 2))
    editor.edit("redate", uses=editor.uses("s2", 1, order="latest"), year=1875)
    assert editor.sizes() == {"s1": 357, "s2": 90, new: 11} and editor.senses()[new]["label"] == "trackball"
    assert (first := editor.uses("s2", 1)[0])["year"] == 1875 and first["redated"] and first["isolated"]
    timeline = editor.corpus.get("/words/mouse/timeline")
    for at, period in enumerate(timeline["periods"]):
        assert sum(sense["share"][at] for sense in timeline["senses"]) == pytest.approx(1, abs=1e-5)
        for sense in timeline["senses"]:
            assert sense["lower"][at] <= sense["share"][at] <= sense["upper"][at]
            assert (
                editor.corpus.get(
                    "/words/mouse/uses", sense=sense["id"], years="{start}..{end}".format(**period), limit=1
                )["total"]
                == sense["uses"][at]
            )
    editor.edit("reject", sense="s2")
    assert [sense["id"] for sense in editor.corpus.get("/words/mouse/novelty", **SPANS)["senses"]] == ["s1", new]
    assert (
        editor.senses(edits=False) == plain
        and len(editor.corpus.get("/novelty", **SPANS, edits=False)["items"][0]["senses"]) == 3
    )
    for _ in range(6):
        editor.edit("undo")
    assert editor.senses() == plain
    assert [item["undone"] for item in editor.corpus.every("/words/mouse/edits")] == [False] * 6 + [True] * 6
    assert "no edit" in refusal(editor.corpus.post("/words/mouse/edits", action="undo", version=12), 422)


def test_of_two_editors_only_one_writes(editor):
    def rename(name):
        return editor.corpus.post("/words/mouse/edits", action="name", version=0, sense="s1", name=name)

    with ThreadPoolExecutor(4) as pool:
        answers = dict(zip("abcd", pool.map(rename, "abcd"), strict=True))
    assert sorted(answer.status_code for answer in answers.values()) == [201, 409, 409, 409]
    assert answers[editor.senses()["s1"]["label"]].status_code == 201


def test_an_edit_that_makes_no_sense_is_refused(editor):
    editor.edit("merge", senses=["s1", "s2", "s3"])
    for fields, status, cause in (
        ({"action": "reject", "sense": "s1"}, 422, "no uses"),
        ({"action": "merge", "senses": ["s1", "s2"]}, 422, "one sense already"),
        ({"action": "name", "sense": "s9", "name": "x"}, 404, "no sense"),
        ({"action": "exclude", "uses": [{"document": "animal-1900-0", "start": 1}]}, 422, "no use at 1"),
        ({"action": "redate", "uses": editor.uses("s1", 1), "year": 19}, 422, "typo"),
    ):
        assert cause in refusal(editor.corpus.post("/words/mouse/edits", version=1, **fields), status)


@pytest.mark.parametrize("options", [{"senses": 3}, {"senses": 6}, {"senses": "auto"}])
def test_edits_survive_new_documents_and_another_seed(editor, options):
    editor.edit("name", sense="s2", name="device", definition="A thing to point with.")
    editor.edit("merge", senses=["s1", "s3"])
    editor.edit("move", uses=(moved := editor.uses("s1", 1)), sense="s2")
    added = editor.corpus.upload(
        [document | {"id": None} for document in corpora.dated("mouse", [1999] * 500, corpora.DEVICE)]
    )["added"]
    editor.corpus.train("mouse", seed=7, interval_years=10, **options)
    assert editor.senses()["s2"]["label"] == "device" and editor.sizes()["s1"] == 359
    assert editor.uses("s2", 1)[0]["document"] == moved[0]["document"]
    diff = editor.corpus.get("/words/mouse/diff")
    assert diff["added_uses"] == added and diff["moved_uses"] == 0
    assert diff["review"] == []


def test_what_retraining_loses_is_flagged_until_it_is_reviewed(editor):
    editor.edit("name", sense="s3", name="shy person")
    editor.edit("name", sense="s1", name="animal")
    editor.edit("exclude", uses=(excluded := editor.uses("s1", 1)))
    ok(
        editor.corpus.request(
            "PUT", f"/documents/{excluded[0]['document']}", json={"text": "A corrected mouse.", "date": 1900}
        )
    )
    editor.corpus.train("mouse", senses=1, start_year=1980)
    review = editor.corpus.get("/words/mouse/entry")["review"]
    assert {item["kind"] for item in review} == {"sense_lost", "use_lost"} and "shy person" in str(review)
    editor.edit("review")
    assert editor.corpus.get("/words/mouse/entry")["review"] == []


def test_confirmed_uses_anchor_a_split_that_the_model_would_not_make(editor):
    editor.corpus.train("mouse", senses=1)
    [only] = editor.senses()
    shy = [use for use in editor.corpus.every("/words/mouse/uses") if use["document"].startswith("shy")]
    new = editor.edit("split", uses=shy[:10])["sense"]
    editor.edit("move", uses=editor.uses(only, 10), sense=only)
    [model] = editor.corpus.train("mouse", senses=2)["models"]
    assert (
        editor.corpus.get(f"/models/{model['id']}")["diagnostics"]["anchored_uses"] == 20 and editor.sizes()[new] == 60
    )


def test_an_isolated_first_use_is_flagged_and_quoted_as_a_whole_sentence(corpus):
    early = "It was late. Mr. Lee moved the cursor, clicked the mouse button on the screen and left! Then it rained."
    corpus.upload([*corpora.mouse(), {"id": "early", "text": early, "date": 1906}])
    corpus.train("mouse", senses=2)
    animal, device = corpus.get("/words/mouse/entry")["senses"]
    first = device["first_attestation"]
    assert first["isolated"] and not animal["first_attestation"]["isolated"]
    assert first["left"] + first["match"] + first["right"] == early[13:-16]
    assert [use["year"] for use in corpus.every(f"/words/mouse/senses/{device['id']}/antedatings", before=1981)] == [
        1906
    ] + [1980] * 5


def test_a_spread_covers_the_years_and_sources(mouse):
    found = Editor(mouse).uses("s1", 8, order="spread")
    assert len({use["author"] for use in found}) == 8 and len({use["year"] // 25 for use in found}) == 4
    assert (
        Editor(mouse).uses("s1", 5, order="random")
        == Editor(mouse).uses("s1", 5, order="random")
        != Editor(mouse).uses("s1", 5, order="random", seed=1)
    )


def test_a_source_reaches_every_export_and_text_stays_text(corpus):
    source = {"id": "=own", "author": "=cmd|' /C calc'!A0", "title": "<b>Mice</b> & men", "date": 1899}
    meta = {"page": 77, "url": "https://example.org/a?b&c"}
    corpus.upload([*corpora.mouse(), source | {"text": '=1+1 "cat"\x01\tand\nmouse in the barn.', "meta": meta}])
    corpus.train("mouse", senses=2)
    Editor(corpus).edit("name", sense="s1", name="animal", definition="A <small> rodent.")
    row = next(csv.DictReader(io.StringIO(Editor(corpus).export().decode("utf-8-sig"))))
    assert (row["document"], row["author"], row["page"], row["url"]) == (
        "'=own",
        "'" + source["author"],
        "77",
        meta["url"],
    )
    cells = openpyxl.load_workbook(io.BytesIO(Editor(corpus).export(format="xlsx"))).active[2]
    assert {"=own", source["author"], source["title"], 77, meta["url"]} <= {cell.value for cell in cells}
    assert "f" not in {cell.data_type for cell in cells}

    [entry] = etree.fromstring(Editor(corpus).export(format="tei")).xpath(
        "t:text/t:body/t:entry[@xml:id and @xml:lang='en']", namespaces=TEI
    )
    assert entry.xpath("t:form[@type='lemma']/t:orth/text() | t:sense[@xml:id]/t:def/text()", namespaces=TEI) == [
        "mouse",
        "A <small> rodent.",
    ]
    cited = entry.xpath("t:sense[1]/t:cit[@type='example' and t:quote][1]/t:bibl/*/text()", namespaces=TEI)
    assert cited == [source["author"], source["title"], "1899", "77", "=own", meta["url"]]

    table = Editor(corpus).export(format="dwug")
    again = Corpus.create(corpus.client)
    assert all(str(value).encode() in table for value in (source["author"], source["title"], *meta.values()))
    assert result(corpus.client, again.send("uses.csv", table))["marked"] == {"mouse": 401}
    assert {use["match"] for use in again.every("/words/mouse/concordance", limit=1000)} == {"mouse"}


def test_charts_leave_gaps_and_come_as_images(corpus):
    corpus.upload(corpora.dated("mouse", [*range(1800, 1810), *range(1850, 1860)]))
    corpus.train("mouse", senses=1, interval_years=10)
    Editor(corpus).edit("name", sense="s1", name="<script>\x01'\"")
    rows = corpus.get("/words/mouse/chart", kind="lines")["layer"][0]["data"]["values"]
    assert [row["value"] for row in rows] == [1, None, None, None, None, 1]
    drawing = etree.fromstring(corpus.get("/words/mouse/chart", format="svg").content)
    assert "<script>" in "".join(drawing.itertext()) and not drawing.xpath("//*[local-name()='script']")
    assert corpus.get("/words/mouse/chart", kind="per_million", format="png").content.startswith(b"\x89PNG")


def test_any_single_edit_can_be_taken_back_and_the_history_says_what_each_did(editor):
    editor.edit("name", sense="s1", name="animal")
    editor.edit("name", sense="s3", name="shy")
    editor.edit("merge", senses=["s1", "s3"])
    editor.edit("name", sense="s2", name="device", definition="A pointer.")
    editor.edit("move", uses=editor.uses("s2", 2), sense="s1")
    editor.edit("move", uses=editor.uses("s2", 1), sense="s2")
    editor.edit("undo", edit=3)
    assert editor.sizes() == {"s1": 302, "s2": 98, "s3": 60}
    assert [(edit["summary"], edit["undone"]) for edit in editor.get("/edits", limit=5)["items"]] == [
        ("Took back edit 3: Merged “shy” (s3) into “animal” (s1).", False),
        ("Confirmed 1 use in “device” (s2).", False),
        ("Moved 2 uses from “device” (s2) to “animal” (s1).", False),
        ("Named s2 “device”. Defined s2: “A pointer.”", False),
        ("Merged “shy” (s3) into “animal” (s1).", True),
    ]
    for version in (3, 7, 8):
        assert "cannot be undone" in refusal(editor.attempt("undo", edit=version), 422)


def test_excluded_uses_and_rejected_senses_are_listed_and_restored(editor):
    plain = editor.senses()
    editor.edit("exclude", uses=(excluded := editor.uses("s1", 3)))
    editor.edit("reject", sense="s3")
    [rejected] = editor.get("/entry")["rejected_senses"]
    assert (rejected["id"], rejected["uses"], rejected["label"]) == ("s3", 60, plain["s3"]["label"])
    assert editor.get("/excluded", sense="s3")["total"] == 60
    listed = editor.get("/excluded")["items"]
    assert [use["document"] for use in listed] == [use["document"] for use in excluded]
    editor.edit("restore", uses=listed)
    editor.edit("restore", sense="s3")
    assert editor.senses() == plain and not editor.uses("s1", 1)[0]["confirmed"]
    assert "not excluded" in refusal(editor.attempt("restore", uses=listed), 422)
    assert "not rejected" in refusal(editor.attempt("restore", sense="s3"), 422)


def test_a_far_year_needs_insistence(editor):
    use = editor.uses("s1", 1)
    assert "insist" in refusal(editor.attempt("redate", uses=use, year=1090), 422)
    editor.edit("redate", uses=use, year=1090, insist=True)
    assert editor.get("/timeline")["periods"][0]["start"] == 1090
    assert "too many periods" in refusal(editor.attempt("redate", uses=use, year=-9000, insist=True), 422)


def test_an_entry_cites_every_confirmed_use_and_the_whole_life_of_a_sense(editor):
    def cited(**query):
        return etree.fromstring(editor.export(format="tei", **query)).xpath("//t:date/text()", namespaces=TEI)

    years = sorted(map(int, cited(sense="s1")))
    assert years[0] < 1905 and years[-1] > 1986 and max(b - a for a, b in pairwise(years)) < 50
    editor.edit("move", uses=editor.uses("s1", years="1940..1949"), sense="s1")
    assert sum(year.startswith("194") for year in cited(sense="s1", quotations=0)) == 30
    assert {year[:3] for year in cited(years="1960..1969")} == {"196"}
    editor.train(senses=3, start_year=1950)
    assert sum(year.startswith("194") for year in cited(sense="s1", quotations=0)) == 30


def test_an_export_has_the_filters_of_uses_and_says_where_it_is_from(corpus):
    corpus.upload([document | {"category": "pests", "meta": {"model": "T"}} for document in corpora.mouse()])
    editor = Editor(corpus)
    model = editor.train(senses=2)
    editor.edit("name", sense="s2", definition="A pointer.")
    filters = {"sense": "s2", "years": "1990..1999", "order": "random", "seed": 3, "sentences": False, "width": 9}
    rows = list(csv.DictReader(io.StringIO(editor.export(**filters).decode("utf-8-sig"))))
    assert [(row["document"], row["left"]) for row in rows] == [
        (use["document"], use["left"]) for use in editor.uses(**filters)
    ]
    about = [rows[0][name] for name in ("definition", "category", "entry.model", "version", "model")]
    assert about == ["A pointer.", "pests", model, "1", "T"] and 0.5 < float(rows[0]["share"]) < 0.7
    tei = editor.export(format="tei").decode()
    assert all(text in tei for text in (f"model {model}, edit version 1", "25.0%, or 100 of 400", ">pests<"))


def test_headwords_in_other_scripts_get_distinct_ids(client):
    corpus = Corpus.create(client, language="ru")
    words = ["дом", "лес"]
    corpus.upload([document for word in words for document in corpora.dated(word, range(1900, 1910))])
    corpus.train(*words, senses=1)
    entries = [etree.fromstring(Editor(corpus, word).export(format="tei")) for word in words]
    assert len({name for entry in entries for name in entry.xpath("//@xml:id")}) == 4
