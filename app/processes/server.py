"""The two kinds of process: the API with its worker, and a worker alone."""

import ipaddress
import signal
import threading
import time
from contextlib import closing

import uvicorn

from app.access.keys import list_keys
from app.api.errors import ApiError, log
from app.jobs.worker import working
from app.main import JOB_KINDS, create_app
from app.processes import demo, logs
from app.state.runtime import Runtime, open_runtime
from app.upkeep.housekeeping import keeping_house
from app.upkeep.pruning import clear_leftovers

_START_POLL_SECONDS = 0.05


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
        app = create_app(runtime, with_worker, on_loopback)
        drain = runtime.settings.drain_seconds
        config = uvicorn.Config(app, host, port, access_log=False, log_config=None, timeout_graceful_shutdown=drain)
        server = uvicorn.Server(config)
        url = _url_of(host, port)
        threading.Thread(target=_greet, args=(server, runtime, url, with_demo), daemon=True).start()
        signal.signal(signal.SIGTERM, lambda *_: None)  # uvicorn raises it again after draining
        server.run()


def work() -> None:
    """Run a worker until the process is told to stop."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    with closing(open_runtime()) as runtime:
        logs.configure(runtime.settings)
        with keeping_house(runtime), working(runtime, JOB_KINDS, clear_leftovers):
            log.info("The worker is ready, with %d threads.", runtime.settings.threads)
            stop.wait()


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


def _greet(server: uvicorn.Server, runtime: Runtime, url: str, with_demo: bool) -> None:
    """Once the server listens, log its address, and prepare the demo if it is wanted."""
    while not server.started:
        time.sleep(_START_POLL_SECONDS)
    log.info("Serving at %s", url)
    try:
        if with_demo:
            demo.prepare(runtime, url)
    except ApiError as error:
        log.error("%s", error)
