"""Typed errors, and the one place that renders them as RFC 9457 problems."""

import errno
import logging
import math
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import orjson
import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException

from app.api.work import AbandonedError
from scan_core.errors import InputError

PROBLEM_JSON = "application/problem+json"
_FAULTS_NAMED = 5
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
        self.headers, self.extra = headers, extra


class UnknownCallerError(ApiError):
    status = 401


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
        super().__init__(f"{cause} Try again in a moment.", {"Retry-After": "5"})


def outage(error: BaseException) -> tuple[int, str] | None:
    """The status and the reason, if the fault lies with the database or the disk rather than with the request."""
    cause = getattr(error, "orig", error)
    codes = getattr(cause, "errno", None), getattr(cause, "sqlstate", None), getattr(cause, "sqlite_errorname", None)
    if {errno.ENOSPC, errno.EDQUOT, "53100", "SQLITE_FULL"} & set(codes):
        return 507, "The disk is full. Free some space, and try again."
    if isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError | sa.exc.TimeoutError):
        return 503, "The database is not available. Try again in a moment."
    return None


def printable(text: str) -> str:
    """A text with a question mark for each lone surrogate, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()


def problem(status: int, detail: str, headers: Any = None, **extra: Any) -> Response:
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=printable(detail), **extra)
    return Response(orjson.dumps(body.model_dump()), status, headers, PROBLEM_JSON)


def causes(errors: Sequence[Any]) -> str:
    """Pydantic's first few errors, as one line."""
    return "; ".join(
        f"{'.'.join(map(str, item['loc']))}: {item['msg']}".removeprefix(": ") for item in errors[:_FAULTS_NAMED]
    )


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
    if isinstance(error, ApiError):
        return problem(error.status, str(error), error.headers, **error.extra)
    if isinstance(error, AbandonedError):
        return problem(503, "The client hung up, so the work was stopped.")
    if isinstance(error, InputError):
        return problem(422, str(error))
    if isinstance(error, RequestValidationError):
        detail = f"{causes(error.errors())}. See /docs for what this route takes."
        return problem(422, detail, fields=[_fault(item) for item in error.errors()[:_FAULTS_NAMED]])
    if found := outage(error.__cause__ or error) or outage(error):
        log.warning("A request failed: %s", getattr(error, "orig", error))
        return problem(*found, {"Retry-After": "5"})
    if isinstance(error, HTTPException) and isinstance(error.__cause__, ApiError):  # raised while reading the body
        return await render(request, error.__cause__)
    if isinstance(error, HTTPException):
        return problem(error.status_code, f"{error.detail}. See /docs for the routes.", error.headers)
    log.error("A request failed", exc_info=error)
    return problem(500, "The service failed on this request. Its log has the details.")


def install(app: FastAPI) -> None:
    for kind in (ApiError, InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, render)
