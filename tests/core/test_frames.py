"""Data frames that speak Arrow, as the client and the library take them."""

import datetime
import json

import pyarrow as pa

from scan_core.documents import documents_of
from sensescan._values import as_file, snippets_of


class Foreign:
    """A frame or column of another library, which offers nothing but Arrow's stream."""

    def __init__(self, data):
        self._data = data

    def __arrow_c_stream__(self, requested_schema=None):
        return self._data.__arrow_c_stream__(requested_schema)


FRAME = Foreign(
    pa.table(
        {
            "text": pa.array(["A mouse.", "A cat."], pa.large_string()),
            "date": [datetime.date(1900, 5, 3), datetime.date(1910, 1, 2)],
            "genre": pa.array(["news", None]).dictionary_encode(),
            "page": [3.0, float("nan")],
        }
    )
)


def test_a_frame_is_uploaded_row_by_row():
    with as_file(FRAME) as (_, file):
        assert list(map(json.loads, file)) == [
            {"text": "A mouse.", "date": "1900-05-03", "genre": "news", "page": 3},
            {"text": "A cat.", "date": "1910-01-02", "genre": None, "page": None},
        ]
    assert [(document.date.year, document.meta) for document in documents_of(FRAME)] == [
        (1900, {"page": 3}),
        (1910, {}),
    ]


def test_a_frame_or_a_column_gives_snippets():
    assert snippets_of(FRAME) == [{"id": 0, "text": "A mouse."}, {"id": 1, "text": "A cat."}]
    column = Foreign(pa.chunked_array([["A mouse."], [None]]))
    assert snippets_of(column) == [{"id": 0, "text": "A mouse."}, {"id": 1, "text": ""}]
