"""Where phrases and marked uses lie in one pack. A phrase costs what the postings of its rarest word cost."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints, bounds_of, kernel
from scan_core.index.pack import Pack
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

    def take(self, selection: Ints | Bools) -> "Runs":
        return Runs(*(values[selection] for values in vars(self).values()))


def phrase_runs(pack: Pack, words: Sequence[Ints], gaps: Sequence[int]) -> Runs:
    """The uses of a phrase. `words` has the sorted types that each word matches, and `gaps` what is between them."""
    if len(words) == 1:
        tokens, types = pack.tokens_of(words[0])
        return Runs(pack.documents_of(tokens), tokens, tokens + 1, types, np.zeros(len(tokens), bool))

    # A use may begin wherever the rarest word has room for the others in its document.
    rarest = int(np.argmin([pack.frequencies(types).sum() for types in words]))
    tokens, _ = pack.tokens_of(words[rarest])
    documents = pack.documents_of(tokens)
    firsts = tokens - rarest
    has_room = (firsts >= pack.bounds[documents]) & (firsts + len(words) <= pack.bounds[documents + 1])
    candidates = np.flatnonzero(has_room)

    wanted_gaps = np.array(gaps or [SPACE] * (len(words) - 1), np.uint8)
    word_bounds = bounds_of([len(word) for word in words])
    is_use = _are_phrases(pack.types, pack.gaps, firsts[candidates], np.concatenate(words), word_bounds, wanted_gaps)
    uses = candidates[is_use]
    firsts = firsts[uses]
    return Runs(documents[uses], firsts, firsts + len(words), pack.types[firsts], np.zeros(len(uses), bool))


def marked_runs(pack: Pack, documents: Ints) -> Runs:
    """The tokens that the mark of each of some documents touches. That may be none."""
    firsts, stops = touched_tokens(pack, documents, pack.mark_starts[documents], pack.mark_ends[documents])
    types = np.zeros(len(firsts), np.int32)
    has_tokens = stops > firsts
    types[has_tokens] = pack.types[firsts[has_tokens]]
    return Runs(documents.astype(np.int64), firsts, stops, types, np.ones(len(firsts), bool))


def touched_tokens(pack: Pack, documents: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """The first token that each stretch of characters touches in its document, and the one after the last."""
    lows = pack.bounds[documents]
    highs = pack.bounds[documents + 1]
    return _touched(starts.astype(np.int64), ends.astype(np.int64), lows, highs, pack.starts, pack.types, pack.lengths)


def without_overlaps(lists: Sequence[Runs]) -> Runs:
    """Some lists of runs as one. Where two runs overlap, the one from the earlier list stays."""
    kept = lists[0]
    for runs in lists[1:]:
        if not len(kept):
            kept = runs
            continue
        previous = np.searchsorted(kept.firsts, runs.stops) - 1  # the last kept run that begins before each one ends
        is_clear = (previous < 0) | (kept.stops[previous] <= runs.firsts)
        both = Runs.joined([kept, runs.take(is_clear)])
        kept = both.take(np.argsort(both.firsts, kind="stable"))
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
def gap_fits(gap: int, wanted: int) -> bool:
    """Whether a gap in the text continues a phrase that has the gap `wanted`. A hyphen may stand for a space."""
    return gap == wanted or (gap == HYPHEN and wanted == SPACE)


@kernel
def _are_phrases(types: Ints, gaps: Ints, firsts: Ints, words: Ints, word_bounds: Ints, wanted_gaps: Ints) -> Bools:
    """Whether the phrase begins at each of the tokens `firsts`, clear of its last use."""
    length = len(word_bounds) - 1
    matches = np.zeros(len(firsts), np.bool_)
    free = 0  # the token after the last use
    for candidate, first in enumerate(firsts):
        if first < free:
            continue
        word = 0
        while word < length:
            allowed = words[word_bounds[word] : word_bounds[word + 1]]
            place = np.searchsorted(allowed, types[first + word])
            if place == len(allowed) or allowed[place] != types[first + word]:
                break
            if word > 0 and not gap_fits(gaps[first + word], wanted_gaps[word - 1]):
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
    """The kernel of `touched_tokens`. The document of stretch n has the tokens from `lows[n]` to `highs[n]`."""
    firsts = np.empty(len(lows), np.int64)
    stops = np.empty(len(lows), np.int64)
    for use in range(len(lows)):
        earlier_tokens = np.searchsorted(starts[lows[use] : highs[use]], mark_starts[use])
        at = lows[use] + max(earlier_tokens - 1, 0)  # the last of them may reach into the stretch
        while at < highs[use] and starts[at] + lengths[types[at]] <= mark_starts[use]:
            at += 1
        firsts[use] = at
        while at < highs[use] and starts[at] < mark_ends[use]:
            at += 1
        stops[use] = at
    return firsts, stops
