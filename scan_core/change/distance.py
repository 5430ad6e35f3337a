"""`change`: how unlike a word's earlier and later uses are. It never looks at the senses, so K cannot move it."""

from typing import Any

import numpy as np
from scipy.sparse import diags_array

from scan_core.arrays import Bools, Ints
from scan_core.senses.likeness import directions
from scan_core.targets.snippets import Bags

# The part of a word's ordinary variety that is not held against it. At 0, any word of many senses ranks high. At 1,
# so little is left that chance decides. docs/benchmarks.md has the table that chose it.
VARIETY_DISCOUNT = 0.5


def vector_change(vectors: Any, earlier: Bools, later: Bools, discount: float = VARIETY_DISCOUNT) -> float:
    """The mean cosine distance of an earlier and a later use, less half that of two uses of one span. From 0 to 1."""
    across, within = _similarities(directions(vectors[earlier]), directions(vectors[later]))
    return float(np.clip((1 - across) - discount * (1 - within), 0, 1))


def window_change(bags: Bags, corpus_counts: Ints, earlier: Bools, later: Bools) -> float:
    """The part of the overlap between two uses of one span that is lost between an earlier and a later use.

    Overlap is the cosine of two windows, in which a word weighs one over the root of its count in the corpus.
    """
    counts = bags.matrix
    counts.sum_duplicates()
    weighted = counts.sign() @ diags_array(1 / np.sqrt(np.maximum(corpus_counts, 1)))
    lengths = np.sqrt((weighted * weighted).sum(axis=1))
    windows = (diags_array(1 / np.maximum(lengths, 1e-12)) @ weighted).tocsr()
    across, within = _similarities(windows[earlier], windows[later])
    return float(np.clip(1 - across / within, 0, 1)) if within > 1e-12 else 0.0


def _similarities(earlier: Any, later: Any) -> tuple[float, float]:
    """The mean product of two rows from different matrices, and that of two rows from the same one.

    Each matrix counts alike in the second, unless it has one row and so no pair.
    """
    earlier_sum = earlier.sum(axis=0, dtype=np.float64)
    later_sum = later.sum(axis=0, dtype=np.float64)
    across = float(earlier_sum @ later_sum / (earlier.shape[0] * later.shape[0]))
    within = []
    for rows, total in ((earlier, earlier_sum), (later, later_sum)):
        count = rows.shape[0]
        if count > 1:
            with_themselves = (rows * rows).sum(dtype=np.float64)
            within.append((total @ total - with_themselves) / (count * (count - 1)))
    return across, float(np.mean(within)) if within else across
