"""Drafted definitions as they are stored. Each keeps the uses that it was drafted from."""

from collections.abc import Callable

import numpy as np
import sqlalchemy as sa

from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus
from app.entries.tables import drafts
from app.state.db import Database
from scan_core.arrays import Ints
from scan_core.senses.definitions import Suggestion
from scan_core.targets.offsets import spot_of


def standing_drafts(
    corpus: Corpus, word: str, corpus_version: int, are_in: Callable[[str, Ints], bool]
) -> dict[str, Suggestion]:
    """A word's drafts by sense, less those from a deleted document, and those whose uses have left the sense.

    `are_in` tells that, given the sense and the spots that its uses had at a version of the corpus.
    """
    standing = {}
    for row in corpus.db.all(drafts.select().filter_by(corpus_id=corpus.id, word=word)):
        spots = np.array(row.spots, np.int64)
        carried = corrections_of(corpus).spots(spots, corpus_version)
        if not _quote(spots, corpus.deleted) and are_in(row.sense, carried):
            standing[row.sense] = Suggestion(None, row.definition, None, row.source)
    return standing


def erase_drafts(db: Database, corpus_id: int, revisions: Ints) -> None:
    """Delete the drafts that were made from some revisions."""
    for row in db.all(drafts.select().filter_by(corpus_id=corpus_id)):
        if _quote(np.array(row.spots, np.int64), revisions):
            db.execute(delete_drafts(corpus_id, row.word, row.sense))


def delete_drafts(corpus_id: int, word: str, sense: str | None = None) -> sa.Delete:
    """The statement that deletes a word's drafts, or one sense's."""
    return drafts.delete().filter_by(corpus_id=corpus_id, word=word, **({"sense": sense} if sense else {}))


def _quote(spots: Ints, revisions: Ints) -> bool:
    return bool(np.isin(spots // spot_of(1, 0), revisions).any())
