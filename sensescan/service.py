"""A service, and the way to its corpora and jobs."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, Literal, Self

from sensescan import _fields
from sensescan._connection import Connection, escaped
from sensescan._embedded import Embedded, embedded_on
from sensescan._help import READING, explained
from sensescan._owner_keys import link_to, owner_key_at
from sensescan._values import ChangedRows, Data, Day, FileFormat, FilePath, as_file, body_of, given
from sensescan.corpus import Corpus
from sensescan.errors import SensescanError, ServiceError, UnreachableError
from sensescan.results import Record, Table


def connect(
    url: str | None = None,
    key: str | None = None,
    *,
    database: FilePath | None = None,
    progress: bool = True,
) -> Service:
    """The service at a URL, or else an embedded one, which ends with your program.

    Args:
        url: The address of a running service, such as "http://127.0.0.1:8000". By default, the variable
            SENSESCAN_URL. Without either, a service is started for you.
        key: Your API key, if the service asks for one. By default, the variable SENSESCAN_API_KEY.
        database: Where an embedded service keeps its data: a file's path or a database URL. By default, where
            `sensescan serve` keeps it.
        progress: False hides the bar that a job shows while it is waited for.

    Example:
        >>> corpus = sensescan.connect().upload("letters", frame)
        >>> corpus.train("bank")
        >>> corpus.timeline("bank")
    """
    if url and database:
        raise ValueError("Give the URL of a running service, or the database of an embedded one, but not both.")
    key = key or os.environ.get("SENSESCAN_API_KEY")
    if not database and (url := url or os.environ.get("SENSESCAN_URL")):
        return Service(Connection(url, key, progress))
    embedded = embedded_on(database)
    return Service(Connection(embedded.url, key, progress), embedded)


def existing_corpus(service: Service, name: str) -> Corpus | None:
    """The corpus of a name, or None if the service has none."""
    try:
        return service.corpus(name)
    except ServiceError as error:
        if error.status != 404:
            raise
        return None


def open_or_create(service: Service, name: str, language: str, pipeline: Any = None) -> tuple[Corpus, bool]:
    """The corpus of a name, and whether it had to be made. Somebody else may make it at the same moment."""
    if corpus := existing_corpus(service, name):
        return corpus, False
    try:
        return service.create(name, language, pipeline=pipeline), True
    except ServiceError as error:
        if error.status != 409:
            raise
        return open_or_create(service, name, language, pipeline)


@contextmanager
def undone_if_refused(new: Corpus) -> Iterator[None]:
    """Take back the making of a corpus if its first upload fails. The service keeps one that anybody is using."""
    try:
        yield
    except UnreachableError:
        raise
    except Exception:
        with suppress(SensescanError):
            new.delete(only_if_unused=True)
        raise


def _is_in(corpus: Corpus, language: str) -> bool:
    from scan_core.text.languages import language_code  # the command line never needs it, and must start quickly

    return language_code(language) == language_code(corpus.info().language)


_SHARED = {
    "name": "The corpus's name, of letters, digits, _, . and -.",
    "language": 'The language of the texts, as a code or a name, such as "de" or "German". By default English.',
    "job": "The job's id, as `jobs` lists it.",
}


@explained(_SHARED, READING)
class Service:
    """What `connect` gives. Its `url` opens the workbench."""

    def __init__(self, connection: Connection, embedded: Embedded | None = None) -> None:
        self._connection = connection
        self._embedded = embedded
        if embedded:
            embedded.handles.add(self)

    def __repr__(self) -> str:
        return f"<Service at {self.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def url(self) -> str:
        return self._connection.url

    @property
    def link(self) -> str:
        """The workbench's address with the owner's key, for a browser that the service does not know as yours."""
        return link_to(self.url, owner_key_at(self.url))

    def close(self) -> None:
        """Hang up. An embedded service stops once all that `connect` gave for it are closed. Its data stays."""
        self._connection.close()
        if self._embedded:
            self._embedded.release(self)

    def info(self) -> _fields.Service:
        """The release, the caller's role, and what is installed."""
        return _fields.Service(self._connection.call("GET", "/v1/service"))

    def corpora(self, *, limit: int | None = None, cursor: str | None = None) -> Table[_fields.CorpusInfo]:
        """All corpora, with their sizes and years."""
        return Table(self._connection.every("/v1/corpora", given(locals())), _fields.CorpusInfo)

    def corpus(self, name: str) -> Corpus:
        """A corpus that exists."""
        corpus = Corpus(self._connection, name)
        corpus.info()
        return corpus

    def create(
        self,
        name: str,
        language: str = "en",
        *,
        pipeline: Literal["lemmas", "verbatim", "spacy", "kiwi"] | None = None,
        stop_words: Sequence[str] | None = None,
        variants: Mapping[str, str] | None = None,
        auto_refresh: bool | None = None,
    ) -> Corpus:
        """A new, empty corpus. It warns if the language's counts would be far off.

        Args:
            pipeline: How texts become words: "lemmas", the default; "verbatim", which only splits at spaces; "spacy",
                which adds parts of speech; or "kiwi", for Korean. The last two must be installed.
            stop_words: Words that are left out of contexts, beside the language's function words.
            variants: Spellings, each with its standard one, such as {"vpon": "upon"}.
            auto_refresh: True trains words again by itself after each run of uploads that changes their uses.
        """
        body = body_of(given(locals()))
        for warning in self._connection.call("POST", "/v1/corpora", body=body).get("warnings", ()):
            warnings.warn(warning, stacklevel=2)
        return Corpus(self._connection, name)

    def upload(
        self,
        name: str,
        data: Data,
        language: str | None = None,
        *,
        skip_invalid: bool | None = None,
        text_column: str | None = None,
        date_column: str | None = None,
        id_column: str | None = None,
        title_column: str | None = None,
        author_column: str | None = None,
        genre_column: str | None = None,
        category_column: str | None = None,
        format: FileFormat | None = None,
        encoding: str | None = None,
        date: Day | None = None,
        word: str | None = None,
        token_columns: str | None = None,
        insist: bool | None = None,
        changed_rows: ChangedRows | None = None,
        accept_edition_date: bool | None = None,
    ) -> Corpus:
        """Add documents to a corpus, which is made if need be, and give the corpus.

        Uploading the same again adds nothing, so a notebook can be run twice.

        Example:
            >>> corpus = service.upload("letters", frame)
            >>> corpus = service.upload("briefe", "briefe.csv", "German", text_column="Inhalt")
        """
        options = given(locals(), "name", "data", "language")
        corpus, is_new = open_or_create(self, name, language or "en")
        if language and not is_new and not _is_in(corpus, language):
            raise SensescanError(f"The corpus {name!r} exists, in {corpus.info().language!r}. Choose another name.")
        try:
            with undone_if_refused(corpus) if is_new else nullcontext():
                corpus.add(data, **options)
        except ServiceError as error:
            if is_new or error.status != 404:
                raise
            return self.upload(name, data, language, **options)  # whoever made it was refused, and took it back
        return corpus

    def preview(
        self,
        data: Data,
        language: str = "en",
        *,
        whole: bool = True,
        skip_invalid: bool | None = None,
        text_column: str | None = None,
        date_column: str | None = None,
        id_column: str | None = None,
        title_column: str | None = None,
        author_column: str | None = None,
        genre_column: str | None = None,
        category_column: str | None = None,
        format: FileFormat | None = None,
        encoding: str | None = None,
        date: Day | None = None,
        word: str | None = None,
        token_columns: str | None = None,
        insist: bool | None = None,
        changed_rows: ChangedRows | None = None,
        accept_edition_date: bool | None = None,
    ) -> _fields.Preview:
        """How `upload` would read some data into a new corpus, with the same arguments. Nothing is stored.

        Args:
            skip_invalid: As in `upload`. A preview lists the good and the rejected rows either way.
        """
        fields = body_of(given(locals(), "data", "skip_invalid"))
        with as_file(data) as file:
            return _fields.Preview(
                self._connection.call("POST", "/v1/files/preview", files={"file": file}, data=fields)
            )

    def jobs(
        self,
        limit: int | None = None,
        *,
        corpus: str | None = None,
        kind: str | None = None,
        status: Literal["queued", "running", "succeeded", "failed", "cancelled"] | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Job]:
        """The jobs, newest first.

        Args:
            corpus: Keeps to the jobs of the corpus with this name.
            kind: Keeps to one kind, such as "upload", "train", "survey" or "dater".
            status: Keeps to those that are "queued", "running", "succeeded", "failed" or "cancelled".
        """
        return Table(self._connection.every("/v1/jobs", given(locals())), _fields.Job)

    def wait(self, job: str) -> Record:
        """The result of a job, once it has succeeded."""
        record = self._connection.call("GET", f"/v1/jobs/{escaped(job)}")
        return Record(self._connection.finished(record, record["kind"])["result"])

    def cancel(self, job: str) -> _fields.Job:
        """Cancel a job, and give its record."""
        return _fields.Job(self._connection.call("POST", f"/v1/jobs/{escaped(job)}/cancel"))

    def request(self, method: str, path: str, body: Any = None, **query: Any) -> Any:
        """The JSON answer of any route. The service describes them all at /docs.

        Args:
            method: "GET", "POST", "PUT", "PATCH" or "DELETE".
            path: The route's path, from /v1 on.
            body: What is sent as JSON, if the route takes anything.
            query: The route's query parameters, each under its own name.

        Example:
            >>> service.request("GET", "/v1/corpora", limit=5)
        """
        return self._connection.call(method, path, query, body)
