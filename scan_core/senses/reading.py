"""Reading as few of a word's uses as will do: a random sample, and then more where the uses so far leave a doubt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints, end_to_end, group_sums, normalise, rank_within_group, unit
from scan_core.encoder.grammar import CERTAIN, INFLECTED
from scan_core.periods import Periods
from scan_core.progress import Progress, no_progress, within
from scan_core.senses.attestation import attestations, typical_uses
from scan_core.senses.contexts.contract import Context, Readings, in_context
from scan_core.senses.engines.clustering import Clustering, common_senses, with_rare_senses
from scan_core.senses.engines.histories import successive
from scan_core.senses.engines.merging import KEPT_APART
from scan_core.senses.engines.rare import RareKind
from scan_core.senses.engines.shares import with_time
from scan_core.senses.likeness import centroids
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.senses.quick import QuickModel, word_features
from scan_core.senses.sampling import FIRST_READS, MOST_READS, expected_reads, first_sample, in_turns
from scan_core.targets.snippets import Place, Snippets

Read = Callable[[Sequence[Place], Progress], Readings]
Belongs = Callable[[Snippets], Bools]

_OF_A_SPELLING = 4  # uses that are read of each spelling,
_FOR_SPELLINGS = 40  # up to so many in all
_FOR_NEW_WORDS = 30  # uses that are read for a word beside them that no read use has
_LEAST_NEW_WORD = 3  # uses of one period that must have such a word
_FOR_OTHER_WORDS = 120  # uses that are read because they may be of another word
_DOUBTFUL = 0.9  # a use is doubtful if no class has this probability
_ENOUGH_DRAWN = 0.75  # the part of a word's own first sample that must be left when other words' uses are dropped
_FOLLOW_UPS = 3  # rounds of reading for a rare kind of use,
_SUSPICIOUS = 1e-3  # if it crowds into a few periods with at most this chance
_SLIGHTLY_SUSPICIOUS = 0.02  # or this one, if it also differs
_FAR_OFF = 0.9  # with this probability
_FOR_A_KIND = 25  # uses that are read for their likeness to a kind or a sense of which few are read
_WELL_READ = 40  # uses of a sense
_MOST_DOUBTFUL = 150  # uses that are read for the doubt about their sense, if that is a twentieth of the unread
_WORTH_READING = 0.05
_SURE = 0.9  # the probability of a use that will keep its sense when the fit has moved its probabilities a little
_EARLY_ROUNDS = 4
_EARLY_USES = 3  # in each round, for each sense, of each of three sorts
_POSSIBLE = 0.1  # the least probability of a sense at which an early use is read for it
_FOR_EARLY_USES = 100  # of `MOST_READS`, that other rounds must leave


def read_sample(
    snippets: Snippets,
    context: Context,
    read: Read,
    periods: Periods,
    options: FitOptions,
    belongs: Belongs | None = None,
    confirmed: Ints | None = None,
    progress: Progress = no_progress,
    further: Ints | None = None,
) -> Snippets:
    """The snippets from `extract_snippets`, with a context's evidence, ready for `fit`. The periods must hold them all.

    Unless the options say to read all, the encoder reads at most `MOST_READS` uses, and those at the `confirmed` spots.
    `belongs` tells by their `grammar` which are the word's own. If many are not, its own are sampled afresh, so up to
    twice as many are read. The others stay in the result. Any `further` spots are read last.
    """
    if context.name != "meanings" or options.read_all or len(snippets) <= MOST_READS:
        return in_context(context, snippets, read(snippets.places(), progress))
    sample = _Sample(snippets, context, read, periods, progress)
    sample.add(np.flatnonzero(first_sample(sample.keys, sample.use_periods)), is_random=True)
    if confirmed is not None:
        sample.is_picked = np.isin(snippets.spots, confirmed) & ~sample.is_read
        sample.add(np.flatnonzero(sample.is_picked), is_bounded=False)
    sample.add(np.concatenate([_of_rare_spellings(sample), _with_new_words(sample)]))
    if belongs:
        _tell_from_other_words(sample, belongs)
    if sample.unread.any() and (sample.is_own & sample.is_read).any():
        _read_for_senses(sample, options)
    if further is not None:
        sample.add(np.flatnonzero(np.isin(snippets.spots, further)), is_bounded=False)
    return sample.with_grammar()


class _Sample:
    """The N uses that may be a word's, and what has been read of them."""

    def __init__(self, snippets: Snippets, context: Context, read: Read, periods: Periods, progress: Progress) -> None:
        assert snippets.sampling_keys is not None
        self.snippets = snippets
        self.keys = snippets.sampling_keys
        self.periods = periods
        self.use_periods = periods.of(snippets.dates)
        self.is_read = np.zeros(len(snippets), bool)
        self.is_random = np.zeros(len(snippets), bool)
        self.is_picked = np.zeros(len(snippets), bool)
        self.is_own = np.ones(len(snippets), bool)  # as far as is known
        self.belongs: Belongs | None = None
        self.room = MOST_READS - _FOR_EARLY_USES
        self._context = context
        self._read = read
        self._progress = progress
        self._parts: list[tuple[Ints, Readings]] = []

    @cached_property
    def features(self) -> csr_array:
        return word_features(self.snippets)

    @property
    def unread(self) -> Bools:
        return self.is_own & ~self.is_read

    def add(self, uses: Ints, is_random: bool = False, is_bounded: bool = True) -> None:
        """Read those of some uses that are unread, the first ones first, as far as there is room."""
        uses = uses[np.sort(np.unique(uses, return_index=True)[1])]
        new = uses[~self.is_read[uses]]
        if is_bounded:
            new = new[: self.room]
            self.room -= len(new)
        if len(new):
            new = np.sort(new)
            done = self.is_read.sum() + np.array([0, len(new)])
            start, stop = (1 - np.exp(-2 * done / expected_reads(len(self.snippets)))).tolist()
            self._parts.append((new, self._read(self.snippets.places(new), within(self._progress, start, stop))))
            self.is_read[new] = True
            if self.belongs:
                self.is_own[new] = self.belongs(replace(self.snippets.take(new), grammar=self._parts[-1][1].grammar))
        if is_random:
            self.is_random[uses] = self.is_read[uses]

    def readings(self) -> Readings:
        """Those of the read uses, in their order."""
        order = np.argsort(np.concatenate([uses for uses, _ in self._parts]))
        return Readings.joined([readings for _, readings in self._parts]).take(order.tolist())

    def as_snippets(self) -> Snippets:
        """All the uses, with the vectors of those that are read. Their `grammar` is that of the read ones alone."""
        readings = self.readings()
        if self.snippets.space is None:
            self.snippets = replace(in_context(self._context, self.snippets, readings), vectors=None, grammar=None)
        grammar = None
        if readings.grammar is not None:
            grammar = np.zeros((len(self.snippets), readings.grammar.shape[1]), np.uint8)
            grammar[self.is_read] = readings.grammar
        return replace(
            self.snippets,
            vectors=readings.vectors,
            grammar=grammar,
            read=self.is_read.copy(),
            weights=self._weights(),
            picked=self.is_picked & ~self.is_random,
        )

    def _weights(self) -> Floats:
        """(N,) how many uses of its period each random one stands for. The word's own stand only for each other."""
        strata = 2 * self.use_periods + self.is_own
        drawn = np.bincount(strata, self.is_random)
        return (self.is_random * (np.bincount(strata) / np.maximum(drawn, 1))[strata]).astype(np.float32)

    def with_grammar(self) -> Snippets:
        """As `as_snippets`, with the grammar of the unread uses inferred."""
        snippets = self.as_snippets()
        if snippets.grammar is None or self.is_read.all():
            return snippets
        quick = QuickModel.of(snippets, self.features)
        known = snippets.grammar[self.is_read] / CERTAIN
        parts_of_speech, _ = quick.probabilities(known[:, :INFLECTED])
        inflected, _ = quick.probabilities(np.hstack([known[:, INFLECTED:], 1 - known[:, INFLECTED:]]))
        grammar = np.rint(CERTAIN * np.hstack([parts_of_speech, inflected[:, :1]])).astype(np.uint8)
        return replace(snippets, grammar=grammar)

    def own(self) -> tuple[Ints, Snippets]:
        """The word's own uses, as rows and as snippets."""
        snippets = self.as_snippets()
        rows = np.flatnonzero(self.is_own)
        return rows, snippets if self.is_own.all() else snippets.take(rows)

    def quick_model(self, rows: Ints, snippets: Snippets) -> QuickModel:
        return QuickModel.of(snippets, self.features if len(rows) == len(self.snippets) else self.features[rows])


