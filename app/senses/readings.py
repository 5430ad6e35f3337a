"""What contexts made of uses, stored once for all the models and trainings that need it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.corpora.tables import corpora
from app.senses.tables import readings
from scan_core.arrays import Bools, Ints
from scan_core.senses.contexts.contract import Readings
from scan_core.targets.offsets import spot_of
from scan_core.targets.snippets import Place
from scan_core.targets.targets import Target

Places = Ints  # (N, 3) a `Place` in each row
NO_DOCUMENT = -1  # in the place of a text from elsewhere, whose other two numbers are a digest of it
ALL_WORDS = ""  # in the place of a word, for the readings of surveys
_FEW_USES = 128  # a row with fewer is small
_MOST_SMALL_ROWS = 8  # that a word keeps unmerged
_USES_A_MERGED_ROW = 4096


class MissingReadingsError(LookupError):
    """Some readings are not stored, as happens if they were pruned a moment ago."""


def as_places(places: Sequence[Place] | Places) -> Places:
    return np.ascontiguousarray(places, np.int32).reshape(-1, 3)


def listed_places(places: Places) -> list[Place]:
    return [(number, start, end) for number, start, end in places.tolist()]


def spots_at(places: Places) -> Ints:
    return spot_of(places[:, 0].astype(np.int64), places[:, 1])


def positions_in(known: Places, wanted: Places) -> Ints:
    """(N,) where each wanted place first stands among the known ones, or -1."""
    near = np.flatnonzero(np.isin(known[:, 0], wanted[:, 0]))
    if not len(near):
        return np.full(len(wanted), -1)
    keys, firsts = np.unique(_keys(known[near]), return_index=True)
    wanted_keys = _keys(wanted)
    at = np.minimum(np.searchsorted(keys, wanted_keys), len(keys) - 1)
    return np.where(keys[at] == wanted_keys, near[firsts[at]], -1)


def _keys(places: Places) -> Any:
    """(N,) one sortable item for each place."""
    return as_places(places).view("S12").ravel()


def readings_word(target: Target) -> str:
    """The word under which a target's readings are stored: its first form, so `bank` and `bank_noun` share theirs."""
    return " ".join(target.forms[0]) if target.forms else target.key


def lock_readings(connection: sa.Connection, corpus_id: int) -> None:
    """Keep others from changing a corpus's readings or models until the transaction ends. `touch` does so too."""
    connection.execute(sa.select(corpora.c.id).filter_by(id=corpus_id).with_for_update(key_share=True))


@dataclass(frozen=True)
class StoredReadings:
    """One reader's readings of one word. A transaction that removes any must hold `lock_readings`."""

    corpus_id: int
    reader: str
    word: str

    def places(self, connection: sa.Connection) -> Places:
        return np.concatenate([as_places([]), *connection.scalars(self._select(readings.c.places))])

    def lacks(self, connection: sa.Connection, places: Places) -> Bools:
        """(N,) which of some places have no reading."""
        return positions_in(self.places(connection), places) < 0

    def at(self, connection: sa.Connection, places: Places) -> Readings:
        """The readings at one or more places, in their order."""
        found_places = [as_places([])]
        found = []
        for row in connection.execute(self._select(readings.c.places, readings.c.data)):
            uses = np.flatnonzero(np.isin(row.places[:, 0], places[:, 0]))
            if len(uses):
                found_places.append(row.places[uses])
                found.append(Readings.from_bytes(row.data).take(uses.tolist()))
        positions = positions_in(np.concatenate(found_places), places)
        if (positions < 0).any():
            raise MissingReadingsError(self.word)
        return Readings.joined(found).take(positions.tolist())

    def add(self, connection: sa.Connection, places: Places, new: Readings) -> None:
        """Store the readings at some distinct places, less those that are there already."""
        lock_readings(connection, self.corpus_id)
        uses = np.flatnonzero(self.lacks(connection, places))
        if len(uses):
            connection.execute(readings.insert(), vars(self) | _columns(places, new, uses))

    def merge_small_rows(self, connection: sa.Connection) -> None:
        """Gather what batches and daily trainings stored in crumbs, once there are many."""
        rows = connection.execute(self._select(readings.c.id, readings.c.places)).all()
        small = [row for row in rows if len(row.places) < _FEW_USES]
        if len(small) <= _MOST_SMALL_ROWS:
            return
        places = np.concatenate([row.places for row in small])
        merged = self.at(connection, places)
        connection.execute(readings.delete().filter_by(id=sa.bindparam("row")), [{"row": row.id} for row in small])
        for first in range(0, len(places), _USES_A_MERGED_ROW):
            uses = range(first, min(first + _USES_A_MERGED_ROW, len(places)))
            self.add(connection, places[uses], merged.take(uses))

    def drop_documents(self, connection: sa.Connection, numbers: Ints) -> None:
        """Remove the readings of the uses in some revisions."""
        self.keep(connection, lambda places: np.isin(places[:, 0], numbers, invert=True))

    def keep(self, connection: sa.Connection, is_kept: Callable[[Places], Bools]) -> None:
        """Remove the readings that a test does not keep. It gets the places of each row, the oldest first."""
        rows = self._select(readings.c.id, readings.c.places).order_by(readings.c.id)
        for row_id, places in connection.execute(rows).all():
            kept = np.flatnonzero(is_kept(places))
            if not len(kept):
                connection.execute(readings.delete().filter_by(id=row_id))
            elif len(kept) < len(places):
                data = connection.execute(sa.select(readings.c.data).filter_by(id=row_id)).scalar_one()
                rest = _columns(places, Readings.from_bytes(data), kept)
                connection.execute(readings.update().filter_by(id=row_id).values(rest))

    def _select(self, *columns: sa.Column[Any]) -> sa.Select[*tuple[Any, ...]]:
        return sa.select(*columns).filter_by(**vars(self))


def _columns(places: Places, of_places: Readings, uses: Ints) -> dict[str, Any]:
    return {"places": places[uses], "data": of_places.take(uses.tolist()).to_bytes()}
