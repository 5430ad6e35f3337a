"""The kinds of call that a corpus's methods make."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from sensescan._connection import Connection, escaped
from sensescan._values import Data, FilePath, as_file, body_of
from sensescan.errors import SensescanWarning
from sensescan.results import Kind, Table

Query = Mapping[str, Any] | None
_BATCH_SIZE = 1000  # the most snippets in one request,
_BATCH_CHARACTERS = 100_000  # and the most text, unless it is all in one


def of_word(word: str, path: str) -> str:
    return f"/words/{escaped(word)}{path}"


def warn(texts: Iterable[str]) -> None:
    for text in texts:
        warnings.warn(text, SensescanWarning, stacklevel=3)


class Calls:
    """Paths here are under the corpus's own."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection = connection
        self.name = name

    def _path(self, path: str) -> str:
        return f"/v1/corpora/{escaped(self.name)}{path}"

    def _call(self, method: str, path: str, query: Query = None, body: Any = None) -> Any:
        return self._connection.call(method, self._path(path), query, body)

    def _record(self, kind: type[Kind], path: str, query: Query = None) -> Kind:
        return kind(self._call("GET", path, query))

    def _table(self, kind: type[Kind], path: str, query: Query = None) -> Table[Kind]:
        return Table(self._connection.every(self._path(path), query or {}), kind)

    def _content(self, path: str, query: Query) -> bytes:
        return self._connection.send("GET", self._path(path), query).content

    def _save(self, file: FilePath, path: str, query: Query) -> Path:
        Path(file).write_bytes(self._content(path, query))
        return Path(file)

    def _job(self, title: str, path: str, options: Query = None) -> dict[str, Any]:
        """The record of a job that is started, once it has succeeded."""
        return self._connection.finished(self._call("POST", path, body=body_of(options or {})), title)

    def _send_file(self, path: str, data: Data, options: Mapping[str, Any]) -> Any:
        with as_file(data) as file:
            return self._connection.call("POST", self._path(path), files={"file": file}, data=body_of(options))

    def _in_batches(
        self,
        kind: type[Kind],
        path: str,
        field: str,
        rows: list[Any],
        query: Query = None,
        options: Query = None,
    ) -> Table[Kind]:
        """The answers for any number of rows, which are posted as `field` in as many requests as it takes.

        Each answer has its row's `id`, which may be of any type, since it is not sent.
        """
        items = []
        for batch in _batches(rows):
            sent = [{name: value for name, value in row.items() if name != "id"} for row in batch]
            answers = self._call("POST", path, query, {field: sent, **body_of(options or {})})["items"]
            items += [answer | {"id": row.get("id")} for row, answer in zip(batch, answers, strict=True)]
        return Table({"items": items, "total": len(items)}, kind)


def _batches(rows: list[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    batch: list[dict[str, Any]] = []
    characters = 0
    for row in rows:
        length = len(str(row.get("text", "")))
        if batch and (len(batch) == _BATCH_SIZE or characters + length > _BATCH_CHARACTERS):
            yield batch
            batch, characters = [], 0
        batch.append(row)
        characters += length
    if batch:
        yield batch
