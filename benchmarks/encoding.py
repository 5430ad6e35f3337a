"""The contexts of the benchmarks. Encoding takes most of the time, so states can be kept in a folder between runs."""

import hashlib
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

import numpy as np

from scan_core import SenseModel, Snippets
from scan_core.arrays import Floats
from scan_core.encoder.catalogue import Description, Size, description_for
from scan_core.encoder.encoder import SenseEncoder, StateReader
from scan_core.encoder.pooling import Focus
from scan_core.encoder.space import space_name
from scan_core.encoder.substitution import Substituter
from scan_core.senses.contexts.contract import Readings, UseInText, in_context
from scan_core.senses.contexts.meanings import Meanings
from scan_core.senses.definitions import with_phrase_definitions
from scan_core.senses.synonyms import with_substitutes
from scan_core.targets.snippets import Place
from scan_core.text.passages import sentence_of
from scan_core.text.pipeline import Pipeline

FOLDER: Path | None = None
SIZES = ["small", "large"]
THREADS = os.cpu_count() or 1


@cache
def encoder(description: Description) -> SenseEncoder:
    return SenseEncoder(description)


@cache
def substituter(description: Description) -> Substituter:
    return Substituter(description)


def labelled(model: SenseModel, texts: Sequence[str], size: Size = "small") -> SenseModel:
    """A model of meanings with what its senses' synonyms and definitions need."""
    pipeline = model.snippets.origin.pipeline

    def substitute(places: Sequence[Place], tags: Sequence[str | None]) -> list[list[str]]:
        sentences = [sentence_of(*UseInText.of(texts[number], *word), pipeline) for number, *word in places]
        reader = substituter(description_for(size, pipeline.language))
        return reader.substitutes(sentences, tags, pipeline.language, THREADS)

    space = encoder(description_for(size, pipeline.language)).space
    return with_substitutes(with_phrase_definitions(model, space), substitute)


def meanings(size: Size, pipeline: Pipeline) -> Meanings:
    return Meanings(encoder(description_for(size, pipeline.language)), pipeline, THREADS)


def encoded(snippets: Snippets, uses: Sequence[UseInText], size: str) -> Snippets:
    """The snippets in the context `meanings`, with `uses` as their text."""
    context = meanings(size, snippets.origin.pipeline)
    return in_context(context, snippets, readings(context, uses))


def readings(context: Meanings, uses: Sequence[UseInText]) -> Readings:
    """The uses' readings. Passages that an earlier run left in `FOLDER` are not read again."""
    sentences = [sentence_of(*use, context.pipeline) for use in uses]
    reader = context.encoder.states
    states = kept_states(reader, space_name(context.reader), [reader.focus(sentence) for sentence in sentences])
    vectors, grammar = context.encoder.from_states(states, sentences)
    return Readings(vectors, grammar=grammar)


def kept_states(reader: StateReader, name: str | None, focuses: Sequence[Focus]) -> Floats:
    """The states of some focuses, which are kept in `FOLDER` under the reader's `name`."""
    if FOLDER is None:
        return reader.pooled(focuses, THREADS)
    keys = [hashlib.sha256(repr((name, focus)).encode()).digest() for focus in focuses]
    with closing(sqlite3.connect(FOLDER / "states.sqlite", timeout=60, isolation_level=None)) as kept:
        kept.execute("create table if not exists states (key blob primary key, state blob)")
        rows = {key: kept.execute("select state from states where key = ?", [key]).fetchone() for key in keys}
        if unread := {key: focus for key, focus in zip(keys, focuses, strict=True) if rows[key] is None}:
            states = reader.pooled(list(unread.values()), THREADS)
            rows |= {key: (state.tobytes(),) for key, state in zip(unread, states, strict=True)}
            kept.execute("begin immediate")
            kept.executemany("replace into states values (?, ?)", [(key, *rows[key]) for key in unread])
            kept.commit()
    return np.stack([np.frombuffer(rows[key][0], np.float32) for key in keys])


def in_text(snippets: Snippets, texts: Sequence[str]) -> list[UseInText]:
    return [UseInText.of(texts[document], start, end) for document, start, end in snippets.places()]
