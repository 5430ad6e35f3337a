from itertools import combinations, pairwise

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge
from sklearn.svm import LinearSVC

from scan_core import Document, FitOptions, Index, Periods, Pipeline, Span, Target, extract_snippets, fit, simulate
from scan_core.dating.accuracy import HeldOut
from scan_core.dating.answers import DatingQuery, answer
from scan_core.dating.axis import Axis
from scan_core.dating.calibration import Estimates
from scan_core.dating.dater import Dater
from scan_core.dating.grams import Features
from scan_core.dating.holdout import folds_of
from scan_core.dating.linear import fit_linear
from scan_core.dating.rates import SIGNALS, Rates
from scan_core.dating.scan import SenseTable, WordTable
from scan_core.dating.sections import stretch_bounds
from scan_core.dating.texts import Texts
from scan_core.dating.training import dater_axis, dater_periods, train_dater
from scan_core.days import Dates
from tests import corpora


def test_a_mention_scores_equation_10():
    truth = simulate(2, uses_per_period=50)
    model = fit(truth.snippets, truth.periods, FitOptions(2))
    words = [model.vocabulary[at] for at in (9, 1, 5, 5)]
    text = "{} unseen {} target {} {} unseen".format(*words)  # the first word lies outside the window
    table = SenseTable.of([WordTable.of("target", 2, model, truth.periods)])
    scores, senses = table.read(Texts([text], Pipeline("verbatim")))
    joint = model.phi * model.psi[:, :, 1] * model.psi[:, :, 5] ** 2
    expected = np.log(joint.sum(axis=1))
    assert scores[3] == pytest.approx(expected - expected.mean(), abs=0.07)
    assert senses.tolist() == [-1, -1, -1, joint.sum(axis=0).argmax(), -1, -1, -1]


@pytest.mark.parametrize("hinge", [False, True])
def test_the_linear_fits_agree_with_scikit_learn(hinge):
    rng = np.random.default_rng(0)
    present = rng.random((60, 25)) < 0.3
    weights = rng.uniform(1, 3, 25).astype("f")
    vectors = present * weights / np.linalg.norm(present * weights, axis=1, keepdims=True)
    labels = rng.integers(3, size=60)
    sparse = csr_array(present)
    targets = 2 * np.eye(3, dtype="f")[labels] - 1
    found = fit_linear(Features(sparse.indices, sparse.indptr), np.arange(60), weights, targets, 0.5, hinge, passes=100)
    svm = LinearSVC(C=1, fit_intercept=False, tol=1e-8)
    ridge = Ridge(0.5, fit_intercept=False)
    expected = svm.fit(vectors, labels) if hinge else ridge.fit(vectors, targets)
    assert found == pytest.approx(expected.coef_.T, abs=1e-3)


def test_an_author_is_held_out_whole():
    index = Index.build(map(Document.from_record, corpora.mouse()))
    axis = dater_axis(index, dater_periods(index, None))
    folds, held = folds_of(index, axis, "auto", 0)
    assert held == "author" and all(len(set(folds[index.authors == author])) == 1 for author in set(index.authors))
    assert set(folds) == set(range(5)) and folds_of(index, axis, "document", 0)[1] == "document"


