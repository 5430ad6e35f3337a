"""TEI: each `<TEI>` element is a document."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from scan_core.corpus.readers.records import Record
from scan_core.corpus.readers.source import Source
from scan_core.errors import InputError
from scan_core.text.annotation import Token

# Where the date is sought, best first. The last is mostly that of the digital edition.
_DATES = (
    ("creation/date", ".//creation//date | .//creation//origDate | .//creation[not(*)]"),
    ("origDate", ".//origDate | .//origin//date"),
    ("correspAction/date", ".//correspAction[@type='sent']//date"),
    (
        "sourceDesc/bibl[firstEdition]/date",
        ".//sourceDesc//*[contains(@type, 'first') or contains(@type, 'original')]/descendant-or-self::date",
    ),
    ("sourceDesc//date", ".//sourceDesc//date[not(ancestor::author or ancestor::*[contains(@type, 'digital')])]"),
    ("docDate", ".//docDate | .//docImprint//date"),
    ("publicationStmt/date", ".//fileDesc/publicationStmt//date"),
)
_LEFT_OUT = {"note", "fw", "del", "figDesc", "teiHeader", "front", "back"}
_BLOCKS = {"p", "div", "head", "lg", "sp", "speaker", "item", "row", "ab", "trailer", "stage", "opener", "closer", "u"}
_BREAKS = {"l", "lb", "pb", "cb", "cell", "s", "gap"}
PARSING: dict[str, Any] = {
    "resolve_entities": "internal",
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}


def read_tei(source: Source) -> Iterator[Record]:
    source.file.seek(0)
    try:
        for number, (_, element) in enumerate(etree.iterparse(source.file, tag=("{*}TEI", "{*}TEI.2"), **PARSING), 1):
            for inner in element.iter(etree.Element):
                inner.tag = etree.QName(inner).localname
            yield _record(number, element)
            element.clear()
    except etree.XMLSyntaxError as error:
        raise InputError(f"{source.title} is not well-formed XML: {error.msg}.") from error


def _record(number: int, tei: Any) -> Record:
    def first(path: str) -> str | None:
        return next((_content(found) for found in tei.xpath(path)), None)

    place, date = next(((name, min(own)) for name, path in _DATES if (own := _dates(tei.xpath(path)))), ("", None))
    body = _Body()
    for text in tei.iterchildren("text"):
        body.add(text)
    fields = {
        "id": tei.get("{http://www.w3.org/XML/1998/namespace}id"),
        "text": "".join(body.parts).rstrip(),
        "date": date,
        "title": first("teiHeader//titleStmt/title"),
        "author": first("teiHeader//titleStmt/author"),
        "genre": first("teiHeader//textClass//term[@type='genre']"),
    }
    return Record(number, fields, {"date": place} if place else {}, body.tokens if body.is_tokenised else ())


def _content(element: Any) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _dates(elements: list[Any]) -> list[str]:
    found = []
    for element in elements:
        ends = [
            year[0]
            for name in ("from", "notBefore", "to", "notAfter")
            if (year := re.match(r"-?\d+", element.get(name, "")))
        ]
        found.append(element.get("when") or element.get("when-iso") or "..".join(ends) or _content(element))
    return [date for date in found if re.search(r"\d", date)]


class _Body:
    """The running text, without notes, page furniture and front matter. `<w>` elements become its tokens."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.tokens: list[Token] = []
        self._length, self._space, self._glued = 0, "", False

    @property
    def is_tokenised(self) -> bool:
        return 2 * sum(token.end - token.start for token in self.tokens) > self._length

    def add(self, element: Any) -> None:
        name = element.tag
        if name in _LEFT_OUT or not isinstance(name, str):
            return
        if element.get("break") == "no":
            self._space, self._glued = "", True
        else:
            self._separate(
                "\n\n" if name in _BLOCKS else "\n" if name in _BREAKS else " " if name == "w" and self.tokens else ""
            )
        first = len(self.parts)
        if name == "choice":  # the editor's reading, if there is one
            for reading in (element.xpath("reg | corr | expan") or list(element))[:1]:
                self.add(reading)
            return
        self._write(element.text)
        for child in element:
            self.add(child)
            self._write(child.tail)
        if name == "w" and (form := "".join(self.parts[first:]).lstrip()):
            tag = element.get("pos") or element.get("type") or ""
            self.tokens.append(Token(self._length - len(form), self._length, element.get("lemma", ""), tag))
        if element.get("break") != "no":
            self._separate("\n\n" if name in _BLOCKS else "\n" if name in _BREAKS else "")

    def _separate(self, space: str) -> None:
        self._space = max(self._space, space, key=["", " ", "\n", "\n\n"].index)

    def _write(self, text: str | None) -> None:
        if text and text[0].isspace() and not self._glued:
            self._separate(" ")
        if text and not text.isspace():
            self.parts.append(self._space * bool(self.parts) + " ".join(text.split()))
            self._length += len(self.parts[-1])
            self._space, self._glued = " " * text[-1].isspace(), False
