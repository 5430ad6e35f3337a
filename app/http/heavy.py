"""Heavy reads take turns, so that health checks and light reads always find a thread and a core."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.errors import BusyError
from app.api.work import AbandonedError, current_work
from app.http.routing import destination_of

PATIENCE_SECONDS = 30.0  # how long a request waits for its turn
SHORT_QUEUE = 8  # a request that finds more waiting than this has far less patience
IMPATIENCE_SECONDS = 2.0


class HeavyReads:
    def __init__(self, app: ASGIApp, at_once: int) -> None:
        self._app = app
        self._turns = asyncio.Semaphore(at_once)
        self._waiting = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not destination_of(scope).policy.heavy:
            return await self._app(scope, receive, send)
        hanging_up = asyncio.create_task(_until_hung_up(receive))
        has_turn = False

        async def receiving() -> Message:
            return await asyncio.shield(hanging_up)

        async def sending(message: Message) -> None:
            """Send a piece of a stream outside the turn, and take a new one, so a slow client keeps nobody waiting."""
            nonlocal has_turn
            if not message.get("more_body"):
                await send(message)
                return
            self._turns.release()
            has_turn = False
            await send(message)
            has_turn = await self._turns.acquire()

        try:
            await self._wait_for_turn(hanging_up)
            has_turn = True
            await self._app(scope, receiving, sending)
        finally:
            hanging_up.cancel()
            if has_turn:
                self._turns.release()

    async def _wait_for_turn(self, hanging_up: "asyncio.Task[Message]") -> None:
        """Take a turn, or raise if the client hangs up or the wait is too long."""
        patience = PATIENCE_SECONDS if self._waiting < SHORT_QUEUE else IMPATIENCE_SECONDS
        turn = asyncio.create_task(self._turns.acquire())
        self._waiting += 1
        try:
            await asyncio.wait([turn, hanging_up], timeout=patience, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._waiting -= 1
            is_refused = turn.cancel()  # False if the turn came
        if is_refused and hanging_up.done():
            raise AbandonedError
        if is_refused:
            raise BusyError("The service is busy with other heavy reads.")


async def _until_hung_up(receive: Receive) -> Message:
    """Wait until the client is gone, and then tell the thread that works for it."""
    while (message := await receive())["type"] != "http.disconnect":
        pass
    current_work().is_abandoned = True
    return message
