"""The runs of words in which a word recurs, and what their spelling and grammar say of each."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from scipy.special import bdtrc

from scan_core.arrays import Bools, Floats, Ints, unit
from scan_core.encoder.glossary import phrases_with
from scan_core.encoder.grammar import INFLECTED, PARTS_OF_SPEECH
from scan_core.encoder.space import Rule
from scan_core.senses.engines.subsenses import WordUses
from scan_core.targets.adjacent import REACH, Adjacent
from scan_core.targets.snippets import Origin

LEAST_USES = 4  # distinct read ones, of a name or phrase,
_LEAST_DOCUMENTS = 3  # in so many documents,
_LEAST_SHARE = 0.004  # and as a part of those that are compared
_LEAST_DURATION = 0.005  # of a phrase, as a part of the word's time. A briefer one is a story, told several times
_LEAST_LIFT = 6  # how many times likelier than elsewhere a wording's outer words must be, given the rest of it
_LEAST_OPENING_LIFT = 30  # the same for the first of three or more, which keeps a mere article out
_FORMULA = 0.1  # the part from which three words or more are a formula
_ARTICLE = 0.5  # the part from which a function word before the word is taken for one
_NEAR = 0.6  # of the distance at which a phrase is idiomatic
MOSTLY = 0.8
_USUAL_FORM = 0.25  # of the uses of the commonest form
_BY_CHANCE = 0.01  # the most that the capitals of a name may owe to chance
PROPN, VERB = map(PARTS_OF_SPEECH.index, ("PROPN", "VERB"))
ITSELF = range(REACH, REACH + 1)
_SPANS = [
    range(REACH - before, REACH + after + 1)
    for before, after in product(range(REACH + 1), repeat=2)
    if 0 < before + after <= REACH
]


@dataclass(frozen=True)
class Compared:
    """The M distinct read uses of a word that are compared, with their senses so far."""

    uses: WordUses
    adjacent: Adjacent  # of all N uses
    rule: Rule
    rows: Ints  # (M,) among all uses
    points: Floats  # (M, S)
    senses: Ints  # (M,)

    @property
    def near(self) -> float:
        """The distance within which uses are of one kind, whatever their wording."""
        return _NEAR * self.rule.idiomatic

    @property
    def origin(self) -> Origin:
        return self.uses.snippets.require_origin()

    @cached_property
    def terms(self) -> Ints:
        """(M, columns)"""
        return self.adjacent[self.rows].term_codes()

    @cached_property
    def is_content(self) -> Bools:
        return np.append(self.adjacent.is_content, False)[self.adjacent.words[self.rows]]

    @cached_property
    def is_capitalised(self) -> Bools:
        capitals = [spelling[:1].isupper() for spelling in self.adjacent.spellings]
        return np.array([*capitals, False])[self.adjacent.words[self.rows]]

    @cached_property
    def tags(self) -> Ints:
        """(N,) each use's part of speech, or -1."""
        snippets = self.uses.snippets
        if snippets.pos is None and snippets.grammar is not None:
            return snippets.grammar[:, :INFLECTED].argmax(axis=1)
        return np.full(len(snippets), -1) if snippets.pos is None else snippets.pos

    def are_mostly(self, tag: int, has: Bools) -> bool:
        return bool((self.tags[self.rows[has]] == tag).mean() > 0.5)

    def is_attested(self, has: Bools) -> bool:
        """Whether some of the M are enough for a sense."""
        documents = np.unique(self.uses.snippets.documents[self.rows[has]])
        return has.sum() >= max(LEAST_USES, _LEAST_SHARE * len(has)) and len(documents) >= _LEAST_DOCUMENTS

    def duration(self, has: Bools | slice = slice(None)) -> int:
        """The days over which some of the M are spread."""
        dates = self.uses.snippets.dates[self.rows[has]]
        return int(dates.last_days.max() - dates.first_days.min()) + 1

    def circle(self, has: Bools) -> tuple[Floats, float]:
        """The centre of some of the M, and their median distance from it."""
        centre = unit(self.points[has].sum(axis=0))
        return centre, 1 - float(np.median(self.points[has] @ centre))


