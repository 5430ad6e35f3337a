"""Typed errors, and the one place that renders them as RFC 9457 problems."""

import errno
import logging
import math
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException

from app.api.work import AbandonedError
from scan_core.errors import InputError

PROBLEM_JSON = "application/problem+json"
_MOST_FAULTS_NAMED = 5
_RETRY_SOON = {"Retry-After": "5"}  # seconds
_DISK_FULL_CODES = {errno.ENOSPC, errno.EDQUOT, "53100", "SQLITE_FULL"}  # the system's, Postgres's and SQLite's
log = logging.getLogger("sensescan")


class Problem(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str = "about:blank"
    title: str
    status: int
    detail: str = Field(description="The cause and the cure.")


class ApiError(Exception):
    """A request that cannot be met. `extra` joins the problem's fields."""

    status = 400

    def __init__(self, detail: str, headers: dict[str, str] | None = None, **extra: Any) -> None:
        super().__init__(detail)
        self.headers = headers
        self.extra = extra


class UnknownCallerError(ApiError):
    status = 401

    def __init__(self, detail: str, challenge: str = "Bearer") -> None:
        super().__init__(detail, {"WWW-Authenticate": challenge})


class ForbiddenError(ApiError):
    status = 403


class NotFoundError(ApiError):
    status = 404


class ConflictError(ApiError):
    status = 409


class TooLargeError(ApiError):
    status = 413


class InvalidError(ApiError):
    status = 422


class TooManyError(ApiError):
    status = 429

    def __init__(self, detail: str, seconds: float) -> None:
        super().__init__(detail, {"Retry-After": str(math.ceil(seconds))})


class BusyError(ApiError):
    status = 503

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Try again in a moment.", _RETRY_SOON)


class NotYetError(ApiError):
    """What was asked for has to wait for a job. A request is told so, and another job waits."""

    status = 503

    def __init__(self, detail: str, job_id: str) -> None:
        super().__init__(detail, _RETRY_SOON, job=job_id)


class Outage(NamedTuple):
    """A fault that lies with the database or the disk rather than with the request."""

    status: int
    reason: str


DISK_FULL = Outage(507, "The disk is full. Free some space, and try again.")
DATABASE_AWAY = Outage(503, "The database is not available. Try again in a moment.")


def outage_of(error: BaseException) -> Outage | None:
    """The outage that an error tells of, or None if it has another cause."""
    cause = driver_error(error)
    codes = {getattr(cause, name, None) for name in ("errno", "sqlstate", "sqlite_errorname")}
    if codes & _DISK_FULL_CODES:
        return DISK_FULL
    if isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError | sa.exc.TimeoutError):
        return DATABASE_AWAY
    return None


def driver_error(error: BaseException) -> BaseException:
    """The error of the database's driver that SQLAlchemy has wrapped, or else the error itself."""
    return getattr(error, "orig", error)


def printable(text: str) -> str:
    """A text with a question mark for each lone surrogate, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()


def problem(status: int, detail: str, headers: Any = None, **extra: Any) -> Response:
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=printable(detail), **extra)
    return Response(orjson.dumps(body.model_dump()), status, headers, PROBLEM_JSON)


def causes(errors: Sequence[Any]) -> str:
    """Pydantic's first few errors, as one line."""
    messages = []
    for error in errors[:_MOST_FAULTS_NAMED]:
        path = ".".join(map(str, error["loc"]))
        messages.append(f"{path}: {error['msg']}" if path else error["msg"])
    return "; ".join(messages)


def _fault(error: Any) -> dict[str, Any]:
    """One of pydantic's errors, in parts from which a front end can word its own message."""
    limits = [value for value in error.get("ctx", {}).values() if isinstance(value, int | float)]
    return {
        "path": [printable(str(part)) for part in error["loc"]],
        "rule": error["type"],
        "limit": limits[0] if limits else None,
        "message": printable(error["msg"]),
    }


async def render(request: Request, error: Exception) -> Response:
    """The problem that answers a request which raised an error."""
    if isinstance(error, ApiError):
        return problem(error.status, str(error), error.headers, **error.extra)
    if isinstance(error, AbandonedError):
        return problem(503, "The client hung up, so the work was stopped.")
    if isinstance(error, InputError):
        return problem(422, str(error))
    if isinstance(error, RequestValidationError):
        detail = f"{causes(error.errors())}. See /docs for what this route takes."
        return problem(422, detail, fields=[_fault(item) for item in error.errors()[:_MOST_FAULTS_NAMED]])
    if outage := outage_of(error.__cause__ or error) or outage_of(error):
        log.warning("A request failed: %s", driver_error(error))
        return problem(outage.status, outage.reason, _RETRY_SOON)
    if isinstance(error, HTTPException) and isinstance(error.__cause__, ApiError):  # raised while reading the body
        return await render(request, error.__cause__)
    if isinstance(error, HTTPException):
        return problem(error.status_code, f"{error.detail}. See /docs for the routes.", error.headers)
    log.error("A request failed", exc_info=error)
    return problem(500, "The service failed on this request. Its log has the details.")


def install(app: FastAPI) -> None:
    """Have an app answer the errors that its routes raise with problems."""
    for kind in (ApiError, InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, render)
