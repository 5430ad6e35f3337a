"""Corpora, and the token index of each of their versions."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Annotated, NamedTuple

import numpy as np
import sqlalchemy as sa
from fastapi import Depends, Path

from app.api.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from app.api.schemas import Page, PageRequest
from app.api.work import current_work
from app.corpora.indexing import alive_at, read_fields, removed_by, segments_of
from app.corpora.schemas import CorpusInfo, NewCorpus
from app.corpora.tables import corpora, segments
from app.corpora.tables import year_totals as stored_totals
from app.jobs.service import cancel_all
from app.state.cache import Value, kept_property
from app.state.db import Database, Row, now
from app.state.runtime import CurrentRuntime, Runtime
from scan_core.arrays import Bools
from scan_core.corpus.fields import Field, Fields, Where
from scan_core.corpus.index import Index, Subindex, footprint, year_totals
from scan_core.corpus.pack import Pack
from scan_core.corpus.pack_files import bytes_in_memory
from scan_core.corpus.respellings import variants_of
from scan_core.corpus.years import YearTotals
from scan_core.periods import Periods, Span
from scan_core.text.annotation import spacy_model
from scan_core.text.languages import language_code
from scan_core.text.pipeline import Pipeline, stored_pipeline
from scan_core.text.rules import LATEST

PREFIX = "/v1/corpora/{corpus}"
_NO_ID = -1
# What things are taken to need in the cache.
_INFO_BYTES = 1000
_FIELDS_BYTES = 1000
_YEAR_BYTES = 32  # the totals of one year
_OPEN_PACK_BYTES = 100_000  # the objects that point into its files


class Era(NamedTuple):
    """The versions of a corpus that one pipeline indexed."""

    until: int  # the last of them
    pipeline: Pipeline


@dataclass(frozen=True)
class Corpus:
    """One version of a corpus, or a subcorpus of that."""

    runtime: Runtime
    id: int
    name: str
    pipeline: Pipeline
    version: int
    earlier_pipelines: Sequence[Era] = ()  # the oldest first
    is_latest: bool = True  # when it was opened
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
        """An earlier version, under the rules that it had."""
        if version == self.version:
            return self
        earlier = [era for era in self.earlier_pipelines if era.until < version]
        pipeline = self._era_of(version).pipeline
        return replace(self, version=version, pipeline=pipeline, earlier_pipelines=earlier, is_latest=False)

    def last_with_rules_of(self, version: int) -> "Corpus":
        """The latest version that has the rules of an earlier one, and so all of its vocabulary."""
        return self.at(self._era_of(version).until)

    @property
    def pipelines_until_now(self) -> list[Era]:
        return [*self.earlier_pipelines, Era(self.version, self.pipeline)]

    @property
    def newer_rules(self) -> str | None:
        """A notice, if indexing the corpus again would count its words better."""
        if self.pipeline.rules == LATEST or self.pipeline.verbatim:
            return None
        return (
            f"This corpus was indexed by version {self.pipeline.rules} of the rules for tokens and lemmas, and newer "
            f"rules exist. POST /v1/corpora/{self.name}/reindex brings it up to date, and keeps its models and edits."
        )

    @property
    def db(self) -> Database:
        return self.runtime.db

    @kept_property
    def index(self) -> Index:
        """The token index of this version. A subcorpus has the whole's under a narrower mask."""
        if self.where:
            return self.cached("index", lambda: Subindex(self.whole.index, self.members), _size_of)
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

    def text_at(self, version: int) -> YearTotals:
        """How much text each year had at an earlier version. It does not take that version's index."""

        def load() -> YearTotals:
            later = self.last_with_rules_of(version)
            return year_totals(later.index, later.alive_at(version))

        key = "text", self.id, version, self.where
        return self.runtime.cache.get(key, load, lambda totals: _YEAR_BYTES * len(totals.years))

    def prepare(self, batch: str = "", tick: Callable[[], None] = lambda: None) -> None:
        """Make its packs ready, with those of a staged batch, so that the first read need not."""
        for pack in self._packs(batch, tick):
            variants_of(pack)

    def warm_up(self) -> None:
        """After a small change, open the index if this process had that of the version before."""
        if self.runtime.cache.peek(self.at(self.version - 1)._index_key):
            year_totals(self.index)
            for pack in self.index.packs:
                variants_of(pack)

    def periods(self, interval_years: int | None, about: int = 16) -> Periods:
        """Periods that cover the corpus's years: of the length given, or else `about` that many."""
        return Periods.covering(self.index.span, interval_years, about=about)

    def span(self, text: str | None) -> Span | None:
        """The years that a user wrote, if any. A span outside the corpus's years is refused."""
        return None if text is None else self.index.require(Span.parse(text))

    def _era_of(self, version: int) -> Era:
        for era in self.earlier_pipelines:
            if version <= era.until:
                return era
        return Era(self.version, self.pipeline)

    @property
    def _index_key(self) -> Hashable:
        return "index", self.id, self.version

    def _packs(self, batch: str = "", tick: Callable[[], None] = lambda: None) -> list[Pack]:
        version_segments = segments_of(self.db, self.id, self.version, self.pipeline.rules, batch, tick)
        return self.runtime.shelf.packs(self.id, version_segments, self.is_latest)

    def _load_index(self) -> Index:
        packs = self._packs()
        if self.is_latest:
            self.runtime.cache.supersede(("index", self.id), self._index_key)
        return Index(self.pipeline, packs, removed_by(self.db, self.id, self.version))


def _size_of(index: Index) -> int:
    return footprint(index) + sum(_OPEN_PACK_BYTES + bytes_in_memory(pack) for pack in index.packs)


