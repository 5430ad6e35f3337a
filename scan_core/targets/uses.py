"""All uses of a target, as a concordance, a frequency or a search needs them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import filterfalse
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints, ranges
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.index.ordering import foremost
from scan_core.index.rows import by_pack
from scan_core.targets.matching import offsets
from scan_core.targets.offsets import Offsets
from scan_core.targets.queries import Phrase, is_pattern
from scan_core.targets.targets import Hits, Target, UseSource, find, find_at_most
from scan_core.targets.written import written_forms

MAX_USES = 5_000_000  # of a pattern or a set of variants, and in a list that is sorted
_NARROW_IT = "which is the limit for a pattern or a set of variants. Narrow it, or choose a subcorpus."
# About how much memory is held for each use, with its counts by document, and for each written form.
_USE_BYTES = 33
_FORM_BYTES = 80
_SHOWN_FORMS = 20  # in a message


@dataclass(frozen=True)
class DocumentCounts:
    """How often something occurs in each document that has it."""

    rows: Ints  # rising
    counts: Ints

    @classmethod
    def of(cls, rows: Ints) -> Self:
        """The counts of some sorted rows."""
        firsts = np.flatnonzero(np.diff(rows, prepend=-1))
        return cls(rows[firsts].astype(np.int64), np.diff(firsts, append=len(rows)))

    def among(self, is_wanted: Bools) -> "DocumentCounts":
        """The counts in those documents that a mask over all rows selects."""
        kept = is_wanted[self.rows]
        return DocumentCounts(self.rows[kept], self.counts[kept])


@dataclass(frozen=True)
class Uses:
    """N uses in the order of the index. Their offsets are looked up only for those that are quoted."""

    rows: Ints
    firsts: Ints  # in the row's pack: see `Runs`
    stops: Ints
    is_marked: Bools
    codes: Ints  # into `forms`
    forms: list[str]  # as written; one may be listed twice

    @classmethod
    def of(cls, index: Index, target: Target, source: UseSource = "all", rows: Bools | None = None) -> Self:
        """The uses in the living documents, or in some `rows`. A pattern or a set of variants may not have too many."""
        found = find(index, target, rows, source)
        if target.has_wildcards or len(target.forms) > 1:
            found = find_at_most(index, target, rows, source, MAX_USES, _NARROW_IT)
        empty = np.zeros(0, np.int32)
        use_rows = [empty]
        firsts = [empty]
        stops = [empty]
        is_marked = [np.zeros(0, bool)]
        codes = [empty]
        forms: list[str] = []
        for hits in found:
            use_rows.append(hits.rows.astype(np.int32))
            firsts.append(hits.runs.firsts.astype(np.int32))
            stops.append(hits.runs.stops.astype(np.int32))
            is_marked.append(hits.runs.is_marked)
            pack_forms, pack_codes = written_forms(hits.pack, hits.runs)
            codes.append((len(forms) + pack_codes).astype(np.int32))
            forms += pack_forms
        return cls(
            rows=np.concatenate(use_rows),
            firsts=np.concatenate(firsts),
            stops=np.concatenate(stops),
            is_marked=np.concatenate(is_marked),
            codes=np.concatenate(codes),
            forms=forms,
        )

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def nbytes(self) -> int:
        return _USE_BYTES * len(self) + _FORM_BYTES * len(self.forms)

    @cached_property
    def by_document(self) -> DocumentCounts:
        return DocumentCounts.of(self.rows)

    def form_counts(self, rows: Bools) -> dict[str, int]:
        """How often each form occurs in some documents, the commonest first."""
        return _commonest_first([(self.forms, self.codes[rows[self.rows]])])

    def take(self, is_kept: Bools) -> "Uses":
        return Uses(
            rows=self.rows[is_kept],
            firsts=self.firsts[is_kept],
            stops=self.stops[is_kept],
            is_marked=self.is_marked[is_kept],
            codes=self.codes[is_kept],
            forms=self.forms,
        )

    def within(self, rows: Ints) -> Ints:
        """The uses in some documents, document by document."""
        wanted = rows.astype(self.rows.dtype)
        starts = np.searchsorted(self.rows, wanted)
        return ranges(starts, np.searchsorted(self.rows, wanted, "right") - starts)

    def dated(self, index: Index, rows: Bools, count: int, latest: bool = False) -> Ints:
        """The `count` earliest or `latest` uses in some documents, in that order."""
        with_uses = self.by_document.among(rows).rows
        leading = with_uses[foremost(index, with_uses, count, latest=latest)]
        if not latest:
            return self.within(leading)[:count]
        earliest_first = self.within(leading[::-1])
        return earliest_first[::-1][:count]

    def in_text(self, index: Index, uses: Ints) -> Offsets:
        """The row, start and end of some uses."""
        order = np.argsort(uses, kind="stable")
        rising = uses[order]
        starts = np.empty(len(uses), np.int64)
        ends = np.empty(len(uses), np.int64)
        for pack, stretch, documents in by_pack(index, self.rows[rising]):
            in_pack = rising[stretch]
            places = order[stretch]
            starts[places], ends[places] = offsets(
                pack, documents, self.firsts[in_pack], self.stops[in_pack], self.is_marked[in_pack]
            )
        return Offsets(self.rows[uses].astype(np.int64), starts, ends)


def count_forms(
    index: Index, target: Target, rows: Bools | None = None, source: UseSource = "all", spots: Ints | None = None
) -> dict[str, int]:
    """How often the target is written in each way, the commonest first. With `spots`, only the uses there count."""

    def forms_of(hits: Hits) -> tuple[list[str], Ints]:
        runs = hits.runs if spots is None else hits.runs.take(np.isin(hits.spots, spots))
        return written_forms(hits.pack, runs)

    searched = index.alive if rows is None else rows & index.alive
    return _commonest_first(map(forms_of, find(index, target, searched, source)))


def _commonest_first(lists: Iterable[tuple[list[str], Ints]]) -> dict[str, int]:
    """How often each form occurs in some lists. Each has its forms, and a code into those for each use."""
    counts = Counter[str]()
    for forms, codes in lists:
        for form, count in zip(forms, np.bincount(codes, minlength=len(forms)).tolist(), strict=True):
            if count:
                counts[form] += count
    return {form: counts[form] for form in sorted(counts, key=lambda form: (-counts[form], form))}


def leaving_out(target: Target, forms: Sequence[str], index: Index) -> Target:
    """The target without some of its written forms. One that it does not have is refused."""
    if not forms:
        return target
    known = count_forms(index.whole, replace(target, without=()))
    if unknown := [form for form in forms if form not in known]:
        listed = ", ".join(list(known)[:_SHOWN_FORMS]) or "none"
        raise InputError(f"{target.key!r} is never written {unknown[0]!r}. Its forms are: {listed}.")
    return replace(target, without=tuple(sorted({*target.without, *forms})))


def as_written(text: str, index: Index) -> Target:
    """A word or phrase in one form alone, or in several with `|` between: *arms* without *arm*.

    A form in lower case is found in any case. One with a capital must match letter for letter, so *AID* is not *aid*.
    """
    if is_pattern(text, index):
        return Target.of(text, index)
    pipeline = index.pipeline
    target = Target.of(text, index)
    wanted = {tuple(pipeline.forms(variant)) for variant in text.split("|")}
    # The index may have a spelling under several words, as it has the AID of a headline under *aid*.
    cases = (str, str.capitalize, str.upper)
    copies = (Phrase((case(words[0]),)) for words in sorted(wanted) if len(words) == 1 for case in cases)
    target = replace(target, key=f'"{text}"', copies=tuple(dict.fromkeys([*target.copies, *copies])))

    def is_wanted(form: str) -> bool:
        words = pipeline.forms(form)
        return not wanted.isdisjoint([tuple(words), tuple(map(pipeline.casefold, words))])

    return replace(target, without=tuple(sorted(filterfalse(is_wanted, count_forms(index.whole, target)))))
