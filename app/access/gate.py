"""The decision on each request. It is taken from its route's policy and its headers, before any body is read."""

import asyncio
import re
import time
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache
from fastapi.concurrency import run_in_threadpool

from app.access.keys import digest_of, is_valid, list_keys
from app.access.peers import Address, Peer
from app.api.errors import ForbiddenError, TooManyError, UnknownCallerError
from app.api.policy import ROLES, Policy
from app.state.db import Row
from app.state.runtime import Runtime

KEY_SECONDS = 1.0  # how long a process goes without looking for new and revoked keys
_MOST_BUCKETS = 10_000  # callers whose rate is remembered
_LOOPBACK = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?")
_PROXY_HEADER = re.compile(r"forwarded|via|x-forwarded-.*|x-real-ip")
_NO_VALID_KEY = "The API key is missing, wrong or revoked. Send a valid one as `Authorization: Bearer KEY`."
_NOT_THE_OWNER = (
    "The service has no keys, so it answers only the account that runs it. Its owner can make you a key with "
    "`sensescan keys create NAME --role ROLE`; send that as `Authorization: Bearer KEY`. If you are the owner, "
    "`sensescan keys link` prints a link with your own key."
)


class _Bucket(NamedTuple):
    """How many requests a caller had left at some moment."""

    tokens: float
    counted_at: float


class Arrival(NamedTuple):
    """What is known of a request before its body is read."""

    headers: Mapping[str, str]
    http_version: str
    client: Address | None  # None if it came through no TCP connection, and so from inside this process
    server: Address
    peer: Peer

    @property
    def address(self) -> str:
        return self.client[0] if self.client else "?"


class Gate:
    def __init__(self, runtime: Runtime, on_loopback: bool, owner_key: str | None) -> None:
        self._runtime = runtime
        self._settings = runtime.settings
        self._on_loopback = on_loopback
        self._owner_digest = owner_key and digest_of(owner_key)
        self._keys: dict[str, Row] = {}  # by digest
        self._keys_read_at = -KEY_SECONDS
        self._buckets: LRUCache[str, _Bucket] = LRUCache(_MOST_BUCKETS)
        self._one_look_up = asyncio.Lock()  # so that strangers who knock cannot fill the pool of threads

    async def admit(self, policy: Policy, corpus: str | None, arrival: Arrival) -> Row | None:
        """The caller's key, or None if the request needs none. A refusal is raised."""
        role = policy.role
        if role is None:
            return None
        await self._refresh_keys()
        digest = digest_of(_presented_key(arrival.headers, policy))
        if not self._keys and (self._on_loopback or self._settings.allow_open):
            if digest != self._owner_digest:
                await self._admit_without_keys(arrival)
            return None
        key = self._keys.get(digest)
        self._limit_rate(key.digest if key else arrival.address)
        if key is None or key.revoked_at:
            raise UnknownCallerError(_NO_VALID_KEY, 'Basic realm="sensescan"' if policy.for_feed_readers else "Bearer")
        await self.confirm(key)
        if ROLES.index(key.role) < ROLES.index(role):
            raise ForbiddenError(f"This needs the role {role}, and the key has {key.role}. Ask for another key.")
        if key.corpus and (policy.whole_service or corpus not in (None, key.corpus)):
            raise ForbiddenError(f"The key is only for the corpus {key.corpus!r}. Ask for another key.")
        return key

    async def confirm(self, key: Row | None) -> None:
        """Refuse a key whose corpus has gone. The database is asked each time, since a new one may take that name."""
        if key and key.corpus and not await run_in_threadpool(is_valid, self._runtime.db, key.digest):
            raise UnknownCallerError(_NO_VALID_KEY)

    async def _refresh_keys(self) -> None:
        if time.monotonic() - self._keys_read_at >= KEY_SECONDS:
            rows = await run_in_threadpool(list_keys, self._runtime.db)
            self._keys = {row.digest: row for row in rows}
            self._keys_read_at = time.monotonic()

    async def _admit_without_keys(self, arrival: Arrival) -> None:
        """Admit only the owner, unless the service may be open. Only callers on other machines have a rate."""
        proxy_header = next(filter(_PROXY_HEADER.fullmatch, arrival.headers), None)
        if not self._settings.allow_open:
            if proxy_header:
                raise ForbiddenError(
                    f"The request came through a proxy ({proxy_header[:40]} says so), and the service has no keys. "
                    "Create one with `sensescan keys create`, or say outright that it may be open, with --allow-open."
                )
            if not await self._is_from_owner(arrival):
                raise UnknownCallerError(_NOT_THE_OWNER)
        self._refuse_foreign(arrival.headers)
        if proxy_header or not self._on_loopback:
            self._limit_rate(arrival.address)

    async def _is_from_owner(self, arrival: Arrival) -> bool:
        if arrival.http_version == "1.0":  # which nginx speaks when it passes a request on, and no present client does
            return False
        if arrival.client is None or arrival.peer.is_known_owner:
            return True
        async with self._one_look_up:
            return await asyncio.to_thread(arrival.peer.is_owner, arrival.client, arrival.server)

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


def _presented_key(headers: Mapping[str, str], policy: Policy) -> str:
    """The key that a request has as a bearer token, or else as `X-API-Key`. It is empty if there is none."""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    if scheme.lower() == "basic" and policy.for_feed_readers:  # a browser sends it unasked, so no other route takes it
        with suppress(ValueError):
            return b64decode(token).decode().partition(":")[2]
    return headers.get("x-api-key", "")
