"""How a training job is cut into parts. Costs are in uses of a fit on window words: a few thousand a second."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict

import sqlalchemy as sa

from app.corpora.corpus import Corpus
from app.jobs.service import Part
from app.senses.tables import inventories
from scan_core.targets.targets import Target, estimate_uses

_WORD_COST = 200  # of fitting any word, apart from its uses
_QUICK_COST = 60_000  # the most that a job on the quick queue may cost
_FITTING_PART_COST = 30_000  # a few seconds of work, against about 10 ms to queue a part
_READING_PART_COST = 240_000  # the most for a part that reads, unless there would be too many
_MAX_READING_PARTS = 10_000
_LAST_PARTS_A_THREAD = 3  # parts shrink so that the remaining work would fill this many for each thread


def inventory_texts(corpus: Corpus) -> dict[str, int]:
    """How many definitions and examples are read for each word that has an inventory."""
    query = sa.select(inventories.c.word, inventories.c.headword, inventories.c.texts).filter_by(corpus_id=corpus.id)
    rows = corpus.db.all(query)
    return {row.headword: row.texts for row in rows} | {row.word: row.texts for row in rows}


def plan(
    corpus: Corpus,
    targets: Sequence[Target],
    reading_cost: int = 0,
    texts: Mapping[str, int] | None = None,
    is_whole_job: bool = True,
) -> list[Part]:
    """The parts that train some words. `reading_cost` is that of one use, or of one of the `texts` of an inventory.

    A job of one small word is one quick part. Otherwise the uses of all words are read first, stretch by stretch of
    the text, and then the words are fitted.
    """
    uses = [estimate_uses(corpus.index, target) for target in targets]
    costs = [
        count + reading_cost * (texts or {}).get(target.key, 0) for target, count in zip(targets, uses, strict=True)
    ]
    threads = corpus.runtime.settings.threads
    if is_whole_job and len(targets) == 1 and costs[0] + uses[0] * reading_cost <= _QUICK_COST:
        return [Part("quick", {"targets": [asdict(targets[0])]})]
    reading_parts = _reading_parts(sum(uses) * reading_cost, threads)
    return reading_parts + _fitting_parts(
        targets, [cost + _WORD_COST for cost in costs], threads, stage=1 if reading_parts else 0
    )


def _reading_parts(cost: int, threads: int) -> list[Part]:
    """Parts of equal cost, as many for each thread. There are none if nothing is to be read."""
    parts_a_thread = math.ceil(cost / (threads * _READING_PART_COST))
    count = min(threads * parts_a_thread, _MAX_READING_PARTS)
    return [Part("batch", {"share": number, "shares": count}, cost / count) for number in range(count)]


def _fitting_parts(targets: Sequence[Target], costs: Sequence[int], threads: int, stage: int) -> list[Part]:
    """Parts of like cost, which grow smaller towards the end so that all cores finish together."""
    parts: list[Part] = []
    remaining_cost = sum(costs)
    part_targets = []
    part_cost = 0
    for target, cost, next_cost in zip(targets, costs, [*costs, 0][1:], strict=True):
        part_targets.append(asdict(target))
        part_cost += cost
        enough = min(_FITTING_PART_COST, remaining_cost / (_LAST_PARTS_A_THREAD * threads))
        # The first is always so at the last word, when the part holds all that remains. A large word stands alone.
        if part_cost >= enough or next_cost >= _FITTING_PART_COST:
            parts.append(Part("batch", {"targets": part_targets}, part_cost, stage))
            remaining_cost -= part_cost
            part_targets = []
            part_cost = 0
    return parts
