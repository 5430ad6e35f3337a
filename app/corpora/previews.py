"""How a file would be read, and which of its rows would be rejected. Nothing is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import IO

from pydantic import PrivateAttr

from app.corpora.corpus import Corpus
from app.corpora.reports import Report
from app.corpora.schemas import NewDocument, Preview
from app.corpora.screening import screened
from scan_core.corpus.documents import Document
from scan_core.corpus.readers import read_file
from scan_core.corpus.readers.records import ReadOptions, Row

_SEGMENTS_AT_A_GLANCE = 2  # how much of a file a preview reads, unless it is asked for the whole
_ROWS_SHOWN = 10
_CHARACTERS_SHOWN = 500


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
    report = Report()
    rows = _rows(corpus, file, name, options)
    first_rows = list(islice(rows, _ROWS_SHOWN))
    unread = chain(first_rows, rows)
    _screen(corpus, unread, report, None if whole else _SEGMENTS_AT_A_GLANCE)
    return Preview(
        **dict(report.concluded(corpus)),
        complete=next(unread, None) is None,
        documents=[_shortened(row.document) for row in first_rows if row.document],
    )


def rejections(corpus: Corpus, file: IO[bytes], name: str, options: ReadOptions) -> list[tuple[int, str]]:
    """The number of each row that uploading would reject, with the reason."""
    report = _FullReport()
    _screen(corpus, _rows(corpus, file, name, options), report, None)
    return report.every_rejection


def _rows(corpus: Corpus, file: IO[bytes], name: str, options: ReadOptions) -> Iterator[Row]:
    return read_file(file, name, replace(options, language=corpus.pipeline.language))


def _screen(corpus: Corpus, rows: Iterable[Row], report: Report, segments: int | None) -> None:
    """Enter some rows in a report: as many as fill some segments, or else all."""
    for _ in islice(screened(corpus, rows, report), segments):
        pass


def _shortened(document: Document) -> NewDocument:
    short_fields = {
        "id": document.key,
        "text": document.text[:_CHARACTERS_SHOWN],
        "date": document.date.written,
        "target": document.target and vars(document.target),
    }
    return NewDocument.model_validate(vars(document) | short_fields)
