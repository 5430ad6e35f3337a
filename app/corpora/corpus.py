"""One version of a corpus with its token index, and how a request or a job opens it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
import sqlalchemy as sa
from fastapi import Depends, Path

from app.api.errors import NotFoundError
from app.corpora.indexing import alive_at, read_fields, removed_by, segments_of
from app.corpora.reindexing import still_indexing
from app.corpora.tables import corpora, documents, removed
from app.state.cache import Value, kept_property
from app.state.db import Database, Row
from app.state.runtime import CurrentRuntime, Runtime
from scan_core.arrays import Bools, Ints
from scan_core.index.fields import Field, Fields, Where
from scan_core.index.index import Index
from scan_core.index.pack import Pack
from scan_core.index.pack_files import bytes_in_memory
from scan_core.index.segment import INDEX_VERSION
from scan_core.index.totals import DateTotals
from scan_core.periods import USUAL_COUNT, Interval, Periods
from scan_core.spans import Span
from scan_core.targets.respellings import variants_of
from scan_core.text.pipeline import Pipeline

PREFIX = "/v1/corpora/{corpus}"
# What things are taken to need in the cache.
_FIELDS_BYTES = 1000
_DATE_BYTES = 40  # the totals of one date
_OPEN_PACK_BYTES = 100_000  # the objects that point into its files


@dataclass(frozen=True)
class Corpus:
    """One version of a corpus, or a subcorpus of that."""

    runtime: Runtime
    id: int
    name: str
    pipeline: Pipeline
    version: int
    erasures: int = 0  # a part of the key of anything cached that may hold a deleted text
    is_indexed: bool = True  # by the present `INDEX_VERSION`
    is_latest: bool = True  # when it was opened
    auto_refresh: bool = False
    where: Where = ()  # for a subcorpus: what its documents have in common

    def within(self, where: Where) -> "Corpus":
        """The part of it in which some further conditions hold. It has the whole's rows, words and span."""
        if not where:
            return self
        return replace(self, where=tuple(sorted({*self.where, *where})))

    @property
    def whole(self) -> "Corpus":
        """The corpus of which this is a subcorpus, or else itself."""
        return replace(self, where=()) if self.where else self

    @property
    def fields(self) -> Fields:
        whole = self.whole
        return whole.cached("fields", lambda: read_fields(self.db, self.id, whole.index), _FIELDS_BYTES)

    def field(self, name: str) -> Field:
        return self.whole.cached(("field", name), lambda: self.fields.field(name), lambda field: field.nbytes)

    def typed_field(self, typed: str) -> Field:
        """The field that a user means. One that no document has is refused."""
        return self.field(self.fields.require(typed))

    @property
    def members(self) -> Bools:
        """(rows,) the documents in which `where` holds, removed ones too."""

        def load() -> Bools:
            members = np.ones(len(self.whole.index.keys), bool)
            for name, values in self.where:
                members &= self.field(name).having(values)
            return members

        return self.cached("members", load, len)

    def at(self, version: int) -> "Corpus":
        """An earlier version."""
        return self if version == self.version else replace(self, version=version, is_latest=False)

    def require_index(self) -> "Corpus":
        """The same corpus. If it has to be indexed again first, it is refused with the job that does so."""
        if not self.is_indexed:
            raise still_indexing(self)
        return self

    @property
    def deleted(self) -> Ints:
        """The numbers of the revisions that were deleted, and that models may still hold since nobody has pruned."""

        def load() -> Ints:
            query = sa.select(documents.c.number).where(removed(self.id)).filter_by(is_deleted=True, is_erased=False)
            return np.array([row.number for row in self.db.all(query)], np.int64)

        if not self.erasures:
            return np.zeros(0, np.int64)
        return self.runtime.cache.get(("deleted", self.id, self.erasures), load, lambda numbers: numbers.nbytes)

    @property
    def db(self) -> Database:
        return self.runtime.db

    def keep_until_commit(self, connection: sa.Connection) -> None:
        """Refuse if it has been deleted, and otherwise hold its deletion back until the transaction ends."""
        query = sa.select(corpora.c.id).filter_by(id=self.id, name=self.name)
        if connection.scalar(query.with_for_update(read=True, key_share=True)) is None:
            raise unknown_corpus(self.name)

    @kept_property
    def index(self) -> Index:
        """The token index of this version. A subcorpus has the whole's under a narrower mask."""
        if self.where:
            return self.cached("index", lambda: self.whole.index.within(self.members), _size_of)
        cache = self.runtime.cache
        index = cache.get(self._index_key, self._load_index, _size_of)
        cache.resize(self._index_key, _size_of(index))  # it fills in its tables as they are first used
        return index

    def cached(self, key: Hashable, load: Callable[[], Value], size: Callable[[Value], int] | int) -> Value:
        """Something that is worked out from this version's index, and is kept no longer. `size` is in bytes."""
        cache = self.runtime.cache
        index = self.whole.index
        cache.get(self._index_key, lambda: index, _size_of)  # in case it was dropped meanwhile
        return cache.get((self._index_key, self.where, key), load, size, owner=self._index_key)

    def alive_at(self, version: int) -> Bools:
        """(rows,) the documents of this version's index that were alive at an earlier one."""
        if version >= self.version:
            return self.index.alive
        if self.where:
            return self.whole.alive_at(version) & self.members
        return self.cached(("alive", version), lambda: alive_at(self.db, self.id, version, self.index), len)

    def date_totals_at(self, version: int) -> DateTotals:
        """How much text each date had at an earlier version. It does not take that version's index."""

        def load() -> DateTotals:
            return self.index.date_totals(self.alive_at(version))

        key = "text", self.id, version, self.erasures, self.where
        return self.runtime.cache.get(key, load, lambda totals: _DATE_BYTES * len(totals.dates))

    def prepare(self, batch: str = "", tick: Callable[[], None] = lambda: None) -> None:
        """Make its packs ready, with those of a staged batch, so that the first read need not."""
        for pack in self._packs(batch, tick) if self.is_indexed else ():
            variants_of(pack)

    def warm_up_next(self) -> None:
        """After a small change to this version, open the index of the next, if this process had this one's."""
        if self.is_indexed and self.runtime.cache.peek(self._index_key):
            index = open_corpus(self.runtime, self.name).index
            index.date_totals()
            for pack in index.packs:
                variants_of(pack)

    def periods(self, interval: Interval | int | None, about: int = USUAL_COUNT) -> Periods:
        """Periods that cover the corpus's usual years: of the length given, or else `about` that many."""
        return self.index.periods(interval, about=about)

    def span(self, text: str | None) -> Span | None:
        """The years that a user wrote, if any. A span outside the corpus's years is refused."""
        return None if text is None else self.index.require(Span.parse(text))

    @property
    def _index_key(self) -> Hashable:
        return "index", self.id, self.version, self.erasures

    def _packs(self, batch: str = "", tick: Callable[[], None] = lambda: None) -> list[Pack]:
        version_segments = segments_of(self.db, self.id, self.version, batch, tick)
        return self.runtime.shelf.packs(self.id, version_segments, self.is_latest)

    def _load_index(self) -> Index:
        packs = self.require_index()._packs()
        if self.is_latest:
            self.runtime.cache.supersede(("index", self.id), self._index_key)
        return Index(self.pipeline, packs, removed_by(self.db, self.id, self.version))


