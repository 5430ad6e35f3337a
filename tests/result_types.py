"""The static types of the client's answers. `python -m tests.result_types` writes them from the OpenAPI document."""

import keyword
from pathlib import Path
from types import SimpleNamespace

from app.corpora.schemas import UploadReport
from app.main import create_app
from app.state.settings import Settings

FILE = Path(__file__).parents[1] / "sensescan/_fields.py"
_HEAD = '''"""The fields of each answer, for editors and type checkers. Written by `python -m tests.result_types`."""

from __future__ import annotations

from typing import Any

from sensescan.results import Record
'''
_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def source():
    """The text of the module: a class for each schema that a successful answer can hold."""
    document = create_app(SimpleNamespace(settings=Settings())).openapi()
    schemas = document["components"]["schemas"]
    schemas["UploadReport"] = UploadReport.model_json_schema()  # a job's result, which the document leaves open
    responses = [
        response
        for operations in document["paths"].values()
        for operation in operations.values()
        for status, response in operation["responses"].items()
        if status.startswith("2")
    ]
    names = _reachable(responses, schemas) | {"UploadReport"}
    return "\n\n".join([_HEAD, *(_class(name, schemas[name]) for name in sorted(names) if not _is_page(schemas[name]))])


def _is_page(schema):
    return "items" in schema["properties"]  # the client gives it as a Table


def _reachable(node, schemas):
    """The names of the schemas to which a part of the document refers, at any depth."""
    if isinstance(node, list):
        return {name for child in node for name in _reachable(child, schemas)}
    if not isinstance(node, dict):
        return set()
    if "$ref" in node:
        name = _annotation(node)
        return {name} | _reachable(schemas[name], schemas)
    return _reachable(list(node.values()), schemas)


def _class(name, schema):
    """A class with a schema's fields. One such as `values`, which a dictionary has as a method, is no attribute."""
    lines = [
        f"    {field}: {_annotation(value)}\n"
        for field, value in sorted(schema["properties"].items())
        if not hasattr(dict, field) and not keyword.iskeyword(field)
    ]
    return f"class {name}(Record):\n{''.join(lines)}"


def _annotation(schema):
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(dict.fromkeys(map(_annotation, schema["anyOf"])))
    if schema.get("type") == "array":
        return f"list[{_annotation(schema.get('items', {}))}]"
    if schema.get("type") == "object":
        return "Record"
    return _SCALARS.get(schema.get("type"), "Any")


if __name__ == "__main__":
    FILE.write_text(source())
