import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner

models = sa.Table(
    "models",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),  # the highest is a word's newest
    sa.Column("id", sa.String, nullable=False, unique=True),
    owner("corpus_id", "corpora"),
    sa.Column("corpus_version", sa.Integer, nullable=False),
    sa.Column("word", sa.String, nullable=False),
    sa.Column("context", sa.String, nullable=False),
    sa.Column("role", sa.String, nullable=False),  # "word", or "dater" for one that is never a word's newest
    sa.Column("job_id", sa.String, nullable=False),
    sa.Column("code_version", sa.String, nullable=False),
    sa.Column("created_at", Timestamp, nullable=False),
    sa.Column("uses", sa.Integer, nullable=False),
    sa.Column("target", sa.JSON, nullable=False),
    sa.Column("present_target", sa.JSON(none_as_null=True)),  # these two are set by app.upkeep.reindexing
    sa.Column("uses_changed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("forms", sa.JSON),  # how often its uses are written in each way; null before format 0003
    sa.Column("sense_ids", sa.JSON, nullable=False),
    sa.Column("lineage", sa.JSON, nullable=False),  # these three are settled by the word's entry: see its `Naming`
    sa.Column("edit_version", sa.Integer, nullable=False, server_default="0"),
    sa.Column("inventory", sa.JSON),  # its first senses as the dictionary had them, less their examples
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("asked", sa.JSON),  # the settings that its request gave; null in a model from before they were kept
    sa.Column("diagnostics", sa.JSON, nullable=False),
    sa.Column("warnings", sa.JSON, nullable=False),
    sa.Index(None, "corpus_id", "word", "number"),
    sqlite_autoincrement=True,
)

model_arrays = sa.Table(
    "model_arrays",
    metadata,
    owner("model_id", "models", sa.String, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),  # see scan_core.senses.storage
)

# The keys under which earlier rules for words had the models of a word.
former_keys = sa.Table(
    "former_keys",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("key", sa.String, primary_key=True),
    sa.Column("former", sa.String, primary_key=True),
)

# What an encoder or a language model made of some uses of a word. Revisions never change, so neither do these.
readings = sa.Table(
    "readings",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    owner("corpus_id", "corpora"),
    sa.Column("language_model", sa.String, nullable=False),  # or the encoder's identity
    sa.Column("word", sa.String, nullable=False),
    sa.Column("places", sa.JSON, nullable=False),  # [document number, start, end] of each use
    sa.Column("data", sa.LargeBinary, nullable=False),  # see scan_core.senses.contexts.contract
    sa.Index(None, "corpus_id", "word"),
)

# A dictionary's senses of a word, which need not be trained, nor even occur. Its trainings follow them.
inventories = sa.Table(
    "inventories",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("word", sa.String, primary_key=True),
    sa.Column("headword", sa.String, nullable=False),  # as it was given
    sa.Column("senses", sa.JSON, nullable=False),  # see scan_core.entries.inventory
    sa.Column("texts", sa.Integer, nullable=False, server_default="0"),  # how many of them a training reads
    sa.Column("updated_at", Timestamp, nullable=False),
    sa.Index(None, "corpus_id", "headword"),
)
