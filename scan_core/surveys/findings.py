"""What a survey reports of each word: the numbers, and what a reader needs to judge them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, unit
from scan_core.encoder.space import SenseSpace
from scan_core.index.counting import commonest
from scan_core.progress import Progress, no_progress
from scan_core.senses.likeness import directions
from scan_core.surveys.conversions import ClassShares
from scan_core.surveys.evidence import OPEN_CLASSES, OTHER_CLASS, Evidence, ReadUses, has_inner_capital
from scan_core.surveys.pool import LEAST_DOCUMENTS, Counts, Pool, cell_of, without_numerals
from scan_core.surveys.scores import WordScores
from scan_core.surveys.sides import FOCUS, REFERENCE, SIDES
from scan_core.targets.snippets import Place
from scan_core.targets.stream import NOTHING, Stream

Mark = Literal["name", "phrase", "one_source"]
MOST_LISTED = 1000  # new words, and vanished ones
_MOSTLY = 0.5  # of one side's uses, for a mark
_DEFINED = 150  # of the best words. Reading a word's definitions takes a tenth of a second
_SORTING_ROUNDS = 5  # at most, of sorting a word's uses into two kinds
_NEARBY = 4  # tokens on each side of a use that may describe it
_DESCRIBING_WORDS = 3  # of each kind
_LEAST_DESCRIBING_DOCUMENTS = 2
_OTHER_KIND_WEIGHT = 0.5  # a typical use is near its own kind's centre, less this times its nearness to the other's


@dataclass(frozen=True)
class Usage:
    """A word on one side."""

    uses: int
    sampled: int = 0
    place: Place | None = None  # of a use that is typical of this side
    share: float | None = None  # of the sampled uses that are of the kind which is typical of the focus
    words: list[str] = field(default_factory=list)  # that stand near the kind which is typical of this side
    definition: str | None = None  # WordNet's, for that kind
    pos: str | None = None  # of that kind

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        place = tuple(fields["place"]) if fields["place"] else None  # JSON has made it a list
        return cls(**{**fields, "place": place})


@dataclass(frozen=True)
class Finding:
    """A word in one of a survey's lists. Its fields, and those of its usages, are stored by name."""

    word: str
    reference: Usage
    focus: Usage
    marks: list[Mark]
    phrase: str | None = None  # that holds most of one side's uses
    change: float | None = None  # None outside the list of screened words
    distance: float | None = None
    passes: bool = False

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        usages = {"reference": Usage.from_dict(fields["reference"]), "focus": Usage.from_dict(fields["focus"])}
        return cls(**{**fields, **usages})


@dataclass(frozen=True)
class _Kinds:
    """A word's N uses in two kinds: one that is typical of the reference, and one that is typical of the focus."""

    of_focus: Bools  # (N,) whether a use is of the second kind
    centres: Floats  # (2, S)

    @classmethod
    def of(cls, uses: ReadUses) -> Self:
        """Two means, begun at the sides. The sorting stops before the kinds would change sides."""
        in_focus = uses.sides == FOCUS
        of_focus = in_focus
        for _ in range(_SORTING_ROUNDS):
            centres = unit(np.stack([~of_focus, of_focus]).astype(np.float32) @ uses.points)
            is_nearer_focus = uses.points @ (centres[FOCUS] - centres[REFERENCE]) > 0
            has_settled = (is_nearer_focus == of_focus).all()
            if has_settled or is_nearer_focus[in_focus].mean() <= is_nearer_focus[~in_focus].mean():
                break
            of_focus = is_nearer_focus
        return cls(of_focus, centres)

    def typicality(self, points: Floats, side: int) -> Floats:
        """How typical each of some uses is of one side's kind."""
        return points @ (self.centres[side] - _OTHER_KIND_WEIGHT * self.centres[1 - side])


