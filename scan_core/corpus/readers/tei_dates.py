"""When a TEI document was written, among the many dates that its header may hold."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from typing import Any

from lxml import etree

from scan_core.dates import Date, parse_date
from scan_core.errors import InputError

SOURCE_EDITION = "sourceDesc//date"
DIGITAL_EDITIONS = "sourceDesc/bibl[digital]/date", "publicationStmt/date"


def _typed(*words: str) -> str:
    return " or ".join(f"contains(translate(@type, 'DEFOPW', 'defopw'), '{word}')" for word in words)


_WRITING, _SHOWING = _typed("writ", "compos", "creat"), _typed("print", "publi", "premiere", "perform")
_FIRST = _typed("first", "original")
_OF_SOURCE = "date[ancestor::sourceDesc]"
_DIGITAL = f"ancestor-or-self::*[{_typed('digital', 'electronic', 'online', 'download', 'access')}]"
# Where the date is sought, best first. Each path is the name of an element, with tests in XPath.
_OF_THE_TEXT = {
    "creation/date": ("date[ancestor::creation]", "origDate[ancestor::creation]", "creation[not(*)]"),
    "event[written]": (f"event[{_WRITING}]", f"{_OF_SOURCE}[{_WRITING}][not({_DIGITAL})]"),
    "origDate": ("origDate", "date[ancestor::origin]"),
    "correspAction/date": ("date[ancestor::correspAction[@type='sent']]",),
    "event[print or premiere]": (f"event[{_SHOWING}]",),
    "sourceDesc/bibl[firstEdition]/date": (f"{_OF_SOURCE}[ancestor-or-self::*[{_FIRST}][ancestor::sourceDesc]]",),
    "settingDesc//date": ("date[ancestor::settingDesc]", "setting[@when][ancestor::settingDesc]"),
    SOURCE_EDITION: (f"{_OF_SOURCE}[not({_DIGITAL})]",),
    "docDate": ("docDate", "date[ancestor::docImprint]"),
}
_OF_THE_FILE = {
    DIGITAL_EDITIONS[0]: (_OF_SOURCE,),
    DIGITAL_EDITIONS[1]: ("date[ancestor::publicationStmt/parent::fileDesc]",),
}
_ABOUT_OTHER_THINGS = "note", "notesStmt", "author", "editor", "person", "org", "revisionDesc", "respStmt"
_MOST_PARTS = 100  # of one date, as texts and as inner dates. Nested dates would each read all those inside them

Finding = tuple[str, Date | str]  # a place, and the earliest date there; if none can be read, the first as written


def date_of(tei: Any, inherited: Iterable[Finding]) -> tuple[str, Date | str | None]:
    """Where the date was found, and the earliest there. If none can be read, the first that was found, as written."""
    # A date of the text that cannot be read is refused, rather than replaced by that of the file.
    for findings in (chain(_findings(tei, _OF_THE_TEXT), inherited), _findings(tei, _OF_THE_FILE)):
        unread = None
        for place, date in findings:
            if isinstance(date, Date):
                return place, date
            unread = unread or (place, date)
            if place in DIGITAL_EDITIONS:
                break
        if unread:
            return unread
    return "", None


def corpus_dates(header: Any) -> list[Finding]:
    """What the header of a `teiCorpus` passes on to its documents, best first."""
    return [(f"teiCorpus//{place}", date) for place, date in _findings(header, _OF_THE_TEXT)]


def descendants(root: Any, path: str) -> Iterator[Any]:
    """The elements that fit a name with tests. Each is tested alone, since libxml2 merges nodes in quadratic time."""
    name = path.partition("[")[0]
    return filter(_compiled(f"self::{path}"), root.iterdescendants(name))


def _findings(root: Any, places: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    for place, paths in places.items():
        elements = (element for path in paths for element in descendants(root, path))
        spellings = [_spellings(own) for own in elements if next(own.iterancestors(_ABOUT_OTHER_THINGS), None) is None]
        if dates := [date for own in spellings if (date := _first_read(own))]:
            yield place, min(dates, key=lambda date: (date.year, date.month or 13, date.day or 32))
        elif written := next((own[0] for own in spellings if own), None):
            yield place, written


@cache
def _compiled(xpath: str) -> Any:
    return etree.XPath(xpath)


def _spellings(element: Any) -> list[str]:
    """The ways in which an element gives its date, best first. P4 has `value` for `when`."""
    ends = [
        year[0]
        for names in (("from", "notBefore"), ("to", "notAfter"))
        for name in (*names, *(f"{name}-iso" for name in names))
        if (year := re.match(r"-?\d+", element.get(name, "")))
    ]
    texts = _compiled(f"descendant::text()[position() <= {_MOST_PARTS}][not(ancestor::note)]")(element)
    content = " ".join(" ".join(texts).split())
    inner = [date.get("when") for date in islice(element.iterdescendants("date"), _MOST_PARTS)]
    found = [element.get("when"), element.get("when-iso"), element.get("value"), "..".join(ends), *inner, content]
    return [date for date in found if date]


def _first_read(spellings: list[str]) -> Date | None:
    for spelling in spellings:
        with suppress(InputError):
            if not re.fullmatch(r"\d\d?", spelling):  # a day, or a year without its century
                return parse_date(spelling)
    return None
