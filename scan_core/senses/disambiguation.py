"""Senses for uses that a model has not seen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, end_to_end, rank_within_group
from scan_core.documents import Document
from scan_core.encoder.space import space_name
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.progress import no_progress
from scan_core.senses.contexts.contract import Context, Readings, UseInText, in_context
from scan_core.senses.engines.word_classes import class_likelihoods
from scan_core.senses.likeness import directions, vector_evidence
from scan_core.senses.model import SenseModel
from scan_core.senses.quick import sense_centres
from scan_core.senses.tree import ancestors
from scan_core.targets.attribution import Attribution
from scan_core.targets.snippets import Origin, Snippets, extract_snippets
from scan_core.targets.targets import Target, find
from scan_core.targets.wordings import matches

_MOST_TRIED = 20  # candidates that are read in one new text


def uses_in(model: SenseModel, documents: Sequence[Document], context: Context) -> Snippets:
    """The marked use in each document, or else its first, read and told from other words as the model's own were.

    A document that lacks the word has none. The snippets' `documents` are places in `documents`.
    """
    require_same_space(model, context)
    origin = model.snippets.require_origin()
    index = Index.build(documents, origin.pipeline)
    snippets = replace(candidates_in(index, origin, documents), space=model.snippets.space)
    if len(snippets):
        snippets = _read_to_first_uses(snippets, documents, context, _attribution(index, snippets))
    return _in_vocabulary(snippets, model)


def all_uses(
    index: Index, documents: Sequence[Document], words: Sequence[tuple[SenseModel, Snippets]], context: Context
) -> list[Snippets]:
    """For each model and its `candidates_in` the index of some documents, all those that are uses of its word.

    The words are read together, so that those in one passage cost one pass.
    """
    if not words:
        return []
    places = [place for _, candidates in words for place in candidates.places()]
    readings = context.read([UseInText.of(documents[at].text, start, end) for at, start, end in places], no_progress)
    found = []
    first = 0
    for model, candidates in words:
        own_readings = readings.take(range(first, first + len(candidates)))
        first += len(candidates)
        read = in_context(context, replace(candidates, space=model.snippets.space), own_readings)
        found.append(_in_vocabulary(_attribution(index, candidates).uses(read), model))
    return found


def require_same_space(model: SenseModel, context: Context) -> None:
    """Raise `InputError` if what a context reads cannot be compared with a model's uses."""
    reader = model.snippets.require_origin().reader
    if space_name(context.reader) != space_name(reader):
        raise InputError(f"This model was made with {reader}, and {context.reader} is at hand. Train it again.")


def _attribution(index: Index, candidates: Snippets) -> Attribution:
    is_lemmatised = index.pipeline.has_tagger
    return Attribution.of(
        index, candidates, lambda numbers: np.full(len(numbers), is_lemmatised), checks_language=False
    )


def _in_vocabulary(uses: Snippets, model: SenseModel) -> Snippets:
    return replace(uses, bags=uses.bags.translated(model.vocabulary, model.word_ids))


def _read_to_first_uses(
    candidates: Snippets, documents: Sequence[Document], context: Context, attribution: Attribution
) -> Snippets:
    """The first use in each document. Its candidates are read one after another, until one is a use."""
    turns = rank_within_group(candidates.documents)
    is_found = np.zeros(len(documents), bool)
    tried = []
    readings = []
    for turn in range(_MOST_TRIED):
        chosen = np.flatnonzero((turns == turn) & ~is_found[candidates.documents])
        if not len(chosen):
            break
        uses = [UseInText.of(documents[at].text, start, end) for at, start, end in candidates.places(chosen)]
        tried.append(chosen)
        readings.append(context.read(uses, no_progress))
        read = replace(candidates.take(chosen), grammar=readings[-1].grammar)
        is_found[read.documents] = attribution.belongs(read)
    found = attribution.uses(in_context(context, candidates.take(np.concatenate(tried)), Readings.joined(readings)))
    return found.take(np.argsort(found.documents))


