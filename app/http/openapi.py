"""The OpenAPI document: FastAPI's, with problems as the error shape and a real example for every route."""

from importlib.resources import files
from typing import Any

import orjson
from fastapi import FastAPI

from app.api.errors import PROBLEM_JSON, Problem

_PROBLEM = {
    "description": "An RFC 9457 problem. Its `detail` names the cause and the cure.",
    "content": {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}
_IDEMPOTENCY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Sending the same request with the same key again gives the first one's job or edit.",
    "schema": {"type": "string", "maxLength": 200},
}


def complete(app: FastAPI) -> None:
    """Have the app finish its document on first use. `python -m tests.tour` records the examples."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        if app.openapi_schema is None:
            _finish_document(generate())  # FastAPI keeps what it generates as `openapi_schema`
        return app.openapi_schema or {}

    app.openapi = openapi  # type: ignore[method-assign]


def _finish_document(document: dict[str, Any]) -> None:
    """Put problems in the place of FastAPI's errors, and add the keys and the examples."""
    schemas = document["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    schemas["Problem"] = Problem.model_json_schema()
    document["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{}, {"key": []}]  # a service with no keys needs none from its owner
    examples = orjson.loads(files(__package__).joinpath("examples.json").read_bytes())
    for operations in document["paths"].values():
        for operation in operations.values():
            operation["responses"].pop("422", None)
            _illustrate(operation, examples.get(operation["operationId"], {}))
            if "202" in operation["responses"] or operation["operationId"] == "make_edit":  # a job, or an edit
                operation.setdefault("parameters", []).append(_IDEMPOTENCY)
            operation["responses"] |= {"4XX": _PROBLEM, "5XX": _PROBLEM}


def _illustrate(operation: dict[str, Any], example: dict[str, Any]) -> None:
    """Add a recorded call to an operation, as the examples of its parameters, its request and its response."""
    for parameter in operation.get("parameters", []):
        if parameter["name"] in example.get("parameters", {}):
            parameter["example"] = example["parameters"][parameter["name"]]
    bodies = {
        "request": operation.get("requestBody", {}),
        "response": next(iter(operation["responses"].values())),
    }
    for name, body in bodies.items():
        if name in example and "application/json" in body.get("content", {}):
            body["content"]["application/json"]["example"] = example[name]
