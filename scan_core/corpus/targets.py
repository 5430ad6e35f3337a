"""The one definition of a target, and where in an index it occurs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, Literal, Self

import numpy as np

from scan_core.arrays import Bools, Ints, kernel
from scan_core.corpus.index import Index, Segment, content_forms
from scan_core.corpus.queries import Phrase, Query, read_query, term_of
from scan_core.corpus.segment import SegmentBody
from scan_core.corpus.written import WrittenUses, written_forms
from scan_core.errors import InputError
from scan_core.text.pipeline import tokenise
from scan_core.text.tokens import HYPHEN, SPACE

Source = Literal["auto", "marked", "all"]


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

    @classmethod
    def of(cls, word: str, index: Index, pos: str | None = None) -> Self:
        """The target that a user means: a marked word as it stands, or else what the pipeline makes of it.

        `|` separates variant forms.
        """
        if word in index.marks and not pos:
            return cls._of_queries(word, [read_query(word, index)])
        whole = word in index.term_ids or "|" not in word
        spellings = [word] if whole else [part for part in word.split("|") if index.pipeline.forms(part)]
        return cls.of_forms(spellings or [word], index, pos)

    @classmethod
    def of_forms(cls, spellings: Sequence[str], index: Index, pos: str | None = None, name: str | None = None) -> Self:
        """A set of words or phrases that count as one."""
        queries = [read_query(spelling, index) for spelling in spellings]
        if empty := [spelling for spelling, query in zip(spellings, queries, strict=True) if not query.forms]:
            raise InputError(f"{empty[0]!r} holds no word. Give a word or a phrase.")
        tag = index.require_tags([pos])[0] if pos else None
        key = "|".join(dict.fromkeys(query.name for query in queries)) + (f"_{tag.lower()}" if tag else "")
        return cls._of_queries(name or key, queries, tag)

    @classmethod
    def _of_queries(cls, key: str, queries: Sequence[Query], pos: str | None = None) -> Self:
        forms = list(dict.fromkeys(form for query in queries for form in query.forms))
        copies = tuple(dict.fromkeys(copy for query in queries for copy in query.copies))
        gaps = tuple(form.gaps for form in forms) if any(form.gaps for form in forms) else ()
        return cls(key, tuple(form.words for form in forms), pos, gaps=gaps, copies=copies)

    @classmethod
    def exactly(cls, words: str, index: Index) -> Self:
        """A word or phrase in this very form, or its plural."""
        pipeline, spellings = index.pipeline, index.pipeline.forms(words)
        if not spellings:
            raise InputError(f"{words!r} holds no word. Give a word or a phrase.")
        if pipeline.rules == 1 or pipeline.verbatim:
            forms = tuple(pipeline.word_form(form, pipeline.analyse(form)[0]) for form in spellings)
            return cls(" ".join(forms), (forms,), exact=True)
        parts = [words] if words in index.form_ids else words.split()  # a file's token may hold punctuation
        is_by_name = all(part in index.form_ids for part in parts)
        forms = tuple(_word_form(own, index) for own in (parts if is_by_name else spellings))
        gaps = () if is_by_name else tuple(tokenise([words], pipeline).gaps[1:].tolist())
        # *Under-developed* is a term, but *under developed* is none.
        is_bound = (
            gaps == (HYPHEN,) and forms[0] in index.form_ids and not content_forms(index)[index.form_ids[forms[0]]]
        )
        if is_bound or any(gap > HYPHEN for gap in gaps):
            return cls(words.strip(), (forms,), exact=True, gaps=(gaps,))
        return cls(" ".join(forms), (forms,), exact=True)

    @property
    def terms(self) -> list[str]:
        """Its forms of one word."""
        return [form[0] for form in self.forms if len(form) == 1]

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
            fields["key"],
            tuple(map(tuple, fields["forms"])),
            fields["pos"],
            fields["exact"],
            tuple(map(tuple, fields.get("gaps", ()))),
            tuple(Phrase(*map(tuple, copy)) for copy in fields.get("copies", ())),
            tuple(fields.get("without", ())),
        )


def _word_form(spelling: str, index: Index) -> str:
    return spelling if spelling in index.form_ids else index.pipeline.word_form(spelling, term_of(spelling, index))


def leaving_out(target: Target, forms: Sequence[str], index: Index) -> Target:
    """The target without some of its written forms. One that it does not have is refused."""
    if not forms:
        return target
    known = count_forms(index, replace(target, without=()))
    if unknown := [form for form in forms if form not in known]:
        listed = ", ".join(list(known)[:20]) or "none"
        raise InputError(f"{target.key!r} is never written {unknown[0]!r}. Its forms are: {listed}.")
    return replace(target, without=tuple(sorted({*target.without, *forms})))


@dataclass(frozen=True)
class Hits:
    """The uses of a target in one segment."""

    segment: Segment
    body: SegmentBody
    rows: Ints  # (N,) of the index
    firsts: Ints  # (N,) the first token of the use
    stops: Ints  # (N,) one past its last token
    starts: Ints  # (N,) offsets in the document
    ends: Ints


def find(index: Index, target: Target, rows: Bools | None = None, source: Source = "all") -> Iterator[Hits]:
    """The uses of a target, segment by segment. A marked use hides any match that it overlaps."""
    chosen = index.alive if rows is None else rows
    marks = np.array([(row, m.start, m.end) for row, m in index.marks.get(target.key, ())], np.int64).reshape(-1, 3)
    only_marked = source == "marked" or (source == "auto" and len(marks) > 0)
    marks = marks[chosen[marks[:, 0]]]
    for segment in index.segments:
        if not chosen[segment.rows].any():
            continue
        own = marks[slice(*np.searchsorted(marks[:, 0], [segment.rows.start, segment.rows.stop]))]
        patterns = [] if only_marked else _patterns(index, segment, target)
        if not (len(own) or patterns):
            continue
        body = segment.body()
        found = [_marked(segment, body, own), *(_matched(segment, body, *pattern, chosen) for pattern in patterns)]
        table = _without_overlaps(found)
        if target.without:
            forms, codes = written_forms(segment, body, table[1], table[2])
            table = table[:, np.array([form not in target.without for form in forms], bool)[codes]]
        if table.shape[1]:
            yield Hits(segment, body, *table)


def count_forms(index: Index, target: Target, rows: Bools | None = None, source: Source = "all") -> dict[str, int]:
    """How often the target is written in each way, the commonest first."""
    return written_uses(index, target, source).counts(index.alive if rows is None else rows)


def written_uses(index: Index, target: Target, source: Source = "all") -> WrittenUses:
    tables, forms, codes = [np.zeros((3, 0), np.int32)], list[str](), [np.zeros(0, np.int32)]
    for hits in find(index, target, source=source):
        own_forms, own_codes = written_forms(hits.segment, hits.body, hits.firsts, hits.stops)
        tables.append(np.stack([hits.rows, hits.starts, hits.ends], dtype=np.int32))
        codes.append((len(forms) + own_codes).astype(np.int32))
        forms += own_forms
    return WrittenUses(np.concatenate(tables, axis=1), forms, np.concatenate(codes))


def locate(index: Index, target: Target, source: Source = "all") -> Ints:
    """(3, N) the row, start and end of each use, in the order of the index."""
    found = (
        np.stack([hits.rows, hits.starts, hits.ends], dtype=np.int32) for hits in find(index, target, source=source)
    )
    return np.concatenate([np.zeros((3, 0), np.int32), *found], axis=1)


def count_uses(index: Index, target: Target, source: Source = "all") -> Ints:
    """(rows,) the number of uses in each document."""
    return np.bincount(locate(index, target, source)[0], minlength=len(index.keys))


def estimate_uses(index: Index, target: Target) -> int:
    """An upper bound on the number of uses that needs no search."""
    counts, ids = index.counts, index.term_ids
    rarest = (min(counts[ids[term]] if term in ids else 0 for term in form) for form in target.forms)
    return int(sum(rarest)) + len(target.copies) + len(index.marks.get(target.key, ()))


def _patterns(index: Index, segment: Segment, target: Target) -> list[tuple[Bools, Ints]]:
    """Each form that a segment may have, the longest first: (words, types) what each word matches, and its gaps."""
    ids, codes = (index.form_ids, segment.forms) if target.exact else (index.term_ids, segment.terms)
    found = [
        (codes == np.array([ids[term] for term in form])[:, None], gaps)
        for form, gaps in zip_longest(target.forms, target.gaps, fillvalue=())
        if all(term in ids for term in form)
    ]
    for spellings, gaps in target.copies:
        found.append(
            (np.array([np.isin(np.arange(len(codes)), segment.types_spelled(own)) for own in spellings]), gaps)
        )
    if target.pos:
        for mask, _ in found:
            mask[-1] &= segment.tagged([target.pos], index.tags)
    return [
        (mask, np.array(gaps or [SPACE] * (len(mask) - 1), np.uint8))
        for mask, gaps in sorted(found, key=lambda pattern: -len(pattern[0]))
        if mask.any(axis=1).all()
    ]


def _matched(segment: Segment, body: SegmentBody, mask: Bools, gaps: Ints, chosen: Bools) -> Ints:
    firsts = _match(body.types, body.gaps, mask, gaps)
    rows = segment.rows_of(firsts)
    firsts = firsts[chosen[rows] & (firsts + len(mask) <= segment.bounds[rows - segment.first + 1])]
    lasts = firsts + len(mask) - 1
    ends = body.starts[lasts] + segment.lengths[body.types[lasts]]
    return np.stack([segment.rows_of(firsts), firsts, lasts + 1, body.starts[firsts], ends])


def _marked(segment: Segment, body: SegmentBody, marks: Ints) -> Ints:
    table = np.empty((5, len(marks)), np.int64)
    table[0], table[3], table[4] = marks.T
    _locate(table, segment.first, segment.bounds, body.starts, body.types, segment.lengths)
    return table


def _without_overlaps(tables: list[Ints]) -> Ints:
    """Join (5, N) tables of hits, each sorted. Where two overlap, the one from the earlier table stays."""
    kept = tables[0]
    for table in tables[1:]:
        if kept.shape[1]:
            before = np.searchsorted(kept[1], table[2]) - 1
            table = np.concatenate([kept, table[:, (before < 0) | (kept[2][before] <= table[1])]], axis=1)
            table = table[:, np.argsort(table[1], kind="stable")]
        kept = table
    return kept


@kernel
def _match(types: Ints, gaps: Ints, mask: Bools, wanted: Ints) -> Ints:
    """Where a phrase begins. `mask` is (words, types). A hyphen may stand where a space is `wanted`."""
    found = np.empty(len(types), np.int64)
    count, free, length, opening = 0, 0, len(mask), mask[0]
    for at in range(len(types) - length + 1):
        if opening[types[at]] and at >= free:
            word = 1
            while word < length and mask[word, types[at + word]]:
                if gaps[at + word] != wanted[word - 1] and (gaps[at + word], wanted[word - 1]) != (HYPHEN, SPACE):
                    break
                word += 1
            if word == length:
                found[count] = at
                count, free = count + 1, at + length
    return found[:count].copy()


@kernel
def _locate(table: Ints, first_row: int, bounds: Ints, starts: Ints, types: Ints, lengths: Ints) -> None:
    """Fill in the tokens that each marked span touches."""
    for use in range(table.shape[1]):
        at, limit = bounds[table[0, use] - first_row], bounds[table[0, use] - first_row + 1]
        while at < limit and starts[at] + lengths[types[at]] <= table[3, use]:
            at += 1
        table[1, use] = at
        while at < limit and starts[at] < table[4, use]:
            at += 1
        table[2, use] = at
