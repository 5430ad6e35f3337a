"""The vertical files of CWB, Korp and Sketch Engine, and the word-lemma-tag files of COHA."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from scan_core.readers.layouts import Layout, layout_of
from scan_core.readers.records import Record, date_rank
from scan_core.readers.source import SourceFile
from scan_core.readers.tables import find_header
from scan_core.readers.tagged import TaggedDocument, Word

_TAG = re.compile(r"""<(/?)([A-Za-z_][\w.:-]*)((?:\s[^\n]*)?/?)>""")
_ATTRIBUTE = re.compile(r"""(?<![\w.:-])([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
_COMMENT = re.compile(r"<[?!]|#(?:vertical|\s.*=)")
_COHA_ID = re.compile(r"(?:\d+\t\d+\t)?(?:@@|##)(\d+)(?:\t|$)")
_TOKEN_LINE = re.compile(r"(?:\d+\t){0,2}(?![\d-]+\t)\S+(?>(?:\t[^\t ]*){2,})\s*")
_DOCUMENTS = ("text", "doc", "document", "article")
_PARAGRAPHS = ("p", "head", "div", "sp", "u", "item", "paragraph")
_CLOSING = re.compile(r"[.,;:!?%)\]”…]+|n['’]t|['’](s|re|ve|ll|d|m)")  # no space stands before these
_OPENING = "(", "[", "“"  # nor after these
_LEAST_SINGLE_WORDS = 0.8  # more than this share of a vertical file's lines have no space in their first cell


class _Tag(NamedTuple):
    name: str
    attributes: dict[str, Any]
    is_closing: bool


def is_vertical(source: SourceFile) -> bool:
    first = source.filled_lines[0].strip()
    is_marked_up = _TAG.fullmatch(first) or first.startswith(("<?", "<!"))
    if not is_marked_up and not _has_bare_tokens(source):
        return False
    first_cells = [line.split("\t")[0].strip() for line in source.filled_lines if not line.lstrip().startswith("<")]
    single_words = [cell for cell in first_cells if " " not in cell]
    return len(single_words) > _LEAST_SINGLE_WORDS * len(first_cells)


def _has_bare_tokens(source: SourceFile) -> bool:
    """Whether a file has a token a line with no markup, as COHA and TreeTagger write it, and is no table."""
    return source.is_mostly(_TOKEN_LINE) and find_header(source) is None and source.suffix not in ("csv", "tsv")


def read_vertical(source: SourceFile) -> Iterator[Record]:
    """The documents of a vertical file.

    Each is a `<text>`, `<doc>` or `<article>`, any element that has a date, or what follows COHA's @@id.
    """
    first_rows = [_cells(line) for line in map(str.strip, source.head) if _is_token(line)]
    layout = layout_of(source, first_rows)
    document = TaggedDocument(1, {})
    element = ""  # the name of the element that holds the document, while that is open
    space = " "  # before the next word
    for number, line in enumerate(map(str.strip, source.lines()), 1):
        if markup := _TAG.fullmatch(line):
            tag = _Tag(markup[2].lower(), _attributes(markup[3]), is_closing=bool(markup[1]))
            if tag.name == element or _opens_document(tag, element, document):
                yield from _records(document, source, layout)
                is_nested = element in _DOCUMENTS and not document.words and tag.name != element
                inherited = document.attributes if is_nested else {}
                document = TaggedDocument(number, inherited | tag.attributes)
                element = "" if tag.is_closing else tag.name
            if tag.name == "g":  # glue
                space = ""
            elif tag.name in _PARAGRAPHS:
                space = "\n\n"
        elif not element and (opening := _COHA_ID.match(line)):
            yield from _records(document, source, layout)
            document = TaggedDocument(number, {"id": opening[1]})
        elif _is_token(line):
            space = _add_word(document, layout.word(_cells(line)), space)
    yield from _records(document, source, layout)


def _opens_document(tag: _Tag, element: str, document: TaggedDocument) -> bool:
    """Whether a tag begins a document. Inside one, only a `<text>` or the like does, and only before any word."""
    if tag.is_closing:
        return False
    if element:
        return tag.name in _DOCUMENTS and not document.words
    return tag.name in _DOCUMENTS or any(date_rank(name) is not None for name in tag.attributes)


def _add_word(document: TaggedDocument, word: Word, space: str) -> str:
    """Add a word after some space, and return the space that is to come before the next."""
    if word.form.lower() == "<p>":  # COHA has its paragraphs as tokens
        return "\n\n"
    if not word.form:
        return space
    if space == " " and _CLOSING.fullmatch(word.form):
        space = ""
    document.add(word._replace(space=space))
    return "" if word.form in _OPENING else " "


def _is_token(line: str) -> bool:
    return bool(line) and not (_TAG.fullmatch(line) or _COMMENT.match(line))


def _cells(line: str) -> list[str]:
    return [_unescaped(cell) if ";" in cell else cell for cell in line.split("\t")]


def _unescaped(written: str) -> str:
    try:
        return html.unescape(written)
    except ValueError:  # a character's number has thousands of digits
        return written


def _attributes(written: str) -> dict[str, Any]:
    return {name: _unescaped("".join(values)) for name, *values in _ATTRIBUTE.findall(written)}


def _records(document: TaggedDocument, source: SourceFile, layout: Layout) -> Iterator[Record]:
    """The record of a document, unless it has no words."""
    if document.words:
        record = document.record(source)
        yield replace(record, columns={**record.columns, **layout.column_names})
