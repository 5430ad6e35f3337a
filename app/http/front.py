"""The outermost layer: ids, admission, limits on size, errors, the log and metrics."""

import logging
import re
import time

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.access.gate import Gate
from app.context import CONTEXT, Context
from app.db import new_id
from app.errors import InvalidError, TooLargeError, log, render
from app.http.monitoring import Metrics
from app.settings import Settings

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_CONTROL = re.compile(r"[\x00-\x1f]")


class Front:
    def __init__(self, app: ASGIApp, settings: Settings, gate: Gate, metrics: Metrics) -> None:
        self._app, self._settings, self._gate, self._metrics = app, settings, gate, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        given, start, status = headers.get("x-request-id", ""), time.perf_counter(), 0
        request_id = given if _REQUEST_ID.fullmatch(given) else new_id()
        token = CONTEXT.set(context := Context(request_id))

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, own = (
                    message["status"],
                    [(b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")],
                )
                message = {**message, "headers": [*message["headers"], *own]}
            await send(message)

        try:
            if _CONTROL.search(scope["path"]) or b"%00" in scope["query_string"]:
                raise InvalidError("The URL holds a NUL or another control character. Remove it.")
            if key := await self._gate.admit(scope["method"], scope["path"], headers, (scope.get("client") or "?")[0]):
                context.key_name, context.only_corpus = key.name, key.corpus
            await self._app(
                scope, receive if scope["method"] == "GET" else self._limited(scope, headers, receive, context), sending
            )
        except Exception as error:
            if status:
                raise
            await (await render(Request(scope), error))(scope, receive, sending)
        finally:
            self._record(scope, status, time.perf_counter() - start)
            CONTEXT.reset(token)

    def _limited(self, scope: Scope, headers: dict[str, str], receive: Receive, context: Context) -> Receive:
        """Refuse a body that is too large, and take the fingerprint of one that has an idempotency key."""
        is_file = "/files" in scope["path"] and headers.get("content-type", "").lower().startswith("multipart/")
        setting, size = "max_upload_mb" if is_file else "max_json_mb", 0
        limit = getattr(self._settings, setting)
        too_large = TooLargeError(f"The body is over {limit:,} MB. Split it, or raise SENSESCAN_{setting.upper()}.")
        if int(headers.get("content-length") or 0) > limit << 20:
            raise too_large
        if key := headers.get("idempotency-key"):
            if len(key) > 200:
                raise InvalidError("An Idempotency-Key has at most 200 characters. A UUID will do.")
            context.idempotency_key = f"{context.key_name or ''}/{key}"
            context.fingerprint.update(scope["path"].encode(errors="replace") + b"?" + scope["query_string"])

        async def receiving() -> Message:
            nonlocal size
            message = await receive()
            size += len(body := message.get("body", b""))
            if size > limit << 20:
                raise too_large
            if key and not is_file:  # a form's boundary differs from one try to the next
                context.fingerprint.update(body)
            return message

        return receiving

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        route = getattr(scope.get("route"), "path_format", "other")
        self._metrics.observe(scope["method"], route, status, seconds)
        level = logging.DEBUG if scope["method"] == "GET" and status < 400 else logging.INFO
        if log.isEnabledFor(level):
            fields = {
                "method": scope["method"],
                "path": scope["path"],
                "status": status,
                "ms": round(1000 * seconds, 1),
            }
            log.log(level, "%s %r %d", scope["method"], scope["path"], status, extra={"fields": fields})
