"""What has lately happened to the senses of a word.

Each test asks for so much evidence that it hardly matters how often it is made. News comes in bursts, so a sense must
also be commoner, or rarer, than it has ever been for as long.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, bounds_of
from scan_core.index.totals import DateTotals
from scan_core.senses.engines.histories import LEAST_DOCUMENTS, LEAST_EVIDENCE, STRAYS, document_weights, two_shares
from scan_core.senses.gatherings import gatherings
from scan_core.senses.likeness import centroids, directions
from scan_core.senses.model import SenseModel
from scan_core.senses.support import are_mostly_reprints, originals
from scan_core.senses.tree import WORDED, Branch, families
from scan_core.targets.snippets import Snippets

Kind = Literal["born", "rose", "died", "unrecognised", "new_word"]

_RECENT = 0.25  # the part of the text, at its end, in which a beginning is still news
_RISE = 3  # times its earlier share that a sense must have,
_RECORD = 2  # and times its uses in any earlier stretch with as much text. A dead one has fewer by this factor
_FOR_A_NAME = 2  # times the usual evidence
_ALIKE = 0.2  # the distance within which the uses of two events are of one kind
_LAST_USES = 20  # of a dead sense, that are its quotations


@dataclass(frozen=True)
class Event:
    kind: Kind
    uses: Ints  # those that show it, in order of date and without reprints. For a death, the sense's last ones
    evidence: float  # the log of its likelihood ratio
    sense: int | None = None
    shares: tuple[float, float] | None = None  # of the sense with its sub-senses among the documents, before and since


def first_recent_day(text: DateTotals, seen: DateTotals | None = None) -> int:
    """The earliest day on which news may begin. All that is later than some text that was `seen` before is recent."""
    day = int(text.dates.days[np.searchsorted(text.tokens.cumsum(), (1 - _RECENT) * text.tokens.sum())])
    return min(day, int(seen.dates.days[-1]) + 1) if seen and len(seen.dates) else day


def text_before(text: DateTotals, days: Ints) -> Floats:
    """The part of the text that is older than each day."""
    return bounds_of(text.tokens)[np.searchsorted(text.dates.days, days)] / max(text.tokens.sum(), 1)


def word_events(model: SenseModel, text: DateTotals, earliest: int) -> list[Event]:
    """Those that began on the day `earliest` or later. The senses' come first, and then the strongest."""
    snippets = model.snippets
    uses = np.flatnonzero(originals(snippets) == np.arange(len(snippets)))
    uses = uses[np.argsort(snippets.dates.days[uses], kind="stable")]
    history = _History(uses, snippets.dates.days[uses], snippets.documents[uses], text, earliest)
    members = families(model.tree)[model.likeliest[uses]].astype(bool)
    found = [history.rise(sense, members[:, sense]) for sense in range(model.senses)]
    alike = members | _are_alike(snippets, uses, members)
    found += [history.death(sense, has) for sense, has in enumerate(alike.T)]
    events = sorted(filter(None, found), key=lambda event: -event.evidence)
    if snippets.space:
        events += [Event("unrecognised", found.uses, found.evidence) for found in gatherings(snippets, earliest)]
    distinct: list[Event] = []
    for event in events:
        is_known = any(is_same_event(event.kind, event.uses, other.kind, other.uses) for other in distinct)
        if not is_known and _is_of_language(event, model):
            distinct.append(event)
    return distinct


def _are_alike(snippets: Snippets, uses: Ints, members: Bools) -> Bools:
    """(N, K) which of N uses lie nearer to the centre of each sense than half of its `members` do.

    A sense has not died if its later uses have only gone to another that is like it.
    """
    are_alike = np.zeros(members.shape, bool)
    if snippets.space and snippets.vectors is not None:
        _, read, rows = np.intersect1d(uses, snippets.read_uses, return_indices=True)
        vectors, members = snippets.vectors[rows], members[read]
        nearness = directions(vectors) @ centroids(vectors, members.astype(float)).T
        for sense in np.flatnonzero(members.any(axis=0)):
            are_alike[read, sense] = nearness[:, sense] >= np.median(nearness[members[:, sense], sense])
    return are_alike


def _is_of_language(event: Event, model: SenseModel) -> bool:
    """Whether an event is more than a story in the news. Old phrases and names come and go with those."""
    snippets = model.snippets
    if event.sense is not None and model.tree[event.sense].kind in WORDED and event.kind != "born":
        return False
    if np.array([_is_longer_name(branch) for branch in model.tree])[model.likeliest[event.uses]].mean() > 0.5:
        return False
    if snippets.commonest_tag(event.uses) == "PROPN" and event.evidence < _FOR_A_NAME * LEAST_EVIDENCE:
        return False
    return not are_mostly_reprints(snippets, event.uses)


