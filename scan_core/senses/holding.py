"""Holding a word's senses still from one training to the next.

Every training finds senses afresh. But the uses from which the last senses were found are no evidence against them, so
a fresh sense is adopted only where later uses have a real part in it. Elsewhere the old uses keep their senses, and
the new ones join those.
"""

from dataclasses import replace

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, led_by, normalise
from scan_core.senses.engines.clustering import sharpened
from scan_core.senses.engines.timing import LEAST_USES, with_senses
from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions, fixed_senses
from scan_core.senses.quick import expected_vectors
from scan_core.senses.start import Start
from scan_core.senses.tree import Branch, among, ancestors
from scan_core.targets.wordings import matches

LATER_SHARE = 1 / 3  # of a sense's uses, from which later ones decide it anew,
LEAST_LATER = 5  # if they are so many, or all that it has
_REFUTED = 0.1  # the probability of its old sense under which a use moves, when it is first read


def held(fresh: SenseModel, start: Start | None, options: FitOptions) -> SenseModel:
    """The model that follows a `start`, given the one that was found without it. It has a start of its own.

    Following that, with the same `fresh`, gives the same model again.
    """
    snippets = fresh.snippets
    anew = Start(snippets.spots, fresh.likeliest, tuple(fresh.tree), snippets.is_read, np.zeros(len(snippets), bool))
    if start is None or not np.isin(anew.spots, start.spots).any():
        return replace(fresh, start=anew)
    now = _extended(start, fresh)
    while (is_adopted := _adopted(now, fresh)).any():
        if is_adopted.all() or fixed_senses(options):
            return replace(fresh, start=anew)
        now = _adopting(now, fresh, is_adopted)

    overlaps = _overlaps(fresh, now.senses, len(now.tree))
    order = overlaps.argmax(axis=1)
    is_same = len(now.tree) == len(set(order)) == fresh.senses and (order[fresh.likeliest] == now.senses).all()
    if is_same and among(now.tree, order) == anew.tree:
        return replace(fresh, start=replace(anew, is_later=now.is_later))
    timed, undated = (_in_held(of_fresh, fresh, now) for of_fresh in (fresh.probabilities, fresh.undated))
    return replace(with_senses(fresh, led_by(timed, now.senses), undated, options, now.tree), start=now)


def _extended(start: Start, fresh: SenseModel) -> Start:
    """A start's senses for the uses that there are now."""
    snippets = fresh.snippets
    _, here, there = np.intersect1d(snippets.spots, start.spots, return_indices=True)
    senses = np.full(len(snippets), -1)
    senses[here] = start.senses[there]
    is_later, is_first_read = np.ones(len(snippets), bool), snippets.is_read.copy()
    is_later[here] = start.is_later[there]
    is_first_read[here] &= ~start.is_read[there]

    overlaps = _overlaps(fresh, senses, len(start.tree))
    old = np.flatnonzero(is_first_read & (senses >= 0))
    shares = overlaps / np.maximum(overlaps.max(axis=0), 1)  # 1 for the fresh sense that has most of a held one
    senses[old[(fresh.probabilities[old] * shares.T[senses[old]]).sum(axis=1) < _REFUTED]] = -1
    return _completed(Start(snippets.spots, senses, start.tree, snippets.is_read, is_later), fresh)


def _overlaps(fresh: SenseModel, senses: Ints, count: int) -> Floats:
    """(fresh senses, `count`) the uses that each shares with each held sense. A use with -1 in `senses` has none."""
    cells = (fresh.likeliest * count + senses)[senses >= 0]
    return np.bincount(cells, minlength=fresh.senses * count).reshape(-1, count).astype(float)


def _completed(start: Start, fresh: SenseModel) -> Start:
    """The start with a sense for every use, and without senses that have too few. The largest comes first.

    A use joins the held sense that has the other uses of its fresh one. If several have, its vector decides.
    """
    sizes = np.bincount(start.senses[start.senses >= 0], minlength=len(start.tree))
    senses = np.where(sizes[start.senses] >= min(LEAST_USES, sizes.max()), start.senses, -1)
    if len(new := np.flatnonzero(senses < 0)):
        snippets = fresh.snippets
        assert snippets.vectors is not None and snippets.space
        read = snippets.read_uses
        members = (senses[read, None] == np.arange(len(sizes))).astype(np.float32)
        rule = sharpened(snippets.space.rule, directions(snippets.vectors), members[:, members.any(axis=0)])
        overlaps = _overlaps(fresh, senses, len(sizes))
        is_possible = (overlaps[fresh.likeliest[new]] > 0) & _has_wording(fresh, start.tree)[new]
        scores = np.log(np.where(is_possible, overlaps[fresh.likeliest[new]], 1e-30))
        scores += rule.sharpness * expected_vectors(snippets)[new] @ centroids(snippets.vectors, members).T
        senses[new] = np.where(overlaps.any(axis=0), scores, -np.inf).argmax(axis=1)
    kept, firsts, senses, sizes = np.unique(senses, return_index=True, return_inverse=True, return_counts=True)
    order = np.lexsort((firsts, -sizes))
    return replace(start, senses=np.argsort(order)[senses], tree=among(start.tree, kept[order]))


