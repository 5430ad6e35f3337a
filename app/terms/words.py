"""The list of a corpus's words, trained or not, with their counts."""

import numpy as np

from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.senses.forms import word_count
from app.senses.lookup import target_of
from app.senses.store import trained_words
from app.terms.schemas import WordCount
from scan_core.arrays import Ints
from scan_core.index.counting import commonest
from scan_core.index.index import Index
from scan_core.targets.targets import estimate_uses


def list_words(corpus: Corpus, prefix: str, trained: bool | None, paging: PageRequest) -> Page[WordCount]:
    models = trained_words(corpus)
    counts, total = _leading_words(corpus, prefix, trained, models, paging.slice.stop)
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    items = [
        WordCount(word=word, count=word_count(corpus, word), trained=word in models) for word in ranked[paging.slice]
    ]
    return paging.page(sorted(items, key=lambda item: -item.count), total)


def _count_in_subcorpus(corpus: Corpus, word: str) -> int:
    """A trained word's uses. Most words that a small subcorpus lacks need no search."""
    return word_count(corpus, word) if estimate_uses(corpus.index, target_of(corpus, word)) else 0


def _leading_words(
    corpus: Corpus, prefix: str, trained: bool | None, models: dict[str, int], count: int
) -> tuple[dict[str, int], int]:
    """The counts of some words of a list, among which are its first `count`, and the length of the whole list."""
    index = corpus.index
    casefold = index.pipeline.casefold
    start = prefix if index.pipeline.verbatim else casefold(prefix.strip())
    term_counts = index.counts if prefix else _content_counts(corpus)  # function words would fill the first pages
    terms = _beginning_with(start, index)
    terms = terms[term_counts[terms] > 0]

    # Trained and marked words are all looked at. Of the plain terms, only the commonest are.
    marked = {word: index.marks.count(word) for word in index.marks}
    special = [word for word in models | marked if casefold(word).startswith(casefold(start))]
    special_ids = index.vocabulary.find_all(special)
    is_term = np.isin(special_ids, terms)
    plain = terms[:0] if trained else terms[~np.isin(terms, special_ids)]
    leading = plain[commonest(term_counts[plain], count)]
    ids = np.sort(np.concatenate([leading, special_ids[is_term]]))
    counts = dict(zip(index.vocabulary.take(ids), term_counts[ids].tolist(), strict=True))

    # They are listed even if they are no terms, and may have counts of their own.
    for word, has_term_count in zip(special, is_term, strict=True):
        if marked.get(word):
            counts[word] = marked[word]
        elif not has_term_count and word in models:
            counts[word] = _count_in_subcorpus(corpus, word) if corpus.where else models[word]
    counts = {word: uses for word, uses in counts.items() if uses}
    if trained is not None:
        counts = {word: uses for word, uses in counts.items() if (word in models) == trained}
    return counts, len(counts) + len(plain) - len(leading)


def _beginning_with(start: str, index: Index) -> Ints:
    """The ids of the terms that begin with some letters in lower case, or with their capitals."""
    spellings = {start} if index.pipeline.verbatim else {start, start.capitalize(), start.upper()}
    stretches = [index.vocabulary.beginning_with(spelling) for spelling in spellings]
    ids = np.sort(np.concatenate([np.arange(stretch.start, stretch.stop) for stretch in stretches]), kind="stable")
    is_first = np.diff(ids, prepend=-1) > 0
    return ids[is_first]


def _content_counts(corpus: Corpus) -> Ints:
    index = corpus.index
    return corpus.cached("content counts", lambda: index.counts * index.content_terms, lambda counts: counts.nbytes)
