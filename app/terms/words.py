"""Any word of a corpus, trained or not: its count, its frequency over time and its concordance."""

from bisect import bisect_left

import numpy as np

from app.corpora.documents import quote
from app.corpora.schemas import Quotation
from app.corpora.service import Corpus
from app.schemas import Page, Window
from app.senses.lookup import target_of
from app.senses.store import trained_words
from app.terms.schemas import PeriodFrequency, WordCount
from scan_core.arrays import Bools, Ints
from scan_core.corpus.index import Index, content_terms
from scan_core.corpus.targets import Source, Target, written_uses
from scan_core.corpus.written import WrittenUses
from scan_core.periods import Periods
from scan_core.terms.frequency import frequency
from scan_core.text.pipeline import rules_of


def list_words(corpus: Corpus, prefix: str, trained: bool | None, window: Window) -> Page[WordCount]:
    index, models = corpus.index, trained_words(corpus)
    fold = rules_of(index.pipeline).fold
    start = prefix if index.pipeline.verbatim else fold(prefix.strip())
    counts = index.counts if prefix else _content_counts(corpus)  # function words would fill the first pages
    terms = _beginning_with(start, index)
    found = {index.vocabulary[at]: int(counts[at]) for at in terms[counts[terms] > 0].tolist()}
    named = {word: uses for word, uses in models.items() if word not in found}
    named |= {word: len(marks) for word, marks in index.marks.items()}
    found |= {word: uses for word, uses in named.items() if fold(word).startswith(fold(start))}
    ranked = sorted((w for w in found if trained in (None, w in models)), key=found.__getitem__, reverse=True)
    items = [WordCount(word=word, count=found[word], trained=word in models) for word in ranked[window.slice]]
    for item in items if index.pipeline.rules > 1 else ():  # a name may stand for more forms than one, or for fewer
        target = target_of(corpus, item.word) if item.trained else Target.of(item.word, index)
        if target != Target.of_term(item.word) and item.word not in index.marks:
            item.count = located(corpus, target).shape[1]
    return window.page(items, len(ranked))


def _beginning_with(start: str, index: Index) -> Ints:
    """The ids of the terms that begin with some letters in lower case, or with their capitals."""
    spellings = [start] if index.pipeline.verbatim else [start, start.capitalize(), start.upper()]
    edges = ([bisect_left(index.vocabulary, edge) for edge in (own, own + "\U0010ffff")] for own in spellings)
    return np.unique(np.concatenate([np.arange(first, stop) for first, stop in edges]))


def _content_counts(corpus: Corpus) -> Ints:
    index = corpus.index
    if index.pipeline.rules == 1:
        return corpus.cached("content counts", lambda: index.term_counts(index.alive), lambda own: own.nbytes)
    return index.counts * content_terms(index)


def located(corpus: Corpus, target: Target, source: Source = "all") -> Ints:
    """(3, N) the row, start and end of each use."""
    return written(corpus, target, source).table


def written(corpus: Corpus, target: Target, source: Source = "all") -> WrittenUses:
    key = "uses", target, source
    return corpus.cached(key, lambda: written_uses(corpus.index, target, source), lambda own: own.nbytes)


def tallied(corpus: Corpus, rows: Ints, weights: Ints | None = None) -> Ints:
    """(rows,) the uses in each document."""
    return np.bincount(rows, weights, len(corpus.index.keys)).astype(np.int64)


def curve(corpus: Corpus, uses: Ints, periods: Periods, rows: Bools | None = None) -> list[PeriodFrequency]:
    return [PeriodFrequency(**vars(period)) for period in frequency(corpus.index, uses, periods, rows)]


def concordance(
    corpus: Corpus, target: Target, source: Source, rows: Bools, order: str, width: int, window: Window
) -> Page[Quotation]:
    index, uses = corpus.index, located(corpus, target, source)
    uses = uses[:, rows[uses[0]]]
    chosen = np.argsort(index.ranks[uses[0]], kind="stable")[:: -1 if order == "latest" else 1]
    page = uses[:, (np.random.default_rng(0).permutation(chosen) if order == "random" else chosen)[window.slice]]
    places = [(int(index.numbers[row]), start, end) for row, start, end in page.T.tolist()]
    return window.page(quote(corpus, places, width), len(chosen))
