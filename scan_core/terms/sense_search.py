"""A search that counts a word only where it has one sense."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scan_core.arrays import Bools
from scan_core.index.index import Index
from scan_core.targets.offsets import Offsets, spot_of
from scan_core.targets.snippets import Snippets
from scan_core.targets.uses import Uses
from scan_core.terms.hits import SearchTerm


@dataclass(frozen=True)
class QueryTerm:
    key: str  # of its target
    uses: Uses
    is_phrase: bool


class InSense(NamedTuple):
    terms: dict[str, SearchTerm]  # by which documents are scored: those of the query, and the word itself
    uses: dict[str, Uses]  # that count, for each term of the query
    allowed: Bools  # (rows,) the documents that may match


def in_one_sense(
    index: Index, query: Sequence[QueryTerm], word: str, with_sense: Snippets, with_any_sense: Snippets
) -> InSense:
    """What counts for a query when a word must have one sense.

    A document must have the word in that sense, and every phrase. A term that holds the word counts only where the
    word has that sense. `with_any_sense` are all the uses that the word's model has.
    """
    of_sense = _living_offsets(index, with_sense)
    of_word = _living_offsets(index, with_any_sense)
    allowed = _documents_with(index, of_sense)
    counted = {}
    kept = {}
    for term in query:
        uses = term.uses.in_text(index, np.arange(len(term.uses)))
        is_kept = _contain(uses, of_sense)
        if term.key != word:
            is_kept |= ~_contain(uses, of_word)
        counted[term.key] = of_sense if term.key == word else uses.take(is_kept)
        kept[term.key] = term.uses.take(is_kept)
        if term.is_phrase:
            allowed &= _documents_with(index, counted[term.key])
    allowed &= _documents_with(index, *counted.values())
    counted[word] = of_sense
    return InSense({key: SearchTerm.of_offsets(uses) for key, uses in counted.items()}, kept, allowed)


def _living_offsets(index: Index, snippets: Snippets) -> Offsets:
    """Those of some uses that are in living documents, in the order of the index."""
    rows = index.rows_of(snippets.documents)
    uses = Offsets(rows.astype(np.int64), snippets.starts.astype(np.int64), snippets.ends.astype(np.int64))
    ordered = uses.take(np.lexsort((uses.ends, uses.starts, uses.rows)))
    return ordered.take(index.alive[ordered.rows])


def _documents_with(index: Index, *groups: Offsets) -> Bools:
    """(rows,) the documents that have a use from any of some groups."""
    has_use = np.zeros(len(index.keys), bool)
    for uses in groups:
        has_use[uses.rows] = True
    return has_use


def _contain(outer: Offsets, inner: Offsets) -> Bools:
    """Whether each of some uses has one of some others inside it."""
    spots = spot_of(inner.rows, inner.starts)
    before_start = np.searchsorted(spots, spot_of(outer.rows, outer.starts))
    before_end = np.searchsorted(spots, spot_of(outer.rows, outer.ends))
    return before_end > before_start
