"""The one definition of a target, and where in an index it occurs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np

from scan_core.arrays import Bools, Ints, kernel
from scan_core.corpus.index import Index, Segment
from scan_core.corpus.segment import SegmentBody
from scan_core.errors import InputError
from scan_core.text.pipeline import fold
from scan_core.text.tokens import HYPHEN

Source = Literal["auto", "marked", "all"]


@dataclass(frozen=True)
class Target:
    """A word to study. Each of its `forms` is a sequence of terms, so it may be a phrase."""

    key: str
    forms: tuple[tuple[str, ...], ...]
    pos: str | None = None  # the universal part of speech of its last word
    exact: bool = False  # whether `forms` holds word forms, with only plurals folded, rather than lemmas

    @classmethod
    def of(cls, word: str, index: Index, pos: str | None = None) -> Self:
        """The target that a user means: a marked word as it stands, or else what the pipeline makes of it.

        `|` separates variant forms.
        """
        if word in index.marks and not pos:
            return cls(word, _forms(word, index))
        whole = word in index.term_ids or "|" not in word
        spellings = [word] if whole else [part for part in word.split("|") if part.strip()]
        return cls.of_forms(spellings or [word], index, pos)

    @classmethod
    def of_forms(cls, spellings: Sequence[str], index: Index, pos: str | None = None, name: str | None = None) -> Self:
        """A set of words or phrases that count as one."""
        found = [_forms(spelling, index) for spelling in spellings]
        if not all(found):
            raise InputError(f"{spellings[found.index(())]!r} holds no word. Give a word or a phrase.")
        tag = index.require_tags([pos])[0] if pos else None
        key = "|".join(dict.fromkeys(" ".join(forms[0]) for forms in found)) + (f"_{tag.lower()}" if tag else "")
        return cls(name or key, tuple(dict.fromkeys(form for forms in found for form in forms)), tag)

    @classmethod
    def exactly(cls, words: str, index: Index) -> Self:
        """A word or phrase in this very form, or its plural."""
        pipeline = index.pipeline
        forms = tuple(pipeline.word_form(form, pipeline.analyse(form)[0]) for form in pipeline.forms(words))
        if not forms:
            raise InputError(f"{words!r} holds no word. Give a word or a phrase.")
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
        return cls(fields["key"], tuple(tuple(form) for form in fields["forms"]), fields["pos"], fields["exact"])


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
    ids = index.form_ids if target.exact else index.term_ids
    forms = [] if only_marked else [form for form in target.forms if all(term in ids for term in form)]
    patterns = [[ids[term] for term in form] for form in sorted(forms, key=len, reverse=True)]
    marks = marks[chosen[marks[:, 0]]]
    for segment in index.segments:
        own = marks[slice(*np.searchsorted(marks[:, 0], [segment.rows.start, segment.rows.stop]))]
        if not (len(own) or patterns) or not chosen[segment.rows].any():
            continue
        masks = [
            (segment.forms if target.exact else segment.terms) == np.array(pattern)[:, None] for pattern in patterns
        ]
        if target.pos:
            for mask in masks:
                mask[-1] &= segment.tagged([target.pos], index.tags)
        masks = [mask for mask in masks if mask.any(axis=1).all()]
        if not (len(own) or masks):
            continue
        body = segment.body()
        found = [_marked(segment, body, own), *(_matched(segment, body, mask, chosen) for mask in masks)]
        table = _without_overlaps(found)
        if table.shape[1]:
            yield Hits(segment, body, *table)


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
    return int(sum(rarest)) + len(index.marks.get(target.key, ()))


def _forms(word: str, index: Index) -> tuple[tuple[str, ...], ...]:
    """A spelling whose lemma the corpus lacks is tried as a term itself. Supplied tokens may hold a whole phrase."""
    spellings = index.pipeline.forms(word)
    lemmas = [index.pipeline.analyse(spelling)[0] for spelling in spellings]
    terms = tuple(
        fold(spelling) if term not in index.term_ids and fold(spelling) in index.term_ids else term
        for spelling, term in zip(spellings, lemmas, strict=True)
    )
    if len(terms) < 2 or index.pipeline.verbatim:
        return (terms,) if terms else ()
    wholes = dict.fromkeys(("-".join(terms), " ".join(terms), fold(word.strip())))
    return terms, *((whole,) for whole in wholes if whole in index.term_ids)


def _matched(segment: Segment, body: SegmentBody, mask: Bools, chosen: Bools) -> Ints:
    firsts = _match(body.types, body.gaps, mask)
    firsts = firsts[chosen[segment.rows_of(firsts)]]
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
def _match(types: Ints, gaps: Ints, mask: Bools) -> Ints:
    """Where a phrase begins. `mask` is (words, types); only a space or hyphen may join its words."""
    found = np.empty(len(types), np.int64)
    count, free, length, opening = 0, 0, len(mask), mask[0]
    for at in range(len(types) - length + 1):
        if opening[types[at]] and at >= free:
            word = 1
            while word < length and mask[word, types[at + word]] and gaps[at + word] <= HYPHEN:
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
