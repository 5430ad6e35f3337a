"""Taking a few new uses into a model, without seeking its senses again.

A training changes a sense only where later uses have a real part in it (see `holding`). Until they do, it is enough to
read those and give each its sense. The model's start stays as it is, so its next whole training is the same either way.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from scan_core.arrays import Bools, Ints, led_by
from scan_core.periods import Periods
from scan_core.senses.disambiguation import sense_probabilities
from scan_core.senses.engines.timing import in_time, with_senses
from scan_core.senses.fitting import check_size, fit_warnings, pruned_bags
from scan_core.senses.gatherings import gatherings
from scan_core.senses.holding import LATER_SHARE, LEAST_LATER
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.senses.sampling import MOST_READS
from scan_core.senses.start import Start
from scan_core.targets.snippets import Bags, Snippets

MOST_NEW = 400  # uses that one update reads. A training that takes its place reads so many of the latest
_MOST_READ = 2 * MOST_READS  # uses of an updated model, unless it is to read all


def updated(
    last: SenseModel, candidates: Snippets, read: Callable[[Snippets], Snippets], periods: Periods, options: FitOptions
) -> SenseModel | None:
    """A model of meanings with the new ones among its word's `candidates`. None if it has to be trained whole.

    `read` gives the word's own uses among some candidates, with their vectors.
    """
    old = last.snippets
    known = np.concatenate([old.spots, old.set_aside.spots]) if old.set_aside else old.spots
    is_new = ~np.isin(candidates.spots, known)
    if last.start is None or len(candidates) - is_new.sum() != len(known):
        return None
    if not is_new.any() and periods.to_dict() == last.periods.to_dict():
        return last
    if not options.read_all and (is_new.sum() > MOST_NEW or is_new.sum() + len(old.read_uses) > _MOST_READ):
        return None

    no_uses = replace(old.take(np.zeros(0, np.int64)), set_aside=None)
    new = read(replace(candidates.take(is_new), space=old.space)) if is_new.any() else no_uses
    of_new = sense_probabilities(last, new, dated=False) if len(new) else np.zeros((0, last.senses))
    uses, order = _together(old, new, candidates)
    uses = replace(uses, bags=pruned_bags(uses, options))
    check_size(uses, periods, options, last.senses)
    undated = np.concatenate([last.undated, of_new])[order]
    timed = in_time(undated, uses, periods, options)
    senses = np.where(order < len(old), np.resize(last.likeliest, len(order))[order], timed.argmax(axis=1))
    if _may_change(uses, senses, last.start):
        return None

    timed = led_by(timed, senses)
    model = replace(last, snippets=uses, periods=periods, probabilities=timed)
    model = replace(with_senses(model, timed, undated, options, last.tree), stability=last.stability)
    counts = {"uses_read": len(uses.read_uses), "uses_fitted": len(uses)}
    counts["uses_added"] = len(uses) - len(last.start.spots)
    model = replace(model, diagnostics={**last.diagnostics, **counts})
    return replace(model, warnings=fit_warnings(model, options))


def latest_spots(candidates: Snippets, start: Start) -> Ints:
    """Those of the latest candidates that are new, or were read before. A sample has too few to show what is new."""
    latest = candidates.spots[-MOST_NEW:]
    return latest[(latest > start.spots.max()) | np.isin(latest, start.spots[start.is_read])]


def _together(old: Snippets, new: Snippets, candidates: Snippets) -> tuple[Snippets, Ints]:
    """Some old and new uses in the order of their candidates, and the place of each among the old and then the new."""
    spots = np.concatenate([old.spots, new.spots])
    _, rows, order = np.intersect1d(candidates.spots, spots, return_indices=True)
    uses, order = candidates.take(np.sort(rows)), order[np.argsort(rows)]
    assert old.vectors is not None and new.vectors is not None
    everything = np.ones(len(new), bool)
    added = {"pos": new.pos, "grammar": new.grammar, "read": everything, "weights": everything, "picked": ~everything}
    columns: dict[str, Any] = {
        name: None if (column := getattr(old, name)) is None else np.concatenate([column, of_new])[order]
        for name, of_new in added.items()
    }
    is_read = np.concatenate([old.is_read, everything])
    vectors = np.concatenate([old.vectors, new.vectors])[(is_read.cumsum() - 1)[order[is_read[order]]]]
    substitutes = old.substitutes
    if substitutes is not None:
        substitutes = Bags(substitutes.vocabulary, substitutes.words, np.pad(substitutes.bounds, (0, len(new)), "edge"))
        substitutes = substitutes.take(order)
    set_aside = old.set_aside.joined(new.set_aside) if old.set_aside and new.set_aside else old.set_aside
    uses = replace(uses, **columns, origin=old.origin, space=old.space)
    return replace(uses, vectors=vectors, set_aside=set_aside, substitutes=substitutes), order


def _may_change(uses: Snippets, senses: Ints, start: Start) -> bool:
    """Whether the uses that came after a start have a real part in one of the senses, or in a gathering."""
    is_later = ~np.isin(uses.spots, start.spots)

    def is_renewed(are_later: Bools) -> bool:
        return bool(are_later.sum() >= max(LATER_SHARE * len(are_later), LEAST_LATER))

    if any(is_renewed(is_later[senses == sense]) for sense in np.unique(senses)):
        return True
    days = uses.dates.days
    earliest = min(days[is_later].min(initial=days.max()), np.quantile(days, 1 - LATER_SHARE, method="lower"))
    return any(is_renewed(is_later[gathering.uses]) for gathering in gatherings(uses, int(earliest)))
