"""Which target and which model the `{word}` of a route means."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from app.api.errors import NotFoundError
from app.corpora.corpus import Corpus
from app.senses.store import models_of, newest_row
from app.senses.tables import models
from app.state.db import Row
from scan_core.errors import InputError
from scan_core.targets.targets import Target, find

# An order of models: the newest first, but a dater's counts only if the word has none of its own.
_PREFERRED_FIRST = (models.c.role != "word", models.c.number.desc())


def target_of(corpus: Corpus, word: str, pos: str | None = None) -> Target:
    """The target that `{word}` means: a trained one of exactly that key, or else what the index makes of it."""
    corpus = corpus.whole
    if not pos and (trained := _trained_target(corpus, word)):
        return trained
    target = Target.of(word, corpus.index, pos)
    if pos:
        return target
    if target.key != word and (trained := _trained_target(corpus, target.key)):
        return trained
    # If newer rules only spell its key differently, a word keeps its entry.
    for key in _earlier_keys(corpus, word):
        earlier = _trained_target(corpus, key)
        if earlier and earlier.forms == target.forms:
            return earlier
    return target


def _trained_target(corpus: Corpus, key: str) -> Target | None:
    """The target of a key's newest model, in the terms of the corpus's present rules."""
    unordered = models_of(corpus).filter_by(word=key).order_by(None)
    row = corpus.db.first(unordered.order_by(*_PREFERRED_FIRST).limit(1))
    if row is None:
        return None
    target = Target.from_dict(row.target)
    if corpus.at(row.corpus_version).pipeline.rules == corpus.pipeline.rules:
        return target
    if key in corpus.index.marks:
        return Target.of(key, corpus.index)
    pos = target.pos if target.pos in corpus.index.tags else None
    spellings = [" ".join(form) for form in target.forms]
    return replace(Target.of_forms(spellings, corpus.index, pos, key), without=target.without)


def _earlier_keys(corpus: Corpus, word: str) -> Iterator[str]:
    """The keys under which earlier rules had a word, unless they have since been trained as words of their own."""
    for last_version, _ in reversed(corpus.earlier_pipelines):
        with suppress(InputError):
            row = newest_row(corpus, Target.of(word, corpus.at(last_version).index).key)
            if row and (row.corpus_version <= last_version or Target.of(row.word, corpus.index).key != row.word):
                yield row.word


def trained_key(corpus: Corpus, word: str) -> str:
    """The key of the models that `{word}` opens. After reindexing, they may be those of the word that it used to be."""
    key = target_of(corpus, word).key
    return key if newest_row(corpus, key) else next(_earlier_keys(corpus, word), key)


def find_model(corpus: Corpus, word: str, model: str | None = None) -> Row:
    """The row of a word's newest model, or of the one with this id."""
    query = models_of(corpus)
    query = query.filter_by(role="word").limit(1) if model is None else query.filter_by(id=model)
    if row := corpus.db.first(query.filter_by(word=word)):
        return row
    target = target_of(corpus, word)
    for key in chain([target.key, Target.of(word, corpus.index).key], _earlier_keys(corpus, word)):
        if row := corpus.db.first(query.filter_by(word=key)):
            return row
    base = f"/v1/corpora/{corpus.name}"
    if model is not None:
        raise NotFoundError(f"{word!r} has no model {model!r}. GET {base}/words/{word}/models lists its models.")
    if not any(find(corpus.index, target)):
        raise NotFoundError(f"{word!r} does not occur in the corpus {corpus.name!r}. Check its spelling.")
    raise NotFoundError(f'{word!r} is not trained yet. POST {base}/models with {{"words": ["{target.key}"]}}.')
