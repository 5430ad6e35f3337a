"""The keywords of one span of years against another (Kilgarriff's smoothed ratio)."""

from dataclasses import dataclass

import numpy as np

from scan_core.corpus.index import Index
from scan_core.periods import Span

KEYWORDS = 1000
SMOOTHING = 10.0


@dataclass(frozen=True)
class Keyword:
    word: str
    score: float
    reference_count: int
    focus_count: int
    reference_per_million: float
    focus_per_million: float


def keywords(index: Index, reference: Span, focus: Span, count: int = KEYWORDS) -> list[Keyword]:
    """The content words with the highest (per million in focus + 10) / (per million in reference + 10).

    Only words that are more frequent in the focus span qualify, which matters in a small vocabulary.
    """
    rows = index.during(index.require(reference)), index.during(index.require(focus))
    counts = [index.term_counts(chosen) for chosen in rows]
    before, after = (1e6 * n / max(index.sizes[chosen].sum(), 1) for n, chosen in zip(counts, rows, strict=True))
    scores = (after + SMOOTHING) / (before + SMOOTHING)
    return [
        Keyword(index.vocabulary[w], float(scores[w]), int(counts[0][w]), int(counts[1][w]), before[w], after[w])
        for w in np.argsort(-scores, kind="stable")[:count].tolist()
        if scores[w] > 1
    ]
