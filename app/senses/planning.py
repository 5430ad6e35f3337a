"""How a training job is cut into parts, and which queue they take. Costs are those of `workloads`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from app.jobs.service import Part, Queue
from app.senses.workloads import Workload

_QUICK_COST = 100_000  # the most that a job on the quick queue may cost: a quarter of a minute of one core
_MEDIUM_COST = 800_000  # likewise: two minutes
_FITTING_PART_COST = 30_000  # a few seconds of work, against about 10 ms to queue a part
_READING_PART_COST = 240_000  # the most that a part of a batch reads of one word
_LAST_PARTS_A_THREAD = 3  # parts shrink so that the remaining work would fill this many for each thread


def plan(workloads: Sequence[Workload], threads: int) -> list[Part]:
    """The parts of a training. Each names its workload by number, as its `group`, and stores its words when it ends."""
    cost = sum(workload.costs.sum() for workload in workloads)
    queue: Queue = "quick" if cost <= _QUICK_COST else "medium" if cost <= _MEDIUM_COST else "batch"
    parts = [
        replace(part, payload={**part.payload, "group": number})
        for number, workload in enumerate(workloads)
        for part in _parts(workload, queue, threads)
    ]
    if queue != "batch" and 2 * sum(workload.reading_costs.sum() for workload in workloads) > cost:
        # Each part reads on all threads. One after the other they share every passage, and leave slots to other jobs.
        return [replace(part, stage=number) for number, part in enumerate(parts)]
    return parts


def _parts(workload: Workload, queue: Queue, threads: int) -> Iterator[Part]:
    """Parts of like cost, which grow smaller towards the end so that all cores finish together."""
    costs = workload.costs.tolist()
    remaining_cost = sum(costs)
    targets = []
    part_cost = 0.0
    for word, (cost, next_cost) in enumerate(zip(costs, [*costs, math.inf][1:], strict=True)):
        targets.append(asdict(workload.targets[word]))
        if queue == "batch":
            for part in _reading_parts(workload, word):
                yield part
                cost -= part.cost
                remaining_cost -= part.cost
        part_cost += cost
        enough = min(_FITTING_PART_COST, remaining_cost / (_LAST_PARTS_A_THREAD * threads))
        if part_cost >= enough or next_cost >= _FITTING_PART_COST:  # a large word stands alone
            yield Part(queue, {"targets": targets}, part_cost)
            remaining_cost -= part_cost
            targets = []
            part_cost = 0


def _reading_parts(workload: Workload, word: int) -> list[Part]:
    """The parts that read ahead for a word that has too much to read for one, such as all of many uses.

    The part that fits the word is queued after them. It begins with the first stretch, which they leave to it.
    """
    cost = float(workload.use_costs[word])
    count = math.ceil(cost / _READING_PART_COST)
    target = asdict(workload.targets[word])
    return [Part("batch", {"read": target, "stretch": [number, count]}, cost / count) for number in range(1, count)]
