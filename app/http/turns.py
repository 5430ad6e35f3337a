"""Requests take turns, and stop when their client goes, so that no caller can keep the service from the others."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import Any
from weakref import WeakValueDictionary

from starlette.datastructures import UploadFile
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.access.gate import Gate
from app.api.errors import BusyError
from app.api.work import AbandonedError, Work, current_work, stop_if_abandoned
from app.http.routing import destination_of
from scan_core.progress import checking

TURNS_A_ROUTE = 4  # for one caller and one corpus
TURNS_A_CALLER = 12  # of the 40 threads that answer requests
PATIENCE_SECONDS = 30.0  # how long a request waits for its turn
SHORT_QUEUE = 8  # a request that finds more waiting than this has far less patience
IMPATIENCE_SECONDS = 2.0
_BODY_BYTES_IN_MEMORY = 1 << 20  # while a request waits, the rest of its body is on the disk


class _Queue(asyncio.Semaphore):
    waiting = 0


class _Turn:
    """One request's place in each of its queues."""

    def __init__(self, queues: Sequence[_Queue]) -> None:
        self._queues = queues
        self._held: list[_Queue] = []

    async def take(self) -> None:
        for queue in self._queues:
            await queue.acquire()
            self._held.append(queue)

    def give_back(self) -> None:
        while self._held:
            self._held.pop().release()

    async def wait(self, hanging_up: "asyncio.Task[Message]") -> None:
        """Take the turn, or raise if the client hangs up or the wait is too long."""
        if not any(queue.locked() for queue in self._queues):
            await self.take()
            return
        own_queue = self._queues[0]
        patience = PATIENCE_SECONDS if own_queue.waiting < SHORT_QUEUE else IMPATIENCE_SECONDS
        taking = asyncio.create_task(self.take())
        own_queue.waiting += 1
        try:
            await asyncio.wait([taking, hanging_up], timeout=patience, return_when=asyncio.FIRST_COMPLETED)
        finally:
            own_queue.waiting -= 1
            is_refused = taking.cancel()  # False if the turn came
        if is_refused and hanging_up.done():
            raise AbandonedError
        if is_refused:
            raise BusyError("The service is busy with other requests of this kind.")


class Turns:
    """The layer that bounds every route which needs a role. `heavy_reads` is how many heavy ones run at once."""

    def __init__(self, app: ASGIApp, gate: Gate, heavy_reads: int) -> None:
        self._app = app
        self._gate = gate
        self._heavy_reads = heavy_reads
        self._queues: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or destination_of(scope).policy.role is None:
            await self._app(scope, receive, send)
            return
        work = current_work()
        work.only_reads = destination_of(scope).policy.role == "read"
        turn = _Turn(self._queues_of(scope, work))
        async with AsyncExitStack() as stack:
            body = await stack.enter_async_context(_whole_body(scope, receive))
            hanging_up = asyncio.create_task(_until_hung_up(receive, work))
            stack.callback(hanging_up.cancel)
            stack.callback(turn.give_back)

            async def receiving() -> Message:
                return await anext(body, None) or await asyncio.shield(hanging_up)

            async def sending(message: Message) -> None:
                """Send a piece of a stream outside the turn, so that a slow client keeps nobody waiting."""
                if not message.get("more_body"):
                    await send(message)
                    return
                turn.give_back()
                await send(message)
                await turn.take()

            await turn.wait(hanging_up)
            await self._gate.confirm(work.key)
            with checking(stop_if_abandoned):
                await self._app(scope, receiving, sending)

    def _queues_of(self, scope: Scope, work: Work) -> list[_Queue]:
        """The queues that a request must pass, its own first. So no caller fills one that it shares with others."""
        destination = destination_of(scope)
        caller = work.key_name or (scope.get("client") or "?")[0]
        sizes: dict[Hashable, int]
        if destination.policy.heavy:
            sizes = {("heavy", caller): self._heavy_reads, "heavy": self._heavy_reads}
        else:
            route = scope["method"], destination.name, destination.corpus
            sizes = {(route, caller): TURNS_A_ROUTE, (caller,): TURNS_A_CALLER}
        return [self._queues.setdefault(name, _Queue(size)) for name, size in sizes.items()]


@asynccontextmanager
async def _whole_body(scope: Scope, receive: Receive) -> AsyncIterator[AsyncIterator[Message]]:
    """Wait for all of a request's body, so that a slow sender holds no turn, and give its messages again."""
    file: Any
    with SpooledTemporaryFile(_BODY_BYTES_IN_MEMORY) as file:
        spool = UploadFile(file)
        has_more = scope["method"] != "GET"
        while has_more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise AbandonedError
            await spool.write(message.get("body", b""))
            has_more = message.get("more_body", False)
        yield _replayed(spool)


async def _replayed(spool: UploadFile) -> AsyncIterator[Message]:
    await spool.seek(0)
    while piece := await spool.read(_BODY_BYTES_IN_MEMORY):
        yield {"type": "http.request", "body": piece, "more_body": True}
    await spool.close()
    yield {"type": "http.request", "body": b"", "more_body": False}


async def _until_hung_up(receive: Receive, work: Work) -> Message:
    """Wait until the client is gone, and then tell the thread that works for it."""
    while (message := await receive())["type"] != "http.disconnect":
        pass
    work.is_abandoned = True
    return message