def _of_rare_spellings(sample: _Sample) -> Ints:
    """A few uses of each spelling, the commonest first. A spelling may be all that a sense or another word has."""
    assert sample.snippets.neighbours is not None
    spellings = sample.snippets.neighbours[:, 0]
    in_order = np.lexsort((sample.keys, ~sample.is_read))
    uses = in_order[rank_within_group(spellings[in_order]) < _OF_A_SPELLING]
    uses = uses[~sample.is_read[uses]]
    return uses[np.argsort(-np.bincount(spellings)[spellings[uses]], kind="stable")][:_FOR_SPELLINGS]


def _with_new_words(sample: _Sample) -> Ints:
    """A use for each of the words that no read use has, and that the largest part of some period's uses have."""
    bags = sample.snippets.bags
    is_known = np.zeros(len(bags.vocabulary), bool)
    is_known[bags.take(sample.is_read).words] = True
    is_new = ~is_known[bags.words]
    uses = bags.owners[is_new]
    by_key = np.argsort(sample.keys[uses], kind="stable")
    uses = uses[by_key]
    pairs = bags.words[is_new][by_key].astype(np.int64) * sample.periods.count + sample.use_periods[uses]
    _, firsts, counts = np.unique(pairs, return_index=True, return_counts=True)
    uses, counts = uses[firsts][counts >= _LEAST_NEW_WORD], counts[counts >= _LEAST_NEW_WORD]
    shares = counts / np.bincount(sample.use_periods)[sample.use_periods[uses]]
    return uses[np.argsort(-shares, kind="stable")[:_FOR_NEW_WORDS]]


def _tell_from_other_words(sample: _Sample, belongs: Belongs) -> None:
    """Find which uses are the word's own. Read the doubtful ones, and a full random sample of its own."""
    snippets = sample.as_snippets()
    is_own = belongs(snippets.take(sample.is_read))
    if not is_own.all():
        labels = np.stack([is_own, ~is_own], axis=1).astype(float)
        probabilities, _ = QuickModel.of(snippets, sample.features).probabilities(labels)
        doubtful = _most_doubtful(probabilities, sample.unread)
        sample.add(doubtful[:_FOR_OTHER_WORDS], is_bounded=False)
        sample.is_own = belongs(sample.with_grammar())
    sample.belongs = belongs
    own = np.flatnonzero(sample.is_own)
    drawn = own[first_sample(sample.keys[own], sample.use_periods[own])]
    if len(own) <= MOST_READS or sample.is_read[drawn].sum() < _ENOUGH_DRAWN * FIRST_READS:
        sample.add(drawn, is_random=True, is_bounded=False)


def _most_doubtful(probabilities: Floats, is_open: Bools) -> Ints:
    """The doubtful ones among some uses, the most doubtful first."""
    certainties = probabilities.max(axis=1)
    uses = np.flatnonzero(is_open & (certainties < _DOUBTFUL))
    return uses[np.argsort(certainties[uses], kind="stable")]


def _read_for_senses(sample: _Sample, options: FitOptions) -> None:
    """Follow up rare kinds of use, and then read the senses' likely, doubtful and earliest uses."""
    rows, snippets = sample.own()
    common = common_senses(snippets, sample.periods, options)
    defining = rows[snippets.read_uses[common.clustered]]

    def senses_so_far() -> tuple[Ints, Snippets, Clustering]:
        rows, snippets = sample.own()
        clustered = np.searchsorted(rows[snippets.read_uses], defining)
        return rows, snippets, with_rare_senses(common.among(snippets, clustered), snippets, sample.periods, options)

    rows, snippets, found = senses_so_far()
    for _ in range(_FOLLOW_UPS):
        kind = max(filter(_is_promising, found.rare), key=lambda kind: kind.may_differ, default=None)
        if kind is None or not sample.room:
            break
        in_stretch = kind.in_stretch[sample.use_periods[rows]]
        undrawn = rows[in_stretch & ~sample.is_random[rows]]
        drawn = undrawn[in_turns(sample.keys[undrawn], sample.use_periods[undrawn])[:_FOR_A_KIND]]
        likeness = sample.quick_model(rows, snippets).predicted(_nearness_to(kind, found))[:, 0]
        sample.add(drawn, is_random=True)
        for side in (in_stretch, ~in_stretch):  # alike, or a kind that is everywhere would seem to be crowded
            sample.add(rows[_likeliest(likeness, side & sample.unread[rows], _FOR_A_KIND)])
        rows, snippets, found = senses_so_far()

    of_read = found.probabilities()
    timed, _ = sample.quick_model(rows, snippets).probabilities(of_read, sample.use_periods[rows])
    unread = sample.unread[rows]
    for sense in np.flatnonzero(of_read.sum(axis=0) < _WELL_READ):
        sample.add(rows[_likeliest(timed[:, sense], unread & (timed[:, sense] >= _POSSIBLE), _FOR_A_KIND)])
    if _WORTH_READING * unread.sum() <= _MOST_DOUBTFUL:
        doubtful = np.concatenate([_alternating(snippets, timed, found, unread), _most_doubtful(timed, unread)])
        sample.add(rows[doubtful[:_MOST_DOUBTFUL]])

    sample.room += _FOR_EARLY_USES
    defining = rows[snippets.read_uses[found.clustered]]
    for _ in range(_EARLY_ROUNDS):
        own, snippets = sample.own()
        found = found.among(snippets, np.searchsorted(own[snippets.read_uses], defining))
        early = _early_uses(sample, found, rows, timed)
        if not len(early):
            break
        sample.add(early)


