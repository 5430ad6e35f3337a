"""A retraining changes the last model's senses only on evidence."""

from dataclasses import replace

import numpy as np
import pytest

from scan_core import FitOptions, fit
from scan_core.senses.deletion import without_documents
from scan_core.senses.holding import held
from scan_core.senses.start import Start
from scan_core.senses.storage import model_from_bytes, model_to_bytes, start_in
from scan_core.senses.tree import Branch, ancestors, flat
from tests.core.test_meanings import AXIS, planted

YEARS = np.random.default_rng(0).integers(1900, 2000, 400)
TWO = np.arange(400) % 3 // 2


def first(count, truth=TWO):
    return planted(truth, YEARS).take(np.arange(count))


def are_alike(some, others):
    return len(set(zip(some, others, strict=True))) == len(set(some)) == len(set(others))


@pytest.fixture(scope="module")
def two():
    return fit(first(200), AXIS)


@pytest.fixture(scope="module")
def one(two):
    """A start that a fresh fit would not find."""
    return replace(two.start, senses=np.zeros(200, np.int64), tree=flat(1))


def test_a_few_more_uses_do_not_divide_a_sense_but_many_do_in_however_many_steps(one):
    start, counts = one, []
    for uses in (202, 260, 330):
        model = fit(first(uses), AXIS, start=start)
        start = model_from_bytes(model_to_bytes(model)).start
        counts.append(model.senses)
    assert counts == [1, 1, 2] and are_alike(model.likeliest, TWO[:330]) and not start.is_later.any()


def test_senses_that_a_fresh_fit_would_join_are_kept_and_get_their_new_uses():
    near = planted([0] * 400, YEARS)
    near.vectors[TWO == 1, 20] = 40
    before = fit(near.take(np.arange(380)), AXIS, FitOptions(2))
    start = replace(before.start, tree=(Branch(), Branch("usage", 0)))
    assert fit(near, AXIS).senses == 1
    model = fit(near, AXIS, start=start)
    assert model.tree == start.tree and np.array_equal(model.likeliest[:380], before.likeliest)
    assert np.mean(model.likeliest[380:] == TWO[380:]) >= 0.9
    assert np.allclose(model.phi[:, 1], model.counts[:, 1] / model.counts.sum(axis=1), atol=0.06)


def test_new_uses_of_a_new_meaning_make_a_sense_and_leave_the_others_alone(one):
    truth = np.where(np.arange(400) < 200, TWO, 2)
    model = fit(first(215, truth), AXIS, start=one)
    assert model.likeliest.tolist() == [0] * 200 + [1] * 15


@pytest.mark.parametrize("is_held", [False, True])
def test_following_its_own_start_gives_the_same_model(two, one, is_held):
    model = fit(first(210), AXIS, start=one if is_held else two.start)
    blob = model_to_bytes(model)
    assert model_to_bytes(fit(first(210), AXIS, start=model_from_bytes(blob).start)) == blob


def test_a_model_that_had_a_deleted_document_leaves_no_start(two):
    deleted = np.array([7])
    assert start_in(model_to_bytes(two), deleted + 1000) and not start_in(model_to_bytes(two), deleted)
    assert not start_in(model_to_bytes(without_documents(two, deleted, FitOptions())), deleted)


@pytest.mark.parametrize("seed", range(12))
def test_any_start_leaves_a_tree_whose_senses_have_uses_and_then_stays(two, seed):
    rng = np.random.default_rng(seed)
    count = rng.integers(1, 6)
    tree = (Branch(), *(Branch("usage", int(rng.integers(sense))) for sense in range(1, count)))
    senses = np.where(rng.random(200) < rng.random(), two.start.senses % count, rng.integers(count, size=200))
    is_later = rng.random(200) < rng.random(count)[senses] ** 2
    model = held(
        two, Start(two.start.spots + (rng.integers(60) << 32), senses, tree, two.start.is_read, is_later), FitOptions()
    )
    assert np.array_equal(model.likeliest, model.start.senses) and model.counts.sum(axis=0).min() >= 2
    assert all(sense not in ancestors(model.tree, sense) for sense in range(model.senses))
    assert np.array_equal(held(two, model.start, FitOptions()).likeliest, model.likeliest)
