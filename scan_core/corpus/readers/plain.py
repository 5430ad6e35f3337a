"""Files with no header: one whole text, one snippet a line, or the SCAN program's corpus and targets."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from scan_core.corpus.readers.concordances import numbered
from scan_core.corpus.readers.records import Record
from scan_core.corpus.readers.source import Source

SCAN_LINE = re.compile(r"\s*(-?\d{3,4}[-\d.]*)\t([^\t]*?)\s*")


def read_text(source: Source) -> Iterator[Record]:
    if source.dated:
        yield Record(1, {"text": source.text(), "title": PurePosixPath(source.name).stem})
    else:
        yield from (Record(at, {"text": line.strip()}) for at, line in enumerate(source.lines(), 1) if line.strip())


def read_scan(source: Source) -> Iterator[Record]:
    lines = ((number, line) for number, line in enumerate(source.lines(), 1) if line.strip())
    for count, (number, line) in enumerate(lines, 1):
        if found := re.match(r"\s*(-?\d{1,4}(?:[-.\d]*(?=\t))?)(?!\d)(.*)", line):  # the tab is sometimes misplaced
            fields = {"date": found[1], "text": found[2].strip()}
            yield numbered(Record(number, fields, {"date": "column 1", "text": "column 2"}), count)
        else:
            yield Record(number, fault="The line needs a year, a tab and a text.")
