"""The vertical files of CWB, Korp and Sketch Engine, and the word-lemma-tag files of COHA."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from scan_core.corpus.readers.layouts import Layout, layout_of
from scan_core.corpus.readers.records import Record, date_rank
from scan_core.corpus.readers.source import SourceFile
from scan_core.corpus.readers.tables import find_header
from scan_core.corpus.readers.tagged import TaggedDocument

_TAG = re.compile(r"""<(/?)([A-Za-z_][\w.:-]*)((?:\s[^\n]*)?/?)>""")
_ATTRIBUTE = re.compile(r"""(?<![\w.:-])([\w.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
_COMMENT = re.compile(r"<[?!]|#(?:vertical|\s.*=)")
_COHA_ID = re.compile(r"(?:\d+\t\d+\t)?(?:@@|##)(\d+)(?:\t|$)")
_TOKEN_LINE = re.compile(r"(?:\d+\t){0,2}(?![\d-]+\t)\S+(?>(?:\t[^\t ]*){2,})\s*")
_DOCUMENTS = ("text", "doc", "document", "article")
_PARAGRAPHS = ("p", "head", "div", "sp", "u", "item", "paragraph")
_CLOSING = re.compile(r"[.,;:!?%)\]”…]+|n['’]t|['’](s|re|ve|ll|d|m)")


def is_vertical(source: SourceFile) -> bool:
    first = source.filled_lines[0].strip()
    words = [line.split("\t")[0].strip() for line in source.filled_lines if not line.lstrip().startswith("<")]
    is_marked_up = _TAG.fullmatch(first) or first.startswith(("<?", "<!"))
    is_bare = source.is_mostly(_TOKEN_LINE) and find_header(source) is None  # as COHA and TreeTagger write it
    is_bare = is_bare and source.suffix not in ("csv", "tsv")
    return bool(is_marked_up or is_bare) and sum(" " not in word for word in words) > 0.8 * len(words)


def read_vertical(source: SourceFile) -> Iterator[Record]:
    """A document is a `<text>`, `<doc>` or `<article>`, any element that has a date, or what follows COHA's @@id."""
    layout = layout_of(source, [_cells(line) for line in map(str.strip, source.head) if _is_token(line)])
    document, element, space = TaggedDocument(1, {}), "", " "
    for number, line in enumerate(map(str.strip, source.lines()), 1):
        if tag := _TAG.fullmatch(line):
            closing, name, attributes = tag[1], tag[2].lower(), _attributes(tag[3])
            opens = not closing and (name in _DOCUMENTS or any(date_rank(key) is not None for key in attributes))
            if name == element or (opens and (not element or (name in _DOCUMENTS and not document.words))):
                yield from _records(document, source, layout)
                is_nested = element in _DOCUMENTS and not document.words and name != element
                document = TaggedDocument(number, document.attributes if is_nested else {})
                document.attributes.update(attributes)
                element = "" if closing else name
            space = "" if name == "g" else "\n\n" if name in _PARAGRAPHS else space
        elif not element and (opening := _COHA_ID.match(line)):
            yield from _records(document, source, layout)
            document = TaggedDocument(number, {"id": opening[1]})
        elif _is_token(line):
            word = layout.word(_cells(line))
            if word.form.lower() == "<p>":
                space = "\n\n"
            elif word.form:
                document.add(word._replace(space="" if space == " " and _CLOSING.fullmatch(word.form) else space))
                space = "" if word.form in ("(", "[", "“") else " "
    yield from _records(document, source, layout)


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
    if document.words:
        record = document.record(source)
        yield replace(record, columns={**record.columns, **layout.described})
