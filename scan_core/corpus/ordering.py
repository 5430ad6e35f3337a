"""Pages of documents in their one order: by year, then by the code points of the id. No page sorts the corpus."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scan_core.arrays import Ints
from scan_core.corpus.index import Index, PlacedPack, by_date, by_part, parts_of
from scan_core.periods import Span

Filing = tuple[int, str]  # a document's year and id


def foremost(index: Index, rows: Ints, count: int, merits: Sequence[NDArray[Any]] = (), latest: bool = False) -> Ints:
    """The places of the first `count` of some distinct, rising rows, in order.

    Rows go by `merits`, the highest first, and where those are equal by date: the earliest first, or the `latest`.
    """
    sign = -1 if latest else 1
    falling = [-merit for merit in reversed(merits)]
    shortlist = [np.zeros(0, np.int64)]
    for pack, chosen, documents in by_part(index, rows):
        keys = [sign * pack.ranks[documents], *(merit[chosen] for merit in falling)]
        shortlist.append(chosen.start + _lowest(keys, count))
    places = np.concatenate(shortlist)
    ranks = np.argsort(by_date(index, rows[places]))
    return places[np.lexsort([sign * ranks, *(merit[places] for merit in falling)])[:count]]


def following(index: Index, after: Filing | None, count: int, years: Span | None = None) -> Ints:
    """The rows of the next `count` living documents of some years, after a place in the order."""
    if years and (after is None or after[0] < years.start):
        after = years.start, ""
    shortlist = [np.zeros(0, np.int64), *(_next_in(part, after, count, years) for part in parts_of(index))]
    rows = np.sort(np.concatenate(shortlist))
    return rows[by_date(index, rows)[:count]]


def sources_of(index: Index, numbers: Ints) -> Ints:
    """A code for each of some documents, which those of one author share."""
    authors = index.authors[index.rows_of(numbers)]
    return np.where(authors == index.author_names.find(""), numbers, -1 - authors)


def _lowest(keys: list[NDArray[Any]], count: int) -> Ints:
    """The rising places of the first `count` in `np.lexsort(keys)`."""
    places = np.arange(len(keys[0]))
    if len(places) <= count:
        return places
    places = np.flatnonzero(keys[-1] <= np.partition(keys[-1], count)[count])
    return np.sort(places[np.lexsort([key[places] for key in keys])[:count]])


def _next_in(part: PlacedPack, after: Filing | None, count: int, years: Span | None) -> Ints:
    pack = part.pack
    start = 0 if after is None else bisect_right(pack.order, after, key=lambda at: (pack.years[at], pack.keys[at]))
    reach = count
    while True:
        documents = pack.order[start : start + reach]
        living = documents[part.index.alive[part.first + documents]][:count]
        if len(living) == count or len(documents) < reach:
            return part.first + (living[pack.years[living] <= years.end] if years else living)
        reach *= 4
