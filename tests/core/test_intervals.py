"""Shares and dates of change must not depend on the grain of time, nor take a burst of uses for many."""

from dataclasses import replace

import numpy as np
import pytest

from scan_core import (
    Document,
    FitOptions,
    Index,
    Periods,
    Snippets,
    extract_snippets,
    fit,
    model_from_bytes,
    model_to_bytes,
    simulate,
)
from scan_core.change.turns import birth_or_death
from scan_core.days import Dates, year_of
from scan_core.senses.engines.bursts import use_weights
from scan_core.senses.engines.timing import UndatedSenses, timed_model
from tests import corpora

CENTURY = Periods(1900, 10, 10)


def given(years, has_sense, documents=None, authors=None):
    """A model of uses whose senses are all but certain. Sense 0 is that of `has_sense`."""
    chances = np.where(has_sense, 0.999, 0.001)
    versions = np.broadcast_to(np.stack([chances, 1 - chances], axis=1), (8, len(chances), 2))
    uses = Snippets.of([["word"]] * len(years), years)
    uses = replace(uses, documents=uses.documents if documents is None else documents, authors=authors)
    return timed_model(UndatedSenses(versions, versions, {}), uses, CENTURY, FitOptions(2), drop_empty=False)


def years_of_turn(model, born=True):
    return tuple(int(year_of(day)) for day in birth_or_death(model, 0, CENTURY.span, born))


@pytest.fixture(scope="module")
def coarse():
    truth = simulate(uses_per_period=40, vocabulary=100)
    return fit(truth.snippets, truth.periods, FitOptions(3))


def test_the_same_uses_at_two_grains_give_about_the_same_curves(coarse):
    fine = fit(coarse.snippets, Periods(1800, 1, 100), FitOptions(3))
    assert np.abs(fine.phi.reshape(10, 10, 3).mean(axis=1) - coarse.phi).mean() < 0.015
    assert (fine.upper - fine.lower).mean() == pytest.approx((coarse.upper - coarse.lower).mean(), rel=0.25)
    moves = [np.abs(model.psi[-1] - model.psi[0]).sum() for model in (fine, coarse)]
    assert moves[0] == pytest.approx(moves[1], rel=0.15)


def test_the_same_history_in_ten_months_gives_the_curve_of_ten_decades(coarse):
    months = Periods("2020-01", "1m", 10)
    days = months.middles[coarse.use_periods]
    model = fit(replace(coarse.snippets, dates=Dates.between(days, days)), months, FitOptions(3))
    assert model.phi == pytest.approx(coarse.phi, abs=0.01)


@pytest.mark.parametrize("source", ["document", "author"])
def test_a_source_that_repeats_itself_does_not_narrow_the_shares(source):
    has_sense = np.random.default_rng(0).random(100) < 0.5
    years = np.arange(1900, 2000)
    once = given(years, has_sense)
    repeats = np.repeat(np.arange(100), 10)
    often = given(years[repeats], has_sense[repeats], **{f"{source}s": repeats})
    assert (often.upper - often.lower).mean() == pytest.approx((once.upper - once.lower).mean(), rel=0.1)


def test_uses_that_only_share_a_document_keep_their_weight():
    has_sense = np.random.default_rng(0).random(2000) < 0.5
    documents = np.arange(2000) // 5
    model = given(1900 + documents // 4, has_sense, documents)
    assert use_weights(model.snippets, model.undated).mean() > 0.85


def test_a_share_stays_one_of_uses_when_one_sense_comes_in_longer_documents():
    documents = np.repeat(np.arange(400), np.tile([9, 1], 200))
    assert given(1900 + documents // 4, documents % 2 == 0, documents).phi[:, 0] == pytest.approx(0.9, abs=0.02)


@pytest.mark.parametrize("engine", ["gibbs", "independent"])
def test_the_other_engines_allow_for_bursts_too(engine):
    truth = simulate(2, periods=3, uses_per_period=20, vocabulary=40)
    bursts = truth.snippets.take(np.repeat(np.arange(60), 9))
    options = FitOptions(2, engine, iterations=200)
    together, apart = (
        fit(uses, truth.periods, options) for uses in (bursts, replace(bursts, documents=np.arange(540)))
    )
    assert (together.upper - together.lower).mean() > 2 * (apart.upper - apart.lower).mean()


def test_intervals_hold_about_nine_times_in_ten_when_uses_come_in_bursts():
    rng = np.random.default_rng(0)
    shares_held = []
    births_held = []
    for _ in range(60):
        documents = np.repeat(np.arange(100), rng.geometric(0.1, 100))
        years = 1900 + documents
        draws = np.where(rng.random(len(years)) < 0.8, rng.random(100)[documents], rng.random(len(years)))
        shares = np.linspace(*rng.uniform(0.1, 0.9, 2), 100)
        model = given(years, draws < shares[documents], documents)
        truth = shares.reshape(10, 10).mean(axis=1)
        shares_held.append((model.lower[:, 0] <= truth) & (truth <= model.upper[:, 0]))
        birth = rng.integers(1930, 1970)
        _, lower, upper = years_of_turn(given(years, (draws < 0.4) & (years >= birth), documents))
        births_held.append(lower <= birth <= upper)
    assert 0.85 <= np.mean(shares_held) <= 0.98
    assert np.mean(births_held) >= 0.85


def test_a_births_interval_reaches_back_to_a_sure_use_before_a_burst():
    years = np.repeat(np.arange(1900, 2000), 20)
    places = np.tile(np.arange(20), 100)
    has_sense = (years == 1944) & (places == 0) | (years >= 1950) & (years % 3 == 0) & (places < 10)
    _, lower, upper = years_of_turn(given(years, has_sense, documents=years))
    assert 1920 < lower <= 1944 <= upper <= 1950


def test_a_word_that_came_and_went_with_its_sense_may_have_gone_unseen_for_a_while():
    years = np.arange(1940, 1961, 2)
    model = given(years, np.ones(len(years), bool))
    born, died = years_of_turn(model), years_of_turn(model, born=False)
    assert 1930 < born[1] < 1938 and (born[0], born[2]) == (1940, 1940)
    assert died[0] == 1961 and 1963 < died[2] < 1970


def test_a_stored_model_knows_which_uses_share_an_author():
    records = corpora.mouse()[:40]
    records[0] = records[0] | {"author": None}
    model = fit(extract_snippets(Index.build(map(Document.from_record, records)), "mouse"), options=FitOptions(1))
    uses = model_from_bytes(model_to_bytes(model)).snippets
    names = np.array([records[document]["author"] or "" for document in uses.documents])
    assert np.array_equal(uses.authors[:, None] == uses.authors, names[:, None] == names)
    assert np.array_equal(uses.authors < 0, names == "")
