"""How much a word changed between two spans, and whether a sense's share clearly moved."""

from dataclasses import dataclass

import numpy as np

from scan_core.arrays import Floats
from scan_core.change.distance import vector_change, window_change
from scan_core.change.keywords import SpanCounts
from scan_core.change.shuffles import shuffled_shares
from scan_core.change.spans import SpanPair, Spans
from scan_core.change.status import SenseStatus, family_counts, p_value_of_move, sense_statuses
from scan_core.senses.model import SenseModel
from scan_core.targets.snippets import Snippets


@dataclass(frozen=True)
class Shift:
    change: float | None  # None, like the p-value, if the spans cannot be compared or either has no use
    p_value: float | None
    statuses: list[SenseStatus]
    weights: Floats  # (K,) how far each sense's share moved; 0 for a stable one


def shift(
    model: SenseModel, comparison: SpanCounts, pair: SpanPair | None = None, whole: Snippets | None = None
) -> Shift:
    """What happened from the earlier span to the later, whichever of them is the reference.

    Give `pair` if the model saw less of the spans' text than the comparison did. If it is cut down to a subcorpus,
    give the uses of the `whole` one: all that were read tell of those that were not.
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
    if shuffled is None:
        return Shift(None, None, statuses, weights)
    change = _change(model.snippets, model.snippets if whole is None else whole, comparison, spans)
    return Shift(change, p_value_of_move(model, shuffled), statuses, weights)


def _change(uses: Snippets, whole: Snippets, comparison: SpanCounts, spans: Spans) -> float | None:
    if uses.vectors is None or uses.space is None:
        corpus_counts = comparison.counts_of(uses.bags.vocabulary).sum(axis=0)
        return window_change(uses, corpus_counts, *(span.holds(uses.dates) for span in spans))
    if not whole.is_read.any():
        return None
    is_inside = np.isin(whole.documents, uses.documents)
    return vector_change(whole, *(span.holds(whole.dates) & is_inside for span in spans))
