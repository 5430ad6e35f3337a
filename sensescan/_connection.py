"""Requests to a service: its errors, its pages and its jobs."""

import json
import time
import uuid
from collections.abc import Mapping
from itertools import count
from typing import Any
from urllib.parse import quote

import httpx
from tqdm import tqdm

from sensescan._owner_keys import owner_key_at
from sensescan._values import as_json, query_of
from sensescan.errors import JobError, ServiceError, UnreachableError

_TIMEOUT_SECONDS = 600
_TRIES = 6
_FIRST_RETRY_SECONDS = 0.25  # it doubles with each try, unless the answer says how long to wait
_PROXY_FAILED = (502, 504)
_TRY_AGAIN = (429, 503, *_PROXY_FAILED)
_LONGEST_WAIT_SECONDS = 30
_PAGE_SIZE = 1000
_FIRST_POLL_SECONDS = 0.02
_POLL_GROWTH = 1.5
_SLOWEST_POLL_SECONDS = 0.5
_BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}{postfix}"


def escaped(name: object) -> str:
    """A name as one part of a path. Dots are escaped too, since a part that is `..` would climb it."""
    return quote(str(name), safe="").replace(".", "%2E")


def _bearing(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {escaped(key.strip())}"} if key else {}


def _outlook(job: Mapping[str, Any]) -> str:
    """What a progress bar says of a job: a training's size and finished words, and the time that is left."""
    remarks = ["downloading the sense encoder"] if job["downloading"] else []
    if estimate := job["estimate"]:
        done = len((job["result"] or {}).get("models", ()))
        remarks.append(f"{done:,} of {estimate['words']:,} words, {estimate['uses']:,} uses")
    if job["seconds_left"] is not None:
        remarks.append(f"about {tqdm.format_interval(job['seconds_left'])} left")
    return ", ".join(remarks)


def _awaited_job(response: httpx.Response) -> str | None:
    """The job for which a refusal says to wait, if it does."""
    return response.json().get("job") if response.headers.get("Content-Type") == "application/problem+json" else None


class Connection:
    """`progress` says whether jobs show a bar. If it is None, they do so only on a terminal."""

    def __init__(self, url: str, key: str | None = None, progress: bool | None = True) -> None:
        self.url = url.rstrip("/")
        self._progress = progress
        self._has_key = bool(key)
        self._has_answered = False
        self._http = httpx.Client(
            headers=_bearing(key),
            timeout=_TIMEOUT_SECONDS,
            mounts={"all://127.0.0.1": None, "all://localhost": None},  # a proxy cannot reach this machine
        )

    def close(self) -> None:
        self._http.close()

    def send(
        self, method: str, path: str, query: Mapping[str, Any] | None = None, body: Any = None, **form: Any
    ) -> httpx.Response:
        """The successful answer to a request, or else an error. `form` may have httpx's `files` and `data`.

        It is sent again if the service is busy or the connection drops. Its idempotency key makes that safe.
        If its corpus is being indexed again, that job is waited for.
        """
        headers = {"Idempotency-Key": str(uuid.uuid4())} if method == "POST" else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
            form["content"] = json.dumps(body, default=as_json)
        may_be_done = False  # by an earlier try, whose answer was lost
        for tries in count(1):
            pause = _FIRST_RETRY_SECONDS * 2 ** (tries - 1)
            try:
                response = self._try(method, path, query, headers, form)
            except (httpx.TransportError, httpx.InvalidURL) as error:
                if tries == _TRIES or not self._is_passing(error):
                    raise self._unreachable(error) from error
                may_be_done = True
            else:
                if tries < _TRIES and (job_id := _awaited_job(response)):
                    job = self.call("GET", f"/v1/jobs/{job_id}")
                    self.finished(job, "Training the dater" if job["kind"] == "dater" else "Indexing the corpus again")
                    continue
                if tries == _TRIES or response.status_code not in _TRY_AGAIN:
                    break
                may_be_done |= response.status_code in _PROXY_FAILED
                if (wait := response.headers.get("Retry-After", "")).isdigit():
                    pause = min(int(wait), _LONGEST_WAIT_SECONDS)
            time.sleep(pause)
        if may_be_done and method == "DELETE" and response.status_code == 404:
            return httpx.Response(204)
        if not response.is_success:
            raise ServiceError(response.status_code, self._parsed(response))
        return response

    def _try(
        self, method: str, path: str, query: Mapping[str, Any] | None, headers: dict[str, str], form: dict[str, Any]
    ) -> httpx.Response:
        """The answer to one try. Without a key of its own it sends the owner's, if this account runs the service."""
        if not self._has_key:
            headers = headers | _bearing(owner_key_at(self.url))
        response = self._http.request(method, self.url + path, params=query_of(query), headers=headers, **form)
        self._has_answered = True
        return response

    def _is_passing(self, error: Exception) -> bool:
        """Whether another try may get through. A service that was never there is not waited for."""
        if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
            return self._has_answered
        return isinstance(error, httpx.NetworkError | httpx.RemoteProtocolError)

    def call(
        self, method: str, path: str, query: Mapping[str, Any] | None = None, body: Any = None, **form: Any
    ) -> Any:
        """The JSON that answers a request, or None if the answer is empty."""
        response = self.send(method, path, query, body, **form)
        return self._parsed(response) if response.content else None

    def every(self, path: str, query: Mapping[str, Any]) -> dict[str, Any]:
        """A list's first page, with the items of all pages. With `limit` in the query, only that many."""
        limit = query.get("limit")

        def size_after(taken: int) -> int:
            return _PAGE_SIZE if limit is None else min(limit - taken, _PAGE_SIZE)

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
            with tqdm(desc=title, total=1, bar_format=_BAR, leave=False, delay=1, miniters=0, disable=is_hidden) as bar:
                while job["status"] in ("queued", "running"):
                    time.sleep(pause)
                    pause = min(_POLL_GROWTH * pause, _SLOWEST_POLL_SECONDS)
                    job = self.call("GET", path)
                    bar.set_postfix_str(_outlook(job), refresh=False)
                    bar.update(job["progress"] - bar.n)
        except KeyboardInterrupt:
            self.call("POST", f"{path}/cancel")
            raise
        except UnreachableError as error:
            raise UnreachableError(f"{error} The job goes on: `wait({job['id']!r})` gives its result.") from error
        except ServiceError as error:
            if error.status != 404:
                raise
            raise JobError("The job is gone, since its corpus was deleted.", job | {"status": "cancelled"}) from error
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
