"""New and vanished words: those that one side has and the other all but lacks. They are counted, and not read."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from scan_core.change.keywords import is_absent
from scan_core.index.counting import commonest
from scan_core.surveys.axis import Axis, around
from scan_core.surveys.comparison import Comparison
from scan_core.surveys.evidence import has_inner_capital
from scan_core.surveys.findings import MOSTLY, Finding, Mark, Usage, largest_share, place_at, usages_around
from scan_core.surveys.pool import LEAST_DOCUMENTS, Pool, cell_of, without_numerals
from scan_core.surveys.sides import FOCUS, REFERENCE, SIDES
from scan_core.surveys.turning import Since, likely_cuts, rate_likelihoods

MOST_LISTED = 1000  # new words, and vanished ones
_LEAST_WITHOUT = 0.2  # of the text on an axis, which must lack a word. Less may be a pause, or its season's wait

_Absence = tuple[list[Usage], int, Since | None]  # a word's counts, the cut between them, and its date


def one_sided_words(comparison: Comparison, side: int, with_names: bool) -> Iterator[Finding]:
    """The words that only one side has, those in the most documents first.

    `with_names` says whether capitals mark names in this corpus.
    """
    whole = comparison.whole
    sides = whole.sides
    found = _along(sides.axis, comparison, side) if sides.axis else _between(comparison, side)
    documents = np.zeros(whole.documents.shape[1], np.int64)
    documents[list(found)] = (whole.documents.sum(axis=0) if sides.axis else whole.documents[side])[list(found)]
    terms = without_numerals(sides.index, commonest(documents, MOST_LISTED, LEAST_DOCUMENTS))
    pool = Pool.of(whole, terms, comparison.pool.seed)
    stream = pool.stream
    for word, name in enumerate(sides.index.vocabulary.take(terms)):
        usages, cut, since = found[terms[word]]
        pooled = np.concatenate([pool.of_cell(cell_of(word, half)) for half in SIDES])
        in_focus = sides.times[stream.rows_at(pooled)] >= cut
        for each in SIDES:
            for position in pooled[in_focus == each][:1]:
                usages[each] = replace(usages[each], place=place_at(stream, position))
        positions = pooled[in_focus == side]
        marks: list[Mark] = []
        if with_names and has_inner_capital(stream, positions).mean() > MOSTLY:
            marks.append("name")
        if largest_share(sides.sources[stream.rows_at(positions)]) > MOSTLY:
            marks.append("one_source")
        yield Finding(name, usages[REFERENCE], usages[FOCUS], marks, since=since)


def _between(comparison: Comparison, side: int) -> dict[int, _Absence]:
    """The terms that only one of two given sides has, both before and after any thinning."""
    whole = comparison.whole
    terms = np.flatnonzero(whole.only_on(side) & comparison.counts.only_on(side)).tolist()
    return {term: ([Usage(uses) for uses in whole.uses[:, term].tolist()], FOCUS, None) for term in terms}


def _along(axis: Axis, comparison: Comparison, side: int) -> dict[int, _Absence]:
    """The terms that only one side has, at a cut of their own."""
    terms = np.flatnonzero(comparison.whole.uses.sum(axis=0) >= comparison.least_uses[side])
    tokens = around(axis.tokens_before, axis.cuts)
    is_long = tokens[1 - side] >= _LEAST_WITHOUT * axis.tokens_before[-1]
    found: dict[int, _Absence] = {}
    for term, uses_before in zip(terms.tolist(), axis.uses_before(terms), strict=True):
        uses = around(uses_before, axis.cuts)
        is_lower = uses[1 - side] / tokens[1 - side] < uses[side] / tokens[side]
        if not (is_lower & is_long).any():
            continue
        cuts = likely_cuts(axis.cuts[is_lower], rate_likelihoods(axis, uses_before)[is_lower])
        at = np.searchsorted(axis.cuts, cuts[0])
        if is_long[at] and is_absent(uses[1 - side][at], uses[side][at], tokens[1 - side, at], tokens[side, at]):
            found[term] = usages_around(axis, uses_before, cuts[0]), int(cuts[0]), Since.of(axis, cuts)
    return found
