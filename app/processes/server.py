"""The two kinds of process: the API with its worker, and a worker alone."""

import asyncio
import ipaddress
import os
import signal
import sys
import threading
from contextlib import closing, nullcontext
from typing import Any

import uvicorn
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from app.access.keys import list_keys, owner_key
from app.access.peers import Peer
from app.api.errors import ApiError, log
from app.jobs.worker import working
from app.main import CHORES, JOB_KINDS, create_app
from app.processes import demo, logs
from app.state.runtime import Runtime, open_runtime
from app.upkeep.housekeeping import keeping_house
from sensescan._owner_keys import announcing, link_to

_GRACE_SECONDS = 3


def serve(host: str, port: int, with_demo: bool, with_worker: bool, allow_open: bool, root_path: str | None) -> None:
    """Run the API until the process is told to stop. A flag that is not set leaves its setting to the environment."""
    on_loopback = _is_loopback(host)
    flags = {"allow_open": allow_open, "root_path": root_path}
    overrides = {name: value for name, value in flags.items() if value}
    with closing(open_runtime(**overrides)) as runtime:
        if not (on_loopback or runtime.settings.allow_open or list_keys(runtime.db)):
            raise SystemExit(
                f"Anybody who can reach {host} could read and delete everything. Create a key first, with "
                "`sensescan keys create NAME --role admin`, or say outright that it may be open, with --allow-open."
            )
        logs.configure(runtime.settings)
        key = owner_key(runtime.shelf.folder) if on_loopback and not list_keys(runtime.db) else None
        config = uvicorn.Config(
            create_app(runtime, with_worker, on_loopback, key),
            host,
            port,
            http=_connection_with_peer,  # type: ignore[arg-type]
            access_log=False,
            log_config=None,
            timeout_graceful_shutdown=runtime.settings.drain_seconds,
        )
        signal.signal(signal.SIGTERM, lambda *_: None)  # uvicorn raises it again after draining
        _Server(config, runtime, key, with_demo).run()
    _exit_soon()


def _connection_with_peer(app_state: dict[str, Any], **options: Any) -> asyncio.Protocol:
    """uvicorn's handler of one connection, whose requests all share one `Peer`."""
    return AutoHTTPProtocol(app_state=app_state | {"peer": Peer()}, **options)  # type: ignore[call-arg]


class _Server(uvicorn.Server):
    """A server that, for as long as it has its port, lets its owner's clients find their key."""

    def __init__(self, config: uvicorn.Config, runtime: Runtime, key: str | None, with_demo: bool) -> None:
        super().__init__(config)
        self._runtime = runtime
        self._key = key
        self._with_demo = with_demo
        self._url = _url_of(config.host, config.port)

    async def main_loop(self) -> None:
        with announcing(self._url, self._key) if self._key else nullcontext():
            log.info("Serving at %s", self._url)
            if self._key and sys.stderr.isatty():  # a log may be read by others
                print(f"If the workbench asks for a key, open {link_to(self._url, self._key)}", file=sys.stderr)
            if self._with_demo:
                threading.Thread(target=self._prepare_demo, daemon=True).start()
            await super().main_loop()

    def _prepare_demo(self) -> None:
        try:
            demo.prepare(self._runtime, self._url)
        except ApiError as error:
            log.error("%s", error)


def work() -> None:
    """Run a worker until the process is told to stop."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    with closing(open_runtime()) as runtime:
        logs.configure(runtime.settings)
        with keeping_house(runtime), working(runtime, JOB_KINDS, CHORES):
            log.info("The worker is ready, with %d threads.", runtime.settings.threads)
            stop.wait()
    _exit_soon()


def _exit_soon() -> None:
    """End the process even if a part that was handed back cannot stop, as in a download. Python would wait for it."""
    timer = threading.Timer(_GRACE_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


def _url_of(host: str, port: int) -> str:
    """The address at which a browser on this machine finds the service."""
    if host in ("0.0.0.0", "::"):
        host = "127.0.0.1"
    elif ":" in host:  # IPv6
        host = f"[{host}]"
    return f"http://{host}:{port}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
