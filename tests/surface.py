"""The public surface, and what counts as breaking it.

`python -m tests.surface` records additions in `tests/promises`. It refuses to record a break.
"""

import inspect
import json
import math
from dataclasses import fields, is_dataclass
from types import SimpleNamespace

import typer

import scan_core
import sensescan
from app.cli import cli
from app.main import create_app
from app.state.settings import Settings
from tests.stored import PROMISES

_PROSE = {"description", "summary", "title", "example", "examples", "tags", "info"}
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def openapi():
    def bare(node, names=False):
        if isinstance(node, list):
            return [bare(item) for item in node]
        if isinstance(node, dict):
            return {
                key: bare(value, key == "properties" and not names)
                for key, value in node.items()
                if names or key not in _PROSE
            }
        return node

    return bare(create_app(SimpleNamespace(settings=Settings(cors_origins=[]))).openapi())


def names():
    """Each public name, with its parameters in order. An optional one ends in `=`."""
    public = {f"setting {name}": [] for name in Settings.model_fields}
    for name in scan_core.__all__:
        public |= _core_names(name, getattr(scan_core, name))
    for name in sensescan.__all__:
        public |= _client_names(f"sensescan.{name}", getattr(sensescan, name))
    return public | _command_names("sensescan", typer.main.get_command(cli))


def _core_names(name, item):
    """A function of `scan_core`, or a class with its fields and methods."""
    public = {name: _parameters(item)}
    if inspect.isclass(item):
        members = [*vars(item), *(field.name for field in (fields(item) if is_dataclass(item) else ()))]
        for member in members:
            if not member.startswith("_"):
                public[f"{name}.{member}"] = _parameters(getattr(item, member, None))
    return public


def _command_names(name, command):
    """A command with its arguments, its flags and the commands under it."""
    public = {name: []}
    for parameter in command.params:
        if parameter.param_type_name == "option":
            public |= {f"{name} {flag}": [] for flag in (*parameter.opts, *parameter.secondary_opts)}
        if parameter.param_type_name == "argument" or parameter.required:
            public[name].append(parameter.name if parameter.required else f"{parameter.name}=")
    for word, inner in getattr(command, "commands", {}).items():
        public |= _command_names(f"{name} {word}", inner)
    return public


def _spelt(parameter):
    return parameter.name if parameter.default is parameter.empty else f"{parameter.name}="


def _client_names(name, item):
    """A function of the client, or a class's own methods. Each keyword counts as a name, since its place is free."""
    if inspect.isclass(item):
        classes = [base for base in item.__mro__ if base.__module__.startswith("sensescan")]
        methods = {key: value for base in classes for key, value in vars(base).items() if key[0] != "_"}
        names = {name: []}
        for key, method in methods.items():
            names |= _client_names(f"{name}.{key}", method)
        return names
    parameters = inspect.signature(item).parameters.values() if callable(item) else ()
    by_place = [_spelt(one) for one in parameters if one.kind < one.VAR_POSITIONAL]
    return {name: by_place} | {f"{name} {one.name}": [] for one in parameters if one.kind == one.KEYWORD_ONLY}


def _parameters(item):
    if not callable(item) or (inspect.isclass(item) and issubclass(item, Exception)):
        return []
    return [_spelt(parameter) for parameter in inspect.signature(item).parameters.values()]


def broken_names(old, new):
    for name, before in old.items():
        after = new.get(name)
        kept = (
            after is not None
            and len(after) >= len(before)
            and all(b in (a, a + "=") for a, b in zip(before, after, strict=False))
        )
        if not kept or not all(added.endswith("=") for added in after[len(before) :]):
            yield name


def broken_routes(old, new):
    """The routes of the old OpenAPI document on which a client could no longer rely under the new one."""

    def resolved(schema, document):
        return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def breaks(before, after, sent):
        """Whatever a client could send must still be taken. Whatever it is sent must be what it could get before."""
        before = resolved(before, old)
        after = resolved(after, new)
        if sent and _has_another_default(before, after):
            return True
        olds = _alternatives(before)
        news = _alternatives(after)
        if len(olds) > 1 or len(news) > 1:
            if sent:
                return any(all(breaks(one, other, sent) for other in news) for one in olds)
            return any(all(breaks(one, other, sent) for one in olds) for other in news)
        was_required = set(before.get("required", ()))
        is_required = set(after.get("required", ()))
        fields_now = after.get("properties", {})
        return (
            before.get("type") != after.get("type")
            or bool(is_required - was_required if sent else was_required - is_required)
            or any(
                name not in fields_now or breaks(field, fields_now[name], sent)
                for name, field in before.get("properties", {}).items()
            )
            or ("items" in before and breaks(before["items"], after.get("items", {}), sent))
            or (sent and _takes_less(before, after))
        )

    for path, operations in old["paths"].items():
        for method, before in operations.items():
            after = new["paths"].get(path, {}).get(method)
            if (
                not after
                or breaks(_request_schema(before), _request_schema(after), sent=True)
                or breaks(_answer_schema(before), _answer_schema(after), sent=False)
            ):
                yield f"{method.upper()} {path}"


def _alternatives(schema):
    return schema.get("anyOf") or schema.get("oneOf") or [schema]


def _has_another_default(before, after):
    return "default" in before and before["default"] != after.get("default") and not isinstance(before["default"], dict)


def _takes_less(before, after):
    """Whether a value has fewer choices, another pattern or tighter bounds."""
    old_choices, new_choices = (set(schema.get("enum") or [schema.get("const")]) for schema in (before, after))
    return (
        (new_choices != {None} and not old_choices <= new_choices)
        or after.get("pattern") not in (None, before.get("pattern"))
        or any(key in after and after[key] > before.get(key, -math.inf) for key in _FLOORS)
        or any(key in after and after[key] < before.get(key, math.inf) for key in _CEILINGS)
    )


def _request_schema(operation):
    """A route's parameters and bodies, as the fields of one object."""
    parameters = operation.get("parameters", [])
    body = operation.get("requestBody", {})
    bodies = {kind: content["schema"] for kind, content in body.get("content", {}).items()}
    required = [parameter["name"] for parameter in parameters if parameter.get("required")]
    if body.get("required"):
        required += bodies
    by_name = {parameter["name"]: parameter["schema"] for parameter in parameters}
    return {"properties": by_name | bodies, "required": required}


def _answer_schema(operation):
    """A route's answers of each status and media type, as the fields of one object."""
    answers = {}
    for status, response in operation["responses"].items():
        for kind, content in response.get("content", {"": {}}).items():
            answers[f"{status} {kind}"] = content.get("schema", {})
    return {"properties": answers}


SURFACES = {"openapi": (openapi, broken_routes), "names": (names, broken_names)}


def promised(name):
    return json.loads((PROMISES / f"{name}.json").read_text())


def record():
    for name, (present, broken) in SURFACES.items():
        if (PROMISES / f"{name}.json").exists() and (breaks := list(broken(promised(name), present()))):
            raise SystemExit(f"This would break {', '.join(breaks)}.")
        (PROMISES / f"{name}.json").write_text(
            json.dumps(present(), sort_keys=True, indent=0, separators=(",", ":")) + "\n"
        )


if __name__ == "__main__":
    record()
