"""TEI: each `<TEI>` element is a document."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html.entities import html5
from typing import Any

from lxml import etree

from scan_core.errors import InputError
from scan_core.readers.records import Record
from scan_core.readers.source import SourceFile
from scan_core.readers.tei_dates import Finding, corpus_dates, date_of, descendants
from scan_core.readers.tei_text import TeiBody

PARSING: dict[str, Any] = {
    "resolve_entities": "internal",
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}
_ROOT = re.compile(r"<(\w+:)?(TEI|teiCorpus)[\s>.]")
_ENTITY = re.compile(rb"&([A-Za-z]\w{1,31});")
_DEEPEST = 256  # libxml2 refuses elements that are nested further
_LONGEST_OPEN_ENTITY = 32  # bytes at the end of a chunk in which an unfinished entity is sought
_MARKUP_WITHIN = 4  # a file is XML only if one of so many first characters is a <
# The elements inside a title, and inside a person's name, that are no part of it.
_NOT_OF_TITLE = "idno", "ptr", "note"
_NOT_OF_NAME = (*_NOT_OF_TITLE, "date", "birth", "death")


def is_tei(source: SourceFile) -> bool:
    opening = source.opening.replace("\0", "")
    return bool(_ROOT.search(opening)) and "<" in opening.lstrip()[:_MARKUP_WITHIN]


def read_tei(source: SourceFile) -> Iterator[Record]:
    dates_of_corpus = lru_cache(_DEEPEST)(_dates_of_corpus)  # a header is read once, not for each of its documents
    try:
        documents = etree.iterparse(_WithStandardEntities(source), tag=("{*}TEI", "{*}TEI.2"), **PARSING)
        for number, (_, element) in enumerate(documents, 1):
            inherited = [finding for corpus in element.iterancestors() for finding in dates_of_corpus(corpus)]
            _drop_namespaces(element)
            yield _record(number, element, inherited)
            element.clear()
    except etree.XMLSyntaxError as error:
        raise InputError(f"{source.title} is not well-formed XML: {error.msg}.") from error


def _dates_of_corpus(corpus: Any) -> list[Finding]:
    header = corpus.find("{*}teiHeader")
    if header is None:
        return []
    _drop_namespaces(header)
    return corpus_dates(header)


def _drop_namespaces(root: Any) -> None:
    """Give each element its bare name. The parser hands over a document before it reports a bad namespace in it."""
    for element in root.iter(etree.Element):
        try:
            element.tag = etree.QName(element).localname
        except ValueError as error:
            cause = f"the namespace of the element {element.tag!r} is undeclared or invalid"
            raise etree.XMLSyntaxError(cause, None, element.sourceline, 0) from error


class _WithStandardEntities:
    """A file with numbers for entities such as &eacute;. The DTD that names them is never fetched."""

    def __init__(self, source: SourceFile) -> None:
        self._declared = set(re.findall(r"<!ENTITY\s+(\w+)", "".join(source.head)))
        self._file = source.file
        self._file.seek(0)

    def read(self, size: int) -> bytes:
        """The next chunk of the file. It is made longer if it would end inside an entity."""
        chunk = self._file.read(size)
        while re.search(rb"&\w{0,31}\Z", chunk[-_LONGEST_OPEN_ENTITY:]) and (following := self._file.read(1)):
            chunk += following
        return _ENTITY.sub(self._numbered, chunk)

    def _numbered(self, entity: re.Match[bytes]) -> bytes:
        name = entity[1].decode()
        if name in self._declared or name in ("amp", "lt", "gt", "quot", "apos") or f"{name};" not in html5:
            return entity[0]
        return b"".join(b"&#%d;" % ord(character) for character in html5[f"{name};"])


def _record(number: int, tei: Any, inherited: list[Finding]) -> Record:
    """The record of a `<TEI>` element. `inherited` has the dates of the corpora around it."""

    def in_header(path: str) -> str | None:
        elements = (element for header in tei.iterchildren("teiHeader") for element in descendants(header, path))
        return next(map(_name, elements), None)

    place, date = date_of(tei, inherited)
    body = TeiBody()
    for text in tei.iterchildren("text"):
        body.add(text)
    fields = {
        "id": tei.get("{http://www.w3.org/XML/1998/namespace}id"),
        "text": body.text,
        "date": date,
        "title": in_header("title[parent::titleStmt]"),
        "author": in_header("author[parent::titleStmt]"),
        "genre": in_header("term[@type='genre'][ancestor::textClass]"),
    }
    return Record(number, fields, {"date": place} if place else {}, body.tokens if body.is_tokenised else ())


def _name(element: Any) -> str:
    """The words of a title or a person. Identifiers are left out, and so are all names but the first."""
    if names := element.xpath("self::author/persName"):
        element = names[0]
    left_out = _NOT_OF_TITLE if element.tag == "title" else _NOT_OF_NAME
    is_left_out = " or ".join(f"ancestor::{name}" for name in left_out)
    texts = element.xpath(f".//text()[not({is_left_out})]")
    return " ".join(" ".join(texts).split())
