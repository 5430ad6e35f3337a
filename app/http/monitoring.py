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
    """Requests and memory are this process's. Jobs and workers are the whole database's."""

    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        requests = Counter("sensescan_requests", "Requests answered.", ["method", "route", "status"], registry=own)
        seconds = Histogram("sensescan_request_seconds", "Time to answer.", ["route"], registry=own)
        self._series = cache(
            lambda method, route, status: (requests.labels(method, route, status), seconds.labels(route))
        )
        self._jobs = Gauge("sensescan_jobs", "Jobs on record.", ["status"], registry=own)
        self._workers = Gauge("sensescan_workers", "Workers with a heartbeat.", registry=own)
        self._cache = Gauge("sensescan_cache_bytes", "Memory held by the cache.", registry=own)

    def observe(self, method: str, route: str, status: int, seconds: float) -> None:
        counter, histogram = self._series(method if method in _METHODS else "other", route, status)
        counter.inc()
        histogram.observe(seconds)

    def text(self, runtime: Runtime) -> bytes:
        counts = {
            row[0]: row[1] for row in runtime.db.all(sa.select(jobs.c.status, sa.func.count()).group_by("status"))
        }
        for status in get_args(JobStatus):
            self._jobs.labels(status).set(counts.get(status, 0))
        self._workers.set(_workers(runtime))
        self._cache.set(runtime.cache.size)
        return generate_latest(self._registry)


def _workers(runtime: Runtime) -> int:
    return len(runtime.db.all(sa.select(workers.c.id).where(workers.c.beats >= 0)))


@router.get("/healthz", summary="Check that the process is up")
@policy.PUBLIC
async def health() -> dict[str, str]:
    return {"status": "ok", "version": __version__}


@router.get("/readyz", summary="Check that the database answers")
@policy.PUBLIC
async def readiness(runtime: CurrentRuntime) -> dict[str, Any]:
    """503 if it does not. With no `workers`, reads work and jobs wait."""
    workers = await asyncio.to_thread(_workers, runtime)  # not in the requests' pool of threads, which may be full
    return {"status": "ready", "workers": workers}


@router.get(
    "/metrics",
    summary="Read Prometheus metrics",
    response_class=PlainTextResponse,
    responses={200: {"content": {"text/plain": {"example": "sensescan_workers 2.0"}}}},
)
@policy.Policy("admin", whole_service=True)
def metrics(request: Request, runtime: CurrentRuntime) -> bytes:
    return request.app.state.metrics.text(runtime)
