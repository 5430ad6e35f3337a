"""Names and fixed phrases among a word's uses.

A wording is the word with some of its neighbours. Most recurring ones are mere collocations, such as *income tax*, in
which the word means what it always does. A dictionary lists those whose uses lie together, and apart from all others.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, product

import numpy as np
from scipy.special import bdtrc

from scan_core.arrays import Bools, Floats, Ints, unit
from scan_core.encoder.glossary import phrases_with
from scan_core.encoder.grammar import INFLECTED, PARTS_OF_SPEECH
from scan_core.encoder.space import Rule
from scan_core.senses.engines.subsenses import LEAST_LEFT, Subsense, WordUses
from scan_core.senses.engines.timing import UndatedSenses
from scan_core.senses.sampling import MOST_READS
from scan_core.senses.support import originals
from scan_core.targets.adjacent import REACH, Adjacent
from scan_core.targets.snippets import Origin
from scan_core.targets.wordings import matches

_MOST_WORDINGS = 10
_MOST_FILLING = 2  # wordings that are fixed because a meaning has hardly any other uses
_LEAST_USES = 4  # distinct read ones, of a name or phrase,
_LEAST_DOCUMENTS = 3  # in so many documents,
_LEAST_SHARE = 0.004  # and as a part of those that are compared
_LEAST_LIFT = 6  # how many times likelier than elsewhere a wording's outer words must be, given the rest of it
_LEAST_OPENING_LIFT = 30  # the same for the first of three or more, which keeps a mere article out
_LONGER = 1.1  # what each further word multiplies a wording's uses by, when two compete for them
_NEAREST = 3  # uses of each use of a wording,
_FIXED = 0.75  # of which this part must have its words too,
_FIXED_IF_KNOWN = 0.5  # or this part, if it is a name, a formula or in WordNet
_FREE = 10  # the nearest uses without its words, from which it must differ
_IDIOMATIC_IF_KNOWN = 0.6  # the part of the rule's distance that is then enough
_COMMON_NAME = 0.02  # the part of a word's uses from which a plain name need not differ at all
_FORMULA = 0.1  # the part from which three words or more are a formula
_MOSTLY = 0.8
_USUAL_FORM = 0.25  # of the uses of the commonest form
_BY_CHANCE = 0.01  # the most that the capitals of a name may owe to chance
_FAR = 2  # times the median distance of some uses from their centre, beyond which another is not one of them
_PROPN, _VERB = map(PARTS_OF_SPEECH.index, ("PROPN", "VERB"))
_ITSELF = range(REACH, REACH + 1)
_SPANS = [
    range(REACH - before, REACH + after + 1)
    for before, after in product(range(REACH + 1), repeat=2)
    if 0 < before + after <= REACH
]


@dataclass(frozen=True)
class _Word:
    """The M distinct read uses of a word that are compared, with their senses so far."""

    uses: WordUses
    adjacent: Adjacent  # of all N uses
    rule: Rule
    rows: Ints  # (M,) among all uses
    points: Floats  # (M, S)
    senses: Ints  # (M,)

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
        return has.sum() >= max(_LEAST_USES, _LEAST_SHARE * len(has)) and len(documents) >= _LEAST_DOCUMENTS

    def circle(self, has: Bools) -> tuple[Floats, float]:
        """The centre of some of the M, and their median distance from it."""
        centre = unit(self.points[has].sum(axis=0))
        return centre, 1 - float(np.median(self.points[has] @ centre))


@dataclass(frozen=True, eq=False)
class _Wording:
    word: _Word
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
        return self.word.is_capitalised[self.has][:, [REACH, *self.keys]].all(axis=1)

    @cached_property
    def has_capitals(self) -> bool:
        """Whether its content words have them, and not just because so many uses stand in headlines."""
        in_capitals = self.in_capitals
        usual = (self.word.is_capitalised[~self.has, REACH].sum() + 1) / ((~self.has).sum() + 1)
        by_chance = bdtrc(in_capitals.sum() - 1, len(in_capitals), usual)
        return bool(self.keys and in_capitals.mean() >= _MOSTLY and by_chance <= _BY_CHANCE)

    @cached_property
    def is_name(self) -> bool:
        return self.word.are_mostly(_PROPN, self.has) or self.has_capitals

    @cached_property
    def is_running(self) -> Bools:
        """For each of its uses, whether it stands among words without capitals, and so in no headline."""
        return (self.word.is_content & ~self.word.is_capitalised)[self.has].any(axis=1)

    @property
    def is_plain_name(self) -> bool:
        """Whether it has its capitals in running text."""
        in_capitals = self.in_capitals[self.is_running]
        return bool(self.is_name and len(in_capitals) >= _LEAST_USES and in_capitals.mean() >= _MOSTLY)

    @property
    def is_formula(self) -> bool:
        return len(self.columns) > 2 and self.has.mean() >= _FORMULA

    @property
    def is_whole(self) -> bool:
        """False for a name with a function word at its edge, and for a noun that is only followed by some."""
        if self.is_name:
            opens_well = (
                self.columns[0] in (REACH, *self.keys) or self.word.is_capitalised[self.has, self.columns[0]].all()
            )
            return bool(self.keys and opens_well and self.columns[-1] in (REACH, *self.keys))
        return bool(self.keys) or self.columns.start < REACH or self.word.are_mostly(_VERB, self.has)

    @cached_property
    def text(self) -> str:
        """As it is most often written. A phrase has no capital that it can lose, and its base form if that is usual."""
        adjacent = self.word.adjacent
        uses = self.word.rows[self.has].tolist()
        written = [self._written(use) for use in uses]
        if self.is_name or self.columns == _ITSELF:
            return Counter(written).most_common(1)[0][0]
        folded = [text.casefold() for text in written]
        [(form, most)] = Counter(folded).most_common(1)
        base = self._written(uses[folded.index(form)], adjacent.terms.__getitem__).casefold()
        if self._is_in_wordnet(base) and not self._is_in_wordnet(form):
            return base
        is_chosen = np.array(folded) == (base if folded.count(base) >= _USUAL_FORM * most else form)
        use = uses[is_chosen.argmax()]
        kept: Collection[int] = ()  # the words that keep their capitals
        if (is_chosen & self.is_running).sum() >= _LEAST_USES:
            use = uses[written.index(Counter(compress(written, is_chosen & self.is_running)).most_common(1)[0][0])]
            kept = adjacent.words[use, self.columns[1:]]
        return self._written(use, lambda word: adjacent.spellings[word] if word in kept else adjacent.plainest(word))

    @property
    def is_known(self) -> bool:
        """Whether more than its vectors speaks for it."""
        return self.is_name or self.is_formula or self._is_in_wordnet(self.text)

    def _written(self, use: int, spelled: Callable[[int], str] | None = None) -> str:
        return self.word.adjacent.text(use, self.columns, self.word.origin.target.headword, spelled)

    def _is_in_wordnet(self, text: str) -> bool:
        origin = self.word.origin
        is_english = origin.pipeline.language == "en"
        return is_english and text.lower().replace("-", " ") in phrases_with(origin.target.headword)


def names_and_phrases(uses: WordUses, senses: UndatedSenses) -> Iterator[Subsense]:
    """The finder: fixed wordings, then the meanings that are names, then the names that are scattered in the others."""
    snippets = uses.snippets
    if snippets.adjacent is None or snippets.space is None:
        return
    read = snippets.read_uses
    distinct = np.sort(np.unique(originals(snippets)[read], return_index=True)[1])
    compared = distinct[np.linspace(0, len(distinct) - 1, min(len(distinct), MOST_READS)).astype(int)]
    likeliest = senses.probabilities.argmax(axis=1)
    rows = read[compared]
    word = _Word(uses, snippets.adjacent, snippets.space.rule, rows, uses.points[compared], likeliest[rows])
    is_open = np.ones(len(snippets), bool) if snippets.anchors is None else snippets.anchors < 0

    fixed = _fixed_wordings(word, is_open)
    for _, members in fixed:
        is_open &= ~members
    left = {sense: is_open[rows] & (word.senses == sense) for sense in np.unique(word.senses).tolist()}
    left = {sense: has for sense, has in left.items() if has.sum() >= LEAST_LEFT * (word.senses == sense).sum()}
    named = {sense: has for sense, has in left.items() if word.are_mostly(_PROPN, has)}
    meanings = {sense: has for sense, has in left.items() if sense not in named}
    mixed = [sense for sense, has in named.items() if word.circle(has)[1] > word.rule.idiomatic]
    names = {sense: has for sense, has in named.items() if sense not in mixed}

    sundry = is_open & np.isin(likeliest, mixed)  # the people and titles that merely bear the word
    sundry |= is_open & np.isin(likeliest, list(meanings)) & _far_names(word, meanings)
    parents = [_parent(wording, meanings | names if wording.is_name else meanings) for wording, _ in fixed]
    is_minor = [
        wording.is_name and parent is None and wording.has.mean() < _COMMON_NAME
        for (wording, _), parent in zip(fixed, parents, strict=True)
    ]
    has_sundry = bool(mixed) or sum(is_minor) > 1 or sundry[rows].mean() >= _COMMON_NAME
    for (wording, members), parent, joins in zip(fixed, parents, is_minor, strict=True):
        if joins and has_sundry:
            sundry |= members
        else:
            yield Subsense(parent, "name" if wording.is_name else "phrase", wording.text, members, from_any_sense=True)
    if has_sundry and word.is_attested(sundry[rows]):
        yield Subsense(None, "name", _Wording(word, _ITSELF, sundry[rows]).text, sundry)
    for sense, has in names.items():
        yield Subsense(sense, "name", _Wording(word, _ITSELF, has).text, np.ones(len(snippets)))


def _fixed_wordings(word: _Word, is_open: Bools) -> list[tuple[_Wording, Bools]]:
    """The commonest fixed wordings, each with its uses among the open ones (N,).

    Of those with the same content words, only the first is one. The others are its variants, if they lie near it.
    """
    is_open = is_open.copy()
    fixed: list[tuple[_Wording, Bools]] = []
    wordings = [wording for wording in _recurring(word) if wording.is_whole]
    wordings.sort(key=lambda wording: -wording.has.sum() * _LONGER ** len(wording.columns))
    filling = [wording for sense in np.unique(word.senses) for wording in _filling(word.senses == sense, wordings)]
    for wording in wordings:
        if is_open[word.rows[wording.has]].mean() <= 0.5 or not (wording in filling or _is_fixed(wording)):
            continue
        members = _members(wording) & is_open
        same = next((found for found in fixed if wording.keys and found[0].key_terms == wording.key_terms), None)
        if same and 1 - same[0].centre @ wording.centre <= word.rule.belonging:
            same[1][members] = True
        elif not same and word.is_attested(members[word.rows]):
            fixed.append((wording, members))
        else:
            continue
        is_open &= ~members
        if len(fixed) == _MOST_WORDINGS:
            break
    return fixed


def _filling(in_sense: Bools, wordings: list[_Wording]) -> list[_Wording]:
    """The few wordings of which one of a word's meanings (M,) consists, as *on the one hand* and *on the other* do."""
    chosen: list[_Wording] = []
    left = in_sense.copy()
    for wording in wordings if np.count_nonzero(~in_sense) >= _FREE else ():
        if (wording.keys or len(wording.columns) > 2) and left[wording.has].mean() >= _MOSTLY:
            chosen.append(wording)
            left &= ~wording.has
            if left.sum() < LEAST_LEFT * in_sense.sum():
                return chosen
            if len(chosen) == _MOST_FILLING:
                break
    return []


