"""Acronyms, their expansions, and the year in which the short form overtook the long.

A pair is taken from the corpus's own definitions, such as *neural machine translation (NMT)*, matched much as by
Schwartz and Hearst (2003).
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow.compute as pc
from scipy.sparse import csr_array

from scan_core.arrays import Ints, bounds_of, kernel
from scan_core.corpus.index import Index, parts_of
from scan_core.corpus.pack import Pack
from scan_core.corpus.snippets import Place
from scan_core.text.tokens import HYPHEN, PUNCTUATION

_LEAST_USES = 3
_CLEAR = 3.5  # standard errors by which the short form's share must have risen


@dataclass(frozen=True)
class Acronym:
    acronym: str
    expansion: str
    overtook: int | None
    short: Ints  # (2, N) the rows that hold the acronym, and its count in each
    long: Ints
    places: list[Place]  # its first definition and its last use


def acronyms(index: Index) -> list[Acronym]:
    """Those that overtook come first, and then the more frequent."""
    votes: dict[str, Counter[tuple[int, ...]]] = defaultdict(Counter)
    firsts: dict[tuple[str, tuple[int, ...]], tuple[int, Place]] = {}
    names: dict[tuple[str, tuple[int, ...]], Counter[str]] = defaultdict(Counter)
    uses: dict[str, list[Ints]] = defaultdict(list)
    for part in parts_of(index):
        pack = part.pack
        shorts = _short_forms(pack)
        for kind, short in shorts.items():
            tokens = pack.postings[pack.posting_bounds[kind] : pack.posting_bounds[kind + 1]]
            table = np.stack([part.rows_of(tokens), pack.starts[tokens], pack.starts[tokens] + pack.lengths[kind]])
            uses[short].append(table[:, index.alive[table[0]]])
        tokens, _ = pack.tokens_of(np.array(list(shorts), np.int64))
        for token, first, stop in _definitions(pack, tokens[index.alive[part.rows_of(tokens)]], shorts):
            kind = int(pack.types[token])
            short = shorts[kind]
            forms = tuple(part.forms[pack.types[first:stop]].tolist())
            row = int(part.rows_of(np.array(token)))
            start = int(pack.starts[token])
            found = int(index.ranks[row]), (int(index.numbers[row]), start, start + int(pack.lengths[kind]))
            votes[short][forms] += 1
            firsts[short, forms] = min(firsts.get((short, forms), found), found)
            written = _written([pack.spellings[word] for word in pack.types[first:stop]], pack.gaps[first:stop])
            names[short, forms][written] += 1 if pack.spellings[kind] == short else 0  # not beside a plural
    pairs = [(short, max(own, key=lambda forms: (own[forms], forms))) for short, own in sorted(votes.items())]
    pairs = [pair for pair in pairs if sum(table.shape[1] for table in uses[pair[0]]) >= _LEAST_USES]
    longs, listed = _count_phrases(index, [forms for _, forms in pairs]), []
    for at, (short, forms) in enumerate(pairs):
        rows, starts, ends = np.concatenate(uses[short], axis=1)
        held, last = slice(*longs.indptr[at : at + 2]), np.lexsort((starts, index.ranks[rows]))[-1]
        counts = np.stack(np.unique(rows, return_counts=True)), np.stack([longs.indices[held], longs.data[held]])
        written, place = max(sorted(names[short, forms]), key=names[short, forms].__getitem__), firsts[short, forms][1]
        latest = int(index.numbers[rows[last]]), int(starts[last]), int(ends[last])
        listed.append(Acronym(short, written, overtaking_year(index.years, *counts), *counts, [place, latest]))
    return sorted(listed, key=lambda item: (item.overtook is None, -item.short[1].sum()))


def overtaking_year(years: Ints, short: Ints, long: Ints) -> int | None:
    """The year from which the short form leads, if the long one led before and chance does not explain the rise."""
    rows, owners = np.unique(np.concatenate([short[0], long[0]]), return_inverse=True)
    totals = np.bincount(owners, np.concatenate([short[1], long[1]]))
    shares = np.bincount(owners[: short.shape[1]], short[1], len(rows)) / totals  # each document has one voice
    distinct, groups = np.unique(years[rows], return_inverse=True)
    if len(distinct) < 2:
        return None
    before = np.bincount(groups).cumsum()[:-1]
    lead = np.bincount(groups, (shares - 0.5) * totals).cumsum()
    rise = -np.bincount(groups, shares - shares.mean()).cumsum()[:-1] / (shares.std() + 1e-9)
    turn = len(lead) - 1 - int(lead[::-1].argmin())
    clear = (rise / np.sqrt(before * (1 - before / len(rows)))).max() >= _CLEAR
    return int(distinct[turn + 1]) if clear and lead[turn] < 0 and turn < len(distinct) - 1 else None


def _short_forms(pack: Pack) -> dict[int, str]:
    """The acronym of each type that is one."""
    spellings = pack.spellings.names.arrow
    has_capitals = pc.match_substring_regex(spellings, r"\p{Lu}.*\p{Lu}").to_numpy(zero_copy_only=False)
    types = np.flatnonzero(has_capitals[pack.spellings.codes])
    shorts = map(_short_form, pack.spellings.names.take(pack.spellings.codes[types]))
    return {kind: short for kind, short in zip(types.tolist(), shorts, strict=True) if short}


def _short_form(spelling: str) -> str:
    """The acronym that a spelling is, less a plural s, or ""."""
    short = spelling.removesuffix("s")
    capitals = sum(map(str.isupper, short))
    return (
        short
        if capitals >= 2
        and len(short) <= 10
        and 2 * capitals > len(short)
        and short[0].isalpha()
        and short.strip("IVX")
        else ""
    )


def _definitions(pack: Pack, tokens: Ints, shorts: dict[int, str]) -> Iterator[tuple[int, int, int]]:
    """Each acronym's token that has its expansion right before it or right after, with that expansion's tokens."""
    gaps = np.append(pack.gaps, np.uint8(PUNCTUATION))
    lower = cache(lambda kind: pack.spellings[kind].lower())
    for token in tokens[(gaps[tokens] == PUNCTUATION) | (gaps[tokens + 1] == PUNCTUATION)].tolist():
        letters = shorts[int(pack.types[token])].lower()
        reach, spans = min(len(letters) + 5, 2 * len(letters) + 1), []
        if gaps[token] == PUNCTUATION and gaps[token + 1] >= PUNCTUATION:
            first = token - 1
            while gaps[first] <= HYPHEN and token - first < reach:
                first -= 1
                spans.append((first, token))
        stop = token + 2
        while gaps[token + 1] == PUNCTUATION and stop < len(gaps) and stop - token <= reach:
            if gaps[stop] > HYPHEN:
                spans += [(token + 1, stop)] * (stop > token + 2)
                break
            stop += 1
        for first, stop in spans:
            kinds = pack.types[first:stop].tolist()
            if (
                lower(kinds[0])[0] == letters[0]
                and (pack.content[kinds[0]] or len(lower(kinds[0])) > 3)
                and pack.content[kinds[-1]]
            ):
                words = [(lower(kind), bool(pack.content[kind])) for kind in kinds]
                if all(shorts.get(kind, "").lower() != letters for kind in kinds) and _spells(letters, words):
                    yield token, first, stop
                    break


def _spells(letters: str, words: Sequence[tuple[str, bool]]) -> bool:
    """Whether each content word gives its initial, and perhaps one more of its letters. Function words may too."""
    if not words or not letters:
        return not words and not letters
    (word, content), rest = words[0], words[1:]
    takes = (1, 2) if content and letters[1:2] in word[1:] else (1,)
    if word[0] == letters[0] and any(_spells(letters[count:], rest) for count in takes):
        return True
    return not content and _spells(letters, rest)


def _written(words: Sequence[str], gaps: Ints) -> str:
    joints = ("-" if gap == HYPHEN else "'" if word == "s" else " " for word, gap in zip(words, gaps, strict=True))
    return "".join(joint + word.lower() for joint, word in zip(joints, words, strict=True))[1:]


def _count_phrases(index: Index, phrases: Sequence[tuple[int, ...]]) -> csr_array:
    """(phrases, rows) all counted in one pass."""
    order = np.array(sorted(range(len(phrases)), key=phrases.__getitem__), np.int64)
    words = np.array([form for at in order for form in phrases[at]], np.int64)
    bounds = bounds_of([len(phrases[at]) for at in order])
    openings, found = np.searchsorted(words[bounds[:-1]], np.arange(len(index.forms) + 1)), [np.zeros((2, 0), np.int64)]
    for part in parts_of(index):
        matches = _phrases(part.forms[part.pack.types], part.pack.gaps, words, bounds, openings)
        which, tokens = np.array(matches, np.int64).reshape(-1, 2).T
        found.append(np.stack([order[which], part.rows_of(tokens)]))
    table = np.concatenate(found, axis=1)
    table = table[:, index.alive[table[1]]]
    return csr_array((np.ones(table.shape[1], np.int64), table), (len(phrases), len(index.keys)))


@kernel
def _phrases(forms: Ints, gaps: Ints, words: Ints, bounds: Ints, openings: Ints) -> list[tuple[int, int]]:
    found = []
    for at in range(len(forms)):
        for phrase in range(openings[forms[at]], openings[forms[at] + 1]):
            first, length, matched = bounds[phrase], bounds[phrase + 1] - bounds[phrase], 1
            while (
                matched < length
                and at + matched < len(forms)
                and forms[at + matched] == words[first + matched]
                and gaps[at + matched] <= HYPHEN
            ):
                matched += 1
            if matched == length:
                found.append((phrase, at))
    return found
