"""Programs keep working, and what was stored still opens."""

import gzip
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory
from fastapi.testclient import TestClient

from app.db import alembic_config
from app.main import create_app
from app.runtime import Runtime
from app.settings import Settings
from scan_core.senses.storage import model_from_bytes
from tests import stored, surface
from tests.client import Corpus

FORMATS = [own.revision for own in ScriptDirectory.from_config(alembic_config(None)).walk_revisions()]


@pytest.mark.parametrize("name", surface.SURFACES)
def test_the_public_surface_is_unbroken_and_recorded(name):
    present, broken = surface.SURFACES[name]
    assert list(broken(surface.promised(name), present())) == []
    assert list(broken(present(), surface.promised(name))) == [], "record additions with python -m tests.surface"


@pytest.mark.parametrize(
    "damage",
    [
        lambda paths, schemas: paths.pop("/v1/jobs"),
        lambda paths, schemas: paths["/v1/jobs"]["get"]["parameters"].pop(),
        lambda paths, schemas: schemas["TimelineSense"]["properties"].pop("share"),
        lambda paths, schemas: schemas["Use"]["properties"].update(
            year={"anyOf": [{"type": "integer"}, {"type": "null"}]}
        ),
        lambda paths, schemas: schemas["NewCorpus"]["required"].append("language"),
        lambda paths, schemas: schemas["Training"]["properties"]["engine"]["enum"].remove("gibbs"),
        lambda paths, schemas: schemas["Training"]["properties"]["window"].update(maximum=10),
        lambda paths, schemas: schemas["Training"]["properties"]["seed"].update(default=1),
    ],
)
def test_the_guard_notices_a_break(damage):
    changed = surface.promised("openapi")
    damage(changed["paths"], changed["components"]["schemas"])
    assert list(surface.broken_routes(surface.promised("openapi"), changed))


def test_the_guard_tells_an_addition_from_a_break():
    old = {"gone": [], "renamed": ["a"], "stricter": ["a="], "longer": ["a"], "kinder": ["a"]}
    new = {"renamed": ["b"], "stricter": ["a"], "longer": ["a", "b"], "kinder": ["a=", "b="], "added": ["a"]}
    assert list(surface.broken_names(old, new)) == ["gone", "renamed", "stricter", "longer"]


@pytest.mark.parametrize("version", FORMATS)
def test_a_database_of_each_format_opens_whole(version, tmp_path):
    (tmp_path / "a.db").write_bytes(gzip.decompress((stored.PROMISES / f"format-{version}.db.gz").read_bytes()))
    with closing(Runtime.open(Settings(database_url=f"sqlite:///{tmp_path}/a.db"))) as runtime:
        client = TestClient(create_app(runtime, with_worker=False), base_url="http://127.0.0.1")
        assert stored.readings(Corpus(client, "stored")) == surface.promised(f"format-{version}")


def test_a_stored_model_of_meanings_opens_whole():
    """The models in `format-0001.db.gz` are in the blob's format 1. This one is in format 2."""
    model = model_from_bytes((stored.PROMISES / "model-2.bin").read_bytes())
    origin, space, vectors = model.snippets.origin, model.snippets.space, model.snippets.vectors
    assert model.counts.tolist() == [[13, 0], [12, 15]]
    assert model.phi[:, 1] == pytest.approx([0.142401, 0.49066], abs=1e-5)
    assert (origin.target.key, origin.context, origin.reader) == ("mouse", "meanings", "small-en@12040acc+e56a0d888d10")
    assert (vectors.shape, vectors.sum(), space.rule.sharpness) == ((40, 192), 6667, 13.9)
    assert space.definitions.synsets[0] == "mouse.n.01" and space.definitions.vectors.shape == (6, 192)
