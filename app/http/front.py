"""The outermost layer: ids, admission, limits on size, errors, the log and metrics."""

import logging
import re
import time

from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.access.gate import Gate
from app.api.errors import InvalidError, TooLargeError, log, render
from app.api.work import CURRENT_WORK, Work
from app.http.monitoring import Metrics
from app.http.routing import Destination, Routing
from app.state.db import new_id
from app.state.settings import Settings

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_CONTROL = re.compile(r"[\x00-\x1f]")


class Front:
    def __init__(self, app: ASGIApp, settings: Settings, routing: Routing, gate: Gate, metrics: Metrics) -> None:
        self._app = app
        self._settings = settings
        self._routing = routing
        self._gate = gate
        self._metrics = metrics

    async def __call__(self, arrived: Scope, receive: Receive, send: Send) -> None:
        if arrived["type"] != "http":
            return await self._app(arrived, receive, send)
        start = time.perf_counter()
        scope = self._normalised(arrived)
        destination = scope["destination"] = self._routing.destination(scope)
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        given = headers.get("x-request-id", "")
        request_id = given if _REQUEST_ID.fullmatch(given) else new_id()
        token = CURRENT_WORK.set(context := Work(request_id))
        status = 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                prefix = scope["root_path"].encode()
                kept = [(name, prefix + value if name == b"location" else value) for name, value in message["headers"]]
                added = [(b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")]
                message = {**message, "headers": kept + added}
            await send(message)

        try:
            if _CONTROL.search(scope["path"]) or b"%00" in scope["query_string"]:
                raise InvalidError("The URL holds a NUL or another control character. Remove it.")
            if scope["path"] == scope["root_path"]:  # the workbench's links are relative
                return await RedirectResponse("/")(scope, receive, sending)
            address = (scope.get("client") or "?")[0]
            if key := await self._gate.admit(destination.policy, destination.corpus, headers, address):
                context.key_name = key.name
                context.role = key.role
                context.only_corpus = key.corpus
            if scope["method"] != "GET":
                receive = self._limited(scope, destination, headers, receive, context)
            await self._app(scope, receive, sending)
        except Exception as error:
            if not status:
                await (await render(Request(scope), error))(scope, receive, sending)
            elif not context.is_abandoned:
                raise
        finally:
            self._record(arrived, destination, status, time.perf_counter() - start)
            CURRENT_WORK.reset(token)

    def _normalised(self, scope: Scope) -> Scope:
        """The request with its path under the prefix, whether a proxy strips that or not, and with GET for HEAD.

        The server still knows that it is a HEAD, and sends no body.
        """
        prefix = self._settings.root_path or scope.get("root_path", "")
        path = scope["path"] if f"{scope['path']}/".startswith(f"{prefix}/") else prefix + scope["path"]
        method = "GET" if scope["method"] == "HEAD" else scope["method"]
        return {**scope, "root_path": prefix, "path": path, "method": method}

    def _limited(
        self, scope: Scope, destination: Destination, headers: dict[str, str], receive: Receive, context: Work
    ) -> Receive:
        """Refuse a body that is too large, and take the fingerprint of one that has an idempotency key."""
        is_file = destination.policy.takes_file and headers.get("content-type", "").lower().startswith("multipart/")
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

    def _record(self, scope: Scope, destination: Destination, status: int, seconds: float) -> None:
        self._metrics.observe(scope["method"], destination.name, status, seconds)
        level = logging.DEBUG if scope["method"] in ("GET", "HEAD") and status < 400 else logging.INFO
        if log.isEnabledFor(level):
            fields = {
                "method": scope["method"],
                "path": scope["path"],
                "status": status,
                "ms": round(1000 * seconds, 1),
            }
            log.log(level, "%s %r %d", scope["method"], scope["path"], status, extra={"fields": fields})
