"""Formats that are not read. Each is named when it is refused, lest it be taken for one long text."""

import re
import zipfile

from scan_core.errors import InputError
from scan_core.readers.source import SourceFile

_AS_TABLE = "Export it as CSV, with a row for each document and columns `text` and `date`."
_AS_TEXTS = "Take out the text of each document, and upload that as text files or as a table with `text` and `date`."
_AS_ZIP = "Unpack it, and make a zip of its files."
_SAVE = "Save it as text, CSV or xlsx."

# Each table gives what a format is called, and what to do with such a file.
_BY_FIRST_BYTES = {
    b"%PDF": ("a PDF", _AS_TEXTS),
    b"\xd0\xcf\x11\xe0": ("an old Excel or Word file", _SAVE),
    b"{\\rtf": ("an RTF file", _AS_TEXTS),
    b"7z\xbc\xaf": ("a 7-Zip archive", _AS_ZIP),
    b"Rar!\x1a": ("a RAR archive", _AS_ZIP),
    b"\x28\xb5\x2f\xfd": ("a Zstandard file", "Unpack it, and compress it with gzip if it is large."),
    b"SQLite format 3": ("a SQLite database", _AS_TABLE),
    b"RDX": ("an R data file", _AS_TABLE),
    b"X\n\0\0\0": ("an R data file", _AS_TABLE),
    b"FEA1\0": ("a Feather file of version 1", "Save it again as Feather or Parquet."),
    b"$FL2@": ("an SPSS file", _AS_TABLE),
    b"$FL3@": ("an SPSS file", _AS_TABLE),
    bytes(12) + b"\xc2\xea\x81\x60": ("a SAS file", _AS_TABLE),
}
_BY_MEMBER = {
    "word/document.xml": ("a Word file", _SAVE),
    "content.xml": ("an OpenDocument file", _SAVE),
    "META-INF/container.xml": ("an EPUB", _AS_TEXTS),
}
_PROLOGUE = r"\A\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*+"
_BY_TEXT = {
    r"(?m)^TY  - [A-Z]+\s*$": ("a RIS file of references", _AS_TABLE),
    r"\AFN (?:Clarivate|Thomson|ISI)|(?m:^VR 1\.0\s+PT [A-Z]\s*$)|\APT\tAU\t": ("a Web of Science export", _AS_TABLE),
    r"\A\s*PMID- \d": ("a PubMed export", _AS_TABLE),
    r"\A\s*%0 \w": ("an EndNote export", _AS_TABLE),
    r"(?im)^@(?:article|book|in\w+|misc|\w+thesis)\{[^\s,]+,": ("a BibTeX file", _AS_TABLE),
    r"(?m)^[^\S\n]*\d+ of \d+ DOCUMENTS?\s*$|^(?i:load-date): .*\d{4}\s*$": ("a Nexis export of articles", _AS_TABLE),
    rf"(?s){_PROLOGUE}<(?:\w+:)?alto\b": ("an ALTO file of OCR", _AS_TEXTS),
    rf"(?s){_PROLOGUE}<(?:\w+:)?PcGts\b": ("a PAGE file of OCR", _AS_TEXTS),
    rf"(?s){_PROLOGUE}<(?:\w+:)?mets\b": ("a METS file", _AS_TEXTS),
    rf"(?is)\A\s*<!DOCTYPE html|{_PROLOGUE}<(?:html|body)\b": ("an HTML page", _AS_TEXTS),
}


def refuse_binary(source: SourceFile) -> None:
    """Refuse a file whose first bytes, or whose members, show a format that is not read."""
    start = source.start(max(map(len, _BY_FIRST_BYTES)))
    for magic, (name, advice) in _BY_FIRST_BYTES.items():
        if start.startswith(magic):
            raise _refusal(source, name, advice)
    if source.is_zip:
        members = set(zipfile.ZipFile(source.file).namelist())
        for member, (name, advice) in _BY_MEMBER.items():
            if member in members:
                raise _refusal(source, name, advice)


def refuse_text(source: SourceFile) -> None:
    """Refuse a text format that is not read. Of a table only the first line counts, whatever its cells hold."""
    if source.suffix in ("html", "htm", "xhtml"):
        raise _refusal(source, "an HTML page", _AS_TEXTS)
    is_table = source.suffix in ("csv", "tsv", "json", "jsonl")
    opening = source.filled_lines[0] if is_table else source.opening
    for pattern, (name, advice) in _BY_TEXT.items():
        if re.search(pattern, opening):
            raise _refusal(source, name, advice)


def _refusal(source: SourceFile, name: str, advice: str) -> InputError:
    return InputError(f"{source.title} is {name}, which sensescan does not read. {advice}")
