"""Let models find their vectors among the readings, and keep trainings' speeds, drafted definitions and alerts."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    # Earlier readings were made from text as it was written, and earlier models hold their own vectors.
    op.drop_table("readings")
    op.create_table(
        "readings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("reader", sa.String(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("places", sa.LargeBinary(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name=op.f("fk_readings_corpus_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_readings")),
    )
    op.create_index(op.f("ix_readings_corpus_id_word"), "readings", ["corpus_id", "word"], unique=False)
    op.add_column("models", sa.Column("reader", sa.String(), nullable=True))
    op.add_column("models", sa.Column("readings_word", sa.String(), nullable=True))
    op.add_column("models", sa.Column("tree", sa.JSON(), nullable=True))
    op.create_index(op.f("ix_models_corpus_id_readings_word"), "models", ["corpus_id", "readings_word"], unique=False)

    op.create_table(
        "speeds",
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("work", sa.String(), nullable=False),
        sa.Column("speed", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name=op.f("fk_speeds_corpus_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("corpus_id", "work", name=op.f("pk_speeds")),
    )
    op.add_column("jobs", sa.Column("estimate", sa.JSON(), nullable=True))
    op.add_column("workers", sa.Column("threads", sa.Integer(), server_default="1", nullable=False))

    op.create_table(
        "drafts",
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("sense", sa.String(), nullable=False),
        sa.Column("definition", sa.String(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("spots", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name=op.f("fk_drafts_corpus_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("corpus_id", "word", "sense", name=op.f("pk_drafts")),
    )

    for table, column in ("corpora", "auto_refresh"), ("models", "is_routine"), ("models", "is_pinned"):
        op.add_column(table, sa.Column(column, sa.Boolean(), server_default=sa.false(), nullable=False))
    for column in "changed_at", "unrefreshed_since":
        op.add_column("corpora", sa.Column(column, sa.DateTime(timezone=True), nullable=True))
    op.create_table(
        "alerts",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("sense", sa.String(), nullable=True),
        sa.Column("label", sa.String(), nullable=True),
        sa.Column("facts", sa.JSON(), nullable=False),
        sa.Column("places", sa.LargeBinary(), nullable=False),
        sa.Column("raised_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("is_dismissed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name=op.f("fk_alerts_corpus_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_alerts")),
    )
    op.create_index(op.f("ix_alerts_corpus_id_word"), "alerts", ["corpus_id", "word"], unique=False)
