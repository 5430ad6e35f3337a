"""The vectors of surveys. A passage is read once, for all its words, and kept for the corpus's later surveys.

They are stored beside those of trainings, and so are erased with their documents. The two cannot stand in for each
other, since a training reads longer passages, and many more of them for each use that it gains.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from app.corpora.corpus import Corpus
from app.corpora.documents import revisions
from app.corpora.segments import text_of
from app.corpora.tables import documents
from app.jobs.tables import ACTIVE, jobs
from app.senses.readings import ALL_WORDS, Places, StoredReadings, as_places, lock_readings, positions_in
from app.senses.tables import readings
from scan_core.arrays import Bools, Ints
from scan_core.encoder.grammar import INFLECTED
from scan_core.index.segment import INDEX_VERSION
from scan_core.progress import Progress
from scan_core.senses.contexts.contract import Readings
from scan_core.senses.contexts.meanings import Meanings
from scan_core.surveys.evidence import places_at
from scan_core.surveys.passages import WIDTH
from scan_core.surveys.sampling import Sample
from scan_core.surveys.vectors import passages_of
from scan_core.targets.stream import Stream

MOST_KEPT = 1_000_000  # uses of a corpus: about twice what a large survey reads
_PASSAGES_AT_ONCE = 500


@dataclass(frozen=True)
class SurveyReadings:
    corpus: Corpus
    meanings: Meanings
    stream: Stream

    def lacking(self, sample: Sample) -> Sample:
        """The uses of a sample that have not been read."""
        with self.corpus.db.read() as connection:
            return sample.take(self._stored.lacks(connection, self._places(sample)))

    def read(self, sample: Sample, progress: Progress) -> None:
        """Read and store the passages of some uses. A job that is cancelled leaves what it has read to the next."""
        full = self.lacking(sample).in_full(self.stream)
        bounds = full.passage_bounds
        for first in range(0, len(bounds) - 1, _PASSAGES_AT_ONCE):
            progress(bounds[first] / len(full))
            step = full.take(slice(bounds[first], bounds[min(first + _PASSAGES_AT_ONCE, len(bounds) - 1)]))
            vectors, grammar = self.meanings.encoder.encode_passages(passages_of(step, self.stream, self._texts))
            with self.corpus.db.write() as connection:
                self._stored.add(connection, self._places(step), Readings(vectors, grammar=grammar))

    def of(self, sample: Sample) -> tuple[Ints, Ints]:
        """The vector and the part of speech of each use of a sample that has been read."""
        with self.corpus.db.read() as connection:
            found = self._stored.at(connection, self._places(sample))
        assert found.grammar is not None
        return found.vectors, found.grammar[:, :INFLECTED].argmax(axis=1)

    def trim(self, connection: sa.Connection, job_id: str, used: Sample) -> None:
        """Drop other readers' vectors, and the oldest beyond `MOST_KEPT` that a survey did not use.

        While another survey runs, that is left to it.
        """
        lock_readings(connection, self.corpus.id)
        others = sa.select(jobs.c.id).filter_by(corpus_id=self.corpus.id, kind="survey")
        if connection.execute(others.where(jobs.c.status.in_(ACTIVE), jobs.c.id != job_id)).first():
            return
        of_surveys = readings.delete().filter_by(corpus_id=self.corpus.id, word=ALL_WORDS)
        connection.execute(of_surveys.where(readings.c.reader != self._stored.reader))
        excess = len(self._stored.places(connection)) - MOST_KEPT
        if excess <= 0:
            return
        needed = self._places(used.in_full(self.stream))

        def is_kept(places: Places) -> Bools:
            nonlocal excess
            kept = positions_in(needed, places) >= 0 if excess > 0 else np.ones(len(places), bool)
            excess -= int(np.count_nonzero(~kept))
            return kept

        self._stored.keep(connection, is_kept)

    @property
    def _stored(self) -> StoredReadings:
        return StoredReadings(self.corpus.id, f"{self.meanings.reader} {WIDTH} {INDEX_VERSION}", ALL_WORDS)

    def _places(self, sample: Sample) -> Places:
        return as_places(places_at(self.stream, sample.positions))

    def _texts(self, rows: Iterable[int]) -> dict[int, str]:
        row_of = {int(self.corpus.index.numbers[row]): row for row in rows}
        stored = revisions(self.corpus, row_of, [documents.c.number, documents.c.text])
        return {row_of[row.number]: text_of(row) for row in stored}
