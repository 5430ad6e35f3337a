"""Which target and which model the `{word}` of a route means."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import sqlalchemy as sa

from app.api.errors import NotFoundError
from app.corpora.corpus import Corpus
from app.senses.store import StoredModel, models_of, newest_row
from app.senses.tables import former_keys, models
from app.state.db import Row
from scan_core.targets.targets import Target, find, require_pos
from scan_core.text.tags import UNIVERSAL

_KEY_BYTES = 200  # in the cache
# A word's newest model, but a dater's only if it has none of its own. Every count asks for it, so it is built once.
_PREFERRED_MODEL = (
    models.select()
    .filter_by(corpus_id=sa.bindparam("corpus_id"), word=sa.bindparam("word"))
    .order_by(models.c.role != "word", models.c.number.desc())
    .limit(1)
)


def target_of(corpus: Corpus, word: str, pos: str | None = None, by_sentence: bool = False) -> Target:
    """The target that `{word}` means: a trained one of exactly that key, or else what the index makes of it.

    `by_sentence` is for a word that the encoder is to read. Then *saw* means *saw*, and not *see*.
    """
    corpus = corpus.whole
    if pos:
        return _with_pos(corpus, word, pos)
    if trained := _trained_target(corpus, word):
        return trained
    target = Target.of(word, corpus.index, by_sentence=by_sentence)
    if target.key != word and (trained := _trained_target(corpus, target.key)):
        return trained
    # If newer rules only spell its key differently, a word keeps its entry.
    for key in _former_keys(corpus, target.key):
        earlier = _trained_target(corpus, key)
        if earlier and earlier.forms == target.forms:
            return earlier
    return target


def _with_pos(corpus: Corpus, word: str, pos: str) -> Target:
    """One part of speech of a word: by a model that has read its sentences, or else by the files' tags."""
    tag = require_pos(pos, corpus.index, by_sentence=True)
    whole = target_of(corpus, word)
    key = whole.key if whole.pos == tag else f"{whole.key}_{tag.lower()}"
    if (trained := _trained_target(corpus, key)) and trained.by_sentence and trained.pos == tag:
        return trained
    if whole.by_sentence and not whole.pos and tag in UNIVERSAL:
        return replace(whole, key=key, pos=tag)
    return Target.of(word, corpus.index, pos)


def _trained_target(corpus: Corpus, key: str) -> Target | None:
    """The target of a key's newest model."""
    with corpus.db.read() as connection:
        row = connection.execute(_PREFERRED_MODEL, {"corpus_id": corpus.id, "word": key}).first()
    return None if row is None else StoredModel(corpus, row).target


def _former_keys(corpus: Corpus, key: str) -> Iterator[str]:
    """The keys under which earlier rules had a word, unless they have since been trained as words of their own."""

    def load() -> dict[str, list[str]]:
        formers = defaultdict(list)
        for row in corpus.db.all(former_keys.select().filter_by(corpus_id=corpus.id).order_by(former_keys.c.former)):
            formers[row.key].append(row.former)
        return formers

    formers = corpus.whole.cached("former keys", load, lambda formers: _KEY_BYTES * (1 + len(formers)))
    for former in formers.get(key, ()):
        row = newest_row(corpus, former)
        if row and (row.uses_changed or Target.of(former, corpus.index).key != former):
            yield former


def trained_key(corpus: Corpus, word: str) -> str:
    """The key of the models that `{word}` opens. They may be those of the word under which earlier rules had it."""
    key = target_of(corpus, word).key
    trained = (own for own in (key, _headword_key(corpus, word)) if newest_row(corpus, own))
    return next(chain(trained, _former_keys(corpus, key)), key)


def _headword_key(corpus: Corpus, word: str) -> str:
    """The key under which the encoder trains a word: *abut* for *abutted*, which the index has under another."""
    return Target.of(word, corpus.index, by_sentence=True).key


def find_model(corpus: Corpus, word: str, model: str | None = None) -> Row:
    """The row of a word's newest model, or of the one with this id."""
    query = models_of(corpus)
    query = query.filter_by(role="word").limit(1) if model is None else query.filter_by(id=model)
    if row := corpus.db.first(query.filter_by(word=word)):
        return row
    target = target_of(corpus, word)
    plain_key = Target.of(word, corpus.index).key
    for key in chain([target.key, plain_key, _headword_key(corpus, word)], _former_keys(corpus, plain_key)):
        if row := corpus.db.first(query.filter_by(word=key)):
            return row
    base = f"/v1/corpora/{corpus.name}"
    if model is not None:
        raise NotFoundError(f"{word!r} has no model {model!r}. GET {base}/words/{word}/models lists its models.")
    if not any(find(corpus.index, target)):
        raise NotFoundError(f"{word!r} does not occur in the corpus {corpus.name!r}. Check its spelling.")
    raise NotFoundError(f'{word!r} is not trained yet. POST {base}/models with {{"words": ["{target.key}"]}}.')
