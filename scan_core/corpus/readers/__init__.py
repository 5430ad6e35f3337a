"""Streaming readers for corpus files."""

import gzip
import io
import zlib
from collections.abc import Generator
from itertools import chain
from typing import IO, cast

from scan_core.corpus.readers.jsonl import read_json_lines
from scan_core.corpus.readers.records import ReadOptions, Row
from scan_core.corpus.readers.tables import read_delimited
from scan_core.errors import InputError


def read_file(file: IO[bytes], name: str = "", options: ReadOptions | None = None) -> Generator[Row, None, None]:
    """Read a seekable file of JSON Lines or CSV, gzipped or not."""
    options = options or ReadOptions()
    gzipped = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    stream = cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb")) if gzipped else file
    lines = io.TextIOWrapper(stream, options.encoding, newline="")
    try:
        first = lines.readline()
        is_json = options.format == "jsonl" if options.format else first.lstrip().startswith("{")
        yield from (read_json_lines if is_json else read_delimited)(chain([first], lines), options)
    except UnicodeError as error:
        raise InputError(f"{name or 'The file'} is not UTF-8. Save it so, or give the option `encoding`.") from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{name or 'The file'} is a damaged gzip file ({error}). Compress it again.") from error
    finally:
        lines.detach()
