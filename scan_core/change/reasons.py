"""What happened to a word, in a sentence and a typical use."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from scan_core.change.folding import are_folded
from scan_core.change.novelty import WordNovelty
from scan_core.change.status import family_counts, sense_counts
from scan_core.senses.model import SenseModel
from scan_core.senses.tree import families
from scan_core.senses.words import sense_words
from scan_core.spans import Span

_VERBS = {"born": "was born", "died": "died out", "rising": "rose", "falling": "fell"}
_WORDS = 8  # that describe the sense


@dataclass(frozen=True)
class Reason:
    summary: str
    moved_sense: int | None = None  # the one that accounts for most of the change, if any moved
    words: list[str] = field(default_factory=list)  # of that sense, or else of the commonest
    use: int | None = None  # a typical one of the same sense, as its place in the model's snippets


def reason(model: SenseModel, novelty: WordNovelty, labels: Sequence[str]) -> Reason:
    """A sentence and a use that show what happened to a word. `labels` names its senses.

    They tell of a birth or death if there is one, else of the sense that moved most, else of the commonest.
    """
    if novelty.pair.obstacle:
        return Reason(novelty.pair.obstacle)
    (earlier, later), _ = novelty.pair.in_time_order
    before, after = sense_counts(model, (earlier, later))
    if not before.any() and not after.any():
        return Reason("The word is in neither span.")

    moved_sense = _most_moved_sense(model, novelty)
    if moved_sense is None:
        from_earlier = not after.any()
        sense = int(np.argmax(before if from_earlier else after))
        summary = "No sense clearly rose or fell."
    else:
        sense = moved_sense
        from_earlier = novelty.senses[sense].history.status in ("died", "falling")
        summary = _describe_move(model, novelty, labels[sense], sense)

    if novelty.presence in ("appeared", "vanished"):
        of_the_word = f"The word itself {novelty.presence}: {_describe_uses(before.sum(), after.sum())}."
        has_moves = moved_sense is not None and before.any() and after.any()
        summary = f"{of_the_word} {summary}" if has_moves else of_the_word
    words = [weighted.word for weighted in sense_words(model, _WORDS)[sense]]
    return Reason(summary, moved_sense, words, _typical_use(model, sense, earlier if from_earlier else later))


def _most_moved_sense(model: SenseModel, novelty: WordNovelty) -> int | None:
    """The sense whose share moved furthest, with any birth or death before other moves. None if all are stable.

    A phrase or name under a meaning is chosen only if nothing else moved.
    """
    weights = novelty.score.shift.weights
    if not weights.any():
        return None
    came_or_went = np.array([sense.history.status in ("born", "died") for sense in novelty.senses])
    is_meant = (weights > 0) & ~are_folded(model.tree)
    return int(np.lexsort((-weights, ~came_or_went, ~is_meant))[0])


def _describe_move(model: SenseModel, novelty: WordNovelty, label: str, sense: int) -> str:
    """A sentence on how one sense moved, with its sub-senses. The shares are those of the counts, not smoothed."""
    history = novelty.senses[sense].history
    when = "" if history.since is None else f" about {history.since_date}"
    uses, counted_shares = family_counts(model, novelty.pair.in_time_order[0])
    counts = _describe_uses(*uses[:, sense])
    earlier, later = counted_shares[:, sense]
    shares = f"{earlier:.0%} of the word's uses, then {later:.0%}"
    outgrown = " It is used no less than before: other senses grew." if novelty.senses[sense].is_outgrown else ""
    kind = model.tree[sense].kind.replace("meaning", "sense")
    return f"The {kind} “{label}” {_VERBS[history.status]}{when}: {counts} ({shares}).{outgrown}"


def _describe_uses(before: int, after: int) -> str:
    return f"{before:,} {'use' if before == 1 else 'uses'}, then {after:,}"


def _typical_use(model: SenseModel, sense: int, span: Span) -> int:
    """One of a sense's own uses in a span or, if it has none there, one of its largest sub-sense's."""
    in_span = span.holds(model.snippets.dates)
    sizes = np.bincount(model.likeliest[in_span], minlength=model.senses) * families(model.tree)[:, sense]
    sense = sense if sizes[sense] else int(sizes.argmax())
    uses = np.flatnonzero((model.likeliest == sense) & in_span)
    return int(uses[model.typicality(sense)[uses].argmax()])
