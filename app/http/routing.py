"""Which route a request is for, found before any of its body is read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache
from starlette.routing import BaseRoute, Match
from starlette.types import Scope

from app.api.policy import PUBLIC, READ, Policy

_MOST_KEPT_ADDRESSES = 4096
_LONGEST_KEPT_PATH = 300  # characters. Anyone can send a path, so what is kept must be small


@dataclass(frozen=True)
class Destination:
    policy: Policy
    name: str = "other"  # the route's path as declared
    corpus: str | None = None


class Routing:
    """All routes with their policies.

    `public` are the framework's own routes, which serve the API's description. They are tried first.
    """

    def __init__(self, public: Sequence[BaseRoute], declared: Sequence[Any]) -> None:
        self._routes = [(route, PUBLIC) for route in public]
        self._routes += [(route, route.endpoint.policy) for route in declared]
        self._destinations: LRUCache[tuple[str, str, str], Destination] = LRUCache(_MOST_KEPT_ADDRESSES)

    def destination(self, scope: Scope) -> Destination:
        """Where a request goes. It is kept, since trying every route would be a large part of a cached read."""
        address = scope["method"], scope["root_path"], scope["path"]
        destination = self._destinations.get(address)
        if destination is None:
            destination = self._first_match(scope)
            if len(scope["path"]) <= _LONGEST_KEPT_PATH:
                self._destinations[address] = destination
        return destination

    def _first_match(self, scope: Scope) -> Destination:
        for route, policy in self._routes:
            match, route_scope = route.matches(scope)
            if match == Match.FULL:
                name = getattr(route, "path_format", "other")
                return Destination(policy, name, route_scope["path_params"].get("corpus"))
        return Destination(READ)  # the answer is 404 or 405


def destination_of(scope: Scope) -> Destination:
    """The destination of a request that has passed the outermost layer."""
    return scope["destination"]
