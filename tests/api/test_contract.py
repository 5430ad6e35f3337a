import json
import re
from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.state.db import metadata
from app.state.settings import Settings
from tests.client import ok, refusal
from tests.tour import tour

DOCS = "".join(page.read_text("utf-8") for page in (Path(__file__).parents[2] / "docs").glob("*.md"))


def operations(client):
    paths = ok(client.get("/openapi.json"))["paths"]
    return {(method.upper(), path): operation for path in paths for method, operation in paths[path].items()}


def test_the_tour_calls_every_route(client):
    assert {call[:2] for call in tour(client, has_encoder=False)} == set(operations(client))


def test_every_route_has_a_summary_an_example_and_a_place_in_the_docs(client):
    examples = json.loads((Path(__file__).parents[2] / "app/http/examples.json").read_text("utf-8"))
    for (method, path), operation in operations(client).items():
        name = operation["operationId"]
        assert operation["summary"] != name.replace("_", " ").title(), f"{path} has only a made-up summary"
        assert name in examples, f"{path}: run python -m tests.tour"
        assert f"{method} {path.replace('/v1/corpora/{corpus}', '~')}`" in DOCS


def test_every_setting_is_documented():
    assert [name for name in Settings.model_fields if f"SENSESCAN_{name.upper()}" not in DOCS] == []


def test_the_reference_page_needs_no_other_host(client):
    links = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert links and all(link.startswith("/") and client.get(link).is_success for link in links)


def test_unknown_routes_and_broken_json_are_problems(client):
    assert "/docs" in refusal(client.get("/v1/nothing"), 404)
    assert "JSON" in refusal(client.post("/v1/corpora", content="{", headers={"Content-Type": "application/json"}), 422)


def test_the_migrations_make_the_tables_that_the_code_declares(runtime):
    options = {"include_name": lambda name, kind, _: kind != "table" or name in metadata.tables}
    with runtime.db.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []
