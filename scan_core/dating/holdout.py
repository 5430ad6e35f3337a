"""The passages that a dater learns from, and which of them are held out together."""

import re
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from scan_core.arrays import Ints
from scan_core.corpus.index import Index
from scan_core.errors import TooLittleDataError

Holdout = Literal["auto", "author", "document"]
TextsOf = Callable[[list[int]], Iterable[tuple[int, str]]]  # the texts of the documents with these numbers
FOLDS = 5
MAX_PASSAGES = 36_000
_WHOLE, _SHORTEST, _LONGEST = 1500, 100, 900  # characters: a shorter document is one passage; the length of a cut
_SPACE = re.compile(r"\s")


@dataclass(frozen=True)
class Passages:
    """In order of date and id, so the order of uploading does not matter."""

    texts: list[str]
    rows: Ints  # of the index


def folds_of(index: Index, holdout: Holdout, seed: int) -> tuple[Ints, Holdout]:
    """(rows,) the fold of each document, and what was kept together. Units are dealt out in order of time."""
    authors = len(np.unique(index.sources[index.alive & (index.sources < 0)]))
    if holdout == "author" and authors < FOLDS:
        raise TooLittleDataError(f"Only {authors} authors are named, and {FOLDS} are needed. Hold out by document.")
    by_author = holdout != "document" and authors >= FOLDS
    rows = np.flatnonzero(index.alive)
    if len(rows) < 2 * FOLDS or index.span.start == index.span.end:
        raise TooLittleDataError(f"A dater needs {2 * FOLDS} documents, from two years or more. Add documents.")
    units = np.unique((index.sources if by_author else index.ranks)[rows], return_inverse=True)[1]
    order = np.argsort(np.bincount(units, index.years[rows]) / np.bincount(units), kind="stable")
    hands = np.random.default_rng(seed).permuted(np.tile(np.arange(FOLDS), (len(order) // FOLDS + 1, 1)), axis=1)
    folds = np.full(len(index.keys), -1)
    folds[rows] = hands.ravel()[np.argsort(order)][units]
    return folds, "author" if by_author else "document"


def passages_of(index: Index, texts_of: TextsOf, seed: int) -> Passages:
    """Cut documents into passages of 20 to 150 words. In a large corpus, the longest documents are sampled first."""
    rows = np.flatnonzero(index.alive & (index.sizes > 0))
    rows = rows[np.argsort(index.ranks[rows])]
    rows = np.random.default_rng(seed).permutation(rows)[:MAX_PASSAGES]
    expected, quota = np.maximum(index.sizes[rows] // 75, 1), MAX_PASSAGES
    while quota > 1 and np.minimum(expected, quota).sum() > MAX_PASSAGES:
        quota = quota * 9 // 10
    cuts = {}
    for number, text in texts_of(index.numbers[rows].tolist()):
        row = int(index.rows_of(np.array(number)))
        rng = np.random.default_rng([seed, zlib.crc32(index.keys[row].encode())])
        pieces = _cut(text, rng)
        cuts[row] = [pieces[at] for at in rng.permutation(len(pieces))[:quota]]
    ordered = sorted(cuts, key=index.ranks.__getitem__)
    return Passages(
        [text for row in ordered for text in cuts[row]], np.repeat(ordered, [len(cuts[r]) for r in ordered])
    )


def _cut(text: str, rng: np.random.Generator) -> list[str]:
    if len(text) <= _WHOLE:
        return [text]
    pieces, start = [], 0
    while start < len(text):
        stop = start + int(rng.triangular(_SHORTEST, _SHORTEST * 3, _LONGEST))
        space = _SPACE.search(text, stop, stop + 50)
        pieces.append(text[start : (stop := space.end() if space else stop)])
        start = stop
    return pieces
