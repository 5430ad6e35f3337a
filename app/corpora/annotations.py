"""The tokens, lemmas and tags of stored documents, which only their segments hold."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import sqlalchemy as sa

from app.api.errors import ConflictError
from app.corpora.corpus import Corpus
from app.corpora.tables import segment_arrays, segments
from app.state.db import Row
from scan_core.index.annotations import Annotation, annotations_in
from scan_core.index.segment import SegmentBody, SegmentHead


def stored_annotations(corpus: Corpus, revisions: Iterable[Row]) -> Iterator[tuple[int, Annotation]]:
    """The number and annotation of each of some rows of `documents`. Each segment is read once."""
    query = sa.select(segments.c.first_number, segment_arrays).join_from(segments, segment_arrays)
    places = sorted({(revision.segment_id, revision.number) for revision in revisions})
    for segment_id, in_segment in groupby(places, lambda place: place[0]):
        segment = corpus.db.first(query.filter_by(segment_id=segment_id, rules=corpus.pipeline.rules))
        if segment is None:
            raise ConflictError("The corpus was changed just now. Send the request once more.")
        annotations = annotations_in(SegmentHead.from_bytes(segment.head), SegmentBody.from_bytes(segment.body))
        for _, number in in_segment:
            yield number, annotations[number - segment.first_number]
