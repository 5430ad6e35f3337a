"""A job's file, kept in the database so that any worker can read it."""

import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO

import sqlalchemy as sa
import zstandard

from app.jobs.tables import file_chunks
from app.state.db import Database, new_id, now

_CHUNK_BYTES = 4 << 20
_COMPRESSION_LEVEL = 1  # zstd's quickest ordinary one


def store(db: Database, file_id: str, file: IO[bytes]) -> None:
    """Store a whole file, each chunk in a transaction of its own."""
    file.seek(0)
    number = 0
    while chunk := file.read(_CHUNK_BYTES):
        data = zstandard.compress(chunk, _COMPRESSION_LEVEL)
        db.execute(file_chunks.insert().values(file_id=file_id, number=number, created_at=now(), data=data))
        number += 1


def store_result(db: Database, job_id: str, file: IO[bytes]) -> str:
    """Store what one run of a job wrote, and give the `file_id` for its result."""
    file_id = f"{job_id}/{new_id()}"
    store(db, file_id, file)
    return file_id


def chunks(db: Database, file_id: str) -> Iterator[bytes]:
    """The content of a stored file, piece by piece."""
    for number in count():
        row = db.first(sa.select(file_chunks.c.data).filter_by(file_id=file_id, number=number))
        if row is None:
            return
        yield zstandard.decompress(row.data)


@contextmanager
def opened(db: Database, file_id: str) -> Iterator[IO[bytes]]:
    """A temporary local copy."""
    with tempfile.TemporaryFile() as file:
        file.writelines(chunks(db, file_id))
        file.seek(0)
        yield file


def discard(db: Database, file_id: str) -> None:
    """Delete a stored file, each chunk in a transaction of its own."""
    for row in db.all(sa.select(file_chunks.c.number).filter_by(file_id=file_id)):
        db.execute(file_chunks.delete().filter_by(file_id=file_id, number=row.number))


def discard_all(db: Database, job_ids: Collection[str]) -> None:
    """Delete the files that some jobs read and wrote."""
    for row in db.all(sa.select(file_chunks.c.file_id).distinct()):
        if job_of(row.file_id) in job_ids:
            discard(db, row.file_id)


def job_of(file_id: str) -> str:
    """The id of the job that reads or wrote a file."""
    return file_id.partition("/")[0]
