"""When a TEI document was written, among the many dates that its header may hold."""

import re
from contextlib import suppress
from typing import Any

from scan_core.dates import Date, parse_date
from scan_core.errors import InputError

SOURCE_EDITION = "sourceDesc//date"
DIGITAL_EDITIONS = "sourceDesc/bibl[digital]/date", "publicationStmt/date"


def _typed(*words: str) -> str:
    return " or ".join(f"contains(translate(@type, 'DEFOPW', 'defopw'), '{word}')" for word in words)


_WRITING, _SHOWING = _typed("writ", "compos", "creat"), _typed("print", "publi", "premiere", "perform")
_DIGITAL = f"ancestor-or-self::*[{_typed('digital', 'electronic', 'online', 'download', 'access')}]"
# Where the date is sought, best first.
_OF_THE_TEXT = (
    ("creation/date", ".//creation//date | .//creation//origDate | .//creation[not(*)]"),
    ("event[written]", f".//event[{_WRITING}] | .//sourceDesc//date[{_WRITING}][not({_DIGITAL})]"),
    ("origDate", ".//origDate | .//origin//date"),
    ("correspAction/date", ".//correspAction[@type='sent']//date"),
    ("event[print or premiere]", f".//event[{_SHOWING}]"),
    (
        "sourceDesc/bibl[firstEdition]/date",
        f".//sourceDesc//*[{_typed('first', 'original')}]/descendant-or-self::date",
    ),
    ("settingDesc//date", ".//settingDesc//date | .//settingDesc//setting[@when]"),
    (SOURCE_EDITION, f".//sourceDesc//date[not({_DIGITAL})]"),
    ("docDate", ".//docDate | .//docImprint//date"),
)
_OF_THE_FILE = (
    (DIGITAL_EDITIONS[0], ".//sourceDesc//date"),
    (DIGITAL_EDITIONS[1], ".//fileDesc/publicationStmt//date"),
)
_ABOUT_OTHER_THINGS = {"note", "notesStmt", "author", "editor", "person", "org", "revisionDesc", "respStmt"}


def date_of(tei: Any, corpus_headers: list[Any]) -> tuple[str, Date | str | None]:
    """Where the date was found, and the earliest there. If none can be read, the first that was found, as written."""
    searches = [(name, tei, path) for name, path in _OF_THE_TEXT]
    searches += [(f"teiCorpus//{name}", header, path) for header in corpus_headers for name, path in _OF_THE_TEXT]
    searches += [(name, tei, path) for name, path in _OF_THE_FILE]
    unread: tuple[str, str | None] = "", None
    for name, root, path in searches:
        if name in DIGITAL_EDITIONS and unread[1]:
            break  # a date that cannot be read is refused, rather than replaced by that of the file
        elements = [
            own for own in root.xpath(path) if _ABOUT_OTHER_THINGS.isdisjoint(up.tag for up in own.iterancestors())
        ]
        spellings = [_spellings(element) for element in elements]
        if dates := [date for own in spellings if (date := _first_read(own))]:
            return name, min(dates, key=lambda date: (date.year, date.month or 13, date.day or 32))
        if not unread[1] and (written := next((own[0] for own in spellings if own), None)):
            unread = name, written
    return unread


def _spellings(element: Any) -> list[str]:
    """The ways in which an element gives its date, best first. P4 has `value` for `when`."""
    ends = [
        year[0]
        for names in (("from", "notBefore"), ("to", "notAfter"))
        for name in (*names, *(f"{name}-iso" for name in names))
        if (year := re.match(r"-?\d+", element.get(name, "")))
    ]
    content = " ".join(" ".join(element.xpath(".//text()[not(ancestor::note)]")).split())
    inner = [date.get("when") for date in element.iter("date") if date is not element]
    found = [element.get("when"), element.get("when-iso"), element.get("value"), "..".join(ends), *inner, content]
    return [date for date in found if date]


def _first_read(spellings: list[str]) -> Date | None:
    for spelling in spellings:
        with suppress(InputError):
            if not re.fullmatch(r"\d\d?", spelling):  # a day, or a year without its century
                return parse_date(spelling)
    return None
