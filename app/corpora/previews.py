"""How a file would be read, and which of its rows would be rejected. Nothing is stored."""

from dataclasses import replace
from itertools import chain, islice
from typing import IO, TypeVar

from pydantic import PrivateAttr

from app.corpora.corpus import Corpus
from app.corpora.reports import Report
from app.corpora.schemas import NewDocument, Preview
from app.corpora.screening import screened
from scan_core.documents import Document
from scan_core.readers import read_file
from scan_core.readers.records import ReadOptions, Row

_SEGMENTS_AT_A_GLANCE = 2  # how much of a file a preview reads, unless it is asked for the whole
_ROWS_SHOWN = 10
_CHARACTERS_SHOWN = 500
AnyReport = TypeVar("AnyReport", bound=Report)


class _FullReport(Report):
    """A report that also keeps the rejections beyond those that it lists."""

    _all: list[tuple[int, str]] = PrivateAttr(default_factory=list)

    def reject(self, row: Row, reason: str) -> None:
        super().reject(row, reason)
        self._all.append((row.number, reason))

    @property
    def every_rejection(self) -> list[tuple[int, str]]:
        return self._all


def preview(corpus: Corpus, file: IO[bytes], name: str, options: ReadOptions, whole: bool) -> Preview:
    """The report that uploading would give, for the start of a file or the `whole` of it."""
    report, first_rows, is_complete = _read(corpus, file, name, options, Report(), whole)
    return Preview(
        **dict(report.concluded(corpus)),
        complete=is_complete,
        documents=[_shortened(row.document) for row in first_rows if row.document],
    )


def rejections(corpus: Corpus, file: IO[bytes], name: str, options: ReadOptions) -> list[tuple[int, str]]:
    """The number of each row that uploading would reject, with the reason."""
    report, _, _ = _read(corpus, file, name, options, _FullReport(), whole=True)
    return report.every_rejection


def _read(
    corpus: Corpus, file: IO[bytes], name: str, options: ReadOptions, report: AnyReport, whole: bool
) -> tuple[AnyReport, list[Row], bool]:
    """The report on a file's start or the `whole` of it, its first rows, and whether it was read to its end."""
    rows = read_file(file, name, replace(options, language=corpus.pipeline.language))
    first_rows = list(islice(rows, _ROWS_SHOWN))
    unread = chain(first_rows, rows)
    for _ in islice(screened(corpus, unread, report, options), None if whole else _SEGMENTS_AT_A_GLANCE):
        pass
    is_complete = next(unread, None) is None
    if is_complete and (second := report.for_second_reading(corpus, options)):
        return _read(corpus, file, name, options, second, whole)
    return report, first_rows, is_complete


def _shortened(document: Document) -> NewDocument:
    short_fields = {
        "id": document.key,
        "text": document.text[:_CHARACTERS_SHOWN],
        "date": document.date.written,
        "target": document.target and vars(document.target),
    }
    return NewDocument.model_validate(vars(document) | short_fields)
