"""The words that are typical of one span against another."""

from typing import Literal

from app.api.schemas import Page, PageRequest
from app.change.novelty import comparison
from app.change.schemas import Keyword
from app.corpora.corpus import Corpus
from app.senses.forms import counts_in, is_plain_term
from scan_core.change.keywords import with_spans_swapped
from scan_core.change.spans import Spans

Only = Literal["appeared", "vanished"]


def list_keywords(corpus: Corpus, spans: Spans, only: Only | None, paging: PageRequest) -> Page[Keyword]:
    """They are ranked by their spellings, and shown with the counts that their concordances have."""
    if only == "vanished":
        listed = list(map(with_spans_swapped, comparison(corpus, spans[::-1]).newcomers))
    else:
        listed = comparison(corpus, spans).newcomers if only else comparison(corpus, spans).keywords
    rows = [corpus.index.during(span) for span in spans]
    millions = [max(int(corpus.index.sizes[of_span].sum()), 1) / 1e6 for of_span in rows]
    items = [Keyword(**vars(keyword)) for keyword in listed[paging.slice]]
    for item in items:
        if not is_plain_term(corpus, item.word):
            item.reference_count, item.focus_count = counts = counts_in(corpus, item.word, rows)
            item.reference_per_million, item.focus_per_million = (
                count / size for count, size in zip(counts, millions, strict=True)
            )
    return paging.page(items, len(listed))
