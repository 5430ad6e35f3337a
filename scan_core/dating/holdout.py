"""The passages that a dater learns from, and which of them are held out together."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from scan_core.arrays import Bools, Ints
from scan_core.dating.axis import Axis
from scan_core.dating.sections import LONGEST_WHOLE, cut_near
from scan_core.errors import TooLittleDataError
from scan_core.index.index import Index

Holdout = Literal["auto", "author", "document"]
Unit = Literal["author", "day", "document"]  # what is held out whole
TextsOf = Callable[[list[int]], Iterable[tuple[int, str]]]  # the texts of the documents with these numbers
FOLDS = 5
MAX_TOKENS = 2_700_000  # about, that a dater learns from
_MAX_PASSAGES = 100_000
_LEAST_DAYS = 50  # with documents, for days to be held out
_CUT_LENGTHS = (100, 300, 900)  # characters: the shortest, the likeliest and the longest passage of a longer document
_TOKENS_A_PASSAGE = 75  # about


@dataclass(frozen=True)
class Passages:
    """Pieces of documents, in order of date and id, so that the order of uploading does not matter."""

    texts: list[str]
    rows: Ints  # of the index


def dated_rows(index: Index, axis: Axis) -> Bools:
    """(rows,) the documents that a dater learns from: all but those of far years, and those too coarsely dated."""
    return index.during(index.usual_span) & index.during(axis.periods)


def folds_of(index: Index, axis: Axis, holdout: Holdout, seed: int) -> tuple[Ints, Unit]:
    """(rows,) the fold of each document, and what was kept together.

    Without authors, that is by default a day's documents, which share its news, unless answers are finer than months.
    Each five units that are neighbours in time go to five different folds, so every fold spans the corpus.
    """
    authors = len(np.unique(index.sources[index.alive & (index.sources < 0)]))
    if holdout == "author" and authors < FOLDS:
        raise TooLittleDataError(f"Only {authors} authors are named, and {FOLDS} are needed. Hold out by document.")
    by_author = holdout != "document" and authors >= FOLDS
    rows = np.flatnonzero(dated_rows(index, axis))
    steps = axis.steps_of(index.dates.days[rows])
    if len(rows) < 2 * FOLDS or steps.min() == steps.max():
        unit = "years" if axis.step.years else "periods"
        need = f"A dater needs {2 * FOLDS} documents, from two {unit} or more. Add documents."
        raise TooLittleDataError(" ".join([need, *index.coarse_notice(axis.periods)]))

    dates = index.dates[rows]
    is_daily = (dates.first_days == dates.last_days).all() and len(np.unique(dates.days)) >= _LEAST_DAYS
    by_day = holdout == "auto" and is_daily and axis.step.months > 0
    kept_together: Unit = "author" if by_author else "day" if by_day else "document"
    unit_keys = {"author": index.sources, "day": index.dates.days, "document": index.ranks}[kept_together]
    _, units = np.unique(unit_keys[rows], return_inverse=True)
    mean_steps = np.bincount(units, steps) / np.bincount(units)
    places_in_time = np.argsort(np.argsort(mean_steps, kind="stable"))
    rounds = np.tile(np.arange(FOLDS), (len(mean_steps) // FOLDS + 1, 1))
    permutations = np.random.default_rng(seed).permuted(rounds, axis=1)
    unit_folds = permutations.ravel()[places_in_time]
    folds = np.full(len(index.keys), -1)
    folds[rows] = unit_folds[units]
    return folds, kept_together


def passages_of(index: Index, axis: Axis, texts_of: TextsOf, seed: int) -> Passages:
    """Passages of about 20 to 150 words. Of a large corpus it is a sample, which thins the longest documents first."""
    rows = np.flatnonzero(dated_rows(index, axis) & (index.sizes > 0))
    rows = rows[np.argsort(index.ranks[rows])]
    rows = np.random.default_rng(seed).permutation(rows)[:_MAX_PASSAGES]
    rows = rows[np.minimum(index.sizes[rows], _TOKENS_A_PASSAGE).cumsum() <= MAX_TOKENS]
    quota = _quota(index.sizes[rows])
    samples = {}
    for number, text in texts_of(index.numbers[rows].tolist()):
        row = int(index.rows_of(np.array(number)))
        rng = np.random.default_rng([seed, zlib.crc32(index.keys[row].encode())])
        pieces = _cut(text, rng)
        samples[row] = [pieces[at] for at in np.sort(rng.permutation(len(pieces))[:quota])]
    ordered = sorted(samples, key=index.ranks.__getitem__)
    texts = [text for row in ordered for text in samples[row]]
    return Passages(texts, np.repeat(ordered, [len(samples[row]) for row in ordered]))


def _quota(document_sizes: Ints) -> int:
    """The most passages that one document may give, so that all give at most about `MAX_TOKENS`."""
    quota = MAX_TOKENS // _TOKENS_A_PASSAGE
    while quota > 1 and np.minimum(document_sizes, quota * _TOKENS_A_PASSAGE).sum() > MAX_TOKENS:
        quota = quota * 9 // 10
    return quota


def _cut(text: str, rng: np.random.Generator) -> list[str]:
    """A document in pieces of random lengths."""
    if len(text) <= LONGEST_WHOLE:
        return [text]
    pieces = []
    start = 0
    while start < len(text):
        stop = cut_near(text, start + int(rng.triangular(*_CUT_LENGTHS)))
        pieces.append(text[start:stop])
        start = stop
    return pieces
