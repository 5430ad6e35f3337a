"""What an upload says about how its file was read, and about what looks wrong in it."""

from collections import Counter
from collections.abc import Iterator
from typing import Self

from pydantic import PrivateAttr

from app.api.errors import ApiError, ConflictError, InvalidError, printable
from app.corpora.changed_rows import ChangedRows, Version
from app.corpora.corpus import Corpus
from app.corpora.ends import end_fields
from app.corpora.schemas import ChangedRow, Outlier, Rejection, UploadReport
from app.corpora.totals import documents_by_year
from scan_core.dates.ends import first_and_last
from scan_core.dates.outliers import doubtful_years, usual_span
from scan_core.dates.parsing import names_era
from scan_core.days import Dates
from scan_core.documents import Document
from scan_core.readers.records import ReadOptions, Row
from scan_core.readers.tei_dates import SOURCE_EDITION
from scan_core.text.shortfalls import shortfalls
from scan_core.text.typography import is_unsegmented

CONFLICT = "already holds other content. Use another id, or PUT the document to make a new revision."
CHOOSE = "Set changed_rows to `replace` if it corrects that document, or to `add` if both are to count."
INSIST = "Check it for a typo, or set `insist`."
MAX_LISTED = 1000  # rejected rows
_MOST_MARKED_WORDS = 100
_MOST_OUTLIERS = 100
_MOST_NOTES = 100
_EXAMPLES = 5  # rows that are named for a far year, and far years that a warning names


