"""Whether two spans can give a history, and in which order."""

from dataclasses import dataclass
from typing import Self

from scan_core.index.totals import DateTotals
from scan_core.spans import Span

Spans = tuple[Span, Span]


@dataclass(frozen=True)
class SpanPair:
    spans: Spans  # the reference and the focus
    tokens: tuple[int, int]  # the words of text in each

    @classmethod
    def in_text(cls, spans: Spans, text: DateTotals) -> Self:
        """Two spans, with as many words as some text has in each."""
        reference, focus = (int(text.during(span).tokens.sum()) for span in spans)
        return cls(spans, (reference, focus))

    @property
    def obstacle(self) -> str | None:
        """Why no history can be read from these spans, and what to do. None if one can."""
        reference, focus = self.spans
        if reference.overlaps(focus):
            return f"The spans {reference} and {focus} overlap, so neither comes first. Choose spans that share no day."
        for span, tokens in zip(self.spans, self.tokens, strict=True):
            if not tokens:
                return f"The model saw no text in {span}, so nothing can be compared. Choose another span."
        return None

    @property
    def swapped(self) -> bool:
        """Whether the focus comes before the reference."""
        return self.spans[1].last_day < self.spans[0].first_day

    @property
    def in_time_order(self) -> tuple[Spans, tuple[int, int]]:
        """The spans and their tokens, the earlier first."""
        if self.swapped:
            return self.spans[::-1], self.tokens[::-1]
        return self.spans, self.tokens
