"""The one definition of a target, and where in an index it occurs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import zip_longest
from typing import Any, Literal, NamedTuple, Self

import numpy as np

from scan_core.arrays import Bools, Ints, end_to_end
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.index.pack import Pack
from scan_core.index.rows import PlacedPack, placed_packs
from scan_core.progress import checkpoint
from scan_core.targets.homographs import types_elsewhere
from scan_core.targets.matching import Runs, marked_runs, offsets, phrase_runs, without_overlaps
from scan_core.targets.offsets import Offsets, spot_of
from scan_core.targets.queries import Phrase, TermQuery, as_headword, is_pattern, read_query, term_of
from scan_core.targets.wildcards import WILDCARD, types_matching
from scan_core.targets.written import written_forms
from scan_core.text.pipeline import Pipeline
from scan_core.text.tags import UNIVERSAL, universal_tag
from scan_core.text.tokens import HYPHEN, SPACE

UseSource = Literal["auto", "marked", "all"]
MAX_WILDCARDS = 200  # words with `*` in one request. Each is tried on the whole vocabulary
_FEW_CANDIDATES = 1_000_000  # places in a pack at which a target's forms may always be tried


@dataclass(frozen=True)
class Target:
    """A word to study. Each of its `forms` is a sequence of terms, so it may be a phrase."""

    key: str
    forms: tuple[tuple[str, ...], ...]
    pos: str | None = None  # the universal part of speech of its last word
    exact: bool = False  # whether `forms` holds word forms, with only plurals folded, rather than lemmas
    gaps: tuple[tuple[int, ...], ...] = ()  # the punctuation in each form, if any has some: see `Phrase`
    copies: tuple[Phrase, ...] = ()  # phrases that count in this very spelling, whatever their terms
    without: tuple[str, ...] = ()  # written forms that do not count, as `count_forms` lists them
    has_wildcards: bool = False  # whether `*` in a word of `forms` stands for any letters
    by_sentence: bool = False  # whether `find` gives all that may be a use, for `Attribution` to decide

    @classmethod
    def of(cls, word: str, index: Index, pos: str | None = None, by_sentence: bool = False) -> Self:
        """The target that a user means: a marked word as it stands, or else what the pipeline makes of it.

        `|` separates variant forms, and `*` stands for any letters.
        """
        if word in index.marks and not pos:
            return replace(cls._of_queries(word, [read_query(word, index)]), by_sentence=by_sentence)
        if word in index.term_ids or "|" not in word:
            return cls.of_forms([word], index, pos, by_sentence=by_sentence)
        variants = [variant for variant in word.split("|") if index.pipeline.forms(variant)]
        return cls.of_forms(variants or [word], index, pos, by_sentence=by_sentence)

    @classmethod
    def of_forms(
        cls,
        spellings: Sequence[str],
        index: Index,
        pos: str | None = None,
        name: str | None = None,
        by_sentence: bool = False,
    ) -> Self:
        """A set of words or phrases that count as one."""
        queries = [read_query(spelling, index) for spelling in spellings]
        for spelling, query in zip(spellings, queries, strict=True):
            if not query.forms:
                raise InputError(f"{spelling!r} holds no word. Give a word or a phrase.")
        tag = require_pos(pos, index, by_sentence) if pos else None
        if by_sentence:
            queries = [as_headword(typed, query, tag, index) for typed, query in zip(spellings, queries, strict=True)]
        key = "|".join(dict.fromkeys(query.name for query in queries))
        if tag:
            key += f"_{tag.lower()}"
        return replace(cls._of_queries(name or key, queries, tag), by_sentence=by_sentence)

    @classmethod
    def _of_queries(cls, key: str, queries: Sequence[TermQuery], pos: str | None = None) -> Self:
        forms = list(dict.fromkeys(form for query in queries for form in query.forms))
        copies = tuple(dict.fromkeys(copy for query in queries for copy in query.copies))
        has_wildcards = any(query.has_wildcards for query in queries)
        gaps = tuple(form.gaps for form in forms) if any(form.gaps for form in forms) else ()
        words = tuple(form.words for form in forms)
        target = cls(key, words, pos, gaps=gaps, copies=copies, has_wildcards=has_wildcards)
        require_few_wildcards([target])
        return target

    @classmethod
    def exactly(cls, words: str, index: Index) -> Self:
        """A word or phrase in this very form, or its plural."""
        if is_pattern(words, index):
            return cls.of(words, index)
        pipeline = index.pipeline
        spellings = pipeline.forms(words)
        if not spellings:
            raise InputError(f"{words!r} holds no word. Give a word or a phrase.")
        if pipeline.verbatim:
            return cls(" ".join(spellings), (tuple(spellings),), exact=True)
        parts = [words] if words in index.form_ids else words.split()  # a file's token may hold punctuation
        if all(part in index.form_ids for part in parts):
            return cls(" ".join(parts), (tuple(parts),), exact=True)
        forms = tuple(_word_form(spelling, index) for spelling in spellings)
        gaps = tuple(pipeline.tokenise([words]).gaps[1:].tolist())
        # *Under-developed* is a term, but *under developed* is none.
        needs_hyphen = gaps == (HYPHEN,) and _is_function_word(forms[0], index)
        if needs_hyphen or any(gap not in (SPACE, HYPHEN) for gap in gaps):
            return cls(words.strip(), (forms,), exact=True, gaps=(gaps,))
        return cls(" ".join(forms), (forms,), exact=True)

    @property
    def terms(self) -> list[str]:
        """Its forms of one word."""
        return [form[0] for form in self.forms if len(form) == 1 and not _is_wild(self, form[0])]

    @property
    def lemmas(self) -> list[str]:
        """The words under which a dictionary may list it."""
        return [self.headword, *(" ".join(form) for form in self.forms)]

    @property
    def headword(self) -> str:
        """Its key without a part of speech. Marked uses often have a key such as plane_nn."""
        return self.key.partition("_")[0]

    @classmethod
    def of_term(cls, term: str) -> Self:
        return cls(term, ((term,),))

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        return cls(
            key=fields["key"],
            forms=tuple(map(tuple, fields["forms"])),
            pos=fields["pos"],
            exact=fields["exact"],
            gaps=tuple(map(tuple, fields.get("gaps", ()))),
            copies=tuple(Phrase(*map(tuple, copy)) for copy in fields.get("copies", ())),
            without=tuple(fields.get("without", ())),
            has_wildcards=fields.get("has_wildcards", False),
            by_sentence=fields.get("by_sentence", False),
        )


def require_pos(written: str, index: Index, by_sentence: bool) -> str:
    """A word's part of speech in its universal form. One that neither the encoder nor the files can tell is refused."""
    tag = universal_tag(written)
    if by_sentence and tag in UNIVERSAL:
        return tag
    if any(index.tags):
        return index.require_tags([written])[0]
    if tag not in UNIVERSAL:
        raise InputError(f"There is no part of speech {written!r}. Choose among {', '.join(sorted(UNIVERSAL))}.")
    raise InputError(
        "The corpus has no parts of speech, and only the sense encoder finds them in plain text. "
        'Train the word with the context "meanings", or upload tagged files.'
    )