def _has_wording(fresh: SenseModel, tree: tuple[Branch, ...]) -> Bools:
    """(N, K) false where a sense is a name or a phrase that the fresh fit lacks, and a use does not stand in it."""
    has = np.ones((len(fresh.snippets), len(tree)), bool)
    known = {branch.wording for branch in fresh.tree}
    for sense, branch in enumerate(tree):
        if branch.wording and branch.wording not in known:
            found = matches(fresh.snippets, branch.wording, branch.kind == "name")
            has[:, sense] = found.exact if found else True
    return has


def _adopted(now: Start, fresh: SenseModel) -> Bools:
    """(fresh senses,) those that later uses bear out, or that come from a held sense which is open to them.

    A held sense is also open once it has lost most of its uses to adopted ones.
    """

    def is_renewed(senses: Ints, count: int) -> Bools:
        sizes, later = np.bincount(senses, minlength=count), np.bincount(senses, now.is_later, count)
        return (later >= LATER_SHARE * sizes) & (later >= np.clip(sizes, 1, LEAST_LATER))

    overlaps = _overlaps(fresh, now.senses, len(now.tree))
    sources = overlaps.argmax(axis=1)
    is_adopted = is_renewed(fresh.likeliest, fresh.senses) | is_renewed(now.senses, len(now.tree))[sources]
    for _ in range(fresh.senses):
        is_adopted |= _is_lost(overlaps, is_adopted)[sources]
    has_news = now.is_later[is_adopted[fresh.likeliest]].any()
    return is_adopted & has_news


def _is_lost(overlaps: Floats, is_adopted: Bools) -> Bools:
    """(K,) the held senses that give most of their uses to adopted ones."""
    return 2 * overlaps[is_adopted].sum(axis=0) > overlaps.sum(axis=0)


def _adopting(now: Start, fresh: SenseModel, is_adopted: Bools) -> Start:
    """The held senses with some fresh ones, which take all their uses along."""
    count = len(now.tree)
    is_taken = is_adopted[fresh.likeliest]
    is_lost = _is_lost(_overlaps(fresh, now.senses, count), is_adopted)
    senses = np.where(is_taken, count + fresh.likeliest, np.where(is_lost[now.senses], -1, now.senses))

    # The held and the fresh senses in one tree. Each hangs from the sense that now has most of its parent's uses.
    heirs = [
        int(np.bincount(senses[(before == sense) & (senses >= 0)], minlength=1).argmax())
        for before, tree in ((now.senses, now.tree), (fresh.likeliest, fresh.tree))
        for sense in range(len(tree))
    ]
    branches = [(0, branch) for branch in now.tree] + [(count, branch) for branch in fresh.tree]
    joined = [replace(branch, parent=None) for _, branch in branches]
    for sense, (offset, branch) in enumerate(branches):
        if branch.parent is not None:
            heir = heirs[offset + branch.parent]
            if sense != heir and sense not in ancestors(joined, heir):
                joined[sense] = replace(branch, parent=heir)
    return _completed(replace(now, senses=senses, tree=tuple(joined), is_later=now.is_later & ~is_taken), fresh)


def _in_held(of_fresh: Floats, fresh: SenseModel, now: Start) -> Floats:
    """(N, K) the uses' probabilities of the held senses, given those of the fresh ones.

    Where a fresh sense spans several held ones, a use's share in it goes to its own.
    """
    overlaps = _overlaps(fresh, now.senses, len(now.tree))
    hosts = overlaps.argmax(axis=0)[now.senses]
    uses = np.arange(len(hosts))
    elsewhere = of_fresh.copy()
    elsewhere[uses, hosts] = 0
    probabilities = elsewhere @ normalise(overlaps + 1e-9)
    probabilities[uses, now.senses] += of_fresh[uses, hosts]
    return probabilities
