import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

# See app.change.scores. Any row may be deleted: it is worked out again when it is asked for.
novelties = sa.Table(
    "novelties",
    metadata,
    owner("model_id", "models", sa.String, primary_key=True),
    sa.Column("question", sa.String, primary_key=True),  # the two spans, and digests of `where` and of the code
    sa.Column("edit_version", sa.Integer, primary_key=True),
    sa.Column("created_at", Timestamp, nullable=False, index=True),
    sa.Column("change", sa.Double),
    sa.Column("p_value", sa.Double),
    sa.Column("relevance", sa.Double, nullable=False),
    sa.Column("account", sa.LargeBinary),  # the whole answer as JSON, once the word has been on a page
)
