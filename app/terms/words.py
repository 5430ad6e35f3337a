"""Any word of a corpus, trained or not: its count, its frequency over time and its concordance."""

import numpy as np

from app.api.schemas import Page, PageRequest
from app.corpora.lines import uses_of
from app.corpora.service import Corpus
from app.senses.lookup import target_of
from app.senses.store import trained_words
from app.terms.schemas import PeriodFrequency, WordCount
from scan_core.arrays import Bools, Ints
from scan_core.corpus.index import Index, commonest, content_terms
from scan_core.corpus.targets import Target
from scan_core.corpus.uses import DocumentCounts
from scan_core.periods import Periods
from scan_core.terms.frequency import frequency
from scan_core.text.pipeline import rules_of


def list_words(corpus: Corpus, prefix: str, trained: bool | None, paging: PageRequest) -> Page[WordCount]:
    index = corpus.index
    models = trained_words(corpus)
    counts, total = _leading_words(corpus, prefix, trained, models, paging.slice.stop)
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    items = [WordCount(word=word, count=counts[word], trained=word in models) for word in ranked[paging.slice]]
    for item in items if index.pipeline.rules > 1 else ():  # a name may stand for more forms than one, or for fewer
        target = target_of(corpus, item.word) if item.trained else Target.of(item.word, index)
        if target != Target.of_term(item.word) and item.word not in index.marks:
            item.count = len(uses_of(corpus, target))
    return paging.page(items, total)


def _leading_words(
    corpus: Corpus, prefix: str, trained: bool | None, models: dict[str, int], count: int
) -> tuple[dict[str, int], int]:
    """The counts of some words of a list, among which are its first `count`, and the length of the whole list."""
    index = corpus.index
    casefold = rules_of(index.pipeline).casefold
    start = prefix if index.pipeline.verbatim else casefold(prefix.strip())
    counts = index.counts if prefix else _content_counts(corpus)  # function words would fill the first pages
    terms = _beginning_with(start, index)
    terms = terms[counts[terms] > 0]

    # Trained and marked words are listed even if they are no terms, and may have counts of their own.
    marked = {word: index.marks.count(word) for word in index.marks}
    named = [word for word in models | marked if casefold(word).startswith(casefold(start))]
    named_ids = index.vocabulary.find_all(named)
    is_term = dict(zip(named, np.isin(named_ids, terms).tolist(), strict=True))
    others = terms[:0] if trained else terms[~np.isin(terms, named_ids)]
    leading = others[commonest(counts[others], count)]
    listed = np.sort(np.concatenate([leading, named_ids[list(is_term.values())]]))
    found = dict(zip(index.vocabulary.take(listed), counts[listed].tolist(), strict=True))
    found |= {word: marked.get(word) or models[word] for word in named if word in marked or not is_term[word]}
    wanted = {word: uses for word, uses in found.items() if trained in (None, word in models)}
    return wanted, len(wanted) + len(others) - len(leading)


def _beginning_with(start: str, index: Index) -> Ints:
    """The ids of the terms that begin with some letters in lower case, or with their capitals."""
    spellings = {start} if index.pipeline.verbatim else {start, start.capitalize(), start.upper()}
    stretches = [index.vocabulary.beginning_with(spelling) for spelling in spellings]
    ids = np.sort(np.concatenate([np.arange(stretch.start, stretch.stop) for stretch in stretches]), kind="stable")
    return ids[np.diff(ids, prepend=-1) > 0]


def _content_counts(corpus: Corpus) -> Ints:
    index = corpus.index

    def load() -> Ints:
        return index.term_counts(index.alive) if index.pipeline.rules == 1 else index.counts * content_terms(index)

    return corpus.cached("content counts", load, lambda counts: counts.nbytes)


def curve(corpus: Corpus, uses: DocumentCounts, periods: Periods, rows: Bools | None = None) -> list[PeriodFrequency]:
    return [PeriodFrequency(**vars(period)) for period in frequency(corpus.index, uses, periods, rows)]
