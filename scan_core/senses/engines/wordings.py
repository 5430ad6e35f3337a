"""Names and fixed phrases among a word's uses.

A wording is the word with some of its neighbours. Most recurring ones are mere collocations, such as *income tax*, in
which the word means what it always does. A dictionary lists those whose uses lie together, and apart from all others.
"""

from collections.abc import Iterator

import numpy as np

from scan_core.arrays import Bools
from scan_core.senses.engines.choice import anchors_of
from scan_core.senses.engines.recurring import ITSELF, LEAST_USES, MOSTLY, PROPN, VERB, Compared, Wording, recurring
from scan_core.senses.engines.subsenses import LEAST_LEFT, Subsense, WordUses
from scan_core.senses.engines.timing import UndatedSenses
from scan_core.senses.sampling import MOST_READS
from scan_core.senses.support import originals
from scan_core.targets.wordings import matches

_MOST_WORDINGS = 10
_MOST_FILLING = 2  # wordings that are fixed because a meaning has hardly any other uses
_MOST_FORMULAS = 2
_LONGER = 1.1  # what each further word multiplies a wording's uses by, when two compete for them
_NEAREST = 3  # uses of each use of a wording,
_FIXED = 0.9  # of which this part must have its words too,
_FIXED_IF_KNOWN = 0.5  # or this part, if it is a name, a formula or in WordNet
_FREE = 10  # the nearest uses without its words, from which it must differ
_COMMON_NAME = 0.02  # the part of a word's uses from which a plain name need hardly differ
_MOST_MIXED = 0.1  # the part up to which a cluster of names that lie far apart is taken for several
_FAR = 2  # times the median distance of some uses from their centre, beyond which another is not one of them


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
    word = Compared(uses, snippets.adjacent, snippets.space.rule, rows, uses.points[compared], likeliest[rows])
    is_open = anchors_of(snippets) < 0

    fixed = _fixed_wordings(word, is_open)
    for _, members in fixed:
        is_open &= ~members
    left = {sense: is_open[rows] & (word.senses == sense) for sense in np.unique(word.senses).tolist()}
    left = {sense: has for sense, has in left.items() if has.sum() >= LEAST_LEFT * (word.senses == sense).sum()}
    named = {sense: has for sense, has in left.items() if word.are_mostly(PROPN, has)}
    meanings = {sense: has for sense, has in left.items() if sense not in named}
    mixed = [
        sense for sense, has in named.items() if has.mean() < _MOST_MIXED and word.circle(has)[1] > word.rule.idiomatic
    ]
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
        yield Subsense(None, "name", Wording(word, ITSELF, sundry[rows]).text, sundry)
    for sense, has in names.items():
        yield Subsense(sense, "name", Wording(word, ITSELF, has).text, np.ones(len(snippets)))


def _fixed_wordings(word: Compared, is_open: Bools) -> list[tuple[Wording, Bools]]:
    """The commonest fixed wordings, each with its uses among the open ones (N,).

    Of those with the same content words, only the first is one. The others are its variants, if they lie near it.
    """
    is_open = is_open.copy()
    fixed: list[tuple[Wording, Bools]] = []
    wordings = [wording for wording in recurring(word) if wording.is_whole]
    wordings.sort(key=lambda wording: -wording.has.sum() * _LONGER ** len(wording.columns))
    filling = [wording for sense in np.unique(word.senses) for wording in _filling(word.senses == sense, wordings)]
    is_boilerplate = _is_boilerplate(wordings)
    for wording in wordings:
        if is_open[word.rows[wording.has]].mean() <= 0.5 or not (
            wording in filling or _is_fixed(wording, is_boilerplate)
        ):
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


