"""When a TEI document was written, among the many dates that its header may hold."""

import math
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
_DIGITAL_SOURCE = "sourceDesc/bibl[digital]/date"
_PUBLICATION = "publicationStmt/date"
DIGITAL_EDITIONS = _DIGITAL_SOURCE, _PUBLICATION


def _typed(*words: str) -> str:
    """An XPath test of whether an element's `type` holds one of some words, even with a capital."""
    return " or ".join(f"contains(translate(@type, 'DEFOPW', 'defopw'), '{word}')" for word in words)


_WRITING = _typed("writ", "compos", "creat")
_SHOWING = _typed("print", "publi", "premiere", "perform")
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
    _DIGITAL_SOURCE: (_OF_SOURCE,),
    _PUBLICATION: ("date[ancestor::publicationStmt/parent::fileDesc]",),
}
_ABOUT_OTHER_THINGS = "note", "notesStmt", "author", "editor", "person", "org", "revisionDesc", "respStmt"
_RANGE_ATTRIBUTES = "from", "notBefore", "from-iso", "notBefore-iso", "to", "notAfter", "to-iso", "notAfter-iso"
_MOST_PARTS = 100  # of one date, as texts and as inner dates. Nested dates would each read all those inside them

Finding = tuple[str, Date | str]  # a place, and the earliest date there; if none can be read, the first as written


def date_of(tei: Any, inherited: Iterable[Finding]) -> tuple[str, Date | str | None]:
    """Where the date was found, and the earliest there. If none can be read, the first that was found, as written."""
    # A date of the text that cannot be read is refused, rather than replaced by that of the file.
    finding = _first_readable(chain(_findings(tei, _OF_THE_TEXT), inherited))
    if finding is None:
        finding = next(_findings(tei, _OF_THE_FILE), None)
    return finding or ("", None)


def _first_readable(findings: Iterable[Finding]) -> Finding | None:
    """The first finding whose date could be read, or else the first of all."""
    unread = None
    for place, date in findings:
        if isinstance(date, Date):
            return place, date
        if unread is None:
            unread = place, date
    return unread


def corpus_dates(header: Any) -> list[Finding]:
    """What the header of a `teiCorpus` passes on to its documents, best first."""
    return [(f"teiCorpus//{place}", date) for place, date in _findings(header, _OF_THE_TEXT)]


def descendants(root: Any, path: str) -> Iterator[Any]:
    """The elements that fit a name with tests. Each is tested alone, since libxml2 merges nodes in quadratic time."""
    name = path.partition("[")[0]
    return filter(_compiled(f"self::{path}"), root.iterdescendants(name))


def _findings(root: Any, places: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    """What each of some places gives, in their order. One that has no date at all is left out."""
    for place, paths in places.items():
        elements = (element for path in paths for element in descendants(root, path))
        by_element = [_spellings(element) for element in elements if not _is_about_other_things(element)]
        dates = [date for spellings in by_element if (date := _first_read(spellings))]
        if dates:
            yield place, min(dates, key=_calendar_order)
        elif written := next((spellings[0] for spellings in by_element if spellings), None):
            yield place, written


def _is_about_other_things(element: Any) -> bool:
    return next(element.iterancestors(_ABOUT_OTHER_THINGS), None) is not None


def _calendar_order(date: Date) -> tuple[float, float, float]:
    """A key by which dates are sorted. One without a month or a day comes after those that have it."""
    return date.year, date.month or math.inf, date.day or math.inf


@cache
def _compiled(xpath: str) -> Any:
    return etree.XPath(xpath)


def _spellings(element: Any) -> list[str]:
    """The ways in which an element gives its date, best first. P4 has `value` for `when`."""
    ends = []
    for name in _RANGE_ATTRIBUTES:
        if year := re.match(r"-?\d+", element.get(name, "")):
            ends.append(year[0])
    texts = _compiled(f"descendant::text()[position() <= {_MOST_PARTS}][not(ancestor::note)]")(element)
    content = " ".join(" ".join(texts).split())
    inner = [date.get("when") for date in islice(element.iterdescendants("date"), _MOST_PARTS)]
    spellings = [element.get("when"), element.get("when-iso"), element.get("value"), "..".join(ends), *inner, content]
    return [date for date in spellings if date]


def _first_read(spellings: list[str]) -> Date | None:
    """The date that the first readable one of some spellings gives."""
    for spelling in spellings:
        with suppress(InputError):
            if not re.fullmatch(r"\d\d?", spelling):  # a day, or a year without its century
                return parse_date(spelling)
    return None
