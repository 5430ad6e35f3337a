"""What happened to each sense between two spans, and when. A verdict goes by the counts that are shown beside it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import softmax, xlogy

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.change.shuffles import Shuffled
from scan_core.change.spans import Spans
from scan_core.change.units import Unit
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

Status = Literal["born", "died", "rising", "falling", "stable"]
Usage = Literal["more", "less", "steady"]

LEAST_MOVE = 0.03  # by which a sense's counted share must move
_CONFIDENCE = 0.95  # the part of the shuffles in which no sense may move as far
_CLEAR_RATE_MOVE = 2  # standard errors
_INTERVAL = 0.05, 0.95  # the quantiles that bound a year
STRAYS = 0.1  # the part of a sense's uses that may be misread, and so lie before its birth or after its death
_MISREAD = 0.02  # the share that a sense is expected to have where it is absent, as a part of its share elsewhere
LEAST_USES = 5  # in the span where a sense is alive, for a birth or a death


@dataclass(frozen=True)
class SenseStatus:
    status: Status
    since: int | None = None
    since_lower: int | None = None  # a 90% interval
    since_upper: int | None = None
    since_date: str | None = None  # the same three as labels, such as 2020-03
    since_lower_date: str | None = None
    since_upper_date: str | None = None


@dataclass(frozen=True)
class _Turn:
    """The first year of a new level, with its 90% interval."""

    year: int
    lower: int
    upper: int


def sense_counts(model: SenseModel, spans: Spans) -> Ints:
    """(2, K) the uses of each sense in each span."""
    dates = model.snippets.dates
    return np.stack([np.bincount(model.likeliest[span.holds(dates)], minlength=model.senses) for span in spans])


def sense_statuses(
    model: SenseModel, shuffled: Shuffled | None, spans: Spans, tokens: tuple[int, int]
) -> list[SenseStatus]:
    """The status of each sense. `spans` are an earlier and a later one, with `tokens` words of text in them."""
    counts = sense_counts(model, spans)
    shares = normalise(counts.astype(float))
    beyond_chance = _moved_beyond_chance(shuffled, shares) if shuffled else np.zeros(model.senses, bool)
    between = Span.of_days(spans[0].first_day, spans[1].last_day)
    unit = Unit.of(model)
    statuses = []
    for sense in range(model.senses):
        upwards = bool(shares[1, sense] > shares[0, sense])
        is_scarce = _is_scarce_in_one_span(counts[:, sense], shares[:, sense], upwards)
        # Few uses of the word in one span leave its shares in doubt. Its rate in the text can still show a move.
        rate_moved = is_scarce and usage(model, sense, spans, tokens) == ("more" if upwards else "less")
        if not (beyond_chance[sense] or rate_moved):
            statuses.append(SenseStatus("stable"))
        elif is_scarce and (turn := _birth_or_death(model, sense, between, upwards)):
            statuses.append(_dated_status("born" if upwards else "died", turn, unit))
        else:
            turn = _turning_year(model, sense, between, upwards)
            statuses.append(_dated_status("rising" if upwards else "falling", turn, unit))
    return statuses


def usage(model: SenseModel, sense: int, spans: Spans, tokens: tuple[int, int]) -> Usage:
    """Whether a sense's rate in the text moved by over two standard errors. Documents are the independent units."""
    rates = []
    variances = []
    for span, size in zip(spans, tokens, strict=True):
        uses = span.holds(model.snippets.dates) & (model.likeliest == sense)
        _, per_document = np.unique(model.snippets.documents[uses], return_counts=True)
        rates.append(per_document.sum() / max(size, 1))
        variances.append(max((per_document**2).sum(), 1) / max(size, 1) ** 2)
    before, after = rates
    if abs(after - before) <= _CLEAR_RATE_MOVE * np.sqrt(sum(variances)):
        return "steady"
    return "more" if after > before else "less"


def _dated_status(status: Status, turn: _Turn | None, unit: Unit) -> SenseStatus:
    if turn is None:
        return SenseStatus(status)
    since, lower, upper = map(unit.span, (turn.year, turn.lower, turn.upper))
    return SenseStatus(status, since.start, lower.start, upper.end, since.label, lower.label, upper.label)


def _is_scarce_in_one_span(counts: Ints, shares: Floats, upwards: bool) -> bool:
    """Whether a sense is alive in one span and has only strays in the other, given its count and share in each."""
    absent, alive = (0, 1) if upwards else (1, 0)
    return bool(
        counts[alive] >= LEAST_USES
        and counts[absent] <= STRAYS * counts[alive]
        and shares[absent] <= STRAYS * shares[alive]
    )


