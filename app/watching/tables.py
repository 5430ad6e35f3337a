import sqlalchemy as sa

from app.senses.tables import PlacesColumn
from app.state.db import Timestamp, metadata, owner

# One row for each event. Its dates, counts and quotations follow from those of its places that the corpus still has.
alerts = sa.Table(
    "alerts",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    owner("corpus_id", "corpora"),
    sa.Column("word", sa.String, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("sense", sa.String),
    sa.Column("label", sa.String),  # of that sense, at the last refresh that found the event
    sa.Column("facts", sa.JSON, nullable=False),  # its `evidence`, and a sense's `kind` and `shares`
    sa.Column("places", PlacesColumn, nullable=False),
    sa.Column("raised_at", Timestamp, nullable=False),
    sa.Column("is_dismissed", sa.Boolean, nullable=False),
    sa.Index(None, "corpus_id", "word"),
)
