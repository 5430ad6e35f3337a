"""Any word of a corpus, trained or not: its count, its frequency over time and its concordance."""

from bisect import bisect_left
from typing import Literal

import numpy as np

from app.corpora.documents import quote
from app.corpora.schemas import Quotation
from app.corpora.service import Corpus
from app.schemas import Page, Window
from app.senses.store import trained_words
from app.terms.schemas import PeriodFrequency, WordCount
from scan_core.arrays import Bools, Ints
from scan_core.corpus.snippets import extract_snippets
from scan_core.corpus.targets import Source, Target, count_uses
from scan_core.periods import Periods, Span
from scan_core.terms.frequency import frequency
from scan_core.text.pipeline import fold


def list_words(corpus: Corpus, prefix: str, trained: bool | None, window: Window) -> Page[WordCount]:
    index, models = corpus.index, trained_words(corpus)
    start = prefix if index.pipeline.verbatim else fold(prefix.strip())
    first, stop = (bisect_left(index.vocabulary, edge) for edge in (start, start + "\U0010ffff"))
    counts = corpus.cached("content counts", lambda: index.term_counts(index.alive), lambda own: own.nbytes)
    counts = index.counts if prefix else counts  # function words would fill the first pages
    found = {index.vocabulary[at]: int(counts[at]) for at in (first + np.flatnonzero(counts[first:stop])).tolist()}
    named = {word: uses for word, uses in models.items() if word not in found}
    named |= {word: len(marks) for word, marks in index.marks.items()}
    found |= {word: uses for word, uses in named.items() if fold(word).startswith(fold(start))}
    ranked = sorted((w for w in found if trained in (None, w in models)), key=found.__getitem__, reverse=True)
    items = [WordCount(word=word, count=found[word], trained=word in models) for word in ranked[window.slice]]
    return window.page(items, len(ranked))


def uses_of(corpus: Corpus, target: Target, source: Source = "all") -> Ints:
    """(rows,) the uses in each document."""
    return corpus.cached(
        ("uses", target, source), lambda: count_uses(corpus.index, target, source), lambda own: own.nbytes
    )


def curve(corpus: Corpus, uses: Ints, periods: Periods, rows: Bools | None = None) -> list[PeriodFrequency]:
    return [PeriodFrequency(**vars(period)) for period in frequency(corpus.index, uses, periods, rows)]


def concordance(
    corpus: Corpus,
    target: Target,
    window: Window,
    years: Span | None = None,
    order: Literal["earliest", "latest", "random"] = "earliest",
    source: Source = "all",
    genre: str | None = None,
    width: int = 100,
) -> Page[Quotation]:
    index = corpus.index
    uses = extract_snippets(index, target, 0, years, source)
    chosen = np.flatnonzero(index.select(genre=genre)[index.rows_of(uses.documents)])
    chosen = (
        np.random.default_rng(0).permutation(chosen) if order == "random" else chosen[:: -1 if order == "latest" else 1]
    )
    return window.page(quote(corpus, uses.places(chosen[window.slice]), width), len(chosen))
