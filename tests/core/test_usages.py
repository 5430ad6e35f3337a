"""What dates, documents and parts of speech add to the vectors, on planted truth."""

from dataclasses import replace

import numpy as np
import pytest

from scan_core import Snippets, fit
from scan_core.arrays import unit
from scan_core.encoder.grammar import CERTAIN, COLUMNS
from scan_core.senses.engines.histories import birth
from scan_core.senses.tree import Branch
from tests.core.test_meanings import AXIS, CENTRES, WIDTH, planted, spread

USES = np.arange(300)
YEARS = spread(300)
LATE = (YEARS >= 1960) & (USES % 2 == 0)


def near(offset):
    return unit(CENTRES[0] + offset * np.eye(WIDTH)[10:12])


def a_near_kind(has):
    """A kind that lies too near to be a meaning."""
    snippets = planted(has.astype(int), YEARS, centres=near(0.4))
    snippets.vectors[:, 10:12] += np.random.default_rng(1).integers(-25, 25, (300, 2), np.int8)
    return snippets


@pytest.mark.parametrize("has", [LATE, LATE[::-1]], ids=["born", "dead"])
def test_a_kind_that_is_born_or_dies_inside_a_meaning_is_a_usage(has):
    model = fit(a_near_kind(has), AXIS)
    assert model.tree == (Branch(), Branch("usage", 0)) and np.mean(model.likeliest == has) > 0.97


def test_a_kind_that_was_always_there_or_only_a_new_topic_is_none():
    assert fit(a_near_kind(USES % 5 == 0), AXIS).senses == 1
    assert fit(planted(LATE.astype(int), YEARS, centres=near(0.25)), AXIS).senses == 1


def test_a_birth_has_the_likelihood_ratio_of_two_binomials():
    has = np.array([0] * 20 + [1, 0] * 10, bool)
    later, evidence = birth(has, np.arange(40), np.ones(40))
    assert later == 20 and evidence == pytest.approx(20 * np.log(0.5) - 10 * np.log(0.25) - 30 * np.log(0.75))


@pytest.mark.parametrize(("kinds", "senses"), [(USES % 4 // 2, 2), (USES % 8 // 3 % 2 ^ USES % 2, 1)])
def test_two_kinds_between_which_passages_alternate_are_one_meaning(kinds, senses):
    snippets = replace(planted(kinds, YEARS[::2].repeat(2)), documents=USES // 2, starts=USES % 2 * 50)
    assert fit(snippets, AXIS).senses == senses


@pytest.mark.parametrize(("second_birth", "senses"), [(1970, 2), (1988, 3)])
def test_kinds_that_are_born_together_among_the_same_words_are_one_meaning(second_birth, senses):
    kinds = np.where(np.array([0, 1970, second_birth])[USES % 3] <= YEARS, USES % 3, 0)
    bags = Snippets.of([["call", "video"] if kind else ["lens", "camera"] for kind in kinds], YEARS).bags
    assert fit(replace(planted(kinds, YEARS), bags=bags), AXIS).senses == senses


@pytest.mark.parametrize(("tag", "certainty", "senses"), [("VERB", 1, 2), ("ADJ", 0.7, 1), ("PROPN", 1, 1)])
def test_a_verb_is_a_sense_apart_however_near_but_a_doubtful_adjective_or_a_name_is_not(tag, certainty, senses):
    is_other = USES % 5 == 0
    grammar = np.zeros((300, len(COLUMNS)), np.uint8)
    grammar[is_other, COLUMNS.index(tag)] = certainty * CERTAIN
    grammar[:, COLUMNS.index("NOUN")] = CERTAIN - grammar.sum(axis=1)
    model = fit(replace(planted([0] * 300, YEARS), grammar=grammar), AXIS)
    assert np.array_equal(model.likeliest, is_other * (senses - 1))
