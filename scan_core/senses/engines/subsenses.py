"""Sub-senses: finders propose them among a word's senses so far, and one step makes each a sense of the tree."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, normalise
from scan_core.periods import Periods
from scan_core.senses.engines.consensus import regrouped
from scan_core.senses.engines.timing import LEAST_USES, UndatedSenses
from scan_core.senses.likeness import directions
from scan_core.senses.options import FitOptions
from scan_core.senses.quick import QuickModel
from scan_core.senses.tree import Branch, SenseKind
from scan_core.targets.snippets import Snippets

LEAST_LEFT = 0.1  # the part of its uses that a meaning must keep from names and phrases, or else it was nothing more


@dataclass(frozen=True)
class Subsense:
    """A sense that a finder proposes.

    `membership` is each use's probability of being in it, given that it is in the parent. It is (N,), or (R,) if only
    the read uses can be judged. One that stands apart, or is `from_any_sense`, takes its uses wherever they are.
    """

    parent: int | None
    kind: SenseKind
    wording: str | None
    membership: Floats | Bools
    from_any_sense: bool = False
    reruns: Floats | None = None  # (runs, R) the membership that each run found. Without them, all runs agree


@dataclass(frozen=True)
class WordUses:
    """A word's N uses, of which R are read, with what all the steps of a fit share."""

    snippets: Snippets
    periods: Periods
    options: FitOptions

    @cached_property
    def points(self) -> Floats:
        """(R, S) the directions of the read uses."""
        assert self.snippets.vectors is not None
        return directions(self.snippets.vectors)

    @cached_property
    def use_periods(self) -> Ints:
        return self.periods.of(self.snippets.dates)

    @cached_property
    def quick(self) -> QuickModel:
        return QuickModel.of(self.snippets)

    def for_all(self, of_read: Floats) -> Floats:
        """(N, K) each use's undated probabilities of some classes, given those of the read ones (R, K)."""
        return of_read if self.snippets.is_read.all() else self.quick.probabilities(of_read, self.use_periods)[1]


Finder = Callable[[WordUses, UndatedSenses], Iterable[Subsense]]


def with_subsenses(uses: WordUses, senses: UndatedSenses, finders: Sequence[Finder]) -> UndatedSenses:
    """The senses with those that the finders propose. Each finder sees the senses that those before it made.

    A finder's proposals are made in their order, and their `parent` is a column of the senses that it was given.
    Where two want the same use, the earlier one has it.
    """
    for finder in finders:
        proposals = list(finder(uses, senses))
        if proposals:
            senses = _without_emptied(uses, _split(uses, senses, proposals), senses)
    return senses


def _split(uses: WordUses, senses: UndatedSenses, proposals: Sequence[Subsense]) -> UndatedSenses:
    """The senses with a further column for each proposal. It is as stable as those from which its uses come."""
    read = uses.snippets.read_uses
    before = senses.probabilities
    room = (0, 0), (0, 0), (0, len(proposals))
    versions = np.pad(senses.versions, room)
    clusterings = np.pad(regrouped(senses.clusterings, before[read]), room)
    for column, proposal in enumerate(proposals, start=senses.count):
        is_local = proposal.parent is not None and not proposal.from_any_sense
        sources = np.flatnonzero((np.arange(senses.count) == proposal.parent) | (not is_local))
        membership = _for_all_uses(uses, proposal.membership, before[read][:, sources].sum(axis=1))
        reruns = membership[read] if proposal.reruns is None else np.resize(proposal.reruns, clusterings.shape[:2])
        for runs, share in (versions, membership), (clusterings, reruns):
            runs[..., column] = runs[..., sources].sum(axis=2) * share
            runs[..., sources] *= 1 - share[..., None]
    tree = (*senses.tree, *(Branch(proposal.kind, proposal.parent, proposal.wording) for proposal in proposals))
    return replace(senses, versions=versions, clusterings=clusterings, tree=tree)


def _for_all_uses(uses: WordUses, membership: Floats | Bools, in_sources: Floats) -> Floats:
    """(N,) a membership, inferred for the unread uses if it lacks them. `in_sources` (R,) says where it applies."""
    if len(membership) == len(uses.snippets):
        return membership.astype(np.float32)
    classes = np.stack([in_sources * membership, in_sources * (1 - membership), np.maximum(1 - in_sources, 0)], axis=1)
    inferred = normalise(uses.for_all(classes)[:, :2])[:, 0].astype(np.float32)
    inferred[uses.snippets.read_uses] = membership
    return inferred


def _without_emptied(uses: WordUses, senses: UndatedSenses, before: UndatedSenses) -> UndatedSenses:
    """The senses less those of `before` that names and phrases have taken nearly whole.

    What is left of one is shared out, unless no other meaning has its part of speech.
    """
    probabilities = senses.probabilities
    is_worded = np.array([branch.wording is not None for branch in senses.tree])
    was, now = before.probabilities.argmax(axis=1), probabilities.argmax(axis=1)
    sizes = np.bincount(was, minlength=before.count)
    left = np.bincount(was[~is_worded[now]], minlength=before.count)
    is_emptied = (left < np.maximum(LEAST_LEFT * sizes, LEAST_USES)) & (left < sizes) & ~is_worded[: before.count]
    tags = [uses.snippets.commonest_tag(was == sense) for sense in range(before.count)]
    other_tags = {tags[sense] for sense in np.flatnonzero(~is_emptied & ~is_worded[: before.count])}
    is_emptied &= (left < LEAST_USES) | [tag in other_tags or tag == "PROPN" for tag in tags]
    tree = list(senses.tree)
    for sense in np.flatnonzero(is_emptied):  # a name that stands in a meaning's place keeps the names under it
        heir = int(np.bincount(now[was == sense]).argmax())
        for child, branch in enumerate(tree):
            if child != heir and branch.parent == sense and branch.kind == tree[heir].kind == "name":
                tree[child] = replace(branch, parent=heir)
    senses = replace(senses, tree=tuple(tree))
    for sense in np.flatnonzero(is_emptied)[::-1]:
        senses = senses.without(int(sense))
    return senses