def first_uses(origin: Origin, documents: Sequence[Document]) -> Snippets:
    """The marked use in each document, or else its first by spelling: one under another term only for want of it."""
    index = Index.build(documents, origin.pipeline)
    candidates = candidates_in(index, origin, documents)
    plain = replace(candidates.require_origin().target, by_sentence=False, pos=None)
    is_plain = np.isin(candidates.spots, end_to_end(hits.spots for hits in find(index, plain)))
    order = np.argsort(~is_plain, kind="stable")
    _, firsts = np.unique(candidates.documents[order], return_index=True)
    return candidates.take(order[firsts])


def target_in(index: Index, target: Target) -> Target:
    """A model's target as it is sought in new text. Where nothing can tell its part of speech, any will do."""
    can_tell = target.pos in index.tags or (target.by_sentence and "" in index.tags)
    return target if can_tell else replace(target, pos=None)


def candidates_in(index: Index, origin: Origin, documents: Sequence[Document]) -> Snippets:
    """The marked use of each of some indexed documents, or else all its candidates, with their window words."""
    # A new sentence has no parts of speech unless the pipeline gives it some.
    tags = [tag for tag in origin.context_pos if tag in index.tags]
    target = target_in(index, origin.target)
    snippets = extract_snippets(index, target, origin.window, index.span, source="all", context_pos=tags)
    marks = np.array([-1 if document.target is None else document.target.start for document in documents])
    marked_starts = marks[snippets.documents]
    return snippets.take((marked_starts < 0) | (marked_starts == snippets.starts))


def sense_probabilities(model: SenseModel, uses: Snippets, dated: bool) -> Floats:
    """(N, K) the senses of new uses, by the evidence that made the model. Unless `dated`, their dates are ignored."""
    space = model.snippets.space
    if space is None or model.snippets.vectors is None or uses.vectors is None:
        return model.assign(uses.bags, uses.dates if dated else None)
    shares = model.phi_at(uses.dates) if dated else model.phi_over(model.periods.span)
    centres = sense_centres(model.snippets, model.probabilities)
    chances = shares * class_likelihoods(model.snippets, model.probabilities, uses)
    logits = vector_evidence(uses.vectors, centres, space.rule) + np.log(chances + 1e-12)
    is_possible, is_required = by_wording(model, uses)
    allowed = np.where(is_required.any(axis=1, keepdims=True), is_required, is_possible)
    return softmax(np.where(allowed | ~allowed.any(axis=1, keepdims=True), logits, -np.inf), axis=1)


def by_wording(model: SenseModel, uses: Snippets) -> tuple[Bools, Bools]:
    """(N, K) the senses that new uses can have, and those of which they must have one, by their names and phrases.

    A wording's sense is only for uses with its words. One that has them in their order has that sense, unless it lies
    far from it, or is a verb where the phrase has a noun.
    """
    assert model.snippets.space and uses.vectors is not None
    is_possible = np.ones((len(uses), model.senses), bool)
    is_required = np.zeros_like(is_possible)
    tags = np.array(uses.tags(range(len(uses))), object)
    for sense in range(model.senses):
        line = (model.tree[above] for above in (sense, *ancestors(model.tree, sense)))
        worded = next((branch for branch in line if branch.wording), None)
        if worded and worded.wording and (found := matches(uses, worded.wording, worded.kind == "name")):
            is_verb = model.snippets.commonest_tag(model.likeliest == sense) == "VERB"
            agrees = (worded.kind == "name") | ~tags.astype(bool) | ((tags == "VERB") == is_verb)
            is_possible[:, sense] = (found.exact | found.loose) & agrees
            is_required[:, sense] = found.exact & agrees
    if is_required.any():
        distances = 1 - directions(uses.vectors) @ sense_centres(model.snippets, model.probabilities).T
        is_required &= distances <= model.snippets.space.rule.apart
    return is_possible, is_required
