"""Corpora, and the token index of each of their versions."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Annotated

import sqlalchemy as sa
from fastapi import Depends, Path

from app.cache import Value
from app.context import current
from app.corpora.schemas import CorpusInfo, NewCorpus
from app.corpora.tables import corpora, documents, living, segment_arrays, segments
from app.db import Database, Row, now
from app.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from app.jobs.service import cancel_all
from app.runtime import CurrentRuntime, Runtime
from app.schemas import Page, Window
from scan_core.corpus.index import Index
from scan_core.corpus.segment import SegmentBody, SegmentHead
from scan_core.periods import Periods, Span
from scan_core.text.annotation import spacy_model
from scan_core.text.languages import language_code
from scan_core.text.pipeline import Pipeline, stored_pipeline
from scan_core.text.rules import LATEST

PREFIX = "/v1/corpora/{corpus}"


@dataclass(frozen=True)
class Corpus:
    """One version of a corpus."""

    runtime: Runtime
    id: int
    name: str
    pipeline: Pipeline
    version: int
    earlier_pipelines: Sequence[tuple[int, Pipeline]] = ()  # each with the last version that it indexed

    def at(self, version: int) -> "Corpus":
        """An earlier version, under the rules that it had."""
        earlier = [(until, pipeline) for until, pipeline in self.earlier_pipelines if until < version]
        pipeline = next((own for until, own in self.earlier_pipelines if version <= until), self.pipeline)
        return replace(self, version=version, pipeline=pipeline, earlier_pipelines=earlier)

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

    @property
    def index(self) -> Index:
        def size(index: Index) -> int:
            return 160 * (len(index.vocabulary) + len(index.forms) + len(index.keys)) + sum(
                17 * len(s.terms) + 2 * len(s.spellings) for s in index.segments
            )

        return self.cached("index", self._load_index, size)

    def cached(self, key: Hashable, load: Callable[[], Value], size: Callable[[Value], int] | int) -> Value:
        """Something that depends only on this version of the corpus. `size` is in bytes."""
        return self.runtime.cache.get((self.id, self.version, key), load, size)

    def periods(self, interval_years: int | None, about: int = 16) -> Periods:
        return Periods.covering(self.index.span, interval_years, about=about)

    def span(self, text: str | None) -> Span | None:
        return None if text is None else self.index.require(Span.parse(text))

    def _load_index(self) -> Index:
        own = sa.select(segments).where(segments.c.corpus_id == self.id, segments.c.version <= self.version)
        gone = sa.select(documents.c.number).filter_by(corpus_id=self.id).where(documents.c.removed_in <= self.version)
        sources = (
            (
                row.first_number,
                SegmentHead.from_bytes(self._blob(row.id, "head")),
                partial(self._body, row.id),
            )
            for row in self.db.all(own.order_by(segments.c.first_number))
        )
        return Index(self.pipeline, sources, [row.number for row in self.db.all(gone)])

    def _body(self, segment_id: int) -> SegmentBody:
        return self.runtime.cache.get(
            ("body", segment_id, self.pipeline.rules),
            lambda: SegmentBody.from_bytes(self._blob(segment_id, "body")),
            lambda b: b.nbytes,
        )

    def _blob(self, segment_id: int, column: str) -> bytes:
        query = sa.select(segment_arrays.c[column]).filter_by(segment_id=segment_id, rules=self.pipeline.rules)
        row = self.db.first(query)
        if row is None:
            raise _unknown(self.name)
        return row[0]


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
    if current().only_corpus not in (None, new.name):
        raise ForbiddenError(f"The key is only for the corpus {current().only_corpus!r}. Ask for another key.")
    if language_code(new.language) is None:
        raise InvalidError(f"The language {new.language[:40]!r} is unknown. Give its ISO 639 code, such as en or pol.")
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


def describe(corpus: Corpus) -> CorpusInfo:
    def load() -> CorpusInfo:
        [totals] = corpus.db.all(
            sa.select(
                sa.func.count().label("documents"),
                sa.func.coalesce(sa.func.sum(documents.c.tokens), 0).label("tokens"),
                sa.func.min(documents.c.year).label("first_year"),
                sa.func.max(documents.c.year).label("last_year"),
                sa.select(corpora.c.created_at).filter_by(id=corpus.id).scalar_subquery().label("created_at"),
            ).where(living(corpus.id))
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

    return corpus.cached("info", load, 1000)


def list_corpora(runtime: Runtime, window: Window) -> Page[CorpusInfo]:
    visible = corpora.c.name == only if (only := current().only_corpus) else corpora.c.name.is_not(None)
    rows, total = runtime.db.page(corpora.select().where(visible).order_by(corpora.c.name), window)
    return window.page([describe(_corpus(runtime, row)) for row in rows], total)


def delete_corpus(corpus: Corpus) -> None:
    """Hide the corpus at once, then remove its rows in short transactions."""
    with corpus.db.write() as connection:
        cancel_all(connection, corpus.id)
        connection.execute(corpora.update().filter_by(id=corpus.id).values(name=None))
    purge_deleted(corpus.db)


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
