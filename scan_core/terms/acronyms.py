"""Acronyms, their expansions, and when the short form overtook the long.

A pair is taken from the corpus's own definitions, such as *neural machine translation (NMT)*, matched much as by
Schwartz and Hearst (2003).
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import pyarrow.compute as pc
from scipy.sparse import csr_array

from scan_core.arrays import Floats, Ints, bounds_of, kernel
from scan_core.index.index import Index
from scan_core.index.pack import Pack
from scan_core.index.rows import placed_packs
from scan_core.spans import Span
from scan_core.targets.matching import gap_fits
from scan_core.targets.offsets import Offsets
from scan_core.targets.snippets import Place
from scan_core.targets.uses import DocumentCounts
from scan_core.text.tokens import HYPHEN, PUNCTUATION, SPACE

_Forms = tuple[int, ...]  # a phrase, as its words' places among the index's forms
_LEAST_USES = 3  # of an acronym, for it to be listed
_MOST_LETTERS = 10  # of an acronym
_SPARE_WORDS = 5  # that an expansion may have beyond its acronym's letters
_LONGEST_PARTICLE = 3  # a function word of up to so many letters does not open an expansion
_CLEAR = 3.5  # standard errors by which the short form's share must have risen


@dataclass(frozen=True)
class Acronym:
    acronym: str
    expansion: str
    overtook: Span | None  # a year, or a month, week or day: see `Index.time_unit`
    acronym_uses: DocumentCounts
    expansion_uses: DocumentCounts
    places: list[Place]  # its first definition and its last use


@dataclass
class _Definitions:
    """The places where a corpus defines one acronym by one expansion."""

    count: int = 0
    first: tuple[int, Place] | None = None  # with its document's rank by date
    spellings: Counter[str] = field(default_factory=Counter)  # of the expansion

    def add(self, rank: int, place: Place, spelling: str, is_plural: bool) -> None:
        self.count += 1
        self.first = min(self.first or (rank, place), (rank, place))
        # Beside a plural, the expansion is one too. Such a spelling gets no vote, and serves only if there is no other.
        self.spellings[spelling] += 0 if is_plural else 1

    @property
    def spelling(self) -> str:
        return max(sorted(self.spellings), key=self.spellings.__getitem__)


def acronyms(index: Index) -> list[Acronym]:
    """The acronyms that a corpus defines, each with its commonest expansion.

    Those that overtook their expansions come first, and then the more frequent.
    """
    uses, definitions = _uses_and_definitions(index)
    expansions = {
        short: max(candidates, key=lambda forms: (candidates[forms].count, forms))
        for short, candidates in sorted(definitions.items())
        if len(uses[short]) >= _LEAST_USES
    }
    long_counts = _count_phrases(index, list(expansions.values()))
    listed = []
    for number, (short, forms) in enumerate(expansions.items()):
        holders = slice(*long_counts.indptr[number : number + 2])
        long = DocumentCounts(long_counts.indices[holders].astype(np.int64), long_counts.data[holders])
        listed.append(_acronym(index, short, uses[short], long, definitions[short][forms]))
    return sorted(listed, key=lambda acronym: (acronym.overtook is None, -acronym.acronym_uses.counts.sum()))


def spellings_of(acronym: str, index: Index) -> str:
    """An acronym, and after a `|` its plural, if the corpus has that."""
    plural = f"{acronym}s"
    return f"{acronym}|{plural}" if any(len(pack.spellings.items_named(plural)) for pack in index.packs) else acronym


def _acronym(index: Index, name: str, uses: Offsets, long: DocumentCounts, definitions: _Definitions) -> Acronym:
    short = DocumentCounts(*np.unique(uses.rows, return_counts=True))
    overtook = overtaking(index, short, long)
    last = np.lexsort((uses.starts, index.ranks[uses.rows]))[-1]
    places = [definitions.first[1]] if definitions.first else []
    places.append((int(index.numbers[uses.rows[last]]), int(uses.starts[last]), int(uses.ends[last])))
    return Acronym(name, definitions.spelling, overtook, short, long, places)


def _uses_and_definitions(index: Index) -> tuple[dict[str, Offsets], dict[str, dict[_Forms, _Definitions]]]:
    """Each acronym's uses, and the definitions of those that have any."""
    uses: dict[str, list[Offsets]] = defaultdict(list)
    definitions: dict[str, dict[_Forms, _Definitions]] = defaultdict(lambda: defaultdict(_Definitions))
    for part in placed_packs(index):
        pack = part.pack
        shorts = _short_forms(pack)
        for kind, short in shorts.items():
            tokens = pack.postings[pack.posting_bounds[kind] : pack.posting_bounds[kind + 1]]
            rows = part.rows_of(tokens)
            starts = pack.starts[tokens]
            uses[short].append(Offsets(rows, starts, starts + pack.lengths[kind]).take(index.alive[rows]))
        tokens, _ = pack.tokens_of(np.array(list(shorts), np.int64))
        for token, first, stop in _definitions(pack, tokens[index.alive[part.rows_of(tokens)]], shorts):
            kind = int(pack.types[token])
            row = int(part.rows_of(np.array(token)))
            start = int(pack.starts[token])
            forms = tuple(part.forms[pack.types[first:stop]].tolist())
            definitions[shorts[kind]][forms].add(
                rank=int(index.ranks[row]),
                place=(int(index.numbers[row]), start, start + int(pack.lengths[kind])),
                spelling=_written([pack.spellings[word] for word in pack.types[first:stop]], pack.gaps[first:stop]),
                is_plural=pack.spellings[kind] != shorts[kind],
            )
    return {short: Offsets.joined(parts) for short, parts in uses.items()}, definitions


