"""The client's arguments: each is named and explained, and together they are those of the API."""

import email
import inspect
import json
import pydoc
import re
from collections import defaultdict
from contextlib import chdir
from dataclasses import is_dataclass
from functools import cache
from itertools import product
from pathlib import Path
from types import SimpleNamespace
from typing import Literal, get_args, get_origin, get_type_hints

import httpx
import pytest
from starlette.routing import compile_path

import scan_core
import sensescan
from app.main import create_app
from app.state.settings import Settings
from sensescan._help import explanations

CALLS = {"connect": sensescan.connect} | {
    f"{owner.__name__}.{name}": method
    for owner in (sensescan.Service, sensescan.Corpus, sensescan.Timeline, sensescan.Frequency, sensescan.Table)
    for name, method in inspect.getmembers(owner, inspect.isfunction)
    if not name.startswith("_")
}
NOTEBOOK = {
    f"scan_core.{call.__qualname__}": call
    for call in [*map(vars(scan_core).get, scan_core.__all__), scan_core.Dater.date, scan_core.Classifier.predict]
    if getattr(call, "__module__", "").startswith("scan_core.notebook") and not is_dataclass(call)
}
# The names of these are the user's own: those of a document's fields, and of the parameters of any route.
OPEN_ENDED = {"Corpus.replace_document": "own_fields", "Service.request": "query"}
# `service.request` reaches these, but for those that take a file or give no JSON.
WITHOUT_A_CALL = {
    "POST ~/documents": "`add` sends rows as a file",
    "POST ~/files/rejections": "`preview` lists rejected rows",
    "POST /v1/files/rejections": "likewise",
    "GET ~/daters": "`dater` gives the only one",
    "POST ~/dates/chart": "`date` gives the distribution that it draws",
}
NOT_SENT = {
    "GET ~/frequency/chart": {"form", "interval_years"},  # `exact` and `interval` say the same of one term
    "PUT ~/documents/{id}": {"id"},  # the path has it
}
THE_CLIENTS_OWN = ("limit", "language", "format")  # their defaults: all rows, "English", and the file's name
# The arguments that lead a call to another route.
SWITCHES = {
    "Corpus.fields": [{"field": "genre"}],
    "Corpus.models": [{"word": "mouse"}],
    "Corpus.collocates": [{"by_period": True}],
    "Corpus.survey_words": [{"table": table} for table in ("converted", "new", "vanished")],
}

USE = {"document": "d", "start": 0}
# A value for each argument that cannot be just a string.
VALUES = {
    "data": [{"text": "A mouse."}],
    "documents": [{"text": "A mouse."}],
    "use": USE,
    "uses": [USE],
    "senses": [{"id": "1"}],
    "seen": {"model": "seen", "version": 7},
    "where": {"genre": "news"},
    "limit": 7,
    "language": "de",
    "file": "a.csv",
}
# One answer that has whatever the client reads in any.
LISTS = {name: [] for name in ("warnings", "rejected", "skipped", "replaced", "unchanged", "periods", "uses")}
RESULT = LISTS | {"id": "id", "models": [{}], "reason": None}
ANSWER = RESULT | {"items": [RESULT], "next": None, "status": "succeeded", "kind": "train", "result": RESULT}
ANSWER |= {"model": "m", "version": 0, "needs_training": None, "interval": "1y", "language": "de"}


def arguments_of(call):
    return {name: argument for name, argument in inspect.signature(call).parameters.items() if name != "self"}


@cache
def document():
    return create_app(SimpleNamespace(settings=Settings())).openapi()


