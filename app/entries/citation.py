"""What identifies a word's senses, so that a result can be cited and made again."""

import hashlib
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel, Field

from app.corpora.corpus import Corpus
from app.corpora.subcorpora import where_of
from app.corpora.tables import documents, missing_from, segments
from app.entries.edited import EditedModel
from app.entries.store import find_inventory
from app.entries.undoing import needs_training
from scan_core.index.fields import describe_where
from scan_core.version import __version__

_CHECKSUM_BYTES = 200  # in the cache
_DIGITS_QUOTED = 16  # of the checksum, in the sentence


class Citation(BaseModel):
    text: str = Field(description="The rest, as a sentence for a paper.")
    word: str
    corpus: str
    corpus_checksum: str = Field(
        description="SHA-256 over the ids, texts, dates and fields of all documents that the corpus had at training, "
        "less those deleted since. Neither its name nor the order of uploading counts."
    )
    documents: int = Field(description="How many those were.")
    subcorpus: str | None = Field(description="The documents whose uses are shown, if they are not all.")
    language: str
    pipeline: str
    model: str
    settings: dict[str, Any] = Field(description="Those of its training, with the seed.")
    encoder: str | None = Field(description="The encoder or language model that read the uses, if one did.")
    version: int = Field(description="How many edits are shown.")
    trained_by: str = Field(description="The release of sensescan that trained the model.")
    release: str = Field(description="The release that answers now.")


def citation(stored: EditedModel) -> Citation:
    """The corpus, model, edits and releases behind a word's senses, as fields and as a sentence."""
    corpus = stored.trained_on.whole
    key = "checksum", corpus.id, corpus.version, corpus.erasures
    checksum, document_count = corpus.runtime.cache.get(key, lambda: _checksum(corpus), _CHECKSUM_BYTES)
    row = stored.row
    evidence = f"read by {stored.reader}" if stored.reader else "from nearby words"
    text = (
        f"The senses of “{row.word}” in the corpus {corpus.name} ({document_count:,} documents, checksum "
        f"{checksum[:_DIGITS_QUOTED]}): model {row.id}, {evidence}, with seed {stored.settings.seed}, at edit version "
        f"{stored.version}. Trained by sensescan {row.code_version}."
    )
    if scope := scope_of(stored):
        text += f" {scope}"
    if stored.reworded and (inventory := find_inventory(stored.corpus, row.word)):
        text += f" Its recorded senses are worded as on {inventory.updated_at:%Y-%m-%d at %H:%M} UTC."
    if training := needs_training(stored):
        text += f" {training.detail}"
    return Citation(
        text=text,
        word=row.word,
        corpus=corpus.name,
        corpus_checksum=checksum,
        documents=document_count,
        subcorpus=scope,
        language=corpus.pipeline.language,
        pipeline=corpus.pipeline.name,
        model=row.id,
        settings=row.settings,
        encoder=stored.reader,
        version=stored.version,
        trained_by=row.code_version,
        release=__version__,
    )


def scope_of(stored: EditedModel) -> str | None:
    """A sentence on the part of the corpus that a model was trained on, or is shown for. None if it is all of it."""
    trained = where_of(stored.row.settings.get("where", {}))
    sentences = [f"Trained on the documents whose {describe_where(trained)}."] if trained else []
    if stored.corpus.where:
        sentences.append(f"Uses and shares are those of the documents whose {describe_where(stored.corpus.where)}.")
    return " ".join(sentences) or None


def _checksum(corpus: Corpus) -> tuple[str, int]:
    """The checksum of the documents of a corpus's version, and their number."""
    is_present = missing_from(corpus.version).is_not(True)
    query = sa.select(documents.c.digest, documents.c.key).join(segments)
    rows = corpus.db.all(
        query.where(documents.c.corpus_id == corpus.id, segments.c.version <= corpus.version, is_present)
    )
    digest = hashlib.sha256()
    for line in sorted(f"{row.digest} {len(row.key)} {row.key}\n" for row in rows):
        digest.update(line.encode())
    return digest.hexdigest(), len(rows)
