"""Dating a file of snippets, as a job whose result is a CSV file."""

import io
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import IO, Any

from app.api.errors import InvalidError
from app.api.spreadsheets import write_csv
from app.corpora.corpus import Corpus, corpus_of
from app.dating.schemas import DatingOptions
from app.dating.service import date_snippets, dater_for
from app.jobs import files
from app.jobs.schemas import Job, Subject
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Task
from scan_core.days import MEAN_YEAR
from scan_core.periods import Interval
from scan_core.readers import read_records
from scan_core.readers.records import ReadOptions, Record

_COLUMNS = (
    *("row", "id", "year", "lower", "upper", "method", "abstained", "reason", "evidence", "text"),
    *("date", "lower_date", "upper_date", "familiarity", "earlier", "later", "warnings"),
)
_BATCH = 200  # snippets
_EVIDENCE = 5  # words in a cell
_READ = 0.99  # the progress once the whole file is read, and the result is still to be stored


def date_file(corpus: Corpus, file: IO[bytes], name: str, read_options: ReadOptions, options: DatingOptions) -> Job:
    """The job that dates a file. What would fail it at once is refused here."""
    dater_for(corpus, options)
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    if next(read_records(file, name, read_options, dated=False), None) is None:
        raise InvalidError("The file holds no snippets. Give it a column `text`, or one snippet a line.")
    parameters = {"name": name, "reading": asdict(read_options), "options": options.model_dump(), "size": size}
    return submit(corpus.runtime, "dates", corpus, parameters, [Part("long")], file, subject=Subject.of_file(name))


def _run(task: Task) -> Outcome:
    """The counts of dated snippets and of abstentions, and the address of the stored table."""
    corpus = corpus_of(task.runtime, task.job)
    parameters = task.job.parameters
    options = DatingOptions(**parameters["options"])
    loaded, method = dater_for(corpus, options)
    counts = {"dated": 0, "abstained": 0}

    def rows(file: IO[bytes]) -> Iterator[list[Any]]:
        records = read_records(file, parameters["name"], ReadOptions(**parameters["reading"]), dated=False)
        while batch := list(islice(records, _BATCH)):
            task.progress(_READ * file.tell() / parameters["size"])
            answers = date_snippets(loaded, method, options, [_snippet(record) for record in batch])
            for record, answer in zip(batch, answers, strict=True):
                counts["abstained" if answer["abstained"] else "dated"] += 1
                yield _row(record, answer, loaded.dater.axis.step)

    with files.opened(corpus.db, task.job.id) as file, tempfile.TemporaryFile() as table:
        write_csv(table, _COLUMNS, rows(file))
        file_id = files.store_result(corpus.db, task.job.id, table)
    return Outcome(counts | {"file": f"/v1/jobs/{task.job.id}/file", "file_id": file_id})


def _snippet(record: Record) -> dict[str, Any]:
    return {"id": record.fields.get("id"), "text": str(record.fields.get("text") or "")}


def _row(record: Record, answer: dict[str, Any], step: Interval) -> list[Any]:
    """The cells of one snippet in the result."""
    cells = answer | _snippet(record)
    cells["row"] = record.number
    cells["reason"] = record.fault or answer["reason"]
    cells["warnings"] = " ".join(answer["warnings"])
    cells["evidence"] = "; ".join(_clue(clue, step) for clue in answer["evidence"][:_EVIDENCE])
    return [cells[name] for name in _COLUMNS]


def _clue(clue: dict[str, Any], step: Interval) -> str:
    """A word with its shift: in years, or else in months or days, as a dater's answers are."""
    in_a_year, unit = (1, "") if step.years else (12, "m") if step.months else (MEAN_YEAR, "d")
    return f"{clue['word']} ({clue['shift'] * in_a_year:+.0f}{unit})"


DATES = JobKind(_run)
