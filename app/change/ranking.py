"""Words against each other."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np

from app.change.novelty import novelty, score
from app.change.schemas import Novelty
from app.corpora.service import Corpus
from app.entries.edited import EditedModel, newest_edited
from app.schemas import Page, Window
from scan_core.change.shuffles import false_discovery_rates
from scan_core.change.spans import Spans

PEERS, LEAST_PEERS = 40, 5
_CONTEXTS = ["meanings", "substitutes", "window"]  # the order of a list's sections


def among_peers(stored: EditedModel, spans: Spans, trained: Sequence[EditedModel]) -> Novelty:
    """A word's novelty, with its percentile among the trained words that are nearest to it in frequency."""
    found, row = novelty(stored, spans), stored.row
    if found.change is None:
        return found
    others = [item for item in trained if item.row.word != row.word and _scale(item) == _scale(stored)]
    nearest = np.argsort(np.abs(np.log([item.row.uses / row.uses for item in others])), kind="stable")[:PEERS]
    changes = np.array([own for at in nearest if (own := score(others[at], spans).change) is not None])
    if len(changes) < LEAST_PEERS:
        return found
    percentile = 50 * (np.mean(changes < found.change) + np.mean(changes <= found.change))
    return found.model_copy(update={"percentile": round(float(percentile), 1)})


def ranking(
    corpus: Corpus, spans: Spans, order: str, window: Window, edits: bool, context: str | None
) -> Page[Novelty]:
    """The trained words in sections, one for each scale. Each is ranked and tested by itself."""
    trained = [stored for stored in newest_edited(corpus, edits) if context in (None, stored.row.context)]
    ranked: list[tuple[EditedModel, dict[str, Any]]] = []
    for _, section in groupby(sorted(trained, key=_scale), _scale):
        ranked += _ranked(list(section), spans, order)
    items = [among_peers(stored, spans, trained).model_copy(update=place) for stored, place in ranked[window.slice]]
    return window.page(items, len(trained))


def _ranked(section: list[EditedModel], spans: Spans, order: str) -> list[tuple[EditedModel, dict[str, Any]]]:
    """Models of one scale, best first, each with its rank and q-value."""
    scores = [score(stored, spans) for stored in section]
    tested = {at: item.shift.p_value for at, item in enumerate(scores) if item.shift.p_value is not None}
    rates = dict(zip(tested, false_discovery_rates(np.array(list(tested.values()))).tolist(), strict=True))
    values = [getattr(item, order) for item in scores]
    best_first = sorted(range(len(section)), key=lambda at: 1 if values[at] is None else -values[at])
    return [(section[at], {"rank": rank, "q_value": rates.get(at)}) for rank, at in enumerate(best_first, 1)]


def _scale(stored: EditedModel) -> tuple[int, str]:
    """Models have the same scale if their scores can be compared."""
    return _CONTEXTS.index(stored.row.context), stored.reader or ""
