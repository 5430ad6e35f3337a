"""The decision on each request. It is taken from its route's policy and its headers, before any body is read."""

import re
import time
from collections.abc import Mapping
from typing import NamedTuple

from cachetools import LRUCache
from fastapi.concurrency import run_in_threadpool

from app.access.keys import digest_of, list_keys
from app.api.errors import ForbiddenError, TooManyError, UnknownCallerError
from app.api.policy import ROLES, Policy
from app.state.db import Row
from app.state.runtime import Runtime

KEY_SECONDS = 1.0  # how long a process goes without looking for new and revoked keys
_MOST_BUCKETS = 10_000  # callers whose rate is remembered
_LOOPBACK = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?")
_PROXY_HEADER = re.compile(r"forwarded|via|x-forwarded-.*|x-real-ip")


class _Bucket(NamedTuple):
    """How many requests a caller had left at some moment."""

    tokens: float
    counted_at: float


class Gate:
    def __init__(self, runtime: Runtime, on_loopback: bool) -> None:
        self._runtime = runtime
        self._settings = runtime.settings
        self._on_loopback = on_loopback
        self._keys: dict[str, Row] = {}  # by digest
        self._keys_read_at = -KEY_SECONDS
        self._buckets: LRUCache[str, _Bucket] = LRUCache(_MOST_BUCKETS)

    async def admit(self, policy: Policy, corpus: str | None, headers: Mapping[str, str], address: str) -> Row | None:
        """The caller's key, or None if the request needs none. A refusal is raised."""
        role = policy.role
        if role is None:
            return None
        await self._refresh_keys()
        if not self._keys and (self._on_loopback or self._settings.allow_open):
            self._admit_without_keys(headers, address)
            return None
        key = self._keys.get(digest_of(_presented_key(headers)))
        self._limit_rate(key.digest if key else address)
        if key is None or key.revoked_at:
            detail = "The API key is missing, wrong or revoked. Send a valid one as `Authorization: Bearer KEY`."
            raise UnknownCallerError(detail, {"WWW-Authenticate": "Bearer"})
        if ROLES.index(key.role) < ROLES.index(role):
            raise ForbiddenError(f"This needs the role {role}, and the key has {key.role}. Ask for another key.")
        if key.corpus and (policy.whole_service or corpus not in (None, key.corpus)):
            raise ForbiddenError(f"The key is only for the corpus {key.corpus!r}. Ask for another key.")
        return key

    async def _refresh_keys(self) -> None:
        if time.monotonic() - self._keys_read_at >= KEY_SECONDS:
            rows = await run_in_threadpool(list_keys, self._runtime.db)
            self._keys = {row.digest: row for row in rows}
            self._keys_read_at = time.monotonic()

    def _admit_without_keys(self, headers: Mapping[str, str], address: str) -> None:
        """Refuse what an open service must not answer. Only callers that may be on another machine have a rate."""
        proxy_header = next(filter(_PROXY_HEADER.fullmatch, headers), None)
        if proxy_header and not self._settings.allow_open:
            raise ForbiddenError(
                f"The request came through a proxy ({proxy_header[:40]} says so), and the service has no keys. "
                "Create one with `sensescan keys create`, or say outright that it may be open, with --allow-open."
            )
        self._refuse_foreign(headers)
        if proxy_header or not self._on_loopback:
            self._limit_rate(address)

    def _refuse_foreign(self, headers: Mapping[str, str]) -> None:
        """Refuse a request whose Host or Origin is another site's.

        With no keys, this is all that keeps a page on another site from using the service through a browser.
        """
        host = headers.get("host", "").lower()
        is_allowed_host = re.sub(r":\d+$", "", host) in self._settings.allowed_hosts
        if self._on_loopback and not (_LOOPBACK.fullmatch(host) or is_allowed_host):
            raise ForbiddenError(f"The Host {host!r} is not local. Create a key, or add it to SENSESCAN_ALLOWED_HOSTS.")
        origin = headers.get("origin")
        if not origin or origin.partition("://")[2] == host:
            return
        allowed_origins = self._settings.cors_origins
        if origin not in allowed_origins and "*" not in allowed_origins:
            raise ForbiddenError(f"The Origin {origin!r} is foreign. Add it to SENSESCAN_CORS_ORIGINS.")

    def _limit_rate(self, caller: str) -> None:
        """Take a token from the caller's bucket, or refuse the request. A bucket holds a minute's requests."""
        limit = self._settings.requests_per_minute
        moment = time.monotonic()
        bucket = self._buckets.get(caller, _Bucket(limit, moment))
        refill = (moment - bucket.counted_at) * limit / 60
        tokens = min(limit, bucket.tokens + refill)
        if tokens < 1:
            seconds_to_wait = (1 - tokens) * 60 / limit
            raise TooManyError(f"That is over {limit:,} requests a minute. Slow down.", seconds_to_wait)
        self._buckets[caller] = _Bucket(tokens - 1, moment)


def _presented_key(headers: Mapping[str, str]) -> str:
    """The key that a request has as a bearer token, or else as `X-API-Key`. It is empty if there is none."""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    return headers.get("x-api-key", "")
