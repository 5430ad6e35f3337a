"""Which uses a word has. All counts of a trained word come from here, so that they agree with its model."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from app.api.schemas import SetAsideForm, set_aside_forms
from app.corpora.alignments import corrections_of
from app.corpora.corpus import Corpus
from app.corpora.lines import uses_of
from app.senses.lookup import target_of
from app.senses.store import StoredModel, newest_row, trained_rows
from scan_core.arrays import Bools
from scan_core.index.counting import count_of
from scan_core.senses.storage import decided_in
from scan_core.targets.counted import CountedUses
from scan_core.targets.targets import Target, UseSource
from scan_core.targets.uses import Uses


def word_uses(corpus: Corpus, target: Target, source: UseSource = "all") -> Uses:
    """The uses of what `target_of` gives, in a corpus or subcorpus. They are cached."""
    stored = _deciding_model(corpus, target)
    if stored is None:
        return uses_of(corpus, replace(target, by_sentence=False), source)

    def load() -> Uses:
        return _counted(stored, target, source).within(corpus.index.alive).uses

    return corpus.cached(("uses", target, source, stored.row.id), load, lambda uses: uses.nbytes)


def is_plain_term(corpus: Corpus, word: str) -> bool:
    """Whether the index's count of a listed term is that of its concordance.

    It is not if the word has marked uses, if its model read its sentences, or if its name stands for other forms too.
    """
    return target_of(corpus, word) == Target.of_term(word) and word not in corpus.whole.index.marks


def counts_in(corpus: Corpus, word: str, rows: Sequence[Bools]) -> list[int]:
    """How many lines a word's concordance has in each of some sets of documents."""
    uses = word_uses(corpus, target_of(corpus, word), "auto")
    return [int(np.count_nonzero(wanted[uses.rows])) for wanted in rows]


def word_count(corpus: Corpus, word: str) -> int:
    """The same in all documents. A plain term needs no search for its uses."""
    index = corpus.index
    return count_of(index, word) if is_plain_term(corpus, word) else counts_in(corpus, word, [index.alive])[0]


def counted_uses(corpus: Corpus, target: Target, source: UseSource) -> CountedUses | None:
    """A word's candidates in all revisions of all documents, or None if it is counted by its spelling."""
    stored = _deciding_model(corpus, target)
    return _counted(stored, target, source) if stored else None


def deciding_id(corpus: Corpus, target: Target) -> str | None:
    """What a cache key needs beside a target, since a retraining may give that other uses."""
    stored = _deciding_model(corpus, target)
    return stored.row.id if stored else None


def set_aside_in(stored: StoredModel) -> list[SetAsideForm]:
    """The candidates that a model's training found to be no uses, in its corpus or subcorpus."""
    if not stored.target.by_sentence:
        return []
    settings = stored.settings
    rows = trained_rows(stored.subcorpus, settings, stored.row.corpus_version)
    return set_aside_forms(_counted(stored, stored.target, settings.source).within(rows).set_aside())


def _deciding_model(corpus: Corpus, target: Target) -> StoredModel | None:
    """The newest model of a word whose sentences decide. A part of speech that has none takes the whole word's."""
    if not target.by_sentence:
        return None
    for key in (target.key, target.key.rpartition("_")[0]) if target.pos else (target.key,):
        row = newest_row(corpus, key)
        if row and (stored := StoredModel(corpus.whole, row)).target.by_sentence:
            return stored
    return None


def _counted(stored: StoredModel, target: Target, source: UseSource) -> CountedUses:
    corpus = stored.corpus.whole
    index = corpus.index

    def load() -> CountedUses:
        decided = decided_in(stored.blob())
        if target.pos and not stored.target.pos:
            decided = decided.only(target.pos)
        candidates = Uses.of(index, target, source, rows=np.ones(len(index.keys), bool))
        return CountedUses.of(index, target, candidates, decided, corrections_of(corpus), corpus.version)

    return corpus.cached(("counted", target, source, stored.row.id), load, lambda counted: counted.nbytes)
