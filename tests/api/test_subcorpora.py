"""`where`, the list of fields, contrasts and split timelines."""

import random

import pytest

from tests import corpora
from tests.client import Corpus, ok, refusal
from tests.editing import Editor, three_kinds

SPANS = {"reference": "1900..1949", "focus": "1950..1999"}


def speeches():
    """The party Left means the device four times in five, and Right once in five, whatever the year.

    `era` only follows time, and `house` has nothing to do with the senses.
    """
    rng = random.Random(0)
    documents = []
    for year in range(1900, 2000):
        for party, chance in (("Left", 0.8), ("Right", 0.2)):
            context = corpora.DEVICE if rng.random() < chance else corpora.ANIMAL
            meta = {"party": party, "era": "old" if year < 1955 else "new", "house": rng.choice([1, 2])}
            documents.append(
                {
                    "id": f"{party}-{year}",
                    "text": corpora.sentence(rng, "mouse", context),
                    "date": year,
                    "genre": "speech" if year % 2 else "letter",
                    "meta": meta | {"tags": ["a", "b"][: year % 3], "author": "clerk", "x::y": "p:q"},
                }
            )
    return documents


@pytest.fixture(scope="module")
def parties(client):
    corpus = Corpus.create(client)
    corpus.upload(speeches())
    corpus.train("mouse", senses=2, interval_years=10)
    return corpus


@pytest.fixture(scope="module")
def left_alone(client):
    corpus = Corpus.create(client)
    corpus.upload([document for document in speeches() if document["meta"]["party"] == "Left"])
    corpus.train("mouse", senses=2)
    return corpus


def is_device(document):
    return document["text"].split()[1] in corpora.DEVICE


def device(corpus):
    senses = corpus.get("/words/mouse/timeline")["senses"]
    return next(at for at, sense in enumerate(senses) if sense["words"][0]["word"] in corpora.DEVICE)


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("/frequency", {"term": "cursor"}),
        ("/frequency/chart", {"term": "cursor"}),
        ("/words/cat/concordance", {}),
        ("/words/mouse/collocates", {}),
        ("/words/mouse/collocates/periods", {}),
        ("/words", {}),
        ("/documents", {}),
        ("/statistics", {}),
        ("/trends", {}),
        ("/trends/periods", {}),
        ("/search", {"q": "cat cursor", "group": True}),
        ("/keywords", SPANS),
        ("/fields/house", {}),
    ],
)
def test_a_subcorpus_reads_as_a_corpus_of_its_documents_would(parties, left_alone, path, query):
    part = parties.get(path, **query, where="party:Left")
    alone = left_alone.get(path, **query)
    assert part == alone != parties.get(path, **query)


@pytest.mark.parametrize("path", ["/acronyms", "/replacements", "/tacit"])
def test_lexical_change_keeps_to_a_subcorpus(corpus, path):
    corpus.upload(
        [document | {"genre": "real"} for document in corpora.papers()]
        + [{"id": f"other-{year}", "text": "A rule for a light.", "date": year, "genre": "x"} for year in (1970, 2009)]
    )
    assert corpus.get(path, where="genre:real")["total"] > 0
    assert corpus.get(path, where="genre:x")["total"] == 0


def test_values_of_a_field_are_alternatives_and_all_fields_must_hold(parties):
    def total(*where):
        return parties.get("/words/mouse/concordance", where=where)["total"]

    assert total("party:Left", "party:Right") == 200
    assert total("party:Left", "genre:speech") == 50
    assert total("PARTY:left") == total("meta.party: Left ") == 100
    assert total("house:1") + total("house:2") == 200
    assert (total("tags:a"), total("tags:b")) == (134, 66)
    assert total("meta.author:clerk") == total("x::y:p:q") == 200