def alternatives(schema):
    """The plain schemas that a schema allows."""
    if "$ref" in schema:
        return alternatives(document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    choices = schema.get("anyOf") or schema.get("oneOf")
    return [plain for choice in choices for plain in alternatives(choice)] if choices else [schema]


@cache
def routes():
    """For each route, the schemas of its query parameters and of its body's fields, by their names."""
    found = {}
    for path, operations in document()["paths"].items():
        for method, operation in operations.items():
            fields = found[f"{method.upper()} {path.replace('/v1/corpora/{corpus}', '~')}"] = defaultdict(list)
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "query":
                    fields[parameter["name"]].append(parameter["schema"])
            for content in operation.get("requestBody", {}).get("content", {}).values():
                for body in alternatives(content["schema"]):
                    for name, schema in body.get("properties", {}).items():
                        fields[name].append(schema)
    return {route: dict(fields) for route, fields in found.items()}


def route_of(request):
    sent = f"{request.method} {request.url.path}".replace("/v1/corpora/name", "~")
    return next(route for route in sorted(routes()) if compile_path(f"/{route}")[0].match(f"/{sent}"))


def fields_of(request):
    kind = request.headers.get("Content-Type", "")
    if kind.startswith("multipart"):
        parts = email.message_from_bytes(f"Content-Type: {kind}\n\n".encode() + request.read()).get_payload()
        body = {part.get_param("name", header="Content-Disposition"): part.get_payload() for part in parts}
    else:
        body = json.loads(request.read() or "{}")
    return dict(request.url.params) | body


def choices_in(annotation):
    """The strings or numbers that the `Literal`s in a type allow."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for part in get_args(annotation) for choice in choices_in(part)]


def values_for(call, name):
    annotation = get_type_hints(call)[name]
    if bool in (annotation, *get_args(annotation)):
        return [True, False]
    return [*([VALUES[name]] if name in VALUES else []), *choices_in(annotation)] or [name]


def trial_of(name, service, sent):
    """The requests of a call with only what it needs, under None, and with each value of each argument."""
    call = CALLS[name]
    owner = service if name.startswith("Service") else sensescan.Corpus(service._connection, "name")
    named = {key: each for key, each in arguments_of(call).items() if each.kind != each.VAR_KEYWORD}
    needed = {key: values_for(call, key)[0] for key, each in named.items() if each.default is each.empty}
    changes = {None: [{}]} | {key: [{key: value} for value in values_for(call, key)] for key in named}
    trial = {}
    for key, variants in changes.items():
        for change, switch in product(variants, [{}, *(SWITCHES.get(name, ()) if key else ())]):
            Path(VALUES["file"]).write_text("text\nA mouse.\n")
            result = call(owner, **needed | switch | change)
            if isinstance(result, sensescan.Timeline | sensescan.Frequency):
                result._repr_svg_()
        trial[key] = [(route_of(request), fields_of(request)) for request in sent]
        sent.clear()
    return trial


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    sent = []

    def answer(request):
        sent.append(request)
        return httpx.Response(200, json=ANSWER)

    names = {name for name in CALLS if name.startswith(("Service", "Corpus"))} - {"Service.request", "Service.close"}
    with (
        chdir(tmp_path_factory.mktemp("files")),
        sensescan.connect("http://127.0.0.1", "key", progress=False) as service,
    ):
        service._connection._http = httpx.Client(transport=httpx.MockTransport(answer))
        return {name: trial_of(name, service, sent) for name in sorted(names)}


def sent_by(trial):
    return [request for requests in trial.values() for request in requests]


def test_no_call_takes_arguments_without_naming_them():
    unnamed = {
        name: argument.name
        for name, call in (CALLS | NOTEBOOK).items()
        for argument in arguments_of(call).values()
        if argument.kind in (argument.VAR_KEYWORD, argument.VAR_POSITIONAL)
    }
    assert unnamed == OPEN_ENDED


@pytest.mark.parametrize("name", CALLS | NOTEBOOK)
def test_help_explains_each_argument_and_no_other(name):
    call = (CALLS | NOTEBOOK)[name]
    shown = pydoc.getdoc(call)
    assert shown
    assert list(explanations(shown)) == list(arguments_of(call))


@pytest.mark.parametrize("name", CALLS)
def test_help_names_each_choice(name):
    explained = explanations(text := inspect.getdoc(CALLS[name]))
    hints = get_type_hints(CALLS[name], localns={"pd": SimpleNamespace(DataFrame=object)})
    told_elsewhere = {"action": text, "order": inspect.getdoc(sensescan.Corpus.uses) if "export" in name else ""}
    for argument, explanation in explained.items():
        told = explanation + told_elsewhere.get(argument, "")
        assert [choice for choice in choices_in(hints[argument]) if json.dumps(choice) not in told] == [], argument


def test_all_that_a_route_takes_can_be_given(trials):
    missing = {route: set(fields) - NOT_SENT.get(route, set()) for route, fields in routes().items()}
    for trial in trials.values():
        for route, fields in sent_by(trial):
            missing[route] -= set(fields)
    assert {route: fields for route, fields in missing.items() if fields and route not in WITHOUT_A_CALL} == {}


def test_a_call_sends_only_what_its_routes_take(trials):
    for name, trial in trials.items():
        taken = {field for route, _ in sent_by(trial) for field in routes()[route]}
        if name not in OPEN_ENDED:
            assert {field for _, fields in sent_by(trial) for field in fields} - taken == set(), name


def test_request_can_give_any_query_parameter():
    queries = [operation.get("parameters", ()) for path in document()["paths"].values() for operation in path.values()]
    assert {parameter["name"] for query in queries for parameter in query}.isdisjoint({"method", "path", "body"})


def test_each_optional_argument_reaches_the_service(trials):
    idle = {
        f"{name}({argument})"
        for name, trial in trials.items()
        for argument, each in arguments_of(CALLS[name]).items()
        if each.default is not each.empty and all(request in trial[None] for request in trial[argument])
    }
    # A preview takes whatever `add` takes, and a language is sent only for a corpus that is not there yet.
    assert idle == {"Corpus.preview(skip_invalid)", "Service.preview(skip_invalid)", "Service.upload(language)"}


def test_upload_takes_all_that_add_takes():
    assert set(arguments_of(sensescan.Corpus.add)) <= set(arguments_of(sensescan.Service.upload))


def fields_and_arguments(trials):
    """Each argument that is sent under its own name: its call's name, its own, and its schemas in the API."""
    for name, trial in trials.items():
        for argument in filter(None, trial):
            changed = [route for route, fields in trial[argument] if (route, fields) not in trial[None]]
            reached = changed[:1] or [route for route, _ in trial[argument][-1:]]
            if schemas := [schema for route in reached for schema in routes()[route].get(argument, ())]:
                yield name, argument, schemas


def test_the_choices_are_those_of_the_api(trials):
    for name, argument, schemas in fields_and_arguments(trials):
        plain = [
            item for schema in schemas for one in alternatives(schema) for item in alternatives(one.get("items", one))
        ]
        allowed = {choice for one in plain for choice in one.get("enum", [one["const"]] if "const" in one else [])}
        offered = set(choices_in(get_type_hints(CALLS[name])[argument]))
        if allowed and offered:
            assert offered == allowed, f"{name}({argument})"


def test_help_gives_the_defaults_of_the_api(trials):
    for name, argument, [schema, *_] in fields_and_arguments(trials):
        default = schema.get("default")
        if default and isinstance(default, int | float | str) and argument not in THE_CLIENTS_OWN:
            written = re.escape(f'"{default}"' if isinstance(default, str) else f"{default:,}")
            written = "True" if default is True else written
            explanation = explanations(inspect.getdoc(CALLS[name]))[argument]
            assert re.search(f"By default {written}|{written}( first)?, the default", explanation), (
                f"{name}({argument})"
            )