def _is_longer_name(branch: Branch) -> bool:
    """Whether a word is only a part of a name, as in *Colonial Pipeline*. In *Delta variant* it is the name."""
    return branch.kind == "name" and sum(word[0].isupper() for word in (branch.wording or "").split()) > 1


def continues(event: Event, model: SenseModel, earlier_uses: Ints, earliest: int) -> bool:
    """Whether an event only carries on an earlier birth, rise or gathering, which had some uses and is still recent."""
    snippets = model.snippets
    if event.kind == "died" or not len(earlier_uses) or snippets.dates.days[earlier_uses].max() < earliest:
        return False
    if not snippets.space or snippets.vectors is None:
        return bool(np.mean(families(model.tree)[model.likeliest[earlier_uses], event.sense]) > 0.5)
    members = np.stack([np.isin(snippets.read_uses, uses) for uses in (event.uses, earlier_uses)], axis=1)
    now, then = centroids(snippets.vectors, members.astype(float))
    return bool(1 - now @ then <= _ALIKE)


def is_same_event(kind: Kind, uses: Ints, other_kind: Kind, other_uses: Ints) -> bool:
    """Whether two findings rest on much the same uses, as a gathering does and the sense that it becomes."""
    shared = len(np.intersect1d(uses, other_uses))
    return (kind == "died") == (other_kind == "died") and 2 * shared >= max(min(len(uses), len(other_uses)), 1)


class _Turn(NamedTuple):
    later: int  # the first use after it
    evidence: float
    shares: tuple[float, float]


@dataclass(frozen=True)
class _History:
    """A word's N uses in order of date, without reprints."""

    uses: Ints
    days: Ints
    documents: Ints
    text: DateTotals
    earliest: int

    def rise(self, sense: int, has: Bools) -> Event | None:
        """The birth or rise of the sense that some uses have."""
        turn = self._turn(has, lambda early, late: late >= _RISE * early)
        if turn is None:
            return None
        before, since = self._stretches(has, self.days[turn.later])
        if since < max(_RECORD * before.max(initial=0), LEAST_DOCUMENTS):
            return None
        uses = self.uses[turn.later :][has[turn.later :]]
        before_share, share = turn.shares
        kind: Kind = "born" if before_share <= STRAYS * share and 2 * len(uses) >= has.sum() else "rose"
        return Event(kind, uses, turn.evidence, sense, turn.shares)

    def death(self, sense: int, has: Bools) -> Event | None:
        """Its death. A sense that another only outgrows is as common in the text as it was, and lives."""
        turn = self._turn(has, lambda early, late: late <= STRAYS * early)
        if turn is None:
            return None
        before, since = self._stretches(has, self.days[turn.later])
        usual = before.mean() if len(before) else 0  # which is also the log likelihood ratio of a silence
        if usual < max(since / STRAYS, LEAST_EVIDENCE) or before.min() < max(_RECORD * since, LEAST_DOCUMENTS):
            return None
        uses = self.uses[: turn.later][has[: turn.later]]
        return Event("died", uses[-_LAST_USES:], turn.evidence, sense, turn.shares)

    def _turn(self, has: Bools, is_wanted: Callable[[Floats, Floats], Bools]) -> _Turn | None:
        """The recent date at which a sense's share most surely moved, of those with the wanted shares on each side."""
        cuts = np.flatnonzero((np.diff(self.days) > 0) & (self.days[1:] >= self.earliest))
        weights = document_weights(self.documents)
        hits, totals = np.cumsum(weights * has), np.cumsum(weights)
        early, late = (hits[cuts], totals[cuts]), (hits[-1] - hits[cuts], totals[-1] - totals[cuts])
        shares = np.stack([early[0] / early[1], late[0] / late[1]])
        evidence = two_shares(*early, *late) * is_wanted(*shares)
        if evidence.max(initial=0) < LEAST_EVIDENCE:
            return None
        best = evidence.argmax()
        return _Turn(int(cuts[best]) + 1, float(evidence[best]), tuple(shares[:, best].tolist()))

    def _stretches(self, has: Bools, day: int) -> tuple[Floats, int]:
        """A sense's documents since a day, and before that, those in each earlier stretch with as much text.

        If there is less text before the day than since, it makes one stretch, which is scaled up.
        """
        firsts = np.sort(np.unique(self.documents[has], return_index=True)[1])
        places, cut = text_before(self.text, self.days[has][firsts]), text_before(self.text, np.array([day]))[0]
        earlier = places[self.days[has][firsts] < day]
        length = min(1 - cut, cut)
        if length <= 0:
            return np.zeros(0), len(places) - len(earlier)
        starts = np.minimum(np.concatenate([[0], earlier, np.nextafter(earlier, 1)]), cut - length)
        counts = np.searchsorted(earlier, starts + length) - np.searchsorted(earlier, starts)
        return counts * (1 - cut) / length, len(places) - len(earlier)
