from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from sensescan import _fields
from sensescan._help import READING, explained
from sensescan._values import (
    ChangedRows,
    Data,
    Day,
    Engine,
    FileFormat,
    FilePath,
    Years,
    body_of,
    given,
    snippets_of,
)
from sensescan.corpus._calls import Calls
from sensescan.results import Table

Method = Literal["ensemble", "scan", "svm"]
_SHARED = {
    "method": 'How to date: by the "ensemble", or by the SCAN paper\'s "scan" or "svm". By default, the dater\'s best.',
    "prior": 'A span that is known to hold the dates, such as (1800, 1899) or "2020-Q2".',
    "force": "True dates even a text that is unlike the corpus. By default that gets a `reason` and no date.",
}


@explained(_SHARED, READING)
class DatingCalls(Calls):
    def train_dater(
        self,
        *,
        holdout: Literal["auto", "author", "document"] | None = None,
        interval: str | None = None,
        interval_years: int | None = None,
        seed: int | None = None,
        paper: bool | None = None,
        top: int | None = None,
        words: Sequence[str] | None = None,
        senses: int | Literal["auto"] | None = None,
        engine: Engine | None = None,
        window: int | None = None,
    ) -> _fields.DaterInfo:
        """Learn from the corpus to date texts, and give the new dater with its error on held-out passages.

        Args:
            holdout: What is held out whole to measure the error: each "author" or each "document". With "auto", the
                default, authors if there are enough.
            interval: The length of a period, such as "20y", "3m" or "1w". By default there are about 50 periods.
            paper: True also trains the SCAN paper's methods "scan" and "svm", which need the senses of many words. By
                default that is done only if one of the following is given.
            top: How many of the commonest content words get senses. By default 500.
            words: The words that get senses, instead of `top`.
            senses: How many senses each gets: up to 16, or "auto". By default 4.
            engine: How they are fitted: "fast", the default, "gibbs" or "independent", as in `train`.
            window: How many content words on each side of a use are its context. By default 5.
        """
        self._job("Training the dater", "/dater", given(locals()))
        return self.dater()

    def dater(self) -> _fields.DaterInfo:
        """The corpus's dater, with its error on held-out passages."""
        return self._record(_fields.DaterInfo, "/dater")

    def delete_dater(self) -> None:
        """Delete the dater. The next request for a date trains another."""
        self._call("DELETE", "/dater")

    def misdated(self, limit: int | None = None, *, cursor: str | None = None) -> Table[_fields.Misdated]:
        """The documents whose text disagrees with their stated date, the worst first."""
        return self._table(_fields.Misdated, "/dater/misdated", given(locals()))

    def date(
        self,
        snippets: Data,
        *,
        prior: Years | None = None,
        force: bool | None = None,
        method: Method | None = None,
        character_ngrams: bool | None = None,
    ) -> Table[_fields.Dated]:
        """When some texts were written: for each, a year with an 80% interval.

        In a corpus without a dater, this waits while one is trained.

        Args:
            snippets: A text, a list of texts, or a data frame or dictionaries with a `text`. A row may have an `id`, a
                `prior` of its own, and `intervals`, the spans to choose from, such as [[1800, 1849], [1850, 1899]].
            character_ngrams: Whether "svm" goes by runs of letters as well as by senses. By default True.

        Example:
            >>> corpus.date("The telegraph now reaches the Pacific.")[0].year
        """
        options = given(locals(), "snippets")
        rows = [body_of(row) for row in snippets_of(snippets, "intervals", "prior")]
        return self._in_batches(_fields.Dated, "/dates", "snippets", rows, options=options)

    def date_file(
        self,
        file: FilePath,
        output: FilePath,
        *,
        prior: Years | None = None,
        force: bool | None = None,
        method: Method | None = None,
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
    ) -> Path:
        """Date each text in a file, and give the path of the results. The file is read as in `add`, but needs no dates.

        Args:
            file: The path of the file of texts.
            output: The path of the CSV file to write.
        """
        started = self._send_file("/dates/files", file, given(locals(), "file", "output"))
        job = self._connection.finished(started, "Dating")
        Path(output).write_bytes(self._connection.send("GET", f"/v1/jobs/{job['id']}/file").content)
        return Path(output)