def test_a_field_or_value_that_no_document_has_is_refused(parties):
    def detail(where):
        return refusal(parties.request("GET", "/frequency", params={"term": "cat", "where": where}), 422)

    assert "fields are: genre, era, house, meta.author, party" in detail("country:US")
    assert "commonest are: Left, Right" in detail("party:Centre")
    assert "FIELD:VALUE" in detail("party")
    assert "Left, Right" in refusal(parties.post("/models", words=["mouse"], where={"party": ["Centre"]}), 422)


def test_a_subcorpus_without_text_is_null_and_keeps_the_axis(corpus):
    corpus.upload(
        [
            {"text": "A cat.", "date": 1900, "genre": "a", "author": "x"},
            {"text": "A dog.", "date": 1915, "genre": "b", "author": "y"},
        ]
    )

    def counts(*where):
        periods = corpus.get("/frequency", term="cat", interval_years=10, where=where)["periods"]
        return [period["count"] for period in periods]

    assert (counts("genre:a"), counts("genre:b"), counts("genre:a", "author:y")) == ([1, None], [None, 0], [None] * 2)
    nothing = ["genre:a", "author:y"]
    for path in ("/words", "/documents", "/words/cat/concordance", "/words/cat/collocates", "/words/cat/phrases"):
        assert corpus.get(path, where=nothing)["total"] == 0
    assert corpus.get("/search", q="cat", where=nothing)["total"] == 0
    periods = corpus.get("/statistics", where=nothing, interval_years=10)["periods"]
    assert [period["documents"] for period in periods] == [0, 0]


def test_fields_follow_corrections(corpus):
    corpus.upload([{"id": key, "text": f"A cat {key}.", "date": 1900, "meta": {"place": "Rome"}} for key in "ab"])
    assert corpus.get("/documents", where="place:Rome")["total"] == 2
    ok(corpus.request("PUT", "/documents/a", json={"text": "A cat.", "date": 1910, "meta": {"place": "Oslo"}}))
    assert [document["id"] for document in corpus.get("/documents", where="place:Rome")["items"]] == ["b"]
    [place] = corpus.get("/fields")["items"]
    assert (place["field"], place["documents"], place["value_count"]) == ("place", 2, 2)
    ends = {"first_year": 1910, "last_year": 1910, "first_date": "1910", "last_date": "1910"}
    assert place["values"][0] == {"value": "Oslo", "documents": 1, "tokens": 2, **ends}


def test_a_timeline_of_a_subcorpus_has_shares_of_its_own_and_opens_onto_its_uses(parties):
    whole = parties.get("/words/mouse/timeline", by="party")
    at = device(parties)
    assert [group["uses"] for group in whole["groups"]] == [100, 100]
    for group, truth in zip(whole["groups"], (0.8, 0.2), strict=True):
        where = f"party:{group['value']}"
        part = parties.get("/words/mouse/timeline", where=where)
        sense = part["senses"][at]
        assert {name: sense[name] for name in group["senses"][at]} == group["senses"][at]
        assert sense["label"] == whole["senses"][at]["label"]
        assert sum(sense["share"]) / 10 == pytest.approx(truth, abs=0.1)
        assert [period["tokens"] for period in part["periods"]] == [120] * 10
        assert part["forms"] == [{"form": "mouse", "count": 100}]
        uses = parties.every("/words/mouse/uses", sense=sense["id"], where=where)
        assert len(uses) == sum(sense["uses"]) and {use["meta"]["party"] for use in uses} == {group["value"]}
        assert parties.get("/words/mouse/entry", where=where)["senses"][at]["uses"] == len(uses)
        assert parties.get("/words/mouse/export", sense=sense["id"], where=where).text.count("\n") == len(uses) + 1


