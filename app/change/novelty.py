"""How one word changed."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from app.change.reasons import reason
from app.change.schemas import InSpan, Novelty, SenseNovelty
from app.corpora.service import Corpus
from app.entries.edited import EditedModel
from app.senses.contexts import TOPIC_CAVEAT
from scan_core.change.drift import Drift, SenseCollocates
from scan_core.change.keywords import SpanCounts, is_absent
from scan_core.change.relevance import relevance
from scan_core.change.shift import Shift, shift
from scan_core.change.shuffles import share_in_common_genres
from scan_core.change.spans import SpanPair, Spans
from scan_core.change.status import sense_counts, usage
from scan_core.periods import Span
from scan_core.senses.fitting import THIN_PERIOD

_FEW_IN_COMMON = 0.5  # of the uses in a span


@dataclass(frozen=True)
class Score:
    shift: Shift
    relevances: list[float]

    @property
    def relevance(self) -> float:
        return max(self.relevances)

    @property
    def change(self) -> float | None:
        return self.shift.change


def comparison(corpus: Corpus, spans: Spans, version: int | None = None) -> SpanCounts:
    """Of the corpus as it is, or as it was at an earlier version with the same rules."""
    version = corpus.version if version is None else version

    def load() -> SpanCounts:
        return SpanCounts(corpus.index, *spans, corpus.alive_at(version))

    return corpus.cached(("comparison", spans, version), load, lambda compared: compared.nbytes)


def score(stored: EditedModel, spans: Spans) -> Score:
    def load() -> Score:
        model = stored.model if stored.version or stored.corpus.where else stored.load()
        compared = _background(stored, spans)
        relevances = relevance(model, (keyword.word for keyword in compared.keywords), spans[1])
        return Score(shift(model, compared, _as_trained(stored, spans)), relevances.tolist())

    return stored.cached(("score", spans), load, lambda found: 400 * len(found.relevances))


def novelty(stored: EditedModel, spans: Spans) -> Novelty:
    model = stored.model
    scored = score(stored, spans)
    compared = _background(stored, spans)
    as_trained = _as_trained(stored, spans)
    company, counts = SenseCollocates(model, compared), sense_counts(model, spans)
    departures = company.departures()

    def in_span(sense: int, side: int) -> InSpan:
        uses, tokens = int(counts[side, sense]), as_trained.tokens[side]
        rate = 1e6 * uses / tokens if tokens else None
        return InSpan(uses=uses, share=model.phi_over(spans[side])[sense], per_million=rate)

    senses = []
    for sense, status in enumerate(scored.shift.statuses):
        used = "steady" if as_trained.obstacle else usage(model, sense, *as_trained.in_time_order)
        drift = None if as_trained.obstacle else company.drift(sense)
        fields = {
            "id": stored.sense_ids[sense],
            "label": stored.labels[sense],
            "relevance": scored.relevances[sense],
            "usage": used,
            "outgrown": status.status == "falling" and used != "less",
            "departure": departures[sense],
            "reference": in_span(sense, 0),
            "focus": in_span(sense, 1),
            "drift": drift and _drift(drift, as_trained.swapped),
            "flags": stored.flags[sense],
        }
        senses.append(SenseNovelty.model_validate(fields | vars(status)))
    uses = counts.sum(axis=1).tolist()
    presence = _presence(as_trained, uses)
    return Novelty(
        word=stored.row.word,
        model=stored.row.id,
        context=model.context,
        reader=stored.reader,
        comparable=as_trained.obstacle is None,
        relevance=scored.relevance,
        change=scored.change,
        p_value=scored.shift.p_value,
        presence=presence,
        reason=reason(stored, as_trained, senses, scored.shift, presence),
        senses=senses,
        warnings=_warnings(stored, as_trained, uses),
    )


def _background(stored: EditedModel, spans: Spans) -> SpanCounts:
    """The spans in the corpus that the model was trained on, so that a later upload changes no score."""
    return comparison(stored.in_own_terms, spans, stored.row.corpus_version)


def _as_trained(stored: EditedModel, spans: Spans) -> SpanPair:
    """The spans with only the text that the model saw, so that a later upload is not read as the word's absence."""
    settings = stored.settings
    text = stored.text
    first = text.span.start if settings.start_year is None else settings.start_year
    last = text.span.end if settings.end_year is None else settings.end_year
    reference, focus = (int(text.during(Span(first, last)).during(span).tokens.sum()) for span in spans)
    return SpanPair(spans, (reference, focus))


def _drift(drift: Drift, swapped: bool) -> dict[str, Any]:
    return asdict(replace(drift, gained=drift.lost, lost=drift.gained) if swapped else drift)


def _presence(pair: SpanPair, uses: list[int]) -> Any:
    if pair.obstacle:
        return "present" if any(uses) else "absent"
    before, after = uses[::-1] if pair.swapped else uses
    tokens_before, tokens_after = pair.in_time_order[1]
    if is_absent(before, after, tokens_before, tokens_after) or (after and not before):
        return "appeared"
    if is_absent(after, before, tokens_after, tokens_before) or (before and not after):
        return "vanished"
    return "present" if before else "absent"


def _warnings(stored: EditedModel, pair: SpanPair, uses: list[int]) -> list[str]:
    if pair.obstacle:
        return [pair.obstacle]
    warnings = [
        f"“{stored.row.word}” has only {count} of its uses in {span}, so its shares there rest on little."
        for span, count in zip(pair.spans, uses, strict=True)
        if 0 < count < THIN_PERIOD
    ]
    if pair.swapped:
        reference, focus = pair.spans
        warnings.append(f"The focus comes before the reference. The history is told from {focus} to {reference}.")
    if stored.model.by_genre and all(uses):
        warnings += _genre_warnings(share_in_common_genres(stored.model, *pair.spans))
    if stored.row.context == "window":
        warnings.append(TOPIC_CAVEAT)
    return warnings


def _genre_warnings(in_common: float) -> list[str]:
    if not in_common:
        return [
            "No genre has uses in both spans, so genre could not be held constant. What looks like a change over time "
            "may be a difference between genres."
        ]
    if in_common < _FEW_IN_COMMON:
        return [
            f"Only {in_common:.0%} of one span's uses are in genres that the other has too. The test rests on those, "
            "but `change` and the counts take in all genres."
        ]
    return []
