"""How one word changed."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from app.change.schemas import InSpan, Novelty, Reason, SenseNovelty
from app.corpora.service import Corpus
from app.senses.store import StoredModel
from app.senses.uses import quoted
from scan_core.change.company import Company
from scan_core.change.keywords import Comparison, is_absent
from scan_core.change.relevance import relevance
from scan_core.change.shift import Shift, shift
from scan_core.change.status import usage
from scan_core.periods import Span
from scan_core.senses.words import sense_words

Spans = tuple[Span, Span]


@dataclass(frozen=True)
class Score:
    """What ranking needs. It is small, so that those of thousands of words stay cached."""

    shift: Shift
    relevances: list[float]

    @property
    def relevance(self) -> float:
        return max(self.relevances)

    @property
    def change(self) -> float | None:
        return self.shift.change


def comparison(corpus: Corpus, spans: Spans) -> Comparison:
    return corpus.cached(
        ("comparison", spans), lambda: Comparison(corpus.index, *spans), lambda c: c.counts.nbytes + 800_000
    )


def score(stored: StoredModel, spans: Spans) -> Score:
    def load() -> Score:
        model, compared = stored.model if stored.edits else stored.load(), comparison(stored.corpus, spans)
        relevances = relevance(model, (keyword.word for keyword in compared.keywords), spans[1])
        return Score(shift(model, compared), relevances.tolist())

    return stored.corpus.cached(("score", stored.key, spans), load, lambda found: 400 * len(found.relevances))


def novelty(stored: StoredModel, spans: Spans) -> Novelty:
    return stored.corpus.cached(
        ("novelty", stored.key, spans), lambda: _novelty(stored, spans), lambda n: 4000 * len(n.senses)
    )


def _novelty(stored: StoredModel, spans: Spans) -> Novelty:
    model, scored, index = stored.model, score(stored, spans), stored.trained_on.index
    company = Company(model, comparison(stored.corpus, spans))
    tokens = int(index.sizes[index.during(spans[0])].sum()), int(index.sizes[index.during(spans[1])].sum())

    def in_span(sense: int, side: int) -> InSpan:
        uses = int((company.sides[side] & (model.likeliest == sense)).sum())
        rate = 1e6 * uses / tokens[side] if tokens[side] else None
        return InSpan(uses=uses, share=model.phi_over(spans[side])[sense], per_million=rate)

    senses = []
    for sense, status in enumerate(scored.shift.statuses):
        used, drift = usage(model, sense, spans, tokens), company.drift(sense)
        fields = {
            "id": stored.sense_ids[sense],
            "label": stored.labels[sense],
            "relevance": scored.relevances[sense],
            "usage": used,
            "outgrown": status.status in ("falling", "died") and used != "less",
            "departure": scored.shift.departures[sense],
            "reference": in_span(sense, 0),
            "focus": in_span(sense, 1),
            "drift": drift and asdict(drift),
            "flags": stored.flags[sense],
        }
        senses.append(SenseNovelty.model_validate(fields | vars(status)))
    presence = _presence(int(company.sides[0].sum()), int(company.sides[1].sum()), *tokens)
    return Novelty(
        word=stored.row.word,
        model=stored.row.id,
        context=model.context,
        relevance=scored.relevance,
        change=scored.change,
        p_value=scored.shift.p_value,
        presence=presence,
        reason=_reason(stored, spans, senses, scored.shift, presence),
        senses=senses,
    )


def _presence(before: int, after: int, tokens_before: int, tokens_after: int) -> Any:
    if is_absent(before, after, tokens_before, tokens_after) or (after and not before):
        return "appeared"
    if is_absent(after, before, tokens_after, tokens_before) or (before and not after):
        return "vanished"
    return "present" if before else "absent"


def _reason(stored: StoredModel, spans: Spans, senses: list[SenseNovelty], moved: Shift, presence: str) -> Reason:
    """The sense with the largest part in the change, or else the one most in use, with a typical quotation."""
    model = stored.model
    if presence == "absent":
        return Reason(summary="The word is in neither span.", sense=None, words=[], quotation=None)
    if moved.weights.any():
        sense = int(moved.weights.argmax())
        item = senses[sense]
        verb = {"born": "was born", "died": "died out", "rising": "rose", "falling": "fell"}[item.status]
        shares = f"{item.reference.share:.0%} of uses, then {item.focus.share:.0%}"
        summary, earlier = (
            f"The sense “{item.label}” {verb} about {item.since}: {shares}.",
            verb in ("died out", "fell"),
        )
    else:
        earlier = presence == "vanished"
        sense = int(np.argmax([(item.reference if earlier else item.focus).uses for item in senses]))
        summary = "No sense moved by more than chance." if presence == "present" else f"The word itself {presence}."
    typical = int(np.argmax(model.typicality(sense) + 2 * spans[not earlier].holds(model.snippets.years)))
    return Reason(
        summary=summary,
        sense=senses[sense].id if moved.weights.any() else None,
        words=[item.word for item in sense_words(model, 8)[sense]],
        quotation=quoted(stored, np.array([typical]))[0],
    )
