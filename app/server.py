"""The two kinds of process: the API with its worker, and a worker alone."""

import logging
import signal
import threading
import time
from contextlib import closing

import pydantic
import sqlalchemy as sa
import uvicorn

from app import demo
from app.errors import ApiError, log
from app.jobs.worker import working
from app.main import JOB_KINDS, create_app
from app.runtime import Runtime
from app.settings import Settings


def open_runtime() -> Runtime:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    log.setLevel(logging.INFO)
    try:
        return Runtime.open(Settings())
    except pydantic.ValidationError as error:
        causes = (f"SENSESCAN_{str(item['loc'][0]).upper()}: {item['msg']}" for item in error.errors())
        raise SystemExit("; ".join(causes)) from error
    except (sa.exc.SQLAlchemyError, OSError) as error:
        cause = getattr(error, "orig", error)
        raise SystemExit(f"The database cannot be opened: {cause}\nCheck SENSESCAN_DATABASE_URL.") from error


def serve(host: str, port: int, with_demo: bool) -> None:
    with closing(open_runtime()) as runtime:
        server = uvicorn.Server(uvicorn.Config(create_app(runtime), host, port, access_log=False))
        if with_demo:
            url = f"http://{'127.0.0.1' if host in ('0.0.0.0', '::') else host}:{port}"
            threading.Thread(target=_run_demo, args=(server, runtime, url), daemon=True).start()
        server.run()


def work() -> None:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    with closing(open_runtime()) as runtime, working(runtime, JOB_KINDS):
        log.info("The worker is ready, with %d threads.", runtime.settings.threads)
        stop.wait()


def _run_demo(server: uvicorn.Server, runtime: Runtime, url: str) -> None:
    while not server.started:
        time.sleep(0.05)
    try:
        demo.prepare(runtime, url)
    except ApiError as error:
        log.error("%s", error)
