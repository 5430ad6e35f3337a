"""Words against each other."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np

from app.api.schemas import Page, PageRequest
from app.change.schemas import Novelty
from app.change.scores import Standing, accounts, standings
from app.corpora.service import Corpus
from app.entries.edited import EditedModel, newest_edited
from app.state.cache import kept_property
from scan_core.arrays import Ints
from scan_core.change.shuffles import false_discovery_rates
from scan_core.change.spans import Spans

PEERS = 40
LEAST_PEERS = 5
_CONTEXTS = ["meanings", "substitutes", "window"]  # the order of a list's sections
_STANDING_BYTES = 400


class _Section:
    """The trained words of one scale, in alphabetical order."""

    def __init__(self, words: list[EditedModel], spans: Spans) -> None:
        self.words = words
        self.spans = spans
        self._names = np.array([word.row.word for word in words], object)
        self._uses = np.array([word.row.uses for word in words])

    @kept_property
    def standings(self) -> list[Standing]:
        """Of several requests for the same list, one works them out, and the others wait."""
        key = "standings", self.spans, tuple(word.key for word in self.words)
        corpus = self.words[0].corpus
        cache = corpus.runtime.cache
        cache.supersede(("standings", corpus.id, corpus.where, self.spans, _scale(self.words[0])), key)
        return cache.get(key, lambda: standings(self.words, self.spans), _STANDING_BYTES * len(self.words))

    def peers_of(self, stored: EditedModel) -> Ints:
        """The places of the other words that are nearest to one in frequency."""
        others = np.flatnonzero(self._names != stored.row.word)
        return others[np.argsort(np.abs(np.log(self._uses[others] / stored.row.uses)), kind="stable")[:PEERS]]

    def ranked(self, order: str) -> list[tuple["_Section", EditedModel, dict[str, Any]]]:
        """Its words, best first, each with its rank and q-value."""
        tested = {at: item.p_value for at, item in enumerate(self.standings) if item.p_value is not None}
        rates = dict(zip(tested, false_discovery_rates(np.array(list(tested.values()))).tolist(), strict=True))
        values = [getattr(item, order) for item in self.standings]
        best_first = sorted(range(len(values)), key=lambda at: 1 if values[at] is None else -values[at])
        return [
            (self, self.words[at], {"rank": rank, "q_value": rates.get(at)}) for rank, at in enumerate(best_first, 1)
        ]


def among_peers(stored: EditedModel, spans: Spans, edits: bool) -> Novelty:
    """A word's novelty, with its percentile among the trained words that are nearest to it in frequency."""
    [account] = accounts([stored], spans)
    if account.change is None:
        return account
    section = _Section([word for word in newest_edited(stored.corpus, edits) if _scale(word) == _scale(stored)], spans)
    peers = standings([section.words[at] for at in section.peers_of(stored)], spans)
    return account.model_copy(update={"percentile": _percentile(account.change, peers)})


def ranking(
    corpus: Corpus, spans: Spans, order: str, paging: PageRequest, edits: bool, context: str | None
) -> Page[Novelty]:
    """The trained words in sections, one for each scale. Each is ranked and tested by itself."""
    trained = [stored for stored in newest_edited(corpus, edits) if context in (None, stored.row.context)]
    sections = [_Section(list(words), spans) for _, words in groupby(sorted(trained, key=_scale), _scale)]
    page = [place for section in sections for place in section.ranked(order)][paging.slice]
    items = []
    for (section, stored, place), account in zip(page, accounts([word for _, word, _ in page], spans), strict=True):
        peers = [section.standings[at] for at in section.peers_of(stored)]
        items.append(account.model_copy(update=place | {"percentile": _percentile(account.change, peers)}))
    return paging.page(items, len(trained))


def _percentile(change: float | None, peers: Sequence[Standing]) -> float | None:
    changes = np.array([peer.change for peer in peers if peer.change is not None])
    if change is None or len(changes) < LEAST_PEERS:
        return None
    return round(float(50 * (np.mean(changes < change) + np.mean(changes <= change))), 1)


def _scale(stored: EditedModel) -> tuple[int, str]:
    """Models have the same scale if their scores can be compared."""
    return _CONTEXTS.index(stored.row.context), stored.reader or ""
