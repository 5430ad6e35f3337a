"""All that can be said of how one word changed between two spans, apart from its rank among other words."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from scan_core.change.drift import Drift, SenseCollocates
from scan_core.change.keywords import SpanCounts, is_absent
from scan_core.change.relevance import relevance
from scan_core.change.shift import Shift, shift
from scan_core.change.shuffles import share_in_common_genres
from scan_core.change.spans import SpanPair
from scan_core.change.status import SenseStatus, Usage, sense_counts, usage
from scan_core.senses.fitting import THIN_PERIOD
from scan_core.senses.model import SenseModel
from scan_core.senses.tree import families
from scan_core.targets.snippets import Snippets

Presence = Literal["present", "appeared", "vanished", "absent"]
_FEW_IN_COMMON = 0.5  # a warning is given if less of a span's uses are in genres that the other has too


@dataclass(frozen=True)
class Score:
    """The part of a novelty by which words are ranked. It costs less than the whole."""

    shift: Shift
    relevances: list[float]  # of each sense

    @classmethod
    def of(
        cls, model: SenseModel, comparison: SpanCounts, pair: SpanPair | None = None, whole: Snippets | None = None
    ) -> Self:
        """A model's score. `pair` and `whole` are as for `shift`."""
        _, focus = comparison.spans
        return cls(shift(model, comparison, pair, whole), relevance(model, comparison.keywords, focus).tolist())

    @property
    def relevance(self) -> float:
        return max(self.relevances)


@dataclass(frozen=True)
class InSpan:
    """A sense in one span."""

    uses: int  # for which it is the likeliest
    share: float  # their part of the word's uses there, or 0 if it has none
    per_million: float | None  # None if the span has no text
    total_uses: int  # these two are with its sub-senses, as its verdicts are
    total_share: float


@dataclass(frozen=True)
class SenseNovelty:
    relevance: float
    history: SenseStatus  # what happened to its share, and when
    usage: Usage  # what happened to its rate in the text
    departure: float  # see `SenseCollocates.departures`
    reference: InSpan
    focus: InSpan
    drift: Drift | None  # from the earlier span to the later

    @property
    def is_outgrown(self) -> bool:
        """Whether its share fell, but only because other senses grew."""
        return self.history.status == "falling" and self.usage != "less"


@dataclass(frozen=True)
class WordNovelty:
    pair: SpanPair  # its `obstacle` says if the spans cannot be compared
    score: Score
    presence: Presence  # of the word itself
    senses: list[SenseNovelty]
    warnings: list[str]


def word_novelty(
    word: str, model: SenseModel, comparison: SpanCounts, pair: SpanPair | None = None, score: Score | None = None
) -> WordNovelty:
    """How a word and each of its senses changed between the spans of a comparison. `word` names it in warnings.

    Give `pair` if the model saw less of the spans' text than the comparison did, and `score` if that is at hand.
    """
    pair = pair or SpanPair(comparison.spans, comparison.tokens)
    score = score or Score.of(model, comparison, pair)
    counts = sense_counts(model, pair.spans)
    members = families(model.tree)
    collocates = SenseCollocates(model, comparison)
    departures = collocates.departures()

    def in_span(sense: int, side: int) -> InSpan:
        uses, total = int(counts[side, sense]), int(counts[side] @ members[:, sense])
        of_word = max(int(counts[side].sum()), 1)
        tokens = pair.tokens[side]
        return InSpan(uses, uses / of_word, 1e6 * uses / tokens if tokens else None, total, total / of_word)

    senses = [
        SenseNovelty(
            relevance=score.relevances[sense],
            history=score.shift.statuses[sense],
            usage="steady" if pair.obstacle else usage(model, sense, *pair.in_time_order),
            departure=float(departures[sense]),
            reference=in_span(sense, 0),
            focus=in_span(sense, 1),
            drift=_drift_over_time(collocates, sense, pair),
        )
        for sense in range(model.senses)
    ]
    uses = counts.sum(axis=1).tolist()
    return WordNovelty(pair, score, _presence(pair, uses), senses, _warnings(word, model, pair, uses))


def _drift_over_time(collocates: SenseCollocates, sense: int, pair: SpanPair) -> Drift | None:
    """A sense's drift from the earlier span to the later, whichever of them is the reference."""
    if pair.obstacle:
        return None
    drift = collocates.drift(sense)
    if drift and pair.swapped:
        return replace(drift, gained=drift.lost, lost=drift.gained)
    return drift


def _presence(pair: SpanPair, uses: list[int]) -> Presence:
    """Whether the word itself came or went, given its uses in the reference and in the focus."""
    if pair.obstacle:
        return "present" if any(uses) else "absent"
    before, after = uses[::-1] if pair.swapped else uses
    _, (tokens_before, tokens_after) = pair.in_time_order
    if is_absent(before, after, tokens_before, tokens_after) or (after and not before):
        return "appeared"
    if is_absent(after, before, tokens_after, tokens_before) or (before and not after):
        return "vanished"
    return "present" if before else "absent"


def _warnings(word: str, model: SenseModel, pair: SpanPair, uses: list[int]) -> list[str]:
    if pair.obstacle:
        return [pair.obstacle]
    warnings = [
        f"“{word}” has only {count} of its uses in {span}, so its shares there rest on little."
        for span, count in zip(pair.spans, uses, strict=True)
        if 0 < count < THIN_PERIOD
    ]
    if pair.swapped:
        reference, focus = pair.spans
        warnings.append(f"The focus comes before the reference. The history is told from {focus} to {reference}.")
    if model.by_genre and all(uses):
        warnings += _genre_warnings(share_in_common_genres(model, *pair.spans))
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
