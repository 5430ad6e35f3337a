import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

surveys = sa.Table(
    "surveys",
    metadata,
    sa.Column("id", sa.String, primary_key=True),  # that of its job
    owner("corpus_id", "corpora", index=True),
    sa.Column("corpus_version", sa.Integer, nullable=False),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("report", sa.JSON, nullable=False),  # see `schemas.Report`
    sa.Column("findings", sa.LargeBinary),  # compressed JSON: for each list, its rows as `scan_core.surveys.Finding`
)

# What the parts of a running survey hand on to the later ones.
survey_pieces = sa.Table(
    "survey_pieces",
    metadata,
    owner("survey_id", "surveys", sa.String, primary_key=True),
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)
