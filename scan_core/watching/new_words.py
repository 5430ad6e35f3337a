"""Words that a corpus did not have until lately."""

from collections.abc import Iterator

import numpy as np

from scan_core.index.index import Index
from scan_core.senses.engines.histories import LEAST_EVIDENCE
from scan_core.senses.support import are_mostly_reprints, originals
from scan_core.targets.snippets import Snippets, extract_snippets
from scan_core.targets.targets import Target
from scan_core.targets.uses import Uses
from scan_core.watching.events import Event, text_before

_LEAST_DOCUMENTS = 10
_LEAST_OF_A_NAME = 100  # since new people and places are in the news every day
_IN_LOWER_CASE = 0.25  # the part of a common word's uses that must be. Headlines capitalise the rest
_CAPITALISING_NOUNS = "de", "lb"


def new_words(index: Index, earliest: int) -> Iterator[tuple[str, Snippets, Event]]:
    """Each word that first came on the day `earliest` or later, with its uses and their event."""
    rows = index.during(index.usual_span)
    text = index.date_totals(rows)
    before = index.document_counts(index.alive & (index.dates.days < earliest))
    since = index.document_counts(rows & (index.dates.days >= earliest))
    for term in np.flatnonzero((before == 0) & (since >= _LEAST_DOCUMENTS)).tolist():
        target = Target.of_term(index.vocabulary[term])
        least = _LEAST_OF_A_NAME if _is_name(index, target) else _LEAST_DOCUMENTS
        if since[term] < least:
            continue
        snippets = extract_snippets(index, target)
        uses = np.flatnonzero(originals(snippets) == np.arange(len(snippets)))
        documents = len(np.unique(snippets.documents[uses]))
        evidence = -documents * np.log1p(-text_before(text, snippets.dates.days[:1])[0])
        if documents >= least and evidence >= LEAST_EVIDENCE and not are_mostly_reprints(snippets, uses):
            yield target.key, snippets, Event("new_word", uses, float(evidence))


def _is_name(index: Index, target: Target) -> bool:
    """Whether a word is nearly always capitalised, in a language where that tells."""
    if index.pipeline.language in _CAPITALISING_NOUNS:
        return False
    uses = Uses.of(index, target)
    return bool(np.array([form == form.lower() for form in uses.forms])[uses.codes].mean() < _IN_LOWER_CASE)
