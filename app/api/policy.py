"""What a route asks of the layers in front of it. Each route declares this beside its path.

The command line takes the roles from here, so this module must stay quick to import.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args

Role = Literal["read", "edit", "admin"]  # each may do all that the ones before it may
ROLES: tuple[Role, ...] = get_args(Role)
_Endpoint = TypeVar("_Endpoint", bound=Callable[..., Any])


@dataclass(frozen=True)
class Policy:
    """A decorator of endpoints. The service does not start with an endpoint that has none."""

    role: Role | None  # None if it needs no key
    cached: bool = False  # its answer has an ETag, and is kept until its corpus changes
    heavy: bool = False  # it may pass over a whole corpus or all its models, so only a few such run at a time
    takes_file: bool = False  # a multipart body may be as large as an upload
    whole_service: bool = False  # a key for one corpus may not use it
    for_feed_readers: bool = False  # a key may come as the password of HTTP's Basic scheme

    def __call__(self, endpoint: _Endpoint) -> _Endpoint:
        endpoint.policy = self  # type: ignore[attr-defined]
        return endpoint


PUBLIC = Policy(None)
READ = Policy("read")
MODEL_READ = Policy("read", cached=True)
HEAVY_READ = Policy("read", heavy=True)
EDIT = Policy("edit")
UPLOAD = Policy("edit", takes_file=True)
ADMIN = Policy("admin")
