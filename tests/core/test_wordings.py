"""Names and fixed phrases, on real sentences with planted vectors."""

from dataclasses import replace

import numpy as np
import pytest

from scan_core import Document, Index, Pipeline, extract_snippets, fit
from scan_core.arrays import unit
from scan_core.days import Dates
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.encoder.space import SenseSpace
from scan_core.senses.disambiguation import by_wording, sense_probabilities
from scan_core.targets.wordings import matches
from tests.core.test_meanings import AXIS, CENTRES, RULE, planted

# The first is the usual meaning. The second lies too near it to be another, and the third is far from all.
PLACES = np.stack([CENTRES[0], unit(CENTRES[0] + CENTRES[1]), CENTRES[2]])
FILLER = " ".join(f"filler{number}" for number in range(3000))


def uses_of(word, texts, language="en"):
    """The uses in some (text, place, part of speech), one to a document."""
    records = [{"id": at, "text": text, "date": 1900 + at * 37 % 100} for at, (text, _, _) in enumerate(texts)]
    documents = [*map(Document.from_record, [*records, {"id": "filler", "text": FILLER, "date": 1950}])]
    uses = extract_snippets(Index.build(documents, Pipeline(language=language)), word)
    uses = uses.take(np.argsort(uses.documents))
    assert len(uses) == len(texts)
    _, places, tags = zip(*texts, strict=True)
    vectors = planted(np.array(places), [1900] * len(texts), centres=PLACES).vectors
    pos = np.array([PARTS_OF_SPEECH.index(tag) for tag in tags], np.int8)
    return replace(uses, vectors=vectors, pos=pos, space=SenseSpace(RULE))


def varied(pattern, count, place, tag="NOUN"):
    return [(pattern.format(f"left{place}x{at}", f"right{place}x{at}"), place, tag) for at in range(count)]


def wordings(model):
    sizes = model.counts.sum(axis=0).tolist()
    return {(branch.kind, branch.wording): size for branch, size in zip(model.tree, sizes, strict=True)}


PLAIN = varied("Good {} care {} matters.", 150, 0)
CARE = [
    *PLAIN,
    *varied("Some {} hospital care {}.", 30, 0),
    *varied("{} will take care {}.", 8, 1),
    *varied("{} Took Care {}", 2, 1),
    ("Great care was taken yesterday.", 1, "NOUN"),
    ("They took pride in care.", 0, "NOUN"),
]


@pytest.fixture(scope="module")
def care():
    return fit(uses_of("care", CARE), AXIS)


def test_a_phrase_has_its_inflections_and_variants_and_a_collocation_is_none(care):
    assert wordings(care) == {("meaning", None): 181, ("phrase", "take care"): 11}


@pytest.mark.parametrize(("pattern", "tag", "kept"), [("take care", "NOUN", set()), ("Storm Care", "PROPN", {"name"})])
def test_the_wording_of_one_days_story_can_be_a_name_but_no_phrase(pattern, tag, kept):
    uses = uses_of("care", [*CARE[:180], *varied(f"{{}} will {pattern} {{}}.", 10, 1, tag)])
    is_worded = np.arange(len(uses)) >= 180
    day = uses.dates.days[0]
    dates = Dates(np.where(is_worded, day, uses.dates.days), np.where(is_worded, 1, uses.dates.lengths))
    found = wordings(fit(replace(uses, dates=dates), AXIS))
    assert {kind for kind, wording in found if wording == pattern} == kept


def test_unread_uses_get_a_phrase_by_their_words():
    uses = uses_of("care", CARE)
    read = ~np.isin(np.arange(len(uses)), [0, 1, 150, 180, 188])
    model = fit(replace(uses, read=read, vectors=uses.vectors[read], weights=read * 1.0), AXIS)
    assert model.likeliest[~read].tolist() == [0, 0, 0, 1, 1]


