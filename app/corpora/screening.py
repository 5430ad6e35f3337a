"""Telling an upload's new documents from those that the corpus has, and from rows that are none."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import sqlalchemy as sa

from app.api.errors import InvalidError
from app.corpora.changed_rows import Version
from app.corpora.corpus import Corpus
from app.corpora.documents import revisions
from app.corpora.reports import CHOOSE, CONFLICT, Report
from app.corpora.segments import document_of
from app.corpora.tables import WITHOUT_TEXT, documents, living, segments
from app.state.db import Row as StoredRow
from scan_core.dates.date import Date, may_be_same
from scan_core.documents import LABELS, Document
from scan_core.index.segment import annotated, in_batches, indexed_words
from scan_core.readers.concordances import place_in_file
from scan_core.readers.limits import INVALID_TO_ONE, MAX_INVALID_ROWS, is_hopeless
from scan_core.readers.records import ReadOptions, Row
from scan_core.readers.repeats import description, text_hash

_VALUES_AT_ONCE = 500  # in one query
_GIVING_UP = (
    f"Reading stopped, since over {MAX_INVALID_ROWS:,} rows are invalid, and outnumber the others "
    f"{INVALID_TO_ONE:,} to 1. Mend them, or take them out."
)


def screened(
    corpus: Corpus, rows: Iterable[Row], report: Report, options: ReadOptions, batch: str = ""
) -> Iterator[list[Document]]:
    """The new documents among some rows, a segment's worth at a time. The others go into the report.

    `batch` is that in which the caller stages them. Without one, their ids are remembered here instead.
    It gives up on a file that has very many invalid rows and hardly any others.
    """
    valid_count = 0
    invalid_count = 0
    unstaged_digests: dict[str, str] = {}
    for group in in_batches(rows, lambda row: len(row.document.text) if row.document else 0):
        arriving = [row.document for row in group if row.document]
        keys = [document.key for document in arriving]
        holders = _holders(corpus, keys, batch)
        digests = {key: row.digest for key, row in holders.items()}
        digests |= {key: unstaged_digests[key] for key in keys if key in unstaged_digests}
        stored = _SameTexts(corpus, arriving)
        reannotated = _reannotated(corpus, group, holders, stored)
        new_documents = _new_documents(group, digests, stored, reannotated, report, options.changed_rows == "replace")
        if not batch:
            unstaged_digests.update((document.key, document.digest) for document in new_documents)
        valid_count += len(arriving)
        invalid_count += len(group) - len(arriving)
        if is_hopeless(invalid_count, valid_count):
            raise report.refusal(corpus, InvalidError, _GIVING_UP)
        yield new_documents


def _new_documents(
    rows: Iterable[Row],
    digests: dict[str, str],
    stored: "_SameTexts",
    reannotated: dict[int, str],
    report: Report,
    replaces: bool,
) -> list[Document]:
    """The documents to add from some rows, each of which is entered in the report.

    `digests` has the digest of each id that is taken, and gains those of the new documents. If it `replaces`, a
    row that corrects a stored document is among them, under that one's id.
    """
    new_documents = []
    for place, row in enumerate(rows):
        report.note(row)
        document = row.document
        if document is None:
            report.reject(row, row.reason)
        elif place in reannotated:
            report.reject(row, f"The tokens, lemmas or tags differ, so the id {reannotated[place]!r} {CONFLICT}")
        elif key := _repeated(document, digests, stored, report):
            report.duplicates += 1
            if key in stored.keys:
                report.changes.repeated.add(key)
        elif old := report.corrected_by(document):
            if not replaces:
                report.reject(
                    row,
                    f"It has the text of the document {old.key!r} of {old.date}, but differs from it. {CHOOSE}",
                )
            elif doubt := report.doubt_about(document):
                report.reject(row, doubt)
            else:
                new_documents.append(replace(document, id=old.key))
                report.replacements[document.digest] = old
                report.replaced += 1
        elif document.key in digests:
            # Its id was derived from a content that has been corrected since, and the row may be going back to that.
            if stored.note_change(row.number, document, report) and replaces and not report.is_second:
                report.replaced += 1
            else:
                report.reject(row, f"The id {document.key!r} {CONFLICT}")
        elif doubt := report.doubt_about(document):
            report.reject(row, doubt)
        else:
            digests[document.key] = document.digest
            new_documents.append(document)
            report.add(document)
            report.known_texts += stored.has_text(document)
            stored.note_change(row.number, document, report)
    return new_documents


def _repeated(document: Document, digests: dict[str, str], stored: "_SameTexts", report: Report) -> str | None:
    """The id of the stored document or the earlier row that a document repeats."""
    if digests.get(document.key) == document.digest or document.digest in report.replacements:
        return document.key
    copy = stored.copy_of(document)
    return copy.key if copy else None


def _reannotated(
    corpus: Corpus, rows: Sequence[Row], holders: dict[str, StoredRow], stored: "_SameTexts"
) -> dict[int, str]:
    """The places of the rows that repeat a document but bring other tokens, lemmas or tags, with that document's id."""
    firsts: dict[tuple[str, str], Document] = {}
    differing = {}
    copies: dict[int, tuple[Document, StoredRow]] = {}
    for place, row in enumerate(rows):
        if (document := row.document) is None:
            continue
        first = firsts.setdefault((document.key, document.digest), document)
        if not document.tokens:
            continue
        holder = holders.get(document.key)
        if copy := holder if holder and holder.digest == document.digest else stored.copy_of(document):
            copies[place] = document, copy
        elif first.tokens != document.tokens:
            differing[place] = document.key
    numbers = [copy.number for _, copy in copies.values()]
    old_by_number = {row.number: document_of(row) for row in revisions(corpus, numbers, [documents])}
    pairs = {place: (new, old_by_number[copy.number]) for place, (new, copy) in copies.items()}
    unlike = {place: (new, old) for place, (new, old) in pairs.items() if list(new.tokens) != old.tokens}
    if unlike:  # they may still give the same terms and tags, at other offsets or from another tag set
        new_documents, old_documents = zip(*unlike.values(), strict=True)
        new_words = indexed_words(annotated(new_documents, corpus.pipeline), corpus.pipeline)
        for place, new, old in zip(unlike, new_words, indexed_words(old_documents, corpus.pipeline), strict=True):
            if [(word.lemma, word.tag) for word in new] != [(word.lemma, word.tag) for word in old]:
                differing[place] = copies[place][1].key
    return differing