def screened_words(
    evidence: Evidence,
    scores: WordScores,
    whole: Counts,
    space_of: Callable[[str], SenseSpace] | None = None,
    progress: Progress = no_progress,
) -> Iterator[Finding]:
    """Each word that has been read, the highest change first.

    `whole` counts the uses before any thinning. With `space_of`, the best words get definitions.
    """
    pool = evidence.pool
    names = pool.sides.index.vocabulary.take(pool.terms)
    read_words = np.count_nonzero(~np.isnan(scores.changes))
    ranked = np.argsort(-scores.changes, kind="stable")[:read_words]  # NaN sorts last
    for rank, word in enumerate(ranked.tolist()):
        progress(rank / len(ranked))
        sampled = evidence.of_word(word)
        code = int(scores.classes[word])
        uses = sampled if code == NOTHING else sampled.take(np.flatnonzero(sampled.classes == code))
        passes = bool(scores.passes[word])
        kinds = _Kinds.of(uses)
        space = space_of(names[word]) if space_of and passes and rank < _DEFINED else None
        definitions = _definitions(kinds.centres, space)
        words = _describing_words(pool.stream, uses, kinds.of_focus) if passes else [[], []]
        usages = []
        for side in SIDES:
            members = np.flatnonzero(uses.sides == side)
            typical = members[kinds.typicality(uses.points[members], side).argmax()]
            usages.append(
                Usage(
                    uses=int(whole.uses[side, pool.terms[word]]),
                    sampled=len(members),
                    place=_place_of(pool.stream, uses, typical),
                    share=round(float(kinds.of_focus[members].mean()), 3) if passes else None,
                    words=words[side],
                    definition=definitions[side],
                    pos=OPEN_CLASSES[code] if 0 <= code < OTHER_CLASS else None,
                )
            )
        phrase = _leading_phrase(pool.stream, uses)
        yield Finding(
            word=names[word],
            reference=usages[REFERENCE],
            focus=usages[FOCUS],
            marks=_marks(uses, phrase),
            phrase=phrase,
            change=float(scores.changes[word]),
            distance=float(np.clip(scores.distances[word], 0, 1)),
            passes=passes,
        )


def converted_words(evidence: Evidence, scores: WordScores, whole: Counts) -> Iterator[Finding]:
    """The words that passed from one part of speech to another, those that moved furthest first."""
    pool = evidence.pool
    for word in np.argsort(-scores.conversions, kind="stable")[: np.count_nonzero(scores.conversions)].tolist():
        uses = evidence.of_word(word)
        shares = ClassShares.of(uses, uses.sides[:, None])
        codes = fallen, risen = int(shares.rises.argmin()), int(shares.rises.argmax())
        both = uses.take(np.flatnonzero(np.isin(uses.classes, codes)))
        words = _describing_words(pool.stream, both, both.classes == risen)
        usages = []
        for side, code, share in ((REFERENCE, fallen, shares.reference), (FOCUS, risen, shares.focus)):
            members = np.flatnonzero((uses.sides == side) & (uses.classes == code))
            typical = members[(uses.points[members] @ uses.points[members].mean(axis=0)).argmax()]
            usages.append(
                Usage(
                    uses=int(whole.uses[side, pool.terms[word]]),
                    sampled=int(np.count_nonzero(uses.sides == side)),
                    place=_place_of(pool.stream, uses, typical),
                    share=round(float(share[risen, 0]), 3),
                    words=words[side],
                    pos=OPEN_CLASSES[code],
                )
            )
        phrase = _leading_phrase(pool.stream, uses)
        name = pool.sides.index.vocabulary[pool.terms[word]]
        yield Finding(name, usages[REFERENCE], usages[FOCUS], _marks(uses, phrase), phrase)


def one_sided_words(whole: Counts, thinned: Counts, side: int, with_names: bool, seed: int) -> Iterator[Finding]:
    """The words that one side has and the other all but lacks, those in the most documents first.

    That must hold before and after any thinning. `with_names` says whether capitals mark names in this corpus.
    """
    sides = whole.sides
    is_one_sided = whole.only_on(side) & thinned.only_on(side)
    ranked = commonest(np.where(is_one_sided, whole.documents[side], 0), MOST_LISTED, LEAST_DOCUMENTS)
    pool = Pool.of(whole, without_numerals(sides.index, ranked), seed)
    for word, name in enumerate(sides.index.vocabulary.take(pool.terms)):
        positions = pool.of_cell(cell_of(word, side))
        marks: list[Mark] = []
        if with_names and has_inner_capital(pool.stream, positions).mean() > _MOSTLY:
            marks.append("name")
        if _largest_share(sides.sources[pool.stream.rows_at(positions)]) > _MOSTLY:
            marks.append("one_source")
        yield Finding(name, _unread_usage(pool, word, REFERENCE), _unread_usage(pool, word, FOCUS), marks)


