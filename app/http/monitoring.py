"""Health, readiness and Prometheus metrics."""

import asyncio
from functools import cache
from typing import Any, get_args

import sqlalchemy as sa
from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from app.api import policy
from app.jobs.schemas import JobStatus
from app.jobs.tables import jobs, workers
from app.state.runtime import CurrentRuntime, Runtime
from scan_core.version import __version__

router = APIRouter(tags=["Service"])
_METHODS = "GET", "HEAD", "POST", "PUT", "DELETE"


class Metrics:
    """What Prometheus reads. Requests and memory are this process's. Jobs and workers are the whole database's."""

    def __init__(self) -> None:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._registry = registry
        self._requests = Counter(
            "sensescan_requests", "Requests answered.", ["method", "route", "status"], registry=registry
        )
        self._seconds = Histogram("sensescan_request_seconds", "Time to answer.", ["route"], registry=registry)
        self._jobs = Gauge("sensescan_jobs", "Jobs on record.", ["status"], registry=registry)
        self._workers = Gauge("sensescan_workers", "Workers with a heartbeat.", registry=registry)
        self._cache = Gauge("sensescan_cache_bytes", "Memory held by the cache.", registry=registry)
        self._series = cache(self._look_up_series)

    def observe(self, method: str, route: str, status: int, seconds: float) -> None:
        counter, histogram = self._series(method if method in _METHODS else "other", route, status)
        counter.inc()
        histogram.observe(seconds)

    def text(self, runtime: Runtime) -> bytes:
        """All metrics as they are now, in Prometheus's format."""
        rows = runtime.db.all(sa.select(jobs.c.status, sa.func.count().label("jobs")).group_by("status"))
        job_counts = {row.status: row.jobs for row in rows}
        for status in get_args(JobStatus):
            self._jobs.labels(status).set(job_counts.get(status, 0))
        self._workers.set(_count_workers(runtime))
        self._cache.set(runtime.cache.size)
        return generate_latest(self._registry)

    def _look_up_series(self, method: str, route: str, status: int) -> tuple[Counter, Histogram]:
        return self._requests.labels(method, route, status), self._seconds.labels(route)


def _count_workers(runtime: Runtime) -> int:
    return len(runtime.db.all(sa.select(workers.c.id).where(workers.c.beats >= 0)))


@router.get("/healthz", summary="Check that the process is up")
@policy.PUBLIC
async def health() -> dict[str, str]:
    return {"status": "ok", "version": __version__}


@router.get("/readyz", summary="Check that the database answers")
@policy.PUBLIC
async def readiness(runtime: CurrentRuntime) -> dict[str, Any]:
    """503 if it does not. With no `workers`, reads work and jobs wait."""
    # It does not run in the requests' pool of threads, which may be full.
    worker_count = await asyncio.to_thread(_count_workers, runtime)
    return {"status": "ready", "workers": worker_count}


@router.get(
    "/metrics",
    summary="Read Prometheus metrics",
    response_class=PlainTextResponse,
    responses={200: {"content": {"text/plain": {"example": "sensescan_workers 2.0"}}}},
)
@policy.Policy("admin", whole_service=True)
def metrics(request: Request, runtime: CurrentRuntime) -> bytes:
    return request.app.state.metrics.text(runtime)
