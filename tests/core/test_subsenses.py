"""The step that makes proposed sub-senses part of the tree."""

import numpy as np
import pytest

from scan_core import FitOptions, fit
from scan_core.senses.engines import encoded
from scan_core.senses.engines.subsenses import Subsense
from scan_core.senses.tree import Branch
from tests.core.test_meanings import AXIS, planted, spread

TRUTH = (np.arange(300) % 3 == 0).astype(int)
EVERY_TENTH = np.arange(300) % 10 == 1


@pytest.fixture
def fitted(monkeypatch):
    def fit_with(proposal, options=None):
        def finder(_, senses):
            return [proposal(senses.probabilities.argmax(axis=1))]

        monkeypatch.setattr(encoded, "FINDERS", (finder,))
        return fit(planted(TRUTH, spread(300)), AXIS, options)

    return fit_with


def test_a_subsense_takes_uses_from_its_parent_alone(fitted):
    model = fitted(lambda senses: Subsense(int(senses[1]), "usage", None, EVERY_TENTH))
    assert model.tree == (Branch(), Branch(), Branch("usage", 0))
    assert np.array_equal(model.likeliest == 2, EVERY_TENTH & (TRUTH == 0))
    assert model.stability[2] > 0.9


def test_a_phrase_may_take_its_uses_from_any_sense(fitted):
    model = fitted(lambda senses: Subsense(int(senses[0]), "phrase", "take care", EVERY_TENTH, from_any_sense=True))
    assert model.tree[2] == Branch("phrase", 1, "take care")
    assert np.array_equal(model.likeliest == 2, EVERY_TENTH)


def test_a_name_that_takes_a_whole_meaning_stands_in_its_place(fitted):
    model = fitted(lambda senses: Subsense(int(senses[0]), "name", "Delta", TRUTH * (np.arange(300) > 10)))
    assert model.tree == (Branch(), Branch("name", None, "Delta"))


def test_a_fixed_number_of_senses_gets_no_subsenses(fitted):
    assert fitted(lambda _: Subsense(None, "name", "Delta", EVERY_TENTH), FitOptions(2)).tree == (Branch(), Branch())