def _recurring(word: _Word) -> Iterator[_Wording]:
    """The wordings of several uses that end on each side in a word that goes with the rest, and not with everything."""
    terms = word.terms
    # For each span, which uses have the same words there. A verb and a noun never do.
    groups = {_ITSELF: (word.tags[word.rows] == _VERB).astype(np.int64)}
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
        for number in np.flatnonzero(sizes >= _LEAST_USES):
            has = group == number
            first = has.argmax()
            rates = word.adjacent.rates[word.adjacent.words[word.rows[first], list(shorter)]]
            shares = np.array([sizes[number] / np.count_nonzero(rest == rest[first]) for rest in shorter.values()])
            if (shares >= lifts * rates).all() and word.is_attested(has):
                yield _Wording(word, span, has)


def _is_fixed(wording: _Wording) -> bool:
    """Whether a wording is a common name or formula, or its uses lie together and apart."""
    word, has, kin = wording.word, wording.has, wording.kin
    if np.count_nonzero(~kin) < _FREE:
        return False
    if (has.mean() >= _COMMON_NAME and wording.is_plain_name) or (wording.is_formula and wording.keys):
        return True
    centre, spread = word.circle(has)
    distance = np.sort(1 - word.points[~kin] @ centre)[:_FREE].mean()
    if distance < _IDIOMATIC_IF_KNOWN * word.rule.idiomatic:
        return False
    likeness = word.points[has] @ word.points.T
    likeness[np.arange(len(likeness)), np.flatnonzero(has)] = -1
    fixedness = kin[np.argpartition(-likeness, _NEAREST, axis=1)[:, :_NEAREST]].mean()
    if spread <= word.rule.idiomatic <= distance and fixedness >= _FIXED:
        return True
    return bool(fixedness >= _FIXED_IF_KNOWN and wording.is_known)


