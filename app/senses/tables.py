from typing import Any

import numpy as np
import sqlalchemy as sa

from app.state.db import Timestamp, metadata, owner
from scan_core.arrays import Ints


class PlacesColumn(sa.TypeDecorator[Ints]):
    """(N, 3) the document's number, the start and the end of each of some uses."""

    impl = sa.LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Ints | None, dialect: Any) -> bytes:
        return np.asarray(value, "<i4").tobytes()

    def process_result_value(self, value: Any, dialect: Any) -> Ints:
        return np.frombuffer(value, "<i4").reshape(-1, 3)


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
    sa.Column("lineage", sa.JSON, nullable=False),  # these four are settled by the word's entry: see its `Naming`
    sa.Column("tree", sa.JSON(none_as_null=True)),  # its `parents` and `kinds`; null before format 0008
    sa.Column("edit_version", sa.Integer, nullable=False, server_default="0"),
    sa.Column("inventory", sa.JSON),  # its first senses as the dictionary had them, less their examples
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("asked", sa.JSON),  # the settings that its request gave; null in a model from before they were kept
    sa.Column("diagnostics", sa.JSON, nullable=False),
    sa.Column("warnings", sa.JSON, nullable=False),
    sa.Column("reader", sa.String),  # these two name the readings that hold its vectors, unless its blob does
    sa.Column("readings_word", sa.String),
    sa.Column("is_routine", sa.Boolean, nullable=False, server_default=sa.false()),  # a refresh made it
    sa.Column("is_pinned", sa.Boolean, nullable=False, server_default=sa.false()),  # by a user, or by a citation
    sa.Index(None, "corpus_id", "word", "number"),
    sa.Index(None, "corpus_id", "readings_word"),
    sqlite_autoincrement=True,
)

model_arrays = sa.Table(
    "model_arrays",
    metadata,
    owner("model_id", "models", sa.String, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),  # see app.senses.blobs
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
    sa.Column("reader", sa.String, nullable=False),  # the encoder's identity, or the language model's name
    sa.Column("word", sa.String, nullable=False),
    sa.Column("places", PlacesColumn, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),  # see scan_core.senses.contexts.contract
    sa.Index(None, "corpus_id", "word"),
)

# How quickly the workers have lately done each kind of work on a corpus. See app.senses.speeds.
speeds = sa.Table(
    "speeds",
    metadata,
    owner("corpus_id", "corpora", primary_key=True),
    sa.Column("work", sa.String, primary_key=True),
    sa.Column("speed", sa.Float, nullable=False),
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
