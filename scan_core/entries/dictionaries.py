"""Dictionaries as files: tables with a row for each sense or example, and TEI Lex-0."""

import zipfile
from collections.abc import Callable, Container
from typing import IO

from scan_core.entries.dictionary_tables import read_delimited, read_workbook
from scan_core.entries.dictionary_tei import read_tei
from scan_core.entries.drafts import Headword, finished_senses
from scan_core.entries.inventory import RecordedSense
from scan_core.errors import InputError
from scan_core.readers.limits import Room
from scan_core.readers.records import ReadOptions
from scan_core.readers.source import SourceFile


def read_dictionary(
    file: IO[bytes],
    name: str = "",
    encoding: str = "utf-8-sig",
    models_of: Callable[[str], Container[str]] = lambda word: (),
) -> list[tuple[str, list[RecordedSense]]]:
    """Each headword of a seekable file, with its senses. Raises `InputError` if the file cannot be read.

    A sense that was exported from one of the `models_of` its headword names the sense that it was there.
    """
    source = SourceFile(file, name, ReadOptions(encoding=encoding), Room.of(file), dated=False)
    try:
        headwords = _read_headwords(source)
    except UnicodeError as error:
        raise source.not_text() from error
    except LookupError as error:
        raise InputError(f"There is no encoding {encoding!r}. Try utf-8, utf-16 or windows-1252.") from error
    except zipfile.BadZipFile as error:
        raise InputError(f"{source.title} is a damaged workbook. Save it again as xlsx.") from error
    if not headwords:
        raise InputError(f"{source.title} holds no headword.")
    return [
        (word, finished_senses(drafts, models_of(word) if any(draft.model for draft in drafts) else ()))
        for word, drafts in headwords
    ]


def _read_headwords(source: SourceFile) -> list[Headword]:
    """The headwords of a file, whose format is told by how it starts."""
    if source.start(2) == b"PK":  # a zip archive, as a workbook is
        return read_workbook(source)
    # UTF-16 that was decoded as UTF-8 has NULs between its letters, and a damaged byte order mark before them.
    opening = "".join(source.head).replace("\0", "").lstrip("\ufeff\ufffd \t\r\n")
    if opening.startswith("<"):
        return list(read_tei(source))
    return read_delimited(source)
