"""A segment under other rules. What files supplied is stored only in the old segment, and is taken from there."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from scan_core.corpus.documents import Document
from scan_core.corpus.segment import SegmentBody, SegmentHead, build_segment, spellings_of
from scan_core.text.annotation import Token
from scan_core.text.pipeline import Pipeline, tokenise


def reindexed(
    head: SegmentHead,
    body: SegmentBody,
    documents: Sequence[Document],
    old: Pipeline,
    new: Pipeline,
    tick: Callable[[], None] = lambda: None,
) -> tuple[SegmentHead, SegmentBody]:
    """The segment that `new` makes of the documents of one that `old` made."""
    supplied = _supplied_tokens(head, body, [document.text for document in documents], old)
    documents = [replace(document, tokens=own) for document, own in zip(documents, supplied, strict=True)]
    return build_segment(documents, new, tick)


def _supplied_tokens(head: SegmentHead, body: SegmentBody, texts: Sequence[str], old: Pipeline) -> list[list[Token]]:
    """Each text's tokens, if they or their lemmas are not what the pipeline makes of it, or if they have tags."""
    found = tokenise(texts, old)
    found_terms = np.array(
        [old.analyse(form, setting=setting)[0] for form, setting in zip(found.forms, found.settings, strict=True)],
        object,
    )
    terms, tags = np.array(head.terms, object), np.array(head.tags, object)
    is_tagged = tags != ""
    is_own_lemma = terms == np.array([old.analyse(form)[0] for form in spellings_of(body, head.lengths)], object)
    supplied: list[list[Token]] = []
    for at in range(len(texts)):
        stored, again = (slice(*bounds[at : at + 2]) for bounds in (head.bounds, found.bounds))
        types, starts = body.types[stored], body.starts[stored]
        is_same = (
            np.array_equal(starts, found.starts[again]) and (terms[types] == found_terms[found.types[again]]).all()
        )
        if is_same and not is_tagged[types].any():
            supplied.append([])
            continue
        lemmas = [""] * len(types) if is_own_lemma[types].all() else terms[types]
        supplied.append(list(map(Token, starts.tolist(), (starts + head.lengths[types]).tolist(), lemmas, tags[types])))
    return supplied
