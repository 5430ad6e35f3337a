"""What is stored of an entry: its edits, its ledger and its inventory."""

import sqlalchemy as sa

from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus
from app.entries.tables import edits, entries, ledgers
from app.senses.tables import inventories
from app.state.db import Row
from scan_core.entries.decisions import Decisions, Edit
from scan_core.entries.identity import Ledger
from scan_core.entries.sorting import sortings_from_bytes

# What decisions are taken to need in the cache.
_EDIT_BYTES = 1000
_EDITED_USE_BYTES = 300
SORTED_USE_BYTES = 12


def edit_versions(corpus: Corpus, **filters: str) -> dict[str, int]:
    """How many edits each entry has."""
    query = sa.select(entries.c.word, entries.c.version).filter_by(corpus_id=corpus.id, **filters)
    return {row.word: row.version for row in corpus.db.all(query)}


def edit_version(corpus: Corpus, word: str) -> int:
    return edit_versions(corpus, word=word).get(word, 0)


def decisions_at(corpus: Corpus, word: str, version: int, corpus_version: int) -> Decisions:
    """The state after some edits, with their uses in the revisions that the corpus had at a version.

    If the state before the last edit is at hand, only that edit is read.
    """
    if not version:
        return Decisions()
    cache = corpus.runtime.cache
    slot = "decisions", corpus.id, word, corpus_version

    def load() -> Decisions:
        earlier = cache.peek((*slot, version - 1)) or Decisions()
        query = edits.select().filter_by(corpus_id=corpus.id, word=word).order_by(edits.c.version)
        rows = corpus.db.all(query.where(edits.c.version.between(earlier.version + 1, version)))
        if earlier.version:
            cache.supersede(slot, (*slot, version))  # so a run of edits leaves one state behind, not all of them
        corrections = corrections_of(corpus)
        return earlier.after([edit_of(row).carried(corrections, corpus_version) for row in rows])

    return cache.get((*slot, version), load, _size)


def edit_of(row: Row) -> Edit:
    return Edit(row.version, row.change, sortings_from_bytes(row.sortings) if row.sortings else ())


def _size(decisions: Decisions) -> int:
    edited_uses = len(decisions.moves) + len(decisions.excluded) + len(decisions.dates)
    kept = [*decisions.standing.values(), *decisions.undone.values()]
    sorted_uses = sum(len(sorting.spots) for edit in kept for sorting in edit.sortings)
    return _EDIT_BYTES * len(kept) + _EDITED_USE_BYTES * edited_uses + SORTED_USE_BYTES * sorted_uses


def read_ledger(connection: sa.Connection, corpus: Corpus, word: str) -> Ledger | None:
    """A word's ledger of sense ids, or None if it has no entry yet."""
    data = connection.scalar(sa.select(ledgers.c.data).filter_by(corpus_id=corpus.id, word=word))
    return None if data is None else Ledger.from_bytes(data)


def write_ledger(connection: sa.Connection, corpus: Corpus, word: str, ledger: Ledger) -> None:
    """Store a ledger, and begin the word's entry if it has none. The transaction must have touched the corpus."""
    key = {"corpus_id": corpus.id, "word": word}
    data = ledger.to_bytes()
    if not connection.execute(ledgers.update().filter_by(**key).values(data=data)).rowcount:
        connection.execute(entries.insert(), key | {"version": 0})
        connection.execute(ledgers.insert(), key | {"data": data})


def find_inventory(corpus: Corpus, word: str) -> Row | None:
    """A target's inventory. One that was given before its marked uses came is known only by its headword."""
    query = inventories.select().filter_by(corpus_id=corpus.id)
    matching = query.where((inventories.c.word == word) | (inventories.c.headword == word))
    only_by_headword = inventories.c.word != word  # false sorts first
    return corpus.db.first(matching.order_by(only_by_headword, inventories.c.word))
