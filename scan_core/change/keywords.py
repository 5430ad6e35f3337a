"""The keywords of one span against another (Kilgarriff's smoothed ratio)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from scan_core.arrays import Bools, Floats, Ints
from scan_core.index.index import Index
from scan_core.spans import Span, Years

KEYWORDS = 1000
SMOOTHING = 10.0  # per million, added to both rates, so that a rare word does not lead by a few uses
_LEAST_DOCUMENTS = 3  # that hold a newcomer
_LEAST_EXPECTED = 10  # uses that the other span must predict, before a word can be called absent
_ABSENT = 0.02  # the part of those below which it is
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
        if rows is None:
            rows = index.alive
            reference = index.require(reference)
            focus = index.require(focus)
        self.spans = reference, focus
        self._rows = [rows & span.holds(index.dates) for span in self.spans]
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
        documents = self.index.document_counts(self._rows[1])
        return self._top(is_absent(self.counts[0], self.counts[1], *self.tokens) & (documents >= _LEAST_DOCUMENTS))

    def counts_of(self, words: Sequence[str]) -> Ints:
        """(2, words) the counts of some words. One that the corpus lacks has 0."""
        ids = self.index.vocabulary.find_all(words)
        return np.where(ids >= 0, self.counts[:, ids], 0)

    @property
    def _rates(self) -> Floats:
        return 1e6 * self.counts / np.maximum(self.tokens, 1)[:, None]

    def _top(self, allowed: Bools) -> list[Keyword]:
        """The `allowed` words with the highest scores."""
        reference_rates, focus_rates = self._rates
        scores = (focus_rates + SMOOTHING) / (reference_rates + SMOOTHING)
        words = np.flatnonzero(allowed)
        best = words[np.argsort(-scores[words], kind="stable")[:KEYWORDS]]
        return [
            Keyword(
                word=self.index.vocabulary[word],
                score=float(scores[word]),
                reference_count=int(self.counts[0, word]),
                focus_count=int(self.counts[1, word]),
                reference_per_million=float(reference_rates[word]),
                focus_per_million=float(focus_rates[word]),
            )
            for word in best.tolist()
        ]


def with_spans_swapped(keyword: Keyword) -> Keyword:
    """A keyword whose reference and focus have changed places. Its score stays."""
    return Keyword(
        word=keyword.word,
        score=keyword.score,
        reference_count=keyword.focus_count,
        focus_count=keyword.reference_count,
        reference_per_million=keyword.focus_per_million,
        focus_per_million=keyword.reference_per_million,
    )


def is_absent(here: Any, there: Any, tokens_here: int, tokens_there: int) -> Any:
    """Whether a count is under 2% of what the other span's rate predicts, where that predicts at least 10."""
    expected = there * tokens_here / max(tokens_there, 1)
    return (expected >= _LEAST_EXPECTED) & (here < _ABSENT * expected)


def keywords(index: Index, reference: Years, focus: Years) -> list[Keyword]:
    """The 1,000 content words that are most typical of the focus span, against the reference span."""
    return SpanCounts(index, Span.of(reference), Span.of(focus)).keywords
