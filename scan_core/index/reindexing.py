"""A segment under other rules. What files supplied is stored only in the old segment, and is taken from there."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from scan_core.documents import Document
from scan_core.index.segment import SegmentBody, SegmentHead, build_segment, spellings_of
from scan_core.text.annotation import Token
from scan_core.text.pipeline import Pipeline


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
    documents = [replace(document, tokens=tokens) for document, tokens in zip(documents, supplied, strict=True)]
    return build_segment(documents, new, tick)


def _supplied_tokens(head: SegmentHead, body: SegmentBody, texts: Sequence[str], old: Pipeline) -> list[list[Token]]:
    """Each text's tokens, if they or their lemmas are not what the pipeline makes of it, or if they have tags."""
    plain = old.tokenise(texts)  # what the texts give when nothing is supplied
    plain_types = zip(plain.forms, plain.settings, strict=True)
    plain_terms = np.array([old.analyse(form, setting=setting)[0] for form, setting in plain_types], object)
    terms = np.array(head.terms, object)
    tags = np.array(head.tags, object)
    is_tagged = tags != ""
    usual_terms = np.array([old.analyse(form)[0] for form in spellings_of(body, head.lengths)], object)
    has_usual_term = terms == usual_terms

    supplied: list[list[Token]] = []
    for at in range(len(texts)):
        in_body = slice(head.bounds[at], head.bounds[at + 1])
        in_plain = slice(plain.bounds[at], plain.bounds[at + 1])
        types = body.types[in_body]
        starts = body.starts[in_body]
        has_plain_tokens = np.array_equal(starts, plain.starts[in_plain])
        has_plain_terms = has_plain_tokens and (terms[types] == plain_terms[plain.types[in_plain]]).all()
        if has_plain_terms and not is_tagged[types].any():
            supplied.append([])
            continue
        ends = starts + head.lengths[types]
        lemmas = [""] * len(types) if has_usual_term[types].all() else terms[types]
        supplied.append(list(map(Token, starts.tolist(), ends.tolist(), lemmas, tags[types])))
    return supplied
