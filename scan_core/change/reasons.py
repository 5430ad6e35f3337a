"""What happened to a word, in a sentence and a typical use."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from scan_core.arrays import Ints, normalise
from scan_core.change.novelty import SenseNovelty, WordNovelty
from scan_core.change.status import sense_counts
from scan_core.senses.model import SenseModel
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

    moved_sense = _most_moved_sense(novelty)
    if moved_sense is None:
        from_earlier = not after.any()
        sense = int(np.argmax(before if from_earlier else after))
        summary = "No sense moved by more than chance."
    else:
        sense = moved_sense
        from_earlier = novelty.senses[sense].history.status in ("died", "falling")
        summary = _describe_move(novelty.senses[sense], labels[sense], sense, before, after)

    if novelty.presence in ("appeared", "vanished"):
        of_the_word = f"The word itself {novelty.presence}: {_describe_uses(before.sum(), after.sum())}."
        has_moves = moved_sense is not None and before.any() and after.any()
        summary = f"{of_the_word} {summary}" if has_moves else of_the_word
    words = [weighted.word for weighted in sense_words(model, _WORDS)[sense]]
    return Reason(summary, moved_sense, words, _typical_use(model, sense, earlier if from_earlier else later))


def _most_moved_sense(novelty: WordNovelty) -> int | None:
    """The sense whose share moved furthest, with any birth or death before other moves. None if all are stable."""
    weights = novelty.score.shift.weights
    if not weights.any():
        return None
    came_or_went = [sense.history.status in ("born", "died") for sense in novelty.senses]
    return int(np.argmax(np.where(came_or_went, weights + 1, weights)))  # no weight is above 1


def _describe_move(novelty: SenseNovelty, label: str, sense: int, before: Ints, after: Ints) -> str:
    """A sentence on how one sense moved. `before` and `after` count the uses of all senses.

    The shares are those of the counts, not the smoothed ones.
    """
    history = novelty.history
    when = "" if history.since is None else f" about {history.since_date}"
    counts = _describe_uses(before[sense], after[sense])
    earlier, later = normalise(np.array([before, after], float))[:, sense]
    shares = f"{earlier:.0%} of the word's uses, then {later:.0%}"
    outgrown = " It is used no less than before: other senses grew." if novelty.is_outgrown else ""
    return f"The sense “{label}” {_VERBS[history.status]}{when}: {counts} ({shares}).{outgrown}"


def _describe_uses(before: int, after: int) -> str:
    return f"{before:,} {'use' if before == 1 else 'uses'}, then {after:,}"


def _typical_use(model: SenseModel, sense: int, span: Span) -> int:
    uses = np.flatnonzero((model.likeliest == sense) & span.holds(model.snippets.dates))
    return int(uses[model.typicality(sense)[uses].argmax()])
