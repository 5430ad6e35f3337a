"""What was stored still opens."""

import datetime
import gzip
from contextlib import closing

import pytest
import sqlalchemy as sa
import zstandard
from alembic import command
from alembic.script import ScriptDirectory

from app.access.keys import list_keys
from app.corpora.tables import documents
from app.jobs.tables import jobs
from app.state.db import Database, alembic_config
from app.upkeep.transfer import import_corpus
from scan_core.senses.storage import model_from_bytes
from tests import annotated, stored
from tests.client import Corpus, ended, ok
from tests.editing import Editor
from tests.stored import opened, promised, run_jobs, served

FORMATS = [script.revision for script in ScriptDirectory.from_config(alembic_config(None)).walk_revisions()]


def assert_opens_whole(version, corpus):
    def of(name):
        return Corpus(corpus.client, name)

    run_jobs(corpus)
    assert stored.readings(corpus) == promised(f"format-{version}")
    assert corpus.get("/words/mouse/timeline")["forms"] == [{"form": "mouse", "count": 100}]
    assert not corpus.get("/words/mouse/timeline")["uses_changed"]
    if version >= "0002":
        assert stored.entry_work(of("entry")) == promised(f"format-{version}-entry")
    if "0003" <= version <= "0006":
        assert stored.reindexed_readings(of("reindexed")) == promised(f"format-{version}-reindexed")
    if version >= "0005":
        assert stored.survey_readings(of("surveyed")) == promised(f"format-{version}-surveyed")
    if version >= "0007":
        assert annotated.readings(of("annotated")) == promised(f"format-{version}-annotated")


def restore(name, version, database_url, folder):
    """Give an empty database the tables and rows of a stored one, in that one's format."""
    (folder / "old.db").write_bytes(gzip.decompress((stored.PROMISES / f"{name}.db.gz").read_bytes()))
    with (
        closing(Database(f"sqlite:///{folder}/old.db")) as old,
        closing(Database(database_url)) as new,
        new.write() as connection,
    ):
        command.upgrade(alembic_config(connection), version)
        schema = sa.MetaData()
        schema.reflect(connection, only=lambda table, _: table != "alembic_version")
        for table in schema.sorted_tables:
            columns = [sa.column(column.name, column.type.as_generic()) for column in table.c]
            for row in old.all(sa.select(*columns).select_from(table)):
                connection.execute(table.insert().inline(), row._asdict())


@pytest.mark.parametrize("version", FORMATS)
def test_a_database_of_each_format_opens_whole(version, tmp_path):
    with opened(f"format-{version}", tmp_path) as corpus:
        assert_opens_whole(version, corpus)


def test_edits_from_before_entries_read_as_they_did(tmp_path):
    """The release of format 0001 wrote this database, and these readings of it."""
    with opened("edited-0001", tmp_path) as corpus:
        run_jobs(corpus)
        assert stored.entry_readings(corpus) == promised("edited-0001")


def test_an_entry_from_before_goes_on_with_its_ids_in_either_database(client, runtime, tmp_path):
    (tmp_path / "export").write_bytes(gzip.decompress((stored.PROMISES / "edited-0001.db.gz").read_bytes()))
    corpus = Corpus(client, import_corpus(runtime.db, tmp_path / "export", "edited"))
    assert ended(client, {"id": corpus.get()["indexing_job"]})["status"] == "succeeded"
    assert stored.entry_readings(corpus) == promised("edited-0001")
    editor = Editor(corpus)
    editor.train(senses=3)
    assert editor.senses()["s1"]["label"] == "animal" and editor.sizes()["e4"] == 2
    assert not {"s5", "s6"} & set(editor.sizes(edits=False)), "an id that had no uses is not given to another sense"
    ok(corpus.request("DELETE"))


@pytest.mark.parametrize("version", ["0001", "0006"])
def test_a_database_of_each_release_opens_whole_in_either_database(version, database_url, tmp_path):
    restore(f"format-{version}", version, database_url, tmp_path)
    with served(database_url) as corpus:
        assert_opens_whole(version, corpus)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("edited-0001", stored.entry_readings),
        ("annotated-0001", annotated.readings),
        ("annotated-0006", annotated.readings),
    ],
)
def test_the_tables_of_each_release_are_migrated_in_either_database(name, read, database_url, tmp_path):
    restore(name, name[-4:], database_url, tmp_path)
    with served(database_url) as corpus:
        run_jobs(corpus)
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


def test_migrating_marks_deleted_documents_refines_dates_and_revokes_left_over_keys(database_url):
    created = datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC)
    day = datetime.timedelta(days=1)
    week = {"first_year": 2020, "last_year": 2020, "month": None, "day": None, "written": "2020-W14"}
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

            insert("corpora", id=2, name="news", pipeline={"name": "lemmas"})
            for number, (key, published, removed) in enumerate(revisions):
                insert("segments", id=number, corpus_id=2, version=published)
                place = {"corpus_id": 2, "number": number, "segment_id": number}
                insert("documents", **place, key=key, removed_in=removed, date=week)
            for corpus_id in (1, 2):
                insert("jobs", id=f"of {corpus_id}", corpus_id=corpus_id, corpus="news")
            insert("api_keys", name="former", digest="a", corpus="news", created_at=created - day)
            insert("api_keys", name="present", digest="b", corpus="news", created_at=created + day)
            insert("api_keys", name="planned", digest="c", corpus="letters")
        db.migrate()
        are_deleted = [row.is_deleted for row in db.all(documents.select().order_by(documents.c.number))]
        assert are_deleted == [False, False, True, True, False]
        assert db.first(documents.select()).date == week | {"month": 3, "day": 30, "days": 7}
        assert [job.id for job in db.all(jobs.select())] == ["of 2"]
        assert [key.name for key in list_keys(db) if key.revoked_at] == ["former"]
