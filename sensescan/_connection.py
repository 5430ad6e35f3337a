"""Requests to a service: its errors, its pages and its jobs."""

import json
import time
import uuid
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import httpx
from tqdm import tqdm

from sensescan._values import as_json, query_of
from sensescan.errors import JobError, ServiceError, UnreachableError

_TIMEOUT_SECONDS = 600
_TRIES = 5
_BUSY = (429, 503)  # the request was not carried out, and the answer says when to try again
_LONGEST_WAIT_SECONDS = 30
_PAGE_SIZE = 1000
_FIRST_POLL_SECONDS = 0.02
_POLL_GROWTH = 1.5
_SLOWEST_POLL_SECONDS = 0.5
_BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


def escaped(name: object) -> str:
    """A name as one part of a path. Dots are escaped too, since a part that is `..` would climb it."""
    return quote(str(name), safe="").replace(".", "%2E")


class Connection:
    """`progress` says whether jobs show a bar. If it is None, they do so only on a terminal."""

    def __init__(self, url: str, key: str | None = None, progress: bool | None = True) -> None:
        self.url = url.rstrip("/")
        self._progress = progress
        self._http = httpx.Client(
            headers={"Authorization": f"Bearer {escaped(key.strip())}"} if key else {},
            timeout=_TIMEOUT_SECONDS,
            mounts={"all://127.0.0.1": None, "all://localhost": None},  # a proxy cannot reach this machine
        )

    def close(self) -> None:
        self._http.close()

    def send(
        self, method: str, path: str, query: Mapping[str, Any] | None = None, body: Any = None, **form: Any
    ) -> httpx.Response:
        """The successful answer to a request, or else an error. `form` may have httpx's `files` and `data`."""
        headers = {"Idempotency-Key": str(uuid.uuid4())} if method == "POST" else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
            form["content"] = json.dumps(body, default=as_json)
        for tries_left in reversed(range(_TRIES)):
            try:
                response = self._http.request(method, self.url + path, params=query_of(query), headers=headers, **form)
            except (httpx.TransportError, httpx.InvalidURL) as error:
                raise self._unreachable(error) from error
            wait = response.headers.get("Retry-After", "")
            if response.status_code not in _BUSY or not wait.isdigit() or not tries_left:
                break
            time.sleep(min(int(wait), _LONGEST_WAIT_SECONDS))
        if not response.is_success:
            raise ServiceError(response.status_code, self._parsed(response))
        return response

    def call(
        self, method: str, path: str, query: Mapping[str, Any] | None = None, body: Any = None, **form: Any
    ) -> Any:
        """The JSON that answers a request, or None if the answer is empty."""
        response = self.send(method, path, query, body, **form)
        return self._parsed(response) if response.content else None

    def every(self, path: str, query: Mapping[str, Any]) -> dict[str, Any]:
        """A list's first page, with the items of all pages. With `limit` in the query, only that many."""
        limit = query.get("limit")

        def size_after(count: int) -> int:
            return _PAGE_SIZE if limit is None else min(limit - count, _PAGE_SIZE)

        page = self.call("GET", path, {**query, "limit": size_after(0)})
        whole = dict(page)
        while page["next"] and (limit is None or len(whole["items"]) < limit):
            page = self.call("GET", path, {**query, "limit": size_after(len(whole["items"])), "cursor": page["next"]})
            whole["items"] += page["items"]
            whole["next"] = page["next"]
        return whole

    def finished(self, job: dict[str, Any], title: str) -> dict[str, Any]:
        """A job's record once it has succeeded. An interrupt, such as Ctrl-C, cancels the job."""
        path = f"/v1/jobs/{job['id']}"
        pause = _FIRST_POLL_SECONDS
        is_hidden = None if self._progress is None else not self._progress
        try:
            with tqdm(desc=title, total=1, bar_format=_BAR, leave=False, delay=1, disable=is_hidden) as bar:
                while job["status"] in ("queued", "running"):
                    time.sleep(pause)
                    pause = min(_POLL_GROWTH * pause, _SLOWEST_POLL_SECONDS)
                    job = self.call("GET", path)
                    bar.update(job["progress"] - bar.n)
        except KeyboardInterrupt:
            self.call("POST", f"{path}/cancel")
            raise
        if job["status"] != "succeeded":
            raise JobError(job["error"] or f"The job was {job['status']}.", job)
        return job

    def _parsed(self, response: httpx.Response) -> Any:
        try:
            return response.json()
        except ValueError as error:
            raise self._unreachable(f"the answer has the status {response.status_code}, and is no JSON") from error

    def _unreachable(self, cause: object) -> UnreachableError:
        return UnreachableError(
            f"No sensescan answers at {self.url} ({cause}). Start one with `sensescan serve`, or give another URL."
        )
