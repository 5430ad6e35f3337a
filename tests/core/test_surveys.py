"""A survey's scores against plain loops, and its sampling on planted text."""

from itertools import permutations

import numpy as np
import pytest

from scan_core import Document, Index, Span
from scan_core.surveys.conversions import ClassShares
from scan_core.surveys.evidence import ReadUses
from scan_core.surveys.pool import Counts, Pool, usual_least_uses, words_to_screen
from scan_core.surveys.sampling import Sample, screening_sample
from scan_core.surveys.scores import Pairs, like_with_like, shuffled_sides
from scan_core.surveys.sides import Sides
from scan_core.surveys.vectors import passages_of
from scan_core.targets.stream import NOTHING
from tests import planted


def read_uses(vectors, sides, **fields):
    count = len(sides)
    each = np.arange(count)
    none = np.full(count, NOTHING)
    plain = {"positions": each, "rows": each, "sources": each, "strata": 0 * each, "before": none, "after": none}
    return ReadUses(
        vectors=vectors, sides=np.array(sides), **plain | {"is_name": each < 0, "classes": 0 * each} | fields
    )


def two_senses(rng, new_uses):
    """Twenty uses a side, of which the last few have another sense."""
    centres = rng.normal(size=(2, 48))
    return 30 * (centres[(np.arange(40) >= 40 - new_uses).astype(int)] + 0.4 * rng.normal(size=(40, 48)))


SIDES = [0] * 20 + [1] * 20


@pytest.mark.parametrize("seed", range(3))
def test_scores_follow_their_definitions(seed):
    uses = read_uses(two_senses(np.random.default_rng(seed), 8), SIDES)
    points = uses.points.astype(float)
    reference = range(20)
    focus = range(20, 40)

    def squared_distance(use):
        nearness = [np.exp((points[use] @ points[other] - 1) / 0.05) for other in reference if other != use]
        return min(-0.05 * np.log(np.mean(nearness)), 1) ** 2

    def mean_cosine(pairs):
        return np.mean([points[first] @ points[second] for first, second in pairs])

    novelty = np.mean([*map(squared_distance, focus)]) - np.mean([*map(squared_distance, reference)])
    within = (mean_cosine(permutations(reference, 2)) + mean_cosine(permutations(focus, 2))) / 2
    shift = within - mean_cosine((first, second) for first in reference for second in focus)
    pairs = Pairs.of(uses)
    assert pairs.novelties(uses.sides[:, None])[0] == pytest.approx(novelty, abs=1e-4)
    assert pairs.shifts(uses.sides[:, None])[0] == pytest.approx(shift, abs=1e-4)
    assert pairs.distance(uses.sides) == pytest.approx(shift, abs=1e-4)


@pytest.mark.parametrize("tie", ["sources", "before", "is_name"])
def test_one_author_one_phrase_or_a_name_counts_for_less(tie):
    vectors = two_senses(np.random.default_rng(0), 20)
    is_late = np.array(SIDES) == 1
    tied = {
        "sources": np.where(is_late, 99, np.arange(40)),
        "before": np.where(is_late, 7, NOTHING),
        "is_name": is_late,
    }
    free = Pairs.of(read_uses(vectors, SIDES))
    bound = Pairs.of(read_uses(vectors, SIDES, **{tie: tied[tie]}))
    sides = np.array(SIDES)[:, None]
    assert bound.novelties(sides) < free.novelties(sides) / 3
    assert bound.shifts(sides) < free.shifts(sides) / 3


def test_a_new_part_of_speech_is_a_conversion_and_no_change_of_meaning():
    vectors = two_senses(np.random.default_rng(0), 12)
    sides = np.array(SIDES)[:, None]
    as_nouns = read_uses(vectors, SIDES)
    as_verbs = read_uses(vectors, SIDES, classes=(np.arange(40) >= 28).astype(int))
    assert like_with_like(as_nouns, sides)[0] > 0.3
    assert like_with_like(as_verbs, sides)[0] == pytest.approx(0, abs=0.01)
    assert ClassShares.of(as_nouns, sides).moves == 0
    assert ClassShares.of(as_verbs, sides).moves == pytest.approx(12 / 20)


def test_shuffles_move_whole_documents_within_their_strata():
    rows = np.arange(40) // 2
    uses = read_uses(np.ones((40, 2)), SIDES, rows=rows, strata=rows % 3)
    shuffled = shuffled_sides(uses, 30, np.random.default_rng(0))
    assert (shuffled[::2] == shuffled[1::2]).all() and (shuffled[:, 1:] != shuffled[:, :1]).any()
    for stratum in range(3):
        assert len(set(shuffled[uses.strata == stratum].sum(axis=0))) == 1


def test_a_sample_is_spread_over_authors_and_shares_its_passages():
    documents = planted.chronicle()
    index = Index.build(map(Document.from_record, documents))
    sides = Sides.of(index, index.during(Span(1900, 1949)), index.during(Span(1950, 1999)))
    counts = Counts.of(sides, 0)
    pool = Pool.of(counts, words_to_screen(counts, usual_least_uses(sides)), 0)
    assert len(pool.terms) == 63
    for cell in range(pool.counts.size):
        assert len(set(sides.sources[pool.stream.rows_at(pool.of_cell(cell)[:20])])) == 20

    sample = screening_sample(pool, np.arange(len(pool.terms)), 8, Sample.joined([]))
    assert np.bincount(sample.cells, minlength=pool.counts.size).min() >= 8 and len(set(sample.positions)) == len(
        sample
    )
    passages = passages_of(sample, pool.stream, lambda rows: {row: documents[row]["text"] for row in rows})
    assert len(passages) < len(sample) / 3
    written = [passage.text[start:end] for passage in passages for start, end in passage.words]
    assert written == index.vocabulary.take(pool.terms[sample.cells // 2])
