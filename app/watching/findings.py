"""The events in a corpus's words, as its alerts are to have them."""

from collections.abc import Iterator

import numpy as np

from app.corpora.corpus import Corpus
from app.entries.edited import EditedModel
from app.senses.readings import as_places, positions_in
from app.watching.store import Finding, stored_alerts
from scan_core.watching.events import continues, first_recent_day, word_events
from scan_core.watching.new_words import new_words


def of_senses(stored: EditedModel, seen_version: int) -> Iterator[Finding]:
    """The events of a word, with its senses as its editors have them. It was trained before on `seen_version`."""
    word = stored.row.word
    model = stored.passing_model()
    text, seen = (
        stored.subcorpus.date_totals_at(version).during(model.periods.span)
        for version in (stored.row.corpus_version, seen_version)
    )
    earliest = first_recent_day(text, seen)
    if not (events := word_events(model, text, earliest)):
        return
    places = as_places(model.snippets.places())
    uses_by_alert = {
        alert.row.id: np.flatnonzero(positions_in(alert.places, places) >= 0)
        for alert in stored_alerts(stored.corpus, word=word)
        if alert.row.kind not in ("died", "new_word")
    }
    for event in events:
        earlier = (alert for alert, uses in uses_by_alert.items() if continues(event, model, uses, earliest))
        found = word, event.kind, places[event.uses]
        if event.sense is None:
            yield Finding(*found, {"evidence": event.evidence}, continued=next(earlier, None))
        else:
            sense = stored.sense_ids[event.sense]
            kind = stored.outline.kind(sense) if model.snippets.space else "topic"
            facts = {"evidence": event.evidence, "kind": kind, "shares": event.shares}
            yield Finding(*found, facts, sense, stored.label(sense), continued=next(earlier, None))


def of_new_words(corpus: Corpus, seen_version: int) -> Iterator[Finding]:
    index = corpus.index
    if not index.alive.any():
        return
    text, seen = (corpus.date_totals_at(version).during(index.usual_span) for version in (corpus.version, seen_version))
    for word, snippets, event in new_words(index, first_recent_day(text, seen)):
        yield Finding(word, event.kind, as_places(snippets.places(event.uses)), {"evidence": event.evidence})
