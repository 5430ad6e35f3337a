"""ETags on reads of models, and a cache of their bytes.

An answer is kept under its corpus's stamp, which every change to documents, models or edits raises. One small query
therefore tells any process whether its copy still holds.
"""

import hashlib
from typing import Any, NamedTuple

import sqlalchemy as sa
from fastapi.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.corpora.tables import corpora
from app.http.routing import destination_of
from app.state.runtime import Runtime

_LARGEST_KEPT_BYTES = 1 << 20
_HEADER_BYTES = 1000  # what a kept answer is taken to need beside its body and its query
_STAMP = sa.select(corpora.c.id, corpora.c.stamp).where(corpora.c.name == sa.bindparam("name"))


class _Answer(NamedTuple):
    start: Message  # the status and the headers
    body: bytes
    etag: bytes | None  # None unless the status is 200


class ETags:
    """The layer that answers a cached route from the cache, and with 304 if the client has the answer already."""

    def __init__(self, app: ASGIApp, runtime: Runtime) -> None:
        self._app = app
        self._runtime = runtime

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not destination_of(scope).policy.cached:
            await self._app(scope, receive, send)
            return
        start, body, etag = await self._cached_answer(scope, receive)
        if etag and _client_has(scope, etag):
            start = {**start, "status": 304, "headers": _caching_headers(etag)}
            body = b""
        await send(start)
        await send({"type": "http.response.body", "body": body})

    async def _cached_answer(self, scope: Scope, receive: Receive) -> _Answer:
        """The answer for the corpus as it is now. A new one takes the place of the last for the same address."""
        cache = self._runtime.cache
        address = scope["path"], scope["query_string"]
        key = "answer", await self._stamp(destination_of(scope).corpus), address
        if kept := cache.peek(key):
            return kept
        answer = await self._fresh_answer(scope, receive)
        if answer.etag and len(answer.body) <= _LARGEST_KEPT_BYTES:
            cache.supersede(hash(address), key)
            cache.get(key, lambda: answer, len(answer.body) + len(scope["query_string"]) + _HEADER_BYTES)
        return answer

    async def _stamp(self, corpus_name: str | None) -> tuple[Any, ...] | None:
        """The id and the stamp of a corpus, or None if there is none of that name."""
        db = self._runtime.db
        if db.is_sqlite:
            return db.peek(_STAMP, name=corpus_name)
        row = await run_in_threadpool(db.first, _STAMP.params(name=corpus_name))
        return None if row is None else tuple(row)

    async def _fresh_answer(self, scope: Scope, receive: Receive) -> _Answer:
        """The route's whole answer, with an ETag if it is a success."""
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        await self._app(scope, receive, keep)
        start, *pieces = messages
        body = b"".join(piece.get("body", b"") for piece in pieces)
        if start["status"] != 200:
            return _Answer(start, body, None)
        etag = f'"{hashlib.sha256(body).hexdigest()[:24]}"'.encode()
        start["headers"] = [*start["headers"], *_caching_headers(etag)]
        return _Answer(start, body, etag)


def _caching_headers(etag: bytes) -> list[tuple[bytes, bytes]]:
    return [(b"etag", etag), (b"cache-control", b"private, no-cache")]


def _client_has(scope: Scope, etag: bytes) -> bool:
    """Whether a request says that its client has the answer with this ETag."""
    conditions = (value for name, value in scope["headers"] if name == b"if-none-match")
    return any(etag in condition or condition == b"*" for condition in conditions)
