"""Dictionaries as files: tables, TEI, LIFT, and Wiktionary as kaikki.org publishes it."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import IO

from lxml import etree

from scan_core.entries.dictionary_kaikki import read_kaikki
from scan_core.entries.dictionary_lift import read_lift
from scan_core.entries.dictionary_tables import read_delimited, read_workbook
from scan_core.entries.dictionary_tei import read_tei
from scan_core.entries.drafts import Headword, Notes, apart_from, check_count, finished_senses
from scan_core.entries.headwords import LONGEST_HEADWORD, Parsed, Vocabulary, parse_headwords
from scan_core.entries.inventory import RecordedSense
from scan_core.errors import InputError
from scan_core.readers import DAMAGE, decompressed
from scan_core.readers.limits import Room
from scan_core.readers.records import ReadOptions
from scan_core.readers.source import SourceFile
from scan_core.readers.workbooks import is_workbook

_AFFIX = re.compile(r"^[-‐‑–]\w|\w[-‐‑–]$")


@dataclass
class Dictionary:
    words: dict[str, list[RecordedSense]] = field(default_factory=dict)  # each with its homographs' senses
    notes: Notes = field(default_factory=Notes)
    is_general: bool = False  # whether it is Wiktionary: its headwords are bare, and its user cannot mend it


def read_dictionary(
    file: IO[bytes],
    name: str = "",
    options: ReadOptions | None = None,
    vocabulary: Vocabulary | None = None,
    models_of: Callable[[str], Container[str]] = lambda word: (),
) -> Dictionary:
    """The dictionary in a seekable file, for the corpus that has this `vocabulary`. It may raise `InputError`.

    A sense that was exported from one of the `models_of` its headword names the sense that it was there.
    """
    source = SourceFile(file, name, options or ReadOptions(), Room.of(file), dated=False)
    dictionary = Dictionary()
    notes = dictionary.notes
    headwords = _read_headwords(source, dictionary, vocabulary)
    if not (headwords or notes.skipped):
        raise InputError(f"{source.title} holds no headword.")
    parsed = {}
    if not dictionary.is_general:
        parsed = parse_headwords([word for word, _ in headwords], vocabulary.has if vocabulary else lambda word: False)
    for written, drafts in headwords:
        word, pos, _ = parsed.get(written, Parsed(written))
        for draft in drafts:
            draft.pos = draft.pos or pos
        senses = finished_senses(word, drafts, models_of(word) if any(draft.model for draft in drafts) else ())
        if reason := _reason_to_skip(word, senses):
            notes.skip(written, reason)
        else:
            earlier = dictionary.words.setdefault(word, [])
            earlier += apart_from(earlier, senses)
            check_count(len(earlier), word)
    numbered = [written for written, headword in parsed.items() if headword.lost_bare_number]
    notes.warn("The number was taken for a homograph's in", numbered)
    if notes.passed_over:
        counts = "; ".join(f"{kind}: {count:,}" for kind, count in notes.passed_over.items())
        notes.warnings.append(f"Left out were {counts}.")
    return dictionary


def _read_headwords(source: SourceFile, dictionary: Dictionary, vocabulary: Vocabulary | None) -> list[Headword]:
    """The headwords of a file, whose format is told by how it starts."""
    notes = dictionary.notes
    try:
        source = decompressed(source)
        if source.is_zip:
            if not is_workbook(source):
                raise InputError(f"{source.title} is a zip archive. Unpack it, and upload the dictionary in it.")
            return read_workbook(source, notes)
        # UTF-16 that was decoded as UTF-8 has NULs between its letters, and a damaged byte order mark before them.
        opening = "".join(source.head).replace("\0", "").lstrip("\ufeff\ufffd \t\r\n")
        if opening.startswith("<"):
            return list((read_lift if re.search(r"<lift[\s>]", opening) else read_tei)(source, notes))
        if re.match(r"\[?\s*\{", opening):
            dictionary.is_general = True
            return read_kaikki(source, notes, vocabulary.has_as_spelled if vocabulary else lambda word: True)
        return read_delimited(source, notes)
    except UnicodeError as error:
        raise source.not_text() from error
    except LookupError as error:
        encoding = source.options.encoding
        raise InputError(f"There is no encoding {encoding!r}. Try utf-8, utf-16 or windows-1252.") from error
    except etree.XMLSyntaxError as error:
        raise InputError(f"{source.title} is not well-formed XML: {error.msg}.") from error
    except DAMAGE as error:
        raise InputError(f"{source.title} is damaged or cut short ({error}). Save or download it again.") from error


def _reason_to_skip(word: str, senses: list[RecordedSense]) -> str | None:
    if not senses:
        return "It has no sense with a definition or an example."
    if len(word) > LONGEST_HEADWORD:
        return "It is too long for a headword."
    return "It is an affix, and only words are counted." if _AFFIX.search(word) else None
