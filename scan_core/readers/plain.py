"""Files with no header: one whole text, one snippet a line, or the SCAN program's corpus and targets."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from scan_core.dates.names import date_in_name
from scan_core.readers.concordances import numbered
from scan_core.readers.records import Record
from scan_core.readers.source import SourceFile

_SCAN_LINE = re.compile(r"\s*(-?\d{3,4}[-\d.]*)\t[^\t]*+\s*")
_YEAR_AND_TEXT = re.compile(r"\s*(-?\d{1,4}(?:[-.\d]*(?=\t))?)(?!\d)(.*)")  # the tab is sometimes misplaced
_COHA_ID = re.compile(r"^(?:@@|##)(\d+)\s+", re.M)
_COHA_PARAGRAPH = re.compile(r"(?:(?<!\s)\s++)?<[ph]>\s*", re.I)
_EBOOK_START = re.compile(
    r"^\*{3} ?START OF TH\w+ PROJECT GUTENBERG[^*]{0,300}\*{3}|^\*END\*? ?THE SMALL PRINT.*", re.M | re.I
)
_EBOOK_HEADER_WITHIN = 50_000  # characters
_EBOOK_END = re.compile(r"^(?:\*{3} ?)?END OF (?:TH\w+ )?PROJECT GUTENBERG", re.M | re.I)
_EBOOK_FIELD = re.compile(r"^(Title|Author): *(.+)", re.M)


def is_text(source: SourceFile) -> bool:
    """Whether a file does not begin as XML does."""
    return not re.match(r"\s*(?:<\?xml|<!|<[\w:]+(?:\s[^<>]*)?>\s*[<\n])", source.opening)


def is_scan(source: SourceFile) -> bool:
    return source.is_mostly(_SCAN_LINE)


def read_text(source: SourceFile) -> Iterator[Record]:
    """A file as one document, or as the several texts of COHA that it holds. With no dates, each line is a snippet."""
    if not source.dated:
        for number, line in _filled_lines(source):
            yield Record(number, {"text": line.strip()})
        return
    text = source.text()
    title = PurePosixPath(source.name).stem
    if _COHA_ID.match(text.lstrip()):
        _, *ids_and_texts = _COHA_ID.split(text.lstrip())
        for number, (key, body) in enumerate(zip(ids_and_texts[::2], ids_and_texts[1::2], strict=True), 1):
            yield Record(number, {"id": key, "text": _COHA_PARAGRAPH.sub("\n\n", body).strip(), "title": title})
    elif start := _EBOOK_START.search(text, 0, _EBOOK_HEADER_WITHIN):
        yield _ebook(text, start, source)
    else:
        yield Record(1, {"text": text, "title": title})


def _filled_lines(source: SourceFile) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    return ((number, line) for number, line in enumerate(source.lines(), 1) if line.strip())


def _ebook(text: str, start: re.Match[str], source: SourceFile) -> Record:
    """A book of Project Gutenberg, without its header and licence. Its number is no year."""
    header = text[: start.start()]
    end = _EBOOK_END.search(text, start.end())
    name = PurePosixPath(source.name)
    fields = {"title": name.stem} | {key.lower(): value.rstrip() for key, value in _EBOOK_FIELD.findall(header)}
    fields["text"] = text[start.end() : end.start() if end else None].strip()
    return Record(1, fields, is_named_by_number=_is_named_by_number(name, header))


def _is_named_by_number(name: PurePosixPath, header: str) -> bool:
    """Whether the number in an e-book's name is that of the book, which its header may give."""
    stated = re.search(r"#(\d+)\]", header)
    if not stated:
        return name.stem.isdigit()
    number = stated[1]
    return (name.stem.isdigit() or date_in_name(name.name) == number) and number in name.stem


def read_scan(source: SourceFile) -> Iterator[Record]:
    for count, (number, line) in enumerate(_filled_lines(source), 1):
        if match := _YEAR_AND_TEXT.match(line):
            fields = {"date": match[1], "text": match[2].strip()}
            yield numbered(Record(number, fields, {"date": "column 1", "text": "column 2"}), count)
        else:
            yield Record(number, fault="The line needs a year, a tab and a text.")
