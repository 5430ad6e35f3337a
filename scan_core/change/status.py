"""What happened to each sense between two spans, and when."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import softmax, xlogy

from scan_core.arrays import Bools
from scan_core.change.shuffles import Shuffled
from scan_core.periods import Span
from scan_core.senses.model import SenseModel

Status = Literal["born", "died", "rising", "falling", "stable"]
Usage = Literal["more", "less", "steady"]
LEAST_MOVE = 0.03  # of a share
ABSENT = 0.1  # a sense is absent from a span in which it has under this part of its share in the other


@dataclass(frozen=True)
class SenseStatus:
    status: Status
    since: int | None = None
    since_lower: int | None = None  # a 90% interval
    since_upper: int | None = None


def sense_statuses(model: SenseModel, shuffled: Shuffled | None, reference: Span, focus: Span) -> list[SenseStatus]:
    """A sense moved if its share changed by more than any sense's does in 95% of shuffles, in standard deviations."""
    if shuffled is None:
        return [SenseStatus("stable")] * model.senses
    moves = shuffled.after - shuffled.before
    sizes = np.abs(moves) / (moves[1:].std(axis=0) + 1e-9)
    moved = (sizes[0] > np.quantile(sizes[1:].max(axis=1), 0.95)) & (np.abs(moves[0]) >= LEAST_MOVE)
    years, whole = model.snippets.years, Span(min(reference.start, focus.start), max(reference.end, focus.end))
    statuses = [SenseStatus("stable")] * model.senses
    for sense in np.flatnonzero(moved).tolist():
        before, after = (np.mean(model.likeliest[span.holds(years)] == sense) for span in (reference, focus))
        status: Status
        if moves[0, sense] > 0:
            status = "born" if before < ABSENT * after else "rising"
        else:
            status = "died" if after < ABSENT * before else "falling"
        upwards = (moves[0, sense] > 0) == (focus.start + focus.end >= reference.start + reference.end)
        statuses[sense] = SenseStatus(status, *turning_year(model, sense, whole.holds(years), upwards))
    return statuses


def turning_year(model: SenseModel, sense: int, chosen: Bools, upwards: bool) -> tuple[int, int, int]:
    """The first year of a sense's new level, with a 90% interval, if its share took one step.

    Each year is weighed by the binomial likelihood of the two levels. That is tempered by how much more the years
    scatter about the best step than chance allows, so a slow or uneven change gets a wide interval. The interval
    reaches back over years without uses.
    """
    years, groups = np.unique(model.snippets.years[chosen], return_inverse=True)
    hits, totals = np.bincount(groups, model.undated[chosen, sense]), np.bincount(groups)
    early, late = (
        (hits.cumsum()[:-1], totals.cumsum()[:-1]),
        (hits[::-1].cumsum()[-2::-1], totals[::-1].cumsum()[-2::-1]),
    )
    levels = [np.clip(k / n, 1e-6, 1 - 1e-6) for k, n in (early, late)]
    fits = sum(xlogy(k, p) + xlogy(n - k, 1 - p) for (k, n), p in zip((early, late), levels, strict=True))
    fits = np.where((levels[1] > levels[0]) == upwards, fits, np.min(fits) - 50)
    best = int(fits.argmax())
    level = np.where(np.arange(len(years)) <= best, levels[0][best], levels[1][best])
    scatter = ((hits - totals * level) ** 2).sum() / (totals * level * (1 - level)).sum()
    low, high = np.searchsorted(softmax(fits / max(scatter, 1)).cumsum(), [0.05, 0.95])
    return int(years[best + 1]), int(years[min(low, best)] + 1), int(years[max(high, best) + 1])


def usage(model: SenseModel, sense: int, spans: tuple[Span, Span], tokens: tuple[int, int]) -> Usage:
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
