from pathlib import Path
from typing import Any

from sensescan import _fields
from sensescan._values import Data, Years, snippets_of
from sensescan.corpus._calls import Calls, FilePath
from sensescan.results import Table


class DatingCalls(Calls):
    def train_dater(self, **options: Any) -> _fields.DaterInfo:
        """The new dater, with its error on held-out passages."""
        self._job("Training the dater", "/dater", **options)
        return self.dater()

    def dater(self) -> _fields.DaterInfo:
        """The corpus's dater, with its error on held-out passages."""
        return self._record(_fields.DaterInfo, "/dater")

    def delete_dater(self) -> None:
        """Delete the dater. Dates are then rough."""
        self._call("DELETE", "/dater")

    def date(self, snippets: Data, *, prior: Years | None = None, **options: Any) -> Table[_fields.Dated]:
        """A year with an 80% interval for one text or several, or for rows with a `text` and perhaps an `id`."""
        rows = snippets_of(snippets, "intervals", "prior")
        return self._in_batches(_fields.Dated, "/dates", "snippets", rows, prior=prior, **options)

    def date_file(self, file: FilePath, output: FilePath, **options: Any) -> Path:
        """The CSV file `output`, to which the dates of a file of snippets are written."""
        job = self._connection.finished(self._send_file("/dates/files", file, options), "Dating")
        Path(output).write_bytes(self._connection.send("GET", f"/v1/jobs/{job['id']}/file").content)
        return Path(output)
