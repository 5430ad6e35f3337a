"""From the rows of documents, which are kept, to the arrays of their segment, which can always be made again."""

from collections.abc import Sequence
from itertools import accumulate
from operator import add, sub
from typing import Any

import numpy as np
import orjson
import sqlalchemy as sa
import zstandard

from app.corpora.tables import corpora, documents, segment_arrays
from app.state.db import Row
from scan_core.dates import Date
from scan_core.documents import LABELS, Document, Mark
from scan_core.index.segment import INDEX_VERSION, SegmentBody, SegmentHead, build_segment, with_blanks
from scan_core.index.supplied import is_lemma
from scan_core.text.annotation import Token
from scan_core.text.pipeline import Pipeline


def annotation_of(tokens: Sequence[Token], compressor: zstandard.ZstdCompressor) -> bytes | None:
    """Tokens as they are stored: JSON in a zstd frame, with the steps between starts, the lengths, lemmas and tags."""
    if not tokens:
        return None
    starts, ends, lemmas, tags = zip(*tokens, strict=True)
    steps = list(map(sub, starts, (0, *starts)))
    return compressor.compress(orjson.dumps([steps, list(map(sub, ends, starts)), lemmas, tags]))


def text_of(row: Row) -> str:
    return zstandard.decompress(row.text).decode()


def document_of(row: Row) -> Document:
    """The document in a whole row."""
    tokens = []
    if row.annotation:
        steps, lengths, lemmas, tags = orjson.loads(zstandard.decompress(row.annotation))
        starts = list(accumulate(steps))
        tokens = list(map(Token, starts, map(add, starts, lengths), lemmas, tags))
    labels = {name: getattr(row, name) for name in LABELS}
    target = Mark(**row.target) if row.target else None
    return Document(text_of(row), Date(**row.date), row.key, meta=row.meta, target=target, tokens=tokens, **labels)


def has_lemmas(annotation: bytes | None) -> bool:
    """Whether a document's file brought lemmas."""
    return annotation is not None and any(map(is_lemma, orjson.loads(zstandard.decompress(annotation))[2]))


def documents_in_segment(segment_id: int) -> sa.Select[*tuple[Any, ...]]:
    """A query for the rows of a segment's documents, removed ones too."""
    return documents.select().filter_by(segment_id=segment_id).order_by(documents.c.number)


def segment_of(rows: Sequence[Row], pipeline: Pipeline) -> tuple[SegmentHead, SegmentBody]:
    """The segment of some rows. An erased one keeps its number of tokens, on which the rates in older models rest."""
    sizes = {place: row.tokens for place, row in enumerate(rows) if row.is_erased}
    return with_blanks(*build_segment(list(map(document_of, rows)), pipeline), sizes)


def replace_arrays(connection: sa.Connection, rows: Sequence[Row], head: SegmentHead, body: SegmentBody) -> None:
    """Store new arrays for the rows of a segment. The transaction must hold the corpus's row.

    If other rules had given them other words, the corpus gets a new version, so that what was trained is out of date.
    """
    corpus_id, segment_id = rows[0].corpus_id, rows[0].segment_id
    old_arrays = sa.select(segment_arrays.c.head).where(segment_arrays.c.index_version != INDEX_VERSION)
    old_head = connection.scalar(old_arrays.filter_by(segment_id=segment_id))
    if old_head and not head.has_words_of(old_head):
        connection.execute(corpora.update().filter_by(id=corpus_id).values(version=corpora.c.version + 1))
    arrays = {"index_version": INDEX_VERSION, "head": head.to_bytes(), "body": body.to_bytes()}
    connection.execute(segment_arrays.update().filter_by(segment_id=segment_id).values(arrays))
    sizes = zip(rows, np.diff(head.bounds).tolist(), strict=True)
    if changes := [{"revision": row.number, "tokens": size} for row, size in sizes if size != row.tokens]:
        connection.execute(documents.update().filter_by(corpus_id=corpus_id, number=sa.bindparam("revision")), changes)
