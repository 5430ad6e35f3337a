import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

corpora = sa.Table(
    "corpora",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, unique=True),  # null while the corpus is being deleted
    sa.Column("pipeline", sa.JSON, nullable=False),
    sa.Column("index_version", sa.Integer, nullable=False, server_default="0"),  # see app.upkeep.reindexing
    sa.Column("version", sa.Integer, nullable=False),  # rises with every change of its documents or their words
    sa.Column("stamp", sa.Integer, nullable=False),  # rises with every change of its documents, models or edits
    sa.Column("erasures", sa.Integer, nullable=False, server_default="0"),  # rises when past versions change
    sa.Column("auto_refresh", sa.Boolean, nullable=False, server_default=sa.false()),  # see app.watching.refresh
    sa.Column("changed_at", Timestamp),  # when its documents last changed,
    sa.Column("unrefreshed_since", Timestamp),  # and when they first did after the last refresh was queued
    sa.Column("next_number", sa.Integer, nullable=False),
    sa.Column("created_at", Timestamp, nullable=False),
    sqlite_autoincrement=True,  # ids are cache keys, so they are never used again
)

segments = sa.Table(
    "segments",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    owner("corpus_id", "corpora", index=True),
    sa.Column("first_number", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer),  # the corpus version that published it; null while it is staged
    sa.Column("batch", sa.String, nullable=False, index=True),  # the job that staged it, a slash, and its attempt
    sqlite_autoincrement=True,
)

# They are made from the documents, and can be made again. Apart from `segments`, so that publishing is quick.
segment_arrays = sa.Table(
    "segment_arrays",
    metadata,
    owner("segment_id", "segments", primary_key=True),
    sa.Column("index_version", sa.Integer, nullable=False),  # the `INDEX_VERSION` that made them
    sa.Column("head", sa.LargeBinary, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

# One row is one immutable revision of a document. `number` is what models and edits refer to.
documents = sa.Table(
    "documents",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    owner("segment_id", "segments", index=True),
    sa.Column("removed_in", sa.Integer),  # the corpus version that removed or replaced it
    sa.Column("is_deleted", sa.Boolean, nullable=False, server_default=sa.false()),  # if so, no version has it
    sa.Column("is_erased", sa.Boolean, nullable=False, server_default=sa.false()),  # see app.upkeep.erasing
    sa.Column("key", sa.String, nullable=False),
    sa.Column("digest", sa.String, nullable=False),
    sa.Column("year", sa.Integer, nullable=False),
    sa.Column("tokens", sa.Integer, nullable=False),
    sa.Column("date", sa.JSON, nullable=False),
    sa.Column("title", sa.String),
    sa.Column("author", sa.String),
    sa.Column("genre", sa.String),
    sa.Column("category", sa.String),
    sa.Column("predicted_category", sa.String),  # a classifier's guess, which is no part of the revision
    sa.Column("target", sa.JSON),
    sa.Column("meta", sa.JSON, nullable=False),
    sa.Column("text", sa.LargeBinary, nullable=False),  # UTF-8 in a zstd frame
    sa.Column("annotation", sa.LargeBinary),  # its own tokens, lemmas and tags, if any: see app.corpora.segments
    sa.Column("text_hash", sa.BigInteger, nullable=False, server_default="0"),  # see scan_core.readers.repeats
    sa.Index(None, "corpus_id", "key"),
    sa.Index(None, "corpus_id", "text_hash"),
    sa.Index(None, "corpus_id", "removed_in"),
)

# What a correction kept of an earlier revision. It has no text, so it outlives that revision's.
alignments = sa.Table(
    "alignments",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("later", sa.Integer, primary_key=True),  # these two are the numbers of revisions
    sa.Column("earlier", sa.Integer, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),  # the corpus version that published the later one
    sa.Column("stretches", sa.JSON, nullable=False),  # see scan_core.targets.corrections
)

# See app.corpora.totals.
year_totals = sa.Table(
    "year_totals",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("year", sa.Integer, primary_key=True),
    sa.Column("documents", sa.Integer, nullable=False),
    sa.Column("tokens", sa.BigInteger, nullable=False),
)


# All columns of `documents` but the large ones, for reads of many rows.
WITHOUT_TEXT = [column for column in documents.c if column.name not in ("text", "annotation")]
WITH_TEXT = [*WITHOUT_TEXT, documents.c.text]


def removed(corpus_id: int) -> sa.ColumnElement[bool]:
    """The condition that selects the revisions that were deleted or replaced."""
    return sa.and_(documents.c.corpus_id == corpus_id, documents.c.removed_in >= 0)


def missing_from(version: int) -> sa.ColumnElement[bool]:
    """The condition that selects the revisions that a version had lost already, and all of deleted documents."""
    return sa.or_(documents.c.removed_in <= version, documents.c.is_deleted)


def living(corpus_id: int) -> sa.ColumnElement[bool]:
    """The condition that selects the documents that a corpus has now."""
    published = sa.exists().where(segments.c.id == documents.c.segment_id, segments.c.version.is_not(None))
    return sa.and_(documents.c.corpus_id == corpus_id, documents.c.removed_in.is_(None), published)
