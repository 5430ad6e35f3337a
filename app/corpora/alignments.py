"""What each correction kept of a document, by which edits follow their uses from revision to revision."""

import numpy as np
import sqlalchemy as sa

from app.corpora.corpus import Corpus
from app.corpora.segments import text_of
from app.corpora.tables import alignments, documents, living
from app.state.db import Row
from scan_core.documents import Document
from scan_core.readers.repeats import text_hash
from scan_core.targets.corrections import Correction, Corrections, Stretch, unchanged_stretches
from scan_core.text.revisions import OffsetMap

Alignment = dict[int, list[Stretch]]  # by the number of an earlier revision


def align(corpus: Corpus, present: Row, new: Document, offsets: OffsetMap) -> Alignment:
    """What a correction keeps of a document's `present` revision, and of an earlier one to whose text it goes back."""
    alignment = {present.number: unchanged_stretches(offsets)}
    is_same = (documents.c.digest == new.digest) | (documents.c.text_hash == text_hash(new.text))
    same_text = documents.select().filter_by(corpus_id=corpus.id, key=present.key).where(is_same)
    restored = corpus.db.first(same_text.order_by(documents.c.number.desc()))
    if restored and restored.removed_in and corrections_of(corpus).are_of_one_document(restored.number, present.number):
        its_text = new.text if restored.is_erased else text_of(restored)  # an erased one is known by its digest
        alignment[restored.number] = unchanged_stretches(OffsetMap.between(its_text, new.text))
    return alignment


def save_alignment(connection: sa.Connection, corpus: Corpus, key: str, version: int, alignment: Alignment) -> None:
    """Store an alignment with the revision that a transaction has just published in a `version`."""
    later = connection.scalar(sa.select(documents.c.number).where(living(corpus.id)).filter_by(key=key))
    for earlier, stretches in alignment.items():
        values = {"earlier": earlier, "later": later, "version": version, "stretches": stretches}
        connection.execute(alignments.insert().values(corpus_id=corpus.id, **values))


def corrections_of(corpus: Corpus) -> Corrections:
    """All corrections until now, whatever the corpus's version."""
    [(last,)] = corpus.db.all(sa.select(sa.func.max(alignments.c.later)).where(alignments.c.corpus_id == corpus.id))

    def load() -> Corrections:
        return Corrections(
            Correction(row.earlier, row.later, row.version, np.array(row.stretches, np.int64))
            for row in corpus.db.all(alignments.select().filter_by(corpus_id=corpus.id))
        )

    slot = "corrections", corpus.id
    corpus.runtime.cache.supersede(slot, (slot, last))
    return corpus.runtime.cache.get((slot, last), load, lambda corrections: corrections.nbytes)