def _moved_beyond_chance(shuffled: Shuffled, shares: Floats) -> Bools:
    """(K,) whether a share moved by more than any sense's does in 95% of shuffles, and the counted shares agree."""
    moves = shuffled.after - shuffled.before  # row 0 is the real one
    standardised = np.abs(moves) / (moves[1:].std(axis=0) + 1e-9)
    by_chance = np.quantile(standardised[1:].max(axis=1), _CONFIDENCE)
    counted_the_same_way = (shares[1] - shares[0]) * np.sign(moves[0])
    return (standardised[0] > by_chance) & (counted_the_same_way >= LEAST_MOVE)


def _birth_or_death(model: SenseModel, sense: int, between: Span, born: bool) -> _Turn | None:
    """The year of a birth or death, with its interval. None if too many of the sense's uses lie outside the spans.

    All of the model's uses count here, so a sense does not die if it comes back after the later span.
    """
    unit = Unit.of(model)
    years = np.sort(unit.numbers(model.snippets.dates.days[model.likeliest == sense])).tolist()
    strays = int(STRAYS * len(years))
    if born:
        earliest = unit.numbers(between.first_day) + 1
        latest = years[strays]
        fallback = years[0]
    else:
        earliest = years[-1 - strays] + 1
        latest = unit.numbers(between.last_day)
        fallback = years[-1] + 1
    if latest < earliest:
        return None
    if turn := _turning_year(model, sense, between, born, (earliest, latest)):
        return turn
    year = min(max(fallback, earliest), latest)  # the word came or went with its sense, so its share has no step
    return _Turn(year, year, year)


def _turning_year(
    model: SenseModel, sense: int, between: Span, upwards: bool, allowed: tuple[int, int] | None = None
) -> _Turn | None:
    """The first year of a sense's new level, with a 90% interval. None if no `allowed` year gives such a step.

    Each year is weighed by the binomial likelihood of the two levels. That is tempered by how much more the years
    scatter about the best step than chance allows, so a slow or uneven change gets a wide interval. The interval
    reaches back over years without uses.

    Only a birth or death has `allowed` years. Its lower level can hold no more than strays, so a sense that began
    modestly and later boomed is born at its beginning.
    """
    uses = between.holds(model.snippets.dates)
    years, year_of_use = np.unique(Unit.of(model).numbers(model.snippets.dates.days[uses]), return_inverse=True)
    has_sense = model.likeliest[uses] == sense if allowed else model.undated[uses, sense]
    hits = np.bincount(year_of_use, has_sense)
    totals = np.bincount(year_of_use)

    # Step s lies between years[s] and years[s + 1].
    early_hits = hits.cumsum()[:-1]
    early_totals = totals.cumsum()[:-1]
    late_hits = hits.sum() - early_hits
    late_totals = totals.sum() - early_totals
    early_level = np.clip(early_hits / early_totals, 1e-6, 1 - 1e-6)
    late_level = np.clip(late_hits / late_totals, 1e-6, 1 - 1e-6)
    is_possible = late_level > early_level if upwards else late_level < early_level
    if allowed:
        is_possible &= (allowed[0] <= years[1:]) & (years[1:] <= allowed[1])
        if upwards:
            early_level = np.minimum(early_level, _MISREAD * late_level)
        else:
            late_level = np.minimum(late_level, _MISREAD * early_level)
    if not is_possible.any():
        return None

    fits = _log_likelihood(early_hits, early_totals, early_level) + _log_likelihood(late_hits, late_totals, late_level)
    fits = np.where(is_possible, fits, -np.inf)
    best = int(fits.argmax())
    level = np.where(np.arange(len(years)) <= best, early_level[best], late_level[best])
    scatter = ((hits - totals * level) ** 2).sum() / (totals * level * (1 - level)).sum()
    low, high = np.searchsorted(softmax(fits / max(scatter, 1)).cumsum(), _INTERVAL)
    return _Turn(int(years[best + 1]), lower=int(years[min(low, best)] + 1), upper=int(years[max(high, best) + 1]))


def _log_likelihood(hits: Floats | Ints, totals: Ints, level: Floats) -> Floats:
    """The binomial log likelihood of a sense's share, apart from a constant."""
    return xlogy(hits, level) + xlogy(totals - hits, 1 - level)
