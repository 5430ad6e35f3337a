"""Novelty of one word, or of all that are trained."""

from app.change.schemas import Novelty, SenseNovelty
from app.corpora.service import Corpus
from app.senses.store import StoredModel, newest_models
from scan_core.change.keywords import keywords
from scan_core.change.relevance import relevance
from scan_core.change.shift import shift
from scan_core.change.status import sense_statuses
from scan_core.periods import Span
from scan_core.senses.words import labels


def novelty(stored: StoredModel, reference: Span, focus: Span) -> Novelty:
    corpus, row = stored.corpus, stored.row
    cache, spans = corpus.runtime.cache, (corpus.id, corpus.version, reference, focus)

    def load() -> Novelty:
        found = cache.get(("keywords", *spans), lambda: keywords(corpus.index, reference, focus), lambda _: 400_000)
        model = stored.load()
        scores = relevance(model, (keyword.word for keyword in found), focus)
        columns = row.sense_ids, labels(model), scores, sense_statuses(model, reference, focus)
        senses = [
            SenseNovelty(id=sense_id, label=label, relevance=score, **vars(status))
            for sense_id, label, score, status in zip(*columns, strict=True)
        ]
        moved = vars(shift(model, reference, focus))
        return Novelty(word=row.word, model=row.id, relevance=scores.max(), senses=senses, **moved)

    return cache.get(("novelty", row.id, *spans), load, lambda found: 1000 * len(found.senses))


def ranking(corpus: Corpus, reference: Span, focus: Span, order: str) -> list[Novelty]:
    found = [novelty(stored, reference, focus) for stored in newest_models(corpus)]
    return sorted(found, key=lambda item: 1 if getattr(item, order) is None else -getattr(item, order))
