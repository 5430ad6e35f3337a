"""The tokens, lemmas and tags with which a document was indexed, and how they follow a correction of its text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from scan_core.arrays import Bools, Ints
from scan_core.documents import Document
from scan_core.index.segment import SegmentBody, SegmentHead, build_segment
from scan_core.text.annotation import Token
from scan_core.text.pipeline import Pipeline
from scan_core.text.revisions import OffsetMap
from scan_core.text.tokens import OPENING, PLAIN


@dataclass(frozen=True, eq=False)
class Annotation:
    """The N words of one document."""

    starts: Ints
    ends: Ints
    terms: NDArray[np.object_]
    tags: NDArray[np.object_]

    def is_same(self, other: "Annotation") -> bool:
        return all(map(np.array_equal, vars(self).values(), vars(other).values()))

    def has_words_of(self, other: "Annotation") -> bool:
        """Whether two have the same terms and tags. Their offsets may differ, as after a change of line ends."""
        return np.array_equal(self.terms, other.terms) and np.array_equal(self.tags, other.tags)

    def take(self, words: Bools | slice) -> "Annotation":
        return Annotation(self.starts[words], self.ends[words], self.terms[words], self.tags[words])


def annotations_in(head: SegmentHead, body: SegmentBody) -> list[Annotation]:
    """The annotation of each document of a segment."""
    terms = np.array(head.terms, object)[body.types]
    tags = np.array(head.tags, object)[body.types]
    words = Annotation(body.starts, body.starts + head.lengths[body.types], terms, tags)
    return [words.take(slice(start, stop)) for start, stop in pairwise(head.bounds.tolist())]


def annotations_of(documents: Sequence[Document], pipeline: Pipeline) -> list[Annotation]:
    """The annotations with which some documents would be indexed."""
    return annotations_in(*build_segment(documents, pipeline))


def carried_tokens(stored: Annotation, offsets: OffsetMap, corrected: Document, pipeline: Pipeline) -> list[Token]:
    """The tokens of a corrected document: the stored ones where its text is unchanged, and the pipeline's elsewhere.

    There are none if the stored ones are only what the pipeline made of the old text.
    """

    def own(text: str) -> Annotation:
        return annotations_of([Document(text, corrected.date)], pipeline)[0]

    if not any(stored.tags) and stored.is_same(own(offsets.old.text)):
        return []
    shifts, is_kept = offsets.shifts(stored.starts, stored.ends)
    kept = replace(stored, starts=stored.starts + shifts, ends=stored.ends + shifts).take(is_kept)
    tokens = _as_supplied(kept, corrected.text, pipeline)
    if corrected.text != offsets.old.text:
        fresh = own(corrected.text)
        begun = np.searchsorted(np.sort(kept.starts), fresh.ends)
        ended = np.searchsorted(np.sort(kept.ends), fresh.starts, "right")
        tokens += _as_supplied(fresh.take(begun == ended), corrected.text, pipeline)  # they overlap no kept one
    return sorted(tokens)


def _as_supplied(words: Annotation, text: str, pipeline: Pipeline) -> list[Token]:
    """Tokens that give the same words again. They have a lemma only where the pipeline would find another term."""

    @cache
    def lemma_of(form: str, term: str, tag: str) -> str:
        is_found = all(pipeline.analyse(form, "", tag, setting)[0] == term for setting in (PLAIN, OPENING))
        return "" if is_found else term

    rows = zip(words.starts.tolist(), words.ends.tolist(), words.terms, words.tags, strict=True)
    return [Token(start, end, lemma_of(text[start:end], term, tag), tag) for start, end, term, tag in rows]
