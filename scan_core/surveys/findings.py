"""What a survey reports of each word: the numbers, and what a reader needs to judge them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

import numpy as np

from scan_core.arrays import Bools, Floats, Ints, unit
from scan_core.corpus.index import commonest
from scan_core.corpus.snippets import Place
from scan_core.corpus.stream import NOTHING, Stream
from scan_core.encoder.space import SenseSpace
from scan_core.progress import Progress, no_progress
from scan_core.senses.likeness import directions
from scan_core.surveys.evidence import Evidence, ReadUses, has_inner_capital
from scan_core.surveys.pool import LEAST_DOCUMENTS, Counts, Pool, without_numerals
from scan_core.surveys.scores import WordScores

Mark = Literal["name", "phrase", "one_source"]
MOST_LISTED = 1000  # new words, and vanished ones
_MOSTLY = 0.5  # of one side's uses, for a mark
_DEFINED = 150  # of the best words. Reading a word's definitions takes a tenth of a second
_SORTING_ROUNDS = 5
_NEARBY = 4  # tokens on each side of a use that may describe it
_DESCRIBING_WORDS = 3


@dataclass(frozen=True)
class Usage:
    """A word on one side."""

    uses: int
    sampled: int = 0
    place: Place | None = None  # of a use that is typical of this side
    share: float | None = None  # of the sampled uses that are of the kind which is typical of the focus
    words: list[str] = field(default_factory=list)  # that stand near the kind which is typical of this side
    definition: str | None = None  # WordNet's, for that kind


@dataclass(frozen=True)
class Finding:
    word: str
    reference: Usage
    focus: Usage
    marks: list[Mark]
    phrase: str | None = None  # that holds most of one side's uses
    change: float | None = None  # None for a word that one side lacks
    distance: float | None = None
    passes: bool = False

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        sides = {name: fields[name] for name in ("reference", "focus")}
        usages = {
            name: Usage(**side | {"place": side["place"] and tuple(side["place"])}) for name, side in sides.items()
        }
        return cls(**{**fields, **usages})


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
    places = _places(pool.stream, evidence.uses.positions)
    ranked = np.argsort(-scores.changes, kind="stable")[: np.count_nonzero(~np.isnan(scores.changes))]
    for rank, word in enumerate(ranked.tolist()):
        progress(rank / len(ranked))
        uses = evidence.of_word(word)
        passes = bool(scores.passes[word])
        kinds, centres = _two_kinds(uses)
        space = space_of(names[word]) if space_of and passes and rank < _DEFINED else None
        definitions = _definitions(centres, space)
        words = _describing_words(pool, uses, kinds) if passes else ([], [])
        usages = []
        for side in (0, 1):
            members = np.flatnonzero(uses.sides == side)
            typical = members[(uses.points[members] @ (centres[side] - centres[1 - side] / 2)).argmax()]
            usages.append(
                Usage(
                    uses=int(whole.uses[side, pool.terms[word]]),
                    sampled=len(members),
                    place=tuple(places[evidence.bounds[word] + typical].tolist()),
                    share=round(float(kinds[members].mean()), 3) if passes else None,
                    words=words[side],
                    definition=definitions[side],
                )
            )
        phrase = _leading_phrase(pool.stream, uses)
        change, distance = float(scores.changes[word]), float(np.clip(scores.distances[word], 0, 1))
        yield Finding(names[word], usages[0], usages[1], _marks(uses, phrase), phrase, change, distance, passes)


def one_sided_words(whole: Counts, thinned: Counts, side: int, with_names: bool, seed: int) -> Iterator[Finding]:
    """The words that one side has and the other all but lacks, those in the most documents first.

    That must hold before and after any thinning. `with_names` says whether capitals mark names in this corpus.
    """
    sides = whole.sides
    is_one_sided = whole.only_on(side) & thinned.only_on(side)
    ranked = commonest(whole.documents[side] * is_one_sided, MOST_LISTED, LEAST_DOCUMENTS)
    pool = Pool.of(whole, without_numerals(sides.index, ranked), seed)
    for word, name in enumerate(sides.index.vocabulary.take(pool.terms)):
        drawn = [pool.of_cell(2 * word + own) for own in (0, 1)]
        firsts = [_places(pool.stream, positions[:1]).tolist() for positions in drawn]
        usages = [
            Usage(int(pool.counts[word, own]), place=tuple(firsts[own][0]) if firsts[own] else None) for own in (0, 1)
        ]
        holds: dict[Mark, bool] = {
            "name": with_names and has_inner_capital(pool.stream, drawn[side]).mean() > _MOSTLY,
            "one_source": _largest_share(sides.sources[pool.stream.rows_at(drawn[side])]) > _MOSTLY,
        }
        yield Finding(name, usages[0], usages[1], [mark for mark, is_so in holds.items() if is_so])


def _places(stream: Stream, positions: Ints) -> Ints:
    """(N, 3) each token's document number, start and end."""
    numbers = stream.index.numbers[stream.rows_at(positions)]
    return np.column_stack([numbers, stream.starts_at(positions), stream.ends_at(positions)])


