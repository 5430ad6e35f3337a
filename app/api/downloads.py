"""Answers that are files."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse

MEDIA_TYPES = {
    "atom": "application/atom+xml",
    "csv": "text/csv",
    "json": "application/json",
    "npz": "application/octet-stream",
    "png": "image/png",
    "svg": "image/svg+xml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "xml": "application/tei+xml",
}


def file_responses(*suffixes: str, example: str | None = None) -> dict[str, Any]:
    """The options that tell OpenAPI that a route answers with such files. `example` is the content of one."""
    content = {MEDIA_TYPES[suffix]: {"example": example} if example else {} for suffix in suffixes}
    return {"response_class": Response, "responses": {200: {"content": content}}}


def download(content: bytes | Iterator[bytes], name: str, suffix: str) -> Response:
    """A file to save. Content that comes in pieces is sent as it is made."""
    ascii_name = re.sub(r"[^A-Za-z0-9_.-]+", "_", name)
    escaped_name = quote(name, safe="")
    disposition = f"attachment; filename=\"{ascii_name}.{suffix}\"; filename*=UTF-8''{escaped_name}.{suffix}"
    headers = {"Content-Disposition": disposition}
    if isinstance(content, bytes):
        return Response(content, media_type=MEDIA_TYPES[suffix], headers=headers)
    return StreamingResponse(content, media_type=MEDIA_TYPES[suffix], headers=headers)
