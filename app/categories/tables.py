import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

classifiers = sa.Table(
    "classifiers",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    owner("corpus_id", "corpora", index=True),
    sa.Column("corpus_version", sa.Integer, nullable=False),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("report", sa.JSON, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),  # see scan_core.categories.categoriser
)
