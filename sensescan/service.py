"""A service, and the way to its corpora and jobs."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, Self

from sensescan import _fields
from sensescan._connection import Connection, escaped
from sensescan._embedded import Embedded, embedded_on
from sensescan._owner_keys import link_to, owner_key_at
from sensescan._values import Data, as_file, body_of
from sensescan.corpus import Corpus
from sensescan.errors import SensescanError, ServiceError, UnreachableError
from sensescan.results import Record, Table


def connect(
    url: str | None = None,
    key: str | None = None,
    *,
    database: str | os.PathLike[str] | None = None,
    progress: bool = True,
) -> "Service":
    """The service at a URL, or else an embedded one.

    `url` and `key` default to SENSESCAN_URL and SENSESCAN_API_KEY. An embedded service keeps its data in `database`,
    which is a file's path or a database URL; by default, where `sensescan serve` keeps it. With `progress`, a job
    shows a bar while it is waited for.
    """
    if url and database:
        raise ValueError("Give the URL of a running service, or the database of an embedded one, but not both.")
    key = key or os.environ.get("SENSESCAN_API_KEY")
    if not database and (url := url or os.environ.get("SENSESCAN_URL")):
        return Service(Connection(url, key, progress))
    embedded = embedded_on(database)
    return Service(Connection(embedded.url, key, progress), embedded)


def existing_corpus(service: "Service", name: str) -> Corpus | None:
    """The corpus of a name, or None if the service has none."""
    try:
        return service.corpus(name)
    except ServiceError as error:
        if error.status != 404:
            raise
        return None


def open_or_create(service: "Service", name: str, language: str, **options: Any) -> tuple[Corpus, bool]:
    """The corpus of a name, and whether it had to be made. Somebody else may make it at the same moment."""
    if corpus := existing_corpus(service, name):
        return corpus, False
    try:
        return service.create(name, language, **options), True
    except ServiceError as error:
        if error.status != 409:
            raise
        return open_or_create(service, name, language, **options)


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

    def corpora(self) -> Table[_fields.CorpusInfo]:
        """All corpora, with their sizes and years."""
        return Table(self._connection.every("/v1/corpora", {}), _fields.CorpusInfo)

    def corpus(self, name: str) -> Corpus:
        """A corpus that exists."""
        corpus = Corpus(self._connection, name)
        corpus.info()
        return corpus

    def create(self, name: str, language: str = "en", **options: Any) -> Corpus:
        """A new, empty corpus. Its options are `pipeline`, `stop_words`, `variants` and `auto_refresh`.

        It warns if the language's counts would be far off.
        """
        body = body_of({"name": name, "language": language, **options})
        for warning in self._connection.call("POST", "/v1/corpora", body=body).get("warnings", ()):
            warnings.warn(warning, stacklevel=2)
        return Corpus(self._connection, name)

    def upload(self, name: str, data: Data, language: str | None = None, **options: Any) -> Corpus:
        """The corpus of a name, with a DataFrame, some dictionaries, a file or a folder added to it.

        If there is none, it is made, by default for English. Uploading the same again adds nothing, so a notebook can
        be run twice. The options are those of `Corpus.add`.
        """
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

    def preview(self, data: Data, language: str = "en", **options: Any) -> _fields.Preview:
        """How some data would be read into a new corpus. Nothing is stored. The options are those of `Corpus.add`."""
        fields = body_of({"language": language, "whole": True, **options})
        with as_file(data) as file:
            return _fields.Preview(
                self._connection.call("POST", "/v1/files/preview", files={"file": file}, data=fields)
            )

    def jobs(self, limit: int | None = None, **filters: str) -> Table[_fields.Job]:
        """The jobs, newest first. The filters are `corpus`, `kind` and `status`."""
        return Table(self._connection.every("/v1/jobs", {"limit": limit, **filters}), _fields.Job)

    def wait(self, job: str) -> Record:
        """The result of the job with an id, once it has succeeded."""
        record = self._connection.call("GET", f"/v1/jobs/{escaped(job)}")
        return Record(self._connection.finished(record, record["kind"])["result"])

    def cancel(self, job: str) -> _fields.Job:
        """The record of the job with an id, after cancelling it."""
        return _fields.Job(self._connection.call("POST", f"/v1/jobs/{escaped(job)}/cancel"))

    def request(self, method: str, path: str, body: Any = None, **query: Any) -> Any:
        """The JSON answer of any route, such as `request("GET", "/v1/corpora", limit=5)`."""
        return self._connection.call(method, path, query, body)
