"""Dating a file of snippets, as a job whose result is a CSV file."""

import io
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import IO, Any

from app.api.errors import InvalidError
from app.api.spreadsheets import write_csv
from app.corpora.service import Corpus, corpus_of
from app.dating.schemas import DatingOptions
from app.dating.service import chosen, date_snippets
from app.jobs import files
from app.jobs.schemas import Job, Subject
from app.jobs.service import Part, submit
from app.jobs.tasks import JobKind, Outcome, Task
from scan_core.corpus.readers import read_records
from scan_core.corpus.readers.records import ReadOptions

_COLUMNS = "row", "id", "year", "lower", "upper", "method", "abstained", "reason", "evidence", "text"


def date_file(corpus: Corpus, file: IO[bytes], name: str, reading: ReadOptions, options: DatingOptions) -> Job:
    chosen(corpus, options)
    size, _ = file.seek(0, io.SEEK_END), file.seek(0)
    if next(read_records(file, name, reading, dated=False), None) is None:
        raise InvalidError("The file holds no snippets. Give it a column `text`, or one snippet a line.")
    parameters = {"name": name, "reading": asdict(reading), "options": options.model_dump(), "size": size}
    return submit(corpus.runtime, "dates", corpus, parameters, [Part("long")], file, subject=Subject.of_file(name))


def _run(task: Task) -> Outcome:
    corpus, asked = corpus_of(task.runtime, task.job), task.job.parameters
    options, counts = DatingOptions(**asked["options"]), {"dated": 0, "abstained": 0}
    loaded, method = chosen(corpus, options)

    def rows(file: IO[bytes]) -> Iterator[list[Any]]:
        records = read_records(file, asked["name"], ReadOptions(**asked["reading"]), dated=False)
        while batch := list(islice(records, 200)):
            task.progress(0.99 * file.tell() / asked["size"])
            snippets = [{"id": r.fields.get("id"), "text": str(r.fields.get("text") or "")} for r in batch]
            for record, snippet, found in zip(
                batch, snippets, date_snippets(loaded, method, options, snippets), strict=True
            ):
                counts["abstained" if found["abstained"] else "dated"] += 1
                evidence = "; ".join(f"{item['word']} ({item['shift']:+.0f})" for item in found["evidence"][:5])
                cells = found | snippet | {"row": record.number, "evidence": evidence}
                yield [(cells | {"reason": record.fault or found["reason"]})[name] for name in _COLUMNS]

    with files.opened(corpus.db, task.job.id) as file, tempfile.TemporaryFile() as table:
        write_csv(table, _COLUMNS, rows(file))
        file_id = files.store_result(corpus.db, task.job.id, table)
    return Outcome(counts | {"file": f"/v1/jobs/{task.job.id}/file", "file_id": file_id})


DATES = JobKind(_run)
