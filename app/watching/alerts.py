"""Alerts as they are shown: each with a sentence and quotations."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from app.api.schemas import Page, PageRequest
from app.corpora.documents import quote
from app.corpora.schemas import Quotation
from app.senses.readings import Places, listed_places
from app.watching.schemas import Alert
from app.watching.store import StoredAlert
from scan_core.senses.engines.rare import thinned

Order = Literal["strongest", "newest"]
QUOTATIONS = 5
_SENSE_NOUNS = {"meaning": "sense", "usage": "usage", "phrase": "phrase", "name": "name", "topic": "sense or topic"}


def ordered(alerts: Sequence[StoredAlert], order: Order) -> list[StoredAlert]:
    """Some alerts, which come with the last raised first."""
    return list(alerts) if order == "newest" else sorted(alerts, key=lambda alert: -alert.row.facts["evidence"])


def shown(alert: StoredAlert, quotations: int = QUOTATIONS) -> Alert:
    row = alert.row
    firsts = np.sort(np.unique(alert.places[:, 0], return_index=True)[1])
    return Alert(
        id=row.id,
        word=row.word,
        kind=row.kind,
        date=alert.date.label,
        summary=_summary(alert),
        sense=row.sense,
        strength=round(row.facts["evidence"], 1),
        uses=len(alert.places),
        documents=len(firsts),
        quotations=_quoted(alert, alert.places[thinned(firsts, quotations)]),
        raised_at=row.raised_at,
        dismissed=row.is_dismissed,
    )


def list_uses(alert: StoredAlert, paging: PageRequest) -> Page[Quotation]:
    return paging.page(_quoted(alert, alert.places[paging.slice]), len(alert.places))


def _quoted(alert: StoredAlert, places: Places) -> list[Quotation]:
    return quote(alert.corpus, listed_places(places), sentences=True)


def _summary(alert: StoredAlert) -> str:
    row = alert.row
    first, last = alert.date_of(0).label, alert.date_of(-1).label
    seen = f"{alert.documents:,} documents " + (f"of {first}" if first == last else f"from {first} to {last}")
    if row.kind == "new_word":
        return f"“{row.word}” is new to the corpus, in {seen}."
    if row.kind == "unrecognised":
        return f"“{row.word}” has uses that are like each other and unlike any before, in {seen}."

    noun = _SENSE_NOUNS[row.facts["kind"]]
    label = f", “{alert.label}”," if alert.label else ""
    before, since = row.facts["shares"]
    if row.kind == "born":
        return f"“{row.word}” has a new {noun}{label or ','} in {seen}."
    if row.kind == "rose":
        return f"A {noun} of “{row.word}”{label} rose from {before:.0%} of its uses to {since:.0%}. It is in {seen}."
    return f"A {noun} of “{row.word}”{label} had {before:.0%} of its uses, and has hardly been seen since {last}."
