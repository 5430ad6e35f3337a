"""The versions of inventories: finding, reading and adding them."""

import datetime
import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import orjson
import sqlalchemy as sa
import zstandard

from app.api.work import current_work
from app.corpora.corpus import Corpus
from app.entries.rewordings import senses_in
from app.entries.tables import inventory_versions as versions
from app.inventories.schemas import Action
from app.senses.tables import inventories
from app.state.db import Row, now
from scan_core.entries.inventory import RecordedSense, texts_to_read
from scan_core.entries.inventory_changes import summary

_WORDS_AT_ONCE = 500  # in one statement
_WITHOUT_DATA = [column for column in versions.c if column.name != "data"]


@dataclass(frozen=True)
class Article:
    """What a dictionary says of one word, ready to be stored. Without senses it stands for a deletion."""

    key: str  # of its target
    headword: str
    senses: Sequence[RecordedSense]
    digest: str
    data: bytes

    @classmethod
    def of(cls, key: str, headword: str, senses: Sequence[RecordedSense]) -> Self:
        content = orjson.dumps([sense.to_dict() for sense in senses], option=orjson.OPT_SORT_KEYS)
        return cls(key, headword, senses, hashlib.sha256(content).hexdigest(), zstandard.compress(content))


def versions_of(corpus: Corpus, word: str) -> sa.Select[*tuple[Any, ...]]:
    """A query for the versions that are stored under a word, without their senses, the newest first."""
    return sa.select(*_WITHOUT_DATA).filter_by(corpus_id=corpus.id, word=word).order_by(versions.c.version.desc())


def senses_at(connection: sa.Connection, corpus: Corpus, word: str, version: int) -> list[RecordedSense]:
    """The senses of a version. There are none before the first."""
    data = connection.scalar(sa.select(versions.c.data).filter_by(corpus_id=corpus.id, word=word, version=version))
    return senses_in(data) if data else []


def last_version(connection: sa.Connection, corpus: Corpus, key: str, headword: str) -> Row | None:
    """The last version of the inventory that a headword means, whose target has this key."""
    return _meant(_last_versions(connection, corpus, [key, headword]), key, headword)


def is_followed(corpus: Corpus, word: str, version: int | None, model: Row | None) -> bool:
    """Whether a model was trained on the senses that an inventory has in some version, by default the last."""
    if not (model and (moment := model.diagnostics.get("inventory_updated_at"))):
        return False
    query = versions_of(corpus, word).limit(1)
    trained_on = corpus.db.first(query.filter_by(created_at=datetime.datetime.fromisoformat(moment)))
    shown = corpus.db.first(query if version is None else query.filter_by(version=version))
    return bool(trained_on and shown and trained_on.digest == shown.digest)


def _last_versions(connection: sa.Connection, corpus: Corpus, names: Collection[str]) -> list[Row]:
    """The last version of each inventory that has one of some names, as its word or its headword."""
    later = versions.alias()
    is_last = ~sa.exists().where(
        later.c.corpus_id == corpus.id, later.c.word == versions.c.word, later.c.version > versions.c.version
    )
    query = sa.select(*_WITHOUT_DATA).filter_by(corpus_id=corpus.id).where(is_last)
    return list(connection.execute(sa.union(*(query.where(versions.c[by].in_(names)) for by in ("word", "headword")))))


def _meant(candidates: Iterable[Row], key: str, headword: str) -> Row | None:
    """The one of some last versions that a headword means. One that has senses comes before a deleted one.

    An inventory that was given before its word's marked uses came is stored under another key than it has now.
    """

    def misses(row: Row) -> tuple[bool, ...]:
        by_headword = (row.word != headword, row.headword != headword)
        by_key = (row.word != key, row.headword != key)
        return (*by_headword, *by_key) if row.senses else (*by_key, *by_headword)

    return min(candidates, key=lambda row: (not row.senses, misses(row), row.word), default=None)


def add_versions(
    connection: sa.Connection,
    corpus: Corpus,
    articles: Sequence[Article],
    action: Action,
    editor: str | None,
    undoes: int | None = None,
) -> int:
    """Make each article its word's inventory, and count the words that had one. The corpus must have been touched.

    An article that changes nothing makes no version.
    """
    change = {"action": action, "undoes": undoes, "editor": current_work().key_name or editor, "created_at": now()}
    replaced = 0
    for start in range(0, len(articles), _WORDS_AT_ONCE):
        batch = articles[start : start + _WORDS_AT_ONCE]
        names = {name for article in batch for name in (article.key, article.headword)}
        unclaimed = defaultdict(list)  # by word, and by headword
        for row in _last_versions(connection, corpus, names):
            for name in {row.word, row.headword}:
                unclaimed[name].append(row)
        new_versions = []
        for article in batch:
            last = _claim(connection, corpus, unclaimed, article)
            replaced += bool(last and last.senses)
            if undoes or last is None or last.digest != article.digest:
                new_versions.append((article, _next_version(connection, corpus, article, last) | change))
        _insert(connection, corpus, new_versions)
    return replaced


def _claim(connection: sa.Connection, corpus: Corpus, unclaimed: dict[str, list[Row]], article: Article) -> Row | None:
    """The last version that an article follows on. If its key has changed, its history moves to the new one."""
    last = _meant([*unclaimed[article.key], *unclaimed[article.headword]], article.key, article.headword)
    if last is None:
        return None
    for name in {last.word, last.headword}:
        unclaimed[name].remove(last)
    of_key = versions_of(corpus, article.key).limit(1)
    if last.word == article.key or connection.execute(of_key).first():
        return last
    for table in (versions, inventories):
        connection.execute(table.update().filter_by(corpus_id=corpus.id, word=last.word).values(word=article.key))
    return connection.execute(of_key).one()


def _next_version(connection: sa.Connection, corpus: Corpus, article: Article, last: Row | None) -> dict[str, Any]:
    before = senses_at(connection, corpus, last.word, last.version) if last else []
    return {
        "corpus_id": corpus.id,
        "word": last.word if last else article.key,
        "version": last.version + 1 if last else 1,
        "headword": article.headword,
        "summary": summary(before, article.senses),
        "senses": len(article.senses),
        "digest": article.digest,
        "data": article.data,
    }


def _insert(connection: sa.Connection, corpus: Corpus, new_versions: list[tuple[Article, dict[str, Any]]]) -> None:
    """Store some versions, each with the article that it holds, and make them the present ones."""
    if not new_versions:
        return
    connection.execute(versions.insert(), [row for _, row in new_versions])
    words = [row["word"] for _, row in new_versions]
    connection.execute(inventories.delete().filter_by(corpus_id=corpus.id).where(inventories.c.word.in_(words)))
    present = [
        {
            "word": row["word"],
            "headword": article.headword,
            "senses": [sense.to_dict() for sense in article.senses],
            "texts": texts_to_read(article.senses),
            "updated_at": row["created_at"],
        }
        for article, row in new_versions
        if article.senses
    ]
    if present:
        connection.execute(inventories.insert().values(corpus_id=corpus.id), present)