def _alternating(snippets: Snippets, probabilities: Floats, found: Clustering, is_open: Bools) -> Ints:
    """The open uses at which a passage seems to change its sense. Errors among them would join two meanings."""
    pairs = successive(snippets.spots)
    first, second = probabilities.argmax(axis=1)[pairs].T
    uses = np.unique(pairs[(first != second) & (found.sense_classes[first] == found.sense_classes[second])])
    uses = uses[is_open[uses]]
    return uses[np.argsort(probabilities[uses].max(axis=1), kind="stable")]


def _is_promising(kind: RareKind) -> bool:
    """Whether more reading may show a kind to be a sense. The less crowded it is, the further off it must lie."""
    least = KEPT_APART if kind.chance <= _SUSPICIOUS else _FAR_OFF
    return len(kind.uses) < _WELL_READ and kind.chance <= _SLIGHTLY_SUSPICIOUS and kind.may_differ >= least


def _nearness_to(kind: RareKind, found: Clustering) -> Floats:
    """(R, 1) how much nearer each read use lies to a kind than to the nearest sense."""
    senses = centroids(found.points[found.clustered], found.members)
    centre = unit(found.points[kind.uses].sum(axis=0, keepdims=True))
    return found.points @ centre.T - (found.points @ senses.T).max(axis=1, keepdims=True)


def _likeliest(scores: Floats, is_open: Bools, count: int) -> Ints:
    uses = np.flatnonzero(is_open)
    return uses[np.argsort(-scores[uses], kind="stable")[:count]]


def _early_uses(sample: _Sample, found: Clustering, rows: Ints, timed: Floats) -> Ints:
    """The unread uses that may attest a sense before any read one does. `timed` (len(rows), K) has their senses."""
    read = np.flatnonzero(sample.is_own & sample.is_read)
    points, probabilities = found.points, found.probabilities()
    senses = probabilities.argmax(axis=1)
    shares = normalise(group_sums(sample.use_periods[rows], timed, sample.periods.count))
    dated = with_time(probabilities, shares[sample.use_periods[read]], timed.mean(axis=0))
    is_secure = (np.minimum(probabilities, dated).max(axis=1) >= _SURE) & typical_uses(points, senses, found.rule)
    firsts = [read[is_secure & (senses == sense)].min(initial=len(sample.snippets)) for sense in range(timed.shape[1])]
    return rows[_before(np.searchsorted(rows, firsts).tolist(), timed, sample.unread[rows], _EARLY_USES)]


def earlier_uses(model: SenseModel) -> Ints:
    """The spots of the unread uses that are worth reading for a model's first attestations.

    `read_sample` sees to those of the senses that it finds. This is for sub-senses, and an inventory's or an editor's.
    """
    uses = model.snippets
    firsts = [len(uses) if attested.first is None else attested.first for attested in attestations(model)]
    count = int(np.clip(_FOR_EARLY_USES // model.senses, 1, _EARLY_ROUNDS * _EARLY_USES))
    return uses.spots[_before(firsts, model.probabilities, ~uses.is_read, count)]


def _before(firsts: Sequence[int], probabilities: Floats, is_unread: Bools, count: int) -> Ints:
    """Unread uses from before each sense's first: the earliest counted under it, the likeliest, and the last."""
    likeliest = probabilities.argmax(axis=1)
    wanted = []
    for sense, first in enumerate(firsts):
        is_open = is_unread[:first] & (probabilities[:first, sense] >= _POSSIBLE)
        wanted += [
            np.flatnonzero(is_open & (likeliest[:first] == sense))[:count],
            _likeliest(probabilities[:first, sense], is_open, count),
            np.flatnonzero(is_open)[-count:],
        ]
    return end_to_end(wanted)
