"""What the index of a corpus is made from: its segments and removals, as the database has them at some version."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import sqlalchemy as sa

from app.api.errors import NotFoundError
from app.corpora.tables import documents, missing_from, removed, segment_arrays, segments
from app.state.db import Database
from app.state.shelf import Segment
from scan_core.arrays import Bools
from scan_core.index.fields import NAMED_FIELDS, Fields, PackFields, fields_of
from scan_core.index.index import Index
from scan_core.index.pack import Pack
from scan_core.index.segment import INDEX_VERSION, SegmentBody, SegmentHead

_ROWS_AT_ONCE = 2000


def segments_of(
    db: Database, corpus_id: int, version: int, batch: str = "", tick: Callable[[], None] = lambda: None
) -> list[Segment]:
    """The segments of a version in order, with those that a `batch` has staged. `tick` is called before each load."""

    def load(segment_id: int) -> tuple[SegmentHead, SegmentBody]:
        tick()
        row = db.first(segment_arrays.select().filter_by(segment_id=segment_id, index_version=INDEX_VERSION))
        if row is None:
            raise NotFoundError("The corpus was deleted just now. Create it again.")
        return SegmentHead.from_bytes(row.head), SegmentBody.from_bytes(row.body)

    query = (
        sa.select(segments.c.id, segments.c.first_number, segments.c.batch)
        .filter_by(corpus_id=corpus_id)
        .where((segments.c.version <= version) | (segments.c.batch == batch))
        .order_by(segments.c.first_number)
    )
    return [
        Segment(first_number, f"{staged_by} {first_number} {INDEX_VERSION}", partial(load, segment_id))
        for segment_id, first_number, staged_by in db.all(query)
    ]


def removed_by(db: Database, corpus_id: int, version: int) -> list[int]:
    """The numbers of the revisions that were replaced up to a version, or deleted at any time."""
    query = sa.select(documents.c.number).where(removed(corpus_id), missing_from(version))
    return [number for (number,) in db.all(query)]


def read_fields(db: Database, corpus_id: int, index: Index) -> Fields:
    """The fields of an index's documents. They are read once for each pack, and kept beside it."""
    columns = documents.c.number, documents.c.meta, *(documents.c[name] for name in NAMED_FIELDS)
    query = sa.select(*columns).filter_by(corpus_id=corpus_id)

    def values(pack: Pack) -> Iterator[tuple[int, str, str]]:
        """Each value that a pack's documents have, as the document's place in the pack, the field and the value."""
        for first in range(0, len(pack), _ROWS_AT_ONCE):
            numbers = pack.numbers[first : first + _ROWS_AT_ONCE].tolist()
            places = {number: place for place, number in enumerate(numbers, first)}
            for number, meta, *named in db.all(query.where(documents.c.number.between(numbers[0], numbers[-1]))):
                if number in places:
                    named_fields = dict(zip(NAMED_FIELDS, named, strict=True))
                    for field, value in fields_of(named_fields, meta):
                        yield places[number], field, value

    def of_pack(pack: Pack) -> PackFields:
        return pack.annex.get("fields", PackFields, lambda: PackFields.of(values(pack)))

    return Fields(index, list(map(of_pack, index.packs)))


def alive_at(db: Database, corpus_id: int, version: int, later: Index) -> Bools:
    """(rows,) the documents of a later version's index that were alive at a version."""
    query = sa.select(segments.c.first_number, segments.c.version).filter_by(corpus_id=corpus_id)
    published = db.all(query.where(segments.c.version.is_not(None)).order_by(segments.c.first_number))
    first_numbers = np.array([segment.first_number for segment in published], np.int64)
    was_published = np.array([segment.version <= version for segment in published], bool)
    segment_of_row = np.searchsorted(first_numbers, later.numbers, "right") - 1
    alive = was_published[segment_of_row]
    removed_numbers = np.array(removed_by(db, corpus_id, version), np.int64)
    alive[later.rows_of(removed_numbers)] = False
    return alive
