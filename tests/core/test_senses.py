import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment, minimize
from scipy.special import log_softmax, softmax

from scan_core import FitOptions, InputError, Periods, Priors, Span, fit, model_from_bytes, model_to_bytes, simulate
from scan_core.change.relevance import relevance
from scan_core.senses.engines.shares import draw_logits, fit_logits
from scan_core.senses.engines.smoothing import smooth_words
from scan_core.senses.options import steps_a_stretch


def share_error(model, truth):
    errors = np.abs(model.phi[:, :, None] - truth.phi[:, None]).mean(axis=0)
    return errors[linear_sum_assignment(errors)].mean()


@pytest.fixture(scope="module")
def model():
    truth = simulate(uses_per_period=60)
    return fit(truth.snippets, truth.periods, FitOptions(senses=3))


def mode(energy, shape):
    return minimize(lambda x: energy(x.reshape(shape)), np.zeros(np.prod(shape)), tol=1e-10).x.reshape(shape)


@pytest.mark.parametrize("seed", range(4))
def test_planted_shares_are_recovered(seed):
    truth = simulate(seed=seed)
    assert share_error(fit(truth.snippets, truth.periods, FitOptions(senses=3)), truth) < 0.05


def test_share_logits_are_the_posterior_mode_and_their_draws_have_its_curvature():
    counts = np.array([[30.0, 5, 1], [0, 0, 0], [4, 20, 9], [1, 2, 40]])
    priors = Priors()
    logits, precision = fit_logits(counts, priors)

    def energy(x):
        walk = precision * (np.diff(x, axis=0) ** 2).sum() + (x[0] ** 2).sum() / priors.first_variance
        return walk / 2 - (counts * log_softmax(x, axis=1)).sum()

    assert logits == pytest.approx(mode(energy, counts.shape), abs=1e-3)
    steps = np.eye(counts.size).reshape(-1, *counts.shape) * 1e-3
    hessian = [
        [(energy(logits + a + b) - energy(logits + a) - energy(logits + b) + energy(logits)) / 1e-6 for a in steps]
        for b in steps
    ]
    draws = draw_logits(logits, counts[None], precision, priors.first_variance, np.random.default_rng(0))
    contrast = np.zeros(counts.size)
    contrast[3:5] = 1, -1
    expected = np.sqrt(contrast @ np.linalg.inv(hessian) @ contrast)
    assert (draws[:, 1, 0] - draws[:, 1, 1]).std() == pytest.approx(expected, rel=0.12)


def test_smoothed_words_are_the_posterior_mode():
    counts = np.random.default_rng(0).poisson([[90, 2, 0, 9], [0, 0, 0, 0], [20, 40, 0, 9], [2, 70, 6, 9]]).astype("f")
    prior = np.full(4, 0.3)
    seen = counts + counts.sum(axis=1, keepdims=True) / counts.sum() * prior
    best = mode(lambda x: 10 * (np.diff(x, axis=0) ** 2).sum() / 2 - (seen * log_softmax(x, axis=1)).sum(), seen.shape)
    smoothed = smooth_words(counts[None], prior, 10 / steps_a_stretch(4))
    assert smoothed[:, 0] == pytest.approx(softmax(best, axis=1), rel=0.04)


def test_a_model_survives_storage(model):
    again = model_from_bytes(model_to_bytes(model))
    assert np.array_equal(again.phi, model.phi)
    assert np.array_equal(again.counts, model.counts)
    assert np.allclose(again.psi, model.psi, rtol=0.02)
    assert np.allclose(again.probabilities, model.probabilities, atol=1e-4)
    assert again.snippets.bags[7] == model.snippets.bags[7]
    with pytest.raises(InputError):
        model_from_bytes(b"something else")


@pytest.mark.parametrize(("senses", "periods"), [(1, Periods(1800, 10, 10)), (3, Periods(1800, 100, 1))])
def test_one_sense_and_one_period_fit(senses, periods):
    fitted = fit(simulate(uses_per_period=20).snippets, periods, FitOptions(senses=senses))
    assert fitted.phi.shape == (periods.count, senses)
    assert fitted.phi.sum(axis=1) == pytest.approx(1)
    assert fitted.psi.sum(axis=2) == pytest.approx(1, abs=1e-4)


def test_relevance_is_equation_4(model):
    words = [*model.vocabulary[3:9], "unseen"]
    uses = [
        np.sum((model.snippets.dates.years >= a) & (model.snippets.dates.years <= b))
        for a, b in ((1875, 1879), (1880, 1889))
    ]
    expected = [
        sum(n * model.psi[t, k, w] for t, n in zip((7, 8), uses, strict=True) for w in range(3, 9)) / sum(uses)
        for k in range(3)
    ]
    assert relevance(model, words, Span(1875, 1889)) == pytest.approx(expected, rel=1e-5)
