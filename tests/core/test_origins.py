from dataclasses import replace

import numpy as np
import pytest

from scan_core import Periods, Snippets, Span
from scan_core.change.onsets import Census, Text
from scan_core.change.origins import origins
from scan_core.senses.model import SenseModel

YEARS = np.arange(1900, 2000)


def origin_of(uses, text, authors=None, copies=()):
    """`uses` are a year, a group and a document for each use of one sense. `text` is (groups, years), in documents."""
    years, groups, documents = np.array(uses).T
    contexts = [[f"word-{0 if use in copies else use}", "b", "c", "d"] for use in range(len(uses))]
    snippets = replace(Snippets.of(contexts, years.tolist()), documents=documents, authors=authors)
    sure, shares = np.ones((len(uses), 1)), np.ones((5, 1))
    periods = Periods.covering(Span(1900, 1999), 20)
    model = SenseModel(periods, snippets, shares, shares, shares, np.ones((5, 1, 1)), sure, sure, np.ones(1))
    text_groups, places = np.nonzero(text)
    days = Snippets.of([[]] * len(YEARS), YEARS.tolist()).dates.days
    whole = Text(text_groups, days[places], 100 * text[text_groups, places])
    census = Census.of(model, groups, np.full(len(uses), 100), whole, len(text))
    return origins(census, "ABCDEFGHIJKLMNOPQRST"[: len(text)])[0]


def drawn(text, rates, seed=0):
    """Uses in documents of their own, each of which has one with a probability in `rates` (groups, years)."""
    counts = np.random.default_rng(seed).binomial(text, rates)
    cells = [(year, group) for at, year in enumerate(YEARS) for group, row in enumerate(counts) for _ in range(row[at])]
    return [(*cell, document) for document, cell in enumerate(cells)]


def text_of(*sizes):
    return np.outer(sizes, np.ones(len(YEARS), int))


def since(*years, rate=0.05):
    return rate * (np.array(years)[:, None] <= YEARS)


@pytest.mark.parametrize("sizes", [(50, 50), (100, 25), (25, 100), (50, 50, 50, 50)])
def test_a_lead_is_found_and_dated_whatever_the_sizes(sizes):
    text = text_of(*sizes)
    truths = [1950] + [1960] * (len(sizes) - 1)
    found = [origin_of(drawn(text, since(*truths), seed), text) for seed in range(10)]
    assert sum(origin.leader == 0 for origin in found) >= 8 and {origin.leader for origin in found} <= {0, None}
    holds = [o.lower.start <= year <= o.upper.end for f in found for o, year in zip(f.onsets, truths, strict=True)]
    assert np.mean(holds) >= 0.85


GROWTH = np.clip((YEARS - 1940) / 50, 0, 1) ** 2 * 0.1


@pytest.mark.parametrize(
    ("text", "rates"),
    [
        (text_of(200, 10), np.stack([GROWTH, GROWTH])),
        (text_of(100, 100), np.stack([GROWTH, GROWTH / 8])),
        (text_of(50, 50) * (np.array([[1900], [1970]]) <= YEARS), since(1950, 1950)),
        (text_of(50, 50) * (np.array([[0], [1]]) == YEARS // 8 % 2), since(1950, 1950)),
        (text_of(*(100 // np.arange(1, 7))), since(*[1950] * 6)),
    ],
    ids=["more text", "more liking", "earlier text", "text by turns", "many groups"],
)
def test_without_a_lead_hardly_any_leader_is_named(text, rates):
    assert sum(origin_of(drawn(text, rates, seed), text).leader is not None for seed in range(60)) <= 3


def test_three_uses_one_document_one_author_or_a_reprint_make_no_leader():
    text = text_of(10, 100)
    later = drawn(text, since(1960, 1960, rate=0.1))

    def leader(early, **options):
        return origin_of(early + later, text, **options).leader

    spread = [(1950 + at, 0, -1 - at) for at in range(8)]
    assert leader(spread) == 0
    assert leader(spread[:3]) is None
    assert leader([(1950, 0, -1)] * 30) is None
    assert leader(spread, copies=range(8)) is None
    assert leader(spread, authors=np.append(np.zeros(8, int), np.arange(len(later)))) is None


def test_a_group_that_is_too_small_to_be_parted_from_the_first_leaves_no_leader():
    text = text_of(100, 10, 100)
    found = [origin_of(drawn(text, since(1950, 1950, 1970), seed), text) for seed in range(10)]
    assert sum(origin.leader is not None for origin in found) <= 1


def test_a_sense_that_was_always_there_has_an_onset_only_in_a_latecomer():
    text = text_of(*[10] * 20)
    for seed in range(5):
        always = origin_of(drawn(text, since(*[1900] * 20, rate=0.01), seed), text)
        assert always.leader is None and not any(always.onsets)
    text = text_of(50, 50)
    borrowed = origin_of(drawn(text, since(1900, 1960)), text)
    assert borrowed.leader is None and borrowed.onsets[0] is None and borrowed.onsets[1].date.start in (1960, 1961)


def test_an_interval_reaches_back_over_the_time_without_text():
    text = text_of(100, 100)
    text[1, 40:70] = 0
    onset = origin_of(drawn(text, since(1950, 1950, rate=0.1)), text).onsets[1]
    assert (onset.lower.start, onset.date.start) == (1940, 1970)
