"""Stored alerts. An event that is found again adds its uses to the alert that it has."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import sqlalchemy as sa

from app.api.errors import NotFoundError
from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus
from app.senses.readings import Places, as_places, listed_places, spots_at
from app.state.db import Database, Row, new_id, now
from app.watching.tables import alerts
from scan_core.arrays import Ints
from scan_core.spans import Span
from scan_core.targets.corrections import Corrections
from scan_core.watching.events import Kind, is_same_event

LEAST_DOCUMENTS = 3  # An alert that deletions have left with fewer is gone.


@dataclass(frozen=True)
class Finding:
    """An event, as its alert is to have it."""

    word: str
    kind: Kind
    places: Places
    facts: dict[str, Any]
    sense: str | None = None
    label: str | None = None
    continued: str | None = None  # the id of an alert whose event it carries on

    @property
    def columns(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "continued"}


def record(connection: sa.Connection, corpus: Corpus, corrections: Corrections, finding: Finding) -> bool:
    """Store a finding, and say whether it is news. The transaction must have touched the corpus."""
    for row in connection.execute(alerts.select().filter_by(corpus_id=corpus.id, word=finding.word)).all():
        places = _carried(row.places, corrections, corpus.version)
        if _is_its_alert(row, places, finding):
            connection.execute(alerts.update().filter_by(id=row.id).values(_joined(corpus, row, places, finding)))
            return False
    own = {"id": new_id(), "corpus_id": corpus.id, "raised_at": now(), "is_dismissed": False}
    connection.execute(alerts.insert(), finding.columns | own)
    return True


def _is_its_alert(row: Row, places: Places, finding: Finding) -> bool:
    """Whether an alert is that of a finding. That of a new word is no alert of its senses."""
    if "new_word" in (row.kind, finding.kind):
        return row.kind == finding.kind
    if row.id == finding.continued:
        return True
    return is_same_event(row.kind, spots_at(places), finding.kind, spots_at(finding.places))


def _joined(corpus: Corpus, row: Row, places: Places, finding: Finding) -> dict[str, Any]:
    """An alert's columns after a finding. It keeps its kind and its date, unless its uses only now have a sense."""
    if finding.sense and not row.sense:
        return finding.columns
    columns: dict[str, Any] = {"facts": row.facts | {"evidence": max(row.facts["evidence"], finding.facts["evidence"])}}
    if finding.sense and np.isin(spots_at(places), spots_at(finding.places)).mean() > 0.5:
        columns |= {"sense": finding.sense, "label": finding.label}
        columns["facts"] |= {"kind": finding.facts["kind"]}
    if finding.kind != "died":
        is_later = _days(corpus, finding.places) >= _days(corpus, places).min()
        columns["places"] = np.unique(np.concatenate([places, finding.places[is_later]]), axis=0)
    return columns


def _days(corpus: Corpus, places: Places) -> Ints:
    """The day of each place. One in a document that a later version brought gets that of the last here."""
    index = corpus.index
    return index.dates.days[np.minimum(index.rows_of(places[:, 0]), len(index.numbers) - 1)]


def _carried(places: Places, corrections: Corrections, version: int) -> Places:
    if not corrections.nbytes:
        return places
    return as_places(corrections.places(listed_places(places), version))


@dataclass(frozen=True)
class StoredAlert:
    """An alert's row, as it reads in the present corpus."""

    corpus: Corpus
    row: Row
    corrections: Corrections

    @cached_property
    def places(self) -> Places:
        """Its uses in the documents that the corpus still has, in order of date."""
        index = self.corpus.index
        places = _carried(self.row.places, self.corrections, self.corpus.version)
        places = places[places[:, 0] <= index.numbers.max(initial=-1)]  # others were uploaded since it was opened
        places = places[index.alive[index.rows_of(places[:, 0])]]
        return places[np.lexsort((spots_at(places), _days(self.corpus, places)))]

    @property
    def documents(self) -> int:
        return len(np.unique(self.places[:, 0]))

    @property
    def label(self) -> str | None:
        """Its sense's label, unless that may have words of a deleted document."""
        return None if np.isin(self.row.places[:, 0], self.corpus.deleted).any() else self.row.label

    def date_of(self, use: int) -> Span:
        index = self.corpus.index
        return Span.around(index.dates[index.rows_of(self.places[[use], 0])])

    @property
    def date(self) -> Span:
        return self.date_of(-1 if self.row.kind == "died" else 0)


def stored_alerts(corpus: Corpus, **filters: Any) -> list[StoredAlert]:
    """Those with some values in their columns, the last raised first. A filter of None allows any."""
    query = alerts.select().filter_by(corpus_id=corpus.id).order_by(alerts.c.raised_at.desc(), alerts.c.id)
    rows = corpus.db.all(query.filter_by(**{name: value for name, value in filters.items() if value is not None}))
    corrections = corrections_of(corpus)
    return [alert for row in rows if (alert := StoredAlert(corpus, row, corrections)).documents >= LEAST_DOCUMENTS]


def get_alert(corpus: Corpus, alert_id: str) -> StoredAlert:
    for alert in stored_alerts(corpus, id=alert_id):
        return alert
    raise NotFoundError(f"There is no alert {alert_id!r}. GET /v1/corpora/{corpus.name}/alerts lists them.")


def dismiss(corpus: Corpus, alert_id: str, is_dismissed: bool) -> StoredAlert:
    corpus.db.execute(alerts.update().filter_by(corpus_id=corpus.id, id=alert_id).values(is_dismissed=is_dismissed))
    return get_alert(corpus, alert_id)


def erase_alerts(db: Database, corpus_id: int, deleted: Ints) -> None:
    """Take the uses in some deleted revisions out of the alerts, with the labels that may have their words."""
    for row in db.all(alerts.select().filter_by(corpus_id=corpus_id)):
        kept = row.places[np.isin(row.places[:, 0], deleted, invert=True)]
        if len(np.unique(kept[:, 0])) < LEAST_DOCUMENTS:
            db.execute(alerts.delete().filter_by(id=row.id))
        elif len(kept) < len(row.places):
            db.execute(alerts.update().filter_by(id=row.id).values(places=kept, label=None))