@pytest.mark.parametrize(("days", "held"), [(400, "day"), (40, "document")])
def test_without_authors_a_days_documents_are_held_out_together(days, held):
    dates = every("2018", "2023", 1825 // days) * 2
    index = Index.build({"id": at, "text": "A story.", "date": date} for at, date in enumerate(dates))
    folds, kept_together = folds_of(index, dater_axis(index, dater_periods(index, "3m")), "auto", 0)
    assert kept_together == held
    assert (folds[: len(dates) // 2] == folds[len(dates) // 2 :]).all() == (held == "day")


def test_one_table_of_rates_gives_what_their_signals_do():
    rng = np.random.default_rng(0)
    present = rng.random((7, 40)) < 0.4
    sparse = csr_array(present)
    rates = Rates(rng.normal(size=(40, 5)).astype("f"), rng.integers(12, size=40))
    sums = rates.sums(Features(sparse.indices, sparse.indptr))
    of_pairs = present * (rates.bands // 4 == 1)
    assert sums[:, 2] == pytest.approx(present * (rates.bands == 2) @ rates.logs, abs=1e-4)
    assert sums[:, 14] == pytest.approx(of_pairs @ np.minimum(rates.logs, 0) ** 2, abs=1e-4)
    smoothers = rng.normal(size=(len(SIGNALS), 5, 5)).astype("f")
    assert present @ rates.blended(smoothers) == pytest.approx(np.einsum("nsa,sab->nb", sums, smoothers), abs=1e-3)


@pytest.mark.parametrize("seed", range(5))
def test_stretches_are_the_cheapest_of_all_cuts(seed):
    rng = np.random.default_rng(seed)
    logits = -np.abs(np.arange(6) - np.repeat(rng.integers(6, size=3), 4)[:, None]) * 4 + rng.normal(size=(12, 6))
    costs = np.clip(logits.max(axis=1, keepdims=True) - logits - 3, 0, 5)

    def cost(bounds):
        return sum(costs[first:stop].sum(axis=0).min() + 10 for first, stop in pairwise(bounds))

    cuts = (inner for count in range(5) for inner in combinations(range(1, 12), count))
    assert cost(stretch_bounds(logits)) == pytest.approx(min(cost([0, *inner, 12]) for inner in cuts))


def drifting(count, seed, signal=True):
    """Texts whose words each have their own years."""
    rng = np.random.default_rng(seed)
    years = rng.integers(1800, 1900, count)
    centres = years if signal else rng.permutation(years)
    return [" ".join(f"w{number}" for number in rng.normal(year, 25, 12).astype(int) // 3) for year in centres], years


def trained(texts, years):
    records = [
        {"id": at, "text": text, "date": int(year)} for at, (text, year) in enumerate(zip(texts, years, strict=True))
    ]
    index = Index.build(map(Document.from_record, records))
    periods = Periods(1800, 5, 20)
    options = FitOptions(2)
    models = (
        (w, 5, fit(extract_snippets(index, Target.of_term(w)), periods, options)) for w in index.most_frequent(30)
    )
    return train_dater(index, lambda numbers: ((at, texts[at]) for at in numbers), periods, models, options)


def test_every_method_is_accurate_and_calibrated_on_new_text_after_storage():
    dater = Dater.from_bytes(trained(*drifting(1200, 0))[0].to_bytes(), Pipeline())
    texts, years = drifting(500, 1)
    for method in ("scan", "svm", "svm_senses", "ensemble"):
        found = answer(dater, method, [DatingQuery(text) for text in texts], force=True)
        lower, year, upper, truth = np.array(
            [(a.lower.start, a.date.start, a.upper.end, y) for a, y in zip(found, years, strict=True) if a.date]
        ).T
        assert len(year) > 450  # it may not get its accuracy by abstaining
        assert np.abs(year - truth).mean() < (7 if method == "ensemble" else 12)
        assert 0.72 < np.mean((lower <= truth) & (truth <= upper)) < 0.88


def test_held_out_error_has_no_leak_of_the_date():
    _, held_out = trained(*drifting(600, 0, signal=False))
    errors = {method: held_out.accuracy(method).mean_error for method in held_out.answers}
    assert min(errors.values()) > 0.93 * errors["constant"]


def test_accuracy_is_given_in_all_and_by_period():
    answers = Estimates(lower=np.array([0, 0, 2]), median=np.full(3, 2), upper=np.full(3, 2))
    span = Span(1900, 1903)
    axis = Axis.of(span, Periods.covering(span))
    accuracy = HeldOut("author", span, axis, Dates.of_years([1900, 1902, 1903]), {"scan": answers}, [], 3).accuracy(
        "scan"
    )
    assert (accuracy.mean_error, accuracy.median_error, accuracy.coverage, accuracy.mean_width) == (1, 1, 0.667, 2.3)
    assert [period.mean_error for period in accuracy.periods] == [2, None, 0, 1]


def every(start, stop, days):
    return np.arange(np.datetime64(start, "D"), np.datetime64(stop, "D"), days).astype(str).tolist()


@pytest.mark.parametrize(
    ("dates", "interval", "periods", "step"),
    [
        (every("1900", "2000", 100), None, "2y", "1y"),
        (range(2018, 2023), None, "1y", "1y"),
        (every("2010-09", "2022", 365), None, "1y", "1y"),
        (every("2018", "2023", 10), None, "1m", "1m"),
        (every("2010", "2023", 30), None, "3m", "1m"),
        ([f"{year}-Q{quarter}" for year in range(2018, 2023) for quarter in "1234"], None, "3m", "3m"),
        (every("2020", "2021", 30), None, "1m", "1m"),
        (every("2020", "2021", 3), None, "1w", "1w"),
        (every("2020", "2021", 3), "4w", "4w", "1w"),
        (every("2020-03", "2020-04", 1), None, "1d", "1d"),
    ],
)
def test_the_axis_is_as_fine_as_the_span_and_the_dates_call_for(dates, interval, periods, step):
    index = Index.build({"text": "A story.", "date": date} for date in dates)
    axis = dater_axis(index, dater_periods(index, interval))
    assert (str(axis.periods.interval), str(axis.step)) == (periods, step)