def require_few_wildcards(targets: Iterable[Target]) -> None:
    if sum(_is_wild(target, word) for target in targets for form in target.forms for word in form) > MAX_WILDCARDS:
        raise InputError(f"That has over {MAX_WILDCARDS} words with `*`, which is the limit. Give fewer at once.")


def _is_wild(target: Target, word: str) -> bool:
    return target.has_wildcards and WILDCARD in word


def _word_form(spelling: str, index: Index) -> str:
    if spelling in index.form_ids:
        return spelling
    return index.pipeline.word_form(spelling, term_of(spelling, index))


def _is_function_word(form: str, index: Index) -> bool:
    return form in index.form_ids and not index.content_forms[index.form_ids[form]]


@dataclass(frozen=True)
class Hits:
    """The uses of a target in one pack."""

    part: PlacedPack
    runs: Runs

    @property
    def pack(self) -> Pack:
        """Every loop over hits passes a checkpoint here, where a job gives back the pages of the packs before."""
        checkpoint()
        return self.part.pack

    @property
    def rows(self) -> Ints:
        return self.part.first + self.runs.documents

    @property
    def offsets(self) -> tuple[Ints, Ints]:
        """Where each use starts and ends in its document."""
        runs = self.runs
        return offsets(self.pack, runs.documents, runs.firsts, runs.stops, runs.is_marked)

    @property
    def spots(self) -> Ints:
        return spot_of(self.part.pack.numbers[self.runs.documents], self.offsets[0])

    @property
    def in_text(self) -> Offsets:
        """The row of each use, and its start and end in the document."""
        return Offsets(self.rows, *self.offsets)


def find(index: Index, target: Target, rows: Bools | None = None, source: UseSource = "all") -> Iterator[Hits]:
    """The uses of a target, pack by pack. A marked use hides any match that it overlaps."""
    searched = index.alive if rows is None else rows
    has_marks = target.key in index.whole.marks
    only_marked = source == "marked" or (source == "auto" and has_marks)
    for part in placed_packs(index):
        pack = part.pack
        lists = [marked_runs(pack, pack.mark_words.items_named(target.key))] if has_marks else []
        if not only_marked:
            lists += [phrase_runs(pack, words, gaps) for words, gaps in _patterns(part, target)]
        if not lists:
            continue
        runs = without_overlaps(lists)
        is_wanted = searched[part.rows][runs.documents]
        if not is_wanted.all():
            runs = runs.take(is_wanted)
        if target.without:
            forms, codes = written_forms(pack, runs)
            is_counted = np.array([form not in target.without for form in forms], bool)
            runs = runs.take(is_counted[codes])
        if len(runs):
            yield Hits(part, runs)


