import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

# A row for each word that has ever had a model of its own. It outlives them all.
entries = sa.Table(
    "entries",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("word", sa.String, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),  # how many edits it has
)

# The sense ids that an entry has handed out, and what they mean. Apart from `entries`, which every edit rewrites.
ledgers = sa.Table(
    "ledgers",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("word", sa.String, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),  # see scan_core.entries.identity
)

# An editor's work on a word, as a log. It refers to sense ids and to (document revision, offset).
edits = sa.Table(
    "edits",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("word", sa.String, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),  # from 1
    sa.Column("editor", sa.String),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("change", sa.JSON, nullable=False),  # see scan_core.entries.decisions
    sa.Column("sortings", sa.LargeBinary),  # see scan_core.entries.sorting
    sa.Column("idempotency_key", sa.String),
    sa.Column("fingerprint", sa.String),  # of the request and its editor, by which a repeat is known
)

# The definitions that a language model drafted. They are suggestions, and no part of the log.
drafts = sa.Table(
    "drafts",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("word", sa.String, primary_key=True),
    sa.Column("sense", sa.String, primary_key=True),
    sa.Column("definition", sa.String, nullable=False),
    sa.Column("source", sa.String, nullable=False),  # the language model's name
    sa.Column("spots", sa.JSON, nullable=False),  # of the uses that it read
)

# Every state that a word's inventory has had. It outlives the row in `inventories`, which repeats the last.
inventory_versions = sa.Table(
    "inventory_versions",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("word", sa.String, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),  # from 1
    sa.Column("headword", sa.String, nullable=False),
    sa.Column("action", sa.String, nullable=False),
    sa.Column("undoes", sa.Integer),  # the version that an undo took back
    sa.Column("summary", sa.String, nullable=False),
    sa.Column("editor", sa.String),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("senses", sa.Integer, nullable=False),  # how many. It has none after a deletion
    sa.Column("digest", sa.String, nullable=False),  # the SHA-256 of their JSON, with sorted keys
    sa.Column("data", sa.LargeBinary, nullable=False),  # that JSON in a zstd frame
    sa.Index(None, "corpus_id", "headword"),
)
