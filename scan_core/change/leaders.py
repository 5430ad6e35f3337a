"""Whether one group had a sense before the others, beyond what its size and its liking for the sense explain.

If all took it up together, each would have the same part of its documents at first as later, for the text that it had
at the time. That holds however the sense grew, and it asks nothing of a time at which only one group has text.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, log_expit

from scan_core.arrays import Bools, Floats, Ints
from scan_core.change.onsets import LEAST_DOCUMENTS, Record, Start

_FALSE_LEADS = 0.05  # a bound on how often chance names a leader. The groups that might have led share it
_LOG_RATIOS = np.linspace(-12, 12, 241)  # of two rates, that are tried
_FITTING_ROUNDS = 20


def leader(record: Record, starts: Sequence[Start | None], authors: Ints | None) -> int | None:
    """The group with the first onset, if it was ahead of all the others together.

    It must also be ahead of the next to start, and of those that have a use in between, however small they are.
    `authors` (N,) has a code for the author of each use, or -1.
    """
    times = np.array([start.time if start else len(record.times) for start in starts])
    first = int(times.argmin())
    start = starts[first]
    others = np.arange(len(starts)) != first
    if not (start and start.is_onset and (rest := record.start_of(others))):
        return None
    followed = min(rest.time, times[others].min())
    if followed <= start.time:
        return None
    record = record.parted(followed, others)
    is_next = others & (times == followed)
    followed += 1
    ahead = record.uses_of(first, start.time, followed)
    if len(ahead) < LEAST_DOCUMENTS or _is_one_authors(authors, ahead, record.uses_of(first, start.time)):
        return None

    if _evidence(record, ~others, others, followed) < _bar(record):
        return None
    has_it_early = record.hits[:, start.time : followed].any(axis=1) & np.array(list(map(bool, starts)))
    for rivals in (is_next, others & has_it_early):
        if rivals.any() and _evidence(record, ~others, rivals, followed) < np.log(2 / _FALSE_LEADS):
            return None
    return first


def came_late(record: Record, group: int, time: int) -> bool:
    """Whether a group clearly lacked a sense until some time, while the others had it.

    The bar is twice that of a lead, since the time was picked from all that there are.
    """
    others = np.arange(len(record.hits)) != group
    return _evidence(record, others, ~others, time) >= 2 * _bar(record)


def _bar(record: Record) -> float:
    return float(np.log(max(int(record.hits.any(axis=1).sum()), 2) / _FALSE_LEADS))


def _is_one_authors(authors: Ints | None, some: Ints, all_uses: Ints) -> bool:
    """Whether one author has all of some uses, in a group that has other authors."""
    if authors is None:
        return False
    return bool(authors[some[0]] >= 0 and not np.ptp(authors[some]) and np.ptp(authors[all_uses]))


def _evidence(record: Record, ahead: Bools, behind: Bools, followed: int) -> float:
    """The log likelihood that is gained if some groups had a larger part of the documents before a time than after.

    If chance alone gave them a run of documents, this is minus the log of that run's probability. Each early
    document of those behind was another time at which to cut, and is paid for.
    """
    own_text, rival_text = (_weighted_text(record.hits[side], record.text[side]) for side in (ahead, behind))
    own, theirs = (record.hits[side].sum(axis=0) for side in (ahead, behind))
    times = np.flatnonzero((own_text > 0) & (rival_text > 0) & (own + theirs > 0))
    own, theirs, is_early = own[times], theirs[times], times < followed
    logits = np.log(rival_text[times] / own_text[times])[:, None] + _LOG_RATIOS
    fits = theirs[:, None] * log_expit(logits) + own[:, None] * log_expit(-logits)

    usual = expit(logits[~is_early, fits[~is_early].sum(axis=0).argmax()])
    correlation = _correlation(theirs[~is_early], (own + theirs)[~is_early], usual)
    fits /= 1 + (own + theirs - 1)[:, None] * correlation
    early, late = fits[is_early].sum(axis=0), fits[~is_early].sum(axis=0)
    return float((np.maximum.accumulate(early) + late).max() - (early + late).max() - np.log1p(theirs[is_early].sum()))


def _weighted_text(hits: Floats, text: Floats) -> Floats:
    """(T,) the text of some groups, each weighted by its liking for the sense, since their mixture may change."""
    weighted = text.sum(axis=0)
    for _ in range(_FITTING_ROUNDS):
        rates = hits.sum(axis=0) / np.maximum(weighted, 1e-12)
        weighted = hits.sum(axis=1) / np.maximum(text @ rates, 1e-12) @ text
    return weighted


def _correlation(hits: Floats, totals: Floats, chances: Floats) -> float:
    """How much two documents of one time tend to be of one side, as those of one news story are. From 0 to 1."""
    variances = totals * chances * (1 - chances)
    excess = ((hits - totals * chances) ** 2).sum() - variances.sum()
    return float(np.clip(excess / max(variances @ (totals - 1), 1e-9), 0, 1))
