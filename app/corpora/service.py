"""Creating, describing and listing corpora."""

from dataclasses import asdict

import sqlalchemy as sa

from app.api.errors import ConflictError, ForbiddenError, InvalidError
from app.api.schemas import Page, PageRequest
from app.api.work import current_work
from app.corpora.corpus import Corpus, corpus_of_row, open_corpus, unknown_corpus
from app.corpora.ends import corpus_ends
from app.corpora.reindexing import reindexing_job
from app.corpora.schemas import CorpusInfo, CorpusSettings, NewCorpus
from app.corpora.tables import corpora, documents
from app.corpora.tables import year_totals as stored_totals
from app.corpora.totals import documents_by_year
from app.state.db import now
from app.state.runtime import Runtime
from scan_core.index.segment import INDEX_VERSION
from scan_core.text.annotation import tagger
from scan_core.text.languages import language_code
from scan_core.text.pipeline import Pipeline
from scan_core.text.shortfalls import shortfalls

_NO_ID = -1
_INFO_BYTES = 1000  # in the cache


def create_corpus(runtime: Runtime, new: NewCorpus) -> Corpus:
    """A new, empty corpus. A name that is taken, an unknown language and a missing tagger are refused."""
    if current_work().only_corpus not in (None, new.name):
        raise ForbiddenError(f"The key is only for the corpus {current_work().only_corpus!r}. Ask for another key.")
    _check_language(new.language)
    pipeline = Pipeline(new.pipeline, new.language, new.stop_words, new.variants).for_new_corpus()
    if pipeline.has_tagger:
        tagger(pipeline.name, pipeline.language)  # refuses if it is not installed
    values = {
        "name": new.name,
        "pipeline": asdict(pipeline),
        "index_version": INDEX_VERSION,
        "version": 0,
        "stamp": 0,
        "next_number": 0,
        "auto_refresh": new.auto_refresh,
        "created_at": now(),
    }
    try:
        runtime.db.execute(corpora.insert().values(values))
    except sa.exc.IntegrityError as error:
        raise ConflictError(f"The corpus {new.name!r} exists. Choose another name, or add to that one.") from error
    return open_corpus(runtime, new.name)


def set_up(corpus: Corpus, settings: CorpusSettings) -> Corpus:
    corpus.db.execute(corpora.update().filter_by(id=corpus.id).values(settings.model_dump()))
    return open_corpus(corpus.runtime, corpus.name)


def blank_corpus(runtime: Runtime, language: str) -> Corpus:
    """A corpus that is not stored and has no documents, for trying a file on."""
    _check_language(language)
    return Corpus(runtime, _NO_ID, "", Pipeline("lemmas", language).for_new_corpus(), version=0)


def _check_language(language: str) -> None:
    if language_code(language) is None:
        raise InvalidError(f"The language {language[:40]!r} is unknown. Give its ISO 639 code, such as en or pol.")


def describe(corpus: Corpus) -> CorpusInfo:
    """A corpus's settings, size and dates. They come from its stored totals and documents, so they take no index."""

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
            raise unknown_corpus(corpus.name)
        return CorpusInfo(
            name=corpus.name,
            language=corpus.pipeline.language,
            pipeline=corpus.pipeline.name,
            auto_refresh=corpus.auto_refresh,
            indexing_job=None,
            warnings=_warnings(corpus, totals.documents),
            version=corpus.version,
            **corpus_ends(corpus, documents_by_year(corpus.db, corpus.id)),
            **totals._asdict(),
        )

    if not corpus.is_indexed:
        return load().model_copy(update={"indexing_job": reindexing_job(corpus).id})
    return corpus.runtime.cache.get(("info", corpus.id, corpus.version, corpus.auto_refresh), load, _INFO_BYTES)


def _warnings(corpus: Corpus, document_count: int) -> list[str]:
    """The shortfalls of a corpus's language, unless all its documents brought their own tokens."""
    warnings = shortfalls(corpus.pipeline)
    plain = sa.select(documents.c.number).filter_by(corpus_id=corpus.id, annotation=None, removed_in=None).limit(1)
    return warnings if warnings and (not document_count or corpus.db.first(plain)) else []


def list_corpora(runtime: Runtime, paging: PageRequest) -> Page[CorpusInfo]:
    """The corpora that the caller may see, by name."""
    query = corpora.select().where(corpora.c.name.is_not(None)).order_by(corpora.c.name)
    if only_corpus := current_work().only_corpus:
        query = query.filter_by(name=only_corpus)
    rows, total = runtime.db.page(query, paging)
    return paging.page([describe(corpus_of_row(runtime, row)) for row in rows], total)
