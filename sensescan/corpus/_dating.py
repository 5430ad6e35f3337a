from pathlib import Path
from typing import Any

from sensescan import _fields
from sensescan._values import Data, Years, snippets_of
from sensescan.corpus._calls import Calls, FilePath
from sensescan.results import Table


class DatingCalls(Calls):
    def train_dater(self, **options: Any) -> _fields.DaterInfo:
        """The new dater, with its error on held-out passages. With `paper=True` it has `scan` and `svm` too."""
        self._job("Training the dater", "/dater", **options)
        return self.dater()

    def dater(self) -> _fields.DaterInfo:
        """The corpus's dater, with its error on held-out passages."""
        return self._record(_fields.DaterInfo, "/dater")

    def delete_dater(self) -> None:
        """Delete the dater. The next request for a date trains another."""
        self._call("DELETE", "/dater")

    def misdated(self, limit: int | None = None) -> Table[_fields.Misdated]:
        """The documents whose text disagrees with their stated date, the worst first."""
        return self._table(_fields.Misdated, "/dater/misdated", limit=limit)

    def date(
        self, snippets: Data, *, prior: Years | None = None, force: bool = False, **options: Any
    ) -> Table[_fields.Dated]:
        """A year with an 80% interval for one text or several, or for rows with a `text` and perhaps an `id`.

        `prior` is a span that is known to hold the dates. A text that is unlike the corpus gets a `reason` and no date,
        unless `force` is set. In a corpus without a dater, this waits while one is trained.
        """
        rows = snippets_of(snippets, "intervals", "prior")
        return self._in_batches(_fields.Dated, "/dates", "snippets", rows, prior=prior, force=force, **options)

    def date_file(self, file: FilePath, output: FilePath, **options: Any) -> Path:
        """The CSV file `output`, to which the dates of a file of snippets are written."""
        job = self._connection.finished(self._send_file("/dates/files", file, options), "Dating")
        Path(output).write_bytes(self._connection.send("GET", f"/v1/jobs/{job['id']}/file").content)
        return Path(output)
