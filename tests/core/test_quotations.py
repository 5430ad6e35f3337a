"""First attestations and the choice of quotations, on planted vectors."""

from dataclasses import replace

import numpy as np
import pytest

from scan_core import FitOptions, fit
from scan_core.arrays import unit
from scan_core.entries.quotations import spread
from scan_core.senses.attestation import attestations, secure_uses
from scan_core.targets.snippets import Bags
from scan_core.text.passages import Sentence
from scan_core.text.readability import readability
from tests.core.test_meanings import AXIS, CENTRES, WIDTH, planted, stored

GOOD = "The old mill by the river ground the corn of every farm in the valley."
LONG = GOOD[:-1] + ", and it went on doing so for many a year" * 8 + "."
POOR = {
    "too short": "A mill stood.",
    "too long": LONG,
    "cut off": GOOD[:-1],
    "trailing off": GOOD + "..",
    "begun midway": "and then the old mill by the river ground the corn of every farm.",
    "a headline": "Old Mill by the River Will Grind the Corn of Every Farm in the Valley.",
    "under a heading": "Farming\n" + GOOD,
    "a table": "Output of the mill in 1901, 12,400 tons; in 1902, 13,100 tons; in 1903, 9,800 tons.",
    "a list": "They had a mill, a barn, a forge, a well, a pond, a lane, a cart, a dog, a cow.",
    "markup": GOOD.replace("river", "<b>river</b>"),
    "an open bracket": GOOD.replace("by", "(by"),
}


def sentence(text, word="mill"):
    start = text.lower().index(word)
    return Sentence(text, start, start + len(word))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (GOOD, "mill"),
        (GOOD.replace("river ", "river\n"), "mill"),
        ("Старая мельница у реки молола зерно для всех хозяйств этой долины.", "мельница"),
        ("河边的那座老磨坊为山谷里的每一个农场磨玉米。", "磨坊"),
    ],
)
def test_a_plain_whole_sentence_is_readable(text, word):
    assert readability(sentence(text, word)) > 0.9


@pytest.mark.parametrize("fault", POOR)
def test_a_fault_halves_a_sentences_score(fault):
    assert readability(sentence(POOR[fault])) < 0.5


def quoted(texts, bags=None):
    """The order in which the uses of one sense, evenly spread over a century, are quoted."""
    snippets = planted([0] * len(texts), np.linspace(1900, 1999, len(texts)).astype(int))
    model = fit(replace(snippets, bags=Bags.of(bags)) if bags else snippets, AXIS, FitOptions(min_count=1))
    uses = np.arange(len(texts))
    return spread(model, uses, uses, uses >= 0, lambda rows: [sentence(texts[row]) for row in rows])


@pytest.mark.parametrize("written", [str, str.lower])
def test_good_sentences_are_quoted_first_and_from_every_stretch(written):
    order = quoted([written(GOOD if use % 10 == 5 else LONG) for use in range(80)])
    assert sorted(order[:8]) == list(range(5, 80, 10))
    assert sorted(order) == list(range(80))


def test_only_one_of_some_near_duplicates_is_quoted_early():
    bags = [[f"{word}{use * (use % 2)}" for word in "abcde"] + [f"own{use}"] for use in range(40)]
    assert np.count_nonzero(quoted([GOOD] * 40, bags)[:21] % 2 == 0) == 1


def test_a_clear_use_attests_its_sense_long_before_the_others():
    near = unit(CENTRES[0] + 0.45 * np.eye(WIDTH)[10:12])
    years = [*np.linspace(1900, 1999, 300).astype(int), 1905, *range(1970, 2000)]
    model = fit(planted([0] * 300 + [1] * 31, years, centres=near), AXIS, FitOptions(2))
    unsure = 0.5 + (model.probabilities - 0.5) * 0.6
    assert attestations(replace(model, probabilities=unsure, undated=unsure))[1].first == 300


def test_a_stray_does_not_attest_a_words_only_sense():
    model = fit(planted([1] + [0] * 99, range(1900, 2000)), AXIS)
    [attested] = attestations(model)
    assert (attested.first, attested.candidates.tolist()) == (1, [0])


@pytest.mark.parametrize(("early", "first"), [(2, 2), (4, 0)])
def test_early_uses_that_are_put_otherwise_attest_a_sense_if_there_are_several(early, first):
    places = unit(CENTRES[0] + [[0], [0.7]] * np.eye(WIDTH)[10])
    uses = planted([1] * early + [0] * (100 - early), range(1900, 2000), centres=places)
    sharper = unit(uses.vectors) + 2 * places[[1] * early + [0] * (100 - early)]
    model = fit(replace(uses, vectors=stored(sharper)), AXIS, FitOptions(1))
    assert attestations(model)[0].first == first


def test_a_sense_of_doubtful_uses_is_attested_by_one_of_its_surest():
    model = fit(planted([0, 1] * 50, range(1900, 2000)), AXIS)
    certainty = np.linspace(0.55, 0.8, 100)[:, None]
    doubtful = np.where(model.probabilities > 0.5, certainty, 1 - certainty)
    windows = replace(model, snippets=replace(model.snippets, space=None), probabilities=doubtful, undated=doubtful)
    assert np.flatnonzero(secure_uses(windows)).tolist() == list(range(74, 100))
