"""Words against each other."""

from collections.abc import Sequence

import numpy as np

from app.change.novelty import Spans, novelty, score
from app.change.schemas import Novelty
from app.corpora.service import Corpus
from app.schemas import Page, Window
from app.senses.store import StoredModel, newest_models
from scan_core.change.shuffles import false_discovery_rates

PEERS, LEAST_PEERS = 40, 5


def among_peers(stored: StoredModel, spans: Spans, trained: Sequence[StoredModel]) -> Novelty:
    """A word's novelty, with its percentile among the trained words that are nearest to it in frequency."""
    found, row = novelty(stored, spans), stored.row
    if found.change is None:
        return found
    others = [item for item in trained if item.row.word != row.word and item.row.context == row.context]
    nearest = np.argsort(np.abs(np.log([item.row.uses / row.uses for item in others])), kind="stable")[:PEERS]
    changes = np.array([own for at in nearest if (own := score(others[at], spans).change) is not None])
    if len(changes) < LEAST_PEERS:
        return found
    percentile = 50 * (np.mean(changes < found.change) + np.mean(changes <= found.change))
    return found.model_copy(update={"percentile": round(float(percentile), 1)})


def ranking(corpus: Corpus, spans: Spans, order: str, window: Window, edits: bool) -> Page[Novelty]:
    trained = newest_models(corpus, edits)
    scores = [score(stored, spans) for stored in trained]
    tested = {at: item.shift.p_value for at, item in enumerate(scores) if item.shift.p_value is not None}
    rates = dict(zip(tested, false_discovery_rates(np.array(list(tested.values()))).tolist(), strict=True))
    values = [getattr(item, order) for item in scores]
    ranked = sorted(range(len(trained)), key=lambda at: 1 if values[at] is None else -values[at])
    items = [
        among_peers(trained[at], spans, trained).model_copy(update={"q_value": rates.get(at)})
        for at in ranked[window.slice]
    ]
    return window.page(items, len(trained))