def _members(wording: _Wording) -> Bools:
    """(N,) the uses with a wording, or with its content words in another order and a vector like theirs.

    A verb and a noun are never together, and a use that means something else by the same words is left out. Unread
    uses go the way of most of the read ones that are worded like them.
    """
    word = wording.word
    snippets = word.uses.snippets
    members = np.zeros(len(snippets), bool)
    found = matches(snippets, wording.text, wording.is_name)
    if found is None:
        return members
    read = snippets.read_uses
    distances = 1 - word.uses.points @ wording.centre
    for has, reach in (found.exact, word.rule.apart), (found.loose, word.rule.idiomatic):
        is_near = distances[has[read]] <= reach
        members[has] = is_near.sum() > len(is_near) / 2
        members[read[has[read]]] = is_near
    is_verb = word.tags == _VERB
    return members if wording.is_name else members & (is_verb == word.are_mostly(_VERB, wording.has))


def _parent(wording: _Wording, senses: dict[int, Bools]) -> int | None:
    """The nearest of some senses in the same part of speech, unless a wording stands apart from all."""
    word = wording.word
    distances = {
        sense: 1 - wording.centre @ word.circle(has)[0]
        for sense, has in senses.items()
        if word.is_attested(has) and word.are_mostly(_VERB, has) == word.are_mostly(_VERB, wording.has)
    }
    nearest = min(distances, key=distances.__getitem__, default=None)
    # A name must lie much nearer, since the encoder takes a surname for what it sounds like.
    reach = _IDIOMATIC_IF_KNOWN * word.rule.idiomatic if wording.is_name else word.rule.belonging
    return nearest if nearest is not None and distances[nearest] <= reach else None


def _far_names(word: _Word, meanings: dict[int, Bools]) -> Bools:
    """(N,) the uses as a name that lie far from all meanings. *The Bank* for a certain bank does not."""
    is_name = word.tags == _PROPN
    is_far = is_name[word.uses.snippets.read_uses]
    for has in meanings.values():
        common = has & ~is_name[word.rows]
        centre, spread = word.circle(common if common.sum() >= _FREE else has)
        is_far &= 1 - word.uses.points @ centre > max(_FAR * spread, word.rule.belonging)
    if is_far.sum() < _LEAST_USES:
        return np.zeros(len(is_name), bool)
    return is_name & (word.uses.for_all(np.stack([is_far, ~is_far], axis=1).astype(np.float32))[:, 0] > 0.5)
