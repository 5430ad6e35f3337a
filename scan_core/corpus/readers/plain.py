"""Files with no header: one whole text, one snippet a line, or the SCAN program's corpus and targets."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from scan_core.corpus.readers.concordances import numbered
from scan_core.corpus.readers.records import Record
from scan_core.corpus.readers.source import SourceFile
from scan_core.dates.names import date_in_name

_SCAN_LINE = re.compile(r"\s*(-?\d{3,4}[-\d.]*)\t[^\t]*+\s*")
_COHA_ID = re.compile(r"^(?:@@|##)(\d+)\s+", re.M)
_COHA_PARAGRAPH = re.compile(r"(?:(?<!\s)\s++)?<[ph]>\s*", re.I)
_EBOOK_START = re.compile(
    r"^\*{3} ?START OF TH\w+ PROJECT GUTENBERG[^*]{0,300}\*{3}|^\*END\*? ?THE SMALL PRINT.*", re.M | re.I
)
_EBOOK_END = re.compile(r"^(?:\*{3} ?)?END OF (?:TH\w+ )?PROJECT GUTENBERG", re.M | re.I)
_EBOOK_FIELD = re.compile(r"^(Title|Author): *(.+)", re.M)


def is_text(source: SourceFile) -> bool:
    return not re.match(r"\s*(?:<\?xml|<!|<[\w:]+(?:\s[^<>]*)?>\s*[<\n])", source.opening)


def is_scan(source: SourceFile) -> bool:
    return source.is_mostly(_SCAN_LINE)


def read_text(source: SourceFile) -> Iterator[Record]:
    if not source.dated:
        yield from (Record(at, {"text": line.strip()}) for at, line in enumerate(source.lines(), 1) if line.strip())
        return
    text, title = source.text(), PurePosixPath(source.name).stem
    if _COHA_ID.match(text.lstrip()):
        _, *parts = _COHA_ID.split(text.lstrip())
        for number, (key, own) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
            yield Record(number, {"id": key, "text": _COHA_PARAGRAPH.sub("\n\n", own).strip(), "title": title})
    elif start := _EBOOK_START.search(text, 0, 50_000):
        yield _ebook(text, start, source)
    else:
        yield Record(1, {"text": text, "title": title})


def _ebook(text: str, start: re.Match[str], source: SourceFile) -> Record:
    """A book of Project Gutenberg, without its header and licence. Its number is no year."""
    header, end = text[: start.start()], _EBOOK_END.search(text, start.end())
    name = PurePosixPath(source.name)
    fields = {"title": name.stem} | {key.lower(): value.rstrip() for key, value in _EBOOK_FIELD.findall(header)}
    fields["text"] = text[start.end() : end.start() if end else None].strip()
    number = re.search(r"#(\d+)\]", header)
    is_numbered = name.stem.isdigit() or (number and date_in_name(name.name) == number[1])
    return Record(1, fields, is_named_by_number=bool(is_numbered) and (not number or number[1] in name.stem))


def read_scan(source: SourceFile) -> Iterator[Record]:
    lines = ((number, line) for number, line in enumerate(source.lines(), 1) if line.strip())
    for count, (number, line) in enumerate(lines, 1):
        if found := re.match(r"\s*(-?\d{1,4}(?:[-.\d]*(?=\t))?)(?!\d)(.*)", line):  # the tab is sometimes misplaced
            fields = {"date": found[1], "text": found[2].strip()}
            yield numbered(Record(number, fields, {"date": "column 1", "text": "column 2"}), count)
        else:
            yield Record(number, fault="The line needs a year, a tab and a text.")
