"""Senses from vectors, on planted truth. The rule is the one that ships, and no encoder is needed."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scan_core import FitOptions, Periods, Snippets, fit
from scan_core.arrays import unit
from scan_core.encoder.adapter import Adapter
from scan_core.encoder.catalogue import SMALL_ENGLISH
from scan_core.encoder.space import SenseSpace
from scan_core.senses.attestation import attestations, secure_uses

RULE = Adapter.from_bytes(SMALL_ENGLISH.adapter.read_bytes()).rule
WIDTH = 64
CENTRES = unit(np.eye(WIDTH)[1:9] + 0.6 * np.eye(WIDTH)[0])  # the senses of one word have something in common
AXIS = Periods(1900, 10, 10)


def stored(points):
    return np.rint(127 * points / np.abs(points).max(axis=1, keepdims=True)).astype(np.int8)


def planted(senses, years, seed=0, centres=CENTRES):
    """Snippets in which use n lies near `centres[senses[n]]`."""
    noise = np.random.default_rng(seed).normal(0, 0.5 / WIDTH**0.5, (len(senses), WIDTH))
    snippets = Snippets.of([[f"word{sense}", "common"] for sense in senses], years)
    return replace(snippets, vectors=stored(centres[senses] + noise), space=SenseSpace(RULE))


def spread(count):
    return np.linspace(1900, 1999, count).astype(int)


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_the_rule_finds_how_many_senses_were_planted(count):
    truth = np.arange(300) % count
    model = fit(planted(truth, spread(300)), AXIS)
    assert model.senses == len(set(zip(truth, model.likeliest, strict=True))) == count
    assert model.stability.min() > 0.9 and np.allclose(model.phi, 1 / count, atol=0.05)


def test_two_topics_of_one_meaning_stay_one_sense_however_many_uses_show_them():
    topics = unit(CENTRES[0] + 0.15 * np.eye(WIDTH)[10:12])
    assert fit(planted(np.arange(4000) // 2000, spread(4000), centres=topics), AXIS).senses == 1


@pytest.mark.parametrize("later", [200, 20_000])
def test_a_sense_that_fills_a_thin_period_survives_a_later_flood(later):
    years = [1905] * 8 + [1995] * later
    model = fit(planted([1] * 8 + [0] * later, years), AXIS)
    assert model.counts[[0, -1]].tolist() == [[0, 8], [later, 0]]


@settings(max_examples=25)
@given(st.lists(st.integers(0, 7), min_size=5, max_size=40), st.sampled_from(["auto", 2, 6]))
def test_no_sense_has_one_use_or_none(truth, senses):
    model = fit(planted(truth, spread(len(truth))), AXIS, FitOptions(senses))
    assert np.bincount(model.likeliest, minlength=model.senses).min() >= 2
    assert np.allclose(model.probabilities.sum(axis=1), 1) and (model.lower <= model.upper).all()


def test_reprints_of_one_sentence_are_one_sense():
    snippets = planted([0] * 30, spread(30))
    assert fit(replace(snippets, vectors=snippets.vectors[[0] * 30]), AXIS).senses == 1


def test_a_fixed_number_of_senses_gives_up_the_rare_one_first():
    truth = np.array([0] * 100 + [1] * 100 + [2] * 8)
    found = fit(planted(truth, np.random.default_rng(0).permutation(spread(208))), AXIS, FitOptions(2)).likeliest
    assert len(set(found[:100])) == len(set(found[100:200])) == 1 and found[0] != found[100]


def test_senses_that_are_asked_for_stay_apart_although_the_rule_would_join_them():
    near = unit(CENTRES[0] + 0.25 * np.eye(WIDTH)[10:12])
    truth = np.arange(300) % 5 // 4
    snippets = planted(truth, spread(300), centres=near)
    assert fit(snippets, AXIS).senses == 1
    assert np.mean(fit(snippets, AXIS, FitOptions(2)).likeliest == truth) > 0.95


def test_a_doubtful_early_use_is_a_candidate_and_not_the_first_attestation():
    between = unit(np.vstack([CENTRES[:2], CENTRES[1] + 0.8 * np.eye(WIDTH)[20]]))
    years = [*spread(100), 1910, *range(1960, 2000)]
    model = fit(planted([0] * 100 + [2] + [1] * 40, years, centres=between), AXIS)
    found = attestations(model)[1]
    assert model.likeliest[100] == 1 and found.candidates[0] == 100 and 1960 <= years[found.first] < 1965
    assert attestations(model, secure_uses(model) | (np.arange(141) == 100))[1].first == 100
