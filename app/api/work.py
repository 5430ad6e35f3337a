"""What is known of the request or job that the current thread is working on."""

import hashlib
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from app.api.policy import Role


@dataclass
class Work:
    request_id: str | None = None
    job_id: str | None = None
    key_name: str | None = None
    role: Role = "admin"  # of the key. Without keys, everything is allowed.
    only_corpus: str | None = None  # if the key is for one corpus
    idempotency_key: str | None = None
    fingerprint: Any = field(default_factory=hashlib.sha256)  # of a request with that key: its address and JSON body
    is_abandoned: bool = False  # the client of a heavy read has hung up


class AbandonedError(Exception):
    """Nobody is waiting for the answer any more."""


CURRENT_WORK: ContextVar[Work] = ContextVar("context")


def current_work() -> Work:
    """The request or job of this thread. Outside any, it is a blank one that may do everything."""
    return CURRENT_WORK.get(None) or Work()


def stop_if_abandoned() -> None:
    if current_work().is_abandoned:
        raise AbandonedError
