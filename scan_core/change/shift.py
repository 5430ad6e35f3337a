"""How much a word changed between two spans, and whether chance explains it."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, jensen_shannon, unit
from scan_core.change.company import Company
from scan_core.change.keywords import Comparison
from scan_core.change.shuffles import p_value, shuffled_shares
from scan_core.change.status import SenseStatus, sense_statuses
from scan_core.senses.model import SenseModel


@dataclass(frozen=True)
class Shift:
    change: float | None  # None, like the p-value, if either span has no use
    p_value: float | None
    statuses: list[SenseStatus]
    departures: Floats  # (K,) in the span where the sense has the larger share
    weights: Floats  # (K,) each sense's part in the change


def shift(model: SenseModel, comparison: Comparison) -> Shift:
    """docs/change.md gives the formulas."""
    shuffled = shuffled_shares(model, *comparison.spans)
    statuses = sense_statuses(model, shuffled, *comparison.spans)
    if shuffled is None:
        return Shift(None, None, statuses, np.zeros(model.senses), np.zeros(model.senses))
    company = Company(model, comparison)
    divergences = jensen_shannon(shuffled.before, shuffled.after)
    divergence = max(divergences[0] - divergences[1:].mean(), 0)
    before, after = (np.bincount(model.likeliest[side], minlength=model.senses) / side.sum() for side in company.sides)
    earlier, later = company.departures()
    departures = np.where(after > before, later, earlier)
    moved = np.array([item.status != "stable" for item in statuses])
    turnover = moved * (np.maximum(after - 3 * before, 0) + 0.3 * np.maximum(before - 3 * after, 0)) * departures**8
    if model.snippets.vectors is None:
        change = np.sqrt(turnover.sum() + 0.02 * divergence + 0.005 * max(company.modernity(), 0))
    else:
        distance = _distance(*(model.snippets.vectors[side] for side in company.sides))
        change = distance**2 * (divergence + 0.01) ** 0.25
    weights = turnover + 0.02 * moved * (np.sqrt(after) - np.sqrt(before)) ** 2
    return Shift(min(float(change), 1.0), p_value(divergences), statuses, departures, weights)


def _distance(before: Floats, after: Floats) -> float:
    """The mean cosine distance between an earlier and a later use. Its expectation does not depend on their number."""
    return max(1 - float(unit(before.astype(float)).mean(axis=0) @ unit(after.astype(float)).mean(axis=0)), 0)
