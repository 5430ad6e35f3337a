"""ETags on reads of models, and a cache of their bytes.

An answer is kept under its corpus's stamp, which every change to documents, models or edits raises. One small query
therefore tells any process whether its copy still holds.
"""

import hashlib

import sqlalchemy as sa
from fastapi.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.corpora.tables import corpora
from app.http.routing import destination_of
from app.state.runtime import Runtime

_LARGEST = 1 << 20  # bytes of an answer that is kept
_STAMP = sa.select(corpora.c.id, corpora.c.stamp).where(corpora.c.name == sa.bindparam("name"))


class ETags:
    def __init__(self, app: ASGIApp, runtime: Runtime) -> None:
        self._app, self._runtime = app, runtime

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not destination_of(scope).policy.cached:
            await self._app(scope, receive, send)
            return
        db, cache = self._runtime.db, self._runtime.cache
        name = destination_of(scope).corpus
        stamp = (
            db.peek(_STAMP, name=name) if db.is_sqlite else await run_in_threadpool(db.first, _STAMP.params(name=name))
        )
        key = "answer", stamp and tuple(stamp), scope["path"], scope["query_string"]
        found = cache.peek(key)
        if found is None:
            found = await self._answer(scope, receive)
            if found[0]["status"] == 200 and len(found[1]) <= _LARGEST:
                cache.supersede(hash(key[2:]), key)
                cache.get(key, lambda: found, len(found[1]) + len(key[3]) + 1000)
        start, body, tag = found
        if tag and any(
            name == b"if-none-match" and (tag in value or value == b"*") for name, value in scope["headers"]
        ):
            start, body = {**start, "status": 304, "headers": start["headers"][-2:]}, b""
        await send(start)
        await send({"type": "http.response.body", "body": body})

    async def _answer(self, scope: Scope, receive: Receive) -> tuple[Message, bytes, bytes | None]:
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        await self._app(scope, receive, keep)
        start, body, tag = messages[0], b"".join(message.get("body", b"") for message in messages[1:]), None
        if start["status"] == 200:
            tag = f'"{hashlib.sha256(body).hexdigest()[:24]}"'.encode()
            start["headers"] = [*start["headers"], (b"etag", tag), (b"cache-control", b"private, no-cache")]
        return start, body, tag
