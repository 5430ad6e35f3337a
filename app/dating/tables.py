import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

daters = sa.Table(
    "daters",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    owner("corpus_id", "corpora", unique=True),
    sa.Column("corpus_version", sa.Integer, nullable=False),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("report", sa.JSON, nullable=False),
    sa.Column("words", sa.JSON, nullable=False),  # the model, sense ids and labels of each word, in the dater's order
)

# A dater's bytes, in pieces. Postgres cannot return a value of over 512 MiB, and neither database stores over 1 GB.
dater_pieces = sa.Table(
    "dater_pieces",
    metadata,
    owner("dater_id", "daters", sa.String, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),  # see scan_core.dating.dater
)

# A pinned model cannot be deleted alone, since the dater's evidence opens onto its quotations.
pins = sa.Table(
    "pins",
    metadata,
    owner("dater_id", "daters", sa.String, primary_key=True),
    sa.Column(
        "model_id", sa.String, sa.ForeignKey("models.id", deferrable=True, initially="DEFERRED"), primary_key=True
    ),
    sa.Index(None, "model_id"),
)
