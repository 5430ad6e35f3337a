from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from scan_core import Document, FitOptions, Index, Periods, Span, Target, extract_snippets, fit, simulate
from scan_core.arrays import jensen_shannon
from scan_core.change import wordnet
from scan_core.change.keywords import SpanCounts
from scan_core.change.ranking import Standing, q_values
from scan_core.change.shift import shift
from scan_core.change.shuffles import p_value, shuffled_shares
from scan_core.change.status import p_value_of_move
from tests import corpora

SPANS = Span(1900, 1949), Span(1980, 1999)


def trained(records, senses=2):
    index = Index.build(map(Document.from_record, records))
    snippets = extract_snippets(index, Target.of("mouse", index))
    return fit(snippets, Periods(1900, 10, 10), FitOptions(senses)), index


def test_a_birth_is_dated_and_is_still_a_birth_with_the_spans_swapped():
    model, index = trained(corpora.mouse())
    old, new = shift(model, SpanCounts(index, *SPANS)).statuses
    assert (old.status, new.status) == ("falling", "born")
    assert new.since_lower <= new.since == 1980 <= new.since_upper
    assert shift(model, SpanCounts(index, *SPANS[::-1])).statuses == [old, new]


@pytest.mark.parametrize("copies", [1, 10])
def test_p_values_are_uniform_without_change_even_when_documents_repeat_a_use(copies):
    truth = simulate(2, periods=2, uses_per_period=100)
    model = fit(truth.snippets, truth.periods, FitOptions(2))
    rng = np.random.default_rng(0)
    values = []
    repeated = np.repeat(np.arange(200), copies)
    for _ in range(200):
        snippets = replace(model.snippets, dates=model.snippets.dates[rng.permutation(len(model.snippets))]).take(
            repeated
        )
        shuffled = replace(model, snippets=snippets, undated=model.undated[repeated])
        shares = shuffled_shares(shuffled, *truth.periods)
        values.append(p_value(jensen_shannon(shares.before, shares.after)))
    assert np.mean(np.array(values) < 0.05) < 0.09 and 0.43 < np.mean(values) < 0.57


@pytest.mark.parametrize(("later_share", "passes"), [(0.5, False), (0.54, False), (0.58, True), (0.42, True)])
def test_in_much_text_a_slight_move_of_a_share_does_not_pass(later_share, passes):
    truth = simulate(2, periods=2, uses_per_period=20)
    model = fit(truth.snippets, truth.periods, FitOptions(2))
    snippets = replace(model.snippets.take(np.repeat([0, 39], 10_000)), documents=np.arange(20_000))
    senses = np.concatenate([np.arange(10_000) < 10_000 * share for share in (0.5, later_share)])
    model = replace(model, snippets=snippets, undated=np.eye(2)[senses.astype(int)])
    assert (p_value_of_move(model, shuffled_shares(model, *truth.periods)) < 0.05) == passes


@pytest.mark.parametrize(
    ("p_values", "expected"),
    [([0.04, None, 0.01, 0.03], [0.04, None, 0.03, 0.04]), ([0.2], [0.2]), ([None], [None]), ([], [])],
)
def test_false_discovery_rates_count_only_the_words_that_were_tested(p_values, expected):
    assert q_values([Standing(None, value, 0) for value in p_values]) == pytest.approx(expected)


def test_keywords_are_the_smoothed_ratio():
    records = [{"text": "horse horse cart road", "date": 1900}, {"text": "car road road road the", "date": 1990}]
    found = SpanCounts(Index.build(map(Document.from_record, records)), *SPANS).keywords
    assert [item.word for item in found] == ["car", "road"]
    assert [item.score for item in found] == pytest.approx([200_010 / 10, 600_010 / 250_010])


@pytest.mark.skipif(not Path(wordnet.FOLDER).is_dir(), reason="needs Debian's wordnet-base")
def test_the_real_wordnet_confirms_the_device():
    model, _ = trained(corpora.mouse())
    synsets = wordnet.synsets("mouse")
    before, after = (wordnet.nearest(model, synsets, span) for span in SPANS)
    assert "cursor" in after[1].definition
    assert wordnet.confirmed(model, 1, before, after, SPANS[0])