def test_other_views_of_a_model_keep_to_a_subcorpus(parties):
    use = parties.get("/words/mouse/uses")["items"][0]
    lists = {
        "/similar": {"document": use["document"], "start": use["start"]},
        "/senses/s1/antedatings": {"before": 1990},
    }
    for path, query in lists.items():
        items = parties.every(f"/words/mouse{path}", **query, where="party:Right")
        assert {item["meta"]["party"] for item in items} == {"Right"}
    novelty = parties.get("/words/mouse/novelty", **SPANS, where="party:Right")
    assert sum(sense["focus"]["uses"] for sense in novelty["senses"]) == 50
    assert parties.get("/novelty", **SPANS, where="party:Right")["items"][0]["change"] == novelty["change"]
    assert sum(sense["focus"]["uses"] for sense in parties.get("/words/mouse/novelty", **SPANS)["senses"]) == 100


def test_training_on_a_subcorpus(corpus):
    corpus.upload(speeches())
    corpus.train("mouse", senses=2, where={"party": "left", "house": [1, 2]})
    assert corpus.get("/models")["items"][0]["settings"]["where"] == {"house": ["1", "2"], "party": ["Left"]}
    timeline = corpus.get("/words/mouse/timeline")
    assert [sum(period[name] for period in timeline["periods"]) for name in ("uses", "tokens")] == [100, 1200]
    assert any("party is Left" in warning for warning in timeline["warnings"])

    elsewhere = {"where": "party:Right"}
    assert "no use" in refusal(corpus.request("GET", "/words/mouse/timeline", params=elsewhere), 404)
    assert corpus.get("/words/mouse/uses", **elsewhere)["total"] == 0
    assert corpus.get("/novelty", **SPANS, **elsewhere)["total"] == 0


def test_edits_show_in_a_subcorpus(corpus):
    corpus.upload([document | {"genre": "story"} for document in three_kinds()])
    corpus.train("mouse", senses=3, interval_years=10)
    editor = Editor(corpus)
    editor.edit("merge", senses=["s1", "s3"])
    excluded = editor.corpus.get("/words/mouse/uses", limit=1)["items"]
    editor.edit("exclude", uses=excluded)
    editor.corpus.upload([{"text": "No rodent here.", "date": 1950, "genre": "note"}])
    part, whole = (editor.corpus.get("/words/mouse/timeline", where=where) for where in ("genre:story", []))
    assert [sense["uses"] for sense in part["senses"]] == [sense["uses"] for sense in whole["senses"]]
    assert editor.corpus.get("/words/mouse/excluded", where="genre:story")["total"] == 1
    assert editor.corpus.get("/words/mouse/excluded", where="genre:note")["total"] == 0


def test_a_contrast_finds_the_planted_difference_and_no_other(parties):
    by_party = parties.get("/words/mouse/contrast", by="party")
    left, right = ([speech for speech in speeches() if speech["meta"]["party"] == party] for party in ("Left", "Right"))
    truth = sum(is_device(speech) for speech in left) / 100 - sum(is_device(speech) for speech in right) / 100
    assert by_party["difference"] == pytest.approx(truth, abs=0.01) and by_party["p_value"] < 0.01
    left = by_party["values"][0]["senses"][device(parties)]
    assert left["uses"] == parties.get("/words/mouse/uses", sense=left["id"], where="party:Left")["total"]
    assert left["adjusted"] == pytest.approx(left["share"], abs=0.02)
    assert parties.get("/words/mouse/contrast", by="house")["p_value"] > 0.05
    assert "several values" in " ".join(parties.get("/words/mouse/contrast", by="tags")["warnings"])