def open_corpus(runtime: CurrentRuntime, corpus: Annotated[str, Path(description="The corpus's name.")]) -> Corpus:
    row = runtime.db.first(corpora.select().filter_by(name=corpus))
    if row is None:
        raise _unknown(corpus)
    return _corpus_of_row(runtime, row)


CurrentCorpus = Annotated[Corpus, Depends(open_corpus)]


def corpus_of(runtime: Runtime, job: Row) -> Corpus:
    """A job's corpus, at the version that the job asks for, if it does."""
    row = runtime.db.first(corpora.select().filter_by(id=job.corpus_id, name=job.corpus))
    if row is None:
        raise _unknown(job.corpus)
    return _corpus_of_row(runtime, row).at(job.parameters.get("corpus_version", row.version))


def create_corpus(runtime: Runtime, new: NewCorpus) -> Corpus:
    """A new, empty corpus. A name that is taken, an unknown language and a missing spaCy model are refused."""
    if current_work().only_corpus not in (None, new.name):
        raise ForbiddenError(f"The key is only for the corpus {current_work().only_corpus!r}. Ask for another key.")
    _check_language(new.language)
    pipeline = Pipeline(new.pipeline, new.language, new.stop_words, new.variants)
    if pipeline.name == "spacy":
        spacy_model(pipeline.language)  # refuses if it is not installed
    values = {
        "name": new.name,
        "pipeline": asdict(pipeline),
        "version": 0,
        "stamp": 0,
        "next_number": 0,
        "created_at": now(),
    }
    try:
        runtime.db.execute(corpora.insert().values(values))
    except sa.exc.IntegrityError as error:
        raise ConflictError(f"The corpus {new.name!r} exists. Choose another name, or add to that one.") from error
    return open_corpus(runtime, new.name)


def blank_corpus(runtime: Runtime, language: str) -> Corpus:
    """A corpus that is not stored and has no documents, for trying a file on."""
    _check_language(language)
    return Corpus(runtime, _NO_ID, "", Pipeline("lemmas", language), version=0)


def _check_language(language: str) -> None:
    if language_code(language) is None:
        raise InvalidError(f"The language {language[:40]!r} is unknown. Give its ISO 639 code, such as en or pol.")


def describe(corpus: Corpus) -> CorpusInfo:
    """A corpus's settings, size and years. They come from its stored totals, so they take no index."""

    def load() -> CorpusInfo:
        [totals] = corpus.db.all(
            sa.select(
                sa.func.coalesce(sa.func.sum(stored_totals.c.documents), 0).label("documents"),
                sa.func.coalesce(sa.func.sum(stored_totals.c.tokens), 0).label("tokens"),
                sa.func.min(stored_totals.c.year).label("first_year"),
                sa.func.max(stored_totals.c.year).label("last_year"),
                sa.select(corpora.c.created_at).filter_by(id=corpus.id).scalar_subquery().label("created_at"),
            ).where(stored_totals.c.corpus_id == corpus.id)
        )
        if totals.created_at is None:
            raise _unknown(corpus.name)
        return CorpusInfo(
            name=corpus.name,
            language=corpus.pipeline.language,
            pipeline=corpus.pipeline.name,
            rules=corpus.pipeline.rules,
            newer_rules=corpus.newer_rules,
            version=corpus.version,
            **totals._asdict(),
        )

    return corpus.runtime.cache.get(("info", corpus.id, corpus.version), load, _INFO_BYTES)


def list_corpora(runtime: Runtime, paging: PageRequest) -> Page[CorpusInfo]:
    """The corpora that the caller may see, by name."""
    query = corpora.select().where(corpora.c.name.is_not(None)).order_by(corpora.c.name)
    if only_corpus := current_work().only_corpus:
        query = query.filter_by(name=only_corpus)
    rows, total = runtime.db.page(query, paging)
    return paging.page([describe(_corpus_of_row(runtime, row)) for row in rows], total)


def delete_corpus(corpus: Corpus) -> None:
    """Hide the corpus at once, then remove its rows in short transactions."""
    with corpus.db.write() as connection:
        cancel_all(connection, corpus.id)
        connection.execute(corpora.update().filter_by(id=corpus.id).values(name=None))
    corpus.runtime.cache.supersede(("index", corpus.id), None)
    clear_shelf(corpus.runtime)
    purge_deleted(corpus.db)


def clear_shelf(runtime: Runtime) -> None:
    """Remove this machine's packs of corpora that were deleted."""
    existing = sa.select(corpora.c.id).where(corpora.c.name.is_not(None))
    runtime.shelf.keep_only(lambda: {row.id for row in runtime.db.all(existing)})


def purge_deleted(db: Database) -> None:
    """Remove the rows of the corpora that have been hidden."""
    for corpus in db.all(sa.select(corpora.c.id).filter_by(name=None)):
        drop_segments(db, segments.c.corpus_id == corpus.id)
        db.execute(corpora.delete().filter_by(id=corpus.id))


def drop_segments(db: Database, *conditions: sa.ColumnElement[bool]) -> None:
    """Remove the segments that meet some conditions, with their documents, each in a transaction of its own."""
    for segment in db.all(sa.select(segments.c.id).where(*conditions)):
        db.execute(segments.delete().filter_by(id=segment.id).where(*conditions))


def _corpus_of_row(runtime: Runtime, row: Row) -> Corpus:
    earlier = [Era(era["until"], stored_pipeline(era["pipeline"])) for era in row.earlier_pipelines or ()]
    return Corpus(runtime, row.id, row.name, stored_pipeline(row.pipeline), row.version, earlier)


def _unknown(name: str) -> NotFoundError:
    return NotFoundError(f"There is no corpus {name!r}. GET /v1/corpora lists them, and POST /v1/corpora makes one.")
