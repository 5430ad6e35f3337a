"""How many uses a training may take on. Each costs memory, though only a sample is fitted."""

from collections.abc import Collection

from app.api.errors import InvalidError
from app.jobs.tasks import Result
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.spans import Span
from scan_core.targets.targets import Target, UseSource, estimate_uses, find_at_most
from scan_core.targets.uses import MAX_USES

MAX_TRAINED_USES = 1_000_000  # of one word
_NARROW_IT = "which is the limit for training. Narrow the word, its years or the subcorpus."


def within_limits(
    index: Index, targets: Collection[Target], years: Span, source: UseSource
) -> tuple[list[Target], list[Result]]:
    """The targets that may be trained, and each other with the reason.

    They are all refused if they overlap so much that a job would read the corpus several times over.
    """
    room = max(int(index.whole.date_totals().tokens.sum()), MAX_USES)
    trainable = []
    skipped = []
    total = 0
    for target in targets:
        try:
            total += _most_uses(index, target, years, source)
            trainable.append(target)
        except InputError as error:
            skipped.append({"word": target.key, "reason": str(error)})
        if total > room:
            raise InvalidError(f"Together these words may have over {room:,} uses. Train them in several jobs.")
    return trainable, skipped


def _most_uses(index: Index, target: Target, years: Span, source: UseSource) -> int:
    """An upper bound on a word's uses in some years. It is refused as soon as too many are found."""
    if (estimate := estimate_uses(index, target)) <= MAX_TRAINED_USES:
        return estimate
    found = find_at_most(index, target, index.during(years), source, MAX_TRAINED_USES, _NARROW_IT)
    return sum(len(hits.runs) for hits in found)
