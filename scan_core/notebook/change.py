"""How a word's senses differ between two spans, or between groups of documents."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from scan_core.change.field_contrast import field_contrast
from scan_core.change.keywords import SpanCounts
from scan_core.change.novelty import Presence, word_novelty
from scan_core.change.origins import Onset
from scan_core.change.reasons import reason
from scan_core.change.spans import SpanPair
from scan_core.errors import InputError
from scan_core.index.fields import NO_VALUE
from scan_core.index.index import Index
from scan_core.notebook.values import Frame, document_values, frame_of
from scan_core.senses.contexts.window import TOPIC_CAVEAT
from scan_core.senses.labels import labels
from scan_core.senses.model import SenseModel
from scan_core.spans import Span, Years


@dataclass(frozen=True)
class Novelty:
    """How a word changed from one span to another."""

    change: float | None  # from 0 to 1. None, like the p-value, if the spans cannot be compared
    p_value: float | None
    relevance: float
    presence: Presence  # whether the word itself came or went
    summary: str
    warnings: list[str]
    senses: Frame = field(repr=False)  # a row for each, with its `status` and `since` when it has that


@dataclass(frozen=True)
class Contrast:
    """How a word's senses differ between groups of documents, once time is allowed for."""

    difference: float | None  # from 0 to 1. None, like the next two, unless two groups have uses at the same time
    by_chance: float | None
    p_value: float | None
    warnings: list[str]
    shares: Frame = field(repr=False)  # a row for each value and sense, with any `onset` and its 90% interval
    senses: Frame = field(repr=False)  # a row for each, with the `leader` that began it, if any


def novelty(model: SenseModel, index: Index, reference: Years, focus: Years) -> Novelty:
    """How a word and each of its senses changed from one span to another.

    Args:
        model: A word's model, as `fit` gives it.
        index: The index from which the model's uses were taken.
        reference: The earlier span, such as (1900, 1939) or "2020-01..2020-02".
        focus: The later span.
    """
    _require_source(model, index)
    counts = SpanCounts(index, Span.of(reference), Span.of(focus))
    text = index.date_totals()
    pair = SpanPair.in_text(counts.spans, text.take(model.periods.holds(text.dates)))
    changed = word_novelty(model.snippets.require_origin().target.key, model, counts, pair)
    names = labels(model)
    senses = [
        {
            "label": label,
            "kind": branch.kind,
            "parent": branch.parent,
            **vars(sense.history),
            "usage": sense.usage,
            "relevance": sense.relevance,
            "reference_uses": sense.reference.uses,
            "focus_uses": sense.focus.uses,
        }
        for label, branch, sense in zip(names, model.tree, changed.senses, strict=True)
    ]
    return Novelty(
        change=changed.score.shift.change,
        p_value=changed.score.shift.p_value,
        relevance=changed.score.relevance,
        presence=changed.presence,
        summary=reason(model, changed, names).summary,
        warnings=changed.warnings + _caveats(model),
        senses=frame_of(senses, " ".join(senses[0])),
    )


def contrast(model: SenseModel, index: Index, values: Iterable[Any]) -> Contrast:
    """How a word's senses differ between groups of documents.

    Args:
        model: A word's model, as `fit` gives it.
        index: The index from which the model's uses were taken.
        values: A column, such as frame["party"], that has the group of each indexed document.
    """
    _require_source(model, index)
    texts = document_values(index, values)
    distinct = sorted({text for text in texts if text is not None})
    code_of = {None: NO_VALUE} | {text: code for code, text in enumerate(distinct)}
    codes = np.array([code_of[text] for text in texts])
    name = str(getattr(values, "name", None) or "value")
    seen = index.alive & model.periods.holds(index.dates)
    compared = field_contrast(model, index, seen, name, distinct, codes)
    names = labels(model)
    shares = [
        {
            "value": group.value,
            "sense": sense,
            "label": names[sense],
            "uses": group.counts[sense],
            "share": group.shares[sense],
            "adjusted": None if group.adjusted is None else group.adjusted[sense],
            **_onset_labels(origin.onsets[place]),
        }
        for place, group in enumerate(compared.values)
        for sense, origin in enumerate(compared.origins)
    ]
    senses = [
        {"label": label, "leader": compared.leader_of(origin), "summary": origin.summary}
        for label, origin in zip(names, compared.origins, strict=True)
    ]
    test = compared.test
    return Contrast(
        difference=test.difference if test else None,
        by_chance=test.by_chance if test else None,
        p_value=test.p_value if test else None,
        warnings=compared.warnings + _caveats(model),
        shares=frame_of(shares, "value sense label uses share adjusted onset onset_lower onset_upper"),
        senses=frame_of(senses, "label leader summary"),
    )


def _onset_labels(onset: Onset | None) -> dict[str, str | None]:
    labels = (onset.date.label, onset.lower.label, onset.upper.label) if onset else (None,) * 3
    return dict(zip(("onset", "onset_lower", "onset_upper"), labels, strict=True))


def _require_source(model: SenseModel, index: Index) -> None:
    """Refuse an index in which the model's documents are missing, or have other dates."""
    uses = model.snippets
    has_documents = np.isin(uses.documents, index.numbers).all()
    if not has_documents or not np.array_equal(index.dates.days[index.rows_of(uses.documents)], uses.dates.days):
        raise InputError("The model's uses are not from this index. Give the one that extract_snippets was given.")


def _caveats(model: SenseModel) -> list[str]:
    return [TOPIC_CAVEAT] if model.context == "window" else []
