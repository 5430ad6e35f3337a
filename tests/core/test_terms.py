import math
import random

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.stats import theilslopes
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics import mutual_info_score
from sklearn.naive_bayes import MultinomialNB

from scan_core import Document, Index, Periods, Target
from scan_core.categories.categoriser import Examples, Recipe, cross_validate
from scan_core.categories.classifiers import fit_classifier
from scan_core.categories.modification import (
    Modification,
    information_gains,
    odds_ratios,
    terms_to_modify,
    with_pseudo_terms,
)
from scan_core.days import Dates
from scan_core.periods import Interval
from scan_core.targets.uses import DocumentCounts, Uses
from scan_core.terms import search
from scan_core.terms.frequency import frequency
from scan_core.terms.lexicon import Lexicon
from scan_core.terms.trends import trends

WORDS = ["oak", "elm", "ash", "fir", "yew"]


def forest(seed):
    rng = random.Random(seed)
    texts = [
        (1900 + at % 6, rng.choices(WORDS, [1 + at % 6, 6 - at % 6, 2, 1, 1], k=rng.randint(4, 9))) for at in range(40)
    ]
    return texts, Index.build(
        Document.from_record({"id": at, "text": " ".join(w), "date": y}) for at, (y, w) in enumerate(texts)
    )


@pytest.mark.parametrize("seed", range(3))
def test_temporal_term_weighting_agrees_with_plain_code(seed):
    texts, index = forest(seed)

    def weight(word, year, words):
        peers = [other for when, other in texts if when == year]
        return word in words and words.count(word) * math.log(len(peers) / sum(word in peer for peer in peers))

    matches = search.Matches.of(index, [Uses.of(index, Target.of_term(word)).by_document for word in ("oak", "yew")])
    expected = [weight("oak", *text) + weight("yew", *text) for text in texts]
    scores = search.scores(index, matches, "ttw", search.slices(index))
    assert np.bincount(matches.rows, scores, len(texts)) == pytest.approx(expected)


@pytest.mark.parametrize("fit", ["least_squares", "robust"])
def test_slopes_agree_with_plain_code(fit):
    texts, index = forest(0)
    lexicon = Lexicon.of(index)
    years = range(1900, 1906)
    found = [
        item
        for rising in (True, False)
        for item in trends(lexicon, Periods(1900, 1, 6), index.alive, rising, None, fit, 1)
    ]
    assert {"oak", "elm", "oak oak"} <= {lexicon.name(item.unit) for item in found}
    for item in found:
        rates = []
        for year in years:
            of_year = [words for when, words in texts if when == year]
            uses = sum(" ".join(words).count(lexicon.name(item.unit)) for words in of_year)  # they do not overlap
            rates.append(1e6 * uses / sum(map(len, of_year)))
        assert item.slope == pytest.approx(
            theilslopes(rates, years)[0] if fit == "robust" else np.polyfit(years, rates, 1)[0]
        )


