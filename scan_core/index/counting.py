"""How often the terms of an index occur, summed over its packs."""

import numpy as np

from scan_core.arrays import Bools, Ints, kernel
from scan_core.index.rows import PackedIndex, placed_packs
from scan_core.index.views import Numbering


def count_terms(index: PackedIndex, rows: Bools, content_only: bool) -> Ints:
    """(vocabulary,) how often each term occurs in some documents."""
    counts = np.zeros(len(index.vocabulary), np.int64)
    for part in placed_packs(index):
        by_type = part.pack.type_counts(rows[part.rows])
        if content_only:
            by_type = np.where(part.pack.content, by_type, 0)
        np.add.at(counts, part.terms, by_type)
    return counts


def count_documents(index: PackedIndex, rows: Bools) -> Ints:
    """(vocabulary,) how many of some documents hold each content term."""
    counts = np.zeros(len(index.vocabulary), np.int64)
    for part in placed_packs(index):
        _count_documents(part.pack.types, part.pack.bounds, np.flatnonzero(rows[part.rows]), part.words, counts)
    return counts


def mostly_content(index: PackedIndex, ids: Numbering) -> Bools:
    """For each of the index's terms or word forms, whether most of its uses are content words."""
    margins = np.zeros(len(ids), np.int64)  # its uses as a content word, less its others
    for part in placed_packs(index):
        counts = part.pack.type_counts(index.alive[part.rows])
        np.add.at(margins, ids.of_items(part.place), np.where(part.pack.content, counts, -counts))
    return margins > 0


def count_of(index: PackedIndex, term: str) -> int:
    """How often one term occurs in the whole corpus."""
    count = 0
    for part in placed_packs(index):
        types = part.pack.terms.items_named(term)
        if not len(types):
            continue
        if index.alive[part.rows].all():
            count += int(part.pack.frequencies(types).sum())
        else:
            tokens, _ = part.pack.tokens_of(types)
            count += int(index.alive[part.rows_of(tokens)].sum())
    return count


def commonest(counts: Ints, limit: int, least: int = 1) -> Ints:
    """The places of up to `limit` counts of at least `least`, the highest first. Of equal ones, the earliest."""
    places = np.flatnonzero(counts >= least)
    if len(places) > limit > 0:
        cutoff = np.partition(counts[places], -limit)[-limit]
        places = places[counts[places] >= cutoff]
    return places[np.argsort(-counts[places], kind="stable")[:limit]]


@kernel
def _count_documents(types: Ints, bounds: Ints, documents: Ints, words: Ints, counts: Ints) -> None:
    """Add one to the count of each word for each of some documents that holds it. `words` has each type's, or -1."""
    seen_in = np.full(len(counts), -1, np.int32)
    for document in documents:
        for at in range(bounds[document], bounds[document + 1]):
            word = words[types[at]]
            if word >= 0 and seen_in[word] != document:
                seen_in[word] = document
                counts[word] += 1
