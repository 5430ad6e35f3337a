"""Where phrases and marked uses lie in one pack. A phrase costs what the postings of its rarest word cost."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints, bounds_of, kernel
from scan_core.corpus.pack import Pack
from scan_core.text.tokens import HYPHEN, SPACE


@dataclass(frozen=True)
class Runs:
    """N runs of tokens in a pack, in the order of the text."""

    documents: Ints
    firsts: Ints  # the first token
    stops: Ints  # one past the last
    first_types: Ints  # of the first token, so that a single word needs no look at the text
    is_marked: Bools

    def __len__(self) -> int:
        return len(self.documents)

    @classmethod
    def joined(cls, parts: Sequence["Runs"]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def take(self, chosen: Ints | Bools) -> "Runs":
        return Runs(*(values[chosen] for values in vars(self).values()))


def phrase_runs(pack: Pack, words: Sequence[Ints], gaps: Sequence[int]) -> Runs:
    """The uses of a phrase. `words` has the sorted types that each word matches, and `gaps` what is between them."""
    rarest = int(np.argmin([pack.frequencies(types).sum() for types in words])) if len(words) > 1 else 0
    tokens, types = pack.tokens_of(words[rarest])
    documents = pack.documents_of(tokens)
    firsts = tokens - rarest
    if len(words) > 1:
        fits = np.flatnonzero((firsts >= pack.bounds[documents]) & (firsts + len(words) <= pack.bounds[documents + 1]))
        wanted_gaps = np.array(gaps or [SPACE] * (len(words) - 1), np.uint8)
        word_bounds = bounds_of([len(word) for word in words])
        fits = fits[_are_phrases(pack.types, pack.gaps, firsts[fits], np.concatenate(words), word_bounds, wanted_gaps)]
        documents = documents[fits]
        firsts = firsts[fits]
        types = pack.types[firsts]
    return Runs(documents, firsts, firsts + len(words), types, np.zeros(len(firsts), bool))


def marked_runs(pack: Pack, documents: Ints) -> Runs:
    """The tokens that the mark of each of some documents touches. That may be none."""
    firsts, stops = touched_tokens(pack, documents, pack.mark_starts[documents], pack.mark_ends[documents])
    types = np.zeros(len(firsts), np.int32)
    types[stops > firsts] = pack.types[firsts[stops > firsts]]
    return Runs(documents.astype(np.int64), firsts, stops, types, np.ones(len(firsts), bool))


def touched_tokens(pack: Pack, documents: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """The first token that each stretch of characters touches in its document, and the one after the last."""
    limits = pack.bounds[documents], pack.bounds[documents + 1]
    return _touched(starts.astype(np.int64), ends.astype(np.int64), *limits, pack.starts, pack.types, pack.lengths)


def without_overlaps(lists: Sequence[Runs]) -> Runs:
    """Some lists of runs as one. Where two runs overlap, the one from the earlier list stays."""
    kept = lists[0]
    for runs in lists[1:]:
        if len(kept):
            before = np.searchsorted(kept.firsts, runs.stops) - 1
            runs = Runs.joined([kept, runs.take((before < 0) | (kept.stops[before] <= runs.firsts))])
            runs = runs.take(np.argsort(runs.firsts, kind="stable"))
        kept = runs
    return kept


def offsets(pack: Pack, documents: Ints, firsts: Ints, stops: Ints, is_marked: Bools) -> tuple[Ints, Ints]:
    """Where each of some runs starts and ends in its document's text."""
    starts = np.empty(len(firsts), np.int64)
    ends = np.empty(len(firsts), np.int64)
    starts[is_marked] = pack.mark_starts[documents[is_marked]]
    ends[is_marked] = pack.mark_ends[documents[is_marked]]
    lasts = stops[~is_marked] - 1
    starts[~is_marked] = pack.starts[firsts[~is_marked]]
    ends[~is_marked] = pack.starts[lasts] + pack.lengths[pack.types[lasts]]
    return starts, ends


@kernel
def _are_phrases(types: Ints, gaps: Ints, firsts: Ints, words: Ints, word_bounds: Ints, wanted_gaps: Ints) -> Bools:
    """Whether the phrase begins at each token, clear of its last use. A hyphen may stand where a space is wanted."""
    length = len(word_bounds) - 1
    matches = np.zeros(len(firsts), np.bool_)
    free = 0
    for candidate, first in enumerate(firsts):
        word = 0
        while first >= free and word < length:
            allowed = words[word_bounds[word] : word_bounds[word + 1]]
            place = np.searchsorted(allowed, types[first + word])
            if place == len(allowed) or allowed[place] != types[first + word]:
                break
            gap = gaps[first + word]
            if word and gap != wanted_gaps[word - 1] and not (gap == HYPHEN and wanted_gaps[word - 1] == SPACE):
                break
            word += 1
        if word == length:
            matches[candidate] = True
            free = first + length
    return matches


@kernel
def _touched(
    mark_starts: Ints, mark_ends: Ints, lows: Ints, highs: Ints, starts: Ints, types: Ints, lengths: Ints
) -> tuple[Ints, Ints]:
    firsts = np.empty(len(lows), np.int64)
    stops = np.empty(len(lows), np.int64)
    for use in range(len(lows)):
        at = lows[use] + max(np.searchsorted(starts[lows[use] : highs[use]], mark_starts[use]) - 1, 0)
        while at < highs[use] and starts[at] + lengths[types[at]] <= mark_starts[use]:
            at += 1
        firsts[use] = at
        while at < highs[use] and starts[at] < mark_ends[use]:
            at += 1
        stops[use] = at
    return firsts, stops
