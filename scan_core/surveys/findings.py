"""What a survey reports of each word: the numbers, and what a reader needs to judge them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, unit
from scan_core.encoder.space import SenseSpace
from scan_core.progress import Progress, no_progress
from scan_core.senses.likeness import directions
from scan_core.surveys.axis import Axis, around
from scan_core.surveys.conversions import LEAST_RISE, ClassShares
from scan_core.surveys.evidence import OPEN_CLASSES, OTHER_CLASS, Evidence, ReadUses, places_at
from scan_core.surveys.pool import Counts, Pool
from scan_core.surveys.scores import WordScores
from scan_core.surveys.sides import FOCUS, REFERENCE, SIDES
from scan_core.surveys.turning import Since, turn_of_uses
from scan_core.targets.snippets import Place
from scan_core.targets.stream import NOTHING, Stream

Mark = Literal["name", "phrase", "one_source"]
MOSTLY = 0.5  # of one side's uses, for a mark
_DATING_SOFTNESS = 0.1  # two uses that are this much further apart are 1 / e as alike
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
    years: str | None = None  # the side's span and its words of text, where each word has sides of its own
    tokens: int | None = None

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
    score: float | None = None  # None outside the list of screened words
    distance: float | None = None
    passes: bool = False
    since: Since | None = None  # None between given sides

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        usages = {"reference": Usage.from_dict(fields["reference"]), "focus": Usage.from_dict(fields["focus"])}
        named = {("score" if name == "change" else name): value for name, value in fields.items()}  # up to format 0007
        return cls(**{**named, **usages, "since": Since(**fields["since"]) if fields.get("since") else None})


def usages_around(axis: Axis, uses_before: Ints, cut: int) -> list[Usage]:
    """A word's counts on the two sides of a cut, given (T + 1,) its uses before each."""
    sides = zip(
        around(uses_before, cut).tolist(), axis.spans(cut), around(axis.tokens_before, cut).tolist(), strict=True
    )
    return [Usage(uses, years=str(span), tokens=tokens) for uses, span, tokens in sides]


def _divided(
    pool: Pool, whole: Counts, word: int, uses: ReadUses, likeness: Floats
) -> tuple[Bools, list[Usage], Since | None]:
    """Which of a word's uses are in the focus, its counts, and its date. Along an axis it has sides of its own."""
    axis = pool.sides.axis
    if not axis:
        return uses.times == FOCUS, [Usage(count) for count in whole.uses[:, pool.terms[word]].tolist()], None
    cuts = turn_of_uses(axis, uses, likeness, pool.uses_before[word])
    return uses.times >= cuts[0], usages_around(axis, pool.uses_before[word], cuts[0]), Since.of(axis, cuts)


@dataclass(frozen=True)
class _Kinds:
    """A word's N uses in two kinds: one that is typical of the reference, and one that is typical of the focus."""

    of_focus: Bools  # (N,) whether a use is of the second kind
    centres: Floats  # (2, S)

    @classmethod
    def of(cls, uses: ReadUses, in_focus: Bools) -> Self:
        """Two means, begun at the sides. The sorting stops before the kinds would change sides."""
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
    words: Ints,
    whole: Counts,
    space_of: Callable[[str], SenseSpace] | None = None,
    progress: Progress = no_progress,
) -> Iterator[Finding]:
    """Each of some words that have a score.

    `whole` counts the uses before any thinning. With `space_of`, the first words get definitions.
    """
    stream = evidence.pool.stream
    terms = evidence.pool.terms[words]
    passing = scores.passes
    for rank, (word, name) in enumerate(zip(words.tolist(), stream.index.vocabulary.take(terms), strict=True)):
        progress(rank / len(words))
        sampled = evidence.of_word(word)
        code = int(scores.measures.classes[word])
        uses = sampled if code == NOTHING else sampled.take(np.flatnonzero(sampled.classes == code))
        in_focus, usages, since = _divided(
            evidence.pool, whole, word, uses, np.exp((uses.points @ uses.points.T - 1) / _DATING_SOFTNESS)
        )
        passes = bool(passing[word])
        kinds = _Kinds.of(uses, in_focus)
        space = space_of(name) if space_of and passes and rank < _DEFINED else None
        definitions = _definitions(kinds.centres, space)
        describing = _describing_words(stream, uses, kinds.of_focus) if passes else [[], []]
        for side in SIDES:
            members = np.flatnonzero(in_focus == side)
            typical = members[kinds.typicality(uses.points[members], side).argmax()]
            usages[side] = replace(
                usages[side],
                sampled=len(members),
                place=place_at(stream, uses.positions[typical]),
                share=round(float(kinds.of_focus[members].mean()), 3) if passes else None,
                words=describing[side],
                definition=definitions[side],
                pos=OPEN_CLASSES[code] if 0 <= code < OTHER_CLASS else None,
            )
        phrase = _leading_phrase(stream, uses, in_focus)
        yield Finding(
            word=name,
            reference=usages[REFERENCE],
            focus=usages[FOCUS],
            marks=_marks(uses, in_focus, phrase),
            phrase=phrase,
            score=float(scores.scores[word]),
            distance=float(np.clip(scores.measures.distances[word], 0, 1)),
            passes=passes,
            since=since,
        )


