"""A survey's scores against plain loops, and its sampling on planted text."""

from itertools import permutations
from types import SimpleNamespace

import numpy as np
import pytest

from scan_core import Document, Index, Span
from scan_core.surveys.axis import Axis
from scan_core.surveys.conversions import ClassShares
from scan_core.surveys.evidence import ReadUses
from scan_core.surveys.passages import Passages
from scan_core.surveys.pool import Counts, Pool, usual_least_uses, words_to_screen
from scan_core.surveys.rounds import ROUNDS
from scan_core.surveys.sampling import Sample, drawn_sample, screening_sample
from scan_core.surveys.scores import Measures, Pairs, cuts_to_try, like_with_like, shuffled_times
from scan_core.surveys.sides import Sides
from scan_core.surveys.turning import turn_of_uses
from scan_core.surveys.vectors import passages_of
from scan_core.targets.stream import NOTHING, Stream
from tests import planted


def read_uses(vectors, sides, **fields):
    count = len(sides)
    each = np.arange(count)
    none = np.full(count, NOTHING)
    plain = {"positions": each, "rows": each, "sources": each, "strata": 0 * each, "before": none, "after": none}
    return ReadUses(
        vectors=vectors,
        times=np.array(sides),
        **plain | {"is_name": each < 0, "is_capitalised": each < 0, "classes": 0 * each} | fields,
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
    assert pairs.novelties(uses.times[:, None])[0] == pytest.approx(novelty, abs=1e-4)
    assert pairs.shifts(uses.times[:, None])[0] == pytest.approx(shift, abs=1e-4)
    assert pairs.distance(uses.times) == pytest.approx(shift, abs=1e-4)


@pytest.mark.parametrize("tie", ["sources", "before", "is_name", "is_capitalised"])
def test_one_author_one_phrase_a_name_or_a_capital_counts_for_less(tie):
    vectors = two_senses(np.random.default_rng(0), 20)
    is_late = np.array(SIDES) == 1
    tied = {
        "sources": np.where(is_late, 99, np.arange(40)),
        "before": np.where(is_late, 7, NOTHING),
        "is_name": is_late,
        "is_capitalised": is_late,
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
    assert np.nansum(like_with_like(as_nouns, sides)[1][:, 1]) > 0.3
    assert np.nansum(like_with_like(as_verbs, sides)[1][:, 1]) == pytest.approx(0, abs=0.01)
    assert ClassShares.of(as_nouns, sides).moves == 0
    assert ClassShares.of(as_verbs, sides).moves == pytest.approx(12 / 20)


def test_a_lost_sense_scores_as_a_new_one():
    uses = read_uses(two_senses(np.random.default_rng(0), 8), SIDES)
    _, [[[_, lost], [new, _]]] = like_with_like(uses, np.column_stack([uses.times, 1 - uses.times]))
    assert new > 0.2 and lost == pytest.approx(new)


def test_cuts_leave_documents_on_both_sides_and_mirror_with_time():
    times = np.arange(120) // 2
    uses = read_uses(np.ones((120, 2)), times)
    assert sorted(60 - cuts_to_try(read_uses(np.ones((120, 2)), 59 - times), 3)) == list(cuts_to_try(uses, 3))
    assert list(cuts_to_try(read_uses(np.ones((8, 2)), [0, 0, 0, 0, 1, 1, 2, 3], rows=np.arange(8) // 2), 2)) == [1]


def test_the_search_over_dates_is_paid_for():
    """Where nothing changed, the best cut of the true dates is no better than that of a shuffle."""
    rng = np.random.default_rng(0)
    measures = Measures.blank(10_000)
    for word in range(60):
        uses = read_uses(rng.permutation(two_senses(rng, 15)), np.arange(40))
        measures._set(word, uses, cuts_to_try(uses, 3), rng.random((2, 9)), 0.05, rng)
    assert np.mean(measures.excesses[:60, :1] > measures.excesses[:60, 1:]) == pytest.approx(0.5, abs=0.1)


def test_no_word_is_less_worth_reading_than_its_score_says():
    """Shuffles may move more uses between parts of speech than the true dates do."""
    rng = np.random.default_rng(0)
    measures = Measures.blank(10_000)
    for word in range(20):
        uses = read_uses(two_senses(rng, 8)[20:], np.arange(20), classes=np.arange(20) % 2)
        measures._set(word, uses, cuts_to_try(uses, 3), np.zeros((2, 9)), 0.05, rng)
    assert (measures.merits[:20] >= measures.excesses[:20, 0]).all()


def test_early_rounds_read_the_doubtful_and_the_last_reads_the_sure():
    count = 4000
    pool = SimpleNamespace(terms=np.arange(count), counts=np.ones((count, 2)))
    measures = Measures.blank(count)
    measures.merits[:] = measures.excesses[:, 0] = np.linspace(0.05, 0, count)
    measures.merits[0], measures.excesses[0] = 0.2, -0.2
    assert 0 in ROUNDS[2].leaders(pool, measures)
    assert list(ROUNDS[-1].leaders(pool, measures)[:2]) == [1, 2]


def test_an_interval_holds_the_turning_point_and_is_wide_without_one(index):
    rng = np.random.default_rng(0)
    axis = Axis.of(index, index.alive)
    uses = read_uses(np.ones((100, 2)), np.arange(100))

    def interval(is_new):
        return turn_of_uses(axis, uses, is_new[:, None] == is_new, 2 * np.arange(101))[1:]

    born = np.array([interval((rng.random(100) < 0.5) & (uses.times >= 70)) for _ in range(100)])
    assert np.mean((born[:, 0] <= 70) & (born[:, 1] >= 70)) >= 0.85 and np.median(np.diff(born)) < 15
    assert np.median([np.diff(interval(rng.random(100) < 0.5)) for _ in range(20)]) > 60


def test_shuffles_move_whole_documents_within_their_strata():
    rows = np.arange(40) // 2
    uses = read_uses(np.ones((40, 2)), SIDES, rows=rows, strata=rows % 3)
    shuffled = shuffled_times(uses, 30, np.random.default_rng(0))
    assert (shuffled[::2] == shuffled[1::2]).all() and (shuffled[:, 1:] != shuffled[:, :1]).any()
    for stratum in range(3):
        assert len(set(shuffled[uses.strata == stratum].sum(axis=0))) == 1


@pytest.fixture(scope="module")
def index():
    return Index.build(map(Document.from_record, planted.chronicle()))


def pool_of(sides):
    counts = Counts.of(sides, 0)
    return Pool.of(counts, words_to_screen(counts, usual_least_uses(sides)), 0)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Critics Praise Succession Finale The small town watched Succession all night long.", [False, True]),
        ("Neue Succession bringt alte Leute und junge Succession ins kleine Kino.", [False, False]),
    ],
)
def test_a_capital_marks_a_name_in_running_text_unless_nouns_have_one(text, names):
    """Whichever words are read with it."""
    index = Index.build([{"text": text, "date": 1900 + year} for year in range(24)])
    pool = pool_of(Sides.along(Axis.of(index, index.alive)))
    word = index.vocabulary.take(pool.terms).index("succession")
    sample = drawn_sample(pool, np.array([word]), 24, Sample.joined([]))
    uses = ReadUses.of(pool, sample, np.ones((len(sample), 2)), np.full(len(sample), NOTHING))
    assert list(uses.is_name) == 24 * names


def test_each_token_has_one_passage_with_room_around_it():
    lengths = [3, 24, 25, 40, 41, 100, 1]
    text = " ".join("Word" + " word" * (length - 1) + "." for length in lengths)
    stream = Stream(Index.build([{"text": "An earlier one.", "date": 1900}, {"text": text, "date": 1900}]))
    edges = 3 + np.cumsum([0, *lengths])
    positions = np.arange(3, edges[-1])
    passages = Passages.around(stream, positions)
    for position, first, last, served in zip(positions, passages.firsts, passages.lasts, passages.served, strict=True):
        opening, stop = edges[edges <= position][-1], edges[edges > position][0]
        assert opening <= first <= max(position - 4, opening) and min(position + 4, stop - 1) <= last < stop
        assert last - first + 1 == min(stop - opening, 24)
        assert list(served[served != NOTHING]) == list(positions[passages.firsts == first])


def test_a_grown_corpus_keeps_most_of_its_sample(index):
    def sampled(rows):
        pool = pool_of(Sides.along(Axis.of(index, rows)))
        return set(screening_sample(pool, np.arange(len(pool.terms)), 8, Sample.joined([])).firsts.tolist())

    grown = sampled(index.alive)
    assert len(grown - sampled(index.during(Span(1900, 1998)))) < len(grown) / 4


def test_a_sample_is_spread_over_authors_and_shares_its_passages(index):
    documents = planted.chronicle()
    sides = Sides.of(index, index.during(Span(1900, 1949)), index.during(Span(1950, 1999)))
    pool = pool_of(sides)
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
