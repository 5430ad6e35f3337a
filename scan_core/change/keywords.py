"""The keywords of one span of years against another (Kilgarriff's smoothed ratio)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.corpus.index import Index
from scan_core.periods import Span, Years

KEYWORDS = 1000
SMOOTHING = 10.0
_KEYWORD_BYTES = 400


@dataclass(frozen=True)
class Keyword:
    word: str
    score: float
    reference_count: int
    focus_count: int
    reference_per_million: float
    focus_per_million: float


class SpanCounts:
    """The content words of a whole corpus in two spans. Row 0 of each array is the reference, row 1 the focus."""

    def __init__(self, index: Index, reference: Span, focus: Span, rows: Bools | None = None) -> None:
        """`rows` are the documents to compare, if not the living ones."""
        self.index = index
        self.spans = (index.require(reference), index.require(focus)) if rows is None else (reference, focus)
        self._rows = [(index.alive if rows is None else rows) & span.holds(index.years) for span in self.spans]
        self.tokens = int(index.sizes[self._rows[0]].sum()), int(index.sizes[self._rows[1]].sum())
        self.counts = np.stack([index.term_counts(rows) for rows in self._rows])

    @property
    def nbytes(self) -> int:
        return self.counts.nbytes + 2 * len(self._rows[0]) + 2 * KEYWORDS * _KEYWORD_BYTES

    @cached_property
    def keywords(self) -> list[Keyword]:
        """The top words by (per million in focus + 10) / (per million in reference + 10).

        Only words that are more frequent in the focus span qualify, which matters in a small vocabulary.
        """
        before, after = self._rates
        return self._top(after > before)

    @cached_property
    def newcomers(self) -> list[Keyword]:
        """The keywords that are all but absent from the reference span. Swap the spans for words that vanished."""
        spread = self.index.document_counts(self._rows[1])
        return self._top(is_absent(self.counts[0], self.counts[1], *self.tokens) & (spread >= 3))

    def counts_of(self, words: Sequence[str]) -> Ints:
        """(2, words) with 0 for a word that the corpus lacks."""
        ids = self.index.vocabulary.find_all(words)
        return self.counts[:, ids] * (ids >= 0)

    @property
    def _rates(self) -> Floats:
        return 1e6 * self.counts / np.maximum(self.tokens, 1)[:, None]

    def _top(self, allowed: Bools) -> list[Keyword]:
        rates, words = self._rates, np.flatnonzero(allowed)
        scores = (rates[1] + SMOOTHING) / (rates[0] + SMOOTHING)
        return [
            Keyword(self.index.vocabulary[w], float(scores[w]), *self.counts[:, w].tolist(), *rates[:, w].tolist())
            for w in words[np.argsort(-scores[words], kind="stable")[:KEYWORDS]].tolist()
        ]


def is_absent(here: Any, there: Any, tokens_here: int, tokens_there: int) -> Any:
    """Whether a count is under 2% of what the other span's rate predicts, where that predicts at least 10."""
    expected = there * tokens_here / max(tokens_there, 1)
    return (expected >= 10) & (here < 0.02 * expected)


def keywords(index: Index, reference: Years, focus: Years) -> list[Keyword]:
    """The 1,000 content words that are most typical of the focus span, against the reference span."""
    return SpanCounts(index, Span.of(reference), Span.of(focus)).keywords
