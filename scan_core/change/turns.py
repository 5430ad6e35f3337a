"""When a sense was born or died, or its share took a new level, with a 90% interval."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, logsumexp, softmax, xlogy

from scan_core.arrays import Floats, Ints, kernel
from scan_core.change.units import Unit
from scan_core.days import Dates
from scan_core.senses.engines.bursts import Bursts
from scan_core.senses.engines.shares import TAIL
from scan_core.senses.model import SenseModel
from scan_core.spans import Span

STRAYS = 0.1  # the part of a sense's uses that may be misread, and so lie before its birth or after its death
_LEVELS = 32  # of a share that are tried, evenly spaced in its logit
_FEWEST_STRAYS = 0.002  # the lowest of them, as a part of the sense's usual share
_HIGHEST_SHARE = 0.98
_FAINTEST = 0.05  # the least share of a living sense, as a part of its usual one
_OVER_STRAYS = 3  # times the share of its strays that a sense has at its birth, at least
_NEW_LEVELS = 3  # that a sense at its usual share is expected to take between the spans
_FIRST_DATES = 5  # from whose spacing it is judged how long a new word may have gone unseen
_UNSEEN_GAPS = 4  # that time, in such spaces


class Turn(NamedTuple):
    """The first day of a new level, and its interval."""

    day: int
    lower: int
    upper: int


def birth_or_death(model: SenseModel, sense: int, between: Span, born: bool) -> Turn | None:
    """The day of a birth or death. None if too many of the sense's uses lie outside the spans.

    All of the model's uses count for that, so a sense does not die if it comes back after the later span.
    """
    dates = model.snippets.dates
    unit = Unit.of(model)
    if born:
        return _birth(model, sense, between, dates, between.first_day, lambda day: unit.around(day).last_day)
    # A death is a birth with time running backwards.
    dates = Dates.between(-dates.last_days, -dates.first_days)
    turn = _birth(model, sense, between, dates, -between.last_day, lambda day: 1 - unit.around(1 - day).first_day)
    return turn and Turn(1 - turn.day, lower=1 - turn.upper, upper=1 - turn.lower)


def _birth(
    model: SenseModel, sense: int, between: Span, dates: Dates, start: int, rounded_up: Callable[[int], int]
) -> Turn | None:
    """A birth after the day `start`. It is dated by the sense's first use from the posterior's median on.

    The interval's upper end is `rounded_up` to a whole unit. What that spares of its tail goes to the lower end's.
    """
    own = dates[model.likeliest == sense]
    own = own[np.argsort(own.last_days, kind="stable")]
    past_strays = int(STRAYS * len(own))
    if own.first_days[past_strays] <= start:
        return None
    latest = own.last_days[past_strays]

    uses = np.flatnonzero(between.holds(model.snippets.dates))
    latest = min(latest, dates.last_days[uses].max())
    usual_share = np.mean(model.likeliest[uses[dates.last_days[uses] >= latest]] == sense)
    usual_share = max(usual_share, 1 / len(uses))
    levels = levels_about(usual_share)
    ends, date_of_use = np.unique(dates.last_days[uses], return_inverse=True)
    fits = _fits_by_date(model, sense, uses, date_of_use, levels)

    # Step s lies between edges[s] and edges[s + 1]. The first is for a word that came with the sense.
    spacing = np.diff(ends[:_FIRST_DATES]).mean() if len(ends) > 1 else 0
    unseen = max(_UNSEEN_GAPS * spacing, dates.lengths[uses[date_of_use == 0]].max())
    edges = np.concatenate([[max(ends[0] - unseen, start - 1)], ends])
    evidence = birth_evidence(fits, np.diff(edges) / between.length, levels, usual_share)
    posterior = softmax(np.where(ends <= latest, evidence + np.log(np.diff(edges) + 1e-9), -np.inf))
    cumulative = np.append(0, posterior.cumsum())

    def quantile(part: float) -> int:
        return int(np.ceil(np.interp(part, cumulative, edges)))

    day = int(own.first_days[own.last_days.searchsorted(min(quantile(0.5), latest))])
    upper = rounded_up(max(quantile(1 - TAIL), day))
    return Turn(day, min(quantile(float(np.interp(upper, edges, cumulative)) - (1 - 2 * TAIL)), day), upper)


def levels_about(usual_share: float) -> Floats:
    """The shares that are tried for a sense, from that of a few strays up."""
    return expit(np.linspace(logit(_FEWEST_STRAYS * usual_share), logit(_HIGHEST_SHARE), _LEVELS))


def _fits_by_date(model: SenseModel, sense: int, uses: Ints, date_of_use: Ints, levels: Floats) -> Floats:
    """(dates, levels) the log likelihood of each date's uses if the sense had each share, apart from a constant.

    A use counts as surely as it has the sense without regard to its date. An author's documents share their weight.
    """
    overall = np.clip(model.undated[:, sense].mean(), 1e-9, _HIGHEST_SHARE)
    chances, bursts = _chances_and_bursts(model, sense, uses)
    order = np.argsort(bursts.document_of_use, kind="stable")
    documents = bursts.document_of_use[order]
    weights = (bursts.document_effects / bursts.effects)[documents]
    ratios = chances[order] / [overall, 1 - overall]
    return _urn_fits(ratios, documents, date_of_use[order], weights, levels, min(bursts.in_document, 0.99))


def _chances_and_bursts(model: SenseModel, sense: int, uses: Ints) -> tuple[Floats, Bursts]:
    """(N, 2) the probability that each of some uses has a sense and that it has another, and the bursts of those."""
    has_sense = model.undated[uses, sense]
    chances = np.stack([has_sense, 1 - has_sense], axis=1)
    return chances, Bursts.of(model.snippets.take(uses), chances)


@kernel
def _urn_fits(
    ratios: Floats, documents: Ints, dates: Ints, weights: Floats, levels: Floats, correlation: float
) -> Floats:
    """The fits of uses that are in order of document. `ratios` (N, 2) are their likelihoods with and without the sense.

    Each document is a Pólya urn: what its earlier uses had makes that likelier for the next, so a burst is one event.
    """
    fits = np.zeros((dates.max() + 1, len(levels)))
    hits = np.zeros(len(levels))
    seen = 0
    for use in range(len(documents)):
        if use > 0 and documents[use] != documents[use - 1]:
            hits[:] = 0
            seen = 0
        for at in range(len(levels)):
            share = ((1 - correlation) * levels[at] + correlation * hits[at]) / (1 - correlation + correlation * seen)
            likelihood = share * ratios[use, 0] + (1 - share) * ratios[use, 1]
            fits[dates[use], at] += weights[use] * np.log(likelihood)
            hits[at] += share * ratios[use, 0] / likelihood
        seen += 1
    return fits


def birth_evidence(fits: Floats, gaps: Floats, levels: Floats, usual_share: float) -> Floats:
    """(dates,) the log likelihood of a birth just before each date. `gaps` are the parts of the time between them.

    Before its birth a sense has one level of strays. Afterwards it takes a new level now and then, and the sooner the
    fainter it is. So one that began modestly, or grew by degrees, is born at its beginning.
    """
    is_stray = levels <= STRAYS * usual_share
    before = (fits.cumsum(axis=0) - fits)[:, is_stray]
    prior = np.where(levels >= _FAINTEST * usual_share, np.sqrt(levels * (1 - levels)), 0)  # Jeffreys's
    prior /= prior.sum()
    rates = _NEW_LEVELS * np.maximum(usual_share / levels, 1)
    after = _fits_from(fits, -np.expm1(-np.outer(gaps, rates)), prior)
    first_levels = prior * (levels >= _OVER_STRAYS * levels[is_stray, None])  # (stray levels, levels)
    best = after.max(axis=1, keepdims=True)
    return logsumexp(before + best + np.log(np.exp(after - best) @ first_levels.T + 1e-300), axis=1)


@kernel
def _fits_from(fits: Floats, renewals: Floats, prior: Floats) -> Floats:
    """(dates, levels) the log likelihood of all uses from each date on, given the level then.

    Before each date, the level is drawn afresh from `prior`, with a probability in `renewals` (dates, levels).
    """
    onwards = fits.copy()
    for date in range(len(fits) - 1, 0, -1):
        best = onwards[date].max()
        likelihoods = np.exp(onwards[date] - best)
        renewed = renewals[date] * (likelihoods * prior).sum()
        onwards[date - 1] += best + np.log((1 - renewals[date]) * likelihoods + renewed + 1e-300)
    return onwards


def step(model: SenseModel, sense: int, between: Span, upwards: bool) -> Turn | None:
    """Where a sense's share rose or fell to a new level. None if no date gives such a step.

    Each year, or finer unit, is weighed by the binomial likelihood of the two levels. That is tempered by how much more
    the units scatter about the best step than chance allows, so a slow or uneven change gets a wide interval. The
    interval reaches back over time without uses.
    """
    uses = np.flatnonzero(between.holds(model.snippets.dates))
    unit = Unit.of(model)
    times, time_of_use = np.unique(unit.numbers(model.snippets.dates.days[uses]), return_inverse=True)
    chances, bursts = _chances_and_bursts(model, sense, uses)
    weights = 1 / bursts.effects[bursts.document_of_use]
    hits = np.bincount(time_of_use, weights * chances[:, 0])
    totals = np.bincount(time_of_use, weights)

    # Step s lies between times[s] and times[s + 1].
    early_hits = hits.cumsum()[:-1]
    early_totals = totals.cumsum()[:-1]
    late_hits = hits.sum() - early_hits
    late_totals = totals.sum() - early_totals
    early_level = np.clip(early_hits / early_totals, 1e-6, 1 - 1e-6)
    late_level = np.clip(late_hits / late_totals, 1e-6, 1 - 1e-6)
    is_possible = late_level > early_level if upwards else late_level < early_level
    if not is_possible.any():
        return None

    fits = _log_likelihood(early_hits, early_totals, early_level) + _log_likelihood(late_hits, late_totals, late_level)
    fits = np.where(is_possible, fits, -np.inf)
    best = int(fits.argmax())
    level = np.where(np.arange(len(times)) <= best, early_level[best], late_level[best])
    scatter = ((hits - totals * level) ** 2).sum() / (totals * level * (1 - level)).sum()
    low, high = np.searchsorted(softmax(fits / max(scatter, 1)).cumsum(), (TAIL, 1 - TAIL))
    numbers = times[best + 1], times[min(low, best)] + 1, times[max(high, best) + 1]
    return Turn(*(unit.span(number).first_day for number in numbers))


def _log_likelihood(hits: Floats, totals: Floats, level: Floats) -> Floats:
    """The binomial log likelihood of a sense's share, apart from a constant."""
    return xlogy(hits, level) + xlogy(totals - hits, 1 - level)