def test_the_interval_of_a_rate_holds_it_nine_times_in_ten_despite_bursts():
    index = Index.build(
        Document.from_record({"id": at, "text": "a " * 100, "date": 1500 + at // 60}) for at in range(18_000)
    )
    uses = np.random.default_rng(0).negative_binomial(0.5, 0.2, 18_000)  # two in a document of 100, on average
    periods = frequency(index, DocumentCounts(np.flatnonzero(uses), uses[uses > 0]), Periods(1500, 1, 300))
    assert 0.84 < np.mean([period.lower <= 20_000 <= period.upper for period in periods]) < 0.96


def test_odds_ratios_and_information_gain_on_a_worked_example():
    holding = np.array([[3.0], [1.0]])
    sizes = np.array([4.0, 8.0])
    p = 4 / 6
    q = 2 / 10
    assert odds_ratios(holding, sizes)[0, 0] == pytest.approx(p * (1 - q) / (q * (1 - p)))
    assert information_gains(holding, sizes)[0, 0] == pytest.approx(
        mutual_info_score(None, None, contingency=[[3, 1], [1, 7]])
    )


def test_naive_bayes_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    counts = rng.poisson(1, (50, 8)).astype("f")
    labels = rng.integers(3, size=50)
    expected = MultinomialNB().fit(counts, labels).predict_joint_log_proba(counts)
    assert fit_classifier("naive_bayes", csr_array(counts), labels, 3).scores(csr_array(counts)) == pytest.approx(
        expected, rel=1e-5
    )


def test_the_nearest_neighbours_vote_with_their_cosines():
    rng = np.random.default_rng(0)
    counts = csr_array(rng.poisson(1, (80, 20)).astype("f"))
    labels = rng.integers(3, size=70)
    vectors = TfidfTransformer(sublinear_tf=True).fit(counts[:70]).transform(counts).toarray()
    cosines = vectors[70:] @ vectors[:70].T
    cosines[cosines < np.sort(cosines)[:, [-30]]] = 0
    votes = fit_classifier("knn", counts[:70], labels, 3).scores(counts[70:])
    assert votes == pytest.approx(cosines @ np.eye(3)[labels], abs=1e-4)


def swapping():
    """Term 0 marks category 0 in 2000 and category 1 in 2001, and term 1 does the opposite. Term 2 says nothing."""
    years = np.repeat([2000, 2001], 40)
    labels = np.tile([0, 1], 40)
    counts = csr_array(np.eye(3, dtype="f")[(labels + years) % 2] + np.float32([0, 0, 1]))
    return Examples(counts, Dates.of_years(years), labels)


def test_a_term_is_modified_only_in_the_years_where_it_moved():
    examples = swapping()
    modified = terms_to_modify(examples.counts, examples.dates, examples.labels, Modification())
    assert modified.to_table()[:, :3].tolist() == [[2000, 0, 0], [2000, 1, 1], [2001, 0, 1], [2001, 1, 0]]
    counts = with_pseudo_terms(
        csr_array(np.float32([[2, 0, 1], [2, 0, 1]])), Dates.of_years([2001, 2005]), modified, Modification()
    )
    assert counts.toarray().tolist() == [[0, 0, 1, 0, 0, 2, 0], [2, 0, 1, 0, 0, 0, 0]]


@pytest.mark.parametrize("algorithm", ["naive_bayes", "knn", "centroid", "prtfidf", "svm"])
def test_modification_learns_terms_that_change_sides(algorithm):
    extended = Modification(measure="information_gain", declines=True, smoothing=0.1, keep_original=True)
    recipes = [
        Recipe(algorithm),
        *(Recipe(algorithm, "modification", modification) for modification in (Modification(), extended)),
    ]
    plain, *timed = cross_validate(recipes, swapping(), 4)
    assert plain < 0.6 and timed == [1, 1]


def test_extensions_change_what_is_modified():
    """Term 0 marks category 0 for three years, and then category 1 for one."""
    years = np.repeat(range(4), 40)
    labels = np.tile([0, 1], 80)
    counts = csr_array(np.float32(labels == (years == 3))[:, None])

    def slices(**options):
        return terms_to_modify(counts, Dates.of_years(years), labels, Modification(**options)).slices.tolist()

    assert slices() == [0, 1, 2, 3] and slices(competition=True) == [3] and slices(interval=Interval.of("4y")) == []
    assert slices(factor=1000) == [3] and slices(factor=1000, top_terms=0, declines=True) == []
    assert slices(factor=100) == [3] and slices(factor=100, smoothing=1) == [0, 1]


def test_a_leading_term_that_leaves_its_category_is_modified_only_with_declines():
    """Term 0 marks category 0 until the last year, when only two documents of category 1 have it. Term 1 marks that."""
    years = np.repeat(range(4), 40)
    labels = np.tile([0, 1], 80)
    counts = np.float32([(labels == 0) & (years < 3), labels == 1]).T
    counts[[-1, -3], 0] = 1

    def in_last_year(**options):
        modified = terms_to_modify(
            csr_array(counts), Dates.of_years(years), labels, Modification(top_terms=1, **options)
        )
        return modified.terms[modified.slices == 3].tolist()

    assert 0 not in in_last_year() and 0 in in_last_year(declines=True)
