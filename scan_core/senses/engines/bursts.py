"""How much less some uses tell because they come in bursts: a document, or an author, tends to keep to one sense.

Two uses of one source agree more often than two of different sources at the same time. That intraclass correlation
gives Kish's design effect, the number of uses that are worth one independent use. Nothing here depends on the periods.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scan_core.arrays import Floats, Ints, group_sums
from scan_core.senses.options import STRETCHES
from scan_core.targets.snippets import Snippets


@dataclass(frozen=True)
class Bursts:
    """The D documents of N uses, in order of date."""

    document_of_use: Ints  # (N,)
    first_uses: Ints  # (D,)
    in_document: float  # from 0 to 1: the correlation of the senses of two uses in one document
    document_effects: Floats  # (D,) the design effect of each one's own uses
    effects: Floats  # (D,) the same, with those that its author made at about that time

    @classmethod
    def of(cls, snippets: Snippets, probabilities: Floats) -> Self:
        """The bursts of some uses, given the probabilities (N, K) of their senses."""
        _, firsts, codes = np.unique(snippets.documents, return_index=True, return_inverse=True)
        by_date = np.lexsort((firsts, snippets.dates.days[firsts]))
        first_uses, document_of_use = firsts[by_date], np.argsort(by_date)[codes]
        sizes = np.bincount(document_of_use)
        authors = np.arange(len(sizes))  # a document without one is a source of its own
        if snippets.authors is not None:
            named = snippets.authors[first_uses]
            if np.ptp(named):  # a corpus of one author is about that author
                authors = np.where(named >= 0, len(sizes) + named, authors)

        means = group_sums(document_of_use, probabilities, len(sizes)) / sizes[:, None]
        spreads = np.bincount(document_of_use, ((probabilities - means[document_of_use]) ** 2).sum(axis=1)) / sizes
        before, after = _other_authors_nearby(authors)

        def distances(some: Ints, others: Ints) -> Floats:
            """The mean squared distance between a use of each of some documents, and one of another."""
            return ((means[some] - means[others]) ** 2).sum(axis=1) + spreads[some] + spreads[others]

        def correlation(some: Ints, partners: Ints, of_one_source: Floats, pairs: Ints) -> float:
            """The part of the distance to the partners' neighbours in time that the partners themselves lack."""
            expected = np.sqrt(pairs) @ (distances(some, before[partners]) + distances(some, after[partners])) / 2
            return max(1 - float(np.sqrt(pairs) @ of_one_source / expected), 0) if expected > 1e-9 else 0

        several = np.flatnonzero(sizes > 1)
        others = sizes[several] - 1
        in_document = correlation(several, several, 2 * (spreads * sizes)[several] / others, others)

        by_author = np.argsort(authors, kind="stable")
        is_same = np.diff(authors[by_author]) == 0
        earlier, later = by_author[:-1][is_same], by_author[1:][is_same]
        of_author = correlation(later, earlier, distances(later, earlier), np.minimum(sizes[earlier], sizes[later]))

        in_document = max(in_document, of_author)
        document_effects = 1 + (sizes - 1) * in_document
        elsewhere = _sums_nearby(authors, snippets.dates.days[first_uses], sizes) - sizes
        return cls(document_of_use, first_uses, in_document, document_effects, document_effects + elsewhere * of_author)


def use_weights(snippets: Snippets, probabilities: Floats, groups: Ints | None = None) -> Floats:
    """(N,) what each use is worth: one over the mean design effect at about its time, in its group.

    Contemporaries weigh alike, so a weighted share is still a share of the uses, and not one of the documents.
    """
    bursts = Bursts.of(snippets, probabilities)
    groups = np.zeros(len(snippets), np.int64) if groups is None else groups
    days = snippets.dates.days
    effects = bursts.effects[bursts.document_of_use]
    return _sums_nearby(groups, days, np.ones(len(days))) / _sums_nearby(groups, days, effects)


def _other_authors_nearby(authors: Ints) -> tuple[Ints, Ints]:
    """The nearest document with another author before each, and after it. Either stands in for a missing one."""
    begins_run = np.diff(authors, prepend=-1) != 0
    runs = begins_run.cumsum() - 1
    edges = np.append(np.flatnonzero(begins_run), len(authors))
    before, after = edges[runs] - 1, edges[runs + 1]
    before = np.where(before >= 0, before, after % len(authors))
    return before, np.where(after < len(authors), after, before)


def _sums_nearby(groups: Ints, days: Ints, values: Floats | Ints) -> Floats:
    """For each item, the sum of the values in its group over a stretch of time around it."""
    reach = int(np.ptp(days)) // (2 * STRETCHES)
    keys = groups.astype(np.int64) * (int(np.ptp(days)) + reach + 1) + days
    order = np.argsort(keys, kind="stable")
    running = np.concatenate([[0], values[order].cumsum()])
    return running[keys[order].searchsorted(keys + reach, "right")] - running[keys[order].searchsorted(keys - reach)]
