"""What happened to a word, in a sentence and a quotation."""

import numpy as np

from app.change.schemas import Reason, SenseNovelty
from app.entries.edited import EditedModel
from app.entries.uses import quoted
from scan_core.arrays import Ints, normalise
from scan_core.change.shift import Shift
from scan_core.change.spans import SpanPair
from scan_core.change.status import sense_counts
from scan_core.periods import Span
from scan_core.senses.words import sense_words

_VERBS = {"born": "was born", "died": "died out", "rising": "rose", "falling": "fell"}


def reason(stored: EditedModel, compared: SpanPair, senses: list[SenseNovelty], moved: Shift, presence: str) -> Reason:
    """It speaks of a birth or death if there is one, else of the sense that moved most, else of the commonest."""
    if compared.obstacle:
        return Reason(summary=compared.obstacle, sense=None, words=[], quotation=None)
    earlier, later = compared.in_time_order[0]
    before, after = sense_counts(stored.model, (earlier, later))
    if not before.any() and not after.any():
        return Reason(summary="The word is in neither span.", sense=None, words=[], quotation=None)

    if moved.weights.any():
        came_or_went = np.array([item.status in ("born", "died") for item in senses])
        sense = int(np.argmax(moved.weights + came_or_went))
        summary = _move(senses[sense], sense, before, after)
        from_earlier = senses[sense].status in ("died", "falling")
    else:
        from_earlier = not after.any()
        sense = int(np.argmax(before if from_earlier else after))
        summary = "No sense moved by more than chance."
    if presence in ("appeared", "vanished"):
        has_moves = moved.weights.any() and before.any() and after.any()
        summary = f"The word itself {presence}: {_uses(before.sum(), after.sum())}. {summary if has_moves else ''}"
    return Reason(
        summary=summary.strip(),
        sense=senses[sense].id if moved.weights.any() else None,
        words=[item.word for item in sense_words(stored.model, 8)[sense]],
        quotation=quoted(stored, _typical_use(stored, sense, earlier if from_earlier else later))[0],
    )


def _move(sense: SenseNovelty, number: int, before: Ints, after: Ints) -> str:
    """`before` and `after` count the uses of all senses. The shares are those of the counts, not the smoothed ones."""
    when = "" if sense.since is None else f" about {sense.since}"
    earlier, later = normalise(np.array([before, after], float))[:, number]
    shares = f"{earlier:.0%} of the word's uses, then {later:.0%}"
    outgrown = " It is used no less than before: other senses grew." if sense.outgrown else ""
    counts = _uses(before[number], after[number])
    return f"The sense “{sense.label}” {_VERBS[sense.status]}{when}: {counts} ({shares}).{outgrown}"


def _uses(before: int, after: int) -> str:
    return f"{before:,} {'use' if before == 1 else 'uses'}, then {after:,}"


def _typical_use(stored: EditedModel, sense: int, span: Span) -> Ints:
    model = stored.model
    wanted = np.flatnonzero((model.likeliest == sense) & span.holds(model.snippets.years))
    return wanted[[model.typicality(sense)[wanted].argmax()]]
