"""Telling an upload's new documents from those that the corpus has, and from rows that are none."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.reports import CONFLICT, Report
from app.corpora.service import Corpus
from app.corpora.tables import documents, living, segments
from scan_core.corpus.documents import LABELS, Document
from scan_core.corpus.readers.concordances import place_in_file
from scan_core.corpus.readers.limits import INVALID_TO_ONE, MAX_INVALID_ROWS, is_hopeless
from scan_core.corpus.readers.records import Row
from scan_core.corpus.repeats import description, text_hash
from scan_core.corpus.segment import in_batches
from scan_core.dates.date import Date, may_be_same

_AT_ONCE = 500  # values in one query


def screened(corpus: Corpus, rows: Iterable[Row], report: Report, batch: str = "") -> Iterator[list[Document]]:
    """The new documents among some rows, a segment's worth at a time. The others go into the report.

    `batch` is that in which the caller stages them. Without one, their ids are remembered here instead.
    It gives up on a file that has very many invalid rows and hardly any others.
    """
    valid = invalid = 0
    unstaged: dict[str, str] = {}
    for group in in_batches(rows, lambda row: len(row.document.text) if row.document else 0):
        arriving = [row.document for row in group if row.document]
        keys = [document.key for document in arriving]
        digests = _digests(corpus, keys, batch) | {key: unstaged[key] for key in keys if key in unstaged}
        stored = _Stored(corpus, arriving)
        fresh = []
        for row in group:
            report.note(row)
            if (document := row.document) is None:
                report.reject(row, row.reason)
            elif digests.get(document.key) == document.digest or stored.has(document):
                report.duplicates += 1
            elif document.key in digests:
                report.reject(row, f"The id {document.key!r} {CONFLICT}")
            else:
                digests[document.key] = document.digest
                report.known_texts += stored.has_text(document)
                fresh.append(document)
        report.added += len(fresh)
        if not batch:
            unstaged.update((document.key, document.digest) for document in fresh)
        valid += len(arriving)
        invalid += len(group) - len(arriving)
        if is_hopeless(invalid, valid):
            raise _given_up(corpus, report)
        yield fresh


def _given_up(corpus: Corpus, report: Report) -> InvalidError:
    first = report.rejected[0]
    return InvalidError(
        f"Row {first.row}: {first.reason} Nothing was stored. Reading stopped, since over {MAX_INVALID_ROWS:,} rows "
        f"are invalid, and outnumber the others {INVALID_TO_ONE:,} to 1. Mend them, or take them out.",
        **report.concluded(corpus).model_copy(update={"added": 0}).model_dump(),
    )


class _Stored:
    """The corpus's documents that have the same text as one of some others."""

    def __init__(self, corpus: Corpus, arriving: Sequence[Document]) -> None:
        self._hashes = {document.digest: text_hash(document.text) for document in arriving}
        self._texts: set[int] = set()
        self._alike: dict[Hashable, set[Date]] = defaultdict(set)
        query = sa.select(*(column for column in documents.c if column.name != "text")).where(living(corpus.id))
        wanted = list(set(self._hashes.values()))
        for start in range(0, len(wanted), _AT_ONCE):
            for row in corpus.db.all(query.where(documents.c.text_hash.in_(wanted[start : start + _AT_ONCE]))):
                said = description([getattr(row, name) for name in LABELS], row.meta, row.target)
                self._texts.add(row.text_hash)
                for name in _names_of(row.key):
                    self._alike[row.text_hash, row.year, said, name].add(Date(**row.date | {"written": ""}))

    def has_text(self, document: Document) -> bool:
        return self._hashes[document.digest] in self._texts

    def has(self, document: Document) -> bool:
        """Whether this very document is stored. One that has an id of its own must be stored under that."""
        if not self.has_text(document):
            return False
        labels = [getattr(document, name) for name in LABELS]
        target = vars(document.target) if document.target else None
        said = description(labels, document.meta, target)
        dates = self._alike[self._hashes[document.digest], document.date.year, said, _name(document.id)]
        return any(may_be_same(date, document.date) for date in dates)


def _name(key: str) -> Hashable:
    """What an id is known by. For a line of a concordance, that is its place in the file."""
    place = place_in_file(key)
    return ("line", place) if place else key


def _names_of(stored: str) -> set[Hashable]:
    """The names under which a stored document may come again: its own, none, or a number without its leading zeros."""
    return {_name(stored), "", stored.lstrip("0") if stored.isdigit() else ""}


def _digests(corpus: Corpus, keys: Sequence[str], batch: str) -> dict[str, str]:
    query = (
        sa.select(documents.c.key, documents.c.digest, documents.c.removed_in)
        .join(segments)
        .where(documents.c.corpus_id == corpus.id, segments.c.version.is_not(None) | (segments.c.batch == batch))
    )
    return {
        row.key: row.digest
        for start in range(0, len(keys), _AT_ONCE)
        for row in corpus.db.all(query.where(documents.c.key.in_(keys[start : start + _AT_ONCE])))
        if row.removed_in is None
    }