def _unread_usage(pool: Pool, word: int, side: int) -> Usage:
    """A word's count on one side, with the first use that would be drawn there, if it has any."""
    first = _places(pool.stream, pool.of_cell(cell_of(word, side))[:1]).tolist()
    return Usage(int(pool.counts[word, side]), place=tuple(first[0]) if first else None)


def _place_of(stream: Stream, uses: ReadUses, use: int) -> Place:
    number, start, end = _places(stream, uses.positions[[use]])[0].tolist()
    return number, start, end


def _places(stream: Stream, positions: Ints) -> Ints:
    """(N, 3) each token's document number, start and end."""
    numbers = stream.index.numbers[stream.rows_at(positions)]
    return np.column_stack([numbers, stream.starts_at(positions), stream.ends_at(positions)])


def _definitions(centres: Floats, space: SenseSpace | None) -> list[str | None]:
    """The definition that fits each kind. One that fits both tells them apart no better than none."""
    if space is None or space.definitions is None:
        return [None, None]
    cosines = centres @ directions(space.definitions.vectors).T
    nearest = cosines.argmax(axis=1)
    fits = (cosines.max(axis=1) >= space.rule.fitting) & (nearest[0] != nearest[1])
    return [space.definitions.texts[definition] if fit else None for definition, fit in zip(nearest, fits, strict=True)]


def _describing_words(stream: Stream, uses: ReadUses, of_focus: Bools) -> list[list[str]]:
    """For each kind, the words that stand near it in several documents, and more often than near the other."""
    around = [stream.before(uses.positions, uses.rows, _NEARBY), stream.after(uses.positions + 1, uses.rows, _NEARBY)]
    nearby = stream.words[stream.types_at(np.hstack(around))]
    target = stream.words[stream.types_at(uses.positions[:1])]
    terms = np.setdiff1d(nearby, [NOTHING, *target])
    kinds = ~of_focus, of_focus
    documents = np.array([_documents_holding(terms, uses.rows[members], nearby[members]) for members in kinds], float)
    shares = documents / np.maximum(np.bincount(of_focus, minlength=2), 1)[:, None]
    rarity = np.log(stream.bounds[-1] / stream.index.counts[terms])
    merits = np.where(documents >= _LEAST_DESCRIBING_DOCUMENTS, (shares - shares[::-1]) * rarity, 0)
    words = []
    for of_kind in merits:
        best = np.argsort(-of_kind, kind="stable")[:_DESCRIBING_WORDS]
        words.append(stream.index.vocabulary.take(terms[best[of_kind[best] > 0]]))
    return words


def _documents_holding(terms: Ints, rows: Ints, nearby: Ints) -> list[int]:
    """In how many documents each term stands near some uses, given each use's row and the terms near it."""
    distinct = {(row, term) for row, near_use in zip(rows, nearby, strict=True) for term in near_use}
    documents = Counter(term for _, term in distinct)
    return [documents[term] for term in terms]


def _leading_phrase(stream: Stream, uses: ReadUses) -> str | None:
    """The two words as which most of one side's uses are written, if there are such."""
    for side in (FOCUS, REFERENCE):
        members = np.flatnonzero(uses.sides == side)
        for neighbours, offsets in ((uses.before[members], [-1, 0]), (uses.after[members], [0, 1])):
            term, count = Counter(neighbours.tolist()).most_common(1)[0]
            if term != NOTHING and count > _MOSTLY * len(members):
                pairs = uses.positions[members[neighbours == term], None] + offsets
                spellings = Counter(" ".join(stream.spellings(types)) for types in stream.types_at(pairs))
                return spellings.most_common(1)[0][0]
    return None


def _marks(uses: ReadUses, phrase: str | None) -> list[Mark]:
    by_side = [uses.sides == side for side in SIDES]
    marks: list[Mark] = []
    if any(uses.is_name[members].mean() > _MOSTLY for members in by_side):
        marks.append("name")
    if phrase is not None:
        marks.append("phrase")
    if any(_largest_share(uses.sources[members]) > _MOSTLY for members in by_side):
        marks.append("one_source")
    return marks


def _largest_share(codes: Ints) -> float:
    return max(Counter(codes.tolist()).values()) / len(codes)
