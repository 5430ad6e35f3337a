"""Changing one word's inventory without overwriting a colleague's work, reading its history, and undoing."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from app.api.errors import ConflictError, InvalidError, NotFoundError
from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.corpora.staging import touch
from app.entries.tables import inventory_versions
from app.inventories.schemas import Action, InventoryChange, InventoryUndo, Revision
from app.inventories.store import Article, add_versions, last_version, senses_at, versions_of
from app.senses.lookup import target_of
from app.state.db import Row
from scan_core.entries.inventory_changes import taken_back
from scan_core.errors import InputError

_CHANGES_TOLD = 3  # in the text of a conflict. Its field `changes` has them all


def revise(corpus: Corpus, article: Article, action: Action, asked: Revision) -> int:
    """Store an article, and give the version that has it. It is refused if its editor has not seen the last one.

    One that changes nothing is never refused, so a request whose answer was lost may be sent again.
    """
    with corpus.db.write() as connection:
        touch(connection, corpus)
        last = last_version(connection, corpus, article.key, article.headword)
        if last is None or last.digest != article.digest:
            _require_seen(connection, corpus, article.headword, last, asked.version)
        add_versions(connection, corpus, [article], action, asked.editor)
        return last.version + (last.digest != article.digest) if last else 1


def history(corpus: Corpus, word: str, paging: PageRequest) -> Page[InventoryChange]:
    """The changes of a word's inventory, newest first."""
    key = target_of(corpus, word, by_sentence=True).key
    with corpus.db.read() as connection:
        last = last_version(connection, corpus, key, word)
        return paging.cut(_changes(connection.execute(versions_of(corpus, last.word if last else key))))


def undo(corpus: Corpus, word: str, asked: InventoryUndo) -> InventoryChange:
    """Take back one change, and keep the later ones. An undo that is sent again is answered as it was before."""
    key = target_of(corpus, word, by_sentence=True).key
    with corpus.db.write() as connection:
        touch(connection, corpus)
        last = last_version(connection, corpus, key, word)
        changes = _changes(connection.execute(versions_of(corpus, last.word))) if last else []
        if made := next((change for change in changes if change.undoes == asked.change and not change.undone), None):
            return made
        _require_seen(connection, corpus, word, last, asked.version)
        if last is None or not 1 <= asked.change <= last.version:
            raise NotFoundError(f"The inventory of {word!r} has no change {asked.change}. Its history lists them.")
        states = (senses_at(connection, corpus, last.word, at) for at in (asked.change - 1, asked.change, last.version))
        try:
            article = Article.of(last.word, last.headword, taken_back(*states))
        except InputError as error:
            raise InvalidError(f"Change {asked.change} cannot be undone. {error} Undo the later one first.") from error
        add_versions(connection, corpus, [article], "undo", asked.editor, undoes=asked.change)
        return _changes(connection.execute(versions_of(corpus, last.word).limit(1)))[0]


def _changes(rows: Iterable[Row]) -> list[InventoryChange]:
    """Some versions as the history shows them. They are a word's newest, in falling order."""
    undone = set()
    changes = []
    for row in rows:
        fields = row._asdict()
        if row.undoes:
            fields["summary"] = f"Took back change {row.undoes}. {row.summary}".strip()
            if row.version not in undone:
                undone.add(row.undoes)
        changes.append(InventoryChange(**fields, undone=row.version in undone))
    return changes


def _require_seen(connection: sa.Connection, corpus: Corpus, word: str, last: Row | None, seen: int | None) -> None:
    """Refuse a change that is based on another version than the last, and tell what has happened since."""
    version = last.version if last else 0
    if seen is None or seen == version:
        return
    missed: Sequence[InventoryChange] = []
    if last:
        missed = _changes(connection.execute(versions_of(corpus, last.word).where(inventory_versions.c.version > seen)))
    told = [f"{change.editor or 'Somebody'}: {change.summary}" for change in missed[:_CHANGES_TOLD]]
    if len(missed) > _CHANGES_TOLD:
        told.append(f"Its history has {len(missed) - _CHANGES_TOLD:,} more.")
    cause = f"The inventory of {word!r} is at version {version}, not {seen}, so nothing was changed."
    raise ConflictError(
        " ".join([cause, *told, "Read it again, and repeat your change."]),
        version=version,
        changes=[change.model_dump(mode="json") for change in missed],
    )
