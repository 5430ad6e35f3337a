"""Senses for uses that a model has not seen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Floats
from scan_core.documents import Document
from scan_core.encoder.space import space_name
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import Context, UseInText, in_context
from scan_core.senses.likeness import vector_evidence
from scan_core.senses.model import SenseModel
from scan_core.senses.quick import sense_centres
from scan_core.targets.snippets import Origin, Snippets, extract_snippets


def uses_in(model: SenseModel, documents: Sequence[Document], context: Context) -> Snippets:
    """The marked use in each document, or else its first, read as the model's own were.

    A document that lacks the word has none. The snippets' `documents` are places in `documents`.
    """
    origin = model.snippets.require_origin()
    if space_name(context.reader) != space_name(origin.reader):
        raise InputError(f"This model was made with {origin.reader}, and {context.reader} is at hand. Train it again.")
    snippets = first_uses(origin, documents)
    if len(snippets):
        uses = [UseInText.of(documents[at].text, start, end) for at, start, end in snippets.places()]
        snippets = in_context(context, snippets, context.read(uses, no_progress))
    return replace(snippets, bags=snippets.bags.translated(model.vocabulary, model.word_ids))


def first_uses(origin: Origin, documents: Sequence[Document]) -> Snippets:
    """The marked use in each document, or else its first, with its window words."""
    index = Index.build(documents, origin.pipeline)
    # A new sentence has no parts of speech unless the pipeline gives it some, so the word is taken as it comes.
    tags = [tag for tag in origin.context_pos if tag in index.tags]
    target = origin.target if origin.target.pos in index.tags else replace(origin.target, pos=None)
    snippets = extract_snippets(index, target, origin.window, index.span, source="all", context_pos=tags)
    marks = np.array([-1 if document.target is None else document.target.start for document in documents])
    marked_starts = marks[snippets.documents]
    snippets = snippets.take((marked_starts < 0) | (marked_starts == snippets.starts))
    _, firsts = np.unique(snippets.documents, return_index=True)
    return snippets.take(firsts)


def sense_probabilities(model: SenseModel, uses: Snippets, dated: bool) -> Floats:
    """(N, K) the senses of new uses, by the evidence that made the model. Unless `dated`, their dates are ignored."""
    space = model.snippets.space
    if space is None or model.snippets.vectors is None or uses.vectors is None:
        return model.assign(uses.bags, uses.dates if dated else None)
    shares = model.phi_at(uses.dates) if dated else model.phi_over(model.periods.span)
    evidence = vector_evidence(uses.vectors, sense_centres(model.snippets, model.probabilities), space.rule)
    return softmax(evidence + np.log(shares + 1e-12), axis=1)
