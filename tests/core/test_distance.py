"""The two `change` formulas, pinned to values worked out by hand and to plain loops."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scan_core.change.distance import vector_change, window_change
from scan_core.targets.snippets import Bags, Snippets


def sides(earlier, later):
    first = np.arange(earlier + later) < earlier
    return first, ~first


def uses(vectors, **columns):
    count = len(columns.get("read", vectors))
    return replace(Snippets.of([["word"]] * count, [0] * count), vectors=np.array(vectors), **columns)


def test_vector_change_by_hand():
    old = [1, 0]
    new = [0, 1]
    assert vector_change(uses([old, old, old, old]), *sides(2, 2), 0.5) == 0
    assert vector_change(uses([old, old, new, new]), *sides(2, 2), 0.5) == 1
    # Across the spans, half of the pairs differ. Within them, none does and all do: 0.5 - 0.5 × 0.5.
    assert vector_change(uses([old, old, old, new]), *sides(2, 2), 0.5) == pytest.approx(0.25)


@given(st.integers(2, 9), st.integers(2, 9), st.integers(0, 99))
def test_vector_change_is_the_distance_across_less_half_of_that_within(earlier, later, seed):
    vectors = np.random.default_rng(seed).uniform(0.1, 1, (earlier + later, 5))

    def mean_distance(pairs):
        return np.mean([1 - a @ b / np.linalg.norm(a) / np.linalg.norm(b) for a, b in pairs])

    before = vectors[:earlier]
    after = vectors[earlier:]
    within = (mean_distance(combinations(before, 2)) + mean_distance(combinations(after, 2))) / 2
    expected = mean_distance(product(before, after)) - within / 2
    assert vector_change(uses(vectors), *sides(earlier, later), 0.5) == pytest.approx(expected, abs=1e-5)
    assert vector_change(uses(vectors), *sides(earlier, later)[::-1], 0.5) == pytest.approx(expected, abs=1e-5)


def test_vector_change_goes_by_the_random_sample_and_its_weights():
    old, new, odd = np.eye(3)
    # The later span has 300 new uses and 100 old ones. Of each kind 20 were drawn, and 20 odd ones were read besides.
    counts = [20, 380, 20, 20, 20, 340]
    sampled = uses(
        np.repeat([old, new, old, odd], 20, axis=0),
        read=np.repeat([True, False, True, True, True, False], counts),
        weights=np.repeat([20, 0, 15, 5, 0, 0], counts),
    )
    whole = uses(np.repeat([old, new, old], [400, 300, 100], axis=0))
    assert vector_change(sampled, *sides(400, 400), 0.5) == pytest.approx(
        vector_change(whole, *sides(400, 400), 0.5), abs=0.01
    )


def test_window_change_by_hand():
    bags = Bags.of([["cheese", "the"], ["cheese", "the"], ["click", "the"], ["click", "the"]])
    assert bags.vocabulary == ["cheese", "click", "the"]
    # Only "the" is shared across the spans. Its squared weight is 1/9, against 1 for each of the others.
    assert window_change(bags, np.array([1, 1, 9]), *sides(2, 2)) == pytest.approx(0.9)
    assert window_change(bags, np.array([1, 1, 9]), np.array([1, 0, 1, 0], bool), np.array([0, 1, 0, 1], bool)) == 0
