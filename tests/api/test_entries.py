import csv
import io
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest
from lxml import etree

from tests import corpora
from tests.client import Corpus, ok, refusal, result
from tests.tour import SPANS

SHY = ["timid", "quiet", "person", "corner", "blush", "whisper", "party", "guest"]
TEI = {"t": "http://www.tei-c.org/ns/1.0"}


@pytest.fixture
def word(corpus):
    """*mouse* with three senses: animal (s1), device (s2) and shy person (s3)."""
    corpus.upload(corpora.mouse() + corpora.dated("mouse", range(1930, 1990), SHY))
    corpus.train("mouse", senses=3, interval_years=10)
    return corpus


def edit(corpus, action, **fields):
    version = corpus.get("/words/mouse/edits")["total"]
    return ok(corpus.post("/words/mouse/edits", action=action, version=version, **fields))


def senses(corpus, **query):
    return {sense["id"]: sense for sense in corpus.get("/words/mouse/timeline", **query)["senses"]}


def sizes(corpus, **query):
    return {name: sum(sense["uses"]) for name, sense in senses(corpus, **query).items()}


def uses(corpus, sense, count=1, **query):
    return corpus.get("/words/mouse/uses", sense=sense, limit=count, **query)["items"]


def export(corpus, **query):
    return corpus.get("/words/mouse/export", **query).content


def test_edits_reshape_the_timeline_and_each_can_be_undone(word):
    plain = senses(word)
    edit(word, "merge", senses=["s1", "s3"])
    merged = senses(word)["s1"]
    assert merged["share"] == pytest.approx(
        [a + b for a, b in zip(plain["s1"]["share"], plain["s3"]["share"], strict=True)], abs=1e-5
    )
    new = edit(word, "split", uses=uses(word, "s2", 10), name="trackball")["sense"]
    edit(word, "move", uses=uses(word, "s1"), sense=new)
    edit(word, "exclude", uses=uses(word, "s1", 2))
    edit(word, "redate", uses=uses(word, "s2", order="latest"), year=1875)
    assert sizes(word) == {"s1": 357, "s2": 90, new: 11} and senses(word)[new]["label"] == "trackball"
    assert (first := uses(word, "s2")[0])["year"] == 1875 and first["redated"] and first["isolated"]
    timeline = word.get("/words/mouse/timeline")
    for at, period in enumerate(timeline["periods"]):
        assert sum(sense["share"][at] for sense in timeline["senses"]) == pytest.approx(1, abs=1e-5)
        for sense in timeline["senses"]:
            assert sense["lower"][at] <= sense["share"][at] <= sense["upper"][at]
            assert (
                word.get("/words/mouse/uses", sense=sense["id"], years="{start}..{end}".format(**period), limit=1)[
                    "total"
                ]
                == sense["uses"][at]
            )
    edit(word, "reject", sense="s2")
    assert [own["id"] for own in word.get("/words/mouse/novelty", **SPANS)["senses"]] == ["s1", new]
    assert (
        senses(word, edits=False) == plain
        and len(word.get("/novelty", **SPANS, edits=False)["items"][0]["senses"]) == 3
    )
    for _ in range(6):
        edit(word, "undo")
    assert senses(word) == plain
    assert [item["undone"] for item in word.every("/words/mouse/edits")] == [False] * 6 + [True] * 6
    assert "no edit" in refusal(word.post("/words/mouse/edits", action="undo", version=12), 422)


def test_of_two_editors_only_one_writes(word):
    def rename(name):
        return word.post("/words/mouse/edits", action="name", version=0, sense="s1", name=name)

    with ThreadPoolExecutor(4) as pool:
        answers = dict(zip("abcd", pool.map(rename, "abcd"), strict=True))
    assert sorted(answer.status_code for answer in answers.values()) == [201, 409, 409, 409]
    assert answers[senses(word)["s1"]["label"]].status_code == 201


def test_an_edit_that_makes_no_sense_is_refused(word):
    edit(word, "merge", senses=["s1", "s2", "s3"])
    for fields, status, cause in (
        ({"action": "reject", "sense": "s1"}, 422, "no uses"),
        ({"action": "merge", "senses": ["s1", "s2"]}, 422, "one sense already"),
        ({"action": "name", "sense": "s9", "name": "x"}, 404, "no sense"),
        ({"action": "exclude", "uses": [{"document": "animal-1900-0", "start": 1}]}, 422, "no use at 1"),
        ({"action": "redate", "uses": uses(word, "s1"), "year": 19}, 422, "typo"),
    ):
        assert cause in refusal(word.post("/words/mouse/edits", version=1, **fields), status)


