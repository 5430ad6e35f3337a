"""How one stored word changed."""

from dataclasses import asdict

import numpy as np

from app.change.schemas import Drift, InSpan, Novelty, Reason, SenseNovelty
from app.corpora.corpus import Corpus
from app.entries.edited import EditedModel
from app.entries.timelines import sense_title
from app.entries.uses import quotations_of
from scan_core.change.keywords import SpanCounts
from scan_core.change.novelty import Score, WordNovelty, word_novelty
from scan_core.change.reasons import reason
from scan_core.change.spans import SpanPair, Spans
from scan_core.encoder.space import space_name
from scan_core.senses.contexts.window import TOPIC_CAVEAT
from scan_core.senses.model import SenseModel

_SCORE_BYTES_A_SENSE = 400


def comparison(corpus: Corpus, spans: Spans, version: int | None = None) -> SpanCounts:
    """The words of two spans in the corpus as it is, or as it was at an earlier version."""
    version = corpus.version if version is None else version

    def load() -> SpanCounts:
        return SpanCounts(corpus.index, *spans, corpus.alive_at(version))

    return corpus.cached(("comparison", spans, version), load, lambda counts: counts.nbytes)


def score(stored: EditedModel, spans: Spans) -> Score:
    def load() -> Score:
        model = stored.passing_model()
        whole = stored.whole.model.snippets if stored.corpus.where else None
        return Score.of(model, _background(stored, spans), _as_trained(stored, model, spans), whole)

    return stored.cached(("score", spans), load, lambda scored: _SCORE_BYTES_A_SENSE * len(scored.relevances))


def novelty(stored: EditedModel, spans: Spans) -> Novelty:
    """A word's whole account, less what depends on other words."""
    model = stored.model
    scored = score(stored, spans)
    pair = _as_trained(stored, model, spans)
    changed = word_novelty(stored.row.word, model, _background(stored, spans), pair, scored)
    is_comparable = changed.pair.obstacle is None
    caveats = [TOPIC_CAVEAT] if is_comparable and stored.row.context == "window" else []
    return Novelty(
        word=stored.row.word,
        model=stored.row.id,
        context=model.context,
        reader=space_name(stored.reader),
        comparable=is_comparable,
        relevance=scored.relevance,
        change=scored.shift.change,
        p_value=scored.shift.p_value,
        presence=changed.presence,
        reason=_reason(stored, changed),
        senses=_senses(stored, changed),
        warnings=changed.warnings + caveats,
    )


def _background(stored: EditedModel, spans: Spans) -> SpanCounts:
    """The spans in the corpus that the model was trained on, so that a later upload changes no score."""
    return comparison(stored.subcorpus, spans, stored.row.corpus_version)


def _as_trained(stored: EditedModel, model: SenseModel, spans: Spans) -> SpanPair:
    """The spans with only the text that the model saw, so that a later upload is not read as the word's absence."""
    text = stored.date_totals
    text = text.during(stored.settings.span_in(text.span))
    return SpanPair.in_text(spans, text.take(~model.periods.too_coarse(text.dates)))


def _reason(stored: EditedModel, changed: WordNovelty) -> Reason:
    explanation = reason(stored.model, changed, stored.labels)
    return Reason(
        summary=explanation.summary,
        sense=None if explanation.moved_sense is None else stored.sense_ids[explanation.moved_sense],
        words=explanation.words,
        quotation=None if explanation.use is None else quotations_of(stored, np.array([explanation.use]))[0],
    )


def _senses(stored: EditedModel, changed: WordNovelty) -> list[SenseNovelty]:
    return [
        SenseNovelty(
            **sense_title(stored, stored.sense_ids[place]),
            relevance=sense.relevance,
            **vars(sense.history),
            usage=sense.usage,
            outgrown=sense.is_outgrown,
            departure=sense.departure,
            reference=InSpan(**vars(sense.reference)),
            focus=InSpan(**vars(sense.focus)),
            drift=Drift(**asdict(sense.drift)) if sense.drift else None,
            flags=stored.flags[place],
        )
        for place, sense in enumerate(changed.senses)
    ]
