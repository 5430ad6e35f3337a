"""The contexts of the benchmarks. Encoding takes most of the time, so vectors can be kept in a folder between runs."""

import hashlib
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from scan_core import Snippets
from scan_core.encoder.catalogue import Base, Size, base_for
from scan_core.encoder.encoder import SenseEncoder
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import Readings, UseInText, in_context
from scan_core.senses.contexts.meanings import Meanings
from scan_core.text.passages import sentence_of
from scan_core.text.pipeline import Pipeline

FOLDER: Path | None = None
SIZES = ["small", "large"]
THREADS = os.cpu_count() or 1


@cache
def encoder(base: Base) -> SenseEncoder:
    return SenseEncoder(base)


def meanings(size: Size, pipeline: Pipeline) -> Meanings:
    return Meanings(encoder(base_for(size, pipeline.language)), pipeline, THREADS)


def encoded(snippets: Snippets, uses: Sequence[UseInText], size: str) -> Snippets:
    """The snippets in the context `meanings`, with `uses` as their text."""
    context = meanings(size, snippets.origin.pipeline)
    return in_context(context, snippets, Readings(_vectors(context, uses)))


def _vectors(context: Meanings, uses: Sequence[UseInText]) -> np.ndarray:
    """The uses' vectors, from `FOLDER` if an earlier run left them there."""
    if FOLDER is None:
        return context.read(uses, no_progress).vectors
    sentences = [sentence_of(*use, context.pipeline) for use in uses]
    digest = hashlib.sha256(repr((context.reader, sentences)).encode()).hexdigest()
    file = FOLDER / f"{digest}.npy"
    if not file.exists():
        np.save(file, context.read(uses, no_progress).vectors)
    return np.load(file)


def in_text(snippets: Snippets, texts: Sequence[str]) -> list[UseInText]:
    return [UseInText.of(texts[document], start, end) for document, start, end in snippets.places()]
