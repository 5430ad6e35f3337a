"""Stored surveys, and the pieces that the parts of a running one hand on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import orjson
import safetensors.numpy
import sqlalchemy as sa
import zstandard

from app.api.errors import NotFoundError
from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.jobs.service import end
from app.jobs.tables import ACTIVE, jobs
from app.state.db import Database, Row, now
from app.surveys.schemas import ListName, Report, Survey
from app.surveys.tables import survey_pieces, surveys
from scan_core.surveys.findings import Finding

Findings = Mapping[ListName, Sequence[Finding]]
_BYTES_A_FINDING = 1500
_IS_RUNNING = sa.exists().where(
    jobs.c.id == surveys.c.id, jobs.c.corpus_id == surveys.c.corpus_id, jobs.c.status.in_(ACTIVE)
)
_HEADS = sa.select(*(column for column in surveys.c if column.name != "findings"), _IS_RUNNING.label("is_running"))


def insert(connection: sa.Connection, corpus: Corpus, survey_id: str, report: Report) -> None:
    values = {"id": survey_id, "corpus_id": corpus.id, "corpus_version": corpus.version, "created_at": now()}
    connection.execute(surveys.insert().values(**values, report=report.model_dump()))


def update(connection: sa.Connection, survey_id: str, report: Report, findings: bytes | None = None) -> None:
    """Store a survey's report, and with it the `findings` from `packed`, if there are new ones."""
    changes: dict[str, Any] = {"report": report.model_dump()}
    if findings:
        changes["findings"] = findings
    connection.execute(surveys.update().filter_by(id=survey_id).values(changes))


def packed(findings: Findings) -> bytes:
    return zstandard.compress(orjson.dumps(findings))


def unpacked(blob: bytes | None) -> Findings:
    lists = orjson.loads(zstandard.decompress(blob)) if blob else {}
    return {name: [Finding.from_dict(fields) for fields in rows] for name, rows in lists.items()}


def get_survey(corpus: Corpus, survey_id: str) -> Survey:
    row = corpus.db.first(_HEADS.where(surveys.c.corpus_id == corpus.id, surveys.c.id == survey_id))
    if row is None:
        raise _unknown(corpus, survey_id)
    return _survey(corpus, row)


def list_surveys(corpus: Corpus, paging: PageRequest) -> Page[Survey]:
    query = _HEADS.where(surveys.c.corpus_id == corpus.id).order_by(surveys.c.created_at.desc(), surveys.c.id)
    rows, total = corpus.db.page(query, paging)
    return paging.page([_survey(corpus, row) for row in rows], total)


def delete_survey(corpus: Corpus, survey_id: str) -> None:
    """Remove a survey, and cancel its job. The models that it trained stay."""
    get_survey(corpus, survey_id)
    with corpus.db.write() as connection:
        end(connection, survey_id, "cancelled")
        connection.execute(surveys.delete().filter_by(id=survey_id))


def findings_of(corpus: Corpus, survey: Survey) -> Findings:
    """A survey's lists. They are cached only once they are final."""

    def load() -> Findings:
        row = corpus.db.first(sa.select(surveys.c.findings).filter_by(id=survey.id))
        if row is None:
            raise _unknown(corpus, survey.id)
        return unpacked(row.findings)

    if survey.provisional:
        return load()
    key = "findings", corpus.id, survey.id
    return corpus.runtime.cache.get(key, load, lambda lists: _BYTES_A_FINDING * sum(map(len, lists.values())))


@dataclass(frozen=True)
class Pieces:
    """Named arrays and notes of one survey. They go when its job ends."""

    db: Database
    survey_id: str

    def put(self, connection: sa.Connection, name: str, data: bytes) -> None:
        connection.execute(survey_pieces.insert().values(survey_id=self.survey_id, name=name, data=data))

    def put_arrays(self, connection: sa.Connection, name: str, arrays: Mapping[str, Any]) -> None:
        self.put(connection, name, safetensors.numpy.save(dict(arrays)))

    def get(self, name: str) -> bytes:
        row = self.db.first(sa.select(survey_pieces.c.data).filter_by(survey_id=self.survey_id, name=name))
        if row is None:
            raise NotFoundError("The survey was stopped.")
        return bytes(row.data)

    def arrays(self, name: str) -> dict[str, Any]:
        return safetensors.numpy.load(self.get(name))

    def drop(self) -> None:
        self.db.execute(survey_pieces.delete().filter_by(survey_id=self.survey_id))


def drop_stray_pieces(db: Database) -> None:
    """Remove the pieces of surveys whose jobs ended with no worker to tidy up."""
    active = sa.select(jobs.c.id).where(jobs.c.status.in_(ACTIVE))
    stray = sa.select(survey_pieces.c.survey_id).where(survey_pieces.c.survey_id.not_in(active)).distinct()
    for row in db.all(stray):
        Pieces(db, row.survey_id).drop()


def _survey(corpus: Corpus, row: Row) -> Survey:
    ended = "stopped" if row.report["provisional"] else "complete"
    return Survey(
        **row.report,
        id=row.id,
        status="running" if row.is_running else ended,
        corpus_version=row.corpus_version,
        out_of_date=row.corpus_version != corpus.version,
        created_at=row.created_at,
    )


def _unknown(corpus: Corpus, survey_id: str) -> NotFoundError:
    return NotFoundError(f"There is no survey {survey_id!r}. GET /v1/corpora/{corpus.name}/surveys lists them.")
