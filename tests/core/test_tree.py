from dataclasses import replace

import numpy as np
import pytest

from scan_core.senses.engines.timing import UndatedSenses
from scan_core.senses.fitting import fit
from scan_core.senses.options import FitOptions
from scan_core.senses.simulation import simulate
from scan_core.senses.storage import model_from_bytes, model_to_bytes
from scan_core.senses.tree import Branch, among

TREE = Branch(), Branch("usage", 0), Branch("phrase", 1, "take care")


def test_a_sense_whose_parent_is_gone_hangs_from_the_next():
    assert among(TREE, [2, 0]) == (Branch("phrase", 1, "take care"), Branch())


def test_a_usage_under_nothing_is_a_meaning():
    assert among(TREE, [1, 2]) == (Branch(), Branch("phrase", 0, "take care"))


def test_the_uses_of_a_dropped_sub_sense_go_back_to_its_parent():
    versions = np.array([[[0.1, 0.1, 0.8]]])
    rest = UndatedSenses(versions, versions, {}, TREE).without(2)
    assert rest.probabilities[0] == pytest.approx([0.1, 0.9])
    assert rest.tree == TREE[:2]


def test_the_tree_is_reordered_and_stored_with_its_model():
    model = fit(simulate().snippets, options=FitOptions(senses=3))
    turned = replace(model, tree=TREE).reordered(np.array([2, 0, 1]))
    stored = model_from_bytes(model_to_bytes(turned))
    assert stored.tree == (Branch("phrase", 2, "take care"), Branch(), Branch("usage", 1))
