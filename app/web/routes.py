from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from app.api import policy

router = APIRouter(include_in_schema=False)
_FOLDER = Path(__file__).parent / "static"
_FILES = StaticFiles(directory=_FOLDER)
# Vega sets styles inline. Scripts come only from here, and nothing is evaluated.
_CONTENT_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"


@router.get("/")
@policy.PUBLIC
def page() -> Response:
    return FileResponse(_FOLDER / "index.html", headers={"Content-Security-Policy": _CONTENT_POLICY})


@router.get("/static/vega.js")
@policy.PUBLIC
def vega() -> Response:
    return Response(_vega_bundle(), media_type="text/javascript", headers={"Cache-Control": "max-age=86400"})


@router.get("/static/{path:path}")
@policy.PUBLIC
async def static(request: Request, path: str) -> Response:
    response = await _FILES.get_response(path, request.scope)
    response.headers["Cache-Control"] = "no-cache"
    return response


@cache
def _vega_bundle() -> str:
    import vl_convert

    return vl_convert.javascript_bundle()  # type: ignore[call-arg]