def overtaking(index: Index, short: DocumentCounts, long: DocumentCounts) -> Span | None:
    """The period from which the short form leads, if the long one led before and chance does not explain the rise."""
    rows, document_of = np.unique(np.concatenate([short.rows, long.rows]), return_inverse=True)
    totals = np.bincount(document_of, np.concatenate([short.counts, long.counts]))
    short_shares = np.bincount(document_of[: len(short.rows)], short.counts, len(rows)) / totals
    unit = index.time_unit
    has_period = unit.fits(index.dates[rows])
    totals, short_shares = totals[has_period], short_shares[has_period]
    numbers, period_of = np.unique(unit.numbers(index.dates.days[rows[has_period]]), return_inverse=True)
    if len(numbers) < 2 or not _has_clearly_risen(short_shares, period_of):
        return None
    running_lead = np.bincount(period_of, (short_shares - 0.5) * totals).cumsum()
    last = len(running_lead) - 1
    lowest = last - int(running_lead[::-1].argmin())  # the last period in which the short form's lead is at its lowest
    if running_lead[lowest] < 0 and lowest < last:
        return unit.numbered(int(numbers[lowest + 1]))
    return None


def _has_clearly_risen(shares: Floats, period_of: Ints) -> bool:
    """Whether the documents' shares are clearly higher after some period than up to it. Each document has one voice."""
    earlier_documents = np.bincount(period_of).cumsum()[:-1]
    rises = -np.bincount(period_of, shares - shares.mean()).cumsum()[:-1] / (shares.std() + 1e-9)
    standard_errors = np.sqrt(earlier_documents * (1 - earlier_documents / len(shares)))
    return bool((rises / standard_errors).max() >= _CLEAR)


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
    is_mostly_capitals = capitals >= 2 and 2 * capitals > len(short)
    is_roman_numeral = not short.strip("IVX")
    if is_mostly_capitals and len(short) <= _MOST_LETTERS and short[0].isalpha() and not is_roman_numeral:
        return short
    return ""


def _definitions(pack: Pack, tokens: Ints, shorts: dict[int, str]) -> Iterator[tuple[int, int, int]]:
    """Each acronym's token that has its expansion right before it or right after, with that expansion's tokens."""
    gaps = np.append(pack.gaps, np.uint8(PUNCTUATION))
    lower = cache(lambda kind: pack.spellings[kind].lower())

    def is_expansion(kinds: list[int], letters: str) -> bool:
        opening = lower(kinds[0])
        may_open = pack.content[kinds[0]] or len(opening) > _LONGEST_PARTICLE
        if not (opening[0] == letters[0] and may_open and pack.content[kinds[-1]]):
            return False
        holds_itself = any(shorts.get(kind, "").lower() == letters for kind in kinds)
        return not holds_itself and _spells(letters, [(lower(kind), bool(pack.content[kind])) for kind in kinds])

    for token in tokens[(gaps[tokens] == PUNCTUATION) | (gaps[tokens + 1] == PUNCTUATION)].tolist():
        letters = shorts[int(pack.types[token])].lower()
        for first, stop in _phrases_beside(gaps, token, len(letters)):
            if is_expansion(pack.types[first:stop].tolist(), letters):
                yield token, first, stop
                break