def converted_words(evidence: Evidence, scores: WordScores, whole: Counts) -> Iterator[Finding]:
    """The words that passed from one part of speech to another, those that moved furthest first."""
    stream = evidence.pool.stream
    words = np.argsort(-scores.conversions, kind="stable")[: np.count_nonzero(scores.conversions)]
    terms = evidence.pool.terms[words]
    for word, name in zip(words.tolist(), stream.index.vocabulary.take(terms), strict=True):
        uses = evidence.of_word(word)
        in_focus, usages, since = _divided(evidence.pool, whole, word, uses, uses.classes[:, None] == uses.classes)
        shares = ClassShares.of(uses, in_focus[:, None].astype(np.float32))
        if shares.moves[0] < LEAST_RISE:  # its likeliest cut need not be the one at which it was scored
            continue
        codes = fallen, risen = int(shares.rises.argmin()), int(shares.rises.argmax())
        both = uses.take(np.flatnonzero(np.isin(uses.classes, codes)))
        describing = _describing_words(stream, both, both.classes == risen)
        for side, code, share in ((REFERENCE, fallen, shares.reference), (FOCUS, risen, shares.focus)):
            members = np.flatnonzero((in_focus == side) & (uses.classes == code))
            typical = members[(uses.points[members] @ uses.points[members].mean(axis=0)).argmax()]
            usages[side] = replace(
                usages[side],
                sampled=int(np.count_nonzero(in_focus == side)),
                place=place_at(stream, uses.positions[typical]),
                share=round(float(share[risen, 0]), 3),
                words=describing[side],
                pos=OPEN_CLASSES[code],
            )
        phrase = _leading_phrase(stream, uses, in_focus)
        yield Finding(name, usages[REFERENCE], usages[FOCUS], _marks(uses, in_focus, phrase), phrase, since=since)


def place_at(stream: Stream, position: int) -> Place:
    number, start, end = places_at(stream, np.array([position]))[0].tolist()
    return number, start, end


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


def _leading_phrase(stream: Stream, uses: ReadUses, in_focus: Bools) -> str | None:
    """The two words as which most of one side's uses are written, if there are such."""
    for side in (FOCUS, REFERENCE):
        members = np.flatnonzero(in_focus == side)
        for neighbours, offsets in ((uses.before[members], [-1, 0]), (uses.after[members], [0, 1])):
            term, count = Counter(neighbours.tolist()).most_common(1)[0]
            if term != NOTHING and count > MOSTLY * len(members):
                pairs = uses.positions[members[neighbours == term], None] + offsets
                spellings = Counter(" ".join(stream.spellings(types)) for types in stream.types_at(pairs))
                return spellings.most_common(1)[0][0]
    return None


def _marks(uses: ReadUses, in_focus: Bools, phrase: str | None) -> list[Mark]:
    by_side = [in_focus == side for side in SIDES]
    marks: list[Mark] = []
    by_chance = min(map(np.count_nonzero, by_side)) ** -0.5  # a few headlines can give a side its capitals
    has_capitals = uses.name_shares(in_focus[:, None].astype(np.float32))[0] > MOSTLY + by_chance
    if has_capitals or any(uses.is_name[members].mean() > MOSTLY for members in by_side):
        marks.append("name")
    if phrase is not None:
        marks.append("phrase")
    if any(largest_share(uses.sources[members]) > MOSTLY for members in by_side):
        marks.append("one_source")
    return marks


def largest_share(codes: Ints) -> float:
    return max(Counter(codes.tolist()).values()) / len(codes)
