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


def serve(host: str, port: int, with_demo: bool, with_worker: bool, allow_open: bool, root_path: str | None) -> None:
    on_loopback = _is_loopback(host)
    flags = {"allow_open": allow_open, "root_path": root_path}
    with closing(open_runtime(**{name: value for name, value in flags.items() if value})) as runtime:
        if not (on_loopback or runtime.settings.allow_open or list_keys(runtime.db)):
            raise SystemExit(
                f"Anybody who can reach {host} could read and delete everything. Create a key first, with "
                "`sensescan keys create NAME --role admin`, or say outright that it may be open, with --allow-open."
            )
        logs.configure(runtime.settings)
        app, drain = create_app(runtime, with_worker, on_loopback), runtime.settings.drain_seconds
        config = uvicorn.Config(app, host, port, access_log=False, log_config=None, timeout_graceful_shutdown=drain)
        server, shown = uvicorn.Server(config), "127.0.0.1" if host in ("0.0.0.0", "::") else host
        url = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
        threading.Thread(target=_greet, args=(server, runtime, url, with_demo), daemon=True).start()
        signal.signal(signal.SIGTERM, lambda *_: None)  # uvicorn raises it again after draining
        server.run()


def work() -> None:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    with closing(open_runtime()) as runtime:
        logs.configure(runtime.settings)
        with keeping_house(runtime), working(runtime, JOB_KINDS, clear_leftovers):
            log.info("The worker is ready, with %d threads.", runtime.settings.threads)
            stop.wait()


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _greet(server: uvicorn.Server, runtime: Runtime, url: str, with_demo: bool) -> None:
    while not server.started:
        time.sleep(0.05)
    log.info("Serving at %s", url)
    try:
        if with_demo:
            demo.prepare(runtime, url)
    except ApiError as error:
        log.error("%s", error)
