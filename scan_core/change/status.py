"""What happened to each sense between two spans, and when. A verdict goes by the counts that are shown beside it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import softmax, xlogy

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.change.shuffles import Shuffled
from scan_core.change.spans import Spans
from scan_core.periods import Span
from scan_core.senses.model import SenseModel

Status = Literal["born", "died", "rising", "falling", "stable"]
Usage = Literal["more", "less", "steady"]

LEAST_MOVE = 0.03  # of a share
STRAYS = 0.1  # the part of a sense's uses that may be misread, and so lie before its birth or after its death
_MISREAD = 0.02  # the share that a sense is expected to have where it is absent, as a part of its share elsewhere
LEAST_USES = 5  # in the span where a sense is alive, for a birth or a death


@dataclass(frozen=True)
class SenseStatus:
    status: Status
    since: int | None = None
    since_lower: int | None = None  # a 90% interval
    since_upper: int | None = None


def sense_counts(model: SenseModel, spans: Spans) -> Ints:
    """(2, K) the uses of each sense in each span."""
    years = model.snippets.years
    return np.stack([np.bincount(model.likeliest[span.holds(years)], minlength=model.senses) for span in spans])


def sense_statuses(
    model: SenseModel, shuffled: Shuffled | None, spans: Spans, tokens: tuple[int, int]
) -> list[SenseStatus]:
    """The status of each sense. `spans` are an earlier and a later one, with `tokens` words of text in them."""
    counts = sense_counts(model, spans)
    shares = normalise(counts.astype(float))
    beyond_chance = _moved_beyond_chance(shuffled, shares) if shuffled else np.zeros(model.senses, bool)
    between = Span(spans[0].start, spans[1].end)
    statuses = []
    for sense in range(model.senses):
        upwards = bool(shares[1, sense] > shares[0, sense])
        low, high = (0, 1) if upwards else (1, 0)
        scarce = (
            counts[high, sense] >= LEAST_USES
            and counts[low, sense] <= STRAYS * counts[high, sense]
            and shares[low, sense] <= STRAYS * shares[high, sense]
        )
        # Few uses of the word in one span leave its shares in doubt. Its rate in the text can still show a move.
        rate_moved = scarce and usage(model, sense, spans, tokens) == ("more" if upwards else "less")
        if not (beyond_chance[sense] or rate_moved):
            statuses.append(SenseStatus("stable"))
        elif scarce and (years := _birth_or_death(model, sense, between, upwards)):
            statuses.append(SenseStatus("born" if upwards else "died", *years))
        else:
            years = _turning_year(model, sense, between, upwards)
            statuses.append(SenseStatus("rising" if upwards else "falling", *(years or ())))
    return statuses


def usage(model: SenseModel, sense: int, spans: Spans, tokens: tuple[int, int]) -> Usage:
    """Whether a sense's rate in the text moved by over two standard errors. Documents are the independent units."""
    rates, variances = [], []
    for span, size in zip(spans, tokens, strict=True):
        own = span.holds(model.snippets.years) & (model.likeliest == sense)
        counts = np.unique(model.snippets.documents[own], return_counts=True)[1]
        rates.append(counts.sum() / max(size, 1))
        variances.append(max((counts**2).sum(), 1) / max(size, 1) ** 2)
    if abs(rates[1] - rates[0]) <= 2 * np.sqrt(sum(variances)):
        return "steady"
    return "more" if rates[1] > rates[0] else "less"


def _moved_beyond_chance(shuffled: Shuffled, shares: Floats) -> Bools:
    """(K,) whether a share moved by more than any sense's does in 95% of shuffles, and the counted shares agree."""
    moves = shuffled.after - shuffled.before
    sizes = np.abs(moves) / (moves[1:].std(axis=0) + 1e-9)
    counted = (shares[1] - shares[0]) * np.sign(moves[0])
    return (sizes[0] > np.quantile(sizes[1:].max(axis=1), 0.95)) & (counted >= LEAST_MOVE)


def _birth_or_death(model: SenseModel, sense: int, between: Span, born: bool) -> tuple[int, int, int] | None:
    """The year of a birth or death, with its interval. None if too many of the sense's uses lie outside the spans.

    All of the model's uses count here, so a sense does not die if it comes back after the later span.
    """
    years = np.sort(model.snippets.years[model.likeliest == sense]).tolist()
    strays = int(STRAYS * len(years))
    if born:
        latest = years[strays]
        allowed = Span(between.start + 1, latest) if latest > between.start else None
        fallback = years[0]
    else:
        earliest = years[-1 - strays] + 1
        allowed = Span(earliest, between.end) if earliest <= between.end else None
        fallback = years[-1] + 1
    if allowed is None:
        return None
    fallback = min(max(fallback, allowed.start), allowed.end)  # for a word that came or went with its sense
    return _turning_year(model, sense, between, born, allowed) or (fallback, fallback, fallback)


def _turning_year(
    model: SenseModel, sense: int, between: Span, upwards: bool, allowed: Span | None = None
) -> tuple[int, int, int] | None:
    """The first year of a sense's new level, with a 90% interval. None if no `allowed` year gives such a step.

    Each year is weighed by the binomial likelihood of the two levels. That is tempered by how much more the years
    scatter about the best step than chance allows, so a slow or uneven change gets a wide interval. The interval
    reaches back over years without uses.

    Only a birth or death has `allowed` years. Its lower level can hold no more than strays, so a sense that began
    modestly and later boomed is born at its beginning.
    """
    chosen = between.holds(model.snippets.years)
    years, groups = np.unique(model.snippets.years[chosen], return_inverse=True)
    weights = model.likeliest[chosen] == sense if allowed else model.undated[chosen, sense]
    hits, totals = np.bincount(groups, weights), np.bincount(groups)
    early = hits.cumsum()[:-1], totals.cumsum()[:-1]
    late = hits.sum() - early[0], totals.sum() - early[1]
    levels = [np.clip(count / total, 1e-6, 1 - 1e-6) for count, total in (early, late)]
    possible = levels[1] > levels[0] if upwards else levels[1] < levels[0]
    if allowed:
        possible &= allowed.holds(years[1:])
        absent, present = (0, 1) if upwards else (1, 0)
        levels[absent] = np.minimum(levels[absent], _MISREAD * levels[present])
    if not possible.any():
        return None
    fits = sum(xlogy(k, p) + xlogy(n - k, 1 - p) for (k, n), p in zip((early, late), levels, strict=True))
    fits = np.where(possible, fits, -np.inf)
    best = int(fits.argmax())
    level = np.where(np.arange(len(years)) <= best, levels[0][best], levels[1][best])
    scatter = ((hits - totals * level) ** 2).sum() / (totals * level * (1 - level)).sum()
    low, high = np.searchsorted(softmax(fits / max(scatter, 1)).cumsum(), [0.05, 0.95])
    return int(years[best + 1]), int(years[min(low, best)] + 1), int(years[max(high, best) + 1])
