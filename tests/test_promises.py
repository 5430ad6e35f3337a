"""What was stored still opens."""

import datetime
import gzip
import json
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa
import zstandard
from alembic import command
from alembic.script import ScriptDirectory
from fastapi.testclient import TestClient

from app.access.keys import list_keys
from app.corpora.tables import documents
from app.jobs.tables import jobs
from app.main import create_app
from app.state.db import Database, alembic_config
from app.state.runtime import Runtime
from app.state.settings import Settings
from app.upkeep.transfer import TABLES, import_corpus
from scan_core.senses.storage import model_from_bytes
from tests import stored
from tests.client import Corpus, ok
from tests.editing import Editor

FORMATS = [script.revision for script in ScriptDirectory.from_config(alembic_config(None)).walk_revisions()]


def promised(name):
    return json.loads((stored.PROMISES / f"{name}.json").read_text())


@contextmanager
def opened(name, folder):
    """The corpus in a stored database, which is migrated in a copy."""
    (folder / "a.db").write_bytes(gzip.decompress((stored.PROMISES / f"{name}.db.gz").read_bytes()))
    with closing(Runtime.open(Settings(database_url=f"sqlite:///{folder}/a.db"))) as runtime:
        yield Corpus(TestClient(create_app(runtime, with_worker=False), base_url="http://127.0.0.1"), "stored")


@pytest.mark.parametrize("version", FORMATS)
def test_a_database_of_each_format_opens_whole(version, tmp_path):
    with opened(f"format-{version}", tmp_path) as corpus:
        assert stored.readings(corpus) == promised(f"format-{version}")
        assert corpus.get("/words/mouse/timeline")["forms"] == [{"form": "mouse", "count": 100}]
        if version >= "0002":
            assert stored.entry_work(Corpus(corpus.client, "entry")) == promised(f"format-{version}-entry")
        if version >= "0003":
            found = stored.reindexed_readings(Corpus(corpus.client, "reindexed"))
            assert found == promised(f"format-{version}-reindexed")
        if version >= "0005":
            found = stored.survey_readings(Corpus(corpus.client, "surveyed"))
            assert found == promised(f"format-{version}-surveyed")


def test_edits_from_before_entries_read_as_they_did(tmp_path):
    """The release of format 0001 wrote this database, and these readings of it."""
    with opened("edited-0001", tmp_path) as corpus:
        assert stored.entry_readings(corpus) == promised("edited-0001")


def test_an_entry_from_before_goes_on_with_its_ids_in_either_database(client, runtime, tmp_path):
    (tmp_path / "export").write_bytes(gzip.decompress((stored.PROMISES / "edited-0001.db.gz").read_bytes()))
    corpus = Corpus(client, import_corpus(runtime.db, tmp_path / "export", "edited"))
    assert stored.entry_readings(corpus) == promised("edited-0001")
    editor = Editor(corpus)
    editor.train(senses=3)
    assert editor.senses()["s1"]["label"] == "animal" and editor.sizes()["e4"] == 2
    assert not {"s5", "s6"} & set(editor.sizes(edits=False)), "an id that had no uses is not given to another sense"
    ok(corpus.request("DELETE"))


@pytest.mark.parametrize(("name", "read"), [("edited-0001", stored.entry_readings), ("format-0001", stored.readings)])
def test_the_tables_of_format_0001_are_migrated_in_either_database(name, read, database_url, tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress((stored.PROMISES / f"{name}.db.gz").read_bytes()))
    with (
        closing(Database(f"sqlite:///{tmp_path}/old.db")) as old,
        closing(Database(database_url)) as new,
        new.write() as connection,
    ):
        command.upgrade(alembic_config(connection), "0001")
        schema = sa.inspect(old.engine)
        dater_arrays = sa.table("dater_arrays", sa.column("dater_id"), sa.column("data", sa.LargeBinary))
        for table in (table for table in (*TABLES, dater_arrays) if schema.has_table(table.name)):
            columns = (table.c[column["name"]] for column in schema.get_columns(table.name))
            for row in old.all(sa.select(*columns)):
                connection.execute(table.insert().inline(), row._asdict())
    with closing(Runtime.open(Settings(database_url=database_url))) as runtime:
        client = TestClient(create_app(runtime, with_worker=False), base_url="http://127.0.0.1")
        corpus = Corpus(client, "stored")
        assert read(corpus) == promised(name)
        listed = corpus.every("/documents")
        assert (corpus.get()["documents"], corpus.get()["tokens"]) == (len(listed), sum(d["tokens"] for d in listed))


def test_a_stored_model_of_meanings_opens_whole():
    """The models in `format-0001.db.gz` are in the blob's format 1. This one is in format 2."""
    model = model_from_bytes((stored.PROMISES / "model-2.bin").read_bytes())
    origin = model.snippets.origin
    space = model.snippets.space
    vectors = model.snippets.vectors
    assert model.counts.tolist() == [[13, 0], [12, 15]]
    assert model.phi[:, 1] == pytest.approx([0.142401, 0.49066], abs=1e-5)
    assert (origin.target.key, origin.context, origin.reader) == ("mouse", "meanings", "small-en@12040acc+e56a0d888d10")
    assert (vectors.shape, vectors.sum(), space.rule.sharpness) == ((40, 192), 6667, 13.9)
    assert space.definitions.synsets[0] == "mouse.n.01" and space.definitions.vectors.shape == (6, 192)


def test_migrating_tells_deleted_documents_from_corrected_ones_and_revokes_left_over_keys(database_url):
    created = datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC)
    day = datetime.timedelta(days=1)
    # Each is a key, the version that published it, and the one that removed it.
    revisions = [("fixed", 1, 2), ("fixed", 2, None), ("gone", 1, 3), ("gone", 3, 4), ("gone", 5, None)]
    with closing(Database(database_url)) as db:
        with db.write() as connection:
            command.upgrade(alembic_config(connection), "0006")
            old = sa.MetaData()
            old.reflect(connection)

            def insert(table, **values):
                fillers = {datetime.datetime: created, int: 0, float: 0, str: "", bytes: zstandard.compress(b"A text.")}
                needed = (column for column in old.tables[table].c if not column.nullable and column.name not in values)
                others = {column.name: fillers.get(column.type.python_type, {}) for column in needed}
                connection.execute(old.tables[table].insert().values(values | others))

            insert("corpora", id=2, name="news", pipeline={})
            for number, (key, published, removed) in enumerate(revisions):
                insert("segments", id=number, corpus_id=2, version=published)
                insert("documents", corpus_id=2, number=number, segment_id=number, key=key, removed_in=removed)
            for corpus_id in (1, 2):
                insert("jobs", id=f"of {corpus_id}", corpus_id=corpus_id, corpus="news")
            insert("api_keys", name="former", digest="a", corpus="news", created_at=created - day)
            insert("api_keys", name="present", digest="b", corpus="news", created_at=created + day)
            insert("api_keys", name="planned", digest="c", corpus="letters")
        db.migrate()
        are_deleted = [row.is_deleted for row in db.all(documents.select().order_by(documents.c.number))]
        assert are_deleted == [False, False, True, True, False]
        assert [job.id for job in db.all(jobs.select())] == ["of 2"]
        assert [key.name for key in list_keys(db) if key.revoked_at] == ["former"]
