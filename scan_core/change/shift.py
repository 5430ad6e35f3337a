"""How much a word changed between two spans, and whether chance explains it."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats, jensen_shannon
from scan_core.change.distance import vector_change, window_change
from scan_core.change.folding import are_folded, folding
from scan_core.change.keywords import SpanCounts
from scan_core.change.shuffles import p_value, shuffled_shares
from scan_core.change.spans import SpanPair
from scan_core.change.status import SenseStatus, family_counts, sense_statuses
from scan_core.senses.model import SenseModel


@dataclass(frozen=True)
class Shift:
    change: float | None  # None, like the p-value, if the spans cannot be compared or either has no use
    p_value: float | None
    statuses: list[SenseStatus]
    weights: Floats  # (K,) how far each sense's share moved; 0 for a stable one


def shift(model: SenseModel, comparison: SpanCounts, pair: SpanPair | None = None) -> Shift:
    """What happened from the earlier span to the later, whichever of them is the reference.

    Give `pair` if the model saw less of the spans' text than the comparison did.
    """
    pair = pair or SpanPair(comparison.spans, comparison.tokens)
    if pair.obstacle:
        return Shift(None, None, [SenseStatus("stable")] * model.senses, np.zeros(model.senses))
    spans, tokens = pair.in_time_order
    shuffled = shuffled_shares(model, *spans)
    statuses = sense_statuses(model, shuffled, spans, tokens)
    before, after = np.sqrt(family_counts(model, spans)[1])
    has_moved = [sense.status != "stable" for sense in statuses]
    weights = np.where(has_moved, (after - before) ** 2, 0)
    if shuffled is None or not model.snippets.is_read.any():
        return Shift(None, None, statuses, weights)

    snippets = model.snippets
    earlier, later = (span.holds(snippets.dates) for span in spans)
    if snippets.vectors is None or snippets.space is None:
        corpus_counts = comparison.counts_of(model.vocabulary).sum(axis=0)
        change = window_change(snippets.bags, corpus_counts, earlier, later)
    else:
        change = vector_change(snippets, earlier, later, snippets.space.rule.variety_discount)
    folded = folding(model.tree)[:, ~are_folded(model.tree)]
    return Shift(change, p_value(jensen_shannon(shuffled.before @ folded, shuffled.after @ folded)), statuses, weights)
