"""Refusing a query parameter that a route does not know, so that a misspelt filter cannot pass unnoticed."""

from functools import lru_cache

from fastapi import FastAPI, Request

from app.api.errors import InvalidError


async def refuse_unknown_parameters(request: Request) -> None:
    if not request.scope["query_string"]:
        return
    known = _query_parameters(request.app, request.scope["route"].name)
    if unknown := [name for name in request.query_params if name not in known]:
        takes = f"It takes {', '.join(known)}." if known else "It takes none."
        raise InvalidError(f"This route has no query parameter {unknown[0][:50]!r}. {takes}")


@lru_cache(maxsize=1024)
def _query_parameters(app: FastAPI, operation_id: str) -> list[str]:
    """The names of a route's query parameters, as the OpenAPI document lists them."""
    paths = app.openapi()["paths"].values()
    operations = {operation["operationId"]: operation for path in paths for operation in path.values()}
    parameters = operations[operation_id].get("parameters", [])
    return [parameter["name"] for parameter in parameters if parameter["in"] == "query"]
