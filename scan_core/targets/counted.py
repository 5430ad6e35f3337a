"""A trained word's uses in a whole corpus: its model's decisions, and their like where the model has not read."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints, end_to_end
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.index.index import Index
from scan_core.index.rows import by_pack, numbers_of
from scan_core.targets.corrections import Corrections
from scan_core.targets.homographs import Spelling
from scan_core.targets.offsets import spot_of
from scan_core.targets.set_aside import Reason, SetAside
from scan_core.targets.targets import Target
from scan_core.targets.uses import Uses

_CANDIDATE_BYTES = 5  # beside what `Uses` needs


@dataclass(frozen=True)
class Decided:
    """What a training made of each candidate that it had."""

    spots: Ints  # (N,) of the uses
    pos: Ints  # (N,)
    set_aside: SetAside

    def only(self, tag: str) -> "Decided":
        """The same, with the uses of all other parts of speech set aside too."""
        is_other = np.array(PARTS_OF_SPEECH)[self.pos] != tag
        old = self.set_aside
        set_aside = SetAside(
            np.concatenate([old.spots, self.spots[is_other]]),
            np.concatenate([old.codes, len(old.reasons) + self.pos[is_other].astype(np.int32)]),
            [*old.reasons, *(Reason("another part of speech", pos=other) for other in PARTS_OF_SPEECH)],
        )
        return Decided(self.spots[~is_other], self.pos[~is_other], set_aside)


@dataclass(frozen=True)
class CountedUses:
    """N candidates of a word, each counted as a use or set aside."""

    candidates: Uses
    codes: Ints  # (N,) into `reasons`, or -1 for a use
    reasons: list[Reason]
    is_guessed: Bools  # (N,) the model lacks it, and its spelling does not settle it

    @classmethod
    def of(
        cls, index: Index, target: Target, candidates: Uses, decided: Decided, corrections: Corrections, version: int
    ) -> Self:
        """A model's decisions hold in later revisions too. Any other candidate goes where most of its spelling went."""
        in_text = candidates.in_text(index, np.arange(len(candidates)))
        spots = spot_of(numbers_of(index, in_text.rows), in_text.starts)
        known = np.concatenate([decided.spots, decided.set_aside.spots])
        known_codes = np.concatenate([np.full(len(decided.spots), -1), decided.set_aside.codes])
        _, here, there = np.intersect1d(spots, known, return_indices=True)
        spellings, kinds = _spellings(index, candidates)
        reasons = list(decided.set_aside.reasons)
        votes = np.zeros((len(spellings), len(reasons) + 1), np.int64)  # the first column counts the uses
        np.add.at(votes, (kinds[here], known_codes[there] + 1), 1)

        usual = np.full(len(spellings), -1, np.int32)
        is_open = votes[:, 1:].sum(axis=1) > 0
        for kind, spelling in enumerate(spellings):
            if spelling is None:
                continue
            words = [] if index.pipeline.verbatim else spelling.words(only_listed=True)
            is_elsewhere = spelling.term not in target.terms and not set(words).isdisjoint(target.terms)
            is_open[kind] |= (is_elsewhere or len(words) > 1) and not spelling.tag
            if 2 * votes[kind, 0] < votes[kind].sum():
                usual[kind] = votes[kind, 1:].argmax()
            elif not votes[kind].any() and is_elsewhere and len(words) > 1:
                usual[kind] = len(reasons)
                reasons.append(Reason("another word", next(word for word in words if word not in target.terms)))
        codes = usual[kinds]
        is_guessed = is_open[kinds]
        for revision_spots in corrections.spots(known, version), known:
            _, here, there = np.intersect1d(spots, revision_spots, return_indices=True)
            codes[here] = known_codes[there]
            is_guessed[here] = False
        return cls(candidates, codes, reasons, is_guessed)

    @property
    def nbytes(self) -> int:
        return self.candidates.nbytes + _CANDIDATE_BYTES * len(self.codes)

    def take(self, is_kept: Bools) -> Self:
        candidates = self.candidates.take(is_kept)
        return replace(self, candidates=candidates, codes=self.codes[is_kept], is_guessed=self.is_guessed[is_kept])

    def within(self, rows: Bools) -> Self:
        """The candidates in some documents."""
        return self.take(rows[self.candidates.rows])

    @property
    def uses(self) -> Uses:
        return self.candidates.take(self.codes < 0)

    def set_aside(self) -> Counter[tuple[str, Reason]]:
        """How often each written form was set aside for each reason."""
        counts = Counter[tuple[str, Reason]]()
        pairs = np.stack([self.candidates.codes, self.codes], axis=1)[self.codes >= 0]
        for (form, code), count in zip(*np.unique(pairs, axis=0, return_counts=True), strict=True):
            counts[self.candidates.forms[form], self.reasons[code]] += int(count)
        return counts


def _spellings(index: Index, uses: Uses) -> tuple[list[Spelling | None], Ints]:
    """The distinct spellings of some uses' last tokens, and which each has. Marked uses have None."""
    codes: dict[Spelling | None, int] = {None: 0}
    kinds = []
    for pack, stretch, _ in by_pack(index, uses.rows):
        is_plain = ~uses.is_marked[stretch]
        types, places = np.unique(pack.types[uses.stops[stretch][is_plain] - 1], return_inverse=True)
        spellings = [Spelling.of(pack, kind, index.pipeline) for kind in types.tolist()]
        kinds.append(np.zeros(len(is_plain), np.int64))
        kinds[-1][is_plain] = np.array([codes.setdefault(each, len(codes)) for each in spellings], np.int64)[places]
    return list(codes), end_to_end(kinds)
