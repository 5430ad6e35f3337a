"""The decision on each request. It is taken from its route's policy and its headers, before any body is read."""

import re
import time
from collections.abc import Mapping
from typing import get_args

from cachetools import LRUCache
from fastapi.concurrency import run_in_threadpool

from app.access.keys import digest_of, list_keys
from app.api.errors import ForbiddenError, TooManyError, UnknownCallerError
from app.api.policy import Policy, Role
from app.state.db import Row
from app.state.runtime import Runtime

KEY_SECONDS = 1.0  # how long a process goes without looking for new and revoked keys
_ROLES: tuple[Role, ...] = get_args(Role)
_LOOPBACK = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?")
_FORWARDING = re.compile(r"forwarded|via|x-forwarded-.*|x-real-ip")


class Gate:
    def __init__(self, runtime: Runtime, on_loopback: bool) -> None:
        self._runtime, self._settings, self._on_loopback = runtime, runtime.settings, on_loopback
        self._keys: dict[str, Row] = {}
        self._read_at = -KEY_SECONDS
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(10_000)

    async def admit(self, policy: Policy, corpus: str | None, headers: Mapping[str, str], address: str) -> Row | None:
        """The caller's key, or None if the request needs none. A refusal is raised."""
        role = policy.role
        if role is None:
            return None
        if time.monotonic() - self._read_at >= KEY_SECONDS:
            self._keys = {row.digest: row for row in await run_in_threadpool(list_keys, self._runtime.db)}
            self._read_at = time.monotonic()
        if not self._keys and (self._on_loopback or self._settings.allow_open):
            forwarding = next(filter(_FORWARDING.fullmatch, headers), None)
            if forwarding and not self._settings.allow_open:
                raise ForbiddenError(
                    f"The request came through a proxy ({forwarding[:40]} says so), and the service has no keys. "
                    "Create one with `sensescan keys create`, or say outright that it may be open, with --allow-open."
                )
            self._refuse_foreign(headers)
            if forwarding or not self._on_loopback:
                self._count(address)
            return None
        scheme, _, given = headers.get("authorization", "").partition(" ")
        key = self._keys.get(digest_of(given.strip() if scheme.lower() == "bearer" else headers.get("x-api-key", "")))
        self._count(key.digest if key else address)
        if key is None or key.revoked_at:
            detail = "The API key is missing, wrong or revoked. Send a valid one as `Authorization: Bearer KEY`."
            raise UnknownCallerError(detail, {"WWW-Authenticate": "Bearer"})
        if _ROLES.index(key.role) < _ROLES.index(role):
            raise ForbiddenError(f"This needs the role {role}, and the key has {key.role}. Ask for another key.")
        if key.corpus and (policy.whole_service or corpus not in (None, key.corpus)):
            raise ForbiddenError(f"The key is only for the corpus {key.corpus!r}. Ask for another key.")
        return key

    def _refuse_foreign(self, headers: Mapping[str, str]) -> None:
        """With no keys, this is all that keeps a page on another site from using the service through a browser."""
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        named = re.sub(r":\d+$", "", host) in self._settings.allowed_hosts
        if self._on_loopback and not (_LOOPBACK.fullmatch(host) or named):
            raise ForbiddenError(f"The Host {host!r} is not local. Create a key, or add it to SENSESCAN_ALLOWED_HOSTS.")
        if origin and origin.partition("://")[2] != host and not {origin, "*"} & set(self._settings.cors_origins):
            raise ForbiddenError(f"The Origin {origin!r} is foreign. Add it to SENSESCAN_CORS_ORIGINS.")

    def _count(self, caller: str) -> None:
        """A token bucket that holds a minute's requests."""
        limit, moment = self._settings.requests_per_minute, time.monotonic()
        tokens, since = self._buckets.get(caller, (limit, moment))
        tokens = min(limit, tokens + (moment - since) * limit / 60)
        if tokens < 1:
            raise TooManyError(f"That is over {limit:,} requests a minute. Slow down.", (1 - tokens) * 60 / limit)
        self._buckets[caller] = tokens - 1, moment
