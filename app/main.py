"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager

from fastapi import Depends, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi_offline import FastAPIOffline

from app import errors, openapi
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
from app.entries.routes import router as entries
from app.jobs.routes import router as jobs
from app.jobs.worker import working
from app.runtime import Runtime
from app.senses.routes import router as senses
from app.senses.training import TRAIN
from app.terms.routes import router as terms
from app.web.routes import router as web
from scan_core.version import __version__

JOB_KINDS = {"upload": UPLOAD, "train": TRAIN, "dater": DATER, "dates": DATES, "classifier": CLASSIFIER, "fill": FILL}


async def _refuse_nul(request: Request) -> None:
    if "\0" in request.scope["path"] or b"%00" in request.scope["query_string"]:
        raise errors.InvalidError("The URL holds a NUL character. Remove it.")


def create_app(runtime: Runtime, with_worker: bool = True) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        stack = ExitStack()
        if with_worker:
            await run_in_threadpool(stack.enter_context, working(runtime, JOB_KINDS))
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
        dependencies=[Depends(_refuse_nul)],
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.runtime = runtime

    @app.get("/healthz", tags=["Service"], summary="Check that the service is up")
    async def health() -> dict[str, str]:
        return {"status": "ok", "version": __version__}

    for router in (corpora, jobs, senses, change, dating, terms, categories, entries, charts, web):
        app.include_router(router)
    errors.install(app)
    openapi.complete(app)
    return app
