"""Keep surveys."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "surveys",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("corpus_id", sa.Integer(), nullable=False),
        sa.Column("corpus_version", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("report", sa.JSON(), nullable=False),
        sa.Column("findings", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name="fk_surveys_corpus_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_surveys"),
    )
    op.create_index(op.f("ix_surveys_corpus_id"), "surveys", ["corpus_id"], unique=False)
    op.create_table(
        "survey_pieces",
        sa.Column("survey_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["survey_id"], ["surveys.id"], name="fk_survey_pieces_survey_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("survey_id", "name", name="pk_survey_pieces"),
    )