def test_a_new_use_has_a_phrase_if_and_only_if_it_has_its_words(care):
    texts = [("She takes care.", 0, "NOUN"), ("Such care!", 1, "NOUN"), ("Care must be taken.", 1, "NOUN")]
    others = [("Fools take care.", 2, "NOUN"), ("Those on the take care little.", 1, "VERB")]
    probabilities = sense_probabilities(care, uses_of("care", texts + others), dated=False)
    assert probabilities[:2].tolist() == [[0, 1], [1, 0]]
    assert probabilities[2, 1] > 0.5
    assert probabilities[3, 1] < 1
    assert probabilities[4].tolist() == [1, 0]
    assert by_wording(care, uses_of("care", texts + others))[1][:, 1].tolist() == [True, False, False, False, False]


def test_a_common_name_is_one_although_it_lies_near_but_a_headlines_capitals_make_none():
    names = varied("{} visits the Royal Care Trust {}.", 12, 0, "PROPN")
    headlines = [(f"Why{at} Hospital Care Fails{at}", 0, "NOUN") for at in range(12)]
    model = fit(uses_of("care", PLAIN + names + headlines), AXIS)
    assert wordings(model) == {("meaning", None): 162, ("name", "Royal Care Trust"): 12}
    assert model.tree[1].parent == 0


def test_a_meaning_that_is_a_name_is_marked_as_one():
    model = fit(uses_of("care", PLAIN + varied("{} Care {}.", 30, 2, "PROPN")), AXIS)
    assert wordings(model) == {("meaning", None): 150, ("name", "Care"): 30}
    new = uses_of("care", [("We gave to Care.", 2, "PROPN"), ("Good care.", 0, "NOUN")])
    assert sense_probabilities(model, new, dated=False).argmax(axis=1).tolist() == [1, 0]


def test_a_meaning_that_consists_of_two_phrases_gives_way_to_them():
    pair = varied("{}, on the one care, {}.", 20, 2) + varied("{}: on the other care, {}.", 20, 2)
    found = wordings(fit(uses_of("care", PLAIN + pair), AXIS))
    assert found == {("meaning", None): 150, ("phrase", "on the one care"): 20, ("phrase", "on the other care"): 20}


def test_the_last_verbs_do_not_join_a_noun():
    verbs = varied("{} care for {}.", 40, 2, "VERB") + varied("{} care, {}!", 3, 2, "VERB")
    model = fit(uses_of("care", PLAIN + verbs), AXIS)
    assert model.counts.sum(axis=0).tolist() == [150, 40, 3]
    assert model.tree[1].wording == "care for"


def test_a_german_phrase_keeps_the_capital_of_its_noun():
    texts = varied("Die {} Bank {}.", 150, 0) + varied("{} auf die lange Bank schieben, {}.", 8, 2)
    model = fit(uses_of("Bank", texts, "de"), AXIS)
    assert wordings(model) == {("meaning", None): 150, ("phrase", "auf die lange Bank schieben"): 8}


@pytest.mark.parametrize(
    ("word", "wording", "text", "expected"),
    [
        ("line", "draw the line", "We drew the line.", "exact"),
        ("line", "draw the line", "DRAWING THE LINE", "exact"),
        ("line", "draw the line", "A line was drawn.", "loose"),
        ("line", "draw the line", "We draw. The line is long.", None),
        ("line", "line-item veto", "the line item veto", "exact"),
        ("line", "in line with", "with a line in it", None),
        ("union", "State of the Union", "the state of the Union", "exact"),
        ("union", "State of the Union", "the States of the Union", None),
        ("health care", "universal health care", "for universal health care", "exact"),
        ("health care", "universal health care", "for private health care", None),
    ],
)
def test_a_wording_is_matched_in_new_text(word, wording, text, expected):
    documents = [Document.from_record({"text": text, "date": 2000})]
    exact, loose = matches(extract_snippets(Index.build(documents, Pipeline()), word), wording, wording[0].isupper())
    assert (exact.tolist(), loose.tolist()) == ([expected == "exact"], [expected == "loose"])
