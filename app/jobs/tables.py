import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

ACTIVE = ("queued", "running")

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("corpus_id", sa.Integer, nullable=False, index=True),  # see `remove_jobs_of`
    sa.Column("corpus", sa.String, nullable=False),
    sa.Column("status", sa.String, nullable=False, index=True),
    sa.Column("progress", sa.Float, nullable=False),
    sa.Column("created_at", Timestamp, nullable=False, index=True),
    sa.Column("started_at", Timestamp),
    sa.Column("finished_at", Timestamp),
    sa.Column("error", sa.Text),
    sa.Column("parameters", sa.JSON, nullable=False),
    sa.Column("result", sa.JSON),
    sa.Column("idempotency_key", sa.String),
    sa.Column("fingerprint", sa.String),  # of the request that had that key
    sa.Column("subject", sa.JSON),  # what it works on, as it is shown
    sa.Column("estimate", sa.JSON),  # of a training
    sa.UniqueConstraint("corpus_id", "idempotency_key"),
)

# A job is done in parts, which any worker may take. Parts of a later stage wait for all of the earlier one.
job_parts = sa.Table(
    "job_parts",
    metadata,
    owner("job_id", "jobs", sa.String, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("stage", sa.Integer, nullable=False),
    sa.Column("queue", sa.String, nullable=False),
    sa.Column("weight", sa.Float, nullable=False),  # its share of the job
    sa.Column("progress", sa.Float, nullable=False),
    sa.Column("done", sa.Boolean, nullable=False),
    sa.Column("payload", sa.JSON, nullable=False),
    sa.Column("result", sa.JSON),
)

# Files that jobs read or wrote, in compressed chunks. They are written before the row that refers to them.
file_chunks = sa.Table(
    "file_chunks",
    metadata,
    sa.Column("file_id", sa.String, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("beats", sa.Integer, nullable=False),  # a count, so that clocks need not agree; -1 once stopped
    sa.Column("threads", sa.Integer, nullable=False, server_default="1"),
)
