"""Which route a request is for, found before any of its body is read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from starlette.routing import BaseRoute, Match
from starlette.types import Scope

from app.api.policy import PUBLIC, READ, Policy


@dataclass(frozen=True)
class Destination:
    policy: Policy
    name: str = "other"  # the route's path as declared
    corpus: str | None = None


class Routing:
    def __init__(self, public: Sequence[BaseRoute], declared: Sequence[Any]) -> None:
        """`public` are the framework's own routes, which serve the API's description. They are tried first."""
        self._routes = [(route, PUBLIC) for route in public] + [(route, route.endpoint.policy) for route in declared]

    def destination(self, scope: Scope) -> Destination:
        for route, policy in self._routes:
            match, found = route.matches(scope)
            if match == Match.FULL:
                return Destination(policy, getattr(route, "path_format", "other"), found["path_params"].get("corpus"))
        return Destination(READ)  # the answer is 404 or 405


def destination_of(scope: Scope) -> Destination:
    """That of a request which has passed the outermost layer."""
    return scope["destination"]