class Report(UploadReport):
    """An upload's report while its rows are being read."""

    _years: Counter[int] = PrivateAttr(default_factory=Counter)
    _days: set[tuple[int, int]] = PrivateAttr(default_factory=set)  # the first and last of each date
    _first_rows: dict[int, list[int]] = PrivateAttr(default_factory=dict)  # of each year
    _added_years: Counter[int] = PrivateAttr(default_factory=Counter)
    _bare_years: set[int] = PrivateAttr(default_factory=set)  # of those, the ones that were written without an era
    _doubts: dict[int, str] = PrivateAttr(default_factory=dict)  # the years whose rows are rejected, and why
    _notes: dict[str, list[int]] = PrivateAttr(
        default_factory=dict
    )  # the readers', each with its first row and a count
    _unsegmented: int = 0
    _lacks_lemmas: bool = False
    _changes: ChangedRows = PrivateAttr(default_factory=ChangedRows)
    _corrected: dict[str, Version] = PrivateAttr(default_factory=dict)  # what rows correct, by their digests
    _replacements: dict[str, Version] = PrivateAttr(default_factory=dict)  # those of them that were taken
    _is_second: bool = False

    @property
    def changes(self) -> ChangedRows:
        return self._changes

    @property
    def replacements(self) -> dict[str, Version]:
        return self._replacements

    @property
    def is_second(self) -> bool:
        return self._is_second

    def corrected_by(self, document: Document) -> Version | None:
        return self._corrected.get(document.digest)

    def note(self, row: Row) -> None:
        """Record how a row was read."""
        _count(self.formats, row.format)
        if row.encoding:
            _count(self.encodings, row.encoding)
        for note in row.notes:
            if note in self._notes or len(self._notes) < _MOST_NOTES:
                self._notes.setdefault(note, [row.number, 0])[1] += 1
        document = row.document
        if document is None:
            return
        year = document.date.year
        self.columns = self.columns or dict(row.columns)
        _count(self.date_fields, row.columns.get("date", "date"))
        self._years[year] += 1
        self._days.add(document.date.first_and_last_day)
        if self._years[year] <= _EXAMPLES:
            self._first_rows.setdefault(year, []).append(row.number)
        self._unsegmented += is_unsegmented(document.text)
        self._lacks_lemmas |= not any(token.lemma for token in document.tokens)
        mark = document.target
        if mark and (mark.word in self.marked or len(self.marked) < _MOST_MARKED_WORDS):
            _count(self.marked, mark.word)

    def add(self, document: Document) -> None:
        self.added += 1
        self._added_years[document.date.year] += 1
        if not names_era(document.date):
            self._bare_years.add(document.date.year)

    def for_second_reading(self, corpus: Corpus, options: ReadOptions) -> Self | None:
        """An empty report that knows the rows that may have typos in their years or be corrections, if there were such.

        Which years are far, and which documents the file lacks, shows only once all of it has been read.
        """
        if self._is_second:
            return None
        report = type(self)()
        report._is_second = True
        if not options.insist:
            doubts = doubtful_years(self._added_years, documents_by_year(corpus.db, corpus.id))
            report._doubts = {year: doubt for year, doubt in doubts.items() if year in self._bare_years}
        pairs = self._changes.pairs()
        report.changed = self._listed(pairs)
        is_edited = self._changes.show_an_edited_file(pairs, self._years.total())
        if options.changed_rows == "replace" or (options.changed_rows == "ask" and is_edited):
            report._corrected = pairs
        return report if report._doubts or report._corrected or self.replaced else None

    def _listed(self, pairs: dict[str, Version]) -> list[ChangedRow]:
        rows = sorted(
            ((self._changes.rows[digest][0], old) for digest, old in pairs.items()), key=lambda pair: pair[0].number
        )
        return [
            ChangedRow(row=row.number, date=row.date, document=old.key, stored_date=old.date)
            for row, old in rows[:MAX_LISTED]
        ]

    def doubt_about(self, document: Document) -> str | None:
        doubt = self._doubts.get(document.date.year)
        return f"{doubt} {INSIST}" if doubt and not names_era(document.date) else None

    def reject(self, row: Row, reason: str) -> None:
        self.rejected_count += 1
        if len(self.rejected) < MAX_LISTED:
            self.rejected.append(Rejection(row=row.number, reason=printable(reason)))

    def concluded(self, corpus: Corpus) -> UploadReport:
        """The report with its years and warnings. Years are judged together with those that the corpus has."""
        if not self._is_second:
            self.changed = self._listed(self._changes.pairs())
        far_years = []
        if self._years:
            usual = usual_span(self._years + documents_by_year(corpus.db, corpus.id))
            far_years = [year for year in sorted(self._years) if not usual.start <= year <= usual.end]
        outliers = [
            Outlier(year=year, documents=self._years[year], rows=self._first_rows[year])
            for year in far_years[:_MOST_OUTLIERS]
        ]
        of_language = shortfalls(corpus.pipeline) if self._lacks_lemmas else []
        conclusions = {
            "first_year": min(self._years, default=None),
            "last_year": max(self._years, default=None),
            "outliers": outliers,
            "warnings": [
                *self._reading_warnings(),
                *self._date_warnings(far_years),
                *self._text_warnings(),
                *of_language,
            ],
        }
        if self._days:
            conclusions |= end_fields(*first_and_last(Dates.between(*zip(*self._days, strict=True))))
        return UploadReport(**dict(self) | conclusions)

    def require_clean(self, corpus: Corpus) -> None:
        """Refuse the upload if any row was rejected. It is a conflict if all of those have an id that is taken."""
        if not self.rejected:
            return
        only_conflicts = all(item.reason.endswith((CONFLICT, CHOOSE)) for item in self.rejected)
        advice = f"Mend the rejected rows ({self.rejected_count:,} found), or set skip_invalid to add the others."
        raise self.refusal(corpus, ConflictError if only_conflicts else InvalidError, advice)

    def refusal(self, corpus: Corpus, kind: type[ApiError], advice: str) -> ApiError:
        """An error that names the first rejected row, and carries the report of an upload that added nothing."""
        first = self.rejected[0]
        fields = self.concluded(corpus).model_dump()
        fields["added"] = fields["replaced"] = 0
        return kind(f"Row {first.row}: {first.reason} Nothing was stored. {advice}", **fields)

    def _reading_warnings(self) -> Iterator[str]:
        for note, (first, count) in self._notes.items():
            others = f" and {count - 1:,} more" if count > 1 else ""
            yield printable(note.replace("{rows}", f"row {first}{others}"))

    def _date_warnings(self, far_years: list[int]) -> Iterator[str]:
        if added := [year for year in far_years if year in self._added_years]:
            listed = ", ".join(f"{year} (row {self._first_rows[year][0]})" for year in added[:_EXAMPLES])
            yield f"Default periods leave out years far from the rest: {listed}. Give the years to include them."
        if count := self.date_fields.get(SOURCE_EDITION, 0):
            yield f"The date is that of the source edition for {_documents(count)}. The text itself may be older."

    def _text_warnings(self) -> Iterator[str]:
        """What looks wrong in the texts."""
        if count := self._unsegmented:
            yield (
                f"The script has no spaces between words in {_documents(count)}, so words are not told apart, and a "
                "search also finds parts of longer words. It must be segmented first, with a space after each word."
            )
        for encoding in self.encodings:
            if not encoding.startswith("utf"):
                yield f"The text was read as {encoding}. If its letters look wrong, give the option `encoding`."
        if self.known_texts:
            rows = [] if self._corrected else self.changed[:_EXAMPLES]
            named = "".join(f" Row {row.row} has that of {row.document!r} ({row.stored_date})." for row in rows)
            yield (
                f"The corpus already has the text of {_documents(self.known_texts)}, under another id, date or "
                f"description.{named} Each copy counts, so delete those that are no reprints."
                + (" An upload can also replace them, with changed_rows." if named else "")
            )


def _count(counts: dict[str, int], name: str) -> None:
    counts[name] = counts.get(name, 0) + 1


def _documents(count: int) -> str:
    return "1 document" if count == 1 else f"{count:,} documents"
