"""`change`: how far a word's later uses moved from its earlier ones. It never looks at the senses, so K cannot move it.

The uses of one document are alike for reasons of their own, so only pairs from different documents are evidence.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, diags_array

from scan_core.arrays import Bools, Floats, Ints, rank_within_group
from scan_core.senses.likeness import directions
from scan_core.senses.quick import QuickModel
from scan_core.targets.snippets import Snippets

# These three were chosen together, on the tuning halves of `benchmarks.ranking` and `benchmarks.judgments`.
_SMALL_SHIFT = 0.02  # a distance counts half if this part of it is due to time
_USUAL_SHIFT = 0.08  # the part that is assumed where the uses are too few to tell
_FEW_DOCUMENTS = 20  # a span, at which a score counts half

_LEAST_PIECES = 10  # a document with over a tenth of a span's uses counts as several, so that two books can be compared
_MOST_PREDICTED = 5000  # uses of a span, evenly spaced
_FEW_DRAWN = 10  # uses of a span in the random sample, at which they correct half of the quick model's error


class _Side(NamedTuple):
    """The mean vector of a span, as the sum of what D documents add to it."""

    parts: Floats  # (D, S)
    shares: Floats  # (D,) of the span's uses


def vector_change(snippets: Snippets, earlier: Bools, later: Bools) -> float:
    """From 0 to 1: the mean cosine distance of an earlier and a later use, as far as time accounts for it.

    Any word of several meanings has a large distance. The *shift* is the part of it by which it exceeds the distance
    within a span. That is 0 for a word that stayed the same, but is too noisy to order the words that did not.
    """
    before, after = _sides(snippets, earlier, later)
    means = before.parts.sum(axis=0), after.parts.sum(axis=0)
    distance = 1 - means[0] @ means[1]
    if distance < 1e-6:
        return 0.0
    centre = np.mean(means, axis=0)
    before_parts, after_parts = (side.parts - np.outer(side.shares, centre) for side in (before, after))
    shift, error = np.array(_half_square(np.vstack([-before_parts, after_parts]))) / distance
    trust = _SMALL_SHIFT**2 / (_SMALL_SHIFT**2 + error**2)
    shift = max(trust * shift + (1 - trust) * _USUAL_SHIFT, 0)
    return float(min(distance, 1) * shift / (shift + _SMALL_SHIFT) * _support(before.shares, after.shares))


def window_change(snippets: Snippets, corpus_counts: Ints, earlier: Bools, later: Bools) -> float:
    """From 0 to 1: the part of the overlap between two uses of one span that is lost between the spans.

    Overlap is the cosine of two bags, in which a word weighs one over the root of its count in the corpus.
    """
    counts = snippets.bags.matrix
    counts.sum_duplicates()
    weighted = counts.sign() @ diags_array(1 / np.sqrt(np.maximum(corpus_counts, 1)))
    lengths = np.sqrt((weighted * weighted).sum(axis=1))
    windows = diags_array(1 / np.maximum(lengths, 1e-12)) @ weighted
    means, shares, within = [], [], []
    for span in (earlier, later):
        weights = _by_document(snippets.documents, span) / span.sum()
        parts = weights @ windows
        means.append(parts.sum(axis=0))
        shares.append(weights.sum(axis=1))
        if len(shares[-1]) > 1:
            within.append((means[-1] @ means[-1] - (parts * parts).sum()) / (1 - shares[-1] @ shares[-1]))
    if sum(within) < 1e-12:
        return 0.0
    return float(np.clip(1 - means[0] @ means[1] / np.mean(within), 0, 1) * _support(*shares))


def _sides(snippets: Snippets, *spans: Bools) -> list[_Side]:
    """The mean direction of each span's uses, whether they are read or not.

    Odd and early uses are read more than others, so the read ones cannot stand for all. The quick model predicts each
    use from its words, and the random sample corrects the mean of those predictions: a regression estimator.
    """
    assert snippets.vectors is not None
    known = directions(snippets.vectors)
    is_read = snippets.is_read
    spaced = [_evenly_spaced(span) for span in spans]
    is_predicted = np.any([is_read, *spaced], axis=0)
    predictions = None
    sides = []
    for span, some in zip(spans, spaced, strict=True):
        documents = _by_document(snippets.documents, span)
        if is_read[span].all():
            sides.append(_Side(documents[:, is_read] @ known / span.sum(), documents.sum(axis=1) / span.sum()))
            continue
        if predictions is None:
            predictions = QuickModel.of(snippets.take(is_predicted)).predicted(known)
        parts = (documents * some).tocsr()[:, is_predicted] @ predictions / some.sum()
        if snippets.weights is not None and (weights := snippets.weights * span).any():
            weights = weights / (weights.sum() + _FEW_DRAWN * weights[weights > 0].mean())
            parts += (documents * weights).tocsr()[:, is_read] @ (known - predictions[is_read[is_predicted]])
        sides.append(_Side(parts, documents @ some / some.sum()))
    return sides


def _evenly_spaced(span: Bools) -> Bools:
    """(N,) at most `_MOST_PREDICTED` of a span's uses."""
    step = -(-span.sum() // _MOST_PREDICTED)
    return span & (span.cumsum() % step == 0)


def _by_document(documents: Ints, span: Bools) -> csr_array:
    """(D, N) 1 where a use is in the span, and in the document, or piece of a long one, of a row."""
    uses = np.flatnonzero(span)
    pieces = rank_within_group(documents[uses]) // -(-len(uses) // _LEAST_PIECES)
    keys = documents[uses].astype(np.int64) * _LEAST_PIECES + pieces
    _, firsts, rows = np.unique(keys, return_index=True, return_inverse=True)
    rows = firsts.argsort().argsort()[rows]  # in the order of the uses, so that no sum depends on the order of upload
    return csr_array((np.ones(len(uses)), (rows, uses)), (rows.max() + 1, len(span)))


def _half_square(parts: Floats) -> tuple[float, float]:
    """Half the squared length of the sum of some (D, S) independent parts, less what their noise adds.

    The second number is its standard error, if the parts are only noise.
    """
    total = parts.sum(axis=0)
    squares = (parts**2).sum(axis=1)
    squared_products = ((parts.T @ parts) ** 2).sum() - squares @ squares
    return (total @ total - squares.sum()) / 2, np.sqrt(max(squared_products, 0) / 2)


def _support(earlier: Floats, later: Floats) -> float:
    """From 0 to 1: how much a score counts, given each document's share of either span. The thinner span decides."""
    documents = 2 / float(earlier @ earlier + later @ later)
    return documents / (documents + _FEW_DOCUMENTS)
