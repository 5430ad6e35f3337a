"""Dating births: a word is made to take over another's meaning from a known date, in real text.

The sense that has most of the new uses is judged. Where the encoder takes the two nouns for one meaning, the new uses
are found as a usage, unless they lie as near as a topic does. The sense then has no date, which counts as misdated, and
has no interval to judge.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from benchmarks import data, encoding, words
from benchmarks.change import is_mostly_noun
from benchmarks.measure import Table
from scan_core import SenseModel, Snippets, Span, Target, extract_snippets, fit
from scan_core.change.shuffles import shuffled_shares
from scan_core.change.status import sense_statuses
from scan_core.periods import Interval, Periods
from scan_core.senses.contexts.contract import UseInText

PAIRS = 20  # of a host and a donor, in each corpus
PLANTINGS = 5  # dates for each pair
USES = 500, 1000  # the fewest and the most of a word
LEAST_IN_SPAN = 40  # uses of a word in each span


class Setting(NamedTuple):
    spans: tuple[Span, Span]
    dates: Periods  # on whose first days a birth may be planted
    unit: Interval  # within one of which it should be dated


SETTINGS = {
    "nyt": Setting((Span(2017, 2017), Span(2021, 2021)), Periods("2018-07", "1d", 731), Interval.of("1m")),
    "ungdc": Setting((Span(1950, 1969), Span(2000, 2019)), Periods(1975, 1, 21), Interval.of("1y")),
}


@cache
def _as_written(corpus: str, word: str) -> Snippets:
    """The uses that are spelled as the word itself, so that no ending tells a donor from its host."""
    uses = extract_snippets(data.index(corpus), Target.of_term(word))
    texts = data.texts(corpus)
    return uses.take(np.array([texts[document][start:end].lower() == word for document, start, end in uses.places()]))


@cache
def pairs(corpus: str, count: int = PAIRS) -> dict[str, str]:
    """The donor of each host. They are common nouns of middling frequency, drawn and paired by chance."""
    index = data.index(corpus)
    counts = index.term_counts(index.alive)
    fewest, most = USES

    def is_suitable(word: str) -> bool:
        if not (fewest <= counts[index.term_ids[word]] <= most and is_mostly_noun(word)):
            return False
        uses = _as_written(corpus, word)
        in_lower_case = sum(data.texts(corpus)[document][start].islower() for document, start, _ in uses.places())
        is_in_both = all(span.holds(uses.dates).sum() >= LEAST_IN_SPAN for span in SETTINGS[corpus].spans)
        return len(uses) >= fewest and in_lower_case >= len(uses) / 3 and is_in_both  # headlines capitalise all words

    nouns = filter(is_suitable, np.random.default_rng(0).permutation(sorted(index.most_frequent(6000))).tolist())
    return {next(nouns): next(nouns) for _ in range(count)}


def _disguised(corpus: str, host: str) -> tuple[Snippets, np.ndarray]:
    """The encoded uses of a host and its donor, all written as the host, and which of them are the host's own."""
    donor = pairs(corpus)[host]
    both = extract_snippets(data.index(corpus), Target(host, ((host,), (donor,))))
    is_host, is_donor = (np.isin(both.spots, _as_written(corpus, word).spots) for word in (host, donor))
    kept = is_host | (is_donor & (both.dates.days >= SETTINGS[corpus].dates.first_day))
    both = both.take(kept)
    uses = []
    for document, start, end in both.places():
        text = data.texts(corpus)[document]
        written = host.capitalize() if text[start].isupper() else host
        uses.append(UseInText.of(text[:start] + written + text[end:], start, start + len(host)))
    return encoding.encoded(both, uses, "small"), is_host[kept]


def planted(corpus: str, host: str) -> Iterator[tuple[SenseModel, int, Span]]:
    """Models of a host with default settings, each with the sense that has most donated uses, and its true birth."""
    both, is_host = _disguised(corpus, host)
    dates = SETTINGS[corpus].dates
    for period in np.random.default_rng(list(host.encode())).choice(dates.count, PLANTINGS, replace=False):
        kept = is_host | (both.dates.days >= dates[period].first_day)
        model = fit(both.take(kept), data.index(corpus).periods())
        yield model, int(np.bincount(model.likeliest[~is_host[kept]]).argmax()), dates[period]


def _outcome(corpus: str, model: SenseModel, sense: int, truth: Span) -> tuple[bool, float, float, float, float]:
    """Whether a sense is called born, and is dated near the truth; whether its interval holds that, and its length."""
    spans = SETTINGS[corpus].spans
    before, after = (int(data.index(corpus).date_totals().during(span).tokens.sum()) for span in spans)
    history = sense_statuses(model, shuffled_shares(model, *spans), spans, (before, after))[sense]
    if history.since_date is None:
        return False, 0, np.nan, np.nan, np.nan
    unit = SETTINGS[corpus].unit
    since, interval = Span.parse(history.since_date), Span(history.since_lower_date, history.since_upper_date)
    is_near = abs(unit.steps(truth.first_day, since.first_day)) <= 1
    holds = interval.includes(truth)
    is_born = history.status == "born"
    return is_born, is_near, holds, holds if is_born else np.nan, round(interval.length / unit.mean_days)


def dated() -> Table:
    yield (
        "corpus",
        "words",
        "births",
        "called born",
        "within a month or year",
        "intervals hold",
        "those of the born",
        "median length",
    )
    for corpus in SETTINGS:
        for half, hosts in words.chosen_halves(pairs(corpus)).items():
            outcomes = np.array([_outcome(corpus, *birth) for host in hosts for birth in planted(corpus, host)], float)
            yield corpus, half, len(outcomes), *np.nanmean(outcomes[:, :4], axis=0), int(np.nanmedian(outcomes[:, 4]))


TABLES = [dated]
