"""The record of what a context made of each use, so that no use is read twice."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from app.corpora.documents import texts_at
from app.corpora.service import Corpus
from app.senses.tables import readings
from scan_core.arrays import Bools, Ints
from scan_core.corpus.snippets import Place
from scan_core.corpus.targets import Target, UseSource, locate
from scan_core.periods import Span
from scan_core.progress import Progress, within
from scan_core.senses.contexts.contract import Context, Readings, UseInText

_STEP = 1024  # uses that are read before they are stored, so a job that is cancelled or resumed loses little


@dataclass(frozen=True)
class BatchUses:
    """The N uses of all the targets of a batch, in the order of the text, so that neighbours share a passage."""

    words: list[str]
    owners: Ints  # (N,) into `words`
    places: Ints  # (N, 3)
    unread: Bools  # (N,)

    @classmethod
    def of(
        cls, corpus: Corpus, context: Context, targets: Sequence[Target], years: Span, source: UseSource
    ) -> "BatchUses":
        index, tables = corpus.index, []
        during = index.during(years)
        for number, target in enumerate(targets):
            rows, starts, ends = locate(index, target, source)
            places = np.stack([index.numbers[rows], starts, ends], axis=1)[during[rows]]
            known = _stored_places(corpus, context, target.key)
            unread = [tuple(place) not in known for place in places.tolist()]
            tables.append(np.column_stack([places, np.full(len(places), number), unread]).astype(np.int32))
        table = np.concatenate(tables)
        table = table[np.lexsort((table[:, 1], table[:, 0]))]
        return cls([target.key for target in targets], table[:, 3], table[:, :3], table[:, 4] > 0)

    def share(self, number: int, shares: int) -> list[tuple[str, Place]]:
        """The unread uses in one of several equal stretches. The stretches are the same on every worker."""
        stretch = np.arange(len(self.unread) * number // shares, len(self.unread) * (number + 1) // shares)
        unread = stretch[self.unread[stretch]]
        words, places = self.owners[unread].tolist(), self.places[unread].tolist()
        return [(self.words[word], tuple(place)) for word, place in zip(words, places, strict=True)]


def read_and_store(corpus: Corpus, context: Context, uses: Sequence[tuple[str, Place]], progress: Progress) -> None:
    """Read some uses, each a word and a place, and store the readings under their words."""
    for first in range(0, len(uses), _STEP):
        step = uses[first : first + _STEP]
        texts = texts_at(corpus, [place for _, place in step])
        in_text = {place: UseInText.of(text, *place[1:]) for place, _, text in texts}
        reporting = within(progress, first / len(uses), (first + len(step)) / len(uses))
        found = context.read([in_text[place] for _, place in step], reporting)
        by_word = defaultdict(list)
        for at, (word, _) in enumerate(step):
            by_word[word].append(at)
        rows = [
            {
                **_owner(corpus, context, word),
                "places": [step[at][1] for at in chosen],
                "data": found.take(chosen).to_bytes(),
            }
            for word, chosen in by_word.items()
        ]
        with corpus.db.write() as connection:
            connection.execute(readings.insert(), rows)


def readings_at(corpus: Corpus, context: Context, word: str, places: Sequence[Place], progress: Progress) -> Readings:
    """The readings of a word's uses. Only those that are not stored yet are read."""
    missing = sorted(set(places) - _stored_places(corpus, context, word))
    read_and_store(corpus, context, [(word, place) for place in missing], progress)
    rows = corpus.db.all(readings.select().filter_by(**_owner(corpus, context, word)))
    stored = (tuple(place) for row in rows for place in row.places)
    order = {place: at for at, place in enumerate(stored)}
    return Readings.joined([Readings.from_bytes(row.data) for row in rows]).take([order[place] for place in places])


def _stored_places(corpus: Corpus, context: Context, word: str) -> set[Place]:
    rows = corpus.db.all(sa.select(readings.c.places).filter_by(**_owner(corpus, context, word)))
    return {tuple(place) for row in rows for place in row.places}


def _owner(corpus: Corpus, context: Context, word: str) -> dict[str, object]:
    return {"corpus_id": corpus.id, "language_model": context.reader, "word": word}
