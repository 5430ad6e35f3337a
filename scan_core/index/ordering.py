"""Pages of documents in their one order: by first day, then by the code points of the id. No page sorts the corpus."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scan_core.arrays import Ints, end_to_end
from scan_core.days import YEAR
from scan_core.index.index import Index
from scan_core.index.rows import PlacedPack, by_date, by_pack, placed_packs
from scan_core.spans import Span

Filing = tuple[int, str]  # a document's first day and id
_EARLIEST_BEFORE = YEAR // 2  # days before a span, on which a date that it holds may begin
_GROWTH = 4  # how many times as many documents are looked at when too few of them were alive


def foremost(index: Index, rows: Ints, count: int, merits: Sequence[NDArray[Any]] = (), latest: bool = False) -> Ints:
    """The places of the first `count` of some distinct, rising rows, in order.

    Rows go by `merits`, the highest first, and where those are equal by date: the earliest first, or the `latest`.
    """
    sign = -1 if latest else 1
    merit_keys = [-merit for merit in reversed(merits)]  # `lexsort` puts the lowest first, and goes by the last key
    # The first `count` of all are among the first `count` of each pack.
    shortlists = []
    for pack, stretch, documents in by_pack(index, rows):
        keys = [sign * pack.ranks[documents], *(key[stretch] for key in merit_keys)]
        shortlists.append(stretch.start + _lowest(keys, count))
    shortlist = end_to_end(shortlists)
    ranks = np.argsort(by_date(index, rows[shortlist]))
    order = np.lexsort([sign * ranks, *(key[shortlist] for key in merit_keys)])
    return shortlist[order[:count]]


def following(index: Index, after: Filing | None, count: int, years: Span | None = None) -> Ints:
    """The rows of the next `count` living documents of some years, after a place in the order."""
    if years and (after is None or after[0] < years.first_day - _EARLIEST_BEFORE):
        after = years.first_day - _EARLIEST_BEFORE, ""
    shortlists = [_next_in(part, after, count, years) for part in placed_packs(index)]
    rows = np.sort(end_to_end(shortlists))
    return rows[by_date(index, rows)[:count]]


def sources_of(index: Index, numbers: Ints) -> Ints:
    """A code for each of some documents, which those of one author share."""
    authors = index.authors[index.rows_of(numbers)]
    return np.where(authors == index.author_names.find(""), numbers, -1 - authors)


def _lowest(keys: list[NDArray[Any]], count: int) -> Ints:
    """The rising places of the first `count` in `np.lexsort(keys)`."""
    main_key = keys[-1]
    if len(main_key) <= count:
        return np.arange(len(main_key))
    cutoff = np.partition(main_key, count)[count]
    candidates = np.flatnonzero(main_key <= cutoff)
    order = np.lexsort([key[candidates] for key in keys])
    return np.sort(candidates[order[:count]])


def _next_in(part: PlacedPack, after: Filing | None, count: int, years: Span | None) -> Ints:
    """The rows of a pack's next `count` living documents after a place in the order, up to the end of `years`."""
    pack = part.pack

    def filing(document: int) -> Filing:
        return int(pack.dates[[document]].first_days[0]), pack.keys[document]

    start = 0 if after is None else bisect_right(pack.order, after, key=filing)
    reach = count
    while True:
        documents = pack.order[start : start + reach]
        is_wanted = part.index.alive[part.first + documents]
        if years:
            is_wanted &= years.holds(pack.dates[documents])
        wanted = documents[is_wanted][:count]
        if len(wanted) == count or len(documents) < reach or (years and filing(documents[-1])[0] > years.last_day):
            return part.first + wanted
        reach *= _GROWTH
