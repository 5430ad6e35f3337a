"""Updates, gatherings and events, on planted truth. A word has two uses a week, with vectors."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import binom

from scan_core import FitOptions, Index, Periods, Span, fit, model_from_bytes, model_to_bytes
from scan_core.days import Dates
from scan_core.index.totals import DateTotals
from scan_core.senses.engines.histories import two_shares
from scan_core.senses.gatherings import gatherings
from scan_core.senses.tree import Branch
from scan_core.senses.updating import updated
from scan_core.targets.set_aside import Reason, SetAside
from scan_core.watching.events import continues, first_recent_day, word_events
from scan_core.watching.new_words import new_words
from tests.core.test_meanings import CENTRES, WIDTH, planted, unit
from tests.corpora import ANIMAL, news

FIRST_DAY = Span.parse("2015").first_day
AXIS = Periods("2015-01", "6m", 12)
OPTIONS = FitOptions()


def word(senses, days=None, **options):
    days = FIRST_DAY + (np.arange(len(senses)) * 7 // 2 if days is None else np.asarray(days))
    return planted(np.asarray(senses), Dates.between(days, days), **options)


def text_until(snippets):
    days = np.arange(FIRST_DAY, snippets.dates.days.max() + 1)
    return DateTotals.of(Dates.between(days, days), np.full(len(days), 100))


def events(snippets):
    text = text_until(snippets)
    return word_events(fit(snippets, AXIS), text, first_recent_day(text))


def grown(last, snippets):
    return updated(last, snippets, lambda new: new, AXIS, OPTIONS)


def test_the_evidence_for_two_shares_is_a_ratio_of_binomial_likelihoods():
    apart = binom.logpmf(3, 50, 3 / 50) + binom.logpmf(9, 10, 9 / 10)
    together = binom.logpmf(3, 50, 12 / 60) + binom.logpmf(9, 10, 12 / 60)
    assert two_shares(*np.array([3, 50, 9, 10])) == pytest.approx(apart - together)


def test_an_update_keeps_every_sense_reads_only_new_uses_and_agrees_with_a_training():
    truth = (np.arange(440) % 3 == 0).astype(int)
    everything = word(truth)
    last = model_from_bytes(model_to_bytes(fit(everything.take(np.arange(400)), AXIS)))
    read = []
    model = updated(last, everything, lambda new: read.append(new.documents.tolist()) or new, AXIS, OPTIONS)
    assert read == [list(range(400, 440))]
    assert model.likeliest.tolist() == truth.tolist()
    assert np.array_equal(model.snippets.vectors, everything.vectors)
    assert np.abs(model.phi - fit(everything, AXIS).phi).max() < 0.02
    assert model.diagnostics["uses_added"] == 40
    assert model_from_bytes(model_to_bytes(model)).start.spots.tolist() == last.start.spots.tolist()
    assert grown(model, everything) is model


def test_uses_of_earlier_dates_take_their_places_in_an_update():
    truth = np.arange(400) % 2
    everything = word(truth)
    model = grown(fit(everything.take(np.arange(400) % 20 > 1), AXIS), everything)
    assert np.array_equal(model.snippets.vectors, everything.vectors)
    assert len(set(zip(model.likeliest, truth, strict=True))) == 2


def test_an_update_sets_each_candidate_of_another_word_aside_once():
    def read(candidates):
        is_other = candidates.documents % 10 == 0
        others = SetAside(candidates.spots[is_other], np.zeros(is_other.sum(), np.int32), [Reason("another word")])
        return replace(candidates, set_aside=others).take(~is_other)

    everything = word([0] * 120)
    model = fit(read(everything.take(np.arange(100))), AXIS)
    for periods in (AXIS, Periods("2015-01", "6m", 13), AXIS):
        model = updated(model, everything, read, periods, OPTIONS)
        assert model.snippets.set_aside.spots.tolist() == everything.spots[::10].tolist()
        assert (len(model.snippets), len(model.phi)) == (108, periods.count)


@pytest.mark.parametrize("new", [[0] * 210, [2, 0] * 9], ids=["a third is new", "a gathering"])
def test_a_word_is_trained_whole_once_new_uses_may_change_its_senses(new):
    everything = word([0] * 400 + new)
    assert grown(fit(everything.take(np.arange(400)), AXIS), everything) is None


def test_a_word_that_lost_a_use_is_trained_whole():
    everything = word([0] * 100)
    assert grown(fit(everything, AXIS), everything.take(np.arange(1, 100))) is None


def test_ten_uses_of_a_new_kind_gather_and_those_of_a_new_topic_or_of_no_one_kind_do_not():
    senses = np.array([0, 1] * 200 + [2, 0] * 10)
    [found] = gatherings(word(senses), FIRST_DAY + 1000)
    assert found.uses.tolist() == np.flatnonzero(senses == 2).tolist()

    topic = np.vstack([CENTRES[:2], unit(CENTRES[0] + 0.3 * np.eye(WIDTH)[10])])
    assert gatherings(word(senses, centres=topic), FIRST_DAY + 1000) == []
    strays = np.vstack([CENTRES[:2], np.eye(WIDTH)[10:20]])
    assert gatherings(word([0, 1] * 200 + list(range(2, 12)), centres=strays), FIRST_DAY + 1000) == []


def test_six_documents_are_enough_for_a_gathering_and_five_are_not():
    assert [len(found.uses) for found in gatherings(word([0, 1] * 200 + [2, 0] * 6), FIRST_DAY + 1000)] == [6]
    assert gatherings(word([0, 1] * 200 + [2, 0] * 5), FIRST_DAY + 1000) == []


def test_one_document_with_many_uses_is_no_gathering():
    snippets = word([0] * 400 + [2] * 20, np.minimum(np.arange(420), 400) * 3)
    snippets = replace(snippets, documents=np.minimum(np.arange(420), 400), starts=np.arange(420))
    assert gatherings(snippets, FIRST_DAY + 1000) == []


@pytest.mark.parametrize(
    ("senses", "kind", "first_use"),
    [
        ([0] * 400 + [1, 0] * 15, "born", 400),
        (([1] + [0] * 9) * 40 + [1, 1, 1, 0] * 10, "rose", 400),
        ([1, 0] * 200 + [0] * 60, "died", 360),
    ],
)
def test_what_happened_to_a_sense_is_one_event(senses, kind, first_use):
    [event] = events(word(senses))
    assert (event.kind, event.uses[0]) == (kind, first_use)
    assert set(np.array(senses)[event.uses]) == {1}


@pytest.mark.parametrize(("wording", "count"), [("Delta variant", 1), ("Hurricane Delta", 0)])
def test_a_longer_name_that_only_holds_the_word_is_no_event(wording, count):
    snippets = word([0] * 400 + [1, 0] * 15)
    model = replace(fit(snippets, AXIS), tree=(Branch(), Branch("name", None, wording)))
    text = text_until(snippets)
    assert len(word_events(model, text, first_recent_day(text))) == count


def test_a_burst_that_came_before_is_no_news():
    season = [0] * 110 + [1] * 20
    assert events(word(season * 4)) == []


def test_a_sense_whose_later_uses_only_went_to_another_has_not_died():
    snippets = word([0, 1] * 230)
    model = replace(fit(snippets, AXIS), assigned=np.array([0, 1] * 200 + [0] * 60))
    text = text_until(snippets)
    assert word_events(model, text, first_recent_day(text)) == []


def test_a_sense_that_another_only_outgrows_has_not_died():
    days = np.concatenate([np.arange(400) * 4, 1600 + np.arange(200) // 4])
    assert [event.kind for event in events(word([0] * 400 + ([1] * 15 + [0]) * 12 + [1] * 8, days))] == ["born"]


@pytest.mark.parametrize("seed", range(3))
def test_looking_at_a_steady_word_after_every_use_finds_nothing(seed):
    snippets = word(np.random.default_rng(seed).choice(3, 400, p=[0.8, 0.17, 0.03]), seed=seed)
    model = fit(snippets, AXIS)
    for count in range(340, 400):
        seen = replace(model, snippets=snippets.take(np.arange(count)), probabilities=model.probabilities[:count])
        text = text_until(seen.snippets)
        assert word_events(seen, text, first_recent_day(text)) == []


def test_an_event_continues_a_recent_one_of_its_own_kind_only():
    senses = np.array([0] * 400 + [1, 2, 0] * 20)
    model = fit(word(senses), AXIS)
    [event] = [event for event in events(word(senses)) if senses[event.uses[0]] == 1]
    own, other = (np.flatnonzero(senses == sense)[:5] for sense in (1, 2))
    assert continues(event, model, own, FIRST_DAY + 1000)
    assert not continues(event, model, other, FIRST_DAY + 1000)
    assert not continues(event, model, own, FIRST_DAY + 1500)


def test_a_new_word_needs_ten_documents_and_a_name_a_hundred():
    counts = {"zorb": 10, "blorp": 9, "Smithers": 99, "Covid": 100}
    context = [f"{first}{second}" for first in ANIMAL for second in ANIMAL]
    late = [use for name, count in counts.items() for use in news(name, context, 51, 1, count)]
    index = Index.build(news("mouse", context, 0, 52, a_week=100) + late)
    found = new_words(index, first_recent_day(index.date_totals()))
    assert {name: len(event.uses) for name, _, event in found} == {"zorb": 10, "covid": 100}
