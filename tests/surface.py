"""The public surface, and what counts as breaking it.

`python -m tests.surface` records additions in `tests/promises`. It refuses to record a break.
"""

import inspect
import json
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
_FLOORS, _CEILINGS = (
    ("minimum", "exclusiveMinimum", "minLength", "minItems"),
    ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"),
)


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
    found = {f"setting {name}": [] for name in Settings.model_fields}
    for name in scan_core.__all__:
        found[name] = _parameters(item := getattr(scan_core, name))
        if inspect.isclass(item):
            members = [*vars(item), *(own.name for own in (fields(item) if is_dataclass(item) else ()))]
            found |= {f"{name}.{own}": _parameters(getattr(item, own, None)) for own in members if own[0] != "_"}
    for name in sensescan.__all__:
        found |= _client_names(f"sensescan.{name}", getattr(sensescan, name))
    commands = [("sensescan", typer.main.get_command(cli))]
    for name, command in commands:
        commands += [(f"{name} {own}", inner) for own, inner in getattr(command, "commands", {}).items()]
        flags = {
            flag
            for own in command.params
            if own.param_type_name == "option"
            for flag in (*own.opts, *own.secondary_opts)
        }
        found |= {f"{name} {flag}": [] for flag in flags}
        found[name] = [
            own.name + "=" * (not own.required)
            for own in command.params
            if own.param_type_name == "argument" or own.required
        ]
    return found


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
    by_place = [one.name + "=" * (one.default is not one.empty) for one in parameters if one.kind < one.VAR_POSITIONAL]
    return {name: by_place} | {f"{name} {one.name}": [] for one in parameters if one.kind == one.KEYWORD_ONLY}


def _parameters(item):
    if not callable(item) or (inspect.isclass(item) and issubclass(item, Exception)):
        return []
    return [own.name + "=" * (own.default is not own.empty) for own in inspect.signature(item).parameters.values()]


def broken_names(old, new):
    for name, before in old.items():
        after = new.get(name)
        kept = (
            after is not None
            and len(after) >= len(before)
            and all(b in (a, a + "=") for a, b in zip(before, after, strict=False))
        )
        if not kept or not all(own.endswith("=") for own in after[len(before) :]):
            yield name


def broken_routes(old, new):
    def resolved(schema, document):
        return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def breaks(before, after, sent):
        """Whatever a client could send must still be taken. Whatever it is sent must be what it could get before."""
        before, after = resolved(before, old), resolved(after, new)
        olds, news = (own.get("anyOf") or own.get("oneOf") or [own] for own in (before, after))
        if (
            sent
            and "default" in before
            and before["default"] != after.get("default")
            and not isinstance(before["default"], dict)
        ):
            return True
        if len(olds) > 1 or len(news) > 1:
            pairs = [[(a, b) for b in news] for a in olds] if sent else [[(a, b) for a in olds] for b in news]
            return any(all(breaks(a, b, sent) for a, b in group) for group in pairs)
        required, fields_now = (set(own.get("required", ())) for own in (before, after)), after.get("properties", {})
        was_required, is_required = required
        values = [set(own.get("enum") or [own.get("const")]) for own in (before, after)]
        return (
            before.get("type") != after.get("type")
            or bool(is_required - was_required if sent else was_required - is_required)
            or any(
                name not in fields_now or breaks(own, fields_now[name], sent)
                for name, own in before.get("properties", {}).items()
            )
            or ("items" in before and breaks(before["items"], after.get("items", {}), sent))
            or (sent and values[1] != {None} and not values[0] <= values[1])
            or (sent and after.get("pattern") not in (None, before.get("pattern")))
            or (sent and any(key in after and after[key] > before.get(key, -1e99) for key in _FLOORS))
            or (sent and any(key in after and after[key] < before.get(key, 1e99) for key in _CEILINGS))
        )

    def as_object(operation):
        parameters = operation.get("parameters", [])
        bodies = {kind: own["schema"] for kind, own in operation.get("requestBody", {}).get("content", {}).items()}
        required = [own["name"] for own in parameters if own.get("required")]
        required += list(bodies) * operation.get("requestBody", {}).get("required", False)
        return {"properties": {own["name"]: own["schema"] for own in parameters} | bodies, "required": required}

    def answers(operation):
        kinds = ((status, own.get("content", {"": {}})) for status, own in operation["responses"].items())
        return {
            "properties": {
                f"{status} {kind}": own.get("schema", {}) for status, content in kinds for kind, own in content.items()
            }
        }

    for path, operations in old["paths"].items():
        for method, before in operations.items():
            after = new["paths"].get(path, {}).get(method)
            if (
                not after
                or breaks(as_object(before), as_object(after), True)
                or breaks(answers(before), answers(after), False)
            ):
                yield f"{method.upper()} {path}"


SURFACES = {"openapi": (openapi, broken_routes), "names": (names, broken_names)}


def promised(name):
    return json.loads((PROMISES / f"{name}.json").read_text())


def record():
    for name, (present, broken) in SURFACES.items():
        if (PROMISES / f"{name}.json").exists() and (found := list(broken(promised(name), present()))):
            raise SystemExit(f"This would break {', '.join(found)}.")
        (PROMISES / f"{name}.json").write_text(
            json.dumps(present(), sort_keys=True, indent=0, separators=(",", ":")) + "\n"
        )


if __name__ == "__main__":
    record()
