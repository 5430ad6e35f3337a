"""All uses of a target, as a concordance, a frequency or a search needs them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from scan_core.arrays import Bools, Ints, ranges
from scan_core.corpus.index import Index, by_part, whole_of
from scan_core.corpus.matching import offsets
from scan_core.corpus.ordering import foremost
from scan_core.corpus.targets import Target, UseSource, find
from scan_core.corpus.written import written_forms
from scan_core.errors import InputError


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

    def among(self, chosen: Bools) -> "DocumentCounts":
        kept = chosen[self.rows]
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
        """The uses in the living documents, or in some `rows`."""
        forms: list[str] = []
        tables = [np.zeros((4, 0), np.int32)]
        are_marked = [np.zeros(0, bool)]
        for hits in find(index, target, rows, source):
            new_forms, codes = written_forms(hits.part.pack, hits.runs)
            tables.append(np.stack([hits.rows, hits.runs.firsts, hits.runs.stops, len(forms) + codes], dtype=np.int32))
            are_marked.append(hits.runs.is_marked)
            forms += new_forms
        holders, firsts, stops, codes = np.concatenate(tables, axis=1)
        return cls(holders, firsts, stops, np.concatenate(are_marked), codes, forms)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def nbytes(self) -> int:
        return 33 * len(self) + 80 * len(self.forms)

    @cached_property
    def by_document(self) -> DocumentCounts:
        return DocumentCounts.of(self.rows)

    def form_counts(self, rows: Bools) -> dict[str, int]:
        """How often each form occurs in some documents, the commonest first."""
        counts = Counter[str]()
        for form, count in zip(self.forms, np.bincount(self.codes[rows[self.rows]]).tolist(), strict=False):
            counts[form] += count
        return dict(sorted((+counts).items(), key=lambda item: (-item[1], item[0])))

    def take(self, chosen: Bools) -> "Uses":
        return replace(
            self, **{name: getattr(self, name)[chosen] for name in ("rows", "firsts", "stops", "is_marked", "codes")}
        )

    def within(self, rows: Ints) -> Ints:
        """The uses in some documents, document by document."""
        wanted = rows.astype(self.rows.dtype)
        starts = np.searchsorted(self.rows, wanted)
        return ranges(starts, np.searchsorted(self.rows, wanted, "right") - starts)

    def dated(self, index: Index, rows: Bools, count: int, latest: bool = False) -> Ints:
        """The `count` earliest or `latest` uses in some documents, in that order."""
        holders = self.by_document.among(rows).rows
        leading = holders[foremost(index, holders, count, latest=latest)]
        return (self.within(leading[::-1])[::-1] if latest else self.within(leading))[:count]

    def spans(self, index: Index, chosen: Ints) -> Ints:
        """(3, chosen) the row, start and end of some uses."""
        order = np.argsort(chosen, kind="stable")
        rising = chosen[order]
        table = np.empty((3, len(chosen)), np.int64)
        table[0] = self.rows[chosen]
        for pack, stretch, documents in by_part(index, self.rows[rising]):
            uses = rising[stretch]
            table[1:, order[stretch]] = offsets(
                pack, documents, self.firsts[uses], self.stops[uses], self.is_marked[uses]
            )
        return table


def count_forms(index: Index, target: Target, rows: Bools | None = None, source: UseSource = "all") -> dict[str, int]:
    """How often the target is written in each way, the commonest first."""
    return Uses.of(index, target, source).form_counts(index.alive if rows is None else rows)


def leaving_out(target: Target, forms: Sequence[str], index: Index) -> Target:
    """The target without some of its written forms. One that it does not have is refused."""
    if not forms:
        return target
    known = count_forms(whole_of(index), replace(target, without=()))
    if unknown := [form for form in forms if form not in known]:
        listed = ", ".join(list(known)[:20]) or "none"
        raise InputError(f"{target.key!r} is never written {unknown[0]!r}. Its forms are: {listed}.")
    return replace(target, without=tuple(sorted({*target.without, *forms})))
