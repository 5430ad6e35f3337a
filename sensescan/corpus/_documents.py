from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import EllipsisType
from typing import Any

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._help import READING, explained
from sensescan._values import (
    ChangedRows,
    Data,
    Day,
    FileFormat,
    Where,
    Years,
    given,
)
from sensescan.corpus._calls import Calls, warn
from sensescan.results import Table


@explained(READING, {"id": "The document's id, as `documents` lists it and each quotation gives it."})
class DocumentCalls(Calls):
    def info(self) -> _fields.CorpusInfo:
        """Its language, size and years."""
        return self._record(_fields.CorpusInfo, "")

    def add(
        self,
        data: Data,
        *,
        skip_invalid: bool | None = None,
        text_column: str | None = None,
        date_column: str | None = None,
        id_column: str | None = None,
        title_column: str | None = None,
        author_column: str | None = None,
        genre_column: str | None = None,
        category_column: str | None = None,
        format: FileFormat | None = None,
        encoding: str | None = None,
        date: Day | None = None,
        word: str | None = None,
        token_columns: str | None = None,
        insist: bool | None = None,
        changed_rows: ChangedRows | None = None,
        accept_edition_date: bool | None = None,
    ) -> _fields.UploadReport:
        """Add documents to the corpus, and give the report. Those that it has already are passed over.

        Example:
            >>> corpus.add([{"text": "The bank failed.", "date": 1893}])
            >>> corpus.add("letters.csv", text_column="body", date_column="sent")
        """
        job = self._send_file("/files", data, given(locals(), "data"))
        report = _fields.UploadReport(self._connection.finished(job, "Uploading")["result"])
        warn(report.warnings)
        if report.rejected:
            first = report.rejected[0]
            warn([f"Rows left out: {report.rejected_count:,}. The first is row {first.row}: {first.reason}"])
        return report

    def preview(
        self,
        data: Data,
        *,
        whole: bool = True,
        skip_invalid: bool | None = None,
        text_column: str | None = None,
        date_column: str | None = None,
        id_column: str | None = None,
        title_column: str | None = None,
        author_column: str | None = None,
        genre_column: str | None = None,
        category_column: str | None = None,
        format: FileFormat | None = None,
        encoding: str | None = None,
        date: Day | None = None,
        word: str | None = None,
        token_columns: str | None = None,
        insist: bool | None = None,
        changed_rows: ChangedRows | None = None,
        accept_edition_date: bool | None = None,
    ) -> _fields.Preview:
        """The report that `add` would give with the same arguments. Nothing is stored.

        Args:
            skip_invalid: As in `add`. A preview lists the good and the rejected rows either way.
        """
        return _fields.Preview(self._send_file("/files/preview", data, given(locals(), "data", "skip_invalid")))

    def documents(
        self,
        *,
        years: Years | None = None,
        where: Where | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.DocumentInfo]:
        """Its documents without their texts, the oldest first."""
        return self._table(_fields.DocumentInfo, "/documents", given(locals()))

    def document(self, id: str) -> _fields.WholeDocument:
        """A document with its text."""
        return self._record(_fields.WholeDocument, f"/documents/{escaped(id)}")

    def replace_document(
        self,
        id: str,
        text: str,
        date: Day,
        *,
        title: str | None = None,
        author: str | None = None,
        genre: str | None = None,
        category: str | None = None,
        meta: Mapping[str, Any] | None = None,
        tokens: Sequence[str] | None = None,
        lemmas: Sequence[str] | None = None,
        pos: Sequence[str] | None = None,
        target: Mapping[str, Any] | EllipsisType | None = ...,
        insist: bool | None = None,
        **own_fields: Any,
    ) -> _fields.WholeDocument:
        """Correct a document, and give its new revision. That has only the description that is given here.

        Args:
            text: Its whole text.
            date: Its date, such as 1891, "1891-06-02" or "1590..1610".
            title: Its title.
            author: Who wrote it.
            genre: The kind of text, such as "letter".
            category: The class that a classifier is to learn for it.
            meta: Your own fields, such as {"party": "Whig"}.
            tokens: The words of the text in order. By default the old ones are kept where the text is unchanged, and []
                drops them.
            lemmas: A lemma for each of the `tokens`.
            pos: A part of speech for each of the `tokens`.
            target: The use that it marks, such as {"word": "bank", "start": 4, "end": 8}. By default the old mark
                follows its word, and None drops it.
            own_fields: Your own fields one by one, such as party="Whig". They join `meta`.
        """
        document = given(locals(), "id", "insist", "target", "own_fields") | own_fields
        if target is not ...:
            document["target"] = target
        return _fields.WholeDocument(self._call("PUT", f"/documents/{escaped(id)}", {"insist": insist}, document))

    def delete_document(self, id: str) -> None:
        """Delete a document. Its uses leave every model at once."""
        self._call("DELETE", f"/documents/{escaped(id)}")

    def statistics(
        self, *, where: Where | None = None, interval: str | None = None, interval_years: int | None = None
    ) -> _fields.Statistics:
        """The amount of text by period and genre, with gaps and reprints."""
        return self._record(_fields.Statistics, "/statistics", given(locals()))

    def fields(
        self,
        field: str | None = None,
        *,
        where: Where | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.FieldInfo] | Table[_fields.FieldValue]:
        """The fields by which a subcorpus can be chosen.

        Args:
            field: Lists the values of this field instead, such as "genre", the commonest first.
        """
        query = given(locals(), "field")
        if field is None:
            return self._table(_fields.FieldInfo, "/fields", query)
        return self._table(_fields.FieldValue, f"/fields/{escaped(field)}", query)

    def delete(self, *, only_if_unused: bool | None = None) -> None:
        """Delete the corpus for good, with its models, edits, jobs and keys.

        Args:
            only_if_unused: True refuses if it holds anything or has a job under way.
        """
        self._call("DELETE", "", given(locals()))
