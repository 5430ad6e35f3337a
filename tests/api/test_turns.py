"""Every route that needs a role is bounded, and stops when its client goes."""

import asyncio
import re
import threading
import time
from contextlib import closing

import pytest
from fastapi import FastAPI

from app.access.gate import Gate
from app.access.keys import create_key
from app.access.tables import api_keys
from app.api.work import CURRENT_WORK, AbandonedError, Work, stop_if_abandoned
from app.http import turns
from app.http.routing import Routing
from app.main import _add_layers, create_app, declared_routes
from app.state.db import Database
from scan_core.progress import checking, checkpoint

GUARDED = [route for route in declared_routes() if route.endpoint.policy.role]


class Call:
    """A request as a server passes it on, whose client can hang up."""

    def __init__(self, app, method, path, query=b"", headers=(), body=b""):
        self.hung_up = asyncio.Event()
        self.status = None
        self._messages = [{"type": "http.request", "body": body}]
        scope = {"type": "http", "http_version": "1.1", "method": method, "path": path, "query_string": query}
        self.task = asyncio.create_task(
            app(scope | {"headers": [(b"host", b"127.0.0.1"), *headers]}, self._receive, self._send)
        )

    async def _receive(self):
        if self._messages:
            return self._messages.pop()
        await self.hung_up.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message):
        self.status = self.status or message["status"]


class Endless:
    """The real layers around routes with the real paths and policies, whose work goes on until it is stopped."""

    def __init__(self, runtime):
        self.running = set()
        self.app = FastAPI()
        self.app.state.metrics = create_app(runtime, False).state.metrics
        for route in GUARDED:
            self.app.add_api_route(route.path, self._work, methods=route.methods)
        _add_layers(self.app, runtime, Routing([], GUARDED), Gate(runtime, True, None))

    def _work(self):
        self.running.add(threading.current_thread())
        try:
            for _ in range(10_000):
                checkpoint()
                time.sleep(0.002)
        finally:
            self.running.discard(threading.current_thread())

    def call(self, route, key=None):
        headers = [(b"authorization", f"Bearer {key}".encode())] if key else []
        return Call(self.app, min(route.methods), re.sub("{.*?}", "a", route.path), headers=headers)

    async def settle_at(self, count):
        async with asyncio.timeout(20):
            while len(self.running) < count:
                await asyncio.sleep(0.002)
        await asyncio.sleep(0.01)
        assert len(self.running) == count


async def hang_up(calls):
    for call in calls:
        call.hung_up.set()
    await asyncio.wait_for(asyncio.gather(*(call.task for call in calls)), 10)


def test_each_route_runs_only_so_many_at_once_and_stops_when_they_hang_up(runtime):
    async def flood():
        service = Endless(runtime)
        for route in GUARDED:
            calls = [service.call(route) for _ in range(turns.TURNS_A_ROUTE + 3)]
            await service.settle_at(
                runtime.settings.heavy_reads if route.endpoint.policy.heavy else turns.TURNS_A_ROUTE
            )
            await hang_up(calls)
            assert not service.running, route.name
            assert {call.status for call in calls} == {503}, route.name

    asyncio.run(flood())


def test_a_key_that_floods_every_route_leaves_turns_for_another(runtime, client, monkeypatch):
    light = [route for route in GUARDED if not route.endpoint.policy.heavy]

    async def flood():
        service = Endless(runtime)
        calls = [service.call(route, greedy) for route in GUARDED]
        await service.settle_at(turns.TURNS_A_CALLER + runtime.settings.heavy_reads)
        calls.append(service.call(light[0], other))
        await service.settle_at(turns.TURNS_A_CALLER + runtime.settings.heavy_reads + 1)
        await hang_up(calls)

    try:
        greedy, other = (create_key(runtime.db, name, "admin") for name in ("greedy", "other"))
        asyncio.run(flood())
    finally:
        runtime.db.execute(api_keys.delete())


def test_a_request_that_has_begun_to_write_goes_on_to_its_end(tmp_path):
    work = Work("a")
    token = CURRENT_WORK.set(work)
    with closing(Database(f"sqlite:///{tmp_path}/a.db")) as db, checking(stop_if_abandoned):
        work.is_abandoned = True
        with pytest.raises(AbandonedError), db.write():
            pass
        work.is_abandoned = False
        with db.write():
            work.is_abandoned = True
        with db.read() as connection:
            assert connection.exec_driver_sql("SELECT 1").scalar() == 1
    CURRENT_WORK.reset(token)