@dataclass(frozen=True, eq=False)
class Wording:
    word: Compared
    columns: range  # of `Adjacent`
    has: Bools  # (M,)

    @cached_property
    def keys(self) -> list[int]:
        """The columns of its content words, besides the word itself."""
        is_content = self.word.is_content[self.has.argmax()]
        return [column for column in self.columns if column != REACH and is_content[column]]

    @property
    def key_terms(self) -> list[int]:
        return sorted(self.word.terms[self.has.argmax(), self.keys].tolist())

    @cached_property
    def kin(self) -> Bools:
        """(M,) its uses, and those that have its content words in another order."""
        others = np.delete(self.word.terms, REACH, axis=1)
        return (others[:, :, None] == self.key_terms).any(axis=1).all(axis=1) if self.keys else self.has

    @cached_property
    def centre(self) -> Floats:
        return self.word.circle(self.has)[0]

    @cached_property
    def in_capitals(self) -> Bools:
        """For each of its uses, whether all its content words begin with one."""
        return np.logical_and.reduce(self.word.is_capitalised[self.has][:, [REACH, *self.keys]], axis=1)

    @cached_property
    def has_capitals(self) -> bool:
        """Whether its content words have them, and not just because so many uses stand in headlines."""
        in_capitals = self.in_capitals
        usual = (self.word.is_capitalised[~self.has, REACH].sum() + 1) / ((~self.has).sum() + 1)
        by_chance = bdtrc(in_capitals.sum() - 1, len(in_capitals), usual)
        return bool(self.keys and in_capitals.mean() >= MOSTLY and by_chance <= _BY_CHANCE)

    @cached_property
    def is_name(self) -> bool:
        return self.word.are_mostly(PROPN, self.has) or self.has_capitals

    @cached_property
    def is_running(self) -> Bools:
        """For each of its uses, whether it stands among words without capitals, and so in no headline."""
        return np.logical_or.reduce((self.word.is_content & ~self.word.is_capitalised)[self.has], axis=1)

    @property
    def is_plain_name(self) -> bool:
        """Whether it has its capitals in running text."""
        in_capitals = self.in_capitals[self.is_running]
        return bool(self.is_name and len(in_capitals) >= LEAST_USES and in_capitals.mean() >= MOSTLY)

    @property
    def is_name_with_a_word(self) -> bool:
        """Whether the word is the same name without the rest, which is none, as in *Delta variant*."""
        word = self.word
        others = (word.senses == np.bincount(word.senses[self.has]).argmax()) & ~self.has
        is_named = others.any() and word.are_mostly(PROPN, others) and word.are_mostly(PROPN, self.has)
        return bool(is_named and self.in_capitals.mean() < MOSTLY)

    @property
    def is_formula(self) -> bool:
        return len(self.columns) > 2 and self.has.mean() >= _FORMULA

    @property
    def is_whole(self) -> bool:
        """False if its function words are only grammar: those at a name's edge, a noun's article or its complement."""
        if self.is_name:
            first, last = self.columns[0], self.columns[-1]
            opens_well = first in (REACH, *self.keys) or self.word.is_capitalised[self.has, first].all()
            return bool(self.keys and opens_well and last in (REACH, *self.keys))
        if self.keys or self.word.are_mostly(VERB, self.has):
            return True
        return self.columns.start < REACH and (len(self.columns) > 2 or self.has.mean() < _ARTICLE)

    @cached_property
    def text(self) -> str:
        """As it is most often written. A phrase has no capital that it can lose, and its base form if that is usual."""
        adjacent = self.word.adjacent
        uses = self.word.rows[self.has].tolist()
        written = [self._written(use) for use in uses]
        if self.is_name or self.columns == ITSELF:
            return Counter(written).most_common(1)[0][0]
        folded = [text.casefold() for text in written]
        [(form, most)] = Counter(folded).most_common(1)
        base = self._written(uses[folded.index(form)], adjacent.terms.__getitem__).casefold()
        if self._is_in_wordnet(base) and not self._is_in_wordnet(form):
            return base
        is_chosen = np.array(folded) == (base if folded.count(base) >= _USUAL_FORM * most else form)
        capitals = self.word.is_capitalised[self.has][:, self.columns[1:]]
        row = np.where(is_chosen, capitals.sum(axis=1), -1).argmax()
        is_kept = capitals[self.is_running].sum(axis=0) >= max(MOSTLY * self.is_running.sum(), LEAST_USES)
        kept = adjacent.words[uses[row], self.columns[1:]][is_kept]
        return self._written(uses[row], lambda at: adjacent.spellings[at] if at in kept else adjacent.plainest(at))

    @property
    def is_known(self) -> bool:
        """Whether more than its vectors speaks for it."""
        is_name = self.is_plain_name or self.word.are_mostly(PROPN, self.has)
        return is_name or self.is_formula or self._is_in_wordnet(self.text)

    def _written(self, use: int, spelled: Callable[[int], str] | None = None) -> str:
        return self.word.adjacent.text(use, self.columns, self.word.origin.target.headword, spelled)

    def _is_in_wordnet(self, text: str) -> bool:
        origin = self.word.origin
        is_english = origin.pipeline.language == "en"
        return is_english and text.lower().replace("-", " ") in phrases_with(origin.target.headword)


def recurring(word: Compared) -> Iterator[Wording]:
    """The wordings of several uses that end on each side in a word that goes with the rest, and not with everything."""
    terms = word.terms
    least_duration = _LEAST_DURATION * word.duration()
    # For each span, which uses have the same words there. A verb and a noun never do.
    groups = {ITSELF: (word.tags[word.rows] == VERB).astype(np.int64)}
    for span in sorted(_SPANS, key=len):
        shorter = {}  # the span without each outer word
        if span.start < REACH:
            shorter[span.start] = groups[span[1:]]
        if span[-1] > REACH:
            shorter[span[-1]] = groups[span[:-1]]
        lifts = np.array([_LEAST_OPENING_LIFT if at < REACH and len(span) > 2 else _LEAST_LIFT for at in shorter])
        column, rest = next(iter(shorter.items()))
        is_whole = (rest >= 0) & (terms[:, column] >= 0)
        groups[span] = group = np.full(len(terms), -1)
        pairs = rest[is_whole] << 32 | terms[is_whole, column]
        _, group[is_whole], sizes = np.unique(pairs, return_inverse=True, return_counts=True)
        for number in np.flatnonzero(sizes >= LEAST_USES):
            has = group == number
            first = has.argmax()
            rates = word.adjacent.rates[word.adjacent.words[word.rows[first], list(shorter)]]
            shares = np.array([sizes[number] / np.count_nonzero(rest == rest[first]) for rest in shorter.values()])
            if (shares >= lifts * rates).all() and word.is_attested(has):
                wording = Wording(word, span, has)
                if wording.is_name or word.duration(has) >= least_duration:
                    yield wording