def _size_of(index: Index) -> int:
    return index.nbytes + sum(_OPEN_PACK_BYTES + bytes_in_memory(pack) for pack in index.packs)


def open_corpus(runtime: CurrentRuntime, corpus: Annotated[str, Path(description="The corpus's name.")]) -> Corpus:
    row = runtime.db.first(corpora.select().filter_by(name=corpus))
    if row is None:
        raise unknown_corpus(corpus)
    return corpus_of_row(runtime, row)


def _open_indexed(runtime: CurrentRuntime, corpus: Annotated[str, Path(description="The corpus's name.")]) -> Corpus:
    return open_corpus(runtime, corpus).require_index()


CurrentCorpus = Annotated[Corpus, Depends(_open_indexed)]
AnyCorpus = Annotated[Corpus, Depends(open_corpus)]  # for the routes that need no index


def corpus_of(runtime: Runtime, job: Row, needs_index: bool = True) -> Corpus:
    """A job's corpus, at the version that the job asks for, if it does. A job that `needs_index` waits for it."""
    row = runtime.db.first(corpora.select().filter_by(id=job.corpus_id, name=job.corpus))
    if row is None:
        raise unknown_corpus(job.corpus)
    corpus = corpus_of_row(runtime, row).at(job.parameters.get("corpus_version", row.version))
    return corpus.require_index() if needs_index else corpus


def corpus_of_row(runtime: Runtime, row: Row) -> Corpus:
    pipeline = Pipeline.from_dict(row.pipeline)
    state = row.version, row.erasures, row.index_version == INDEX_VERSION
    return Corpus(runtime, row.id, row.name, pipeline, *state, auto_refresh=row.auto_refresh)


def unknown_corpus(name: str) -> NotFoundError:
    return NotFoundError(f"There is no corpus {name!r}. GET /v1/corpora lists them, and POST /v1/corpora makes one.")
