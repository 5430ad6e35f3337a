"""Which of a word's candidates are its uses, and the part of speech of each.

The decision is a function of a use's spelling, what its file says, its neighbours and its `grammar`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, end_to_end
from scan_core.encoder.grammar import CERTAIN, INFLECTED, PARTS_OF_SPEECH
from scan_core.index.index import Index
from scan_core.targets.homographs import Spelling
from scan_core.targets.offsets import spot_of
from scan_core.targets.set_aside import Reason, SetAside
from scan_core.targets.snippets import Snippets
from scan_core.targets.strays import in_other_language, whole_words
from scan_core.targets.targets import Hits, Target, find
from scan_core.text.casefolding import casefold

HasLemmas = Callable[[Ints], Bools]  # for some documents' numbers, whether their files brought lemmas
_COMPARED = ("ADJ", "ADV")
_FOREIGN = Reason("another language")


@dataclass(frozen=True)
class Attribution:
    """What the index says of N candidates of a target."""

    target: Target
    spots: Ints
    spellings: list[Spelling]
    kinds: Ints  # (N,) into `spellings`
    is_lemmatised: Bools  # (N,) its file gave its lemma
    is_given: Bools  # (N,) it is the target's whatever its spelling: a marked use, or a phrase
    is_kept: Bools  # (N,) and also whatever its part of speech
    strays: dict[int, Reason]

    @classmethod
    def of(
        cls,
        index: Index,
        candidates: Snippets,
        has_lemmas: HasLemmas | None = None,
        confirmed: Ints | None = None,
        checks_language: bool = True,
    ) -> Self:
        """`confirmed` has the spots of the uses that an editor gave a sense. They stay, as marked uses do."""
        target = candidates.require_origin().target
        rows = np.zeros(len(index.keys), bool)
        rows[index.rows_of(candidates.documents)] = True
        found = list(find(index, target, rows))
        spots = end_to_end(hits.spots for hits in found)
        is_marked = np.concatenate([np.zeros(0, bool), *(hits.runs.is_marked for hits in found)])
        is_kept = is_marked if confirmed is None else is_marked | np.isin(spots, confirmed)
        is_given = is_kept | (end_to_end(hits.runs.stops - hits.runs.firsts for hits in found) != 1)
        spellings, kinds = _spellings(found, index)
        is_lemmatised = np.zeros(len(spots), bool)
        if has_lemmas and not index.pipeline.verbatim:
            is_open = np.array([spelling.words() != [spelling.term] for spelling in spellings], bool)[kinds]
            is_lemmatised[is_open] = has_lemmas(spots[is_open] // spot_of(1, 0))
        is_supplied = is_lemmatised | np.array([bool(spelling.tag) for spelling in spellings], bool)[kinds]
        strays = {} if index.pipeline.verbatim else _strays(found, index, target, checks_language)
        strays = {use: reason for use, reason in strays.items() if not (is_given[use] or is_supplied[use])}
        return cls(target, spots, spellings, kinds, is_lemmatised, is_given | index.pipeline.verbatim, is_kept, strays)

    def belongs(self, candidates: Snippets) -> Bools:
        """(N,) which of some candidates are uses of the target. Without their grammar, all are."""
        if candidates.grammar is None or not self.target.by_sentence:
            return np.ones(len(candidates), bool)
        return self._judged(candidates)[1] < 0

    def uses(self, candidates: Snippets) -> Snippets:
        """The target's uses among some candidates, each with its part of speech, and a record of the others."""
        if candidates.grammar is None:
            return candidates
        pos, codes, reasons = self._judged(candidates)
        if not self.target.by_sentence:
            return replace(candidates, pos=pos)
        others = SetAside(candidates.spots[codes >= 0], codes[codes >= 0], reasons)
        return replace(candidates, pos=pos, set_aside=others).take(codes < 0)

    def _judged(self, candidates: Snippets) -> tuple[Ints, Ints, list[Reason]]:
        """(N,) each candidate's part of speech, and (N,) its place among some reasons, or -1 if it is a use."""
        assert candidates.grammar is not None
        target = self.target
        order = np.argsort(self.spots, kind="stable")
        at = order[np.searchsorted(self.spots, candidates.spots, sorter=order)]
        pos = np.zeros(len(at), np.int8)
        codes = np.full(len(at), -1, np.int32)
        reasons: dict[Reason, int] = {}

        def set_aside(uses: Ints, reason: Reason) -> None:
            if len(uses):
                codes[uses] = reasons.setdefault(reason, len(reasons))

        kinds = self.kinds[at]
        by_kind = np.argsort(kinds, kind="stable")
        for uses in np.split(by_kind, np.flatnonzero(np.diff(kinds[by_kind])) + 1) if len(at) else ():
            spelling = self.spellings[kinds[uses[0]]]
            words, chances = _chances(spelling, candidates.grammar[uses], target)
            chosen = chances.sum(axis=2).argmax(axis=1)
            is_given = self.is_given[at[uses]] | (not _is_related(spelling, target))
            is_settled = is_given | self.is_lemmatised[at[uses]]
            chosen[is_settled] = words.index(spelling.term)
            of_chosen = chances[np.arange(len(uses)), chosen]
            pos[uses] = np.where(is_settled[:, None], chances.sum(axis=1), of_chosen).argmax(axis=1)
            for place, word in enumerate(words):
                if word not in target.terms:
                    set_aside(uses[(chosen == place) & ~is_given], Reason("another word", word))
        for code, tag in enumerate(PARTS_OF_SPEECH):
            if target.pos in PARTS_OF_SPEECH and tag != target.pos:
                is_other = (pos == code) & (codes < 0) & ~self.is_kept[at]
                set_aside(np.flatnonzero(is_other), Reason("another part of speech", pos=tag))
        for use in np.flatnonzero(np.isin(at, list(self.strays))):
            set_aside(np.array([use]), self.strays[at[use]])
        return pos, codes, list(reasons)


