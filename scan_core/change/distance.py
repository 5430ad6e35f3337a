"""`change`: how unlike a word's earlier and later uses are. It never looks at the senses, so K cannot move it."""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import diags_array

from scan_core.arrays import Bools, Floats, Ints
from scan_core.senses.likeness import directions
from scan_core.senses.quick import expected_vectors
from scan_core.targets.snippets import Bags, Snippets

_LEAST_DRAWN = 10  # uses of a span in the random sample


class _Rows(NamedTuple):
    matrix: Any  # (N, D) dense or sparse
    weights: Floats  # (N,)


def vector_change(snippets: Snippets, earlier: Bools, later: Bools, discount: float) -> float:
    """The mean cosine distance of an earlier and a later use, less a `discount` of that within a span. From 0 to 1."""
    across, within = _similarities(*_weighted_directions(snippets, earlier, later))
    return float(np.clip((1 - across) - discount * (1 - within), 0, 1))


def _weighted_directions(snippets: Snippets, *spans: Bools) -> list[_Rows]:
    """The directions that stand for the uses of each span.

    Odd and early uses are read more than others, so only the random sample counts, by its weights. A span that has too
    little of it goes by what the words of all its uses suggest.
    """
    assert snippets.vectors is not None
    weights = np.ones(len(snippets)) if snippets.weights is None else snippets.weights
    estimates = None
    samples = []
    for span in spans:
        drawn = span & (weights > 0)
        if snippets.is_read[span].all():
            drawn, span_weights = span, np.ones(span.sum())
        elif drawn.sum() >= _LEAST_DRAWN:
            span_weights = weights[drawn].astype(float)
        else:
            estimates = expected_vectors(snippets) if estimates is None else estimates
            samples.append(_Rows(estimates[span], np.ones(span.sum())))
            continue
        samples.append(_Rows(directions(snippets.vectors[drawn[snippets.is_read]]), span_weights))
    return samples


def window_change(bags: Bags, corpus_counts: Ints, earlier: Bools, later: Bools) -> float:
    """The part of the overlap between two uses of one span that is lost between an earlier and a later use.

    Overlap is the cosine of two windows, in which a word weighs one over the root of its count in the corpus.
    """
    counts = bags.matrix
    counts.sum_duplicates()
    weighted = counts.sign() @ diags_array(1 / np.sqrt(np.maximum(corpus_counts, 1)))
    lengths = np.sqrt((weighted * weighted).sum(axis=1))
    windows = (diags_array(1 / np.maximum(lengths, 1e-12)) @ weighted).tocsr()
    across, within = _similarities(*(_Rows(windows[span], np.ones(span.sum())) for span in (earlier, later)))
    return float(np.clip(1 - across / within, 0, 1)) if within > 1e-12 else 0.0


def _similarities(earlier: _Rows, later: _Rows) -> tuple[float, float]:
    """The weighted mean product of two rows from different matrices, and that of two rows from the same one.

    Each matrix counts alike in the second, unless it has one row and so no pair.
    """
    sums = [weights @ matrix for matrix, weights in (earlier, later)]
    across = float(sums[0] @ sums[1] / (earlier.weights.sum() * later.weights.sum()))
    within = []
    for (matrix, weights), total in zip((earlier, later), sums, strict=True):
        if len(weights) > 1:
            with_themselves = weights**2 @ (matrix * matrix).sum(axis=1)
            within.append((total @ total - with_themselves) / (weights.sum() ** 2 - weights @ weights))
    return across, float(np.mean(within)) if within else across
