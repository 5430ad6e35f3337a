"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from fastapi import Depends, FastAPI
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from starlette.routing import BaseRoute

from app.access.gate import Gate
from app.access.routes import router as service
from app.api import errors
from app.categories.routes import router as categories
from app.categories.service import FILL
from app.categories.training import CLASSIFIER
from app.change.routes import router as change
from app.charts.routes import router as charts
from app.corpora.routes import router as corpora
from app.corpora.uploads import UPLOAD
from app.dating.files import DATES
from app.dating.routes import router as dating
from app.dating.training import DATER
from app.entries.drafting import DRAFT
from app.entries.routes import router as entries
from app.entries.sense_routes import router as word_senses
from app.entries.training import TRAIN
from app.http import openapi
from app.http.etags import ETags
from app.http.front import Front
from app.http.monitoring import Metrics
from app.http.monitoring import router as monitoring
from app.http.parameters import refuse_unknown_parameters
from app.http.routing import Routing
from app.http.turns import Turns
from app.inventories.routes import router as inventories
from app.jobs.routes import router as jobs
from app.jobs.worker import UPKEEP_SECONDS, Chores, working
from app.senses.routes import router as senses
from app.state.runtime import Runtime
from app.surveys.job import SURVEY
from app.surveys.routes import router as surveys
from app.terms.collocate_routes import router as collocates
from app.terms.routes import router as terms
from app.upkeep.housekeeping import keeping_house
from app.upkeep.pruning import clear_leftovers
from app.upkeep.reindexing import REINDEX, queue_reindexing
from app.watching.refresh import LOOK_SECONDS, REFRESH, queue_due_refreshes
from app.watching.routes import router as watching
from app.web.routes import router as web
from scan_core.version import __version__

JOB_KINDS = {
    "upload": UPLOAD,
    "reindex": REINDEX,
    "train": TRAIN,
    "refresh": REFRESH,
    "survey": SURVEY,
    "dater": DATER,
    "dates": DATES,
    "classifier": CLASSIFIER,
    "fill": FILL,
    "definitions": DRAFT,
}
# The routers under /v1, in the order in which their paths are tried and documented.
_DOMAIN_ROUTERS = (
    corpora,
    jobs,
    senses,
    word_senses,
    change,
    surveys,
    watching,
    dating,
    terms,
    collocates,
    categories,
    entries,
    inventories,
    charts,
    service,
)


def upkeep(runtime: Runtime) -> None:
    """What each worker does when it starts, and every minute."""
    clear_leftovers(runtime)
    queue_reindexing(runtime)


CHORES: Chores = {upkeep: UPKEEP_SECONDS, queue_due_refreshes: LOOK_SECONDS}


def create_app(
    runtime: Runtime, with_worker: bool = True, on_loopback: bool = True, owner_key: str | None = None
) -> FastAPI:
    """The API and the workbench.

    `on_loopback` says that only this machine can reach them. `owner_key` opens them while there is no other key.
    """

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        stack = ExitStack()
        stack.enter_context(keeping_house(runtime))
        if with_worker:
            await run_in_threadpool(stack.enter_context, working(runtime, JOB_KINDS, CHORES))
        yield
        await run_in_threadpool(stack.close)

    app = FastAPIOffline(
        title="sensescan",
        summary="How words changed their meanings.",
        version=__version__,
        lifespan=lifespan,
        redoc_url=None,
        static_url="/docs/static",
        swagger_ui_parameters={"validatorUrl": None},
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.runtime = runtime
    app.state.metrics = Metrics()
    routing = _add_routes(app)
    _add_layers(app, runtime, routing, Gate(runtime, on_loopback, owner_key))
    errors.install(app)
    openapi.complete(app)
    return app


def declared_routes() -> list[BaseRoute]:
    """The service's own routes, in the order in which they are tried. The endpoint of each has a `policy`."""
    return [route for router in (monitoring, *_DOMAIN_ROUTERS, web) for route in router.routes]


def _add_routes(app: FastAPI) -> Routing:
    """Add all routes, and give the table in which the outermost layer finds their policies."""
    routing = Routing(public=list(app.routes), declared=declared_routes())
    app.include_router(monitoring)
    for router in _DOMAIN_ROUTERS:
        app.include_router(router, dependencies=[Depends(refuse_unknown_parameters)])
    app.include_router(web)
    return routing


def _add_layers(app: FastAPI, runtime: Runtime, routing: Routing, gate: Gate) -> None:
    """Put the layers around the routes. The last one added is the outermost."""
    settings = runtime.settings
    app.add_middleware(Turns, gate=gate, heavy_reads=settings.heavy_reads)
    app.add_middleware(ETags, runtime=runtime)
    app.add_middleware(Front, settings=settings, routing=routing, gate=gate, metrics=app.state.metrics)
    if origins := settings.cors_origins:
        exposed = ["Content-Disposition", "ETag", "Location", "Retry-After", "X-Request-ID"]
        app.add_middleware(CORSMiddleware, origins, allow_methods=["*"], allow_headers=["*"], expose_headers=exposed)