def _chances(spelling: Spelling, grammar: Ints, target: Target) -> tuple[list[str], Floats]:
    """The W words that a spelling may belong to, and (N, W, tags) how likely each of its uses is each, with each tag.

    A file's tag counts as certain.
    """
    tags = grammar[:, :INFLECTED].astype(np.float32)
    if spelling.tag in PARTS_OF_SPEECH:
        tags = np.broadcast_to(np.array(PARTS_OF_SPEECH) == spelling.tag, tags.shape).astype(np.float32)
    inflected = grammar[:, INFLECTED] / np.float32(CERTAIN)
    words = list(dict.fromkeys([spelling.term, *spelling._replace(tag="").words()]))
    chances = np.zeros((len(grammar), len(words), len(PARTS_OF_SPEECH)), np.float32)
    folded = casefold(spelling.written, spelling.language)
    # *Better* is a form of *good*, but whoever asks for *better* means these uses too.
    is_asked_for = spelling.language == "en" and folded == spelling.term and folded in target.terms
    for column, tag in enumerate(PARTS_OF_SPEECH):
        for is_inflected, chance in (False, 1 - inflected), (True, inflected):
            word = folded if is_asked_for and tag in _COMPARED else spelling.headword(tag, is_inflected)
            chances[:, words.index(word), column] += tags[:, column] * chance
    return words, chances


def _is_related(spelling: Spelling, target: Target) -> bool:
    """Whether a type was found as a form of one of a target's words. If not, it was asked for as it is written."""
    return not {spelling.term, *spelling.words()}.isdisjoint(target.terms)


def _spellings(found: list[Hits], index: Index) -> tuple[list[Spelling], Ints]:
    """The distinct spellings of the last tokens of some uses, and which each use has."""
    codes: dict[Spelling, int] = {}
    kinds = []
    for hits in found:
        pack = hits.pack
        has_token = hits.runs.stops > hits.runs.firsts  # a mark may touch none
        last_types = np.full(len(has_token), -1)
        last_types[has_token] = pack.types[hits.runs.stops[has_token] - 1]
        types, places = np.unique(last_types, return_inverse=True)
        nothing = Spelling("", "", "", index.pipeline.language)
        spellings = [nothing if kind < 0 else Spelling.of(pack, kind, index.pipeline) for kind in types.tolist()]
        kinds.append(np.array([codes.setdefault(spelling, len(codes)) for spelling in spellings])[places])
    return list(codes), end_to_end(kinds)


def _strays(found: list[Hits], index: Index, target: Target, checks_language: bool) -> dict[int, Reason]:
    """Why some of the candidates are no uses at all. If most are in another language, that is the one being studied."""
    pieces = {}
    foreign = []
    first = 0
    for hits in found:
        pack = hits.pack
        for run, word in whole_words(pack, hits.runs, index.pipeline).items():
            if word not in target.terms:
                pieces[first + run] = Reason("part of a word", word)
        if checks_language and len(pack.types):
            foreign += (first + np.flatnonzero(in_other_language(pack, hits.runs, index.pipeline))).tolist()
        first += len(hits.runs)
    return dict.fromkeys(foreign if 2 * len(foreign) < first else (), _FOREIGN) | pieces