def _phrases_beside(gaps: Ints, token: int, letters: int) -> Iterator[tuple[int, int]]:
    """The first and stop tokens of each phrase that may expand an acronym of some letters.

    These are the phrases of two words or more that end at *(NMT)*, and then the whole of the one in *NMT (...)*. The
    longest has about as many words as Schwartz and Hearst allow. It comes first, or *Employment* would pass for both
    E's of *Equal Employment Opportunity (EEO)*.
    """
    reach = min(letters + _SPARE_WORDS, 2 * letters + 1)
    if gaps[token] == PUNCTUATION and gaps[token + 1] >= PUNCTUATION:
        first = token - 1
        while gaps[first] <= HYPHEN and token - first < reach:
            first -= 1
        yield from ((start, token) for start in range(first, token - 1))
    if gaps[token + 1] == PUNCTUATION:
        stops = range(token + 2, min(len(gaps), token + reach + 1))
        stop = next((stop for stop in stops if gaps[stop] > HYPHEN), token)
        if stop > token + 2:
            yield token + 1, stop


def _spells(letters: str, words: Sequence[tuple[str, bool]]) -> bool:
    """Whether each content word gives its initial, and perhaps one more of its letters. Function words may too."""
    if not words or not letters:
        return not words and not letters
    word, is_content = words[0]
    rest = words[1:]
    if word[0] == letters[0]:
        if _spells(letters[1:], rest):
            return True
        if is_content and letters[1:2] in word[1:] and _spells(letters[2:], rest):
            return True
    return not is_content and _spells(letters, rest)


def _written(words: Sequence[str], gaps: Ints) -> str:
    """A phrase in lower case, given its words and the gap before each."""
    phrase = words[0].lower()
    for word, gap in zip(words[1:], gaps[1:], strict=True):
        if gap == HYPHEN:
            phrase += "-"
        elif word == "s":
            phrase += "'"
        else:
            phrase += " "
        phrase += word.lower()
    return phrase


def _count_phrases(index: Index, phrases: Sequence[_Forms]) -> csr_array:
    """(phrases, rows) how often each document has each phrase. All are counted in one pass."""
    order = np.array(sorted(range(len(phrases)), key=phrases.__getitem__), np.int64)
    words = np.array([form for at in order for form in phrases[at]], np.int64)
    bounds = bounds_of([len(phrases[at]) for at in order])
    openings = np.searchsorted(words[bounds[:-1]], np.arange(len(index.forms) + 1))
    tables = [np.zeros((2, 0), np.int64)]
    for part in placed_packs(index):
        matches = _phrases(part.forms[part.pack.types], part.pack.gaps, words, bounds, openings)
        matched, tokens = np.array(matches, np.int64).reshape(-1, 2).T
        tables.append(np.stack([order[matched], part.rows_of(tokens)]))
    numbers, rows = np.concatenate(tables, axis=1)
    is_living = index.alive[rows]
    ones = np.ones(np.count_nonzero(is_living), np.int64)
    return csr_array((ones, (numbers[is_living], rows[is_living])), (len(phrases), len(index.keys)))


@kernel
def _phrases(forms: Ints, gaps: Ints, words: Ints, bounds: Ints, openings: Ints) -> list[tuple[int, int]]:
    """Each match's phrase and first token. Those from `openings[form]` to `openings[form + 1]` open with a form."""
    matches = []
    for at in range(len(forms)):
        for phrase in range(openings[forms[at]], openings[forms[at] + 1]):
            first = bounds[phrase]
            length = bounds[phrase + 1] - first
            matched = 1
            while (
                matched < length
                and at + matched < len(forms)
                and forms[at + matched] == words[first + matched]
                and gap_fits(gaps[at + matched], SPACE)
            ):
                matched += 1
            if matched == length:
                matches.append((phrase, at))
    return matches