def _two_kinds(uses: ReadUses) -> tuple[Bools, Floats]:
    """Whether each use is of the focus's kind, and (2, S) the centres of the kinds: two means, begun at the sides."""
    kinds = uses.sides == 1
    for _ in range(_SORTING_ROUNDS):
        centres = unit(np.stack([~kinds, kinds]).astype(np.float32) @ uses.points)
        nearer = uses.points @ (centres[1] - centres[0]) > 0
        if (nearer == kinds).all() or nearer[uses.sides == 1].mean() <= nearer[uses.sides == 0].mean():
            break
        kinds = nearer
    return kinds, centres


def _definitions(centres: Floats, space: SenseSpace | None) -> list[str | None]:
    """The definition that fits each kind. One that fits both tells them apart no better than none."""
    if space is None or space.definitions is None:
        return [None, None]
    cosines = centres @ directions(space.definitions.vectors).T
    nearest = cosines.argmax(axis=1)
    fits = (cosines.max(axis=1) >= space.rule.fitting) & (nearest[0] != nearest[1])
    return [space.definitions.texts[definition] if fit else None for definition, fit in zip(nearest, fits, strict=True)]


def _describing_words(pool: Pool, uses: ReadUses, kinds: Bools) -> tuple[list[str], list[str]]:
    """For each kind, the words that stand near it in several documents, and more often than near the other."""
    stream = pool.stream
    around = [stream.before(uses.positions, uses.rows, _NEARBY), stream.after(uses.positions + 1, uses.rows, _NEARBY)]
    words = stream.words[stream.types_at(np.hstack(around))]
    terms = np.setdiff1d(words, [NOTHING, *stream.words[stream.types_at(uses.positions[:1])]])
    documents = np.zeros((2, len(terms)))
    for kind in (0, 1):
        held = {
            (row, term)
            for row, near in zip(uses.rows[kinds == kind], words[kinds == kind], strict=True)
            for term in near
        }
        counts = Counter(term for _, term in held)
        documents[kind] = [counts[term] for term in terms]
    shares = documents / np.maximum(np.bincount(kinds, minlength=2), 1)[:, None]
    rarity = np.log(stream.bounds[-1] / stream.index.counts[terms])
    merits = (shares - shares[::-1]) * rarity * (documents > 1)
    best = (
        np.argsort(-merit, kind="stable")[: min(_DESCRIBING_WORDS, np.count_nonzero(merit > 0))] for merit in merits
    )
    earlier, later = (stream.index.vocabulary.take(terms[chosen]) for chosen in best)
    return earlier, later


def _leading_phrase(stream: Stream, uses: ReadUses) -> str | None:
    """The two words as which most of one side's uses are written, if there are such."""
    for side in (1, 0):
        members = np.flatnonzero(uses.sides == side)
        for neighbours, offsets in ((uses.before[members], [-1, 0]), (uses.after[members], [0, 1])):
            term, count = Counter(neighbours.tolist()).most_common(1)[0]
            if term != NOTHING and count > _MOSTLY * len(members):
                pairs = uses.positions[members[neighbours == term], None] + offsets
                spellings = Counter(" ".join(stream.spellings(types)) for types in stream.types_at(pairs))
                return spellings.most_common(1)[0][0]
    return None


def _marks(uses: ReadUses, phrase: str | None) -> list[Mark]:
    halves = uses.sides == 0, uses.sides == 1
    holds: dict[Mark, bool] = {
        "name": any(uses.is_name[half].mean() > _MOSTLY for half in halves),
        "phrase": phrase is not None,
        "one_source": any(_largest_share(uses.sources[half]) > _MOSTLY for half in halves),
    }
    return [mark for mark, is_so in holds.items() if is_so]


def _largest_share(codes: Ints) -> float:
    return Counter(codes.tolist()).most_common(1)[0][1] / len(codes)