def find_at_most(
    index: Index, target: Target, rows: Bools | None, source: UseSource, most: int, advice: str
) -> Iterator[Hits]:
    """As `find`, but over `most` uses are refused with some `advice`: before the search, if counts show them."""
    refusal = InputError(f"{target.key[:100]!r} has over {most:,} uses, {advice}")
    is_countable = not target.without and source != "marked" and target.key not in index.whole.marks
    if is_countable and _single_words_exceed(index, target, index.alive if rows is None else rows, most):
        raise refusal
    found = 0
    for hits in find(index, target, rows, source):
        found += len(hits.runs)
        if found > most:
            raise refusal
        yield hits


def _single_words_exceed(index: Index, target: Target, rows: Bools, most: int) -> bool:
    """Whether a target's forms of one word occur over `most` times in some documents."""
    singles = [
        (part, pattern.words[0])
        for part in placed_packs(index)
        for pattern in _patterns(part, target)
        if len(pattern.words) == 1
    ]
    if sum(part.pack.frequencies(types).sum() for part, types in singles) <= most:
        return False  # so there is no need to count within the documents
    return sum(part.pack.type_counts(rows[part.rows])[types].sum() for part, types in singles) > most


def locate(index: Index, target: Target, source: UseSource = "all") -> Offsets:
    """The row, start and end of each use, in the order of the index."""
    return Offsets.joined([hits.in_text for hits in find(index, target, source=source)])


def count_uses(index: Index, target: Target, source: UseSource = "all") -> Ints:
    """(rows,) the number of uses in each document."""
    rows = end_to_end(hits.rows for hits in find(index, target, source=source))
    return np.bincount(rows, minlength=len(index.keys))


def estimate_uses(index: Index, target: Target) -> int:
    """An upper bound on the number of uses that needs no search."""
    if target.has_wildcards:
        return sum(_candidates(part.pack, _patterns(part, target)) for part in placed_packs(index))

    def frequency(term: str) -> int:
        return int(index.counts[index.term_ids[term]]) if term in index.term_ids else 0

    most_by_form = [min(map(frequency, form)) for form in target.forms]  # as often as its rarest word
    elsewhere = sum(int(pack.frequencies(_types_elsewhere(pack, target, index.pipeline)).sum()) for pack in index.packs)
    return sum(most_by_form) + elsewhere + len(target.copies) + index.marks.count(target.key)


class _Pattern(NamedTuple):
    """One form of a target, in the types of one pack."""

    words: list[Ints]  # the types that each word matches
    gaps: Sequence[int]


def _patterns(part: PlacedPack, target: Target) -> list[_Pattern]:
    """Each form of a target that a pack may have, the longest first. Those of one word are sought as one."""
    pack = part.pack
    column = pack.forms if target.exact else pack.terms

    def types_of(word: str) -> Ints:
        if _is_wild(target, word):
            return types_matching(pack, word, part.index.pipeline)
        return column.items_named(word)

    patterns = []
    for form, gaps in zip_longest(target.forms, target.gaps, fillvalue=()):
        patterns.append(_Pattern([types_of(word) for word in form], gaps))
    for copy in target.copies:
        patterns.append(_Pattern([pack.spellings.items_named(word) for word in copy.words], copy.gaps))
    patterns.append(_Pattern([_types_elsewhere(pack, target, part.index.pipeline)], ()))
    if target.pos:
        tags = pack.tags.names.find_all([target.pos, ""] if target.by_sentence else [target.pos])
        for pattern in patterns:
            last_types = pattern.words[-1]
            pattern.words[-1] = last_types[np.isin(pack.tags.codes[last_types], tags)]
    possible = [pattern for pattern in patterns if all(len(types) for types in pattern.words)]
    joined = sorted((pattern for pattern in possible if len(pattern.words) > 1), key=lambda phrase: -len(phrase.words))
    if single_words := [pattern.words[0] for pattern in possible if len(pattern.words) == 1]:
        joined.append(_Pattern([reduce(np.union1d, single_words)], ()))
    if _candidates(pack, joined) > max(len(pack.types), _FEW_CANDIDATES):
        raise InputError("Together these phrases would be tried at more places than there are words. Give fewer.")
    return joined


def _types_elsewhere(pack: Pack, target: Target, pipeline: Pipeline) -> Ints:
    """The sorted types under other terms that may be a target's, if its sentences are to decide."""
    terms = target.terms if target.by_sentence else []
    return reduce(np.union1d, (types_elsewhere(pack, term, pipeline) for term in terms), np.zeros(0, np.int32))


def _candidates(pack: Pack, patterns: Iterable[_Pattern]) -> int:
    """At how many places some forms would be tried: each wherever its rarest word stands."""
    return sum(int(min(pack.frequencies(types).sum() for types in pattern.words)) for pattern in patterns)