@pytest.mark.parametrize("options", [{"senses": 3}, {"senses": 6}, {"senses": "auto"}])
def test_edits_survive_new_documents_and_another_seed(word, options):
    edit(word, "name", sense="s2", name="device", definition="A thing to point with.")
    edit(word, "merge", senses=["s1", "s3"])
    edit(word, "move", uses=(moved := uses(word, "s1")), sense="s2")
    added = word.upload([own | {"id": None} for own in corpora.dated("mouse", [1999] * 500, corpora.DEVICE)])["added"]
    word.train("mouse", seed=7, interval_years=10, **options)
    assert senses(word)["s2"]["label"] == "device" and sizes(word)["s1"] == 359
    assert uses(word, "s2")[0]["document"] == moved[0]["document"]
    diff = word.get("/words/mouse/diff")
    assert diff["added_uses"] == added and (diff["moved_uses"] == 0 or options["senses"] == 6)
    assert diff["review"] == [] or options["senses"] == 6


def test_what_retraining_loses_is_flagged_until_it_is_reviewed(word):
    edit(word, "name", sense="s3", name="shy person")
    edit(word, "name", sense="s1", name="animal")
    edit(word, "exclude", uses=(excluded := uses(word, "s1")))
    ok(word.request("PUT", f"/documents/{excluded[0]['document']}", json={"text": "A corrected mouse.", "date": 1900}))
    word.train("mouse", senses=1, start_year=1980)
    review = word.get("/words/mouse/entry")["review"]
    assert {item["kind"] for item in review} == {"sense_lost", "use_lost"} and "shy person" in str(review)
    edit(word, "review")
    assert word.get("/words/mouse/entry")["review"] == []


def test_confirmed_uses_anchor_a_split_that_the_model_would_not_make(word):
    word.train("mouse", senses=1)
    [only] = senses(word)
    shy = [use for use in word.every("/words/mouse/uses") if use["document"].startswith("mouse")]
    new = edit(word, "split", uses=shy[:10])["sense"]
    edit(word, "move", uses=uses(word, only, 10), sense=only)
    [model] = word.train("mouse", senses=2)["models"]
    assert word.get(f"/models/{model['id']}")["diagnostics"]["anchored_uses"] == 20 and sizes(word)[new] == 60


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
    found = uses(mouse, "s1", 8, order="spread")
    assert len({use["author"] for use in found}) == 8 and len({use["year"] // 25 for use in found}) == 4
    assert (
        uses(mouse, "s1", 5, order="random")
        == uses(mouse, "s1", 5, order="random")
        != uses(mouse, "s1", 5, order="random", seed=1)
    )


def test_a_source_reaches_every_export_and_text_stays_text(corpus):
    source = {"id": "=own", "author": "=cmd|' /C calc'!A0", "title": "<b>Mice</b> & men", "date": 1899}
    meta = {"page": 77, "url": "https://example.org/a?b&c"}
    corpus.upload([*corpora.mouse(), source | {"text": '=1+1 "cat"\x01\tand\nmouse in the barn.', "meta": meta}])
    corpus.train("mouse", senses=2)
    edit(corpus, "name", sense="s1", name="animal", definition="A <small> rodent.")
    row = next(csv.DictReader(io.StringIO(export(corpus).decode("utf-8-sig"))))
    assert (row["document"], row["author"], row["page"], row["url"]) == (
        "'=own",
        "'" + source["author"],
        "77",
        meta["url"],
    )
    cells = openpyxl.load_workbook(io.BytesIO(export(corpus, format="xlsx"))).active[2]
    assert {"=own", source["author"], source["title"], 77, meta["url"]} <= {cell.value for cell in cells}
    assert "f" not in {cell.data_type for cell in cells}

    [entry] = etree.fromstring(export(corpus, format="tei")).xpath(
        "t:text/t:body/t:entry[@xml:id and @xml:lang='en']", namespaces=TEI
    )
    assert entry.xpath("t:form[@type='lemma']/t:orth/text() | t:sense[@xml:id]/t:def/text()", namespaces=TEI) == [
        "mouse",
        "A <small> rodent.",
    ]
    cited = entry.xpath("t:sense[1]/t:cit[@type='example' and t:quote][1]/t:bibl/*/text()", namespaces=TEI)
    assert cited == [source["author"], source["title"], "1899", "77", "=own", meta["url"]]

    table, again = export(corpus, format="dwug"), Corpus.create(corpus.client)
    assert all(str(value).encode() in table for value in (source["author"], source["title"], *meta.values()))
    assert result(corpus.client, again.send("uses.csv", table))["marked"] == {"mouse": 401}
    assert {use["match"] for use in again.every("/words/mouse/concordance", limit=1000)} == {"mouse"}


def test_charts_leave_gaps_and_come_as_images(corpus):
    corpus.upload(corpora.dated("mouse", [*range(1800, 1810), *range(1850, 1860)]))
    corpus.train("mouse", senses=1, interval_years=10)
    edit(corpus, "name", sense="s1", name="<script>\x01'\"")
    rows = corpus.get("/words/mouse/chart", kind="lines")["layer"][0]["data"]["values"]
    assert [row["value"] for row in rows] == [1, None, None, None, None, 1]
    drawing = etree.fromstring(corpus.get("/words/mouse/chart", format="svg").content)
    assert "<script>" in "".join(drawing.itertext()) and not drawing.xpath("//*[local-name()='script']")
    assert corpus.get("/words/mouse/chart", kind="per_million", format="png").content.startswith(b"\x89PNG")
