"""The two `change` formulas, against values worked out by hand, plain loops and planted truth."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from scan_core.change.distance import vector_change, window_change
from scan_core.targets.snippets import Snippets


def sides(earlier, later):
    first = np.arange(earlier + later) < earlier
    return first, ~first


def uses(vectors, **columns):
    count = len(columns.get("read", vectors))
    return replace(Snippets.of([["word"]] * count, [0] * count), vectors=np.array(vectors), **columns)


def drawn(rng, earlier, later, count):
    """A word with `count` uses in each span, whose meanings have these shares there."""
    meanings = np.concatenate([rng.choice(len(shares), count, p=shares) for shares in (earlier, later)])
    return uses(np.eye(16)[meanings] + rng.normal(0, 0.1, (2 * count, 16)))


def test_vector_change_by_hand():
    old, new = np.eye(2)
    assert vector_change(uses([old] * 40), *sides(20, 20)) == 0
    assert vector_change(uses([old, new] * 1000), *sides(1000, 1000)) == 0
    assert vector_change(uses([old] * 1980 + [new] * 1980), *sides(1980, 1980)) == pytest.approx(0.99 / 1.02, abs=1e-3)
    # Half of the pairs differ, and half of that distance is shift: across 0.5, and within 0 and 0.5.
    half = uses([old] * 2970 + [new] * 990)
    assert vector_change(half, *sides(1980, 1980)) == pytest.approx(0.5 * 0.5 / 0.52 * 0.99, abs=1e-3)


@pytest.mark.parametrize(("earlier", "later"), [(1, 1), (2, 9), (10, 7)])
def test_vector_change_is_what_loops_over_pairs_give(earlier, later):
    vectors = np.random.default_rng(earlier).uniform(0.1, 1, (earlier + later, 5))
    points = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    before, after = points[:earlier], points[earlier:]
    distance = np.mean([1 - a @ b for a in before for b in after])
    centre = (before.mean(axis=0) + after.mean(axis=0)) / 2
    parts = [(centre - a) / earlier for a in before] + [(b - centre) / later for b in after]
    products = np.array([a @ b for a, b in combinations(parts, 2)]) / distance
    trust = 0.02**2 / (0.02**2 + products @ products)
    shift = max(trust * products.sum() + (1 - trust) * 0.08, 0)
    documents = 2 / (1 / earlier + 1 / later)
    expected = distance * shift / (shift + 0.02) * documents / (documents + 20)
    assert vector_change(uses(vectors), *sides(earlier, later)) == pytest.approx(expected, abs=1e-5)
    assert vector_change(uses(vectors), *sides(earlier, later)[::-1]) == pytest.approx(expected, abs=1e-5)


def test_a_birth_outranks_stable_words_of_several_meanings_whether_they_are_common_or_rare():
    rng = np.random.default_rng(0)
    born = vector_change(drawn(rng, [1, 0], [0.6, 0.4], 400), *sides(400, 400))
    common, rare = (
        [vector_change(drawn(rng, [1 / 3] * 3, [1 / 3] * 3, count), *sides(count, count)) for _ in range(20)]
        for count in (400, 10)
    )
    assert born > max(common + rare) and np.median(common) < 0.02


def test_the_uses_of_one_document_are_no_more_evidence_than_one():
    word = drawn(np.random.default_rng(0), [0.5, 0.5], [0.5, 0.5], 40)
    bursts = word.take(np.repeat(np.arange(80), 10))
    assert vector_change(bursts, *sides(400, 400)) == pytest.approx(vector_change(word, *sides(40, 40)), abs=1e-5)


def test_two_long_documents_can_be_compared():
    rng = np.random.default_rng(0)
    changed, stable = (
        vector_change(replace(drawn(rng, before, [0.5, 0.5], 400), documents=np.repeat([0, 1], 400)), *sides(400, 400))
        for before in ([1, 0], [0.5, 0.5])
    )
    assert changed > 0.15 and stable < 0.03


def test_vector_change_goes_by_the_random_sample_and_its_weights():
    old, new, odd = np.eye(3)
    # The later span has 3,000 new uses and 1,000 old ones. Of each kind 200 were drawn, and 20 odd ones read besides.
    counts = [200, 3800, 200, 200, 20, 3580]
    sampled = uses(
        np.repeat([old, new, old, odd], [200, 200, 200, 20], axis=0),
        read=np.repeat([True, False, True, True, True, False], counts),
        weights=np.repeat([20, 0, 15, 5, 0, 0], counts),
    )
    whole = uses(np.repeat([old, new, old], [4000, 3000, 1000], axis=0))
    assert vector_change(sampled, *sides(4000, 4000)) == pytest.approx(
        vector_change(whole, *sides(4000, 4000)), abs=0.03
    )


def test_window_change_by_hand():
    word = Snippets.of([["cheese", "the"]] * 20 + [["click", "the"]] * 20, [0] * 40)
    assert word.bags.vocabulary == ["cheese", "click", "the"]
    counts = np.array([1, 1, 9])
    # Only "the" is shared across the spans. Its squared weight is 1/9, against 1 for each of the others.
    assert window_change(word, counts, *sides(20, 20)) == pytest.approx(0.9 / 2)  # 20 documents count half
    is_even = np.arange(40) % 2 == 0
    assert window_change(word, counts, is_even, ~is_even) == 0
    assert window_change(word.take(np.array([0, 39])), counts, *sides(1, 1)) == 0


def test_words_that_only_one_document_repeats_are_no_change():
    word = Snippets.of([["the", f"own{number}"] for number in range(40)], [0] * 40).take(np.repeat(np.arange(40), 5))
    assert window_change(word, np.ones(41), *sides(100, 100)) == pytest.approx(0, abs=1e-6)
