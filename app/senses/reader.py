"""Reading a word's uses for a training. What is stored is not read again, and what is read is stored."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

import numpy as np

from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus
from app.corpora.documents import texts_at
from app.senses.batches import Block
from app.senses.readings import NO_DOCUMENT, Places, StoredReadings, as_places, listed_places, positions_in
from scan_core.arrays import Ints
from scan_core.progress import Progress, no_progress, within
from scan_core.senses.contexts.contract import Context, Readings, UseInText
from scan_core.senses.contexts.meanings import Meanings
from scan_core.targets.snippets import Place
from scan_core.text.passages import Sentence

_STEP = 256  # uses that are read before they are stored, so a job that is cancelled or resumed loses little


@dataclass(frozen=True)
class WordReader:
    corpus: Corpus
    context: Context
    word: str  # see `readings_word`
    timing: Callable[[int], AbstractContextManager[None]]  # times the reading of so many uses
    block: Callable[[], Block] | None = None  # gives the words with which it shares passages

    def read(self, places: Sequence[Place] | Places, progress: Progress = no_progress) -> Readings:
        """The readings at one or more places, in their order."""
        wanted = as_places(places)
        self.store(wanted, progress)
        return self._stored_at(wanted)

    def store(self, places: Places, progress: Progress) -> None:
        """See to it that some places have their readings, and so have the later words' uses in the same passages."""
        missing = self._not_carried(self._missing(places))
        if len(missing) and self.block and isinstance(self.context, Meanings):
            self._store_sharing(missing, self.context, self.block(), progress)
            return
        for step, step_progress in self._steps(missing, progress):
            with self.timing(len(step)):
                new = self.context.read(self._in_text(step), step_progress)
            self._add(step, new)

    def read_examples(self, examples: Sequence[Sentence], progress: Progress) -> Readings:
        """The readings of one or more sentences from a dictionary."""
        assert isinstance(self.context, Meanings)
        places = as_places([_place_of(example) for example in examples])
        for step, step_progress in self._steps(self._missing(places), progress):
            sentences = [examples[at] for at in positions_in(places, step)]
            with self.timing(len(step)):
                new = self.context.read_sentences(sentences, step_progress)
            self._add(step, new)
        return self._stored_at(places)

    def _steps(self, places: Places, progress: Progress) -> Iterator[tuple[Places, Progress]]:
        """Some places a few at a time, less those that another part or job has read meanwhile."""
        for first in range(0, len(places), _STEP):
            if len(step := self._missing(places[first : first + _STEP])):
                yield step, within(progress, first / len(places), min((first + _STEP) / len(places), 1))

    def _store_sharing(self, places: Places, context: Meanings, block: Block, progress: Progress) -> None:
        """The other words' readings are stored at the end, in one row each."""
        others = []
        of_others = []
        for step, step_progress in self._steps(places, progress):
            count = len(step)
            with self.timing(count):
                near = block.near(step, self.word)
                uses = self._in_text(np.concatenate([step, block.places[near]]))
                chosen, new = context.read_sharing(uses, count, step_progress)
            self._add(step, new.take(range(count)))
            others.append(near[np.array(chosen[count:], int) - count])
            of_others.append(new.take(range(count, len(chosen))))
            block.is_unread[others[-1]] = False
        if others:
            self._add_for_others(block, np.concatenate(others), Readings.joined(of_others))

    def _not_carried(self, places: Places) -> Places:
        """Give some places the readings of other revisions where the text around them is the same. Give the rest."""
        if not len(places) or not (corrections := corrections_of(self.corpus)).nbytes:
            return places
        with self.corpus.db.read() as connection:
            known = self._stored(self.word).places(connection)
        carried = as_places(corrections.places(listed_places(known), self.corpus.version))
        moved = np.flatnonzero((carried != known).any(axis=1))
        moved = moved[np.argsort(-known[moved, 0])]  # the latest revision first
        positions = positions_in(carried[moved], places)
        new, old = places[positions >= 0], known[moved[positions[positions >= 0]]]
        is_same = np.array([a == b for a, b in zip(self._in_text(old), self._in_text(new), strict=True)], bool)
        if is_same.any():
            self._add(new[is_same], self._stored_at(old[is_same]))
        return self._missing(places)

    def _missing(self, places: Places) -> Places:
        """The distinct places that have no reading, in the order of the text."""
        with self.corpus.db.read() as connection:
            return np.unique(places[self._stored(self.word).lacks(connection, places)], axis=0)

    def _stored_at(self, places: Places) -> Readings:
        with self.corpus.db.read() as connection:
            return self._stored(self.word).at(connection, places)

    def _add(self, places: Places, new: Readings) -> None:
        with self.corpus.db.write() as connection:
            self._stored(self.word).add(connection, places, new)

    def _add_for_others(self, block: Block, uses: Ints, new: Readings) -> None:
        with self.corpus.db.write() as connection:
            for owner in np.unique(block.owners[uses]):
                its_own = np.flatnonzero(block.owners[uses] == owner)
                stored = self._stored(block.words[owner])
                stored.add(connection, block.places[uses[its_own]], new.take(its_own.tolist()))

    def _stored(self, word: str) -> StoredReadings:
        assert self.context.reader
        return StoredReadings(self.corpus.id, self.context.reader, word)

    def _in_text(self, places: Places) -> list[UseInText]:
        listed = listed_places(places)
        uses = {place: UseInText.of(text, *place[1:]) for place, _, text in texts_at(self.corpus, listed)}
        return [uses[place] for place in listed]


def _place_of(example: Sentence) -> Place:
    digest = hashlib.blake2b(ascii(tuple(example)).encode(), digest_size=8).digest()
    first, second = np.frombuffer(digest, "<i4").tolist()
    return NO_DOCUMENT, first, second
