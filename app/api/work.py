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
    key: Any = None  # the row of the caller's key. Without keys, everything is allowed.
    idempotency_key: str | None = None
    fingerprint: Any = field(default_factory=hashlib.sha256)  # of a request with that key: its address and JSON body
    is_abandoned: bool = False  # the client has hung up
    only_reads: bool = False  # whatever it stores is a cache
    has_written: bool = False

    @property
    def key_name(self) -> str | None:
        return self.key.name if self.key else None

    @property
    def role(self) -> Role:
        return self.key.role if self.key else "admin"

    @property
    def only_corpus(self) -> str | None:
        """The name of the corpus, if the key is for one."""
        return self.key.corpus if self.key else None


class AbandonedError(Exception):
    """Nobody is waiting for the answer any more."""


CURRENT_WORK: ContextVar[Work] = ContextVar("context")


def current_work() -> Work:
    """The request or job of this thread. Outside any, it is a blank one that may do everything."""
    return CURRENT_WORK.get(None) or Work()


def stop_if_abandoned() -> None:
    """Stop a request whose client has gone. One that has begun to change something goes on to its end."""
    work = current_work()
    if work.is_abandoned and (work.only_reads or not work.has_written):
        raise AbandonedError