def test_a_contrast_says_who_began_a_sense_and_quotes_each_onset(corpus):
    corpus.upload(corpora.two_desks())
    corpus.train("mouse", senses=2)

    def device_sense(**query):
        found = corpus.get("/words/mouse/contrast", by="genre", **query)
        assert found["senses"][0]["leader"] is None and not any(v["senses"][0]["onset"] for v in found["values"])
        return found["senses"][1], {value["value"]: value["senses"][1]["onset"] for value in found["values"]}

    sense, onsets = device_sense()
    assert sense["leader"] == "Science"
    assert sense["summary"] == "It was begun by Science in 1975. Then came Home in 1985."
    for desk, year in (("Science", 1975), ("Home", 1985)):
        onset = onsets[desk]
        assert onset["year"] == year and year - 3 <= int(onset["lower"]) <= year == int(onset["upper"])
        assert onset["documents"] == 2 * (2000 - year)
        assert [(use["genre"], use["year"] - year) for use in onset["quotations"]] == [(desk, 0), (desk, 0), (desk, 1)]
    alone, own = device_sense(where="genre:Home")
    assert alone["leader"] is None and own["Home"]["date"] == "1985"

    # The model has not read this text, so it is no evidence of a silence.
    corpus.upload([{"id": "late", "text": "word " * 5000, "date": 1984, "genre": "Home"}])
    assert device_sense() == (sense, onsets)


@pytest.mark.parametrize("query", [{}, {"where": ["genre:letter", "party:Left"], "years": "1920..1979", "within": 3}])
def test_two_groups_collocates_are_their_own_and_open_their_lines(parties, query):
    found = parties.get("/words/mouse/collocates/groups", by="party", first="left", second="Right", **query)
    assert len(found["items"]) > 10
    for side, typical in (("first", corpora.DEVICE), ("second", corpora.ANIMAL)):
        inside = query | {"where": found[side]["where"]}
        alone = parties.get("/words/mouse/collocates", **inside, min_count=1)
        own = {item["word"]: {"count": item["count"], "log_dice": item["log_dice"]} for item in alone["items"]}
        assert found[side]["uses"] == alone["uses"] > 0
        assert all(item[side] == own.get(item["word"], {"count": 0, "log_dice": None}) for item in found["items"])
        best = next(item for item in found["items"] if (item["keyness"] > 0) == (side == "first"))
        assert best["word"] in typical
        assert parties.get("/words/mouse/concordance", **inside, near=best["word"])["total"] == best[side]["count"]


def test_two_groups_collocates_in_other_orders_senses_and_without_uses(parties):
    def compared(word="mouse", **query):
        return parties.get(f"/words/{word}/collocates/groups", by="era", first="old", second="new", **query)

    strengths = [max(i["first"]["log_dice"], i["second"]["log_dice"]) for i in compared(order="strength")["items"]]
    assert strengths == sorted(strengths, reverse=True)
    assert {item["word"] for item in compared(sense=f"s{device(parties) + 1}")["items"]} == set(corpora.DEVICE)
    assert {item["keyness"] for item in compared(years="1900..1940")["items"]} == {0}
    assert compared("unicorn")["items"] == []
    for second, reason in (("OLD", "two different values"), ("middle", "No document has")):
        asked = {"by": "era", "first": "old", "second": second}
        assert reason in refusal(parties.request("GET", "/words/mouse/collocates/groups", params=asked), 422)


def test_a_field_that_only_follows_time_gets_no_verdict(parties):
    for query in ({"by": "era"}, {"by": "party", "where": "party:Left"}):
        contrast = parties.get("/words/mouse/contrast", **query)
        assert (contrast["comparable"], contrast["difference"], contrast["p_value"]) == (False, None, None)
    assert "same time" in parties.get("/words/mouse/contrast", by="era")["warnings"][0]


def test_novelty_says_when_genre_could_not_be_held_constant(corpus):
    corpus.upload([document | {"genre": document["meta"]["era"]} for document in speeches()])
    corpus.train("mouse", senses=2, by_genre=True)

    def warnings(reference, focus):
        return " ".join(corpus.get("/words/mouse/novelty", reference=reference, focus=focus)["warnings"])

    assert "genre could not be held constant" in warnings("1900..1949", "1960..1999")
    assert "Only 10% of one span's uses" in warnings("1900..1949", "1950..1999")
    assert "genre" not in warnings("1900..1919", "1920..1949")
