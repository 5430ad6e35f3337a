from typing import Any

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._values import Data, Where, Years
from sensescan.corpus._calls import Calls, warn
from sensescan.results import Table


class DocumentCalls(Calls):
    def info(self) -> _fields.CorpusInfo:
        """Its language, size and years."""
        return self._record(_fields.CorpusInfo, "")

    def add(
        self, data: Data, *, skip_invalid: bool = False, insist: bool = False, **options: Any
    ) -> _fields.UploadReport:
        """The report on adding a DataFrame, some dictionaries, a file or a folder.

        Each row needs a text and a date. Options such as `text_column`, `date_column` and `encoding` say how to read
        it. Nothing is stored if a row is rejected, unless `skip_invalid` is set. A row whose year lies far from the
        rest or in the future is rejected, unless `insist` is set. So is one without an id that seems to correct a
        stored document, unless `changed_rows` is "replace" or "add".
        """
        job = self._send_file("/files", data, {"skip_invalid": skip_invalid, "insist": insist, **options})
        report = _fields.UploadReport(self._connection.finished(job, "Uploading")["result"])
        warn(report.warnings)
        if report.rejected:
            first = report.rejected[0]
            warn([f"Rows left out: {report.rejected_count:,}. The first is row {first.row}: {first.reason}"])
        return report

    def preview(self, data: Data, **options: Any) -> _fields.Preview:
        """The report that `add` would give. Nothing is stored."""
        return _fields.Preview(self._send_file("/files/preview", data, {"whole": True, **options}))

    def documents(
        self, *, years: Years | None = None, where: Where | None = None, limit: int | None = None
    ) -> Table[_fields.DocumentInfo]:
        """Its documents without their texts, the oldest first."""
        return self._table(_fields.DocumentInfo, "/documents", years=years, where=where, limit=limit)

    def document(self, id: str) -> _fields.WholeDocument:
        """A document with its text."""
        return self._record(_fields.WholeDocument, f"/documents/{escaped(id)}")

    def replace_document(
        self, id: str, text: str, date: Any, *, insist: bool = False, **fields: Any
    ) -> _fields.WholeDocument:
        """A document's new revision, with the fields that are given here.

        Its tokens, lemmas, tags and marked target are kept where the text is unchanged, unless others are given.
        A year that lies far from the rest or in the future needs `insist`.
        """
        document = {"text": text, "date": date, **fields}
        return _fields.WholeDocument(self._call("PUT", f"/documents/{escaped(id)}", {"insist": insist}, document))

    def delete_document(self, id: str) -> None:
        """Delete a document. Its uses leave every model at once."""
        self._call("DELETE", f"/documents/{escaped(id)}")

    def statistics(self, **options: Any) -> _fields.Statistics:
        """The amount of text by period and genre, with gaps and reprints."""
        return self._record(_fields.Statistics, "/statistics", **options)

    def fields(self, field: str | None = None, **options: Any) -> Table[_fields.FieldInfo] | Table[_fields.FieldValue]:
        """The fields by which a subcorpus can be chosen; or the values of one of them."""
        if field is None:
            return self._table(_fields.FieldInfo, "/fields", **options)
        return self._table(_fields.FieldValue, f"/fields/{escaped(field)}", **options)

    def delete(self, *, only_if_unused: bool = False) -> None:
        """Delete the corpus for good, with its models, edits, jobs and keys.

        With `only_if_unused`, that is refused if it holds anything or has a job under way.
        """
        self._call("DELETE", "", {"only_if_unused": only_if_unused or None})
