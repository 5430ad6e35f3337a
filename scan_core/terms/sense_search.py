"""A search that counts a word only where it has one sense."""

from collections.abc import Sequence
from dataclasses import dataclass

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


def in_one_sense(
    index: Index, query: Sequence[QueryTerm], word: str, with_sense: Snippets, with_any_sense: Snippets
) -> tuple[dict[str, SearchTerm], Bools]:
    """The uses that count for each term of a query, and (rows,) the documents that may match.

    Those are the documents that have a word in one sense, and every phrase. A term that holds the word counts only
    where the word has that sense. `with_any_sense` are all the uses that the word's model has.
    """
    of_sense = _living_offsets(index, with_sense)
    of_word = _living_offsets(index, with_any_sense)
    allowed = _documents_with(index, of_sense)
    counted = {}
    for term in query:
        if term.key == word:
            counted[term.key] = of_sense
        else:
            uses = term.uses.in_text(index, np.arange(len(term.uses)))
            counted[term.key] = uses.take(_contain(uses, of_sense) | ~_contain(uses, of_word))
        if term.is_phrase:
            allowed &= _documents_with(index, counted[term.key])
    allowed &= _documents_with(index, *counted.values())
    counted[word] = of_sense
    return {key: SearchTerm.of_offsets(uses) for key, uses in counted.items()}, allowed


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
