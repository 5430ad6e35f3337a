"""Writing documents: staged out of sight, then published by one change of the corpus's version."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

import numpy as np
import sqlalchemy as sa
import zstandard

from app.api.errors import NotFoundError
from app.corpora.corpus import Corpus
from app.corpora.segments import annotation_of
from app.corpora.tables import corpora, documents, segment_arrays, segments
from app.state.db import now
from scan_core.documents import LABELS, Document
from scan_core.index.segment import INDEX_VERSION, annotated, build_segment
from scan_core.readers.repeats import text_hash

_COMPRESSION_LEVEL = 3  # zstd's default


@dataclass(frozen=True)
class PreparedSegment:
    """A segment and its documents, ready to insert. All the slow work happens before any lock is taken."""

    head: bytes
    body: bytes
    rows: list[dict[str, Any]]

    @classmethod
    def of(cls, corpus: Corpus, new_documents: Sequence[Document], tick: Callable[[], None] = lambda: None) -> Self:
        """Index some documents and compress their texts. `tick` is called now and then, and may raise to stop it."""
        new_documents = annotated(new_documents, corpus.pipeline, tick)
        head, body = build_segment(new_documents, corpus.pipeline)
        sizes = np.diff(head.bounds).tolist()
        compressor = zstandard.ZstdCompressor(level=_COMPRESSION_LEVEL)
        rows = [
            {
                "key": key,
                "digest": document.digest,
                "year": document.date.year,
                "tokens": tokens,
                "date": vars(document.date),
                "target": document.target and asdict(document.target),
                "meta": document.meta,
                "text_hash": text_hash(document.text),
                "text": compressor.compress(document.text.encode()),
                "annotation": annotation_of(document.tokens, compressor),
                **{name: getattr(document, name) for name in LABELS},
            }
            for document, key, tokens in zip(new_documents, head.keys, sizes, strict=True)
        ]
        return cls(head.to_bytes(), body.to_bytes(), rows)

    @property
    def years_and_sizes(self) -> list[tuple[int, int]]:
        return [(row["year"], row["tokens"]) for row in self.rows]


def stage(connection: sa.Connection, corpus: Corpus, batch: str, segment: PreparedSegment) -> None:
    """Insert a segment with its documents, which get the next numbers. No read sees it until its batch is published."""
    count = len(segment.rows)
    first_number = _advance(connection, corpus, corpora.c.next_number, count) - count
    insert = segments.insert().values(corpus_id=corpus.id, first_number=first_number, batch=batch)
    segment_id = connection.scalar(insert.returning(segments.c.id))
    arrays = {"index_version": INDEX_VERSION, "head": segment.head, "body": segment.body}
    connection.execute(segment_arrays.insert().values(segment_id=segment_id, **arrays))
    rows = [row | {"number": number} for number, row in enumerate(segment.rows, first_number)]
    connection.execute(documents.insert().values(corpus_id=corpus.id, segment_id=segment_id), rows)


def next_version(connection: sa.Connection, corpus: Corpus) -> int:
    """Raise the corpus's version. Until the transaction ends, nobody else can."""
    touch(connection, corpus)
    its_row = corpora.update().filter_by(id=corpus.id)
    connection.execute(its_row.values(changed_at=now()))
    connection.execute(its_row.filter_by(unrefreshed_since=None).values(unrefreshed_since=now()))
    return _advance(connection, corpus, corpora.c.version, 1)


def touch(connection: sa.Connection, corpus: Corpus) -> None:
    """Make cached answers about a corpus stale. Its other writers wait until the transaction ends."""
    _advance(connection, corpus, corpora.c.stamp, 1)


def publish(connection: sa.Connection, batch: str, version: int) -> None:
    connection.execute(segments.update().filter_by(batch=batch).values(version=version))


def _advance(connection: sa.Connection, corpus: Corpus, counter: sa.ColumnElement[int], step: int) -> int:
    """Raise one of a corpus's counters, and give its new value."""
    update = corpora.update().filter_by(id=corpus.id, name=corpus.name).values({counter: counter + step})
    value = connection.scalar(update.returning(counter))
    if value is None:
        raise NotFoundError(f"The corpus {corpus.name!r} was deleted. Create it again.")
    return value
