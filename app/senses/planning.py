"""How a training job is cut into parts. Costs are in uses of a fit on window words: a few thousand a second."""

import math
from collections.abc import Sequence
from dataclasses import asdict

from app.corpora.service import Corpus
from app.jobs.service import Part
from scan_core.corpus.targets import Target, estimate_uses

_WORD_COST = 200
_QUICK_COST = 60_000  # the most that a job on the quick queue may cost
_FITTING_PART_COST = 30_000  # a few seconds of work, against about 10 ms to queue a part
_READING_PART_COST = 240_000
_MAX_READING_PARTS = 10_000


def plan(corpus: Corpus, targets: Sequence[Target], reading_cost: int = 0) -> list[Part]:
    """The parts of a job. `reading_cost` is that of one use.

    One small word is one quick part. Otherwise the uses of all words are read first, stretch by stretch of the text,
    and then the words are fitted.
    """
    uses, threads = [estimate_uses(corpus.index, target) for target in targets], corpus.runtime.settings.threads
    if len(targets) == 1 and uses[0] * (1 + reading_cost) <= _QUICK_COST:
        return [Part("quick", {"targets": [asdict(targets[0])]})]
    reading = _reading_parts(sum(uses) * reading_cost, threads)
    return reading + _fitting_parts(targets, uses, threads, stage=1 if reading else 0)


def _reading_parts(cost: int, threads: int) -> list[Part]:
    count = min(threads * math.ceil(cost / (threads * _READING_PART_COST)), _MAX_READING_PARTS)
    return [Part("batch", {"share": number, "shares": count}, cost / count) for number in range(count)]


def _fitting_parts(targets: Sequence[Target], uses: Sequence[int], threads: int, stage: int) -> list[Part]:
    """Parts of like cost, which grow smaller towards the end so that all cores finish together."""
    costs = [count + _WORD_COST for count in uses]
    parts: list[Part] = []
    left, first, cost = sum(costs), 0, 0
    for at in range(len(targets)):
        cost += costs[at]
        if cost >= min(_FITTING_PART_COST, left / (3 * threads)) or at == len(targets) - 1:
            payload = {"targets": [asdict(target) for target in targets[first : at + 1]]}
            parts.append(Part("batch", payload, cost, stage))
            left, first, cost = left - cost, at + 1, 0
    return parts
