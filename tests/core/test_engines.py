from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy import stats
from scipy.special import gammaln, softmax

from scan_core import FitOptions, Periods, Priors, Snippets, fit, model_from_bytes, model_to_bytes, simulate
from scan_core.progress import no_progress
from scan_core.senses.engines import chains, gibbs
from scan_core.senses.engines.truncated import truncated_normal
from scan_core.senses.options import steps_a_stretch
from scan_core.targets.snippets import Bags
from tests.core.test_senses import share_error


@pytest.mark.parametrize("bounds", [(-np.inf, 1), (-0.2, 0.4), (0.1, np.inf), (3, 9), (-8.1, -8), (-3, 2), (-9, -2)])
def test_truncated_normals_have_their_distribution(bounds):
    rng = np.random.default_rng(0)
    draws = [truncated_normal(rng, *map(float, bounds)) for _ in range(4000)]
    assert stats.kstest(draws, stats.truncnorm(*bounds).cdf).pvalue > 0.001


def test_gibbs_passes_the_geweke_test():
    """Alternating a step of the sampler with fresh data must leave the prior as it is."""
    rng = np.random.default_rng(0)
    priors = Priors(
        word_precision=2 / steps_a_stretch(3), share_precision_rate=3 * steps_a_stretch(3), first_variance=1
    )
    groups = np.array([0, 0, 1, 2, 2])
    bounds = np.arange(6) * 2

    def from_prior():
        precision = rng.gamma(priors.share_precision_shape, 1 / priors.share_precision_rate)
        step = (precision * steps_a_stretch(3)) ** -0.5
        shares = rng.normal(0, np.array([1, step, step])[:, None], (3, 2))
        words = rng.normal(0, np.array([1, 2**-0.5, 2**-0.5])[:, None], (2, 3, 3))
        return gibbs.State(shares.cumsum(axis=0), words.cumsum(axis=1), precision)

    def measures(state):
        x = state.share_logits
        y = state.word_logits
        phi = softmax(state.share_logits, axis=1)
        steps = (x[1, 0] - x[0, 0]) ** 2, (y[0, 2, 1] - y[0, 1, 1]) ** 2
        return state.share_precision, x[0, 0] ** 2, phi[2, 0] ** 2, (y[1, 2, 0] - y[1, 2, 1]) ** 2, y[0, 0, 0], *steps

    expected = np.array([measures(from_prior()) for _ in range(10_000)])
    state = from_prior()
    seen = []
    for _ in range(20_000):
        senses = (state.share_logits[groups] + rng.gumbel(size=(5, 2))).argmax(axis=1)
        words = (state.word_logits[senses, groups][:, None] + rng.gumbel(size=(5, 2, 3))).argmax(axis=2)
        bags = Bags("abc", words.ravel().astype(np.int32), bounds)
        gibbs.step(state, bags, groups, np.full(5, -1), priors, rng, redraw_precision=True)
        seen.append(measures(state))
    batches = np.reshape(seen, (40, 500, -1)).mean(axis=1)
    error = np.sqrt(batches.var(axis=0) / len(batches) + expected.var(axis=0) / len(expected))
    assert np.abs((batches.mean(axis=0) - expected.mean(axis=0)) / error).max() < 3.5


def test_the_short_chains_match_the_posterior_found_by_enumeration(monkeypatch):
    monkeypatch.setattr(chains, "RECORDED_ROUNDS", 200)
    bags = Bags.of(["aab", "ab", "cdd", "cd", "bc", "ad", ""])
    priors = Priors()
    counts = bags.matrix.toarray()
    beta = priors.word_concentration
    states = np.array([(0, *rest) for rest in product((0, 1), repeat=6)])
    logs = [
        sum(
            gammaln((state == k).sum() + priors.share_concentration)
            + gammaln(counts[state == k].sum(axis=0) + beta).sum()
            - gammaln(counts[state == k].sum() + 4 * beta)
            for k in (0, 1)
        )
        for state in states
    ]
    found = chains.run_chains(bags, 2, priors, np.array([0] + [-1] * 6), np.random.default_rng(0), no_progress)
    assert found.probabilities.mean(axis=0)[:, 1] == pytest.approx(softmax(logs) @ states, abs=0.025)


@pytest.mark.parametrize("senses", range(1, 6))
def test_auto_finds_the_planted_number_of_senses(senses):
    truths = [simulate(senses, seed=seed) for seed in range(3)]
    assert sum(fit(truth.snippets, truth.periods).senses == senses for truth in truths) >= 2


@pytest.mark.parametrize("engine", ["fast", "gibbs", "independent"])
def test_every_engine_recovers_shares_and_repeats_itself(engine):
    truth = simulate(2, periods=4, uses_per_period=400, vocabulary=100, word_spread=2.5)
    first, second = (fit(truth.snippets, truth.periods, FitOptions(2, engine, iterations=400)) for _ in range(2))
    assert share_error(first, truth) < 0.05
    assert (first.lower <= first.phi).all() and (first.phi <= first.upper).all() and first.stability.min() > 0.7
    assert model_to_bytes(first) == model_to_bytes(second)


def test_intervals_hold_the_true_share_about_nine_times_in_ten():
    held = []
    for seed in range(20):
        truth = simulate(2, uses_per_period=60, seed=seed)
        model = fit(truth.snippets, truth.periods, FitOptions(2))
        sense = np.bincount(model.likeliest[truth.senses == 0]).argmax()
        held += list((model.lower[:, sense] <= truth.phi[:, 0]) & (truth.phi[:, 0] <= model.upper[:, sense]))
    assert 0.82 < np.mean(held) < 0.97


def test_a_change_of_make_up_is_no_change_of_meaning_by_genre():
    rng = np.random.default_rng(0)
    years = np.repeat([1900, 1910], 400)
    law = rng.random(800) < np.where(years == 1900, 0.15, 0.85)
    legal = rng.random(800) < np.where(law, 0.9, 0.1)
    contexts = [[f"{kind}{word}" for word in rng.integers(20, size=8)] for kind in legal]
    snippets = Snippets.of(contexts, years, np.where(law, "law", "news").tolist())
    plain, held = (fit(snippets, Periods(1900, 10, 2), FitOptions(2, by_genre=by)) for by in (False, True))
    assert np.ptp(plain.phi[:, 0]) > 0.45 and np.ptp(held.phi[:, 0]) < 0.08
    assert model_from_bytes(model_to_bytes(held)).by_genre.phi.max(axis=2) == pytest.approx(0.9, abs=0.08)


def test_uses_past_the_cap_still_get_their_sense():
    truth = simulate(2, periods=3, uses_per_period=600)
    model = fit(truth.snippets, truth.periods, FitOptions(2, max_uses_per_period=150))
    assert model.diagnostics["uses_fitted"] == 450 and model.counts.sum() == 1800
    assert abs(np.mean(model.likeliest == truth.senses) - 0.5) > 0.42
    assert any("450 of 1,800" in warning for warning in model.warnings)


def test_anchored_uses_keep_their_senses_apart():
    truth = simulate(1, periods=2)
    model = fit(replace(truth.snippets, anchors=np.r_[0, 0, 1, 1, np.full(396, -1)]), truth.periods)
    assert model.likeliest[0] == model.likeliest[1] != model.likeliest[2] == model.likeliest[3]


def test_little_data_gives_a_warning():
    truth = simulate(uses_per_period=3)
    assert "too few" in fit(truth.snippets, truth.periods).warnings[0]
