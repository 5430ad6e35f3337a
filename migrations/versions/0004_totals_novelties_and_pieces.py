"""Keep each year's totals and each model's novelty, and hold a dater's arrays in pieces."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_PIECE = 64 << 20  # bytes


def upgrade() -> None:
    op.create_table(
        "year_totals",
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("year", sa.Integer(), nullable=False),
        sa.Column("documents", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name="fk_year_totals_corpus_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("corpus_id", "year", name="pk_year_totals"),
    )
    op.execute(
        """
        INSERT INTO year_totals (corpus_id, year, documents, tokens)
        SELECT documents.corpus_id, year, count(*), sum(tokens)
        FROM documents JOIN segments ON segments.id = documents.segment_id
        WHERE removed_in IS NULL AND version IS NOT NULL
        GROUP BY documents.corpus_id, year
        """
    )

    op.create_table(
        "novelties",
        sa.Column("model_id", sa.String(), nullable=False),
        sa.Column("question", sa.String(), nullable=False),
        sa.Column("edit_version", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("change", sa.Double(), nullable=True),
        sa.Column("p_value", sa.Double(), nullable=True),
        sa.Column("relevance", sa.Double(), nullable=False),
        sa.Column("account", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(["model_id"], ["models.id"], name="fk_novelties_model_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("model_id", "question", "edit_version", name="pk_novelties"),
    )
    op.create_index(op.f("ix_novelties_created_at"), "novelties", ["created_at"], unique=False)

    op.create_table(
        "dater_pieces",
        sa.Column("dater_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["dater_id"], ["daters.id"], name="fk_dater_pieces_dater_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("dater_id", "number", name="pk_dater_pieces"),
    )
    longest = op.get_bind().scalar(sa.text("SELECT max(length(data)) FROM dater_arrays")) or 0
    for number, start in enumerate(range(0, longest, _PIECE)):  # cut in the database, which may not return it whole
        op.execute(
            f"INSERT INTO dater_pieces (dater_id, number, data) "
            f"SELECT dater_id, {number}, substr(data, {start + 1}, {_PIECE}) FROM dater_arrays "
            f"WHERE length(data) > {start}"
        )
    op.drop_table("dater_arrays")