class _Identity(NamedTuple):
    """What two copies of a document share. Their dates need only be compatible, and so are compared apart."""

    text_hash: int
    when: int | str  # the first year; or the date as written, which an earlier release may have read otherwise
    description: Hashable
    name: Hashable


class _SameTexts:
    """The corpus's documents that have the same text as one of some arriving ones."""

    def __init__(self, corpus: Corpus, arriving: Sequence[Document]) -> None:
        self._hash_by_digest = {document.digest: text_hash(document.text) for document in arriving}
        self.keys: set[str] = set()
        self._stored_hashes: set[int] = set()
        self._unnoted: dict[int, list[Version]] = defaultdict(list)
        self._dates: dict[_Identity, dict[Date, StoredRow]] = defaultdict(dict)
        query = sa.select(*WITHOUT_TEXT).where(living(corpus.id))
        hashes = list(set(self._hash_by_digest.values()))
        for start in range(0, len(hashes), _VALUES_AT_ONCE):
            for row in corpus.db.all(query.where(documents.c.text_hash.in_(hashes[start : start + _VALUES_AT_ONCE]))):
                self._stored_hashes.add(row.text_hash)
                details = description([getattr(row, label) for label in LABELS], row.meta, row.target)
                date = Date(**row.date | {"written": ""})
                self.keys.add(row.key)
                written = row.date["written"] or str(row.year)
                text = row.text_hash, row.target and (row.target["start"], row.target["end"])
                self._unnoted[row.text_hash].append(
                    Version(row.key, row.number, written, date.first_and_last_day, details, text)
                )
                for name, when in product(_names_of(row.key), (date.first_year, row.date["written"])):
                    self._dates[_Identity(row.text_hash, when, details, name)][date] = row

    def has_text(self, document: Document) -> bool:
        return self._hash_by_digest[document.digest] in self._stored_hashes

    def note_change(self, number: int, document: Document, report: Report) -> bool:
        """Whether a row that repeats no document may be a correction. If so, it goes into the report's `changes`."""
        if not self.has_text(document) or (document.id and not place_in_file(document.id)):
            return False
        its_hash = self._hash_by_digest[document.digest]
        text = its_hash, document.target and (document.target.start, document.target.end)
        date = document.date
        row = Version(document.key, number, date.written, date.first_and_last_day, _description_of(document), text)
        report.changes.rows[document.digest] = row, len(document.text)
        report.changes.stored.update((old.key, old) for old in self._unnoted.pop(its_hash, ()))
        return True

    def copy_of(self, document: Document) -> StoredRow | None:
        """This very document, if it is stored. One that has an id of its own must be stored under that."""
        if not self.has_text(document):
            return None
        details = _description_of(document)
        date = document.date
        identity = _Identity(self._hash_by_digest[document.digest], date.written, details, _name(document.id))
        if date.written and (written_alike := self._dates.get(identity)):
            return next(iter(written_alike.values()))
        of_its_year = self._dates[identity._replace(when=date.first_year)]
        return next((row for stored, row in of_its_year.items() if may_be_same(stored, date)), None)


def _description_of(document: Document) -> Hashable:
    labels = [getattr(document, label) for label in LABELS]
    return description(labels, document.meta, vars(document.target) if document.target else None)


def _name(key: str) -> Hashable:
    """What an id is known by. For a line of a concordance, that is its place in the file."""
    place = place_in_file(key)
    return ("line", place) if place else key


def _names_of(key: str) -> set[Hashable]:
    """The names under which a stored document may come again: its own, none, or a number without its leading zeros."""
    names = {_name(key), ""}
    if key.isdigit():
        names.add(key.lstrip("0"))
    return names


def _holders(corpus: Corpus, keys: Sequence[str], batch: str) -> dict[str, StoredRow]:
    """The documents that have some ids, whether they are published or staged in this batch."""
    query = (
        sa.select(documents.c.key, documents.c.digest, documents.c.removed_in, documents.c.number)
        .join(segments)
        .where(documents.c.corpus_id == corpus.id, segments.c.version.is_not(None) | (segments.c.batch == batch))
    )
    holders = {}
    for start in range(0, len(keys), _VALUES_AT_ONCE):
        for row in corpus.db.all(query.where(documents.c.key.in_(keys[start : start + _VALUES_AT_ONCE]))):
            if row.removed_in is None:
                holders[row.key] = row
    return holders
