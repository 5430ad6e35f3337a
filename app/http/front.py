"""The outermost layer: ids, admission, limits on size, errors, the log and metrics."""

import logging
import re
import time

from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.access.gate import Arrival, Gate
from app.access.peers import Peer
from app.api.errors import InvalidError, TooLargeError, log, render
from app.api.work import CURRENT_WORK, Work
from app.http.monitoring import Metrics
from app.http.routing import Destination, Routing, destination_of
from app.state.db import new_id
from app.state.settings import Settings

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f]")
_LONGEST_IDEMPOTENCY_KEY = 200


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
        destination = self._routing.destination(scope)
        scope["destination"] = destination
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        request_id = _request_id(headers)
        work = Work(request_id)
        token = CURRENT_WORK.set(work)
        status = 0  # until the answer has begun

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message = {**message, "headers": _answer_headers(message["headers"], scope["root_path"], request_id)}
            await send(message)

        try:
            if _CONTROL_CHARACTER.search(scope["path"]) or b"%00" in scope["query_string"]:
                raise InvalidError("The URL holds a NUL or another control character. Remove it.")
            if scope["path"] == scope["root_path"]:  # the workbench's links are relative
                return await RedirectResponse("/")(scope, receive, sending)
            await self._admit(scope, headers, work)
            if scope["method"] != "GET":
                receive = self._checked_receive(scope, headers, receive, work)
            await self._app(scope, receive, sending)
        except Exception as error:
            if not status:
                response = await render(Request(scope), error)
                await response(scope, receive, sending)
            elif not work.is_abandoned:
                raise
        finally:
            self._record(arrived, destination, status, time.perf_counter() - start)
            CURRENT_WORK.reset(token)

    async def _admit(self, scope: Scope, headers: dict[str, str], work: Work) -> None:
        """Have the gate decide on a request, and note in `work` what the caller's key allows. A refusal is raised."""
        destination = destination_of(scope)
        work.key = await self._gate.admit(destination.policy, destination.corpus, _arrival(scope, headers))

    def _normalised(self, scope: Scope) -> Scope:
        """The request with its path under the prefix, whether a proxy strips that or not, and with GET for HEAD.

        The server still knows that it is a HEAD, and sends no body.
        """
        prefix = self._settings.root_path or scope.get("root_path", "")
        path = scope["path"]
        if not f"{path}/".startswith(f"{prefix}/"):
            path = prefix + path
        method = "GET" if scope["method"] == "HEAD" else scope["method"]
        return {**scope, "root_path": prefix, "path": path, "method": method}

    def _checked_receive(self, scope: Scope, headers: dict[str, str], receive: Receive, work: Work) -> Receive:
        """A `receive` that refuses too large a body, and takes the fingerprint of one with an idempotency key."""
        is_form = headers.get("content-type", "").lower().startswith("multipart/")
        is_file = is_form and destination_of(scope).policy.takes_file
        setting = "max_upload_mb" if is_file else "max_json_mb"
        limit_mb = getattr(self._settings, setting)
        limit_bytes = limit_mb << 20
        too_large = TooLargeError(f"The body is over {limit_mb:,} MB. Split it, or raise SENSESCAN_{setting.upper()}.")
        if int(headers.get("content-length") or 0) > limit_bytes:
            raise too_large
        idempotency_key = headers.get("idempotency-key")
        if idempotency_key:
            _note_idempotency_key(work, idempotency_key, scope)
        received_bytes = 0

        async def receiving() -> Message:
            nonlocal received_bytes
            message = await receive()
            body = message.get("body", b"")
            received_bytes += len(body)
            if received_bytes > limit_bytes:
                raise too_large
            if idempotency_key and not is_file:  # a form's boundary differs from one try to the next
                work.fingerprint.update(body)
            return message

        return receiving

    def _record(self, scope: Scope, destination: Destination, status: int, seconds: float) -> None:
        """Count an answered request in the metrics, and log it. A successful read is logged only for debugging."""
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


def _arrival(scope: Scope, headers: dict[str, str]) -> Arrival:
    """How a request came. The server gives each connection a `peer`, which remembers whose it is."""
    client = scope.get("client")
    is_in_process = not client or client[0] == "testclient"  # Starlette's name for a caller without a socket
    peer = scope.get("state", {}).get("peer") or Peer()
    return Arrival(headers, scope["http_version"], None if is_in_process else client, scope.get("server", client), peer)


def _request_id(headers: dict[str, str]) -> str:
    """The caller's id for the request if it is a plain one, and otherwise a new id."""
    callers_id = headers.get("x-request-id", "")
    return callers_id if _REQUEST_ID.fullmatch(callers_id) else new_id()


def _answer_headers(headers: list[tuple[bytes, bytes]], prefix: str, request_id: str) -> list[tuple[bytes, bytes]]:
    """A route's headers with the prefix before its `Location`, and those that every answer has."""
    prefixed = [(name, prefix.encode() + value if name == b"location" else value) for name, value in headers]
    return [*prefixed, (b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")]


def _note_idempotency_key(work: Work, key: str, scope: Scope) -> None:
    """Record a key apart from those of other callers, and begin the request's fingerprint with its address."""
    if len(key) > _LONGEST_IDEMPOTENCY_KEY:
        raise InvalidError(f"An Idempotency-Key has at most {_LONGEST_IDEMPOTENCY_KEY} characters. A UUID will do.")
    work.idempotency_key = f"{work.key_name or ''}/{key}"
    work.fingerprint.update(scope["path"].encode(errors="replace") + b"?" + scope["query_string"])
