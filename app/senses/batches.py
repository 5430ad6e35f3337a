"""The uses that the words of one job will have read, so that a passage is read once for all that stand in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from app.corpora.corpus import Corpus
from app.senses.readings import Places, StoredReadings, as_places, readings_word, spots_at
from app.senses.schemas import ModelSettings
from scan_core.arrays import Bools, Ints, ranges
from scan_core.index.index import Index
from scan_core.senses.sampling import first_sample
from scan_core.targets.hashes import sampling_keys
from scan_core.targets.targets import Target, locate

BLOCK_WORDS = 500  # A job's words share passages in blocks of so many, so that the first need not wait for all.
_NEAR_CHARACTERS = 110  # two uses that lie further apart are hardly ever in one passage
_USE_BYTES = 25


def reads_all(settings: ModelSettings) -> bool:
    return settings.read_all or settings.context != "meanings"


def first_places(index: Index, target: Target, settings: ModelSettings) -> Places:
    """The uses that a word's training reads whatever it then finds, in the order of the text."""
    axis = settings.time_axis(index)
    uses = locate(index, target, settings.source)
    uses = uses.take(axis.holds(index.dates)[uses.rows])
    if not reads_all(settings):
        keys = sampling_keys(index, uses.rows, uses.starts)
        uses = uses.take(first_sample(keys, axis.periods.of(index.dates)[uses.rows]))
    places = as_places(np.stack([index.numbers[uses.rows], uses.starts, uses.ends], axis=1))
    return places[np.argsort(spots_at(places))]


@dataclass(frozen=True)
class Block:
    """The N first places of some words that had no reading when the block was made, in the order of the text."""

    words: list[str]  # as in `readings_word`
    owners: Ints  # (N,) into `words`
    places: Places
    spots: Ints  # (N,)
    is_unread: Bools  # (N,) as far as this process knows. It changes

    @classmethod
    def of(cls, corpus: Corpus, reader: str, targets: Sequence[Target], settings: ModelSettings) -> Self:
        words = [readings_word(target) for target in targets]
        unread = []
        for word, target in zip(words, targets, strict=True):
            places = first_places(corpus.index, target, settings)
            with corpus.db.read() as connection:
                unread.append(places[StoredReadings(corpus.id, reader, word).lacks(connection, places)])
        owners = np.repeat(np.arange(len(words), dtype=np.int32), [len(places) for places in unread])
        places = np.concatenate(unread)
        spots = spots_at(places)
        order = np.argsort(spots)
        return cls(words, owners[order], places[order], spots[order], np.ones(len(order), bool))

    @property
    def nbytes(self) -> int:
        return _USE_BYTES * len(self.spots)

    def near(self, places: Places, word: str) -> Ints:
        """The unread uses near some of a word's places, of the words that come after it."""
        spots = spots_at(places)
        firsts = np.searchsorted(self.spots, spots - _NEAR_CHARACTERS)
        uses = np.unique(ranges(firsts, np.searchsorted(self.spots, spots + _NEAR_CHARACTERS) - firsts))
        owner = self.words.index(word)
        is_later = np.array([number > owner and other != word for number, other in enumerate(self.words)])
        return uses[self.is_unread[uses] & is_later[self.owners[uses]]]