def _filling(in_sense: Bools, wordings: list[Wording]) -> list[Wording]:
    """The few wordings of which one of a word's meanings (M,) consists, as *on the one hand* and *on the other* do."""
    chosen: list[Wording] = []
    left = in_sense.copy()
    for wording in wordings if np.count_nonzero(~in_sense) >= _FREE else ():
        if (wording.keys or len(wording.columns) > 2) and left[wording.has].mean() >= MOSTLY:
            chosen.append(wording)
            left &= ~wording.has
            if left.sum() < LEAST_LEFT * in_sense.sum():
                return chosen
            if len(chosen) == _MOST_FILLING:
                break
    return []


def _is_boilerplate(wordings: list[Wording]) -> bool:
    """Whether so many formulas share a word's uses that they belong to the text, as those of a form do."""
    formulas: list[Bools] = []
    for wording in wordings:
        if wording.is_formula and all(has[wording.has].mean() < 0.5 for has in formulas):
            formulas.append(wording.has)
    return len(formulas) > _MOST_FORMULAS


def _is_fixed(wording: Wording, is_boilerplate: bool) -> bool:
    """Whether a wording is a common name or formula, or its uses lie together and apart."""
    word, has, kin = wording.word, wording.has, wording.kin
    if np.count_nonzero(~kin) < _FREE or wording.is_name_with_a_word:
        return False
    if wording.is_formula and wording.keys and not (wording.is_name or is_boilerplate):
        return True
    centre, spread = word.circle(has)
    distance = np.sort(1 - word.points[~kin] @ centre)[:_FREE].mean()
    if wording.is_name and (wording.is_formula or (has.mean() >= _COMMON_NAME and wording.is_plain_name)):
        return bool(distance >= word.near / 2)  # in *Kennedy Airport* or *China and Japan* the word is as it always is
    if distance < word.near or spread > max(distance, word.rule.idiomatic):
        return False
    likeness = word.points[has] @ word.points.T
    likeness[np.arange(len(likeness)), np.flatnonzero(has)] = -1
    fixedness = kin[np.argpartition(-likeness, _NEAREST, axis=1)[:, :_NEAREST]].mean()
    if spread <= word.rule.idiomatic <= distance and fixedness >= _FIXED:
        return True
    # WordNet has many pairs that also come about by chance, as *one shot* and *press on* do.
    is_slight = not wording.keys and len(wording.columns) == 2 and distance < word.rule.idiomatic
    return bool(fixedness >= _FIXED_IF_KNOWN and wording.is_known and not is_slight)


def _members(wording: Wording) -> Bools:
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
    is_verb = word.tags == VERB
    return members if wording.is_name else members & (is_verb == word.are_mostly(VERB, wording.has))


def _parent(wording: Wording, senses: dict[int, Bools]) -> int | None:
    """The nearest of some senses in the same part of speech, unless a wording stands apart from all."""
    word = wording.word
    distances = {
        sense: 1 - wording.centre @ word.circle(has)[0]
        for sense, has in senses.items()
        if word.is_attested(has) and word.are_mostly(VERB, has) == word.are_mostly(VERB, wording.has)
    }
    nearest = min(distances, key=distances.__getitem__, default=None)
    # A name must lie much nearer, since the encoder takes a surname for what it sounds like.
    reach = word.near if wording.is_name else word.rule.belonging
    return nearest if nearest is not None and distances[nearest] <= reach else None


def _far_names(word: Compared, meanings: dict[int, Bools]) -> Bools:
    """(N,) the uses as a name that lie far from all meanings. *The Bank* for a certain bank does not."""
    is_name = word.tags == PROPN
    is_far = is_name[word.uses.snippets.read_uses]
    for has in meanings.values():
        common = has & ~is_name[word.rows]
        centre, spread = word.circle(common if common.sum() >= _FREE else has)
        is_far &= 1 - word.uses.points @ centre > max(_FAR * spread, word.rule.belonging)
    if is_far.sum() < LEAST_USES:
        return np.zeros(len(is_name), bool)
    return is_name & (word.uses.for_all(np.stack([is_far, ~is_far], axis=1).astype(np.float32))[:, 0] > 0.5)
