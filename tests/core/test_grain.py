"""The fine grain and `divide`, on planted vectors."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from scan_core import FitOptions, InputError, fit
from scan_core.arrays import unit
from scan_core.entries.dividing import division
from scan_core.entries.view import View
from scan_core.senses.tree import Branch
from tests.core.test_meanings import AXIS, CENTRES, WIDTH, planted, spread

PLACES = np.stack([CENTRES[0], unit(CENTRES[0] + 0.7 * np.eye(WIDTH)[20]), np.eye(WIDTH)[21]])  # the last is far off
# Two meanings. The first has two sub-senses, which shade into each other.
TRUTH = np.random.default_rng(0).choice(3, 300, p=[0.5, 0.2, 0.3])
SHADES = 0.7 * (TRUTH == 1) + np.random.default_rng(1).normal(0, 0.2, 300)
SHADED = planted(np.arange(300), spread(300), centres=unit(CENTRES[TRUTH // 2] + SHADES[:, None] * np.eye(WIDTH)[20]))
USES = replace(planted(TRUTH, spread(300)), vectors=SHADED.vectors)


@pytest.mark.parametrize("senses", ["auto", 2])
def test_the_fine_grain_puts_a_sub_sense_under_its_meaning_and_leaves_a_plain_one_whole(senses):
    assert fit(USES, AXIS, FitOptions(senses)).tree == (Branch(), Branch())
    fine = fit(USES, AXIS, FitOptions(senses, grain="fine"))
    assert fine.tree == (Branch(), Branch(), Branch("meaning", 0))
    assert adjusted_rand_score(TRUTH, fine.likeliest) > 0.9
    assert fine.stability.min() > 0.8


def test_unread_uses_get_a_fine_sense_by_their_words():
    read = np.arange(300) % 3 > 0
    uses = replace(USES, read=read, vectors=USES.vectors[read], weights=1.5 * read)
    assert adjusted_rand_score(TRUTH[~read], fit(uses, AXIS, FitOptions(grain="fine")).likeliest[~read]) > 0.9


def test_the_fine_grain_needs_vectors():
    with pytest.raises(InputError, match="sense encoder"):
        fit(replace(USES, vectors=None, space=None), AXIS, FitOptions(grain="fine"))


def divided(uses, parts):
    return division(View(["s1"], fit(uses, AXIS, FitOptions(1))), "s1", list(parts), FitOptions())


def test_a_division_parts_the_sense_and_not_its_strays():
    truth = np.repeat([0, 1, 2], [120, 70, 9])
    sorting = divided(planted(truth, spread(len(truth)), centres=PLACES), "ab")
    assert np.mean((sorting.probabilities.argmax(axis=1) == truth)[truth < 2]) > 0.97
    assert min(sorting.stability) > 0.8


def test_a_division_of_uses_that_are_all_of_a_kind_is_unstable():
    assert max(divided(planted(np.zeros(200, int), spread(200)), "abc").stability) < 0.6


def test_reprints_of_one_sentence_cannot_be_divided():
    uses = planted(np.zeros(8, int), spread(8))
    with pytest.raises(InputError, match="do not fall into 2 groups"):
        divided(replace(uses, vectors=uses.vectors[[0] * 8]), "ab")
