"""Refusing a query parameter that a route does not know, so that a misspelt filter cannot pass unnoticed."""

from functools import lru_cache

from fastapi import FastAPI, Request

from app.api.errors import InvalidError


async def refuse_unknown_parameters(request: Request) -> None:
    if not request.scope["query_string"]:
        return
    known = _known(request.app, request.scope["route"].name)
    if unknown := [name for name in request.query_params if name not in known]:
        takes = f"It takes {', '.join(known)}." if known else "It takes none."
        raise InvalidError(f"This route has no query parameter {unknown[0][:50]!r}. {takes}")


@lru_cache(maxsize=1024)
def _known(app: FastAPI, operation_id: str) -> list[str]:
    operations = (own for path in app.openapi()["paths"].values() for own in path.values())
    parameters = next(own for own in operations if own["operationId"] == operation_id).get("parameters", [])
    return [parameter["name"] for parameter in parameters if parameter["in"] == "query"]
