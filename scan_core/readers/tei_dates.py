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
from scan_core.dates.parsing import is_missing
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
_END = re.compile(r"(?P<year>-?\d+)(?:-\d\d){0,2}")
_UNKNOWN = re.compile(r"\W*(unknown|undated|no date)?\W*", re.I)  # as a template's empty place is filled
_MOST_PARTS = 100  # of one date, as texts and as inner dates. Nested dates would each read all those inside them

Finding = tuple[str, Date | str]  # a place, and the earliest date there; or one that cannot be read, as written


def date_of(tei: Any, inherited: Iterable[Finding]) -> tuple[str, Date | str | None]:
    """Where the date was found, and the earliest there. One that cannot be read is given as written."""
    # A date that cannot be read is refused, rather than replaced by that of something else.
    return next(chain(_findings(tei, _OF_THE_TEXT), inherited, _findings(tei, _OF_THE_FILE)), ("", None))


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
        read = [(spellings[0], _first_read(spellings)) for spellings in by_element if spellings]
        dates = [date for _, date in read if date]
        # Beside a date that can be read, one without a year in figures, such as *Tuesday*, does not count.
        unread = [written for written, date in read if not date and (not dates or re.search(r"\d{3}", written))]
        if unread:
            yield place, unread[0]
        elif dates:
            yield place, min(dates, key=_calendar_order)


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
    ends = list(filter(None, (_END.match(element.get(name, "")) for name in _RANGE_ATTRIBUTES)))
    ranges = "..".join(end[0] for end in ends), "..".join(end["year"] for end in ends)
    if len(ends) == 1:  # a range that is open at one end says little of the month
        ranges = ranges[1], ""
    texts = _compiled(f"descendant::text()[position() <= {_MOST_PARTS}][not(ancestor::note)]")(element)
    content = " ".join(" ".join(texts).split())
    inner = [date.get("when") for date in islice(element.iterdescendants("date"), _MOST_PARTS)]
    spellings = [element.get("when"), element.get("when-iso"), element.get("value"), *ranges, *inner, content]
    if element.tag == "creation" and not re.search(r"\d", content):
        spellings.pop()  # it tells how the text was made, and not when
    return [date for date in spellings if date and not is_missing(date) and not _UNKNOWN.fullmatch(date)]


def _first_read(spellings: list[str]) -> Date | None:
    """The date that the first readable one of some spellings gives."""
    for spelling in spellings:
        with suppress(InputError):
            if not re.fullmatch(r"\d\d?", spelling):  # a day, or a year without its century
                return parse_date(spelling)
    return None
