from dataclasses import replace

import numpy as np
import pytest

from scan_core import Periods, Snippets, Span
from scan_core.change.contrast import contrast
from scan_core.senses.model import SenseModel


def model_of(years, senses, documents):
    """A model that is sure of each use's sense."""
    snippets = Snippets.of([["word"]] * len(years), years.tolist())
    snippets = replace(snippets, documents=documents)
    periods = Periods.covering(Span(1900, 1999), 20)
    sure = np.eye(2)[senses.astype(int)]
    shares = np.full((periods.count, 2), 0.5)
    return SenseModel(periods, snippets, shares, shares, shares, np.ones((5, 2, 1)), sure, sure, np.ones(2))


def drifting(seed, gap, uses_a_document=1):
    """The second sense rises from 10% to 60%, and so does the second value. That value adds `gap` to the sense."""
    rng = np.random.default_rng(seed)
    years = np.sort(rng.integers(1900, 2000, 600))
    values = (rng.random(600) < 0.1 + 0.8 * (years - 1900) / 100).astype(int)
    senses = rng.random(600) < 0.1 + 0.5 * (years - 1900) / 100 + gap * values
    columns = (np.repeat(column, uses_a_document) for column in (years, senses, np.arange(600), values))
    years, senses, documents, values = columns
    return contrast(model_of(years, senses, documents), values, 2)


@pytest.mark.parametrize("uses_a_document", [1, 10])
def test_neither_time_nor_repeats_in_a_document_make_a_difference(uses_a_document):
    p_values = np.array([drifting(seed, 0, uses_a_document).p_value for seed in range(20)])
    assert (p_values < 0.05).sum() <= 3 and 0.3 < p_values.mean() < 0.7


def test_the_difference_is_the_planted_one_and_not_that_of_the_raw_shares():
    found = [drifting(seed, 0.25) for seed in range(8)]
    assert np.mean([item.difference for item in found]) == pytest.approx(0.25, abs=0.04)  # the raw one is 0.36
    assert max(item.p_value for item in found) < 0.01 and max(item.by_chance for item in found) < 0.08
