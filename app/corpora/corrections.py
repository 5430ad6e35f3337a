"""Correcting a document, which makes a new revision of it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.api.errors import InvalidError
from app.corpora.alignments import Alignment, align, save_alignment
from app.corpora.corpus import Corpus
from app.corpora.documents import get_document, mark_removed
from app.corpora.reports import INSIST
from app.corpora.schemas import NewDocument, WholeDocument
from app.corpora.segments import document_of, text_of
from app.corpora.staging import PreparedSegment, next_version, publish, stage
from app.corpora.tables import documents, living
from app.corpora.totals import documents_by_year
from app.state.db import Row, new_id
from scan_core.dates import Date
from scan_core.dates.outliers import doubtful_years
from scan_core.dates.parsing import names_era
from scan_core.documents import ANNOTATION, Document, Mark
from scan_core.index.segment import annotated, indexed_words
from scan_core.text.revisions import OffsetMap

_READ_ONLY = WholeDocument.model_fields.keys() - NewDocument.model_fields.keys()


def put_document(corpus: Corpus, key: str, record: Any, insist: bool = False) -> WholeDocument:
    """Make a new revision, unless the content is the same. Stored models go on quoting the old one.

    Unless the record gives others, the old revision's tokens and marked target are kept where its text is unchanged.
    """
    if not isinstance(record, dict):
        raise InvalidError("A document must be an object with `text` and `date`.")
    if record.get("id") is not None and str(record["id"]) != key:
        raise InvalidError(f"The body's id differs from {key!r} in the path. Leave it out.")
    if record.keys() >= _READ_ONLY:  # it is sent back as it was read
        record = {name: value for name, value in record.items() if name not in _READ_ONLY}
    if isinstance(record.get("insist"), bool):
        insist = record.pop("insist") or insist
    drops_tokens = record.get("tokens") == []
    record = {name: value for name, value in record.items() if name not in ANNOTATION or value != []}
    record["id"] = key
    document = Document.from_record(record | {"target": None})
    old = corpus.db.first(documents.select().where(living(corpus.id), documents.c.key == document.key))
    _require_annotation_fits(document, record, old)
    if not insist and (old is None or old.year != document.date.year):
        _require_likely_year(corpus, document.date)
    if old is None:
        _publish_revision(corpus, Document.from_record(record), {})
        return get_document(corpus, document.key)

    offsets = OffsetMap.between(text_of(old), document.text)
    if target := _target(record, old, offsets):
        document = Document.from_record(record | {"target": target})
    stored = document_of(old)
    is_same = document.digest == old.digest
    if document.tokens or drops_tokens:
        [document] = annotated([document], corpus.pipeline)
        old_words, new_words = indexed_words([stored, document], corpus.pipeline)
        is_same = is_same and old_words == new_words
    elif not is_same:
        document = replace(document, tokens=offsets.carried(stored.tokens, corpus.pipeline))
    if not is_same:
        _publish_revision(corpus, document, align(corpus, old, document, offsets))
    return get_document(corpus, document.key)


def _require_likely_year(corpus: Corpus, date: Date) -> None:
    doubts = doubtful_years({date.year: 1}, documents_by_year(corpus.db, corpus.id))
    if doubts and not names_era(date):
        raise InvalidError(f"{doubts[date.year]} {INSIST}")


def _require_annotation_fits(document: Document, record: Mapping[str, Any], old: Row | None) -> None:
    """Refuse new lists of tokens, lemmas or tags that are left over in `meta`, where they would have no effect."""
    for name in ANNOTATION:
        value = record.get(name)
        if isinstance(value, list) and name in document.meta and (old is None or old.meta.get(name) != value):
            raise InvalidError(
                f"`{name}` does not fit. `tokens` must be the words of the text in order, and `lemmas` and `pos` must "
                "have one string for each. Mend them, or leave them out."
            )


def _target(record: Mapping[str, Any], old: Row, offsets: OffsetMap) -> Any:
    """The field `target` of a correction. If it is left out, or still has the old offsets, it follows its word."""
    target = record.get("target", old.target)
    if not old.target or target != old.target:
        return target
    mark = Mark(**old.target)
    written = offsets.old.text[mark.start : mark.end]
    if "target" in record and offsets.new.text.startswith(written, mark.start):
        return target
    span = offsets.span(mark.start, mark.end) or offsets.respelled(mark.start, mark.end)
    if span is None:
        raise InvalidError(
            f"The marked word {written[:40]!r} cannot be found again in the corrected text. Keep it and the words "
            "around it, or send `target` with its new place, or as null."
        )
    return vars(replace(mark, start=span[0], end=span[1]))


def _publish_revision(corpus: Corpus, document: Document, alignment: Alignment) -> None:
    """Add a document in a segment of its own, and remove any earlier revision, in one change of version."""
    segment = PreparedSegment.of(corpus, [document])
    batch = new_id()
    with corpus.db.write() as connection:
        version = next_version(connection, corpus)
        totals = mark_removed(connection, corpus, document.key, version)
        stage(connection, corpus, batch, segment)
        publish(connection, batch, version)
        save_alignment(connection, corpus, document.key, version, alignment)
        totals.add(segment.years_and_sizes)
        totals.save(connection, corpus.id)
    corpus.warm_up_next()
