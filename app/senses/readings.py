"""The record of what a context made of each use, so that no use is read twice."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from app.corpora.corpus import Corpus
from app.corpora.documents import texts_at
from app.senses.tables import readings
from scan_core.arrays import Bools, Ints
from scan_core.progress import Progress, within
from scan_core.senses.contexts.contract import Context, Readings, UseInText
from scan_core.spans import Span
from scan_core.targets.snippets import Place
from scan_core.targets.targets import Target, UseSource, locate

_STEP = 1024  # uses that are read before they are stored, so a job that is cancelled or resumed loses little
_USE_BYTES = 24  # about what one use of a batch takes in memory


@dataclass(frozen=True)
class BatchUses:
    """The N uses of all the targets of a batch, in the order of the text, so that neighbours share a passage."""

    words: list[str]
    owners: Ints  # (N,) into `words`
    places: Ints  # (N, 3) each use's `Place`
    unread: Bools  # (N,)

    @classmethod
    def of(
        cls, corpus: Corpus, context: Context, targets: Sequence[Target], years: Span, source: UseSource
    ) -> "BatchUses":
        """The uses of some targets within some years, and which of them a context has yet to read."""
        index = corpus.index
        during = index.during(years)
        places_by_word = []
        unread_by_word = []
        for target in targets:
            uses = locate(index, target, source)
            uses = uses.take(during[uses.rows])
            places = np.stack([index.numbers[uses.rows], uses.starts, uses.ends], axis=1).astype(np.int32)
            stored = _stored_places(corpus, context, target.key)
            places_by_word.append(places)
            unread_by_word.append(np.array([tuple(place) not in stored for place in places.tolist()], bool))

        owners = np.repeat(np.arange(len(targets), dtype=np.int32), [len(places) for places in places_by_word])
        places = np.concatenate(places_by_word)
        documents, starts, _ = places.T
        order = np.lexsort((starts, documents))
        words = [target.key for target in targets]
        return cls(words, owners[order], places[order], np.concatenate(unread_by_word)[order])

    @property
    def nbytes(self) -> int:
        """About how much memory it takes."""
        return _USE_BYTES * len(self.unread)

    def share(self, number: int, shares: int) -> list[tuple[str, Place]]:
        """The unread uses in one of several equal stretches. The stretches are the same on every worker."""
        stretch = np.arange(len(self.unread) * number // shares, len(self.unread) * (number + 1) // shares)
        unread = stretch[self.unread[stretch]]
        owners = self.owners[unread].tolist()
        places = self.places[unread].tolist()
        return [(self.words[owner], tuple(place)) for owner, place in zip(owners, places, strict=True)]


def read_and_store(corpus: Corpus, context: Context, uses: Sequence[tuple[str, Place]], progress: Progress) -> None:
    """Read some uses, each a word and a place, and store the readings under their words."""
    for first in range(0, len(uses), _STEP):
        step = uses[first : first + _STEP]
        words = [word for word, _ in step]
        places = [place for _, place in step]
        in_text = {place: UseInText.of(text, *place[1:]) for place, _, text in texts_at(corpus, places)}
        step_progress = within(progress, first / len(uses), (first + len(step)) / len(uses))
        _store(corpus, context, words, places, context.read([in_text[place] for place in places], step_progress))


def _store(corpus: Corpus, context: Context, words: list[str], places: list[Place], new_readings: Readings) -> None:
    """Store the readings of some uses, given the word and the place of each, in one row a word."""
    uses_by_word = defaultdict(list)
    for use, word in enumerate(words):
        uses_by_word[word].append(use)
    rows = [
        {
            **_key_columns(corpus, context, word),
            "places": [places[use] for use in uses],
            "data": new_readings.take(uses).to_bytes(),
        }
        for word, uses in uses_by_word.items()
    ]
    with corpus.db.write() as connection:
        connection.execute(readings.insert(), rows)


def readings_at(corpus: Corpus, context: Context, word: str, places: Sequence[Place], progress: Progress) -> Readings:
    """The readings of a word's uses. Only those that are not stored yet are read."""
    missing = sorted(set(places) - _stored_places(corpus, context, word))
    read_and_store(corpus, context, [(word, place) for place in missing], progress)
    rows = corpus.db.all(readings.select().filter_by(**_key_columns(corpus, context, word)))
    stored_readings = Readings.joined([Readings.from_bytes(row.data) for row in rows])
    stored_places = (tuple(place) for row in rows for place in row.places)
    positions = {place: at for at, place in enumerate(stored_places)}
    return stored_readings.take([positions[place] for place in places])


def _stored_places(corpus: Corpus, context: Context, word: str) -> set[Place]:
    rows = corpus.db.all(sa.select(readings.c.places).filter_by(**_key_columns(corpus, context, word)))
    return {tuple(place) for row in rows for place in row.places}


def _key_columns(corpus: Corpus, context: Context, word: str) -> dict[str, object]:
    """The columns that pick out one context's readings of one word."""
    return {"corpus_id": corpus.id, "language_model": context.reader, "word": word}
