"""The trained words of a corpus against each other."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from app.api.schemas import Page, PageRequest
from app.change.schemas import Novelty
from app.change.scores import accounts, standings
from app.corpora.corpus import Corpus
from app.entries.edited import EditedModel, newest_edited
from app.state.cache import kept_property
from scan_core.arrays import Ints
from scan_core.change.ranking import Order, Standing, best_first, nearest_in_frequency, percentile, q_values
from scan_core.change.spans import Spans
from scan_core.encoder.space import space_name

_CONTEXTS = ["meanings", "substitutes", "window"]  # the order of a list's sections
_STANDING_BYTES = 400


@dataclass(frozen=True)
class _RankedWord:
    stored: EditedModel
    section: "_Section"
    rank: int  # in its section, from 1
    q_value: float | None


class _Section:
    """The trained words of one scale, in alphabetical order."""

    def __init__(self, words: list[EditedModel], spans: Spans) -> None:
        self.words = words
        self.spans = spans
        self._names = np.array([word.row.word for word in words], object)
        self._uses = np.array([word.row.uses for word in words])

    @kept_property
    def standings(self) -> list[Standing]:
        """Each word's standing. Of several requests for the same list, one works them out, and the others wait."""
        key = "standings", self.spans, tuple(word.key for word in self.words)
        corpus = self.words[0].corpus
        cache = corpus.runtime.cache
        cache.supersede(("standings", corpus.id, corpus.where, self.spans, _scale(self.words[0])), key)
        return cache.get(key, lambda: standings(self.words, self.spans), _STANDING_BYTES * len(self.words))

    def peers_of(self, stored: EditedModel) -> Ints:
        """The places of the other words that are nearest to one in frequency."""
        others = np.flatnonzero(self._names != stored.row.word)
        return others[nearest_in_frequency(stored.row.uses, self._uses[others])]

    def ranked(self, order: Order) -> list[_RankedWord]:
        """Its words, best first."""
        rates = q_values(self.standings)
        places = best_first(self.standings, order)
        return [_RankedWord(self.words[place], self, rank, rates[place]) for rank, place in enumerate(places, 1)]


def among_peers(stored: EditedModel, spans: Spans, edits: bool) -> Novelty:
    """A word's novelty, with its percentile among the trained words that are nearest to it in frequency."""
    [account] = accounts([stored], spans)
    if account.change is None:
        return account
    same_scale = [word for word in newest_edited(stored.corpus, edits) if _scale(word) == _scale(stored)]
    section = _Section(same_scale, spans)
    peers = standings([section.words[place] for place in section.peers_of(stored)], spans)
    return account.model_copy(update={"percentile": percentile(account.change, peers)})


def ranking(
    corpus: Corpus, spans: Spans, order: Order, paging: PageRequest, edits: bool, context: str | None
) -> Page[Novelty]:
    """The trained words in sections, one for each scale. Each is ranked and tested by itself."""
    trained = [stored for stored in newest_edited(corpus, edits) if context in (None, stored.row.context)]
    ranked = []
    for _, words in groupby(sorted(trained, key=_scale), _scale):
        ranked += _Section(list(words), spans).ranked(order)
    page = ranked[paging.slice]
    items = []
    for word, account in zip(page, accounts([word.stored for word in page], spans), strict=True):
        peers = [word.section.standings[place] for place in word.section.peers_of(word.stored)]
        among_others = {"rank": word.rank, "q_value": word.q_value, "percentile": percentile(account.change, peers)}
        items.append(account.model_copy(update=among_others))
    return paging.page(items, len(trained))


def _scale(stored: EditedModel) -> tuple[int, str]:
    """A key that two models share if their scores can be compared. It sorts as the sections of a list do."""
    return _CONTEXTS.index(stored.row.context), space_name(stored.reader) or ""
