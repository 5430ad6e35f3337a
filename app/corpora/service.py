"""Corpora, and the token index of each of their versions."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Annotated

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
_OPEN_PACK_BYTES = 100_000  # the objects that point into its files


@dataclass(frozen=True)
class Corpus:
    """One version of a corpus, or a subcorpus of that."""

    runtime: Runtime
    id: int
    name: str
    pipeline: Pipeline
    version: int
    earlier_pipelines: Sequence[tuple[int, Pipeline]] = ()  # each with the last version that it indexed
    is_latest: bool = True  # when it was opened
    where: Where = ()  # for a subcorpus: what its documents have in common

    def within(self, where: Where) -> "Corpus":
        """The part of it in which some further conditions hold. It has the whole's rows, words and span."""
        return replace(self, where=tuple(sorted({*self.where, *where}))) if where else self

    @property
    def whole(self) -> "Corpus":
        """The corpus of which this is a subcorpus, or else itself."""
        return replace(self, where=()) if self.where else self

    @property
    def fields(self) -> Fields:
        whole = self.whole
        return whole.cached("fields", lambda: read_fields(self.db, self.id, whole.index), 1000)

    def field(self, name: str) -> Field:
        return self.whole.cached(("field", name), lambda: self.fields.field(name), lambda field: field.nbytes)

    def typed_field(self, typed: str) -> Field:
        """The field that a user means. One that no document has is refused."""
        return self.field(self.fields.require(typed))

    @property
    def members(self) -> Bools:
        """(rows,) the documents in which `where` holds, removed ones too."""

        def load() -> Bools:
            everything = np.ones(len(self.whole.index.keys), bool)
            return np.logical_and.reduce(
                [everything, *(self.field(name).having(values) for name, values in self.where)]
            )

        return self.cached("members", load, len)

    def at(self, version: int) -> "Corpus":
        """An earlier version, under the rules that it had."""
        if version == self.version:
            return self
        earlier = [(until, pipeline) for until, pipeline in self.earlier_pipelines if until < version]
        pipeline = next((own for until, own in self.earlier_pipelines if version <= until), self.pipeline)
        return replace(self, version=version, pipeline=pipeline, earlier_pipelines=earlier, is_latest=False)

    def last_with_rules_of(self, version: int) -> "Corpus":
        """The latest version that has the rules of an earlier one, and so all of its vocabulary."""
        return self.at(next((until for until, _ in self.pipelines_until_now if until >= version), self.version))

    @property
    def pipelines_until_now(self) -> list[tuple[int, Pipeline]]:
        return [*self.earlier_pipelines, (self.version, self.pipeline)]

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

        return self.runtime.cache.get(("text", self.id, version, self.where), load, lambda text: 32 * len(text.years))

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
        return Periods.covering(self.index.span, interval_years, about=about)

    def span(self, text: str | None) -> Span | None:
        return None if text is None else self.index.require(Span.parse(text))

    @property
    def _index_key(self) -> Hashable:
        return "index", self.id, self.version

    def _packs(self, batch: str = "", tick: Callable[[], None] = lambda: None) -> list[Pack]:
        held = segments_of(self.db, self.id, self.version, self.pipeline.rules, batch, tick)
        return self.runtime.shelf.packs(self.id, held, self.is_latest)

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
    return _corpus(runtime, row)


CurrentCorpus = Annotated[Corpus, Depends(open_corpus)]


def corpus_of(runtime: Runtime, job: Row) -> Corpus:
    """A job's corpus, at the version that the job asks for, if it does."""
    row = runtime.db.first(corpora.select().filter_by(id=job.corpus_id, name=job.corpus))
    if row is None:
        raise _unknown(job.corpus)
    return _corpus(runtime, row).at(job.parameters.get("corpus_version", row.version))


def create_corpus(runtime: Runtime, new: NewCorpus) -> Corpus:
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

    return corpus.runtime.cache.get(("info", corpus.id, corpus.version), load, 1000)


def list_corpora(runtime: Runtime, paging: PageRequest) -> Page[CorpusInfo]:
    visible = corpora.c.name == only if (only := current_work().only_corpus) else corpora.c.name.is_not(None)
    rows, total = runtime.db.page(corpora.select().where(visible).order_by(corpora.c.name), paging)
    return paging.page([describe(_corpus(runtime, row)) for row in rows], total)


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
    for corpus in db.all(sa.select(corpora.c.id).filter_by(name=None)):
        drop_segments(db, segments.c.corpus_id == corpus.id)
        db.execute(corpora.delete().filter_by(id=corpus.id))


def drop_segments(db: Database, *conditions: sa.ColumnElement[bool]) -> None:
    for segment in db.all(sa.select(segments.c.id).where(*conditions)):
        db.execute(segments.delete().filter_by(id=segment.id).where(*conditions))


def _corpus(runtime: Runtime, row: Row) -> Corpus:
    earlier = [(own["until"], stored_pipeline(own["pipeline"])) for own in row.earlier_pipelines or ()]
    return Corpus(runtime, row.id, row.name, stored_pipeline(row.pipeline), row.version, earlier)


def _unknown(name: str) -> NotFoundError:
    return NotFoundError(f"There is no corpus {name!r}. GET /v1/corpora lists them, and POST /v1/corpora makes one.")
